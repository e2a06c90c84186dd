//! SVG path data for simple outlines.

pub type Point = [i32; 2];

pub fn circle([x, y]: Point, radius: i32) -> String {
    format!("M{} {y}a{radius} {radius} 0 1 0 {} 0a{radius} {radius} 0 1 0 -{1} 0", x - radius, 2 * radius)
}

pub fn square([x, y]: Point, radius: i32) -> String {
    format!("M{} {}h{2}v{2}h-{2}z", x - radius, y - radius, 2 * radius)
}

pub fn diamond([x, y]: Point, radius: i32) -> String {
    format!("M{x} {}L{} {y} {x} {} {} {y}z", y - radius, x + radius, y + radius, x - radius)
}

pub fn line([x, y]: Point, [to_x, to_y]: Point) -> String {
    format!("M{x} {y}L{to_x} {to_y}")
}

pub fn slash([x, y]: Point, radius: i32) -> String {
    line([x - radius, y + radius], [x + radius, y - radius])
}
