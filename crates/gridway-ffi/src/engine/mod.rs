//! Maps and the questions asked of them. The header lists the modules in this order.

mod level;

mod map;

mod mover;

mod generate;

mod files;

mod contents;

mod prepared;

mod view;

pub(crate) mod found;

mod request;

mod searcher;

mod answer;

mod desk;

mod flow;
