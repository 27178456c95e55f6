//! Which tiles are promised to each other, and which sets of such promises cannot all be kept.

use std::ops::Range;

/// Two tiles, by id.
pub(super) type Pair = [u16; 2];

/// The choice to pair two tiles.
#[derive(Clone, Debug)]
pub(super) struct Choice {
    pair: Pair,
    /// Of a face with four copies, the other two: they are then a pair as well.
    rest: Option<Pair>,
    pub group: u16,
    /// The moves played before it.
    pub depth: usize,
    /// False while it is being left out, to see whether it matters.
    pub binds: bool,
    /// Whether it has kept two tiles that link from pairing.
    pub blocks: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Nogoods {
    pub choices: Vec<Choice>,
    /// By tile: its partner, and the choice that made it so.
    promises: Vec<Option<(u16, u16)>>,
    /// The pairs of all nogoods, end to end, each with its `rest`.
    members: Vec<(Pair, Option<Pair>)>,
    spans: Vec<Range<u32>>,
    /// By tile: a partner, and a nogood with that pair in it, and where.
    mentions: Vec<Vec<(u16, u32, u32)>>,
    max_members: usize,
    /// Work done since it was last collected.
    pub steps: u64,
}

impl Nogoods {
    /// A member, its mentions and its share of a span, in vectors that may be half empty.
    const BYTES_PER_MEMBER: usize = 128;

    pub fn new(tiles: usize, bytes: usize) -> Self {
        Self {
            choices: Vec::new(),
            promises: vec![None; tiles],
            members: Vec::new(),
            spans: Vec::new(),
            mentions: vec![Vec::new(); tiles],
            max_members: (bytes / Self::BYTES_PER_MEMBER).min(1 << 24),
            steps: 0,
        }
    }

    /// Promises two tiles to each other, unless they are already.
    pub fn choose(&mut self, pair: Pair, rest: Option<Pair>, depth: usize, group: u16) {
        if self.promises[usize::from(pair[0])].is_none() {
            let choice = self.choices.len() as u16;
            for [a, b] in [Some(pair), rest].into_iter().flatten() {
                self.promises[usize::from(a)] = Some((b, choice));
                self.promises[usize::from(b)] = Some((a, choice));
            }
            self.choices.push(Choice { pair, rest, group, depth, binds: true, blocks: false });
        }
    }

    /// A tile's partner and the choice behind it, if that binds.
    fn promise(&self, tile: u16) -> Option<(u16, usize)> {
        let (partner, choice) = self.promises[usize::from(tile)]?;
        self.choices[usize::from(choice)].binds.then_some((partner, choice.into()))
    }

    /// The binding choice that pairs these two.
    fn choice_of(&self, [a, b]: Pair) -> Option<usize> {
        self.promise(a).filter(|promise| promise.0 == b).map(|promise| promise.1)
    }

    /// Whether the binding choices let two tiles pair. If not, marks those to blame.
    pub fn allows(&mut self, [a, b]: Pair) -> bool {
        if let Some((_, choice)) = self.promise(a).or(self.promise(b)) {
            let allowed = self.choice_of([a, b]).is_some();
            self.choices[choice].blocks |= !allowed;
            return allowed;
        }
        let mentions = &self.mentions[usize::from(a.min(b))];
        self.steps += mentions.len() as u64;
        let others = |&(_, nogood, own): &(u16, u32, u32)| {
            self.spans[nogood as usize].clone().filter(move |&member| member != own)
        };
        let chosen = |member: u32| self.choice_of(self.members[member as usize].0);
        let mut with_b = mentions.iter().filter(|mention| mention.0 == a.max(b)).map(others);
        let Some(blamed) =
            with_b.find(|others| others.clone().all(|member| chosen(member).is_some()))
        else {
            return true;
        };
        for member in blamed {
            if let Some(choice) = self.choice_of(self.members[member as usize].0) {
                self.choices[choice].blocks = true;
            }
        }
        false
    }

    /// Records that the binding choices cannot all stand, and withdraws the last of them and all
    /// after it, or to `restart` every choice.
    /// Returns the moves played before those; `None` if no choice was to blame.
    pub fn learn(&mut self, restart: bool) -> Option<usize> {
        let last = self.choices.iter().rposition(|choice| choice.binds)?;
        let last = if restart { 0 } else { last };
        let depth = self.choices[last].depth;
        let binding = self.choices.iter().filter(|choice| choice.binds);
        // The latest choices are the likeliest to differ next time, so they are checked first.
        let nogood: Vec<_> = binding.rev().map(|choice| (choice.pair, choice.rest)).collect();
        for choice in self.choices.drain(last..) {
            for tile in [Some(choice.pair), choice.rest].into_iter().flatten().flatten() {
                self.promises[usize::from(tile)] = None;
            }
        }
        for choice in &mut self.choices {
            (choice.binds, choice.blocks) = (true, false);
        }
        if self.members.len() + nogood.len() > self.max_members {
            self.forget();
        }
        self.add(&nogood);
        Some(depth)
    }

    fn add(&mut self, nogood: &[(Pair, Option<Pair>)]) {
        let (number, start) = (self.spans.len() as u32, self.members.len() as u32);
        for (member, &(pair, rest)) in (start..).zip(nogood) {
            for [a, b] in [Some(pair), rest].into_iter().flatten() {
                self.mentions[usize::from(a.min(b))].push((a.max(b), number, member));
            }
        }
        self.members.extend(nogood);
        self.spans.push(start..self.members.len() as u32);
    }

    /// Keeps only the nogoods that forbid a pair now. They are what stops the search from looping.
    fn forget(&mut self) {
        let (members, spans) = (std::mem::take(&mut self.members), std::mem::take(&mut self.spans));
        self.steps += members.len() as u64;
        self.mentions.fill(Vec::new());
        for span in spans {
            let nogood = &members[span.start as usize..span.end as usize];
            if nogood.iter().filter(|member| self.choice_of(member.0).is_none()).count() == 1 {
                self.add(nogood);
            }
        }
    }
}
