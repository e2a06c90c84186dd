//! Carrying on in the full edition from where the classic one stopped.
//!
//! The game comes through the store, as after a reload. What the player asked for comes as the job that needed variants.

use sudoku_core::rules::Rules;
use sudoku_protocol::{Failure, Job, OnBoard, Request, ToWorker, wire};

use super::{App, Attributes};

impl App {
    /// Stands in for the job when the page itself has met a variant.
    pub(super) const NOTHING_TO_ASK: Request = Request::Accompany;

    pub(super) fn take_over(&mut self, attributes: Attributes, link: Option<String>, call_follows: bool, job: &[u8]) {
        if !Rules::ARE_AVAILABLE {
            return;
        }
        let Ok(ToWorker::Start(job)) = wire::decode(job) else {
            self.open(attributes, link, call_follows);
            // The site was updated after the classic edition had come.
            return self.fail(Failure::OtherBuild);
        };
        self.attributes.without.clone_from(&attributes.without);
        if job.game.is_some() {
            self.reopen_own();
        }
        if job.request == Self::NOTHING_TO_ASK {
            return self.open(attributes, link, call_follows);
        }
        self.attributes = attributes;
        // The element repeats a call of its own methods, so that the promise is settled.
        if !call_follows {
            self.ask_again(*job);
        }
    }

    /// Sheets and stages are not put back, since the answer takes their place.
    fn ask_again(&mut self, job: Job) {
        self.link = job.link;
        if let OnBoard::Draft { draft, .. } = job.on_board
            && let Some(first) = draft.game.shape().cell(0)
        {
            self.open_editor(*draft, first);
        }
        self.jobs.form = job.form;
        self.send_with(job.request, job.file, None);
    }
}
