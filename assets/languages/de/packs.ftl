## Names for new packs and levels

pack-new = Neues Paket
pack-mine = Mein Paket
copy-of = { $name } Kopie
level-untitled = Ohne Titel

## More levels

packs-title = Mehr Level
packs-campaign = Kampagne
packs-all = Alle
packs-suggested = Empfohlen
packs-favourites = Favoriten
packs-played = Gespielt
packs-own = Eigene
packs-type = Paket, Level oder Autor eintippen
packs-search = Suchen
packs-erase = Löschen
packs-done = Fertig
packs-surprise = Überrasch mich
packs-no-surprise = Hier steht kein Paket zur Wahl
packs-import = Importieren
packs-open-folder = Ordner öffnen
packs-opening = { $folder } wird geöffnet
packs-not-opened = Kein Dateimanager konnte { $folder } öffnen
packs-folder = Deine Pakete liegen in { $folder }
packs-star = Zu den Favoriten
packs-unstar = Aus Favoriten entfernen
packs-upkeep = Entfernen, zurückholen…
packs-kind-own = Dein Paket
packs-kind-campaign = Eingebaut
packs-kind-suggested = Ein gutes LBreakout-Set für den Anfang
packs-kind-installed = LBreakout-Set
packs-found-level = Level { $number }: { $name }
packs-by = von { $authors }
packs-by-many = von { $authors } und anderen
packs-progress =
    { $levels ->
        [one] { $cleared } von { $levels } Level geschafft
       *[other] { $cleared } von { $levels } Leveln geschafft
    }
packs-faulty = Dieses Paket ist nicht spielbar
packs-no-match = Hier passt nichts zu deiner Suche.
packs-none = Importiere ein Paket, baue eines im Level-Editor oder installiere die Sets von LBreakoutHD (unter Debian und Ubuntu: lbreakouthd-data).
packs-no-favourites = Gib einem Paket einen Stern, dann steht es hier.
packs-none-played = Schaffe ein Level, dann steht sein Paket hier.
packs-none-own = Hier stehen Pakete, die du importierst oder im Level-Editor baust.

## Import

import-title = Paket importieren
import-found = Die neuesten Zips in Downloads, auf dem Desktop und im persönlichen Ordner
import-none = Dort liegen keine.
import-levels =
    { $count ->
        [one] { $count } Level
       *[other] { $count } Level
    }
import-unplayable = Nicht spielbar
import-path = Oder gib den Pfad eines Zips, Ordners oder Levels ein
import-paste = Einfügen
import-no-path = Gib zuerst einen Pfad ein
import-where = Eine Kopie kommt nach { $folder }
import-done = { $name } ist jetzt bei deinen Paketen
import-picture-title = Ein Level aus einem Bild
import-pictures-found = Die neuesten in Bilder, Downloads, auf dem Desktop und im persönlichen Ordner
import-picture-path = Oder tippe den Pfad eines PNG oder JPEG
import-picture-advice = Ein einfarbiger oder durchsichtiger Hintergrund bleibt frei.

## Updating, restoring and removing a pack

upkeep-ask-update = Eine andere Fassung
upkeep-differences = Neue Level: { $added }. Geändert: { $changed }. Fort: { $gone }
upkeep-update-note = Deine Rekorde folgen ihren Leveln, und deine Fassung lässt sich zurückholen.
upkeep-replace = Deine Fassung ersetzen
upkeep-keep-both = Beide behalten
upkeep-replace-other = { $name } damit ersetzen
upkeep-restore = Ersetzte Fassung zurückholen
upkeep-remove = Paket entfernen
upkeep-remove-note = Ein entferntes Paket kommt in den Ordner „deleted“. Seine Rekorde bleiben.
upkeep-updated = { $name } ist erneuert
upkeep-restored = { $name } ist zurückgeholt
upkeep-failed = Das Paket ist unverändert: { $cause }.
