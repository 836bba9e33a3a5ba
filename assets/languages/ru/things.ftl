## Birds, and what each does when it is bowled into a brick

bird-chick = Цыплёнок
bird-chick-help = Летит дольше всех и скачет дальше.
bird-chicken = Курица
bird-chicken-help = Несёт яйцо: очки и немного дыхания.
bird-duck = Утка
bird-duck-help = Скользит вдоль ряда.
bird-owl = Сова
bird-owl-help = Пробивает кирпич и летит к следующему.
bird-parrot = Попугай
bird-parrot-help = Повторяется: прыгает на соседний кирпич.
bird-penguin = Пингвин
bird-penguin-help = Плюхается на кирпичи по обе стороны.

## Worlds

world-meadow = Луг
world-harbour = Гавань
world-canyon = Каньон
world-glacier = Ледник
world-starlight = Звёзды

## Bricks. Each family has a line of help.

brick-plain = Простой
brick-plain-help = Бьётся с одного удара.
brick-red = Красный
brick-orange = Оранжевый
brick-yellow = Жёлтый
brick-green = Зелёный
brick-blue = Синий
brick-purple = Лиловый
brick-white = Белый
brick-grey = Серый
brick-amber = Янтарь
brick-jade = Нефрит
brick-maroon = Бордо
brick-quartz = Кварц
brick-sky = Лазурь
brick-violet = Индиго
brick-zinc = Цинк
brick-tough = Крепкий
brick-tough-help = Держит столько ударов, сколько указано.
brick-tough-1 = Крепкий 1
brick-tough-2 = Крепкий 2
brick-tough-3 = Крепкий 3
brick-tough-4 = Крепкий 4
brick-healing = Живучий
brick-healing-help = В покое заживает, до 3 ударов.
brick-healing-1 = Живучий 1
brick-healing-2 = Живучий 2
brick-healing-3 = Живучий 3
brick-invisible = Невидимый
brick-invisible-help = Виден после удара, держит ещё 3.
brick-explosive = Взрывной
brick-explosive-help = Уносит с собой восемь соседей.
brick-growing = Растущий
brick-growing-help = Разбившись, даёт новые кирпичи.
brick-cage = Клетка
brick-cage-help = Птица из неё вступает в стаю.
brick-cage-chick = Цыплёнок в клетке
brick-cage-chicken = Курица в клетке
brick-cage-duck = Утка в клетке
brick-cage-owl = Сова в клетке
brick-cage-parrot = Попугай в клетке
brick-cage-penguin = Пингвин в клетке
brick-steel = Сталь
brick-steel-help = Бьётся только энергомячом.
brick-scatter = Коварный
brick-scatter-help = Сталь, что шлёт мяч куда попало.
brick-wall = Стена
brick-wall-help = Её не разбить никаким мячом.

## Drops. A name has to fit beside the field, and its help on one short line.

nature-good = { $drop } (полезный)
nature-bad = { $drop } (вредный)
nature-neutral = { $drop } (как повезёт)
drop-points-200 = 200 очков
drop-points-500 = 500 очков
drop-points-1000 = 1 000 очков
drop-points-2000 = 2 000 очков
drop-points-5000 = 5 000 очков
drop-points-10000 = 10 000 очков
drop-points-help = Прибавляет очки.
drop-gold-shower = Золотой дождь
drop-gold-shower-help = Из всех кирпичей падают очки.
drop-wider = Шире
drop-wider-help = Ракетка растёт.
drop-extra-life = Жизнь
drop-extra-life-help = Ещё одна жизнь.
drop-extra-ball = Ещё мяч
drop-extra-ball-help = В игре на один мяч больше.
drop-sticky = Липучка
drop-sticky-help = Держит мяч до подачи.
drop-floor = Пол
drop-floor-help = Мяч не может упасть.
drop-gun = Пушка
drop-gun-help = Держите подачу для стрельбы.
drop-energy-ball = Энергомяч
drop-energy-ball-help = Прошивает кирпичи и сталь.
drop-explosive-ball = Взрывной мяч
drop-explosive-ball-help = Задетые кирпичи взрываются.
drop-slow = Медленно
drop-slow-help = Самый медленный мяч.
drop-good-magnet = Магнит
drop-good-magnet-help = Притягивает полезные бонусы.
drop-joker = Джокер
drop-joker-help = Ловит всё полезное дважды.
drop-egg = Яйцо
drop-egg-help = Очки и немного дыхания.
drop-more-birds = Ещё птицы
drop-more-birds-help = В стаю вступают три птицы.
drop-second-wind = Передышка
drop-second-wind-help = Свист не тратит дыхание.
drop-stampede = Налёт
drop-stampede-help = Запускает всех птиц разом.
drop-more-time = Отсрочка
drop-more-time-help = Все эффекты дольше на 7 с.
drop-mystery = Загадка
drop-mystery-help = Любой другой бонус.
drop-narrower = Сужение
drop-narrower-help = Ракетка уменьшается.
drop-weak-ball = Слабый мяч
drop-weak-ball-help = Часть ударов впустую.
drop-fast = Быстро
drop-fast-help = Самый быстрый мяч.
drop-frozen = Заморозка
drop-frozen-help = Ракетка не двигается.
drop-darkness = Тьма
drop-darkness-help = Ночь скрывает кирпичи.
drop-chaos = Хаос
drop-chaos-help = Мяч скачет куда попало.
drop-ghost = Призрак
drop-ghost-help = Ракетка отбивает лишь на ходу.
drop-bad-magnet = Злой магнит
drop-bad-magnet-help = Притягивает вредные бонусы.
drop-hoarse = Хрипота
drop-hoarse-help = Свистеть нельзя.
drop-reset = Сброс
drop-reset-help = Все эффекты кончаются.

## Bosses

boss-fox = Лис Рыжик
boss-octopus = Старый Чернильник
boss-vulture = Барон Стервятник
boss-bear = Бабушка Стужа
boss-dragon = Звездоед
boss-is-staggered = Оглушён!
boss-is-enraged = Он в ярости!
boss-is-beaten = Повержен!

## Levels of difficulty, and of the computer's skill

difficulty-kids = Детская
difficulty-easy = Лёгкая
difficulty-normal = Обычная
difficulty-hard = Трудная
skill-easy = Слабый
skill-normal = Средний
skill-hard = Сильный
skill-expert = Мастер
computer-of-skill = Компьютер: { $skill }
