## Dates

date = { $day }.{ $month }.{ $year }
month-1 = 01
month-2 = 02
month-3 = 03
month-4 = 04
month-5 = 05
month-6 = 06
month-7 = 07
month-8 = 08
month-9 = 09
month-10 = 10
month-11 = 11
month-12 = 12

## The campaign

title-of-first-flight = Первый полёт
title-of-bluebird = Синяя птица
title-of-butterfly = Бабочка
title-of-three-flowers = Три цветка
title-of-apple-tree = Яблоня
title-of-snails-pace = Шаг улитки
title-of-night-owl = Ночная сова
title-of-henhouse-raid = Лис в курятнике
title-of-fair-wind = Попутный ветер
title-of-lighthouse = Маяк
title-of-shore-crab = Краб
title-of-lock-gates = Шлюзы
title-of-whale-song = Песня кита
title-of-sunken-treasure = Клад на дне
title-of-kelp-forest = Морской лес
title-of-inkwells-reef = Чернильный риф
title-of-saguaro = Сагуаро
title-of-long-fuse = Длинный фитиль
title-of-rattlesnake = Гремучая змея
title-of-balloon-fair = Парад шаров
title-of-iron-horse = Паровоз
title-of-mirage = Мираж
title-of-slot-canyon = Теснина
title-of-vultures-roost = Гнездо грифа
title-of-snowflake = Снежинка
title-of-penguin-parade = Марш пингвинов
title-of-iceberg = Айсберг
title-of-igloo = Иглу
title-of-avalanche = Лавина
title-of-snowball-fight = Игра в снежки
title-of-aurora = Сияние
title-of-bears-den = Берлога
title-of-lift-off = Старт
title-of-the-plough = Большой Ковш
title-of-ringed-planet = Кольца планеты
title-of-visitors = Пришельцы
title-of-tilt = Тилт
title-of-whirlpool-galaxy = Водоворот звёзд
title-of-phoenix = Феникс
title-of-star-eater = Звездоед

## The campaign's hints

hint-of-apple-tree = Цельтесь в клетки. Лопнувшее яблоко тоже откроет клетку
hint-of-night-owl = Кирпичи мельче, птиц больше: свистите перед каждым ударом
hint-of-whale-song = Поймайте Передышку и свистите без остановки
hint-of-kelp-forest = Водоросли опускаются: сначала разбивайте нижние кирпичи
hint-of-long-fuse = Цельтесь в три искры: каждый фитиль взрывает башню
hint-of-slot-canyon = Шлите залпы в расщелины: скалы можно не разбивать
hint-of-snowflake = Соберите всех птиц и шлите залпы в разные стороны
hint-of-avalanche = Не пускайте снег за черту: цельтесь туда, где он ниже всего
hint-of-ringed-planet = Оставьте планету: цельтесь в луны и кольцо
hint-of-visitors = Попадите в светящееся ядро, и взорвётся весь корабль

## The arenas

title-of-ferry-crossing = Переправа
title-of-binary-stars = Двойная звезда
title-of-daisy-chain = Венок
title-of-powder-trail = Пороховой след
title-of-pinball-nebula = Звёздный пинбол
title-of-hedgerow = Живая изгородь
title-of-two-mesas = Два плато
title-of-snow-crystal = Кристалл
title-of-buoys = Буйки
title-of-ice-floes = Льдины

## A Migration's walls. Any mood of a region goes with any of its pictures.

wall-title = { $picture } { $mood }
wall-mood-clover = в клевере
wall-mood-dewy = в росе
wall-mood-harvest = во ржи
wall-mood-bramble = в кустах
wall-mood-salt = в брызгах
wall-mood-foggy = в тумане
wall-mood-tidal = в прилив
wall-mood-gulls = с чайкой
wall-mood-dusty = в пыли
wall-mood-copper = из меди
wall-mood-noon = в полдень
wall-mood-sunset = на закате
wall-mood-frozen = во льду
wall-mood-polar = на полюсе
wall-mood-sleet = в метель
wall-mood-silver = в серебре
wall-mood-midnight = в полночь
wall-mood-moonlit = при луне
wall-mood-comet = с кометой
wall-mood-starry = в звёздах
wall-picture-daisy = Ромашка
wall-picture-oak = Дуб
wall-picture-moth = Мотылёк
wall-picture-fish = Рыба
wall-picture-sloop = Парус
wall-picture-beacon = Маяк
wall-picture-sun = Солнце
wall-picture-cactus = Кактус
wall-picture-macaw = Ара
wall-picture-planet = Планета
wall-picture-star = Светило
