//! What hints say.

mod english;
mod examples;
