# What the hall and the rules refuse. Each id is `problem-` and a code of `Problem` or `Refusal`.

problem-name-empty = Escribe un nombre.
problem-name-too-long = Un nombre puede tener hasta { $max } caracteres.
problem-name-characters = Un nombre no puede llevar los signos < ni >, ni caracteres de control.
problem-name-taken = Ya hay un jugador que se llama { $name }. Elige otro nombre.
problem-name-repeated = Ya hay alguien con el nombre { $name } en este juego. Agrega un apellido o un apodo.
problem-name-banned = { $name } está en la lista de expulsados. Usa «Readmitir», o elige otro nombre.
problem-text-too-long = Ese texto puede tener hasta { $max } caracteres.
problem-text-characters = Ese texto debe ser una sola línea, sin caracteres de control.
problem-cedula-missing = Escribe la cédula.
problem-cedula-unreadable = Esa cédula no es válida. Usa hasta 20 cifras y letras, como V-12.345.678.
problem-cedula-taken = Esa cédula ya pertenece a otro jugador.
problem-password-too-short = La contraseña debe tener al menos { $min } caracteres.
problem-password-too-long = La contraseña puede tener hasta { $max } caracteres.
problem-password-taken = Esa contraseña ya la usa otro jugador. Elige otra.
problem-password-shared = Dos jugadores tienen esa contraseña. El anfitrión puede cambiar una en «Ajustes».
problem-wrong-password = Contraseña incorrecta: no es la de ningún jugador inscrito.
problem-wrong-name-or-password = Nombre o contraseña incorrectos.
problem-wrong-password-for = Esa no es la contraseña de { $name }.
problem-too-many-tries = Demasiados intentos fallidos. Espera unos segundos y vuelve a probar.
problem-not-signed-in = Primero entra con tu contraseña.
problem-no-such-player = Ese jugador ya no existe.

problem-enrolment-full = Ya hay { $max } jugadores inscritos, que es el máximo. El anfitrión puede quitar el límite en «Ajustes», con la inscripción abierta.
problem-enrolment-too-large = La inscripción clásica admite hasta { $max } jugadores. Retira primero a los demás de Memoria.
problem-enrolled-with-other-password = Ya hay un jugador que se llama { $name }. Si eres tú, usa tu contraseña; si no, elige otro nombre.
problem-already-enrolled = Ya hay una inscripción a nombre de { $name }.
problem-not-enrolled = { $name } todavía no se ha inscrito en Memoria.
problem-too-few-enrolled =
    { $enrolled ->
        [0] Hacen falta dos jugadores inscritos y no hay ninguno. Usa «b) Inscripción».
       *[other] Hacen falta dos jugadores inscritos y solo hay uno. Usa «b) Inscripción».
    }
problem-same-player-twice = Hacen falta dos jugadores distintos, y esa contraseña es la del primero.

problem-not-allowed = No tienes permiso para hacer eso.
problem-stale = Esa jugada ya pasó. La pantalla muestra lo que toca ahora.
problem-paused = El juego está en pausa.
problem-malformed = La sala no entendió ese mensaje. No cambió nada.
problem-message-too-large = Un mensaje puede ocupar hasta { $kib } KiB.
problem-cell-unreadable = Escribe la fila y la columna, por ejemplo 2 3.
problem-number-unreadable = Escribe un número.
problem-no-round = No hay ninguna partida en curso.
problem-round-unfinished = Hay una partida sin terminar. Continúala o abandónala primero.
problem-round-set-aside = No se pudo leer la última partida de esta mesa y quedó apartada. Los récords están intactos.
problem-fell-behind = La computadora se durmió o se trabó un momento. Reanuda cuando hayan vuelto los teléfonos.
problem-player-absent = Quien debe jugar ya no está en la mesa.
problem-nothing-planned = Primero elige el juego de la próxima ronda.
problem-no-such-part = Esa ronda ya no está en el programa.
problem-part-begun = Esa ronda ya empezó, así que no se puede cambiar.
problem-programme-too-long = Un programa puede tener hasta { $max } rondas.
problem-pace-out-of-range = El ritmo debe estar entre { $min } y { $max } segundos por bola.
problem-choose-contestant = Elige quién concursa: a mano, por sorteo o con una eliminatoria.
problem-no-such-table = No hay ninguna mesa abierta con ese código. Revisa el que aparece en la pantalla.
problem-no-such-seat = Esa persona ya no está en la mesa.
problem-table-locked = La mesa no admite a nadie más por ahora. Habla con el anfitrión.
problem-table-full = La mesa está llena: su límite de puestos es { $max }.
problem-seat-limit = Una mesa puede tener entre 1 y { $max } puestos.
problem-registration-closed = En esta mesa no se pueden crear cuentas. Entra solo con tu nombre.
problem-banned = El anfitrión no te permite entrar a esta mesa.
problem-voucher-invalid = Ese código no vale: ya se usó o venció. Pide otro al anfitrión.
problem-no-offer-to-vote = Ahora no hay nada que votar.

problem-folder-unwritable = No se puede escribir en la carpeta de datos { $folder } ({ $cause }). Dale permiso de escritura o elige otra con --data CARPETA.
problem-folder-in-use = Ya hay otro Kermés abierto con la carpeta { $folder }. Ciérralo, o elige otra carpeta con --data CARPETA.
problem-database-damaged = El archivo { $file } está dañado o no es de Kermés, y no se tocó. Restaura una copia de seguridad o elige otra carpeta con --data CARPETA.
problem-database-lost = El archivo { $file } falta o está vacío, pero en su carpeta hubo una sala. No se tocó nada. Devuelve el archivo a su lugar, o recupera una copia con «kermes restore ARCHIVO». Para empezar de cero, elige otra carpeta con --data CARPETA.
problem-database-newer = El archivo { $file } es de una versión más nueva de Kermés, y no se tocó. Actualiza Kermés para abrirlo.
problem-storage = No se pudieron guardar o leer los datos ({ $cause }). Lo anterior está a salvo. Revisa que quede espacio en el disco y vuelve a intentarlo.
problem-crashed = Kermés tuvo un error interno y eso no se guardó. Lo anterior está a salvo. Vuelve a intentarlo; si se repite, descarga el diagnóstico en Ajustes.
problem-seat-request-gone = Esa solicitud ya se respondió o venció.
problem-too-many-seat-requests = Ya hay varias solicitudes esperando. Habla con el anfitrión.
problem-wifi-name = Escribe el nombre de la red Wi-Fi, de hasta { $max } caracteres (una letra con acento cuenta por dos).
problem-wifi-password = La contraseña de un Wi-Fi tiene de { $min } a { $max } caracteres. Déjala vacía si la red no tiene.

problem-too-few-players =
    { $min ->
        [one] Hace falta al menos un jugador.
       *[other] Hacen falta al menos { $min } jugadores.
    }
problem-too-many-players =
    { $max ->
        [one] En este juego participa una sola persona.
       *[other] En este juego participan hasta { $max } personas.
    }
problem-not-your-turn = No es tu turno.
problem-not-now = Eso no se puede hacer ahora.
problem-not-in-round = No juegas en esta ronda. Entrarás en la próxima.
problem-out-of-round = Ese cartón quedó fuera de esta ronda.
problem-host-only = Eso solo puede hacerlo el anfitrión.
problem-round-over = La partida ya terminó.
problem-other-game = Esa jugada es de otro juego.
problem-cell-off-board = Esa casilla está fuera del tablero: las filas van de 1 a { $rows } y las columnas de 1 a { $columns }.
problem-cell-matched = Esa casilla ya tiene pareja. Elige otra.
problem-cell-chosen-twice = Ya elegiste esa casilla. Elige otra.
problem-cells-still-showing = Espera a que se tapen las dos casillas.
problem-no-such-case = Ese maletín no existe: van del 1 al { $cases }.
problem-case-opened = Ese maletín ya está abierto. Elige otro.
problem-case-is-yours = Ese es tu maletín y sigue cerrado hasta el final. Elige otro.
problem-amount-unreadable = No se entiende el monto «{ $text }». Escríbelo como { 1500 } o { 0.50 }.
problem-amount-too-large = Un monto puede llegar hasta { $max }.
problem-amount-runs-on = En «{ $text }» no se sabe dónde termina el monto. Pon = entre el monto y el premio.
problem-prize-without-amount = Al premio «{ $text }» le falta su monto.
problem-case-count = Un tablero lleva entre { $min } y { $max } montos.
problem-rounds-do-not-fit = Las rondas abren { $sum } = { $opened } maletines, pero con { $cases } hay que abrir { $cases } − 2 = { $needed }, y al menos uno por ronda.
problem-already-guessed = Ya elegiste un maletín.
problem-knocked-out = Quedaste fuera de la eliminatoria.
problem-pattern-unknown = No existe la figura «{ $text }».
problem-pattern-not-in-format = Esa figura no se puede jugar con { $balls } bolas, o no tiene ningún número.
problem-stage-count = Una ronda lleva entre 1 y { $max } figuras.
problem-stage-already-won = Quien gane la figura { $earlier } ya tendrá completa la figura { $stage }. Ordénalas de la más fácil a la más difícil, sin repetir.
problem-cards-each = Cada jugador puede tener entre 1 y { $max } cartones.
problem-card-malformed = Esos cartones no sirven para esta ronda.
problem-card-not-in-play = El cartón { $number } no juega esta ronda. Revisa el número. Si se vendió o se agregó después de empezar, juega desde la próxima.
problem-false-claim =
    { $missing ->
        [one] Todavía no es bingo: te falta un número.
       *[other] Todavía no es bingo: te faltan { $missing } números.
    }
problem-late-claim = Cantaste tarde: había que hacerlo antes de la bola siguiente.
problem-not-a-winner = Esa persona no está entre los ganadores de esta figura.
problem-no-such-ball = Las bolas van del 1 al { $balls }.
problem-ball-already-called = La bola { $ball } ya salió.
problem-ball-not-called = La bola { $ball } no ha salido.
problem-ball-left-out = La bola { $ball } es de una columna que quedó fuera de esta ronda.
problem-pattern-needed = Elige una figura: sin ella no se pueden revisar los cartones de Kermés.
problem-too-many-numbers = Un cartón solo tiene { $max } números.
problem-teams-fixed = Quien está jugando cambia de equipo cuando termine la ronda.
problem-no-phone = Esa persona juega sin teléfono.
problem-no-teams = Los equipos son para las personas que juegan en familia.
problem-team-by-host = En esta mesa, los equipos nuevos los crea el anfitrión.
problem-round-has-begun = Con la ronda empezada puedes cambiar el ritmo, la voz, el contraste y los premios. Para cambiar las bolas o las figuras, presiona «Empezar de nuevo».
