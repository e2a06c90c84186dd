//! Standard output and standard error. Text is held back so that a batch of quick puzzles takes few writes.

use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

use crate::exit::Exit;
use crate::output::{Aside, Output};
use crate::progress::Progress;

pub const BUFFER_BYTES: usize = 1 << 16;
/// How long a reader may have to wait for an answer that is ready.
pub const LONGEST_DELAY: Duration = Duration::from_millis(100);

pub struct Console {
    buffer: Vec<u8>,
    last_flush: Instant,
    progress: Progress,
    has_text: bool,
    standing: Option<String>,
    exit: Exit,
    has_ended: bool,
}

impl Console {
    pub fn new() -> Self {
        Self {
            buffer: Vec::new(),
            last_flush: Instant::now(),
            progress: Progress::new(),
            has_text: false,
            standing: None,
            exit: Exit::Success,
            has_ended: false,
        }
    }

    /// Whether nothing more will be printed.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn print(&mut self, output: Output) {
        if self.has_ended {
            return;
        }
        let mut start = 0;
        for (end, aside) in output.asides {
            self.text(&output.text[start..end]);
            start = end;
            match aside {
                Aside::Gap if self.has_text => self.text(b"\n"),
                Aside::Gap => {}
                Aside::Message(message) => self.message(&message),
                Aside::Standing(message) => {
                    if let Some(new) = message.as_ref().filter(|_| message != self.standing) {
                        self.message(new);
                    }
                    self.standing = message;
                }
            }
        }
        self.text(&output.text[start..]);
        self.exit = self.exit.max(output.exit);
        if output.ends_run || self.buffer.len() >= BUFFER_BYTES {
            self.flush();
        }
        self.has_ended |= output.ends_run;
    }

    /// Writes the text that has waited long enough, and shows that `done` puzzles are done.
    pub fn keep_up(&mut self, done: u64) {
        if !self.buffer.is_empty() && self.last_flush.elapsed() > LONGEST_DELAY {
            self.flush();
        }
        self.progress.show(done);
    }

    pub fn flush(&mut self) {
        self.progress.hide();
        if !self.has_ended
            && let Err(error) = io::stdout().write_all(&self.buffer).and_then(|()| io::stdout().flush())
        {
            self.has_ended = true;
            // With a broken pipe the reader has all it wants, as in `sudoku generate --count 1000 | head`.
            if error.kind() != ErrorKind::BrokenPipe {
                self.exit = Exit::BadInput;
                complain(&format!("cannot write the output: {error}"));
            }
        }
        self.buffer.clear();
        self.last_flush = Instant::now();
    }

    pub fn finish(mut self) -> Exit {
        self.flush();
        self.exit
    }

    fn text(&mut self, text: &[u8]) {
        self.has_text |= !text.is_empty();
        self.buffer.extend_from_slice(text);
    }

    /// It comes after the text before it, where both go to one terminal.
    fn message(&mut self, message: &str) {
        self.flush();
        if !self.has_ended {
            complain(message);
        }
    }
}

/// Says why the call or the input is wrong, where no output is waiting to be printed.
pub fn refuse(cause: &str) -> Exit {
    complain(cause);
    Exit::BadInput
}

pub fn complain(message: &str) {
    _ = io::stderr().write_all(format!("sudoku: {message}\n").as_bytes());
}
