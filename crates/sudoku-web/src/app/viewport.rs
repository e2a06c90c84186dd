//! Zooming and panning a large board.

use sudoku_core::{Cell, Shape};
use sudoku_draw::Layout;

use crate::input::Point;

/// Zooming stops when a cell is this many CSS pixels wide.
const LARGEST_CELL: f32 = 72.0;

pub(super) struct Viewport {
    pixels: i32,
    ratio: f32,
    /// 1 shows the whole board.
    zoom: f32,
    /// How much of the board is hidden to the left and above, in widths of the surface.
    scroll: Point,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { pixels: 0, ratio: 1.0, zoom: 1.0, scroll: [0.0; 2] }
    }
}

impl Viewport {
    pub const fn has_size(&self) -> bool {
        self.pixels > 0
    }

    pub const fn resize(&mut self, pixels: i32, ratio: f32) {
        self.pixels = pixels;
        self.ratio = ratio;
    }

    pub const fn reset(&mut self) {
        self.zoom = 1.0;
        self.scroll = [0.0; 2];
    }

    pub fn layout(&self, side: usize) -> Layout {
        let in_pixels = |share: f32| (share * self.pixels as f32).round() as i32;
        Layout {
            side,
            view: self.pixels,
            size: in_pixels(self.zoom),
            scroll: self.scroll.map(in_pixels),
            ratio: self.ratio,
        }
    }

    fn css_width(&self) -> f32 {
        self.pixels.max(1) as f32 / self.ratio
    }

    /// Scales the board about `from`, and moves that point to `to`.
    pub fn transform(&mut self, side: usize, from: Point, to: Point, scale: f32) {
        let width = self.css_width();
        let zoom = (self.zoom * scale).min(LARGEST_CELL * side as f32 / width).max(1.0);
        for axis in [0, 1] {
            let scroll = (self.scroll[axis] + from[axis] / width) * zoom / self.zoom - to[axis] / width;
            self.scroll[axis] = scroll.min(zoom - 1.0).max(0.0);
        }
        self.zoom = zoom;
    }

    pub fn zoom_by(&mut self, side: usize, scale: f32) {
        let middle = [self.css_width() / 2.0; 2];
        self.transform(side, middle, middle, scale);
    }

    /// Returns whether the wheel was used. At the board's edge it is not, so the page scrolls.
    pub fn wheel(&mut self, side: usize, at: Point, by: Point, zoom: bool) -> bool {
        let before = self.scroll;
        if zoom {
            let step = 1.0 + (by[1].abs() / 100.0).min(0.3);
            self.transform(side, at, at, if by[1] < 0.0 { step } else { 1.0 / step });
        } else {
            self.transform(side, by, [0.0; 2], 1.0);
        }
        zoom || self.layout(side).scroll != Self { scroll: before, ..*self }.layout(side).scroll
    }

    /// Scrolls just enough to show `cell` with half a cell to spare.
    pub fn reveal(&mut self, shape: Shape, cell: Cell) {
        let width = self.zoom / shape.side() as f32;
        for (scroll, place) in self.scroll.iter_mut().zip([shape.column(cell), shape.row(cell)]) {
            let (start, end) = ((place as f32 - 0.5) * width, (place as f32 + 1.5) * width);
            *scroll = scroll.min(start).max(end - 1.0).min(self.zoom - 1.0).max(0.0);
        }
    }
}
