//! Turns Fluent messages into the flat patterns that `pattern.rs` describes and reads. The build script uses it too.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::parser;

type Sources<'a> = BTreeMap<String, &'a ast::Pattern<&'a str>>;

/// How the id starts of a message that is there only for others to refer to.
const PART: &str = "part-";
/// The value that `FORM` sets.
const FORM: &str = "form";
/// A longer chain of references is taken for a cycle.
const DEEPEST_REFERENCE: usize = 16;

/// One message, with the messages and terms that it refers to written into it.
#[derive(Default)]
pub struct Pattern {
    /// What a `Language` gives for the message.
    pub text: String,
    /// The names of the values that it takes.
    pub values: BTreeSet<String>,
}

/// Every message of a Fluent file, by id. An attribute is a message of its own, with the id `message.attribute`.
pub fn compile(source: &str) -> Result<BTreeMap<String, Pattern>, String> {
    let resource = parse(source)?;
    let sources = by_id(&resource)?;
    let is_part = |id: &String| id.starts_with('-') || id.starts_with(PART);
    let (mut patterns, mut referred_to) = (BTreeMap::new(), BTreeSet::new());
    for (id, source) in sources.iter().filter(|(id, _)| !is_part(id)) {
        let mut compiler =
            Compiler { sources: &sources, referred_to: &mut referred_to, pattern: Pattern::default(), depth: 0 };
        compiler.elements(source).map_err(|fault| format!("the message {id} {fault}"))?;
        patterns.insert(id.clone(), compiler.pattern);
    }
    match sources.keys().find(|id| is_part(id) && !referred_to.contains(*id)) {
        Some(id) => Err(format!("no message refers to {id}")),
        None => Ok(patterns),
    }
}

/// The ids in a Fluent file.
pub fn ids(source: &str) -> Result<BTreeSet<String>, String> {
    Ok(by_id(&parse(source)?)?.into_keys().collect())
}

fn parse(source: &str) -> Result<ast::Resource<&str>, String> {
    parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        format!("line {line}: {}", errors[0])
    })
}

fn by_id<'a>(resource: &'a ast::Resource<&'a str>) -> Result<Sources<'a>, String> {
    let mut sources = Sources::new();
    for entry in &resource.body {
        let (id, value, attributes) = match entry {
            Entry::Message(message) => (message.id.name.to_owned(), message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value), &term.attributes),
            _ => continue,
        };
        let attributes = attributes.iter().map(|attribute| (full_id(&id, Some(&attribute.id)), &attribute.value));
        for (id, source) in attributes.chain(value.map(|value| (id.clone(), value))) {
            if sources.insert(id.clone(), source).is_some() {
                return Err(format!("the message {id} is defined twice"));
            }
        }
    }
    Ok(sources)
}

fn full_id(id: &str, attribute: Option<&ast::Identifier<&str>>) -> String {
    attribute.map_or_else(|| id.to_owned(), |attribute| format!("{id}.{}", attribute.name))
}

struct Compiler<'a> {
    sources: &'a Sources<'a>,
    referred_to: &'a mut BTreeSet<String>,
    pattern: Pattern,
    depth: usize,
}

impl Compiler<'_> {
    fn elements(&mut self, source: &ast::Pattern<&str>) -> Result<(), String> {
        source.elements.iter().try_for_each(|element| match element {
            PatternElement::TextElement { value } => self.text(value),
            PatternElement::Placeable { expression } => self.expression(expression),
        })
    }

    fn expression(&mut self, expression: &Expression<&str>) -> Result<(), String> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.value_tag('?', selector, "")?;
        for variant in variants.iter().filter(|variant| !variant.default) {
            let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
            self.pattern.text += &format!("{{={key}}}");
            self.elements(&variant.value)?;
        }
        for default in variants.iter().filter(|variant| variant.default) {
            self.pattern.text += "{*}";
            self.elements(&default.value)?;
        }
        self.pattern.text += "{/}";
        Ok(())
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) -> Result<(), String> {
        match inline {
            InlineExpression::StringLiteral { value } => {
                self.text(&fluent_syntax::unicode::unescape_unicode_to_string(value))
            }
            InlineExpression::NumberLiteral { value } => self.text(value),
            InlineExpression::VariableReference { .. } => self.value_tag('$', inline, ""),
            InlineExpression::MessageReference { id, attribute } => {
                self.reference(&full_id(id.name, attribute.as_ref()))
            }
            InlineExpression::TermReference { id, attribute: None, arguments: None } => {
                self.reference(&format!("-{}", id.name))
            }
            InlineExpression::TermReference { .. } => Err("passes arguments to a term, which is not supported".into()),
            InlineExpression::FunctionReference { id, arguments } => self.function(id.name, arguments),
            InlineExpression::Placeable { expression } => self.expression(expression),
        }
    }

    fn function(&mut self, name: &str, arguments: &ast::CallArguments<&str>) -> Result<(), String> {
        match (name, &arguments.positional[..], &arguments.named[..]) {
            ("NUMBER", [number], []) => self.value_tag('#', number, ""),
            ("DATETIME", [date], named) => {
                let options: Result<String, String> = named.iter().map(date_option).collect();
                self.value_tag('@', date, &options?)
            }
            ("FORM", [value, InlineExpression::StringLiteral { value: form }], [])
                if form.chars().all(char::is_alphabetic) =>
            {
                self.value_tag('$', value, &format!(" {form}"))
            }
            ("CAPITAL", [text], []) => {
                self.pattern.text += "{^}";
                self.inline(text)?;
                self.pattern.text += "{/}";
                Ok(())
            }
            ("CONCLUSION", [], []) => {
                self.pattern.text += "{!}";
                Ok(())
            }
            _ => Err(format!("calls {name} in a way that is not supported")),
        }
    }

    fn reference(&mut self, id: &str) -> Result<(), String> {
        let source = self.sources.get(id).ok_or_else(|| format!("refers to {id}, which does not exist"))?;
        if self.depth == DEEPEST_REFERENCE {
            return Err(format!("refers to {id} without end"));
        }
        self.referred_to.insert(id.into());
        self.depth += 1;
        self.elements(source)?;
        self.depth -= 1;
        Ok(())
    }

    fn value_tag(&mut self, sign: char, value: &InlineExpression<&str>, options: &str) -> Result<(), String> {
        let InlineExpression::VariableReference { id } = value else {
            return Err("selects on or formats something that is not a $value".into());
        };
        self.pattern.values.extend((id.name != FORM).then(|| id.name.into()));
        self.pattern.text += &format!("{{{sign}{}{options}}}", id.name);
        Ok(())
    }

    fn text(&mut self, text: &str) -> Result<(), String> {
        if text.contains(['{', '}']) {
            return Err("has a brace in its text, which is not supported".into());
        }
        self.pattern.text += text;
        Ok(())
    }
}

fn date_option(option: &ast::NamedArgument<&str>) -> Result<String, String> {
    match option.value {
        InlineExpression::StringLiteral { value } => Ok(format!(" {}={value}", option.name.name)),
        _ => Err(format!("gives DATETIME's {} a value that is not in quotes", option.name.name)),
    }
}
