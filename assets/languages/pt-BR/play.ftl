## After a key cap. The panel beside the field has room for one short word.

hint-move = mover
hint-fire = sacar
hint-whistle = assobiar
hint-hurry = apressar
hint-retry = repetir
hint-birds = pássaros
hint-pause = pausa
hint-editor = ao editor
hint-or-click = ou clique aqui

## Advice

advice-serve = { $key } para sacar
advice-seat-serves = { $player } saca, com { $key }
advice-passing = Revezem-se: a bola brilha na cor de quem é a vez
advice-passes = Passes seguidos: { $passes }
advice-passes-paid = Passes seguidos: { $passes }. Bando +{ $birds }!
advice-partner-serves = Seu parceiro saca
advice-turn = É a vez de { $name }. { $advice }
advice-new-brick = Tijolo novo: { $brick }. { $help }
advice-at-stake = Sacar substitui seu jogo salvo: fase { $level } de { $pack }
advice-whistle = Segure para chamar os pássaros
advice-bowl = Agora jogue a bola no meio deles!
advice-let-go = Solte para recuperar o fôlego
advice-finish = Termine! Os tiros buscam as marcas
level-reloaded = Recarregada: { $level }
level-unchanged = A fase não mudou

## Beside the field

hud-level = Fase { $level } de { $levels }
hud-player = Jogador { $player }
hud-player-level = { $name }, fase { $level }
hud-bricks-left =
    { $bricks ->
        [one] falta { $bricks }
       *[other] faltam { $bricks }
    }
hud-par = Par
hud-best = Top
hud-endless = infinitas
hud-combo = Combo { $hits }
hud-win-by-two = Até { $points }, por dois
hud-rally = Rali { $hits }
hud-match-point = Ponto decisivo

## Shouted as a volley ends, the bigger the later

callout-1 = Boa!
callout-2 = Voam penas!
callout-3 = Strike!
callout-4 = Revoada!
callout-5 = FLOCKOUT!
callout-6 = NUVEM DE ASAS!

## The pause

pause-title = Em pausa
pause-resume = Continuar
pause-start-again = Recomeçar
pause-restart-match = Reiniciar a partida
pause-restart-level = Reiniciar esta fase
pause-restart-for-life = Reiniciar, por uma vida
pause-give-up = Abrir mão da última vida
pause-save-and-quit = Salvar e sair
pause-to-editor = Voltar ao editor

## Results

result-title = Resultado
result-game-over = Fim de jogo
result-cleared = Fase vencida!
result-boss-beaten = Chefe vencido!
result-victory = Vitória!
result-over-with-score = Fim de jogo, com recorde
result-victory-with-score = Vitória e recorde!
result-no-goal = Nada para quebrar
result-no-goal-note = A bola não pode quebrar nenhum tijolo desta fase, então ela não vale recorde.
result-time-and-par = { $time }  (par { $par })
result-all-medals = Vencida, sem perdas e abaixo do par!
result-missed-par = A medalha do par ficou a { $seconds } s
result-missed-flawless =
    A medalha perfeita ficou a { $lives ->
        [one] uma vida
       *[other] { $lives } vidas
    }
result-missed-both =
    { $lives ->
        [one] Uma vida perdida
       *[other] { $lives } vidas perdidas
    } e { $seconds } s acima do par
bonus-speed = Bônus de tempo
bonus-flawless = Sem perder vida
bonus-flock = Bônus de bando
result-best-both = Recorde de pontos e tempo!
result-best-score = Seu recorde de pontos aqui!
result-best-time = Seu melhor tempo aqui!
result-place = Posição { $place } nos recordes
result-next-level = Próxima fase
result-try-again = Tentar esta fase de novo
result-play-again = Jogar de novo
result-retry = Repetir por medalha ou recorde
result-you-win = Você venceu!
result-computer-wins = O computador venceu
result-winner = { $name } venceu!
result-draw = Empate!
result-tally = No total: { $one } { $first }, { $other } { $second }
result-rally = Maior rali
result-goals = Gols
result-rematch = Revanche
result-next-arena = Revanche na próxima arena

## The collision overlay

overlay-frame = quadro { $milliseconds } ms
overlay-step = { $key } avança, passo { $tick }
overlay-normal = normal { $x }; { $y }
overlay-depth = penetração { $depth }
pause-sure = Encerrar esta partida?
pause-sure-about = Ela termina para todos.
overlay-before = antes { $x }; { $y }
overlay-after = depois { $x }; { $y }
overlay-next = { $key } próximo contato
hud-freed = +{ $birds ->
    [one] { $birds } ave
   *[other] { $birds } aves
    }
hud-tally = { $bricks ->
    [one] tijolo
   *[other] tijolos
    } · { $birds ->
    [one] { $birds } ave
   *[other] { $birds } aves
    }
hud-volley = Rajada
hud-volley-of = Rajada de { $birds }
advice-birds-needed = As aves ficam: só elas seguram este muro
cap-mouse = Mouse
cap-stick = Analógico

## Goals

goal-clear = Limpar a fase
goal-cages = Abrir cada gaiola
goal-returns = Poucas rebatidas
goal-hold = Conter o muro
briefing-cages = Abra todas as gaiolas. Os outros tijolos podem ficar
briefing-returns =
    { $returns ->
        [one] Limpe tudo em { $returns } rebatida ou perca uma vida
       *[other] Limpe tudo em { $returns } rebatidas ou perca uma vida
    }
briefing-hold = Contenha o muro por { $seconds } s. Os pássaros precisam ficar
hud-returns = Rebatidas
hud-hold = Aguente por
hud-caged = Ainda presos
hud-none-past = nada passa
advice-no-returns = Sem rebatidas: este é o último voo
result-freed = Todos livres!
result-held = Muro contido!
result-missed-line = Tijolos que passaram: { $bricks }. Vidas perdidas: { $lives }
