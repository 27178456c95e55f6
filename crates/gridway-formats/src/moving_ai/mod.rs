//! The `.scen` files of the Moving AI Lab's pathfinding benchmarks. [`read`](crate::read) takes
//! their `.map` files.

mod map;
mod scenario;

pub(crate) use map::{is_map, read};
pub use scenario::{Row, Scenario};
