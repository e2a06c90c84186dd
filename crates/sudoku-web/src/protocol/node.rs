use serde::{Deserialize, Serialize};

use super::Command;

/// A piece of the page as plain data. Text in it can never become markup.
///
/// It is boxed so that a chain of builder calls passes one pointer, which keeps the wasm small.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Node(pub Box<NodeData>);

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeData {
    /// Empty for a run of text.
    pub tag: String,
    pub text: String,
    /// A node whose `data-key` changes is rebuilt. One with `data-focus` takes the focus when its screen opens.
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Node>,
    /// Run on a click, or for a field when its value changes.
    pub commands: Vec<Command>,
}

/// An element, with a class if `class` is not empty.
#[inline(never)]
pub fn el(tag: &str, class: &str) -> Node {
    let node = Node(Box::new(NodeData { tag: tag.into(), ..NodeData::default() }));
    if class.is_empty() { node } else { node.attr("class", class) }
}

impl Node {
    #[inline(never)]
    pub fn attr(mut self, name: &str, value: &str) -> Self {
        self.0.attributes.push((name.into(), value.into()));
        self
    }

    /// An attribute that is present or absent, such as `checked`.
    pub fn flag(self, name: &str, on: bool) -> Self {
        if on { self.attr(name, "") } else { self }
    }

    /// An attribute that is `true` or `false`, such as `aria-pressed`.
    pub fn state(self, name: &str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    #[inline(never)]
    pub fn text(self, text: &str) -> Self {
        let mut run = el("", "");
        run.0.text = text.into();
        self.child(run)
    }

    #[inline(never)]
    pub fn child(mut self, child: Self) -> Self {
        self.0.children.push(child);
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn on(mut self, command: impl Into<Command>) -> Self {
        self.0.commands.push(command.into());
        self
    }
}

impl NodeData {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }
}
