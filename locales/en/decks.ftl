deck-yours-title = With your own words or photos
deck-yours-detail = Paste a list, such as "el perro = dog", and you have cards to print, Bingo and Memory.
deck-new = New deck
deck-open-file = Open a file
deck-untitled = My deck
deck-is-yours = yours
deck-has-faults = Unfinished
deck-count =
    { $count ->
        [one] 1 face
       *[other] { $count } faces
    }
deck-face-number = Face { $number }
deck-credit = Emoji by Twemoji, © Twitter and contributors, CC BY 4.0. The lotería's pictures are Kermés's own.

deck-name = The deck's name
deck-list-how = One on each line. With "=", the left side is called and the right side goes on the card.
deck-attachment = picture
deck-upload = Upload a list
deck-add-photos = Add photos
deck-choose-pictures = Choose pictures
deck-swap = Swap sides
deck-empty = Type or paste your list. It is saved as you go.
deck-no-sample = The card will show here. This size needs { $count } faces.
deck-mend-first = First mend what is pointed out below the list.
deck-name-picture = What is the picture on line { $line }? The voice and screen readers will say it.
deck-unnamed =
    { $count ->
        [one] 1 face has a picture and no text. Write one beside it, for the voice and for screen readers.
       *[other] { $count } faces have a picture and no text. Write one beside each, for the voice and for screen readers.
    }
deck-languages = The voice will say the clues in { $clues } and the answers in { $faces }. Change that under "More options".
deck-language = Language of what is on the card
deck-clue-language = Language of the clues
deck-language-automatic = Automatic
tongue-es = Spanish
tongue-en = English
tongue-fr = French
tongue-pt = Portuguese
tongue-it = Italian
tongue-de = German
deck-sending = Sending { $file }…
deck-not-sent = It could not be sent. Check that Kermés is still open, and try again.
deck-not-saved = Your last changes are not saved yet. Leave this page open: it keeps trying.
deck-discard = Discard it and see the other version
deck-round-go-on = Go on with that round
deck-round-unfinished = { $count ->
    [one] A round was left unfinished, after one call.
   *[other] A round was left unfinished, after { $count } calls.
}
deck-overwrite = Save what I see here
deck-revived = That deck had been erased in another window. Your list is saved as a new one.
deck-copy = Make a copy
deck-copy-to-edit = Copy to edit
deck-copy-name = { $name } (copy)
deck-export = Export
deck-erase = Erase the deck
deck-erase-question = Erase this deck, with its photos and recordings? Cards already made and rounds already played keep their faces.
deck-erased = The deck is erased.

deck-print = Print cards
deck-play-memory = Play Memory
deck-play-bingo = Play Bingo
deck-play-loteria = Play lotería
deck-printed = You have made { $size }.
deck-print-again = Print them
deck-play-with-them = Play with them
deck-one = A deck
deck-which = Deck
deck-as-it-was = as it was before
deck-card-size = Size of the card
deck-free-centre = Free centre
deck-grid = { $side }×{ $side }
deck-grid-free = { $side }×{ $side } with a free centre
deck-on-grid = "{ $name }", { $grid }
deck-of-size = { $count } faces on { $grid }
deck-all-win = Every card would hold the same faces, so all would fill up at once. Add faces, or choose a smaller card.
deck-many-win = With so few faces, "{ $pattern }" would have several winners at once { $chance } of the time. More faces give fewer ties.
deck-unprintable = The PDF's font lacks { $signs }, which would print as boxes in: { $texts }. Screens do show them.
deck-call-sheet = Call sheet
deck-calling-cards = Calling cards
cards-file-sheet = call-sheet-{ $series }
cards-file-calling = calling-cards-{ $series }
cards-rule-deck = No two hold the same faces while the deck allows it, and every face comes up about as often.
cards-calling-is-pdf = The call sheet and the calling cards come only as PDF.

deck-pictures-how = Tap the picture that you want for each face.
deck-picture-kept = The one it has
deck-no-picture = None
deck-other-picture = Other…
deck-search-picture = Search for a picture
deck-no-picture-found = None has that word. Try another, or paste an emoji.

deck-memory-title = Memory: { $name }
deck-memory-clues = Each pair is a clue and its answer.
deck-memory-twice = Each pair is the same face twice.
deck-pairs = { $count } pairs
deck-reveal = Show answer
plan-pairs = Pairs of
plan-pairs-digits = Numbers
calling-loteria = Lotería
pattern-well = Centre four
odds-faces = Faces in the deck
terminal-with-deck = With a deck

recorder-open = Record my voice
recorder-numbers = Your voice for the numbers
recorder-numbers-detail = Record each ball with this computer's microphone, and the hall will call in your voice.
recorder-deck = Your voice for "{ $name }"
recorder-how = Press "Record", say it and press "Stop" (up to { $seconds } seconds). After that, the space bar goes on to the next. The usual voice says whatever you leave out.
recorder-record = Record
recorder-stop = Stop
recorder-erase = Erase
recorder-undo = Undo
recorder-insecure = A browser lends its microphone only on the computer that runs Kermés. Open this page there.
recorder-denied = The microphone could not be used. Allow it for this page in the browser, and check that one is connected.
recorder-silent = Nothing was heard, so nothing was saved. Move closer to the microphone and try again.

list-alone = Line { $line } has no clue, so it is called as it is. If it lacks its "=", type it; if it is a title, delete it.
list-commas = Line { $line } has more than one comma, and was split at the first.
list-heading = Line { $line } was taken as the heading.
list-column-unused = The column "{ $name }" was not used.
list-sheet-unused = The sheet "{ $name }" was not used: only the first is read.
list-empty = The list is empty.
list-too-many-letters = The list is over { $max } characters, and cannot be saved like that. Shorten it.
list-too-many-lines = The list is over { $max } lines. Split it into several decks.
list-too-many-faces = There are { $count } faces, and a deck takes up to { $max }. Split it into several.
list-no-answer = Line { $line }: the answer is missing, which is what goes on the card.
list-no-clue = Line { $line }: the clue is missing before the "=". Write it, or take the sign out.
list-too-long = Line { $line }: a text is over { $max } characters.
list-characters = Line { $line }: it has control characters. Delete it and type it again.
list-no-such-photo = Line { $line }: this deck has no such picture. Add it with "Add photos".
list-photo-as-clue = Line { $line }: a photo goes on the card, to the right of the "=".
list-two-answers = Line { $line }: "{ $clue }" already has another answer on line { $earlier }. A clue can have only one.
list-file-too-large = The file is over { $max } MB.
list-file-damaged = The deck's file is damaged or incomplete. Export it and send it again.
list-file-newer = That deck was made with a newer Kermés. Update this one to open it.
list-file-is-deck = That is a whole deck. Open it with "Open a file", under "Lotería and decks".

problem-no-such-deck = There is no deck called "{ $name }".
problem-deck-gone = That deck has changed or is gone. Choose it again.
problem-deck-changed = This deck was changed in another window, and what is here was not saved.
problem-deck-name-taken = There is already a deck called "{ $name }". Give it another name.
problem-deck-too-small = That needs at least { $needed } faces, and the deck has { $faces }. Add faces, or choose a smaller size if there is one.
problem-no-centre = A 4×4 card has no centre cell to leave free.
problem-pattern-not-in-grid = That pattern cannot be played on { $side }×{ $side }, or has no faces in it.
problem-board-needs-deck = That board has more pairs than there are digits. Choose a deck, or a smaller board.
problem-hints-need-digits = The sums work only with numbers, not with a deck.
problem-no-such-face = "{ $text }" is not in this deck, or could be more than one thing. Put commas between several.
problem-too-many-photos = A deck takes up to { $max } pictures, counting those you took out. Start another.
problem-paper-other-deck = The paper cards are of a deck and a size that this round does not use. Change the round under "Programme", or the cards under "Cards".
problem-cards-of-balls = That series is of numbers, and has no faces to call.
problem-face-count = For that card, the deck must have from { $min } to { $max } faces.

help-decks = Lists, adds, shows or exports decks
help-decks-import = Adds a list (text, CSV, a workbook or flash cards) or an exported deck
help-decks-name = The new deck's name (by default, the file's)
help-decks-swap = Swaps the sides, so that the second column is called
help-decks-show = Shows the faces of this deck
help-decks-export = Saves this deck, with its photos, as one file
help-decks-out = The file, which usually ends in .kermes
help-deck = A deck in place of balls: loteria, times-tables or the name of one of yours
help-grid = The size of the card (by default, the deck's usual one)
help-free-centre = Leaves the centre cell free, on 3x3 or 5x5
help-cards-call-sheet = Prints the call sheet of the series' deck
help-cards-calling-cards = Prints its calling cards, to cut out
placeholder-NAME = NAME
deck-imported = "{ $name }" was added, with { $count } faces.
deck-exported = "{ $name }" is in { $file }.

bingo-next-ball-with-deck = Next call
bingo-called-with-deck = Faces in the order called
bingo-board-with-deck = Board of faces
bingo-shuffling-with-deck = Shuffling the deck!
bingo-one-away-with-deck =
    { $count ->
        [one] 1 card is one call away
       *[other] { $count } cards are one call away
    }
bingo-drum-empty-with-deck = The whole deck is out
bingo-won-how-with-deck = { $pattern } in { $balls } calls
bingo-won-in-with-deck = In { $balls } calls
bingo-won-high-ball-with-deck = Won a { $count }-way tie with number { $ball }.
bingo-beaten-with-deck =
    { $count ->
        [one] { $names } finished later, in { $ball } calls.
       *[other] { $names } finished later.
    }
correction-taken-back-with-deck = Correction: "{ $ball }" was taken back.
bingo-verdict-later-with-deck = It was complete on call { $count }, but another card was sooner, on call { $best }.
bingo-verdict-complete-with-deck = It's a winner! Completed by "{ $ball }", in { $count } calls.
bingo-verdict-late-with-deck = Too late: completed by "{ $ball }", in { $count } calls.
bingo-verdict-lacks-with-deck = Not yet. It still needs: { $balls }.
replay-title-with-deck = Replay of the calls
replay-progress-with-deck = Call { $called } of { $balls }
outside-how-with-deck = When someone calls, tap their faces on the board or type their names.
outside-how-remote-with-deck = Type the names of its faces, with commas between them.
outside-number-with-deck = A face from the card
outside-so-far-with-deck =
    { $count ->
        [one] 1 face so far, and it was called.
       *[other] { $count } faces so far, all called.
    }
outside-complete-with-deck = All called! Completed by "{ $ball }", in { $count } calls.
outside-lacks-with-deck = Not called yet: { $balls }.
calling-restart-question-with-deck = End this round and start another? The deck is shuffled again. Winners already confirmed stay in the report.
phone-balls-with-deck = Called
phone-balls-called-with-deck = Faces that have been called
phone-lost-later-with-deck = You finished in { $own } calls, but another card did in { $best }.
phone-lost-tie-with-deck = You tied, but someone else drew the highest number.
remote-ball-with-deck = Face
remote-keypad-detail-with-deck = Tap each face as you draw it. If you make a mistake, tap it again to correct it.
remote-take-back-question-with-deck = Take back "{ $ball }"? If someone won with it, that prize goes too.
remote-correct-with-deck = Correct a face
remote-correct-entered-with-deck = Face entered
remote-correct-real-with-deck = Face that came out
report-on-ball-with-deck = in { $count } calls
plan-paper-misfit-with-deck = It will not start: the paper cards in play are of another deck or size.
problem-number-unreadable-with-deck = Type the name of a face.
problem-late-claim-with-deck = You called too late: it had to be before the next face.
problem-no-such-ball-with-deck = The faces go from 1 to { $balls }.
problem-ball-already-called-with-deck = That face is already out.
problem-ball-not-called-with-deck = That face is not out.
problem-too-many-numbers-with-deck = A card has only { $max } faces.
terminal-card-numbers-with-deck = Check a card
memory-pair-with-deck = You found “{ $digit }”: you score { $points } points and go again.
memory-computer-pair-with-deck = { $digit }! It scores { $points } points and goes again.
odds-mean-balls-with-deck = Calls on average
odds-by-ball-with-deck = The chance that the first winner comes on each call
odds-ball-reading-with-deck = Call { $ball }: { $chance }. By then, { $so_far }.
deck-list-example =
    el perro = dog
    el gato = cat
    7 × 8 = 56
deck-forecast =
    { $cards ->
        [one] With 1 card of { $grid }, a line comes at about call { $line }, and a full card at about { $full }.
       *[other] With { $cards } cards of { $grid }, the first line comes at about call { $line }, and a full card at about { $full }.
    }
bingo-progress-with-deck =
    { $called ->
        [0] { $balls } faces in the deck
       *[other] Call { $called } of { $balls }
    }
review-stage-with-deck =
    { $count ->
        [0] Nobody called
       *[other] { $names }, in { $ball } calls
    }
problem-false-claim-with-deck =
    { $missing ->
        [one] Not yet: you need one more.
       *[other] Not yet: you need { $missing } more.
    }
bingo-anyone-else-with-deck = If you have it too, call it now.
bingo-won-many-with-deck =
    { $count ->
        [one] We have a winner!
       *[other] There are { $count } winners!
    }
remote-go-on-with-deck = No winner: carry on
bingo-won-with-deck =
    { $count ->
        [0] Nobody called
        [one] { $names } wins!
       *[other] { $names } win!
    }
odds-likely-note-with-deck = calls, in at least 8 rounds of 10
memory-shown-with-deck = Row { $row }, column { $column }: “{ $digit }”.
correction-replaced-with-deck = Correction: it was “{ $right }”, not “{ $wrong }”.
correction-inserted-with-deck = Correction: “{ $ball }” came out too.
continue-at-ball-with-deck = In round { $round }, at call { $ball }
outside-anyone-else-with-deck = Anyone else? The card completed first wins. A winner added without a check counts from the last call.
deck-printed-earlier = You made { $size }, before the list or the size changed.
deck-printed-question = You made { $size }, before the list or the size changed. Those cards play only with the deck as it was then.
deck-play-without-them = Play without them, with the deck as it is now
deck-show-line = Show the line
deck-lines-added =
    { $count ->
        [one] 1 line was added at the end of the list.
       *[other] { $count } lines were added at the end of the list.
    }
