step-details = Details
step-cards = Cards
step-sales = Sales
step-plan = Programme
step-remote = Live
step-report = Report
step-sold =
    { $count ->
        [one] 1 sold
       *[other] { $count } sold
    }
step-parts =
    { $count ->
        [one] 1 part
       *[other] { $count } parts
    }
event-steps = The event's steps
event-new = A new event
event-create = Create the event
event-open = Open
event-open-tv = Open on the big screen
event-closed = Closed
event-copy = Copy for another date
event-copied = This is the copy. It has the details and the programme, but no people or cards.
event-thanks = With thanks to { $names }

details-title = The event's name
details-title-example = Grand Family Bingo Night
details-date = Date
details-date-example = Saturday 15 May, 4 pm
details-place = Place
details-place-example = The school hall
details-price = The price of a card, as it should be printed
details-price-example = $5
details-logo = Choose the logo
details-where = All of it is optional. What you fill in appears on the cards, the screen, the phones and the report.
details-sponsors = Sponsors
details-sponsor = Sponsor { $number }
details-sponsor-logo = Their logo
details-more-sponsors = More sponsors
problem-too-many-sponsors = There is room for up to { $max } sponsors.
problem-sponsor-unnamed = Type the name of each sponsor who has a logo.

picture-remove = Remove
picture-failed = The picture did not arrive. Check the connection, and choose it again.
picture-too-large = The picture is over { $max } MB. Save it smaller, or use a screenshot of it.
picture-too-many-pixels = The picture is too large: the limit is { $max } megapixels, at 8 bits a colour. Save it smaller.
picture-heic = This is a HEIC or AVIF file, as an iPhone's photos are. Open it and export it as JPEG, or use a screenshot of it.
picture-svg = This is an SVG drawing. Open it and export it as PNG, or use a screenshot of it.
picture-other-format = That file is not PNG, JPEG, WebP or GIF. Open it and save it as PNG or JPEG.
picture-damaged = The picture is damaged or incomplete. Open it and save it again as PNG or JPEG.
problem-no-such-picture = That picture no longer exists.

cards-phone = Phone
cards-key = Key:
cards-stub = Stub of card
cards-carries = What each card carries
cards-with-details = Logo, date and sponsors
cards-with-stub = A stub for its seller
cards-with-key = A key, to play it on a phone
cards-sample = This is how each card will look
cards-sample-alt = The card, as it will be printed
cards-download-pictures = Pictures for WhatsApp
cards-other = Use other cards (the present ones are kept)
cards-other-none = None, to make new ones
cards-other-use = Use
problem-too-many-pictures = One file holds up to { $max } pictures. Choose a range, such as 1-500.
problem-no-cards-yet = This event has no cards yet.

sale-unsold = Unsold
sale-sold = Sold
sale-returned = Returned
sales-status = Status
sales-holder = Buyer
sales-contact = Phone
sales-seller = Seller
sales-no-seller = No seller
sales-no-cards = Make the cards first. Then you can hand them out, and note who bought each.
sales-find = Find a name or a number
sales-none-found = No card fits that.
sales-more = These are the first { $count }. Search to see others.
sales-see = See
sales-picture = Download its picture
sales-hand-over = Hand to a seller
sales-hand-numbers = Cards, such as 1-50
sales-hand-seller = To whom
sales-hand = Hand them over
sales-download = Download
sales-file = sales-series-{ $series }
sales-of-sold = of { $count } sold
sales-should-bring = They should bring in { $money }
sales-by-seller = Sales by seller
sales-sold = Sold
sales-returned = Returned
sales-unsold = Unsold
sales-takings = Should bring
sales-total = Total
sales-who-wins = Who can win
sales-every-card = Every card
sales-sold-only = Sold cards only
sales-every-card-detail = Unsold ones too. A phone with no key is dealt a free card.
sales-sold-only-detail = A card that is sold during a round plays from the next. No phone is dealt a free card.
sales-keys-only = Admit only phones with a key
remote-in-play = Cards in play: { $count }. Left out: { $out }.
lobby-sold-only = Only sold cards play. One that you buy now is in the next round.
problem-nothing-sold = Only sold cards play here, and none is sold yet. Note them under Sales.
problem-already-sold = Card { $number } is already sold. None of these was sold.
problem-sale-too-large = Up to { $max } cards can be sold at once. For more, upload a spreadsheet.
problem-entry-changed = This card changed while you were editing it. Save again to replace what it now says:

door-title = Selling at the door
door-seller = Door
door-sell = Sell
door-sell-next = Sell the next: { $numbers }
door-numbers = Card numbers
door-holder = Name (optional)
door-contact = Phone (optional)
door-totals = { $sold } of { $count } sold
door-none-left = No cards are left for the door. Type the number of one that you have in your hand.
door-sold = Sold
door-from-next-round = A round is in play, so it is in the next one.
door-keys = Keys, to play on a phone
door-pair = Let a phone sell
door-unpair = Stop them selling

sheet-upload = Upload a spreadsheet
sheet-how = It needs a column “Cards”, and may have “Buyer”, “Phone”, “Seller” and “Status”. You will see what changes before it is saved.
sheet-file = File: xlsx, ods or CSV
sheet-seller = Whose sheet it is, if it does not say (optional)
sheet-preview = See what changes
sheet-before = Now
sheet-after = By the sheet
sheet-apply = Save the changes
sheet-apply-keeping = Save, and leave the sold ones alone
sheet-apply-replacing = Save it all, these too
sheet-disputed =
    { $count ->
        [one] The sheet disagrees about 1 sold card
       *[other] The sheet disagrees about { $count } sold cards
    }
sheet-unchanged = Nothing has changed.
sheet-again = Choose the file again.
sheet-no-headings = No headings were found. It needs a row with “Cards” and, beside that, “Buyer”, “Seller” or “Status”.
sheet-no-rows = The sheet has headings, but no cards.
sheet-too-many-rows = The sheet has more than { $max } rows.
sheet-no-cards = It does not say which card.
sheet-status-unknown = The status “{ $text }” is not understood. Write sold, returned or unsold.
sheet-card-twice = Card { $card } is also on line { $line }, with other details.
sheet-fault = Line { $line }: { $cause }
sheet-fault-in = Sheet “{ $sheet }”, line { $line }: { $cause }
problem-sheet-disputed =
    { $count ->
        [one] The sheet takes 1 sold card from its buyer. Nothing has changed.
       *[other] The sheet takes { $count } sold cards from their buyers. Nothing has changed.
    }
help-holders = Shows or changes who holds the cards of a series
help-holders-series = The series
help-holders-import = A seller's sheet: CSV, xlsx or ods ("-" is standard input)
help-holders-preview = Shows what would change, and changes nothing
help-holders-sold = If the sheet gives a sold card to someone else: keep it, or replace it
help-holders-out = Writes the register to this .csv file
holders-extension = The file's name must end in .csv.
holders-disputed = Those cards are already sold. Add "--sold keep" to leave them as they are, or "--sold replace" to change them.
holders-written =
    { $count ->
        [one] Wrote 1 card to { $file }.
       *[other] Wrote { $count } cards to { $file }.
    }

key-field = Your card's key
key-field-optional = Your card's key, if you bought one
key-where = It is at the foot of the card. A phone holds up to six.
key-add = Add a card
key-cards =
    { $count ->
        [one] Card { $numbers }
       *[other] Cards { $numbers }
    }
key-none = To play bingo here, add your card's key.
key-not-in-play = Your card is not in this round. If you have just bought it, it is in the next.
key-held-by = It is on { $name }'s phone.
key-free = Free its key
key-free-question = The card will leave { $name }'s phone, which cannot take it again. Its owner can then type the key.
key-freed = The key is free.
problem-wrong-key = That key is not for this event. Type all of it, as it is on your card. For example: 42-K7M4-QXD.
problem-key-needed = It takes a card's key to get in.
problem-key-taken = That card is already on another phone. If it is yours, ask the host to free its key.
problem-key-freed = The host took that card off this phone.
problem-too-many-keys = A phone holds up to { $max } cards. The rest can play on paper, or on another phone.

prize-sponsor = Given by (optional)
prize-photo = The prize's photo
prize-sponsored = { $prize }, courtesy of { $sponsor }
prize-courtesy = Courtesy of { $sponsor }
plan-without-winners = Leave out whoever has already won
plan-without-winners-note = without earlier winners
game-interval = Break
interval-minutes =
    { $count ->
        [one] 1 minute
       *[other] { $count } minutes
    }
interval-length = Minutes
interval-detail = The screen shows the countdown, the sponsors and what is next. It ends when you say so.
interval-next = Coming up · { $part }
interval-thanks = With thanks to
interval-end = End the break
problem-minute-count = A break lasts from 1 to { $max } minutes.

rehearsal-begin = Rehearse
rehearsal-end = End the rehearsal
rehearsal-end-question = Its rounds and winners will be forgotten, and the programme will go back to where it was.
rehearsal-ended = The rehearsal is over. It has left nothing in the report.
rehearsal-detail = You are rehearsing, so rounds do not count. Sales and changes to the event are saved.
rehearsal-mark = Rehearsal only
report-rehearsal = This includes a rehearsal, whose rounds will be forgotten when it ends.
report-played = Played on { $day }.
report-receipt = Fingerprint of the draw: { $fingerprint }
report-see-receipt = Review and receipt
report-page = Page { $page } of { $pages }
report-column-absent = Absent
report-column-receipt = Receipt
sheet-changes =
    { $count ->
        [0] There are no changes.
        [one] 1 card changes. Sold: { $sold }. Returned: { $returned }.
       *[other] { $count } cards change. Sold: { $sold }. Returned: { $returned }.
    }
door-phones =
    { $count ->
        [0] A helper's phone can sell cards, and do nothing else.
        [one] 1 phone can sell. It can do nothing else.
       *[other] { $count } phones can sell. They can do nothing else.
    }
sales-handed =
    { $kept ->
        [0] Cards handed to { $seller }: { $count }.
        [one] Cards handed to { $seller }: { $count }. 1 stays with another seller.
       *[other] Cards handed to { $seller }: { $count }. Another { $kept } stay with other sellers.
    }
sheet-two-columns = It is not clear which of two columns to use: “{ $first }” or “{ $second }”. Keep one, or change the other's heading. One cell can hold several cards, as in “4, 7”.
cards-other-question = The present cards will no longer play here, even if they are sold, and will leave the phones that have them.
sales-hand-from-others = Also those that another seller has, if they are unsold
door-on-a-phone = Card { $number } is already on { $name }'s phone. If that is not its buyer, ask the host to free its key.
door-unsent = No connection: the sale was not made. Move nearer the Wi-Fi and press “Sell” again.
sheet-changed =
    { $count ->
        [0] Nothing changed.
        [one] 1 card changed. Sold: { $sold }. Returned: { $returned }.
       *[other] { $count } cards changed. Sold: { $sold }. Returned: { $returned }.
    }
day-in-words =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
report-standings = Standings
