## The pages

help-rules = Comment jouer
help-feats = Médailles et boss
help-outings = Migration, à plusieurs
help-controls = Commandes
help-mouse = Souris
help-mouse-buttons = gauche sert, droit siffle
help-pad = Manette
help-pad-buttons = A sert, X siffle
help-pad-more = LT presse, Y oiseaux, Start pause
help-powers = Sur une brique, chacun a son pouvoir

## Topics: a title, and a paragraph

topic-breakout = Breakout
topic-breakout-text =
    Cassez toutes les briques qui peuvent l’être. L’angle de la balle dépend de l’endroit où elle touche la
    raquette. Des coups rapprochés font un combo, qui va jusqu’à quintupler les points.
topic-finish = Le final
topic-finish-text =
    Les dernières briques sont marquées. Tirez : vos tirs les cherchent, comme les oiseaux projetés. Si le jeu
    s’enlise, un pivert vient aider.
topic-pong = Pong
topic-pong-text =
    Gagnez de deux points. Chaque renvoi accélère la balle, et les longs échanges usent les raquettes.
topic-birds = Les oiseaux
topic-birds-text =
    Sifflez quand la balle arrive, et la volée se masse devant la raquette. Votre renvoi la projette sur les
    briques. La touche Oiseaux les renvoie ou les rappelle.
topic-breath = Souffle
topic-breath-text =
    La barre de la raquette. Siffler l’épuise. Il revient au repos, en renvoyant la balle et en cassant des
    briques avec elle.
topic-cages = Cages
topic-cages-text = Cassez-en une, et son oiseau vous rejoint : pour le niveau, ou pour de bon en migration.
topic-perching = Dans Pong
topic-perching-text =
    Les oiseaux envoyés par-dessus le filet se posent sur l’autre raquette, qu’ils freinent et raccourcissent. À
    pleine vitesse, elle les chasse.
topic-medals = Médailles
topic-medals-text =
    Trois par niveau : le finir, ne perdre aucune vie, battre le par. Chacune peut venir d’un essai différent.
topic-par = Par
topic-par-text =
    Le temps que met un modèle de joueur ordinaire, à votre difficulté. Il y a un par avec les oiseaux, et un
    sans.
topic-bosses = Boss
topic-bosses-text =
    Touchez les points faibles lumineux. Oiseaux et tirs piquent, mais la balle fait quatre fois plus mal.
topic-attacks = Leurs attaques
topic-attacks-text =
    Chacune est annoncée, avec sa parade. Une balle sur un point faible arrête toute attaque, et libère les
    oiseaux capturés.
topic-migration = Migration
topic-migration-text = Neuf étapes en trois vies, avec un boss toutes les trois. Votre volée vous suit, et grandit.
topic-perks = Atouts et routes
topic-perks-text =
    Après chaque étape, prenez un atout : les médailles élargissent le choix. Puis choisissez la route. Le
    risque paie.
topic-unlocks = Revenir
topic-unlocks-text =
    Les étapes finies débloquent des atouts, une victoire ouvre un échelon. Le voyage du jour est le même pour
    tous.
topic-versus = Duel
topic-versus-text =
    Passez l’adversaire avec une balle à votre couleur : cinq buts gagnent. Les bonus vont à qui a cassé la
    brique.
topic-coop = En équipe
topic-coop-text = Deux raquettes partagent les vies et la volée. Elles se traversent.
topic-turns = Tour à tour
topic-turns-text = Passez la main après chaque vie perdue ou niveau fini. Le meilleur score gagne.
topic-online = Deux machines
topic-online-text = L’un héberge, l’autre rejoint avec le code affiché chez l’hôte. Il faut la même version.
topic-volleys = Salves
topic-volleys-text = Les oiseaux appelés deviennent dorés. Votre renvoi les lance avec la balle : visez avec la raquette.
topic-wall = Le mur
topic-wall-text = Les briques qui passent la ligne la remplissent. Pleine, elle coûte une vie. Se hâter rapporte.
