## The pages

help-rules = Cómo jugar
help-further = Más adelante

## Under each picture: a title, and a sentence of two lines at most

topic-steer = Apuntar
topic-steer-text = El ángulo depende de dónde toca la bola la pala.
topic-whistle = Silbar
topic-whistle-text = Mientras viene la bola, llama a la bandada.
topic-volleys = Andanada
topic-volleys-text = Tu golpe lanza a los pájaros dorados con la bola.
topic-breath = Aliento
topic-breath-text = Silbar vacía la barra. Descansa y se llena.
topic-cages = Jaulas
topic-cages-text = Rompe una y su pájaro se une a tu bandada.
topic-finish = El remate
topic-finish-text = Tus disparos buscan solos los últimos ladrillos.
topic-medals = Medallas
topic-medals-text = Supéralo, sin perder vidas, bajo el par. Vale cada intento.
topic-bosses = Jefes
topic-bosses-text = Cada uno tiene su truco. Respóndele y la bandada lo hiere.
topic-perching = Pong
topic-perching-text = Los pájaros que lanzas lastran la pala rival.
topic-wall = El muro
topic-wall-text = Demasiados ladrillos tras la línea cuestan una vida.
topic-perks = Dones
topic-perks-text = Cada etapa de la Migración da uno. Las medallas, más opciones.
topic-versus = Duelo
topic-versus-text = Cuela una bola de tu color al rival. Ganan cinco goles.
hint-clip = clip
