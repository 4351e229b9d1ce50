enter = Entrar
confirm = Sí, confirmar
mute = Silenciar
full-screen = Pantalla completa
understood = Entendido
countdown = { $seconds } s
erased-wiped-later = Sus rastros en el disco se limpiarán más tarde, cuando no interrumpa nada, o la próxima vez que abras Kermés.
percent = { $figure }{ "\u00A0" }%
key-space = Espacio
key-enter = Enter
menu-other-key = Esa tecla no es una opción. Elige de «{ $first }» a «{ $last }».
offline = Sin conexión con la sala. Reconectando…
orders-waiting = Por enviar: { $orders }
order-refused = «{ $order }» no contó. { $reason }
order-expired = «{ $order }» quedó sin respuesta y ya es tarde para enviarlo.

old-browser-title = Este navegador es demasiado antiguo para Kermés
old-browser-tv = En un televisor
old-browser-tv-advice = Conecta la computadora al televisor con un cable HDMI y presiona en ella «Abrir en la pantalla grande».
old-browser-other = En un teléfono o una computadora
old-browser-other-advice = Actualízalo o usa otro navegador. Si no puedes, pídele al anfitrión un cartón impreso o que te anote sin teléfono.
old-browser-versions = Kermés necesita como mínimo Chrome 87, Firefox 91 o Safari 14.1 (iOS 14.5).

error-title = Algo no salió bien
error-not-found = Esa página no existe.
error-too-large = Lo que se envió es demasiado grande: un formulario admite hasta { $kib } KiB.

visitor-host-title = ¿Eres el anfitrión?
visitor-host = Entra con el enlace del anfitrión. Aparece en la ventana de terminal donde se abrió Kermés, justo debajo del saludo.
visitor-old-link = Ese enlace no es el de esta sala, o ya se cambió por otro.

settings-link = Enlace del anfitrión
settings-link-detail = Quien lo tenga puede manejar toda la sala. Si alguien más lo vio, cámbialo.
settings-link-show = Mostrar el enlace
settings-link-local = Enlace para esta computadora
settings-link-renew = Cambiar el enlace
settings-link-renew-question = El enlace actual dejará de servir, y los demás aparatos que entraron con él quedarán fuera.
settings-link-renewed = Enlace cambiado. El anterior ya no sirve.

settings-backup = Copia de seguridad
settings-backup-detail = Un archivo con todo: jugadores, récords, mesas y cartones. Guárdalo en un lugar privado. Se recupera con «kermes restore ARCHIVO».
settings-backup-download = Descargar una copia de seguridad

more-options = Más opciones
volume = Volumen
answer-yes = Sí
answer-no = No
