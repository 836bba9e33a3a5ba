## Scenes

scene-glasshouse = Оранжерея
scene-murmuration = Мурмурация
scene-whirlpool = Водоворот
scene-hunt = Охота
scene-aurora = Сияние
scene-billiards = Бильярд
aviary-sketch = Набросок (щелчок — заново)

## The panel

aviary-hawks = Ястребы
aviary-flocking = Стайность
aviary-separation = Дистанция
aviary-alignment = Равнение
aviary-cohesion = Сплочение
aviary-bounce = Отскок
aviary-elastic = Упругий
aviary-swap = Обмен
aviary-left-button = Левая кнопка
aviary-zoom = Масштаб
aviary-hide = Скрыть панель
aviary-lure = Манить
aviary-scare = Пугать
aviary-hawk = Ястреб
aviary-obstacle = Преграда
aviary-pan = Сдвиг
aviary-slow = Замедление: { $percent }%

## Along the bottom

cap-middle-drag = СКМ
hint-lure = манить
hint-scare = пугать
hint-hawk = ястреб
hint-call-off = отпустить
hint-place = ставить
hint-obstacle = преграда
hint-zoom = масштаб
hint-pan = сдвиг
hint-fly = лететь
hint-controls = панель

## Folding the panel

aviary-show = Сцены
aviary-tuning = Настроить стаю
