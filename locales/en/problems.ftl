# What the hall and the rules refuse. Each id is `problem-` and a code of `Problem` or `Refusal`.

problem-name-empty = Type a name.
problem-name-too-long = A name can have up to { $max } characters.
problem-name-characters = A name cannot hold the signs < or >, or control characters.
problem-name-taken = There is already a player called { $name }. Choose another name.
problem-name-repeated = Someone in this game is already called { $name }. Add a surname or a nickname.
problem-name-banned = { $name } has been banned. Use “Let back in”, or choose another name.
problem-text-too-long = That text can have up to { $max } characters.
problem-text-characters = That text must be one line, with no control characters.
problem-cedula-missing = Type the ID number.
problem-cedula-unreadable = That ID number is not valid. Use up to 20 digits and letters, such as V-12.345.678.
problem-cedula-taken = That ID number already belongs to another player.
problem-password-too-short = The password must have at least { $min } characters.
problem-password-too-long = The password can have up to { $max } characters.
problem-password-taken = Another player already uses that password. Choose another.
problem-password-shared = Two players have that password. The host can reset one in “Settings”.
problem-wrong-password = Wrong password: it belongs to no enrolled player.
problem-wrong-name-or-password = Wrong name or password.
problem-wrong-password-for = That is not { $name }'s password.
problem-too-many-tries = Too many failed tries. Wait a few seconds and try again.
problem-not-signed-in = Sign in with your password first.
problem-no-such-player = That player no longer exists.

problem-enrolment-full = There are already { $max } players enrolled, which is the most allowed. The host can lift the limit in “Settings”, with open enrolment.
problem-enrolment-too-large = Classic enrolment holds up to { $max } players. Withdraw the others from Memory first.
problem-enrolled-with-other-password = There is already a player called { $name }. If that is you, use your password; if not, choose another name.
problem-already-enrolled = { $name } is already enrolled.
problem-not-enrolled = { $name } is not enrolled in Memory yet.
problem-too-few-enrolled =
    { $enrolled ->
        [0] Two players must be enrolled, and there are none. Use “b) Enrolment”.
       *[other] Two players must be enrolled, and there is only one. Use “b) Enrolment”.
    }
problem-same-player-twice = It takes two different players, and that password is the first player's.

problem-not-allowed = You are not allowed to do that.
problem-stale = That move has passed. The screen shows what comes now.
problem-paused = The game is paused.
problem-malformed = The hall did not understand that message. Nothing changed.
problem-message-too-large = A message can take up to { $kib } KiB.
problem-cell-unreadable = Type the row and the column, such as 2 3.
problem-number-unreadable = Type a number.
problem-no-round = No game is in progress.
problem-round-unfinished = There is an unfinished game. Resume or abandon it first.
problem-round-set-aside = This table's last game could not be read and was set aside. The records are intact.
problem-fell-behind = The computer slept or froze for a moment. Resume once the phones are back.
problem-player-absent = The player whose turn it is has left the table.
problem-nothing-planned = Choose the next round's game first.
problem-no-such-part = That round is no longer in the programme.
problem-part-begun = That round has already begun, so it cannot be changed.
problem-programme-too-long = A programme can have up to { $max } rounds.
problem-pace-out-of-range = The pace must be between { $min } and { $max } seconds a ball.
problem-choose-contestant = Choose the contestant: by hand, by lot or with a knock-out.
problem-no-such-table = No open table has that code. Check the one on the screen.
problem-no-such-seat = That person is no longer at the table.
problem-table-locked = The table is locked for now. Ask the host.
problem-table-full = The table is full: its seat limit is { $max }.
problem-seat-limit = A table can have between 1 and { $max } seats.
problem-registration-closed = This table does not take registrations. Join with just your name.
problem-banned = The host does not allow you at this table.
problem-voucher-invalid = That code is not valid: it was used or has expired. Ask the host for another.
problem-no-offer-to-vote = There is nothing to vote on now.

problem-folder-unwritable = The data folder { $folder } cannot be written to ({ $cause }). Make it writable, or choose another with --data DIR.
problem-folder-in-use = Another Kermés is already open on the folder { $folder }. Close it, or choose another folder with --data DIR.
problem-database-damaged = The file { $file } is damaged or is not Kermés's, and was left untouched. Restore a backup, or choose another folder with --data DIR.
problem-database-lost = The file { $file } is missing or empty, but its folder has held a hall. Nothing was touched. Put the file back, or recover a backup with “kermes restore FILE”. To start afresh, choose another folder with --data FOLDER.
problem-database-newer = The file { $file } is from a newer version of Kermés, and was left untouched. Update Kermés to open it.
problem-storage = The data could not be saved or read ({ $cause }). Everything before is safe. Check that the disk has room, and try again.
problem-crashed = Kermés had an internal error, and that was not saved. Everything before is safe. Try again; if it happens again, download the diagnosis in Settings.
problem-seat-request-gone = That request has been answered already, or has expired.
problem-too-many-seat-requests = Several requests are waiting already. Talk to the host.
problem-wifi-name = Type the Wi-Fi network's name, of up to { $max } characters (an accented letter counts as two).
problem-wifi-password = A Wi-Fi password has from { $min } to { $max } characters. Leave it empty if the network has none.

problem-too-few-players =
    { $min ->
        [one] It takes at least one player.
       *[other] It takes at least { $min } players.
    }
problem-too-many-players =
    { $max ->
        [one] This game is for one player.
       *[other] This game is for up to { $max } players.
    }
problem-not-your-turn = It is not your turn.
problem-not-now = That cannot be done now.
problem-not-in-round = You are not in this round. You will be in the next.
problem-out-of-round = That card is out of this round.
problem-host-only = Only the host can do that.
problem-round-over = The game is over.
problem-other-game = That move belongs to another game.
problem-cell-off-board = That cell is off the board: rows go from 1 to { $rows } and columns from 1 to { $columns }.
problem-cell-matched = That cell is already matched. Choose another.
problem-cell-chosen-twice = You have already chosen that cell. Choose another.
problem-cells-still-showing = Wait for the two cells to be covered.
problem-no-such-case = There is no such case: they go from 1 to { $cases }.
problem-case-opened = That case is already open. Choose another.
problem-case-is-yours = That is your case, and it stays closed until the end. Choose another.
problem-amount-unreadable = The amount “{ $text }” cannot be read. Write it like { 1500 } or { 0.50 }.
problem-amount-too-large = An amount can be up to { $max }.
problem-amount-runs-on = It is not clear where the amount ends in “{ $text }”. Put = between the amount and the prize.
problem-prize-without-amount = The prize “{ $text }” has no amount.
problem-case-count = A board has between { $min } and { $max } amounts.
problem-rounds-do-not-fit = The rounds open { $sum } = { $opened } cases, but with { $cases } they must open { $cases } − 2 = { $needed }, and at least one a round.
problem-already-guessed = You have already chosen a case.
problem-knocked-out = You are out of the knock-out.
problem-pattern-unknown = There is no pattern “{ $text }”.
problem-pattern-not-in-format = That pattern cannot be played with { $balls } balls, or has no number in it.
problem-stage-count = A round has between 1 and { $max } patterns.
problem-stage-already-won = Whoever wins pattern { $earlier } will already have pattern { $stage }. Order them from easiest to hardest, with no repeats.
problem-cards-each = Each player can have between 1 and { $max } cards.
problem-card-malformed = Those cards do not suit this round.
problem-card-not-in-play = Card { $number } is not in this round. Check its number. If it was sold or added after the start, it plays from the next.
problem-false-claim =
    { $missing ->
        [one] Not bingo yet: you need one more number.
       *[other] Not bingo yet: you need { $missing } more numbers.
    }
problem-late-claim = Too late: you had to call before the next ball.
problem-not-a-winner = That person is not among the winners of this pattern.
problem-no-such-ball = The balls go from 1 to { $balls }.
problem-ball-already-called = Ball { $ball } has already been called.
problem-ball-not-called = Ball { $ball } has not been called.
problem-ball-left-out = Ball { $ball } is in a column that this round leaves out.
problem-pattern-needed = Choose a pattern: Kermés's own cards cannot be checked without one.
problem-too-many-numbers = A card has only { $max } numbers.
problem-teams-fixed = Someone who is playing can change teams once the round is over.
problem-no-phone = That person plays without a phone.
problem-no-teams = Teams are for people who are playing as a family.
problem-team-by-host = At this table, only the host makes new teams.
problem-round-has-begun = Once a round has begun, you can change its pace, voice, contrast and prizes. To change the balls or the patterns, press “Start again”.
