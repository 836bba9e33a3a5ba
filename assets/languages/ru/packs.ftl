## Names for new packs and levels

pack-new = Новый набор
pack-mine = Мой набор
copy-of = { $name } (копия)
level-untitled = Без названия

## More levels

packs-title = Другие уровни
packs-campaign = Кампания
packs-all = Все
packs-suggested = Советуем
packs-favourites = Избранное
packs-played = Начатые
packs-own = Ваши
packs-type = Введите набор, уровень или автора
packs-search = Поиск
packs-erase = Стереть
packs-done = Готово
packs-surprise = Наугад
packs-no-surprise = Здесь не из чего выбирать
packs-import = Импорт
packs-open-folder = Открыть папку
packs-opening = Открывается { $folder }
packs-not-opened = Не удалось открыть { $folder } в файловом менеджере
packs-folder = Ваши наборы хранятся в { $folder }
packs-star = В избранное
packs-unstar = Убрать из избранного
packs-upkeep = Убрать или вернуть…
packs-kind-own = Ваш набор
packs-kind-campaign = Встроенный набор
packs-kind-suggested = Хороший набор LBreakout для начала
packs-kind-installed = Набор LBreakout
packs-found-level = Уровень { $number }: { $name }
packs-by = Авторство: { $authors }
packs-by-many = Авторство: { $authors } и другие
packs-progress =
    { $levels ->
        [one] Пройдено { $cleared } из { $levels } уровня
        [few] Пройдено { $cleared } из { $levels } уровней
       *[other] Пройдено { $cleared } из { $levels } уровней
    }
packs-faulty = В этот набор нельзя играть
packs-no-match = Здесь ничего не нашлось.
packs-none = Импортируйте набор, создайте свой в редакторе или установите наборы LBreakoutHD (в Debian и Ubuntu: lbreakouthd-data).
packs-no-favourites = Отметьте набор звёздочкой, и он появится здесь.
packs-none-played = Пройдите уровень, и его набор появится здесь.
packs-none-own = Здесь появятся наборы, которые вы импортируете или создадите в редакторе.

## Import

import-title = Импорт набора
import-found = Новые архивы в «Загрузках», на рабочем столе и в домашней папке
import-none = Там нет ни одного.
import-levels =
    { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[other] { $count } уровней
    }
import-unplayable = Не открывается
import-path = Или введите путь к архиву, папке или уровню
import-paste = Вставить
import-no-path = Сначала введите или вставьте путь
import-where = Копия будет помещена в { $folder }
import-done = «{ $name }» теперь среди ваших наборов
import-picture-title = Уровень из картинки
import-pictures-found = Самые новые в Изображениях, Загрузках, на рабочем столе и в домашней папке
import-picture-path = Или введите путь к PNG или JPEG
import-picture-advice = Однотонный или прозрачный фон остаётся пустым.

## Updating, restoring and removing a pack

upkeep-ask-update = Другая версия
upkeep-differences = Новых: { $added }. Изменено: { $changed }. Убрано: { $gone }
upkeep-update-note = Рекорды останутся при своих уровнях, а вашу версию можно вернуть.
upkeep-replace = Заменить свою версию
upkeep-keep-both = Оставить обе
upkeep-replace-other = Заменить им { $name }
upkeep-restore = Вернуть заменённую версию
upkeep-remove = Убрать набор
upkeep-remove-note = Убранный набор попадает в папку «deleted». Его рекорды остаются.
upkeep-updated = Набор { $name } обновлён
upkeep-restored = Набор { $name } возвращён
upkeep-failed = Набор не изменился: { $cause }.
