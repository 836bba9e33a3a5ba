## The level editor's buttons. There is room for a short word on each.

editor-title = Editor
editor-menu = Menü
editor-new = Neu
editor-open = Öffnen
editor-save = Speichern
editor-export = Export
editor-pack = Paket…
editor-help = Hilfe
editor-bot-time = Bot-Zeit
editor-play = Spielen
editor-is-saved = gespeichert
editor-is-unsaved = ungespeichert
editor-is-copy = Kopie
editor-is-unsaved-copy = Kopie, ungespeichert
tool-paint = Malen
tool-fill = Füllen
tool-erase = Radierer
tool-pick = Pipette
tool-select = Auswahl
tab-bricks = Steine
tab-drops = Extras
tab-bumpers = Bumper
tab-birds = Vögel
tab-motion = Bewegung
tab-goal = Ziel
editor-add = Neu
editor-copy = Kopie
editor-delete = Löschen
editor-earlier = Früher
editor-later = Später
editor-picture = Aus einem Bild…
editor-scale = Maßstab
editor-level-of = Level { $level } von { $levels }
editor-columns = Spalten
editor-rows = Reihen
editor-any-scenery = Beliebige Welt
editor-name = Name
editor-author = Autor
editor-click-to-type = Zum Schreiben klicken

## The palette and the grid

editor-radius = Radius
editor-no-boss = Kein Boss
editor-pace = Tempo
dial-across = Seitwärts
dial-down = Abwärts
dial-circle = Kreis
dial-seconds = Sekunden
dial-start = Start
editor-movers = Gruppen: { $count } von { $most }
editor-movers-about = Sie gleiten oder kreisen endlos.
editor-movers-advice = Umrahme Steine, um sie zu bewegen. Ein Klick wählt eine Gruppe, ein Rechtsklick stoppt sie.
editor-bumpers = Bumper: { $count } von { $most }
editor-bumpers-about = Der Ball prallt an ihnen ab.
editor-bumpers-by-mouse = Klicke ins Raster, um einen zu setzen, und ziehe ihn an seinen Platz. Griff oder Mausrad ändern die Größe. Ein Rechtsklick entfernt ihn.
editor-bumpers-by-keys = Im Raster setzt oder nimmt die Leertaste einen. Die Pfeile bewegen ihn, Q und W ändern die Größe, die Leertaste legt ihn ab. Entf entfernt ihn.
editor-bumpers-by-pad = Im Raster setzt oder nimmt A einen und legt ihn wieder ab. Y entfernt ihn.
editor-bumpers-full = Ein Level fasst höchstens { $most } Bumper
editor-flock = Startschwarm: { $count } von { $most }
editor-invitation = Male Steine, oder nimm ein Bild
editor-invitation-note = Mit F5 spielst du dann dein Level
editor-cell = Spalte { $column }, Reihe { $row }
editor-needs-brick = { $drop } ohne Stein
editor-paint-first = Male zuerst einen Stein zum Zerschlagen
editor-level-deleted = Gelöscht. „Rückgängig“ holt es zurück
editor-cage-first = Male zuerst einen Käfig
editor-wall-alone = Eine anrückende Mauer hat keinen Boss, keine Bumper und keine Gruppen
editor-too-long = Dafür ist die Mauer zu lang. Kürze sie erst auf höchstens { $rows } Reihen
editor-cropped = Ein Teil passt nicht in dieses Level und fehlt
editor-wall-still = Die Mauer steht
editor-wall-speed = Mauer rückt an: { $speed }
editor-returns = Schläge
editor-hint = Ein Tipp vor dem Aufschlag
editor-goal-clear = Das Level endet, wenn alle Steine fort sind oder der Boss besiegt ist.
editor-goal-cages = Das Level endet, wenn alle Käfige offen sind. Käfige gibt es unter Vögel.
editor-goal-returns = Sind die Schläge verbraucht, ist der Ball verloren. Ohne Vögel gibt es mehr davon.
editor-goal-hold = So lange muss man durchhalten. Füge Reihen hinzu, damit die Mauer reicht.
editor-select-by-mouse = Ziehe einen Rahmen um Steine, und verschiebe sie dann. Eine Kopie lässt sich in jedes Level einfügen.
editor-select-by-keys = Drücke im Raster an zwei Ecken, um auszuwählen. Drücke darin zum Aufheben und noch einmal zum Ablegen.
editor-picture-added = Dein Bild ist ein Level. F5 spielt es
edit-select-all = Alles auswählen
edit-cut = Ausschneiden
edit-copy = Kopieren
edit-paste = Einfügen
edit-flip-across = Waagerecht spiegeln
edit-flip-down = Senkrecht spiegeln
edit-clear = Auswahl löschen

## Under the grid

finding-empty = Noch keine Steine
finding-contents =
    { $bricks ->
        [one] { $bricks } Stein
       *[other] { $bricks } Steine
    } und { $drops ->
        [one] { $drops } Extra
       *[other] { $drops } Extras
    }
finding-mixed-contents =
    { $bricks ->
        [one] { $bricks } Stein
       *[other] { $bricks } Steine
    } ({ $required } zu zerschlagen) und { $drops ->
        [one] { $drops } Extra
       *[other] { $drops } Extras
    }
finding-bot-playing = Der Bot spielt…
finding-ran-out = Dem Bot gingen die Schläge aus
finding-par-with-birds = Par: { $time } ({ $difficulty }, mit Vögeln)
finding-par-without-birds = Par: { $time } ({ $difficulty }, ohne Vögel)

## Key caps

cap-ctrl = Strg
cap-shift = Umsch
cap-tab = Tab
cap-escape = Esc
cap-enter = Enter
cap-space = Leertaste
cap-delete = Entf
cap-page-up = Bild auf
cap-page-down = Bild ab
cap-up = Auf
cap-down = Ab
cap-arrows = Pfeile
cap-click = Klick
cap-right-click = Rechtsklick
cap-middle-click = Mittelklick
cap-drag = Ziehen
cap-wheel = Rad

## After a key cap, along the bottom

deed-paint = malen
deed-fill = füllen
deed-erase = löschen
deed-pick-up = aufnehmen
deed-place = setzen, bewegen
deed-mark = markieren
deed-select = wählen, schieben
deed-zoom = Zoom
deed-rectangle = Rechteck
deed-choose = wählen
deed-size = Größe
deed-stretch = aufziehen
deed-move = bewegen
deed-put-down = ablegen
deed-undo = zurück
deed-play = spielen
deed-done = fertig
deed-next = weiter
deed-cancel = abbrechen
deed-grid = Raster
deed-panels = Bereiche
deed-next-panel = nächster Bereich

## What each control does. Those that have a key are also on the page of controls, in a narrow column.

command-leave = Zurück zum Hauptmenü
command-new = Neues Paket beginnen
command-open = Ein Paket öffnen
command-save = Speichern
command-save-as = Als neues Paket
command-export = Zip zum Verschicken schreiben
command-manage = Paket umbenennen, löschen
command-undo = Rückgängig
command-redo = Wiederholen
command-play = Dieses Level probespielen
command-time = Die Zeit des Bots messen
command-keys = Die ganze Steuerung zeigen
command-bricks = Steine malen
command-drops = Extras in Steinen verstecken
command-bumpers = Runde Bumper setzen
command-birds = Käfige und Schwarm festlegen
command-motion = Steine bewegen, Boss wählen
command-across = Wie viele Spalten sie nach rechts und zurück gleitet
command-down = Wie viele Reihen sie nach unten und zurück gleitet
command-circle = Der Radius ihres Kreises in Reihen; unter 0 kreist sie andersherum
command-seconds = Wie lange eine Runde dauert
command-start = An welcher Stelle der Runde sie gezeichnet ist
command-boss = Mit einem Boss endet das Level, wenn er besiegt ist
command-pace = Wie schnell der Ball in diesem Level ist
command-flock = Mit wie vielen davon das Level beginnt
command-ink = Auswählen und dann ins Raster malen
command-previous-ink = Voriger Stein, voriges Extra; kleinerer Bumper
command-next-ink = Nächster Stein, nächstes Extra; größerer Bumper
command-bumper-size = Die Größe des markierten und des nächsten Bumpers
command-paint = Feld für Feld malen
command-fill = Ein Rechteck füllen
command-erase = Radieren
command-pick = Inhalt eines Felds aufnehmen
command-mirror-x = Links und rechts spiegeln
command-mirror-y = Oben und unten spiegeln
command-name = Dieses Level benennen
command-author = Angeben, wer dieses Level gebaut hat
command-order = Die Level eines Pakets werden in dieser Reihenfolge gespielt
command-previous-level = Voriges Level
command-next-level = Nächstes Level
command-add = Leeres Level einfügen
command-copy = Dieses Level kopieren
command-delete = Dieses Level löschen
command-earlier = Level nach vorn schieben
command-later = Level nach hinten schieben
command-columns = Mehr Spalten ergeben schmalere Steine: 14 ist klassisch, 28 gut für Bilder
command-rows = Auch Malen unter der letzten Reihe fügt Reihen hinzu
command-scenery = Die Landschaft hinter diesem Level
command-scale = Feinere Steine und kleinere Vögel, und mehr von beiden
command-picture = Ein Level aus einem Bild
command-play-from-view = Ab dem sichtbaren Teil spielen
command-goal-tab = Ziel und Tipp festlegen
command-goal = Was das Level verlangt
command-hint = Eine Zeile für die Spielenden
command-oncoming = Wie schnell die Mauer anrückt, die unterste Reihe voran
command-channel = Die eigene Farbe des gewählten Steins in diesem Level
command-select = Auswählen und verschieben
command-zoom-in = Vergrößern
command-zoom-out = Verkleinern
command-top = Ganz nach oben
command-foot = Ganz nach unten

## The page of controls

chart-title = Steuerung des Editors
chart-mouse = Maus
chart-keyboard = Tastatur
chart-tools = Werkzeuge
chart-testing = Testen
chart-files = Dateien
chart-levels = Level
chart-use = Werkzeug benutzen
chart-draw = Benutzen; halten malt
chart-pick = Aufnehmen
chart-rectangle = Rechteck füllen, leeren
chart-choose = Auswahl; Bumpergröße
chart-move = Bewegen
chart-next-panel = Nächster Bereich
chart-cancel = Abbrechen oder verlassen
chart-selection = Auswahl
chart-view = Ansicht
chart-pictures = Bilder
chart-leap = Schneller
chart-scroll = Großes Level rollen
chart-scroll-across = Seitwärts rollen
chart-zoom = Zoom

## Saving and opening

editor-question = Frage
editor-open-pack = Paket öffnen
editor-on-a-copy = Du arbeitest an einer Kopie
editor-cancel = Abbrechen
editor-ask-save = Änderungen speichern?
editor-discard = Änderungen verwerfen
editor-keep-draft = Fürs nächste Mal aufheben
editor-resumed = Willkommen zurück
editor-resumed-note = Das ist deine ungespeicherte Arbeit.
editor-carry-on = Weitermachen
editor-changed = Anderswo geändert
editor-changed-note = Seit dem Öffnen wurde es anderswo geändert. Beim Überschreiben geht das verloren.
editor-save-mine = Meines als neues Paket speichern
editor-overwrite = Überschreiben
editor-not-saved = Nicht gespeichert
editor-not-saved-note = { $place } lässt sich nicht schreiben: { $cause }.
editor-try-again = Noch einmal versuchen
editor-save-as = Als neues Paket speichern
editor-not-kept = Nicht aufgehoben
editor-not-kept-note = Der Entwurf lässt sich nicht schreiben: { $cause }.
editor-save-instead = Stattdessen speichern
editor-closing-note = Beim Schließen gingen sie verloren, weil sich kein Entwurf schreiben lässt: { $cause }.
editor-discard-and-close = Verwerfen und schließen
editor-draft-faulty = { $problem }. Dieser Entwurf bleibt, wie er ist.
editor-draft-failed = Ungespeichertes lässt sich nicht als Entwurf aufheben: { $cause }.
editor-name-pack = Benenne dein Paket
editor-name-advice = Es steht dann unter „Mehr Level“.
editor-name-taken = Diesen Namen gibt es schon. Wähle einen anderen.
editor-name-first = Gib zuerst einen Namen ein.
editor-saved = { $name } gespeichert
editor-saved-in = { $name } in { $folder } gespeichert
editor-listed = Unter „Mehr Level“ gespeichert
editor-listed-note = Zum Verschicken exportierst du es.
editor-left-out =
    { $count ->
        [one] { $count } Level fehlt
       *[other] { $count } Level fehlen
    }
editor-left-out-note = Speichern rührt eine fehlerhafte Datei nie an. Korrigiere sie in einem Texteditor und öffne das Paket dann neu.

## Exporting, renaming and deleting a pack

editor-export-zip = Als Zip exportieren
editor-exported = Bereit zum Verschicken
editor-exported-note = Wer die Datei bekommt, speichert sie und wählt unter „Mehr Level“ „Importieren“.
editor-not-exported = Nicht exportiert
editor-copy-path = Pfad kopieren
editor-path-copied = Der Pfad ist kopiert
editor-this-pack = Dieses Paket
editor-unlisted = Nur ein Paket in deinem Paketordner lässt sich hier umbenennen oder löschen.
editor-rename = Umbenennen
editor-rename-advice = Seine Rekorde bleiben erhalten.
editor-renamed = Es heißt jetzt { $name }
editor-not-renamed = Das Paket wurde nicht umbenannt: { $cause }.
editor-delete-pack = Paket löschen
editor-ask-delete = Dieses Paket löschen?
editor-delete-note = Seine Dateien kommen in den Ordner „deleted“ neben deinem Paketordner. Ungespeichertes bleibt geöffnet.
editor-pack-deleted = Das Paket liegt jetzt in { $place }
editor-not-deleted = Das Paket wurde nicht gelöscht: { $cause }.
