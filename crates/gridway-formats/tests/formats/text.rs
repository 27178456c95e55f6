use gridway::{Grid, Point, Random, Terrain};
use gridway_formats::{MapFile, Result, text};

use crate::saved;

pub fn read(bytes: impl AsRef<[u8]>) -> Result<MapFile> {
    gridway_formats::read(
        "level.txt",
        bytes.as_ref(),
        &Default::default(),
        gridway_formats::no_files,
    )
}

#[track_caller]
pub fn assert_refused(bytes: impl AsRef<[u8]>, message: &str) {
    let error = read(bytes).expect_err(message).to_string();
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn each_symbol_has_its_terrain() -> Result<()> {
    let file = read(".#123S\n45679G\n")?;
    assert_eq!(file.grid, Grid::from_bytes(6, 2, vec![1, 0, 1, 2, 3, 1, 4, 5, 6, 7, 9, 1])?);
    assert_eq!((file.start, file.goal), (Some(Point::new(5, 0)), Some(Point::new(5, 1))));
    Ok(())
}

#[test]
fn digits_alone_are_a_text_map() -> Result<()> {
    assert_eq!(read("12\n38\n")?.grid, Grid::from_bytes(2, 2, vec![1, 2, 3, 8])?);
    Ok(())
}

#[test]
fn no_other_byte_is_a_cell() {
    for byte in 0..=u8::MAX {
        // Long enough for the vector loop, and not only its tail, to see the byte.
        let mut row = [b'.'; 100];
        row[40] = byte;
        assert_eq!(read(row).is_ok(), b".#123456789SGsg".contains(&byte), "{byte}");
    }
}

#[test]
fn how_a_map_was_saved_changes_nothing() {
    let clean = "S..#\n.5#G\n....\n";
    for (way, bytes) in saved::ways(clean) {
        assert_eq!(read(bytes), read(clean), "{way}");
    }
    assert!(read(clean).is_ok());
}

#[test]
fn titles_above_a_map_are_left_out() {
    let clean = "S..#...\n.5#G...\n.......\n";
    for title in
        ["Cave", "Level 1", "# My cave, 2027\nby me", "Cellar2\n", "동굴", "Type 2", "[Cave]"]
    {
        for (way, bytes) in saved::ways(&format!("{title}\n{clean}")) {
            assert_eq!(read(bytes), read(clean), "{title} {way}");
        }
    }
}

#[test]
fn a_row_with_slips_is_never_taken_for_a_title() {
    assert_refused(".xx.\n....\n", "level.txt:1: character 2 is 'x'");
    assert_refused("Cave\n....\n", "level.txt:1: character 1 is 'C'");
    assert_refused("Cave\n\n.x.\n...\n", "level.txt:1: character 1 is 'C'");
    assert_refused(".x\n...\n", "level.txt:1: character 2 is 'x'");
    assert_refused("Level 1\n...\n..\n", "level.txt:3: this row has 2 cells");
}

#[test]
fn what_is_written_reads_back() -> Result<()> {
    let mut random = Random::new(1);
    for (width, height) in [(2, 1), (1, 2), (63, 3), (64, 3), (65, 3), (16_384, 1), (1, 16_384)] {
        let mut grid = Grid::from_fn(width, height, |_| Terrain(random.below(10) as u8))?;
        let (start, goal) = (Point::new(0, 0), Point::new(width as i32 - 1, height as i32 - 1));
        grid.set(start, Terrain::OPEN)?;
        grid.set(goal, Terrain::OPEN)?;
        let file = read(text::write(&grid, Some(start), Some(goal))?)?;
        assert_eq!((file.grid, file.start, file.goal), (grid, Some(start), Some(goal)));
    }
    Ok(())
}

#[test]
fn writing_never_loses_terrain() -> Result<()> {
    assert!(text::write(&Grid::filled(2, 1, Terrain(10))?, None, None).is_err());
    let swamp = Grid::filled(2, 1, Terrain(5))?;
    assert!(text::write(&swamp, Some(Point::new(0, 0)), None).is_err());
    assert!(text::write(&swamp, None, Some(Point::new(-1, 0))).is_err());
    Ok(())
}

#[test]
fn an_error_names_the_file_the_line_and_the_cause() {
    assert_refused("", "level.txt: there is no map here");
    assert_refused(" \r\n\r\n", "level.txt: there is no map here");
    assert_refused("\n...\n..\n", "level.txt:3: this row has 2 cells, but the rows above have 3");
    assert_refused("..\r\n..G\r\n", "level.txt:2: this row has 3 cells, but the rows above have 2");
    assert_refused("...\n.x.\n", "level.txt:2: character 2 is 'x'");
    assert_refused("...\n.é.\n", "level.txt:2: character 2 is 'é'");
    assert_refused("..\n.\x1b\n", r"level.txt:2: character 2 is '\u{1b}'");
    assert_refused("##\n #\n", "level.txt:2: character 1 is ' '");
    assert_refused(b"..\n.\xe9\n", "level.txt:2: character 2 is not text");
    assert_refused("..\n\n..\n", "level.txt:2: this line is blank");
    assert_refused("S.\n.S\n", "level.txt:2: S is at both 0,0 and 1,1");
    assert_refused(b"\x7fELF\x02\x01\x01\0\0\0", "level.txt:1: this is binary data");
    assert_refused(".".repeat(16_385), "level.txt:1: a map has at most 16384");
    assert_refused(".\n".repeat(16_385), "level.txt:16385: a map has at most 16384");
}
