# The name of this language, in this language.
language-name = English

## Words that many screens share

back = Back
on = On
off = Off
page = Page { $page } of { $pages }
settings = Settings

## Faults in a language that the player has added

language-mistake = { $file }:{ $line }: this message is not valid Fluent.
language-too-large = { $file }: the file is over the limit of { $kib } KiB.
language-too-deep = { $file }:{ $line }: a message is over the limit of { $most } opening brackets.
language-unreadable = { $file }: the file cannot be read.
language-not-utf8 = { $file }: save this file as UTF-8.

## The games

breakout = Breakout
pong = Pong
versus = Versus
coop = Co-op Breakout
turns = Breakout in turns
migration = Migration
migrations = Migrations
aviary = Aviary
together = Together

## Labels and figures

help = Help
quit = Quit
play = Play
records = Records
birds = Birds
difficulty = Difficulty
score = Score
time = Time
name = Name
person = Person
you = You
left = Left
right = Right
blue = Blue
red = Red
labelled = { $label }: { $value }
part-of = { $part } of { $whole }
both = { $one } and { $other }
by-author = by { $author }
by-wind = by the wind
author-wind = the wind
first-to = First to { $points }
# What stands between the thousands of a large number.
thousands = { $high },{ $low }
decimal = { $whole }.{ $fraction }
terms-assisted = { $text } (assisted)
terms-coop = { $text } (co-op)
terms-earlier = { $text } (old rules)

## Notices

sound-off = Sound off
sound-no-bridge = No sound device could be opened. PipeWire needs its ALSA bridge: install pipewire-alsa.
sound-on = Sound on
screenshot-saved = Saved { $file }
screenshot-failed = No screenshot was saved: { $cause }.
store-no-home = There is no home folder, so progress is kept in { $place }.
store-unwritable = Cannot save { $file }: { $cause }. Play goes on, and Flockout will try again.
store-unreadable =
    { $problems }. Nothing is saved to this file until you mend it, or set it aside from the main menu.
store-set-aside = The damaged file is now { $file }
terms-practice = { $text } (practice)
