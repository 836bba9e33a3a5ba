## The level editor's buttons. There is room for a short word on each.

editor-title = Editor
editor-menu = Menu
editor-new = New
editor-open = Open
editor-save = Save
editor-export = Export
editor-pack = Pack…
editor-help = Help
editor-bot-time = Bot time
editor-play = Play
editor-is-saved = saved
editor-is-unsaved = unsaved
editor-is-copy = copy
editor-is-unsaved-copy = copy, unsaved
tool-paint = Paint
tool-fill = Fill
tool-erase = Erase
tool-pick = Pick
tool-select = Select
tab-bricks = Bricks
tab-drops = Drops
tab-bumpers = Bumpers
tab-birds = Birds
tab-motion = Motion
tab-goal = Goal
editor-add = Add
editor-copy = Copy
editor-delete = Delete
editor-earlier = Earlier
editor-later = Later
editor-picture = From a picture…
editor-scale = Scale
editor-level-of = Level { $level } of { $levels }
editor-columns = Columns
editor-rows = Rows
editor-any-scenery = Any scenery
editor-name = Name
editor-author = Author
editor-click-to-type = Click to type

## The palette and the grid

editor-radius = Radius
editor-no-boss = No boss
editor-pace = Pace
dial-across = Slide across
dial-down = Slide down
dial-circle = Circle
dial-seconds = Seconds
dial-start = Start
editor-movers = Movers: { $count } of { $most }
editor-movers-about = They slide or circle for ever.
editor-movers-advice = Drag round bricks to make them move. Click a group to choose it; right-click stops it.
editor-bumpers = Bumpers: { $count } of { $most }
editor-bumpers-about = The ball bounces off them.
editor-bumpers-by-mouse = Click on the grid to place one, and drag it to move it. Drag its handle, or turn the wheel, to size it. Right-click removes it.
editor-bumpers-by-keys = On the grid, Space places one or picks one up. The arrows move it, Q and W size it, and Space puts it down. Delete removes it.
editor-bumpers-by-pad = On the grid, A places one or picks one up, and puts it down. Y removes it.
editor-bumpers-full = A level holds { $most } bumpers at most
editor-flock = Starting flock: { $count } of { $most }
editor-invitation = Paint bricks, or start from a picture
editor-invitation-note = Then press F5 to play your level
editor-cell = Column { $column }, row { $row }
editor-needs-brick = { $drop } needs a brick
editor-paint-first = Paint a brick to break first
editor-level-deleted = Deleted. Undo brings it back
editor-cage-first = Paint a cage to free first
editor-wall-alone = An oncoming wall can have no boss, bumpers or movers
editor-too-long = The wall is too long for that. First set its rows to { $rows } or fewer
editor-cropped = Some of it does not fit this level, and is left out
editor-wall-still = The wall stands still
editor-wall-speed = The wall comes at { $speed }
editor-returns = Returns
editor-hint = A hint, shown before the serve
editor-goal-clear = The level ends when every brick is broken, or its boss is beaten.
editor-goal-cages = The level ends when every cage is open. Cages are on the Birds tab.
editor-goal-returns = When the returns run out, the ball is lost. With the birds away there are more of them.
editor-goal-hold = The player must last this long. Add rows, so that the wall does too.
editor-select-by-mouse = Drag round bricks to select them, and then drag them to move them. A copy can be pasted into any level.
editor-select-by-keys = On the grid, press at two corners to select. Press inside to pick it up, and again to put it down.
editor-picture-added = Your picture is a level. Press F5 to play it
edit-select-all = Select all
edit-cut = Cut
edit-copy = Copy
edit-paste = Paste
edit-flip-across = Flip left and right
edit-flip-down = Flip top and bottom
edit-clear = Erase the selection

## Under the grid

finding-empty = No bricks yet
finding-contents =
    { $bricks ->
        [one] { $bricks } brick
       *[other] { $bricks } bricks
    } and { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    }
finding-mixed-contents =
    { $bricks ->
        [one] { $bricks } brick
       *[other] { $bricks } bricks
    } ({ $required } to break) and { $drops ->
        [one] { $drops } drop
       *[other] { $drops } drops
    }
finding-bot-playing = The bot is playing…
finding-ran-out = The bot ran out of returns
finding-par-with-birds = Par: { $time } ({ $difficulty }, with birds)
finding-par-without-birds = Par: { $time } ({ $difficulty }, without birds)

## Key caps

cap-ctrl = Ctrl
cap-shift = Shift
cap-tab = Tab
cap-escape = Esc
cap-enter = Enter
cap-space = Space
cap-delete = Delete
cap-page-up = PageUp
cap-page-down = PageDown
cap-up = Up
cap-down = Down
cap-arrows = Arrows
cap-click = Click
cap-right-click = Right-click
cap-middle-click = Middle-click
cap-drag = Drag
cap-wheel = Wheel

## After a key cap, along the bottom

deed-paint = paint
deed-fill = fill
deed-erase = erase
deed-pick-up = pick up
deed-place = place or move
deed-mark = mark or choose
deed-select = select or move
deed-zoom = zoom
deed-rectangle = rectangle
deed-choose = choose
deed-size = size
deed-stretch = stretch
deed-move = move
deed-put-down = put down
deed-undo = undo
deed-play = play
deed-done = done
deed-next = next
deed-cancel = cancel
deed-grid = grid
deed-panels = panels
deed-next-panel = next panel

## What each control does. Those that have a key are also on the page of controls, in a narrow column.

command-leave = Back to the main menu
command-new = Start a new pack
command-open = Open a pack to change or copy
command-save = Save
command-save-as = Save as a new pack
command-export = Write a zip to send to a friend
command-manage = Copy, rename or delete the pack
command-undo = Undo
command-redo = Redo
command-play = Play this level, and come back
command-time = See how long the bot takes
command-keys = Show all the controls
command-bricks = Paint bricks
command-drops = Hide drops in the bricks
command-bumpers = Place round bumpers
command-birds = Place cages, and set the flock
command-motion = Move bricks, or add a boss
command-across = How many columns it slides to the right, and back
command-down = How many rows it slides down, and back
command-circle = The radius of its circle, in rows; below 0 it turns the other way
command-seconds = How long one lap takes
command-start = How far through a lap it is drawn
command-boss = With a boss, the level ends when it is beaten
command-pace = How fast the ball is in this level
command-flock = How many of these the level starts with
command-ink = Choose it, then paint on the grid
command-previous-ink = Previous brick or drop; smaller bumper
command-next-ink = Next brick or drop; larger bumper
command-bumper-size = The size of the ringed bumper, and of the next
command-paint = Paint cell by cell
command-fill = Fill a rectangle
command-erase = Erase
command-pick = Pick up what is in a cell
command-mirror-x = Mirror left and right
command-mirror-y = Mirror top and bottom
command-name = Name this level
command-author = Say who made this level
command-order = A pack's levels are played in this order
command-previous-level = Previous level
command-next-level = Next level
command-add = Add an empty level
command-copy = Copy this level
command-delete = Delete this level
command-earlier = Move this level earlier
command-later = Move this level later
command-columns = More columns make narrower bricks: 14 is classic, 28 suits pictures
command-rows = Painting below the last row adds rows too
command-scenery = The scenery behind this level
command-scale = Finer bricks and smaller birds, and more of both
command-picture = Make a level of a picture
command-play-from-view = Play from the part in view
command-goal-tab = Set a goal and a hint
command-goal = What the level asks of the player
command-hint = One line for the player
command-oncoming = How fast the wall comes down, its lowest row first
command-channel = This level's own colour for the chosen plain brick
command-select = Select and move
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-top = Go to the top
command-foot = Go to the bottom

## The page of controls

chart-title = Editor controls
chart-mouse = Mouse
chart-keyboard = Keyboard
chart-tools = Tools
chart-testing = Testing
chart-files = Files
chart-levels = Levels
chart-use = Use the tool
chart-draw = Use the tool; hold to draw
chart-pick = Pick up
chart-rectangle = Fill or erase a rectangle
chart-choose = Choose; size a bumper
chart-move = Move
chart-next-panel = Next panel
chart-cancel = Cancel, or leave
chart-selection = Selection
chart-view = View
chart-pictures = Pictures
chart-leap = Move faster
chart-scroll = Scroll a large level
chart-scroll-across = Scroll sideways
chart-zoom = Zoom

## Saving and opening

editor-question = Question
editor-open-pack = Open a pack
editor-on-a-copy = You are working on a copy
editor-cancel = Cancel
editor-ask-save = Save your changes?
editor-discard = Discard the changes
editor-keep-draft = Keep them for next time
editor-resumed = Welcome back
editor-resumed-note = This is your unsaved work, as it was last kept.
editor-carry-on = Carry on
editor-changed = Changed on disk
editor-changed-note = Something else has changed it since you opened it. Overwriting loses that work.
editor-save-mine = Save mine as a new pack
editor-overwrite = Overwrite
editor-not-saved = Not saved
editor-not-saved-note = Cannot write { $place }: { $cause }.
editor-try-again = Try again
editor-save-as = Save as a new pack
editor-not-kept = Not kept
editor-not-kept-note = Cannot write a draft: { $cause }.
editor-save-instead = Save instead
editor-closing-note = Closing would lose them, because no draft can be written: { $cause }.
editor-discard-and-close = Discard them and close
editor-draft-faulty = { $problem }. This draft is left as it is.
editor-draft-failed = Unsaved work cannot be kept as a draft: { $cause }.
editor-name-pack = Name your pack
editor-name-advice = It will be listed under More levels.
editor-name-taken = You have a pack of that name. Choose another.
editor-name-first = Type a name first.
editor-saved = Saved { $name }
editor-saved-in = Saved { $name } in { $folder }
editor-listed = Saved in More levels
editor-listed-note = To send it to a friend, export it.
editor-left-out =
    { $count ->
        [one] { $count } level is left out
       *[other] { $count } levels are left out
    }
editor-left-out-note = Saving never touches a faulty file. Mend it in a text editor, then open the pack again.

## Exporting, renaming and deleting a pack

editor-export-zip = Export as a zip
editor-exported = Ready to send
editor-exported-note = Your friend saves this file, and chooses Import under More levels.
editor-not-exported = Not exported
editor-copy-path = Copy the path
editor-path-copied = The path is copied
editor-this-pack = This pack
editor-unlisted = Only a pack that is in your packs folder can be renamed or deleted here.
editor-rename = Rename
editor-rename-advice = Its records go with it.
editor-renamed = It is now called { $name }
editor-not-renamed = The pack was not renamed: { $cause }.
editor-delete-pack = Delete the pack
editor-ask-delete = Delete this pack?
# The folder is called "deleted" in every language.
editor-delete-note = Its files move to the folder "deleted", beside your packs folder. Unsaved work stays open.
editor-pack-deleted = The pack has been moved to { $place }
editor-not-deleted = The pack was not deleted: { $cause }.
