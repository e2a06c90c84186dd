use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::Command;
use crate::words::Message;

/// A piece of the page. Text in it is a [`Message`], and can never become markup.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Node {
    Text(Message),
    Element(Element),
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Element {
    pub tag: Cow<'static, str>,
    /// An element whose `data-key` changes is built anew. One with `data-focus` takes the focus when its screen opens.
    pub attributes: Vec<(Cow<'static, str>, AttributeValue)>,
    pub children: Vec<Node>,
    /// Run on a click, or for a field when its value changes.
    pub commands: Vec<Command>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum AttributeValue {
    /// For the browser, such as a class.
    Plain(String),
    /// For the player, such as a label.
    Words(Message),
}

pub const fn el(tag: &'static str) -> Element {
    Element { tag: Cow::Borrowed(tag), attributes: Vec::new(), children: Vec::new(), commands: Vec::new() }
}

impl Element {
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name.into(), AttributeValue::Plain(value.into())));
        self
    }

    /// An attribute that a player reads or hears.
    pub fn words(mut self, name: &'static str, value: impl Into<Message>) -> Self {
        self.attributes.push((name.into(), AttributeValue::Words(value.into())));
        self
    }

    pub fn class(self, class: &str) -> Self {
        self.attr("class", class)
    }

    pub fn role(self, role: &str) -> Self {
        self.attr("role", role)
    }

    /// The accessible name.
    pub fn label(self, label: impl Into<Message>) -> Self {
        self.words("aria-label", label)
    }

    /// An attribute that is present or absent, such as `checked`.
    pub fn flag(self, name: &'static str, is_on: bool) -> Self {
        if is_on { self.attr(name, "") } else { self }
    }

    /// An attribute that is `true` or `false`, such as `aria-pressed`.
    pub fn state(self, name: &'static str, is_on: bool) -> Self {
        self.attr(name, if is_on { "true" } else { "false" })
    }

    pub fn text(mut self, text: impl Into<Message>) -> Self {
        self.children.push(Node::Text(text.into()));
        self
    }

    /// Text if there is any. A live region stays in place while it has none.
    pub fn optional_text(self, text: Option<Message>) -> Self {
        text.into_iter().fold(self, Self::text)
    }

    /// Keeps the words of neighbouring children apart.
    pub fn space(self) -> Self {
        self.text(Message::verbatim(" "))
    }

    pub fn child(mut self, child: Self) -> Self {
        self.children.push(Node::Element(child));
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn on(mut self, command: impl Into<Command>) -> Self {
        self.commands.push(command.into());
        self
    }

    /// Without a command the control is marked as disabled, but can keep the focus.
    pub fn on_or_disabled(self, command: Option<impl Into<Command>>) -> Self {
        match command {
            Some(command) => self.on(command),
            None => self.state("aria-disabled", true),
        }
    }

    pub fn attribute(&self, name: &str) -> Option<&AttributeValue> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    pub fn plain_attribute(&self, name: &str) -> Option<&str> {
        match self.attribute(name)? {
            AttributeValue::Plain(value) => Some(value),
            AttributeValue::Words(_) => None,
        }
    }
}
