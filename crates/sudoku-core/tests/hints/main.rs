//! What hints say.

mod english;
mod examples;
mod translation;
