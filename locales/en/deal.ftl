deal-menu-play = Play
deal-menu-how = How to play
deal-menu-records = Records
deal-menu-leave = Exit
deal-have-account = I have a user name
deal-new-player = It's my first time
# Each line is a step.
deal-how =
    There are 26 cases holding from ${ 0.50 } to ${ 200000 }. Pick one: it is yours, and it stays closed.
    Open the others in rounds of 6, 5, 4, 3, 2, 2 and 2. Every amount you reveal is one that your case does not hold.
    After each round the banker calls and offers to buy your case. He knows which amounts remain but not where they are, and his offers get closer to their average as the game goes on.
    Say “Deal” to take the offer and see inside your case. You may play on just to see what would have happened.
    Refuse the seventh offer and you may swap your case for the other one left, and the banker makes his last offer. Refuse that, and you win what your case holds.
    The money is make-believe: nothing is charged or paid here.

deal-pick = { $name }, pick your case
deal-pick-detail = It stays closed until the end.
deal-round = Round { $round } of { $rounds }
deal-left-to-open =
    { $left ->
        [one] 1 case left to open
       *[other] { $left } cases left to open
    }
deal-case-held = Case { $case } held { $amount }.
deal-ringing = The banker is calling!
deal-answer = Answer now
deal-offers = The banker offers
deal-last-offer = The banker's last offer is
deal-would-offer = The banker would have offered
deal-question = Deal or no deal?
deal-what-if = This is just for fun: your winnings stand.
deal-yes = Deal
deal-no = No deal
deal-go-on = Keep going
deal-play-on = Play on for fun
deal-swap-question = Keep your case, or swap it?
deal-swap-detail = Then the banker will make his last offer.
deal-keep = Keep case { $case }
deal-swap = Swap for case { $case }
deal-sold = Deal! { $name } takes { $amount }
deal-won = { $name } wins { $amount }!
deal-own-held = The case in play, number { $case }, held { $amount }: { $comparison }.
deal-other-held = The other, number { $case }, held { $amount }: { $comparison }.
deal-less = less than the offer of { $offer }
deal-same = the same as the offer of { $offer }
deal-more = more than the offer of { $offer }
deal-computer-picks = { $name } is picking a case
deal-computer-what-if = This is just for fun: { $name }'s winnings stand.
deal-computer-swaps = Will { $name } keep its case, or swap it?
deal-beat-banker = That beats the banker, for { $points } points.
deal-banker-won = The banker wins this time.

deal-case = Case { $case }
deal-own-case = Case { $case }, yours
deal-case-of = { $name }'s case
deal-amounts = Amounts in play
deal-amount-gone = gone
deal-offers-so-far = Offers
deal-no-offers = No offers yet
deal-type-case = Case
deal-choose = Choose
deal-adviser = Adviser
deal-vote-now = The audience is voting…

knockout-question = Which case holds more?
knockout-guessed = { $guessed } of { $standing } have chosen
knockout-clock = The clock starts with the first guess.
knockout-play-off = The final: { $chooser } against { $rival }!
knockout-chooses = { $chooser } wins the toss and chooses; { $rival } gets the other.
knockout-out =
    { $out ->
        [0] Nobody is out: { $standing } go on
        [one] 1 is out and { $standing } go on
       *[other] { $out } are out and { $standing } go on
    }
knockout-won = { $name } is our contestant!
knockout-held = A held { $left } and B held { $right }.
