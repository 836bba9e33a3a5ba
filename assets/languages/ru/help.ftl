## The pages

help-rules = Как играть
help-further = Что дальше

## Under each picture: a title, and a sentence of two lines at most

topic-steer = Прицел
topic-steer-text = Угол зависит от того, где мяч коснулся ракетки.
topic-whistle = Свист
topic-whistle-text = Пока мяч летит к вам, созовите стаю.
topic-volleys = Залп
topic-volleys-text = Ваш удар шлёт золотых птиц вслед за мячом.
topic-breath = Дыхание
topic-breath-text = Свист тратит шкалу. Отдых её восполняет.
topic-cages = Клетки
topic-cages-text = Разбейте клетку, и птица вольётся в стаю.
topic-finish = Финиш
topic-finish-text = Выстрелы сами находят последние кирпичи.
topic-medals = Медали
topic-medals-text = Пройти, не потерять жизнь, побить норму. В любой попытке.
topic-bosses = Боссы
topic-bosses-text = У каждого своя уловка. Ответьте, и стая его ранит.
topic-perching = Pong
topic-perching-text = Посланные птицы утяжеляют чужую ракетку.
topic-wall = Стена
topic-wall-text = Много кирпичей за чертой стоят жизни.
topic-perks = Дары
topic-perks-text = По одному за этап Перелёта. Медали расширяют выбор.
topic-versus = Дуэль
topic-versus-text = Забейте мяч своего цвета. Пять голов — победа.
hint-clip = клип
