evening-rule = A win is worth { $winning } points. The best guesser in the audience gets { $guessing }.
evening-trailing = This time, whoever has the fewest points plays.
audience-pair = Will it be a pair?
audience-deal = Should they deal?
evening-audience = Audience without phones
evening-people = People and teams
evening-promote = Give { $name } the remote
evening-promoted = { $name } has the remote
evening-to-podium = See the podium
evening-finish = Finish now and see the podium
evening-finish-question = Skip the remaining rounds and see the podium?
evening-again-question = Play the programme again? Everyone goes back to no points, and this podium stays in the report.
evening-over = The games are over
evening-champions =
    { $count ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
evening-champions-many = { $count } tie for first place!
evening-wins =
    { $game ->
        [memory] { $count ->
            [one] 1 Memory game
           *[other] { $count } Memory games
        }
        [deal] { $count ->
            [one] beat the banker
           *[other] beat the banker { $count } times
        }
       *[bingo] { $count ->
            [one] 1 bingo
           *[other] { $count } bingos
        }
    }
evening-guesses =
    { $count ->
        [one] best guesser
       *[other] best guesser { $count } times
    }
evening-own =
    { $gained ->
        [0] You are in place { $place }, with { $points }.
       *[other] You scored { $gained }! You are in place { $place }, with { $points }.
    }
evening-own-none = You have no points yet.
evening-own-final-none = No points. Better luck next time!
evening-own-final = You finished in place { $place }, with { $points }.

team-choose = Play in a team
team-own = Your team: { $team }
team-detail = A team shares a card, a turn and its points. Only what it wins as a team counts.
team-join = Join { $team }
team-new = New team
team-make = Create
team-leave = Play on my own
team-field = Team (empty: on their own)
team-disband = Break up the team
team-disband-question = Break up { $name }? Each member goes on alone. Its points come back if it is formed again under that name.
audience-vote = Vote: what should they do?
