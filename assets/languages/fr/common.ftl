language-name = Français

## Words that many screens share

back = Retour
on = Oui
off = Non
page = Page { $page } sur { $pages }
settings = Réglages

## Faults in a language that the player has added

language-mistake = { $file }:{ $line } : ce message n’est pas du Fluent valide.
language-too-large = { $file } : le fichier dépasse la limite de { $kib } Kio.
language-too-deep = { $file }:{ $line } : un message dépasse la limite de { $most } accolades et parenthèses ouvrantes.
language-unreadable = { $file } : impossible de lire le fichier.
language-not-utf8 = { $file } : enregistrez ce fichier en UTF-8.

## The games

breakout = Breakout
pong = Pong
versus = Duel
coop = Breakout en équipe
turns = Breakout tour à tour
migration = Migration
migrations = Migrations
aviary = Volière
together = À plusieurs

## Labels and figures

help = Aide
quit = Quitter
play = Jouer
records = Records
birds = Oiseaux
difficulty = Difficulté
score = Score
time = Temps
name = Nom
person = Humain
you = Vous
left = Gauche
right = Droite
blue = Bleu
red = Rouge
labelled = { $label } : { $value }
part-of = { $part } sur { $whole }
both = { $one } et { $other }
by-author = par { $author }
by-wind = par le vent
author-wind = le vent
first-to = Premier à { $points }
# What stands between the thousands of a large number.
thousands = { $high } { $low }
decimal = { $whole },{ $fraction }
terms-assisted = { $text } (assisté)
terms-coop = { $text } (en équipe)
terms-earlier = { $text } (règles d’avant)

## Notices

sound-off = Son coupé
sound-no-bridge = Aucun périphérique audio n’a pu être ouvert. PipeWire a besoin de sa passerelle ALSA : installez pipewire-alsa.
sound-on = Son rétabli
screenshot-saved = Enregistré : { $file }
screenshot-failed = La capture n’a pas été enregistrée : { $cause }.
store-no-home = Faute de dossier personnel, la progression est gardée dans { $place }.
store-unwritable = Impossible d’enregistrer { $file } : { $cause }. Le jeu continue, et Flockout réessaiera.
store-unreadable =
    { $problems }. Rien ne sera enregistré dans ce fichier avant que vous le répariez ou l’écartiez depuis le
    menu principal.
store-set-aside = Le fichier abîmé s’appelle désormais { $file }
terms-practice = { $text } (entraînement)
