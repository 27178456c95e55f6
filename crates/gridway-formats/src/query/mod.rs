//! Requests and answers in JSON, as `gridway query` takes and gives them.
//!
//! ```
//! use gridway::{Diagonals, Map};
//! use gridway_formats::{query::Session, text};
//!
//! let mut session = Session::new(Map::new(text::read("..#.")?.grid, Diagonals::Clear));
//! let mut out = Vec::new();
//! session.respond(br#"{"op":"reach","from":[0,0],"to":[3,0]}"#, &mut out)?;
//! assert_eq!(out, br#"{"status":"unreachable"}"#);
//! # Ok::<(), gridway_formats::Error>(())
//! ```

mod flows;
mod level;
mod reply;
mod request;
mod session;
mod values;

pub use reply::Reply;
pub use request::{At, Op, Request};
pub use session::Session;
