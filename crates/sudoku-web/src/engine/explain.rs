use super::context::{Context, Outcome, fail};
use super::route::Explain;

pub fn show(_: &mut Context, _: Explain) -> Outcome {
    Err(fail("Not built yet."))
}
