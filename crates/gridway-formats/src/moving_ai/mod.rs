//! The `.map` and `.scen` files of the Moving AI Lab's pathfinding benchmarks.

mod map;
mod scenario;

pub(crate) use map::is_map;
pub use map::read_map;
pub use scenario::{Problem, Scenario};
