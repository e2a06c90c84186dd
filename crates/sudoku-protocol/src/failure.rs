use serde::{Deserialize, Serialize};
use sudoku_core::rules::Rules;

use crate::words::{self, Message};

/// Why something that was asked for did not happen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    /// It cannot be done as it was asked, for this reason.
    Refused(Message),
    /// The player cancelled it, or asked for something else first.
    Cancelled,
    /// The worker could not be loaded, or stopped answering.
    WorkerStopped,
    /// The worker is from another build than the page.
    OtherBuild,
    /// It involves a variant, a worksheet or a picture, and this is the classic edition. The page fetches the other and asks again.
    NeedsFullEdition,
}

impl Failure {
    pub fn refused(reason: impl Into<Message>) -> Self {
        Self::Refused(reason.into())
    }

    /// Ends a job in the classic edition, which then leaves out the code that follows.
    #[inline(always)]
    pub const fn unless_in_full_edition() -> Result<(), Self> {
        if Rules::ARE_AVAILABLE { Ok(()) } else { Err(Self::NeedsFullEdition) }
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Refused(reason) => reason.clone(),
            Self::Cancelled => words::FAILURE_CANCELLED,
            Self::WorkerStopped | Self::NeedsFullEdition => words::FAILURE_WORKER_STOPPED,
            Self::OtherBuild => words::FAILURE_OTHER_BUILD,
        }
    }
}

impl From<Message> for Failure {
    fn from(reason: Message) -> Self {
        Self::Refused(reason)
    }
}
