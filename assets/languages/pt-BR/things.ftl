## Birds, and what each does when it is bowled into a brick

bird-chick = Pintinho
bird-chick-help = Fica mais tempo no ar e segue quicando.
bird-chicken = Galinha
bird-chicken-help = Bota um ovo: pontos e um pouco de fôlego.
bird-duck = Pato
bird-duck-help = Desliza pela fileira.
bird-owl = Coruja
bird-owl-help = Atravessa um tijolo até o próximo.
bird-parrot = Papagaio
bird-parrot-help = Repete-se: pula para o próximo tijolo.
bird-penguin = Pinguim
bird-penguin-help = Cai de barriga nos tijolos dos dois lados.

## Worlds

world-meadow = Campina
world-harbour = Porto
world-canyon = Cânion
world-glacier = Geleira
world-starlight = Estrelas

## Bricks. Each family has a line of help.

brick-plain = Comum
brick-plain-help = Quebra com um golpe.
brick-red = Vermelho
brick-orange = Laranja
brick-yellow = Amarelo
brick-green = Verde
brick-blue = Azul
brick-purple = Roxo
brick-white = Branco
brick-grey = Cinza
brick-amber = Âmbar
brick-jade = Jade
brick-maroon = Vinho
brick-quartz = Quartzo
brick-sky = Celeste
brick-violet = Anil
brick-zinc = Zinco
brick-tough = Duro
brick-tough-help = Aguenta os golpes que indica.
brick-tough-1 = Duro 1
brick-tough-2 = Duro 2
brick-tough-3 = Duro 3
brick-tough-4 = Duro 4
brick-healing = Curável
brick-healing-help = Em paz, recupera até 3 golpes.
brick-healing-1 = Curável 1
brick-healing-2 = Curável 2
brick-healing-3 = Curável 3
brick-invisible = Invisível
brick-invisible-help = Aparece ao ser atingido e aguenta mais 3.
brick-explosive = Explosivo
brick-explosive-help = Leva junto os oito vizinhos.
brick-growing = Fértil
brick-growing-help = Ao quebrar, faz brotar tijolos.
brick-cage = Gaiola
brick-cage-help = O pássaro entra para o seu bando.
brick-cage-chick = Pintinho na gaiola
brick-cage-chicken = Galinha na gaiola
brick-cage-duck = Pato na gaiola
brick-cage-owl = Coruja na gaiola
brick-cage-parrot = Papagaio na gaiola
brick-cage-penguin = Pinguim na gaiola
brick-steel = Aço
brick-steel-help = Só a bola de energia o quebra.
brick-scatter = Caótico
brick-scatter-help = Aço que desvia a bola ao acaso.
brick-wall = Muro
brick-wall-help = Nenhuma bola o quebra.

## Drops. A name has to fit beside the field, and its help on one short line.

nature-good = { $drop } (bom)
nature-bad = { $drop } (ruim)
nature-neutral = { $drop } (neutro)
drop-points-200 = 200 pontos
drop-points-500 = 500 pontos
drop-points-1000 = 1.000 pontos
drop-points-2000 = 2.000 pontos
drop-points-5000 = 5.000 pontos
drop-points-10000 = 10.000 pontos
drop-points-help = Soma pontos.
drop-gold-shower = Chuva de ouro
drop-gold-shower-help = Todo tijolo solta pontos.
drop-wider = Mais larga
drop-wider-help = A raquete cresce.
drop-extra-life = Vida extra
drop-extra-life-help = Mais uma vida.
drop-extra-ball = Bola extra
drop-extra-ball-help = Mais uma bola em jogo.
drop-sticky = Grudenta
drop-sticky-help = Segura a bola até você sacar.
drop-floor = Chão
drop-floor-help = Nenhuma bola pode cair.
drop-gun = Canhão
drop-gun-help = Segure sacar para atirar.
drop-energy-ball = Bola de energia
drop-energy-ball-help = Atravessa tijolos e aço.
drop-explosive-ball = Bola explosiva
drop-explosive-ball-help = Todo tijolo atingido explode.
drop-slow = Lenta
drop-slow-help = A bola na menor velocidade.
drop-good-magnet = Ímã
drop-good-magnet-help = Atrai os itens bons.
drop-joker = Coringa
drop-joker-help = Pega os itens bons, em dobro.
drop-egg = Ovo
drop-egg-help = Pontos e um pouco de fôlego.
drop-more-birds = Mais pássaros
drop-more-birds-help = Três pássaros entram no bando.
drop-second-wind = Novo fôlego
drop-second-wind-help = Assobiar não gasta fôlego.
drop-stampede = Revoada
drop-stampede-help = Arremessa todos os pássaros.
drop-more-time = Mais tempo
drop-more-time-help = Todo efeito dura mais 7 s.
drop-mystery = Mistério
drop-mystery-help = Qualquer outro item.
drop-narrower = Mais estreita
drop-narrower-help = A raquete encolhe.
drop-weak-ball = Bola fraca
drop-weak-ball-help = Alguns golpes não fazem nada.
drop-fast = Rápida
drop-fast-help = A bola na maior velocidade.
drop-frozen = Congelada
drop-frozen-help = A raquete não se move.
drop-darkness = Escuridão
drop-darkness-help = A noite esconde os tijolos.
drop-chaos = Caos
drop-chaos-help = A bola quica ao acaso.
drop-ghost = Fantasma
drop-ghost-help = Parada, a raquete não rebate.
drop-bad-magnet = Ímã ruim
drop-bad-magnet-help = Atrai os itens ruins.
drop-hoarse = Rouquidão
drop-hoarse-help = Você não pode assobiar.
drop-reset = Reinício
drop-reset-help = Todos os efeitos acabam.

## Bosses

boss-fox = Ruiva, a Raposa
boss-octopus = Velho Tinteiro
boss-vulture = Barão Carniça
boss-bear = Vovó Geada
boss-dragon = O Papa-Estrelas
boss-is-staggered = Cambaleou!
boss-is-enraged = Agora se zangou!
boss-is-beaten = Vitória!

## Levels of difficulty, and of the computer's skill

difficulty-kids = Infantil
difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil
skill-easy = Fácil
skill-normal = Normal
skill-hard = Difícil
skill-expert = Perito
computer-of-skill = Computador: { $skill }
