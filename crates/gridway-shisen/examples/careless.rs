//! Plays carelessly, and rewinds whenever that has lost the game.
//!
//! `cargo run -p gridway-shisen --example careless -- 18x8-1-hard`

use gridway_shisen::{Deal, Game, Outlook};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let deal: Deal = std::env::args().nth(1).as_deref().unwrap_or("18x8-1-hard").parse()?;
    let mut game = Game::deal(&deal)?;
    println!("{}", game.board());

    while let Some(&[a, b]) = game.moves().first() {
        game.play([a, b])?;
        // A real game would do this once a frame.
        while game.think(100_000) {}
        if game.rewind().is_some()
            && let Some(hint) = game.hint()
        {
            let [c, d] = hint.tiles;
            println!("{a} and {b} would lose; {c} and {d} win");
            game.play(hint.tiles)?;
        }
    }
    let result = if game.outlook() == Outlook::Won { "won" } else { "stuck" };
    println!("{result} after {} pairs, with {} points", game.pairs_removed(), game.score());
    Ok(())
}
