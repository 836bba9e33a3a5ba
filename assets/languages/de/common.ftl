language-name = Deutsch

## Words that many screens share

back = Zurück
on = An
off = Aus
page = Seite { $page } von { $pages }
settings = Optionen

## Faults in a language that the player has added

language-mistake = { $file }:{ $line }: Dieser Text ist kein gültiges Fluent.
language-too-large = { $file }: Die Datei ist größer als die erlaubten { $kib } KiB.
language-unreadable = { $file }: Die Datei lässt sich nicht lesen.
language-not-utf8 = { $file }: Speichere diese Datei als UTF-8.
