## What is wrong with a file. A terminal gets the English, which scripts may depend on.

problem-at-line = { $file }, Zeile { $line }: { $cause }
problem-in-file = { $file }: { $cause }

## Causes. Each follows a colon, and has no full stop. Words in `quotes` are typed in level files, and stay as they are.

cause-not-found = Datei oder Ordner nicht gefunden
cause-disk-full = Der Datenträger ist voll
cause-disk-read-only = Der Datenträger ist schreibgeschützt
cause-read-only = Die Datei ist schreibgeschützt
cause-denied = Der Zugriff wurde verweigert
cause-in-use = Ein anderes Flockout benutzt die Datei
cause-is-folder = Das ist ein Ordner
cause-in-the-way = An der Stelle des Ordners liegt eine Datei
problem-not-utf8 = Diese Zeile ist kein UTF-8; speichere die Datei als UTF-8
problem-not-a-file = Das ist keine gewöhnliche Datei
problem-file-too-large = Die Datei ist größer als die erlaubten { $kib } KiB
problem-pack-too-long = Das Paket hat mehr als die erlaubten { $most } Level
problem-folder-of-sets = Dieser Ordner enthält LBreakout-Sets, und jedes ist ein eigenes Paket: Wähle eines, etwa { $set }
problem-folder-empty = Dieser Ordner enthält keine .toml-Leveldateien
problem-inner-folder = Die Level in diesem Unterordner gehören nicht zum Paket
draft-no-such-level = Es gibt kein Level { $level } von { $levels }

## Zips

zip-too-many-files = Das Zip hat mehr als die erlaubten { $most } Dateien
zip-twin-names = Das Zip enthält zwei Dateien gleichen Namens
zip-no-levels = Dieses Zip enthält weder .toml-Leveldateien noch ein LBreakout-Set
zip-too-large = Entpackt ist das Zip größer als die erlaubten { $kib } KiB
zip-password = Das Zip braucht ein Passwort; entpacke es oder bitte um eines ohne
zip-unusual = Das Zip ist ungewöhnlich gepackt; entpacke es oder bitte um ein normales
zip-damaged = Das ist kein Zip, oder es ist beschädigt oder unvollständig
zip-other-archive = Nur ein Zip lässt sich direkt spielen; entpacke dieses Archiv zuerst
zip-bad-name = Der Name einer Leveldatei ist in einem Zip nicht möglich
zip-in-the-way = Etwas anderes heißt schon so; wähle einen anderen Namen oder ersetze es mit --force

## Level files

problem-no-rows = `bricks` hat keine Reihen
problem-duplicate-key = Der Schlüssel `{ $key }` steht doppelt
problem-unknown-key = Unbekannter Schlüssel { $wanted }; möglich sind { $known }
problem-missing-key = Der Schlüssel { $key } fehlt
problem-newer-format = Format { $format } braucht ein neueres Flockout; dieses liest bis Format { $newest }
problem-no-such-format = Es gibt kein Format { $format }; schreibe `format = { $newest }`
problem-name-too-long = `{ $key }` ist länger als die erlaubten { $most } Zeichen
problem-unknown-world = Unbekannte Welt `{ $wanted }`; möglich sind { $known }
problem-unknown-bird = Unbekannter Vogel `{ $wanted }`; möglich sind { $known }
problem-unknown-boss = Unbekannter Boss `{ $wanted }`; möglich sind { $known }
problem-birds-not-whole = `{ $name }` muss eine ganze Zahl von Vögeln sein, nicht { $count }
problem-flock-too-large = Der Schwarm hat mehr als die erlaubten { $most } Vögel
problem-bad-pace = `pace` muss eine ganze Zahl von { $least } bis { $most } sein
problem-not-a-table = schreibe einen Schwarm als `{ $flock }` und eine Palette als `{ $palette }`
problem-unknown-goal = unbekanntes Ziel `{ $wanted }`, möglich sind { $known }
problem-bad-count = dieses Ziel braucht `{ $key }`: eine ganze Zahl von { $least } bis { $most }
problem-stray-count = `{ $key }` gehört nur zu `goal = "{ $goal }"`
problem-hold-no-wall = das Ziel `hold` braucht eine Mauer mit `oncoming`
problem-goal-not-alone = das Ziel `{ $goal }` geht weder mit Boss noch mit anrückender Mauer
problem-hint-not-a-line = `hint` darf nur eine Zeile haben
problem-unknown-paint = `{ $wanted }` ist kein einfacher Stein; eine Palette färbt { $known }, andere Schlüssel stehen darüber
problem-bad-colour = `{ $wanted }` ist keine Farbe; schreibe sechs Hexziffern wie "#c04030"
problem-name-taken = dieser Name ist schon vergeben; wähle einen anderen
problem-not-a-list = Schreibe `[[bumpers]]` oder `[[movers]]` in doppelten Klammern über jeden Eintrag
problem-drop-outside = Ein Extra liegt außerhalb des Steinrasters von { $columns } mal { $rows }
problem-too-wide = Diese Reihe hat { $count } Spalten; erlaubt sind { $most }
problem-too-deep = Das Raster hat { $count } Reihen; erlaubt sind { $most }
problem-row-set-in = Diese kurze Reihe ist eingerückt; ein leeres Feld ist `{ $empty }`
problem-space = Ein Leerzeichen in Spalte { $column }; ein leeres Feld ist `{ $empty }`
problem-unknown-brick = Unbekannter Stein `{ $symbol }` in Spalte { $column }
problem-unknown-drop = Unbekanntes Extra `{ $symbol }` in Spalte { $column }
bumper-too-many = Das Level hat { $count } Bumper; erlaubt sind { $most }
bumper-not-finite = x, y und radius eines Bumpers müssen endliche Zahlen sein
bumper-bad-radius = Der Radius eines Bumpers muss { $least } bis { $most } Reihen betragen, nicht { $radius }
bumper-too-low = Dieser Bumper blockiert den Schläger: y + radius darf höchstens { $most } sein
bumper-outside = Dieser Bumper ragt aus dem Spielfeld, das { $columns } Spalten breit ist
mover-too-many = Das Level hat mehr als die erlaubten { $most } bewegten Gruppen
mover-not-whole = x, y, width und height einer Gruppe müssen ganze Felder sein
mover-no-path = Gib einer Gruppe `across` und `down` oder aber `circle`
mover-overlaps = Diese Gruppe teilt ein Feld mit einer früheren
mover-off-grid = Eine Gruppe muss im Steinraster von { $columns } mal { $rows } liegen
mover-bad-lap = Die Runde einer Gruppe muss { $least } bis { $most } Sekunden dauern, nicht { $seconds }
mover-bad-start = `start` einer Gruppe muss mindestens 0 und kleiner als 1 sein, nicht { $start }
mover-outside = Die Bahn dieser Gruppe verlässt das Spielfeld von { $columns } Spalten und { $rows } Reihen
mover-too-fast = Diese Gruppe ist zu schnell: Gib ihrer Runde mindestens { $seconds } Sekunden

## LBreakout sets

set-not-a-set = Weder eine Leveldatei, deren Name auf .toml endet, noch ein LBreakout-Set mit einer Zeile `Level:`
set-stray-text = Dieser Text gehört zu keinem Level
set-too-long = Das Set hat mehr als die erlaubten { $most } Level
set-cut-short = Die Datei endet mitten in einem Level
set-expected = Hier fehlt `{ $marker }`
set-grid-short = Das Raster endet nach { $read } von { $rows } Reihen
set-row-short = Diese Reihe hat { $read } von { $cells } Feldern

## Warnings. The editor gives them a capital letter, and has one line for them.

warning-nothing-to-break = es gibt nichts zu zerschlagen, das Level endet sofort
warning-no-cages = es gibt keinen Käfig, also endet das Level sofort
warning-no-birds = der Schwarm ist leer, und weder Käfig noch Extra bringt Vögel
warning-walled-in =
    { $count ->
        [one] { $count } Stein ist eingemauert und für den Ball unerreichbar
       *[other] { $count } Steine sind eingemauert und für den Ball unerreichbar
    }
warning-under-bumper =
    { $count ->
        [one] { $count } Stein liegt unter einem Bumper
       *[other] { $count } Steine liegen unter einem Bumper
    }
warning-in-the-way =
    { $count ->
        [one] { $count } Stein ist etwas Bewegtem im Weg
       *[other] { $count } Steine sind etwas Bewegtem im Weg
    }
problem-bad-scale = `scale` muss eine ganze Zahl von 1 bis { $most } sein
problem-bad-oncoming = `oncoming` ist das Tempo der Mauer: eine ganze Zahl von { $least } bis { $most }
problem-oncoming-not-alone = eine nahende Mauer kann keinen Boss, keine Bumper und keine beweglichen Steine haben

## Pictures

picture-not-a-picture = das ist kein PNG- oder JPEG-Bild
picture-damaged = das Bild ist beschädigt oder unvollständig
picture-too-large = das Bild hat mehr als die erlaubten { $most } Megapixel
picture-empty = das Bild ist ganz durchsichtig
