### The play screen, and the words that every part shares.
###
### The files of this folder are one catalogue, in Fluent (https://projectfluent.org). The build turns each message
### into a Rust item. src/words/catalogue.rs lists the functions that a message may use. The translations are in
### sudoku-languages.

## The language itself

# As its speakers write it. Settings lists it.
language-name = English
# ltr, or rtl for a language that is written from right to left.
language-direction = ltr

## Names and punctuation that every part uses

level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-extreme = Extreme

cell = row { $row }, column { $column }
# The same in the notation of forums and other solvers, for a player who has chosen it.
cell-notation = r{ $row }c{ $column }

# Between one whole sentence and the next.
between-sentences = { " " }
# Between the items of a list.
between-items = { ", " }

## Words that several screens share

sudoku = Sudoku
# A name or a phrase made into a sentence, so that a screen reader pauses after it.
sentence = { CAPITAL($text) }.
size = { $side }×{ $side }
# $level is a level's name, or "Sudoku" while that is unknown.
puzzle-name = { $level } { $size }
solved-in = Solved in { $time }
back = Back
cancel = Cancel
close = Close
copy = Copy
next = Next
pause = Pause
play = Play
try-again = Try again

## The play screen

board = Sudoku board
time = Time
paused = Paused
resume = Resume
new-game = New game
menu = Menu
back-to-game = Back to the game
undo = Undo
redo = Redo
auto-notes = Auto notes
check = Check
hint = Hint
erase = Erase
zoom-in = Zoom in
zoom-out = Zoom out
notes = Notes
# The editor's key for a cell with no digit.
blank = Blank
modes = What the keys write
mode-digit = Digit
mode-corner = Corner
mode-centre = Centre
mode-colour = Colour
pad = Number pad
# Heard after the number on a key that says how many of its digit are still to place.
pad-left = { " " }left
working = One moment…
loading-full-edition = Loading more of the game…

# What the header says under the puzzle's name.
game-daily = Daily puzzle
game-daily-of = Daily, { $date }
game-practice = Practice
game-latin-square = Latin square: no boxes
not-being-saved = Not being saved

play-again = Play again

notice-restarted = Restarted. Your earlier attempt is in My games.
notice-on-given = That digit is given. Select an empty cell.
notice-full-but-wrong = The board is full, but some digits clash.
notice-checked =
    { $count ->
        [0] No wrong digits so far.
        [one] { $count } digit is wrong. It is struck through.
       *[other] { $count } digits are wrong. They are struck through.
    }
notice-already-crossed-out = Your notes already leave that out. Hints will now rely on it.
notice-several-solutions = This puzzle has several solutions. Any that keeps the rules wins.
notice-no-solution = This puzzle has no solution.
notice-givens-clash = This puzzle has no solution: the marked givens clash.
notice-undecided = No solution was found in time, so only clashes can be shown.
# $cause is one of the two damage messages.
notice-set-aside = A saved game was set aside: { $cause }.
damage-incomplete = it is incomplete or damaged
damage-later-version = it was made by a later version

## What a screen reader hears of the board. A cell is a list: its place, its value, then whatever else applies.

spoken-place = { CAPITAL($cell) }
spoken-empty = empty
spoken-notes = notes { $digits }
spoken-centre-notes = centre notes { $digits }
between-notes = { " " }
spoken-given = given
spoken-clash = clash
spoken-wrong = wrong
colour-red = red
colour-orange = orange
colour-yellow = yellow
colour-green = green
colour-teal = teal
colour-blue = blue
colour-purple = purple
colour-pink = pink
colour-grey = grey
read-row = Read this row
read-column = Read this column
read-box = Read this box
spoken-row = Row { $number }: { $values }.
spoken-column = Column { $number }: { $values }.
spoken-box = Box { $number }: { $values }.
spoken-notes-on = Notes on.
spoken-notes-off = Notes off.
spoken-auto-notes-on = Auto notes on.
spoken-auto-notes-off = Auto notes off.

## Failures

failure-heading = That did not work
failure-cancelled = Cancelled.
failure-worker-stopped = Part of the game could not be loaded or has stopped. Check your connection and try again.
failure-other-build = The game has been updated since this page was opened. Reload the page to go on; your game is kept.
# $cause is one of the two damage messages.
bad-link = This link cannot be opened: { $cause }.
# The names of levels and themes here are those that a site writes, and stay in English.
not-a-level = “{ $text }” is not a level. Use beginner, easy, medium, hard, expert or extreme.
not-a-size = “{ $text }” is not a size. Use a whole number from 4 to 64.
not-a-variant = “{ $text }” is not a variant. Use killer, jigsaw, diagonal, windoku, anti-knight, thermo, kropki, arrow or classic.
not-a-date = “{ $text }” is not a date. Write a year, month and day, such as 2027-01-31.
not-a-feature = “{ $text }” cannot be left out. Use hints, check, auto-notes, solver, tools, learn, new-game, share, print or menu.
not-offered = This site does not offer that.
not-a-theme = “{ $text }” is not a theme. Use auto, light or dark.

## The clipboard and the printer. Scripts say these, so they take no values.

service-copied = Copied.
service-no-clipboard = This page may not use the clipboard. Select the text and copy it.
service-no-print-layout = The print layout could not be loaded. Check your connection.
service-print-ignored = If nothing opened, this frame may not print. Open the link from Share instead.
service-not-loaded = That could not be loaded. Check your connection and reload.

## The pages and scripts in www/. The build writes these into them, so they take no values. The embed page is for
## a site's owner, and stays in English like the manual.

page-description = Sudoku with hints that teach. No account, no tracking.
page-waiting = Sudoku has not loaded. It needs JavaScript; if that is on, check your connection and reload.
element-not-loaded = Sudoku could not be loaded. Check your connection, and try again or reload the page.
element-needs-wasm = Sudoku needs WebAssembly, which this browser lacks, has switched off, or may not use on this site.
element-crashed = Sudoku has stopped because of a fault. Reload the page to carry on from your last saved move.
element-removed = The game was taken off the page.
element-not-on-page = The game is not on a page.
update-ready = A new version is ready. Your game is kept.
update-now = Update
update-later = Later
update-under-way = Updating…

embed-title = Put Sudoku on your site
embed-steps = Choose a game, then paste its code into any page.
embed-source = Puzzles
embed-source-fresh = New ones
embed-source-daily = One a day
embed-source-fixed = My own
embed-variant = Rules
embed-variant-classic = Classic
embed-seed = Seed, for puzzles that only your site has
embed-date = Date, to show one day’s puzzle for good
embed-offers = What players may use
embed-offer-hints = Hints
embed-puzzle = The puzzle, in any format the game imports
embed-kind = Embed as
embed-kind-element = An element
embed-kind-iframe = An iframe
embed-storage-key = Name for its saves
embed-storage-key-default = Automatic
embed-folder = The folder's address
embed-code = Code
embed-copy = Copy code
embed-preview = Preview
embed-fallback = This Sudoku needs JavaScript.

## Dates. The options of DATETIME are those of the browser's Intl.DateTimeFormat.

date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long", day: "numeric", month: "long", year: "numeric") }
date-short = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
date-unknown = an unknown day
# The heads of a calendar's columns. There is room for two letters.
weekday-monday = Mo
weekday-tuesday = Tu
weekday-wednesday = We
weekday-thursday = Th
weekday-friday = Fr
weekday-saturday = Sa
weekday-sunday = Su
ago-just-now = Just now
ago-minutes =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
ago-hours =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
ago-days =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
