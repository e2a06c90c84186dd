//! Everything that one element shows: its DOM, its canvas and its ARIA grid.

use sudoku_web::app::App;
use sudoku_web::protocol::el;
use sudoku_web::scene::{Layout, Picture, redraw};
use sudoku_web::view::view;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlDialogElement, HtmlElement};

use super::canvas::Canvas;
use super::dom::Mounted;
use super::grid::Grid;

pub struct Screen {
    pub tree: Mounted,
    pub grid: Grid,
    pub dialog: HtmlDialogElement,
    canvas: Canvas,
    live_region: web_sys::Node,
    described: Option<Picture>,
    /// `None` when the canvas must be painted whether or not the picture changed.
    painted: Option<Layout>,
}

impl Screen {
    pub fn new(root: &Element, app: &App) -> Option<Self> {
        let tree = Mounted::new(view(app), false);
        let live_region =
            Mounted::new(el("div", "spoken").attr("role", "status").attr("aria-live", "polite"), false).dom;
        root.append_child(&tree.dom).ok()?;
        root.append_child(&live_region).ok()?;
        Some(Self {
            tree,
            live_region,
            grid: Grid::new(find(root, ".grid")?),
            dialog: find(root, "dialog")?.unchecked_into(),
            canvas: Canvas::new(find(root, "canvas")?.unchecked_into())?,
            described: None,
            painted: None,
        })
    }

    pub fn invalidate(&mut self) {
        self.canvas.forget_theme();
        self.painted = None;
    }

    /// Brings the screen up to date, and paints only if the board looks different. Returns whether a board is painted.
    pub fn render(&mut self, app: &App) -> bool {
        let (picture, layout) = (app.picture(), app.layout());
        let changed = self.described.as_ref() != Some(&picture);
        if layout.view > 0 && (changed || self.painted != Some(layout)) {
            let on_canvas = self.described.as_ref().filter(|_| self.painted == Some(layout));
            self.canvas.paint(layout.view as u32, &redraw(on_canvas, &picture, &layout));
            if self.painted.replace(layout) != Some(layout) {
                self.grid.place(&layout);
            }
        } else if changed {
            self.painted = None;
        }
        // After the painting, because choosing a font has the browser restyle whatever has changed.
        self.tree.update(view(app), false);
        if changed {
            self.grid.describe(&picture, self.described.as_ref());
            self.described = Some(picture);
        }
        self.painted.is_some()
    }

    pub fn announce(&self, text: &str) {
        // A live region is silent unless its text changes.
        let repeated = self.live_region.text_content().is_some_and(|old| old == text);
        self.live_region.set_text_content(Some(&[text, if repeated { "\u{a0}" } else { "" }].concat()));
    }

    /// Where the focus belongs: the open dialog, then the panel unless the `board` is wanted, then the board.
    pub fn focus_target(&self, board: bool) -> Option<Element> {
        let frame: &Element = self.tree.dom.unchecked_ref();
        let panel = || find(frame, "[data-focus]").or_else(|| find(frame, ".panel button"));
        let cell = || find(frame, ".grid:not([hidden])").and(self.grid.tab_stop().cloned());
        let in_dialog = find(frame, "dialog[open] [data-focus]").or_else(|| find(frame, "dialog[open] button"));
        in_dialog.or_else(|| if board { cell().or_else(panel) } else { panel().or_else(cell) }).or(Some(frame.clone()))
    }
}

pub fn find(within: &Element, selector: &str) -> Option<Element> {
    within.query_selector(selector).ok()?
}

/// Never scrolls the page that the game is a guest on.
pub fn focus(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}
