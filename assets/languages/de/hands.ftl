## Settings for any pair of hands

settings-senses = Ton und Bild
settings-hands = Steuerung, Hilfen
setting-text-size = Textgröße
setting-text-size-about = So weit wächst Text, wo er Platz hat.
setting-whistle = Pfeifen
setting-whistle-about = Umschalten ist keine Hilfe. Mit Automatik zählen Rekorde als „mit Hilfe“.
setting-fire = Schießen
setting-fire-about = Aufschlagen braucht immer einen Druck. Automatik zählt als Hilfe.
setting-hurry = Beschleunigen
setting-hurry-about = Umgeschaltet endet es mit dem nächsten Druck oder Aufschlag.
button-mode-hold = Halten
button-mode-toggle = Umschalten
button-mode-auto = Automatisch
setting-rumble = Vibration
setting-rumble-about = Das Gamepad vibriert bei Salven, Explosionen und verlorenen Leben.
setting-keys = Tasten und Knöpfe
setting-keys-about = Eigene Belegung für Tastatur, Maus und Gamepad.
keys-reset = Zurücksetzen
keys-mouse = Maus
keys-pad = Gamepad
keys-buttons-about = Gilt im Spiel. Menüs behalten ihre Knöpfe, und Start pausiert immer.
cap-side = Seite { $number }
control-clip = Clip speichern
speller-open = Buchstaben…

## In play

pause-ease = Leichter: { $difficulty }
advice-toggle-on = Drücken, um die Vögel zu rufen
advice-toggle-off = Erneut drücken, um Luft zu holen

## Clips

clip-saving = Clip wird gespeichert …
clip-failed = Es wurde kein Clip gespeichert: { $cause }.
clip-not-here = In der Voliere gibt es nur Bildschirmfotos, keine Clips
clip-title = Beste Salve
clip-save = Als GIF sichern
clip-best-bricks = Beste Salve ansehen: { $bricks } { $bricks ->
    [one] Stein
   *[other] Steine
    }
clip-best-birds = Beste Salve ansehen: { $birds } { $birds ->
    [one] Vogel
   *[other] Vögel
    }
