use super::context::{Context, Outcome};
use super::route::Settings as Route;
use super::ui::{choice, remark, sheet, toggle};
use crate::protocol::{Command, Link};
use crate::store::{Fields, Mistakes, Settings, key};
use crate::text::menus as text;

pub fn show(cx: &Context, route: Route) -> Outcome {
    let Route::Change = route else { return Ok(vec![screen(&cx.settings())]) };
    let mut fields = Fields::default();
    for name in ["theme", "mistakes", "input"] {
        fields = fields.text(name, cx.field(name));
    }
    for (name, ..) in switches(&cx.settings()) {
        fields = fields.text(name, if cx.field(name).is_empty() { "off" } else { "on" });
    }
    let stored = fields.into_text();
    Ok(vec![screen(&Settings::from_text(&stored)), Command::Write(vec![(key::SETTINGS.into(), Some(stored))])])
}

const fn switches(settings: &Settings) -> [(&'static str, &'static str, bool); 5] {
    [
        ("highlights", text::HIGHLIGHTS, settings.highlights),
        ("clock", text::CLOCK, settings.clock),
        ("tidy-notes", text::TIDY_NOTES, settings.tidy_notes),
        ("left-handed", text::LEFT_HANDED, settings.left_handed),
        ("letters", text::LETTERS, settings.letters),
    ]
}

fn screen(settings: &Settings) -> Command {
    let changed = &Route::Change.into();
    let mistakes = match settings.mistakes {
        Mistakes::Off => "off",
        Mistakes::Clashes => "clashes",
        Mistakes::Wrong => "wrong",
    };
    let input = if settings.digit_first { "digit-first" } else { "cell-first" };
    let theme = if settings.theme.is_empty() { "auto" } else { settings.theme };
    let mut body = vec![
        choice(text::THEME, "theme", &text::THEMES, theme, changed),
        choice(text::MISTAKES, "mistakes", &text::MISTAKE_KINDS, mistakes, changed),
        remark(text::mistakes_remark(settings.mistakes)),
        choice(text::INPUT, "input", &text::INPUT_ORDERS, input, changed),
    ];
    body.extend(switches(settings).map(|(name, label, on)| toggle(label, name, on, changed)));
    sheet(text::SETTINGS, Some(Link::Menu), body, Vec::new())
}
