//! Turns SVG drawings into the files that `render` writes.

use std::collections::BTreeSet;
use std::path::Path;

use krilla::geom::Size;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, FaceInfo, Stretch, Style};
use resvg::usvg::{self, Node, Tree};
use sudoku_paper::svg::{FAMILY, FONT_FILES, Lettering};

/// A PNG's pixels to a CSS pixel, which makes 288 to the inch.
const PNG_SCALE: f32 = 3.0;
const POINTS_PER_PIXEL: f32 = 72.0 / 96.0;

#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Svg,
    Png,
    Pdf,
}

impl FileKind {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            "pdf" => Some(Self::Pdf),
            _ => None,
        }
    }

    /// A PDF embeds the font, so that its words can be searched and copied.
    pub fn lettering(self) -> Lettering {
        if self == Self::Pdf { Lettering::Text } else { Lettering::Outlines }
    }
}

/// Takes from the system's fonts only the letters that the built-in one lacks.
pub struct Converter {
    options: usvg::Options<'static>,
    has_system_fonts: bool,
    /// The letters that no font has.
    pub missing: BTreeSet<String>,
}

impl Converter {
    pub fn new() -> Self {
        let mut options = usvg::Options { font_family: FAMILY.into(), ..usvg::Options::default() };
        for file in FONT_FILES {
            options.fontdb_mut().load_font_data(file.into());
        }
        Self { options, has_system_fonts: false, missing: BTreeSet::new() }
    }

    /// With any text that is left turned into outlines.
    pub fn svg(&mut self, drawing: String) -> Result<Vec<u8>, String> {
        if drawing.contains("<text") {
            return Ok(self.tree(&drawing)?.to_string(&usvg::WriteOptions::default()).into());
        }
        Ok(drawing.into())
    }

    pub fn png(&mut self, drawing: String) -> Result<Vec<u8>, String> {
        let tree = self.tree(&drawing)?;
        let size = tree.size().to_int_size().scale_by(PNG_SCALE);
        let mut pixels =
            size.and_then(|size| Pixmap::new(size.width(), size.height())).ok_or("the picture is too large")?;
        // The size was rounded up, so there may be a last row that nothing covers.
        pixels.fill(resvg::tiny_skia::Color::WHITE);
        resvg::render(&tree, Transform::from_scale(PNG_SCALE, PNG_SCALE), &mut pixels.as_mut());
        pixels.encode_png().map_err(|error| error.to_string())
    }

    pub fn pdf(&mut self, pages: impl Iterator<Item = String>) -> Result<Vec<u8>, String> {
        let mut document = krilla::Document::new();
        for drawing in pages {
            let tree = self.tree(&drawing)?;
            let [width, height] = [tree.size().width(), tree.size().height()].map(|pixels| pixels * POINTS_PER_PIXEL);
            let size = Size::from_wh(width, height).ok_or("the page has no size")?;
            let mut page = document.start_page_with(PageSettings::new(size));
            page.surface().draw_svg(&tree, size, SvgSettings::default());
        }
        document.finish().map_err(|error| error.to_string())
    }

    fn tree(&mut self, drawing: &str) -> Result<Tree, String> {
        let tree = Tree::from_str(drawing, &self.options).map_err(|error| error.to_string())?;
        let missing = missing_letters(tree.root());
        if !missing.is_empty() && !self.has_system_fonts {
            self.has_system_fonts = true;
            add_system_fonts(self.options.fontdb_mut());
            return self.tree(drawing);
        }
        self.missing.extend(missing);
        Ok(tree)
    }
}

/// Only the plain ones, since a missing letter is taken from the first font that has it.
fn add_system_fonts(fonts: &mut Database) {
    fonts.load_system_fonts();
    let is_plain = |face: &FaceInfo| face.style == Style::Normal && face.stretch == Stretch::Normal && !face.monospaced;
    for id in Vec::from_iter(fonts.faces().filter(|face| !is_plain(face)).map(|face| face.id)) {
        fonts.remove_face(id);
    }
}

fn missing_letters(group: &usvg::Group) -> Vec<String> {
    let of_node = |node: &Node| match node {
        Node::Group(inner) => missing_letters(inner),
        Node::Text(text) => {
            let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            // A font's first glyph stands for those that it lacks.
            glyphs.filter(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.clone()).collect()
        }
        _ => Vec::new(),
    };
    group.children().iter().flat_map(of_node).collect()
}
