step-details = Datos
step-cards = Cartones
step-sales = Venta
step-plan = Programa
step-remote = En vivo
step-report = Informe
step-sold =
    { $count ->
        [one] 1 vendido
       *[other] { $count } vendidos
    }
step-parts =
    { $count ->
        [one] 1 parte
       *[other] { $count } partes
    }
event-steps = Pasos del evento
event-new = Un evento nuevo
event-create = Crear el evento
event-open = Abrir
event-open-tv = Abrir en la pantalla grande
event-closed = Cerrado
event-copy = Copiar para otra fecha
event-copied = Esta es la copia: tiene los datos y el programa, pero no la gente ni los cartones.
event-thanks = Gracias a { $names }

details-title = Nombre del evento
details-title-example = Gran bingo del Día de la Familia
details-date = Fecha
details-date-example = Sábado 15 de mayo, 4 p. m.
details-place = Lugar
details-place-example = Patio del colegio
details-price = Precio de un cartón, como debe salir impreso
details-price-example = $ 10.000
details-logo = Elegir el logo
details-where = Todo es opcional. Lo que llenes sale en los cartones, la pantalla, los teléfonos y el informe.
details-sponsors = Patrocinadores
details-sponsor = Patrocinador { $number }
details-sponsor-logo = Su logo
details-more-sponsors = Más patrocinadores
problem-too-many-sponsors = Caben hasta { $max } patrocinadores.
problem-sponsor-unnamed = Escribe el nombre de cada patrocinador que tenga logo.

picture-remove = Quitar
picture-failed = La imagen no llegó. Revisa la conexión y elígela otra vez.
picture-too-large = La imagen pesa más de { $max } MB. Guárdala más pequeña, o usa una captura de pantalla.
picture-too-many-pixels = La imagen es demasiado grande: el límite es de { $max } megapíxeles, a 8 bits por color. Guárdala más pequeña.
picture-heic = Es un archivo HEIC o AVIF, como las fotos de un iPhone. Ábrelo y expórtalo como JPEG, o usa una captura de pantalla.
picture-svg = Es un dibujo SVG. Ábrelo y expórtalo como PNG, o usa una captura de pantalla.
picture-other-format = Ese archivo no es PNG, JPEG, WebP ni GIF. Ábrelo y guárdalo como PNG o JPEG.
picture-damaged = La imagen está dañada o incompleta. Ábrela y guárdala otra vez como PNG o JPEG.
problem-no-such-picture = Esa imagen ya no existe.

cards-phone = Teléfono
cards-key = Clave:
cards-stub = Talón del cartón
cards-carries = Qué lleva cada cartón
cards-with-details = Logo, fecha y patrocinadores
cards-with-stub = Talón para quien vende
cards-with-key = Clave para jugarlo en el teléfono
cards-sample = Así se verá cada cartón
cards-sample-alt = El cartón, como saldrá impreso
cards-download-pictures = Imágenes para WhatsApp
cards-other = Usar otros cartones (los de ahora quedan guardados)
cards-other-none = Ninguno, para crear otros
cards-other-use = Usar
problem-too-many-pictures = Caben hasta { $max } imágenes en un archivo. Elige un tramo, como 1-500.
problem-no-cards-yet = Este evento todavía no tiene cartones.

sale-unsold = Sin vender
sale-sold = Vendido
sale-returned = Devuelto
sales-status = Estado
sales-holder = Comprador
sales-contact = Teléfono
sales-seller = Vendedor
sales-no-seller = Sin vendedor
sales-no-cards = Primero crea los cartones. Después podrás repartirlos y anotar quién compró cada uno.
sales-find = Buscar un nombre o un número
sales-none-found = Ningún cartón coincide.
sales-more = Se muestran los primeros { $count }. Busca para ver otros.
sales-see = Ver
sales-picture = Descargar su imagen
sales-hand-over = Entregar a un vendedor
sales-hand-numbers = Cartones, como 1-50
sales-hand-seller = Para quién
sales-hand = Entregar
sales-download = Descargar
sales-file = venta-serie-{ $series }
sales-of-sold = de { $count } vendidos
sales-should-bring = Deben sumar { $money }
sales-by-seller = Venta por vendedor
sales-sold = Vendidos
sales-returned = Devueltos
sales-unsold = Sin vender
sales-takings = Debe entregar
sales-total = Total
sales-who-wins = Quién puede ganar
sales-every-card = Todos los cartones
sales-sold-only = Solo los vendidos
sales-every-card-detail = También los que no se vendieron. Un teléfono sin clave recibe un cartón gratis.
sales-sold-only-detail = Los que se vendan durante una ronda juegan desde la siguiente. Ningún teléfono recibe un cartón gratis.
sales-keys-only = Admitir solo teléfonos con clave
remote-in-play = Cartones en juego: { $count }. Fuera: { $out }.
lobby-sold-only = Solo juegan los cartones vendidos. Si compras uno ahora, entra en la próxima ronda.
problem-nothing-sold = Aquí solo juegan los cartones vendidos, y todavía no hay ninguno. Anótalos en «Venta».
problem-already-sold = El cartón { $number } ya está vendido. No se vendió ninguno de estos.
problem-sale-too-large = Se venden hasta { $max } cartones de una vez. Para más, sube una hoja de cálculo.
problem-entry-changed = Este cartón cambió mientras lo editabas. Guarda otra vez para reemplazar lo que dice ahora:

door-title = Venta en la puerta
door-seller = Puerta
door-sell = Vender
door-sell-next = Vender el siguiente: { $numbers }
door-numbers = Números de los cartones
door-holder = Nombre (opcional)
door-contact = Teléfono (opcional)
door-totals = { $sold } de { $count } vendidos
door-none-left = No quedan cartones para la puerta. Escribe el número de uno que tengas en la mano.
door-sold = Vendido
door-from-next-round = Hay una ronda en juego: entra en la siguiente.
door-keys = Claves, para jugar en el teléfono
door-pair = Vender desde un teléfono
door-unpair = Quitarles la venta

sheet-upload = Subir una hoja de cálculo
sheet-how = Necesita una columna «Cartones», y puede tener «Comprador», «Teléfono», «Vendedor» y «Estado». Verás qué cambia antes de guardar.
sheet-file = Archivo: xlsx, ods o CSV
sheet-seller = De qué vendedor es, si la hoja no lo dice (opcional)
sheet-preview = Ver qué cambia
sheet-before = Ahora
sheet-after = Según la hoja
sheet-apply = Guardar los cambios
sheet-apply-keeping = Guardar, sin tocar los ya vendidos
sheet-apply-replacing = Guardar todo, también estos
sheet-disputed =
    { $count ->
        [one] 1 cartón ya vendido dice otra cosa en la hoja
       *[other] { $count } cartones ya vendidos dicen otra cosa en la hoja
    }
sheet-unchanged = No cambió nada.
sheet-again = Elige el archivo otra vez.
sheet-no-headings = No se encontraron los encabezados. Hace falta una fila con «Cartones» y, al lado, «Comprador», «Vendedor» o «Estado».
sheet-no-rows = La hoja tiene encabezados, pero ningún cartón.
sheet-too-many-rows = La hoja tiene más de { $max } filas.
sheet-no-cards = No dice de qué cartón se trata.
sheet-status-unknown = No se entiende el estado «{ $text }». Escribe vendido, devuelto o sin vender.
sheet-card-twice = El cartón { $card } también está en la línea { $line }, con otros datos.
sheet-fault = Línea { $line }: { $cause }
sheet-fault-in = Hoja «{ $sheet }», línea { $line }: { $cause }
problem-sheet-disputed =
    { $count ->
        [one] La hoja le quita 1 cartón vendido a quien lo compró. No cambió nada.
       *[other] La hoja les quita { $count } cartones vendidos a quienes los compraron. No cambió nada.
    }
help-holders = Muestra o cambia la venta de una serie de cartones
help-holders-series = La serie
help-holders-import = Hoja de un vendedor: CSV, xlsx u ods («-» es la entrada estándar)
help-holders-preview = Muestra lo que cambiaría, sin cambiarlo
help-holders-sold = Si la hoja le da a otro un cartón vendido: conservarlo (keep) o cambiarlo (replace)
help-holders-out = Escribe la venta en este archivo .csv
holders-extension = El nombre del archivo debe terminar en .csv.
holders-disputed = Esos cartones ya están vendidos. Agrega «--sold keep» para dejarlos como están, o «--sold replace» para cambiarlos.
holders-written =
    { $count ->
        [one] Se escribió 1 cartón en { $file }.
       *[other] Se escribieron { $count } cartones en { $file }.
    }

key-field = Clave de tu cartón
key-field-optional = Clave de tu cartón, si compraste uno
key-where = Está al pie del cartón. En un teléfono caben hasta seis.
key-add = Agregar un cartón
key-cards =
    { $count ->
        [one] Cartón { $numbers }
       *[other] Cartones { $numbers }
    }
key-none = Para jugar bingo aquí, agrega la clave de tu cartón.
key-not-in-play = Tu cartón no juega esta ronda. Si acabas de comprarlo, entra en la siguiente.
key-held-by = Está en el teléfono de { $name }.
key-free = Liberar la clave
key-free-question = El cartón saldrá del teléfono de { $name }, que no podrá tomarlo otra vez. Su dueño podrá escribir la clave.
key-freed = La clave quedó libre.
problem-wrong-key = Esa clave no es de este evento. Escríbela completa, como aparece en tu cartón. Por ejemplo: 42-K7M4-QXD.
problem-key-needed = Para entrar hace falta la clave de un cartón.
problem-key-taken = Ese cartón ya está en otro teléfono. Si es tuyo, pídele al anfitrión que libere su clave.
problem-key-freed = El anfitrión quitó ese cartón de este teléfono.
problem-too-many-keys = En un teléfono caben hasta { $max } cartones. Los demás juegan en papel o en otro teléfono.

prize-sponsor = Cortesía de (opcional)
prize-photo = Foto del premio
prize-sponsored = { $prize }, cortesía de { $sponsor }
prize-courtesy = Cortesía de { $sponsor }
plan-without-winners = Dejar fuera a quienes ya ganaron, en cualquier juego
plan-without-winners-note = sin ganadores anteriores
game-interval = Descanso
interval-minutes =
    { $count ->
        [one] 1 minuto
       *[other] { $count } minutos
    }
interval-length = Minutos
interval-detail = La pantalla muestra la cuenta regresiva, los patrocinadores y lo que sigue. Termina cuando tú digas.
interval-next = A continuación · { $part }
interval-thanks = Gracias a
interval-end = Terminar el descanso
problem-minute-count = Un descanso dura de 1 a { $max } minutos.

rehearsal-begin = Ensayar
rehearsal-end = Terminar el ensayo
rehearsal-end-question = Se olvidarán sus rondas y sus ganadores, y el programa volverá a donde estaba.
rehearsal-ended = Terminó el ensayo. No quedó nada en el informe.
rehearsal-detail = Estás ensayando: las rondas no cuentan. La venta y los cambios al evento sí se guardan.
rehearsal-mark = Ensayo: no cuenta
report-rehearsal = Incluye un ensayo en curso, cuyas rondas se olvidarán al terminarlo.
report-played = Jugado el { $day }.
report-receipt = Huella del sorteo: { $fingerprint }
report-see-receipt = Repaso y comprobante
report-page = Página { $page } de { $pages }
report-column-absent = Ausentes
report-column-receipt = Comprobante
sheet-changes =
    { $count ->
        [0] No hay cambios.
        [one] Cambia 1 cartón. Vendidos: { $sold }. Devueltos: { $returned }.
       *[other] Cambian { $count } cartones. Vendidos: { $sold }. Devueltos: { $returned }.
    }
door-phones =
    { $count ->
        [0] El teléfono de un ayudante puede vender cartones, y nada más.
        [one] 1 teléfono puede vender. No puede hacer nada más.
       *[other] { $count } teléfonos pueden vender. No pueden hacer nada más.
    }
sales-handed =
    { $kept ->
        [0] Cartones entregados a { $seller }: { $count }.
        [one] Cartones entregados a { $seller }: { $count }. 1 sigue con otro vendedor.
       *[other] Cartones entregados a { $seller }: { $count }. Otros { $kept } siguen con otros vendedores.
    }
sheet-two-columns = No se sabe cuál de dos columnas usar: «{ $first }» o «{ $second }». Deja una sola, o cambia el encabezado de la otra. En una celda caben varios cartones, como «4, 7».
cards-other-question = Los cartones de ahora dejarán de jugar aquí, aunque estén vendidos, y saldrán de los teléfonos que los tengan.
sales-hand-from-others = También los que tiene otro vendedor, si no los ha vendido
door-on-a-phone = El cartón { $number } ya está en el teléfono de { $name }. Si no es quien lo compró, pídele al anfitrión que libere su clave.
door-unsent = Sin conexión: la venta no se anotó. Acércate al Wi-Fi y presiona «Vender» otra vez.
sheet-changed =
    { $count ->
        [0] No hubo cambios.
        [one] Cambió 1 cartón. Vendidos: { $sold }. Devueltos: { $returned }.
       *[other] Cambiaron { $count } cartones. Vendidos: { $sold }. Devueltos: { $returned }.
    }
day-in-words =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
report-standings = Posiciones
