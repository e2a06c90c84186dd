//! The lessons.

use sudoku_core::logic::Technique::{self, *};

pub const PRACTISE: &str = "Practise";
pub const NEXT_LESSON: &str = "Next lesson";
pub const EXAMPLE: &str = "Example";
pub const FINDING: &str = "How to find one";
pub const MISSING: &str = "There is no lesson for that technique.";

pub const BASICS: [(&str, &str); 3] = [
    (
        "The rules",
        "Fill the empty cells so that every row, every column and every box holds each digit exactly once. A \
         proper puzzle has one solution, and you never need to guess.",
    ),
    (
        "A few words",
        "A house is a row, a column or a box. Two cells see each other if they share a house. A cell's candidates \
         are the digits that it may still hold.",
    ),
    (
        "Reading a hint",
        "Shading shows where the pattern is. Circles, squares and diamonds mark its candidates, and those struck \
         through in a ring can go. At least one end of a solid line is true; at most one end of a dashed line is.",
    ),
];

pub fn find_it(name: &str) -> String {
    format!("Your next step: {name}")
}

pub struct Lesson {
    /// The pattern in one sentence.
    pub gist: &'static str,
    /// Why it works.
    pub idea: &'static str,
    pub finding: &'static str,
}

pub const fn of(technique: Technique) -> Lesson {
    let [gist, idea, finding] = match technique {
        FullHouse => [
            "A row, column or box has just one empty cell.",
            "Every row, column and box holds each digit once. When only one of its cells is empty, the one missing \
             digit goes there.",
            "Look for houses that are nearly full, and count up from 1 to find the gap.",
        ],
        HiddenSingle => [
            "A digit has only one place left in a row, column or box.",
            "Pick a digit and a house that lacks it. Each copy of that digit elsewhere rules out its own row, \
             column and box. If a single empty cell escapes, the digit goes there.",
            "Start with a digit that is already placed often. Run your eye along its rows and columns into each \
             box that lacks it.",
        ],
        NakedSingle => [
            "A cell has only one digit left that it can hold.",
            "Pick a cell instead of a digit. Cross off every digit that is already in its row, column or box. If \
             one is left, it goes there.",
            "Try cells where a well-filled row meets a well-filled column.",
        ],
        Pointing => [
            "Within a box, all the places for a digit lie in one line.",
            "You may not know which cell of a box takes a digit, but if all its places are in one row or column, \
             that line gets the digit inside the box. The rest of the line cannot have it.",
            "When scanning leaves a digit two or three places in a box, check whether they line up.",
        ],
        Claiming => [
            "Within a line, all the places for a digit lie in one box.",
            "If a row or column can take a digit only inside one box, it claims that box's copy of the digit. The \
             rest of the box cannot have it.",
            "Look for lines in which a digit is ruled out of two of the three boxes.",
        ],
        NakedPair => [
            "Two cells in a house can hold only the same two digits.",
            "If two cells of a house have just the same two candidates, one takes each. You do not know which way \
             round, but no other cell of the house can have either digit.",
            "Look for matching two-candidate cells in one row, column or box.",
        ],
        HiddenPair => [
            "Two digits fit only in the same two cells of a house.",
            "If two digits have just the same two places in a house, they fill those two cells. Any other \
             candidates there can go.",
            "Note digits that have exactly two places in a house, and watch for a second digit with the same two.",
        ],
        XWing => [
            "In two rows a digit fits only in the same two columns, or the other way round.",
            "Two rows each need a digit, and have it only in the same two columns. The rows must use one column \
             each, so both columns are served, and their other cells lose the digit. Rows and columns can trade \
             parts.",
            "Take one digit at a time. Find lines where it has exactly two places, and see whether two of them \
             form a rectangle.",
        ],
        NakedTriple => [
            "Three cells in a house can hold only three digits between them.",
            "Three cells of a house that have only three digits between them use all three up, so the other cells \
             lose them. No cell needs all three: 1-2, 2-3 and 1-3 will do.",
            "Among the cells with two or three candidates in a house, look for three that bring in no fourth \
             digit.",
        ],
        Swordfish => [
            "In three rows a digit fits only in the same three columns, or the other way round.",
            "This is an X-Wing with three lines. Three rows place a digit within the same three columns, so those \
             columns are all served and lose the digit elsewhere. A row need not have all three places.",
            "For one digit, list the lines with two or three places, and look for three that share three crossing \
             lines.",
        ],
        HiddenTriple => [
            "Three digits fit only in the same three cells of a house.",
            "If three digits have only three places between them in a house, they fill those cells, and other \
             candidates there can go. A digit need not appear in all three.",
            "In a house with many empty cells, look at the digits that have the fewest places.",
        ],
        Skyscraper => [
            "Two parallel lines have two places for a digit, and one end of each lines up.",
            "Two parallel lines each have just two places for a digit. Two of those places, the floor, share a \
             crossing line, so they cannot both be true. One of the two rooftops must be, and a cell that sees \
             both loses the digit.",
            "Look for an X-Wing with one corner out of line.",
        ],
        TwoStringKite => [
            "A row and a column have two places for a digit, and meet in a box.",
            "A row and a column each have just two places for a digit, and one place of each is in the same box. \
             Those two cannot both be true, so one of the far ends is. The cell that sees both far ends loses the \
             digit.",
            "For one digit, find a row and a column with two places each, then look for a box that they both \
             touch.",
        ],
        TurbotFish => [
            "Two houses have two places for a digit, and one place of each sees the other.",
            "This is the general form of the skyscraper and the kite, and one of the houses is usually a box. The \
             two places that see each other cannot both be true, so one of the far ends is. Cells that see both \
             lose the digit.",
            "Mark every house where a digit has two places, boxes included, and look for ends that see each other.",
        ],
        BugPlusOne => [
            "Every empty cell has two candidates, except one that has three.",
            "If every empty cell had two candidates, and every digit two places in each house, any solution would \
             have a twin. That is a Bivalue Universal Grave, or BUG. A proper puzzle avoids it, so the one extra \
             candidate is true.",
            "Late in a puzzle, find the only cell with three candidates. Its digit is the one with three places in \
             its row.",
        ],
        XyWing => [
            "Whichever digit a cell takes, one of two others gets the same third digit.",
            "A cell holds X or Y. It sees one cell that holds X or Z, and another that holds Y or Z. Whichever it \
             takes, one of those wings becomes Z, so a cell that sees both wings cannot be Z.",
            "Among the two-candidate cells, look for three that share three digits in three different pairs.",
        ],
        EmptyRectangle => [
            "A digit's places in a box form a cross, tied to a line with two places.",
            "In a box, all the places for a digit lie on one row and one column. If the box loses that row, it \
             must use the column. A line elsewhere with two places either takes that row away or takes its other \
             place, and both cases hit the same cell.",
            "Look for a box with four cells, in a rectangle, that lack the digit. Follow an arm of the cross to a \
             line with two places.",
        ],
        XyzWing => [
            "Of a three-candidate cell and two cells that it sees, one must be the same digit.",
            "This is an XY-Wing whose middle cell may also be Z itself. One of the three cells is Z, so a cell \
             that sees all three cannot be.",
            "Start from a cell with three candidates. Look in its box and along its lines for two different pairs \
             of them.",
        ],
        WWing => [
            "Two cells with the same two candidates cannot both take the same one.",
            "Two cells that do not see each other both hold X or Z. If both were X, some house would have nowhere \
             left for its X. So at least one is Z, and a cell that sees both cannot be.",
            "Find matching two-candidate cells, then a house whose two places for one of their digits each see one \
             of them.",
        ],
        UniqueRectangle => [
            "Four cells must not be left with two digits that could swap.",
            "Take four empty cells in two rows, two columns and two boxes. If they ended up with just two digits, \
             those could swap, and the puzzle would have two solutions. It has one, so anything that forces that \
             pattern is false.",
            "Look for two or three cells with the same two candidates at the corners of a rectangle.",
        ],
        HiddenRectangle => [
            "One candidate would force four cells into two digits that could swap.",
            "This is a unique rectangle with only one plain corner. If, at the opposite corner, one of the two \
             digits has no place outside the rectangle in its row or column, then the other digit there would \
             force the swappable pattern.",
            "From a two-candidate cell, find a rectangle with both digits in its corners, and check the lines of \
             the far corner.",
        ],
        AvoidableRectangle => [
            "A cell must not complete a rectangle of your own entries that could swap.",
            "The rule of the unique rectangle holds for cells that you have already filled, as long as none is a \
             given. The remaining corners must not complete a pattern of two digits that could swap.",
            "Look for your own entries at three corners of a rectangle in two boxes, with the same digit on a \
             diagonal.",
        ],
        NakedQuad => [
            "Four cells in a house can hold only four digits between them.",
            "Four cells of a house that have only four digits between them use all four up, so the other cells \
             lose them.",
            "In a house with many empty cells, set aside those with the most candidates and count the digits in \
             the rest.",
        ],
        Jellyfish => [
            "In four rows a digit fits only in the same four columns, or the other way round.",
            "This is an X-Wing with four lines. Four rows place a digit within the same four columns, so those \
             columns lose it everywhere else.",
            "Try a digit that is hardly placed at all, and list the lines where it has at most four places.",
        ],
        HiddenQuad => [
            "Four digits fit only in the same four cells of a house.",
            "If four digits have only four places between them in a house, they fill those cells, and other \
             candidates there can go.",
            "On a 9×9 board, look only in houses that are wholly empty. In any other, a naked subset does the same \
             work.",
        ],
        RemotePair => [
            "A chain of cells with the same two candidates takes them in turn.",
            "Cells that hold only the same two digits, each seeing the next, must take those digits in turn. In a \
             chain of four, six or eight cells the ends differ, so a cell that sees both ends loses both digits.",
            "Look for a pair that appears in four or more cells, and join them up.",
        ],
        FinnedXWing => [
            "An X-Wing has a spare place or two, all in one box.",
            "An X-Wing is spoilt by extra places in one box, called the fin. Either the fin is true or the X-Wing \
             is. A cell that the X-Wing would clear, and that shares the fin's box, loses the digit both ways.",
            "When an X-Wing nearly works, check whether what spoils it is in the box of one corner.",
        ],
        SimpleColoring => [
            "The places for one digit split into two sides, and one side is true.",
            "Where a house has just two places for a digit, give them opposite marks, and spread the marks as far \
             as they go. One mark is true throughout. A mark that appears twice in a house is false, and a cell \
             that sees both marks loses the digit.",
            "Choose a digit with many two-place houses. The Colour mode is made for this.",
        ],
        FinnedSwordfish => [
            "A Swordfish has a spare place or two, all in one box.",
            "Either the fin, the extra places in one box, is true, or the Swordfish is. Cells that the Swordfish \
             would clear within the fin's box lose the digit both ways.",
            "Look for three lines that would fit three crossing lines but for one box.",
        ],
        FinnedJellyfish => [
            "A Jellyfish has a spare place or two, all in one box.",
            "Either the fin, the extra places in one box, is true, or the Jellyfish is. Cells that the Jellyfish \
             would clear within the fin's box lose the digit both ways.",
            "Look for four lines that would fit four crossing lines but for one box.",
        ],
        XChain => [
            "A chain on one digit shows that one of its two ends is true.",
            "Suppose a place for a digit is false. If its house has one other place, that is true; a place that \
             sees it is false; and so on. End on a true one, and one of the chain's two ends must hold the digit. \
             Cells that see both lose it.",
            "Mark the houses where a digit has two places, and join three or more of them end to end.",
        ],
        XyChain => [
            "A chain of two-candidate cells shows that one of its ends is a certain digit.",
            "If a two-candidate cell is not Z, it takes its other digit. That takes a digit from the next cell, \
             which takes its other one, and so on. If the last becomes Z, then one end is Z, and cells that see \
             both ends lose it.",
            "Hop between two-candidate cells that see each other and share a digit, until the first digit comes \
             back.",
        ],
        SueDeCoq => [
            "Cells in a line and a box have exactly as many digits as cells.",
            "Take two or three cells where a line crosses a box. Add partners from the line, and partners with \
             other digits from the box, until there are as many cells as digits. No digit can repeat among them, \
             so all are used, and the rest of the line and box lose theirs.",
            "Look for two cells with four digits, or three with five, and a two-candidate partner on each side.",
        ],
        Aic => [
            "A chain of candidates, false and true in turn, shows that one of its ends is true.",
            "This chain mixes the links of the X-Chain and the XY-Chain. A false candidate makes another true if \
             they are the last two of a cell, or of a digit in a house. A true one makes its rivals false. One end \
             is true, so whatever clashes with both is false.",
            "Start at a two-candidate cell or a two-place digit, suppose one side false, and follow it.",
        ],
        AlsXz => [
            "Two sets of cells, each with one spare digit, compete for a digit.",
            "An almost locked set is some cells of a house with one more digit than cells: it holds all its digits \
             but one. If two such sets cannot both hold X, one lacks X and holds all the rest. So a digit Z that \
             both have is in one of them, and cells that see every Z in both lose it.",
            "A two-candidate cell is the smallest such set. Start from one, and look for a larger set that it \
             sees.",
        ],
        GroupedAic => [
            "A chain in which two or three cells of a box and a line act as one.",
            "The places for a digit where a line crosses a box can act as one link of a chain. The group is true \
             if any of its cells holds the digit, and that is enough to clear the rest of the line and the box.",
            "When a chain stalls at a house with three or four places, see whether they fall into two groups.",
        ],
        AlsXyWing => [
            "An XY-Wing whose three cells have grown into sets of cells.",
            "Three almost locked sets each hold all their digits but one. The middle set competes with one wing \
             for X and with the other for Y, and takes at least one. That wing must then hold Z, so cells that see \
             every Z in both wings lose it.",
            "Look for an XY-Wing in which a cell has a candidate too many, and a neighbour to pair it with.",
        ],
        ForcingChain => [
            "Chains from one candidate leave a cell or a digit with nowhere to go.",
            "Suppose a candidate is true, and follow several chains from it at once. If together they rule out \
             every digit of a cell, or every place for a digit in a house, the candidate is false.",
            "Try a candidate that sees several two-candidate cells, and note what follows in a colour.",
        ],
        ForcingNet => [
            "One candidate leads, single by single, to a dead end.",
            "Suppose a candidate is true, and place every single that follows, each building on all the others. If \
             a cell or a digit runs out of options, the candidate is false.",
            "Choose a two-candidate cell, so that a dead end gives you its digit.",
        ],
        NestedNet => [
            "A forcing net that needs further suppositions on the way.",
            "In the very hardest puzzles, one supposition runs dry before it reaches a dead end. Make a second \
             inside it, rule that out, and carry on with what you have learnt, until the first fails too.",
            "Few people do this by hand. Use Details to follow one, and Undo to try your own.",
        ],
        _ => [MISSING; 3],
    };
    Lesson { gist, idea, finding }
}
