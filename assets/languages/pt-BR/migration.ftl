## Perks. The help is one short sentence, to be read in a moment.

perk-long-perch = Poleiro longo
perk-long-perch-help = Enquanto você assobia, sua raquete estica.
perk-clutch = Ninhada
perk-clutch-help = Pegue um item bom, e uma ave pode nascer.
perk-deep-lungs = Pulmão forte
perk-deep-lungs-help = Rebata no meio para encher o fôlego. Seu assobio atrai mais.
perk-twin-serve = Saque duplo
perk-twin-serve-help = Você saca uma bola a mais.
perk-second-chance = Nova chance
perk-second-chance-help = Ganhe uma vida.
perk-sweet-spot = Na mosca
perk-sweet-spot-help = Rebata bem no meio, e a bola explode.
perk-locksmith = Chaveiro
perk-locksmith-help = Cada gaiola solta um pássaro a mais.
perk-magpie = Gralha
perk-magpie-help = Itens bons vêm a você, e efeitos duram o dobro.
perk-pea-shooter = Zarabatana
perk-pea-shooter-help = Sua raquete atira. Segure sacar.
perk-safety-net = Rede de circo
perk-safety-net-help = Uma cadeia de cinco pássaros ergue um chão.
perk-hard-heads = Cabeças-duras
perk-hard-heads-help = Lance o bando inteiro, e cada ave quebra mais dois tijolos.
perk-strike = Strike
perk-strike-help = Uma cadeia de seis pássaros pode atrair outro.
perk-popcorn = Pipoca
perk-popcorn-help = Chegam dois pintinhos, e pintinhos explodem.
perk-slingshot = Estilingue
perk-slingshot-help = Pare de assobiar para lançar os pássaros reunidos.
perk-escort = Escolta
perk-escort-help = O bando persegue a bola em vez de fugir.
perk-sky-door = Claraboia
perk-sky-door-help = Toque o teto com a bola, e pode chegar um pássaro.
perk-long-skim = Voo rasante
perk-long-skim-help = Chegam dois patos, e patos varrem a fileira toda.
perk-lullaby = Acalanto
perk-lullaby-help = Enquanto você assobia, a bola desacelera.
perk-pied-piper = Flautista
perk-pied-piper-help = A cada 100 golpes de um combo, chega um pássaro.
perk-bank-shot = Tabela
perk-bank-shot-help = Após bater na lateral, a bola explode.
perk-night-hunter = Caça noturna
perk-night-hunter-help = Chegam duas corujas, e elas furam seis tijolos.
perk-homing = Pombo-correio
perk-homing-help = Pássaros arremessados buscam o tijolo mais perto.
perk-hatchery = Chocadeira
perk-hatchery-help = Chegam duas galinhas, e seus ovos podem chocar.
perk-low-ceiling = Teto baixo
perk-low-ceiling-help = Combos crescem em dobro e dão bolas, mas o teto os encerra.
perk-echo = Eco
perk-echo-help = Chegam dois papagaios, e eles pulam seis vezes.
perk-siren-song = Sereia
perk-siren-song-help = Enquanto você assobia, a bola cai na sua direção.
perk-comet = Cometa
perk-comet-help = A bola sempre explode, mas é um pouco mais rápida.
perk-iceberg = Iceberg
perk-iceberg-help = Chegam dois pinguins, e quebram tudo em volta.
perk-lifeguards = Salva-vidas
perk-lifeguards-help = Quinze pássaros salvam uma bola, mas não voltam.
perk-nest = Ninho
perk-nest-help = Enquanto você assobia, pega e segura a bola.
perk-golden-eggs = Ovos de ouro
perk-golden-eggs-help = Chegam duas galinhas, e alguns ovos são itens bons.
perk-juggler = Malabarista
perk-juggler-help = Rebata com a ponta da raquete e ganhe uma bola.
perk-last-gasp = Último suspiro
perk-last-gasp-help = Gaste o fôlego e haverá revoada. Você perde a voz.
perk-roost = Pouso
perk-roost-help = Fique parado, e assobiar dá fôlego em vez de gastar.
perk-one-feather = Mesma pena
perk-one-feather-help = A cada etapa chega um pássaro, e todos viram a espécie mais comum.
perk-bowling-ball = Bola de boliche
perk-bowling-ball-help = Após uma cadeia de seis pássaros, a bola fura tijolos.
perk-needle = Agulha
perk-needle-help = A raquete é menor, mas o meio dela causa uma revoada.
perk-slow-burn = Fogo baixo
perk-slow-burn-help = Combos duram o triplo e dão prêmio a cada 80 golpes.
perk-mobbing = Mutirão
perk-mobbing-help = As aves vão atrás de um chefe tonto, e ele não pode pegá-las.
perk-leap-of-faith = Salto de fé
perk-leap-of-faith-help = Seu bando dobra, mas custa uma vida.

## What each rung adds to the one below

rung-1 = O voo para o sul, e só.
rung-2 = Mais itens ruins.
rung-3 = Uma bola mais rápida.
rung-4 = Os chefes se agarram aos pássaros que pegam.
rung-5 = Um muro mais rápido.
rung-6 = Uma raquete mais curta.
rung-7 = O fôlego volta mais devagar.
rung-8 = Menos gaiolas e itens bons.
rung-9 = Um dom a menos para escolher.
rung-10 = Só duas vidas.

## A stage's risk, and its reward

risk-clear-skies = Céu limpo
risk-clear-skies-help = Nada a temer.
risk-thin-air = Ar rarefeito
risk-thin-air-help = Assobiar cansa mais.
risk-hail = Granizo
risk-hail-help = Mais itens ruins.
risk-gale = Vendaval
risk-gale-help = A bola é mais rápida.
risk-narrow-pass = Desfiladeiro
risk-narrow-pass-help = A raquete é mais curta.
risk-famine = Fome
risk-famine-help = Só caem itens ruins.
reward-life = Uma vida extra
reward-second-perk = Um segundo dom

## Setting off

migration-setup = Preparar a migração
migration-pitch =
    Leve um pequeno bando para o sul: nove etapas, três vidas. Escolha um dom após cada uma e veja o bando
    crescer.
migration-continue = Continuar: { $stage }
migration-new = Nova viagem
migration-daily = Viagem do dia, { $day }
migration-daily-best = Viagem do dia: seu recorde é { $points }
migration-daily-about = Hoje a mesma viagem para todos: primeiro degrau e todos os dons. Líder: { $leader }.
migration-rung = Degrau
migration-rung-of = Degrau { $rung }
migration-rung-about = Degrau { $rung }: { $hardship }
migration-top-rung-about = Degrau { $rung }: { $hardship } Vença para abrir o próximo.
migration-stages = Etapas
migration-own-stages = As do Flockout
migration-community-sets = Da comunidade
migration-no-stages = nenhuma destas fases tem o que quebrar, então nenhuma serve de etapa
migration-history = Histórico

## On the way

migration-stage = Etapa { $stage } de { $stages }
migration-flock = Bando de { $birds }
migration-at-stake = Escolher encerra a sua Migração salva ({ $stage })
migration-restart = Começar outra viagem
migration-take-one = Escolha um dom
migration-take-two = Escolha dois dons
migration-earned-both = Seu prêmio: { $reward }. Sem perder vida e abaixo do par: cada feito amplia a escolha.
migration-earned-flawless = Seu prêmio: { $reward }. Não perder vida amplia a escolha. Bater o par também.
migration-earned-par = Seu prêmio: { $reward }. Bater o par amplia a escolha. Não perder vida também.
migration-earned-neither = Seu prêmio: { $reward }. Não perca vida, ou bata o par, para ter mais opções.
migration-stacks = Soma-se ao seu
migration-fork = Por onde ir ao sul?
migration-boss-ahead = Etapa { $stage } de { $stages }. Os pássaros que o chefe ainda tiver no fim se perdem.
migration-risk = Perigo
migration-reward = Prêmio

## The end of a run, and the history

migration-won = Enfim, o sul!
migration-lost = O inverno chegou antes
migration-rung-opened = O degrau { $rung } está aberto
migration-again = Voar de novo
migration-share = Copiar para compartilhar
migration-copied = Copiado
share-daily = Flockout do dia { $day }
share-rung = Migração do Flockout, degrau { $rung }
share-line =
    { $title }: { $route }, { $points } pontos, { $birds ->
        [one] { $birds } pássaro
       *[other] { $birds } pássaros
    }, { $time }
history-wins = Vitórias: { $wins } de { $runs }
history-ended = Dia
history-run = Viagem
history-daily = Do dia
history-won = Vitória
history-none = Nenhuma ainda. Uma migração é anotada quando termina.
history-assisted = { "*" } com ajuda
history-practice = Treino
reward-birds = { $birds ->
    [one] { $birds } ave
   *[other] { $birds } aves
    }
migration-stage-beyond = Etapa { $stage }
migration-wall-ahead = Etapa { $stage } de { $stages }. Segure o muro acima da linha e mire em gaiolas e pavios.
migration-endless-ahead = Etapa { $stage }. Cada muro é mais rápido que o anterior.
migration-fly-on = Seguir voando
migration-flight-over = Que voo!
migration-longest-flight = Seu voo mais longo
migration-flight-record = Voo mais longo: { $stages }
history-endless = { $stages }, sem fim
records-dated = † regras antigas
migration-brood = Num dom, uma ave agora vale { $brood }
risk-crosswind = Vento lateral
risk-crosswind-help = As rajadas curvam à direita.
risk-downdraught = Vento de cima
risk-downdraught-help = As aves cansam antes.
reward-south = O sul, enfim
migration-cages = Gaiolas
migration-held = Você tem { $birds }
migration-cross = Cruze duas espécies
migration-cross-about = Os filhotes substituem as duas, com os dois poderes. As que chegarem depois também.
migration-kids-about = Para crianças: raquete longa, bola e muro lentos, sem itens ruins.
migration-easy-about = Uma raquete mais longa, e bola e muro mais lentos.
history-dailies = Últimas viagens do dia
migration-opened = Liberado: { $names }
