memory-title = Memory Game with Numbers
memory-menu-documentation = Documentation
memory-menu-enrol = Enrolment
memory-menu-play = Memory Game
memory-menu-record = Record
memory-menu-leave = Exit

memory-enrol = Enrol
memory-enrolled = You're in, { $name }!
memory-enrolled-so-far = Enrolled: { $names }
memory-nobody-enrolled = Nobody is enrolled yet.
memory-player = Player { $number }
memory-password-of = Player { $number }'s password
memory-name-of = Player { $number }'s name

memory-starts = { $name } wins the toss
memory-turn = { $name }'s turn
memory-choose-two = Uncover two cells.
memory-choose-second = Uncover the second cell.
memory-shown = Row { $row }, column { $column }: { $digit }.
memory-congratulations = Congratulations, { $name }!
memory-pair = You found the pair of { $digit }s: you score { $points } points and go again.
memory-last-pair = { $name } found the last pair. Well done!
memory-miss = Not a pair.
memory-miss-with-hints = Not a pair. Hints:
memory-by-digit = The { $digit }
memory-by-position = Row { $row }, column { $column }
memory-hint = { $cell }: row sum { $row_sum }, column sum { $column_sum }
memory-won = { $name } wins!
memory-draw = A draw! Nobody wins this time.
memory-sum = Sum
memory-points = points
memory-covered = covered
memory-matched = { $digit }, matched
memory-type-cell = Row and column
memory-uncover = Uncover

memory-most-points = Highest score
memory-fewest-points = Lowest score
memory-most-wins = Most games won
memory-fewest-wins = Fewest games won

## "Documentación". In a list, each line is an item.

memory-doc-analysis = Phase 1: Analysis of the problem
memory-doc-statement-title = Problem statement
memory-doc-statement = Two players take turns to find the six pairs of digits hidden on a board of 4 rows and 3 columns. Whoever finds a pair scores 2 points and goes again. After a miss, the sums of each cell's row and column are shown as a hint, and the turn passes. Whoever finds more pairs wins.
memory-doc-inputs-title = Inputs
memory-doc-inputs =
    Each player's name, ID number and password, on enrolling.
    The two players' passwords.
    The row (1 to 4) and the column (1 to 3) of each cell.
memory-doc-process-title = Process
memory-doc-process =
    Choose six different digits, double them and shuffle them.
    Draw lots for who starts.
    Check each cell and compare the two digits.
    Add up rows and columns after a miss.
    Keep the score and decide the winner.
memory-doc-outputs-title = Outputs
memory-doc-outputs =
    The board, the turn and the points.
    Congratulations, or the sums as a hint.
    The winner, or a draw.
    The record, with its bar chart.
memory-doc-design = Phase 2: Design of the algorithm
memory-doc-pseudocode-title = Pseudocode
memory-doc-pseudocode =
    Algorithm Memory
      board ← shuffle(6 different digits, twice)
      turn ← draw lots(player 1, player 2)
      While any cell is covered Do
        Repeat
          Read cell A, cell B
        Until both exist, differ and are covered
        Show board[A], board[B]
        If board[A] = board[B] Then
          Write "Congratulations!"
          points[turn] ← points[turn] + 2
        Else
          Write the row and column sums of A and of B
          Cover A and B
          turn ← the other player
        End If
      End While
      If points[1] = points[2] Then
        Write "A draw"
      Else
        Write the player with more points
        Record that player's win
      End If
    End Algorithm
memory-doc-flowchart-title = Flowchart

## The flowchart's boxes, broken into the lines that they are drawn with.

memory-flow-start = Start
memory-flow-deal =
    Shuffle the pairs and
    draw the first turn
memory-flow-read = Read two cells
memory-flow-valid = Are they valid?
memory-flow-refuse = Show the reason
memory-flow-equal = Equal digits?
memory-flow-miss =
    Show the sums, cover
    and pass the turn
memory-flow-score =
    Congratulate and
    add 2 points
memory-flow-more = Any still covered?
memory-flow-result =
    Show the winner
    or the draw
memory-flow-end = End
memory-flow-yes = Yes
memory-flow-no = No
memory-flow-in-words = After shuffling and drawing the first turn, two cells are read. If they are not valid, the reason is shown and they are read again. If the digits differ, the sums are shown, the cells are covered and the turn passes. If they are equal, the player is congratulated and scores 2 points. This repeats while any cell is covered, and then the winner or the draw is shown.

## Against the computer.

practice-title = Play the computer
practice-rival = Your opponent
practice-no-record = These games do not count towards the record.
skill-forgetful-detail = Remembers only the last few cells.
skill-perfect-detail = Remembers everything it has seen.
skill-master-detail = Remembers everything, and uses the sums.

## For a computer player, who is never "you", and for an evening's audience.

memory-computer-scores = A pair for { $name }!
memory-computer-pair = It found the { $digit }s: it scores { $points } points and goes again.
memory-computer-last-pair = { $name } found the last pair.
memory-guess = Will { $name } find a pair?
