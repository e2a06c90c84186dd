### The words of a hint.

## Hints: the names of techniques
##
## Use the names that the language's Sudoku players use.

technique-full-house = Full house
technique-hidden-single = Hidden single
technique-naked-single = Naked single
technique-pointing = Pointing
technique-claiming = Claiming
technique-naked-pair = Naked pair
technique-hidden-pair = Hidden pair
technique-x-wing = X-Wing
technique-naked-triple = Naked triple
technique-swordfish = Swordfish
technique-hidden-triple = Hidden triple
technique-skyscraper = Skyscraper
technique-two-string-kite = Two-string kite
technique-turbot-fish = Turbot fish
technique-bug-plus-one = BUG+1
technique-xy-wing = XY-Wing
technique-empty-rectangle = Empty rectangle
technique-xyz-wing = XYZ-Wing
technique-w-wing = W-Wing
technique-unique-rectangle = Unique rectangle
technique-hidden-rectangle = Hidden rectangle
technique-avoidable-rectangle = Avoidable rectangle
technique-naked-quad = Naked quad
technique-jellyfish = Jellyfish
technique-hidden-quad = Hidden quad
technique-remote-pair = Remote pair
technique-finned-x-wing = Finned X-Wing
technique-simple-coloring = Simple colouring
technique-finned-swordfish = Finned Swordfish
technique-finned-jellyfish = Finned Jellyfish
technique-x-chain = X-Chain
technique-xy-chain = XY-Chain
technique-sue-de-coq = Sue de Coq
technique-aic = Alternating chain
technique-als-xz = ALS-XZ
technique-grouped-aic = Grouped chain
technique-als-xy-wing = ALS-XY-Wing
technique-forcing-chain = Forcing chain
technique-forcing-net = Forcing net
technique-nested-net = Nested net

## Hints: the names of things on the board
##
## A hint is made of whole sentences, and these phrases are the values that they take:
##
##   $digit    a digit's symbol, such as 7, 12 or C
##   $digits   a list of symbols: "4 and 5", or "4 or 5" where the comment says so
##   $cell     one cell: "row 1, column 2"
##   $cells    one or more cells: "row 1, columns 2 and 5", or "the six marked cells"
##   $place    one cell, or any one of several: "row 1, column 2 or 5"
##   $house    a row, column, box or region: "row 3", or "the top left box"
##   $houses   one or more of those: "rows 2 and 5 and the centre box"
##   $kind     the keyword row, column, box or region
##   $drawn    true if the reader sees the hint drawn on the board, and false if the words stand alone
##   $result   what the step rules out, as a clause that could be a sentence: "row 1, column 2 cannot be 4"
##
## A phrase starts in lower case, so a sentence that opens with one wraps it in CAPITAL. A selection with a single
## variant offers a number that English does not need. The game stresses what follows CONCLUSION.

# A list of things that all count. $others is all but the last, with the separator between them.
step-and = { $others } and { $last }
    .separator = { ", " }
# A list of alternatives.
step-or = { $others } or { $last }
    .separator = { ", " }
# The separator in either list when its items are cells, whose names have commas of their own.
step-between-cells = { "; " }

# $count in words. Only other messages refer to it, so a language may do without it or have one for each gender.
part-count =
    { $count ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[other] { $count }
    }
# The indefinite article for $digit. Only other messages refer to it.
part-article =
    { $digit ->
        [8] an
        [11] an
        [18] an
        [A] an
        [E] an
        [F] an
        [H] an
        [I] an
        [L] an
        [M] an
        [N] an
        [O] an
        [R] an
        [S] an
        [X] an
       *[other] a
    }

# $numbers is a list of $count numbers: "3", or "3 and 5".
step-rows =
    { $count ->
        [one] row { $numbers }
       *[other] rows { $numbers }
    }
# $numbers is a list of $count numbers: "3", or "3 and 5".
step-columns =
    { $count ->
        [one] column { $numbers }
       *[other] columns { $numbers }
    }
# A box on a board with more than three boxes across or down.
step-box = box { $number }
step-box-top-left = the top left box
step-box-top-middle = the top middle box
step-box-top-right = the top right box
step-box-middle-left = the middle left box
step-box-centre = the centre box
step-box-middle-right = the middle right box
step-box-bottom-left = the bottom left box
step-box-bottom-middle = the bottom middle box
step-box-bottom-right = the bottom right box
# A house that a puzzle's rules add to the rows, columns and boxes.
step-region = region { $number }

# Two or more cells of a row. $columns is a list of $count numbers: "2 and 5".
step-cells-in-row =
    { $count ->
       *[other] row { $row }, columns { $columns }
    }
# Two or more cells of a column. $rows is a list of $count numbers: "2 and 5".
step-cells-in-column =
    { $count ->
       *[other] column { $column }, rows { $rows }
    }
# Any one of some cells of a row. $columns is a list of numbers: "2 or 5".
step-place-in-row = row { $row }, column { $columns }
# Any one of some cells of a column. $rows is a list of numbers: "2 or 5".
step-place-in-column = column { $column }, row { $rows }
# Too many cells to name; at least four.
step-marked-cells = the { part-count } marked cells
step-marked-place = one of the { part-count } marked cells
# The four corners of a rectangle. The values are numbers.
step-corners = rows { $top } and { $bottom }, columns { $left } and { $right }

## Hints: the clauses that $result can be

# $count is the number of cells. $digits is "4", or "4 or 5".
step-result =
    { $count ->
       *[other] { $cells } cannot be { $digits }
    }
# Between such clauses, where different cells lose different digits. It must differ from step-between-cells.
step-between-results = { "; and " }
# Three or more candidates for one digit, which are drawn crossed out.
step-result-crossed-digit = the { part-count } crossed-out { $digit }s can go
# Two or more candidates for different digits.
step-result-crossed-candidates = the { part-count } crossed-out candidates can go

## Hints: where to look, before the step is given away

step-look-at-houses = Look at { $houses }.
step-look-at-empty-cells = Look at what the empty cells of { $houses } can hold.
# $count is the number of cells.
step-look-at-cells =
    { $count ->
       *[other] Look at what { $cells } can hold.
    }
step-look-at-digit = Look at the places for { $digit }.
step-look-at-digit-in-houses = Look at where { $digit } can go in { $houses }.
step-look-by-trial = No pattern helps here. Try out the candidates of { $cell }.

## Hints: singles

step-full-house = { CAPITAL($house) } has one empty cell, and only { $digit } is missing from it. { CONCLUSION() }So { $cell } is { $digit }.

# A hidden single says this, then the next three where they apply, and then which cell is left.
step-hidden-single = { CAPITAL($house) } needs { part-article } { $digit }.
# $count copies of the digit are on the board already, and keep it out of $houses.
step-hidden-single-blocked =
    { $drawn ->
        [true]
            { $count ->
                [one] The circled { $digit } rules out { $houses }.
               *[other] The circled { $digit }s rule out { $houses }.
            }
       *[false]
            { $count ->
                [one] The placed { $digit } rules out { $houses }.
               *[other] The placed { $digit }s rule out { $houses }.
            }
    }
# The same, when there are too many houses to name.
step-hidden-single-blocked-widely =
    { $drawn ->
        [true] The circled { $digit }s rule out the other empty cells.
       *[false] The placed { $digit }s rule out the other empty cells.
    }
step-hidden-single-struck = Earlier steps ruled out the { $digit } in { $cells }.
step-hidden-single-left = { CONCLUSION() }Only { $cell } is left.

# A naked single says this, then where the other digits went, and then which digit is left.
step-naked-single = Think what { $cell } can be.
# $count is the number of digits.
step-naked-single-struck =
    { $count ->
       *[other] Earlier steps ruled out { $digits }.
    }
# "Its" is the cell's. $struck is true if this follows the last sentence.
step-naked-single-seen =
    { $drawn ->
        [true] The circled digits are already in { part-houses-of-cell }.
       *[false]
            { $struck ->
                [true] All but one of the other digits are already in { part-houses-of-cell }.
               *[false] Every digit but one is already in { part-houses-of-cell }.
            }
    }
# In place of the last two, when earlier steps ruled out too many digits to name.
step-naked-single-seen-or-struck = Every digit but one is already in { part-houses-of-cell }, or was ruled out earlier.
# Only the last two refer to it. $has-boxes is false on a Latin square.
part-houses-of-cell =
    { $has-boxes ->
       *[true] its row, column or box
        [false] its row or column
    }
step-naked-single-left = { CONCLUSION() }Only { $digit } is left.

## Hints: pointing, claiming, pairs, triples and quads

# $cover is a house that crosses $house, and $kind is its kind.
step-intersection =
    { $kind ->
        [row] { CAPITAL($house) } needs { part-article } { $digit }, and every place for it is in { $cover }. Whichever place gets the { $digit }, the rest of that row cannot have one. { CONCLUSION() }So { $result }.
        [column] { CAPITAL($house) } needs { part-article } { $digit }, and every place for it is in { $cover }. Whichever place gets the { $digit }, the rest of that column cannot have one. { CONCLUSION() }So { $result }.
        [region] { CAPITAL($house) } needs { part-article } { $digit }, and every place for it is in { $cover }. Whichever place gets the { $digit }, the rest of { $cover } cannot have one. { CONCLUSION() }So { $result }.
       *[box] { CAPITAL($house) } needs { part-article } { $digit }, and every place for it is in { $cover }. Whichever place gets the { $digit }, the rest of that box cannot have one. { CONCLUSION() }So { $result }.
    }
# $count, from 2 to 4, is the number of cells and of digits. $houses is "row 3", or "row 3 or the top left box".
step-naked-subset = { CAPITAL($cells) } can hold only { $digits }. These { part-count } cells use up those digits, so no other cell in { $houses } can have them. { CONCLUSION() }So { $result }.
# $count, from 2 to 4, is the number of cells and of digits. In a row, $cells is just "columns 2 and 5".
step-hidden-subset = In { $house }, the digits { $digits } fit only in { $cells }. They fill those { part-count } cells, leaving no room for anything else. { CONCLUSION() }So { $result }.

## Hints: fish, colouring and wings

# $bases is two or more rows and $covers as many columns, or the other way round. $kind is that of the covers.
step-fish =
    { $kind ->
        [row] { CAPITAL($bases) } each need { part-article } { $digit }, and can take it only in { $covers }. That gives each of those rows its { $digit }, leaving none for the other columns. { CONCLUSION() }So { $result }.
       *[column] { CAPITAL($bases) } each need { part-article } { $digit }, and can take it only in { $covers }. That gives each of those columns its { $digit }, leaving none for the other rows. { CONCLUSION() }So { $result }.
    }
# As for a fish. $fin is a place.
step-finned-fish =
    { $kind ->
        [row] In { $bases }, the { $digit } fits only in { $covers }, or at { $fin } (the fin). Either the fin takes the { $digit } of its box, or those rows get theirs from these columns. { CONCLUSION() }Both ways, { $result }.
       *[column] In { $bases }, the { $digit } fits only in { $covers }, or at { $fin } (the fin). Either the fin takes the { $digit } of its box, or those columns get theirs from these rows. { CONCLUSION() }Both ways, { $result }.
    }

# Colouring beside its picture. $shapes names the two sides, of which one that is false is drawn crossed out.
step-coloring-drawn =
    { $shapes ->
       *[both] { part-coloring-links } So either every circle is { $digit }, or every square is.
        [circles] { part-coloring-links } So either every circle is { $digit }, or every crossed-out cell is.
        [squares] { part-coloring-links } So either every square is { $digit }, or every crossed-out cell is.
    }
# Only the last refers to it.
part-coloring-links = Each link joins the only two places for { $digit } in { part-any-house }.
# Only that and the next refer to it.
part-any-house =
    { $is-variant ->
        [true] a row, column or region
       *[false] a row, column or box
    }
# Colouring in words alone. $first and $second are the cells of the two sides.
step-coloring = Where { part-any-house } has just two places for { $digit }, exactly one of them is { $digit }. Following such pairs shows that { $digit } goes either in { $first }, or else in { $second }.
# One of these two follows either form.
step-coloring-trap = { CONCLUSION() }Either way, { $result }.
step-coloring-wrap = The second choice would repeat { $digit } in { $house }. { CONCLUSION() }So { $result }.

# $pivot, $first and $second are cells. $x, $y and $z are digits.
step-xy-wing = { CAPITAL($pivot) } is { $x } or { $y }. If it is { $x }, then { $first } is left with { $z }. If it is { $y }, then { $second } is left with { $z }. { CONCLUSION() }Either way, { $result }.
# As for an XY-Wing. $digits is all three: "1, 2 or 3".
step-xyz-wing = { CAPITAL($pivot) } is { $digits }. If it is { $x }, then { $first } is { $z }. If it is { $y }, then { $second } is { $z }. { CONCLUSION() }So one of these three cells is { $z }, and { $result }.
# $first and $second are cells. $x and $z are digits.
step-w-wing = { CAPITAL($first) } and { $second } are each { $x } or { $z }. If both were { $x }, { $house } would have no place for its { $x }. { CONCLUSION() }So at least one is { $z }, and { $result }.

## Hints: chains
##
## $first and $last are the places at the chain's two ends.

# A skyscraper, a kite or a turbot fish. $middle-house holds one place from each of the other two houses.
step-two-links = { CAPITAL($first-house) } and { $last-house } each have two places for { $digit }. The two places in { $middle-house } cannot both be { $digit }, so { $first } or { $last } must be { $digit }. { CONCLUSION() }Either way, { $result }.
# $first and $second are the two cells of $first-house. $last-house is a box.
step-empty-rectangle = { CAPITAL($first-house) } has two places for { $digit }: { $first } and { $second }. If the second is { $digit }, then { $last-house } must put its { $digit } in { $last }. { CONCLUSION() }Either way, { $result }.
# $digits is "4 or 5". $count is the number of cells, which is even.
step-remote-pair = The { part-count } linked cells are each { $digits }, and take those digits in turn. So the ends, { $first } and { $last }, hold one of each. { CONCLUSION() }So { $result }.

# A long chain in brief, before one of the endings. It starts at $cells, of which there are $count.
step-chain =
    { $count ->
        [one] If { $cells } is not { $digit }, then the chain shows that { $last } is { $last-digit }.
       *[other] If { $cells } are not { $digit }, then the chain shows that { $last } is { $last-digit }.
    }
# The start of a chain that is told a link at a time. $count is the number of cells.
step-chain-suppose =
    { $count ->
        [one] Suppose { $cells } is not { $digit }.
       *[other] Suppose { $cells } are not { $digit }.
    }
step-link-strong-in-house = Then { $place } is { $digit }, because { $house } has no other place for { part-article } { $digit }.
step-link-strong-in-cell = Then { $cell } is { $digit }, because that is the only other digit the cell can hold.
# $count is the number of cells.
step-link-weak-in-house =
    { $count ->
        [one]
            { $kind ->
                [row] Then { $cells } is not { $digit }, because the row now has its { $digit }.
                [column] Then { $cells } is not { $digit }, because the column now has its { $digit }.
                [region] Then { $cells } is not { $digit }, because { $house } now has its { $digit }.
               *[box] Then { $cells } is not { $digit }, because the box now has its { $digit }.
            }
       *[other]
            { $kind ->
                [row] Then { $cells } are not { $digit }, because the row now has its { $digit }.
                [column] Then { $cells } are not { $digit }, because the column now has its { $digit }.
                [region] Then { $cells } are not { $digit }, because { $house } now has its { $digit }.
               *[box] Then { $cells } are not { $digit }, because the box now has its { $digit }.
            }
    }
step-link-weak-in-cell = Then { $cell } is not { $digit }, because the cell is now { $other-digit }.

step-ending-loop = The chain closes into a loop, so each link has one true end. Whatever clashes with both ends of a link is false. { CONCLUSION() }So { $result }.
# The chain ends where it began, at $place.
step-ending-contradiction = That is a contradiction, so { $place } must be { $digit }. { CONCLUSION() }So { $result }.
step-ending-remote-pair = So one end of the chain is { $digit }, and by the same reasoning the other end is { $other-digit }. { CONCLUSION() }So { $result }.
step-ending-either = So { $first } is { $first-digit }, or else { $last } is { $last-digit }. { CONCLUSION() }Either way, { $result }.
step-ending-same-digit = So at least one end of the chain is { $digit }, and any other { $digit } that clashes with both ends is false. { CONCLUSION() }So { $result }.
step-ending-different-digits = So the chain's start is { $first-digit } or its end is { $last-digit }, and any candidate that clashes with both is false. { CONCLUSION() }So { $result }.

## Hints: rectangles and BUG+1, which rely on the puzzle having one solution
##
## $pair is two digits, "4 and 5", and $corners is step-corners. One of the ways out follows each rectangle.

step-rectangle = If the corners held only { $pair }, those digits could swap, giving two solutions.
step-rectangle-in-full = If the four corners at { $corners } held only { $pair }, those digits could swap places and the puzzle would have two solutions. It has one, so some corner holds another digit.
step-avoidable-rectangle = No corner at { $corners } is a given. If all four held only { $pair }, those digits could swap, giving two solutions.

step-way-out-one-corner = { CONCLUSION() }Only one corner can hold anything else, so { $result }.
step-way-out-last-corner = { CONCLUSION() }Three corners already hold those digits, so { $result }.
step-way-out-one-digit = The corners' only other candidate is { $digit }, so { $place } must be { $digit }. { CONCLUSION() }So { $result }.
# $extras is "6", or "6 or 7". $cells lie outside the rectangle, and have diamonds.
step-way-out-subset =
    { $drawn ->
        [true] One corner must therefore be { $extras }. That corner and the diamonds use up { $digits } in { $houses }. { CONCLUSION() }So { $result }.
       *[false] One of the two corners in { $houses } must therefore be { $extras }. Together with { $cells }, that corner uses up { $digits } in { $houses }. { CONCLUSION() }So { $result }.
    }
# $confined is a digit too.
step-way-out-confined = In { $houses }, the { $confined } fits only in the corners. { CONCLUSION() }So { part-article } { $digit } at { $place } would leave all four with only { $pair }, and must go.

# $has-boxes is false on a Latin square.
step-bug-plus-one =
    { $has-boxes ->
       *[true] Every empty cell has two candidates, except { $cell }. Without that cell's { $digit }, each candidate would appear twice in its row, column and box, and any solution would have a twin. { CONCLUSION() }The puzzle has only one solution, so that cell is { $digit }.
        [false] Every empty cell has two candidates, except { $cell }. Without that cell's { $digit }, each candidate would appear twice in its row and column, and any solution would have a twin. { CONCLUSION() }The puzzle has only one solution, so that cell is { $digit }.
    }

## Hints: almost locked sets and Sue de Coq
##
## Each set of cells is drawn with one shape, and goes by its name. $x and $y are digits.

# Introduces a set of $count cells.
step-set =
    { $count ->
       *[other]
            { $shape ->
               *[circles] { CAPITAL($cells) } can hold only { $digits } (the circles).
                [diamonds] { CAPITAL($cells) } can hold only { $digits } (the diamonds).
                [squares] { CAPITAL($cells) } can hold only { $digits } (the squares).
            }
    }
# The same in words alone, where the shape is only a name.
step-set-named =
    { $count ->
       *[other]
            { $shape ->
               *[circles] { CAPITAL($cells) } can hold only { $digits }. Call this set the circles.
                [diamonds] { CAPITAL($cells) } can hold only { $digits }. Call this set the diamonds.
                [squares] { CAPITAL($cells) } can hold only { $digits }. Call this set the squares.
            }
    }
# Follows either for an almost locked set, which has $count cells and one digit more.
step-set-almost-locked =
    { $count ->
        [one] If the cell loses one digit, it must take the other.
       *[other]
            With { $digit-count ->
                [3] three
                [4] four
                [5] five
                [6] six
                [7] seven
                [8] eight
                [9] nine
               *[other] { $digit-count }
            } digits for { part-count } cells, the set holds all its digits but one.
    }
# In place of the introductions, where there is little room. One of the next three follows.
step-als = Each shape marks a set of cells that holds all its digits but one.
step-als-xz = The circles and the squares can hold { $x } only in { $house }, so one set must go without { $x } and hold { $digits }. { CONCLUSION() }Either way, { $result }.
step-als-loop = Only one of the two sets can hold { $x }, and only one can hold { $y }. So each set lacks one of those digits, and holds all its others. { CONCLUSION() }So { $result }.
step-als-xy-wing = The diamonds hold { $x } or { $y }. That takes { $x } from the circles or { $y } from the squares, and the set that loses a digit must hold { $digits }. { CONCLUSION() }Either way, { $result }.

# $line is a row or a column, and $box a box that it crosses.
step-sue-de-coq-sets = Circles and diamonds share { $line }. Squares and diamonds share { $box }. Circles and squares have no digit in common.
# $count is the number of cells and of digits. $line-digits and $box-digits are lists of one or more digits.
step-sue-de-coq =
    { $drawn ->
        [true] The { part-count } marked cells have { part-count } digits, and no digit can repeat, so the cells use up { $line-digits } in { $line }, and { $box-digits } in { $box }. { CONCLUSION() }So { $result }.
       *[false] These { part-count } cells have { part-count } digits, and no digit can repeat, so the cells use up { $line-digits } in { $line }, and { $box-digits } in { $box }. { CONCLUSION() }So { $result }.
    }

## Hints: forcing chains and nets
##
## In brief, a net is a supposition, where it leads, and a conclusion. $nested is true if it supposes more on the way.

step-net-suppose = Suppose { $cell } is { $digit }.
step-net-empties-cell =
    { $nested ->
        [true] With some more suppositions on the way, one digit forces the next, until { $cell } has no digit left.
       *[false] One digit forces the next, until { $cell } has no digit left.
    }
step-net-empties-house =
    { $nested ->
        [true] With some more suppositions on the way, one digit forces the next, until { $house } has no place left for { part-article } { $digit }.
       *[false] One digit forces the next, until { $house } has no place left for { part-article } { $digit }.
    }
step-net-impossible = { CONCLUSION() }That is impossible, so { $result }.

# The rest tell a net an inference at a time.
step-net-suppose-also = To get further, suppose also that { $cell } is { $digit }.
step-net-forced-in-cell = Then { $cell } is { $digit }: the only digit left for that cell.
step-net-forced-in-house = Then { $cell } is { $digit }: { $house } has no other place left for { part-article } { $digit }.
step-net-cell-emptied = Now { $cell } has no digit left.
step-net-house-emptied = Now { $house } has no place left for { part-article } { $digit }.
step-net-refuted = { CONCLUSION() }So { $result }.
# The result holds only under an earlier supposition.
step-net-refuted-for-now = { CONCLUSION() }So for now { $result }.
