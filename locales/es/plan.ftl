plan-title = Programa
plan-round = Ronda { $number }
plan-new-round = Ronda nueva
plan-save-as-new = Puedes guardar esto como una ronda nueva.
plan-next = Sigue
plan-played = Jugada
plan-edit = Editar
plan-go-to = Seguir con esta
plan-raise = Subir
plan-remove = Quitar
plan-remove-question = ¿Quitar esta ronda del programa, con sus premios?
plan-play-again = Jugarla de nuevo
plan-play-again-question = Se juega desde el principio, con todos sus premios. Si alguno ya se entregó, cámbialo antes de empezar.
plan-repeats = Con una sola ronda, se repite cuantas veces quieras. Agrega más para armar el programa de la noche.
plan-minutes =
    { $mean ->
        [one] 1 o 2 min
       *[other] unos { $mean } min (de { $low } a { $high })
    }
plan-total = Bingo en total: { $length }, con los cartones que hay ahora y sin contar pausas. Sin ritmo fijo se calculan { $seconds } s por bola.
plan-balls = { $balls } bolas

plan-paper-misfit = No se podrá empezar: los cartones de papel en juego son de { $balls } bolas.

plan-care-home = Bingo para adultos mayores
plan-format = Formato
plan-pattern = Figura
plan-then = Figura { $number }, en el mismo sorteo (opcional)
plan-no-stage = Ninguna
plan-draw = Dibujarla
plan-draw-detail = Marca las casillas de la figura
plan-prize = Premio (opcional)
plan-cards-each = Cartones por teléfono
plan-marking = Marcar en los teléfonos
plan-marking-no = Automático
plan-marking-yes = A mano, con «¡Bingo!»
plan-drum = Sorteo
plan-drum-no = En la pantalla
plan-drum-yes = Con bombo o baraja de verdad
plan-late = Bingo cantado tarde
plan-late-no = No vale
plan-late-yes = Vale
plan-ties = Empates
plan-ties-no = Se comparte el premio
plan-ties-yes = Bola mayor
plan-calling = Voz y pantalla
plan-twice = Cantar todo dos veces
plan-digits = Decir cifra por cifra
plan-both-languages = En los dos idiomas
plan-contrast = Alto contraste

plan-size = Tamaño (filas × columnas)
plan-hints = Sumas de ayuda
plan-hints-no = Sin ayuda
plan-hints-yes = Con ayuda

plan-board = Tablero
plan-board-classic = Clásico
plan-board-us = Estados Unidos
plan-board-uk = Reino Unido
plan-board-own = Montos propios
plan-amounts = De 3 a 30 montos, cada uno con su premio si lo tiene
plan-amount = Monto { $number }
plan-amount-prize = Premio { $number }
plan-more-amounts = Más montos
plan-paste-amounts = Si ya tienes la lista, pégala aquí con un monto por línea. Reemplaza a los de abajo.
plan-paste-example =
    500
    100 mil una bicicleta
plan-fill-amounts = Pasar la lista a las casillas
plan-board-preview = Así queda el tablero, con { $count } maletines:
plan-rounds = Maletines por ronda, como 4, 3, 2, 1 (vacío: se calculan solos)
plan-currency = Signo de la moneda (vacío: el del tablero)

report-title = Informe
report-heading = Informe: { $name }
report-empty = Todavía no se ha jugado ninguna ronda.
report-export = Descargar como CSV
report-unfinished = en curso
report-abandoned = abandonada
report-no-winner = sin ganador
report-undecided = por definir
report-on-ball = en { $count } bolas
report-column-round = Ronda
report-column-game = Juego
report-column-state = Estado
report-column-winners = Ganadores
report-column-prize = Premio
report-column-balls = Bolas en orden
report-column-corrections = Bolas anuladas
report-column-tie-break = Bola mayor
report-column-added = Bolas agregadas
report-column-voided = Premios anulados

problem-rounds-unreadable = Escribe las rondas como números separados por comas: 4, 3, 2, 1.
problem-prize-without-pattern = La figura { $stage } tiene premio, pero falta elegirla. Elige una, o borra ese premio.
problem-other-series = Ese cartón es de la serie { $series }, y esta ronda se juega con otra.
problem-paper-other-format = Los cartones de papel son de { $balls } bolas, y esta ronda no. Cambia la ronda en «Programa», o los cartones en «Cartones».
problem-computer-count = Una mesa admite entre 1 y { $max } jugadores de computadora.
plan-outside = También juegan cartones que Kermés no imprimió
plan-narrowed = Dejar fuera las columnas que la figura no usa
