use super::context::{Context, Outcome, fail};
use super::route::Learn;

pub fn show(_: &mut Context, _: Learn) -> Outcome {
    Err(fail("Not built yet."))
}
