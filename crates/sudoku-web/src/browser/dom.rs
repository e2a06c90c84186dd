//! Keeps real DOM in step with view nodes, touching only what changed so that focus and scrolling survive.

use sudoku_protocol::Form;
use sudoku_protocol::view::{AttributeValue, Element, Node, el};
use sudoku_protocol::words::{Language, Message};
use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlElement, HtmlInputElement};

const SVG: &str = "http://www.w3.org/2000/svg";

/// An element in the DOM, and the view that it shows.
pub struct Mounted {
    pub dom: web_sys::Element,
    /// Without its children, which are below.
    shown: Element,
    is_svg: bool,
    children: Vec<Child>,
}

enum Child {
    Text { dom: web_sys::Text, shown: Message },
    Element(Mounted),
}

pub fn document() -> Document {
    web_sys::window().and_then(|window| window.document()).unwrap_throw()
}

impl Mounted {
    pub fn new(view: Element, language: &dyn Language) -> Self {
        Self::within(false, view, language)
    }

    fn within(svg: bool, view: Element, language: &dyn Language) -> Self {
        let is_svg = svg || view.tag == "svg";
        let dom = if is_svg {
            document().create_element_ns(Some(SVG), &view.tag)
        } else {
            document().create_element(&view.tag)
        };
        let shown = Element { tag: view.tag.clone(), ..el("div") };
        let mut mounted = Self { dom: dom.unwrap_throw(), shown, is_svg, children: Vec::new() };
        mounted.update(view, language);
        mounted
    }

    /// `view` must have the same tag.
    pub fn update(&mut self, mut view: Element, language: &dyn Language) {
        // Children come first, because a `select` can take a value only once it has its options.
        self.update_children(std::mem::take(&mut view.children), language);
        for (name, _) in self.shown.attributes.iter().filter(|(name, _)| view.attribute(name).is_none()) {
            self.set_attribute(name, None);
        }
        for (name, value) in view.attributes.iter().filter(|(name, value)| self.shown.attribute(name) != Some(value)) {
            match value {
                AttributeValue::Plain(text) => self.set_attribute(name, Some(text)),
                AttributeValue::Words(message) => self.set_attribute(name, Some(&message.text(language))),
            }
        }
        self.shown = view;
    }

    pub fn reword(&self, language: &dyn Language) {
        for (name, value) in &self.shown.attributes {
            if let AttributeValue::Words(message) = value {
                self.set_attribute(name, Some(&message.text(language)));
            }
        }
        for child in &self.children {
            match child {
                Child::Text { dom, shown } => dom.set_node_value(Some(&shown.text(language))),
                Child::Element(element) => element.reword(language),
            }
        }
    }

    fn update_children(&mut self, children: Vec<Node>, language: &dyn Language) {
        for gone in self.children.drain(children.len().min(self.children.len())..) {
            _ = self.dom.remove_child(gone.dom());
        }
        for (index, child) in children.into_iter().enumerate() {
            match (self.children.get_mut(index), child) {
                (Some(Child::Text { dom, shown }), Node::Text(text)) => {
                    if *shown != text {
                        dom.set_node_value(Some(&text.text(language)));
                        *shown = text;
                    }
                }
                (Some(Child::Element(old)), Node::Element(view)) if old.can_become(&view) => old.update(view, language),
                (Some(old), child) => {
                    let new = Child::new(self.is_svg, child, language);
                    _ = self.dom.replace_child(new.dom(), old.dom());
                    *old = new;
                }
                (None, child) => {
                    let new = Child::new(self.is_svg, child, language);
                    _ = self.dom.append_child(new.dom());
                    self.children.push(new);
                }
            }
        }
    }

    fn can_become(&self, view: &Element) -> bool {
        let is_same = |name| self.shown.attribute(name) == view.attribute(name);
        self.shown.tag == view.tag && ["data-key", "class", "name"].into_iter().all(is_same)
    }

    fn set_attribute(&self, name: &str, value: Option<&str>) {
        // All fields have `value`, and the calls are structural, so one type serves for the three.
        let field: &HtmlInputElement = self.dom.unchecked_ref();
        match (name, value) {
            ("style", _) => set_style(&self.dom, value.unwrap_or_default()),
            ("checked", _) => field.set_checked(value.is_some()),
            // Setting it would end a word that an input method is composing.
            ("value", Some(value)) if is_field(&self.shown.tag) && field.value() == value => {}
            ("value", _) if is_field(&self.shown.tag) => field.set_value(value.unwrap_or_default()),
            (_, Some(value)) => _ = self.dom.set_attribute(name, value),
            (_, None) => _ = self.dom.remove_attribute(name),
        }
    }

    fn elements(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().filter_map(|child| if let Child::Element(element) = child { Some(element) } else { None })
    }

    /// The innermost element with commands that holds `target`.
    pub fn handler(&self, target: &web_sys::Node) -> Option<&Element> {
        let inner = self.elements().find(|child| child.dom.contains(Some(target)));
        inner.and_then(|child| child.handler(target)).or(Some(&self.shown).filter(|shown| !shown.commands.is_empty()))
    }

    /// Adds the names and values of the fields, less the boxes that are not checked.
    pub fn read_fields(&self, form: &mut Form) {
        if let Some(name) = self.shown.plain_attribute("name") {
            let field: &HtmlInputElement = self.dom.unchecked_ref();
            if field.checked() || !matches!(self.shown.plain_attribute("type"), Some("radio" | "checkbox")) {
                form.0.push((name.into(), field.value()));
            }
        }
        for child in self.elements() {
            child.read_fields(form);
        }
    }
}

impl Child {
    fn new(in_svg: bool, node: Node, language: &dyn Language) -> Self {
        match node {
            Node::Text(shown) => Self::Text { dom: document().create_text_node(&shown.text(language)), shown },
            Node::Element(view) => Self::Element(Mounted::within(in_svg, view, language)),
        }
    }

    fn dom(&self) -> &web_sys::Node {
        match self {
            Self::Text { dom, .. } => dom,
            Self::Element(element) => &element.dom,
        }
    }
}

pub fn is_field(tag: &str) -> bool {
    ["input", "select", "textarea"].iter().any(|field| field.eq_ignore_ascii_case(tag))
}

/// A strict content security policy refuses the attribute but allows the property.
pub fn set_style(element: &web_sys::Element, style: &str) {
    element.unchecked_ref::<HtmlElement>().style().set_css_text(style);
}
