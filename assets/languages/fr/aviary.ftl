## Scenes

scene-glasshouse = Serre
scene-murmuration = Murmuration
scene-whirlpool = Tourbillon
scene-hunt = Chasse
scene-aurora = Aurore
scene-billiards = Billard
aviary-sketch = Esquisse (cliquez pour recommencer)

## The panel

aviary-hawks = Faucons
aviary-flocking = En volée
aviary-separation = Séparation
aviary-alignment = Alignement
aviary-cohesion = Cohésion
aviary-bounce = Rebond
aviary-elastic = Élastique
aviary-swap = Échange
aviary-left-button = Clic gauche
aviary-zoom = Zoom
aviary-hide = Masquer les réglages
aviary-lure = Attirer
aviary-scare = Effrayer
aviary-hawk = Faucon
aviary-obstacle = Obstacle
aviary-pan = Déplacer
aviary-slow = Ralenti : { $percent } %

## Along the bottom

cap-middle-drag = Clic milieu
hint-lure = attirer
hint-scare = effrayer
hint-hawk = faucon
hint-call-off = le lâcher
hint-place = poser
hint-obstacle = obstacle
hint-zoom = zoom
hint-pan = déplacer
hint-fly = voler
hint-controls = réglages

## Folding the panel

aviary-show = Scènes
aviary-tuning = Régler la nuée
