//! The C interface. `cargo xtask generate` writes `gridway.h` and the C# imports from this crate,
//! so its types have their C names and its doc comments speak to a C programmer.
//!
//! `boundary` holds what makes a call safe. `engine` and `shisen` only translate.

#![expect(
    unsafe_code,
    reason = "C passes pointers and enums; each is read by a function of `boundary::arguments`"
)]
#![expect(non_camel_case_types, reason = "these are the names in the header")]

mod boundary;
mod engine;
mod shisen;
