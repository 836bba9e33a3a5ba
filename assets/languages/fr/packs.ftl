## Names for new packs and levels

pack-new = Nouveau pack
pack-mine = Mon pack
copy-of = Copie de { $name }
level-untitled = Sans titre

## More levels

packs-title = Plus de niveaux
packs-campaign = Campagne
packs-all = Tous
packs-suggested = Conseillés
packs-favourites = Favoris
packs-played = Joués
packs-own = Les vôtres
packs-type = Tapez un pack, un niveau, un auteur
packs-search = Rechercher
packs-erase = Effacer
packs-done = Terminé
packs-surprise = Au hasard
packs-no-surprise = Il n’y a ici aucun pack où piocher
packs-import = Importer
packs-open-folder = Ouvrir le dossier
packs-opening = Ouverture de { $folder }
packs-not-opened = Aucun gestionnaire de fichiers n’a ouvert { $folder }
packs-folder = Vos packs vont dans { $folder }
packs-star = Ajouter aux favoris
packs-unstar = Retirer des favoris
packs-upkeep = Retirer ou restaurer…
packs-kind-own = Votre pack
packs-kind-campaign = Fourni avec le jeu
packs-kind-suggested = Une bonne série pour commencer
packs-kind-installed = Série LBreakout
packs-found-level = Niveau { $number } : { $name }
packs-by = par { $authors }
packs-by-many = par { $authors } et d’autres
packs-progress =
    { $levels ->
        [one] Terminé : { $cleared } sur { $levels } niveau
       *[other] Terminés : { $cleared } sur { $levels } niveaux
    }
packs-faulty = Ce pack n’est pas jouable
packs-no-match = Rien ici ne correspond à votre recherche.
packs-none = Importez un pack, créez-en un dans l’éditeur ou installez les séries de LBreakoutHD (sous Debian et Ubuntu : lbreakouthd-data).
packs-no-favourites = Donnez une étoile à un pack pour le retrouver ici.
packs-none-played = Terminez un niveau pour retrouver son pack ici.
packs-none-own = Les packs importés ou créés dans l’éditeur sont rangés ici.

## Import

import-title = Importer un pack
import-found = Les zips récents de Téléchargements, du Bureau et du dossier personnel
import-none = Il n’y en a aucun.
import-levels =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
import-unplayable = Pas jouable
import-path = Ou tapez le chemin d’un zip, d’un dossier ou d’un niveau
import-paste = Coller
import-no-path = Tapez ou collez d’abord un chemin
import-where = Une copie ira dans { $folder }
import-done = { $name } fait maintenant partie de vos packs
import-picture-title = Un niveau d'une image
import-pictures-found = Les plus récentes dans Images, Téléchargements, Bureau et votre dossier
import-picture-path = Ou tapez le chemin d'un PNG ou d'un JPEG
import-picture-advice = Un fond uni ou transparent reste vide.

## Updating, restoring and removing a pack

upkeep-ask-update = Une autre version
upkeep-differences = Nouveaux : { $added }. Modifiés : { $changed }. Retirés : { $gone }
upkeep-update-note = Vos records suivent leurs niveaux, et votre version peut être restaurée.
upkeep-replace = Remplacer la vôtre
upkeep-keep-both = Garder les deux
upkeep-replace-other = Remplacer { $name }
upkeep-restore = Restaurer la version remplacée
upkeep-remove = Retirer le pack
upkeep-remove-note = Un pack retiré va dans le dossier « deleted ». Ses records restent.
upkeep-updated = { $name } est à jour
upkeep-restored = { $name } est restauré
upkeep-failed = Le pack est inchangé : { $cause }.
