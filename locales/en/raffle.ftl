game-raffle = Raffle
raffle-prize = Prize { $number }
raffle-the-prize = The prize
raffle-prize-of = prize { $number } of { $count }
raffle-prizes =
    { $count ->
        [one] 1 prize
       *[other] { $count } prizes
    }
raffle-ticket = Ticket { $number }
raffle-next = Now drawing: { $prize }
raffle-among =
    { $count ->
        [one] 1 is in the draw
       *[other] { $count } are in the draw
    }
raffle-among-cards =
    { $count ->
        [one] Among 1 sold card
       *[other] Among { $count } sold cards
    }
raffle-won = { $name }!
raffle-was-absent = Not there: { $name }
raffle-over = The raffle is over
raffle-emptied = Nobody was left for the other prizes.
raffle-draw = Draw
raffle-give = Give the prize
raffle-absent = Not here: draw again

raffle-order = The prizes are drawn in this order.
raffle-more-prizes = More prizes
raffle-among-whom = Drawn among
raffle-with-cards = The sold cards
raffle-with-tickets = Numbered tickets
raffle-with-present = Those who have joined
raffle-with-names = A list of names
raffle-first = First ticket
raffle-last = Last ticket
raffle-names = One name a line
raffle-repeats = One person may win several raffle prizes
raffle-range = Tickets { $first } to { $last }
raffle-name-count =
    { $count ->
        [one] 1 name
       *[other] { $count } names
    }
problem-no-tickets = There is nobody to draw among.
problem-prize-count = A raffle has from 1 to { $max } prizes.
problem-ticket-range = Type the first ticket and the last, in digits. There can be up to { $max }.
problem-too-many-names = The list takes up to { $max } names.
simulate-fewest-wins = Fewest wins of a ticket
simulate-most-wins = Most wins of a ticket
