language-name = Español

## Words that many screens share

back = Volver
on = Sí
off = No
page = Página { $page } de { $pages }
settings = Ajustes

## Faults in a language that the player has added

language-mistake = { $file }:{ $line }: este mensaje no es Fluent válido.
language-too-large = { $file }: el archivo supera el límite de { $kib } KiB.
language-too-deep = { $file }:{ $line }: un mensaje supera el límite de { $most } llaves y paréntesis de apertura.
language-unreadable = { $file }: no se puede leer el archivo.
language-not-utf8 = { $file }: guarda este archivo como UTF-8.

## The games

breakout = Breakout
pong = Pong
versus = Duelo
coop = Breakout en equipo
turns = Breakout por turnos
migration = Migración
migrations = Migraciones
aviary = Pajarera
together = Juntos

## Labels and figures

help = Ayuda
quit = Salir
play = Jugar
records = Récords
birds = Pájaros
difficulty = Dificultad
score = Puntos
time = Tiempo
name = Nombre
person = Persona
you = Tú
left = Izquierda
right = Derecha
blue = Azul
red = Rojo
labelled = { $label }: { $value }
part-of = { $part } de { $whole }
both = { $one } y { $other }
by-author = de { $author }
by-wind = del viento
author-wind = el viento
first-to = A { $points }
# What stands between the thousands of a large number.
thousands = { $high }.{ $low }
decimal = { $whole },{ $fraction }
terms-assisted = { $text } (con ayuda)
terms-coop = { $text } (en equipo)
terms-earlier = { $text } (reglas viejas)

## Notices

sound-off = Sonido apagado
sound-no-bridge = No se pudo abrir ningún dispositivo de sonido. PipeWire necesita su puente ALSA: instala pipewire-alsa.
sound-on = Sonido encendido
screenshot-saved = Guardado: { $file }
screenshot-failed = No se guardó la captura: { $cause }.
store-no-home = No hay carpeta personal, así que el progreso se guarda en { $place }.
store-unwritable = No se puede guardar { $file }: { $cause }. El juego sigue y Flockout volverá a intentarlo.
store-unreadable =
    { $problems }. No se guardará nada en este archivo hasta que lo arregles o lo apartes desde el menú
    principal.
store-set-aside = El archivo dañado es ahora { $file }
terms-practice = { $text } (práctica)
