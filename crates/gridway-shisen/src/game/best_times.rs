use std::time::Duration;

use super::record::{self, Format};
use crate::{Deal, Error, Game, Outlook, Result};

const FORMAT: Format = Format { kind: "times", version: 1 };

/// The quickest win without help, for each size, difficulty and set of rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestTimes {
    times: Vec<(Deal, Duration)>,
}

impl BestTimes {
    /// The best time for deals like this one, whatever their seed.
    pub fn get(&self, like: &Deal) -> Option<Duration> {
        self.iter().find(|(deal, _)| alike(deal, like)).map(|(_, time)| time)
    }

    /// Every best time, with the deal that it was set on.
    pub fn iter(&self) -> impl Iterator<Item = (Deal, Duration)> {
        self.times.iter().copied()
    }

    /// Enters a game. Returns whether it is won, [ranked](Game::is_ranked), and a new best.
    pub fn record(&mut self, game: &Game) -> bool {
        let Some(&deal) = game.id() else { return false };
        // Saved times are in milliseconds; a finer one would never equal its saved self.
        let time = Duration::from_millis(record::milliseconds(game.elapsed()));
        let counts = game.outlook() == Outlook::Won && game.is_ranked();
        let best = counts && self.get(&deal).is_none_or(|best| time < best);
        if best {
            self.times.retain(|(other, _)| !alike(other, &deal));
            self.times.push((deal, time));
        }
        best
    }

    /// Text for [`Self::load`].
    pub fn save(&self) -> String {
        let line = |(deal, time): (Deal, Duration)| format!("{deal} {}\n", time.as_millis());
        record::wrap(FORMAT, &self.iter().map(line).collect::<String>())
    }

    /// Restores saved times. Fails with [`Error::Damaged`] or [`Error::Newer`].
    pub fn load(text: &str) -> Result<Self> {
        let entry = |line: &str| {
            let (deal, time) = line.trim().split_once(' ')?;
            Some((deal.parse().ok()?, Duration::from_millis(time.parse().ok()?)))
        };
        let times: Option<_> = record::unwrap(FORMAT, text)?.lines().map(entry).collect();
        Ok(Self { times: times.ok_or(Error::Damaged)? })
    }
}

fn alike(one: &Deal, other: &Deal) -> bool {
    *one == Deal { seed: one.seed, ..*other }
}
