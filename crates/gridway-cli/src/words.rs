//! Numbers, positions and statuses as a person reads them.

use gridway::{Point, Status};

/// What a status means for a unit at `from`.
pub fn meaning(status: Status, from: Point, goals: &[Point]) -> String {
    let to = match goals {
        [goal] => goal.to_string(),
        _ => format!("one of the {} goals", goals.len()),
    };
    match status {
        Status::StartBlocked => format!("the unit cannot stand at {from}"),
        Status::GoalBlocked => format!("the unit cannot stand at {to}"),
        Status::Found => format!("there is a way from {from} to {to}"),
        _ => format!("there is no way from {from} to {to}"),
    }
}

/// A cost to three decimals, without the zeros at its end.
pub fn cost(cost: f64) -> String {
    format!("{cost:.3}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// Such as `1 step` or `12 steps`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Positions on one line, with the middle left out of a long list.
pub fn positions(points: &[Point]) -> String {
    const AT_EACH_END: usize = 6;
    let join = |points: &[Point]| points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ");
    if points.len() <= 2 * AT_EACH_END + 1 {
        return join(points);
    }
    let (first, last) = (&points[..AT_EACH_END], &points[points.len() - AT_EACH_END..]);
    format!("{} ... {} (--json lists all)", join(first), join(last))
}
