use super::context::{Context, Outcome, fail};
use super::route::Backup;

pub fn show(_: &mut Context, _: Backup) -> Outcome {
    Err(fail("Not built yet."))
}
