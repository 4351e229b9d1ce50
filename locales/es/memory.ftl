memory-title = Juego de Memoria con números
memory-menu-documentation = Documentación
memory-menu-enrol = Inscripción
memory-menu-play = Juego de Memoria
memory-menu-record = Record
memory-menu-leave = Salir

memory-enrol = Inscribirse
memory-enrolled = ¡Listo, { $name }! Ya te inscribiste.
memory-enrolled-so-far = Inscritos: { $names }
memory-nobody-enrolled = Todavía no hay nadie inscrito.
memory-player = Jugador { $number }
memory-password-of = Contraseña del jugador { $number }
memory-name-of = Nombre del jugador { $number }

memory-starts = Por sorteo, empieza { $name }
memory-turn = Turno de { $name }
memory-choose-two = Hay que destapar dos casillas.
memory-choose-second = Destapa la segunda casilla.
memory-shown = Fila { $row }, columna { $column }: { $digit }.
memory-congratulations = ¡Felicitaciones, { $name }!
memory-pair = Encontraste la pareja del { $digit }: sumas { $points } puntos y juegas otra vez.
memory-last-pair = ¡Felicitaciones, { $name }, por la última pareja!
memory-miss = No son pareja.
memory-miss-with-hints = No son pareja. Pistas:
memory-by-digit = El { $digit }
memory-by-position = Fila { $row }, columna { $column }
memory-hint = { $cell }: su fila suma { $row_sum } y su columna { $column_sum }
memory-won = ¡Ganó { $name }!
memory-draw = ¡Empate! Nadie gana esta vez.
memory-sum = Suma
memory-points = puntos
memory-covered = tapada
memory-matched = { $digit }, con pareja
memory-type-cell = Fila y columna
memory-uncover = Destapar

memory-most-points = Mayor puntaje
memory-fewest-points = Menor puntaje
memory-most-wins = Más partidas ganadas
memory-fewest-wins = Menos partidas ganadas

## "Documentación". In a list, each line is an item.

memory-doc-analysis = Fase 1: Análisis del problema
memory-doc-statement-title = Enunciado
memory-doc-statement = Dos jugadores buscan, por turnos, las seis parejas de dígitos escondidas en un tablero de 4 filas y 3 columnas. Quien acierta suma 2 puntos y repite. Quien falla recibe como ayuda la suma de la fila y de la columna de cada casilla, y cede el turno. Gana quien reúna más parejas.
memory-doc-inputs-title = Entradas
memory-doc-inputs =
    Nombre, cédula y contraseña de cada jugador al inscribirse.
    Las contraseñas de los dos que van a jugar.
    La fila (1 a 4) y la columna (1 a 3) de cada casilla.
memory-doc-process-title = Proceso
memory-doc-process =
    Elegir seis dígitos distintos, duplicarlos y barajarlos.
    Sortear quién empieza.
    Validar cada casilla y comparar los dos dígitos.
    Sumar filas y columnas tras un fallo.
    Llevar los puntos y decidir el ganador.
memory-doc-outputs-title = Salidas
memory-doc-outputs =
    El tablero, el turno y los puntos.
    Una felicitación o las sumas de ayuda.
    El ganador o el empate.
    El record, con su gráfico de barras.
memory-doc-design = Fase 2: Diseño del algoritmo
memory-doc-pseudocode-title = Pseudocódigo
memory-doc-pseudocode =
    Algoritmo Memoria
      tablero ← barajar(6 dígitos distintos, dos veces)
      turno ← sortear(jugador 1, jugador 2)
      Mientras queden casillas tapadas Hacer
        Repetir
          Leer casilla A, casilla B
        Hasta Que sean del tablero, distintas y tapadas
        Mostrar tablero[A], tablero[B]
        Si tablero[A] = tablero[B] Entonces
          Escribir "¡Felicitaciones!"
          puntos[turno] ← puntos[turno] + 2
        Si No
          Escribir sumas de fila y columna de A y de B
          Tapar A y B
          turno ← el otro jugador
        Fin Si
      Fin Mientras
      Si puntos[1] = puntos[2] Entonces
        Escribir "Empate"
      Si No
        Escribir el jugador con más puntos
        Anotar su partida ganada
      Fin Si
    Fin Algoritmo
memory-doc-flowchart-title = Diagrama de flujo

## The flowchart's boxes, broken into the lines that they are drawn with.

memory-flow-start = Inicio
memory-flow-deal =
    Barajar las parejas
    y sortear el turno
memory-flow-read = Leer dos casillas
memory-flow-valid = ¿Son válidas?
memory-flow-refuse = Mostrar el motivo
memory-flow-equal = ¿Dígitos iguales?
memory-flow-miss =
    Mostrar las sumas,
    tapar y pasar el turno
memory-flow-score =
    Felicitar y
    sumar 2 puntos
memory-flow-more = ¿Quedan tapadas?
memory-flow-result =
    Mostrar el ganador
    o el empate
memory-flow-end = Fin
memory-flow-yes = Sí
memory-flow-no = No
memory-flow-in-words = Tras barajar y sortear el turno, se leen dos casillas. Si no son válidas, se muestra el motivo y se leen otra vez. Si los dígitos son distintos, se muestran las sumas, se tapan y pasa el turno. Si son iguales, se felicita y se suman 2 puntos. Se repite mientras queden casillas tapadas, y al final se muestra el ganador o el empate.

## Against the computer.

practice-title = Contra la computadora
practice-rival = Tu rival
practice-no-record = Estas partidas no cuentan para los récords.
skill-forgetful-detail = Solo recuerda las últimas casillas.
skill-perfect-detail = Recuerda todo lo que ha visto.
skill-master-detail = Recuerda todo y usa las sumas.

## For a computer player, who is never "you", and for an evening's audience.

memory-computer-scores = ¡Pareja para { $name }!
memory-computer-pair = Encontró la del { $digit }: suma { $points } puntos y juega otra vez.
memory-computer-last-pair = { $name } encontró la última pareja.
memory-guess = ¿{ $name } encontrará una pareja?
