### The sheets and stages that the worker makes.

## The menu and New game

this-puzzle = This puzzle
menu-fill-notes = Fill notes
menu-lone-notes = Enter lone notes
menu-restart = Restart
menu-tools = Expert tools
menu-from-elsewhere = Your own puzzles
menu-enter = Enter my own puzzle
setter = Set a variant
setter-add-rules = Add variant rules
menu-watch = Watch it solve
own-puzzle = Your own puzzle
no-game = There is no game yet. Start one with New game.
# An item of a numbered list.
numbered = { $number }. { $name }

level = Level
level-beginner-feels = A gentle start, with plenty filled in
level-easy-feels = A relaxed few minutes; no notes needed
level-medium-feels = Makes you think; a few notes help
level-hard-feels = A proper sit-down, with patterns to spot
level-expert-feels = For seasoned solvers; full notes and patience
level-extreme-feels = As hard as Sudoku gets
level-techniques = Techniques at each level
level-techniques-add-up = A puzzle may need those of its level and of every easier one. Learn teaches them all.
# $hardest is the id that a site writes, such as "easy".
level-not-offered = { $level } puzzles are not offered on this { $size } board; its hardest level is { $hardest }.

variants = Variants
variants-invitation = Killer, thermo and more
# What each variant is, in New game.
kind-killer = The digits in each cage add up to its number.
kind-jigsaw = Irregular regions take the place of the boxes.
kind-diagonal = Both long diagonals hold every digit, too.
kind-windoku = Four shaded windows hold every digit, too.
kind-anti-knight = Equal digits are never a knight’s move apart.
kind-thermo = Digits rise along each thermometer, from its bulb.
kind-kropki = A white dot joins digits 1 apart; a black dot, a digit and its double.
kind-arrow = The digits on each arrow add up to its circle.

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
theme-sepia = Sepia
theme-meadow = Meadow
theme-midnight = Midnight
settings-language = Language
# The choice that follows the site, or else the browser.
settings-language-auto = Automatic
settings-mistakes = Show mistakes
mistakes-off = Off
    .remark = Nothing is marked until you press Check.
mistakes-clashes = Clashes
    .remark = A digit that appears twice in a row, column or box is flagged.
mistakes-wrong = Wrong digits
    .remark = Every entry is checked. That is help, so the puzzle sets no best time.
settings-input = Input order
settings-cell-first = Cell first
settings-digit-first = Digit first
settings-all-modes = Centre notes and colours
settings-sound = Play soft sounds
settings-vibration = Vibration, where the device has it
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
hint-earlier-mistake = That would bring back an earlier mistake, which you put right later.
hint-came-with-position = It came with the position, so put it right yourself.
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
explain-path = Solve path
explain-choose-step = Choose a step to see it on the board.
explain-singles =
    { $count ->
       *[other] A run of { $count } singles
    }
explain-solved = Solved
part-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
explain-finished = Logic finished the puzzle in { part-steps }.
explain-out-of-budget = After { part-steps }, the search for another ran out of time.
explain-several-solutions = After { part-steps }, no more follow: the puzzle has several solutions.

## The Solver

solver = Solver
solver-paste = Paste a puzzle
solver-paste-example = A grid, a line of digits, spreadsheet cells or a link
solver-open-pasted = Open pasted text
solver-choose-file = Choose a file
solver-type-in = Type one in
solver-continue = Continue typing
draft-name = Draft
draft-earlier = An earlier draft
draft-detail = { $size }, { givens }
# What stands for $name in games-delete-named.
draft-named = the draft: { $detail }
draft-delete-title = Delete this draft?
draft-gone = That draft is no longer stored.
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
verdict-by-candidates = It follows from the candidates, not from the givens alone.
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
import-next = Next
import-first-fault = Show the first fault
import-untitled = Puzzle { $number }
import-detail =
    { $is-begun ->
        [true] { $size }, { givens }, in progress, line { $line }
       *[false] { $size }, { givens }, line { $line }
    }

export = Export
export-what = What to export
export-puzzle = Puzzle
export-solution = Solution
export-pencil-marks = Pencil marks
    .remark = The placed digits, and each empty cell's candidates less those that were crossed out.
export-no-solution = No solution was found, so there is none to export.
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
# For a player who has none, and may not know what it counts.
daily-streak-explained = Daily streak
daily-no-streak = Not begun
daily-longest-streak = Longest streak
daily-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
daily-streak-rule = Solve any of a day's puzzles on that day to keep the streak. One that you have begun may be finished the day after.
daily-previous-month = Previous month
daily-next-month = Next month
# Heard after a date in the calendar. $level is a level, or the name of a variant.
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
games-delete-result-warning = Its time leaves your statistics too.
games-keep = Keep it
games-deleted = Deleted.

## Statistics

statistics = Statistics
stats-no-results = Solve a puzzle, and your times will appear here.
stats-unusual-boxes = { $size } ({ $rows }×{ $columns } boxes)
stats-kind-and-size = Kind and size
# $rules is the name of a variant, such as "Killer".
stats-variant = { $rules } { $size }
stats-other = Other variants { $size }
stats-other-without-boxes = Other variants { $size }, no boxes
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
stats-help-rule = Hollow bars are solves with help: the game had told you part of that puzzle's answer, in any attempt, or you had solved it before. They count towards neither the best time nor the median, which is the dashed line.
stats-delete = Delete statistics
stats-keep = Keep them
stats-delete-title = Delete all statistics?
stats-delete-warning =
    { $count ->
        [one] Your { $count } finished game goes, with its time and its replay.
       *[other] All { $count } finished games go, with their times and replays.
    } So does your daily streak. Unfinished games stay. This cannot be undone.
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
review-learn = Learn: { $technique }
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
backup-no-room-for-games =
    There is no room in this browser for { $count ->
        [one] { $count } game or result, so it was
       *[other] { $count } games and results, so they were
    } left out. Nothing here was deleted. Keep the file.
backup-no-room-for-replays =
    There is no room in this browser for { $count ->
        [one] { $count } replay, so it was
       *[other] { $count } replays, so they were
    } left out. Nothing here was deleted. Keep the file.
backup-settings-kept = The backup has other settings; yours were kept.
backup-use-settings = Use the backup's settings
backup-settings-used = The backup's settings are now in use.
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
result-none = Solve a puzzle to have a result to share.
result-no-spoilers = It comes with a link to the empty puzzle, and gives nothing away.
# The lines of the result. $date is written as 2027-01-15.
result-puzzle = Sudoku, { $name }
result-daily = Daily Sudoku { $date }, { $name }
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
print-worksheet = Make a worksheet
print-with-progress = With my digits and notes
print-with-answers = Add answer pages
print-large = Large print
print-paper = Fits A4 and Letter.
print-code-remark = A QR code on the page opens the puzzle for hints.
print-no-answer = This puzzle has no single known solution, so there is no answer to print.
print-scan-for-hints = Scan for hints
print-no-code = Too large for a QR code
# These two follow a puzzle's name on paper, as in "3. Easy 9×9 · Answer".
print-answer = Answer
print-rules-follow = Rules follow

## Help. Each line names an input, and its .does says what that does.

help = Help
help-embed = Put this game on your own site
# $last is a letter.
help-letters = On this board, letters up to { $last } write values. For their shortcuts, hold Alt, or Option on a Mac.

help-section-touch = Touch and mouse
help-hold = Hold a pad key
    .does = A note instead of a digit, or the other way round
help-drag = Drag
    .does = Select many cells; with a finger, hold first
help-add-cell = Ctrl+click
    .does = Add a cell to the selection
help-zoom-gesture = Pinch, Ctrl+wheel
    .does = Zoom a board above 9×9
help-pan = Right-button drag, wheel
    .does = Pan a zoomed board; with a finger, just drag
help-import = Paste or drop
    .does = Open a puzzle from text or a file

help-section-writing = Keys for writing
help-write = 1 to 9
    .does = Write; above 9, type both figures within a second
help-corner = Shift+digit
    .does = A note, without turning Notes on
help-centre = Ctrl+digit
    .does = A centre note
help-erase = Backspace, Delete, 0
    .does = Erase
help-next-mode = Space
    .does = Notes on or off; the next mode if the pad has all four
help-modes = Z, X
    .does = Write digits, or write notes
help-more-modes = C, V
    .does = Write centre notes, or colours. The pad shows them once you use these keys, or if Settings says so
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
help-variant = I, U
    .does = In a variant, show the rules, or have a screen reader read the cell's clues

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
help-tools = E
    .does = Expert tools
help-next-tool = Enter
    .does = The next tool, in Colour and link
help-help = ?
    .does = This help
help-close = Esc
    .does = Close
