help-kermes = Kermés, una sala de juegos: Memoria, Trato o no trato y Bingo. Sin comando, abre la sala.
help-heading-usage = Uso:
help-heading-commands = Comandos:
help-heading-arguments = Argumentos:
help-heading-options = Opciones:
placeholder-OPTIONS = OPCIONES
placeholder-COMMAND = COMANDO
placeholder-ADDR = DIRECCIÓN
placeholder-DIR = CARPETA
placeholder-FILE = ARCHIVO
placeholder-SECONDS = SEGUNDOS
placeholder-SHEET = HOJA
placeholder-TEXT = TEXTO
help-data = Carpeta de datos (o KERMES_DATA; si no, la del sistema)
help-lang = Idioma de los mensajes
help-help = Muestra esta ayuda
help-version = Muestra la versión
help-json = Da el resultado en JSON
help-serve = Abre la sala en el navegador
help-listen = Dirección y puerto (si no, 0.0.0.0:8075)
help-public-url = Dirección que usan los invitados tras un proxy, como https://bingo.example.org
help-no-open = No abre el navegador
help-records = Muestra los récords
help-doctor = Muestra lo que te preguntarían si algo falla

usage-see-help = Agrega --help para ver cómo se usa.
usage-unknown = No se reconoce «{ $text }».
usage-needs-value = Falta el valor de { $argument }.
usage-not-among = «{ $value }» no vale para { $argument }. Usa uno de estos: { $valid }.
usage-bad-value = «{ $value }» no vale para { $argument }.
usage-missing = Falta indicar { $argument }.
usage-conflict = { $argument } no se puede usar junto con { $other }.
usage-incomplete = El comando está incompleto o mal escrito.
no-data-folder = No se encontró la carpeta de datos del sistema. Elige una con --data CARPETA.
press-enter-to-close = Presiona Enter para cerrar.

serve-open = ¡La sala de Kermés está abierta!
serve-this-machine = Para jugar, abre el enlace del anfitrión en esta computadora:
serve-network = O desde otro aparato de la misma red:
serve-notes =
    Quien tenga ese enlace maneja la sala: no lo compartas con los invitados.
    Todo se guarda solo, en { $folder }. Para cerrar, presiona Ctrl-C.
serve-switch-language = ¿En español? Ejecuta «kermes --lang es», o elige «Español» arriba en cualquier página.
serve-closed = La sala está cerrada. Las partidas quedaron guardadas.
serve-other-copy = Para usar el que ya está abierto, entra con este enlace:
serve-port-busy = El puerto { $port } está ocupado por otro programa. Ciérralo o usa otro puerto: kermes serve --listen { $another }
serve-cannot-listen = No se puede abrir la sala en { $address } ({ $cause }). Prueba con: kermes serve --listen { $another }

cause-missing = esa ruta no existe
cause-denied = falta permiso, o está abierto en otro programa
cause-is-folder = es una carpeta
cause-not-folder = no es una carpeta
cause-disk-full = el disco está lleno
cause-disk-failed = el disco dio un error

man-name = NOMBRE
man-synopsis = SINOPSIS
man-description = DESCRIPCIÓN
man-options = OPCIONES
man-commands = COMANDOS
man-version = VERSIÓN
man-notes = NOTAS
man-notes-text =
    El primer enlace que muestra la sala es el del anfitrión. Todo se guarda solo, en la carpeta de datos: si no eliges otra, ~/.local/share/kermes en Linux y ~/Library/Application Support/kermes en macOS.

    Los resultados van a la salida estándar; el avance y los errores, a la salida de errores. El código de salida es 0 si todo salió bien, 1 si algo falló y 2 si el comando está mal escrito.

    La guía del anfitrión está en «Guía», en el menú de la sala, y en docs/guide/es/, en el mismo paquete que esta página.
