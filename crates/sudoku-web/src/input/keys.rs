use sudoku_protocol::{Control, HouseToRead, Mode, Request};

/// Further than any board is wide.
const TO_THE_EDGE: i32 = 64;

/// A `keydown` event.
#[derive(Clone, Debug, Default)]
pub struct KeyPress {
    pub key: String,
    pub code: String,
    pub shift: bool,
    pub ctrl: bool,
    pub meta: bool,
    pub alt: bool,
    pub num_lock: bool,
    pub repeat: bool,
    /// A button or a field has the focus, so Space and Enter are its own.
    pub on_control: bool,
}

/// What a key asks for.
#[derive(Clone, PartialEq)]
pub enum Intent {
    /// A figure from 0 to 9, or the value of a letter; in the current mode unless a modifier names one.
    Type(u8, Option<Mode>),
    Erase,
    Move {
        rows: i32,
        columns: i32,
        extend: bool,
    },
    SelectAll,
    /// Space: the next mode, or in the editor the next cell.
    Next,
    /// A full stop: an empty cell in the editor, as in a puzzle's text.
    Blank,
    /// Enter: writes the armed digit.
    Confirm,
    Escape,
    Control(Control),
    Send(Request),
}

impl KeyPress {
    /// `None` leaves the key to the browser. Letters type values up to `largest_letter`, and their shortcuts then
    /// need Alt.
    pub fn intent(&self, largest_letter: Option<u8>) -> Option<Intent> {
        if self.alt {
            // With Ctrl it is AltGr, which types.
            let has_shortcuts = largest_letter.is_some() && !self.ctrl && !self.meta;
            return self.letter().filter(|_| has_shortcuts).and_then(shortcut);
        }
        if let Some((figure, shifted)) = self.figure() {
            // Cmd with a digit switches tabs, and Ctrl+0 resets the zoom.
            let for_browser = self.meta || (self.ctrl && figure == 0);
            return (!for_browser).then(|| Intent::Type(figure, self.modifier_mode(shifted)));
        }
        match self.letter() {
            Some(letter) if self.ctrl || self.meta => self.command_letter(letter),
            Some(letter) if largest_letter.is_some_and(|largest| letter_value(letter) <= largest) => {
                Some(Intent::Type(letter_value(letter), self.modifier_mode(self.shift)))
            }
            Some(letter) => shortcut(letter),
            None => self.movement().or_else(|| self.named_key()),
        }
    }

    /// The figure on this key, and whether Shift was held beyond what typing it takes.
    fn figure(&self) -> Option<(u8, bool)> {
        // Latin, Arabic, Persian and full-width.
        let single = |text: &str| {
            let symbol = text.parse::<char>().ok()? as u32;
            ['0', '٠', '۰', '０']
                .iter()
                .find_map(|&zero| symbol.checked_sub(zero as u32).filter(|&it| it < 10))
                .map(|it| it as u8)
        };
        let typed = single(&self.key);
        if let Some(figure) = self.code.strip_prefix("Numpad").and_then(single) {
            if self.is_in_input_method() {
                return Some((figure, self.shift));
            }
            // With NumLock on, Windows reports Shift and a digit as a navigation key without Shift.
            return (typed.is_some() || self.num_lock).then_some((figure, self.shift || typed.is_none()));
        }
        // If Shift produced the digit itself, as on AZERTY, it is no modifier.
        let on_digit_row = self.code.strip_prefix("Digit").and_then(single);
        typed.map(|figure| (figure, false)).or(on_digit_row.map(|figure| (figure, self.shift)))
    }

    /// One that is switched on hides what the key would type.
    fn is_in_input_method(&self) -> bool {
        self.key == "Process"
    }

    fn modifier_mode(&self, shifted: bool) -> Option<Mode> {
        if self.ctrl { Some(Mode::Centre) } else { shifted.then_some(Mode::Corner) }
    }

    /// The letter typed, or on a keyboard that is not Latin the letter in that place.
    fn letter(&self) -> Option<u8> {
        let text = if self.key.is_ascii() && !self.is_in_input_method() {
            &self.key
        } else {
            self.code.strip_prefix("Key")?
        };
        match text.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_lowercase()),
            _ => None,
        }
    }

    fn command_letter(&self, letter: u8) -> Option<Intent> {
        match (letter, self.shift) {
            (b'z', false) => Some(Intent::Control(Control::Undo)),
            (b'z', true) | (b'y', false) => Some(Intent::Control(Control::Redo)),
            (b'a', false) => Some(Intent::SelectAll),
            _ => None,
        }
    }

    fn movement(&self) -> Option<Intent> {
        let command = self.ctrl || self.meta;
        let corner = if command { TO_THE_EDGE } else { 0 };
        let (rows, columns) = match self.key.as_str() {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            "Home" => (-corner, -TO_THE_EDGE),
            "End" => (corner, TO_THE_EDGE),
            "PageUp" if !command => (-TO_THE_EDGE, 0),
            "PageDown" if !command => (TO_THE_EDGE, 0),
            _ => return None,
        };
        Some(Intent::Move { rows, columns, extend: self.shift || (command && self.key.starts_with("Arrow")) })
    }

    fn named_key(&self) -> Option<Intent> {
        Some(match self.key.as_str() {
            _ if self.ctrl || self.meta => return None,
            "Backspace" | "Delete" => Intent::Erase,
            " " if !self.on_control => Intent::Next,
            "Enter" if !self.on_control => Intent::Confirm,
            "." => Intent::Blank,
            "Escape" => Intent::Escape,
            "?" => Intent::Send(Request::Help),
            "+" | "=" => Intent::Control(Control::ZoomIn),
            "-" => Intent::Control(Control::ZoomOut),
            _ => return None,
        })
    }
}

/// A is 10.
const fn letter_value(letter: u8) -> u8 {
    letter - b'a' + 10
}

fn shortcut(letter: u8) -> Option<Intent> {
    Some(Intent::Control(match letter {
        b'z' => Control::Mode(Mode::Digit),
        b'x' => Control::Mode(Mode::Corner),
        b'c' => Control::Mode(Mode::Centre),
        b'v' => Control::Mode(Mode::Colour),
        b'a' => Control::AutoNotes,
        b'f' => Control::FillNotes,
        b's' => Control::LoneNotes,
        b'k' => Control::Check,
        b'h' => Control::Hint,
        b'p' => Control::Pause,
        b'r' => Control::Read(HouseToRead::Row),
        b't' => Control::Read(HouseToRead::Column),
        b'y' => Control::Read(HouseToRead::Box),
        b'u' => Control::Read(HouseToRead::Clues),
        b'i' => Control::Rules,
        b'n' => return Some(Intent::Send(Request::ANOTHER_PUZZLE)),
        b'e' => return Some(Intent::Send(Request::Tools)),
        b'm' => return Some(Intent::Send(Request::Menu)),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: &str, code: &str, modifiers: &str) -> KeyPress {
        let has = |name| modifiers.contains(name);
        let (shift, ctrl, meta, num_lock) = (has("shift"), has("ctrl"), has("cmd"), has("numlock"));
        KeyPress { key: key.into(), code: code.into(), shift, ctrl, meta, num_lock, ..KeyPress::default() }
    }

    #[test]
    fn keys_mean_the_same_on_every_layout() {
        let (undo, redo) = (Some(Intent::Control(Control::Undo)), Some(Intent::Control(Control::Redo)));
        let cases = [
            ("4", "Digit4", "", Some(Intent::Type(4, None))),
            ("4", "Numpad4", "numlock", Some(Intent::Type(4, None))),
            ("٤", "", "", Some(Intent::Type(4, None))),
            ("۴", "Numpad4", "numlock", Some(Intent::Type(4, None))),
            ("４", "Digit4", "", Some(Intent::Type(4, None))),
            ("Process", "Digit4", "", Some(Intent::Type(4, None))),
            ("Process", "Numpad4", "numlock", Some(Intent::Type(4, None))),
            ("Process", "KeyH", "", Some(Intent::Control(Control::Hint))),
            ("$", "Digit4", "shift", Some(Intent::Type(4, Some(Mode::Corner)))),
            ("2", "Digit2", "shift", Some(Intent::Type(2, None))),
            ("è", "Digit7", "", Some(Intent::Type(7, None))),
            ("-", "Digit6", "", Some(Intent::Type(6, None))),
            ("PageDown", "Numpad3", "numlock", Some(Intent::Type(3, Some(Mode::Corner)))),
            ("ArrowDown", "Numpad2", "", Some(Intent::Move { rows: 1, columns: 0, extend: false })),
            ("5", "Digit5", "ctrl", Some(Intent::Type(5, Some(Mode::Centre)))),
            ("z", "KeyY", "ctrl", undo.clone()),
            ("я", "KeyZ", "ctrl", undo.clone()),
            ("z", "KeyZ", "cmd", undo),
            ("Z", "KeyZ", "cmd shift", redo),
            ("a", "KeyA", "cmd", Some(Intent::SelectAll)),
            ("Delete", "Delete", "", Some(Intent::Erase)),
            ("?", "KeyM", "shift", Some(Intent::Send(Request::Help))),
        ];
        for (key, code, modifiers, expected) in cases {
            assert!(press(key, code, modifiers).intent(None) == expected, "{key} {code} {modifiers}");
        }
    }

    #[test]
    fn the_browsers_own_keys_are_left_alone() {
        for (key, code, modifiers) in [
            ("n", "KeyN", "ctrl"),
            ("r", "KeyR", "ctrl"),
            ("l", "KeyL", "ctrl"),
            ("v", "KeyV", "ctrl"),
            ("0", "Digit0", "ctrl"),
            ("+", "Equal", "ctrl"),
            ("1", "Digit1", "cmd"),
            ("Tab", "Tab", ""),
        ] {
            assert!(press(key, code, modifiers).intent(Some(25)).is_none(), "{key} {modifiers}");
        }
    }

    #[test]
    fn letters_type_values_ahead_of_shortcuts() {
        assert!(press("c", "KeyC", "").intent(Some(16)) == Some(Intent::Type(12, None)));
        assert!(press("h", "KeyH", "").intent(Some(16)) == Some(Intent::Control(Control::Hint)));
        assert!(press("h", "KeyH", "").intent(Some(25)) == Some(Intent::Type(17, None)));
    }

    #[test]
    fn alt_gives_the_shortcuts_back_only_while_letters_type_values() {
        let (windows, mac) = (press("h", "KeyH", ""), press("˙", "KeyH", ""));
        for with_alt in [windows, mac].map(|press| KeyPress { alt: true, ..press }) {
            assert!(with_alt.intent(Some(25)) == Some(Intent::Control(Control::Hint)));
            assert!(with_alt.intent(None).is_none());
        }
    }
}
