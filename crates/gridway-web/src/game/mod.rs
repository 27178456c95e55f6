//! Shisen-Sho. Options come in as JSON, and answers go out as JSON unless they are one plain value.

mod json;

use std::time::Duration;

use gridway_shisen::{BestTimes, Deal, Game, Selection, Solver};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use crate::values::{self, Result, error, point};

#[wasm_bindgen]
pub struct GameHandle(Game);

#[wasm_bindgen]
impl GameHandle {
    pub fn id_of(options: &str) -> Result<String> {
        Ok(json::read_deal(options)?.to_string())
    }

    pub fn parse_id(id: &str) -> Result<String> {
        Ok(json::deal(&id.parse()?).to_string())
    }

    pub fn sizes() -> String {
        serde_json::json!(Deal::SIZES).to_string()
    }

    pub fn deal(id: &str) -> Result<Self> {
        Ok(Self(Game::deal(&id.parse()?)?))
    }

    pub fn deal_on(id: &str, layout: &str) -> Result<Self> {
        Ok(Self(Game::deal_on(&id.parse()?, &layout.parse()?)?))
    }

    pub fn from_board(text: &str, rules: &str) -> Result<Self> {
        Ok(Self(Game::new(&text.parse()?, json::read_rules(rules)?)))
    }

    pub fn load(text: &str) -> Result<Self> {
        Ok(Self(Game::load(text)?))
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn board(&self) -> String {
        json::board(self.0.board()).to_string()
    }

    pub fn board_text(&self) -> String {
        self.0.board().to_string()
    }

    pub fn state(&self) -> String {
        json::state(&self.0).to_string()
    }

    pub fn moves(&self) -> String {
        json::moves(&self.0.moves()).to_string()
    }

    pub fn matching(&self, x: f64, y: f64) -> Result<String> {
        Ok(json::points(self.0.board().matching(point(x, y)?)).to_string())
    }

    pub fn select(&mut self, x: f64, y: f64) -> Result<String> {
        let selection = self.0.select(point(x, y)?);
        Ok(json::selection(self.0.board(), selection).to_string())
    }

    pub fn deselect(&mut self) {
        self.0.deselect();
    }

    pub fn play(&mut self, x: f64, y: f64, other_x: f64, other_y: f64) -> Result<String> {
        let played = self.0.play([point(x, y)?, point(other_x, other_y)?]);
        let selection = played.map_or_else(Selection::Refused, Selection::Removed);
        Ok(json::selection(self.0.board(), selection).to_string())
    }

    pub fn undo(&mut self) -> String {
        let change = self.0.undo();
        json::change(self.0.board(), change).to_string()
    }

    pub fn redo(&mut self) -> String {
        let change = self.0.redo();
        json::change(self.0.board(), change).to_string()
    }

    pub fn think(&mut self, steps: f64) -> Result<bool> {
        Ok(self.0.think(values::limit("steps", steps)?))
    }

    pub fn hint(&mut self) -> String {
        self.0.hint().map_or(Value::Null, json::hint).to_string()
    }

    pub fn rewind(&mut self) -> Option<usize> {
        self.0.rewind()
    }

    pub fn shuffle(&mut self) -> Result<bool> {
        Ok(self.0.shuffle()?)
    }

    pub fn restart(&mut self) {
        self.0.restart();
    }

    pub fn tick(&mut self, milliseconds: f64) -> Result {
        let refuse = |_| error(format_args!("a time is 0 ms or more, not {milliseconds:?}"));
        self.0.tick(Duration::try_from_secs_f64(milliseconds / 1000.0).map_err(refuse)?);
        Ok(())
    }

    pub fn elapsed(&self) -> f64 {
        self.0.elapsed().as_millis() as f64
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.0.set_paused(paused);
    }
}

#[wasm_bindgen]
pub struct SolverHandle(Solver);

#[wasm_bindgen]
impl SolverHandle {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, rules: &str) -> Result<Self> {
        Ok(Self(Solver::new(&board.parse()?, json::read_rules(rules)?)))
    }

    pub fn run(&mut self, steps: f64) -> Result<String> {
        Ok(json::verdict(self.0.run(values::limit("steps", steps)?)).to_string())
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct TimesHandle(BestTimes);

#[wasm_bindgen]
impl TimesHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn load(&mut self, saved: &str) -> Result {
        self.0 = BestTimes::load(saved)?;
        Ok(())
    }

    pub fn save(&self) -> String {
        self.0.save()
    }

    pub fn get(&self, id: &str) -> Result<Option<f64>> {
        Ok(self.0.get(&id.parse()?).map(|time| time.as_millis() as f64))
    }

    pub fn all(&self) -> String {
        let entry = |(deal, time): (Deal, Duration)| (json::deal(&deal), time.as_millis() as f64);
        serde_json::json!(self.0.iter().map(entry).collect::<Vec<_>>()).to_string()
    }

    pub fn record(&mut self, game: &GameHandle) -> bool {
        self.0.record(&game.0)
    }
}
