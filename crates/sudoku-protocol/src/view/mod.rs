//! Pieces of the page as plain data.

pub mod icons;
mod node;
mod widget;

pub use node::{AttributeValue, Element, Node, el};
pub use widget::{button, drawing, icon, icon_button, panel, panel_body, paragraph, primary_button};
