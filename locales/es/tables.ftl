menu-tables = Mis eventos
tables-intro = Cartones, venta, premios y rifas en un solo lugar. Puedes saltarte cualquier paso.
tables-open = Eventos abiertos
tables-closed = Eventos cerrados
table-title = Mesa { $code }
table-seated =
    { $count ->
        [0] Nadie en la mesa todavía
        [one] 1 persona en la mesa
       *[other] { $count } personas en la mesa
    }
table-rounds =
    { $count ->
        [one] 1 ronda
       *[other] { $count } rondas
    }
table-close = Cerrar el evento
table-close-question = Todos saldrán y no se podrá volver a abrir. El informe, los cartones y la venta quedan en «Eventos cerrados».
table-closed = El anfitrión cerró este evento.
table-erase = Borrar el evento
table-erase-question = Se borrarán para siempre su informe, sus comprobantes, sus imágenes y todos los nombres y contactos. Sus cartones ya no servirán, salvo que otro evento los use.
table-erased = Se borró «{ $name }».
tv-wake-sound = Toca la pantalla o una tecla para activar el sonido.
key-delete = Supr

invitation-title = Cómo entrar
invitation-qr = Código QR
invitation-scan = Escanea para jugar, o entra en
invitation-then-scan = Luego escanea este, o entra en
invitation-wifi = Primero, el Wi-Fi
invitation-wifi-password = Contraseña:
invitation-wifi-qr = Código QR del Wi-Fi
invitation-show = Mostrar el código QR para entrar
invitation-code = Código
invitation-no-network = Los teléfonos no pueden conectarse a esta computadora. Conéctala al Wi-Fi y abre «Revisar conexión y sonido».

join-code = Código de la mesa
join-play = Entrar a jugar
join-as-tv = Usar este aparato como pantalla
join-name = Tu nombre
join-as-guest = Entrar
join-as-sign-in = Entrar con mi cuenta
join-as-register = Registrarme y entrar
join-way-guest = Entrar solo con mi nombre
join-way-sign-in = Ya tengo una cuenta
join-way-register = Crear una cuenta
join-way-voucher = El anfitrión me dio un código
join-removed = El anfitrión te sacó de la mesa. Puedes volver a entrar.
join-banned = El anfitrión te expulsó de esta mesa. Si fue un error, pídele que te readmita.
join-try-again = Probar de nuevo
join-seat-moved = Tu puesto pasó a otro aparato, con tus cartones y tus puntos. Sigue jugando allí.
its-me = Soy yo
its-me-question = «{ $name }» ya está en esta mesa. ¿Eres tú? Recupera tu puesto, con tus cartones y tus puntos.
its-me-otherwise = Si eres otra persona, agrega tu apellido aquí abajo.
its-me-waiting = Le avisamos al anfitrión. En cuanto confirme que eres { $name }, vuelves a tu puesto.
its-me-number = Si te pregunta, tu número es
its-me-other-name = Entrar con otro nombre
its-me-refused = El anfitrión no lo confirmó. Habla con quien dirige el juego, o entra con otro nombre.

voucher-seat-title = Pasar a { $name } a otro aparato
voucher-how = Escanéalo con el otro aparato. O entra en la mesa { $code }, toca «El anfitrión me dio un código» y escribe:
voucher-once = Sirve una sola vez y vence en cinco minutos. No lo muestres en la pantalla grande.
voucher-done = Listo
voucher-field = Código del anfitrión
voucher-use = Usar en este aparato
voucher-spent = Ese código ya se usó, o venció.
voucher-gives-seat = Con este código, este aparato pasa a jugar como { $name }.
voucher-takes-seat = Ya no jugará como { $name }, que conserva su puesto y sus puntos. ¿Usar el código?
voucher-takes-remote = Dejará de ser el control. ¿Usar el código?

lobby-coming = A continuación
lobby-coming-round = A continuación, ronda { $round } de { $rounds }
lobby-programme-over = Terminaron los juegos
lobby-thanks = ¡Gracias por jugar!
lobby-paper =
    { $count ->
        [one] 1 cartón de papel
       *[other] { $count } cartones de papel
    }
lobby-points = { $count } puntos
lobby-winnings = { $figure } en premios

phone-seated = ¡Ya estás en la mesa! Deja esta página abierta.
phone-awaiting-approval = Espera un momento: el anfitrión va a aprobar tu nombre.
phone-too-late = La última ronda ya empezó. Puedes seguirla aquí.
phone-latecomer = Esta ronda ya empezó. Juegas en la próxima.
phone-watch-tv = Sigue el juego en la pantalla.
phone-chose-a = Elegiste el maletín A.
phone-chose-b = Elegiste el maletín B.
phone-chose-out = Quedaste fuera, pero podrás votar las ofertas.
phone-bingo = ¡BINGO!
phone-balls = Bolas
phone-balls-called = Bolas que han salido
phone-claim-taken = ¡Bingo válido! Un momento…
phone-you-won = ¡Ganaste!
phone-lost-later = Completaste con { $own } bolas, pero otro cartón lo hizo con { $best }.
phone-lost-tie = Empataste, pero otra persona sacó la bola mayor.
phone-voided = El anfitrión anuló tu premio. Juegas en la próxima ronda.

remote-title = Control
remote-pair = Usar un teléfono como control
remote-unpaired = Este teléfono ya no es el control de la mesa. Para volver a usarlo, pídele otro código al anfitrión.
remote-change-round = Cambiar el juego o sus opciones
remote-start = Empezar
remote-start-lot = Empezar por sorteo
remote-start-knockout = Jugar una eliminatoria
remote-start-chosen = Empezar con los marcados
remote-finish = Terminar
remote-other-contestant = Elegir a otra persona
remote-see-report = Ver el informe
remote-more-rounds = Jugar más rondas
remote-next-stage = Seguir con la próxima figura
remote-abandon = Abandonar esta ronda
remote-abandon-question = ¿Abandonar esta ronda? No se podrá continuar. Si todavía no dio ningún premio, vuelve al programa para jugarla desde el principio.
remote-open-cases = Abrir los maletines
remote-case-a = Maletín A
remote-case-b = Maletín B
remote-repeat = Repetir
remote-ball = Bola
remote-enter-ball = Anotar
remote-keypad-detail = Toca cada bola que salga del bombo. Si te equivocas, tócala otra vez para corregirla.
remote-take-back = Anular la última
remote-take-back-question = ¿Anular la bola { $ball }? Si alguien ganó con ella, también se anula ese premio.
remote-correct = Corregir una bola
remote-correct-entered = Bola anotada
remote-correct-real = Bola que salió
remote-replace = Reemplazarla
remote-insert = Salieron las dos: agregarla antes
remote-never-came = Solo anular la anotada
remote-void = Anular el premio: { $name }
remote-void-question = ¿Anular el premio ({ $name })? Queda fuera de esta ronda, consta en el informe y el juego sigue. No se puede deshacer.
remote-void-card-question = ¿Anular el premio ({ $name })? Solo ese cartón queda fuera de esta ronda; consta en el informe y el juego sigue. No se puede deshacer.
remote-serial = Número o serial
remote-check = Revisar
remote-confirm = Confirmar ganadores
remote-claims = Bingos buenos hasta ahora: { $names }.
remote-go-on = No hay bingo: seguir
remote-cards = Cartones en pantalla: { $dealt }. De papel: { $paper }.
# An unnamed printed card, as one of the names in `bingo-won`.
bingo-winning-card = el cartón { $number }
bingo-rule-numbers = Dos cartones comparten como mucho { $count } números por columna.
bingo-rule-column = Dos cartones comparten como mucho una columna entera.

people-online = ({ $count } en línea)
people-nobody = Los invitados aparecerán aquí al escanear el código.
people-none-found = Nadie se llama así.
people-first-listed = La lista muestra los primeros { $count }. Busca a los demás por su nombre.
people-find-label = Buscar por nombre
people-find = Buscar
people-add-label = Alguien sin teléfono
people-add = Agregar
people-is-online = en línea
people-is-offline = sin conexión
people-is-no-phone = sin teléfono
people-is-computer = computadora
people-is-banned = no puede entrar
people-approve = Aprobar
people-its-me = Alguien dice ser { $name } y pide su puesto desde otro navegador. Su pantalla muestra el número { $number }.
people-its-me-online = Ojo: el teléfono de { $name } sigue conectado.
people-its-me-give = Sí, devolverle el puesto
people-its-me-refuse = No
people-cast = { $name } juega esta ronda
people-new-name = Nombre nuevo
people-act-for = Jugar en su lugar
people-hand-over = Pasar a otro aparato
people-remove = Quitar de la mesa
people-remove-question = ¿Quitar a { $name } de la mesa? Podrá volver a entrar.
people-ban = Expulsar
people-ban-question = ¿Expulsar a { $name }? No podrá volver con ese aparato ni con ese nombre hasta que presiones «Readmitir».
people-readmit = Readmitir
people-door = Entrada
people-locked = No admitir a nadie más
people-approval = Aprobar los nombres antes de mostrarlos
people-registration = Permitir crear cuentas desde el teléfono
people-seats = Máximo de puestos
people-remotes =
    { $count ->
        [one] Hay un teléfono vinculado como control.
       *[other] Hay { $count } teléfonos vinculados como control.
    }
people-unpair = Desvincular
people-unnoticed = El cartón { $card } ya ganó
people-unnoticed-seat = { $name } tiene bingo y juega sin teléfono
people-claim-for = Cantar su bingo
people-only-you = Solo tú lo ves
people-computers = Agregar jugadores de computadora
people-computers-detail = Sirven para ensayar a solas. El nivel solo cuenta en Memoria.
people-computer-count = Cuántos
computer-name = Robot
skill-forgetful = Olvidadizo
skill-perfect = Memoria perfecta
skill-master = Maestro de las sumas

fair-fingerprint = Huella del sorteo:
fair-phrase-detail = Una frase del público: el sorteo dependerá también de ella
fair-review = Repaso

check-up-title = Revisar conexión y sonido
check-up-phone = ¿Se conectan los teléfonos?
check-up-scan = Conecta un teléfono al mismo Wi-Fi y escanea el código, o abre
check-up-waiting = Todavía no se ha conectado ningún teléfono…
check-up-arrived = ¡Llegó un aparato, desde { $address }!
check-up-live = La conexión en vivo también funciona.
check-up-trying = Llegó un aparato, desde { $address }. Probando la conexión en vivo…
check-up-blocked = El aparato de { $address } abre las páginas, pero no la conexión en vivo, así que no recibiría las bolas. Apaga su VPN o su ahorro de datos, revisa el antivirus de esta computadora, o usa otro Wi-Fi.
check-up-hello-trying = La página llegó. Probando la conexión en vivo…
check-up-hello-blocked = La página llegó, pero la conexión en vivo no, así que aquí no saldrían las bolas. Apaga la VPN o el ahorro de datos y recarga, o avísale al anfitrión.
check-up-offer = ¿No entra ningún teléfono?
check-up-adapter = { $kind ->
        [wifi] Wi-Fi ({ $name })
        [cable] Cable de red ({ $name })
        [virtual] Red virtual ({ $name }): los teléfonos no suelen conectarse
        [vpn] VPN ({ $name }): los teléfonos no suelen conectarse
       *[other] Red «{ $name }»
    }
check-up-wifi = Código QR del Wi-Fi
check-up-wifi-detail = El televisor puede mostrar un segundo código que conecta los teléfonos al Wi-Fi. Quien vea el televisor verá también la contraseña.
check-up-wifi-name = Nombre de la red, tal como aparece
check-up-wifi-password = Contraseña (vacía si no tiene)
check-up-wifi-show = Mostrarlo en el televisor
check-up-wifi-remove = Dejar de mostrarlo
check-up-wifi-try = Pruébalo con un teléfono antes de que llegue la gente.
check-up-wifi-saved = El televisor ya muestra el código del Wi-Fi.
check-up-wifi-removed = El televisor ya no muestra el Wi-Fi.
check-up-no-network = Esta computadora no tiene una dirección a la que lleguen los teléfonos. Conéctala al Wi-Fi, y abre Kermés sin --listen 127.0.0.1.
check-up-address = Dirección para el código QR
check-up-address-detail = Esta computadora tiene varias. Elige la de la red donde están los teléfonos.
check-up-sound = Sonido
check-up-sound-detail = Haz la prueba en el aparato que estará conectado a los parlantes.
check-up-sound-test = Probar el sonido
check-up-muted = El sonido está silenciado. Actívalo con el botón de arriba a la derecha.
check-up-advice-title = Si un teléfono no se conecta
check-up-advice =
    Firewall: permite que Kermés reciba conexiones. En Windows, marca el Wi-Fi como red privada.
    Wi-Fi de invitados: suele aislar los aparatos entre sí. Usa la red principal o un router propio; no necesita internet.
    Datos móviles y VPN: apágalos en el teléfono, y acepta seguir en un Wi-Fi «sin internet».
    Capacidad: el punto de acceso de un teléfono admite unos 5 a 10 aparatos, y un router casero unos 30. Para más gente, usa más puntos de acceso o cartones de papel.
check-up-hello-title = Prueba de conexión
check-up-hello = Este aparato se conecta con la sala.

tab-game = Juego
tab-people = Gente
tab-programme = Programa
remote-card-number = Número del cartón
people-phones = Se juega con teléfonos
people-is-team = equipo
join-no-phones = Aquí se juega sin teléfonos.
phone-voted = Votaste «{ $answer }».
phone-your-turn = ¡Te toca!
join-account-made = Tu cuenta ya quedó creada: escribe otra vez tu contraseña.
