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
language-unreadable = { $file }: the file cannot be read.
language-not-utf8 = { $file }: save this file as UTF-8.
