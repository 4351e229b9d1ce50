hall-name = Kermés
hall-tagline = La sala de juegos de la familia y del barrio
language-name = Español
game-memory = Juego de Memoria
game-deal = Trato o no trato
game-bingo = Bingo
game-knockout = Eliminatoria
game-memory-blurb = Encuentra las parejas con la ayuda de las sumas
game-deal-blurb = 26 maletines y un banquero al teléfono
game-bingo-blurb = Hasta cuatro cartones y el bombo girando
menu-records = Récords
menu-settings = Ajustes

money = { $sign }{ "\u00A0" }{ $figure }
money-spaced = { $sign }{ "\u00A0" }{ $figure }
list =
    { $sound ->
        [i] { $first } e { $last }
       *[other] { $first } y { $last }
    }
and-more = { $count } más
seat-number = Puesto { $number }
paper-number = Cartón { $number }
paper-named = { $name } (cartón { $number })
paper-namesake = N.º { $number }: { $name }

back = Volver
back-to-menu = Volver al menú
go-to-menu = Menú
back-to-hall = Volver a la sala
save = Guardar
saved = Cambios guardados.
cancel = Cancelar
continue = Continuar
play-again = Otra vez
pause = Pausa
resume = Reanudar
paused = En pausa
unfinished-title = Partida sin terminar
unfinished-game =
    { $count ->
        [one] { $names } tiene una partida sin terminar.
       *[other] { $names } tienen una partida sin terminar.
    }
unfinished-round = Hay una ronda sin terminar.
unfinished-resume = Continuar la partida
unfinished-abandon = Abandonarla y empezar otra
unfinished-password = Contraseña de { $name }
unfinished-who-may =
    { $count ->
        [one] Hace falta su contraseña para continuarla o abandonarla. Si no está, el anfitrión puede abandonarla en «Ajustes».
       *[other] Para continuarla hacen falta las dos contraseñas; para abandonarla basta una. El anfitrión también puede abandonarla en «Ajustes».
    }
unfinished-ask-host = La partida cuenta para el récord de quien la empezó. Si esa persona no está, el anfitrión puede abandonarla en «Ajustes».
practice-replace-question = ¿Abandonarla y empezar otra?

field-user-name = Nombre de usuario
field-cedula = Cédula
field-cedula-optional = Cédula (opcional)
field-password = Contraseña
field-password-rule = Al menos 4 caracteres.
sign-in = Entrar
register = Registrarse
greeting = ¡Hola, { $name }!

records-player = Jugador
records-points = Puntos
records-wins = Partidas ganadas
records-games = Partidas
records-best = Mejor premio
records-total = Total
records-good-deals = Tratos mejores que el maletín
records-out-of = { $part } de { $whole }
records-empty = Todavía no hay récords. ¡Juega la primera partida!
records-reset = Reiniciar el marcador
records-reset-question = ¿Borrar todas las victorias del marcador de Bingo? No se puede deshacer.
records-reset-done = El marcador de Bingo quedó en cero.

credits-institution = Institución
credits-subject = Asignatura
credits-project = Proyecto
credits-team = Equipo
credits-fill = Los créditos vacíos se llenan en «Ajustes».
credits-usual-project = Kermés
credits-usual-team = Quienes mantienen Kermés

settings-enrolment = Inscripción en Memoria
settings-enrolment-classic = Clásica
settings-enrolment-classic-detail = Hasta 3 jugadores, con cédula. Cada quien entra solo con su contraseña.
settings-enrolment-open = Abierta
settings-enrolment-open-detail = Sin límite y con cédula opcional. Se entra con nombre y contraseña.
settings-credits = Créditos de Trato o no trato
settings-players = Jugadores
settings-no-players = Todavía no se ha registrado nadie.
settings-enrolled = Juega Memoria
settings-rename = Cambiar el nombre
settings-new-password = Contraseña nueva
settings-reset-password = Cambiar la contraseña
settings-unenrol = Retirar de Memoria
settings-unenrol-detail = Deja libre su cupo. Sus puntos vuelven si se inscribe otra vez.
settings-erase = Borrar jugador
settings-erase-question = ¿Borrar a { $name }, con su cédula y sus récords? No se puede deshacer.
settings-erase-playing = { $name } tiene una partida sin terminar, y no podrá seguir en ella.
settings-abandon = Abandonar su partida de { $game }
settings-abandon-question = ¿Abandonar esa partida? No se podrá continuar. Los puntos ya ganados se conservan.
settings-classic-question = Con la inscripción clásica se entra solo con la contraseña. Si dos inscritos eligieron la misma, ninguno podrá entrar a Memoria hasta que cambies una aquí, en «Ajustes». ¿Cambiar a la clásica?
settings-erased = Se borró el jugador.

way-evening = Jugar en familia
way-evening-blurb = Cada quien con su teléfono, y un campeón al final
way-caller = Cantar bingo
way-caller-blurb = Para los cartones que ya tienes
way-event = Organizar un evento
way-event-blurb = Cartones, venta, premios y rifas
way-decks = Lotería y barajas
way-decks-blurb = Dibujos, palabras o preguntas
continue-before =
    { $seated ->
        [0] A continuación · { $round }
        [one] A continuación · { $round }, con 1 persona
       *[other] A continuación · { $round }, con { $seated } personas
    }
continue-at-ball = En la ronda { $round }, bola { $ball }

quick-title = Partida rápida
quick-of = { $game }: partida rápida
quick-detail = Sin cuenta ni récord. ¿Cuántos juegan?
quick-next = Le toca a { $name }
quick-best =
    { $count ->
        [one] ¡{ $names } gana la partida, con { $amount }!
       *[other] ¡{ $names } empatan, con { $amount }!
    }
practice-choose = Elegir un rival
menu-guide = Guía
