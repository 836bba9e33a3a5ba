## Scenes

scene-glasshouse = Invernadero
scene-murmuration = Nube de aves
scene-whirlpool = Remolino
scene-hunt = Cacería
scene-aurora = Aurora
scene-billiards = Billar
aviary-sketch = Boceto (clic para reiniciar)

## The panel

aviary-hawks = Halcones
aviary-flocking = En bandada
aviary-separation = Separación
aviary-alignment = Alineación
aviary-cohesion = Cohesión
aviary-bounce = Rebote
aviary-elastic = Elástico
aviary-swap = Cambio
aviary-left-button = Botón izq.
aviary-zoom = Zoom
aviary-hide = Ocultar controles
aviary-lure = Atraer
aviary-scare = Asustar
aviary-hawk = Halcón
aviary-obstacle = Obstáculo
aviary-pan = Desplazar
aviary-slow = Cámara lenta: { $percent } %

## Along the bottom

cap-middle-drag = Botón central
hint-lure = atraer
hint-scare = asustar
hint-hawk = halcón
hint-call-off = soltarlo
hint-place = poner
hint-obstacle = obstáculo
hint-zoom = zoom
hint-pan = mover
hint-fly = volar
hint-controls = controles

## Folding the panel

aviary-show = Escenas
aviary-tuning = Ajustar la bandada
