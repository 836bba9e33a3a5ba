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
language-unreadable = { $file }: не удаётся прочитать файл.
language-not-utf8 = { $file }: сохраните этот файл в UTF-8.
