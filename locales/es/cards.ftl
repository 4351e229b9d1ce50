problem-no-cards = Hace falta al menos un cartón.
problem-too-many-cards = Una serie puede tener hasta { $max } cartones.
problem-no-such-series = No existe la serie { $series }.
problem-no-such-card = El cartón { $number } no existe: esta serie llega hasta el { $count }.
problem-series-changed = Este evento acaba de recibir otros cartones, quizá de este mismo formulario. No se crearon más: revisa cuántos hay.
problem-serial-unreadable = Escribe el número del cartón, o las cifras de su serial.
problem-serial-mistyped = Ese serial está mal escrito. Revisa cada cifra, también los ceros.
problem-ranges-empty = Escribe los números de los cartones, por ejemplo 1-120, 135.
problem-ranges-too-many = La lista puede tener hasta { $max } números o tramos. Junta los seguidos, como en 1-120.
problem-range-unreadable = No se entiende «{ $text }». Escribe números y tramos, por ejemplo 1-120, 135.
problem-range-backwards = El tramo «{ $text }» está al revés: el número menor va primero.
problem-range-ambiguous = «{ $text }» puede ser un solo número o dos. Si es uno, escríbelo sin separador; si son dos, sepáralos con punto y coma.
problem-serial-of-other-series = Ese serial es de la serie { $series }, no de esta.
problem-no-such-holder = «{ $text }» no es un número ni el nombre de nadie en esta serie.
problem-several-holders = Hay varias personas con ese nombre: { $names }. Escríbelo más completo.
problem-range-out-of-bounds = «{ $text }» no vale: los cartones se numeran del 1 al { $max }.

help-cards = Crea una serie de cartones de bingo, o imprime otra vez una guardada
help-cards-count = Cuántos cartones sin nombre
help-cards-names = Lista de nombres: texto, CSV, xlsx u ods («-» es la entrada estándar)
help-cards-series = Serie guardada que se imprime otra vez
help-cards-stored = Muestra las series guardadas
help-cards-out = Archivo que se escribe: .pdf, .zip (una imagen por cartón), .csv o .json
help-cards-balls = Bolas del juego (si no, 75)
help-cards-title = Título del evento, que va en cada cartón
help-cards-paper = Tamaño del papel (si no, el de tu país)
help-cards-per-page = Cartones por página (si no, 4; con 90 bolas, una tira de 6)
help-cards-only = Solo estos cartones de la serie: números, tramos, seriales o nombres
help-cards-list = Imprime la lista de nombres y seriales en lugar de los cartones
help-cards-add-to = Agrega los cartones a esta serie, sin cambiar los ya impresos
help-cards-preview = Muestra cómo se lee la lista de nombres, sin crear nada
help-cards-sheet = Hoja que se lee, por nombre o número (se puede repetir)
help-cards-all-sheets = Lee todas las hojas
help-cards-column = Qué es una columna: name, middle-name, surname, second-surname, cards o unused
help-cards-skip-rows = Líneas que se dejan fuera
help-cards-take-rows = Líneas que sí son personas
help-cards-people-per-row = Si cada línea tiene una persona (one) o varias (several)

cards-extension = El nombre de { $file } debe terminar en .pdf, .zip, .csv o .json.
cards-list-is-pdf = La lista de --list es un .pdf. Un .csv o un .json ya trae los nombres y los seriales.
cards-out-is-names = --out borraría la lista de nombres. Elige otro archivo.
cards-other-format = La serie { $series } es de { $format }. Quita --balls o --deck.
file-unreadable = No se puede leer { $path }: { $cause }.
file-unwritable = No se puede escribir { $path }: { $cause }. No cambió nada.
problem-cards-not-rendered = No se pudo preparar el archivo ({ $cause }).
cards-working = Preparando los cartones
cards-written = Serie { $series }: { $size } en { $file }
cards-replaced = Se reemplazó el archivo { $file }, que ya existía.
cards-series = Serie { $series }
cards-none = Todavía no hay ninguna serie.
cards-size =
    { $count ->
        [one] 1 cartón de { $format }
       *[other] { $count } cartones de { $format }
    }
cards-set = Cartones { $numbers }. { $rule }
cards-rule-strips = No hay dos iguales, y cada tira de seis trae los 90 números.
cards-rule-different = No hay dos con los mismos números.
cards-unprintable = La letra del PDF no tiene algunos caracteres, que saldrán como recuadros en: { $names }. Escríbelos a mano en el cartón, o con letras latinas en la lista.

cards-untitled = ¡A jugar bingo!
cards-name = Nombre
cards-card = Cartón
cards-serial = Serial
cards-list-page = Nombres y seriales de la serie { $series } · Página { $page } de { $pages }

names-summary =
    { $names ->
        [one] 1 nombre
       *[other] { $names } nombres
    } y { $cards ->
        [one] 1 cartón
       *[other] { $cards } cartones
    }
names-heading = Línea { $line }: «{ $text }» es el encabezado.
names-no-heading = No hay encabezado: la lista empieza en «{ $text }».
names-names-from = Columna del nombre: { $columns }.
names-cards-from = Columna de la cantidad de cartones: { $column } (en blanco vale 1).
names-one-each = Un cartón por nombre: ninguna columna da la cantidad.
names-columns-unused = Columnas que no se usan: { $columns }.
names-sheets-unused = Hojas que no se usan: { $others }.
names-skipped = Línea { $line }: «{ $text }» no se tomó como nombre.
names-no-cards = Línea { $line }: { $text } tiene 0 cartones y queda fuera.
names-side-by-side = Cada línea puede tener varias personas.
names-in-sheet = Hoja «{ $sheet }».
names-warning = Aviso:
names-maybe-heading = Línea { $line }: «{ $text }» se tomó como encabezado, pero podría ser una persona.
names-odd = Línea { $line }: «{ $text }» se incluyó; revisa si es un nombre.
names-joined = Estas columnas se unieron en un solo nombre: { $columns }.
names-also-names = También parece haber nombres en { $columns }, y no se usaron.
names-not-names = Los nombres salen de la columna { $column }; revisa que solo tenga nombres.
names-cards-taken = La columna { $column } se tomó como la cantidad de cartones, pero podría ser otra cosa.
names-cards-left = La columna { $column } no parece una cantidad de cartones, y no se usó.
names-commas = Las comas se tomaron como parte del nombre («Apellido, Nombre»), pero podrían separar a dos personas.
names-no-file = Elige el archivo con la lista.
names-columns-unclear = No se sabe qué es cada columna. Indica cuál tiene el nombre y, si hace falta, cuál los cartones.
names-commas-unclear = Las comas pueden separar a varias personas, o el apellido del nombre. Indica si en cada línea hay una persona o varias.
names-column-empty = La columna { $column } está vacía.
names-options = Para leerla de otra forma: --column (como A=name), --skip-rows, --take-rows, --sheet, --people-per-row.
names-bad-column = No se entiende «{ $text }». Escribe la letra de la columna y qué es, como B=name. Puede ser name, middle-name, surname, second-surname, cards o unused.
names-bad-rows = «{ $text }» no es ninguna línea con texto de la lista. Escribe números y tramos, como 3,7-9.
names-bad-sheet = No hay ninguna hoja «{ $text }». Las hojas con datos son: { $sheets }.
names-empty = La lista no tiene a nadie con cartones.
names-name-missing = Línea { $line }: falta el nombre en «{ $text }».
names-garbled = Línea { $line }: «{ $text }» tiene letras dañadas o el error de una fórmula. Escríbelo otra vez.
names-count-unreadable = Línea { $line }: «{ $text }» no es una cantidad de cartones. Escribe un número entero sin separadores, hasta { $max }.
names-wider-than-heading = Línea { $line }: «{ $text }» tiene más columnas que el encabezado. Si un nombre lleva coma, ponlo entre comillas.
names-bad-name = Línea { $line }: «{ $text }».
names-refused = No se creó ningún cartón con { $file }.

sheet-too-large = Una lista puede ocupar hasta { $max } MB.
sheet-too-large-unzipped = Una hoja de cálculo puede ocupar hasta { $max } MB una vez descomprimida.
sheet-too-many-cells = Una lista puede tener hasta { $max } celdas. Copia solo los nombres a un archivo nuevo.
sheet-too-many-sheets = Una lista puede tener hasta { $max } hojas.
sheet-unreadable = Ese archivo está dañado, tiene contraseña o no es una lista. Guárdalo como CSV, xlsx u ods.
sheet-quote-unclosed = Línea { $line }: hay unas comillas que no se cierran.

menu-cards = Cartones
cards-source = Para quién son
cards-source-count = Sin nombres
cards-source-pasted = Pegar una lista
cards-source-file = Subir un archivo
cards-count = Cuántos cartones
problem-card-count-unreadable = Escribe cuántos cartones, solo con cifras, por ejemplo 300.
cards-pasted = Un nombre por línea, o las celdas de una hoja de cálculo
cards-pasted-example =
    María Peña, 2
    José Ñáñez
    Lucía Gómez, 3
cards-upload = Lista en Excel, LibreOffice, CSV o texto
cards-uploaded = Se usará { $file }, si no eliges otro archivo.
cards-preview = Revisar la lista
cards-amend = Volver y corregir
cards-list-faulty = Hay que corregir la lista
cards-doubts = Revisa esto antes de imprimir:
cards-how-read = Cómo se leyó la lista
cards-reading-failed = El cambio no llegó. Revisa que la sala siga abierta y vuelve a intentarlo.
cards-sheets = Hojas que se usan
cards-per-row = En cada línea hay
cards-per-row-one = Una persona
cards-per-row-several = Varias personas
cards-grid-detail = Elige qué es cada columna y desmarca las líneas que sobran. Tu lista original no cambia.
cards-grid-line = Línea
cards-grid-result = En el cartón
cards-grid-column = Columna { $letters }
cards-grid-take = Usar la línea { $line }
cards-grid-heading = Encabezado
cards-grid-left-out = Queda fuera
cards-grid-faulty = No se puede leer
cards-grid-doubtful = Revisar
cards-role-unused = No se usa
cards-role-name = Nombre
cards-role-middle-name = Segundo nombre
cards-role-surname = Apellido
cards-role-second-surname = Segundo apellido
cards-role-cards = Cartones
cards-make = Crear los cartones
cards-made = Listo: { $size }.
cards-care-home = Letra grande
cards-care-home-detail = Para adultos mayores: 30 bolas y un cartón grande por página.
cards-care-home-make = Crear y descargar
cards-per-page = Cartones por página
cards-strip = Tira de 6
cards-paper = Papel
cards-letter = Carta
cards-only = Solo algunos: números como 1-120, 135, un serial o un nombre (opcional)
cards-understood =
    { $count ->
        [one] 1 cartón: { $numbers }
       *[other] { $count } cartones: { $numbers }
    }
cards-number = el { $number }
cards-range = del { $first } al { $last }
cards-download = Descargar PDF
cards-download-list = Lista de nombres y seriales
cards-download-failed = No llegó el archivo. Revisa que la sala siga abierta y vuelve a intentarlo.
cards-file = cartones-serie-{ $series }
cards-file-list = nombres-serie-{ $series }
cards-add = Agregar cartones
cards-add-detail = Para quienes llegan tarde. Los ya impresos no cambian, y ninguno se repite.
