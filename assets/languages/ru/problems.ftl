## What is wrong with a file. A terminal gets the English, which scripts may depend on.

problem-at-line = { $file }, строка { $line }: { $cause }
problem-in-file = { $file }: { $cause }

## Causes. Each follows a colon, and has no full stop. Words in `quotes` are typed in level files, and stay as they are.

cause-not-found = нет такого файла или папки
cause-disk-full = диск заполнен
cause-disk-read-only = диск доступен только для чтения
cause-read-only = файл доступен только для чтения
cause-denied = нет прав доступа
cause-in-use = файл занят другой копией Flockout
cause-is-folder = это папка
cause-in-the-way = на месте нужной папки лежит файл
problem-not-utf8 = эта строка не в UTF-8; сохраните файл в UTF-8
problem-not-a-file = это не обычный файл
problem-file-too-large = файл больше допустимых { $kib } КиБ
problem-pack-too-long = уровней в наборе больше, чем { $most }
problem-folder-of-sets = в этой папке наборы LBreakout, и каждый открывается отдельно: укажите один, например { $set }
problem-folder-empty = в этой папке нет файлов уровней .toml
problem-inner-folder = уровни из этой вложенной папки не входят в набор
draft-no-such-level = нет уровня { $level } из { $levels }

## Zips

zip-too-many-files = файлов в архиве больше, чем { $most }
zip-twin-names = в архиве два файла с одним именем
zip-no-levels = в архиве нет ни файлов уровней .toml, ни набора LBreakout
zip-too-large = распакованный архив больше допустимых { $kib } КиБ
zip-password = архив защищён паролем; распакуйте его или попросите архив без пароля
zip-unusual = архив сжат необычным способом; распакуйте его или попросите обычный
zip-damaged = это не zip-архив, либо он повреждён или недокачан
zip-other-archive = без распаковки читается только zip; сначала распакуйте этот архив
zip-bad-name = имя файла одного из уровней недопустимо в архиве
zip-in-the-way = это имя уже занято; выберите другое или замените файл с помощью --force

## Level files

problem-no-rows = в `bricks` нет ни одного ряда
problem-duplicate-key = ключ `{ $key }` повторяется
problem-unknown-key = неизвестный ключ { $wanted }; допустимы { $known }
problem-missing-key = не хватает ключа { $key }
problem-newer-format = для формата { $format } нужен Flockout новее; этот читает форматы до { $newest }
problem-no-such-format = формата { $format } не существует; напишите `format = { $newest }`
problem-name-too-long = символов в `{ $key }` больше, чем { $most }
problem-unknown-world = неизвестный мир `{ $wanted }`; допустимы { $known }
problem-unknown-bird = неизвестная птица `{ $wanted }`; допустимы { $known }
problem-unknown-boss = неизвестный босс `{ $wanted }`; допустимы { $known }
problem-birds-not-whole = в `{ $name }` нужно целое число птиц, а не { $count }
problem-flock-too-large = птиц в стае больше, чем { $most }
problem-bad-pace = в `pace` нужно целое число от { $least } до { $most }
problem-not-a-table = стая пишется как `{ $flock }`, а палитра как `{ $palette }`
problem-unknown-goal = неизвестная цель `{ $wanted }`, возможны { $known }
problem-bad-count = этой цели нужен `{ $key }`: целое число от { $least } до { $most }
problem-stray-count = `{ $key }` бывает только вместе с `goal = "{ $goal }"`
problem-hold-no-wall = цели `hold` нужна стена с `oncoming`
problem-goal-not-alone = цель `{ $goal }` несовместима с боссом и наступающей стеной
problem-hint-not-a-line = `hint` должен быть в одну строку
problem-unknown-paint = `{ $wanted }` не простой блок; палитра красит { $known }, прочие ключи пишутся выше
problem-bad-colour = `{ $wanted }` не цвет; нужно шесть шестнадцатеричных цифр, например "#c04030"
problem-name-taken = это имя уже занято; выберите другое
problem-not-a-list = над каждой записью пишите `[[bumpers]]` или `[[movers]]` в двойных скобках
problem-drop-outside = бонус лежит вне сетки кирпичей { $columns } на { $rows }
problem-too-wide = столбцов в этом ряду: { $count }; предел — { $most }
problem-too-deep = рядов в сетке: { $count }; предел — { $most }
problem-row-set-in = этот короткий ряд сдвинут вправо; пустая клетка — это `{ $empty }`
problem-space = пробел в столбце { $column }; пустая клетка — это `{ $empty }`
problem-unknown-brick = неизвестный кирпич `{ $symbol }` в столбце { $column }
problem-unknown-drop = неизвестный бонус `{ $symbol }` в столбце { $column }
bumper-too-many = бамперов на уровне: { $count }; предел — { $most }
bumper-not-finite = x, y и radius бампера должны быть конечными числами
bumper-bad-radius = радиус бампера в рядах должен быть от { $least } до { $most }, а не { $radius }
bumper-too-low = этот бампер мешает ракетке: y + radius должно быть не больше { $most }
bumper-outside = этот бампер выходит за поле (столбцов в нём: { $columns })
mover-too-many = подвижных групп на уровне больше, чем { $most }
mover-not-whole = x, y, width и height группы должны быть целым числом клеток
mover-no-path = задайте группе `across` и `down` либо `circle`
mover-overlaps = у этой группы есть общая клетка с одной из предыдущих
mover-off-grid = группа должна лежать в сетке кирпичей { $columns } на { $rows }
mover-bad-lap = круг группы должен длиться от { $least } до { $most } с, а не { $seconds }
mover-bad-start = `start` группы должен быть не меньше 0 и меньше 1, а не { $start }
mover-outside = путь этой группы выходит за поле размером { $columns } на { $rows }
mover-too-fast = эта группа слишком быстрая: дайте ей на круг хотя бы { $seconds } с

## LBreakout sets

set-not-a-set = это не файл уровня (.toml) и не набор LBreakout, в котором есть строка `Level:`
set-stray-text = этот текст не относится ни к одному уровню
set-too-long = уровней в наборе больше, чем { $most }
set-cut-short = файл обрывается посреди уровня
set-expected = здесь должно быть `{ $marker }`
set-grid-short = сетка обрывается: рядов { $read } из { $rows }
set-row-short = в этом ряду клеток { $read } из { $cells }

## Warnings. The editor gives them a capital letter, and has one line for them.

warning-nothing-to-break = разбивать нечего, поэтому уровень сразу закончится
warning-no-cages = клеток нет, поэтому уровень сразу закончится
warning-no-birds = стая пуста, и её не пополняют ни клетки, ни бонусы
warning-walled-in =
    { $count ->
        [one] { $count } кирпич замурован: обычный мяч не достанет
        [few] { $count } кирпича замурованы: обычный мяч не достанет
       *[other] { $count } кирпичей замуровано: обычный мяч не достанет
    }
warning-under-bumper =
    { $count ->
        [one] { $count } кирпич под бампером
        [few] { $count } кирпича под бампером
       *[other] { $count } кирпичей под бампером
    }
warning-in-the-way =
    { $count ->
        [one] { $count } кирпич на пути подвижного объекта
        [few] { $count } кирпича на пути подвижного объекта
       *[other] { $count } кирпичей на пути подвижного объекта
    }
problem-bad-scale = `scale` должен быть целым числом от 1 до { $most }
problem-bad-oncoming = `oncoming` — скорость стены: целое число от { $least } до { $most }
problem-oncoming-not-alone = у наступающей стены не бывает босса, бамперов и подвижных кирпичей

## Pictures

picture-not-a-picture = это не изображение PNG или JPEG
picture-damaged = изображение повреждено или обрезано
picture-too-large = изображение больше предела в { $most } Мп
picture-empty = изображение полностью прозрачно
