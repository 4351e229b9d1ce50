problem-no-cards = There must be at least one card.
problem-too-many-cards = A series can have up to { $max } cards.
problem-no-such-series = There is no series { $series }.
problem-no-such-card = There is no card { $number }: this series ends at { $count }.
problem-series-changed = This event has just been given more cards, perhaps by this same form. No more were made: check how many there are.
problem-serial-unreadable = Type the card's number, or the digits of its serial.
problem-serial-mistyped = That serial is mistyped. Check each digit, the zeros too.
problem-ranges-empty = Type the numbers of the cards, such as 1-120, 135.
problem-ranges-too-many = The list can have up to { $max } numbers or ranges. Join those that run on, as in 1-120.
problem-range-unreadable = “{ $text }” is not understood. Type numbers and ranges, such as 1-120, 135.
problem-range-backwards = The range “{ $text }” is backwards: the lower number goes first.
problem-range-ambiguous = “{ $text }” could be one number or two. If it is one, type it with no separator; if two, put a semicolon between them.
problem-serial-of-other-series = That serial is from series { $series }, not this one.
problem-no-such-holder = “{ $text }” is not a number, nor the name of anyone in this series.
problem-several-holders = Several people have that name: { $names }. Type more of it.
problem-range-out-of-bounds = “{ $text }” will not do: cards are numbered from 1 to { $max }.

help-cards = Makes a series of bingo cards, or prints a stored one again
help-cards-count = How many cards with no name
help-cards-names = List of names: text, CSV, xlsx or ods (“-” is standard input)
help-cards-series = Stored series to print again
help-cards-stored = Shows the stored series
help-cards-out = The file to write: .pdf, .zip (a picture a card), .csv or .json
help-cards-balls = Balls in the game (by default 75)
help-cards-title = The event's title, printed on each card
help-cards-paper = Paper size (by default your country's)
help-cards-per-page = Cards a page (by default 4; with 90 balls, a strip of 6)
help-cards-only = Only these cards of the series: numbers, ranges, serials or names
help-cards-list = Prints the list of names and serials instead of the cards
help-cards-add-to = Adds the cards to this series, leaving the printed ones as they are
help-cards-preview = Shows how the list of names is read, and makes nothing
help-cards-sheet = A sheet to read, by name or number (may be repeated)
help-cards-all-sheets = Reads every sheet
help-cards-column = What a column is: name, middle-name, surname, second-surname, cards or unused
help-cards-skip-rows = Lines to leave out
help-cards-take-rows = Lines that are people after all
help-cards-people-per-row = Whether each line has one person or several

cards-extension = The name of { $file } must end in .pdf, .zip, .csv or .json.
cards-list-is-pdf = The list of --list is a .pdf. A .csv or a .json already has the names and serials.
cards-out-is-names = --out would overwrite the list of names. Choose another file.
cards-other-format = Series { $series } is for { $format }. Leave out --balls or --deck.
file-unreadable = { $path } cannot be read: { $cause }.
file-unwritable = { $path } cannot be written: { $cause }. Nothing changed.
problem-cards-not-rendered = The file could not be made ({ $cause }).
cards-working = Making the cards
cards-written = Series { $series }: { $size } in { $file }
cards-replaced = The file { $file } already existed, and was replaced.
cards-series = Series { $series }
cards-none = There are no series yet.
cards-size =
    { $count ->
        [one] 1 card for { $format }
       *[other] { $count } cards for { $format }
    }
cards-set = Cards { $numbers }. { $rule }
cards-rule-strips = No two are alike, and each strip of six holds all 90 numbers.
cards-rule-different = No two hold the same numbers.
cards-unprintable = The PDF's font lacks some characters, which will print as boxes in: { $names }. Write them on the card by hand, or in Latin letters in the list.

cards-untitled = Let's play bingo!
cards-name = Name
cards-card = Card
cards-serial = Serial
cards-list-page = Names and serials of series { $series } · Page { $page } of { $pages }

names-summary =
    { $names ->
        [one] 1 name
       *[other] { $names } names
    } and { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
names-heading = Line { $line }: “{ $text }” is the heading.
names-no-heading = There is no heading: the list starts at “{ $text }”.
names-names-from = Column of the name: { $columns }.
names-cards-from = Column of the number of cards: { $column } (a blank means 1).
names-one-each = One card a name: no column gives a number of cards.
names-columns-unused = Columns not used: { $columns }.
names-sheets-unused = Sheets not used: { $others }.
names-skipped = Line { $line }: “{ $text }” was not taken as a name.
names-no-cards = Line { $line }: { $text } has 0 cards and is left out.
names-side-by-side = Each line may have several people.
names-in-sheet = Sheet “{ $sheet }”.
names-warning = Warning:
names-maybe-heading = Line { $line }: “{ $text }” was taken as the heading, but could be a person.
names-odd = Line { $line }: “{ $text }” was included; check that it is a name.
names-joined = These columns were joined into one name: { $columns }.
names-also-names = There seem to be names in { $columns } too, which were not used.
names-not-names = The names come from column { $column }; check that it has only names.
names-cards-taken = Column { $column } was taken as the number of cards, but could be something else.
names-cards-left = Column { $column } does not look like a number of cards, and was not used.
names-commas = Commas were taken as part of the name (“Surname, Name”), but could separate two people.
names-no-file = Choose the file that has the list.
names-columns-unclear = It is not clear what each column is. Say which has the name and, if need be, which the cards.
names-commas-unclear = The commas could separate people, or a surname from a name. Say whether each line has one person or several.
names-column-empty = Column { $column } is empty.
names-options = To read it another way: --column (as in A=name), --skip-rows, --take-rows, --sheet, --people-per-row.
names-bad-column = “{ $text }” is not understood. Type the column's letter and what it is, as in B=name. It can be name, middle-name, surname, second-surname, cards or unused.
names-bad-rows = “{ $text }” is no line of the list that has text. Type numbers and ranges, as in 3,7-9.
names-bad-sheet = There is no sheet “{ $text }”. The sheets with something in them are: { $sheets }.
names-empty = The list has nobody with cards.
names-name-missing = Line { $line }: the name is missing in “{ $text }”.
names-garbled = Line { $line }: “{ $text }” has damaged letters or a formula's error. Type it again.
names-count-unreadable = Line { $line }: “{ $text }” is not a number of cards. Type a whole number with no separators, up to { $max }.
names-wider-than-heading = Line { $line }: “{ $text }” has more columns than the heading. If a name has a comma, put it in quotes.
names-bad-name = Line { $line }: “{ $text }”.
names-refused = No cards were made from { $file }.

sheet-too-large = A list can take up to { $max } MB.
sheet-too-large-unzipped = A spreadsheet can take up to { $max } MB once unzipped.
sheet-too-many-cells = A list can have up to { $max } cells. Copy just the names to a new file.
sheet-too-many-sheets = A list can have up to { $max } sheets.
sheet-unreadable = That file is damaged, has a password or is not a list. Save it as CSV, xlsx or ods.
sheet-quote-unclosed = Line { $line }: a quotation mark is never closed.

menu-cards = Cards
cards-source = Who they are for
cards-source-count = No names
cards-source-pasted = Paste a list
cards-source-file = Upload a file
cards-count = How many cards
problem-card-count-unreadable = Type how many cards, in digits alone, such as 300.
cards-pasted = One name per line, or the cells of a spreadsheet
cards-pasted-example =
    Mary Jones, 2
    Joseph Lee
    Lucy Brown, 3
cards-upload = A list in Excel, LibreOffice, CSV or text
cards-uploaded = { $file } will be used, unless you choose another file.
cards-preview = Check the list
cards-amend = Edit the list
cards-list-faulty = The list needs mending
cards-doubts = Check these before printing:
cards-how-read = How the list was read
cards-reading-failed = The change did not get through. Check that the hall is still open, and try again.
cards-sheets = Sheets to use
cards-per-row = Each line has
cards-per-row-one = One person
cards-per-row-several = Several people
cards-grid-detail = Choose what each column is, and untick the lines to leave out. Your own list is not changed.
cards-grid-line = Line
cards-grid-result = On the card
cards-grid-column = Column { $letters }
cards-grid-take = Use line { $line }
cards-grid-heading = Heading
cards-grid-left-out = Left out
cards-grid-faulty = Cannot be read
cards-grid-doubtful = Check
cards-role-unused = Not used
cards-role-name = Name
cards-role-middle-name = Middle name
cards-role-surname = Surname
cards-role-second-surname = Second surname
cards-role-cards = Cards
cards-make = Make the cards
cards-made = Done: { $size }.
cards-care-home = Large print
cards-care-home-detail = For care homes: 30 balls and one large card per page.
cards-care-home-make = Make and download
cards-per-page = Cards per page
cards-strip = Strip of 6
cards-paper = Paper
cards-letter = Letter
cards-only = Only these cards: numbers such as 1-120, 135, a serial or a name (optional)
cards-understood =
    { $count ->
        [one] 1 card: { $numbers }
       *[other] { $count } cards: { $numbers }
    }
cards-number = { $number }
cards-range = { $first } to { $last }
cards-download = Download PDF
cards-download-list = List of names and serials
cards-download-failed = The file did not arrive. Check that the hall is still open, and try again.
cards-file = cards-series-{ $series }
cards-file-list = names-series-{ $series }
cards-add = Add cards
cards-add-detail = For latecomers. The printed ones stay as they are, and none is repeated.
