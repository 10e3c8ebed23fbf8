door-daily = Rodada do dia
door-daily-streak = Rodada do dia: { $days }
door-replays = Replays
door-mods = Mods
door-quit = Sair
stall-open-menu = Abrir o menu
stall-play = Jogar
attract-click = Clique para jogar
attract-key = Aperte uma tecla
attract-button = Aperte um botão
about-introduction = Popcade { $version }: um fliperama de estourar, à beira-mar.
about-licence-heading = Software livre
about-licence = Sob MIT ou Apache-2.0
about-lettering-heading = Tipografia
about-lettering = Noto Sans, do Google
about-instruments-heading = Instrumentos
about-instruments = Fluid R3, de Frank Wen
help-play = Vamos jogar
help-aim = Mirar
help-point = Aponte
help-either = { $pointer } ou { $keys }
round-ready = Atenção…
round-go = Já!
zoom-in = Ampliar
zoom-out = Reduzir
round-slowed = A { $percent }% para acompanhar
round-by-bot = Bot jogando
round-by-replay = Replay
round-taken-over = Assumido
ghost-ahead = +{ $points }
ghost-behind = −{ $points }
resuming-title = Retomando
resuming-text = Procurando onde você parou…
resuming-failed = Não dá para continuar essa partida. { $cause }
unfinished-run-title = Partida pendente
unfinished-run = Sua partida chegou ao nível { $level }, com pontuação de { $score }. Um novo jogo a encerra.
unfinished-run-waiting = Uma partida anterior chegou ao nível { $level }, com pontuação de { $score }. Ela fica guardada se você começar outra.
unfinished-runs-title = Partidas pendentes
unfinished-runs = Você tem { $runs } partidas pendentes aqui. Escolha uma para continuar; as outras esperam.
unfinished-runs-choice = Nível { $level }, pontos: { $score }
exit-leave-title = Sair da rodada
exit-loses-match = Você vai perder o que já jogou nesta disputa.
exit-loses-run = Você vai perder esta partida, que chegou ao nível { $level }.
exit-loses-stage = Você vai perder sua pontuação de { $points } neste nível.
exit-loses-score = Você vai perder sua pontuação de { $score }.
pause-title = Pausa
pause-resume = Retomar
ending-won = Concluído!
ending-lost = Fim de jogo
ending-time-up = Fim do tempo!
ending-cut-short = Fim
ending-total = Total
ending-record = Recorde!
ending-place = { $place }º lugar, recorde { $best }
ending-name = Nome: { $name }
ending-retry = Repetir
ending-watch-again = Ver de novo
ending-next = Próximo nível
ending-restart-stage = Reiniciar nível de graça
name-of-player = Seu nome
name-is-empty = Digite um nome.
name-hint = Digite ou escolha as letras.
name-pad-hint = <confirm> digita, <erase> apaga, <pause> salva
scores-row = { $place }º lugar: { $name }, { $score }
scores-rounds =
    { $rounds ->
        [0] O primeiro lugar está livre
        [one] Jogado { $rounds } vez
       *[other] Jogado { $rounds } vezes
    }
scores-turns =
    { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }
scores-full-guide = guia
scores-slowed = lento
title-hero = Bubble Hero
title-boomshine = Son of Boomshine
title-sushi = Sushi Gone
title-dingle = Dingle Pop
title-balloon = Pop the Balloon
title-night = Noite Afora
title-matches = Juntos
