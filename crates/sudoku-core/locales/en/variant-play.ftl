### Playing a variant.

## Its name

# $rules is the name of a rule, such as "Killer".
variant-puzzle-name = { $level } { $rules } { $size }
variant-mixed = Variant
between-details = { " · " }
variant-by = By { $author }

## The line above the controls

variant-rules = Rules
# $clue is what a clue is called inside a sentence.
variant-breaks = This breaks { $clue }.
variant-sum = Sum: { NUMBER($sum) }
variant-sum-so-far =
    { $count ->
        [one] Sum: { NUMBER($sum) }, and { $count } empty cell
       *[other] Sum: { NUMBER($sum) }, and { $count } empty cells
    }
variant-cage = Cage of { $sum }:
variant-no-combination = no combination is left
variant-more-combinations = and { NUMBER($count) } more
between-combinations = { ", " }

## What a screen reader hears

spoken-region = region { $number }
spoken-breaks = breaks { $clue }
read-region = Read this region
read-clues = Read this cell's clues
spoken-region-values = Region { $number }: { $values }.
# $cells lists places, each with its value.
spoken-clue = { CAPITAL($clue) }: { $cells }.
spoken-clue-cell = { $cell }, { $value }
between-clue-cells = { "; " }
spoken-no-clue = This cell has no clue.

## The sheet with the rules

law-classic = Every row, column and box holds the digits 1 to { $side }, once each.
law-latin = Every row and column holds the digits 1 to { $side }, once each.
variant-known-rules = What the game checks
variant-no-prose = The link does not say what its rules are.

## Its rating

rating-of-variant = Sudoku Explainer does not rate variants, so this is the game's own estimate on that scale.
rating-of-unfinished-variant = The game's techniques did not finish this puzzle, so it is at least this hard.

## Puzzles whose rules the game cannot fully read

variant-is-drawing = This link is a drawing, so the game cannot tell what its lines and marks mean.
# $names are the source's own keywords.
variant-unread = The game does not know these rules: { $names }.
variant-in-prose = Some of this puzzle's rules seem to be only in its text, which the game cannot read.
variant-checks-by-answer = There are no hints, but Check compares your digits with the setter's solution.
variant-checks-nothing = There are no hints, and your digits cannot be checked.
notice-read-the-rules = The game gives no hints for this puzzle. Rules says why.
notice-cannot-check = This puzzle came without its solution, so the game cannot check it.
notice-full-but-not-solution = The board is full, but it is not the setter's solution.
notice-full-but-unknown = The board is full. The game cannot tell whether it is right.
won-unchecked = It keeps every rule that the game could read. Check the others yourself.
