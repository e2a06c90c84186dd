//! Outlines on a 24×24 grid.

pub const BACK: &str = "M14.5 5.5 8 12l6.5 6.5";
pub const BIN: &str = "M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7M10.5 11v5M13.5 11v5";
pub const BOOK: &str = "M12 7c-2-1.5-5-2-8-1.5v12c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-12c-3-.5-6 0-8 1.5v12";
pub const CALENDAR: &str = "M4.5 6.5h15v13h-15zM4.5 10.5h15M8.5 4v4M15.5 4v4";
pub const CHART: &str = "M6 19v-6M12 19V5M18 19v-9";
pub const CHECK: &str = "M5 13l4.5 4.5L19 7";
pub const CLOSE: &str = "M6 6l12 12M18 6 6 18";
pub const DOWNLOAD: &str = "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 19.5h14";
pub const ERASE: &str = "M9 6h11v12H9l-6-6zM12 9.5l5 5m0-5-5 5";
pub const EXPORT: &str = "M13 4.5h6.5V11M19.5 4.5 11 13M9 6.5H4.5v13h13V15";
pub const EYE: &str =
    "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0";
pub const FORWARD: &str = "M9.5 5.5 16 12l-6.5 6.5";
pub const GRID: &str = "M4.5 4.5h15v15h-15zM9.5 4.5v15M14.5 4.5v15M4.5 9.5h15M4.5 14.5h15";
pub const HINT: &str = "M9.5 17v-2.2a6 6 0 1 1 5 0V17zM10 20.5h4";
pub const KEYBOARD: &str = "M3 7h18v11H3zM7 11h.01M10.3 11h.01M13.7 11h.01M17 11h.01M8.5 14.5h7";
pub const MENU: &str = "M5 7h14M5 12h14M5 17h14";
pub const NOTES: &str = "M5 6h2m4 0h2m4 0h2M5 12h2m4 0h2m4 0h2M5 18h2m4 0h2";
pub const PAUSE: &str = "M9 6v12M15 6v12";
pub const PENCIL: &str = "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5";
pub const PLAY: &str = "M8 5.5v13l11-6.5z";
pub const PLUS: &str = "M12 5v14M5 12h14";
pub const PRINTER: &str = "M7.5 9V4.5h9V9M7.5 16.5H4V9h16v7.5h-3.5M7.5 13.5h9v6h-9z";
pub const REDO: &str = "M15 5l4.5 4.5L15 14M19 9.5H9.5a5 5 0 0 0 0 10H13";
pub const RESTART: &str = "M5 5v4.5h4.5M5.3 9.3A7.2 7.2 0 1 1 5 14";
pub const SHARE: &str = "M12 15V4M8 7.5l4-4 4 4M7.5 11H5v9h14v-9h-2.5";
pub const SLIDERS: &str = "M4 8h9m4 0h3M4 16h3m4 0h9M13 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0";
pub const STACK: &str = "M4.5 8.5h11v11h-11zM8.5 4.5h11v11";
pub const STEP_BACK: &str = "M7 6v12M17 6l-7 6 7 6";
pub const STEP_FORWARD: &str = "M17 6v12M7 6l7 6-7 6";
pub const UNDO: &str = "M9 5 4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H11";
pub const ZOOM_IN: &str = "M15.5 15.5A6.5 6.5 0 1 0 15.4 15.6L20 20M8 11h6M11 8v6";
pub const ZOOM_OUT: &str = "M15.5 15.5A6.5 6.5 0 1 0 15.4 15.6L20 20M8 11h6";
