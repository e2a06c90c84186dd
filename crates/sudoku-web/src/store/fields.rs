use sudoku_core::game::DecodeError;

const VERSION: u64 = 1;

/// Lines of `name=value`, the first of which is the format's version. Unknown names are ignored.
#[derive(Clone, PartialEq)]
pub struct Fields(String);

impl Default for Fields {
    fn default() -> Self {
        Self(String::new()).number("v", VERSION)
    }
}

impl Fields {
    pub fn parse(text: &str) -> Result<Self, DecodeError> {
        let fields = Self(text.into());
        match fields.get_number("v") {
            Some(VERSION) => Ok(fields),
            Some(version) if version > VERSION => Err(DecodeError::LaterVersion),
            _ => Err(DecodeError::Damaged),
        }
    }

    /// Adds a line, unless `value` is empty. Line breaks in it become spaces.
    #[inline(never)]
    pub fn text(mut self, name: &str, value: &str) -> Self {
        if !value.is_empty() {
            self.0.push_str(name);
            self.0.push('=');
            for (index, line) in value.split('\n').enumerate() {
                self.0.push_str(if index == 0 { "" } else { " " });
                self.0.push_str(line);
            }
            self.0.push('\n');
        }
        self
    }

    #[inline(never)]
    pub fn number(self, name: &str, value: u64) -> Self {
        self.text(name, &value.to_string())
    }

    /// The value of `name`, or nothing.
    #[inline(never)]
    pub fn get(&self, name: &str) -> &str {
        self.0.split('\n').find_map(|line| line.strip_prefix(name)?.strip_prefix('=')).unwrap_or_default()
    }

    #[inline(never)]
    pub fn get_number(&self, name: &str) -> Option<u64> {
        self.get(name).parse().ok()
    }

    pub fn into_text(self) -> String {
        self.0
    }
}
