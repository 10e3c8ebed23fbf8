theatre-title = Replays
theatre-back = Voltar
theatre-folder = Pasta
theatre-recent = Recentes
theatre-best = Melhores
theatre-kept = Salvos
theatre-recent-empty = Toda rodada que você joga é gravada aqui.
theatre-best-empty = Sua melhor rodada de cada nível ficará aqui.
theatre-kept-empty = Salve um replay enquanto assiste, e ele fica aqui.
theatre-drop-hint = Solte o replay de um amigo nesta janela para assistir.
theatre-recent-hint =
    { $rounds ->
        [one] A última rodada fica aqui.
       *[other] As últimas { $rounds } rodadas ficam aqui.
    }
theatre-best-hint = Há mais no top 10 de cada nível.
theatre-kept-pointer-hint = Aperte e segure um para excluir.
theatre-kept-keys-hint = <erase> exclui um.
theatre-page = Página
theatre-page-of = { $page } de { $pages }
theatre-row = Ver { $game }, { $level }, com pontuação de { $score }
theatre-row-unplayable = { $file }, que não pode ser reproduzido
theatre-unplayable = Não dá para ver: { $cause }
theatre-missing = Sem replay
theatre-length = dura { $time }
theatre-unfinished = incompleto
theatre-won = vitória
theatre-lost = derrota
theatre-delete-title = Excluir replay
theatre-delete-question = Excluir este replay de “{ $name }”? O arquivo some para sempre.
theatre-delete = Excluir
theatre-timeline = Progresso
theatre-position = { $position } / { $length }
theatre-play = Ver
theatre-step = Avançar um passo
theatre-step-back = Voltar um passo
theatre-slower = Mais lento
theatre-faster = Mais rápido
theatre-speed =
    { $percent ->
        [25] ¼×
        [50] ½×
       *[100] 1×
        [200] 2×
        [400] 4×
        [800] 8×
    }
theatre-keep = Salvar
theatre-is-kept = Salvo
theatre-race = Desafiar
theatre-take-over = Assumir
theatre-checking = Conferindo, { $percent }%
theatre-unverified = Não confere
theatre-standard = Verificado, padrão
theatre-not-standard = Verificado, fora do padrão
theatre-unverified-notice = Este replay não confere: { $cause }.
theatre-not-standard-notice = Este replay está fora do padrão: { $reason }.
