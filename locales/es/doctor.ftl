doctor-title = Diagnóstico
doctor-detail = Si algo falla, esto es lo que te preguntaría quien vaya a ayudarte: la versión, la red, las voces y el registro de errores.
doctor-private = El registro no guarda nombres, cédulas, contraseñas, enlaces ni nada oculto de un juego. La descarga incluye también los datos de esta página.
doctor-see = Ver el diagnóstico
doctor-download = Descargarlo con el registro
doctor-file = kermes-diagnostico
doctor-no-log = No se pudo leer el registro: { $cause }.
doctor-version = Versión
doctor-data-folder = Carpeta de datos
doctor-database = Base de datos
doctor-database-missing = Todavía no hay una en esta carpeta
doctor-database-sound = En buen estado, formato { $format }
doctor-database-damaged = Está dañada. Recupera una copia de seguridad con «kermes restore».
doctor-database-newer = Es de una versión más nueva de Kermés (formato { $format })
doctor-database-unreadable = No se puede abrir. Revisa los permisos de la carpeta.
doctor-address = Dirección del código QR
doctor-other-address = Otra dirección
doctor-no-address = Ninguna: esta computadora no está conectada a una red
doctor-voice = { $recordings ->
        [0] Sin grabaciones
        [one] Una bola grabada
       *[other] { $recordings } bolas grabadas
    }; { $espeak ->
        [true] espeak-ng funciona
       *[false] sin espeak-ng
    }
doctor-log = Carpeta del registro
