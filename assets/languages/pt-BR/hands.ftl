## Settings for any pair of hands

settings-senses = Som e imagem
settings-hands = Controles e ajudas
setting-text-size = Tamanho do texto
setting-text-size-about = O texto cresce até aqui, onde houver espaço.
setting-whistle = Assobiar
setting-whistle-about = Alternar não é ajuda. No automático, os recordes contam como com ajuda.
setting-fire = Atirar
setting-fire-about = Sacar sempre pede um toque. O automático conta como ajuda.
setting-hurry = Acelerar
setting-hurry-about = Ao alternar, acaba no próximo toque ou no próximo saque.
button-mode-hold = Segurar
button-mode-toggle = Alternar
button-mode-auto = Automático
setting-rumble = Vibração
setting-rumble-about = O controle vibra numa rajada, numa explosão ou numa vida perdida.
setting-keys = Teclas e botões
setting-keys-about = Escolha os seus, para o teclado, o mouse e o controle.
keys-reset = Redefinir tudo
keys-mouse = Mouse
keys-pad = Controle
keys-buttons-about = Valem no jogo. Os menus mantêm seus botões, e Start sempre pausa.
cap-side = Lateral { $number }
control-clip = Salvar um clipe
speller-open = Letras…

## In play

pause-ease = Mais fácil: { $difficulty }
advice-toggle-on = Aperte para chamar os pássaros
advice-toggle-off = Aperte de novo para respirar

## Clips

clip-saving = Salvando um clipe…
clip-failed = O clipe não foi salvo: { $cause }.
clip-not-here = O viveiro não tem clipes, só capturas de tela
clip-title = Melhor rajada
clip-save = Salvar GIF
clip-best-bricks = Rever a rajada de { $bricks } { $bricks ->
    [one] tijolo
   *[other] tijolos
    }
clip-best-birds = Rever a rajada de { $birds } { $birds ->
    [one] pássaro
   *[other] pássaros
    }
