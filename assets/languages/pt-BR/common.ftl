language-name = Português (Brasil)

## Words that many screens share

back = Voltar
on = Sim
off = Não
page = Página { $page } de { $pages }
settings = Opções

## Faults in a language that the player has added

language-mistake = { $file }:{ $line }: esta mensagem não é Fluent válido.
language-too-large = { $file }: o arquivo passa do limite de { $kib } KiB.
language-unreadable = { $file }: não é possível ler o arquivo.
language-not-utf8 = { $file }: salve este arquivo como UTF-8.
