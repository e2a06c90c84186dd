### Worksheets, and a board as a picture.

## Choosing the puzzles

worksheet = Worksheet
worksheet-rules = Rules
worksheet-sizes = Sizes
worksheet-easiest = First level
worksheet-hardest = Last level
worksheet-count = Number of puzzles
worksheet-order = The puzzles grow larger and harder. A small board stops at its hardest level.
worksheet-no-size = Choose at least one size.
worksheet-bad-count =
    { $count ->
       *[other] Choose from 1 to { $count } puzzles of these sizes.
    }
worksheet-make = Make the puzzles
worksheet-making = Making the puzzles…
worksheet-last = Your last one

## Its pages

worksheet-pages = Your worksheet
worksheet-title = Title
worksheet-per-page = Puzzles to a page
worksheet-name-lines = Lines for name and date
worksheet-codes = QR codes for hints
worksheet-preview = The first page
worksheet-summary =
    { $count ->
        [one] { $count } puzzle.
       *[other] { $count } puzzles.
    }
worksheet-link-remark = The link holds these puzzles and choices, and makes the same sheet again.
# Each is printed before a line for a pupil to write on.
worksheet-name = Name
worksheet-date = Date
worksheet-link-damaged = The worksheet’s link is incomplete or damaged. Copy the whole link, and try again.
worksheet-link-later = The worksheet’s link was made by a later version of the game.

## Export

export-plain = Text
export-svg = SVG
export-png = PNG
export-picture = The picture
