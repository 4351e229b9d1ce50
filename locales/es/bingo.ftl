pattern-line = Línea
pattern-two-lines = Dos líneas
pattern-full = Tabla llena
pattern-x = Letra X
pattern-o = Letra O
pattern-u = Letra U
pattern-l = Letra L
pattern-t = Letra T
pattern-plus = Signo +
pattern-corners = Cuatro esquinas
pattern-diamond = Diamante
pattern-h = Letra H
pattern-z = Letra Z
pattern-stamp = Estampilla
pattern-ring = Marco pequeño
pattern-any = Sin figura
pattern-drawn = Figura especial

bingo-type = Tipo de juego
bingo-player-count = Número de jugadores
bingo-player-name = Jugador { $number }
bingo-pace = Ritmo
bingo-pace-manual = Una a la vez, a mano
bingo-pace-timed = Cada { $seconds } s
bingo-start = ¡A jugar!
bingo-next-ball = Sacar bola
bingo-scoreboard = Marcador
bingo-wins =
    { $count ->
        [one] 1 ganada
       *[other] { $count } ganadas
    }
bingo-card-of = Cartón de { $name }
bingo-one-to-go = ¡Falta una!
bingo-free = libre
bingo-marked = marcado
bingo-called = Bolas en orden de salida
bingo-board = Tablero de bolas

bingo-shuffling = ¡Gira el bombo!
bingo-shout = ¡{ $words }!
bingo-progress =
    { $called ->
        [0] { $balls } bolas en el bombo
       *[other] Bola { $called } de { $balls }
    }
bingo-one-away =
    { $count ->
        [one] A 1 cartón le falta una bola
       *[other] A { $count } cartones les falta una bola
    }
bingo-claimed = ¡Cantaron bingo!
bingo-drum-empty = Salieron todas las bolas
bingo-anyone-else = Si tienes bingo, cántalo ahora.
bingo-won =
    { $count ->
        [0] Nadie cantó bingo
        [one] ¡Bingo! Ganó { $names }
       *[other] ¡Bingo! Ganaron { $names }
    }
bingo-won-many =
    { $count ->
        [one] ¡Bingo! Hay un ganador
       *[other] ¡Bingo! Hay { $count } ganadores
    }
bingo-won-how = { $pattern } en { $balls } bolas
bingo-prize = Premio: { $prize }
bingo-high-ball = Bola mayor: { $balls }
bingo-won-high-ball = Sacó la bola mayor, el { $ball }, en un empate entre { $count }.
bingo-beaten =
    { $count ->
        [one] { $names } completó después, con { $ball } bolas.
       *[other] { $names } completaron después.
    }
prize-voided = Premio anulado: { $name }.
correction-taken-back = Corrección: se anuló la bola { $ball }.
correction-replaced = Corrección: salió { $right }, no { $wrong }.
correction-inserted = Corrección: también salió { $ball }.
bingo-verdict-later = Lo completó en la bola número { $count }, pero otro cartón lo hizo antes, en la { $best }.
bingo-verdict-complete = ¡Es bingo! Lo completó con el { $ball }, en { $count } bolas.
bingo-verdict-late = Cantó tarde: lo completó con el { $ball }, en { $count } bolas.
bingo-verdict-lacks =
    { $count ->
        [one] No es bingo: le falta el { $balls }.
       *[other] No es bingo: le faltan { $balls }.
    }
bingo-won-in = En { $balls } bolas
bingo-playing-for = Jugamos a: { $pattern }.
bingo-shout-it = ¡Bingo!
bingo-left-out =
    { $count ->
        [one] Sin la columna { $letters }
       *[other] Sin las columnas { $letters }
    }
pace-by-hand = A mano
pace-slow = Lento
pace-fast = Rápido
replay-title = Así salieron las bolas
replay-play = Reproducir
replay-progress = Bola { $called } de { $balls }

## Cards that Kermés did not print

outside-title = Revisar un cartón
outside-how = Escribe sus números, con un espacio después de cada uno, o tócalos en el tablero.
outside-how-remote = Escribe sus números, uno por uno.
outside-number = Un número del cartón
outside-called = { $ball }: ya salió
outside-not-called = { $ball }: no ha salido
outside-so-far =
    { $count ->
        [one] Va 1 número, y ya salió.
       *[other] Van { $count } números, y todos salieron.
    }
outside-complete = ¡Todos salieron! Completó con el { $ball }, en { $count } bolas.
outside-lacks =
    { $count ->
        [one] El { $balls } no ha salido.
       *[other] No han salido: { $balls }.
    }
outside-name = Nombre
outside-accept = Anotar ganador
outside-unnamed = Cartón sin nombre n.º { $number }
outside-drop-question = Este cartón tiene bingo y todavía no lo anotaste. ¿Seguir sin él?

calling-which = ¿Qué cartones tienes?
calling-options = Opciones
calling-screens = Pantalla y control
calling-restart = Empezar de nuevo
calling-restart-question = ¿Terminar esta ronda y empezar otra? Las bolas vuelven al bombo. Los ganadores ya confirmados quedan en el informe.
calling-second = Otra pantalla
calling-window = Abrir otra ventana, para un televisor o un proyector
calling-other-device = En otro aparato, escanea el código. O entra en { $address } y escribe:
calling-remote-detail = Saca las bolas y revisa los cartones desde un teléfono, caminando por el salón.
calling-erase = Borrar el historial
calling-erase-question = Se borrarán para siempre todas las rondas cantadas, también la que esté en juego, con sus ganadores y sus comprobantes.
calling-erased = Se borró el historial.
outside-anyone-else = ¿Alguien más? Gana quien completó primero. Si no revisas un cartón, cuenta como completado con la última bola.
outside-give-name = Guardar
outside-another = Otro ganador
calling-go-on = Guardar y seguir con esta ronda
pace-to-automatic = Ritmo automático
pace-to-manual = Ritmo manual
outside-remove = Quitar al último ganador
outside-remove-question = ¿Quitar de los ganadores a «{ $name }»?
outside-instead = Cartón de tienda
