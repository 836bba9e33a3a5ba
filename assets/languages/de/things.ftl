## Birds, and what each does when it is bowled into a brick

bird-chick = Küken
bird-chick-help = Bleibt am längsten in der Luft und prallt weiter.
bird-chicken = Huhn
bird-chicken-help = Legt ein Ei: Punkte und etwas Puste.
bird-duck = Ente
bird-duck-help = Gleitet die Reihe entlang.
bird-owl = Eule
bird-owl-help = Fliegt durch einen Stein bis zum nächsten.
bird-parrot = Papagei
bird-parrot-help = Wiederholt sich: hüpft zum nächsten Stein.
bird-penguin = Pinguin
bird-penguin-help = Platscht auf die Steine zu beiden Seiten.

## Worlds

world-meadow = Wiese
world-harbour = Hafen
world-canyon = Canyon
world-glacier = Gletscher
world-starlight = Sternenlicht

## Bricks. Each family has a line of help.

brick-plain = Einfach
brick-plain-help = Bricht beim ersten Treffer.
brick-red = Rot
brick-orange = Orange
brick-yellow = Gelb
brick-green = Grün
brick-blue = Blau
brick-purple = Lila
brick-white = Weiß
brick-grey = Grau
brick-amber = Bernstein
brick-jade = Jade
brick-maroon = Weinrot
brick-quartz = Quarz
brick-sky = Himmelblau
brick-violet = Indigo
brick-zinc = Zink
brick-tough = Hart
brick-tough-help = Hält so viele Treffer aus, wie er zeigt.
brick-tough-1 = Hart 1
brick-tough-2 = Hart 2
brick-tough-3 = Hart 3
brick-tough-4 = Hart 4
brick-healing = Heilend
brick-healing-help = Heilt in Ruhe, bis zu 3 Treffer.
brick-healing-1 = Heilend 1
brick-healing-2 = Heilend 2
brick-healing-3 = Heilend 3
brick-invisible = Unsichtbar
brick-invisible-help = Zeigt sich beim Treffer, braucht 3 weitere.
brick-explosive = Explosiv
brick-explosive-help = Reißt seine acht Nachbarn mit.
brick-growing = Wachsend
brick-growing-help = Treibt beim Brechen neue Steine aus.
brick-cage = Käfig
brick-cage-help = Sein Vogel kommt in deinen Schwarm.
brick-cage-chick = Küken im Käfig
brick-cage-chicken = Huhn im Käfig
brick-cage-duck = Ente im Käfig
brick-cage-owl = Eule im Käfig
brick-cage-parrot = Papagei im Käfig
brick-cage-penguin = Pinguin im Käfig
brick-steel = Stahl
brick-steel-help = Nur der Energieball bricht ihn.
brick-scatter = Streuend
brick-scatter-help = Stahl, der den Ball irgendwohin lenkt.
brick-wall = Mauer
brick-wall-help = Kein Ball bricht sie.

## Drops. A name has to fit beside the field, and its help on one short line.

nature-good = { $drop } (gut)
nature-bad = { $drop } (schlecht)
nature-neutral = { $drop } (neutral)
drop-points-200 = 200 Punkte
drop-points-500 = 500 Punkte
drop-points-1000 = 1.000 Punkte
drop-points-2000 = 2.000 Punkte
drop-points-5000 = 5.000 Punkte
drop-points-10000 = 10.000 Punkte
drop-points-help = Bringt Punkte.
drop-gold-shower = Goldregen
drop-gold-shower-help = Jeder Stein wirft Punkte ab.
drop-wider = Breiter
drop-wider-help = Der Schläger wächst.
drop-extra-life = Extraleben
drop-extra-life-help = Ein Leben mehr.
drop-extra-ball = Extraball
drop-extra-ball-help = Ein Ball mehr im Spiel.
drop-sticky = Klebrig
drop-sticky-help = Hält den Ball bis zum Aufschlag.
drop-floor = Boden
drop-floor-help = Kein Ball kann fallen.
drop-gun = Kanone
drop-gun-help = Aufschlag halten zum Feuern.
drop-energy-ball = Energieball
drop-energy-ball-help = Durchschlägt Steine und Stahl.
drop-explosive-ball = Sprengball
drop-explosive-ball-help = Getroffene Steine explodieren.
drop-slow = Langsam
drop-slow-help = Der Ball, so langsam es geht.
drop-good-magnet = Magnet
drop-good-magnet-help = Gute Extras treiben zu dir.
drop-joker = Joker
drop-joker-help = Fängt alle guten Extras doppelt.
drop-egg = Ei
drop-egg-help = Punkte und etwas Puste.
drop-more-birds = Mehr Vögel
drop-more-birds-help = Drei Vögel kommen dazu.
drop-second-wind = Zweite Luft
drop-second-wind-help = Pfeifen kostet keine Puste.
drop-stampede = Ansturm
drop-stampede-help = Alle Vögel fliegen auf einmal los.
drop-more-time = Mehr Zeit
drop-more-time-help = Jeder Effekt hält 7 s länger.
drop-mystery = Wundertüte
drop-mystery-help = Irgendein anderes Extra.
drop-narrower = Schmaler
drop-narrower-help = Der Schläger schrumpft.
drop-weak-ball = Matter Ball
drop-weak-ball-help = Manche Treffer bewirken nichts.
drop-fast = Schnell
drop-fast-help = Der Ball, so schnell es geht.
drop-frozen = Eingefroren
drop-frozen-help = Der Schläger steht still.
drop-darkness = Dunkelheit
drop-darkness-help = Die Nacht verbirgt die Steine.
drop-chaos = Chaos
drop-chaos-help = Der Ball prallt irgendwohin.
drop-ghost = Geist
drop-ghost-help = Ruht der Schläger, hält er nichts.
drop-bad-magnet = Pechmagnet
drop-bad-magnet-help = Schlechte Extras treiben zu dir.
drop-hoarse = Heiser
drop-hoarse-help = Du kannst nicht pfeifen.
drop-reset = Alles aus
drop-reset-help = Alle Effekte enden.

## Bosses

boss-fox = Fuchs Rotpelz
boss-octopus = Altes Tintenfass
boss-vulture = Baron von Aas
boss-bear = Großmutter Frost
boss-dragon = Der Sternenfresser
boss-is-staggered = Taumelt!
boss-is-enraged = Jetzt wird es wild!
boss-is-beaten = Besiegt!

## Levels of difficulty, and of the computer's skill

difficulty-kids = Kinder
difficulty-easy = Leicht
difficulty-normal = Normal
difficulty-hard = Schwer
skill-easy = Leicht
skill-normal = Normal
skill-hard = Schwer
skill-expert = Profi
computer-of-skill = Computer: { $skill }
