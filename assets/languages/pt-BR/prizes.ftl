door-prizes = Prêmios
tickets-paid = Fichas +{ $tickets }
tickets-in-all = Você tem { $tickets }
tickets-for-nothing = Jogue mais tempo para ganhar
tickets-for-playing = Pelo tempo que você jogou
tickets-for-win = Jogo: { $playing }, vitória: { $winning }
tickets-for-stars = Jogo: { $playing }, novas estrelas: { $stars }
tickets-for-all = Jogo: { $playing }, vitória: { $winning }, estrelas: { $stars }
booth-title = Prêmios
booth-cannons = Canhões
booth-skins = Bolhas
booth-backdrops = Cenários
booth-pieces = Parque
booth-more = Mais prêmios
booth-plain-cannon = Canhão comum
booth-plain-skin = Bolhas comuns
booth-plain-backdrop = O de cada jogo
booth-for-cannon = Um canhão para { $game }
booth-for-skin = Para Bubble Hero e Dingle Pop
booth-for-backdrop = Para os dois de tiro e Sushi Gone
booth-for-piece = Para o parque da entrada
booth-modded = O visual de um mod aparece no lugar
booth-tag-owned = Seu
booth-tag-in-use = Em uso
booth-buy = Comprar: { $price }
booth-short = Ganhe mais { $tickets }
booth-wear = Usar
booth-worn = Em uso
booth-standing = Na entrada
booth-yours = É seu!
prize-name =
    { $id ->
        [seaside-rock] Bengala doce
        [rocket] Foguete lunar
        [frost] Cristal de gelo
        [kraken] Kraken
        [dragon] Dragão de jade
        [carrot] Cenoura campeã
        [cornet] Casquinha
        [beehive] Colmeia
        [tin-robot] Robô de lata
        [castle] Forte de areia
        [humbugs] Balas listradas
        [buttons] Botões
        [wool] Novelos de lã
        [buns] Pães doces
        [blossoms] Flores
        [lanterns] Lanternas de papel
        [jewels] Joias
        [sunset] Pôr do sol
        [reef] Recife
        [sweetland] Vale doce
        [blossom-moon] Lua em flor
        [toadstools] Bosque de luz
        [city] Porto de neon
        [planets] Planeta de anéis
        [balloon-cart] Carro de balões
        [kite] Pipa-peixe
        [sea-lion] Foca malabarista
        [windmill] Moinho de vento
        [hot-air] Balão de ar quente
        [swingboat] Barco viking
        [airship] Dirigível
        [gallopers] Cavalinhos
        [fireworks] Fogos
        [star-wheel] Roda estelar
       *[other] { $id }
    }
