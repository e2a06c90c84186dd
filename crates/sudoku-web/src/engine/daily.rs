use super::context::{Context, Outcome, fail};
use super::route::Daily;

pub fn show(_: &mut Context, _: Daily) -> Outcome {
    Err(fail("Not built yet."))
}
