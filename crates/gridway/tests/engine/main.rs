//! The engine through its public interface, judged by one plain oracle.

mod arguments;
mod cases;
mod detours;
mod examples;
mod flow;
mod huge;
mod index_files;
mod lockstep;
mod memory;
mod prepared;
mod properties;
mod recall;
mod slices;
mod support;
