//! What a searcher's handle names: the searcher, and the answers whose lists can still be fetched.

use gridway::{Answer, Link, LinkRules, Map, Path, Point, Range, Request, Searcher};

use super::answer::{gw_answer, gw_status};
use super::found::{Found, gw_form};
use super::searcher::gw_searcher;
use crate::boundary::*;

#[derive(Default)]
pub(super) struct Desk {
    pub handle: gw_searcher,
    searcher: Searcher,
    /// The serials that have been used, in all and before the latest search.
    serials: u64,
    stale: u64,
    latest: Latest,
    /// The last link that was found, whose memory serves the next.
    link: Option<Link>,
    /// The latest path into a range, with its serial.
    traced: Option<(u64, Option<Path>)>,
    /// The form that the search in slices asked for.
    sliced: gw_form,
}

/// Where the lists of the latest search are.
#[derive(Default)]
enum Latest {
    #[default]
    Nowhere,
    Searcher,
    Link,
    Batch(Vec<(Option<Path>, Option<Range>)>),
}

impl Desk {
    #[inline(always)]
    pub fn found(&self, serial: u64) -> Result<Found<'_>> {
        let found = match (&self.traced, &self.latest, serial.wrapping_sub(self.stale + 1)) {
            (Some((traced, path)), ..) if *traced == serial => Some(Found::of(path.as_ref(), None)),
            (_, Latest::Nowhere, 0) => Some(Found::Nothing),
            (_, Latest::Searcher, 0) => Some(lists(self.searcher.last_answer())),
            (_, Latest::Link, 0) => self.link.as_ref().map(Found::Link),
            (_, Latest::Batch(kept), index) if index < kept.len() as u64 => {
                let (path, range) = &kept[index as usize];
                Some(Found::of(path.as_ref(), range.as_ref()))
            }
            _ => None,
        };
        let refusal = "this answer's lists are gone, as its searcher has been used again: \
                       copy what you keep";
        found.ok_or_else(|| Fault::new(gw_error::Stale, refusal))
    }

    #[inline(always)]
    pub fn search(&mut self, map: &Map, request: &Request, form: gw_form) -> Result<gw_answer> {
        let answer = summary(Some(self.searcher.search(map, request)?), form);
        Ok(self.give(Latest::Searcher, answer))
    }

    #[inline(always)]
    pub fn link(
        &mut self,
        map: &Map,
        [from, to]: [gw_point; 2],
        rules: LinkRules,
        form: gw_form,
    ) -> Result<gw_answer> {
        let Some(link) = self.searcher.link(map, from, to, rules)? else {
            return Ok(self.give(Latest::Nowhere, gw_answer::default()));
        };
        self.link.get_or_insert_with(|| link.clone()).clone_from(link);
        let answer = gw_answer::of(gw_status::Found, Found::Link(link), form);
        Ok(self.give(Latest::Link, answer))
    }

    pub fn search_all(
        &mut self,
        map: &Map,
        requests: &[Request],
        forms: &[gw_form],
    ) -> Result<Vec<gw_answer>> {
        let keep = |answer: Answer| {
            (gw_status::from(answer.status()), (answer.path().cloned(), answer.range().cloned()))
        };
        let results = map.search_all(requests, |answer| answer.map(keep));
        let (statuses, kept): (Vec<gw_status>, _) =
            each_request(results, |result| Ok(result?))?.into_iter().unzip();
        self.forget(Latest::Batch(kept));
        let answers = statuses.into_iter().zip(forms).map(|(status, &form)| {
            let answer = gw_answer::of(status, self.found(self.serials + 1)?, form);
            Ok(self.number(answer))
        });
        answers.collect()
    }

    pub fn begin(&mut self, map: &Map, request: &Request, form: gw_form) -> Result {
        self.searcher.begin(map, request)?;
        self.sliced = form;
        self.forget(Latest::Nowhere);
        Ok(())
    }

    pub fn resume(&mut self, map: &Map, steps: u64) -> Result<(gw_answer, gw_form)> {
        let answer = summary(self.searcher.resume(map, steps)?, self.sliced);
        Ok((self.give(Latest::Searcher, answer), self.sliced))
    }

    pub fn cost(&mut self, map: &Map, from: gw_point, to: gw_point) -> Result<Option<f64>> {
        let cost = self.searcher.cost(map, from, to)?;
        self.forget(Latest::Nowhere);
        Ok(cost)
    }

    pub fn would_block(&mut self, map: &Map, request: &Request, cells: &[Point]) -> Result<bool> {
        Ok(self.searcher.would_block(map, request, cells)?)
    }

    pub fn trace(&mut self, range: u64, to: gw_point) -> Result<gw_answer> {
        let path = match self.found(range)? {
            Found::Range(range) => range.path_to(to),
            // A unit that cannot stand where it is has no range, and can go nowhere.
            Found::Nothing => None,
            _ => return Err(Fault::argument("this answer is not a range")),
        };
        let status = if path.is_some() { gw_status::Found } else { gw_status::Unreachable };
        let answer = gw_answer::of(status, Found::of(path.as_ref(), None), gw_form::Cells);
        let answer = self.number(answer);
        self.traced = Some((answer.serial, path));
        Ok(answer)
    }

    /// Makes this the only answer whose lists can be fetched.
    #[inline(always)]
    fn give(&mut self, latest: Latest, answer: gw_answer) -> gw_answer {
        self.forget(latest);
        self.number(answer)
    }

    #[inline(always)]
    fn forget(&mut self, latest: Latest) {
        (self.stale, self.latest, self.traced) = (self.serials, latest, None);
    }

    #[inline(always)]
    fn number(&mut self, answer: gw_answer) -> gw_answer {
        self.serials += 1;
        gw_answer { searcher: self.handle, serial: self.serials, ..answer }
    }
}

/// Converts the items of a batch. A fault says which request it is about.
pub(super) fn each_request<T, U>(
    items: impl IntoIterator<Item = T>,
    convert: impl Fn(T) -> Result<U>,
) -> Result<Vec<U>> {
    let convert =
        |(index, item)| convert(item).map_err(|fault| fault.about(format_args!("request {index}")));
    items.into_iter().enumerate().map(convert).collect()
}

/// No answer is that of a search that is not over.
#[inline(always)]
fn summary(answer: Option<Answer>, form: gw_form) -> gw_answer {
    let status = answer.map_or(gw_status::Pending, |answer| answer.status().into());
    gw_answer::of(status, lists(answer), form)
}

#[inline(always)]
fn lists(answer: Option<Answer>) -> Found {
    Found::of(answer.and_then(Answer::path), answer.and_then(Answer::range))
}
