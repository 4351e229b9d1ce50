pattern-line = Line
pattern-two-lines = Two lines
pattern-full = Full card
pattern-x = Letter X
pattern-o = Letter O
pattern-u = Letter U
pattern-l = Letter L
pattern-t = Letter T
pattern-plus = Plus sign
pattern-corners = Four corners
pattern-diamond = Diamond
pattern-h = Letter H
pattern-z = Letter Z
pattern-stamp = Postage stamp
pattern-ring = Small frame
pattern-any = No pattern
pattern-drawn = Special pattern

bingo-type = Type of game
bingo-player-count = Number of players
bingo-player-name = Player { $number }
bingo-pace = Pace
bingo-pace-manual = One at a time, by hand
bingo-pace-timed = Every { $seconds } s
bingo-start = Let's play!
bingo-next-ball = Draw a ball
bingo-scoreboard = Scoreboard
bingo-wins =
    { $count ->
        [one] 1 win
       *[other] { $count } wins
    }
bingo-card-of = { $name }'s card
bingo-one-to-go = One to go!
bingo-free = free
bingo-marked = marked
bingo-called = Balls in the order called
bingo-board = Board of balls

bingo-shuffling = The drum is spinning!
bingo-shout = { $words }!
bingo-progress =
    { $called ->
        [0] { $balls } balls in the drum
       *[other] Ball { $called } of { $balls }
    }
bingo-one-away =
    { $count ->
        [one] 1 card is one ball away
       *[other] { $count } cards are one ball away
    }
bingo-claimed = Someone called bingo!
bingo-drum-empty = Every ball is out
bingo-anyone-else = If you have bingo, call it now.
bingo-won =
    { $count ->
        [0] Nobody called bingo
        [one] Bingo! { $names } wins
       *[other] Bingo! { $names } win
    }
bingo-won-many =
    { $count ->
        [one] Bingo! We have a winner
       *[other] Bingo! There are { $count } winners
    }
bingo-won-how = { $pattern } in { $balls } balls
bingo-prize = Prize: { $prize }
bingo-high-ball = Highest ball: { $balls }
bingo-won-high-ball = Won a { $count }-way tie with ball { $ball }.
bingo-beaten =
    { $count ->
        [one] { $names } got there later, in { $ball } balls.
       *[other] { $names } got there later.
    }
prize-voided = Win voided: { $name }.
correction-taken-back = Correction: ball { $ball } was taken back.
correction-replaced = Correction: it was { $right }, not { $wrong }.
correction-inserted = Correction: { $ball } came out too.
bingo-verdict-later = It was complete on ball number { $count }, but another card was first, on ball { $best }.
bingo-verdict-complete = It's bingo! Completed by { $ball }, in { $count } balls.
bingo-verdict-late = Called too late: completed by { $ball }, in { $count } balls.
bingo-verdict-lacks = Not a winner: still missing { $balls }.
bingo-won-in = In { $balls } balls
bingo-playing-for = We are playing for: { $pattern }.
bingo-shout-it = Bingo!
bingo-left-out =
    { $count ->
        [one] Without column { $letters }
       *[other] Without columns { $letters }
    }
pace-by-hand = By hand
pace-slow = Slow
pace-fast = Fast
replay-title = Replay of the draw
replay-play = Replay
replay-progress = Ball { $called } of { $balls }

## Cards that Kermés did not print

outside-title = Check a card
outside-how = Type its numbers, with a space after each, or tap them on the board.
outside-how-remote = Type its numbers, one by one.
outside-number = A number from the card
outside-called = { $ball }: called
outside-not-called = { $ball }: not called
outside-so-far =
    { $count ->
        [one] 1 number so far, and it was called.
       *[other] { $count } numbers so far, all called.
    }
outside-complete = All called! Completed by { $ball }, in { $count } balls.
outside-lacks =
    { $count ->
        [one] { $balls } has not been called.
       *[other] Not called: { $balls }.
    }
outside-name = Name
outside-accept = Add winner
outside-unnamed = Unnamed card no. { $number }
outside-drop-question = This card has bingo, and you have not added it yet. Go on without it?

calling-which = Which cards do you have?
calling-options = Options
calling-screens = Screen and remote
calling-restart = Start again
calling-restart-question = End this round and start another? The balls go back into the drum. Winners who have been confirmed stay in the report.
calling-second = A second screen
calling-window = Open another window, for a TV or a projector
calling-other-device = On another device, scan the code. Or go to { $address } and type:
calling-remote-detail = Draw the balls and check the cards from a phone, as you walk round the room.
calling-erase = Erase the history
calling-erase-question = Every round called, even the one in play, will be erased for good, with its winners and its receipt.
calling-erased = The history has been erased.
outside-anyone-else = Anyone else? The card completed first wins. A winner added without a check counts from the last ball.
outside-give-name = Save
outside-another = Add another
calling-go-on = Save and go on with this round
pace-to-automatic = Automatic pace
pace-to-manual = Manual pace
outside-remove = Remove the last winner
outside-remove-question = Remove “{ $name }” from the winners?
outside-instead = Shop-bought card
