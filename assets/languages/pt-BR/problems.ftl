## What is wrong with a file. A terminal gets the English, which scripts may depend on.

problem-at-line = { $file }, linha { $line }: { $cause }
problem-in-file = { $file }: { $cause }

## Causes. Each follows a colon, and has no full stop. Words in `quotes` are typed in level files, and stay as they are.

cause-not-found = esse arquivo ou pasta não existe
cause-disk-full = o disco está cheio
cause-disk-read-only = o disco é somente leitura
cause-read-only = o arquivo é somente leitura
cause-denied = a permissão foi negada
cause-in-use = outro Flockout está usando o arquivo
cause-is-folder = é uma pasta
cause-in-the-way = há um arquivo no lugar da pasta
problem-not-utf8 = esta linha não é texto UTF-8; salve o arquivo como UTF-8
problem-not-a-file = não é um arquivo comum
problem-file-too-large = o arquivo passa do limite de { $kib } KiB
problem-pack-too-long = o pacote passa do limite de { $most } fases
problem-folder-of-sets = esta pasta tem coleções do LBreakout, e cada uma é um pacote: indique uma, como { $set }
problem-folder-empty = esta pasta não tem arquivos de fase .toml
problem-inner-folder = as fases desta subpasta não fazem parte do pacote
draft-no-such-level = não existe a fase { $level } de { $levels }

## Zips

zip-too-many-files = o zip passa do limite de { $most } arquivos
zip-twin-names = o zip tem dois arquivos com o mesmo nome
zip-no-levels = este zip não tem arquivos de fase .toml nem coleção do LBreakout
zip-too-large = descompactado, o zip passa do limite de { $kib } KiB
zip-password = o zip pede senha; descompacte-o ou peça um sem senha
zip-unusual = o zip usa uma compactação incomum; descompacte-o ou peça um comum
zip-damaged = isto não é um zip, ou está danificado ou incompleto
zip-other-archive = só um zip pode ser jogado como está; descompacte este arquivo antes
zip-bad-name = o arquivo de uma fase tem um nome que um zip não aceita
zip-in-the-way = outra coisa já tem este nome; escolha outro ou substitua-a com --force

## Level files

problem-no-rows = `bricks` não tem linhas
problem-duplicate-key = a chave `{ $key }` está repetida
problem-unknown-key = chave desconhecida { $wanted }; valem { $known }
problem-missing-key = falta a chave { $key }
problem-newer-format = o formato { $format } exige um Flockout mais novo; este lê até o formato { $newest }
problem-no-such-format = não existe o formato { $format }; escreva `format = { $newest }`
problem-name-too-long = `{ $key }` passa do limite de { $most } caracteres
problem-unknown-world = mundo desconhecido `{ $wanted }`; valem { $known }
problem-unknown-bird = pássaro desconhecido `{ $wanted }`; valem { $known }
problem-unknown-boss = chefe desconhecido `{ $wanted }`; valem { $known }
problem-birds-not-whole = `{ $name }` deve ser um número inteiro de pássaros, não { $count }
problem-flock-too-large = o bando passa do limite de { $most } pássaros
problem-bad-pace = `pace` deve ser um número inteiro de { $least } a { $most }
problem-not-a-table = escreva um bando como `{ $flock }` e uma paleta como `{ $palette }`
problem-unknown-goal = objetivo desconhecido `{ $wanted }`; esperava-se um de { $known }
problem-bad-count = este objetivo precisa de `{ $key }`: um inteiro de { $least } a { $most }
problem-stray-count = `{ $key }` só vale com `goal = "{ $goal }"`
problem-hold-no-wall = o objetivo `hold` precisa de um muro com `oncoming`
problem-goal-not-alone = o objetivo `{ $goal }` não aceita chefe nem muro que avança
problem-hint-not-a-line = `hint` deve ter uma só linha
problem-unknown-paint = `{ $wanted }` não é um tijolo simples; a paleta colore { $known }, e as outras chaves vêm antes
problem-bad-colour = `{ $wanted }` não é uma cor; escreva seis dígitos hexadecimais, como "#c04030"
problem-name-taken = já existe algo com este nome; escolha outro
problem-not-a-list = escreva `[[bumpers]]` ou `[[movers]]`, com colchetes duplos, acima de cada um
problem-drop-outside = há um item fora da grade de tijolos de { $columns } por { $rows }
problem-too-wide = esta linha tem { $count } colunas; o limite é { $most }
problem-too-deep = a grade tem { $count } linhas; o limite é { $most }
problem-row-set-in = esta linha curta está recuada; uma casa vazia é `{ $empty }`
problem-space = há um espaço na coluna { $column }; uma casa vazia é `{ $empty }`
problem-unknown-brick = tijolo desconhecido `{ $symbol }` na coluna { $column }
problem-unknown-drop = item desconhecido `{ $symbol }` na coluna { $column }
bumper-too-many = a fase tem { $count } pinos; o limite é { $most }
bumper-not-finite = x, y e radius de um pino devem ser números finitos
bumper-bad-radius = o raio de um pino deve ser de { $least } a { $most } linhas, não { $radius }
bumper-too-low = este pino bloqueia a raquete: y + radius não pode passar de { $most }
bumper-outside = este pino sai do campo, que tem { $columns } colunas
mover-too-many = a fase passa do limite de { $most } grupos móveis
mover-not-whole = x, y, width e height de um grupo devem ser números inteiros de casas
mover-no-path = dê ao grupo `across` e `down`, ou então `circle`
mover-overlaps = este grupo divide uma casa com um anterior
mover-off-grid = um grupo deve cobrir casas da grade de { $columns } por { $rows }
mover-bad-lap = a volta de um grupo deve durar de { $least } a { $most } segundos, não { $seconds }
mover-bad-start = o `start` de um grupo deve ser no mínimo 0 e menor que 1, não { $start }
mover-outside = o trajeto deste grupo sai do campo, de { $columns } colunas por { $rows } linhas
mover-too-fast = este grupo é rápido demais: dê ao menos { $seconds } segundos por volta

## LBreakout sets

set-not-a-set = não é um arquivo de fase, que termina em .toml, nem uma coleção do LBreakout, que tem uma linha `Level:`
set-stray-text = este texto não faz parte de uma fase
set-too-long = a coleção passa do limite de { $most } fases
set-cut-short = o arquivo termina no meio de uma fase
set-expected = era esperado `{ $marker }`
set-grid-short = a grade termina após { $read } de suas { $rows } linhas
set-row-short = esta linha tem { $read } de suas { $cells } casas

## Warnings. The editor gives them a capital letter, and has one line for them.

warning-nothing-to-break = não há nada para quebrar, então a fase acaba na hora
warning-no-cages = não há gaiola para abrir, então a fase acaba na hora
warning-no-birds = o bando está vazio e nenhuma gaiola ou item traz pássaros
warning-walled-in =
    { $count ->
        [one] { $count } tijolo está emparedado, fora do alcance da bola
       *[other] { $count } tijolos estão emparedados, fora do alcance da bola
    }
warning-under-bumper =
    { $count ->
        [one] { $count } tijolo está sob um pino
       *[other] { $count } tijolos estão sob um pino
    }
warning-in-the-way =
    { $count ->
        [one] { $count } tijolo está no caminho de algo que se move
       *[other] { $count } tijolos estão no caminho de algo que se move
    }
problem-bad-scale = `scale` deve ser um número inteiro de 1 a { $most }
problem-bad-oncoming = `oncoming` é a velocidade do muro: um inteiro de { $least } a { $most }
problem-oncoming-not-alone = um muro que avança não pode ter chefe, rebatedores nem tijolos móveis

## Pictures

picture-not-a-picture = isto não é uma imagem PNG nem JPEG
picture-damaged = a imagem está danificada ou incompleta
picture-too-large = a imagem passa do limite de { $most } megapixels
picture-empty = a imagem é toda transparente
