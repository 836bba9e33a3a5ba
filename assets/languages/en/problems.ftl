## What is wrong with a file. A terminal gets the English, which scripts may depend on.

problem-at-line = { $file }:{ $line }: { $cause }
problem-in-file = { $file }: { $cause }

## Causes. Each follows a colon, and has no full stop. Words in `quotes` are typed in level files, and stay as they are.

cause-not-found = there is no such file or folder
cause-disk-full = the disk is full
cause-disk-read-only = the disk is read-only
cause-read-only = it is read-only
cause-denied = permission is denied
cause-in-use = another Flockout is using it
cause-is-folder = it is a folder
cause-in-the-way = a file is in the way of its folder
problem-not-utf8 = this line is not UTF-8 text; save the file as UTF-8
problem-not-a-file = not an ordinary file
problem-file-too-large = the file is over the limit of { $kib } KiB
problem-pack-too-long = the pack is over the limit of { $most } levels
problem-folder-of-sets = this folder holds LBreakout sets, and each is a pack of its own: name one, such as { $set }
problem-folder-empty = this folder holds no .toml level files
problem-inner-folder = the levels in this inner folder are not part of the pack
draft-no-such-level = there is no level { $level } of { $levels }

## Zips

zip-too-many-files = the zip is over the limit of { $most } files
zip-twin-names = the zip holds two files of the same name
zip-no-levels = this zip holds no .toml level files and no LBreakout set
zip-too-large = the zip unpacks to over the limit of { $kib } KiB
zip-password = the zip needs a password; unpack it, or ask for one without
zip-unusual = the zip is packed in an unusual way; unpack it, or ask for an ordinary one
zip-damaged = this is not a zip, or it is damaged or cut short
zip-other-archive = only a zip plays as it is; unpack this archive first
zip-bad-name = a level's file has a name that a zip cannot hold
zip-in-the-way = something else has this name already; choose another, or replace it with --force

## Level files

problem-no-rows = `bricks` has no rows
problem-duplicate-key = duplicate key `{ $key }`
problem-unknown-key = unknown field { $wanted }, expected one of { $known }
problem-missing-key = missing field { $key }
problem-newer-format = format { $format } needs a newer Flockout; this one reads up to format { $newest }
problem-no-such-format = there is no format { $format }; write `format = { $newest }`
problem-name-too-long = `{ $key }` is over the limit of { $most } characters
problem-unknown-world = unknown world `{ $wanted }`, expected one of { $known }
problem-unknown-bird = unknown bird `{ $wanted }`, expected one of { $known }
problem-unknown-boss = unknown boss `{ $wanted }`, expected one of { $known }
problem-birds-not-whole = `{ $name }` must be a whole number of birds, not { $count }
problem-flock-too-large = the flock is over the limit of { $most } birds
problem-bad-pace = `pace` must be a whole number from { $least } to { $most }
problem-not-a-table = write a flock as `{ $flock }`, and a palette as `{ $palette }`
problem-unknown-goal = unknown goal `{ $wanted }`, expected one of { $known }
problem-bad-count = this goal needs `{ $key }`: a whole number from { $least } to { $most }
problem-stray-count = `{ $key }` goes only with `goal = "{ $goal }"`
problem-hold-no-wall = the goal `hold` needs an `oncoming` wall
problem-goal-not-alone = the goal `{ $goal }` goes with no boss and no oncoming wall
problem-hint-not-a-line = `hint` must be one line
problem-unknown-paint = `{ $wanted }` is no plain brick; a palette colours { $known }, and other keys go above it
problem-bad-colour = `{ $wanted }` is no colour; write six hex digits, as in "#c04030"
problem-name-taken = something has this name already; choose another
problem-not-a-list = write `[[bumpers]]` or `[[movers]]`, in double brackets, above each one
problem-drop-outside = a drop lies outside the { $columns } by { $rows } grid of bricks
problem-too-wide = this row has { $count } columns; the limit is { $most }
problem-too-deep = the grid has { $count } rows; the limit is { $most }
problem-row-set-in = this short row is set in from the others; an empty cell is `{ $empty }`
problem-space = a space in column { $column }; an empty cell is `{ $empty }`
problem-unknown-brick = unknown brick `{ $symbol }` in column { $column }
problem-unknown-drop = unknown drop `{ $symbol }` in column { $column }
bumper-too-many = the level has { $count } bumpers; the limit is { $most }
bumper-not-finite = a bumper's x, y and radius must be finite numbers
bumper-bad-radius = a bumper's radius must be { $least } to { $most } rows, not { $radius }
bumper-too-low = this bumper blocks the paddle: y + radius must be at most { $most }
bumper-outside = this bumper reaches outside the field, which is { $columns } columns wide
mover-too-many = the level is over the limit of { $most } movers
mover-not-whole = a mover's x, y, width and height must be whole numbers of cells
mover-no-path = give a mover `across` and `down`, or else `circle`
mover-overlaps = this mover shares a cell with an earlier one
mover-off-grid = a mover must cover cells of the { $columns } by { $rows } grid of bricks
mover-bad-lap = a mover's lap must take { $least } to { $most } seconds, not { $seconds }
mover-bad-start = a mover's `start` must be at least 0 and under 1, not { $start }
mover-outside = this mover's path leaves the field, which is { $columns } columns by { $rows } rows
mover-too-fast = this mover is too fast: give its lap at least { $seconds } seconds

## LBreakout sets

set-not-a-set = not a level file, whose name ends in .toml, nor an LBreakout set, which has a `Level:` line
set-stray-text = this text is not part of a level
set-too-long = the set is over the limit of { $most } levels
set-cut-short = the file ends in the middle of a level
set-expected = expected `{ $marker }`
set-grid-short = the grid ends after { $read } of its { $rows } rows
set-row-short = this row has { $read } of its { $cells } cells

## Warnings. The editor gives them a capital letter, and has one line for them.

warning-nothing-to-break = there is nothing to break, so the level ends at once
warning-no-cages = there is no cage to free, so the level ends at once
warning-no-birds = the flock is empty and no cage or drop adds to it, so there is nothing to whistle
warning-walled-in =
    { $count ->
        [one] { $count } brick is walled in, out of an ordinary ball's reach
       *[other] { $count } bricks are walled in, out of an ordinary ball's reach
    }
warning-under-bumper =
    { $count ->
        [one] { $count } brick is under a bumper
       *[other] { $count } bricks are under a bumper
    }
warning-in-the-way =
    { $count ->
        [one] { $count } brick is in the way of something that moves
       *[other] { $count } bricks are in the way of something that moves
    }
problem-bad-scale = `scale` must be a whole number from 1 to { $most }
problem-bad-oncoming = `oncoming` is the wall's speed: a whole number from { $least } to { $most }
problem-oncoming-not-alone = an oncoming wall can have no boss, bumpers or movers

## Pictures

picture-not-a-picture = this is not a PNG or JPEG picture
picture-damaged = the picture is damaged or cut short
picture-too-large = the picture is over the limit of { $most } megapixels
picture-empty = the picture is all transparent
