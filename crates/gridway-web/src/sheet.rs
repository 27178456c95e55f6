//! Lists of numbers that JavaScript reads in place, so that an answer allocates nothing here.

use std::cell::RefCell;

use gridway::{Answer, Path, Point, Status};

/// The address of a list's length, which its numbers follow. It is good until the next list.
pub type Sheet = *const f64;

/// An answer starts with the index of its status here. `answers.ts` has the same order.
const STATUSES: [Status; 5] = [
    Status::Found,
    Status::Closest,
    Status::Unreachable,
    Status::StartBlocked,
    Status::GoalBlocked,
];

thread_local!(static NUMBERS: RefCell<Vec<f64>> = const { RefCell::new(Vec::new()) });

pub fn write(fill: impl FnOnce(&mut Vec<f64>)) -> Sheet {
    NUMBERS.with_borrow_mut(|numbers| {
        numbers.clear();
        numbers.push(0.0);
        fill(numbers);
        numbers[0] = (numbers.len() - 1) as f64;
        numbers.as_ptr()
    })
}

/// The status and then any path, or an empty list for no answer yet.
pub fn of_answer(answer: Option<Answer>) -> Sheet {
    write(|numbers| {
        numbers.extend(answer.map(|answer| f64::from(status(answer.status()))));
        if let Some(path) = answer.and_then(Answer::path) {
            add_path(numbers, path);
        }
    })
}

pub fn status(status: Status) -> u32 {
    STATUSES.iter().position(|&known| known == status).expect("every status is listed") as u32
}

/// The cost, the number of corners, the corners, and the waypoints.
pub fn add_path(numbers: &mut Vec<f64>, path: &Path) {
    numbers.extend([path.cost(), path.corners().len() as f64]);
    add_points(numbers, path.corners());
    add_points(numbers, path.waypoints());
}

pub fn add_points(numbers: &mut Vec<f64>, points: &[Point]) {
    numbers.extend(points.iter().flat_map(|at| [f64::from(at.x), f64::from(at.y)]));
}
