use super::context::{Context, Outcome, fail};
use super::route::Hint;

pub fn show(_: &mut Context, _: Hint) -> Outcome {
    Err(fail("Not built yet."))
}

pub fn open(_: &mut Context) -> Outcome {
    Err(fail("Not built yet."))
}
