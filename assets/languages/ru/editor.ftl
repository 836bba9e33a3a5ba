## The level editor's buttons. There is room for a short word on each.

editor-title = Редактор
editor-menu = Меню
editor-new = Новый
editor-open = Открыть
editor-save = Сохранить
editor-export = Экспорт
editor-pack = Набор…
editor-help = Справка
editor-bot-time = Бот
editor-play = Играть
editor-is-saved = сохранён
editor-is-unsaved = не сохранён
editor-is-copy = копия
editor-is-unsaved-copy = копия, не сохранена
tool-paint = Кисть
tool-fill = Залить
tool-erase = Ластик
tool-pick = Взять
tool-select = Выбор
tab-bricks = Кирпичи
tab-drops = Бонусы
tab-bumpers = Бамперы
tab-birds = Птицы
tab-motion = Движение
tab-goal = Цель
editor-add = Новый
editor-copy = Копия
editor-delete = Убрать
editor-earlier = Раньше
editor-later = Позже
editor-picture = Из картинки…
editor-scale = Масштаб
editor-level-of = Уровень { $level } из { $levels }
editor-columns = Столбцы
editor-rows = Ряды
editor-any-scenery = Любой пейзаж
editor-name = Имя
editor-author = Автор
editor-click-to-type = Нажмите и введите

## The palette and the grid

editor-radius = Радиус
editor-no-boss = Без босса
editor-pace = Темп
dial-across = Вбок
dial-down = Вниз
dial-circle = По кругу
dial-seconds = Секунды
dial-start = Начало
editor-movers = Подвижных групп: { $count } из { $most }
editor-movers-about = Скользят или кружат без конца.
editor-movers-advice = Обведите кирпичи, чтобы они двигались. Щелчок выбирает группу, правый — останавливает.
editor-bumpers = Бамперов: { $count } из { $most }
editor-bumpers-about = Мяч отскакивает от них.
editor-bumpers-by-mouse = Щёлкните по сетке, чтобы поставить бампер, и тяните, чтобы сдвинуть. Маркер или колесо меняют размер. Правый щелчок убирает его.
editor-bumpers-by-keys = Пробел на сетке ставит или берёт бампер. Стрелки двигают его, Q и W меняют размер, пробел опускает. Delete убирает его.
editor-bumpers-by-pad = Кнопка A на сетке ставит, берёт и опускает бампер. Y убирает его.
editor-bumpers-full = Бамперов на уровне может быть не больше { $most }
editor-flock = Начальная стая: { $count } из { $most }
editor-invitation = Рисуйте или начните с картинки
editor-invitation-note = Затем нажмите F5, чтобы сыграть
editor-cell = Столбец { $column }, ряд { $row }
editor-needs-brick = { $drop }: нет кирпича
editor-paint-first = Сначала нарисуйте кирпич, который можно разбить
editor-level-deleted = Удалено. Отмена вернёт уровень
editor-cage-first = Сначала нарисуйте клетку
editor-wall-alone = У наступающей стены не бывает босса, бамперов и подвижных групп
editor-too-long = Стена слишком длинна. Сначала оставьте рядов не больше { $rows }
editor-cropped = Часть не помещается на этом уровне и пропущена
editor-wall-still = Стена стоит
editor-wall-speed = Стена идёт: { $speed }
editor-returns = Удары
editor-hint = Подсказка перед подачей
editor-goal-clear = Уровень кончается, когда разбиты все блоки или побеждён босс.
editor-goal-cages = Уровень кончается, когда открыты все клетки. Они на вкладке «Птицы».
editor-goal-returns = Когда удары кончаются, мяч теряется. Без птиц их больше.
editor-goal-hold = Столько надо продержаться. Добавьте рядов, чтобы стены хватило.
editor-select-by-mouse = Обведите блоки, затем перетащите их. Копию можно вставить в любой уровень.
editor-select-by-keys = Нажмите в двух углах, чтобы выделить. Нажмите внутри, чтобы поднять, и ещё раз, чтобы положить.
editor-picture-added = Картинка стала уровнем. Нажмите F5, чтобы сыграть
edit-select-all = Выделить всё
edit-cut = Вырезать
edit-copy = Копировать
edit-paste = Вставить
edit-flip-across = Отразить слева направо
edit-flip-down = Отразить сверху вниз
edit-clear = Стереть выделенное

## Under the grid

finding-empty = Кирпичей пока нет
finding-contents =
    { $bricks ->
        [one] { $bricks } кирпич
        [few] { $bricks } кирпича
       *[other] { $bricks } кирпичей
    } и { $drops ->
        [one] { $drops } бонус
        [few] { $drops } бонуса
       *[other] { $drops } бонусов
    }
finding-mixed-contents =
    { $bricks ->
        [one] { $bricks } кирпич
        [few] { $bricks } кирпича
       *[other] { $bricks } кирпичей
    } (разбить нужно { $required }) и { $drops ->
        [one] { $drops } бонус
        [few] { $drops } бонуса
       *[other] { $drops } бонусов
    }
finding-bot-playing = Бот играет…
finding-ran-out = Боту не хватило ударов
finding-par-with-birds = Норма: { $time } ({ $difficulty }, с птицами)
finding-par-without-birds = Норма: { $time } ({ $difficulty }, без птиц)

## Key caps

cap-ctrl = Ctrl
cap-shift = Shift
cap-tab = Tab
cap-escape = Esc
cap-enter = Enter
cap-space = Пробел
cap-delete = Del
cap-page-up = PgUp
cap-page-down = PgDn
cap-up = Вверх
cap-down = Вниз
cap-arrows = Стрелки
cap-click = ЛКМ
cap-right-click = ПКМ
cap-middle-click = СКМ
cap-drag = Тянуть
cap-wheel = Колесо

## After a key cap, along the bottom

deed-paint = рисовать
deed-fill = залить
deed-erase = стереть
deed-pick-up = взять
deed-place = ставить, двигать
deed-mark = выделить
deed-select = выделить, двигать
deed-zoom = масштаб
deed-rectangle = область
deed-choose = выбрать
deed-size = размер
deed-stretch = растянуть
deed-move = двигать
deed-put-down = опустить
deed-undo = отмена
deed-play = играть
deed-done = готово
deed-next = дальше
deed-cancel = отмена
deed-grid = сетка
deed-panels = панели
deed-next-panel = другая панель

## What each control does. Those that have a key are also on the page of controls, in a narrow column.

command-leave = Назад в главное меню
command-new = Начать новый набор
command-open = Открыть набор
command-save = Сохранить
command-save-as = Сохранить как новый
command-export = Создать архив для друга
command-manage = Переименовать, удалить набор
command-undo = Отменить
command-redo = Повторить
command-play = Сыграть этот уровень
command-time = Узнать время бота
command-keys = Показать всё управление
command-bricks = Рисовать кирпичи
command-drops = Прятать бонусы в кирпичах
command-bumpers = Ставить круглые бамперы
command-birds = Ставить клетки, задать стаю
command-motion = Двигать кирпичи, выбрать босса
command-across = На сколько столбцов группа уходит вправо и обратно
command-down = На сколько рядов группа уходит вниз и обратно
command-circle = Радиус круга в рядах; меньше 0 — вращение в другую сторону
command-seconds = Сколько длится один круг
command-start = В какой точке круга группа нарисована
command-boss = Уровень с боссом кончается, когда тот побеждён
command-pace = Скорость мяча на этом уровне
command-flock = Сколько таких птиц в начале уровня
command-ink = Выберите и рисуйте на сетке
command-previous-ink = Предыдущий кирпич или бонус; бампер меньше
command-next-ink = Следующий кирпич или бонус; бампер больше
command-bumper-size = Размер выбранного бампера и следующего
command-paint = Рисовать по клеткам
command-fill = Залить прямоугольник
command-erase = Стереть
command-pick = Взять образец из клетки
command-mirror-x = Отражать слева направо
command-mirror-y = Отражать сверху вниз
command-name = Назвать уровень
command-author = Указать автора уровня
command-order = Уровни набора идут в этом порядке
command-previous-level = Предыдущий уровень
command-next-level = Следующий уровень
command-add = Добавить пустой уровень
command-copy = Копировать уровень
command-delete = Удалить уровень
command-earlier = Сдвинуть к началу
command-later = Сдвинуть к концу
command-columns = Чем больше столбцов, тем уже кирпичи: 14 — классика, 28 — для картинок
command-rows = Ряды добавляются и когда вы рисуете ниже последнего
command-scenery = Пейзаж этого уровня
command-scale = Блоки и птицы мельче, и тех и других больше
command-picture = Уровень из картинки
command-play-from-view = Играть с видимой части
command-goal-tab = Цель и подсказка
command-goal = Что требует уровень
command-hint = Одна строка для игрока
command-oncoming = Как быстро спускается стена, нижним рядом вперёд
command-channel = Свой цвет выбранного блока на этом уровне
command-select = Выделять и двигать
command-zoom-in = Приблизить
command-zoom-out = Отдалить
command-top = В самый верх
command-foot = В самый низ

## The page of controls

chart-title = Управление в редакторе
chart-mouse = Мышь
chart-keyboard = Клавиатура
chart-tools = Инструменты
chart-testing = Проверка
chart-files = Файлы
chart-levels = Уровни
chart-use = Применить инструмент
chart-draw = Применить; держать — линия
chart-pick = Взять образец
chart-rectangle = Залить, стереть область
chart-choose = Выбор; размер бампера
chart-move = Перемещение
chart-next-panel = Следующая панель
chart-cancel = Отмена или выход
chart-selection = Выделение
chart-view = Вид
chart-pictures = Картинки
chart-leap = Быстрее
chart-scroll = Прокрутка
chart-scroll-across = Прокрутка вбок
chart-zoom = Масштаб

## Saving and opening

editor-question = Вопрос
editor-open-pack = Открыть набор
editor-on-a-copy = Вы работаете с копией
editor-cancel = Отмена
editor-ask-save = Сохранить изменения?
editor-discard = Отбросить изменения
editor-keep-draft = Оставить до следующего раза
editor-resumed = С возвращением
editor-resumed-note = Это ваша несохранённая работа.
editor-carry-on = Продолжить
editor-changed = Изменён на диске
editor-changed-note = После открытия набор изменила другая программа. При перезаписи эти правки пропадут.
editor-save-mine = Сохранить мой как новый
editor-overwrite = Перезаписать
editor-not-saved = Не сохранено
editor-not-saved-note = Не удаётся записать { $place }: { $cause }.
editor-try-again = Повторить
editor-save-as = Сохранить как новый набор
editor-not-kept = Не отложено
editor-not-kept-note = Не удаётся записать черновик: { $cause }.
editor-save-instead = Тогда сохранить
editor-closing-note = При закрытии они пропадут, так как черновик записать нельзя: { $cause }.
editor-discard-and-close = Отбросить и закрыть
editor-draft-faulty = { $problem }. Этот черновик оставлен как есть.
editor-draft-failed = Не удаётся сохранить черновик работы: { $cause }.
editor-name-pack = Назовите набор
editor-name-advice = Он появится в меню «Другие уровни».
editor-name-taken = Такой набор уже есть. Выберите другое имя.
editor-name-first = Сначала введите имя.
editor-saved = Сохранено: { $name }
editor-saved-in = Набор «{ $name }» сохранён в { $folder }
editor-listed = Набор сохранён
editor-listed-note = Чтобы отправить другу, экспортируйте его.
editor-left-out =
    { $count ->
        [one] Пропущен { $count } уровень
        [few] Пропущено { $count } уровня
       *[other] Пропущено { $count } уровней
    }
editor-left-out-note = Сохранение не трогает файл с ошибкой. Исправьте его в текстовом редакторе и откройте набор снова.

## Exporting, renaming and deleting a pack

editor-export-zip = Экспортировать в zip
editor-exported = Можно отправлять
editor-exported-note = Получателю нужно сохранить файл и выбрать «Импорт» в меню «Другие уровни».
editor-not-exported = Экспорт не удался
editor-copy-path = Скопировать путь
editor-path-copied = Путь скопирован
editor-this-pack = Этот набор
editor-unlisted = Переименовать или удалить здесь можно только набор из вашей папки наборов.
editor-rename = Переименовать
editor-rename-advice = Рекорды набора сохранятся.
editor-renamed = Новое имя: { $name }
editor-not-renamed = Набор не переименован: { $cause }.
editor-delete-pack = Удалить набор
editor-ask-delete = Удалить этот набор?
editor-delete-note = Файлы переедут в папку «deleted» рядом с папкой наборов. Несохранённая работа останется открытой.
editor-pack-deleted = Набор перемещён в { $place }
editor-not-deleted = Набор не удалён: { $cause }.
