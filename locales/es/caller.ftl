## The caller's voice

# How a letter is spelt so that a voice says its name, and does not take it for an abbreviation.
caller-letter =
    { $letter ->
        [B] Be
        [N] Ene
        [G] Ge
       *[other] { $letter }
    }
caller-voice-in =
    { $language ->
        [en] Voz en inglés
       *[es] Voz en español
    }
caller-recorded =
    { $count ->
        [90] Tus grabaciones, para todas las bolas.
        [1] Tu grabación, para 1 bola. Para las demás:
       *[other] Tus grabaciones, para { $count } bolas. Para las demás:
    }
caller-browser = La voz de este navegador:
caller-espeak = La voz básica de la computadora de la sala (espeak-ng). Para una voz más natural, instala una en los ajustes de voz de este aparato.
caller-no-voice = No hay voz: las bolas solo se leerán en pantalla. Instala una en los ajustes de voz de este aparato, o instala espeak-ng en la computadora de la sala.
caller-voice = Voz
caller-pick = Elegir la voz
caller-automatic = Automática
caller-voices-good = De este aparato
caller-voices-hall = De la computadora de la sala
caller-voices-online = Necesitan internet
caller-voices-novelty = De broma o robóticas
caller-listen = Escuchar
caller-heard = Sonó:
caller-replaced = Esa voz no funcionó. En su lugar sonó:
caller-muted = El sonido está silenciado. Actívalo con el botón del parlante.
caller-voice-kept = Este aparato recordará la voz que elijas.
caller-voice-on-tv = Cada aparato tiene sus propias voces. Si el televisor usa su propio navegador, elige allí la voz, con el botón «Voz» de arriba.
caller-record-how = Si ya tienes grabaciones, guarda la de cada bola en un archivo como este:

## Nicknames

nicknames-title = Apodos de las bolas
nicknames-detail = El 22 es «los paticos». Pon los de tu tierra, o canta solo los números.
nicknames-edit = Cambiar los apodos
nicknames-are-on = Los apodos están activados: se muestran y se cantan con cada bola.
nicknames-are-off = Los apodos están desactivados: las bolas salen solo con su letra y su número.
nicknames-switch-from-on = Desactivar los apodos
nicknames-switch-from-off = Activar los apodos
nicknames-in =
    { $language ->
        [en] En inglés
       *[es] En español
    }
nicknames-see =
    { $language ->
        [en] Ver los de inglés
       *[es] Ver los de español
    }
nicknames-how = Hasta { $max } letras cada uno. Deja la casilla vacía para que esa bola no tenga apodo. Enter guarda.
nicknames-restore = Volver a los de siempre
nicknames-restore-question =
    { $language ->
        [en] ¿Borrar tus apodos en inglés y volver a los de siempre?
       *[es] ¿Borrar tus apodos en español y volver a los de siempre?
    }
problem-nickname-too-long = El apodo del { $ball } es muy largo. Caben { $max } letras, y menos si lleva emojis o símbolos.
problem-nickname-characters = El apodo del { $ball } debe ser una sola línea, sin caracteres de control.
