## Perks. The help is one short sentence, to be read in a moment.

perk-long-perch = Длинный насест
perk-long-perch-help = Пока вы свистите, ракетка длиннее.
perk-clutch = Выводок
perk-clutch-help = Поймайте бонус, и может вылупиться птица.
perk-deep-lungs = Глубокий вдох
perk-deep-lungs-help = Отбейте серединой, и дыхание полное. Свист манит сильнее.
perk-twin-serve = Двойная подача
perk-twin-serve-help = Вы подаёте на один мяч больше.
perk-second-chance = Второй шанс
perk-second-chance-help = Вы получаете жизнь.
perk-sweet-spot = В яблочко
perk-sweet-spot-help = Отбейте серединой, и мяч взорвётся.
perk-locksmith = Отмычка
perk-locksmith-help = В каждой клетке на птицу больше.
perk-magpie = Сорока
perk-magpie-help = Полезное летит к вам, эффекты вдвое дольше.
perk-pea-shooter = Горохострел
perk-pea-shooter-help = У ракетки есть пушка. Держите подачу.
perk-safety-net = Страховка
perk-safety-net-help = Цепочка из пяти птиц ненадолго ставит пол.
perk-hard-heads = Крепкие лбы
perk-hard-heads-help = Пустите всю стаю разом, и каждая птица разобьёт на два кирпича больше.
perk-strike = Страйк
perk-strike-help = Цепочка из шести птиц может привлечь новую.
perk-popcorn = Попкорн
perk-popcorn-help = Ещё два цыплёнка, и цыплята взрываются.
perk-slingshot = Рогатка
perk-slingshot-help = Оборвите свист, чтобы метнуть собранных птиц.
perk-escort = Эскорт
perk-escort-help = Стая гонится за мячом, а не бежит от него.
perk-sky-door = Дверь в небо
perk-sky-door-help = Коснитесь мячом потолка: может прилететь птица.
perk-long-skim = На бреющем
perk-long-skim-help = Ещё две утки, и утки сметают целый ряд.
perk-lullaby = Колыбельная
perk-lullaby-help = Пока вы свистите, мяч замедляется.
perk-pied-piper = Дудочник
perk-pied-piper-help = За каждые 100 ударов комбо прилетает птица.
perk-bank-shot = От борта
perk-bank-shot-help = После боковой стены мяч взрывается.
perk-night-hunter = Ночной охотник
perk-night-hunter-help = Ещё две совы, и совы бьют шесть кирпичей.
perk-homing = Наведение
perk-homing-help = Птицы сами летят к ближайшему кирпичу.
perk-hatchery = Инкубатор
perk-hatchery-help = Ещё две курицы, а из пойманных яиц выходят птенцы.
perk-low-ceiling = Низкий потолок
perk-low-ceiling-help = Комбо растёт вдвое и даёт мячи, но потолок его рвёт.
perk-echo = Эхо
perk-echo-help = Ещё два попугая, и они прыгают шесть раз.
perk-siren-song = Песнь сирены
perk-siren-song-help = Пока вы свистите, мяч падает в вашу сторону.
perk-comet = Комета
perk-comet-help = Мяч всегда взрывается, но чуть быстрее.
perk-iceberg = Айсберг
perk-iceberg-help = Ещё два пингвина, и они крушат всё вокруг.
perk-lifeguards = Спасатели
perk-lifeguards-help = Пятнадцать птиц спасут мяч, но не вернутся.
perk-nest = Гнездо
perk-nest-help = Пока вы свистите, ракетка ловит и держит мяч.
perk-golden-eggs = Золотые яйца
perk-golden-eggs-help = Ещё две курицы, а в иных яйцах полезные бонусы.
perk-juggler = Жонглёр
perk-juggler-help = Отбейте краем ракетки, чтобы добавить мяч.
perk-last-gasp = На выдохе
perk-last-gasp-help = Выдохнитесь, и начнётся налёт. Но вы охрипнете.
perk-roost = Ночлег
perk-roost-help = Стойте на месте, и свист вернёт дыхание, а не отнимет.
perk-one-feather = Одного полёта
perk-one-feather-help = Каждый этап ещё птица, и все становятся самым частым видом.
perk-bowling-ball = Шар для кеглей
perk-bowling-ball-help = После цепочки из шести птиц мяч прошивает кирпичи.
perk-needle = Игла
perk-needle-help = Ракетка короче, но её середина вызывает налёт.
perk-slow-burn = Тихий огонь
perk-slow-burn-help = Комбо втрое дольше и даёт приз за 80 ударов.
perk-mobbing = Всей стаей
perk-mobbing-help = Птицы летят на оглушённого босса, и он не может их схватить.
perk-leap-of-faith = Прыжок веры
perk-leap-of-faith-help = Стая удваивается, но это стоит жизни.

## What each rung adds to the one below

rung-1 = Обычный путь на юг.
rung-2 = Больше вредных бонусов.
rung-3 = Мяч быстрее.
rung-4 = Боссы крепче держат схваченных птиц.
rung-5 = Стена быстрее.
rung-6 = Ракетка короче.
rung-7 = Дыхание возвращается медленнее.
rung-8 = Меньше клеток и полезных бонусов.
rung-9 = На один дар меньше на выбор.
rung-10 = Всего две жизни.

## A stage's risk, and its reward

risk-clear-skies = Ясное небо
risk-clear-skies-help = Бояться нечего.
risk-thin-air = Высота
risk-thin-air-help = Свистеть тяжелее.
risk-hail = Град
risk-hail-help = Больше вредных бонусов.
risk-gale = Буря
risk-gale-help = Мяч быстрее.
risk-narrow-pass = Теснина
risk-narrow-pass-help = Ракетка короче.
risk-famine = Голод
risk-famine-help = Падает только вредное.
reward-life = Ещё одна жизнь
reward-second-perk = Второй дар

## Setting off

migration-setup = Перед перелётом
migration-pitch =
    Ведите маленькую стаю на юг: девять этапов, три жизни. После каждого берите дар, и стая будет расти.
migration-continue = Продолжить: { $stage }
migration-new = Новый перелёт
migration-daily = Перелёт дня, { $day }
migration-daily-best = Перелёт дня: ваш рекорд { $points }
migration-daily-about = Сегодня у всех один перелёт: первая ступень, все дары. Вожак: { $leader }.
migration-rung = Ступень
migration-rung-of = Ступень { $rung }
migration-rung-about = Ступень { $rung }. { $hardship }
migration-top-rung-about = Ступень { $rung }. { $hardship } Победа откроет следующую.
migration-stages = Этапы
migration-own-stages = Из Flockout
migration-community-sets = От сообщества
migration-no-stages = ни в одном из этих уровней нечего разбивать, так что этапом он быть не может
migration-history = История

## On the way

migration-stage = Этап { $stage } из { $stages }
migration-flock = В стае: { $birds }
migration-at-stake = Выбор завершит сохранённый перелёт ({ $stage })
migration-restart = Начать новый перелёт
migration-take-one = Выберите дар
migration-take-two = Выберите два дара
migration-earned-both = Награда: { $reward }. Без потерь и быстрее нормы: и то и другое расширяет выбор.
migration-earned-flawless =
    Награда: { $reward }. Этап без потерь расширил выбор. Уложитесь в норму, и он станет ещё шире.
migration-earned-par = Награда: { $reward }. Время в норме расширило выбор. Без потерь он станет ещё шире.
migration-earned-neither = Награда: { $reward }. Не теряйте жизней или уложитесь в норму, и выбор станет шире.
migration-stacks = Усилит тот, что есть
migration-fork = Каким путём на юг?
migration-boss-ahead = Этап { $stage } из { $stages }. Птицы, оставшиеся у босса к концу, пропадут.
migration-risk = Угроза
migration-reward = Награда

## The end of a run, and the history

migration-won = Вот и юг!
migration-lost = Зима вас догнала
migration-rung-opened = Открыта ступень { $rung }
migration-again = Лететь снова
migration-share = Скопировать итог
migration-copied = Скопировано
share-daily = Flockout, перелёт дня { $day }
share-rung = Flockout, перелёт, ступень { $rung }
share-line =
    { $title }: { $route }, счёт { $points }, { $birds ->
        [one] { $birds } птица
        [few] { $birds } птицы
       *[many] { $birds } птиц
    }, { $time }
history-wins = Побед: { $wins } из { $runs }
history-ended = День
history-run = Перелёт
history-daily = Дневной
history-won = Победа
history-none = Пока пусто. Перелёт записывается, когда он окончен.
history-assisted = { "*" } с помощью
history-practice = Проба
reward-birds = { $birds ->
    [one] { $birds } птица
    [few] { $birds } птицы
   *[many] { $birds } птиц
    }
migration-stage-beyond = Этап { $stage }
migration-wall-ahead = Этап { $stage } из { $stages }. Держите стену над чертой и цельтесь в клетки и фитили.
migration-endless-ahead = Этап { $stage }. Каждая стена быстрее предыдущей.
migration-fly-on = Лететь дальше
migration-flight-over = Вот это полёт!
migration-longest-flight = Ваш самый долгий полёт
migration-flight-record = Рекорд полёта: { $stages }
history-endless = { $stages }, без конца
records-dated = † старые правила
migration-brood = В дарах одна птица теперь идёт за { $brood }
risk-crosswind = Боковой ветер
risk-crosswind-help = Залпы сносит вправо.
risk-downdraught = Нисходящий поток
risk-downdraught-help = Птицы быстрее устают.
reward-south = Сам юг
migration-cages = Клетки
migration-held = У вас: { $birds }
migration-cross = Скрестите два вида
migration-cross-about = Птенцы заменят оба вида и получат обе силы. Как и все, кто прилетит потом.
migration-kids-about = Для детей: длинная ракетка, медленные мяч и стена, ничего вредного.
migration-easy-about = Ракетка длиннее, мяч и стена медленнее.
history-dailies = Последние перелёты дня
migration-opened = Открыто: { $names }
