//! A tab: the app, an engine, and a store that tests can share, fill and break.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::sync::OnceLock;
use std::time::Instant;

use sudoku_web::app::{Action, App, Effect, Now, Play};
use sudoku_web::engine::Engine;
use sudoku_web::input::KeyPress;
use sudoku_web::protocol::{Asked, Job, Node, decode, encode};
use sudoku_web::store::{Backend, Store};
use sudoku_web::view::view;

pub const PUZZLE: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
pub const SOLUTION: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// What the store puts before each key.
pub const PREFIX: &str = "sudoku|test|";

#[derive(Clone)]
pub struct Storage {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// How many bytes of values fit.
    pub quota: Rc<Cell<usize>>,
}

impl Default for Storage {
    fn default() -> Self {
        Self { entries: Rc::default(), quota: Rc::new(Cell::new(usize::MAX)) }
    }
}

impl Storage {
    pub fn used(&self) -> usize {
        self.entries.borrow().values().map(String::len).sum()
    }

    /// The whole keys of one kind, such as `key::GAME`.
    pub fn keys_of(&self, kind: &str) -> Vec<String> {
        self.keys().into_iter().filter(|key| key.starts_with(&format!("{PREFIX}{kind}"))).collect()
    }
}

impl Backend for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let fits = self.used() - self.get(key).map_or(0, |old| old.len()) + value.len() <= self.quota.get();
        if fits {
            self.entries.borrow_mut().insert(key.into(), value.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}

pub struct Tab {
    pub app: App,
    pub storage: Storage,
    pub now: Now,
    /// Jobs that the engine has not answered yet.
    pub jobs: VecDeque<Job>,
    /// Every effect other than a job.
    pub effects: Vec<Effect>,
    /// Fields to send with a press, in place of those on the screen that have the same name.
    pub typed: Vec<(String, String)>,
    pub engine: Engine,
}

fn clock_ms() -> u64 {
    static START: OnceLock<Instant> = OnceLock::new();
    START.get_or_init(Instant::now).elapsed().as_millis() as u64
}

impl Tab {
    /// A tab that has been asked for nothing yet.
    pub fn blank(storage: &Storage, now: Now) -> Self {
        let app = App::new(Store::new(Box::new(storage.clone()), "test", Vec::new()), "https://example.org/".into());
        let (jobs, effects, typed) = Default::default();
        let engine = Engine::new(now.epoch_ms, 40, clock_ms);
        let mut tab = Self { app, storage: storage.clone(), now, jobs, effects, typed, engine };
        tab.send(Action::Resize(360, 1.0));
        tab
    }

    pub fn open(storage: &Storage, link: Option<&str>) -> Self {
        let mut tab = Self::blank(storage, Now { steady_ms: 0, epoch_ms: 1_800_000_000_000, today: 20_833 });
        tab.act(Action::Ask(Asked::default(), link.map(Into::into)));
        tab.wait(500);
        tab
    }

    /// A new store, and a link to this 9×9 puzzle.
    pub fn playing(puzzle: &str) -> Self {
        Self::open(&Storage::default(), Some(&format!("p={puzzle}")))
    }

    /// Opens the page again with no warning to this one, as when a phone discards a tab.
    pub fn reopen(&self) -> Self {
        let mut tab = Self::blank(&self.storage, Now { steady_ms: 0, ..self.now });
        tab.act(Action::Ask(Asked::default(), None));
        tab
    }

    /// Updates the app, and leaves its jobs waiting.
    pub fn send(&mut self, action: Action) {
        for effect in self.app.update(action, self.now) {
            match effect {
                Effect::Send(_, job) => self.jobs.push_back(decode(&job).unwrap()),
                effect => self.effects.push(effect),
            }
        }
    }

    pub fn answer(&mut self, job: &Job) {
        let reply = decode(&encode(&self.engine.answer(job)));
        self.send(Action::Reply(job.id, Some(reply.unwrap())));
    }

    /// Updates the app, and has every job answered.
    pub fn act(&mut self, action: Action) {
        self.send(action);
        while let Some(job) = self.jobs.pop_front() {
            self.answer(&job);
        }
    }

    pub fn wait(&mut self, ms: u64) {
        self.now.steady_ms += ms;
        self.now.epoch_ms += ms;
        self.act(Action::Wake);
    }

    /// Presses keys, such as `"ArrowUp 5 Ctrl+z"`.
    pub fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            let (ctrl, shift) = (key.contains("Ctrl+"), key.contains("Shift+"));
            let key = key.replace("Ctrl+", "").replace("Shift+", "");
            self.act(Action::Key(KeyPress { key, ctrl, shift, ..KeyPress::default() }));
        }
    }

    /// Rows and columns count from 1.
    pub fn tap(&mut self, row: usize, column: usize) {
        self.act(Action::Cell { index: (row - 1) * self.app.shape().side() + column - 1, activate: true });
    }

    pub fn enter(&mut self, row: usize, column: usize, keys: &str) {
        self.tap(row, column);
        self.keys(keys);
    }

    /// Enters the solution in every cell that lacks it.
    pub fn win(&mut self) {
        let solution = self.play().save.solution().unwrap().clone();
        for (cell, digit) in solution.filled() {
            self.act(Action::Cell { index: cell.index(), activate: false });
            digit.to_string().chars().for_each(|figure| self.keys(&figure.to_string()));
        }
    }

    pub fn play(&self) -> &Play {
        self.app.game.as_ref().unwrap()
    }

    pub fn value(&self, row: usize, column: usize) -> u8 {
        self.play().save.game.values().values().nth((row - 1) * self.play().shape().side() + column - 1).unwrap()
    }

    /// The open sheet, or else the whole screen.
    pub fn screen(&self) -> Node {
        let screen = view(&self.app);
        if self.app.sheet.is_some() { screen.0.children.last().unwrap().clone() } else { screen }
    }

    pub fn text(&self) -> String {
        text_of(&self.screen())
    }

    /// Presses the last button whose name starts with `name`.
    pub fn press(&mut self, name: &str) {
        let screen = self.screen();
        let named =
            |node: &&Node| node.0.attribute("aria-label").map_or_else(|| text_of(node), Into::into).starts_with(name);
        let button = descendants(&screen).into_iter().filter(|node| !node.0.commands.is_empty()).rfind(named);
        let action = self.press_action(button.unwrap_or_else(|| panic!("no button {name:?} in {:?}", self.text())));
        self.act(action);
    }

    pub fn press_action(&self, node: &Node) -> Action {
        let mut form = self.typed.clone();
        for Node(field) in descendants(&self.screen()) {
            let is_box = matches!(field.attribute("type"), Some("radio" | "checkbox"));
            if let Some(name) = field.attribute("name").filter(|_| !is_box || field.attribute("checked").is_some()) {
                form.push((name.into(), field.attribute("value").unwrap_or("on").into()));
            }
        }
        Action::Press(node.0.commands.clone(), form)
    }

    /// Gives a field on the screen a new value.
    pub fn set_field(&mut self, name: &str, value: &str) {
        self.typed = vec![(name.into(), value.into())];
        let screen = self.screen();
        let field = descendants(&screen).into_iter().find(|node| node.0.attribute("name") == Some(name)).unwrap();
        self.act(self.press_action(field));
        self.typed.clear();
    }

    pub fn set_setting(&mut self, name: &str, value: &str) {
        self.press("Menu");
        self.press("Settings");
        self.set_field(name, value);
        self.press("Close");
    }
}

pub fn descendants(node: &Node) -> Vec<&Node> {
    std::iter::once(node).chain(node.0.children.iter().flat_map(descendants)).collect()
}

pub fn text_of(node: &Node) -> String {
    let runs = descendants(node).into_iter().map(|node| node.0.text.trim()).filter(|text| !text.is_empty());
    runs.collect::<Vec<_>>().join(" ")
}
