leaders = Вожаки
hybrids = Гибриды
feats = Подвиги
leader-penguin = Пингвин
leader-penguin-help = Нажмите подачу перед самым ударом, и залп разобьёт больше.
leader-chicken = Курица
leader-chicken-help = Свистом поймайте мяч, сдвиньтесь под ним для прицела и отпустите.
leader-parrot = Попугай
leader-parrot-help = Двигайтесь после удара: залп повернёт туда же.
leader-duck = Утка
leader-duck-help = Стая ждёт там, где начался свист. Ваш удар пустит её прямо вверх.
leader-owl = Сова
leader-owl-help = Отпустите свист, и залп уйдёт, где бы ни был мяч.
leader-chick = Цыплёнок
leader-chick-help = Свистите, пока мяч летит вверх: стая за ним и ударит там же.
hybrid-new = Ещё не встречался
hybrid-joins = Ещё: { $name }
hybrid-completes = Даст: { $name }
feat-opens = Откроет: { $name }
feat-all-open = Все вожаки и дары открыты.
feat-matchmaker = Скрестите два вида.
feat-crater = Разбейте одним залпом кирпичей: { $goal }.
feat-parliament = Освободите за перелёт сов: { $goal }.
feat-two-ways-south = Победите с разными вожаками: { $goal }.
feat-nursery = Освободите за перелёт цыплят: { $goal }.
feat-raft = Освободите за перелёт уток: { $goal }.
feat-pandemonium = Освободите за перелёт попугаев: { $goal }.
feat-slammer = Ударов с подачей за перелёт пингвина: { $goal }.
feat-basketful = Поймайте за перелёт кладок яиц: { $goal }.
feat-cloudburst = Пустите одним залпом птиц: { $goal }.
feat-murmuration = Закончите перелёт со стаей: { $goal }.
feat-dry-feet = Удержите за перелёт стен без потерь: { $goal }.
feat-shield = Отбейте за перелёт атак грифа: { $goal }.
feat-rout = Победите в перелёте босса за полминуты.
feat-menagerie = Выведите за перелёт гибридов: { $goal }.
feat-of-a-feather = Победите со стаей на { $goal } % из одного вида.
feat-night-flight = Летите дальше после победы и пройдите этап { $goal }.
feat-climber = Победите на ступени { $goal }.
feat-naturalist = Найдите разных гибридов: { $goal }.
feat-traveller = Пройдите уровней кампании: { $goal }.
feat-steady-hand = Пройдите без потерь уровней кампании: { $goal }.
feat-swift = Побейте норму на уровнях кампании: { $goal }.
feat-rally = Ударов в розыгрыше с компьютером в Понге: { $goal }.
feat-champion = Обыграйте в Понге компьютер не слабее обычного.
boss-fox-advice = Свистните, и лис выглянет. Цельтесь в его курятник
boss-fox-warning = Набег! Выманите птиц из кольца или попадите в него
boss-octopus-advice = Отсеките щупальце у основания и бейте в голову
boss-octopus-warning = Чернила из целых щупалец! Рубите или уходите
boss-vulture-advice = Встретьте пике стаей, затем бейте по нему
boss-vulture-warning = Он пикирует! Соберите стаю для защиты
boss-bear-advice = Разбейте лёд, освободите птиц и бейте по ней
boss-bear-warning = Мороз! Она вморозит птиц в кирпичи
boss-dragon-advice = Пока мяч у него, встаньте под ним и соберите всех
boss-dragon-warning = Он проглотит мяч! Берегите дыхание
hybrid-name =
    { $first ->
        [chick] Цыпло
        [chicken] Куро
        [duck] Утко
        [owl] Сово
       *[parrot] Попуга
    }{ $second ->
        [chicken] кура
        [duck] утка
        [owl] сова
        [parrot] гай
       *[penguin] гвин
    }
