use super::context::{Context, Outcome, fail};
use super::route::Share;

pub fn show(_: &mut Context, _: Share) -> Outcome {
    Err(fail("Not built yet."))
}

pub fn result(_: &mut Context) -> Outcome {
    Err(fail("Not built yet."))
}
