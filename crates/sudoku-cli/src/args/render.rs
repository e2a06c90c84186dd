//! The options of `sudoku render`.

use std::path::PathBuf;

use sudoku_paper::{Options, Paper, PerPage};

use super::Input;
use super::values::{one_of, output, per_page, title};
use crate::document::FileKind;

#[derive(clap::Args)]
pub struct RenderOptions {
    #[command(flatten)]
    pub input: Input,
    /// The file to write: .svg, .png or .pdf. Further pictures are numbered from -2
    #[arg(long, short, value_name = "PATH", value_parser = output)]
    pub output: (PathBuf, FileKind),
    /// Add pages of answers, or fill in a board that is drawn alone
    #[arg(long)]
    pub answers: bool,
    /// Puzzles to a page [default: 1]
    #[arg(long, value_name = "K", value_parser = per_page())]
    per_page: Option<PerPage>,
    /// The size of a page [default: a4]
    #[arg(long, ignore_case = true, value_parser = one_of(&Paper::ALL, Paper::id))]
    pub paper: Option<Paper>,
    /// A title for each page
    #[arg(long, value_name = "TEXT", value_parser = title)]
    title: Option<String>,
    /// Lines for a name and a date
    #[arg(long)]
    name_lines: bool,
    /// Larger digits and words, and heavier lines
    #[arg(long)]
    large_print: bool,
    /// Give each puzzle a QR code that opens it in the game at this address
    #[arg(long, value_name = "URL")]
    site: Option<String>,
}

impl RenderOptions {
    /// What was asked for, over what a worksheet's link asks for.
    pub fn over(&self, linked: Options) -> Options {
        Options {
            title: self.title.clone().or(linked.title),
            per_page: self.per_page.unwrap_or(linked.per_page),
            has_name_lines: self.name_lines || linked.has_name_lines,
            is_large_print: self.large_print || linked.is_large_print,
            has_answers: self.answers || linked.has_answers,
            site: self.site.clone().or(linked.site),
        }
    }

    /// Whether anything was asked for that a board alone cannot have.
    pub fn needs_pages(&self) -> bool {
        let of_pages = Options { has_answers: false, ..self.over(Options::default()) };
        self.output.1 == FileKind::Pdf
            || self.paper.is_some()
            || self.per_page.is_some()
            || of_pages != Options::default()
    }
}
