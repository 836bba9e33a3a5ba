## After a key cap. The panel beside the field has room for one short word.

hint-move = bouger
hint-fire = servir, tirer
hint-whistle = siffler
hint-hurry = presser
hint-retry = rejouer
hint-birds = oiseaux
hint-pause = pause
hint-editor = éditeur
hint-or-click = ou clic ici

## Advice

advice-serve = { $key } pour servir
advice-seat-serves = { $player } sert, avec { $key }
advice-passing = À tour de rôle : la balle prend la couleur du suivant
advice-passes = Passes de suite : { $passes }
advice-passes-paid = Passes de suite : { $passes }. Volée +{ $birds } !
advice-partner-serves = Votre partenaire sert
advice-turn = Au tour de { $name }. { $advice }
advice-new-brick = Nouvelle brique : { $brick }. { $help }
advice-at-stake = Servir remplace votre sauvegarde : niveau { $level } de { $pack }
advice-whistle = Maintenez pour siffler les oiseaux
advice-bowl = Envoyez la balle en plein dedans !
advice-let-go = Relâchez pour reprendre votre souffle
advice-finish = Finissez ! Les tirs cherchent les marques
level-reloaded = Rechargé : { $level }
level-unchanged = Le niveau n’a pas changé

## Beside the field

hud-level = Niveau { $level } sur { $levels }
hud-player = Joueur { $player }
hud-player-level = { $name }, niveau { $level }
hud-bricks-left = encore { $bricks }
hud-par = Par
hud-best = Top
hud-endless = à l’infini
hud-combo = Combo { $hits }
hud-win-by-two = En { $points }, deux d’écart
hud-rally = Échange { $hits }
hud-match-point = Balle de match

## Shouted as a volley ends, the bigger the later

callout-1 = Joli !
callout-2 = Les plumes volent !
callout-3 = Strike !
callout-4 = La ruée !
callout-5 = FLOCKOUT !
callout-6 = MURMURATION !

## The pause

pause-title = Pause
pause-resume = Reprendre
pause-start-again = Recommencer
pause-restart-match = Recommencer le match
pause-restart-level = Recommencer ce niveau
pause-restart-for-life = Recommencer, contre une vie
pause-give-up = Céder votre dernière vie
pause-save-and-quit = Sauvegarder et quitter
pause-to-editor = Retour à l’éditeur

## Results

result-title = Résultat
result-game-over = Partie terminée
result-cleared = Niveau terminé !
result-boss-beaten = Boss vaincu !
result-victory = Victoire !
result-over-with-score = Partie finie, avec un record
result-victory-with-score = Victoire, et un record !
result-no-goal = Rien à casser
result-no-goal-note = La balle ne peut casser aucune brique de ce niveau : il n’établit pas de record.
result-time-and-par = { $time }  (par { $par })
result-all-medals = Terminé, sans perte, et sous le par !
result-missed-par = La médaille du par était à { $seconds } s
result-missed-flawless =
    Le sans-faute était à { $lives ->
        [one] une vie
       *[other] { $lives } vies
    } près
result-missed-both =
    { $lives ->
        [one] Une vie perdue
       *[other] { $lives } vies perdues
    }, et { $seconds } s de trop
bonus-speed = Bonus de vitesse
bonus-flawless = Aucune vie perdue
bonus-flock = Bonus de volée
result-best-both = Records de score et de temps !
result-best-score = Votre meilleur score ici !
result-best-time = Votre meilleur temps ici !
result-place = Place { $place } au classement
result-next-level = Niveau suivant
result-try-again = Réessayer ce niveau
result-play-again = Rejouer
result-retry = Rejouer pour faire mieux
result-you-win = Vous gagnez !
result-computer-wins = L’ordinateur gagne
result-winner = { $name } gagne !
result-draw = Égalité !
result-tally = Au total : { $one } { $first }, { $other } { $second }
result-rally = Plus long échange
result-goals = Buts
result-rematch = Revanche
result-next-arena = Revanche dans l’arène suivante

## The collision overlay

overlay-frame = image { $milliseconds } ms
overlay-step = { $key } avance, pas { $tick }
overlay-normal = normale { $x }; { $y }
overlay-depth = pénétration { $depth }
pause-sure = Terminer cette partie ?
pause-sure-about = Elle prend fin pour tous.
overlay-before = avant { $x } ; { $y }
overlay-after = après { $x } ; { $y }
overlay-next = { $key } contact suivant
hud-freed = +{ $birds ->
    [one] { $birds } oiseau
   *[other] { $birds } oiseaux
    }
hud-tally = { $bricks ->
    [one] brique
   *[other] briques
    } · { $birds ->
    [one] { $birds } oiseau
   *[other] { $birds } oiseaux
    }
hud-volley = Salve
hud-volley-of = Salve de { $birds }
advice-birds-needed = Les oiseaux restent : eux seuls peuvent retenir ce mur
cap-mouse = Souris
cap-stick = Stick

## Goals

goal-clear = Tout casser
goal-cages = Ouvrir chaque cage
goal-returns = Peu de renvois
goal-hold = Retenir le mur
briefing-cages = Ouvrez toutes les cages. Les autres briques peuvent rester
briefing-returns =
    { $returns ->
        [one] Cassez tout en { $returns } renvoi, ou perdez une vie
       *[other] Cassez tout en { $returns } renvois, ou perdez une vie
    }
briefing-hold = Retenez le mur pendant { $seconds } s. Les oiseaux doivent rester
hud-returns = Renvois restants
hud-hold = Tenez encore
hud-caged = Encore en cage
hud-none-past = rien ne passe
advice-no-returns = Plus de renvois : c'est le dernier vol
result-freed = Tous libres !
result-held = Mur retenu !
result-missed-line = Briques passées : { $bricks }. Vies perdues : { $lives }
