### Every word that a player reads or hears, in Fluent (https://projectfluent.org).
###
### The build turns each message into a Rust item. src/words/catalogue.rs lists the functions that a message may use.

## Names and punctuation that every part uses

level-beginner = Beginner
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
level-extreme = Extreme

cell = row { $row }, column { $column }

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
practise = Practise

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
modes = What the keys write
mode-digit = Digit
mode-corner = Corner
mode-centre = Centre
mode-colour = Colour
pad = Number pad
# Heard after the number on a key that says how many of its digit are still to place.
pad-left = { " " }left
working = One moment…

# What the header says under the puzzle's name.
game-daily = Daily puzzle
game-practice = Practice
game-latin-square = Latin square: no boxes
not-being-saved = Not being saved

won-heading = Solved!
won-new-best = New best time: { $time }
won-best = Best time: { $time }
won-helped = With help, so no record.
won-helped-best = { won-helped } { won-best }
play-again = Play again

notice-restarted = Restarted. Your earlier attempt is in My games.
notice-full-but-wrong = The board is full, but some digits clash.
notice-checked =
    { $count ->
        [0] No wrong digits so far.
        [one] { $count } digit is wrong. It is struck through.
       *[other] { $count } digits are wrong. They are struck through.
    }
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
spoken-auto-notes-on = Auto notes on.
spoken-auto-notes-off = Auto notes off.

## Failures

failure-heading = That did not work
failure-cancelled = Cancelled.
failure-worker-stopped = Part of the game could not be loaded or has stopped. Check your connection and try again.
failure-other-build = The game has been updated since this page was opened. Reload the page to go on; your game is kept.
failure-store-full = This browser will not store it all, so some will be gone when the page closes. Keep the file.
# $cause is one of the two damage messages.
bad-link = This link cannot be opened: { $cause }.
# The names of levels and themes here are those that a site writes, and stay in English.
not-a-level = “{ $text }” is not a level. Use beginner, easy, medium, hard, expert or extreme.
not-a-size = “{ $text }” is not a size. Use a whole number from 4 to 64.
not-a-theme = “{ $text }” is not a theme. Use auto, light or dark.

## The clipboard and the printer

copied = Copied.
no-clipboard = This page may not use the clipboard. Select the text and copy it.
no-print-layout = The print layout could not be loaded. Check your connection.
print-ignored = If nothing opened, this frame may not print. Open the link from Share instead.
service-not-loaded = That could not be loaded. Check your connection and reload.

## The pages and scripts in www/. The build writes these into them, so they take no values.

page-description = Sudoku with hints that teach. No account, no tracking.
page-waiting = Sudoku has not loaded. It needs JavaScript; if that is on, check your connection and reload.
element-not-loaded = Sudoku could not be loaded. Check your connection and reload the page.
element-crashed = Sudoku has stopped because of a fault. Reload the page to carry on from your last saved move.
element-removed = The game was taken off the page.
element-not-on-page = The game is not on a page.
update-ready = A new version is ready. Your game is kept.
update-now = Update
update-later = Later
update-under-way = Updating…

embed-title = Put Sudoku on your site
embed-steps = Copy this game's folder to your site, then paste the code into a page.
embed-source = Puzzles
embed-source-fresh = New ones
embed-source-daily = One a day
embed-source-fixed = My own
embed-seed = Seed, for puzzles that only your site has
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

## Dates. The options of DATETIME are those of the browser's Intl.DateTimeFormat.

date-month = { DATETIME($date, month: "long", year: "numeric") }
date-long = { DATETIME($date, weekday: "long") } { DATETIME($date, day: "numeric") } { date-month }
date-short = { DATETIME($date, day: "numeric") } { DATETIME($date, month: "short", year: "numeric") }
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

## The menu and New game

this-puzzle = This puzzle
menu-fill-notes = Fill notes
menu-lone-notes = Enter lone notes
menu-restart = Restart
own-puzzle = Your own puzzle
no-game = There is no game yet. Start one with New game.
# An item of a numbered list.
numbered = { $number }. { $name }

level = Level
level-beginner-needs = Many givens; just find where a digit fits
level-easy-needs = Singles at most; no notes needed
level-medium-needs = Up to pairs, pointing and claiming
level-hard-needs = Up to triples, fish, wings and rectangles
level-expert-needs = Up to chains and almost locked sets
level-extreme-needs = Forcing chains and nets
# $hardest is the id that a site writes, such as "easy".
level-not-offered = { $level } puzzles are not offered on this { $size } board; its hardest level is { $hardest }.

size-legend = Size
size-other = Other
size-side = Cells to a side
size-with-boxes = { size } cells, in boxes of { $rows }×{ $columns }.
size-prime = { $side } is prime, so this is a Latin square: rows and columns, but no boxes.
size-out-of-range = Choose a side from 4 to 64.

making-puzzle = Making a puzzle…
no-puzzle-in-time = No such puzzle was found in the time allowed.
solving = Solving…

## Settings

settings = Settings
theme = Theme
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
settings-mistakes = Show mistakes
mistakes-off = Off
    .remark = Nothing is marked until you press Check.
mistakes-clashes = Clashes
    .remark = A digit that appears twice in a row, column or box is flagged.
mistakes-wrong = Wrong digits
    .remark = Every entry is checked, so these games set no best time.
settings-input = Input order
settings-cell-first = Cell first
settings-digit-first = Digit first
settings-highlights = Highlight peers and same digits
settings-clock = Show the clock
settings-tidy-notes = Clear notes when a digit is placed
settings-left-handed = Left-handed layout
settings-letters = Letters above 9, up to 25×25

## Around a hint

hint-where-to-look = Where to look
hint-more = Tell me more
hint-show-why = Show me
hint-cross-out = Cross out
hint-place = Place the { $digit }
hint-several-solutions = This puzzle has several solutions, and any of them counts.
hint-unchecked = This board was too hard to solve in time, so your entries have not been checked.

no-step = No step to show
hint-out-of-budget = The search for a step that can be explained ran out of time. You can have the shaded cell revealed instead.
hint-free-choice = This puzzle has several solutions, so logic cannot finish it: somewhere you are free to choose. You can have a digit that works revealed for the shaded cell.
hint-no-step-or-solution = Neither a step nor a solution could be found in time for this board.
hint-reveal = Reveal a cell
hint-revealed-heading = From the solution
hint-revealed = The { $digit } goes in { $cell }. This was looked up, not worked out.

hint-mistake = A mistake comes first
hint-wrong-entry = The { $digit } in { $cell } is wrong, although it clashes with nothing.
hint-clashing-entry = The { $digit } in { $cell } is wrong, and it clashes with another.
hint-struck-wrongly = The digit that belongs in { $cell } has been crossed out of its candidates.
hint-more-mistakes =
    { $count ->
        [one] { $count } more mistake followed.
       *[other] { $count } more mistakes followed.
    }
hint-way-back =
    { $count ->
        [one] Put it right yourself, or rewind { $count } move to before it.
       *[other] Put it right yourself, or rewind { $count } moves to before it.
    }
hint-rewind = Rewind
hint-givens-clash = This puzzle has no solution: the flagged givens clash.
nothing-to-explain = This puzzle has no solution, so there is nothing to explain. Check its givens.

# A long step is shown in parts. $name is its technique, or "Example".
slide-part = { $name }: part { $number } of { $count }
slide-details = Details
slide-skip = Skip
slide-link-key = Solid line: one end must be true. Dashed: not both.
slide-net-key = Details follows it one digit at a time.

## An explained solution

explain = Explain
explain-title = Solution
explain-working = Working out the steps…
explain-step = Step { $number } of { $count }: { $name }
explain-list = List
explain-all-steps = All steps
explain-choose-step = Choose a step to see it on the board.
explain-singles =
    { $count ->
        [one] { $count } single
       *[other] { $count } singles
    }
explain-solved = Solved
explain-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
explain-finished = Logic finished the puzzle in { explain-steps }.
explain-out-of-budget = After { explain-steps }, the search for another ran out of time.
explain-several-solutions = After { explain-steps }, no more follow: the puzzle has several solutions.

## The Solver

solver = Solver
solver-paste = Paste a puzzle
solver-paste-example = A grid, a line of digits, spreadsheet cells or a link
solver-open-pasted = Open pasted text
solver-choose-file = Choose a file
solver-type-in = Type one in
solver-continue = Continue typing
solver-examples = Examples
solver-unsolvable-example = Unsolvable
solver-export-game = Export the puzzle you are playing
solver-solve = Solve
solver-hide = Hide
solver-more = More
solver-edit = Edit
solver-edit-givens = Edit the givens
solver-explain-steps = Explain step by step
solver-same-file = Others in this file
solver-another = Another puzzle
editor-empty = Pick a cell and type its given.
editor-undecided = Not known yet. Solve looks for longer.

givens =
    { $count ->
        [one] { $count } given
       *[other] { $count } givens
    }
verdict-one = One solution
verdict-several = Several solutions
verdict-none = No solution
verdict-clash = Givens clash
verdict-undecided = Undecided
verdict-level-and-givens = { $level }, with { givens }.
verdict-difference = They differ at { $cell }.
verdict-wrong-given = A given is wrong, though none clash.
verdict-two-clash = See { $first } and { $second }.
# $count is 3 or more.
verdict-many-clash = { $count } are marked, from { $first }.
verdict-may-have-more = It has a solution, but time ran out before a second was ruled out.
verdict-may-have-one = Time ran out. It may still have a solution.
verdict-one-of-several = This is one of them.
verdict-still-playable = You can still play it: any completion that keeps the rules wins.
verdict-clash-advice = A digit appears twice in a row, column or box, so there is no solution.
verdict-none-advice = Check the givens against your source.
verdict-latin-square = It has no boxes: it is a Latin square.
verdict-progress-kept = Its saved progress is kept.

import-nothing-pasted = Paste a puzzle into the box first.
import-reading = Reading…
import-unreadable = That could not be read.
import-more-faults =
    { $count ->
        [one] It has { $count } more fault after that.
       *[other] It has { $count } more faults after that.
    }
import-too-small = A board below 4×4 is too small to play. The Solver can solve it.
import-file-forgotten = That file is no longer open. Please open it again.
import-pick = Pick a puzzle
import-puzzles =
    { $count ->
        [one] { $count } puzzle.
       *[other] { $count } puzzles.
    }
import-faults =
    { $count ->
        [one] { $count } record could not be read.
       *[other] { $count } records could not be read.
    }
import-cut-short = The file has more, but only these fit in memory.
import-go-to = Go to number
import-previous = Previous
import-first-fault = Show the first fault
import-untitled = Puzzle { $number }
import-detail =
    { $is-begun ->
        [true] { $size }, { givens }, in progress, line { $line }
       *[false] { $size }, { givens }, line { $line }
    }

export = Export
export-format = Format
export-text = The puzzle as text
export-download = Download
export-no-format = No text format can hold this board's boxes.
export-as-line = Line
export-as-grid = Grid
export-as-sdk = { "." }sdk
export-as-size-first = Size first

## Watch it solve

watch = Watch it solve
watch-method = Method
watch-speed = Speed
watch-rate = { NUMBER($count) }/s
watch-spoken-rate = Steps a second: { NUMBER($count) }
watch-fastest = Fastest
# Starts a search or a review playing, as on a video.
playback-play = Play
watch-again = Watch again
watch-step = Step
watch-reset = Reset
watch-catching-up = Finding your place in the search…

method-backtracking = Plain backtracking
    .about = Fills the cells in reading order, and backs up when stuck. Guesses are ringed.
method-fewest-candidates = Fewest candidates
    .about = Always fills the cell with the fewest candidates. Guesses are ringed.
method-propagation = Constraint propagation
    .about = Places every forced digit before it guesses. Guesses are ringed.
method-dancing-links = Dancing Links
    .about = Takes the cell or missing digit with the fewest options. Guesses are ringed.

watch-guess = Guesses { $digit } in { $cell }.
watch-only-digit = Only { $digit } fits in { $cell }.
watch-only-place = In { $house }, { $digit } fits only in { $cell }.
watch-undo = Takes { $digit } back from { $cell }.
watch-no-digit = Dead end: nothing fits in { $cell }.
watch-no-place = Dead end: { $house } has no place for { $digit }.
watch-solved = Solved.
watch-no-solution = No solution: every possibility ends in a dead end.
# What stands for $house above.
watch-row = row { $number }
watch-column = column { $number }
watch-box = box { $number }

watch-guesses = Guesses
watch-backtracks = Backtracks
watch-steps = Steps
watch-count = { NUMBER($count) }
watch-spoken-counts = Guesses: { NUMBER($guesses) }. Backtracks: { NUMBER($backtracks) }. Steps: { NUMBER($steps) }.
watch-compare = Compare
watch-comparing = Running all four methods…
watch-comparison = The methods compared
watch-terms = A guess is a digit tried where there was a choice, and a backtrack is a guess taken back. A step places a digit, removes one or meets a dead end. Pick a method to watch.
# A count of a search that has not ended, and the footnote to it.
watch-so-far = { $count }+
watch-unfinished =
    { $count ->
        [one] + Still searching after { $count } second.
       *[other] + Still searching after { $count } seconds.
    }

## Daily puzzles

daily = Daily puzzles
daily-today = Today, { date-long }
daily-resume = Resume { $time }
daily-solved = Solved { $time }
daily-solved-with-help = With help { $time }
daily-streak = Streak
daily-longest-streak = Longest streak
daily-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
daily-streak-rule = Solve any of a day's puzzles on that day to keep the streak.
daily-previous-month = Previous month
daily-next-month = Next month
# Heard after a date in the calendar.
daily-level-state =
    { $is-solved ->
        [true] { $level } solved
       *[false] { $level } begun
    }
daily-bad-date = There is no daily puzzle for that date. Check this device's clock.

## My games

my-games = My games
games-show = Show
games-unfinished = Unfinished
games-finished = Finished
games-choose-unfinished = Choose a game to carry on with it.
games-no-unfinished = No unfinished games. Any that you leave will wait here.
games-choose-finished = Choose a game to review how you solved it.
games-no-finished = Nothing to review yet. Finished games stay here while there is room.
games-show-more = Show more
games-daily-name = { $name } · Daily, { $date }
games-detailed-name = { $name } · { $detail }
games-progress = { $filled } of { $count } filled in { $time }
games-solved-with-help = { solved-in }, with help
games-on-the-board = On the board now
games-set-aside = Set aside
games-set-aside-why = These are kept just as they are, and go into your backups.
# $cause is one of the two damage messages.
games-unreadable = A game cannot be opened: { $cause }.
games-delete = Delete
games-delete-named = Delete { $name }
# What stands for $name above when the game cannot be read.
games-set-aside-name = a game that was set aside
games-delete-title = Delete this game?
games-delete-warning = This cannot be undone.
games-delete-current-warning = This cannot be undone. It is the game on the board, so another will take its place.
games-keep = Keep it
games-deleted = Deleted.

## Statistics

statistics = Statistics
stats-no-results = Solve a puzzle, and your times will appear here.
stats-unusual-boxes = { $size } ({ $rows }×{ $columns } boxes)
stats-no-level = No level
stats-solved = Solved
stats-with-help = With help
stats-best = Best
stats-median = Median
stats-no-time = None
stats-latest =
    { $count ->
        [1] Latest time
       *[other] Latest { $count } times
    }
stats-result = { $time } on { $date }
stats-helped-result = { $time } on { $date }, with help
stats-help-rule = Hollow bars are solves with hints, checks or a head start. They count towards neither the best time nor the median, which is the dashed line.
stats-unreadable =
    { $count ->
        [one] Set aside, as damaged or from a later version: { $count } result.
       *[other] Set aside, as damaged or from a later version: { $count } results.
    }

## Review

review = Review
review-gone = This game's replay is no longer stored.
review-timeline = Timeline
review-slider-value = { $time }, { $heading }
review-step-back = Step back
review-step-forward = Step forward
review-next-moment = Next moment
review-to-the-end = To the end
review-done = Done
review-more = More detail
review-practise = Practise: { $technique }
review-pauses =
    { $count ->
        [0] No long pauses
        [one] { $count } long pause, taking { $time }
       *[other] { $count } long pauses, taking { $time }
    }
review-mistakes =
    { $count ->
        [0] No mistakes
        [one] { $count } mistake
       *[other] { $count } mistakes
    }
review-help =
    { $hints ->
        [0] No hints
        [one] { $hints } hint
       *[other] { $hints } hints
    }{ $checks ->
        [0] { "" }
        [one] , { $checks } check
       *[other] , { $checks } checks
    }
review-pause = Long pause, { $time }
review-hint = You took a hint
review-easiest-step = Easiest step: { $name }.
review-no-step = No step by logic was found here.
review-held-up = A mistake was in the way, so the first step was to take it back.
review-mistake = Mistake
review-mistake-stood = It was wrong, and stayed for { $time }.
# $count is how many other cells the move changed.
review-entered =
    { $count ->
        [0] { $digit } in { $cell }.
        [one] { $digit } in { $cell }, and { $count } other cell.
       *[other] { $digit } in { $cell }, and { $count } other cells.
    }
review-cleared =
    { $count ->
        [0] Cleared { $cell }.
        [one] Cleared { $cell }, and { $count } other cell.
       *[other] Cleared { $cell }, and { $count } other cells.
    }
review-progress = { $done } of { $count } done.

# The heading for each kind of move.
event-digit = Digit
event-notes = Notes
event-colour = Colour
event-erase = Erased
event-hint-applied = Hint applied
event-undo = Undo
event-redo = Redo
event-check = You had the board checked
event-head-start = Head start

## Backup

backup = Backup
backup-why = Your games live only in this browser, which may clear them if you stay away. A backup keeps them safe, and takes them to another device.
backup-save = Save a backup
    .detail = Games, results, replays and settings, in one file
backup-restore = Restore from a file
    .detail = Adds to what is here; no game is lost
# $contents is one of the next three messages.
backup-saved = Saved { $contents } as { $file }.
backup-restored = Restored { $contents }.
backup-games =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
backup-results =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
backup-games-and-results = { $games } and { $results }
backup-restored-no-games = Restored settings or replays. The games were already here.
backup-nothing-new = Nothing new: it was all here already.
backup-partly-damaged = Part of the file is cut short or damaged, and was left out.
backup-not-one = That file is not a backup of this game. Look for one named sudoku-backup and a date.
backup-later-version = That backup was made by a later version. Update the game, then restore it.
backup-too-large = That file is too large to be a backup, so nothing was restored.
backup-damaged = That backup is cut short or damaged, so nothing was restored.

## Sharing

share = Share
share-what = What to share
share-puzzle = The puzzle
share-position = My position
share-link = Link
share-send = Send
share-copy-link = Copy link
share-invitation = A puzzle for you: { $name }
share-code = QR code of the link
share-scan-puzzle = Scan to open this puzzle on a phone.
share-scan-position = Scan to carry on with your digits and notes on a phone.
share-too-long = This link is too long for a QR code, but it can be sent or copied.

result-title = Your result
result-none = Solve a daily puzzle to have a result to share.
result-no-spoilers = It comes with a link to the empty puzzle, and gives nothing away.
# The next three are the lines of the result. $date is written as 2027-01-15.
result-puzzle = Daily Sudoku { $date }, { $name }
result-solve =
    Solved in { $time } with { $hints ->
        [0] no hints
        [one] { $hints } hint
       *[other] { $hints } hints
    } and { $checks ->
        [0] no checks
        [one] { $checks } check
       *[other] { $checks } checks
    }
result-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }

## Printing

print = Print
print-what = What to print
print-booklet = A new booklet
print-with-progress = With my digits and notes
print-with-answers = Add answer pages
print-count = Number of puzzles
print-per-page = Puzzles to a page
print-paper = Fits A4 and Letter. Each puzzle has a QR code that opens it for hints.
print-making-booklet = Making the booklet…
print-bad-count =
    { $count ->
       *[other] Choose from 1 to { $count } puzzles of this size.
    }
print-no-answer = This puzzle has no single known solution, so there is no answer to print.
print-scan-for-hints = Scan for hints
print-no-code = Too large for a QR code
print-answer = Answer

## Help. Each line names an input, and its .does says what that does.

help = Help
help-embed = Put this game on your own site

help-section-touch = Touch and mouse
help-hold = Hold a pad key
    .does = A note instead of a digit, or the other way round
help-drag = Drag
    .does = Select many cells; with a finger, hold first
help-add-cell = Ctrl+click
    .does = Add a cell to the selection
help-zoom-gesture = Pinch, Ctrl+wheel
    .does = Zoom a board above 9×9
help-import = Paste or drop
    .does = Open a puzzle from text or a file

help-section-writing = Keys for writing
help-write = 1 to 9
    .does = Write; above 9, type both figures
help-corner = Shift+digit
    .does = Corner note
help-centre = Ctrl+digit
    .does = Centre note
help-erase = Backspace, Delete, 0
    .does = Erase
help-modes = Z, X, C, V
    .does = Digit, corner, centre or colour mode
help-next-mode = Space
    .does = Next mode
help-auto-notes = A
    .does = Auto notes on or off
help-fill-notes = F
    .does = Fill notes once
help-lone-notes = S
    .does = Enter lone notes as answers
help-undo = Ctrl+Z, Ctrl+Y
    .does = Undo, redo; Cmd on a Mac

help-section-moving = Keys for moving
help-move = Arrows
    .does = Move; with Shift, select more
help-row-ends = Home, End
    .does = Start or end of the row; with Ctrl, of the board
help-column-ends = Page Up, Page Down
    .does = Top or bottom of the column
help-select-all = Ctrl+A
    .does = Select all
help-zoom-keys = +, −
    .does = Zoom a board above 9×9
help-read = R, T, Y
    .does = Have a screen reader read the row, column or box

help-section-game = Keys for the game
help-hint = H
    .does = Hint; again for more
help-check = K
    .does = Check
help-pause = P
    .does = Pause
help-new = N
    .does = New puzzle
help-menu = M
    .does = Menu
help-help = ?
    .does = This help
help-close = Esc
    .does = Close

## Learn

learn = Learn
learn-next-lesson = Next lesson
learn-example = Example
learn-finding = How to find one
learn-no-lesson = There is no lesson for that technique.
learn-next-step = Your next step: { $technique }
learn-rules = The rules
    .text = Fill the empty cells so that every row, every column and every box holds each digit exactly once. A proper puzzle has one solution, and you never need to guess.
learn-terms = A few words
    .text = A house is a row, a column or a box. Two cells see each other if they share a house. A cell's candidates are the digits that it may still hold.
learn-hints = Reading a hint
    .text = Shading shows where the pattern is. Circles, squares and diamonds mark its candidates, and those struck through in a ring can go. At least one end of a solid line is true; at most one end of a dashed line is.

## Lessons, one for each technique: the pattern in one sentence, why it works, and how to find one

lesson-full-house =
    .gist = A row, column or box has just one empty cell.
    .idea = Every row, column and box holds each digit once. When only one of its cells is empty, the one missing digit goes there.
    .finding = Look for houses that are nearly full, and count up from 1 to find the gap.
lesson-hidden-single =
    .gist = A digit has only one place left in a row, column or box.
    .idea = Pick a digit and a house that lacks it. Each copy of that digit elsewhere rules out its own row, column and box. If a single empty cell escapes, the digit goes there.
    .finding = Start with a digit that is already placed often. Run your eye along its rows and columns into each box that lacks it.
lesson-naked-single =
    .gist = A cell has only one digit left that it can hold.
    .idea = Pick a cell instead of a digit. Cross off every digit that is already in its row, column or box. If one is left, it goes there.
    .finding = Try cells where a well-filled row meets a well-filled column.
lesson-pointing =
    .gist = Within a box, all the places for a digit lie in one line.
    .idea = You may not know which cell of a box takes a digit, but if all its places are in one row or column, that line gets the digit inside the box. The rest of the line cannot have it.
    .finding = When scanning leaves a digit two or three places in a box, check whether they line up.
lesson-claiming =
    .gist = Within a line, all the places for a digit lie in one box.
    .idea = If a row or column can take a digit only inside one box, it claims that box's copy of the digit. The rest of the box cannot have it.
    .finding = Look for lines in which a digit is ruled out of two of the three boxes.
lesson-naked-pair =
    .gist = Two cells in a house can hold only the same two digits.
    .idea = If two cells of a house have just the same two candidates, one takes each. You do not know which way round, but no other cell of the house can have either digit.
    .finding = Look for matching two-candidate cells in one row, column or box.
lesson-hidden-pair =
    .gist = Two digits fit only in the same two cells of a house.
    .idea = If two digits have just the same two places in a house, they fill those two cells. Any other candidates there can go.
    .finding = Note digits that have exactly two places in a house, and watch for a second digit with the same two.
lesson-x-wing =
    .gist = In two rows a digit fits only in the same two columns, or the other way round.
    .idea = Two rows each need a digit, and have it only in the same two columns. The rows must use one column each, so both columns are served, and their other cells lose the digit. Rows and columns can trade parts.
    .finding = Take one digit at a time. Find lines where it has exactly two places, and see whether two of them form a rectangle.
lesson-naked-triple =
    .gist = Three cells in a house can hold only three digits between them.
    .idea = Three cells of a house that have only three digits between them use all three up, so the other cells lose them. No cell needs all three: 1-2, 2-3 and 1-3 will do.
    .finding = Among the cells with two or three candidates in a house, look for three that bring in no fourth digit.
lesson-swordfish =
    .gist = In three rows a digit fits only in the same three columns, or the other way round.
    .idea = This is an X-Wing with three lines. Three rows place a digit within the same three columns, so those columns are all served and lose the digit elsewhere. A row need not have all three places.
    .finding = For one digit, list the lines with two or three places, and look for three that share three crossing lines.
lesson-hidden-triple =
    .gist = Three digits fit only in the same three cells of a house.
    .idea = If three digits have only three places between them in a house, they fill those cells, and other candidates there can go. A digit need not appear in all three.
    .finding = In a house with many empty cells, look at the digits that have the fewest places.
lesson-skyscraper =
    .gist = Two parallel lines have two places for a digit, and one end of each lines up.
    .idea = Two parallel lines each have just two places for a digit. Two of those places, the floor, share a crossing line, so they cannot both be true. One of the two rooftops must be, and a cell that sees both loses the digit.
    .finding = Look for an X-Wing with one corner out of line.
lesson-two-string-kite =
    .gist = A row and a column have two places for a digit, and meet in a box.
    .idea = A row and a column each have just two places for a digit, and one place of each is in the same box. Those two cannot both be true, so one of the far ends is. The cell that sees both far ends loses the digit.
    .finding = For one digit, find a row and a column with two places each, then look for a box that they both touch.
lesson-turbot-fish =
    .gist = Two houses have two places for a digit, and one place of each sees the other.
    .idea = This is the general form of the skyscraper and the kite, and one of the houses is usually a box. The two places that see each other cannot both be true, so one of the far ends is. Cells that see both lose the digit.
    .finding = Mark every house where a digit has two places, boxes included, and look for ends that see each other.
lesson-bug-plus-one =
    .gist = Every empty cell has two candidates, except one that has three.
    .idea = If every empty cell had two candidates, and every digit two places in each house, any solution would have a twin. That is a Bivalue Universal Grave, or BUG. A proper puzzle avoids it, so the one extra candidate is true.
    .finding = Late in a puzzle, find the only cell with three candidates. Its digit is the one with three places in its row.
lesson-xy-wing =
    .gist = Whichever digit a cell takes, one of two others gets the same third digit.
    .idea = A cell holds X or Y. It sees one cell that holds X or Z, and another that holds Y or Z. Whichever it takes, one of those wings becomes Z, so a cell that sees both wings cannot be Z.
    .finding = Among the two-candidate cells, look for three that share three digits in three different pairs.
lesson-empty-rectangle =
    .gist = A digit's places in a box form a cross, tied to a line with two places.
    .idea = In a box, all the places for a digit lie on one row and one column. If the box loses that row, it must use the column. A line elsewhere with two places either takes that row away or takes its other place, and both cases hit the same cell.
    .finding = Look for a box with four cells, in a rectangle, that lack the digit. Follow an arm of the cross to a line with two places.
lesson-xyz-wing =
    .gist = Of a three-candidate cell and two cells that it sees, one must be the same digit.
    .idea = This is an XY-Wing whose middle cell may also be Z itself. One of the three cells is Z, so a cell that sees all three cannot be.
    .finding = Start from a cell with three candidates. Look in its box and along its lines for two different pairs of them.
lesson-w-wing =
    .gist = Two cells with the same two candidates cannot both take the same one.
    .idea = Two cells that do not see each other both hold X or Z. If both were X, some house would have nowhere left for its X. So at least one is Z, and a cell that sees both cannot be.
    .finding = Find matching two-candidate cells, then a house whose two places for one of their digits each see one of them.
lesson-unique-rectangle =
    .gist = Four cells must not be left with two digits that could swap.
    .idea = Take four empty cells in two rows, two columns and two boxes. If they ended up with just two digits, those could swap, and the puzzle would have two solutions. It has one, so anything that forces that pattern is false.
    .finding = Look for two or three cells with the same two candidates at the corners of a rectangle.
lesson-hidden-rectangle =
    .gist = One candidate would force four cells into two digits that could swap.
    .idea = This is a unique rectangle with only one plain corner. If, at the opposite corner, one of the two digits has no place outside the rectangle in its row or column, then the other digit there would force the swappable pattern.
    .finding = From a two-candidate cell, find a rectangle with both digits in its corners, and check the lines of the far corner.
lesson-avoidable-rectangle =
    .gist = A cell must not complete a rectangle of your own entries that could swap.
    .idea = The rule of the unique rectangle holds for cells that you have already filled, as long as none is a given. The remaining corners must not complete a pattern of two digits that could swap.
    .finding = Look for your own entries at three corners of a rectangle in two boxes, with the same digit on a diagonal.
lesson-naked-quad =
    .gist = Four cells in a house can hold only four digits between them.
    .idea = Four cells of a house that have only four digits between them use all four up, so the other cells lose them.
    .finding = In a house with many empty cells, set aside those with the most candidates and count the digits in the rest.
lesson-jellyfish =
    .gist = In four rows a digit fits only in the same four columns, or the other way round.
    .idea = This is an X-Wing with four lines. Four rows place a digit within the same four columns, so those columns lose it everywhere else.
    .finding = Try a digit that is hardly placed at all, and list the lines where it has at most four places.
lesson-hidden-quad =
    .gist = Four digits fit only in the same four cells of a house.
    .idea = If four digits have only four places between them in a house, they fill those cells, and other candidates there can go.
    .finding = On a 9×9 board, look only in houses that are wholly empty. In any other, a naked subset does the same work.
lesson-remote-pair =
    .gist = A chain of cells with the same two candidates takes them in turn.
    .idea = Cells that hold only the same two digits, each seeing the next, must take those digits in turn. In a chain of four, six or eight cells the ends differ, so a cell that sees both ends loses both digits.
    .finding = Look for a pair that appears in four or more cells, and join them up.
lesson-finned-x-wing =
    .gist = An X-Wing has a spare place or two, all in one box.
    .idea = An X-Wing is spoilt by extra places in one box, called the fin. Either the fin is true or the X-Wing is. A cell that the X-Wing would clear, and that shares the fin's box, loses the digit both ways.
    .finding = When an X-Wing nearly works, check whether what spoils it is in the box of one corner.
lesson-simple-coloring =
    .gist = The places for one digit split into two sides, and one side is true.
    .idea = Where a house has just two places for a digit, give them opposite marks, and spread the marks as far as they go. One mark is true throughout. A mark that appears twice in a house is false, and a cell that sees both marks loses the digit.
    .finding = Choose a digit with many two-place houses. The Colour mode is made for this.
lesson-finned-swordfish =
    .gist = A Swordfish has a spare place or two, all in one box.
    .idea = Either the fin, the extra places in one box, is true, or the Swordfish is. Cells that the Swordfish would clear within the fin's box lose the digit both ways.
    .finding = Look for three lines that would fit three crossing lines but for one box.
lesson-finned-jellyfish =
    .gist = A Jellyfish has a spare place or two, all in one box.
    .idea = Either the fin, the extra places in one box, is true, or the Jellyfish is. Cells that the Jellyfish would clear within the fin's box lose the digit both ways.
    .finding = Look for four lines that would fit four crossing lines but for one box.
lesson-x-chain =
    .gist = A chain on one digit shows that one of its two ends is true.
    .idea = Suppose a place for a digit is false. If its house has one other place, that is true; a place that sees it is false; and so on. End on a true one, and one of the chain's two ends must hold the digit. Cells that see both lose it.
    .finding = Mark the houses where a digit has two places, and join three or more of them end to end.
lesson-xy-chain =
    .gist = A chain of two-candidate cells shows that one of its ends is a certain digit.
    .idea = If a two-candidate cell is not Z, it takes its other digit. That takes a digit from the next cell, which takes its other one, and so on. If the last becomes Z, then one end is Z, and cells that see both ends lose it.
    .finding = Hop between two-candidate cells that see each other and share a digit, until the first digit comes back.
lesson-sue-de-coq =
    .gist = Cells in a line and a box have exactly as many digits as cells.
    .idea = Take two or three cells where a line crosses a box. Add partners from the line, and partners with other digits from the box, until there are as many cells as digits. No digit can repeat among them, so all are used, and the rest of the line and box lose theirs.
    .finding = Look for two cells with four digits, or three with five, and a two-candidate partner on each side.
lesson-aic =
    .gist = A chain of candidates, false and true in turn, shows that one of its ends is true.
    .idea = This chain mixes the links of the X-Chain and the XY-Chain. A false candidate makes another true if they are the last two of a cell, or of a digit in a house. A true one makes its rivals false. One end is true, so whatever clashes with both is false.
    .finding = Start at a two-candidate cell or a two-place digit, suppose one side false, and follow it.
lesson-als-xz =
    .gist = Two sets of cells, each with one spare digit, compete for a digit.
    .idea = An almost locked set is some cells of a house with one more digit than cells: it holds all its digits but one. If two such sets cannot both hold X, one lacks X and holds all the rest. So a digit Z that both have is in one of them, and cells that see every Z in both lose it.
    .finding = A two-candidate cell is the smallest such set. Start from one, and look for a larger set that it sees.
lesson-grouped-aic =
    .gist = A chain in which two or three cells of a box and a line act as one.
    .idea = The places for a digit where a line crosses a box can act as one link of a chain. The group is true if any of its cells holds the digit, and that is enough to clear the rest of the line and the box.
    .finding = When a chain stalls at a house with three or four places, see whether they fall into two groups.
lesson-als-xy-wing =
    .gist = An XY-Wing whose three cells have grown into sets of cells.
    .idea = Three almost locked sets each hold all their digits but one. The middle set competes with one wing for X and with the other for Y, and takes at least one. That wing must then hold Z, so cells that see every Z in both wings lose it.
    .finding = Look for an XY-Wing in which a cell has a candidate too many, and a neighbour to pair it with.
lesson-forcing-chain =
    .gist = Chains from one candidate leave a cell or a digit with nowhere to go.
    .idea = Suppose a candidate is true, and follow several chains from it at once. If together they rule out every digit of a cell, or every place for a digit in a house, the candidate is false.
    .finding = Try a candidate that sees several two-candidate cells, and note what follows in a colour.
lesson-forcing-net =
    .gist = One candidate leads, single by single, to a dead end.
    .idea = Suppose a candidate is true, and place every single that follows, each building on all the others. If a cell or a digit runs out of options, the candidate is false.
    .finding = Choose a two-candidate cell, so that a dead end gives you its digit.
lesson-nested-net =
    .gist = A forcing net that needs further suppositions on the way.
    .idea = In the very hardest puzzles, one supposition runs dry before it reaches a dead end. Make a second inside it, rule that out, and carry on with what you have learnt, until the first fails too.
    .finding = Few people do this by hand. Use Details to follow one, and Undo to try your own.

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
step-count =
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
step-article =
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
step-marked-cells = the { step-count } marked cells
step-marked-place = one of the { step-count } marked cells
# The four corners of a rectangle. The values are numbers.
step-corners = rows { $top } and { $bottom }, columns { $left } and { $right }

## Hints: the clauses that $result can be

# $count is the number of cells. $digits is "4", or "4 or 5".
step-result =
    { $count ->
       *[other] { $cells } cannot be { $digits }
    }
# Between such clauses, where there is one for each digit.
step-between-results = { "; " }
# Three or more candidates for one digit, which are drawn crossed out.
step-result-crossed-digit = the { step-count } crossed-out { $digit }s can go
# Two or more candidates for different digits.
step-result-crossed-candidates = the { step-count } crossed-out candidates can go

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
step-hidden-single = { CAPITAL($house) } needs { step-article } { $digit }.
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
# "It" is the digit.
step-hidden-single-struck = It was ruled out earlier in { $cells }.
step-hidden-single-left = { CONCLUSION() }Only { $cell } is left.

# A naked single says this, then where the other digits went, and then which digit is left.
step-naked-single = Think what { $cell } can be.
# $count is the number of digits.
step-naked-single-struck =
    { $count ->
       *[other] Earlier steps ruled out { $digits }.
    }
# "Its" is the cell's.
step-naked-single-seen =
    { $drawn ->
        [true] The circled digits are already in { step-houses-of-cell }.
       *[false] The other digits are already in { step-houses-of-cell }.
    }
# In place of the last two, when earlier steps ruled out too many digits to name.
step-naked-single-seen-or-struck =
    { $drawn ->
        [true] The circled digits are already in { step-houses-of-cell }, or were ruled out earlier.
       *[false] The other digits are already in { step-houses-of-cell }, or were ruled out earlier.
    }
# Only the last two refer to it. $has-boxes is false on a Latin square.
step-houses-of-cell =
    { $has-boxes ->
       *[true] its row, column or box
        [false] its row or column
    }
step-naked-single-left = { CONCLUSION() }Only { $digit } is left.

## Hints: pointing, claiming, pairs, triples and quads

# $cover is a house that crosses $house, and $kind is its kind.
step-intersection =
    { $kind ->
        [row] { CAPITAL($house) } needs { step-article } { $digit }, and every place for it is in { $cover }. Whichever it takes, the rest of that row cannot have one. { CONCLUSION() }So { $result }.
        [column] { CAPITAL($house) } needs { step-article } { $digit }, and every place for it is in { $cover }. Whichever it takes, the rest of that column cannot have one. { CONCLUSION() }So { $result }.
        [region] { CAPITAL($house) } needs { step-article } { $digit }, and every place for it is in { $cover }. Whichever it takes, the rest of that region cannot have one. { CONCLUSION() }So { $result }.
       *[box] { CAPITAL($house) } needs { step-article } { $digit }, and every place for it is in { $cover }. Whichever it takes, the rest of that box cannot have one. { CONCLUSION() }So { $result }.
    }
# $count, from 2 to 4, is the number of cells and of digits.
step-naked-subset = { CAPITAL($cells) } can hold only { $digits }. These { step-count } cells use up those digits, so no other cell in { $houses } can have them. { CONCLUSION() }So { $result }.
# $count, from 2 to 4, is the number of cells and of digits. In a row, $cells is just "columns 2 and 5".
step-hidden-subset = In { $house }, the digits { $digits } fit only in { $cells }. They fill those { step-count } cells, leaving no room for anything else. { CONCLUSION() }So { $result }.

## Hints: fish, colouring and wings

# $bases is two or more rows and $covers as many columns, or the other way round. $kind is that of the covers.
step-fish =
    { $kind ->
        [row] { CAPITAL($bases) } each need { step-article } { $digit }, and it fits only in { $covers }. However they are placed, each of those rows gets its { $digit } from them. { CONCLUSION() }So { $result }.
       *[column] { CAPITAL($bases) } each need { step-article } { $digit }, and it fits only in { $covers }. However they are placed, each of those columns gets its { $digit } from them. { CONCLUSION() }So { $result }.
    }
# As for a fish. $fin is a place.
step-finned-fish =
    { $kind ->
        [row] In { $bases }, the { $digit } fits only in { $covers }, or at { $fin } (the fin). Either the fin takes the { $digit } of its box, or those rows get theirs from these columns. { CONCLUSION() }Both ways, { $result }.
       *[column] In { $bases }, the { $digit } fits only in { $covers }, or at { $fin } (the fin). Either the fin takes the { $digit } of its box, or those columns get theirs from these rows. { CONCLUSION() }Both ways, { $result }.
    }

# The linked cells are of two kinds, $circles and $squares, which are drawn with those shapes. One of the next two follows.
step-coloring =
    { $drawn ->
        [true] Link cells that are the only two places for { $digit } in a row, column or box. They take turns, so either the circles are all { $digit }, or the squares are.
       *[false] Link cells that are the only two places for { $digit } in a row, column or box. They take turns, so either { $circles } are all { $digit }, or { $squares } are.
    }
step-coloring-trap = { CONCLUSION() }Either way, { $result }.
step-coloring-wrap = { CONCLUSION() }One kind is twice in { $house }, so it is the false one: { $result }.

# $pivot, $first and $second are cells. $x, $y and $z are digits.
step-xy-wing = { CAPITAL($pivot) } is { $x } or { $y }. If it is { $x }, then { $first } is left with { $z }. If it is { $y }, then { $second } is left with { $z }. { CONCLUSION() }Either way, { $result }.
# As for an XY-Wing. $digits is all three: "1, 2 or 3". "The three" are the cells.
step-xyz-wing = { CAPITAL($pivot) } is { $digits }. If it is { $x }, then { $first } is { $z }. If it is { $y }, then { $second } is { $z }. { CONCLUSION() }So one of the three is { $z }, and { $result }.
# $first and $second are cells. $x and $z are digits.
step-w-wing = { CAPITAL($first) } and { $second } are each { $x } or { $z }. If both were { $x }, { $house } would have no place for its { $x }. { CONCLUSION() }So at least one is { $z }, and { $result }.

## Hints: chains
##
## $first and $last are the places at the chain's two ends.

# A skyscraper, a kite or a turbot fish. $middle-house holds one place from each of the other two houses.
step-two-links = { CAPITAL($first-house) } and { $last-house } each have two places for { $digit }. The two in { $middle-house } cannot both be { $digit }, so one of the others is: { $first } or { $last }. { CONCLUSION() }Either way, { $result }.
step-empty-rectangle = { CAPITAL($first-house) } has two places for { $digit }. One is { $first }. If it takes the other, { $last-house } must put its { $digit } in { $last }. { CONCLUSION() }Either way, { $result }.
# $digits is "4 or 5".
step-remote-pair = Each linked cell is { $digits }, and differs from the next. So the ends, { $first } and { $last }, differ too, and hold both digits between them. { CONCLUSION() }So { $result }.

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
step-link-strong-in-house = Then { $place } is { $digit }, because { $house } has no other place for { step-article } { $digit }.
step-link-strong-in-cell = Then { $cell } is { $digit }, because that is the only other digit the cell can hold.
# $count is the number of cells.
step-link-weak-in-house =
    { $count ->
        [one]
            { $kind ->
                [row] Then { $cells } is not { $digit }, because the row now has its { $digit }.
                [column] Then { $cells } is not { $digit }, because the column now has its { $digit }.
                [region] Then { $cells } is not { $digit }, because the region now has its { $digit }.
               *[box] Then { $cells } is not { $digit }, because the box now has its { $digit }.
            }
       *[other]
            { $kind ->
                [row] Then { $cells } are not { $digit }, because the row now has its { $digit }.
                [column] Then { $cells } are not { $digit }, because the column now has its { $digit }.
                [region] Then { $cells } are not { $digit }, because the region now has its { $digit }.
               *[box] Then { $cells } are not { $digit }, because the box now has its { $digit }.
            }
    }
step-link-weak-in-cell = Then { $cell } is not { $digit }, because the cell is now { $other-digit }.

step-ending-loop = The chain closes into a loop, so each link has exactly one true end. { CONCLUSION() }So { $result }.
step-ending-contradiction = { CONCLUSION() }So the supposition was wrong, and { $result }.
step-ending-remote-pair = The same holds for the other digit, so the two ends hold both. { CONCLUSION() }So { $result }.
step-ending-either = So { $first } is { $first-digit }, or else { $last } is { $last-digit }. { CONCLUSION() }Either way, { $result }.
# A cell that shares a house with each end cannot be the digit.
step-ending-same-digit = So one end is { $digit }, and no cell in a row, column or box with each can be. { CONCLUSION() }So { $result }.
step-ending-different-digits = So one end is true, and whatever clashes with both is false. { CONCLUSION() }So { $result }.

## Hints: rectangles and BUG+1, which rely on the puzzle having one solution
##
## $pair is two digits, "4 and 5", and $corners is step-corners. One of the ways out follows each rectangle.

step-rectangle = With only { $pair } in the four corners, they could swap: two solutions.
step-rectangle-in-full = If the four corners at { $corners } held only { $pair }, those digits could swap places and the puzzle would have two solutions. It has one, so some corner holds another digit.
step-avoidable-rectangle = No corner at { $corners } is a given. With only { $pair } there, they could swap: two solutions.

step-way-out-one-corner = { CONCLUSION() }Only one corner can hold anything else, so { $result }.
# Three corners are filled in.
step-way-out-last-corner = { CONCLUSION() }Three are in, so { $result }.
step-way-out-one-digit = To prevent it, { $place } must be { $digit }. { CONCLUSION() }So { $result }.
# "Them" is the corners. $extras is "6 or 7". $cells lie outside the rectangle.
step-way-out-subset = One of them is { $extras }. { CONCLUSION() }With { $cells }, that uses up { $digits } in { $house }, and { $result }.
# $confined is a digit too. "That pattern" is the one with two solutions.
step-way-out-confined = In { $houses }, the { $confined } fits only in corners. { CONCLUSION() }So { step-article } { $digit } at { $place } would force that pattern, and must go.

step-bug-plus-one = Every empty cell has two candidates, except { $cell }. Without its { $digit }, each digit would have two places in every row and column, and any solution would have a twin. { CONCLUSION() }The puzzle has just one, so the cell is { $digit }.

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
# Follows that for an almost locked set, which has $count cells and one digit more. "One" is a digit.
step-set-almost-locked =
    { $count ->
        [one] If it loses one, it must take the other.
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
            } digits for { step-count } cells, if they lose one they must hold all the rest.
    }
# In place of the introductions, where there is little room. One of the next three follows.
step-als = The cells with one shape hold all their digits but one.
step-als-xz = The circles and the squares cannot both hold { $x } in { $house }, so one set lacks it and must hold { $digits }. { CONCLUSION() }Either way, { $result }.
step-als-loop = The two sets cannot both hold { $x }, nor both { $y }. So each holds one of those, and all its other digits. { CONCLUSION() }So { $result }.
step-als-xy-wing = The diamonds hold { $x } or { $y }. That takes { $x } from the circles or { $y } from the squares, which must then hold { $digits }. { CONCLUSION() }Either way, { $result }.

# $line is a row or a column, and $box a box that it crosses.
step-sue-de-coq-sets = Circles and diamonds share { $line }. Squares and diamonds share { $box }. Circles and squares have no digit in common.
# $count is the number of cells and of digits. $line-digits and $box-digits are lists of one or more digits.
step-sue-de-coq = These { step-count } cells have { step-count } digits, and none can repeat, so all are used: among them { $line-digits } in { $line }, and { $box-digits } in { $box }. { CONCLUSION() }So { $result }.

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
        [true] With some more suppositions on the way, one digit forces the next, until { $house } has no place left for { step-article } { $digit }.
       *[false] One digit forces the next, until { $house } has no place left for { step-article } { $digit }.
    }
step-net-impossible = { CONCLUSION() }That is impossible, so { $result }.

# The rest tell a net an inference at a time.
step-net-suppose-also = To get further, suppose also that { $cell } is { $digit }.
step-net-forced-in-cell = Then { $cell } is { $digit }: the only digit left for that cell.
step-net-forced-in-house = Then { $cell } is { $digit }: the only place left for it in { $house }.
step-net-cell-emptied = Now { $cell } has no digit left.
step-net-house-emptied = Now { $house } has no place left for { step-article } { $digit }.
step-net-refuted = { CONCLUSION() }So { $result }.
# The result holds only under an earlier supposition.
step-net-refuted-for-now = { CONCLUSION() }So for now { $result }.

## Why some input is not a puzzle
##
## Each cause is a clause with no capital and no full stop. It is shown alone, or after its place.

import-at-line = line { $line }: { $cause }
# $cell is a cell's place, such as "row 2, column 5".
import-at-cell = { $cell }: { $cause }

## The input as a whole

import-empty = no puzzle found: the input is empty
import-nothing-found = no puzzle found: expected a grid, a line of cells or a link
import-picture = this is a picture, not a puzzle in plain text
import-pdf = this is a PDF document, not a puzzle in plain text
import-zip = this is a zip archive or an office document, not a puzzle in plain text
import-gzip = this is a gzip archive, not a puzzle in plain text
import-rich-text = this is a rich-text document, not a puzzle in plain text
import-binary = this is binary data, not a puzzle in plain text

## Limits

import-too-large = the input is larger than the limit of { $megabytes } MB
import-line-over-limit = the line is longer than the limit of { $megabytes } MB
import-too-deep = the brackets are nested more than { $depth } deep
import-too-much-text = no puzzle found in the first { $megabytes } MB of text
import-too-many-lines = no puzzle found in the first 20,000 lines
import-too-many-faults = stopped after 1,000 faults and no puzzle

## Lines and grids

import-binary-line = this line is binary data, not text
import-line-too-long = the line is too long to be a puzzle
import-not-a-puzzle = this line is not a puzzle
import-not-a-row = this is not a row of cells
import-bad-side = a board's side must be from 1 to { $largest }, not { $side }
import-puzzle-cell-count =
    { $found ->
        [one] the puzzle has { $found } cell, expected { $expected }
       *[other] the puzzle has { $found } cells, expected { $expected }
    }
import-row-cell-count =
    { $found ->
        [one] row { $row } has { $found } cell, expected { $expected }
       *[other] row { $row } has { $found } cells, expected { $expected }
    }
# $side is at least 2.
import-grid-row-count =
    { $found ->
        [one] the grid is { $side } cells wide and has { $found } row, expected { $side }
       *[other] the grid is { $side } cells wide and has { $found } rows, expected { $side }
    }
import-size-alone = the size is { $side }, but no cells follow it
# $width is at least 2.
import-size-row-width = the size is { $side }, but the board has rows of { $width } cells
import-size-cell-count =
    { $found ->
        [one] the size is { $side }, but the board has { $found } cell, expected { $expected }
       *[other] the size is { $side }, but the board has { $found } cells, expected { $expected }
    }

## One cell

import-unknown-symbol = “{ $symbol }” is neither a blank nor a value on a { $side }×{ $side } board
import-unclear-zero = 0 could be a blank or a value here
import-value-too-large = { $value } is too large for a { $side }×{ $side } board
import-number-too-large = the number is too large for a { $side }×{ $side } board

## Links

import-link-damaged = the link is damaged
import-link-cell-count =
    { $found ->
        [one] the link has { $found } cell, expected { $expected }
       *[other] the link has { $found } cells, expected { $expected }
    }
# "It" is a link to a game.
import-game-link-damaged = it is incomplete or damaged
import-game-link-later-version = it was made by a later version

## Other programs' formats

import-diagonal = this is a diagonal (X) Sudoku, and only the classic rules are supported
import-jigsaw = this is a jigsaw Sudoku, and only the classic rules are supported
import-killer = this is a killer Sudoku, and only the classic rules are supported
import-solo-cell-count =
    { $found ->
        [one] the Solo game has { $found } cell, expected { $expected }
       *[other] the Solo game has { $found } cells, expected { $expected }
    }
import-hodoku-candidate = a removed candidate must be three figures: digit, row and column
import-ends-in-tag = the file ends inside a tag
import-opensudoku-unclosed = the file ends before </opensudoku>
import-opensudoku-damaged = the saved game is damaged
import-opensudoku-cell-count =
    { $found ->
        [one] the game has { $found } cell, expected { $expected }
       *[other] the game has { $found } cells, expected { $expected }
    }
# $name is a heading in a .sdk file, such as "Puzzle".
import-section-not-a-grid = the [{ $name }] section is not a grid
import-section-mismatch = the [{ $name }] section does not match the puzzle
import-section-notes = the [{ $name }] section must list the notes of every cell, with commas between cells
