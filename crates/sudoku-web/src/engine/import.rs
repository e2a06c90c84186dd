use super::context::{Context, Outcome, fail};
use super::route::Import;

pub fn show(_: &mut Context, _: Import) -> Outcome {
    Err(fail("Not built yet."))
}

pub fn open(_: &mut Context) -> Outcome {
    Err(fail("Not built yet."))
}

pub fn load(_: &mut Context, _: &[u8]) -> Outcome {
    Err(fail("Not built yet."))
}
