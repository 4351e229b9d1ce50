documentation = Documentation

## Deal or No Deal. Each row of the block diagram is its title and then its blocks, of at most 22 letters.

deal-doc-blocks-title = Block diagram
deal-doc-blocks = The program has four stages, and each runs its blocks in order.
deal-blocks-entry =
    Entry
    Show the credits
    Register or sign in
    Choose from the menu
deal-blocks-setup =
    Setting up
    Hide the 26 amounts
    Work out the rounds
    Pick a case
deal-blocks-round =
    Each round, until a deal is made or 7 offers are refused
    Open cases
    Work out the offer
    Deal or no deal?
deal-blocks-ending =
    Ending
    Swap and last offer
    Open and compare
    Save the record
deal-doc-skip = After a deal there is no swap and no last offer: the player's case is opened and compared with what they took.
deal-doc-function-title = The recursive function
deal-doc-function = It works out how many cases each round opens. The base case is that none is left to open. Otherwise it takes this round and calls itself with the rest, one case fewer each time and never fewer than two. In the code it is games::deal::rounds.
deal-doc-function-name = rounds
deal-doc-pseudocode =
    Function rounds(toOpen, size)
      If toOpen = 0 Then
        Return []
      End If
      this ← minimum(size, toOpen)
      next ← maximum(size - 1, 2)
      Return [this] + rounds(toOpen - this, next)
    End Function
deal-doc-trace-title = The calls, step by step
deal-doc-trace = Of the 26 cases, 24 are opened, which leaves the player's and one other.

## Bingo. Each class is its name and then two members, of at most 17 letters.

bingo-doc-classes-title = Class diagram
bingo-doc-classes = A Round uses a Game. Memory, Bingo and Deal inherit from Game. Bingo is made of cards, a drum, patterns and players. The Scoreboard counts each Player's wins.
bingo-doc-types-title = Each class and its type in the code
bingo-doc-inheritance-title = Inheritance
bingo-doc-inheritance = This is the triangle. Game declares what every game can do, and Memory, Bingo and Deal implement it. Rust inherits through traits: games::Game extends games::Rules, and its methods start, play and replay are written once for all three.
bingo-doc-polymorphism-title = Polymorphism
bingo-doc-polymorphism = A Round calls decide() without knowing which game it has. The same order to move on draws a ball in Bingo, covers two cells in Memory, and brings the banker's offer in Deal. A table holds any of them as a games::Round.
bingo-doc-composition-title = Composition
bingo-doc-composition = This is the diamond. The cards, the drum, the patterns and the players are parts of one Bingo, and end with it. The Scoreboard stands outside, because it outlasts a game.
bingo-doc-encapsulation-title = Encapsulation
bingo-doc-encapsulation = Attributes marked "-" are private. Nobody can see the order of the balls to come: all that leaves a Bingo is its view, games::bingo::Public.
class-round =
    Round
    - game
    + play()
class-round-purpose = Runs any game, move by move.
class-game =
    Game (abstract)
    + decide()
    + apply()
class-game-purpose = What every game can do: deal, judge a move and give its awards.
class-memory =
    Memory
    - board
    + decide()
class-memory-purpose = The rules of the Memory Game.
class-bingo =
    Bingo
    - called balls
    + decide()
class-bingo-purpose = Draws the balls, marks the cards and names the winners.
class-deal =
    Deal
    - cases
    + decide()
class-deal-purpose = The rules of Deal or No Deal.
class-card =
    Card
    - cells
    + marks(balls)
class-card-purpose = Its numbers, and which of them have been called.
class-drum =
    Drum
    virtual
    or real
class-drum-purpose = Where the balls come from. Bingo keeps a virtual drum's, already shuffled, as a list of games::cards::Ball.
class-pattern =
    Pattern
    line, X, full…
    + ways()
class-pattern-purpose = The cells that must be filled to win.
class-player =
    Player
    seated
    or on paper
class-player-purpose = Whoever holds a card.
class-scoreboard =
    Scoreboard
    + name
    + wins
class-scoreboard-purpose = The games that each name has won.
