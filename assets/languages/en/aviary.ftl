## Scenes

scene-glasshouse = Glasshouse
scene-murmuration = Murmuration
scene-whirlpool = Whirlpool
scene-hunt = Hunt
scene-aurora = Aurora
scene-billiards = Billiards
aviary-sketch = Sketch (click to start afresh)

## The panel

aviary-hawks = Hawks
aviary-flocking = Flocking
aviary-separation = Separation
aviary-alignment = Alignment
aviary-cohesion = Cohesion
aviary-bounce = Bounce
aviary-elastic = Elastic
aviary-swap = Swap
aviary-left-button = Left button
aviary-zoom = Zoom
aviary-hide = Hide controls
aviary-lure = Lure
aviary-scare = Scare
aviary-hawk = Hawk
aviary-obstacle = Obstacle
aviary-pan = Pan
aviary-slow = Slow motion: { $percent }%

## Along the bottom

cap-middle-drag = Middle drag
hint-lure = lure
hint-scare = scare
hint-hawk = fly a hawk
hint-call-off = call it off
hint-place = place
hint-obstacle = obstacle
hint-zoom = zoom
hint-pan = pan
hint-fly = fly
hint-controls = controls

## Folding the panel

aviary-show = Scenes
aviary-tuning = Tune the flock
