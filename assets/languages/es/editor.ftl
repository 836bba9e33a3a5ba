## The level editor's buttons. There is room for a short word on each.

editor-title = Editor
editor-menu = Menú
editor-new = Nuevo
editor-open = Abrir
editor-save = Guardar
editor-export = Exportar
editor-pack = Paquete…
editor-help = Ayuda
editor-bot-time = Bot
editor-play = Jugar
editor-is-saved = guardado
editor-is-unsaved = sin guardar
editor-is-copy = copia
editor-is-unsaved-copy = copia sin guardar
tool-paint = Pintar
tool-fill = Llenar
tool-erase = Borrar
tool-pick = Tomar
tool-select = Marcar
tab-bricks = Ladrillos
tab-drops = Objetos
tab-bumpers = Topes
tab-birds = Pájaros
tab-motion = Movimiento
tab-goal = Objetivo
editor-add = Añadir
editor-copy = Copiar
editor-delete = Borrar
editor-earlier = Antes
editor-later = Después
editor-picture = De una imagen…
editor-scale = Escala
editor-level-of = Nivel { $level } de { $levels }
editor-columns = Columnas
editor-rows = Filas
editor-any-scenery = Cualquier paisaje
editor-name = Título
editor-author = Autor
editor-click-to-type = Haz clic para escribir

## The palette and the grid

editor-radius = Radio
editor-no-boss = Sin jefe
editor-pace = Ritmo
dial-across = En horizontal
dial-down = En vertical
dial-circle = Círculo
dial-seconds = Segundos
dial-start = Inicio
editor-movers = Grupos móviles: { $count } de { $most }
editor-movers-about = Se deslizan o giran sin parar.
editor-movers-advice = Enmarca ladrillos para que se muevan. Un clic elige un grupo; el clic derecho lo detiene.
editor-bumpers = Topes: { $count } de { $most }
editor-bumpers-about = La bola rebota en ellos.
editor-bumpers-by-mouse = Haz clic en la cuadrícula para poner uno y arrástralo para moverlo. Su asa o la rueda cambian el tamaño. El clic derecho lo quita.
editor-bumpers-by-keys = En la cuadrícula, Espacio pone o toma uno. Las flechas lo mueven, Q y W cambian su tamaño y Espacio lo suelta. Supr lo quita.
editor-bumpers-by-pad = En la cuadrícula, A pone o toma uno, y lo suelta. Y lo quita.
editor-bumpers-full = Un nivel admite { $most } topes como máximo
editor-flock = Bandada inicial: { $count } de { $most }
editor-invitation = Pinta ladrillos o parte de una imagen
editor-invitation-note = Luego pulsa F5 para jugar tu nivel
editor-cell = Col. { $column }, fila { $row }
editor-needs-brick = { $drop }, sin ladrillo
editor-paint-first = Pinta primero un ladrillo que romper
editor-level-deleted = Borrado. Deshacer lo recupera
editor-cage-first = Pinta antes una jaula
editor-wall-alone = Un muro que avanza no admite jefe, topes ni grupos móviles
editor-too-long = El muro es demasiado largo. Déjalo antes en { $rows } filas o menos
editor-cropped = Una parte no cabe en este nivel y queda fuera
editor-wall-still = El muro está quieto
editor-wall-speed = El muro avanza a { $speed }
editor-returns = Golpes
editor-hint = Una pista, antes del saque
editor-goal-clear = El nivel acaba al romper todos los ladrillos o vencer al jefe.
editor-goal-cages = El nivel acaba al abrir todas las jaulas. Están en la pestaña de los pájaros.
editor-goal-returns = Al agotar los golpes se pierde la bola. Sin pájaros hay más.
editor-goal-hold = Hay que aguantar este tiempo. Añade filas para que el muro dure.
editor-select-by-mouse = Arrastra alrededor de los ladrillos para marcarlos, y luego arrástralos. Una copia se pega en cualquier nivel.
editor-select-by-keys = En la cuadrícula, pulsa en dos esquinas para marcar. Pulsa dentro para levantarlo y otra vez para soltarlo.
editor-picture-added = Tu imagen ya es un nivel. Pulsa F5 para jugarlo
edit-select-all = Marcar todo
edit-cut = Cortar
edit-copy = Copiar
edit-paste = Pegar
edit-flip-across = Voltear en horizontal
edit-flip-down = Voltear en vertical
edit-clear = Borrar lo marcado

## Under the grid

finding-empty = Aún no hay ladrillos
finding-contents =
    { $bricks ->
        [one] { $bricks } ladrillo
       *[other] { $bricks } ladrillos
    } y { $drops ->
        [one] { $drops } objeto
       *[other] { $drops } objetos
    }
finding-mixed-contents =
    { $bricks ->
        [one] { $bricks } ladrillo
       *[other] { $bricks } ladrillos
    } ({ $required } por romper) y { $drops ->
        [one] { $drops } objeto
       *[other] { $drops } objetos
    }
finding-bot-playing = El bot está jugando…
finding-ran-out = El bot se quedó sin golpes
finding-par-with-birds = Par: { $time } ({ $difficulty }, con pájaros)
finding-par-without-birds = Par: { $time } ({ $difficulty }, sin pájaros)

## Key caps

cap-ctrl = Ctrl
cap-shift = Mayús
cap-tab = Tab
cap-escape = Esc
cap-enter = Intro
cap-space = Espacio
cap-delete = Supr
cap-page-up = Re Pág
cap-page-down = Av Pág
cap-up = Arriba
cap-down = Abajo
cap-arrows = Flechas
cap-click = Clic
cap-right-click = Clic der.
cap-middle-click = Clic central
cap-drag = Arrastrar
cap-wheel = Rueda

## After a key cap, along the bottom

deed-paint = pintar
deed-fill = llenar
deed-erase = borrar
deed-pick-up = tomar
deed-place = poner o mover
deed-mark = marcar
deed-select = marcar o mover
deed-zoom = zoom
deed-rectangle = área
deed-choose = elegir
deed-size = tamaño
deed-stretch = estirar
deed-move = mover
deed-put-down = soltar
deed-undo = deshacer
deed-play = jugar
deed-done = listo
deed-next = siguiente
deed-cancel = cancelar
deed-grid = cuadrícula
deed-panels = paneles
deed-next-panel = otro panel

## What each control does. Those that have a key are also on the page of controls, in a narrow column.

command-leave = Volver al menú principal
command-new = Empezar un paquete
command-open = Abrir un paquete
command-save = Guardar
command-save-as = Guardar como nuevo
command-export = Crear un zip para enviarlo
command-manage = Renombrar o borrar el paquete
command-undo = Deshacer
command-redo = Rehacer
command-play = Probar este nivel
command-time = Ver cuánto tarda el bot
command-keys = Ver todos los controles
command-bricks = Pintar ladrillos
command-drops = Esconder objetos en ladrillos
command-bumpers = Poner topes redondos
command-birds = Poner jaulas y fijar la bandada
command-motion = Mover ladrillos o añadir un jefe
command-across = Cuántas columnas se desliza a la derecha, ida y vuelta
command-down = Cuántas filas se desliza hacia abajo, ida y vuelta
command-circle = El radio de su círculo, en filas; bajo 0 gira al revés
command-seconds = Cuánto dura una vuelta
command-start = En qué punto de la vuelta está dibujado
command-boss = Con un jefe, el nivel acaba al vencerlo
command-pace = La velocidad de la bola en este nivel
command-flock = Con cuántos de estos empieza el nivel
command-ink = Elígelo y pinta en la cuadrícula
command-previous-ink = Ladrillo u objeto anterior; tope menor
command-next-ink = Ladrillo u objeto siguiente; tope mayor
command-bumper-size = El tamaño del tope marcado y del siguiente
command-paint = Pintar casilla a casilla
command-fill = Llenar un rectángulo
command-erase = Borrar
command-pick = Tomar lo que hay en una casilla
command-mirror-x = Reflejar izquierda y derecha
command-mirror-y = Reflejar arriba y abajo
command-name = Poner título al nivel
command-author = Indicar quién hizo este nivel
command-order = Los niveles del paquete se juegan en este orden
command-previous-level = Nivel anterior
command-next-level = Nivel siguiente
command-add = Añadir un nivel vacío
command-copy = Copiar este nivel
command-delete = Borrar este nivel
command-earlier = Adelantar este nivel
command-later = Atrasar este nivel
command-columns = Más columnas, ladrillos más finos: 14 es lo clásico, 28 sirve para dibujos
command-rows = Pintar bajo la última fila también añade filas
command-scenery = El paisaje de fondo de este nivel
command-scale = Ladrillos más finos y pájaros más pequeños, y más de ambos
command-picture = Un nivel de una imagen
command-play-from-view = Jugar desde la parte visible
command-goal-tab = Objetivo y pista
command-goal = Lo que pide el nivel
command-hint = Una línea para quien juega
command-oncoming = Lo rápido que baja el muro, empezando por su fila inferior
command-channel = El color propio del ladrillo elegido en este nivel
command-select = Marcar y mover
command-zoom-in = Acercar
command-zoom-out = Alejar
command-top = Ir arriba del todo
command-foot = Ir abajo del todo

## The page of controls

chart-title = Controles del editor
chart-mouse = Ratón
chart-keyboard = Teclado
chart-tools = Herramientas
chart-testing = Pruebas
chart-files = Archivos
chart-levels = Niveles
chart-use = Usar la herramienta
chart-draw = Usar; mantener para trazar
chart-pick = Tomar
chart-rectangle = Llenar o borrar un área
chart-choose = Elegir; tamaño del tope
chart-move = Mover
chart-next-panel = Panel siguiente
chart-cancel = Cancelar o salir
chart-selection = Selección
chart-view = Vista
chart-pictures = Imágenes
chart-leap = Más rápido
chart-scroll = Desplazar un nivel grande
chart-scroll-across = Desplazar de lado
chart-zoom = Zoom

## Saving and opening

editor-question = Pregunta
editor-open-pack = Abrir un paquete
editor-on-a-copy = Trabajas en una copia
editor-cancel = Cancelar
editor-ask-save = ¿Guardar los cambios?
editor-discard = Descartar los cambios
editor-keep-draft = Dejarlos para la próxima vez
editor-resumed = Hola de nuevo
editor-resumed-note = Este es tu trabajo sin guardar.
editor-carry-on = Continuar
editor-changed = Cambió en el disco
editor-changed-note = Otro programa lo cambió desde que lo abriste. Al sobrescribirlo se pierde ese trabajo.
editor-save-mine = Guardar el mío como nuevo
editor-overwrite = Sobrescribir
editor-not-saved = No se guardó
editor-not-saved-note = No se puede escribir { $place }: { $cause }.
editor-try-again = Reintentar
editor-save-as = Guardar como paquete nuevo
editor-not-kept = No se conservó
editor-not-kept-note = No se puede escribir un borrador: { $cause }.
editor-save-instead = Mejor guardar
editor-closing-note = Al cerrar se perderían, porque no se puede escribir un borrador: { $cause }.
editor-discard-and-close = Descartarlos y cerrar
editor-draft-faulty = { $problem }. Este borrador queda como está.
editor-draft-failed = No se puede conservar un borrador del trabajo: { $cause }.
editor-name-pack = Nombra tu paquete
editor-name-advice = Aparecerá en Más niveles.
editor-name-taken = Ya tienes un paquete así. Elige otro nombre.
editor-name-first = Escribe primero un nombre.
editor-saved = Se guardó { $name }
editor-saved-in = Se guardó { $name } en { $folder }
editor-listed = Guardado en Más niveles
editor-listed-note = Para enviarlo a alguien, expórtalo.
editor-left-out =
    { $count ->
        [one] Falta { $count } nivel
       *[other] Faltan { $count } niveles
    }
editor-left-out-note = Guardar nunca toca un archivo con errores. Corrígelo en un editor de texto y vuelve a abrir el paquete.

## Exporting, renaming and deleting a pack

editor-export-zip = Exportar como zip
editor-exported = Listo para enviar
editor-exported-note = Quien reciba el archivo lo guarda y elige Importar en Más niveles.
editor-not-exported = No se exportó
editor-copy-path = Copiar la ruta
editor-path-copied = Ruta copiada
editor-this-pack = Este paquete
editor-unlisted = Aquí solo se puede renombrar o borrar un paquete que esté en tu carpeta de paquetes.
editor-rename = Renombrar
editor-rename-advice = Conserva sus récords.
editor-renamed = Ahora se llama { $name }
editor-not-renamed = No se renombró el paquete: { $cause }.
editor-delete-pack = Borrar el paquete
editor-ask-delete = ¿Borrar este paquete?
editor-delete-note = Sus archivos pasan a la carpeta «deleted», junto a la de paquetes. Lo no guardado sigue abierto.
editor-pack-deleted = El paquete se movió a { $place }
editor-not-deleted = No se borró el paquete: { $cause }.
