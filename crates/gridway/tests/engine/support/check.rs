//! Each kind of answer, compared with the oracle's.

use std::collections::HashMap;
use std::fmt::Debug;

use gridway::{Answer, Flow, Map, MoverId, Path, Point, Request, Searcher, Status, Terrain};

use super::oracle::Oracle;
use super::question::Question;
use super::{cells, close};

/// A map and one of its movers, beside the oracle for them.
pub struct Check<'a> {
    pub map: &'a Map,
    pub mover: MoverId,
    pub oracle: Oracle<'a>,
}

/// All that an answer says of a path, to compare two answers that must be the same.
pub type Outcome = (Status, Option<(Vec<Point>, Vec<Point>, u64)>);

pub fn outcome(answer: &Answer) -> Outcome {
    let whole =
        |path: &Path| (path.corners().to_vec(), path.waypoints().to_vec(), path.cost().to_bits());
    (answer.status(), answer.path().map(whole))
}

/// Names what was asked if a check fails, or the engine panics, while this is alive.
struct Asking<T: Debug>(T);

impl<T: Debug> Drop for Asking<T> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("asked: {:?}", self.0);
        }
    }
}

impl Check<'_> {
    /// Every cell's region and its size, and the number of regions.
    pub fn regions(&self) {
        let _asking = Asking(self.mover);
        let (view, (regions, sizes)) = (self.map.view(self.mover).unwrap(), self.oracle.regions());
        assert_eq!(self.map.grid().as_bytes(), self.oracle.grid.as_bytes());
        assert_eq!(view.region_count() as usize, sizes.len(), "the number of regions");
        let (mut firsts, mut owners) = (vec![None; sizes.len()], HashMap::new());
        let mut previous = (Point::default(), regions[0]);
        for (at, expected) in cells(self.oracle.grid).zip(regions) {
            assert_eq!(view.can_stand(at), expected.is_some(), "standing at {at}");
            assert_eq!(view.region_size(at), expected.map_or(0, |own| sizes[own]), "size at {at}");
            let joined = expected.is_some() && expected == previous.1;
            assert_eq!(view.reachable(previous.0, at), joined, "from {} to {at}", previous.0);
            let Some(own) = expected else {
                assert_eq!(view.region(at), None, "the region of {at}");
                continue;
            };
            let first = *firsts[own].get_or_insert_with(|| {
                let twin = owners.insert(view.region(at).unwrap().id(), at);
                assert_eq!(twin, None, "a cell that shares its region with {at}");
                at
            });
            assert_eq!(view.region(at), view.region(first), "the regions of {at} and {first}");
            previous = (at, expected);
        }
        if self.mover == MoverId::DEFAULT {
            assert_eq!(self.map.open_cells(), sizes.iter().sum::<u32>());
            assert_eq!(self.map.region_count() as usize, sizes.len());
        }
    }

    /// The oracle and its costs for a question's start. They serve any goal.
    pub fn survey(&self, question: &Question) -> Survey<'_> {
        let oracle = self.oracle.avoiding(&question.avoid, question.from);
        let costs = oracle.costs_from(question.from, question.bends);
        Survey { map: self.map, mover: self.mover, oracle, costs }
    }

    pub fn path(&self, searcher: &mut Searcher, question: &Question) -> Outcome {
        self.survey(question).path(searcher, question)
    }

    pub fn would_block(&self, searcher: &mut Searcher, question: &Question, built: &[Point]) {
        let _asking = Asking((self.mover, question, built));
        let mut after = self.oracle.grid.clone();
        for &at in built {
            after.set(at, Terrain::WALL).unwrap();
        }
        let oracle = Oracle::new(&after, self.oracle.unit);
        let expected =
            question.expected(&oracle, &oracle.costs_from(question.from, question.bends));
        let blocks = searcher.would_block(self.map, &question.request(self.mover), built);
        assert_eq!(blocks, Ok(expected.status != Status::Found), "whether it would block");
    }

    pub fn flow(&self, flow: &Flow, goals: &[Point]) {
        let _asking = Asking((self.mover, goals));
        let costs = self.oracle.costs_to(goals);
        for (at, &expected) in cells(self.oracle.grid).zip(&costs) {
            let cost = flow.cost(at).unwrap_or(f64::INFINITY);
            assert!(close(cost, expected), "{at} costs {expected}, not {cost}");
            let leads_on = expected.is_finite() && expected > 0.0;
            assert_eq!(flow.next(at).is_some(), leads_on, "whether {at} has a next cell");
            if let Some(next) = flow.next(at) {
                let step = self.oracle.step(at, next).expect("a legal step");
                assert!(close(step + costs[self.oracle.index(next)], cost), "{at} leads astray");
            }
        }
    }

    pub fn sight(&self, from: Point, to: Point) {
        let seen = self.map.view(self.mover).unwrap().line_of_sight(from, to);
        let expected = self.oracle.sight(from, to).is_some();
        assert_eq!(seen, expected, "{:?} looks from {from} to {to}", self.mover);
    }

    pub fn first_blocked(&self, walk: &[Point]) {
        let first = self.map.view(self.mover).unwrap().first_blocked(walk.iter().copied());
        assert_eq!(first, self.oracle.first_blocked(walk), "{:?} walks {walk:?}", self.mover);
    }
}

/// What the oracle knows from one start.
pub struct Survey<'a> {
    map: &'a Map,
    mover: MoverId,
    oracle: Oracle<'a>,
    pub costs: Vec<f64>,
}

impl Survey<'_> {
    fn cost(&self, at: Point) -> f64 {
        self.costs[self.oracle.index(at)]
    }

    pub fn path(&self, searcher: &mut Searcher, question: &Question) -> Outcome {
        self.judge(question, |request| searcher.search(self.map, request).unwrap())
    }

    /// Checks the answer that `ask` gives to a question's request.
    pub fn judge<'s>(
        &self,
        question: &Question,
        ask: impl FnOnce(&Request) -> Answer<'s>,
    ) -> Outcome {
        let _asking = Asking((self.mover, question));
        let (request, expected) =
            (question.request(self.mover), question.expected(&self.oracle, &self.costs));
        if question.avoid.is_empty() && question.bends.limit.is_none() && !question.closest {
            assert_eq!(self.map.reach(&request), Ok(expected.status), "reach");
        }
        let answer = ask(&request);
        assert_eq!(answer.status(), expected.status);
        assert_eq!(answer.path().is_some(), !expected.ends.is_empty(), "whether there is a path");
        if let Some(path) = answer.path() {
            let end = self.walk(question, path);
            assert!(expected.ends.contains(&end), "{path:?} ends in the wrong place");
            let least = expected.ends.iter().map(|&end| self.cost(end)).fold(f64::MAX, f64::min);
            assert!(close(path.cost(), least), "{path:?} should cost {least}");
            if question.smooth {
                self.waypoints(path);
            }
        }
        outcome(&answer)
    }

    pub fn range(&self, searcher: &mut Searcher, question: &Question, budget: f64) {
        let _asking = Asking((self.mover, question, budget));
        let request = question.on_the_way(Request::range(question.from, budget), self.mover);
        let answer = searcher.search(self.map, &request).unwrap();
        if !self.oracle.stands(question.from) {
            assert_eq!(answer.status(), Status::StartBlocked);
            return assert!(answer.range().is_none());
        }
        assert_eq!(answer.status(), Status::Found);
        let range = answer.range().unwrap();
        let mut listed = range.cells();
        for (count, at) in cells(self.oracle.grid).enumerate() {
            let (expected, cost) = (self.cost(at), range.cost(at));
            // A budget of √2 buys a diagonal step. Just past a budget, either answer is right.
            let affordable = expected <= budget * (1.0 + 1e-12);
            assert!(cost.is_some() || !affordable, "{at} costs {expected} and is left out");
            let Some(cost) = cost else {
                assert!(range.path_to(at).is_none(), "a path to {at}, which is out of range");
                continue;
            };
            assert!(affordable || close(expected, budget), "{at} costs {expected} and is listed");
            assert!(close(cost, expected), "{at} costs {expected}, not {cost}");
            assert_eq!(listed.next(), Some((at, cost)));
            if count % 13 == 0 {
                let path = range.path_to(at).unwrap();
                assert_eq!((self.walk(question, &path), path.cost()), (at, cost));
            }
        }
        assert_eq!(listed.next(), None);
    }

    /// Follows a path step by step, checks all that it says of itself, and returns its end.
    fn walk(&self, question: &Question, path: &Path) -> Point {
        let walk: Vec<Point> = path.cells().collect();
        assert_eq!((walk[0], path.length() as usize), (question.from, walk.len() - 1), "{path:?}");
        assert_eq!(self.oracle.first_blocked(&walk), None, "the first bad step of {path:?}");

        let turns = walk.windows(3).filter(|three| three[1] - three[0] != three[2] - three[1]);
        let mut corners = vec![walk[0]];
        corners.extend(turns.map(|three| three[1]));
        let bends = corners.len() - 1;
        corners.extend(walk[1..].last());
        assert_eq!((path.corners(), path.bends() as usize), (&corners[..], bends));
        assert!(question.bends.limit.is_none_or(|limit| bends as u32 <= limit), "{path:?}");

        let steps: f64 = walk.windows(2).filter_map(|two| self.oracle.step(two[0], two[1])).sum();
        let cost = steps + bends as f64 * question.bends.cost.unwrap_or(0.0);
        assert!(close(path.cost(), cost), "the steps of {path:?} add up to {cost}");
        walk[walk.len() - 1]
    }

    fn waypoints(&self, path: &Path) {
        let (walk, waypoints) = (path.cells().collect::<Vec<_>>(), path.waypoints());
        assert_eq!((waypoints.first(), waypoints.last()), (walk.first(), walk.last()));
        let mut rest = &walk[..];
        for &waypoint in &waypoints[1..] {
            let ahead =
                rest.iter().position(|&at| at == waypoint).expect("a later cell of the path");
            let replaced = rest[..=ahead].iter().filter_map(|&at| self.oracle.price(at));
            let crossed = self.oracle.sight(rest[0], waypoint);
            let is_sound = crossed.is_some_and(|price| price <= replaced.fold(0.0, f64::max));
            let is_the_path =
                rest[..=ahead].windows(2).all(|two| two[1] - two[0] == rest[1] - rest[0]);
            assert!(ahead > 0 && (is_sound || is_the_path), "the line to {waypoint} in {path:?}");
            rest = &rest[ahead..];
        }
    }
}
