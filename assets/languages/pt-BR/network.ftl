## Hosting

host-window = Partida criada
host-waiting = Esperando outro jogador
host-advice = Nesta rede, basta entrar e digitar este código. Ou envie o convite:
host-copy = Copiar o convite
host-copied = Convite copiado
router-advice = Para um jogador de fora, seu roteador precisa deixá-lo entrar.
router-ask = Pedir uma porta ao roteador
router-asking = Pedindo ao roteador...
router-open = A porta está aberta. Copie o novo convite.
router-loopback = Esta partida usa um endereço de loopback, que só esta máquina alcança.
router-silent = Nenhum roteador respondeu. { $advice }
router-refused = O roteador recusou. { $advice }
router-by-hand =
    Ative o UPnP nele, ou redirecione a porta UDP { $port } para esta máquina e informe seu endereço público. Ou
    deixe o outro criar a partida.
router-behind-another =
    Seu roteador está atrás de outro, talvez o do provedor, e a internet não o alcança. Deixe o outro criar a
    partida, ou usem uma VPN.

## Joining

join-window = Entrar
join-title = Entrar num jogo
join-found = Partidas nesta rede
join-none-found = Nenhuma por enquanto
join-listing = { $player }: { $game }, em { $address }  ({ $number } de { $count })
join-code-or-invitation = Digite o código ou cole um convite
join-invitation = Cole um convite
join-button = Entrar
join-needs-code = Digite o código da tela do anfitrião.
join-needs-invitation = Cole o convite ou digite o endereço e o código, como 192.168.1.20:47474 K7QM2X.
join-calling = Chamando { $address }...

## The lobby

lobby-title = Sala
lobby-be-ready = Estou pronto
lobby-not-yet = Espere, ainda não
lobby-ready = Pronto
lobby-not-ready = Ainda não
lobby-silent = Sem resposta
lobby-alone = Ninguém entrou ainda
lobby-receiving = Recebendo o jogo...
lobby-address = Endereço
lobby-saved = Salvo
lobby-new = Novo
lobby-leave = Sair
lobby-stay = Ficar
lobby-sure = Sair da sala?
lobby-sure-about = A conexão termina.

## In play

online-ping = Ping { $milliseconds } ms
online-paused = Qualquer um pode continuar
online-gone = { $name } saiu
online-silent = Sem sinal de { $name }
online-waiting = Esperando { $name } aceitar
online-wants-more = { $name } quer continuar
online-to-lobby = Voltar à sala
online-withdrew = { $name } voltou à sala
online-waits = Se a conexão cair, o jogo espera ela voltar.
online-saved = O jogo está salvo aqui. Dá para continuar quando quiser.
online-seat-held = O lugar fica guardado por { $time }. Dá para voltar com o código { $code }.
online-host-awaited = O jogo espera a conexão voltar por { $time }.
online-no-tally = O placar pede dois nomes
online-disconnected = Desconectado

## Why two machines cannot play

trouble-release = O anfitrião tem outra versão do Flockout. Vocês precisam da mesma.
trouble-code = O código está errado. Peça ao anfitrião o da tela dele.
trouble-full = A partida está cheia: já tem dois jogadores.
trouble-guesses = Códigos errados demais. Tente de novo em um minuto.
trouble-no-answer = O anfitrião não responde. Confira o endereço e se a porta UDP dele está aberta.
trouble-silent = A conexão caiu: a outra máquina parou de responder.
trouble-left = O outro jogador saiu.
trouble-diverged = Os dois jogos divergiram: as máquinas não concordam mais sobre o que houve.
trouble-garbled = A outra máquina enviou algo que o Flockout não consegue ler.
trouble-socket = Não é possível usar a rede: { $cause }
trouble-levels = Estas fases não podem ser jogadas em duas máquinas: { $cause }
unsent-no-start = falta a fase inicial
unsent-too-large = elas passam de { $mib } MiB
unsent-too-many = há mais de { $most }
unsent-level = fase { $level }: { $cause }
unsent-level-too-large = passa do limite de { $kib } KiB
