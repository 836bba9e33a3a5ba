## The pages

help-rules = So wird gespielt
help-further = Später im Spiel

## Under each picture: a title, and a sentence of two lines at most

topic-steer = Zielen
topic-steer-text = Wo der Ball den Schläger trifft, bestimmt den Winkel.
topic-whistle = Pfeifen
topic-whistle-text = Wenn der Ball kommt, ruf den Schwarm zum Schläger.
topic-volleys = Salve
topic-volleys-text = Dein Schlag schickt alle goldenen Vögel mit dem Ball los.
topic-breath = Puste
topic-breath-text = Pfeifen leert den Balken. Eine Pause füllt ihn wieder.
topic-cages = Käfige
topic-cages-text = Brich einen auf, und sein Vogel fliegt mit dir.
topic-finish = Das Finale
topic-finish-text = Die letzten Steine sind markiert. Deine Schüsse finden sie.
topic-medals = Medaillen
topic-medals-text = Schaffen, ohne Verlust, unter Par. Jeder Versuch zählt.
topic-bosses = Bosse
topic-bosses-text = Jeder hat einen Trick. Kontere ihn, dann sticht der Schwarm.
topic-perching = Pong
topic-perching-text = Gekegelte Vögel beschweren den anderen Schläger.
topic-wall = Die Mauer
topic-wall-text = Zu viele Steine über der Linie kosten ein Leben.
topic-perks = Talente
topic-perks-text = Jede Etappe im Vogelzug bringt eins. Medaillen mehr Auswahl.
topic-versus = Duell
topic-versus-text = Bring deinen Ball am Gegner vorbei. Fünf Tore siegen.
hint-clip = Clip
