//! Arrays as programming languages write them, and JSON that is not valid.

use super::{DocumentFormat, Pieces, brackets, nested_lists};
use crate::format::records::{Document, Extent};

pub const FORMAT: DocumentFormat = DocumentFormat { opens: brackets::opens, extent: Extent::Brackets, read };

fn read(document: &Document, take: &mut Pieces) -> Option<()> {
    nested_lists::read(take, |finder| {
        for (text, line) in document.text.lines().zip(document.first_line..) {
            for token in brackets::tokens(text) {
                finder.push(token, line);
            }
        }
    });
    Some(())
}
