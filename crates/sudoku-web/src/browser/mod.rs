//! The thin layer that talks to the browser. Only this module names `web_sys`.

mod canvas;
mod dom;
mod events;
mod grid;
pub mod handle;
mod language;
mod renderer;
mod runtime;
mod shell;
mod storage;
