## The level editor's buttons. There is room for a short word on each.

editor-title = Editor
editor-menu = Menu
editor-new = Novo
editor-open = Abrir
editor-save = Salvar
editor-export = Exportar
editor-pack = Pacote…
editor-help = Ajuda
editor-bot-time = Robô
editor-play = Jogar
editor-is-saved = salvo
editor-is-unsaved = não salvo
editor-is-copy = cópia
editor-is-unsaved-copy = cópia não salva
tool-paint = Pintar
tool-fill = Encher
tool-erase = Apagar
tool-pick = Pegar
tool-select = Marcar
tab-bricks = Tijolos
tab-drops = Itens
tab-bumpers = Pinos
tab-birds = Pássaros
tab-motion = Movimento
tab-goal = Objetivo
editor-add = Nova
editor-copy = Copiar
editor-delete = Excluir
editor-earlier = Antes
editor-later = Depois
editor-picture = De uma imagem…
editor-scale = Escala
editor-level-of = Fase { $level } de { $levels }
editor-columns = Colunas
editor-rows = Linhas
editor-any-scenery = Qualquer cenário
editor-name = Nome
editor-author = Autor
editor-click-to-type = Clique para digitar

## The palette and the grid

editor-radius = Raio
editor-no-boss = Sem chefe
editor-pace = Ritmo
dial-across = Na horizontal
dial-down = Na vertical
dial-circle = Círculo
dial-seconds = Segundos
dial-start = Início
editor-movers = Grupos móveis: { $count } de { $most }
editor-movers-about = Deslizam ou giram sem parar.
editor-movers-advice = Contorne tijolos para movê-los. Um clique escolhe um grupo; o clique direito o para.
editor-bumpers = Pinos: { $count } de { $most }
editor-bumpers-about = A bola quica neles.
editor-bumpers-by-mouse = Clique na grade para pôr um e arraste-o para movê-lo. A alça ou a roda mudam o tamanho. O clique direito o remove.
editor-bumpers-by-keys = Na grade, Espaço põe ou pega um. As setas o movem, Q e W mudam o tamanho e Espaço o solta. Delete o remove.
editor-bumpers-by-pad = Na grade, A põe ou pega um, e o solta. Y o remove.
editor-bumpers-full = Uma fase tem no máximo { $most } pinos
editor-flock = Bando inicial: { $count } de { $most }
editor-invitation = Pinte tijolos ou use uma imagem
editor-invitation-note = Depois aperte F5 para jogar sua fase
editor-cell = Col. { $column }, linha { $row }
editor-needs-brick = { $drop }, sem tijolo
editor-paint-first = Pinte primeiro um tijolo para quebrar
editor-level-deleted = Excluída. Desfazer a traz de volta
editor-cage-first = Pinte antes uma gaiola
editor-wall-alone = Um muro que avança não aceita chefe, pinos nem grupos móveis
editor-too-long = O muro é longo demais. Deixe-o antes com { $rows } linhas ou menos
editor-cropped = Uma parte não cabe nesta fase e fica de fora
editor-wall-still = O muro fica parado
editor-wall-speed = O muro avança a { $speed }
editor-returns = Rebatidas
editor-hint = Uma dica, antes do saque
editor-goal-clear = A fase acaba ao quebrar todos os tijolos ou vencer o chefe.
editor-goal-cages = A fase acaba ao abrir todas as gaiolas. Elas ficam na aba dos pássaros.
editor-goal-returns = Ao acabarem as rebatidas, a bola se perde. Sem pássaros há mais.
editor-goal-hold = É preciso aguentar este tempo. Ponha mais linhas para o muro durar.
editor-select-by-mouse = Arraste em volta dos tijolos para marcá-los, e depois arraste-os. Uma cópia pode ser colada em qualquer fase.
editor-select-by-keys = Na grade, aperte em dois cantos para marcar. Aperte dentro para pegar, e de novo para soltar.
editor-picture-added = Sua imagem virou uma fase. Aperte F5 para jogar
edit-select-all = Marcar tudo
edit-cut = Recortar
edit-copy = Copiar
edit-paste = Colar
edit-flip-across = Virar na horizontal
edit-flip-down = Virar na vertical
edit-clear = Apagar a seleção

## Under the grid

finding-empty = Ainda não há tijolos
finding-contents =
    { $bricks ->
        [one] { $bricks } tijolo
       *[other] { $bricks } tijolos
    } e { $drops ->
        [one] { $drops } item
       *[other] { $drops } itens
    }
finding-mixed-contents =
    { $bricks ->
        [one] { $bricks } tijolo
       *[other] { $bricks } tijolos
    } ({ $required } para quebrar) e { $drops ->
        [one] { $drops } item
       *[other] { $drops } itens
    }
finding-bot-playing = O robô está jogando…
finding-ran-out = O bot ficou sem rebatidas
finding-par-with-birds = Par: { $time } ({ $difficulty }, com pássaros)
finding-par-without-birds = Par: { $time } ({ $difficulty }, sem pássaros)

## Key caps

cap-ctrl = Ctrl
cap-shift = Shift
cap-tab = Tab
cap-escape = Esc
cap-enter = Enter
cap-space = Espaço
cap-delete = Del
cap-page-up = PgUp
cap-page-down = PgDn
cap-up = Cima
cap-down = Baixo
cap-arrows = Setas
cap-click = Clique
cap-right-click = Direito
cap-middle-click = Botão do meio
cap-drag = Arrastar
cap-wheel = Roda

## After a key cap, along the bottom

deed-paint = pintar
deed-fill = encher
deed-erase = apagar
deed-pick-up = pegar
deed-place = pôr ou mover
deed-mark = marcar
deed-select = marcar ou mover
deed-zoom = zoom
deed-rectangle = área
deed-choose = escolher
deed-size = tamanho
deed-stretch = esticar
deed-move = mover
deed-put-down = soltar
deed-undo = desfazer
deed-play = jogar
deed-done = pronto
deed-next = próximo
deed-cancel = cancelar
deed-grid = grade
deed-panels = painéis
deed-next-panel = próximo painel

## What each control does. Those that have a key are also on the page of controls, in a narrow column.

command-leave = Voltar ao menu principal
command-new = Começar um pacote
command-open = Abrir um pacote
command-save = Salvar
command-save-as = Salvar como novo
command-export = Criar um zip para enviar
command-manage = Renomear ou excluir o pacote
command-undo = Desfazer
command-redo = Refazer
command-play = Testar esta fase
command-time = Ver quanto o robô demora
command-keys = Ver todos os controles
command-bricks = Pintar tijolos
command-drops = Esconder itens nos tijolos
command-bumpers = Pôr pinos redondos
command-birds = Pôr gaiolas e definir o bando
command-motion = Mover tijolos ou pôr um chefe
command-across = Quantas colunas ele desliza para a direita, ida e volta
command-down = Quantas linhas ele desliza para baixo, ida e volta
command-circle = O raio do círculo, em linhas; abaixo de 0 gira ao contrário
command-seconds = Quanto dura uma volta
command-start = Em que ponto da volta ele está desenhado
command-boss = Com um chefe, a fase acaba quando ele é vencido
command-pace = A velocidade da bola nesta fase
command-flock = Com quantos destes a fase começa
command-ink = Escolha e pinte na grade
command-previous-ink = Tijolo ou item anterior; pino menor
command-next-ink = Próximo tijolo ou item; pino maior
command-bumper-size = O tamanho do pino marcado e do próximo
command-paint = Pintar casa por casa
command-fill = Encher um retângulo
command-erase = Apagar
command-pick = Pegar o que há em uma casa
command-mirror-x = Espelhar esquerda e direita
command-mirror-y = Espelhar em cima e embaixo
command-name = Dar nome à fase
command-author = Dizer quem fez esta fase
command-order = As fases do pacote são jogadas nesta ordem
command-previous-level = Fase anterior
command-next-level = Próxima fase
command-add = Adicionar uma fase vazia
command-copy = Copiar esta fase
command-delete = Excluir esta fase
command-earlier = Adiantar esta fase
command-later = Atrasar esta fase
command-columns = Mais colunas, tijolos mais finos: 14 é o clássico, 28 serve para desenhos
command-rows = Pintar abaixo da última linha também acrescenta linhas
command-scenery = O cenário desta fase
command-scale = Tijolos mais finos e pássaros menores, e mais de ambos
command-picture = Uma fase de uma imagem
command-play-from-view = Jogar da parte visível
command-goal-tab = Objetivo e dica
command-goal = O que a fase pede
command-hint = Uma linha para quem joga
command-oncoming = A rapidez com que o muro desce, a linha de baixo primeiro
command-channel = A cor própria do tijolo escolhido nesta fase
command-select = Marcar e mover
command-zoom-in = Aproximar
command-zoom-out = Afastar
command-top = Ir ao topo
command-foot = Ir ao fim

## The page of controls

chart-title = Controles do editor
chart-mouse = Mouse
chart-keyboard = Teclado
chart-tools = Ferramentas
chart-testing = Testes
chart-files = Arquivos
chart-levels = Fases
chart-use = Usar a ferramenta
chart-draw = Usar; segure para traçar
chart-pick = Pegar
chart-rectangle = Encher, apagar uma área
chart-choose = Escolher; tamanho do pino
chart-move = Mover
chart-next-panel = Próximo painel
chart-cancel = Cancelar ou sair
chart-selection = Seleção
chart-view = Vista
chart-pictures = Imagens
chart-leap = Mais rápido
chart-scroll = Rolar uma fase grande
chart-scroll-across = Rolar de lado
chart-zoom = Zoom

## Saving and opening

editor-question = Pergunta
editor-open-pack = Abrir um pacote
editor-on-a-copy = Você está editando uma cópia
editor-cancel = Cancelar
editor-ask-save = Salvar as alterações?
editor-discard = Descartar as alterações
editor-keep-draft = Guardar para a próxima vez
editor-resumed = Olá de novo
editor-resumed-note = Este é o seu trabalho não salvo.
editor-carry-on = Continuar
editor-changed = Alterado no disco
editor-changed-note = Outro programa o alterou depois de aberto. Sobrescrever perde esse trabalho.
editor-save-mine = Salvar o meu como novo pacote
editor-overwrite = Sobrescrever
editor-not-saved = Não foi salvo
editor-not-saved-note = Não é possível gravar { $place }: { $cause }.
editor-try-again = Tentar de novo
editor-save-as = Salvar como novo pacote
editor-not-kept = Não foi guardado
editor-not-kept-note = Não é possível gravar um rascunho: { $cause }.
editor-save-instead = Salvar, então
editor-closing-note = Fechar as perderia, pois não é possível gravar um rascunho: { $cause }.
editor-discard-and-close = Descartar e fechar
editor-draft-faulty = { $problem }. Este rascunho fica como está.
editor-draft-failed = Não é possível guardar um rascunho do trabalho: { $cause }.
editor-name-pack = Dê nome ao pacote
editor-name-advice = Ele aparecerá em Mais fases.
editor-name-taken = Você já tem um pacote com esse nome.
editor-name-first = Digite um nome primeiro.
editor-saved = { $name } foi salvo
editor-saved-in = { $name } foi salvo em { $folder }
editor-listed = Salvo em Mais fases
editor-listed-note = Para enviá-lo a alguém, exporte-o.
editor-left-out =
    { $count ->
        [one] { $count } fase ficou de fora
       *[other] { $count } fases ficaram de fora
    }
editor-left-out-note = Salvar nunca mexe em um arquivo com erro. Corrija-o em um editor de texto e abra o pacote de novo.

## Exporting, renaming and deleting a pack

editor-export-zip = Exportar como zip
editor-exported = Pronto para enviar
editor-exported-note = Quem receber o arquivo deve salvá-lo e escolher Importar em Mais fases.
editor-not-exported = Não foi exportado
editor-copy-path = Copiar o caminho
editor-path-copied = Caminho copiado
editor-this-pack = Este pacote
editor-unlisted = Só um pacote da sua pasta de pacotes pode ser renomeado ou excluído aqui.
editor-rename = Renomear
editor-rename-advice = Os recordes vão junto.
editor-renamed = Agora ele se chama { $name }
editor-not-renamed = O pacote não foi renomeado: { $cause }.
editor-delete-pack = Excluir o pacote
editor-ask-delete = Excluir este pacote?
editor-delete-note = Os arquivos vão para a pasta “deleted”, ao lado da pasta de pacotes. O que não foi salvo continua aberto.
editor-pack-deleted = O pacote foi movido para { $place }
editor-not-deleted = O pacote não foi excluído: { $cause }.
