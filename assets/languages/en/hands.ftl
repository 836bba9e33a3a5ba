## Settings for any pair of hands

settings-senses = Sound and screen
settings-hands = Controls and aids
setting-text-size = Text size
setting-text-size-about = Text grows this much, wherever it has the room.
setting-whistle = Whistle
setting-whistle-about = Toggling is no aid. With automatic, records count as assisted.
setting-fire = Fire the gun
setting-fire-about = A serve always takes a press. With automatic, records count as assisted.
setting-hurry = Hurry
setting-hurry-about = A toggled hurry ends with the next press, or the next serve.
button-mode-hold = Hold
button-mode-toggle = Toggle
button-mode-auto = Automatic
setting-rumble = Rumble
setting-rumble-about = A gamepad shakes at a volley, a blast or a lost life.
setting-keys = Keys and buttons
setting-keys-about = Choose your own, for the keyboard, the mouse and the gamepad.
keys-reset = Reset all
keys-mouse = Mouse
keys-pad = Gamepad
keys-buttons-about = These are for play. Menus keep their buttons, and Start always pauses.
cap-side = Side { $number }
control-clip = Save a clip
speller-open = Letters…

## In play

pause-ease = Make it easier: { $difficulty }
advice-toggle-on = Press to whistle the birds in
advice-toggle-off = Press again, to get your breath back

## Clips

clip-saving = Saving a clip…
clip-failed = No clip was saved: { $cause }.
clip-not-here = The aviary has no clips, only screenshots
clip-title = Best volley
clip-save = Save as GIF
clip-best-bricks = Watch best volley: { $bricks } { $bricks ->
    [one] brick
   *[other] bricks
    }
clip-best-birds = Watch best volley: { $birds } { $birds ->
    [one] bird
   *[other] birds
    }
