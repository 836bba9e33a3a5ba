## Birds, and what each does when it is bowled into a brick

bird-chick = Pollito
bird-chick-help = Aguanta más en el aire y sigue rebotando.
bird-chicken = Gallina
bird-chicken-help = Pone un huevo: puntos y algo de aliento.
bird-duck = Pato
bird-duck-help = Se desliza a lo largo de la fila.
bird-owl = Búho
bird-owl-help = Atraviesa un ladrillo hasta el siguiente.
bird-parrot = Loro
bird-parrot-help = Se repite: salta al siguiente ladrillo.
bird-penguin = Pingüino
bird-penguin-help = Cae en plancha sobre los ladrillos vecinos.

## Worlds

world-meadow = Pradera
world-harbour = Puerto
world-canyon = Cañón
world-glacier = Glaciar
world-starlight = Estrellas

## Bricks. Each family has a line of help.

brick-plain = Normal
brick-plain-help = Se rompe de un golpe.
brick-red = Rojo
brick-orange = Naranja
brick-yellow = Amarillo
brick-green = Verde
brick-blue = Azul
brick-purple = Morado
brick-white = Blanco
brick-grey = Gris
brick-amber = Ámbar
brick-jade = Jade
brick-maroon = Granate
brick-quartz = Cuarzo
brick-sky = Celeste
brick-violet = Añil
brick-zinc = Cinc
brick-tough = Duro
brick-tough-help = Aguanta los golpes que indica.
brick-tough-1 = Duro 1
brick-tough-2 = Duro 2
brick-tough-3 = Duro 3
brick-tough-4 = Duro 4
brick-healing = Sanador
brick-healing-help = En paz, recupera hasta 3 golpes.
brick-healing-1 = Sanador 1
brick-healing-2 = Sanador 2
brick-healing-3 = Sanador 3
brick-invisible = Invisible
brick-invisible-help = Aparece al golpearlo y aguanta 3 más.
brick-explosive = Explosivo
brick-explosive-help = Se lleva a sus ocho vecinos.
brick-growing = Fértil
brick-growing-help = Al romperse, brotan otros nuevos.
brick-cage = Jaula
brick-cage-help = Su pájaro se une a tu bandada.
brick-cage-chick = Pollito enjaulado
brick-cage-chicken = Gallina enjaulada
brick-cage-duck = Pato enjaulado
brick-cage-owl = Búho enjaulado
brick-cage-parrot = Loro enjaulado
brick-cage-penguin = Pingüino enjaulado
brick-steel = Acero
brick-steel-help = Solo lo rompe la bola de energía.
brick-scatter = Caótico
brick-scatter-help = Acero que desvía la bola al azar.
brick-wall = Muro
brick-wall-help = Ninguna bola lo rompe.

## Drops. A name has to fit beside the field, and its help on one short line.

nature-good = { $drop } (bueno)
nature-bad = { $drop } (malo)
nature-neutral = { $drop } (neutro)
drop-points-200 = 200 puntos
drop-points-500 = 500 puntos
drop-points-1000 = 1.000 puntos
drop-points-2000 = 2.000 puntos
drop-points-5000 = 5.000 puntos
drop-points-10000 = 10.000 puntos
drop-points-help = Suma puntos.
drop-gold-shower = Lluvia de oro
drop-gold-shower-help = Cada ladrillo suelta puntos.
drop-wider = Más ancha
drop-wider-help = La pala crece.
drop-extra-life = Vida extra
drop-extra-life-help = Una vida más.
drop-extra-ball = Bola extra
drop-extra-ball-help = Una bola más en juego.
drop-sticky = Pegajosa
drop-sticky-help = Retiene la bola hasta que saques.
drop-floor = Suelo
drop-floor-help = Ninguna bola puede caer.
drop-gun = Cañón
drop-gun-help = Mantén sacar para disparar.
drop-energy-ball = Bola de energía
drop-energy-ball-help = Atraviesa ladrillos y acero.
drop-explosive-ball = Bola explosiva
drop-explosive-ball-help = Cada ladrillo que toca estalla.
drop-slow = Lenta
drop-slow-help = La bola, lo más lenta posible.
drop-good-magnet = Imán
drop-good-magnet-help = Atrae los objetos buenos.
drop-joker = Comodín
drop-joker-help = Atrapa todo lo bueno, dos veces.
drop-egg = Huevo
drop-egg-help = Puntos y algo de aliento.
drop-more-birds = Más pájaros
drop-more-birds-help = Se unen tres pájaros.
drop-second-wind = Nuevo aliento
drop-second-wind-help = Silbar no gasta aliento.
drop-stampede = Estampida
drop-stampede-help = Lanza todos los pájaros a la vez.
drop-more-time = Más tiempo
drop-more-time-help = Cada efecto dura 7 s más.
drop-mystery = Misterio
drop-mystery-help = Cualquier otro objeto.
drop-narrower = Más estrecha
drop-narrower-help = La pala encoge.
drop-weak-ball = Bola débil
drop-weak-ball-help = Algunos golpes no hacen nada.
drop-fast = Rápida
drop-fast-help = La bola, lo más rápida posible.
drop-frozen = Congelada
drop-frozen-help = La pala no puede moverse.
drop-darkness = Oscuridad
drop-darkness-help = La noche oculta los ladrillos.
drop-chaos = Caos
drop-chaos-help = La bola rebota al azar.
drop-ghost = Fantasma
drop-ghost-help = La pala quieta no para nada.
drop-bad-magnet = Imán malo
drop-bad-magnet-help = Atrae los objetos malos.
drop-hoarse = Afonía
drop-hoarse-help = No puedes silbar.
drop-reset = Reinicio
drop-reset-help = Todos los efectos terminan.

## Bosses

boss-fox = Canela la Zorra
boss-octopus = Viejo Tintero
boss-vulture = Barón Carroña
boss-bear = Abuela Escarcha
boss-dragon = El Comeestrellas
boss-is-staggered = ¡Se tambalea!
boss-is-enraged = ¡Se ha enfadado!
boss-is-beaten = ¡Victoria!

## Levels of difficulty, and of the computer's skill

difficulty-kids = Niños
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
skill-easy = Fácil
skill-normal = Normal
skill-hard = Difícil
skill-expert = Experto
computer-of-skill = Máquina: { $skill }
