door-pier = O Píer
door-pier-invitation = Reacenda o parque
door-pier-progress =
    { $stalls ->
        [one] { $stalls } barraca
       *[other] { $stalls } barracas
    }, { $stars ->
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
map-level = { $number }. { $name }
map-stars =
    { $stars ->
        [0] Não vencido
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
map-locked = Fechado
map-stars-earned = Estrelas
map-stretch = Trecho { $number } de { $count }
map-earlier = Trecho anterior
map-later = Próximo trecho
map-stars-lacking =
    { $stars ->
        [one] Falta { $stars } estrela
       *[other] Faltam { $stars } estrelas
    }
map-stretch-locked =
    { $stars ->
        [one] Ganhe mais { $stars } estrela para abrir este trecho.
       *[other] Ganhe mais { $stars } estrelas para abrir este trecho.
    }
map-level-locked = Vença um dos dois níveis anteriores.
map-level-broken = Este nível não pode ser lido. O caminho passa direto.
story = História
story-turn = Seguir
story-skip = Pular
packs-title = Pacotes
packs-more = Mais
packs-advice = Um mod pode trazer um pacote com mapa próprio. Níveis de um mesmo conjunto também aparecem aqui.
pack-open = Mapa
pack-levels-won = { $won } de { $count } vencidos
pack-levels-of-game-won = { $game }: { $won } de { $count } vencidos
