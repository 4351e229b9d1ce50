help-terminal = Plays in the terminal
help-terminal-game = The game, or "caller" just to call the balls (by default, the hall's menu)
help-terminal-plain = One question a line, for screen readers and pipes
help-terminal-pace = Seconds that each wait lasts, from 0 to 60; 0 removes them all
serve-terminal = To play without a browser, run “kermes terminal”, even while the hall is open.

terminal-leave = Exit
terminal-menu = Menu
terminal-choose = Choose an option
terminal-not-an-option = There is no such option. Choose from “{ $first }” to “{ $last }”.
terminal-not-a-move = That answer is not valid now. Use one of the keys shown.
terminal-game-saved = The game is saved.
terminal-practice = Memory for one
terminal-password-rule = A password has at least 4 characters.
terminal-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
terminal-pace-hurried = Timed, at full speed
terminal-credits-intro = Leave a line empty to keep it, or type “-” to clear it.
terminal-also = Beside the menu: { $options }
terminal-call = Call
terminal-balls = Balls or a deck
terminal-usual-patterns = The usual ones
terminal-narrowed = Columns
terminal-narrowed-yes = Only those that the pattern uses
terminal-narrowed-no = All
terminal-card-numbers = Check numbers
terminal-forget-numbers = Clear
terminal-accept = Accept
terminal-confirm = Confirm
terminal-go-on = Carry on
terminal-own-case = Your case
terminal-closed-cases = Closed cases
terminal-marked-by =
    { $count ->
        [one] { $names } marks { $ball }.
       *[other] { $names } mark { $ball }.
    }
terminal-too-small = The window is too small: it is { $columns }×{ $rows } and needs { $min_columns }×{ $min_rows }. Enlarge it, or leave with Ctrl-C and use --plain.

# What each title screen writes in big letters.
terminal-banner-memory = Memory
terminal-banner-deal = Deal or No Deal
terminal-banner-bingo = Bingo

# The keys at the foot of the screen, and what they do.
terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-pages = PgUp/PgDn
terminal-do-choose = Choose
terminal-do-move = Move
terminal-do-scroll = Scroll
terminal-do-page = Page
