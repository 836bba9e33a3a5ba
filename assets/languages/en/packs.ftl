## Names for new packs and levels

pack-new = New pack
pack-mine = My pack
copy-of = { $name } copy
level-untitled = Untitled

## More levels

packs-title = More levels
packs-campaign = Campaign
packs-all = All
packs-suggested = Suggested
packs-favourites = Favourites
packs-played = Played
packs-own = Yours
packs-type = Type a pack, level or author
packs-search = Search
packs-erase = Erase
packs-done = Done
packs-surprise = Surprise me
packs-no-surprise = There is no pack here to choose from
packs-import = Import
packs-open-folder = Open folder
packs-opening = Opening { $folder }
packs-not-opened = No file manager would open { $folder }
packs-folder = Your packs go in { $folder }
packs-star = Add to favourites
packs-unstar = Remove from favourites
packs-upkeep = Remove or restore…
packs-kind-own = Your pack
packs-kind-campaign = Built in
packs-kind-suggested = A good LBreakout set to start with
packs-kind-installed = LBreakout set
packs-found-level = Level { $number }: { $name }
packs-by = by { $authors }
packs-by-many = by { $authors } and others
packs-progress =
    { $levels ->
        [one] { $cleared } of { $levels } level cleared
       *[other] { $cleared } of { $levels } levels cleared
    }
packs-faulty = This pack cannot be played
packs-no-match = Nothing here matches your search.
packs-none = Import a pack, make one in the level editor, or install LBreakoutHD's sets (on Debian and Ubuntu: lbreakouthd-data).
packs-no-favourites = Give a pack a star, and it is kept here.
packs-none-played = Clear a level, and its pack is kept here.
packs-none-own = Packs that you import, or make in the level editor, are kept here.

## Import

import-title = Import a pack
import-found = The newest zips in Downloads, Desktop and your home folder
import-none = There are none.
import-levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
import-unplayable = Cannot be played
import-path = Or type the path of a zip, a folder or a level
import-paste = Paste
import-no-path = Type or paste a path first
import-where = A copy goes in { $folder }
import-done = { $name } is now among your packs
import-picture-title = A level from a picture
import-pictures-found = The newest in Pictures, Downloads, Desktop and your home folder
import-picture-path = Or type the path of a PNG or a JPEG
import-picture-advice = A plain or transparent background is left open.

## Updating, restoring and removing a pack

upkeep-ask-update = Another version
upkeep-differences = New levels: { $added }. Changed: { $changed }. Gone: { $gone }
upkeep-update-note = Your records follow their levels, and the version that you have can be restored.
upkeep-replace = Replace the one you have
upkeep-keep-both = Keep both
upkeep-replace-other = Replace { $name } with it
upkeep-restore = Restore the version it replaced
upkeep-remove = Remove the pack
upkeep-remove-note = A removed pack moves to the folder "deleted". Its records stay.
upkeep-updated = { $name } is updated
upkeep-restored = { $name } is restored
upkeep-failed = The pack is as it was: { $cause }.
