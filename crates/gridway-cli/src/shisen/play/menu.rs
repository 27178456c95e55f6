//! The choices for the next game.

use gridway_shisen::{Deal, Difficulty, Gravity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Size,
    Difficulty,
    Gravity,
    Bends,
    Outside,
    LostNotice,
    Start,
    Restart,
}

impl Row {
    pub const ALL: [Self; 8] = [
        Self::Size,
        Self::Difficulty,
        Self::Gravity,
        Self::Bends,
        Self::Outside,
        Self::LostNotice,
        Self::Start,
        Self::Restart,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Menu {
    pub row: Row,
    pub deal: Deal,
}

impl Menu {
    /// Changes the current row's part of the deal.
    pub fn change(&mut self, forward: bool) {
        let deal = &mut self.deal;
        match self.row {
            Row::Size => {
                (deal.width, deal.height) = beside(Deal::SIZES, (deal.width, deal.height), forward);
                // The number may not fit the new size.
                deal.faces = None;
            }
            Row::Difficulty => deal.difficulty = beside(Difficulty::ALL, deal.difficulty, forward),
            Row::Gravity => deal.rules.gravity = beside(Gravity::ALL, deal.rules.gravity, forward),
            Row::Bends => {
                deal.rules.max_bends = beside(&[1, 2, 3, 4], deal.rules.max_bends, forward)
            }
            Row::Outside => deal.rules.outside ^= true,
            Row::LostNotice | Row::Start | Row::Restart => {}
        }
    }

    /// A row's name, and its value if it has one.
    pub fn text(&self, row: Row, lost_notice: bool) -> (&'static str, Option<String>) {
        let (deal, yes) = (self.deal, |yes| if yes { "yes" } else { "no" }.to_owned());
        match row {
            Row::Size => ("Size", Some(format!("{}x{}", deal.width, deal.height))),
            Row::Difficulty => ("Difficulty", Some(deal.difficulty.to_string())),
            Row::Gravity => ("Gravity", Some(deal.rules.gravity.name().replace('-', " "))),
            Row::Bends => ("Bends in a link", Some(deal.rules.max_bends.to_string())),
            Row::Outside => ("Links around the edge", Some(yes(deal.rules.outside))),
            Row::LostNotice => ("Warn of a lost game", Some(yes(lost_notice))),
            Row::Start => ("Start a new game", None),
            Row::Restart => ("Restart this game", None),
        }
    }
}

/// The choice after `current`, or before it, going round. The first, if `current` is none of them.
pub fn beside<T: Copy + PartialEq>(choices: &[T], current: T, forward: bool) -> T {
    let step = if forward { 1 } else { choices.len() - 1 };
    let place = choices.iter().position(|&choice| choice == current);
    choices[place.map_or(0, |place| (place + step) % choices.len())]
}
