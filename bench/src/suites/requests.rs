//! What a request's options cost, asking whether a building would block, and batches.

use gridway::{
    Diagonals, Map, MapKind, Mover, Point, Random, Request, Searcher, Status, generate,
    generate_noise,
};

use crate::harness::*;
use crate::inputs::*;
use crate::peers::baselines::FourWay;

pub fn options(options: &Options) -> Result {
    let columns = ["Map", "16 goals", "256 goals", "Touch", "Size 2", "8 cells to avoid"];
    table("Options, as a multiple of a plain path's time", &columns);
    for level in assorted(options, 200)? {
        let (mut map, random) = (level.map(Diagonals::Clear), &mut Random::new(4));
        let large = map.add_mover(&Mover::new().size(2))?;
        let plain = plain_requests(&level.pairs);
        let goals: Vec<Point> = (0..256).map(|_| open_cell(&level.grid, random)).collect();
        let to_any =
            |count| level.pairs.iter().map(|p| Request::to_any(p.0, &goals[..count])).collect();
        // Other units stand on the very path that would be taken without them.
        let mut crowds = Vec::new();
        let mut searcher = Searcher::new();
        for request in &plain {
            let path: Vec<_> =
                searcher.search(&map, request)?.path().ok_or("no path")?.cells().collect();
            crowds.push([(); 8].map(|()| path[random.below(path.len() as u32) as usize]));
        }
        let kinds: [Vec<Request>; 5] = [
            to_any(16),
            to_any(256),
            plain.iter().map(|request| request.within(1)).collect(),
            plain.iter().map(|request| request.mover(large)).collect(),
            plain.iter().zip(&crowds).map(|(request, crowd)| request.avoid(crowd)).collect(),
        ];
        row(&level.name, &kinds.map(|requests| against_plain(&map, requests)));
    }
    Ok(())
}

/// Times the requests that have a path beside plain ones between the same ends.
fn against_plain(map: &Map, mut requests: Vec<Request>) -> String {
    let (mut searcher, mut plain) = (Searcher::new(), Vec::new());
    requests.retain(|request| {
        let answer = searcher.search(map, request).expect("the request is valid");
        let corners = answer.path().map(|path| path.corners());
        plain.extend(corners.map(|corners| Request::to(corners[0], corners[corners.len() - 1])));
        answer.status() == Status::Found
    });
    let [with, without] =
        race([&requests, &plain].map(|set| contender(set.len(), searching(map, set))));
    ratio(with, without)
}

pub fn would_block(options: &Options) -> Result {
    let columns = ["Map, 2048²", "Blocks", "Median", "Mean", "Worst", "Flood, against the median"];
    table("Would a 3×3 building block the way?", &columns);
    let mut grids = vec![("Open".to_owned(), generate_noise(2048, 2048, 0.0, 1)?)];
    for &kind in MapKind::ALL {
        grids.push((kind.to_string(), generate(kind, 2048, 2048, 1)?.grid));
    }
    for (name, grid) in grids.into_iter().filter(|(name, _)| options.wants(name)) {
        let (mut flood, random) = (FourWay::new(&grid), &mut Random::new(5));
        let (map, mut searcher) = (Map::new(grid, Diagonals::Clear), Searcher::new());
        let pairs = joined_pairs(&map, 1000, 2048);
        let (mut times, mut blocked) = (Vec::new(), 0);
        for request in plain_requests(&pairs) {
            let building = footprint(map.grid(), open_cell(map.grid(), random));
            let (time, blocks) = seconds(|| searcher.would_block(&map, &request, &building));
            times.push(time);
            blocked += usize::from(blocks?);
        }
        times.sort_by(f64::total_cmp);
        let (median, mean) = (times[500], times.iter().sum::<f64>() / 1000.0);
        let [flood] = race([contender(8, || pairs[..8].iter().all(|&p| flood.stamp_and_flood(p)))]);
        let share = format!("{}%", blocked as f64 / 10.0);
        row(&name, &[share, time(median), time(mean), time(times[999]), beside(flood, median)]);
    }
    Ok(())
}

pub fn batches(options: &Options) -> Result {
    table("A batch of paths, per path", &["Map", "Two threads", "One thread"]);
    for level in assorted(options, 2000)? {
        let (map, requests) = (level.map(Diagonals::Clear), plain_requests(&level.pairs));
        let pool = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pools = [pool(2)?, pool(1)?];
        let cost = |answer: gridway::Result<gridway::Answer>| Some(answer.ok()?.path()?.cost());
        let batch = |pool: &rayon::ThreadPool| pool.install(|| map.search_all(&requests, cost));
        // This also warms the searchers, which each pool's threads keep between batches.
        assert_eq!(batch(&pools[0]), batch(&pools[1]));
        let [two, one] =
            race(pools.each_ref().map(|pool| contender(requests.len(), move || batch(pool))));
        row(&level.name, &[time(two), beside(one, two)]);
    }
    Ok(())
}
