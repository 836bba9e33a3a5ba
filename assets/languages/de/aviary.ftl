## Scenes

scene-glasshouse = Glashaus
scene-murmuration = Vogelwolke
scene-whirlpool = Strudel
scene-hunt = Jagd
scene-aurora = Polarlicht
scene-billiards = Billard
aviary-sketch = Skizze (Klick für Neustart)

## The panel

aviary-hawks = Falken
aviary-flocking = Schwärmen
aviary-separation = Abstand
aviary-alignment = Ausrichtung
aviary-cohesion = Zusammenhalt
aviary-bounce = Stoß
aviary-elastic = Elastisch
aviary-swap = Tausch
aviary-left-button = Linke Taste
aviary-zoom = Zoom
aviary-hide = Regler ausblenden
aviary-lure = Locken
aviary-scare = Scheuchen
aviary-hawk = Falke
aviary-obstacle = Hindernis
aviary-pan = Schieben
aviary-slow = Zeitlupe: { $percent } %

## Along the bottom

cap-middle-drag = Mitte
hint-lure = locken
hint-scare = jagen
hint-hawk = Falke
hint-call-off = loslassen
hint-place = setzen
hint-obstacle = Hindernis
hint-zoom = Zoom
hint-pan = schieben
hint-fly = fliegen
hint-controls = Regler

## Folding the panel

aviary-show = Szenen
aviary-tuning = Schwarm einstellen
