door-night-run = Gran noche
night-rules = Una noche en la feria: doce paradas en tres actos, con un jefe al final de cada uno. En cada parada eliges una de tres rondas. Si ganas, te llevas un amuleto que te ayuda en todos los juegos hasta el alba. Si pierdes, se apaga uno de tus faroles. La partida se guarda mientras juegas.
night-help-choose = Elegir
night-help-click = Elige carta
night-which = Noche
night-name = Noche { $night } de { $nights }
night-1 = Doce paradas en cinco juegos, con tres vidas. Cada victoria da un amuleto.
night-2 = Todas las metas son mayores.
night-3 = Todas las metas son mayores, y los jefes, aún más duros.
night-4 = Como la tercera noche, y ningún premio devuelve vidas.
night-5 = Como la cuarta noche, con metas aún mayores.
night-6 = Como la quinta noche, con solo dos vidas.
night-closed = Gana la noche { $night } para abrir esta.
night-no-best = Aún sin puntos
night-start = Empezar partida
night-daily = Noche de hoy
night-charms = Amuletos
night-waiting =
    { $lives ->
        [one] Tu partida de la noche { $night } te espera, con una vida.
       *[other] Tu partida de la noche { $night } te espera, con { $lives } vidas.
    }
night-closed-charm = Amuleto bloqueado
night-opens-after =
    { $stops ->
        [one] Gana una parada más para desbloquearlo.
       *[other] Gana { $stops } paradas más para desbloquearlo.
    }
night-charm-opened = Nuevo amuleto para tu próxima partida: { $name }
night-act-1 = Ocaso
night-act-2 = Medianoche
night-act-3 = Madrugada
night-heading = { $act }: { $task }
night-choose-stall = elige un puesto
night-choose-boss = elige a tu jefe
night-take-a-charm = Toma un amuleto
night-your-charms = Tus amuletos
night-no-charms = Cada victoria da un amuleto.
night-preparing = Abriendo los puestos…
night-route = La noche
night-stop = Parada { $stop } de { $stops }
night-lives = Vidas
night-offer = { $game }: { $goal }. El giro es { $twist }.
night-charm = Amuleto { $name }: { $text }
night-several = { $name }, tienes { $count }
night-rare = Raro
night-held = Tienes { $count }
night-prize = Premio
night-prize-tickets = Un amuleto y { $tickets } tickets.
night-prize-rare = Un amuleto raro.
night-prize-twin = El amuleto elegido, por duplicado.
night-prize-life = Un amuleto y una vida.
night-more = +{ $percent } %
night-less = −{ $percent } %
night-lives-left =
    { $lives ->
        [0] Era tu última vida
        [one] Queda una vida
       *[other] Quedan { $lives } vidas
    }
night-leave-title = ¿Salir de la feria?
night-leave-question = La partida se guarda y seguirá desde este mismo instante.
night-unsaved = Esta partida no puntúa ni se guarda.
night-save-and-leave = Salir por ahora
night-give-up = Rendirse
night-restart-question = La partida termina y empieza otra. Perderás sus amuletos y sus puntos.
night-won = ¡Viste el amanecer!
night-ended = Fin en la parada { $stop }
night-opened = Se abre la noche { $night }
night-again = Otra partida
endless-rows = Filas
endless-next-row = La fila { $row } llega en
endless = Sin fin
endless-lives = Fugas restantes
endless-wave = Ola { $wave }
co-op = Equipo
together-pad-joined = Se unió un mando como jugador { $player }
together-player = Jugador { $player }
together-set-up = ¡Pase! +{ $points }
together-set-up-factor = ¡Pase! ×2
together-first-keys = <p1-left><p1-right> apuntan, <p1-fire> dispara
together-second-keys = <p2-left><p2-right> apuntan, <p2-fire> dispara
together-join = Para unirte, pulsa una tecla o un botón del mando.
together-set-ups = Pases
endless-over = Ganaron las filas
together-pointer = Puntero: jugador 2
