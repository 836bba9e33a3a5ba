## Settings for any pair of hands

settings-senses = Sonido e imagen
settings-hands = Control y ayudas
setting-text-size = Tamaño del texto
setting-text-size-about = El texto crece hasta aquí, donde tiene sitio.
setting-whistle = Silbar
setting-whistle-about = Alternar no es una ayuda. En automático, los récords cuentan como con ayuda.
setting-fire = Disparar
setting-fire-about = Sacar siempre pide una pulsación. El automático cuenta como ayuda.
setting-hurry = Acelerar
setting-hurry-about = Al alternar, acaba con la siguiente pulsación o el siguiente saque.
button-mode-hold = Mantener
button-mode-toggle = Alternar
button-mode-auto = Automático
setting-rumble = Vibración
setting-rumble-about = El mando vibra con una andanada, una explosión o una vida perdida.
setting-keys = Teclas y botones
setting-keys-about = Elige los tuyos, para el teclado, el ratón y el mando.
keys-reset = Restablecer
keys-mouse = Ratón
keys-pad = Mando
keys-buttons-about = Son para jugar. Los menús conservan sus botones, y Start siempre pausa.
cap-side = Lateral { $number }
control-clip = Guardar un clip
speller-open = Letras…

## In play

pause-ease = Más fácil: { $difficulty }
advice-toggle-on = Pulsa para llamar a los pájaros
advice-toggle-off = Pulsa otra vez para tomar aire

## Clips

clip-saving = Guardando un clip…
clip-failed = No se guardó el clip: { $cause }.
clip-not-here = En el aviario no hay clips, solo capturas
clip-title = Mejor andanada
clip-save = Guardar GIF
clip-best-bricks = Ver la andanada de { $bricks } { $bricks ->
    [one] ladrillo
   *[other] ladrillos
    }
clip-best-birds = Ver la andanada de { $birds } { $birds ->
    [one] pájaro
   *[other] pájaros
    }
