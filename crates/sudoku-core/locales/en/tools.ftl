### An expert's tools.

# One digit in one cell. It is $candidate, $from and $to below.
tools-candidate = { $digit } in { $cell }

## The sheet, and the tiles beside the board

tools-light = Light up where a digit can go
    .off = Off
    .selected = The selected digit
    .tile = Light up
tools-pairs = Frame cells with two candidates
    .tile = Two candidates
tools-impossible = Mark impossible notes
tools-coordinates = r5c8 notation and labels
tools-at-hand = Keep the tools beside the pad
tools-counts-as-help = Counts as help
tools-help-rule = All steps and the solve path count as help. With the rest, you can still set a best time.

## What a screen reader hears of a cell, as further items of its list

spoken-lit = { $digit } can go here
spoken-pair = two candidates
spoken-impossible = note { $digit } is impossible
spoken-tried = entered since the bookmark
spoken-coloured = { $digit } is { $colour }
# It has no comma, which would end the item.
spoken-link =
    { $strong ->
        [true] { $digit } has a strong link to { $other } in row { $row } column { $column }
       *[false] { $digit } has a weak link to { $other } in row { $row } column { $column }
    }

## Colouring and linking candidates

marking = Colour and link
marking-tools = Tool
marking-colour = { CAPITAL($colour) }
marking-link =
    { $strong ->
        [true] Strong link
       *[false] Weak link
    }
marking-erase = Remove marks
marking-light = Light up a digit
marking-done = Done
marking-clear = Clear all
marking-restore = Bring them back
marking-how-to-colour = { $tool }: select a cell, then press the digit to colour.
marking-how-to-link = { marking-link }: select a cell, then press the digit at its first end.
marking-how-to-end-link = From { $from }. Now select the other end and press its digit.
marking-how-to-erase = Remove marks: select a cell, then press a digit to take off its colour and links.
marking-how-to-light = Light up: press a digit to see where it can go, and again to put it out.
marking-no-candidate = { $digit } is not a candidate in { $cell }.
marking-coloured = The { $candidate } is { $colour }.
marking-uncoloured = The { $candidate } has no colour now.
marking-linked = { marking-link } from { $from } to { $to }.
marking-unlinked = No link now from { $from } to { $to }.
marking-link-dropped = No link was drawn.
marking-erased = The { $candidate } has no colour or link now.
marking-erased-cell = There are no colours or links in { $cell } now.
marking-cleared = All colours and links are cleared.
marking-restored = The colours and links are back.
marking-lit =
    { $count ->
        [0] There is no place left for { part-article } { $digit }.
        [one] The { $digit } can go in { $count } cell.
       *[other] The { $digit } can go in { $count } cells.
    }
marking-unlit = No digit is lit.

## The bookmark. The sentences are notices, with room for about 70 letters.

bookmark = Set a bookmark
bookmark-return = Return to bookmark
bookmark-move = Move the bookmark here
bookmark-remove = Remove the bookmark
bookmark-is-set = Bookmark set. Digits that you try from here are underlined.
bookmark-is-removed = Bookmark removed.
bookmark-is-here = You are at the bookmark.
bookmark-is-lost = The bookmark is gone: you undid past it and played on.
bookmark-returned = Back at the bookmark.
bookmark-returned-from = Back at the bookmark. You first tried { $candidate }.

## Every step that is available now

all-steps = All steps
all-steps-count =
    { $count ->
        [one] { $count } step is available now. Choose it to see it on the board.
       *[other] { NUMBER($count) } steps are available now, easiest first. Choose one to see it on the board.
    }
# Beside a technique's name.
all-steps-group = { $level } · { part-steps }
all-steps-place = Place { $candidate }
all-steps-cross-out =
    { $more ->
        [0] Cross out { $candidate }
       *[other] Cross out { $candidate }, and { $more } more
    }
all-steps-more = Next, on the last of these, leads to { NUMBER($count) } more.
all-steps-partial = The search ran out of time for some techniques, so there may be more.
all-steps-left-out = Each conclusion is listed once, under its easiest technique. Forcing chains and nets are listed only when nothing easier is left.
all-steps-heading = { $name } ({ $number } of { $count })

## The rating

rating = Rating and solve path
rating-number = Rating
rating-level = Level
rating-steps = Steps
rating-at-least = { $rating } or more
rating-scale = The rating is that of the hardest step, on the scale of Sudoku Explainer, from 1.0 to about 12.
rating-out-of-time = The rating could not be finished in time. It is that of the hardest step so far, on the scale of Sudoku Explainer.
rating-techniques = Techniques on the path, hardest first
rating-uses = { part-steps }
rating-show-path = Show the path (counts as help)
rating-needs-one-solution = Only a puzzle that is known to have one solution has a rating.

## Copying

copy-position = Copy position
copy-position-as-link = A grid of candidates needs a 9×9 board with a candidate in every empty cell, so this is a link to the position.
