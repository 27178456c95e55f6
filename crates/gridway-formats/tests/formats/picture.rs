use std::io::Cursor;

use gridway::{
    Diagonals, FlowField, Generated, Grid, LinkRules, Map, MapKind, MoverId, Point, Request,
    Searcher, Terrain, generate,
};
use gridway_formats::{Picture, text};

const LINE: [u8; 3] = [213, 94, 0];
const SKY: [u8; 3] = [86, 180, 233];
const ORANGE: [u8; 3] = [230, 159, 0];
const WALL: [u8; 3] = [58, 58, 66];
const GROUND: [u8; 3] = [244, 243, 238];

struct Pixels {
    width: usize,
    all: Vec<[u8; 3]>,
}

impl Pixels {
    fn of(picture: Picture) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(picture.to_png())).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        Self { width, all: bytes.as_chunks().0.to_vec() }
    }

    /// A pixel of a small map's cell, whose 48 pixels a side start at 38,32.
    fn at(&self, (x, y): (usize, usize), inset: usize) -> [u8; 3] {
        self.all[(32 + 48 * y + inset) * self.width + 38 + 48 * x + inset]
    }

    fn count(&self, colour: [u8; 3]) -> usize {
        self.all.iter().filter(|&&pixel| pixel == colour).count()
    }
}

fn map() -> Map {
    Map::new(text::read("..#..\n#.#.#\n..##.\n").unwrap().grid, Diagonals::Never)
}

#[test]
fn a_path_is_drawn_through_its_cells_and_no_others() -> gridway::Result<()> {
    let (map, mut searcher) = (map(), Searcher::new());
    let path = searcher.path(&map, (0, 0), (0, 2))?.unwrap();
    let pixels = Pixels::of(Picture::new(map.grid()).path(path));
    for (x, y) in (0..15).map(|cell| (cell % 5, cell / 5)) {
        let at = Point::new(x as i32, y as i32);
        let ground = if map.grid().get(at) == Some(Terrain::WALL) { WALL } else { GROUND };
        let expected = if path.cells().any(|cell| cell == at) { LINE } else { ground };
        assert_eq!(pixels.at((x, y), 24), expected, "{at}");
    }
    Ok(())
}

#[test]
fn regions_have_their_own_colours() -> gridway::Result<()> {
    let map = map();
    let view = map.view(MoverId::DEFAULT)?;
    let colours = |picture| {
        let pixels = Pixels::of(picture);
        [(1, 1), (3, 0), (4, 2), (2, 0)].map(|cell| pixels.at(cell, 3))
    };
    assert_eq!(colours(Picture::new(map.grid()).regions(view)), [SKY, ORANGE, [0, 158, 115], WALL]);
    let apart = Picture::new(map.grid()).apart(view, Point::new(4, 2), &[Point::new(0, 0)]);
    assert_eq!(colours(apart), [ORANGE, GROUND, SKY, WALL]);
    Ok(())
}

#[test]
fn dearer_cells_of_a_range_or_a_flow_field_are_darker() -> gridway::Result<()> {
    let (map, mut searcher) = (map(), Searcher::new());
    let range = searcher.search(&map, &Request::range((0, 0), 9.0))?.range().unwrap();
    let mut field = FlowField::new(&map, &[Point::new(0, 0)])?;
    for picture in
        [Picture::new(map.grid()).range(range), Picture::new(map.grid()).flow(field.on(&map)?)]
    {
        let pixels = Pixels::of(picture);
        let greens = [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)].map(|cell| pixels.at(cell, 3)[1]);
        assert!(greens.is_sorted_by(|a, b| a > b), "{greens:?}");
        assert_eq!(pixels.at((3, 0), 3), GROUND);
    }
    Ok(())
}

#[test]
fn an_answer_can_be_seen_on_a_map_of_any_shape() -> gridway::Result<()> {
    let mut searcher = Searcher::new();
    for (width, height, goal) in
        [(2, 1, (1, 0)), (16_384, 3, (16_383, 1)), (2, 9000, (1, 8999)), (4096, 4096, (3, 1))]
    {
        let map = Map::new(Grid::filled(width, height, Terrain::OPEN)?, Diagonals::Clear);
        let path = searcher.path(&map, (0, 0), goal)?.unwrap();
        let pixels = Pixels::of(Picture::new(map.grid()).path(path).start((0, 0)).goal((-9, 99)));
        assert!(pixels.count(LINE) > 200, "{width}x{height}");
        assert!(pixels.width.max(pixels.all.len() / pixels.width) < 2400, "{width}x{height}");
    }
    Ok(())
}

#[test]
fn many_waypoints_do_not_hide_their_path() -> gridway::Result<()> {
    let Generated { grid, start: from, goal: to, .. } = generate(MapKind::Noise, 512, 512, 1)?;
    let (map, mut searcher) = (Map::new(grid, Diagonals::Clear), Searcher::new());
    let mut line = |smooth| {
        let answer = searcher.search(&map, &Request::to(from, to).smooth(smooth)).unwrap();
        Pixels::of(Picture::new(map.grid()).path(answer.path().unwrap())).count(LINE)
    };
    let (plain, smooth) = (line(false), line(true));
    assert!(smooth * 3 > plain, "{smooth} of {plain} pixels");
    Ok(())
}

#[test]
fn a_link_that_leaves_the_map_stays_in_the_picture() -> gridway::Result<()> {
    let (map, mut searcher) = (map(), Searcher::new());
    let link = searcher.link(&map, (1, 0), (3, 0), LinkRules::new().outside(true))?.unwrap();
    let pixels = Pixels::of(Picture::new(map.grid()).link(link));
    assert_eq!([(2, 0), (2, 1)].map(|cell| pixels.at(cell, 24)), [LINE, WALL]);
    Ok(())
}
