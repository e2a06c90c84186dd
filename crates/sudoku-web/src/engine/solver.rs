use super::context::{Context, Outcome, fail};
use super::route::Solver;

pub fn show(_: &mut Context, _: Solver) -> Outcome {
    Err(fail("Not built yet."))
}

pub fn verdict(_: &mut Context) -> Outcome {
    Err(fail("Not built yet."))
}
