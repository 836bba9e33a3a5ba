## Hosting

host-window = Partida creada
host-waiting = Esperando a otro jugador
host-advice = En esta red basta con unirse y escribir este código. O envía la invitación:
host-copy = Copiar la invitación
host-copied = Invitación copiada
router-advice = Si el otro juega desde fuera, tu router debe dejarle entrar.
router-ask = Pedir un puerto al router
router-asking = Preguntando al router...
router-open = El puerto está abierto. Copia la nueva invitación.
router-loopback = Esta partida usa una dirección de bucle local, a la que solo llega este equipo.
router-silent = Ningún router ha respondido. { $advice }
router-refused = El router se ha negado. { $advice }
router-by-hand =
    Activa UPnP en sus ajustes, o redirige el puerto UDP { $port } a este equipo y da tu dirección pública. O
    que el otro cree la partida.
router-behind-another =
    Tu router está detrás de otro, quizá el del proveedor, y no se alcanza desde internet. Que el otro cree la
    partida, o usen una VPN.

## Joining

join-window = Unirse
join-title = Unirse a partida
join-found = Partidas en esta red
join-none-found = Ninguna por ahora
join-listing = { $player }: { $game }, en { $address }  ({ $number } de { $count })
join-code-or-invitation = Escribe su código o pega una invitación
join-invitation = Pega una invitación
join-button = Unirse
join-needs-code = Escribe el código de la pantalla del anfitrión.
join-needs-invitation = Pega la invitación o escribe la dirección y el código, como 192.168.1.20:47474 K7QM2X.
join-calling = Llamando a { $address }...

## The lobby

lobby-title = Sala
lobby-be-ready = Estoy a punto
lobby-not-yet = Espera, aún no
lobby-ready = A punto
lobby-not-ready = Aún no
lobby-silent = Sin respuesta
lobby-alone = Aún no se ha unido nadie
lobby-receiving = Recibiendo el juego...
lobby-address = Dirección
lobby-saved = Guardado
lobby-new = Nuevo
lobby-leave = Salir
lobby-stay = Quedarse
lobby-sure = ¿Salir de la sala?
lobby-sure-about = La conexión termina.

## In play

online-ping = Ping { $milliseconds } ms
online-paused = Cualquiera puede seguir
online-gone = { $name } se ha ido
online-silent = Sin noticias de { $name }
online-waiting = Esperando a que { $name } acepte
online-wants-more = { $name } quiere seguir
online-to-lobby = Volver a la sala
online-withdrew = { $name } ha vuelto a la sala
online-waits = Si se corta la conexión, la partida espera a que vuelva.
online-saved = La partida está guardada aquí. Se puede seguir cuando quieras.
online-seat-held = Su sitio se guarda { $time } más. Puede volver con el código { $code }.
online-host-awaited = La partida espera { $time } a que vuelva la conexión.
online-no-tally = El recuento pide dos nombres
online-disconnected = Sin conexión

## Why two machines cannot play

trouble-release = El anfitrión tiene otra versión de Flockout. Ambos necesitan la misma.
trouble-code = El código no es correcto. Pide al anfitrión el de su pantalla.
trouble-full = La partida está llena: ya tiene dos jugadores.
trouble-guesses = Demasiados códigos erróneos. Prueba dentro de un minuto.
trouble-no-answer = El anfitrión no responde. Comprueba la dirección y que su puerto UDP esté abierto.
trouble-silent = Se perdió la conexión: el otro equipo ya no responde.
trouble-left = El otro jugador se ha ido.
trouble-diverged = Las dos partidas divergen: los equipos ya no coinciden en lo ocurrido.
trouble-garbled = El otro equipo envió algo que Flockout no puede leer.
trouble-socket = No se puede usar la red: { $cause }
trouble-levels = Estos niveles no se pueden jugar en dos equipos: { $cause }
unsent-no-start = falta el nivel inicial
unsent-too-large = ocupan más de { $mib } MiB
unsent-too-many = hay más de { $most }
unsent-level = nivel { $level }: { $cause }
unsent-level-too-large = supera el límite de { $kib } KiB
