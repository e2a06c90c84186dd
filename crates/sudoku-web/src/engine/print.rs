use super::context::{Context, Outcome, fail};
use super::route::Print;

pub fn show(_: &mut Context, _: Print) -> Outcome {
    Err(fail("Not built yet."))
}

pub fn puzzle(_: &mut Context) -> Outcome {
    Err(fail("Not built yet."))
}
