language-name = Русский

## Words that many screens share

back = Назад
on = Вкл.
off = Выкл.
page = Страница { $page } из { $pages }
settings = Настройки

## Faults in a language that the player has added

language-mistake = { $file }:{ $line }: в этом сообщении ошибка синтаксиса Fluent.
language-too-large = { $file }: файл больше допустимых { $kib } КиБ.
language-too-deep = { $file }:{ $line }: в сообщении больше допустимых { $most } открывающих скобок.
language-unreadable = { $file }: не удаётся прочитать файл.
language-not-utf8 = { $file }: сохраните этот файл в UTF-8.

## The games

breakout = Breakout
pong = Pong
versus = Дуэль
coop = Breakout вдвоём
turns = Breakout по очереди
migration = Перелёт
migrations = Перелёты
aviary = Вольер
together = Вместе

## Labels and figures

help = Справка
quit = Выйти
play = Играть
records = Рекорды
birds = Птицы
difficulty = Сложность
score = Счёт
time = Время
name = Имя
person = Человек
you = Вы
left = Слева
right = Справа
blue = Синий
red = Красный
labelled = { $label }: { $value }
part-of = { $part } из { $whole }
both = { $one } и { $other }
by-author = автор: { $author }
by-wind = автор: ветер
author-wind = ветер
first-to = Игра до { $points }
# What stands between the thousands of a large number.
thousands = { $high } { $low }
decimal = { $whole },{ $fraction }
terms-assisted = { $text } (с помощью)
terms-coop = { $text } (вдвоём)
terms-earlier = { $text } (старые правила)

## Notices

sound-off = Звук выключен
sound-no-bridge = Не удалось открыть звуковое устройство. Для PipeWire нужен мост ALSA: установите pipewire-alsa.
sound-on = Звук включён
screenshot-saved = Сохранено: { $file }
screenshot-failed = Снимок не сохранён: { $cause }.
store-no-home = Домашней папки нет, поэтому прогресс хранится в { $place }.
store-unwritable = Не удаётся сохранить { $file }: { $cause }. Игра продолжается, Flockout попробует ещё раз.
store-unreadable =
    { $problems }. В этот файл ничего не пишется, пока вы не исправите его или не отложите из главного меню.
store-set-aside = Повреждённый файл теперь называется { $file }
terms-practice = { $text } (тренировка)
