hall-name = Kermés
hall-tagline = Games for the family and the neighbourhood
language-name = English
game-memory = Memory Game
game-deal = Deal or No Deal
game-bingo = Bingo
game-knockout = Knock-out
game-memory-blurb = Find the pairs, with sums to help you
game-deal-blurb = 26 cases and a banker on the phone
game-bingo-blurb = Up to four cards and a spinning drum
menu-records = Records
menu-settings = Settings

money = { $sign }{ $figure }
money-spaced = { $sign }{ "\u00A0" }{ $figure }
list = { $first } and { $last }
and-more = { $count } more
seat-number = Seat { $number }
paper-number = Card { $number }
paper-named = { $name } (card { $number })
paper-namesake = No. { $number }: { $name }

back = Back
back-to-menu = Back to the menu
go-to-menu = Menu
back-to-hall = Back to the hall
save = Save
saved = Changes saved.
cancel = Cancel
continue = Continue
play-again = Play again
pause = Pause
resume = Resume
paused = Paused
unfinished-title = Unfinished game
unfinished-game =
    { $count ->
        [one] { $names } has an unfinished game.
       *[other] { $names } have an unfinished game.
    }
unfinished-round = A round is unfinished.
unfinished-resume = Resume the game
unfinished-abandon = Abandon it and start a new one
unfinished-password = { $name }'s password
unfinished-who-may =
    { $count ->
        [one] Their password is needed to resume or abandon it. If they are not here, the host can abandon it in “Settings”.
       *[other] It takes both passwords to resume it, and either to abandon it. The host can also abandon it in “Settings”.
    }
unfinished-ask-host = The game counts for the record of whoever began it. If they are not here, the host can abandon it in “Settings”.
practice-replace-question = Abandon it and start another?

field-user-name = User name
field-cedula = ID number
field-cedula-optional = ID number (optional)
field-password = Password
field-password-rule = At least 4 characters.
sign-in = Sign in
register = Register
greeting = Hello, { $name }!

records-player = Player
records-points = Points
records-wins = Games won
records-games = Games
records-best = Best win
records-total = Total
records-good-deals = Deals that beat the case
records-out-of = { $part } of { $whole }
records-empty = No records yet. Play the first game!
records-reset = Reset the scoreboard
records-reset-question = Erase every win on the Bingo scoreboard? This cannot be undone.
records-reset-done = The Bingo scoreboard is back to zero.

credits-institution = Institution
credits-subject = Subject
credits-project = Project
credits-team = Team
credits-fill = Fill in the empty credits in Settings.
credits-usual-project = Kermés
credits-usual-team = The Kermés maintainers

settings-enrolment = Memory enrolment
settings-enrolment-classic = Classic
settings-enrolment-classic-detail = Up to 3 players, with ID numbers. Each signs in with just a password.
settings-enrolment-open = Open
settings-enrolment-open-detail = No limit, and the ID number is optional. Players sign in with name and password.
settings-credits = Deal or No Deal credits
settings-players = Players
settings-no-players = Nobody has registered yet.
settings-enrolled = Plays Memory
settings-rename = Rename
settings-new-password = New password
settings-reset-password = Reset the password
settings-unenrol = Withdraw from Memory
settings-unenrol-detail = Frees their place. Their points come back if they enrol again.
settings-erase = Erase player
settings-erase-question = Erase { $name }, with their ID number and records? This cannot be undone.
settings-erase-playing = { $name } is in an unfinished game, and will not be able to go on with it.
settings-abandon = Abandon their game of { $game }
settings-abandon-question = Abandon that game? It cannot be resumed. Points already won are kept.
settings-classic-question = Under classic enrolment, players sign in with the password alone. If two of them chose the same one, neither can play Memory until you change one here, in “Settings”. Switch to classic?
settings-erased = The player was erased.

way-evening = Play as a family
way-evening-blurb = Everyone on their phone, and a champion at the end
way-caller = Call bingo
way-caller-blurb = For the cards you already have
way-event = Run an event
way-event-blurb = Cards, sales, prizes and raffles
way-decks = Lotería and decks
way-decks-blurb = Pictures, words or questions
continue-before =
    { $seated ->
        [0] Next is { $round }
        [one] Next is { $round }, with 1 person
       *[other] Next is { $round }, with { $seated } people
    }
continue-at-ball = In round { $round }, at ball { $ball }

quick-title = Quick game
quick-of = { $game }: quick game
quick-detail = No account and no record. How many are playing?
quick-next = { $name } is next
quick-best =
    { $count ->
        [one] { $names } wins the match, with { $amount }!
       *[other] { $names } tie, with { $amount }!
    }
practice-choose = Choose an opponent
menu-guide = Guide
