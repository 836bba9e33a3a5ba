leaders = Guides
hybrids = Hybrides
feats = Exploits
leader-penguin = Manchot
leader-penguin-help = Appuyez sur Servir quand la balle arrive : le smash renforce la salve.
leader-chicken = Poule
leader-chicken-help = Sifflez pour attraper la balle, glissez dessous pour viser, puis lâchez.
leader-parrot = Perroquet
leader-parrot-help = Bougez après le renvoi : la salve tourne du côté où vous allez.
leader-duck = Canard
leader-duck-help = La volée attend là où vous avez sifflé. Votre renvoi l’envoie tout droit.
leader-owl = Hibou
leader-owl-help = Cessez de siffler pour lancer la salve, où que soit la balle.
leader-chick = Poussin
leader-chick-help = Sifflez quand la balle monte : la volée la suit et frappe avec elle.
hybrid-new = Encore jamais trouvé
hybrid-joins = Renforce { $name }
hybrid-completes = Donne { $name }
feat-opens = Ouvre : { $name }
feat-all-open = Tous les guides et atouts sont ouverts.
feat-matchmaker = Croisez deux espèces.
feat-crater = Cassez { $goal } briques d’une seule salve.
feat-parliament = Libérez { $goal } hiboux en un voyage.
feat-two-ways-south = Gagnez avec { $goal } guides différents.
feat-nursery = Libérez { $goal } poussins en un voyage.
feat-raft = Libérez { $goal } canards en un voyage.
feat-pandemonium = Libérez { $goal } perroquets en un voyage.
feat-slammer = Avec le manchot, smashez { $goal } fois en un voyage.
feat-basketful = Attrapez { $goal } fois des œufs en un voyage.
feat-cloudburst = Lancez { $goal } oiseaux d’une seule salve.
feat-murmuration = Finissez un voyage avec { $goal } oiseaux.
feat-dry-feet = En un voyage, arrêtez { $goal } murs sans brique passée.
feat-shield = En un voyage, parez le vautour { $goal } fois.
feat-rout = En voyage, battez un boss en trente secondes.
feat-menagerie = Croisez { $goal } hybrides en un voyage.
feat-of-a-feather = Gagnez avec { $goal } % d’oiseaux d’une espèce.
feat-night-flight = Continuez après une victoire et passez l’étape { $goal }.
feat-climber = Gagnez à l’échelon { $goal }.
feat-naturalist = Trouvez { $goal } hybrides différents.
feat-traveller = Terminez { $goal } niveaux de la campagne.
feat-steady-hand = Terminez { $goal } niveaux de campagne sans perte.
feat-swift = Battez le par dans { $goal } niveaux de la campagne.
feat-rally = Tenez { $goal } échanges contre l’ordinateur à Pong.
feat-champion = Battez l’ordinateur à Pong, en Normal ou plus.
boss-fox-advice = Sifflez, il se montre. Visez son poulailler
boss-fox-warning = Un raid ! Sortez vos oiseaux du cercle, ou touchez-le
boss-octopus-advice = Coupez un bras à la base, puis visez la tête
boss-octopus-warning = De l’encre à chaque bras entier ! Coupez ou fuyez
boss-vulture-advice = Parez son piqué avec la volée, puis visez-le
boss-vulture-warning = Il plonge ! Rassemblez la volée pour parer
boss-bear-advice = Brisez sa glace pour libérer vos oiseaux, puis visez-la
boss-bear-warning = Du givre ! Elle va geler des oiseaux en briques
boss-dragon-advice = Quand il a la balle, placez-vous dessous et rassemblez tout
boss-dragon-warning = Il va avaler la balle ! Gardez votre souffle
hybrid-name =
    { $first ->
        [chick] Poussi
        [chicken] Pouli
        [duck] Cana
        [owl] Hibi
       *[parrot] Perro
    }{ $second ->
        [chicken] poule
        [duck] nard
        [owl] bou
        [parrot] quet
       *[penguin] chot
    }
