deal-menu-play = Jugar
deal-menu-how = Cómo se juega
deal-menu-records = Récords
deal-menu-leave = Salir
deal-have-account = Ya tengo usuario
deal-new-player = Es mi primera vez
# Each line is a step.
deal-how =
    Hay 26 maletines con montos desde $ { 0.50 } hasta $ { 200000 }. Elige uno: será el tuyo y seguirá cerrado.
    Abre los demás en rondas de 6, 5, 4, 3, 2, 2 y 2. Cada monto que sale ya no puede estar en tu maletín.
    Después de cada ronda llama el banquero y ofrece comprar tu maletín. Sabe qué montos quedan, pero no dónde están, y sus ofertas se acercan al promedio a medida que avanza el juego.
    Si dices «Trato», te llevas la oferta y se abre tu maletín. Puedes seguir jugando solo para ver qué habría pasado.
    Si rechazas la séptima oferta, puedes cambiar tu maletín por el otro que queda, y el banquero hace su última oferta. Si la rechazas, ganas lo que tenga tu maletín.
    El dinero es de mentira: aquí no se cobra ni se paga nada.

deal-pick = { $name }, elige tu maletín
deal-pick-detail = Seguirá cerrado hasta el final.
deal-round = Ronda { $round } de { $rounds }
deal-left-to-open =
    { $left ->
        [one] Falta abrir 1 maletín
       *[other] Faltan { $left } maletines por abrir
    }
deal-case-held = El maletín { $case } tenía { $amount }.
deal-ringing = ¡Llama el banquero!
deal-answer = Atender ya
deal-offers = El banquero ofrece
deal-last-offer = La última oferta del banquero es
deal-would-offer = El banquero habría ofrecido
deal-question = ¿Trato o no trato?
deal-what-if = Es solo por curiosidad: tu premio no cambia.
deal-yes = Trato
deal-no = No trato
deal-go-on = Seguir
deal-play-on = Seguir por curiosidad
deal-swap-question = ¿Te quedas con tu maletín o lo cambias?
deal-swap-detail = Después, el banquero hará su última oferta.
deal-keep = Quedarme con el { $case }
deal-swap = Cambiarlo por el { $case }
deal-sold = ¡Trato! { $name } se lleva { $amount }
deal-won = ¡{ $name } gana { $amount }!
deal-own-held = Su maletín, el { $case }, tenía { $amount }: { $comparison }.
deal-other-held = El otro, el { $case }, tenía { $amount }: { $comparison }.
deal-less = menos que la oferta de { $offer }
deal-same = lo mismo que la oferta de { $offer }
deal-more = más que la oferta de { $offer }
deal-computer-picks = { $name } elige su maletín
deal-computer-what-if = Es solo por curiosidad: el premio de { $name } no cambia.
deal-computer-swaps = ¿{ $name } se queda con su maletín o lo cambia?
deal-beat-banker = Le ganó al banquero: suma { $points } puntos.
deal-banker-won = Esta vez ganó el banquero.

deal-case = Maletín { $case }
deal-own-case = Maletín { $case }, el tuyo
deal-case-of = Maletín de { $name }
deal-amounts = Montos en juego
deal-amount-gone = ya salió
deal-offers-so-far = Ofertas
deal-no-offers = Todavía no hay ofertas
deal-type-case = Maletín
deal-choose = Elegir
deal-adviser = Asesor
deal-vote-now = El público vota…

knockout-question = ¿Cuál maletín tiene más?
knockout-guessed = Han elegido { $guessed } de { $standing }
knockout-clock = El reloj arranca con la primera elección.
knockout-play-off = ¡Final: { $chooser } contra { $rival }!
knockout-chooses = Por sorteo elige { $chooser }; { $rival } se queda con el otro.
knockout-out =
    { $out ->
        [0] Nadie queda fuera: siguen { $standing }
        [one] Sale 1 y siguen { $standing }
       *[other] Salen { $out } y siguen { $standing }
    }
knockout-won = ¡{ $name } va a concursar!
knockout-held = El A tenía { $left } y el B, { $right }.
