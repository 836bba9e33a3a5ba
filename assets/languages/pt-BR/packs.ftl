## Names for new packs and levels

pack-new = Novo pacote
pack-mine = Meu pacote
copy-of = Cópia de { $name }
level-untitled = Sem título

## More levels

packs-title = Mais fases
packs-campaign = Campanha
packs-all = Todos
packs-suggested = Sugeridos
packs-favourites = Favoritos
packs-played = Jogados
packs-own = Seus
packs-type = Digite um pacote, fase ou autor
packs-search = Buscar
packs-erase = Apagar
packs-done = Pronto
packs-surprise = Surpreenda-me
packs-no-surprise = Não há pacotes aqui para escolher
packs-import = Importar
packs-open-folder = Abrir pasta
packs-opening = Abrindo { $folder }
packs-not-opened = Nenhum gerenciador de arquivos abriu { $folder }
packs-folder = Seus pacotes ficam em { $folder }
packs-star = Adicionar aos favoritos
packs-unstar = Remover dos favoritos
packs-upkeep = Remover ou restaurar…
packs-kind-own = Seu pacote
packs-kind-campaign = Incluído no jogo
packs-kind-suggested = Boa coleção para começar
packs-kind-installed = Coleção do LBreakout
packs-found-level = Fase { $number }: { $name }
packs-by = por { $authors }
packs-by-many = por { $authors } e outros
packs-progress =
    { $levels ->
        [one] Concluída: { $cleared } de { $levels } fase
       *[other] Concluídas: { $cleared } de { $levels } fases
    }
packs-faulty = Este pacote não pode ser jogado
packs-no-match = Nada aqui corresponde à sua busca.
packs-none = Importe um pacote, crie um no editor ou instale as coleções do LBreakoutHD (no Debian e no Ubuntu: lbreakouthd-data).
packs-no-favourites = Marque um pacote com a estrela e ele aparece aqui.
packs-none-played = Conclua uma fase e o pacote dela aparece aqui.
packs-none-own = Os pacotes que você importar ou criar no editor aparecem aqui.

## Import

import-title = Importar um pacote
import-found = Os zips mais recentes de Downloads, da Área de trabalho e da pasta pessoal
import-none = Não há nenhum.
import-levels =
    { $count ->
        [one] { $count } fase
       *[other] { $count } fases
    }
import-unplayable = Não é jogável
import-path = Ou digite o caminho de um zip, uma pasta ou uma fase
import-paste = Colar
import-no-path = Digite ou cole um caminho primeiro
import-where = Uma cópia vai para { $folder }
import-done = { $name } agora está entre os seus pacotes
import-picture-title = Uma fase de uma imagem
import-pictures-found = As mais recentes em Imagens, Downloads, Área de trabalho e sua pasta
import-picture-path = Ou digite o caminho de um PNG ou JPEG
import-picture-advice = Um fundo liso ou transparente fica vazio.

## Updating, restoring and removing a pack

upkeep-ask-update = Outra versão
upkeep-differences = Fases novas: { $added }. Mudaram: { $changed }. Saíram: { $gone }
upkeep-update-note = Seus recordes seguem as fases, e a sua versão pode ser restaurada.
upkeep-replace = Substituir a que você tem
upkeep-keep-both = Manter as duas
upkeep-replace-other = Substituir { $name }
upkeep-restore = Restaurar a versão substituída
upkeep-remove = Remover o pacote
upkeep-remove-note = Um pacote removido vai para a pasta "deleted". Os recordes ficam.
upkeep-updated = { $name } foi atualizado
upkeep-restored = { $name } foi restaurado
upkeep-failed = O pacote continua igual: { $cause }.
