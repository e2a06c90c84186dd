### The course: its chapters, worked examples, drills and suggestion, and a newcomer's first minute.
###
### $name, $lesson and $technique are the names of lessons, such as "Hidden single".

## The path

course-tally =
    { $count ->
       *[other] { $done } of { $count } lessons done
    }
course-next = Next: { $lesson }
# Read aloud after a lesson in the list, where others see a tick.
course-done = Done.
course-lesson-done = You have done this lesson.
course-finished = { $name }: lesson done
course-comes-next = Use it in a whole puzzle, or go on to the next lesson: { $lesson }.
course-all-done = That was the last one. You have done every lesson of the course.
course-puzzle = A puzzle that needs it
    .detail = Start a whole game. The one you are playing stays in My games.
course-puzzle-needs = This puzzle needs: { $technique }

chapter-first = First steps
    .about = All that Beginner and Easy puzzles need. A house is a row, a column or a box.
chapter-notes = Working with notes
    .about = A cell's candidates are the digits that it may still hold. From here on, you cross them out.
chapter-one-digit = Patterns of one digit
    .about = Follow one digit across the board. Two cells see each other if they share a house.
chapter-wings = Wings
    .about = A few cells with few candidates, which lead to the same end either way.
chapter-unique = Only one solution
    .about = A proper puzzle has one solution, and you can use that.
chapter-larger = Larger and looser patterns
    .about = Ideas that you know, with a fourth member or a flaw.
chapter-chains = Chains
    .about = If this is false, that is true, and so on, link by link.
chapter-sets = Almost locked sets
    .about = Groups of cells with one digit too many.
chapter-nets = Last resorts
    .about = For Extreme puzzles: suppose something, and follow it until it fails.
chapter-variants = Variants
    .about = Puzzles with one more rule. You can start on these as soon as you know notes.
    .killer = Cages with sums, and the rule of 45.
    .jigsaw = Irregular regions, and the law of leftovers.
    .diagonal = Two more houses, corner to corner.
    .windoku = Four more boxes.
    .anti-knight = A digit also rules out a knight's move.
    .thermo = Digits that rise along a line.
    .kropki = Dots between neighbours.
    .arrow = Lines that add up to a circle.

## The suggestion. "It" is the technique.

suggestion-heading = Suggested for you: { $technique }
suggestion-hints =
    { $count ->
        [one] You took a hint in a recent game when it was the next step.
       *[other] You took { $count } hints in recent games when it was the next step.
    }
suggestion-pauses =
    { $count ->
       *[other] You had { $count } long pauses in recent games when it was the next step.
    }
suggestion-both = In recent games it was the next step at { $hints ->
        [one] one hint
       *[other] { $hints } hints
    } and { $pauses ->
        [one] one long pause
       *[other] { $pauses } long pauses
    }.
suggestion-learn = Learn it

## The worked example

example-start = Show an example
example-heading = { $name }: example, { $number } of { $count }
# Follows the sentence that describes the pattern.
example-try = This board has an example. Look for it, then press Next.
example-next = Next example
example-to-drills = Now you try

## Drills

drills = Drills
drill-heading = { $name }: drill { $number } of { $count }
# These two follow a sentence that describes the pattern, or says where to look.
drill-place = Select the cell, and press its digit.
drill-cross-out = Cross out a candidate that this rules out: select its cell and press the digit.
drill-lesson = Lesson
drill-right = Right.
drill-right-by-some-net = Right. That candidate is false, so nets within nets rule it out in the end.
drill-next = Next drill
drill-another = Try another
drill-finish = Finish
drill-all-right =
    { $count ->
       *[other] You found all { part-count }.
    }

## Why an answer will not do

objection-filled = That cell is filled. Select an empty one.
objection-in-row = That row already has { part-article } { $digit }.
objection-in-column = That column already has { part-article } { $digit }.
objection-in-box = That box already has { part-article } { $digit }.
objection-no-candidate = The { $digit } has already been crossed out in that cell.
objection-notes-off = This technique places no digit. Turn Notes on, and cross out a candidate.
objection-is-answer = That { $digit } must stay: it is the answer in that cell.
objection-wrong-digit = The { $digit } does not go there.
objection-other-technique = True, but that comes from another technique: { $technique }.
objection-unproved = True, but this technique does not show it.
# Each of the rest may follow one of the four above.
objection-no-full-house = That cell's row, column and box each have other empty cells.
objection-other-places = The { $digit } has other places in that row, that column and that box.
# $digits is a list: "2, 5, 7".
objection-other-digits = That cell still has several candidates: { $digits }.
objection-in-pattern = It is part of the pattern, so look at what the pattern rules out.

## The first minute

tutorial-invitation = New to Sudoku?
tutorial-skip = Skip
    .label = Skip the introduction
tutorial-skipped = The rules are in the menu, under Learn.
tutorial-all-lessons = All lessons
tutorial-heading = { $name }: step { $number } of { $count }
tutorial-row = Rows
    .text = Every row holds 1, 2, 3 and 4, once each. Select the empty cell in the top row, then press the missing digit.
tutorial-column = Columns
    .text = Right. Every column holds each digit once too. Fill the gap in the left column.
tutorial-box = Boxes
    .text = Right. So does every box, inside the thick lines. Fill the gap in the top left box.
tutorial-note-text = The bottom right cell could be 1 or 3. Turn on Notes and press both, to pencil them in.
tutorial-finish = Your turn
    .text = Notes are only reminders. Turn Notes off, and fill the last cells. You never need to guess.
tutorial-select-empty = First select the empty cell among the shaded ones, then press its digit.
tutorial-select-shaded = First select the bottom right cell, then press 1 and 3.
tutorial-nothing-to-erase = That key erases, and nothing here is wrong. Press a digit.
tutorial-turn-notes-on = That would be an answer. Turn on Notes first, then press 1 and 3.
tutorial-turn-notes-off = Notes is still on. Turn it off to write an answer.
tutorial-too-large = This small board has only the digits 1 to 4.
tutorial-dead-end = That would leave no digit for { $cell }. Try that cell first.
tutorial-done = That is Sudoku
    .text = A full-size board works the same way, with the digits 1 to 9. If you are stuck, Hint explains the next step, and Learn in the menu has a whole course.
tutorial-play = Play my puzzle
