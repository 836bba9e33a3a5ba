## After a key cap. The panel beside the field has room for one short word.

hint-move = lenken
hint-fire = Ball los
hint-whistle = pfeifen
hint-hurry = schneller
hint-retry = noch mal
hint-birds = Vögel
hint-pause = Pause
hint-editor = zum Editor
hint-or-click = oder hier klicken

## Advice

advice-serve = { $key } zum Aufschlag
advice-seat-serves = { $player } schlägt auf, mit { $key }
advice-passing = Wechselt euch ab: Die Farbe des Balls zeigt, wer dran ist
advice-passes = Pässe in Folge: { $passes }
advice-passes-paid = Pässe in Folge: { $passes }. Schwarm +{ $birds }!
advice-partner-serves = Dein Partner schlägt auf
advice-turn = { $name } ist dran. { $advice }
advice-new-brick = Neuer Stein: { $brick }. { $help }
advice-at-stake = Der Aufschlag ersetzt deinen Spielstand: Level { $level } aus { $pack }
advice-whistle = Halten, um die Vögel herzupfeifen
advice-bowl = Jetzt kegle den Ball mitten hinein!
advice-let-go = Loslassen, um Luft zu holen
advice-finish = Finale! Schüsse finden die Markierungen
level-reloaded = { $level } neu geladen
level-unchanged = Das Level ist unverändert

## Beside the field

hud-level = Level { $level } von { $levels }
hud-player = Spieler { $player }
hud-player-level = { $name }, Level { $level }
hud-bricks-left = noch { $bricks }
hud-par = Par
hud-best = Top
hud-endless = endlos
hud-combo = Kombo { $hits }
hud-win-by-two = Bis { $points }, zwei Abstand
hud-rally = Serie { $hits }
hud-match-point = Matchball

## Shouted as a volley ends, the bigger the later

callout-1 = Schön!
callout-2 = Federn fliegen!
callout-3 = Alle Neune!
callout-4 = Ansturm!
callout-5 = FLOCKOUT!
callout-6 = VOGELWOLKE!

## The pause

pause-title = Pause
pause-resume = Weiter
pause-start-again = Neu anfangen
pause-restart-match = Partie neu starten
pause-restart-level = Level neu starten
pause-restart-for-life = Neustart, für ein Leben
pause-give-up = Letztes Leben aufgeben
pause-save-and-quit = Speichern und beenden
pause-to-editor = Zurück zum Editor

## Results

result-title = Ergebnis
result-game-over = Spiel vorbei
result-cleared = Level geschafft!
result-boss-beaten = Boss besiegt!
result-victory = Sieg!
result-over-with-score = Vorbei, aber mit Rekord
result-victory-with-score = Sieg und Rekord!
result-no-goal = Nichts zu zerbrechen
result-no-goal-note = In diesem Level kann der Ball keinen Stein brechen, daher zählt es nicht.
result-time-and-par = { $time }  (Par { $par })
result-all-medals = Geschafft, ohne Verlust und unter Par!
result-missed-par = Zur Par-Medaille fehlten { $seconds } s
result-missed-flawless =
    { $lives ->
        [one] Ein Leben
       *[other] { $lives } Leben
    } zu viel verloren für „makellos“
result-missed-both =
    { $lives ->
        [one] Ein Leben
       *[other] { $lives } Leben
    } verloren und { $seconds } s über Par
bonus-speed = Zeitbonus
bonus-flawless = Kein Leben verloren
bonus-flock = Schwarmbonus
result-best-both = Punkte- und Zeitrekord!
result-best-score = Dein Punkterekord hier!
result-best-time = Deine Bestzeit hier!
result-place = Platz { $place } der Bestenliste
result-next-level = Nächstes Level
result-try-again = Level erneut versuchen
result-play-again = Noch einmal spielen
result-retry = Noch mal, für Medaille oder Rekord
result-you-win = Du gewinnst!
result-computer-wins = Der Computer gewinnt
result-winner = { $name } gewinnt!
result-draw = Unentschieden!
result-tally = Gesamt: { $one } { $first }, { $other } { $second }
result-rally = Längster Ballwechsel
result-goals = Tore
result-rematch = Revanche
result-next-arena = Revanche in der nächsten Arena

## The collision overlay

overlay-frame = Bild { $milliseconds } ms
overlay-step = { $key } Schritt, Takt { $tick }
overlay-normal = Normale { $x }; { $y }
overlay-depth = Eindringtiefe { $depth }
pause-sure = Dieses Spiel beenden?
pause-sure-about = Es endet für alle.
overlay-before = vorher { $x }; { $y }
overlay-after = nachher { $x }; { $y }
overlay-next = { $key } nächster Kontakt
hud-freed = +{ $birds ->
    [one] { $birds } Vogel
   *[other] { $birds } Vögel
    }
hud-tally = { $bricks ->
    [one] Stein
   *[other] Steine
    } · { $birds ->
    [one] { $birds } Vogel
   *[other] { $birds } Vögel
    }
hud-volley = Salve
hud-volley-of = Salve: { $birds }
advice-birds-needed = Die Vögel bleiben: Nur sie halten diese Mauer auf
cap-mouse = Maus
cap-stick = Stick

## Goals

goal-clear = Level abräumen
goal-cages = Alle Käfige öffnen
goal-returns = Wenige Schläge
goal-hold = Die Mauer aufhalten
briefing-cages = Öffne alle Käfige. Die anderen Steine dürfen bleiben
briefing-returns =
    { $returns ->
        [one] Räume mit { $returns } Schlag ab, sonst kostet es ein Leben
       *[other] Räume mit { $returns } Schlägen ab, sonst kostet es ein Leben
    }
briefing-hold = Halte die Mauer { $seconds } s lang auf. Die Vögel müssen bleiben
hud-returns = Schläge übrig
hud-hold = Durchhalten
hud-caged = Noch im Käfig
hud-none-past = keiner durch
advice-no-returns = Keine Schläge mehr: Das ist der letzte Flug
result-freed = Alle sind frei!
result-held = Mauer gestoppt!
result-missed-line = Steine durch: { $bricks }. Leben verloren: { $lives }
