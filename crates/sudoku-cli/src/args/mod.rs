//! The command line.

mod render;
mod values;

pub use render::RenderOptions;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use clap::{Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use sudoku_core::format::Format;
use sudoku_core::generate::Symmetry;
use sudoku_core::logic::Technique;
use sudoku_core::rules::Variant;
use sudoku_core::{Date, Level, Shape};
use sudoku_languages::Translation;

use values::{boxes, jobs, language, one_of, seconds, size, target, variant};

/// Solves, generates, rates, explains, converts and draws Sudoku puzzles up to 64×64.
#[derive(Parser)]
#[command(name = "sudoku", version, after_help = format!("Exit status: {EXIT_STATUS}"))]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

// The options of every command. Help lists them after the command's own.
#[derive(clap::Args)]
#[command(next_display_order = 100)]
pub struct Options {
    /// How to print
    #[arg(long, global = true, value_enum, default_value_t = Style::Human)]
    pub format: Style,
    /// The most time to spend on each puzzle
    #[arg(long, global = true, value_name = "SECONDS", default_value = "30", value_parser = seconds)]
    pub timeout: Duration,
    /// Boxes of R rows and C columns, in place of the usual ones
    #[arg(long = "box", global = true, value_name = "RxC", value_parser = boxes)]
    pub boxes: Option<Shape>,
}

pub const EXIT_STATUS: &str =
    "0 on success, 1 if a puzzle has no solution or time ran out, 2 for unreadable input or a wrong call.";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Style {
    /// For people
    Human,
    /// One line for each puzzle
    Line,
    /// One JSON object for each puzzle, each on a line
    Json,
}

#[derive(Subcommand)]
pub enum Command {
    /// Solves each puzzle, and says whether the solution is the only one
    Solve {
        #[command(flatten)]
        input: Input,
        /// Stop at the first solution
        #[arg(long)]
        first: bool,
        #[command(flatten)]
        jobs: Jobs,
    },
    /// Prints the givens of each puzzle in another format
    Convert {
        #[command(flatten)]
        input: Input,
        /// The file format to write
        #[arg(long, conflicts_with = "format", value_parser = target())]
        to: Option<Target>,
    },
    /// Makes puzzles that have one solution
    Generate(GenerateOptions),
    /// Gives the daily puzzles, exactly as the game deals them
    Daily(DailyOptions),
    /// Rates each puzzle on the scale of Sukaku Explainer, and names its level
    Rate {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        jobs: Jobs,
    },
    /// Explains each step from the position to the solution
    Explain {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        words: Words,
        #[command(flatten)]
        jobs: Jobs,
    },
    /// Lists every instance of a technique in the position
    Find {
        #[command(flatten)]
        input: Input,
        /// The technique to look for
        #[arg(long, value_name = "ID", value_parser = one_of(Technique::WITH_VARIANTS, Technique::id))]
        technique: Technique,
        #[command(flatten)]
        words: Words,
        #[command(flatten)]
        jobs: Jobs,
    },
    /// Draws puzzles as SVG, PNG or PDF: a board alone, or the pages of a worksheet
    Render(RenderOptions),
    /// Reads a 9×9 puzzle from each photograph or screenshot
    Scan {
        /// JPEG, PNG or WebP files; - is standard input
        #[arg(value_name = "IMAGE", required = true)]
        images: Vec<PathBuf>,
    },
    /// Prints a script that completes the command in a shell
    Completions {
        /// The shell that will run it
        shell: Shell,
    },
    /// Prints the manual page, in roff
    Man,
}

/// What `convert --to` writes.
#[derive(Clone, Copy)]
pub enum Target {
    Text(Format),
    FPuzzles,
}

#[derive(clap::Args)]
pub struct Input {
    /// Files of puzzles in any format that the game imports; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub files: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct Words {
    /// The language of the steps, such as de or pt-BR
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = language)]
    pub lang: Arc<Translation>,
}

#[derive(clap::Args)]
pub struct Jobs {
    /// How many threads. The output is the same for any number [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = jobs)]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub fn count(&self) -> NonZeroUsize {
        self.jobs.or_else(|| thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }
}

#[derive(clap::Args)]
pub struct Board {
    /// The board's side [default: 9]
    #[arg(long, value_name = "N", value_parser = size)]
    pub size: Option<Shape>,
    /// A variant: killer, jigsaw, diagonal, windoku, anti-knight, thermo, kropki or arrow [default: classic]
    #[arg(long, value_name = "ID", value_parser = variant)]
    pub variant: Option<Variant>,
}

#[derive(clap::Args)]
pub struct GenerateOptions {
    #[command(flatten)]
    pub board: Board,
    /// How hard [default: easy, or the technique's level]
    #[arg(long, value_parser = one_of(Level::ALL, Level::id))]
    pub level: Option<Level>,
    /// A technique that the hints must use on the way
    #[arg(long, value_name = "ID", value_parser = one_of(Technique::WITH_VARIANTS, Technique::id))]
    pub technique: Option<Technique>,
    /// How many puzzles
    #[arg(long, value_name = "K", default_value_t = 1)]
    pub count: u64,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long)]
    pub seed: Option<u64>,
    /// The pattern of the givens
    #[arg(long, default_value = "rotational", value_parser = one_of(Symmetry::ALL, Symmetry::id))]
    pub symmetry: Symmetry,
    #[command(flatten)]
    pub jobs: Jobs,
}

#[derive(clap::Args)]
pub struct DailyOptions {
    /// The first day [default: today, in your time zone]
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub date: Option<Date>,
    /// How many days in a row
    #[arg(long, value_name = "K", default_value_t = 1)]
    pub days: u32,
    /// How hard
    #[arg(long, default_value = "easy", value_parser = one_of(Level::ALL, Level::id))]
    pub level: Level,
    #[command(flatten)]
    pub board: Board,
    /// A site's own series: the text of its `seed` attribute [default: the game's own]
    #[arg(long, value_name = "TEXT")]
    pub series: Option<String>,
    #[command(flatten)]
    pub jobs: Jobs,
}
