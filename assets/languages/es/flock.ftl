leaders = Guías
hybrids = Híbridos
feats = Hazañas
leader-penguin = Pingüino
leader-penguin-help = Pulsa sacar justo al llegar la bola para rematar, y la andanada rompe más.
leader-chicken = Gallina
leader-chicken-help = Silba para atrapar la bola, deslízate debajo para apuntar y suelta.
leader-parrot = Loro
leader-parrot-help = Muévete tras devolver: la andanada se curva hacia donde vayas.
leader-duck = Pato
leader-duck-help = La bandada espera donde empezaste a silbar. Al devolver, sube recta.
leader-owl = Búho
leader-owl-help = Suelta el silbido para lanzar la andanada, esté donde esté la bola.
leader-chick = Pollito
leader-chick-help = Silba mientras sube la bola: la bandada la sigue y estalla donde golpee.
hybrid-new = Nunca visto
hybrid-joins = Refuerza { $name }
hybrid-completes = Forma { $name }
feat-opens = Abre: { $name }
feat-all-open = Todos los guías y dones están abiertos.
feat-matchmaker = Cruza dos especies.
feat-crater = Rompe { $goal } ladrillos con una andanada.
feat-parliament = Libera { $goal } búhos en un viaje.
feat-two-ways-south = Gana con { $goal } guías distintos.
feat-nursery = Libera { $goal } pollitos en un viaje.
feat-raft = Libera { $goal } patos en un viaje.
feat-pandemonium = Libera { $goal } loros en un viaje.
feat-slammer = Con el pingüino, remata { $goal } veces en un viaje.
feat-basketful = Atrapa huevos { $goal } veces en un viaje.
feat-cloudburst = Lanza { $goal } aves en una andanada.
feat-murmuration = Acaba un viaje con { $goal } aves.
feat-dry-feet = En un viaje, frena { $goal } muros sin que pase un ladrillo.
feat-shield = En un viaje, para al buitre { $goal } veces.
feat-rout = En un viaje, vence a un jefe en medio minuto.
feat-menagerie = Cruza { $goal } híbridos en un viaje.
feat-of-a-feather = Gana con un { $goal } % de aves de una especie.
feat-night-flight = Sigue volando tras ganar y supera la etapa { $goal }.
feat-climber = Gana en el peldaño { $goal }.
feat-naturalist = Descubre { $goal } híbridos distintos.
feat-traveller = Supera { $goal } niveles de la campaña.
feat-steady-hand = Supera { $goal } niveles de campaña sin perder vidas.
feat-swift = Bate el par en { $goal } niveles de la campaña.
feat-rally = Aguanta { $goal } golpes seguidos al ordenador en Pong.
feat-champion = Gana al ordenador en Pong, en Normal o más.
boss-fox-advice = Silba y se asoma. Apunta a su gallinero
boss-fox-warning = ¡Un asalto! Saca a tus aves del aro o dale
boss-octopus-advice = Corta un brazo por la raíz y apunta a la cabeza
boss-octopus-warning = ¡Tinta de cada brazo entero! Corta uno o apártate
boss-vulture-advice = Para su picado con la bandada y apúntale
boss-vulture-warning = ¡Se lanza! Reúne la bandada para pararlo
boss-bear-advice = Rompe su hielo, libera a tus aves y apúntale
boss-bear-warning = ¡Escarcha! Va a congelar aves en ladrillos
boss-dragon-advice = Cuando tenga la bola, ponte debajo y reúne a todas
boss-dragon-warning = ¡Va a tragarse la bola! Guarda el aliento
hybrid-name =
    { $first ->
        [chick] Polli
        [chicken] Galli
        [duck] Pati
        [owl] Buhi
       *[parrot] Lori
    }{ $second ->
        [chicken] gallina
        [duck] pato
        [owl] búho
        [parrot] loro
       *[penguin] güino
    }
