plan-title = Programme
plan-round = Round { $number }
plan-new-round = New round
plan-save-as-new = You can save this as a new round.
plan-next = Next
plan-played = Played
plan-edit = Edit
plan-go-to = Play next
plan-raise = Move up
plan-remove = Remove
plan-remove-question = Remove this round from the programme, with its prizes?
plan-play-again = Play it again
plan-play-again-question = It is played from the start, with all its prizes. If it has given any already, change that one before you begin.
plan-repeats = A single round repeats as often as you like. Add more to make an evening's programme.
plan-minutes =
    { $mean ->
        [one] 1 or 2 min
       *[other] about { $mean } min ({ $low } to { $high })
    }
plan-total = Total time for Bingo: { $length }, with the cards now at the table and no breaks. Rounds with no set pace assume { $seconds } s a ball.
plan-balls = { $balls } balls

plan-paper-misfit = It will not start: the paper cards in play are for { $balls } balls.

plan-care-home = Bingo for a care home
plan-format = Format
plan-pattern = Pattern
plan-then = Pattern { $number }, on the same draw (optional)
plan-no-stage = None
plan-draw = Draw it
plan-draw-detail = Tick the pattern's cells
plan-prize = Prize (optional)
plan-cards-each = Cards per phone
plan-marking = Marking on phones
plan-marking-no = Automatic
plan-marking-yes = By hand, with “Bingo!”
plan-drum = The draw
plan-drum-no = On screen
plan-drum-yes = With a real drum or deck
plan-late = A late call
plan-late-no = Does not count
plan-late-yes = Counts
plan-ties = Ties
plan-ties-no = The prize is shared
plan-ties-yes = Highest ball
plan-calling = Voice and screen
plan-twice = Call everything twice
plan-digits = Say it digit by digit
plan-both-languages = In both languages
plan-contrast = High contrast

plan-size = Size (rows × columns)
plan-hints = Sum hints
plan-hints-no = Off
plan-hints-yes = On

plan-board = Board
plan-board-classic = Classic
plan-board-us = US
plan-board-uk = UK
plan-board-own = My own amounts
plan-amounts = From 3 to 30 amounts, each with its prize if it has one
plan-amount = Amount { $number }
plan-amount-prize = Prize { $number }
plan-more-amounts = More amounts
plan-paste-amounts = If you have the list already, paste it here with an amount on each line. It replaces those below.
plan-paste-example =
    500
    100k a bicycle
plan-fill-amounts = Put the list in the boxes
plan-board-preview = This is the board, with { $count } cases:
plan-rounds = Cases in each round, such as 4, 3, 2, 1 (empty: worked out for you)
plan-currency = Currency sign (empty: the board's own)

report-title = Report
report-heading = Report: { $name }
report-empty = No round has been played yet.
report-export = Download as CSV
report-unfinished = in progress
report-abandoned = abandoned
report-no-winner = no winner
report-undecided = to be decided
report-on-ball = in { $count } balls
report-column-round = Round
report-column-game = Game
report-column-state = State
report-column-winners = Winners
report-column-prize = Prize
report-column-balls = Balls in order
report-column-corrections = Balls taken back
report-column-tie-break = Highest ball
report-column-added = Balls added
report-column-voided = Wins voided

problem-rounds-unreadable = Write the rounds as numbers with commas between: 4, 3, 2, 1.
problem-prize-without-pattern = Pattern { $stage } has a prize, but has not been chosen. Choose one, or delete that prize.
problem-other-series = That card is from series { $series }, and this round is played with another.
problem-paper-other-format = The paper cards are for { $balls } balls, and this round is not. Change the round in “Programme”, or the cards in “Cards”.
problem-computer-count = A table takes between 1 and { $max } computer players.
plan-outside = Cards that Kermés did not print play too
plan-narrowed = Leave out the columns that the pattern cannot use
