game-raffle = Rifa
raffle-prize = Premio { $number }
raffle-the-prize = El premio
raffle-prize-of = premio { $number } de { $count }
raffle-prizes =
    { $count ->
        [one] 1 premio
       *[other] { $count } premios
    }
raffle-ticket = Boleto { $number }
raffle-next = Se sortea: { $prize }
raffle-among =
    { $count ->
        [one] Participa 1
       *[other] Participan { $count }
    }
raffle-among-cards =
    { $count ->
        [one] Entre 1 cartón vendido
       *[other] Entre { $count } cartones vendidos
    }
raffle-won = ¡{ $name }!
raffle-was-absent = No estaba: { $name }
raffle-over = Terminó la rifa
raffle-emptied = No quedó nadie para los demás premios.
raffle-draw = Sortear
raffle-give = Entregar el premio
raffle-absent = No está: sortear otra vez

raffle-order = Los premios se sortean en este orden.
raffle-more-prizes = Más premios
raffle-among-whom = Se sortea entre
raffle-with-cards = Los cartones vendidos
raffle-with-tickets = Boletos numerados
raffle-with-present = Quienes entraron a la mesa
raffle-with-names = Una lista de nombres
raffle-first = Primer boleto
raffle-last = Último boleto
raffle-names = Un nombre por línea
raffle-repeats = Una misma persona puede ganar varios premios de rifa
raffle-range = Boletos del { $first } al { $last }
raffle-name-count =
    { $count ->
        [one] 1 nombre
       *[other] { $count } nombres
    }
problem-no-tickets = No hay entre quiénes sortear.
problem-prize-count = Una rifa tiene de 1 a { $max } premios.
problem-ticket-range = Escribe el primer boleto y el último, en números. Caben hasta { $max }.
problem-too-many-names = La lista admite hasta { $max } nombres.
simulate-fewest-wins = Menos victorias de un boleto
simulate-most-wins = Más victorias de un boleto
