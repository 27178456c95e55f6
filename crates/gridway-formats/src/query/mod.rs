//! Requests and answers in JSON, as `gridway query` takes and gives them.
//!
//! ```
//! use gridway::{Diagonals, Map};
//! use gridway_formats::{query::Session, text};
//!
//! let mut session = Session::new(Map::new(text::read("..#.")?.grid, Diagonals::Clear));
//! let answer = session.answer(br#"{"op":"reach","from":[0,0],"to":[3,0]}"#)?;
//! assert_eq!(serde_json::to_string(&answer)?, r#"{"status":"unreachable"}"#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod flows;
mod level;
mod request;
mod session;
mod values;

pub use answer::JsonAnswer;
pub use session::Session;
