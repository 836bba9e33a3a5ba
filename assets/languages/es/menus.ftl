## The main menu

menu-continue-level = Seguir en el nivel { $level }
menu-continue-coop = Seguir en equipo, nivel { $level }
menu-continue-pack = Seguir con { $pack }
menu-editor = Editor de niveles
menu-set-aside = Apartar { $files } y empezar de nuevo

## Choosing a level

levels-title = Niveles
levels-world = Mundo { $number }: { $world }
levels-locked = Supera el nivel { $level } para abrir este
levels-earlier-version = versión anterior

## Pong

pong-setup = Preparar Pong
pong-match = Partida
pong-handicap = Ventaja
pong-no-handicap = Ninguna
pong-left-ahead = Izquierda sale con { $points }
pong-right-ahead = Derecha sale con { $points }
pong-bumpers = Topes

## Playing together

together-game = Juego
together-where = Dónde
together-here = En este equipo
together-hosted = Crear en red
together-top = Arriba
together-arena = Arena
together-players = Jugadores
together-host = Crear partida
together-versus =
    Una pala en cada extremo, con ladrillos y pájaros en medio. Ábrete paso y cuélale una bola al rival.
together-coop = Dos palas comparten vidas y bandada. Golpead por turnos: desde el tercer pase seguido, la bola pega más y atrae pájaros.
together-turns = Cada cual tiene su partida y cede los controles al perder una vida o superar un nivel.
together-pong = Con nombres, duración a elegir y ventaja. En Récords queda el balance entre ambos.
together-keys =
    Azul juega con { $blue_left } y { $blue_right } o el mando 1. Rojo, con { $red_left } y { $red_right }, el
    ratón o el mando 2.

## Names

name-none = sin nombre
name-of-blue = ¿Quién lleva la pala azul?
name-of-red = ¿Quién lleva la pala roja?
name-own = ¿Qué verá el otro jugador?
name-prompt = Escribe tu nombre
name-high-score = Récord
name-place = Puesto { $place }, con { $points } puntos

## Records

records-anonymous = Anónimo
records-level = Nivel
records-none = Aún no hay nada. Los puntos se anotan al acabar la partida.
records-rivals = Rivales
records-wins = Victorias
records-against = Contra
# These three head narrow columns.
records-won = Gan.
records-lost = Per.
records-rally = Serie

## The end of the campaign

ending-title = Fin
ending-headline = El cielo vuelve a ser seguro
ending-flight = Tu vuelo
ending-lives = Vidas de sobra
ending-medals = Medallas
ending-time = Suma de tus mejores tiempos
ending-credits = Créditos
ending-made-by = Hecho por
ending-project = El proyecto Flockout
ending-font = La fuente, Play
ending-built-on = Hecho con
ending-after = Ladrillos y objetos según
ending-whistling = Los silbidos

## The main menu's tiles

menu-options = Opciones
menu-level = Nivel { $level }: { $name }
menu-against = Contra la máquina: { $skill }
menu-two-people = Para dos personas
menu-two-computers = Ver jugar a la máquina
menu-together = En un equipo o en dos
menu-aviary = Un halcón entre la bandada
ending-invitation = La bandada vuela al sur: emprende una Migración

## The tabs of the records, and the figures of a lifetime

records-scores = Puntos
records-matches = Partidos
records-no-rivals = Juega a Pong o a un Duelo con alguien y aquí se llevará la cuenta.
records-biggest-volley = Mayor andanada
records-birds-bowled = Pájaros lanzados
records-bricks-broken = Ladrillos rotos
records-time-played = Tiempo de juego
records-hours = { $hours } h { $minutes } min
result-against-best = Frente a tu récord
result-gap = { $seconds } s
