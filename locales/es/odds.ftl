problem-pair-count = El número de parejas debe estar entre 1 y { $max }.
problem-card-count = El número de cartones debe estar entre 1 y { $max }.
problem-fingerprint-unreadable = Una huella lleva 32 caracteres, del 0 al 9 y de la a a la f. Cópiala completa.

receipt-unreadable = El archivo no es un comprobante de Kermés, o quedó incompleto o dañado al editarlo. Usa el que se descargó.
receipt-too-large = El archivo es más grande que cualquier comprobante: pasa de 32 MiB, o trae demasiados cartones o jugadas.
receipt-unknown-version = El comprobante es de la versión { $version }, que este Kermés no conoce.
receipt-secret-altered = Se alteró el secreto o la huella: no se corresponden.
receipt-other-round = El comprobante es de otra ronda: su huella es { $found }, y no { $seen }.
receipt-terms-altered = Se alteraron las reglas: con ellas no se puede repartir ninguna ronda.
receipt-cards-altered = Se alteraron los cartones: no son los que salen de este secreto, esta frase y estas reglas.
receipt-balls-altered = Se alteraron las bolas: no son las que salen de este secreto, esta frase y estas reglas.
receipt-cases-altered = Se alteraron los maletines: no son los que salen de este secreto, esta frase y estas reglas.
receipt-board-altered = Se alteró el tablero: no es el que sale de este secreto, esta frase y estas reglas.
receipt-lot-altered = Se alteró un sorteo: no es el que sale de este secreto, esta frase y estas reglas.
receipt-offer-altered = Se alteró una oferta: no es la que le tocaba hacer al banquero.
receipt-winners-altered = Se alteraron los ganadores o el premio: no son los que resultan de las jugadas.
receipt-move-altered = Se alteró una jugada: las reglas no permiten el paso { $event }.
receipt-unfinished = Faltan jugadas: no llegan al resultado, y la ronda no figura como abandonada.

help-odds = Calcula probabilidades: cuánto dura un bingo, si conviene un trato
help-bingo = Cuántas bolas salen hasta el primer ganador
help-bingo-pattern = Figura: line, full, x, o, u, l, t, plus…
help-bingo-cards = Cartones en juego
help-bingo-balls = Bolas del bombo (por defecto, 75)
help-memory = Lo que vale jugar Memoria a la perfección, sin pistas
help-memory-pairs = Parejas del tablero, de 1 a 50
help-deal = El promedio, la oferta probable y el consejo
help-deal-remaining = Montos que quedan, separados por comas: 0.50,100,75000
help-simulate = Juega muchas partidas con las reglas reales, sin tocar los récords
help-simulate-game = El juego
help-simulate-games = Cuántas partidas
help-simulate-pattern = Bingo: la figura (por defecto, line)
help-simulate-cards = Bingo y rifa: cartones en juego (por defecto, 4)
help-simulate-balls = Bingo: bolas del bombo (por defecto, 75)
help-simulate-players = Memoria: forgetful, perfect o master por puesto (por defecto, perfect,perfect)
help-simulate-seed = La misma semilla da el mismo resultado (por defecto, una al azar)
help-simulate-receipts = Guarda en esta carpeta el comprobante de cada partida
help-verify = Verifica el comprobante de una ronda
help-verify-file = El comprobante, o - para la entrada estándar
help-verify-fingerprint = La huella que se vio en pantalla, entre comillas si lleva espacios

menu-odds = Probabilidades
odds-calculate = Calcular
odds-balls = Bolas en el bombo
odds-cards = Cartones en juego
odds-seconds = Segundos por bola
odds-draw = Marca las casillas de tu figura
odds-draw-first = Marca al menos una casilla para ver cuánto tarda tu figura.
odds-cell = Fila { $row }, columna { $column }
odds-patterns-are = { $problem } Usa una de estas: { $valid }.
odds-bingo-question =
    { $cards ->
        [one] { $pattern }, con 1 cartón y { $format }
       *[other] { $pattern }, con { $cards } cartones y { $format }
    }
odds-mean-balls = Bolas en promedio
odds-exact = exacto, con cartones independientes
odds-simulated = simulado con { $games } partidas; error típico de { $error }
odds-likely-balls = Lo habitual
odds-unlikely-balls = Rondas más cortas o más largas
odds-range = { $low } a { $high }
odds-likely-note = bolas, en al menos 8 de cada 10 rondas
odds-minutes = Minutos
odds-minutes-range = por lo general, de { $low } a { $high }
odds-tie = Empate
odds-by-ball = Probabilidad de que el primer ganador salga con cada bola
odds-ball-reading = Bola { $ball }: { $chance }. Hasta aquí, { $so_far }.

odds-pairs = Parejas del tablero
odds-memory-detail = Valores exactos para quien recuerda todo lo que vio y elige siempre lo mejor, sin las pistas de las sumas. El tablero clásico tiene 6 parejas.
odds-memory-question =
    { $pairs ->
        [one] Juego perfecto con 1 pareja
       *[other] Juego perfecto con { $pairs } parejas
    }
odds-solitaire = Jugadas en solitario
odds-solitaire-note = en promedio, hasta vaciar el tablero
odds-lead = Ventaja de quien empieza
odds-lead-note =
    { $favoured ->
        [first] en parejas: conviene empezar
        [second] en parejas: conviene ir de segundo
       *[other] en parejas: da igual quién empiece
    }
odds-solitaire-by-pairs = Jugadas en solitario, según las parejas
odds-lead-by-pairs = Ventaja de quien empieza, según las parejas
odds-pairs-reading = Con { $pairs }: { $figure }

odds-remaining = Marca los montos que quedan
odds-tick-first = Marca al menos dos montos: el de tu maletín y otro.
odds-comma-separates = En --remaining la coma separa un monto de otro. Escribe los miles sin coma y los centavos con punto: 0.50,100000.
odds-bad-amount = No se entiende el monto «{ $text }». Escribe la lista así: 0.50,100,75000.
odds-deal-question =
    { $cases ->
        [one] Con 1 maletín cerrado
       *[other] Con { $cases } maletines cerrados
    }
odds-mean-amount = Promedio
odds-likely-offer = Oferta probable
odds-offer = Oferta
odds-case-beats = Probabilidad de tener más
odds-play-on = Valor de seguir, si eres…
odds-cautious = Prudente
odds-neutral = Neutral
odds-bold = Audaz
odds-too-early = El consejo llega cuando quedan { $max } maletines cerrados o menos.
odds-against-offer = Los montos que quedan, frente a la oferta
odds-above-offer = Más que la oferta
odds-below-offer = No la supera
advice-none = Ahora no hay ningún trato que pensar.

simulate-working = Jugando
simulate-game-count = El número de partidas debe estar entre 1 y { $max }.
simulate-only-for = { $flag } solo sirve con «simulate { $game }».
simulate-unwritable = No se pudieron guardar los comprobantes en { $path }: { $cause }.
simulate-saved =
    { $count ->
        [one] Se guardó 1 comprobante en { $folder }.
       *[other] Se guardaron { $count } comprobantes en { $folder }.
    }
simulate-seed = Semilla
simulate-error = error típico de { $error }
simulate-winnings = Premio promedio
simulate-deals = Tratos
simulate-moves = Jugadas en promedio
simulate-wins = Gana el puesto { $seat }
simulate-draws = Empates

review-rounds = Rondas jugadas
review-rounds-detail = Aquí están todas las rondas, también las abandonadas, cada una con la huella que se mostró antes de repartir.
review-no-rounds = Todavía no se ha jugado ninguna ronda.
review-older = Rondas anteriores
review-title = Ronda { $number }: { $game }
review-in-play = En juego
review-abandoned = Abandonada
review-see = Repasar
review-not-yet = El comprobante revela el secreto de la ronda, así que se entrega cuando ya no queda nada por jugar ni por corregir.
review-result = Resultado
review-receipt = Comprobante
review-seat-named = { $name } (puesto { $number } de la mesa)
review-receipt-detail = Con él, cualquiera puede repetir el sorteo y comprobar que nadie lo cambió durante la ronda. No lleva nombres.
review-download = Descargar el comprobante
review-game = Juego
review-fingerprint = Huella
review-phrase = Frase del público
review-phrase-text =
    { $length ->
        [0] ninguna
       *[other] «{ $text }»
    }
review-seats = Puestos
review-winner = Ganó
review-draw = Nadie: hubo empate
review-board = Tablero, por filas
review-contestant = Concursante
review-winnings = Premio
review-own-case = Su maletín, el { $case }
review-stage =
    { $count ->
        [0] Nadie cantó bingo
       *[other] { $names }, en { $ball } bolas
    }
review-offers = Las ofertas frente al promedio
review-offer-reading = Oferta { $number }: { $amount }, con un promedio de { $mean }
review-refused = Rechazada
review-taken = Aceptada
review-what-if = Por curiosidad
review-mean = Promedio

hindsight-title = Lo que ya decían las pistas
hindsight-detail = Al empezar había { $boards } tableros posibles. Cada jugada descarta muchos, y a veces las sumas delatan una casilla que nadie ha destapado.
hindsight-turned = Destapada en esta jugada
hindsight-seen = Ya vista
hindsight-certain = Se podía deducir
hindsight-paired = Pareja encontrada
hindsight-boards =
    { $boards ->
        [one] 1 tablero posible
       *[other] { $boards } tableros
    }
hindsight-without = sin las sumas: { $boards }

verify-title = Verificar un comprobante
verify-detail = La sala reparte la ronda otra vez a partir del comprobante y revisa los cartones, las bolas, los maletines o el tablero, las ofertas y los ganadores.
verify-file = Archivo del comprobante
verify-fingerprint = Huella que viste en pantalla (opcional)
verify-check = Verificar
verify-elsewhere = Para no depender de esta sala, verifícalo en tu computadora con
verify-no-file = Elige el archivo del comprobante. No puede estar vacío.
verify-cut-short = El archivo no llegó completo. Inténtalo otra vez.
verify-unreadable = No se pudo leer { $path }: { $cause }.
verify-sound = El comprobante es válido, y es el de la huella que viste.
verify-consistent = El comprobante es válido para la huella que trae.
verify-failed = El comprobante no pasa la verificación.
verify-not-compared = Falta compararla con la huella que se mostró antes de repartir: sin eso, podría ser de cualquier ronda.
verify-abandoned = La ronda se abandonó antes de tener resultado.
verify-real-drum = Las bolas salieron de un bombo de verdad, así que el comprobante no las cubre.
verify-compare = Revisa que la frase y el resultado sean los que viste. El comprobante prueba que el sorteo no cambió durante la ronda, no lo que cada quien eligió o cantó, ni que nadie miró el secreto.
