## Names for new packs and levels

pack-new = Paquete nuevo
pack-mine = Mi paquete
copy-of = Copia de { $name }
level-untitled = Sin título

## More levels

packs-title = Más niveles
packs-campaign = Campaña
packs-all = Todos
packs-suggested = Sugeridos
packs-favourites = Favoritos
packs-played = Jugados
packs-own = Tuyos
packs-type = Escribe un paquete, nivel o autor
packs-search = Buscar
packs-erase = Borrar
packs-done = Listo
packs-surprise = Sorpréndeme
packs-no-surprise = Aquí no hay paquetes donde elegir
packs-import = Importar
packs-open-folder = Abrir carpeta
packs-opening = Abriendo { $folder }
packs-not-opened = Ningún gestor de archivos pudo abrir { $folder }
packs-folder = Tus paquetes van en { $folder }
packs-star = Añadir a favoritos
packs-unstar = Quitar de favoritos
packs-upkeep = Quitar o restaurar…
packs-kind-own = Tu paquete
packs-kind-campaign = Incluido en el juego
packs-kind-suggested = Buena colección para empezar
packs-kind-installed = Colección de LBreakout
packs-found-level = Nivel { $number }: { $name }
packs-by = de { $authors }
packs-by-many = de { $authors } y otros
packs-progress =
    { $levels ->
        [one] Superado: { $cleared } de { $levels } nivel
       *[other] Superados: { $cleared } de { $levels } niveles
    }
packs-faulty = Este paquete no se puede jugar
packs-no-match = Aquí nada coincide con tu búsqueda.
packs-none = Importa un paquete, crea uno en el editor o instala las colecciones de LBreakoutHD (en Debian y Ubuntu: lbreakouthd-data).
packs-no-favourites = Marca un paquete con la estrella y aparecerá aquí.
packs-none-played = Supera un nivel y su paquete aparecerá aquí.
packs-none-own = Aquí aparecen los paquetes que importes o crees en el editor.

## Import

import-title = Importar un paquete
import-found = Los zips más recientes de Descargas, Escritorio y tu carpeta personal
import-none = No hay ninguno.
import-levels =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
import-unplayable = No se puede jugar
import-path = O escribe la ruta de un zip, una carpeta o un nivel
import-paste = Pegar
import-no-path = Escribe o pega primero una ruta
import-where = Se guarda una copia en { $folder }
import-done = { $name } ya está entre tus paquetes
import-picture-title = Un nivel de una imagen
import-pictures-found = Las más recientes de Imágenes, Descargas, Escritorio y tu carpeta personal
import-picture-path = O escribe la ruta de un PNG o un JPEG
import-picture-advice = Un fondo liso o transparente queda vacío.

## Updating, restoring and removing a pack

upkeep-ask-update = Otra versión
upkeep-differences = Niveles nuevos: { $added }. Cambian: { $changed }. Faltan: { $gone }
upkeep-update-note = Tus récords siguen a sus niveles, y tu versión se puede restaurar.
upkeep-replace = Sustituir la que tienes
upkeep-keep-both = Conservar ambas
upkeep-replace-other = Sustituir { $name }
upkeep-restore = Restaurar la versión sustituida
upkeep-remove = Quitar el paquete
upkeep-remove-note = Un paquete quitado va a la carpeta «deleted». Sus récords se conservan.
upkeep-updated = { $name } se ha actualizado
upkeep-restored = { $name } se ha restaurado
upkeep-failed = El paquete sigue igual: { $cause }.
