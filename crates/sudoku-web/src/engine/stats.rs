use super::context::{Context, Outcome, fail};
use super::route::Stats;

pub fn show(_: &mut Context, _: Stats) -> Outcome {
    Err(fail("Not built yet."))
}
