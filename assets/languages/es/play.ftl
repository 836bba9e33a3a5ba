## After a key cap. The panel beside the field has room for one short word.

hint-move = mover
hint-fire = sacar
hint-whistle = silbar
hint-hurry = acelerar
hint-retry = repetir
hint-birds = pájaros
hint-pause = pausa
hint-editor = al editor
hint-or-click = o clic aquí

## Advice

advice-serve = { $key } para sacar
advice-seat-serves = Saca { $player }, con { $key }
advice-passing = Por turnos: la bola brilla con el color de quien sigue
advice-passes = Pases seguidos: { $passes }
advice-passes-paid = Pases seguidos: { $passes }. ¡Bandada +{ $birds }!
advice-partner-serves = Saca tu compañero
advice-turn = Le toca a { $name }. { $advice }
advice-new-brick = Ladrillo nuevo: { $brick }. { $help }
advice-at-stake = Sacar reemplaza tu partida guardada: nivel { $level } de { $pack }
advice-whistle = Mantén para llamar a los pájaros
advice-bowl = ¡Ahora lanza la bola contra ellos!
advice-let-go = Suelta para recuperar el aliento
advice-finish = ¡Remata! Los tiros buscan las marcas
level-reloaded = Recargado: { $level }
level-unchanged = El nivel no ha cambiado

## Beside the field

hud-level = Nivel { $level } de { $levels }
hud-player = Jugador { $player }
hud-player-level = { $name }, nivel { $level }
hud-bricks-left =
    { $bricks ->
        [one] falta { $bricks }
       *[other] faltan { $bricks }
    }
hud-par = Par
hud-best = Top
hud-endless = infinitas
hud-combo = Combo { $hits }
hud-win-by-two = A { $points }, por dos
hud-rally = Peloteo { $hits }
hud-match-point = Bola de partido

## Shouted as a volley ends, the bigger the later

callout-1 = ¡Bien!
callout-2 = ¡Vuelan plumas!
callout-3 = ¡Pleno!
callout-4 = ¡Estampida!
callout-5 = ¡FLOCKOUT!
callout-6 = ¡NUBE DE ALAS!

## The pause

pause-title = En pausa
pause-resume = Seguir
pause-start-again = Empezar de nuevo
pause-restart-match = Reiniciar la partida
pause-restart-level = Reiniciar este nivel
pause-restart-for-life = Reiniciar, por una vida
pause-give-up = Renunciar a tu última vida
pause-save-and-quit = Guardar y salir
pause-to-editor = Volver al editor

## Results

result-title = Resultado
result-game-over = Fin de la partida
result-cleared = ¡Nivel superado!
result-boss-beaten = ¡Jefe vencido!
result-victory = ¡Victoria!
result-over-with-score = Fin de la partida, con récord
result-victory-with-score = ¡Victoria y récord!
result-no-goal = Nada que romper
result-no-goal-note = La bola no puede romper ningún ladrillo de este nivel, así que no deja récord.
result-time-and-par = { $time }  (par { $par })
result-all-medals = ¡Superado, sin perder vidas y bajo par!
result-missed-par = La medalla del par quedó a { $seconds } s
result-missed-flawless =
    La medalla perfecta quedó a { $lives ->
        [one] una vida
       *[other] { $lives } vidas
    }
result-missed-both =
    { $lives ->
        [one] Una vida perdida
       *[other] { $lives } vidas perdidas
    } y { $seconds } s sobre el par
bonus-speed = Por rapidez
bonus-flawless = Sin perder vidas
bonus-flock = Por la bandada
result-best-both = ¡Récord de puntos y tiempo!
result-best-score = ¡Tu récord de puntos aquí!
result-best-time = ¡Tu mejor tiempo aquí!
result-place = Puesto { $place } en los récords
result-next-level = Siguiente nivel
result-try-again = Reintentar este nivel
result-play-again = Jugar otra vez
result-retry = Repetir por medalla o récord
result-you-win = ¡Has ganado!
result-computer-wins = Gana la máquina
result-winner = ¡Gana { $name }!
result-draw = ¡Empate!
result-tally = En total: { $one } { $first }, { $other } { $second }
result-rally = Peloteo más largo
result-goals = Goles
result-rematch = Revancha
result-next-arena = Revancha en otra arena

## The collision overlay

overlay-frame = cuadro { $milliseconds } ms
overlay-step = { $key } avanza, paso { $tick }
overlay-normal = normal { $x }; { $y }
overlay-depth = penetración { $depth }
pause-sure = ¿Terminar esta partida?
pause-sure-about = Termina para todos.
overlay-before = antes { $x }; { $y }
overlay-after = después { $x }; { $y }
overlay-next = { $key } próximo contacto
hud-freed = +{ $birds ->
    [one] { $birds } ave
   *[other] { $birds } aves
    }
hud-tally = { $bricks ->
    [one] ladrillo
   *[other] ladrillos
    } · { $birds ->
    [one] { $birds } ave
   *[other] { $birds } aves
    }
hud-volley = Andanada
hud-volley-of = Andanada de { $birds }
advice-birds-needed = Las aves se quedan: solo ellas pueden frenar este muro
cap-mouse = Ratón
cap-stick = Stick

## Goals

goal-clear = Despejar el nivel
goal-cages = Abrir cada jaula
goal-returns = Pocos golpes
goal-hold = Contener el muro
briefing-cages = Abre todas las jaulas. Los demás ladrillos pueden quedarse
briefing-returns =
    { $returns ->
        [one] Despéjalo en { $returns } golpe o pierdes una vida
       *[other] Despéjalo en { $returns } golpes o pierdes una vida
    }
briefing-hold = Contén el muro durante { $seconds } s. Los pájaros deben quedarse
hud-returns = Golpes restantes
hud-hold = Aguanta
hud-caged = Aún en jaulas
hud-none-past = ni uno pasa
advice-no-returns = Sin golpes: este es el último vuelo
result-freed = ¡Todos libres!
result-held = ¡Muro contenido!
result-missed-line = Ladrillos colados: { $bricks }. Vidas perdidas: { $lives }
