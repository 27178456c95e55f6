use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, anyhow};
use clap::{Args, ValueHint};
use gridway::{Answer, Diagonals, IndexBudget, Map, Request, Searcher};
use gridway_formats::moving_ai::{Row, Scenario};
use serde_json::{Value, json};

use crate::map_args::MapArgs;
use crate::{Outcome, index, load, output, progress, verdict};

const MISMATCHES_SHOWN: usize = 10;
const MAX_THREADS: i64 = 1024;

/// Find a path for every row of a Moving AI scenario, check its cost, and time it
#[derive(Args)]
#[command(after_help = "\
Examples:
  gridway scen maps/rooms.map.scen
  gridway scen maps/rooms.map.scen --prepare
  gridway scen maps/rooms.map.scen --map maps/rooms.map --threads 2 --json")]
pub struct Scen {
    /// The scenario; - reads standard input
    #[arg(value_name = "FILE.scen", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    /// The map [default: the one that the scenario names, beside it]
    #[arg(long, value_hint = ValueHint::FilePath)]
    map: Option<PathBuf>,
    /// Build an index first, as `gridway prepare` does, and answer from it
    #[arg(long)]
    prepare: bool,
    /// How many threads share the rows
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: u16,
}

impl Scen {
    pub fn run(self, json: bool) -> Outcome {
        let name = load::name(&self.file);
        let scenario = Scenario::read(&name, &load::bytes(&self.file)?)?;
        let grid = MapArgs::from(self.find_map(&scenario.map)?).load()?.grid;
        scenario.check_fits(&grid)?;
        let map = Map::new(grid, Diagonals::Clear);

        let mut preparing = Vec::new();
        let (costs, seconds) = if self.prepare {
            let started = Instant::now();
            let level = index::build(map, IndexBudget::new());
            preparing.push(("prepare_s", json!(started.elapsed().as_micros() as f64 / 1e6)));
            preparing.push(("index_bytes", json!(level.index_bytes())));
            self.search(&level, &scenario.rows)?
        } else {
            self.search(&map, &scenario.rows)?
        };
        let rows = scenario.rows.iter().zip(costs);
        let mismatches: Vec<_> = rows.filter(|(row, cost)| !row.matches(*cost)).collect();
        for (Row { line, from, to, cost, .. }, found) in mismatches.iter().take(MISMATCHES_SHOWN) {
            let [given, found] = [cost, found]
                .map(|cost| cost.map_or("no path".to_owned(), |cost| cost.to_string()));
            output::warn(format_args!(
                "{name}:{line}: from {from} to {to} the file gives {given}, but the answer is {found}"
            ));
        }

        let (queries, mismatches) = (scenario.rows.len(), mismatches.len());
        let mean_us = (seconds * 1e9 / queries as f64).round() / 1e3;
        let mut report = vec![
            ("queries", json!(queries)),
            ("mismatches", json!(mismatches)),
            ("mean_us", json!(mean_us)),
        ];
        report.append(&mut preparing);
        if json {
            output::print_json(&Value::from_iter(report))?;
        } else {
            let line = |(name, value): (&str, Value)| format!("{name}: {value}\n");
            output::print(report.into_iter().map(line).collect::<String>())?;
        }
        Ok(verdict(mismatches == 0))
    }

    /// A scenario often names a path on its author's disk, so the file name alone is tried too.
    fn find_map(&self, named: &str) -> Result<PathBuf> {
        let folder = self.file.parent().unwrap_or(Path::new(""));
        let beside = folder.join(named.rsplit(['/', '\\']).next().unwrap_or(named));
        let nearby = [beside.clone(), folder.join(named)].into_iter().find(|path| path.is_file());
        self.map.clone().or(nearby).with_context(|| {
            let name = load::name(&self.file);
            format!("{name}: its map is not at {}: name it with --map", beside.display())
        })
    }

    /// The cost found for each row, and the seconds that all of them took.
    fn search(&self, map: &Map, rows: &[Row]) -> Result<(Vec<Option<f64>>, f64)> {
        let requests: Vec<_> = rows.iter().map(|row| Request::to(row.from, row.to)).collect();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.into());
        let pool = (self.threads > 1).then(|| pool.build()).transpose();
        let pool =
            pool.map_err(|cause| anyhow!("cannot start {} threads: {cause}", self.threads))?;
        // A step of the bar reads the clock, which a script's timings should not include.
        let bar =
            Some(progress::bar("Searching", requests.len() as u64)).filter(|bar| !bar.is_hidden());
        let cost = |answer: gridway::Result<Answer<'_>>| {
            bar.iter().for_each(|bar| bar.inc(1));
            answer.map(|answer| answer.path().map(gridway::Path::cost))
        };

        let started = Instant::now();
        let costs: gridway::Result<_> = if let Some(pool) = &pool {
            pool.install(|| map.search_all(&requests, cost)).into_iter().collect()
        } else {
            let mut searcher = Searcher::new();
            requests.iter().map(|request| cost(searcher.search(map, request))).collect()
        };
        Ok((costs?, started.elapsed().as_secs_f64()))
    }
}
