use std::cell::Cell;

use rayon::prelude::*;

use crate::{Answer, Map, Request, Result, Searcher};

thread_local! {
    /// Each of the pool's threads keeps its searcher warm from batch to batch.
    static SEARCHER: Cell<Option<Box<Searcher>>> = const { Cell::new(None) };
}

impl Map {
    /// Answers requests on the threads of rayon's current pool, and returns what `keep` takes from
    /// each answer, in order. The answers are those that one thread would give.
    ///
    /// ```
    /// use gridway::{Map, Request, Terrain};
    ///
    /// let map = Map::from_fn(64, 64, |_| Terrain::OPEN)?;
    /// let requests = [Request::to((0, 0), (9, 0)), Request::to((5, 5), (5, 7))];
    /// let costs = map.search_all(&requests, |answer| Some(answer.ok()?.path()?.cost()));
    /// assert_eq!(costs, [Some(9.0), Some(2.0)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn search_all<T: Send>(
        &self,
        requests: &[Request],
        keep: impl Fn(Result<Answer>) -> T + Sync,
    ) -> Vec<T> {
        // Searches differ widely in length, so threads take a few at a time.
        let answers = requests.par_iter().with_max_len(8).map(|request| {
            let mut searcher = SEARCHER.take().unwrap_or_default();
            let kept = keep(searcher.search(self, request));
            SEARCHER.set(Some(searcher));
            kept
        });
        answers.collect()
    }
}
