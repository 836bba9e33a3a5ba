## The pages

help-rules = Como jogar
help-feats = Medalhas e chefes
help-outings = Migração e juntos
help-controls = Controles
help-mouse = Mouse
help-mouse-buttons = esq. saca, dir. assobia
help-pad = Controle
help-pad-buttons = A saca, X assobia
help-pad-more = LT apressa, Y pássaros, Start pausa
help-powers = Contra um tijolo, cada um tem um poder

## Topics: a title, and a paragraph

topic-breakout = Breakout
topic-breakout-text =
    Quebre todos os tijolos que puder. O ângulo da bola depende de onde ela toca a raquete. Golpes seguidos
    formam um combo, que vale até cinco vezes os pontos.
topic-finish = O final
topic-finish-text =
    Os últimos tijolos ficam marcados. Atire: os tiros os procuram, como os pássaros arremessados. Se o jogo
    emperrar, um pica-pau ajuda.
topic-pong = Pong
topic-pong-text = Vença por dois. Cada rebatida acelera a bola, e ralis longos gastam as raquetes.
topic-birds = Os pássaros
topic-birds-text =
    Assobie enquanto a bola vem, e o bando se junta diante da raquete. Sua rebatida o arremessa nos tijolos. A
    tecla dos pássaros os dispensa ou os chama.
topic-breath = Fôlego
topic-breath-text =
    A barra da raquete. Assobiar o gasta. Ele volta ao parar, ao rebater a bola e ao quebrar tijolos com ela.
topic-cages = Gaiolas
topic-cages-text = Quebre uma, e o pássaro se junta a você: pela fase ou, na migração, para sempre.
topic-perching = No Pong
topic-perching-text =
    Pássaros que passam da rede pousam na outra raquete, e a deixam lenta e curta. A toda velocidade, ela os
    rebate.
topic-medals = Medalhas
topic-medals-text =
    Três por fase: vencê-la, não perder vida e bater o par. Cada uma pode vir de uma tentativa diferente.
topic-par = Par
topic-par-text =
    O tempo que um modelo de jogador comum leva, na sua dificuldade. Há um par com pássaros e outro sem.
topic-bosses = Chefes
topic-bosses-text = Acerte os pontos fracos que brilham. Pássaros e tiros ferem, mas a bola dói quatro vezes mais.
topic-attacks = Seus ataques
topic-attacks-text =
    Cada um é anunciado, com sua resposta. A bola num ponto fraco impede qualquer ataque e solta os pássaros
    presos.
topic-migration = Migração
topic-migration-text = Nove etapas com três vidas, e um chefe a cada três. Seu bando segue com você e cresce.
topic-perks = Dons e caminhos
topic-perks-text =
    Após cada etapa, escolha um dom: medalhas dão mais opções. Depois escolha o caminho. Mais risco, mais
    prêmio.
topic-unlocks = Voltar
topic-unlocks-text =
    Etapas vencidas liberam dons, e uma vitória abre um degrau mais difícil. A viagem do dia é igual para todos.
topic-versus = Duelo
topic-versus-text =
    Passe uma bola da sua cor pelo rival: cinco gols vencem. Os itens caem para quem quebrou o tijolo.
topic-coop = Em dupla
topic-coop-text = Duas raquetes dividem as vidas e o bando. Uma passa pela outra.
topic-turns = Por turnos
topic-turns-text = Passe os controles ao perder uma vida ou vencer uma fase. Ganha quem fizer mais pontos.
topic-online = Duas máquinas
topic-online-text = Um cria a partida e o outro entra com o código do anfitrião. Os dois precisam da mesma versão.
topic-volleys = Rajadas
topic-volleys-text = As aves chamadas ficam douradas. Sua devolução lança todas com a bola, então mire com a raquete.
topic-wall = O muro
topic-wall-text = Tijolos que cruzam a linha a enchem. Cheia, custa uma vida. Apressar dá pontos.
