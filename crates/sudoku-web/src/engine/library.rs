use super::context::{Context, Outcome, fail};
use super::route::Library;

pub fn show(_: &mut Context, _: Library) -> Outcome {
    Err(fail("Not built yet."))
}
