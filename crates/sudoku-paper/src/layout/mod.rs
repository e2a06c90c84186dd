//! From a worksheet to its pages: the puzzles, then any rules that had no room beside them, then the answers.

mod figure;
mod text;

use sudoku_core::rules::Rules;
use sudoku_core::words::{Message, catalogue as words};
use sudoku_draw::captions;

use crate::{AREA, Code, Content, Frame, Page, PerPage, Puzzle, Worksheet};
use figure::Figure;
use text::Sizes;

/// Between the puzzles on a page, across and down.
const GAPS: [i32; 2] = [6, 5];
/// Rules that all the puzzles share head each page, if they take no more than this.
const TALLEST_SHARED_RULES: i32 = 32;

/// How many boards with this side may share a page, and still have cells to write in.
pub const fn most_per_page(side: usize, is_large_print: bool) -> PerPage {
    match (side, is_large_print) {
        (..=5, true) | (..=16, false) => PerPage::Six,
        (..=7, true) => PerPage::Four,
        (..=9, true) | (..=25, false) => PerPage::Two,
        _ => PerPage::One,
    }
}

impl Worksheet {
    /// The side of the largest board.
    pub fn largest_side(&self) -> usize {
        self.puzzles.iter().map(|puzzle| puzzle.game.shape().side()).max().unwrap_or_default()
    }

    pub fn pages(&self) -> Vec<Page> {
        let (mut pages, mut overleaf) = (Vec::new(), Vec::new());
        for first in (0..self.puzzles.len()).step_by(self.options.per_page.count()) {
            pages.push(self.puzzle_page(first, &mut overleaf));
        }
        if Rules::ARE_AVAILABLE {
            pages.extend(text::pages(overleaf, self.sizes()));
        }
        if self.options.has_answers {
            self.add_answer_pages(&mut pages);
        }
        pages
    }

    /// It is quicker than all the pages.
    pub fn first_page(&self) -> Page {
        self.puzzle_page(0, &mut Vec::new())
    }

    /// The page that starts with the puzzle at `first`. Rules that do not fit on it go to `overleaf`, under their names.
    fn puzzle_page(&self, first: usize, overleaf: &mut Vec<(Message, Vec<Message>)>) -> Page {
        let (sizes, per_page) = (self.sizes(), self.options.per_page);
        let (mut page, mut rest) = self.titled_page();
        if self.options.has_name_lines {
            let mut line = rest.cut_top(sizes.heading);
            let blank = |label| Content::Blank { label, points: sizes.heading };
            page.push(line.cut_left(AREA.width * 3 / 5).holding(blank(words::WORKSHEET_NAME)));
            line.cut_left(GAPS[0]);
            page.push(line.holding(blank(words::WORKSHEET_DATE)));
            rest.cut_top(GAPS[1]);
        }
        let shared_rules = if Rules::ARE_AVAILABLE { self.shared_rules() } else { None };
        let has_own_rules = shared_rules.is_none();
        if let Some(texts) = shared_rules {
            let frame = rest.cut_top(text::height(&texts, AREA.width, sizes.text));
            page.push(frame.holding(Content::Paragraphs { texts, points: sizes.text }));
            rest.cut_top(GAPS[1] / 2);
        }
        for ((index, puzzle), slot) in self.puzzles.iter().enumerate().skip(first).zip(slots(rest, per_page)) {
            let mut figure = Figure::new(puzzle.picture(), self.name(index, puzzle.detail.clone()), per_page, sizes);
            if let Some(site) = &self.options.site {
                figure.add_code(Code::new(&format!("{site}#{}", puzzle.game.to_link())));
            }
            if Rules::ARE_AVAILABLE
                && let Some(rules) = rules_of(puzzle).filter(|_| has_own_rules)
                && !figure.add_rules(&rules, slot)
            {
                overleaf.push((self.name(index, puzzle.detail.clone()), rules));
            }
            figure.place(slot, &mut page);
        }
        page
    }

    fn add_answer_pages(&self, pages: &mut Vec<Page>) {
        let per_page = match self.puzzles.len() {
            1 => PerPage::One,
            _ => most_per_page(self.largest_side(), self.options.is_large_print),
        };
        let answer = |(index, puzzle): (usize, &Puzzle)| {
            Some(Figure::new(puzzle.answer()?, self.name(index, Some(words::PRINT_ANSWER)), per_page, self.sizes()))
        };
        let mut figures = self.puzzles.iter().enumerate().filter_map(answer).peekable();
        while figures.peek().is_some() {
            let (mut page, rest) = self.titled_page();
            for (slot, figure) in slots(rest, per_page).zip(&mut figures) {
                figure.place(slot, &mut page);
            }
            pages.push(page);
        }
    }

    /// A new page, and the room that is left on it.
    fn titled_page(&self) -> (Page, Frame) {
        let mut rest = AREA;
        let Some(title) = &self.options.title else { return (Vec::new(), rest) };
        let points = text::largest_to_fit(title, AREA.width).min(self.sizes().title);
        let frame = rest.cut_top(text::line_height(self.sizes().title) + 1);
        (vec![frame.holding(Content::Heading { text: Message::verbatim(title), points })], rest)
    }

    fn name(&self, index: usize, detail: Option<Message>) -> Message {
        let puzzle = &self.puzzles[index];
        let name = captions::full_name(puzzle.level, puzzle.game.givens());
        let name = if self.puzzles.len() == 1 { name } else { words::Numbered { number: index + 1, name }.into() };
        Message::list(words::BETWEEN_DETAILS, [name].into_iter().chain(detail))
    }

    fn shared_rules(&self) -> Option<Vec<Message>> {
        let (first, others) = self.puzzles.split_first().filter(|(_, others)| !others.is_empty())?;
        let rules = rules_of(first)
            .filter(|rules| text::height(rules, AREA.width, self.sizes().text) <= TALLEST_SHARED_RULES)?;
        others.iter().all(|other| rules_of(other).as_ref() == Some(&rules)).then_some(rules)
    }

    const fn sizes(&self) -> Sizes {
        if self.options.is_large_print { Sizes::LARGE } else { Sizes::USUAL }
    }
}

/// A variant's setter, and its rules in their words or else the game's.
fn rules_of(puzzle: &Puzzle) -> Option<Vec<Message>> {
    let rules = puzzle.game.givens().rules()?;
    let texts: Vec<Message> = match &rules.setup().prose {
        Some(prose) => prose.lines().filter(|line| !line.trim().is_empty()).map(Message::verbatim).collect(),
        None => captions::prose(rules).map_or_else(|| captions::all_laws(rules).collect(), |missing| vec![missing]),
    };
    Some(captions::author(rules).into_iter().chain(texts).collect())
}

/// In reading order.
fn slots(area: Frame, per_page: PerPage) -> impl Iterator<Item = Frame> {
    let columns = if per_page >= PerPage::Four { 2 } else { 1 };
    let rows = per_page.count() as i32 / columns;
    let (across, down) = ((area.width + GAPS[0]) / columns, (area.height + GAPS[1]) / rows);
    (0..columns * rows).map(move |index| Frame {
        x: area.x + index % columns * across,
        y: area.y + index / columns * down,
        width: across - GAPS[0],
        height: down - GAPS[1],
    })
}
