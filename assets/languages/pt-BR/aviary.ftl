## Scenes

scene-glasshouse = Estufa
scene-murmuration = Nuvem de aves
scene-whirlpool = Redemoinho
scene-hunt = Caçada
scene-aurora = Aurora
scene-billiards = Bilhar
aviary-sketch = Esboço (clique para recomeçar)

## The panel

aviary-hawks = Falcões
aviary-flocking = Em bando
aviary-separation = Separação
aviary-alignment = Alinhamento
aviary-cohesion = Coesão
aviary-bounce = Choque
aviary-elastic = Elástico
aviary-swap = Troca
aviary-left-button = Botão esq.
aviary-zoom = Zoom
aviary-hide = Ocultar controles
aviary-lure = Atrair
aviary-scare = Assustar
aviary-hawk = Falcão
aviary-obstacle = Obstáculo
aviary-pan = Deslocar
aviary-slow = Câmera lenta: { $percent }%

## Along the bottom

cap-middle-drag = Meio
hint-lure = atrair
hint-scare = assustar
hint-hawk = falcão
hint-call-off = soltá-lo
hint-place = pôr
hint-obstacle = obstáculo
hint-zoom = zoom
hint-pan = mover
hint-fly = voar
hint-controls = controles

## Folding the panel

aviary-show = Cenas
aviary-tuning = Ajustar o bando
