## What is wrong with a file. A terminal gets the English, which scripts may depend on.

problem-at-line = { $file }, línea { $line }: { $cause }
problem-in-file = { $file }: { $cause }

## Causes. Each follows a colon, and has no full stop. Words in `quotes` are typed in level files, and stay as they are.

cause-not-found = no existe ese archivo o carpeta
cause-disk-full = el disco está lleno
cause-disk-read-only = el disco es de solo lectura
cause-read-only = es de solo lectura
cause-denied = no hay permiso
cause-in-use = otro Flockout lo está usando
cause-is-folder = es una carpeta
cause-in-the-way = hay un archivo en el lugar de su carpeta
problem-not-utf8 = esta línea no es texto UTF-8; guarda el archivo como UTF-8
problem-not-a-file = no es un archivo normal
problem-file-too-large = el archivo supera el límite de { $kib } KiB
problem-pack-too-long = el paquete supera el límite de { $most } niveles
problem-folder-of-sets = esta carpeta tiene colecciones de LBreakout y cada una es un paquete: indica una, como { $set }
problem-folder-empty = esta carpeta no tiene archivos de nivel .toml
problem-inner-folder = los niveles de esta subcarpeta no forman parte del paquete
draft-no-such-level = no existe el nivel { $level } de { $levels }

## Zips

zip-too-many-files = el zip supera el límite de { $most } archivos
zip-twin-names = el zip tiene dos archivos con el mismo nombre
zip-no-levels = este zip no tiene archivos de nivel .toml ni una colección de LBreakout
zip-too-large = el zip descomprimido supera el límite de { $kib } KiB
zip-password = el zip pide contraseña; descomprímelo o pide uno sin ella
zip-unusual = el zip usa una compresión poco común; descomprímelo o pide uno normal
zip-damaged = no es un zip, o está dañado o incompleto
zip-other-archive = solo un zip se juega tal cual; descomprime antes este archivo
zip-bad-name = el archivo de un nivel tiene un nombre que un zip no admite
zip-in-the-way = ya hay otra cosa con este nombre; elige otro o reemplázala con --force

## Level files

problem-no-rows = `bricks` no tiene filas
problem-duplicate-key = la clave `{ $key }` está repetida
problem-unknown-key = clave desconocida { $wanted }; valen { $known }
problem-missing-key = falta la clave { $key }
problem-newer-format = el formato { $format } necesita un Flockout más nuevo; este lee hasta el formato { $newest }
problem-no-such-format = no existe el formato { $format }; escribe `format = { $newest }`
problem-name-too-long = `{ $key }` supera el límite de { $most } caracteres
problem-unknown-world = mundo desconocido `{ $wanted }`; valen { $known }
problem-unknown-bird = pájaro desconocido `{ $wanted }`; valen { $known }
problem-unknown-boss = jefe desconocido `{ $wanted }`; valen { $known }
problem-birds-not-whole = `{ $name }` debe ser un número entero de pájaros, no { $count }
problem-flock-too-large = la bandada supera el límite de { $most } pájaros
problem-bad-pace = `pace` debe ser un número entero de { $least } a { $most }
problem-not-a-table = escribe una bandada como `{ $flock }` y una paleta como `{ $palette }`
problem-unknown-goal = objetivo desconocido `{ $wanted }`; se esperaba uno de { $known }
problem-bad-count = este objetivo necesita `{ $key }`: un entero de { $least } a { $most }
problem-stray-count = `{ $key }` solo va con `goal = "{ $goal }"`
problem-hold-no-wall = el objetivo `hold` necesita un muro con `oncoming`
problem-goal-not-alone = el objetivo `{ $goal }` no admite jefe ni muro que avanza
problem-hint-not-a-line = `hint` debe ser una sola línea
problem-unknown-paint = `{ $wanted }` no es un ladrillo simple; la paleta colorea { $known }, y las demás claves van antes
problem-bad-colour = `{ $wanted }` no es un color; escribe seis cifras hexadecimales, como "#c04030"
problem-name-taken = ya hay algo con este nombre; elige otro
problem-not-a-list = escribe `[[bumpers]]` o `[[movers]]`, con corchetes dobles, encima de cada uno
problem-drop-outside = hay un objeto fuera de la cuadrícula de ladrillos de { $columns } por { $rows }
problem-too-wide = esta fila tiene { $count } columnas; el límite es { $most }
problem-too-deep = la cuadrícula tiene { $count } filas; el límite es { $most }
problem-row-set-in = esta fila corta tiene más sangría que las demás; una casilla vacía es `{ $empty }`
problem-space = hay un espacio en la columna { $column }; una casilla vacía es `{ $empty }`
problem-unknown-brick = ladrillo desconocido `{ $symbol }` en la columna { $column }
problem-unknown-drop = objeto desconocido `{ $symbol }` en la columna { $column }
bumper-too-many = el nivel tiene { $count } topes; el límite es { $most }
bumper-not-finite = x, y y radius de un tope deben ser números finitos
bumper-bad-radius = el radio de un tope debe ser de { $least } a { $most } filas, no { $radius }
bumper-too-low = este tope estorba a la pala: y + radius no puede pasar de { $most }
bumper-outside = este tope se sale del campo, que tiene { $columns } columnas
mover-too-many = el nivel supera el límite de { $most } grupos móviles
mover-not-whole = x, y, width y height de un grupo deben ser números enteros de casillas
mover-no-path = pon a un grupo `across` y `down`, o bien `circle`
mover-overlaps = este grupo comparte una casilla con otro anterior
mover-off-grid = un grupo debe cubrir casillas de la cuadrícula de { $columns } por { $rows }
mover-bad-lap = la vuelta de un grupo debe durar de { $least } a { $most } segundos, no { $seconds }
mover-bad-start = `start` de un grupo debe ser al menos 0 y menor que 1, no { $start }
mover-outside = el recorrido de este grupo se sale del campo, de { $columns } columnas por { $rows } filas
mover-too-fast = este grupo va muy rápido: dale al menos { $seconds } segundos por vuelta

## LBreakout sets

set-not-a-set = no es un archivo de nivel, que acaba en .toml, ni una colección de LBreakout, que tiene una línea `Level:`
set-stray-text = este texto no forma parte de un nivel
set-too-long = la colección supera el límite de { $most } niveles
set-cut-short = el archivo termina a mitad de un nivel
set-expected = se esperaba `{ $marker }`
set-grid-short = la cuadrícula termina tras { $read } de sus { $rows } filas
set-row-short = esta fila tiene { $read } de sus { $cells } casillas

## Warnings. The editor gives them a capital letter, and has one line for them.

warning-nothing-to-break = no hay nada que romper, así que el nivel acaba enseguida
warning-no-cages = no hay jaula que abrir, así que el nivel acaba enseguida
warning-no-birds = la bandada está vacía y ninguna jaula ni objeto le añade pájaros
warning-walled-in =
    { $count ->
        [one] { $count } ladrillo está tapiado, fuera del alcance de la bola
       *[other] { $count } ladrillos están tapiados, fuera del alcance de la bola
    }
warning-under-bumper =
    { $count ->
        [one] { $count } ladrillo está bajo un tope
       *[other] { $count } ladrillos están bajo un tope
    }
warning-in-the-way =
    { $count ->
        [one] { $count } ladrillo estorba a algo que se mueve
       *[other] { $count } ladrillos estorban a algo que se mueve
    }
problem-bad-scale = `scale` debe ser un número entero de 1 a { $most }
problem-bad-oncoming = `oncoming` es la velocidad del muro: un entero de { $least } a { $most }
problem-oncoming-not-alone = un muro que avanza no puede tener jefe, rebotadores ni ladrillos móviles

## Pictures

picture-not-a-picture = no es una imagen PNG ni JPEG
picture-damaged = la imagen está dañada o incompleta
picture-too-large = la imagen supera el límite de { $most } megapíxeles
picture-empty = la imagen es toda transparente
