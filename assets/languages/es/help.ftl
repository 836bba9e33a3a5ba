## The pages

help-rules = Cómo jugar
help-feats = Medallas y jefes
help-outings = Migración y juntos
help-controls = Controles
help-mouse = Ratón
help-mouse-buttons = izq. saca, der. silba
help-pad = Mando
help-pad-buttons = A saca, X silba
help-pad-more = LT acelera, Y pájaros, Start pausa
help-powers = Contra un ladrillo, cada uno tiene un poder

## Topics: a title, and a paragraph

topic-breakout = Breakout
topic-breakout-text =
    Rompe todos los ladrillos que se puedan romper. El ángulo de la bola depende de dónde toque la pala. Los
    golpes seguidos forman un combo, que llega a quintuplicar los puntos.
topic-finish = El remate
topic-finish-text =
    Los últimos ladrillos se marcan. Dispara: tus tiros los buscan, como los pájaros lanzados. Si el juego se
    atasca, ayuda un pájaro carpintero.
topic-pong = Pong
topic-pong-text = Gana por dos. Cada golpe acelera la bola, y los peloteos largos desgastan las palas.
topic-birds = Los pájaros
topic-birds-text =
    Silba mientras llega la bola y la bandada se reúne ante tu pala. Tu golpe la lanza contra los ladrillos. La
    tecla de pájaros los despide o los llama.
topic-breath = Aliento
topic-breath-text =
    La barra de tu pala. Silbar lo gasta. Se recupera al parar, al devolver la bola y al romper ladrillos con
    ella.
topic-cages = Jaulas
topic-cages-text = Rompe una y su pájaro se une a ti: durante el nivel o, en una migración, para siempre.
topic-perching = En Pong
topic-perching-text =
    Los pájaros que lanzas tras la red se posan en la otra pala, y la frenan y acortan. A toda velocidad, los
    aparta.
topic-medals = Medallas
topic-medals-text =
    Tres por nivel: superarlo, no perder vidas y bajar del par. Cada una puede venir de un intento distinto.
topic-par = Par
topic-par-text =
    El tiempo que tarda un modelo de jugador corriente, en tu dificultad. Hay un par con pájaros y otro sin
    ellos.
topic-bosses = Jefes
topic-bosses-text =
    Golpea los puntos débiles que brillan. Los pájaros y los tiros pican, pero la bola duele cuatro veces más.
topic-attacks = Sus ataques
topic-attacks-text =
    Cada uno se anuncia, con su respuesta. La bola en un punto débil frena cualquier ataque y libera a los
    pájaros atrapados.
topic-migration = Migración
topic-migration-text = Nueve etapas con tres vidas, y un jefe cada tres. Tu bandada te acompaña y crece.
topic-perks = Dones y caminos
topic-perks-text =
    Tras cada etapa, elige un don: las medallas dan más opciones. Luego elige camino. Más riesgo, más premio.
topic-unlocks = Volver
topic-unlocks-text =
    Las etapas superadas abren dones, y ganar abre un peldaño más difícil. El viaje del día es igual para todos.
topic-versus = Duelo
topic-versus-text =
    Cuela una bola de tu color al rival: gana quien marque cinco. Los objetos caen hacia quien rompió su
    ladrillo.
topic-coop = En equipo
topic-coop-text = Dos palas comparten las vidas y la bandada. Se atraviesan entre sí.
topic-turns = Por turnos
topic-turns-text = Cede los controles al perder una vida o superar un nivel. Gana quien más puntos haga.
topic-online = Dos equipos
topic-online-text =
    Uno crea la partida y el otro se une con el código que ve el anfitrión. Ambos necesitan la misma versión.
topic-volleys = Andanadas
topic-volleys-text = Las aves llamadas se vuelven doradas. Tu devolución las lanza con la bola, así que apunta con la pala.
topic-wall = El muro
topic-wall-text = Los ladrillos que cruzan la línea la llenan. Llena, cuesta una vida. Acelerar da puntos.
