use super::context::{Context, Outcome, fail};
use super::route::Watch;

pub fn show(_: &mut Context, _: Watch) -> Outcome {
    Err(fail("Not built yet."))
}
