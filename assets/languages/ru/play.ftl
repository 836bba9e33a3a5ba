## After a key cap. The panel beside the field has room for one short word.

hint-move = ход
hint-fire = подача
hint-whistle = свист
hint-hurry = быстрее
hint-retry = заново
hint-birds = птицы
hint-pause = пауза
hint-editor = в редактор
hint-or-click = или щелчок

## Advice

advice-serve = { $key } — подача
advice-seat-serves = Подаёт { $player }: { $key }
advice-passing = Бейте по очереди: цвет мяча показывает, чей черёд
advice-passes = Пасов подряд: { $passes }
advice-passes-paid = Пасов подряд: { $passes }. Стая +{ $birds }!
advice-partner-serves = Подаёт напарник
advice-turn = Играет { $name }. { $advice }
advice-new-brick = Новый кирпич: { $brick }. { $help }
advice-at-stake = Подача заменит сохранённую игру: { $pack }, уровень { $level }
advice-whistle = Держите, чтобы созвать птиц
advice-bowl = А теперь запустите в них мяч!
advice-let-go = Отпустите, чтобы отдышаться
advice-finish = Добейте! Выстрелы сами летят к меткам
level-reloaded = Загружен заново: { $level }
level-unchanged = Уровень не изменился

## Beside the field

hud-level = Уровень { $level } из { $levels }
hud-player = Игрок { $player }
hud-player-level = { $name }, уровень { $level }
hud-bricks-left = ещё { $bricks }
hud-par = Норма
hud-best = Топ
hud-endless = без счёта
hud-combo = Комбо { $hits }
hud-win-by-two = До { $points }, с отрывом в два
hud-rally = Серия { $hits }
hud-match-point = Матчбол

## Shouted as a volley ends, the bigger the later

callout-1 = Ловко!
callout-2 = Пух и перья!
callout-3 = Страйк!
callout-4 = Налёт!
callout-5 = FLOCKOUT!
callout-6 = ТУЧА ПТИЦ!

## The pause

pause-title = Пауза
pause-resume = Продолжить
pause-start-again = Начать заново
pause-restart-match = Начать матч заново
pause-restart-level = Начать уровень заново
pause-restart-for-life = Заново, ценой жизни
pause-give-up = Отдать последнюю жизнь
pause-save-and-quit = Сохранить и выйти
pause-to-editor = Назад в редактор

## Results

result-title = Итог
result-game-over = Игра окончена
result-cleared = Уровень пройден!
result-boss-beaten = Босс повержен!
result-victory = Победа!
result-over-with-score = Игра окончена, но с рекордом
result-victory-with-score = Победа и рекорд!
result-no-goal = Нечего разбивать
result-no-goal-note = Здесь мяч не может разбить ни одного кирпича, так что рекорда не будет.
result-time-and-par = { $time }  (норма { $par })
result-all-medals = Пройдено, без потерь и в норме!
result-missed-par = До медали за норму не хватило { $seconds } с
result-missed-flawless =
    Без медали за чистоту: минус { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    }
result-missed-both =
    Минус { $lives ->
        [one] { $lives } жизнь
        [few] { $lives } жизни
       *[many] { $lives } жизней
    } и { $seconds } с сверх нормы
bonus-speed = За скорость
bonus-flawless = Без потерь
bonus-flock = За стаю
result-best-both = Лучшие счёт и время!
result-best-score = Ваш лучший счёт здесь!
result-best-time = Ваше лучшее время здесь!
result-place = Место { $place } в таблице рекордов
result-next-level = Следующий уровень
result-try-again = Ещё раз этот уровень
result-play-again = Сыграть ещё
result-retry = Ещё раз, за медаль или рекорд
result-you-win = Вы победили!
result-computer-wins = Победил компьютер
result-winner = Побеждает: { $name }!
result-draw = Ничья!
result-tally = Всего: { $one } { $first }, { $other } { $second }
result-rally = Лучшая серия
result-goals = Голы
result-rematch = Реванш
result-next-arena = Реванш на следующей арене

## The collision overlay

overlay-frame = кадр { $milliseconds } мс
overlay-step = { $key } шаг, такт { $tick }
overlay-normal = нормаль { $x }; { $y }
overlay-depth = глубина { $depth }
pause-sure = Закончить игру?
pause-sure-about = Она закончится для всех.
overlay-before = до { $x }; { $y }
overlay-after = после { $x }; { $y }
overlay-next = { $key } след. контакт
hud-freed = +{ $birds ->
    [one] { $birds } птица
    [few] { $birds } птицы
   *[many] { $birds } птиц
    }
hud-tally = { $bricks ->
    [one] кирпич
    [few] кирпича
   *[many] кирпичей
    } · { $birds ->
    [one] { $birds } птица
    [few] { $birds } птицы
   *[many] { $birds } птиц
    }
hud-volley = Залп
hud-volley-of = Залп: { $birds }
advice-birds-needed = Птицы остаются: только они сдержат эту стену
cap-mouse = Мышь
cap-stick = Стик

## Goals

goal-clear = Разбить всё
goal-cages = Открыть все клетки
goal-returns = Мало ударов
goal-hold = Сдержать стену
briefing-cages = Откройте все клетки. Остальное можно не разбивать
briefing-returns =
    { $returns ->
        [one] Разбейте всё за { $returns } удар, иначе потеряете жизнь
        [few] Разбейте всё за { $returns } удара, иначе потеряете жизнь
       *[other] Разбейте всё за { $returns } ударов, иначе потеряете жизнь
    }
briefing-hold = Сдерживайте стену { $seconds } с. Без птиц не обойтись
hud-returns = Осталось ударов
hud-hold = Продержитесь
hud-caged = Ещё в клетках
hud-none-past = 0 за чертой
advice-no-returns = Ударов больше нет: это последний полёт
result-freed = Все на воле!
result-held = Стена сдержана!
result-missed-line = Пропущено блоков: { $bricks }. Потеряно жизней: { $lives }
