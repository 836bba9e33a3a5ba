## Settings for any pair of hands

settings-senses = Звук и экран
settings-hands = Управление
setting-text-size = Размер текста
setting-text-size-about = Текст растёт настолько там, где есть место.
setting-whistle = Свист
setting-whistle-about = Переключение — не помощь. В авторежиме рекорды считаются с помощью.
setting-fire = Стрельба
setting-fire-about = Подача — всегда по нажатию. Авторежим считается помощью.
setting-hurry = Ускорение
setting-hurry-about = Включённое ускорение длится до нового нажатия или подачи.
button-mode-hold = Удерживать
button-mode-toggle = Переключать
button-mode-auto = Автоматически
setting-rumble = Вибрация
setting-rumble-about = Геймпад дрожит при залпе, взрыве и потере жизни.
setting-keys = Клавиши и кнопки
setting-keys-about = Своя раскладка для клавиатуры, мыши и геймпада.
keys-reset = Сбросить всё
keys-mouse = Мышь
keys-pad = Геймпад
keys-buttons-about = Это для игры. В меню кнопки прежние, а Start — всегда пауза.
cap-side = Боковая { $number }
control-clip = Сохранить клип
speller-open = Буквы…

## In play

pause-ease = Упростить: { $difficulty }
advice-toggle-on = Нажмите, чтобы созвать птиц
advice-toggle-off = Нажмите ещё раз, чтобы отдышаться

## Clips

clip-saving = Клип сохраняется…
clip-failed = Клип не сохранён: { $cause }.
clip-not-here = В вольере нет клипов, только снимки экрана
clip-title = Лучший залп
clip-save = Сохранить GIF
clip-best-bricks = Лучший залп: { $bricks } { $bricks ->
    [one] кирпич
    [few] кирпича
   *[other] кирпичей
    }
clip-best-birds = Лучший залп: { $birds } { $birds ->
    [one] птица
    [few] птицы
   *[other] птиц
    }
