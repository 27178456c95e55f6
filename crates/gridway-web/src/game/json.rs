//! The game's values in the shapes that `web/src/package/game-types.ts` declares.

use gridway_shisen::{
    Board, Cell, Change, Deal, Game, Hint, Link, Outlook, Point, Refusal, Removal, Rules,
    Selection, Verdict,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::values::{Result, count, options, seed};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct DealOptions {
    width: Option<f64>,
    height: Option<f64>,
    seed: f64,
    difficulty: Option<String>,
    faces: Option<f64>,
    #[serde(default)]
    rules: RuleOptions,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct RuleOptions {
    max_bends: Option<f64>,
    outside: Option<bool>,
    gravity: Option<String>,
}

impl RuleOptions {
    fn rules(self) -> Result<Rules> {
        let usual = Rules::new();
        Ok(usual
            .max_bends(self.max_bends.map_or(Ok(usual.max_bends), |most| count("maxBends", most))?)
            .outside(self.outside.unwrap_or(usual.outside))
            .gravity(self.gravity.map_or(Ok(usual.gravity), |name| name.parse())?))
    }
}

pub fn read_rules(json: &str) -> Result<Rules> {
    options::<RuleOptions>(json)?.rules()
}

pub fn read_deal(json: &str) -> Result<Deal> {
    let given: DealOptions = options(json)?;
    let Deal { width, height, .. } = Deal::default();
    let width = count("a width", given.width.unwrap_or(width.into()))?;
    let height = count("a height", given.height.unwrap_or(height.into()))?;
    let mut deal = Deal::new(width, height, seed(given.seed)?).rules(given.rules.rules()?);
    deal.difficulty = given.difficulty.map_or(Ok(deal.difficulty), |name| name.parse())?;
    deal.faces = given.faces.map(|faces| count("faces", faces)).transpose()?;
    Ok(deal)
}

pub fn deal(deal: &Deal) -> Value {
    json!({
        "id": deal.to_string(),
        "width": deal.width,
        "height": deal.height,
        "difficulty": deal.difficulty.name(),
        "faces": deal.faces,
        "rules": rules(deal.rules),
    })
}

fn rules(rules: Rules) -> Value {
    json!({ "maxBends": rules.max_bends, "outside": rules.outside, "gravity": rules.gravity.name() })
}

/// Rows of `null`, `"#"` or a face's name.
pub fn board(board: &Board) -> Value {
    let cell = |x: u32, y: u32| match board.cell((x as i32, y as i32)) {
        Cell::Empty => None,
        Cell::Wall => Some("#"),
        Cell::Tile(face) => Some(board.name(face)),
    };
    (0..board.height()).map(|y| (0..board.width()).map(|x| cell(x, y)).collect::<Value>()).collect()
}

pub fn state(game: &Game) -> Value {
    let outlook = match game.outlook() {
        Outlook::Won => "won",
        Outlook::Winnable => "winnable",
        Outlook::Thinking => "thinking",
        Outlook::Lost => "lost",
        Outlook::Stuck => "stuck",
        _ => "undecided",
    };
    let help = game.help();
    json!({
        "id": game.id().map(Deal::to_string),
        "rules": rules(game.rules()),
        "outlook": outlook,
        "selected": game.selected().map(point),
        "tilesLeft": game.board().tiles_left(),
        "pairsRemoved": game.pairs_removed(),
        "score": game.score(),
        "paused": game.is_paused(),
        "ranked": game.is_ranked(),
        "canUndo": game.can_undo(),
        "canRedo": game.can_redo(),
        "rewindDistance": game.rewind_distance(),
        "help": {
            "hints": help.hints,
            "undos": help.undos,
            "rewinds": help.rewinds,
            "shuffles": help.shuffles,
        },
    })
}

pub fn selection(board: &Board, selection: Selection) -> Value {
    match selection {
        Selection::Selected => json!({ "kind": "selected" }),
        Selection::Removed(removed) => removal(board, &removed),
        Selection::Refused(refusal) => {
            let (reason, bends) = match refusal {
                Refusal::NoTile(_) => ("no_tile", None),
                Refusal::SameTile => ("same_tile", None),
                Refusal::DifferentFaces => ("different_faces", None),
                Refusal::TooManyBends(bends) => ("too_many_bends", Some(bends)),
                Refusal::Paused => ("paused", None),
                _ => ("no_link", None),
            };
            let message = refusal.to_string();
            json!({ "kind": "refused", "reason": reason, "bends": bends, "message": message })
        }
        _ => json!({ "kind": "deselected" }),
    }
}

pub fn change(board: &Board, change: Option<Change>) -> Value {
    change.map_or(Value::Null, |change| match change {
        Change::Removed(removed) => removal(board, &removed),
        _ => json!({ "kind": "shuffled" }),
    })
}

fn removal(board: &Board, removal: &Removal) -> Value {
    let slides = removal.slides.iter();
    let slides = slides.map(|slide| json!({ "from": point(slide.from), "to": point(slide.to) }));
    json!({
        "kind": "removed",
        "tiles": removal.tiles.map(point),
        "faces": removal.faces.map(|face| board.name(face)),
        "link": link(&removal.link),
        "slides": slides.collect::<Value>(),
    })
}

pub fn hint(hint: Hint) -> Value {
    json!({ "tiles": hint.tiles.map(point), "link": link(&hint.link), "wins": hint.wins })
}

pub fn verdict(verdict: &Verdict) -> Value {
    match verdict {
        Verdict::Solved(way) => json!({ "status": "solved", "moves": moves(way) }),
        Verdict::Unsolvable(why) => json!({ "status": "unsolvable", "reason": why.to_string() }),
        Verdict::Unknown => json!({ "status": "unknown" }),
    }
}

pub fn moves(moves: &[[Point; 2]]) -> Value {
    moves.iter().map(|tiles| points(tiles.iter().copied())).collect()
}

pub fn points(points: impl Iterator<Item = Point>) -> Value {
    points.map(point).collect()
}

fn link(link: &Link) -> Value {
    let corners = points(link.corners().iter().copied());
    json!({ "bends": link.bends(), "length": link.length(), "corners": corners })
}

fn point(at: Point) -> Value {
    json!([at.x, at.y])
}
