help-terminal = Juega en la terminal
help-terminal-game = El juego, o «caller» para solo cantar las bolas (si falta, se abre el menú de la sala)
help-terminal-plain = Una pregunta por línea, para lectores de pantalla y tuberías
help-terminal-pace = Segundos de cada espera, de 0 a 60; con 0 no hay ninguna
serve-terminal = Para jugar sin navegador, ejecuta «kermes terminal», también con la sala abierta.

terminal-leave = Salir
terminal-menu = Menú
terminal-choose = Elige una opción
terminal-not-an-option = Esa opción no existe. Elige entre «{ $first }» y «{ $last }».
terminal-not-a-move = Esa respuesta no es válida ahora. Usa una de las teclas indicadas.
terminal-game-saved = La partida quedó guardada.
terminal-practice = Memoria a solas
terminal-password-rule = La contraseña lleva al menos 4 caracteres.
terminal-players =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
terminal-pace-hurried = Automático, a toda velocidad
terminal-credits-intro = Deja una línea vacía para conservarla, o escribe «-» para borrarla.
terminal-also = Fuera del menú: { $options }
terminal-call = Cantar
terminal-balls = Bolas o baraja
terminal-usual-patterns = Las de siempre
terminal-narrowed = Columnas
terminal-narrowed-yes = Solo las que usa la figura
terminal-narrowed-no = Todas
terminal-card-numbers = Revisar números
terminal-forget-numbers = Borrar
terminal-accept = Anotar
terminal-confirm = Confirmar
terminal-go-on = Seguir
terminal-own-case = Tu maletín
terminal-closed-cases = Maletines cerrados
terminal-marked-by =
    { $count ->
        [one] { $names } marca el { $ball }.
       *[other] { $names } marcan el { $ball }.
    }
terminal-too-small = La ventana es demasiado pequeña: mide { $columns }×{ $rows } y hacen falta { $min_columns }×{ $min_rows }. Agrándala, o sal con Ctrl-C y usa --plain.

# What each title screen writes in big letters.
terminal-banner-memory = Memoria
terminal-banner-deal = Trato o no trato
terminal-banner-bingo = Bingo

# The keys at the foot of the screen, and what they do.
terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-pages = RePág/AvPág
terminal-do-choose = Elegir
terminal-do-move = Mover
terminal-do-scroll = Desplazar
terminal-do-page = Página
