## Perks. The help is one short sentence, to be read in a moment.

perk-long-perch = Percha larga
perk-long-perch-help = Mientras silbas, tu pala se estira.
perk-clutch = Nidada
perk-clutch-help = Atrapa algo bueno y puede nacer un ave.
perk-deep-lungs = Pulmones
perk-deep-lungs-help = Devuelve con el centro y recobras el aliento. Tu silbido atrae más.
perk-twin-serve = Saque doble
perk-twin-serve-help = Sacas una bola más.
perk-second-chance = Otra ocasión
perk-second-chance-help = Ganas una vida.
perk-sweet-spot = Punto dulce
perk-sweet-spot-help = Devuelve con el centro y la bola estalla.
perk-locksmith = Cerrajero
perk-locksmith-help = Cada jaula libera un pájaro más.
perk-magpie = Urraca
perk-magpie-help = Atraes lo bueno y los efectos duran el doble.
perk-pea-shooter = Cerbatana
perk-pea-shooter-help = Tu pala dispara. Mantén sacar.
perk-safety-net = Red de circo
perk-safety-net-help = Una cadena de cinco pájaros alza un suelo un rato.
perk-hard-heads = Cabezas duras
perk-hard-heads-help = Lanza toda la bandada y cada ave rompe dos ladrillos más.
perk-strike = Pleno
perk-strike-help = Una cadena de seis pájaros puede atraer a otro.
perk-popcorn = Palomitas
perk-popcorn-help = Se unen dos pollitos, y los pollitos estallan.
perk-slingshot = Tirachinas
perk-slingshot-help = Deja de silbar para lanzar a los pájaros reunidos.
perk-escort = Escolta
perk-escort-help = La bandada persigue la bola en vez de huir.
perk-sky-door = Tragaluz
perk-sky-door-help = Toca el techo con la bola y puede unirse un pájaro.
perk-long-skim = Vuelo rasante
perk-long-skim-help = Se unen dos patos, y los patos barren toda la fila.
perk-lullaby = Nana
perk-lullaby-help = Mientras silbas, la bola va más lenta.
perk-pied-piper = Flautista
perk-pied-piper-help = Cada 100 golpes de un combo se une un pájaro.
perk-bank-shot = Carambola
perk-bank-shot-help = Tras dar en un lateral, la bola estalla.
perk-night-hunter = Caza nocturna
perk-night-hunter-help = Se unen dos búhos, y atraviesan seis ladrillos.
perk-homing = Mensajeras
perk-homing-help = Los pájaros lanzados buscan el ladrillo más cercano.
perk-hatchery = Incubadora
perk-hatchery-help = Se unen dos gallinas, y tus huevos pueden eclosionar.
perk-low-ceiling = Techo bajo
perk-low-ceiling-help = Los combos crecen el doble y dan bolas, pero el techo los corta.
perk-echo = Eco
perk-echo-help = Se unen dos loros, y los loros saltan seis veces.
perk-siren-song = Sirena
perk-siren-song-help = Mientras silbas, la bola que cae se curva hacia ti.
perk-comet = Cometa
perk-comet-help = La bola siempre estalla, pero es algo más rápida.
perk-iceberg = Iceberg
perk-iceberg-help = Se unen dos pingüinos, y arrasan a su alrededor.
perk-lifeguards = Socorristas
perk-lifeguards-help = Quince pájaros rescatan una bola, pero no vuelven.
perk-nest = Nido
perk-nest-help = Mientras silbas, atrapas y retienes la bola.
perk-golden-eggs = Huevos de oro
perk-golden-eggs-help = Se unen dos gallinas, y algunos huevos son objetos buenos.
perk-juggler = Malabarista
perk-juggler-help = Devuelve con una punta de la pala y ganas una bola.
perk-last-gasp = Último aliento
perk-last-gasp-help = Agota el aliento y habrá estampida. Te deja sin voz.
perk-roost = Dormidero
perk-roost-help = Quédate quieto y silbar te da aliento en vez de gastarlo.
perk-one-feather = Misma pluma
perk-one-feather-help = En cada etapa se une un pájaro y todos pasan a la especie más común.
perk-bowling-ball = Bola de bolos
perk-bowling-ball-help = Tras una cadena de seis pájaros, la bola atraviesa ladrillos.
perk-needle = Aguja
perk-needle-help = Tu pala es más corta, pero su centro causa una estampida.
perk-slow-burn = Fuego lento
perk-slow-burn-help = Los combos duran el triple y dan premio cada 80 golpes.
perk-mobbing = Acoso
perk-mobbing-help = Las aves van a por un jefe aturdido, y no puede atraparlas.
perk-leap-of-faith = Salto de fe
perk-leap-of-faith-help = Tu bandada se duplica, pero cuesta una vida.

## What each rung adds to the one below

rung-1 = El vuelo al sur, sin más.
rung-2 = Más objetos malos.
rung-3 = Una bola más rápida.
rung-4 = Los jefes se aferran a los pájaros que atrapan.
rung-5 = Un muro más rápido.
rung-6 = Una pala más corta.
rung-7 = Recuperas el aliento más despacio.
rung-8 = Menos jaulas y objetos buenos.
rung-9 = Un don menos para elegir.
rung-10 = Solo dos vidas.

## A stage's risk, and its reward

risk-clear-skies = Despejado
risk-clear-skies-help = Nada que temer.
risk-thin-air = Poco aire
risk-thin-air-help = Silbar gasta más aliento.
risk-hail = Granizo
risk-hail-help = Más objetos malos.
risk-gale = Vendaval
risk-gale-help = La bola es más rápida.
risk-narrow-pass = Desfiladero
risk-narrow-pass-help = Tu pala es más corta.
risk-famine = Hambruna
risk-famine-help = Solo caen objetos malos.
reward-life = Una vida extra
reward-second-perk = Un segundo don

## Setting off

migration-setup = Preparar la migración
migration-pitch =
    Guía una pequeña bandada al sur: nueve etapas, tres vidas. Elige un don tras cada una y mira cómo crece.
migration-continue = Continuar: { $stage }
migration-new = Nuevo viaje
migration-daily = Viaje del día, { $day }
migration-daily-best = Viaje del día: tu récord es { $points }
migration-daily-about = Hoy el mismo viaje para todos: primer peldaño y todos los dones. Guía: { $leader }.
migration-rung = Peldaño
migration-rung-of = Peldaño { $rung }
migration-rung-about = Peldaño { $rung }: { $hardship }
migration-top-rung-about = Peldaño { $rung }: { $hardship } Gana para abrir el siguiente.
migration-stages = Etapas
migration-own-stages = Las de Flockout
migration-community-sets = De la comunidad
migration-no-stages = ningún nivel de aquí tiene nada que romper, así que ninguno sirve de etapa
migration-history = Historial

## On the way

migration-stage = Etapa { $stage } de { $stages }
migration-flock = Bandada de { $birds }
migration-at-stake = Elegir termina tu Migración guardada ({ $stage })
migration-restart = Empezar otro viaje
migration-take-one = Elige un don
migration-take-two = Elige dos dones
migration-earned-both = Tu premio: { $reward }. Sin perder vidas y bajo par: cada logro te da más opciones.
migration-earned-flawless = Tu premio: { $reward }. No perder vidas te da más opciones. Bajar del par, también.
migration-earned-par = Tu premio: { $reward }. Bajar del par te da más opciones. No perder vidas, también.
migration-earned-neither = Tu premio: { $reward }. No pierdas vidas, o baja del par, para tener más opciones.
migration-stacks = Se suma al que tienes
migration-fork = ¿Por dónde al sur?
migration-boss-ahead = Etapa { $stage } de { $stages }. Los pájaros que el jefe retenga al final se pierden.
migration-risk = Peligro
migration-reward = Premio

## The end of a run, and the history

migration-won = ¡Al fin el sur!
migration-lost = Te alcanzó el invierno
migration-rung-opened = Se abre el peldaño { $rung }
migration-again = Volar otra vez
migration-share = Copiar para compartir
migration-copied = Copiado
share-daily = Flockout del día { $day }
share-rung = Migración de Flockout, peldaño { $rung }
share-line =
    { $title }: { $route }, { $points } puntos, { $birds ->
        [one] { $birds } pájaro
       *[other] { $birds } pájaros
    }, { $time }
history-wins = Victorias: { $wins } de { $runs }
history-ended = Día
history-run = Viaje
history-daily = Del día
history-won = Victoria
history-none = Aún no hay. Una migración se anota cuando termina.
history-assisted = { "*" } con ayuda
history-practice = Práctica
reward-birds = { $birds ->
    [one] { $birds } ave
   *[other] { $birds } aves
    }
migration-stage-beyond = Etapa { $stage }
migration-wall-ahead = Etapa { $stage } de { $stages }. Mantén el muro sobre la línea y apunta a jaulas y mechas.
migration-endless-ahead = Etapa { $stage }. Cada muro es más rápido que el anterior.
migration-fly-on = Seguir volando
migration-flight-over = ¡Vaya vuelo!
migration-longest-flight = Tu vuelo más largo
migration-flight-record = Vuelo más largo: { $stages }
history-endless = { $stages }, sin fin
records-dated = † reglas antiguas
migration-brood = En un don, un ave vale ya por { $brood }
risk-crosswind = Viento cruzado
risk-crosswind-help = Las andanadas van a la derecha.
risk-downdraught = Viento bajo
risk-downdraught-help = Las aves se cansan antes.
reward-south = El sur, por fin
migration-cages = Jaulas
migration-held = Tienes { $birds }
migration-cross = Cruza dos especies
migration-cross-about = Sus crías sustituyen a ambas, con los dos poderes. También las que se unan después.
migration-kids-about = Para niños: pala larga, bola y muro lentos, y nada malo cae.
migration-easy-about = Una pala más larga, y bola y muro más lentos.
history-dailies = Últimos viajes del día
migration-opened = Abierto: { $names }
