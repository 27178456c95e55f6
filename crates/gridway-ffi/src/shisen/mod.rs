//! Shisen-Sho.

mod deal;

mod board;

mod solver;

mod event;

mod game;

mod facts;

mod turn;

mod best_times;
