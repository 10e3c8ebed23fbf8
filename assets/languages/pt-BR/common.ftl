about = Sobre
arcade = Arcade
cancel = Cancelar
change-keys = Mudar teclas
continue = Continuar
design = Criar
dismiss = Fechar
done = Pronto
how-to-play = Como jogar
leave = Sair
levels = Níveis
missions = Missões
new-game = Novo jogo
off = Não
on = Sim
pause = Pausar
restart = Reiniciar
save = Salvar
settings = Ajustes
start = Iniciar
top-ten = Top 10
best-score = Recorde { $score }
percent = { $percent }%
times = × { $count }
list-of-notes = { $first } · { $second }
date = { $day } { $month } { $year }
month-short =
    { $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
key-not-set = (nenhuma)
keyboard-capitals = Maiúsculas
keyboard-erase = Apagar
keyboard-space = Espaço
notice-pad-ready = Controle conectado.
notice-pad-gone = Controle desconectado.
notice-screenshot = Salvo em { $path }
notice-no-screenshot = Não foi possível capturar a tela: { $cause }
notice-opening-folder = Abrindo { $path }
notice-no-file-manager = Nenhum gerenciador de arquivos abriu { $path }
notice-copied = Copiado. Cole e mande para alguém.
notice-not-copied = Não foi possível copiar: { $cause }
notice-state-log-stopped = O registro de estado parou: { $cause }
notice-settings-unsaved = Seus ajustes ainda não foram salvos. { $cause }
notice-profile-unsaved = Seus pontos e seu progresso ainda não foram salvos. { $cause }
notice-reloaded =
    { $others ->
        [0] Recarregado: { $file }
       *[other] Recarregados: { $file } e mais { $others }
    }
daily-level-name = Dia { $date }
night-level-name = Noite { $night }
unnamed-player = Jogador
language-name = Português (Brasil)
