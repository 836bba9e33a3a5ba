## Perks. The help is one short sentence, to be read in a moment.

perk-long-perch = Lange Stange
perk-long-perch-help = Solange du pfeifst, wird dein Schläger länger.
perk-clutch = Gelege
perk-clutch-help = Fang ein gutes Extra, und vielleicht schlüpft ein Vogel.
perk-deep-lungs = Langer Atem
perk-deep-lungs-help = Ein mittiger Treffer füllt den Atem. Dein Pfiff zieht stärker.
perk-twin-serve = Zwillinge
perk-twin-serve-help = Du schlägst einen Ball mehr auf.
perk-second-chance = Zweite Chance
perk-second-chance-help = Du erhältst ein Leben.
perk-sweet-spot = Volltreffer
perk-sweet-spot-help = Triff genau mittig, und der Ball explodiert.
perk-locksmith = Dietrich
perk-locksmith-help = Jeder Käfig befreit einen Vogel mehr.
perk-magpie = Elster
perk-magpie-help = Gute Extras treiben zu dir, Effekte halten doppelt.
perk-pea-shooter = Pusterohr
perk-pea-shooter-help = Dein Schläger kann feuern. Halte Aufschlag.
perk-safety-net = Fangnetz
perk-safety-net-help = Eine Kette aus fünf Vögeln zieht kurz einen Boden ein.
perk-hard-heads = Dickköpfe
perk-hard-heads-help = Schick den ganzen Schwarm los, und jeder Vogel bricht zwei Steine mehr.
perk-strike = Alle Neune
perk-strike-help = Eine Kette aus sechs Vögeln lockt oft einen neuen an.
perk-popcorn = Popcorn
perk-popcorn-help = Zwei Küken kommen dazu, und Küken explodieren.
perk-slingshot = Schleuder
perk-slingshot-help = Hör auf zu pfeifen, und die Vögel schießen los.
perk-escort = Geleitschutz
perk-escort-help = Der Schwarm jagt den Ball, statt zu fliehen.
perk-sky-door = Himmelstür
perk-sky-door-help = Berührt der Ball die Decke, kommt oft ein Vogel.
perk-long-skim = Gleitflug
perk-long-skim-help = Zwei Enten kommen dazu, und Enten räumen ganze Reihen.
perk-lullaby = Wiegenlied
perk-lullaby-help = Während du pfeifst, wird der Ball langsamer.
perk-pied-piper = Flötenspieler
perk-pied-piper-help = Alle 100 Treffer einer Kombo kommt ein Vogel dazu.
perk-bank-shot = Über Bande
perk-bank-shot-help = Nach einer Seitenwand explodiert der Ball.
perk-night-hunter = Nachtjäger
perk-night-hunter-help = Zwei Eulen kommen dazu, und Eulen brechen sechs Steine.
perk-homing = Brieftaube
perk-homing-help = Gekegelte Vögel steuern den nächsten Stein an.
perk-hatchery = Brutkasten
perk-hatchery-help = Zwei Hühner kommen dazu, und gefangene Eier können schlüpfen.
perk-low-ceiling = Tiefe Decke
perk-low-ceiling-help = Kombos wachsen doppelt und geben Bälle, enden aber an der Decke.
perk-echo = Echo
perk-echo-help = Zwei Papageien kommen dazu, und sie hüpfen sechsmal.
perk-siren-song = Sirenenlied
perk-siren-song-help = Während du pfeifst, biegt ein fallender Ball zu dir ab.
perk-comet = Komet
perk-comet-help = Der Ball explodiert immer, ist aber etwas schneller.
perk-iceberg = Eisberg
perk-iceberg-help = Zwei Pinguine kommen dazu, und sie brechen alles ringsum.
perk-lifeguards = Lebensretter
perk-lifeguards-help = Fünfzehn Vögel retten einen Ball, kehren aber nie zurück.
perk-nest = Nest
perk-nest-help = Während du pfeifst, fängst und hältst du den Ball.
perk-golden-eggs = Goldene Eier
perk-golden-eggs-help = Zwei Hühner kommen dazu, und manche Eier sind gute Extras.
perk-juggler = Jongleur
perk-juggler-help = Triff mit der Schlägerspitze, und ein Ball kommt dazu.
perk-last-gasp = Letzte Puste
perk-last-gasp-help = Geht dir die Puste aus, folgt ein Ansturm. Du wirst heiser.
perk-roost = Schlafbaum
perk-roost-help = Steh still, und Pfeifen gibt Atem, statt ihn zu kosten.
perk-one-feather = Ein Gefieder
perk-one-feather-help = Je Etappe kommt ein Vogel, und alle werden zur häufigsten Art.
perk-bowling-ball = Kegelkugel
perk-bowling-ball-help = Nach einer Kette aus sechs Vögeln durchschlägt der Ball Steine.
perk-needle = Nadel
perk-needle-help = Dein Schläger ist kürzer, doch seine Mitte löst einen Ansturm aus.
perk-slow-burn = Schwelbrand
perk-slow-burn-help = Kombos halten dreimal so lang und belohnen je 80 Treffer.
perk-mobbing = Alle auf einen
perk-mobbing-help = Vögel steuern auf einen taumelnden Boss zu, und er kann sie nicht rauben.
perk-leap-of-faith = Wagnis
perk-leap-of-faith-help = Dein Schwarm verdoppelt sich, doch es kostet ein Leben.

## What each rung adds to the one below

rung-1 = Der einfache Flug nach Süden.
rung-2 = Mehr schlechte Extras.
rung-3 = Ein schnellerer Ball.
rung-4 = Bosse halten gefangene Vögel fest.
rung-5 = Eine schnellere Mauer.
rung-6 = Ein kürzerer Schläger.
rung-7 = Deine Puste kehrt langsamer zurück.
rung-8 = Weniger Käfige und gute Extras.
rung-9 = Ein Talent weniger zur Auswahl.
rung-10 = Nur zwei Leben.

## A stage's risk, and its reward

risk-clear-skies = Klare Sicht
risk-clear-skies-help = Nichts zu befürchten.
risk-thin-air = Dünne Luft
risk-thin-air-help = Pfeifen kostet mehr Puste.
risk-hail = Hagel
risk-hail-help = Mehr schlechte Extras.
risk-gale = Sturm
risk-gale-help = Der Ball ist schneller.
risk-narrow-pass = Engpass
risk-narrow-pass-help = Dein Schläger ist kürzer.
risk-famine = Hungersnot
risk-famine-help = Nur schlechte Extras fallen.
reward-life = Ein Extraleben
reward-second-perk = Ein zweites Talent

## Setting off

migration-setup = Vogelzug vorbereiten
migration-pitch =
    Führe einen kleinen Schwarm nach Süden: neun Etappen, drei Leben. Wähle nach jeder ein Talent, und der
    Schwarm wächst.
migration-continue = Weiter: { $stage }
migration-new = Neuer Zug
migration-daily = Tageszug, { $day }
migration-daily-best = Tageszug: dein Rekord ist { $points }
migration-daily-about = Heute derselbe Zug für alle: erste Stufe, alle Talente. Es führt: { $leader }.
migration-rung = Stufe
migration-rung-of = Stufe { $rung }
migration-rung-about = Stufe { $rung }: { $hardship }
migration-top-rung-about = Stufe { $rung }: { $hardship } Ein Sieg öffnet die nächste.
migration-stages = Etappen
migration-own-stages = Von Flockout
migration-community-sets = Community-Sets
migration-no-stages = In keinem dieser Level gibt es etwas zu zerbrechen, also taugt keines als Etappe
migration-history = Verlauf

## On the way

migration-stage = Etappe { $stage } von { $stages }
migration-flock = Schwarm: { $birds }
migration-at-stake = Deine Wahl beendet deinen gespeicherten Vogelzug ({ $stage })
migration-restart = Neuen Zug beginnen
migration-take-one = Wähle ein Talent
migration-take-two = Wähle zwei Talente
migration-earned-both = Dein Lohn: { $reward }. Kein Leben verloren und unter Par: beides bringt mehr Auswahl.
migration-earned-flawless = Dein Lohn: { $reward }. Kein Leben verloren: mehr Auswahl. Unter Par gäbe es noch mehr.
migration-earned-par = Dein Lohn: { $reward }. Unter Par: mehr Auswahl. Ohne verlorenes Leben gäbe es noch mehr.
migration-earned-neither =
    Dein Lohn: { $reward }. Verliere kein Leben oder bleib unter Par, dann gibt es mehr Auswahl.
migration-stacks = Wirkt zusätzlich
migration-fork = Wohin nach Süden?
migration-boss-ahead = Etappe { $stage } von { $stages }. Vögel, die der Boss am Ende noch hält, sind verloren.
migration-risk = Gefahr
migration-reward = Lohn

## The end of a run, and the history

migration-won = Endlich im Süden!
migration-lost = Der Winter war schneller
migration-rung-opened = Stufe { $rung } ist offen
migration-again = Noch einmal fliegen
migration-share = Zeile zum Teilen kopieren
migration-copied = Kopiert
share-daily = Flockout-Tageszug { $day }
share-rung = Flockout-Vogelzug, Stufe { $rung }
share-line =
    { $title }: { $route }, { $points } Punkte, { $birds ->
        [one] { $birds } Vogel
       *[other] { $birds } Vögel
    }, { $time }
history-wins = { $wins } von { $runs } gewonnen
history-ended = Tag
history-run = Zug
history-daily = Tageszug
history-won = Sieg
history-none = Noch keine. Ein Vogelzug wird eingetragen, wenn er endet.
history-assisted = { "*" } mit Hilfe
history-practice = Übung
reward-birds = { $birds ->
    [one] { $birds } Vogel
   *[other] { $birds } Vögel
    }
migration-stage-beyond = Etappe { $stage }
migration-wall-ahead = Etappe { $stage } von { $stages }. Halte die Mauer über der Linie und ziele auf Käfige und Zündschnüre.
migration-endless-ahead = Etappe { $stage }. Jede Mauer ist schneller als die letzte.
migration-fly-on = Weiterfliegen
migration-flight-over = Was für ein Flug!
migration-longest-flight = Dein bisher längster Flug
migration-flight-record = Längster Flug: { $stages }
history-endless = { $stages }, endlos
records-dated = † alte Regeln
migration-brood = In Talenten zählt ein Vogel jetzt als { $brood }
risk-crosswind = Seitenwind
risk-crosswind-help = Salven biegen nach rechts.
risk-downdraught = Fallwind
risk-downdraught-help = Vögel ermüden früher.
reward-south = Der Süden selbst
migration-cages = Käfige
migration-held = Du hast { $birds }
migration-cross = Kreuze zwei Arten
migration-cross-about = Ihre Jungen ersetzen beide und haben beide Kräfte. Das gilt auch für alle, die noch dazukommen.
migration-kids-about = Für Kinder: langer Schläger, Ball und Mauer langsam, keine schlechten Extras.
migration-easy-about = Ein längerer Schläger, Ball und Mauer sind langsamer.
history-dailies = Die letzten Tageszüge
migration-opened = Frei: { $names }
