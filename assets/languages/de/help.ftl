## The pages

help-rules = So wird gespielt
help-feats = Medaillen und Bosse
help-outings = Vogelzug, zusammen
help-controls = Steuerung
help-mouse = Maus
help-mouse-buttons = links Aufschlag, rechts Pfiff
help-pad = Gamepad
help-pad-buttons = A Aufschlag, X Pfiff
help-pad-more = LT Tempo, Y Vögel, Start Pause
help-powers = Am Stein zeigt jeder seine Kraft

## Topics: a title, and a paragraph

topic-breakout = Breakout
topic-breakout-text =
    Räume alle Steine ab, die brechen können. Wo der Ball den Schläger trifft, bestimmt seinen Winkel. Schnelle
    Treffer bilden eine Kombo, die bis zu fünffach zählt.
topic-finish = Das Finale
topic-finish-text =
    Die letzten Steine sind markiert. Feuere: Schüsse finden sie von selbst, wie gekegelte Vögel. Stockt das
    Spiel, hilft ein Specht.
topic-pong = Pong
topic-pong-text =
    Gewinne mit zwei Punkten Abstand. Jeder Schlag macht den Ball schneller, und lange Ballwechsel nutzen die
    Schläger ab.
topic-birds = Die Vögel
topic-birds-text =
    Pfeife, während der Ball kommt, und der Schwarm sammelt sich vor dem Schläger. Dein Schlag kegelt ihn in die
    Steine. Die Vogeltaste schickt sie fort oder ruft sie.
topic-breath = Puste
topic-breath-text =
    Der Balken am Schläger. Pfeifen verbraucht sie. Pausen, Schläge und Balltreffer auf Steine bringen sie
    zurück.
topic-cages = Käfige
topic-cages-text = Brich einen auf, und sein Vogel kommt zu dir: für das Level, im Vogelzug für immer.
topic-perching = In Pong
topic-perching-text =
    Übers Netz gekegelte Vögel landen auf dem anderen Schläger und machen ihn träge und kurz. In voller Fahrt
    wehrt er sie ab.
topic-medals = Medaillen
topic-medals-text =
    Drei je Level: schaffen, kein Leben verlieren, unter Par bleiben. Jede darf aus einem anderen Versuch
    stammen.
topic-par = Par
topic-par-text =
    Die Zeit, die das Modell eines gewöhnlichen Spielers bei deiner Schwierigkeit braucht. Es gibt ein Par mit
    Vögeln und eines ohne.
topic-bosses = Bosse
topic-bosses-text =
    Triff die leuchtenden Schwachstellen. Vögel und Schüsse piksen, doch der Ball wirkt viermal so stark.
topic-attacks = Ihre Angriffe
topic-attacks-text =
    Jeder wird angekündigt, samt Gegenmittel. Ein Ball auf eine Schwachstelle stoppt jeden Angriff und befreit
    gefangene Vögel.
topic-migration = Vogelzug
topic-migration-text = Neun Etappen mit drei Leben, jede dritte mit Boss. Dein Schwarm zieht mit und wächst.
topic-perks = Talente und Wege
topic-perks-text =
    Wähle nach jeder Etappe ein Talent: Medaillen bringen mehr Auswahl. Dann wähle den Weg. Mehr Risiko lohnt
    mehr.
topic-unlocks = Wiederkommen
topic-unlocks-text =
    Geschaffte Etappen schalten Talente frei, ein Sieg eine härtere Stufe. Der Tageszug ist für alle gleich.
topic-versus = Duell
topic-versus-text =
    Bring einen Ball deiner Farbe am Gegner vorbei: Fünf Tore siegen. Extras fallen zu dem, der den Stein brach.
topic-coop = Koop
topic-coop-text = Zwei Schläger teilen sich Leben und Schwarm. Sie gleiten durcheinander hindurch.
topic-turns = Reihum
topic-turns-text = Gib nach jedem verlorenen Leben oder geschafften Level ab. Die meisten Punkte siegen.
topic-online = Zwei Rechner
topic-online-text =
    Einer bietet ein Spiel an, der andere tritt mit dem gezeigten Code bei. Beide brauchen dieselbe Version.
topic-volleys = Salven
topic-volleys-text = Gerufene Vögel werden golden. Dein Rückschlag schickt alle dem Ball nach, also ziele mit dem Schläger.
topic-wall = Die Mauer
topic-wall-text = Steine, die die Linie queren, füllen sie. Ist sie voll, kostet das ein Leben. Eile bringt Punkte.
