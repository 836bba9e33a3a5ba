language-name = Español

## Words that many screens share

back = Volver
on = Sí
off = No
page = Página { $page } de { $pages }
settings = Ajustes

## Faults in a language that the player has added

language-mistake = { $file }:{ $line }: este mensaje no es Fluent válido.
language-too-large = { $file }: el archivo supera el límite de { $kib } KiB.
language-unreadable = { $file }: no se puede leer el archivo.
language-not-utf8 = { $file }: guarda este archivo como UTF-8.
