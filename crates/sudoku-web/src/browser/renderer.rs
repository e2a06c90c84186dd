//! Everything that one element shows: its DOM, its canvas and its ARIA grid.

use sudoku_draw::{Layout, Picture, redraw};
use sudoku_protocol::view::el;
use sudoku_protocol::words::Language;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlDialogElement, HtmlElement};

use super::canvas::Canvas;
use super::dom::Mounted;
use super::grid::Grid;
use crate::app::{App, Focus};
use crate::view::view;

pub struct Renderer {
    pub tree: Mounted,
    pub grid: Grid,
    pub dialog: HtmlDialogElement,
    canvas: Canvas,
    live_region: Element,
    described: Option<Picture>,
    /// `None` when the canvas must be painted whether or not the picture changed.
    painted: Option<Layout>,
}

impl Renderer {
    pub fn new(root: &Element, app: &App, language: &dyn Language) -> Option<Self> {
        let tree = Mounted::new(view(app), language);
        let live_region =
            Mounted::new(el("div").class("spoken").role("status").attr("aria-live", "polite"), language).dom;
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

    /// Writes every word again. The cells follow at the next render.
    pub fn reword(&mut self, language: &dyn Language) {
        self.tree.reword(language);
        self.described = None;
    }

    /// Brings the screen up to date, and paints only if the board looks different. Returns whether a board is painted.
    pub fn render(&mut self, app: &App, language: &dyn Language) -> bool {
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
        self.tree.update(view(app), language);
        // Until there is a first board the grid is hidden, and describing it would only delay that board.
        if changed && app.screens.activity().is_some() {
            self.grid.describe(&picture, self.described.as_ref(), language);
            self.described = Some(picture);
        }
        self.painted.is_some()
    }

    pub fn announce(&self, text: &str) {
        // A live region is silent unless its text changes.
        let repeated = self.live_region.text_content().is_some_and(|old| old == text);
        self.live_region.set_text_content(Some(&[text, if repeated { "\u{a0}" } else { "" }].concat()));
    }

    /// Where the focus belongs: the open dialog, then the panel or the board, whichever is `wanted` first.
    pub fn focus_target(&self, wanted: Focus) -> Element {
        let frame = &self.tree.dom;
        let panel = || find(frame, "[data-focus]").or_else(|| find(frame, ".panel button"));
        let cell = || find(frame, ".grid:not([hidden])").and(self.grid.tab_stop().cloned());
        let in_dialog = find(frame, "dialog[open] [data-focus]").or_else(|| find(frame, "dialog[open] button"));
        let in_screen = || match wanted {
            Focus::Board => cell().or_else(panel),
            Focus::Screen => panel().or_else(cell),
        };
        in_dialog.or_else(in_screen).unwrap_or_else(|| frame.clone())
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
