## The pages

help-rules = Como jogar
help-further = Mais adiante

## Under each picture: a title, and a sentence of two lines at most

topic-steer = Mirar
topic-steer-text = O ângulo depende de onde a bola toca a raquete.
topic-whistle = Assobiar
topic-whistle-text = Enquanto a bola vem, chame o bando.
topic-volleys = Rajada
topic-volleys-text = Sua rebatida lança os pássaros dourados com a bola.
topic-breath = Fôlego
topic-breath-text = Assobiar esvazia a barra. Descanse e ela enche.
topic-cages = Gaiolas
topic-cages-text = Quebre uma e o pássaro entra no seu bando.
topic-finish = O final
topic-finish-text = Seus tiros buscam sozinhos os últimos tijolos.
topic-medals = Medalhas
topic-medals-text = Vença, sem perder vida, abaixo do par. Vale toda tentativa.
topic-bosses = Chefes
topic-bosses-text = Cada um tem um truque. Responda, e o bando o fere.
topic-perching = Pong
topic-perching-text = Os pássaros lançados pesam na raquete rival.
topic-wall = O muro
topic-wall-text = Tijolos demais além da linha custam uma vida.
topic-perks = Dons
topic-perks-text = Cada etapa da Migração dá um. Medalhas ampliam a escolha.
topic-versus = Duelo
topic-versus-text = Marque com uma bola da sua cor. Cinco gols vencem.
hint-clip = clipe
