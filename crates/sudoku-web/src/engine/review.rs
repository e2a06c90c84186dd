use super::context::{Context, Outcome, fail};
use super::route::Review;

pub fn show(_: &mut Context, _: Review) -> Outcome {
    Err(fail("Not built yet."))
}

pub fn of_game(_: &mut Context) -> Outcome {
    Err(fail("Not built yet."))
}
