### The words of a hint that only variants need. The values are as in hints.ftl, and also:
###
###   $clue      a clue's name: "the cage of 12", "the thermometer" or "the knight’s move rule"
###   $ways      combinations of digits: "1 + 6", or "1 + 6 or 2 + 5"
###   $is-upper  true if the sentence gives an upper limit, and false for a lower one

## The names of techniques

technique-last-cell = Last cell
technique-cage-combinations = Cage combinations
technique-thermo-range = Thermometer range
technique-arrow-range = Arrow range
technique-dot-pairs = Dot pairs
technique-clue-limits = Clue limits
technique-rule-of-45 = Rule of 45
technique-required-digit = Required digit
technique-common-peer = Common peer
technique-cage-subset = Cage subset
technique-sum-options = Sum options
technique-innies-and-outies = Innies and outies
technique-leftovers = Law of leftovers
technique-confined-digit = Confined digit
technique-cage-conflict = Cage conflict
technique-innie-outie-difference = Innie-outie difference
technique-extreme-sum = Extreme sum
technique-short-what-if = Short what-if
technique-what-if = What-if

## The names of things on the board

variant-plus = { " + " }
variant-clue-at = { $clue } at { $cell }
# The cells that have the same place in their boxes as $cell.
variant-disjoint-group = the disjoint group of { $cell }
variant-region = the { part-region-place } region
variant-shaded-region = the { part-region-place } shaded region
# Only the last two refer to it.
part-region-place =
    { $place ->
        [top-left] top left
        [top-middle] top middle
        [top-right] top right
        [middle-left] middle left
       *[centre] centre
        [middle-right] middle right
        [bottom-left] bottom left
        [bottom-middle] bottom middle
        [bottom-right] bottom right
    }
# "Its" is a cell's.
variant-its-row = its row
variant-its-column = its column
variant-its-box = its box

## Where to look

variant-look-at-clue = Look at { $clue } at { $cell }.
# $rule is a rule of the whole board.
variant-look-at-cells = Look at { $cells }, with { $rule } in mind.
variant-look-at-sums = Add up the cages in { $houses }.
variant-look-at-leftovers = Compare { $houses } with the regions that lie mostly there.
variant-look-by-trial = Try out the candidates of { $cell }.

## Conclusions

variant-so = { CONCLUSION() }So { $result }.
variant-so-place = { CONCLUSION() }So { $cell } is { $digit }.
# Ends a part that prepares the step.
variant-premise = So { $result }.

## Singles

# In place of step-hidden-single-blocked-widely, when something else rules out the remaining cells.
variant-hidden-blocked-mostly =
    { $drawn ->
        [true] The circled { $digit }s rule out most of its empty cells.
       *[false] The placed { $digit }s rule out most of its empty cells.
    }
# $clue makes cells differ that share no house. $is-move is true for the knight’s and the king’s move rules.
variant-hidden-by-peer =
    { $is-move ->
        [true] By { $clue }, a placed { $digit } rules out { $cells }.
       *[false] { CAPITAL($clue) } already has { part-article } { $digit }, which rules out { $cells }.
    }
# Follows one of the arguments below.
variant-hidden-by-clue = That rules out { $cells }.
variant-hidden-by-clues =
    { $drawn ->
        [true] The shaded clues rule out { $cells }.
       *[false] Those clues rule out { $cells }.
    }
# $houses is "its row or its box".
variant-naked-seen =
    { $count ->
        [one] The digit { $digits } is already in { $houses }.
       *[other] The digits { $digits } are already in { $houses }.
    }
variant-naked-by-peer =
    { $is-move ->
        [true] By { $clue }, it sees { $digits }.
       *[false] { CAPITAL($clue) } already has { $digits }.
    }
variant-naked-by-clues =
    { $drawn ->
        [true] The shaded clues rule out { $digits }.
       *[false] Those clues rule out { $digits }.
    }

## The last cell of a sum. All the values but $clue are numbers.

variant-one-cell = { CAPITAL($clue) } has just one cell.
variant-last-of-sum = { CAPITAL($clue) } has { $placed } so far, and one empty cell: { $whole } − { $placed } = { $rest }.
variant-last-circle = The digits along the arrow add up to { $sum }, and its circle holds their sum.
variant-last-of-arrow =
    { $placed ->
        [0] The arrow has just one cell, which must match the { $whole } in its circle.
       *[other] The arrow must add up to the { $whole } in its circle. It has { $placed } so far, and one empty cell: { $whole } − { $placed } = { $rest }.
    }
variant-last-of-part =
    { $placed ->
        [0] Every part of the region sum line has the same sum. One part makes { $whole }, and another is a single cell.
       *[other] Every part of the region sum line has the same sum. One part makes { $whole }. Another has { $placed } so far, and one empty cell: { $whole } − { $placed } = { $rest }.
    }
# Follows the rule itself.
variant-last-of-clue = Only one digit completes { $clue }.

## Why one clue rules candidates out

# $count is the number of empty cells.
variant-cage-ways = The { part-count } cells of { $clue } can only be { $ways }.
variant-cage-rest = { CAPITAL($clue) } needs { $total } more from { part-count } cells, which can only be { $ways }.
variant-cage-lacks = { CAPITAL($clue) } needs { $total } more from its last cell.
# $count is the number of other cells. $others and $limit are numbers.
variant-sum-bound =
    { $is-upper ->
        [true]
            { $count ->
                [one] The other cell of { $clue } is at least { $others }, which leaves at most { $limit } for { $cell }.
               *[other] The other cells of { $clue } add up to at least { $others }, which leaves at most { $limit } for { $cell }.
            }
       *[false]
            { $count ->
                [one] The other cell of { $clue } is at most { $others }, which leaves at least { $limit } for { $cell }.
               *[other] The other cells of { $clue } add up to at most { $others }, which leaves at least { $limit } for { $cell }.
            }
    }
# $digits and $rests are lists of alternatives, in step with each other. $count is the number of other empty cells.
variant-no-rest =
    { $count ->
        [one] With { $digits } in { $cell }, the other empty cell of { $clue } would have to be { $rests }, and it cannot be.
       *[other] With { $digits } in { $cell }, the other empty cells of { $clue } would have to add up to { $rests }, and they cannot.
    }
# Follows the rule itself.
variant-no-way = With { $digits } in { $cell }, the other cells of { $clue } could not keep to that.
# $limits has a digit for each cell.
variant-thermo =
    { $is-upper ->
        [true] Digits rise along the thermometer, so from the bulb its cells are at most { $limits }.
       *[false] Digits rise along the thermometer, so from the bulb its cells are at least { $limits }.
    }
variant-arrow-circle =
    { $is-upper ->
        [true] The digits along the arrow add up to at most { $limit }, and its circle holds their sum.
       *[false] The digits along the arrow add up to at least { $limit }, and its circle holds their sum.
    }
variant-arrow-short =
    { $is-upper ->
        [true] The arrow’s one cell matches its circle, which is at most { $limit }.
       *[false] The arrow’s one cell matches its circle, which is at least { $limit }.
    }
variant-arrow-shaft =
    { $is-upper ->
        [true] The arrow’s circle is at most { $whole }, and the rest of the arrow makes at least { $others }. That leaves at most { $limit } for { $cell }.
       *[false] The arrow’s circle is at least { $whole }, and the rest of the arrow makes at most { $others }. That leaves at least { $limit } for { $cell }.
    }
# The second follows the first, unless the cell is a part by itself.
variant-other-part =
    { $is-upper ->
        [true] Every part of the region sum line has the same sum, and one part makes at most { $whole }.
       *[false] Every part of the region sum line has the same sum, and one part makes at least { $whole }.
    }
variant-own-part =
    { $is-upper ->
        [true] In the part with { $cell }, the other cells make at least { $others }, which leaves at most { $limit }.
       *[false] In the part with { $cell }, the other cells make at most { $others }, which leaves at least { $limit }.
    }
variant-renban = The renban line holds { part-count } consecutive digits, and every run that fits keeps to { $digits }.
# $wanted is the circle’s digits.
variant-quadruple = The four cells around the circle must hold { $wanted }. With { $digits } in { $cell }, the other three could not.
variant-sandwich = The digits between 1 and { $highest } add up to { $sum } in this line. Wherever those two go, that cannot be done with { $digits } in { $cell }.

# One of these follows a rule about two cells, $cell and $other. All the lists of digits are alternatives.
variant-no-partner = No digit goes with { $lost }.
variant-nothing-beyond =
    { $is-low ->
        [true] No digit is less than { $lost }.
       *[false] No digit is greater than { $lost }.
    }
variant-partner-wanted = With { $lost } in { $cell }, it would take { $wanted } in { $other }, and that is ruled out.
variant-no-partner-left = Nothing that { $other } can be goes with { $lost } in { $cell }.
variant-partners = { CAPITAL($other) } is { $digits }, so { $cell } can only be { $partners }.
variant-not-partners = { CAPITAL($other) } is { $digits }, which does not go with { $lost } in { $cell }.

## Digits that a clue must hold. $count is the number of digits.

# Follows the cage's combinations.
variant-required =
    { $count ->
        [one] The cage must hold { $digits }, which can go from any cell that sees all its places there.
       *[other] The cage must hold { $digits }, and each can go from any cell that sees all its places there.
    }
variant-required-by-all-ways = Every combination that is left for { $clue } has { $digits }.
variant-required-by-clue = Every way that is left to complete { $clue } uses { $digits }.
# Follows a rule about two cells.
variant-required-in-cells = Every pair that is left for { $cells } has { $digits }.
variant-required-elsewhere =
    { $count ->
        [one] It can go from any cell that sees all its places there.
       *[other] Each can go from any cell that sees all its places there.
    }

## A cell that sees all of a digit's places

# In a row, $cells is just "columns 2 and 5".
variant-places = In { $house }, the { $digit } fits only in { $cells }.
variant-sees-places = { CAPITAL(part-article) } { $digit } in a cell that sees all those places would leave none.
# $rules is a list of clues and houses.
variant-sees-places-by = { CAPITAL(part-article) } { $digit } in a cell that sees all those places, counting { $rules }, would leave none.

## A cage and what lies around it. $dropped is a list of combinations, like $ways.

variant-confined = { CAPITAL($house) } can take its { $digit } only inside { $clue }, so the cage must use { $digit }.
variant-conflict-with-cell = { CAPITAL($cell) } is { $digits }, and sees every empty cell of { $clue }. With { $dropped } there, it would have nothing left.
# Follows the other cage's combinations.
variant-conflict-with-cage = With { $dropped } in { $clue }, which it sees, it would have nothing left.
variant-ways-left = That leaves { $ways }.
variant-digits-unused = The combinations that remain use fewer digits.

## The rule of 45, in this order. $total, $sum, $inside, $outside and $rest are numbers.

# $count is the number of houses.
variant-houses-total =
    { $count ->
        [one] { CAPITAL($houses) } adds up to { $total }.
       *[other] { CAPITAL($houses) } add up to { $total }.
    }
# $sums is "12 + 9 + 17", for $count cages.
variant-cages =
    { $count ->
        [one]
            { $drawn ->
                [true] The shaded cage makes { $sum }.
               *[false] One cage there makes { $sum }.
            }
       *[other]
            { $drawn ->
                [true] The shaded cages make { $sums } = { $sum }.
               *[false] Cages there make { $sums } = { $sum }.
            }
    }
variant-many-cages = The shaded cages make { $sum }.
variant-placed-inside = The other digits placed inside add { $inside }, making { $sum }.
variant-placed-outside = Taking off the { $outside } placed outside makes { $sum }.
variant-placed-both = Adding the other { $inside } placed inside, and taking off the { $outside } outside, makes { $sum }.
# $count is the number of cells.
variant-innies =
    { $count ->
        [one] That leaves { $rest } for the one cell left over.
       *[other] That leaves { $rest } for the { part-count } cells left over.
    }
variant-innies-named = That leaves { $rest } for { $cells }.
variant-outies =
    { $count ->
        [one] The extra { $rest } is in the one cell that sticks out.
       *[other] The extra { $rest } is in the { part-count } cells that stick out.
    }
variant-outies-named = The extra { $rest } is in { $cells }.
# $more and $less are each a cell, or a sum of cells.
variant-difference =
    { $rest ->
        [0] That makes { $more } equal to { $less }.
       *[other] That makes { $more } greater than { $less } by { $rest }.
    }
variant-only-ways = They can only be { $ways }.
variant-others-bound =
    { $is-upper ->
        [true] Apart from { $cell }, they make at least { $others }.
       *[false] Apart from { $cell }, they make at most { $others }.
    }
variant-others-cannot = That cannot be done with { $digits } in { $cell }.

## The law of leftovers. $houses is $count rows or columns.

variant-leftovers-drawn =
    { $count ->
        [one] { CAPITAL($houses) } holds the same digits as the shaded region. So the cells left over inside the outline match those that stick out.
       *[other] { CAPITAL($houses) } hold the same digits as the { part-count } shaded regions. So the cells left over inside the outline match those that stick out.
    }
variant-leftovers =
    { $count ->
        [one] { CAPITAL($houses) } holds the same digits as { $regions }. So what is left over inside ({ $inside }) matches what sticks out ({ $outside }).
       *[other] { CAPITAL($houses) } hold the same digits as { $regions }. So what is left over inside ({ $inside }) matches what sticks out ({ $outside }).
    }
variant-leftovers-matched = Digits placed on both sides cancel.
variant-leftovers-lack =
    { $is-inside ->
        [true] No cell left over inside can be { $digits }.
       *[false] No cell that sticks out can be { $digits }.
    }

## What-ifs, which also use the sentences of nets

variant-what-if-moves =
    { $count ->
       *[other] Follow that for { part-count } moves.
    }
variant-what-if-narrowed = Then { $clue } means that { $result }.
variant-what-if-broken = Now there is no way to satisfy { $clue } at { $cell }.

## Each technique in one sentence

variant-gist-full-house = A row, column, box or region has just one empty cell.
variant-gist-hidden-single = Counting the puzzle’s rules, a digit has only one place left in a row, column, box or region.
variant-gist-naked-single = Counting the puzzle’s rules, a cell has only one digit left that it can hold.
variant-gist-intersection = All of a digit’s places in one row, column or region lie in a second one too.
variant-gist-last-cell = A sum has just one empty cell, so subtraction gives its digit.
variant-gist-cage-combinations = Few sets of digits make a cage’s sum, and a digit in none of them can go.
variant-gist-thermo-range = Each cell of a thermometer must leave room for those below and above it.
variant-gist-arrow-range = An arrow’s least and greatest sums limit its circle, and the circle limits the arrow.
variant-gist-dot-pairs = A digit beside a dot needs a partner among the candidates on the other side.
variant-gist-clue-limits = A digit would leave no way to complete a clue.
variant-gist-rule-of-45 = The sum of a row, column or box is known. Where cages match it but for one cell, the difference is that cell.
variant-gist-required-digit = Every way to fill a cage or another clue uses the same digit, so cells that see it cannot.
variant-gist-common-peer = With the help of the puzzle’s rules, one cell sees all of a digit’s places in a row, column or region.
variant-gist-cage-subset = Among cells that must differ, some have exactly as many digits as cells.
variant-gist-sum-options = With a certain digit in one cell, the candidates of the others cannot make the sum.
variant-gist-innies-and-outies = Cages match some rows, columns or boxes but for a few cells, so the sum of those cells is known.
variant-gist-leftovers = Some rows or columns hold the same digits as that many regions, so the cells they do not share match.
variant-gist-confined-digit = A digit’s places in a row, column or box all lie in one cage, so the cage must use it.
variant-gist-cage-conflict = One of a cage’s combinations would leave nothing for a cell or a cage that it sees.
variant-gist-difference = Cages match some rows, columns or boxes but for cells on both sides, so the difference between those is known.
variant-gist-extreme-sum = The rule of 45 gives some cells a sum so low, or so high, that it limits each of them.
variant-gist-what-if = Suppose a digit, follow the rules from there, and reach a dead end.

## When there is no step

variant-no-short-reason = There is no short reason for any digit here. You can have the shaded cell revealed instead.
variant-explain-no-short-reason = After { part-steps }, there is no short reason for another. In the game, Hint can reveal a cell.
variant-no-hint = No hints for this puzzle
variant-cannot-check = Nothing to check against
