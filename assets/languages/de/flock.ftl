leaders = Anführer
hybrids = Kreuzungen
feats = Taten
leader-penguin = Pinguin
leader-penguin-help = Drück Aufschlag, kurz bevor der Ball landet: Der Schmetterball stärkt die Salve.
leader-chicken = Huhn
leader-chicken-help = Pfeif, um den Ball zu fangen. Gleite zum Zielen unter ihm und lass los.
leader-parrot = Papagei
leader-parrot-help = Beweg dich nach dem Rückschlag: Die Salve biegt in deine Richtung.
leader-duck = Ente
leader-duck-help = Der Schwarm wartet, wo dein Pfiff begann. Dein Rückschlag schickt ihn hoch.
leader-owl = Eule
leader-owl-help = Lass den Pfiff los, und die Salve fliegt, egal wo der Ball ist.
leader-chick = Küken
leader-chick-help = Pfeif, wenn der Ball steigt: Der Schwarm folgt ihm und schlägt mit ihm ein.
hybrid-new = Noch nie gefunden
hybrid-joins = Stärkt { $name }
hybrid-completes = Ergibt { $name }
feat-opens = Öffnet: { $name }
feat-all-open = Alle Anführer und Talente sind frei.
feat-matchmaker = Kreuze zwei Arten.
feat-crater = Brich { $goal } Steine mit einer Salve.
feat-parliament = Befreie { $goal } Eulen in einem Zug.
feat-two-ways-south = Gewinne mit { $goal } verschiedenen Anführern.
feat-nursery = Befreie { $goal } Küken in einem Zug.
feat-raft = Befreie { $goal } Enten in einem Zug.
feat-pandemonium = Befreie { $goal } Papageien in einem Zug.
feat-slammer = Schmettere als Pinguin { $goal } Bälle in einem Zug.
feat-basketful = Fang { $goal }-mal Eier in einem Zug.
feat-cloudburst = Schick { $goal } Vögel in einer Salve los.
feat-murmuration = Beende einen Zug mit { $goal } Vögeln.
feat-dry-feet = Halte in einem Zug { $goal } Mauern ganz über der Linie.
feat-shield = Pariere den Geier { $goal }-mal in einem Zug.
feat-rout = Besiege im Zug einen Boss in einer halben Minute.
feat-menagerie = Züchte { $goal } Kreuzungen in einem Zug.
feat-of-a-feather = Gewinne mit { $goal } % Vögeln einer Art.
feat-night-flight = Flieg nach dem Sieg weiter und schaff Etappe { $goal }.
feat-climber = Gewinne auf Stufe { $goal }.
feat-naturalist = Finde { $goal } verschiedene Kreuzungen.
feat-traveller = Schaff { $goal } Level der Kampagne.
feat-steady-hand = Schaff { $goal } Level der Kampagne ohne Verlust.
feat-swift = Unterbiete Par in { $goal } Leveln der Kampagne.
feat-rally = Spiel in Pong { $goal } Schläge in Folge gegen den Computer.
feat-champion = Schlag den Computer in Pong, ab Normal.
boss-fox-advice = Pfeif, und er schaut heraus. Ziel auf seinen Stall
boss-fox-warning = Ein Raubzug! Pfeif die Vögel aus dem Ring oder triff ihn
boss-octopus-advice = Trenn einen Arm an der Wurzel ab, dann ziel auf den Kopf
boss-octopus-warning = Tinte aus jedem ganzen Arm! Trenn ihn ab oder weich aus
boss-vulture-advice = Fang den Sturzflug mit dem Schwarm ab, dann ziel auf ihn
boss-vulture-warning = Er stürzt herab! Sammle den Schwarm zur Parade
boss-bear-advice = Brich ihr Eis, befrei die Vögel, dann ziel auf sie
boss-bear-warning = Frost! Sie friert Vögel zu Steinen ein
boss-dragon-advice = Hat er den Ball, stell dich unter ihn und sammle alle Vögel
boss-dragon-warning = Er verschluckt den Ball! Spar deinen Atem
hybrid-name =
    { $first ->
        [chick] Küken
        [chicken] Hühner
        [duck] Enten
        [owl] Eulen
       *[parrot] Papa
    }{ $second ->
        [chicken] huhn
        [duck] ente
        [owl] eule
        [parrot] gei
       *[penguin] guin
    }
