language-name = Português (Brasil)

## Words that many screens share

back = Voltar
on = Sim
off = Não
page = Página { $page } de { $pages }
settings = Ajustes

## Faults in a language that the player has added

language-mistake = { $file }:{ $line }: esta mensagem não é Fluent válido.
language-too-large = { $file }: o arquivo passa do limite de { $kib } KiB.
language-too-deep = { $file }:{ $line }: uma mensagem passa do limite de { $most } chaves e parênteses de abertura.
language-unreadable = { $file }: não é possível ler o arquivo.
language-not-utf8 = { $file }: salve este arquivo como UTF-8.

## The games

breakout = Breakout
pong = Pong
versus = Duelo
coop = Breakout em dupla
turns = Breakout por turnos
migration = Migração
migrations = Migrações
aviary = Viveiro
together = Juntos

## Labels and figures

help = Ajuda
quit = Sair
play = Jogar
records = Recordes
birds = Pássaros
difficulty = Dificuldade
score = Pontos
time = Tempo
name = Nome
person = Pessoa
you = Você
left = Esquerda
right = Direita
blue = Azul
red = Vermelho
labelled = { $label }: { $value }
part-of = { $part } de { $whole }
both = { $one } e { $other }
by-author = de { $author }
by-wind = do vento
author-wind = o vento
first-to = Até { $points }
# What stands between the thousands of a large number.
thousands = { $high }.{ $low }
decimal = { $whole },{ $fraction }
terms-assisted = { $text } (com ajuda)
terms-coop = { $text } (em dupla)
terms-earlier = { $text } (regras antigas)

## Notices

sound-off = Som desligado
sound-no-bridge = Não foi possível abrir um dispositivo de som. O PipeWire precisa da ponte ALSA: instale o pipewire-alsa.
sound-on = Som ligado
screenshot-saved = Salvo: { $file }
screenshot-failed = A captura não foi salva: { $cause }.
store-no-home = Não há pasta pessoal, então o progresso fica em { $place }.
store-unwritable = Não é possível salvar { $file }: { $cause }. O jogo continua, e o Flockout tentará de novo.
store-unreadable =
    { $problems }. Nada será salvo neste arquivo até você consertá-lo ou afastá-lo pelo menu principal.
store-set-aside = O arquivo danificado agora é { $file }
terms-practice = { $text } (treino)
