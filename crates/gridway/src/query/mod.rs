//! What callers ask, who answers, and what they get back.

mod answer;
#[cfg(feature = "rayon")]
mod batch;
mod beeline;
mod engine;
mod flow;
mod job;
mod openings;
mod path;
mod plan;
mod range;
mod request;
mod searcher;

pub use answer::{Answer, Status};
pub use flow::{Flow, FlowField};
pub use path::Path;
pub use range::Range;
pub use request::Request;
pub use searcher::Searcher;
