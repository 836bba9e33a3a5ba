## Hosting

host-window = Своя игра
host-waiting = Ждём второго игрока
host-advice = В этой сети достаточно войти и ввести этот код. Или пошлите приглашение:
host-copy = Скопировать приглашение
host-copied = Приглашение скопировано
router-advice = Игрока из другой сети должен впустить ваш роутер.
router-ask = Запросить порт у роутера
router-asking = Спрашиваем роутер...
router-open = Порт открыт. Скопируйте новое приглашение.
router-loopback = Игра создана на петлевом адресе, доступном только этому компьютеру.
router-silent = Роутер не ответил. { $advice }
router-refused = Роутер отказал. { $advice }
router-by-hand =
    Включите в нём UPnP или пробросьте UDP-порт { $port } на этот компьютер и сообщите свой внешний адрес. Или
    пусть игру создаст другой игрок.
router-behind-another =
    Ваш роутер стоит за другим, возможно провайдерским, и недоступен из интернета. Пусть игру создаст другой
    игрок, или встретьтесь в VPN.

## Joining

join-window = Вход в игру
join-title = Войти в игру
join-found = Игры в этой сети
join-none-found = Пока не найдено
join-listing = { $player }: { $game }, { $address }  ({ $number } из { $count })
join-code-or-invitation = Введите код или вставьте приглашение
join-invitation = Вставьте приглашение
join-button = Войти
join-needs-code = Введите код с экрана хозяина игры.
join-needs-invitation = Вставьте приглашение или введите адрес и код, например 192.168.1.20:47474 K7QM2X.
join-calling = Вызываем { $address }...

## The lobby

lobby-title = Комната
lobby-be-ready = Я готов
lobby-not-yet = Подождите
lobby-ready = Готов
lobby-not-ready = Не готов
lobby-silent = Не отвечает
lobby-alone = Пока никто не вошёл
lobby-receiving = Получаем игру...
lobby-address = Адрес
lobby-saved = Сохранённая
lobby-new = Новая
lobby-leave = Уйти
lobby-stay = Остаться
lobby-sure = Уйти из комнаты?
lobby-sure-about = Связь прервётся.

## In play

online-ping = Пинг { $milliseconds } мс
online-paused = Продолжить может любой
online-gone = { $name } больше не в игре
online-silent = { $name } не отвечает
online-waiting = Ждём согласия: { $name }
online-wants-more = { $name } хочет играть дальше
online-to-lobby = В комнату
online-withdrew = { $name } снова в комнате
online-waits = Если связь пропадёт, игра дождётся её.
online-saved = Игра сохранена здесь. Её можно продолжить в любое время.
online-seat-held = Место ждёт ещё { $time }. Вернуться можно с кодом { $code }.
online-host-awaited = Игра ждёт восстановления связи ещё { $time }.
online-no-tally = Для счёта нужны два имени
online-disconnected = Связь потеряна

## Why two machines cannot play

trouble-release = У хозяина игры другая версия Flockout. Нужна одна и та же.
trouble-code = Код неверен. Спросите у хозяина игры тот, что на его экране.
trouble-full = Мест нет: в игре уже двое.
trouble-guesses = Слишком много неверных кодов. Попробуйте через минуту.
trouble-no-answer = Хозяин игры не отвечает. Проверьте адрес и открыт ли его UDP-порт.
trouble-silent = Связь потеряна: другой компьютер перестал отвечать.
trouble-left = Другой игрок вышел.
trouble-diverged = Игры разошлись: компьютеры по-разному видят, что произошло.
trouble-garbled = Другой компьютер прислал то, что Flockout не может прочесть.
trouble-socket = Сеть недоступна: { $cause }
trouble-levels = В эти уровни нельзя играть по сети: { $cause }
unsent-no-start = нет начального уровня
unsent-too-large = они больше { $mib } МиБ
unsent-too-many = их больше { $most }
unsent-level = уровень { $level }: { $cause }
unsent-level-too-large = он больше допустимых { $kib } КиБ
