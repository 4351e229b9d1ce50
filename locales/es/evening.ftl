evening-rule = Ganar da { $winning } puntos. Desde el público, quien más acierte suma { $guessing }.
evening-trailing = Esta vez juega quien lleva menos puntos.
audience-pair = ¿Hará pareja?
audience-deal = ¿Debe hacer trato?
evening-audience = Público sin teléfono
evening-people = Gente y equipos
evening-promote = Darle el control a { $name }
evening-promoted = { $name } tiene el control
evening-to-podium = Ver el podio
evening-finish = Terminar ya y ver el podio
evening-finish-question = ¿Saltar las rondas que faltan y ver el podio?
evening-again-question = ¿Jugar el programa otra vez? Todos vuelven a cero puntos, y este podio queda en el informe.
evening-over = Terminaron los juegos
evening-champions =
    { $count ->
        [one] ¡Ganó { $names }!
       *[other] ¡Ganaron { $names }!
    }
evening-champions-many = ¡{ $count } empatan en el primer lugar!
evening-wins =
    { $game ->
        [memory] { $count ->
            [one] ganó en Memoria
           *[other] ganó { $count } veces en Memoria
        }
        [deal] { $count ->
            [one] le ganó al banquero
           *[other] le ganó { $count } veces al banquero
        }
       *[bingo] { $count ->
            [one] 1 bingo
           *[other] { $count } bingos
        }
    }
evening-guesses =
    { $count ->
        [one] el mejor olfato
       *[other] { $count } veces el mejor olfato
    }
evening-own =
    { $gained ->
        [0] Vas en el lugar { $place }, con { $points }.
       *[other] ¡Sumaste { $gained }! Vas en el lugar { $place }, con { $points }.
    }
evening-own-none = Todavía no tienes puntos.
evening-own-final-none = Esta vez no sumaste puntos. ¡La próxima será!
evening-own-final = Terminaste en el lugar { $place }, con { $points }.

team-choose = Jugar en equipo
team-own = Tu equipo: { $team }
team-detail = Un equipo comparte cartón, turno y puntos. Solo cuenta lo que gane como equipo.
team-join = Unirme a { $team }
team-new = Equipo nuevo
team-make = Crear
team-leave = Jugar por mi cuenta
team-field = Equipo (vacío: por su cuenta)
team-disband = Deshacer el equipo
team-disband-question = ¿Deshacer el equipo { $name }? Cada quien seguirá por su cuenta. Sus puntos vuelven si se forma otra vez con ese nombre.
audience-vote = Vota: ¿qué debería hacer?
