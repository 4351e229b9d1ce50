problem-pair-count = The number of pairs must be from 1 to { $max }.
problem-card-count = The number of cards must be from 1 to { $max }.
problem-fingerprint-unreadable = A fingerprint has 32 characters, from 0 to 9 and a to f. Copy all of it.

receipt-unreadable = The file is not a Kermés receipt, or it was cut short or damaged by editing. Use the one that was downloaded.
receipt-too-large = The file is larger than any receipt: it is over 32 MiB, or holds too many cards or moves.
receipt-unknown-version = The receipt is of version { $version }, which this Kermés does not know.
receipt-secret-altered = The secret or the fingerprint was altered: they do not match.
receipt-other-round = The receipt is of another round: its fingerprint is { $found }, not { $seen }.
receipt-terms-altered = The rules were altered: no round can be dealt with them.
receipt-cards-altered = The cards were altered: they do not follow from this secret, phrase and rules.
receipt-balls-altered = The balls were altered: they do not follow from this secret, phrase and rules.
receipt-cases-altered = The cases were altered: they do not follow from this secret, phrase and rules.
receipt-board-altered = The board was altered: it does not follow from this secret, phrase and rules.
receipt-lot-altered = A lot was altered: it does not follow from this secret, phrase and rules.
receipt-offer-altered = An offer was altered: it is not the one that the banker had to make.
receipt-winners-altered = The winners or the winnings were altered: they do not follow from the moves.
receipt-move-altered = A move was altered: the rules do not allow event { $event }.
receipt-unfinished = Moves are missing: they stop before the result, and the round is not marked as abandoned.

help-odds = Works out odds: how long a bingo takes, whether a deal is good
help-bingo = How many balls it takes to the first winner
help-bingo-pattern = Pattern: line, full, x, o, u, l, t, plus…
help-bingo-cards = Cards in play
help-bingo-balls = Balls in the drum (by default 75)
help-memory = The values of perfect play in Memory, without hints
help-memory-pairs = Pairs on the board, from 1 to 50
help-deal = The average, the likely offer and the advice
help-deal-remaining = The amounts that remain, separated by commas: 0.50,100,75000
help-simulate = Plays many games through the real rules, leaving the records alone
help-simulate-game = The game
help-simulate-games = How many games
help-simulate-pattern = Bingo: the pattern (by default line)
help-simulate-cards = Bingo and raffle: cards in play (4 by default)
help-simulate-balls = Bingo: balls in the drum (by default 75)
help-simulate-players = Memory: forgetful, perfect or master for each seat (by default perfect,perfect)
help-simulate-seed = The same seed gives the same result (by default a random one)
help-simulate-receipts = Saves each game's receipt in this folder
help-verify = Checks a round's receipt
help-verify-file = The receipt, or - for standard input
help-verify-fingerprint = The fingerprint that was on screen, in quotes if it has spaces

menu-odds = Odds
odds-calculate = Calculate
odds-balls = Balls in the drum
odds-cards = Cards in play
odds-seconds = Seconds per ball
odds-draw = Tick your pattern's cells
odds-draw-first = Tick at least one cell to see how long your pattern takes.
odds-cell = Row { $row }, column { $column }
odds-patterns-are = { $problem } Use one of these: { $valid }.
odds-bingo-question =
    { $cards ->
        [one] { $pattern }, with 1 card and { $format }
       *[other] { $pattern }, with { $cards } cards and { $format }
    }
odds-mean-balls = Balls on average
odds-exact = exact, for independent cards
odds-simulated = simulated over { $games } games; standard error { $error }
odds-likely-balls = Usual range
odds-unlikely-balls = Shorter or longer rounds
odds-range = { $low } to { $high }
odds-likely-note = balls, in at least 8 rounds out of 10
odds-minutes = Minutes
odds-minutes-range = usually { $low } to { $high }
odds-tie = A tie
odds-by-ball = The chance that the first winner comes on each ball
odds-ball-reading = Ball { $ball }: { $chance }. By then, { $so_far }.

odds-pairs = Pairs on the board
odds-memory-detail = Exact values for players who remember all they saw and always choose best, without the sums as hints. The classic board has 6 pairs.
odds-memory-question =
    { $pairs ->
        [one] Perfect play with 1 pair
       *[other] Perfect play with { $pairs } pairs
    }
odds-solitaire = Moves when playing alone
odds-solitaire-note = on average, to clear the board
odds-lead = First player's lead
odds-lead-note =
    { $favoured ->
        [first] in pairs: it pays to start
        [second] in pairs: it pays to go second
       *[other] in pairs: it does not matter who starts
    }
odds-solitaire-by-pairs = Moves when playing alone, by number of pairs
odds-lead-by-pairs = First player's lead, by number of pairs
odds-pairs-reading = With { $pairs }: { $figure }

odds-remaining = Tick the amounts that remain
odds-tick-first = Tick at least two amounts: your case's and another.
odds-comma-separates = In --remaining a comma separates one amount from the next. Write thousands without one, and cents with a point: 0.50,100000.
odds-bad-amount = The amount “{ $text }” cannot be read. Write the list like this: 0.50,100,75000.
odds-deal-question =
    { $cases ->
        [one] With 1 case closed
       *[other] With { $cases } cases closed
    }
odds-mean-amount = Average
odds-likely-offer = Likely offer
odds-offer = Offer
odds-case-beats = Chance your case beats it
odds-play-on = Value of playing on, if you are…
odds-cautious = Cautious
odds-neutral = Neutral
odds-bold = Bold
odds-too-early = Advice starts when { $max } or fewer cases are still closed.
odds-against-offer = The amounts that remain, against the offer
odds-above-offer = Above the offer
odds-below-offer = Not above it
advice-none = There is no offer to weigh up right now.

simulate-working = Playing
simulate-game-count = The number of games must be from 1 to { $max }.
simulate-only-for = { $flag } is only for “simulate { $game }”.
simulate-unwritable = The receipts could not be saved in { $path }: { $cause }.
simulate-saved =
    { $count ->
        [one] Saved 1 receipt in { $folder }.
       *[other] Saved { $count } receipts in { $folder }.
    }
simulate-seed = Seed
simulate-error = standard error { $error }
simulate-winnings = Average winnings
simulate-deals = Deals
simulate-moves = Moves on average
simulate-wins = Seat { $seat } wins
simulate-draws = Draws

review-rounds = Rounds played
review-rounds-detail = Every round is here, even abandoned ones, each with the fingerprint that was shown before the deal.
review-no-rounds = No round has been played yet.
review-older = Earlier rounds
review-title = Round { $number }: { $game }
review-in-play = In play
review-abandoned = Abandoned
review-see = Review
review-not-yet = A receipt reveals its round's secret, so it is given once nothing is left to play or correct.
review-result = Result
review-receipt = Receipt
review-seat-named = { $name } (seat { $number })
review-receipt-detail = With it, anyone can deal the round again and see that nobody changed the draw once play began. It holds no names.
review-download = Download the receipt
review-game = Game
review-fingerprint = Fingerprint
review-phrase = Audience's phrase
review-phrase-text =
    { $length ->
        [0] none
       *[other] “{ $text }”
    }
review-seats = Seats
review-winner = Winner
review-draw = Nobody: it was a draw
review-board = Board, by rows
review-contestant = Contestant
review-winnings = Winnings
review-own-case = Case { $case }, the contestant's
review-stage =
    { $count ->
        [0] Nobody claimed
       *[other] { $names }, in { $ball } balls
    }
review-offers = The offers against the average
review-offer-reading = Offer { $number }: { $amount }, when the average was { $mean }
review-refused = Refused
review-taken = Taken
review-what-if = Just for fun
review-mean = Average

hindsight-title = What the hints had given away
hindsight-detail = At the start, { $boards } boards were possible. Each move rules many out, and sometimes the sums give away a cell that nobody has uncovered.
hindsight-turned = Uncovered in this move
hindsight-seen = Seen before
hindsight-certain = Could be deduced
hindsight-paired = Pair found
hindsight-boards =
    { $boards ->
        [one] 1 board fits
       *[other] { $boards } boards
    }
hindsight-without = without the sums: { $boards }

verify-title = Check a receipt
verify-detail = The hall deals the round again from its receipt, and checks the cards, balls, cases or board, the offers and the winners.
verify-file = Receipt file
verify-fingerprint = The fingerprint that you saw on screen (optional)
verify-check = Check
verify-elsewhere = To avoid relying on this hall, check it on your own computer with
verify-no-file = Choose a receipt file. It cannot be empty.
verify-cut-short = The file did not arrive whole. Try again.
verify-unreadable = { $path } could not be read: { $cause }.
verify-sound = The receipt is valid, and is of the fingerprint that you saw.
verify-consistent = The receipt is valid for its own fingerprint.
verify-failed = The receipt fails the check.
verify-not-compared = Now compare it with the fingerprint shown before the deal: without that, it could be of any round.
verify-abandoned = The round was abandoned before its result.
verify-real-drum = The balls came from a real drum, so the receipt does not cover them.
verify-compare = See that the phrase and the result are those you saw. A receipt proves that the draw did not change during the round, not what people chose or claimed, nor that nobody looked at the secret.
