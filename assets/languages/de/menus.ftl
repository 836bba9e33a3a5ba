## The main menu

menu-continue-level = Weiter mit Level { $level }
menu-continue-coop = Weiter im Koop, Level { $level }
menu-continue-pack = Weiter mit { $pack }
menu-editor = Level-Editor
menu-set-aside = { $files } beiseitelegen und neu anfangen

## Choosing a level

levels-title = Level
levels-world = Welt { $number }: { $world }
levels-locked = Schaffe Level { $level }, um dieses zu öffnen
levels-earlier-version = frühere Fassung

## Pong

pong-setup = Pong vorbereiten
pong-match = Partie
pong-handicap = Vorgabe
pong-no-handicap = Keine
pong-left-ahead = Links beginnt mit { $points }
pong-right-ahead = Rechts beginnt mit { $points }
pong-bumpers = Bumper

## Playing together

together-game = Spiel
together-where = Wo
together-here = An diesem Rechner
together-hosted = Im Netz anbieten
together-top = Oben
together-arena = Arena
together-players = Spieler
together-host = Anbieten
together-versus =
    An jedem Ende ein Schläger, dazwischen Steine und Vögel. Brich durch und bring einen Ball am Gegner vorbei.
together-coop = Zwei Schläger teilen Leben und Schwarm. Wechselt euch ab: Ab dem dritten Pass in Folge trifft der Ball härter und holt Vögel.
together-turns = Alle haben ihr eigenes Spiel und geben nach jedem verlorenen Leben oder geschafften Level ab.
together-pong = Mit Namen, freier Länge und Vorgabe. Unter Rekorde steht eure Bilanz.
together-keys =
    Blau spielt mit { $blue_left } und { $blue_right } oder Gamepad 1. Rot spielt mit { $red_left } und
    { $red_right }, der Maus oder Gamepad 2.

## Names

name-none = ohne Namen
name-of-blue = Wer hat den blauen Schläger?
name-of-red = Wer hat den roten Schläger?
name-own = Wie sollen dich andere sehen?
name-prompt = Gib deinen Namen ein
name-high-score = Bestenliste
name-place = Platz { $place } mit { $points } Punkten

## Records

records-anonymous = Anonym
records-level = Level
records-none = Noch nichts. Punkte werden am Ende eines Spiels eingetragen.
records-rivals = Rivalen
records-wins = Siege
records-against = Gegen
# These three head narrow columns.
records-won = Sieg
records-lost = Ndl.
records-rally = Serie

## The end of the campaign

ending-title = Ende
ending-headline = Der Himmel ist wieder sicher
ending-flight = Dein Flug
ending-lives = Übrige Leben
ending-medals = Medaillen
ending-time = Deine Bestzeiten zusammen
ending-credits = Mitwirkende
ending-made-by = Gemacht von
ending-project = Projekt Flockout
ending-font = Die Schrift Play
ending-built-on = Gebaut mit
ending-after = Steine und Extras nach
ending-whistling = Das Pfeifen

## The main menu's tiles

menu-options = Optionen
menu-level = Level { $level }: { $name }
menu-against = Gegen den Computer: { $skill }
menu-two-people = Zu zweit
menu-two-computers = Dem Computer zusehen
menu-together = An einem Rechner oder zwei
menu-aviary = Als Falke durch den Schwarm
ending-invitation = Der Schwarm zieht nach Süden: auf zum Vogelzug

## The tabs of the records, and the figures of a lifetime

records-scores = Punkte
records-matches = Partien
records-no-rivals = Spiel Pong oder ein Duell gegen jemanden: Der Stand steht dann hier.
records-biggest-volley = Größte Salve
records-birds-bowled = Gekegelte Vögel
records-bricks-broken = Zerstörte Steine
records-time-played = Spielzeit
records-hours = { $hours } h { $minutes } min
result-against-best = Zur Bestzeit
result-gap = { $seconds } s
