## The main menu

menu-continue-level = Continuar a fase { $level }
menu-continue-coop = Continuar em dupla, fase { $level }
menu-continue-pack = Continuar { $pack }
menu-editor = Editor de fases
menu-set-aside = Afastar { $files } e começar de novo

## Choosing a level

levels-title = Fases
levels-world = Mundo { $number }: { $world }
levels-locked = Vença a fase { $level } para abrir esta
levels-earlier-version = versão anterior

## Pong

pong-setup = Preparar Pong
pong-match = Partida
pong-handicap = Vantagem
pong-no-handicap = Nenhuma
pong-left-ahead = Esquerda sai com { $points }
pong-right-ahead = Direita sai com { $points }
pong-bumpers = Pinos

## Playing together

together-game = Jogo
together-where = Onde
together-here = Nesta máquina
together-hosted = Criar em rede
together-top = Em cima
together-arena = Arena
together-players = Jogadores
together-host = Criar partida
together-versus =
    Uma raquete em cada ponta, com tijolos e pássaros no meio. Abra caminho e passe a bola pelo rival.
together-coop = Duas raquetes dividem vidas e bando. Revezem-se: do terceiro passe seguido em diante, a bola bate mais forte e atrai pássaros.
together-turns = Cada um tem seu jogo e passa os controles ao perder uma vida ou vencer uma fase.
together-pong = Com nomes, duração à escolha e vantagem. Em Recordes fica o placar entre vocês.
together-keys =
    Azul joga com { $blue_left } e { $blue_right } ou o controle 1. Vermelho, com { $red_left } e
    { $red_right }, o mouse ou o controle 2.

## Names

name-none = sem nome
name-of-blue = Quem fica com a raquete azul?
name-of-red = Quem fica com a raquete vermelha?
name-own = O que o outro jogador vai ver?
name-prompt = Digite seu nome
name-high-score = Recorde
name-place = Posição { $place }, com { $points } pontos

## Records

records-anonymous = Anônimo
records-level = Fase
records-none = Nada ainda. Os pontos são anotados quando o jogo acaba.
records-rivals = Rivais
records-wins = Vitórias
records-against = Contra
# These three head narrow columns.
records-won = Vit.
records-lost = Der.
records-rally = Rali

## The end of the campaign

ending-title = Fim
ending-headline = O céu está seguro de novo
ending-flight = Seu voo
ending-lives = Vidas de sobra
ending-medals = Medalhas
ending-time = Soma dos melhores tempos
ending-credits = Créditos
ending-made-by = Feito por
ending-project = O projeto Flockout
ending-font = A fonte, Play
ending-built-on = Feito com
ending-after = Tijolos e itens à moda de
ending-whistling = Os assobios

## The main menu's tiles

menu-options = Opções
menu-level = Fase { $level }: { $name }
menu-against = Contra o computador: { $skill }
menu-two-people = Para duas pessoas
menu-two-computers = Ver o computador jogar
menu-together = Em uma máquina ou duas
menu-aviary = Um gavião no meio do bando
ending-invitation = O bando voa para o sul: parta em uma Migração

## The tabs of the records, and the figures of a lifetime

records-scores = Pontos
records-matches = Partidas
records-no-rivals = Jogue Pong ou Duelo com alguém e o placar fica guardado aqui.
records-biggest-volley = Maior rajada
records-birds-bowled = Pássaros lançados
records-bricks-broken = Tijolos quebrados
records-time-played = Tempo de jogo
records-hours = { $hours } h { $minutes } min
result-against-best = Ante seu recorde
result-gap = { $seconds } s
