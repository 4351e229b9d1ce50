deck-yours-title = Con tus palabras o tus fotos
deck-yours-detail = Pega una lista, como «el perro = dog», y tendrás cartones para imprimir, bingo y Memoria.
deck-new = Nueva baraja
deck-open-file = Abrir un archivo
deck-untitled = Mi baraja
deck-is-yours = tuya
deck-has-faults = Por terminar
deck-count =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
deck-face-number = Carta { $number }
deck-credit = Emojis de Twemoji, © Twitter y colaboradores, CC BY 4.0. Los dibujos de la lotería son de Kermés.

deck-name = Nombre de la baraja
deck-list-how = Una por línea. Con «=», se canta lo de la izquierda y en el cartón va lo de la derecha.
deck-attachment = imagen
deck-upload = Subir una lista
deck-add-photos = Agregar fotos
deck-choose-pictures = Elegir dibujos
deck-swap = Invertir lados
deck-empty = Escribe o pega tu lista. Se guarda sola.
deck-no-sample = Aquí verás el cartón. Este tamaño necesita { $count } cartas.
deck-mend-first = Primero corrige lo que se señala debajo de la lista.
deck-name-picture = ¿Qué es la imagen de la línea { $line }? La voz y los lectores de pantalla lo dirán.
deck-unnamed =
    { $count ->
        [one] 1 carta tiene dibujo y no tiene texto. Escríbelo a su lado, para la voz y los lectores de pantalla.
       *[other] { $count } cartas tienen dibujo y no tienen texto. Escríbelo a su lado, para la voz y los lectores de pantalla.
    }
deck-languages = La voz dirá las pistas en { $clues } y las respuestas en { $faces }. Se cambia en «Más opciones».
deck-language = Idioma de lo que va en el cartón
deck-clue-language = Idioma de las pistas
deck-language-automatic = Automático
tongue-es = español
tongue-en = inglés
tongue-fr = francés
tongue-pt = portugués
tongue-it = italiano
tongue-de = alemán
deck-sending = Subiendo { $file }…
deck-not-sent = No se pudo enviar. Revisa que Kermés siga abierto e inténtalo otra vez.
deck-not-saved = Tus últimos cambios aún no se guardan. Deja esta página abierta: se vuelve a intentar sola.
deck-discard = Descartarlo y ver la otra versión
deck-round-go-on = Seguir con esa ronda
deck-round-unfinished = { $count ->
    [one] Quedó una ronda a medias, con una carta cantada.
   *[other] Quedó una ronda a medias, con { $count } cartas cantadas.
}
deck-overwrite = Guardar lo que veo aquí
deck-revived = Esa baraja se había borrado en otra ventana. Tu lista quedó guardada como una nueva.
deck-copy = Hacer una copia
deck-copy-to-edit = Copiar para editar
deck-copy-name = { $name } (copia)
deck-export = Exportar
deck-erase = Borrar la baraja
deck-erase-question = ¿Borrar esta baraja, con sus fotos y grabaciones? Los cartones ya hechos y las rondas jugadas conservan sus cartas.
deck-erased = La baraja se borró.

deck-print = Imprimir cartones
deck-play-memory = Jugar Memoria
deck-play-bingo = Jugar bingo
deck-play-loteria = Jugar lotería
deck-printed = Ya hiciste { $size }.
deck-print-again = Imprimirlos
deck-play-with-them = Jugar con ellos
deck-one = Una baraja
deck-which = Baraja
deck-as-it-was = como estaba antes
deck-card-size = Tamaño del cartón
deck-free-centre = Centro libre
deck-grid = { $side }×{ $side }
deck-grid-free = { $side }×{ $side } con centro libre
deck-on-grid = «{ $name }», { $grid }
deck-of-size = { $count } cartas en { $grid }
deck-all-win = Todos los cartones llevarían las mismas cartas: con tabla llena ganarían todos a la vez. Agrega cartas o elige un cartón más pequeño.
deck-many-win = Con tan pocas cartas, «{ $pattern }» tendría varios ganadores a la vez el { $chance } de las veces. Con más cartas hay menos empates.
deck-unprintable = La letra del PDF no tiene { $signs }, que saldrán como recuadros en: { $texts }. En las pantallas sí se ven.
deck-call-sheet = Hoja para cantar
deck-calling-cards = Cartas para recortar
cards-file-sheet = hoja-para-cantar-{ $series }
cards-file-calling = cartas-{ $series }
cards-rule-deck = No hay dos con las mismas cartas mientras la baraja alcance, y todas salen más o menos igual.
cards-calling-is-pdf = La hoja para cantar y las cartas para recortar solo salen en PDF.

deck-pictures-how = Toca el dibujo que quieras para cada carta.
deck-picture-kept = El que tiene
deck-no-picture = Ninguno
deck-other-picture = Otro…
deck-search-picture = Buscar un dibujo
deck-no-picture-found = No hay ninguno con esa palabra. Prueba con otra, o pega un emoji.

deck-memory-title = Memoria: { $name }
deck-memory-clues = Cada pareja es una pista y su respuesta.
deck-memory-twice = Cada pareja es la misma carta dos veces.
deck-pairs = { $count } parejas
deck-reveal = Ver respuesta
plan-pairs = Parejas de
plan-pairs-digits = Números
calling-loteria = Lotería
pattern-well = El pocito
odds-faces = Cartas en la baraja
terminal-with-deck = Con una baraja

recorder-open = Grabar mi voz
recorder-numbers = Tu voz para los números
recorder-numbers-detail = Graba cada bola con el micrófono de esta computadora, y la sala cantará con tu voz.
recorder-deck = Tu voz para «{ $name }»
recorder-how = Toca «Grabar», dilo y toca «Parar» (hasta { $seconds } segundos). Después, la barra espaciadora sigue con la siguiente. Lo que no grabes lo dice la voz de siempre.
recorder-record = Grabar
recorder-stop = Parar
recorder-erase = Borrar
recorder-undo = Deshacer
recorder-insecure = El navegador solo presta el micrófono en la computadora donde corre Kermés. Abre esta página allí.
recorder-denied = No se pudo usar el micrófono. Dale permiso a esta página en el navegador, y revisa que haya uno conectado.
recorder-silent = No se oyó nada, así que no se guardó. Acércate al micrófono e inténtalo otra vez.

list-alone = La línea { $line } no tiene pista: se canta tal cual. Si le falta el «=», escríbelo; si es un título, bórrala.
list-commas = La línea { $line } tiene más de una coma, y se partió en la primera.
list-heading = La línea { $line } se tomó como encabezado.
list-column-unused = No se usó la columna «{ $name }».
list-sheet-unused = No se usó la hoja «{ $name }»: solo se lee la primera.
list-empty = La lista está vacía.
list-too-many-letters = La lista pasa de { $max } caracteres, y así no se guarda. Acórtala.
list-too-many-lines = La lista pasa de { $max } líneas. Divídela en varias barajas.
list-too-many-faces = Hay { $count } cartas, y una baraja admite hasta { $max }. Divídela en varias.
list-no-answer = Línea { $line }: falta la respuesta, que es lo que va en el cartón.
list-no-clue = Línea { $line }: falta la pista antes del «=». Escríbela, o quita el signo.
list-too-long = Línea { $line }: un texto pasa de { $max } caracteres.
list-characters = Línea { $line }: tiene caracteres de control. Bórrala y escríbela de nuevo.
list-no-such-photo = Línea { $line }: esta baraja no tiene esa imagen. Agrégala con «Agregar fotos».
list-photo-as-clue = Línea { $line }: una foto va en el cartón, a la derecha del «=».
list-two-answers = Línea { $line }: «{ $clue }» ya tiene otra respuesta en la línea { $earlier }. Una pista solo puede tener una.
list-file-too-large = El archivo pasa de { $max } MB.
list-file-damaged = El archivo de la baraja está dañado o incompleto. Expórtala y envíala otra vez.
list-file-newer = Esa baraja se hizo con un Kermés más nuevo. Actualiza este para abrirla.
list-file-is-deck = Es una baraja completa. Ábrela con «Abrir un archivo», en «Lotería y barajas».

problem-no-such-deck = No hay ninguna baraja llamada «{ $name }».
problem-deck-gone = Esa baraja cambió o ya no existe. Elígela otra vez.
problem-deck-changed = Esta baraja cambió en otra ventana, y lo de aquí no se guardó.
problem-deck-name-taken = Ya hay una baraja llamada «{ $name }». Ponle otro nombre.
problem-deck-too-small = Hacen falta al menos { $needed } cartas, y la baraja tiene { $faces }. Agrega cartas o, si hay un tamaño más pequeño, elígelo.
problem-no-centre = Un cartón de 4×4 no tiene casilla central que dejar libre.
problem-pattern-not-in-grid = Esa figura no se puede jugar en { $side }×{ $side }, o no tiene ninguna carta.
problem-board-needs-deck = Ese tablero tiene más parejas que dígitos hay. Elige una baraja, o un tablero más pequeño.
problem-hints-need-digits = Las sumas solo sirven con números, no con una baraja.
problem-no-such-face = «{ $text }» no es una carta de esta baraja, o puede ser más de una. Para varias, sepáralas con comas.
problem-too-many-photos = Una baraja admite hasta { $max } imágenes, contando las que quitaste. Empieza otra.
problem-paper-other-deck = Los cartones de papel son de una baraja y un tamaño que esta ronda no usa. Cambia la ronda en «Programa», o los cartones en «Cartones».
problem-cards-of-balls = Esa serie es de números: no tiene cartas que cantar.
problem-face-count = Para ese cartón, la baraja debe tener entre { $min } y { $max } cartas.

help-decks = Lista, agrega, muestra o exporta barajas
help-decks-import = Agrega una lista (texto, CSV, hoja de cálculo o tarjetas de estudio) o una baraja exportada
help-decks-name = El nombre de la baraja nueva (si no, el del archivo)
help-decks-swap = Invierte los lados: se canta la segunda columna
help-decks-show = Muestra las cartas de esta baraja
help-decks-export = Guarda esta baraja, con sus fotos, en un archivo
help-decks-out = El archivo, que suele terminar en .kermes
help-deck = Una baraja en lugar de bolas: loteria, times-tables o el nombre de una tuya
help-grid = El tamaño del cartón (si no, el habitual de la baraja)
help-free-centre = Deja libre la casilla central, en 3x3 o 5x5
help-cards-call-sheet = Imprime la hoja para cantar la baraja de la serie
help-cards-calling-cards = Imprime sus cartas para recortar
placeholder-NAME = NOMBRE
deck-imported = Se agregó «{ $name }», con { $count } cartas.
deck-exported = «{ $name }» quedó en { $file }.

bingo-next-ball-with-deck = Sacar carta
bingo-called-with-deck = Cartas en orden de salida
bingo-board-with-deck = Tablero de cartas
bingo-shuffling-with-deck = ¡Se barajan las cartas!
bingo-one-away-with-deck =
    { $count ->
        [one] A 1 cartón le falta una carta
       *[other] A { $count } cartones les falta una carta
    }
bingo-drum-empty-with-deck = Salieron todas las cartas
bingo-won-how-with-deck = { $pattern } en { $balls } cartas
bingo-won-in-with-deck = En { $balls } cartas
bingo-won-high-ball-with-deck = Sacó el número mayor, el { $ball }, en un empate entre { $count }.
bingo-beaten-with-deck =
    { $count ->
        [one] { $names } completó después, con { $ball } cartas.
       *[other] { $names } completaron después.
    }
correction-taken-back-with-deck = Corrección: se anuló «{ $ball }».
bingo-verdict-later-with-deck = Lo completó en la carta número { $count }, pero otro cartón lo hizo antes, en la { $best }.
bingo-verdict-complete-with-deck = ¡Es bueno! Lo completó con «{ $ball }», en { $count } cartas.
bingo-verdict-late-with-deck = Cantó tarde: lo completó con «{ $ball }», en { $count } cartas.
bingo-verdict-lacks-with-deck =
    { $count ->
        [one] Todavía no. Le falta: { $balls }.
       *[other] Todavía no. Le faltan: { $balls }.
    }
replay-title-with-deck = Así salieron las cartas
replay-progress-with-deck = Carta { $called } de { $balls }
outside-how-with-deck = Cuando alguien cante, toca sus cartas en el tablero o escribe sus nombres.
outside-how-remote-with-deck = Escribe los nombres de sus cartas, separados por comas.
outside-number-with-deck = Una carta del cartón
outside-so-far-with-deck =
    { $count ->
        [one] Va 1 carta, y ya salió.
       *[other] Van { $count } cartas, y todas salieron.
    }
outside-complete-with-deck = ¡Todas salieron! Completó con «{ $ball }», en { $count } cartas.
outside-lacks-with-deck =
    { $count ->
        [one] No ha salido: { $balls }.
       *[other] No han salido: { $balls }.
    }
calling-restart-question-with-deck = ¿Terminar esta ronda y empezar otra? Se vuelve a barajar. Los ganadores ya confirmados quedan en el informe.
phone-balls-with-deck = Cartas
phone-balls-called-with-deck = Cartas que han salido
phone-lost-later-with-deck = Completaste con { $own } cartas, pero otro cartón lo hizo con { $best }.
phone-lost-tie-with-deck = Empataste, pero otra persona sacó el número mayor.
remote-ball-with-deck = Carta
remote-keypad-detail-with-deck = Toca cada carta que saques. Si te equivocas, tócala otra vez para corregirla.
remote-take-back-question-with-deck = ¿Anular «{ $ball }»? Si alguien ganó con ella, también se anula ese premio.
remote-correct-with-deck = Corregir una carta
remote-correct-entered-with-deck = Carta anotada
remote-correct-real-with-deck = Carta que salió
report-on-ball-with-deck = en { $count } cartas
plan-paper-misfit-with-deck = No se podrá empezar: los cartones de papel en juego son de otra baraja o de otro tamaño.
problem-number-unreadable-with-deck = Escribe el nombre de una carta.
problem-late-claim-with-deck = Cantaste tarde: había que hacerlo antes de la carta siguiente.
problem-no-such-ball-with-deck = Las cartas van del 1 al { $balls }.
problem-ball-already-called-with-deck = Esa carta ya salió.
problem-ball-not-called-with-deck = Esa carta no ha salido.
problem-too-many-numbers-with-deck = Un cartón solo tiene { $max } cartas.
terminal-card-numbers-with-deck = Revisar cartas
memory-pair-with-deck = Encontraste «{ $digit }»: sumas { $points } puntos y juegas otra vez.
memory-computer-pair-with-deck = ¡{ $digit }! Suma { $points } puntos y juega otra vez.
odds-mean-balls-with-deck = Cartas en promedio
odds-by-ball-with-deck = Probabilidad de que el primer ganador salga con cada carta
odds-ball-reading-with-deck = Carta { $ball }: { $chance }. Hasta aquí, { $so_far }.
deck-list-example =
    el perro = dog
    el gato = cat
    7 × 8 = 56
deck-forecast =
    { $cards ->
        [one] Con 1 cartón de { $grid }, la línea sale más o menos en la carta { $line }, y la tabla llena en la { $full }.
       *[other] Con { $cards } cartones de { $grid }, la primera línea sale más o menos en la carta { $line }, y la tabla llena en la { $full }.
    }
bingo-progress-with-deck =
    { $called ->
        [0] { $balls } cartas en la baraja
       *[other] Carta { $called } de { $balls }
    }
review-stage-with-deck =
    { $count ->
        [0] Nadie cantó
       *[other] { $names }, en { $ball } cartas
    }
problem-false-claim-with-deck =
    { $missing ->
        [one] Todavía no: te falta una carta.
       *[other] Todavía no: te faltan { $missing } cartas.
    }
bingo-anyone-else-with-deck = Si también lo completaste, cántalo ahora.
bingo-won-many-with-deck =
    { $count ->
        [one] ¡Hay un ganador!
       *[other] ¡Hay { $count } ganadores!
    }
remote-go-on-with-deck = Nadie ganó: seguir
bingo-won-with-deck =
    { $count ->
        [0] Nadie cantó
        [one] ¡Ganó { $names }!
       *[other] ¡Ganaron { $names }!
    }
odds-likely-note-with-deck = cartas, en al menos 8 de cada 10 rondas
memory-shown-with-deck = Fila { $row }, columna { $column }: «{ $digit }».
correction-replaced-with-deck = Corrección: salió «{ $right }», no «{ $wrong }».
correction-inserted-with-deck = Corrección: también salió «{ $ball }».
continue-at-ball-with-deck = En la ronda { $round }, carta { $ball }
outside-anyone-else-with-deck = ¿Alguien más? Gana quien completó primero. Si no revisas un cartón, cuenta como completado con la última carta.
deck-printed-earlier = Hiciste { $size } antes de cambiar la lista o el tamaño.
deck-printed-question = Hiciste { $size } antes de cambiar la lista o el tamaño. Esos cartones solo sirven con la baraja como era entonces.
deck-play-without-them = Jugar sin ellos, con la baraja de ahora
deck-show-line = Ver la línea
deck-lines-added =
    { $count ->
        [one] Se agregó 1 línea al final de la lista.
       *[other] Se agregaron { $count } líneas al final de la lista.
    }
