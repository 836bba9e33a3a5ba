## The main menu

menu-continue-level = Продолжить уровень { $level }
menu-continue-coop = Продолжить вдвоём, ур. { $level }
menu-continue-pack = Продолжить: { $pack }
menu-editor = Редактор уровней
menu-set-aside = Отложить { $files } и начать заново

## Choosing a level

levels-title = Уровни
levels-world = Мир { $number }: { $world }
levels-locked = Пройдите уровень { $level }, чтобы открыть этот
levels-earlier-version = старая версия

## Pong

pong-setup = Настройка Pong
pong-match = Матч
pong-handicap = Фора
pong-no-handicap = Нет
pong-left-ahead = Слева: +{ $points }
pong-right-ahead = Справа: +{ $points }
pong-bumpers = Бамперы

## Playing together

together-game = Игра
together-where = Где
together-here = На этом компьютере
together-hosted = По сети
together-top = Сверху
together-arena = Арена
together-players = Игроки
together-host = Создать игру
together-versus = По ракетке с каждой стороны, между ними кирпичи и птицы. Пробейтесь и забейте мяч сопернику.
together-coop = Жизни и стая общие. Бейте по очереди: с третьего паса подряд мяч бьёт сильнее и зовёт птиц.
together-turns = У каждого своя игра. Ход переходит после потерянной жизни или пройденного уровня.
together-pong = С именами, любой длиной матча и форой. В рекордах хранится ваш общий счёт.
together-keys =
    Синий: { $blue_left } и { $blue_right } или первый геймпад. Красный: { $red_left } и { $red_right }, мышь
    или второй геймпад.

## Names

name-none = без имени
name-of-blue = У кого синяя ракетка?
name-of-red = У кого красная ракетка?
name-own = Что увидит другой игрок?
name-prompt = Введите имя
name-high-score = Рекорд
name-place = Место { $place }, счёт { $points }

## Records

records-anonymous = Аноним
records-level = Уровень
records-none = Пока пусто. Счёт записывается в конце игры.
records-rivals = Соперники
records-wins = Победы
records-against = Против
# These three head narrow columns.
records-won = Поб.
records-lost = Пор.
records-rally = Серия

## The end of the campaign

ending-title = Конец
ending-headline = В небе снова спокойно
ending-flight = Ваш полёт
ending-lives = Осталось жизней
ending-medals = Медали
ending-time = Сумма лучших времён
ending-credits = Авторы
ending-made-by = Создатели
ending-project = Проект Flockout
ending-font = Шрифт Play
ending-built-on = Основа
ending-after = Кирпичи и бонусы по мотивам
ending-whistling = Свист

## The main menu's tiles

menu-options = Параметры
menu-level = Уровень { $level }: { $name }
menu-against = Против компьютера: { $skill }
menu-two-people = Для двоих
menu-two-computers = Смотреть игру компьютера
menu-together = Рядом или по сети
menu-aviary = Ястребом сквозь стаю
ending-invitation = Стая летит на юг: отправляйтесь в Перелёт

## The tabs of the records, and the figures of a lifetime

records-scores = Очки
records-matches = Матчи
records-no-rivals = Сыграйте с кем-нибудь в Pong или Дуэль, и здесь появится счёт.
records-biggest-volley = Самый большой залп
records-birds-bowled = Запущено птиц
records-bricks-broken = Разбито кирпичей
records-time-played = Время в игре
records-hours = { $hours } ч { $minutes } мин
result-against-best = К вашему рекорду
result-gap = { $seconds } с
