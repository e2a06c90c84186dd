//! The thin half that talks to the browser. Only this module names `web_sys`.

mod canvas;
mod dom;
mod events;
mod grid;
mod screen;
mod shell;
mod storage;
mod view_loop;

pub use events::listen;
pub use shell::Shell;
pub use view_loop::Running;
