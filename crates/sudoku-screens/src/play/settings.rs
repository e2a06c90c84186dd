use serde::{Deserialize, Serialize};
use sudoku_protocol::store::{Entry, MistakeDisplay, Settings, Theme, key};
use sudoku_protocol::words::{self, Message};
use sudoku_protocol::{Change, Command, Form, Request};

use super::language;
use crate::ui::{self, choice, remark, toggle};
use crate::worker::{Context, JobResult};

const CELL_FIRST: &str = "cell-first";
const DIGIT_FIRST: &str = "digit-first";

#[derive(Serialize, Deserialize)]
pub enum Route {
    Open,
    /// A field changed.
    Change,
    Language,
}

pub async fn show(cx: &Context, route: Route) -> JobResult {
    Ok(match route {
        Route::Open => vec![sheet(cx, &cx.job.settings).await],
        Route::Language => [sheet(cx, &cx.job.settings).await].into_iter().chain(language::choose(cx)).collect(),
        Route::Change => {
            let settings = read(&cx.job.form, &cx.job.settings);
            vec![sheet(cx, &settings).await, save(&settings)]
        }
    })
}

pub fn save(settings: &Settings) -> Command {
    Command::Store(vec![Change::Set(Entry::new(key::SETTINGS, &settings.to_text()))])
}

fn read(form: &Form, before: &Settings) -> Settings {
    Settings {
        theme: form.get("theme").and_then(Theme::from_id).unwrap_or(before.theme),
        mistakes: form.get("mistakes").and_then(MistakeDisplay::from_id).unwrap_or(before.mistakes),
        digit_first: form.get("input") == Some(DIGIT_FIRST),
        highlights: form.is_checked("highlights"),
        clock: form.is_checked("clock"),
        tidy_notes: form.is_checked("tidy-notes"),
        left_handed: form.is_checked("left-handed"),
        letters: form.is_checked("letters"),
        // Off is a choice only once it has been on, since until then the player's games may tell otherwise.
        all_modes: Some(form.is_checked("all-modes")).filter(|&is_on| is_on || before.all_modes.is_some()),
        sound: form.is_checked("sound"),
        vibration: form.is_checked("vibration"),
        ..*before
    }
}

async fn sheet(cx: &Context, settings: &Settings) -> Command {
    let changed = &Route::Change.into();
    let themes = Theme::ALL.map(|theme| (theme.id(), theme_name(theme)));
    let is_offered = |display: &MistakeDisplay| display.without(cx.job.withheld) == *display;
    let mistakes =
        MistakeDisplay::ALL.into_iter().filter(is_offered).map(|display| (display.id(), mistakes_name(display)));
    let display = settings.mistakes.without(cx.job.withheld);
    let orders = [(CELL_FIRST, words::SETTINGS_CELL_FIRST), (DIGIT_FIRST, words::SETTINGS_DIGIT_FIRST)];
    let order = if settings.digit_first { DIGIT_FIRST } else { CELL_FIRST };
    let body = vec![
        language::field(cx, &Route::Language.into()).await,
        choice(words::THEME, "theme", themes, settings.theme.id(), changed),
        choice(words::SETTINGS_MISTAKES, "mistakes", mistakes, display.id(), changed),
        remark(mistakes_remark(display)),
        choice(words::SETTINGS_INPUT, "input", orders, order, changed),
        toggle(words::SETTINGS_ALL_MODES, "all-modes", settings.all_modes == Some(true), changed),
        toggle(words::SETTINGS_HIGHLIGHTS, "highlights", settings.highlights, changed),
        toggle(words::SETTINGS_CLOCK, "clock", settings.clock, changed),
        toggle(words::SETTINGS_TIDY_NOTES, "tidy-notes", settings.tidy_notes, changed),
        toggle(words::SETTINGS_SOUND, "sound", settings.sound, changed),
        toggle(words::SETTINGS_VIBRATION, "vibration", settings.vibration, changed),
        toggle(words::SETTINGS_LEFT_HANDED, "left-handed", settings.left_handed, changed),
        toggle(words::SETTINGS_LETTERS, "letters", settings.letters, changed),
    ];
    ui::sheet(words::SETTINGS, Some(Request::Menu), body, Vec::new())
}

const fn theme_name(theme: Theme) -> Message {
    match theme {
        Theme::Auto => words::THEME_AUTO,
        Theme::Light => words::THEME_LIGHT,
        Theme::Dark => words::THEME_DARK,
        Theme::Sepia => words::THEME_SEPIA,
        Theme::Meadow => words::THEME_MEADOW,
        Theme::Midnight => words::THEME_MIDNIGHT,
    }
}

const fn mistakes_name(mistakes: MistakeDisplay) -> Message {
    match mistakes {
        MistakeDisplay::Off => words::MISTAKES_OFF,
        MistakeDisplay::Clashes => words::MISTAKES_CLASHES,
        MistakeDisplay::Wrong => words::MISTAKES_WRONG,
    }
}

const fn mistakes_remark(mistakes: MistakeDisplay) -> Message {
    match mistakes {
        MistakeDisplay::Off => words::MISTAKES_OFF_REMARK,
        MistakeDisplay::Clashes => words::MISTAKES_CLASHES_REMARK,
        MistakeDisplay::Wrong => words::MISTAKES_WRONG_REMARK,
    }
}
