## Hosting

host-window = Hébergement
host-waiting = En attente d’un second joueur
host-advice = Sur ce réseau, il suffit de rejoindre et de taper ce code. Ou envoyez ceci :
host-copy = Copier l’invitation
host-copied = L’invitation est copiée
router-advice = Pour un joueur distant, votre routeur doit le laisser entrer.
router-ask = Demander un port au routeur
router-asking = Demande au routeur...
router-open = Le port est ouvert. Copiez la nouvelle invitation.
router-loopback = Cette partie est sur une adresse de bouclage, que seule cette machine atteint.
router-silent = Aucun routeur n’a répondu. { $advice }
router-refused = Le routeur a refusé. { $advice }
router-by-hand =
    Activez-y l’UPnP, ou redirigez le port UDP { $port } vers cette machine et donnez votre adresse publique. Ou
    laissez l’autre héberger.
router-behind-another =
    Votre routeur est derrière un autre, peut-être celui du fournisseur : Internet ne l’atteint pas. Laissez
    l’autre héberger, ou passez par un VPN.

## Joining

join-window = Rejoindre
join-title = Rejoindre un jeu
join-found = Parties sur ce réseau
join-none-found = Aucune pour l’instant
join-listing = { $player } : { $game }, à { $address }  ({ $number } sur { $count })
join-code-or-invitation = Tapez son code, ou collez une invitation
join-invitation = Collez une invitation
join-button = Rejoindre
join-needs-code = Tapez le code affiché chez l’hôte.
join-needs-invitation = Collez l’invitation, ou tapez l’adresse et le code, comme 192.168.1.20:47474 K7QM2X.
join-calling = Appel de { $address }...

## The lobby

lobby-title = Salon
lobby-be-ready = Je suis prêt
lobby-not-yet = Attendez, pas encore
lobby-ready = Prêt
lobby-not-ready = Pas prêt
lobby-silent = Pas de réponse
lobby-alone = Personne n’est encore là
lobby-receiving = Réception du jeu...
lobby-address = Adresse
lobby-saved = Reprise
lobby-new = Nouvelle partie
lobby-leave = Partir
lobby-stay = Rester
lobby-sure = Quitter le salon ?
lobby-sure-about = La connexion prend fin.

## In play

online-ping = Ping { $milliseconds } ms
online-paused = Chacun peut reprendre
online-gone = { $name } n’est plus là
online-silent = Aucun signe de { $name }
online-waiting = En attente de l’accord de { $name }
online-wants-more = { $name } veut continuer
online-to-lobby = Retour au salon
online-withdrew = { $name } est de retour au salon
online-waits = Si la connexion tombe, la partie attend son retour.
online-saved = La partie est enregistrée ici. Elle peut reprendre à tout moment.
online-seat-held = Sa place est gardée { $time }. Le code { $code } permet de revenir.
online-host-awaited = La partie attend la connexion pendant { $time }.
online-no-tally = Il faut deux noms pour un bilan
online-disconnected = Déconnecté

## Why two machines cannot play

trouble-release = L’hôte a une autre version de Flockout. Il vous faut la même.
trouble-code = Le code est faux. Demandez à l’hôte celui de son écran.
trouble-full = Cette partie est pleine : elle a déjà deux joueurs.
trouble-guesses = Trop de codes faux. Réessayez dans une minute.
trouble-no-answer = L’hôte ne répond pas. Vérifiez l’adresse, et que son port UDP est ouvert.
trouble-silent = La connexion est perdue : l’autre machine ne répond plus.
trouble-left = L’autre joueur est parti.
trouble-diverged = Les deux parties ont divergé : les machines ne sont plus d’accord.
trouble-garbled = L’autre machine a envoyé des données que Flockout ne peut pas lire.
trouble-socket = Le réseau est inutilisable : { $cause }
trouble-levels = Ces niveaux ne peuvent pas se jouer sur deux machines : { $cause }
unsent-no-start = celui de départ manque
unsent-too-large = ils dépassent { $mib } Mio
unsent-too-many = il y en a plus de { $most }
unsent-level = niveau { $level } : { $cause }
unsent-level-too-large = il dépasse la limite de { $kib } Kio
