## Hosting

host-window = Spiel anbieten
host-waiting = Warten auf einen zweiten Spieler
host-advice = Im selben Netz genügt Beitreten und dieser Code. Oder sende die Einladung:
host-copy = Einladung kopieren
host-copied = Die Einladung ist kopiert
router-advice = Spieler von außerhalb muss dein Router hereinlassen.
router-ask = Router um einen Port bitten
router-asking = Der Router wird gefragt...
router-open = Der Port ist offen. Kopiere die neue Einladung.
router-loopback = Dieses Spiel läuft auf einer Loopback-Adresse, die nur dieser Rechner erreicht.
router-silent = Kein Router hat geantwortet. { $advice }
router-refused = Der Router hat abgelehnt. { $advice }
router-by-hand =
    Schalte dort UPnP ein, oder leite UDP-Port { $port } an diesen Rechner weiter und nenne deine öffentliche
    Adresse. Oder lass den anderen anbieten.
router-behind-another =
    Dein Router steht hinter einem anderen, etwa dem des Anbieters, und ist von außen nicht erreichbar. Lass den
    anderen anbieten, oder nutzt ein VPN.

## Joining

join-window = Beitreten
join-title = Spiel beitreten
join-found = Spiele in diesem Netz
join-none-found = Bisher keine gefunden
join-listing = { $player }: { $game }, auf { $address }  ({ $number } von { $count })
join-code-or-invitation = Gib den Code ein, oder füge eine Einladung ein
join-invitation = Füge eine Einladung ein
join-button = Beitreten
join-needs-code = Gib den Code vom Bildschirm des Gastgebers ein.
join-needs-invitation = Füge die Einladung ein, oder tippe Adresse und Code, etwa 192.168.1.20:47474 K7QM2X.
join-calling = Verbinde mit { $address }...

## The lobby

lobby-title = Lobby
lobby-be-ready = Ich bin bereit
lobby-not-yet = Moment, noch nicht
lobby-ready = Bereit
lobby-not-ready = Nicht bereit
lobby-silent = Keine Antwort
lobby-alone = Noch ist niemand beigetreten
lobby-receiving = Das Spiel kommt...
lobby-address = Adresse
lobby-saved = Fortgesetzt
lobby-new = Neu
lobby-leave = Verlassen
lobby-stay = Bleiben
lobby-sure = Lobby verlassen?
lobby-sure-about = Die Verbindung endet.

## In play

online-ping = Ping { $milliseconds } ms
online-paused = Beide können fortsetzen
online-gone = { $name } ist gegangen
online-silent = Nichts von { $name }
online-waiting = Warten, bis { $name } zustimmt
online-wants-more = { $name } will weiterspielen
online-to-lobby = Zurück zur Lobby
online-withdrew = { $name } ist zurück in der Lobby
online-waits = Reißt die Verbindung ab, wartet das Spiel auf sie.
online-saved = Dieses Spiel ist hier gespeichert und lässt sich jederzeit fortsetzen.
online-seat-held = Der Platz bleibt noch { $time } frei. Zurück geht es mit dem Code { $code }.
online-host-awaited = Das Spiel wartet noch { $time } auf die Verbindung.
online-no-tally = Eine Bilanz braucht zwei Namen
online-disconnected = Getrennt

## Why two machines cannot play

trouble-release = Der Gastgeber hat eine andere Version von Flockout. Ihr braucht dieselbe.
trouble-code = Der Code ist falsch. Frag den Gastgeber nach dem auf seinem Bildschirm.
trouble-full = Das Spiel ist voll: Es hat schon zwei Spieler.
trouble-guesses = Zu viele falsche Codes. Versuche es in einer Minute erneut.
trouble-no-answer = Der Gastgeber antwortet nicht. Prüfe die Adresse und ob sein UDP-Port offen ist.
trouble-silent = Die Verbindung ist weg: Der andere Rechner antwortet nicht mehr.
trouble-left = Der andere Spieler ist gegangen.
trouble-diverged = Die Spiele sind auseinandergelaufen: Die Rechner sind sich nicht mehr einig.
trouble-garbled = Der andere Rechner hat etwas gesendet, das Flockout nicht lesen kann.
trouble-socket = Das Netz ist nicht nutzbar: { $cause }
trouble-levels = Diese Level lassen sich nicht auf zwei Rechnern spielen: { $cause }
unsent-no-start = Das erste fehlt
unsent-too-large = Sie sind größer als { $mib } MiB
unsent-too-many = Es sind mehr als { $most }
unsent-level = Level { $level }: { $cause }
unsent-level-too-large = Es ist größer als die erlaubten { $kib } KiB
