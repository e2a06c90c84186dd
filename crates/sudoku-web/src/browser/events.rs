//! From DOM events to actions. Every listener is on the element's own nodes, and goes when it is dropped.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use sudoku_protocol::{Command, Control, Form};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::dom::is_field;
use super::renderer::find;
use super::runtime::Runtime;
use crate::app::{Action, Focus};
use crate::input::{KeyPress, Phase, Point, Pointer};

/// How many CSS pixels a wheel's line is taken to be.
const LINE_HEIGHT: f64 = 32.0;
/// Safari tells only by the key code whether an input method has taken a key.
const ENTER: u32 = 13;

/// Returns whether the browser must leave the event alone.
type Handler = fn(&Handlers, &Event) -> bool;

struct Handlers {
    game: Rc<Runtime>,
    board: Element,
}

pub fn listen(game: &Rc<Runtime>) -> Option<Vec<EventListener>> {
    let (root, board) = (&game.root, &find(&game.root, ".board")?);
    let dialog: &Element = &game.renderer.borrow().dialog;
    let events: [(&Element, &'static str, Handler); 13] = [
        (root, "keydown", Handlers::key),
        (root, "click", Handlers::click),
        (root, "input", |on, event| on.press(&target(event), true)),
        (root, "mousedown", Handlers::mouse_down),
        (root, "focusin", Handlers::focus_in),
        (root, "long-press", Handlers::long_press),
        (board, "pointerdown", |on, event| on.pointer(event, Phase::Down)),
        (board, "pointermove", |on, event| on.pointer(event, Phase::Move)),
        (board, "pointerup", |on, event| on.pointer(event, Phase::Up)),
        (board, "pointercancel", |on, event| on.pointer(event, Phase::Cancel)),
        (board, "touchmove", |on, event| event.cancelable() && on.game.dispatch(Action::TouchMove)),
        (board, "wheel", Handlers::wheel),
        (dialog, "cancel", |on, _| on.close_sheet()),
    ];
    let handlers = Rc::new(Handlers { game: game.clone(), board: board.clone() });
    let listeners = events.iter().map(|&(element, name, handle)| {
        let handlers = handlers.clone();
        EventListener::new_with_options(element, name, EventListenerOptions::enable_prevent_default(), move |event| {
            if handle(&handlers, event) {
                event.prevent_default();
            }
        })
    });
    Some(listeners.collect())
}

fn target(event: &Event) -> Element {
    event.target().unwrap_throw().unchecked_into()
}

fn is_within(element: &Element, selector: &str) -> bool {
    element.closest(selector).is_ok_and(|found| found.is_some())
}

impl Handlers {
    fn key(&self, event: &Event) -> bool {
        let (target, event) = (target(event), event.unchecked_ref::<KeyboardEvent>());
        if is_field(&target.tag_name()) && event.key() != "Escape" {
            // A sandboxed frame may forbid forms, so Enter presses the screen's main button itself. Not so the Enter
            // that ends a word in an input method.
            let main = find(&self.game.root, "dialog .primary")
                .filter(|_| event.key_code() == ENTER && is_within(&target, "input"));
            return main.map(|button| self.press(&button, false)).is_some();
        }
        self.game.dispatch(Action::Key(KeyPress {
            key: event.key(),
            code: event.code(),
            shift: event.shift_key(),
            ctrl: event.ctrl_key(),
            meta: event.meta_key(),
            alt: event.alt_key(),
            num_lock: event.get_modifier_state("NumLock"),
            repeat: event.repeat(),
            on_control: is_within(&target, "button, a, summary"),
        }))
    }

    fn click(&self, event: &Event) -> bool {
        let target = target(event);
        let (index, on_backdrop) = {
            let renderer = self.game.renderer.borrow();
            (renderer.grid.index_of(&target), target == **renderer.dialog)
        };
        match index {
            // A click that no pointer made comes from assistive technology.
            Some(index) if event.unchecked_ref::<MouseEvent>().detail() == 0 => {
                self.game.dispatch(Action::Cell { index, activate: true })
            }
            _ if on_backdrop => self.close_sheet(),
            _ => self.press(&target, false),
        }
    }

    /// Runs the commands of the node that holds `target`. Fields run theirs on input, and all else on a click.
    fn press(&self, target: &Element, input: bool) -> bool {
        let mut form = Form::default();
        let commands = {
            let tree = &self.game.renderer.borrow().tree;
            tree.read_fields(&mut form);
            tree.handler(target).filter(|node| is_field(&node.tag) == input).map(|node| node.commands.clone())
        };
        commands.is_some_and(|commands| self.game.dispatch(Action::Press { commands, form }))
    }

    /// `www/presses.js` fires this on a pad key that is held down.
    fn long_press(&self, event: &Event) -> bool {
        let commands = self.game.renderer.borrow().tree.handler(&target(event)).map(|node| node.commands.clone());
        if let Some(&[Command::Control(control)]) = commands.as_deref() {
            self.game.run(if let Control::Pad(key) = control { Control::PadHeld(key) } else { control }.into());
        }
        false
    }

    /// A click on the board or its controls leaves the focus on the board, so that the keys go on working.
    fn mouse_down(&self, event: &Event) -> bool {
        let keeps_focus = is_within(&target(event), ".grid, canvas, .controls");
        if keeps_focus {
            self.game.focus(Focus::Board);
        }
        keeps_focus
    }

    fn focus_in(&self, event: &Event) -> bool {
        let target = target(event);
        let index = self.game.renderer.try_borrow().ok().filter(|renderer| renderer.grid.tab_stop() != Some(&target));
        let index = index.and_then(|renderer| renderer.grid.index_of(&target)).filter(|_| !self.game.is_focusing.get());
        index.is_some_and(|index| self.game.dispatch(Action::Cell { index, activate: false }))
    }

    fn point(&self, event: &MouseEvent) -> Point {
        // The board may be scaled by the host page, so go by shares of its box.
        let bounds = self.board.get_bounding_client_rect();
        let scale = f64::from(self.board.unchecked_ref::<HtmlElement>().offset_width()) / bounds.width().max(1.0);
        let along = |client: i32, start: f64| ((f64::from(client) - start) * scale) as f32;
        [along(event.client_x(), bounds.left()), along(event.client_y(), bounds.top())]
    }

    fn pointer(&self, event: &Event, phase: Phase) -> bool {
        let pointer: &PointerEvent = event.unchecked_ref();
        let idle = match phase {
            Phase::Down => is_within(&target(event), ".cover"),
            Phase::Move => pointer.buttons() == 0,
            Phase::Up | Phase::Cancel => false,
        };
        if !idle {
            if phase == Phase::Down {
                _ = target(event).set_pointer_capture(pointer.pointer_id());
            }
            self.game.dispatch(Action::Pointer(Pointer {
                phase,
                id: pointer.pointer_id(),
                at: self.point(pointer),
                finger: pointer.pointer_type() != "mouse",
                other_button: pointer.button() > 0,
                adding: pointer.ctrl_key() || pointer.meta_key() || pointer.shift_key(),
            }));
        }
        false
    }

    fn wheel(&self, event: &Event) -> bool {
        let wheel: &WheelEvent = event.unchecked_ref();
        let unit = if wheel.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE_HEIGHT };
        let mut by = [wheel.delta_x(), wheel.delta_y()].map(|delta| (delta * unit) as f32);
        // Not every browser turns the wheel sideways for Shift.
        if wheel.shift_key() && by[0] == 0.0 {
            by.reverse();
        }
        self.game.dispatch(Action::Wheel { at: self.point(wheel), by, zoom: wheel.ctrl_key() })
    }

    fn close_sheet(&self) -> bool {
        self.game.run(Command::Close);
        true
    }
}
