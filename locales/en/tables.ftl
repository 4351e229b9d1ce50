menu-tables = My events
tables-intro = Cards, sales, prizes and raffles in one place. You can skip any step.
tables-open = Open events
tables-closed = Closed events
table-title = Table { $code }
table-seated =
    { $count ->
        [0] Nobody at the table yet
        [one] 1 person at the table
       *[other] { $count } people at the table
    }
table-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
table-close = Close the event
table-close-question = Everyone will leave, and it cannot be opened again. The report, the cards and the sales stay under Closed events.
table-closed = The host has closed this event.
table-erase = Erase the event
table-erase-question = Its report, receipts and pictures, and every name and contact, will be erased for good. Its cards will no longer play, unless another event has them.
table-erased = “{ $name }” has been erased.
tv-wake-sound = Tap the screen or press a key to turn the sound on.
key-delete = Del

invitation-title = How to join
invitation-qr = QR code
invitation-scan = Scan to join, or go to
invitation-then-scan = Then scan this one, or go to
invitation-wifi = First, join the Wi-Fi
invitation-wifi-password = Password:
invitation-wifi-qr = The Wi-Fi's QR code
invitation-show = Show the QR code to join
invitation-code = Code
invitation-no-network = Phones cannot reach this computer. Connect it to the Wi-Fi and open “Check connection and sound”.

join-code = Table code
join-play = Join and play
join-as-tv = Use this device as the TV
join-name = Your name
join-as-guest = Join
join-as-sign-in = Join with my account
join-as-register = Register and join
join-way-guest = Join with just my name
join-way-sign-in = I have an account
join-way-register = Create an account
join-way-voucher = The host gave me a code
join-removed = The host removed you from the table. You may join again.
join-banned = The host banned you from this table. If that was a mistake, ask to be let back in.
join-try-again = Try again
join-seat-moved = Your seat has moved to another device, with your cards and your points. Carry on there.
its-me = That's me
its-me-question = “{ $name }” is already at this table. Is that you? Get your seat back, with your cards and your points.
its-me-otherwise = If you are someone else, add your surname below.
its-me-waiting = We have told the host. As soon as they confirm that you are { $name }, you are back in your seat.
its-me-number = If they ask, your number is
its-me-other-name = Join under another name
its-me-refused = The host did not confirm it. Talk to whoever is running the game, or join under another name.

voucher-seat-title = Move { $name } to another device
voucher-how = Scan it with the other device. Or go to table { $code }, tap “The host gave me a code” and type:
voucher-once = It works once, and expires in five minutes. Keep it off the big screen.
voucher-done = Done
voucher-field = The host's code
voucher-use = Use on this device
voucher-spent = That code has been used, or has expired.
voucher-gives-seat = With this code, this device plays as { $name }.
voucher-takes-seat = It will no longer play as { $name }, who keeps their seat and points. Use the code?
voucher-takes-remote = It will stop being the remote. Use the code?

lobby-coming = Coming up
lobby-coming-round = Coming up, round { $round } of { $rounds }
lobby-programme-over = The games are over
lobby-thanks = Thanks for playing!
lobby-paper =
    { $count ->
        [one] 1 paper card
       *[other] { $count } paper cards
    }
lobby-points = { $count } points
lobby-winnings = { $figure } in winnings

phone-seated = You're in! Keep this page open.
phone-awaiting-approval = One moment: the host will approve your name.
phone-too-late = The last round has begun. You can follow it here.
phone-latecomer = This round has begun. You will play in the next one.
phone-watch-tv = Follow the game on the TV.
phone-chose-a = You chose case A.
phone-chose-b = You chose case B.
phone-chose-out = You are out, but you will get to vote on the offers.
phone-bingo = BINGO!
phone-balls = Balls
phone-balls-called = Balls called so far
phone-claim-taken = Good call! One moment…
phone-you-won = You win!
phone-lost-later = Your card was complete in { $own } balls, but another took only { $best }.
phone-lost-tie = You tied, but someone else drew the highest ball.
phone-voided = The host voided your win. You play in the next round.

remote-title = Remote
remote-pair = Use a phone as the remote
remote-unpaired = This phone is no longer the table’s remote. To use it again, ask the host for another code.
remote-change-round = Change the game or its options
remote-start = Start
remote-start-lot = Draw lots and start
remote-start-knockout = Play a knock-out
remote-start-chosen = Start with the ticked names
remote-finish = Finish
remote-other-contestant = Choose someone else
remote-see-report = See the report
remote-more-rounds = Play more rounds
remote-next-stage = Go on to the next pattern
remote-abandon = Abandon this round
remote-abandon-question = Abandon this round? It cannot be resumed. If it has given no prize yet, it goes back into the programme to be played from the start.
remote-open-cases = Open the cases
remote-case-a = Case A
remote-case-b = Case B
remote-repeat = Repeat
remote-ball = Ball
remote-enter-ball = Enter
remote-keypad-detail = Tap each ball as it comes out of the drum. If you make a mistake, tap it again to correct it.
remote-take-back = Take back the last ball
remote-take-back-question = Take back ball { $ball }? Any win that it caused is taken back too.
remote-correct = Correct a ball
remote-correct-entered = Ball entered
remote-correct-real = Ball that came out
remote-replace = Replace it
remote-insert = Both came out: add it just before
remote-never-came = Just take it back
remote-void = Void the win: { $name }
remote-void-question = Void this win ({ $name })? They are out of this round, the report says so, and the game goes on. This cannot be undone.
remote-void-card-question = Void this win ({ $name })? Only that card is out of this round; the report says so, and the game goes on. This cannot be undone.
remote-serial = Number or serial
remote-check = Check
remote-confirm = Confirm the winners
remote-claims = Valid calls so far: { $names }.
remote-go-on = No winner: carry on
remote-cards = Cards on screens: { $dealt }. On paper: { $paper }.
# An unnamed printed card, as one of the names in `bingo-won`.
bingo-winning-card = Card { $number }
bingo-rule-numbers = Any two cards share at most { $count } numbers a column.
bingo-rule-column = Any two cards share at most one whole column.

people-online = ({ $count } online)
people-nobody = Guests appear here as they scan the code.
people-none-found = Nobody has that name.
people-first-listed = The list shows the first { $count }. Find the others by name.
people-find-label = Find by name
people-find = Find
people-add-label = Someone with no phone
people-add = Add
people-is-online = online
people-is-offline = offline
people-is-no-phone = no phone
people-is-computer = computer
people-is-banned = banned
people-approve = Approve
people-its-me = Someone says they are { $name }, and asks for that seat from another browser. Their screen shows the number { $number }.
people-its-me-online = Careful: the phone that { $name } was using is still connected.
people-its-me-give = Yes, give the seat back
people-its-me-refuse = No
people-cast = { $name } plays this round
people-new-name = New name
people-act-for = Play for them
people-hand-over = Move to another device
people-remove = Remove
people-remove-question = Remove { $name } from the table? They may join again.
people-ban = Ban
people-ban-question = Ban { $name }? Neither that device nor that name can join until you press “Let back in”.
people-readmit = Let back in
people-door = Joining
people-locked = Lock the table
people-approval = Approve names before they are shown
people-registration = Let guests register from their phones
people-seats = Seat limit
people-remotes =
    { $count ->
        [one] One phone is paired as a remote.
       *[other] { $count } phones are paired as remotes.
    }
people-unpair = Unpair
people-unnoticed = Card { $card } has won
people-unnoticed-seat = { $name } has bingo and no phone
people-claim-for = Call it for them
people-only-you = Only you see this
people-computers = Add computer players
people-computers-detail = They let you rehearse alone. The level matters only in Memory.
people-computer-count = How many
computer-name = Robot
skill-forgetful = Forgetful
skill-perfect = Perfect recall
skill-master = Master of sums

fair-fingerprint = Fingerprint of the draw:
fair-phrase-detail = A phrase from the audience: the draw will depend on it too
fair-review = Review

check-up-title = Check connection and sound
check-up-phone = Can phones get through?
check-up-scan = Put a phone on the same Wi-Fi and scan the code, or open
check-up-waiting = No phone has got through yet…
check-up-arrived = A device has got through, from { $address }!
check-up-live = The live connection works too.
check-up-trying = A device has arrived, from { $address }. Trying the live connection…
check-up-blocked = The device at { $address } opens pages but not the live connection, so it would get no balls. Turn off its VPN or data saver, check this computer's antivirus, or use another Wi-Fi.
check-up-hello-trying = The page got through. Trying the live connection…
check-up-hello-blocked = The page got through but the live connection did not, so no balls would show here. Turn off any VPN or data saver and reload, or tell the host.
check-up-offer = No phone getting in?
check-up-adapter = { $kind ->
        [wifi] Wi-Fi ({ $name })
        [cable] Network cable ({ $name })
        [virtual] Virtual network ({ $name }): phones seldom reach it
        [vpn] VPN ({ $name }): phones seldom reach it
       *[other] Network “{ $name }”
    }
check-up-wifi = The Wi-Fi's QR code
check-up-wifi-detail = The TV can show a second code that puts phones on the Wi-Fi. Whoever sees the TV will see the password too.
check-up-wifi-name = The network's name, exactly as it appears
check-up-wifi-password = Password (empty if it has none)
check-up-wifi-show = Show it on the TV
check-up-wifi-remove = Stop showing it
check-up-wifi-try = Try it with a phone before people arrive.
check-up-wifi-saved = The TV now shows the Wi-Fi's code.
check-up-wifi-removed = The TV no longer shows the Wi-Fi.
check-up-no-network = This computer has no address that phones can reach. Connect it to the Wi-Fi, and start Kermés without --listen 127.0.0.1.
check-up-address = Address for the QR code
check-up-address-detail = This computer has several. Choose the one on the phones' network.
check-up-sound = Sound
check-up-sound-detail = Try it on the device that will be connected to the speakers.
check-up-sound-test = Test the sound
check-up-muted = The sound is muted. Turn it on with the button at the top right.
check-up-advice-title = If a phone cannot get through
check-up-advice =
    Firewall: allow Kermés to accept connections. On Windows, mark the Wi-Fi as a private network.
    Guest Wi-Fi: it often keeps devices apart. Use the main network, or a router of your own; it needs no internet.
    Mobile data and VPNs: turn them off on the phone, and agree to stay on a Wi-Fi with “no internet”.
    Capacity: a phone's hotspot holds about 5 to 10 phones, and a home router about 30. For more people, use more access points or paper cards.
check-up-hello-title = Connection test
check-up-hello = This device can reach the hall.

tab-game = Game
tab-people = People
tab-programme = Programme
remote-card-number = Card number
people-phones = Play with phones
people-is-team = team
join-no-phones = This game is played without phones.
phone-voted = You voted “{ $answer }”.
phone-your-turn = Your turn!
join-account-made = Your account was made: type your password again.
