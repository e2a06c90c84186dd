//! Keeps real DOM in step with a [`Node`], touching only what changed so that focus and scrolling survive.

use sudoku_web::protocol::{Node, NodeData};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, HtmlInputElement};

const SVG: &str = "http://www.w3.org/2000/svg";

pub struct Mounted {
    /// Without its children, which are below.
    pub data: NodeData,
    pub dom: web_sys::Node,
    children: Vec<Mounted>,
}

pub fn document() -> Document {
    web_sys::window().and_then(|window| window.document()).unwrap_throw()
}

impl Mounted {
    pub fn new(node: Node, in_svg: bool) -> Self {
        let tag = node.0.tag.as_str();
        let dom: web_sys::Node = match tag {
            "" => document().create_text_node("").into(),
            _ if in_svg || tag == "svg" => document().create_element_ns(Some(SVG), tag).unwrap_throw().into(),
            _ => document().create_element(tag).unwrap_throw().into(),
        };
        let mut mounted = Self { data: NodeData::default(), dom, children: Vec::new() };
        mounted.update(node, in_svg);
        mounted
    }

    /// `node` must have the same tag.
    pub fn update(&mut self, node: Node, in_svg: bool) {
        let mut data = *node.0;
        if data.text != self.data.text {
            self.dom.set_node_value(Some(&data.text));
        }
        self.update_children(std::mem::take(&mut data.children), in_svg || data.tag == "svg");
        let element: &Element = self.dom.unchecked_ref();
        for (name, _) in self.data.attributes.iter().filter(|(name, _)| data.attribute(name).is_none()) {
            set_attribute(element, &data.tag, name, None);
        }
        for (name, value) in data.attributes.iter().filter(|(name, value)| self.data.attribute(name) != Some(value)) {
            set_attribute(element, &data.tag, name, Some(value));
        }
        self.data = data;
    }

    fn update_children(&mut self, children: Vec<Node>, in_svg: bool) {
        while self.children.len() > children.len() {
            self.children.pop().map(|gone| self.dom.remove_child(&gone.dom));
        }
        for (index, child) in children.into_iter().enumerate() {
            match self.children.get_mut(index) {
                Some(old) if old.can_become(&child.0) => old.update(child, in_svg),
                Some(old) => {
                    let new = Self::new(child, in_svg);
                    _ = self.dom.replace_child(&new.dom, &old.dom);
                    *old = new;
                }
                None => {
                    let new = Self::new(child, in_svg);
                    _ = self.dom.append_child(&new.dom);
                    self.children.push(new);
                }
            }
        }
    }

    fn can_become(&self, next: &NodeData) -> bool {
        let same = |name| self.data.attribute(name) == next.attribute(name);
        self.data.tag == next.tag && ["data-key", "class", "name"].into_iter().all(same)
    }

    /// The innermost node with commands that holds `target`.
    pub fn handler(&self, target: &web_sys::Node) -> Option<&NodeData> {
        let inner = self.children.iter().find(|child| child.dom.contains(Some(target)));
        inner.and_then(|child| child.handler(target)).or(Some(&self.data).filter(|data| !data.commands.is_empty()))
    }

    /// Adds the names and values of the fields, less the boxes that are not checked.
    pub fn read_fields(&self, form: &mut Vec<(String, String)>) {
        if let Some(name) = self.data.attribute("name") {
            let field: &HtmlInputElement = self.dom.unchecked_ref();
            if field.checked() || !matches!(self.data.attribute("type"), Some("radio" | "checkbox")) {
                form.push((name.into(), field.value()));
            }
        }
        self.children.iter().for_each(|child| child.read_fields(form));
    }
}

pub fn is_field(tag: &str) -> bool {
    ["input", "select", "textarea"].iter().any(|field| field.eq_ignore_ascii_case(tag))
}

pub fn set_attribute(element: &Element, tag: &str, name: &str, value: Option<&str>) {
    // All fields have `value`, and the calls are structural, so one type serves for the three.
    let field: &HtmlInputElement = element.unchecked_ref();
    let text = value.unwrap_or_default();
    match name {
        // A strict content security policy refuses the attribute but allows the property.
        "style" => element.unchecked_ref::<HtmlElement>().style().set_css_text(text),
        "checked" => field.set_checked(value.is_some()),
        "value" if is_field(tag) => field.set_value(text),
        _ if value.is_some() => _ = element.set_attribute(name, text),
        _ => _ = element.remove_attribute(name),
    }
}
