## Settings for any pair of hands

settings-senses = Son et image
settings-hands = Commandes, aides
setting-text-size = Taille du texte
setting-text-size-about = Le texte grandit d’autant, là où il a la place.
setting-whistle = Siffler
setting-whistle-about = La bascule n’est pas une aide. En automatique, les records sont dits assistés.
setting-fire = Tirer
setting-fire-about = Servir demande toujours un appui. L’automatique compte comme une aide.
setting-hurry = Accélérer
setting-hurry-about = En bascule, cela cesse au prochain appui ou au prochain service.
button-mode-hold = Maintenir
button-mode-toggle = Bascule
button-mode-auto = Automatique
setting-rumble = Vibrations
setting-rumble-about = La manette vibre à une salve, une explosion ou une vie perdue.
setting-keys = Touches et boutons
setting-keys-about = Choisissez les vôtres, pour le clavier, la souris et la manette.
keys-reset = Tout rétablir
keys-mouse = Souris
keys-pad = Manette
keys-buttons-about = Pour le jeu. Les menus gardent leurs boutons, et Start met toujours en pause.
cap-side = Côté { $number }
control-clip = Garder un clip
speller-open = Lettres…

## In play

pause-ease = Plus facile : { $difficulty }
advice-toggle-on = Appuyez pour appeler les oiseaux
advice-toggle-off = Appuyez encore pour souffler

## Clips

clip-saving = Enregistrement du clip…
clip-failed = Aucun clip enregistré : { $cause }.
clip-not-here = La volière n’a pas de clips, seulement des captures
clip-title = Meilleure salve
clip-save = Garder en GIF
clip-best-bricks = Revoir la salve de { $bricks } { $bricks ->
    [one] brique
   *[other] briques
    }
clip-best-birds = Revoir la salve de { $birds } { $birds ->
    [one] oiseau
   *[other] oiseaux
    }
