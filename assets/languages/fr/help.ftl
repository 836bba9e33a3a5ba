## The pages

help-rules = Comment jouer
help-further = Plus loin

## Under each picture: a title, and a sentence of two lines at most

topic-steer = Viser
topic-steer-text = L’angle dépend de l’endroit où la balle touche la raquette.
topic-whistle = Siffler
topic-whistle-text = Quand la balle arrive, appelez les oiseaux.
topic-volleys = Salve
topic-volleys-text = Votre renvoi lance les oiseaux dorés avec la balle.
topic-breath = Souffle
topic-breath-text = Siffler vide la jauge. Le repos la remplit.
topic-cages = Cages
topic-cages-text = Brisez-en une : son oiseau vous rejoint.
topic-finish = Le final
topic-finish-text = Vos tirs trouvent seuls les dernières briques.
topic-medals = Médailles
topic-medals-text = Finir, sans perdre de vie, sous le par. Tout essai compte.
topic-bosses = Boss
topic-bosses-text = Chacun a sa ruse. Déjouez-la, et la volée le blesse.
topic-perching = Pong
topic-perching-text = Les oiseaux lancés alourdissent la raquette adverse.
topic-wall = Le mur
topic-wall-text = Trop de briques passé la ligne coûtent une vie.
topic-perks = Atouts
topic-perks-text = Un par étape de Migration. Les médailles élargissent le choix.
topic-versus = Duel
topic-versus-text = Marquez avec une balle de votre couleur. Cinq buts gagnent.
hint-clip = clip
