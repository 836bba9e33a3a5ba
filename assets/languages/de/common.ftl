language-name = Deutsch

## Words that many screens share

back = Zurück
on = An
off = Aus
page = Seite { $page } von { $pages }
settings = Einstellungen

## Faults in a language that the player has added

language-mistake = { $file }:{ $line }: Dieser Text ist kein gültiges Fluent.
language-too-large = { $file }: Die Datei ist größer als die erlaubten { $kib } KiB.
language-too-deep = { $file }:{ $line }: Ein Text hat mehr als die erlaubten { $most } öffnenden Klammern.
language-unreadable = { $file }: Die Datei lässt sich nicht lesen.
language-not-utf8 = { $file }: Speichere diese Datei als UTF-8.

## The games

breakout = Breakout
pong = Pong
versus = Duell
coop = Koop-Breakout
turns = Breakout reihum
migration = Vogelzug
migrations = Vogelzüge
aviary = Voliere
together = Zusammen

## Labels and figures

help = Hilfe
quit = Beenden
play = Spielen
records = Rekorde
birds = Vögel
difficulty = Schwierigkeit
score = Punkte
time = Zeit
name = Name
person = Mensch
you = Du
left = Links
right = Rechts
blue = Blau
red = Rot
labelled = { $label }: { $value }
part-of = { $part } von { $whole }
both = { $one } und { $other }
by-author = von { $author }
by-wind = vom Wind
author-wind = der Wind
first-to = Bis { $points }
# What stands between the thousands of a large number.
thousands = { $high }.{ $low }
decimal = { $whole },{ $fraction }
terms-assisted = { $text } (mit Hilfe)
terms-coop = { $text } (Koop)
terms-earlier = { $text } (alte Regeln)

## Notices

sound-off = Ton aus
sound-no-bridge = Kein Audiogerät ließ sich öffnen. PipeWire braucht seine ALSA-Brücke: Installiere pipewire-alsa.
sound-on = Ton an
screenshot-saved = Gespeichert: { $file }
screenshot-failed = Das Bildschirmfoto wurde nicht gespeichert: { $cause }.
store-no-home = Es gibt keinen persönlichen Ordner, daher liegt der Spielstand in { $place }.
store-unwritable =
    { $file } lässt sich nicht speichern: { $cause }. Das Spiel geht weiter, und Flockout versucht es erneut.
store-unreadable =
    { $problems }. In diese Datei wird nichts gespeichert, bis du sie reparierst oder im Hauptmenü
    beiseitelegst.
store-set-aside = Die beschädigte Datei heißt jetzt { $file }
terms-practice = { $text } (Übung)
