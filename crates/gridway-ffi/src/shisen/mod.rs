//! Shisen-Sho.

mod deal;

mod board;

mod solver;

mod event;

mod game;

mod best_times;
