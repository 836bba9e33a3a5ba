language-name = Français

## Words that many screens share

back = Retour
on = Oui
off = Non
page = Page { $page } sur { $pages }
settings = Options

## Faults in a language that the player has added

language-mistake = { $file }:{ $line } : ce message n’est pas du Fluent valide.
language-too-large = { $file } : le fichier dépasse la limite de { $kib } Kio.
language-unreadable = { $file } : impossible de lire le fichier.
language-not-utf8 = { $file } : enregistrez ce fichier en UTF-8.
