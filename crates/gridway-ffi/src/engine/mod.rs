//! Maps and the questions asked of them. The header lists the modules in this order.

mod map;

mod files;

mod prepared;

mod view;

mod request;

mod searcher;

mod flow;
