## Hosting

host-window = Своя игра
host-title = Создать: { $game }
host-waiting = Ждём второго игрока. Код игры:
host-advice = В этой сети достаточно войти и ввести его. Или пошлите приглашение:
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

## In play

online-ping = Пинг { $milliseconds } мс
online-paused = Продолжить может любой
online-leave = Покинуть игру
online-gone = { $name } больше не в игре
online-silent = { $name } не отвечает. Ждём, когда вернётся связь
online-waiting = Ждём согласия: { $name }
online-wants-more = { $name } хочет играть дальше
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
