leaders = Líderes
hybrids = Híbridos
feats = Façanhas
leader-penguin = Pinguim
leader-penguin-help = Aperte sacar quando a bola chegar para cortar, e a rajada quebra mais.
leader-chicken = Galinha
leader-chicken-help = Assobie para segurar a bola, deslize por baixo para mirar e solte.
leader-parrot = Papagaio
leader-parrot-help = Mova-se depois de rebater: a rajada curva para onde você for.
leader-duck = Pato
leader-duck-help = O bando espera onde o assobio começou. Ao rebater, ele sobe reto.
leader-owl = Coruja
leader-owl-help = Solte o assobio para lançar a rajada, onde quer que a bola esteja.
leader-chick = Pintinho
leader-chick-help = Assobie enquanto a bola sobe: o bando a segue e ataca onde ela bater.
hybrid-new = Ainda não descoberto
hybrid-joins = Reforça { $name }
hybrid-completes = Forma { $name }
feat-opens = Libera: { $name }
feat-all-open = Todos os líderes e dons estão liberados.
feat-matchmaker = Cruze duas espécies.
feat-crater = Quebre { $goal } tijolos com uma rajada.
feat-parliament = Liberte { $goal } corujas em uma viagem.
feat-two-ways-south = Vença com { $goal } líderes diferentes.
feat-nursery = Liberte { $goal } pintinhos em uma viagem.
feat-raft = Liberte { $goal } patos em uma viagem.
feat-pandemonium = Liberte { $goal } papagaios em uma viagem.
feat-slammer = Com o pinguim, corte { $goal } vezes em uma viagem.
feat-basketful = Pegue ovos { $goal } vezes em uma viagem.
feat-cloudburst = Lance { $goal } aves em uma rajada.
feat-murmuration = Termine uma viagem com { $goal } aves.
feat-dry-feet = Em uma viagem, segure { $goal } muros sem passar tijolo.
feat-shield = Em uma viagem, apare o abutre { $goal } vezes.
feat-rout = Em uma viagem, vença um chefe em meio minuto.
feat-menagerie = Cruze { $goal } híbridos em uma viagem.
feat-of-a-feather = Vença com { $goal }% de aves de uma espécie.
feat-night-flight = Siga voando após vencer e passe a etapa { $goal }.
feat-climber = Vença no degrau { $goal }.
feat-naturalist = Descubra { $goal } híbridos diferentes.
feat-traveller = Complete { $goal } fases da campanha.
feat-steady-hand = Complete { $goal } fases da campanha sem perder vida.
feat-swift = Bata o par em { $goal } fases da campanha.
feat-rally = Troque { $goal } golpes com o computador no Pong.
feat-champion = Vença o computador no Pong, no Normal ou acima.
boss-fox-advice = Assobie, e ela espia. Mire no galinheiro dela
boss-fox-warning = Um ataque! Tire as aves do círculo ou acerte-a
boss-octopus-advice = Corte um braço na base e mire na cabeça
boss-octopus-warning = Tinta de cada braço inteiro! Corte um ou desvie
boss-vulture-advice = Apare o mergulho com o bando e mire nele
boss-vulture-warning = Ele mergulha! Junte o bando para aparar
boss-bear-advice = Quebre o gelo, solte as aves e mire nela
boss-bear-warning = Geada! Ela vai congelar aves em tijolos
boss-dragon-advice = Quando ele tiver a bola, fique embaixo e junte todas
boss-dragon-warning = Ele vai engolir a bola! Guarde o fôlego
hybrid-name =
    { $first ->
        [chick] Pinti
        [chicken] Gali
        [duck] Pati
        [owl] Coruji
       *[parrot] Papa
    }{ $second ->
        [chicken] linha
        [duck] pato
        [owl] ruja
        [parrot] gaio
       *[penguin] guim
    }
