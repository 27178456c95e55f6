use gridway::{Grid, Point, Terrain};
use gridway_formats::Result;
use gridway_formats::moving_ai::Scenario;

use crate::saved;
use crate::text::{assert_refused, read};

const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS.\n@OTW\n";

fn scenario(costs: &[&str]) -> Result<Scenario> {
    let rows = costs.iter().map(|cost| format!("0\tmaps/a b.map\t4\t2\t0\t1\t3\t0\t{cost}\n"));
    Scenario::read("a.scen", format!("version 1\n{}", rows.collect::<String>()).as_bytes())
}

#[test]
fn a_map_reads_the_same_however_it_was_saved() -> Result<()> {
    let grid = Grid::from_bytes(4, 2, vec![1, 1, 1, 1, 0, 0, 0, 0])?;
    assert_eq!(read(MAP)?, grid.clone().into());
    assert_eq!(read(format!("My map\n{MAP}"))?.grid, grid);
    for (way, bytes) in saved::ways(MAP) {
        assert_eq!(read(bytes)?.grid, grid, "{way}");
    }
    Ok(())
}

#[test]
fn no_other_byte_is_a_cell() {
    for byte in 0..=u8::MAX {
        let mut row = [b'.'; 100];
        row[40] = byte;
        let file = [&b"type octile\nheight 1\nwidth 100\nmap\n"[..], &row].concat();
        assert_eq!(read(file).is_ok(), b".GS@OTWgsotw".contains(&byte), "{byte}");
    }
}

#[test]
fn a_map_cut_short_anywhere_is_refused() {
    for length in 0..MAP.len() - 1 {
        assert!(read(&MAP[..length]).is_err(), "{length}");
    }
}

#[test]
fn a_bad_map_names_the_line_and_the_cause() {
    let with = |old, new| MAP.replace(old, new);
    assert_refused(with("@OTW\n", ""), "level.txt:5: the file ends after 1 of the 2 rows");
    assert_refused(
        with("@OTW", "@OT"),
        "level.txt:6: this row has 3 cells, but the header gives 4",
    );
    assert_refused(with("@OTW", "@O?W"), "level.txt:6: character 3 is '?'");
    assert_refused(with("@OTW", "@OTW\n...."), "level.txt:7: this row is past the header's height");
    assert_refused(with("width 4\n", ""), "level.txt:3: the header gives no width");
    assert_refused(with("map\n", ""), "level.txt:4: expected type, height, width or map");
    for side in ["height 0", "height -2", "height 16385", "height 99999999999999999999"] {
        assert_refused(with("height 2", side), "level.txt:2: a side is from 1 to 16384 cells");
    }
    let huge = "type octile\nheight 16384\nwidth 16384\nmap\n";
    assert_refused(huge, "level.txt:4: the file ends after 0 of the 16384 rows");
}

#[test]
fn a_scenario_reads_the_same_however_it_was_saved() -> Result<()> {
    let clean = "version 1.0\n7\tmy maps/a.map\t4\t2\t0\t1\t3\t0\t3.41421\n";
    let others = [("spaces", clean.replace('\t', "  ").into()), ("no version", clean[12..].into())];
    for (way, bytes) in saved::ways(clean).into_iter().chain(others) {
        let scenario = Scenario::read("a.scen", &bytes)?;
        let [row] = scenario.rows[..] else { panic!("{way}") };
        assert_eq!(scenario.map.to_lowercase(), "my maps/a.map", "{way}");
        let expected = (Point::new(0, 1), Point::new(3, 0), Some(3.41421));
        assert_eq!((row.from, row.to, row.cost), expected, "{way}");
    }
    Ok(())
}

#[test]
fn a_cost_matches_as_precisely_as_its_file_prints() -> Result<()> {
    let root = std::f64::consts::SQRT_2;
    // The costs of a file, a true cost that its first stands for, and one that it does not.
    let files: [(&[&str], f64, f64); 7] = [
        (&["2.83", "244.95"], 2.0 * root, 2.84),
        (&["1244.95"], 1244.954, 1244.96),
        (&["2", "2.82843"], 2.0, 2.0001),
        (&["287.764"], 152.0 + 96.0 * root, 287.765),
        (&["1005.74", "2.82843"], 1005.7361, 1005.75),
        (&["1414.21356200", "2.00000000"], 1000.0 * root, 1414.2136),
        (&["4", "4787"], 4.0, 3.0 * root),
    ];
    for (costs, right, wrong) in files {
        let row = scenario(costs)?.rows[0];
        assert!(row.matches(Some(right)), "{costs:?}");
        assert!(!row.matches(Some(wrong)) && !row.matches(None), "{costs:?}");
    }
    Ok(())
}

#[test]
fn a_cost_of_zero_means_no_path_unless_the_cells_are_one() -> Result<()> {
    let apart = scenario(&["0"])?.rows[0];
    assert!(apart.matches(None) && !apart.matches(Some(3.0)));
    let together = Scenario::read("a.scen", b"0 a.map 4 2 1 1 1 1 0")?.rows[0];
    assert!(together.matches(Some(0.0)) && !together.matches(None));
    Ok(())
}

#[test]
fn a_bad_scenario_names_the_line_and_the_cause() {
    for (text, message) in [
        ("version 1\n", "a.scen: this scenario has no rows"),
        ("version 2\n", "a.scen:1: only version 1 is known"),
        ("version 1\n0 a.map 4 2 0 1 3 0\n", "a.scen:2: a row has nine fields"),
        ("version 1\n0 a.map 4 2 0 x 3 0 1\n", r#"a.scen:2: "x" is not a size or a position"#),
        ("version 1\n0 a.map 4 2 0 1 3 0 NaN\n", r#"a.scen:2: "NaN" is not a cost"#),
        ("0 a.map 4 2 0 1 3 0 1\n0 b.map 4 2 0 1 3 0 1\n", r#"a.scen:2: this row is for "b.map""#),
    ] {
        let error = Scenario::read("a.scen", text.as_bytes()).expect_err(text).to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_scenario_fits_only_its_own_map() -> Result<()> {
    let fit = |row: &str, width| -> Result<()> {
        Scenario::read("a.scen", row.as_bytes())?.check_fits(&Grid::filled(
            width,
            2,
            Terrain::OPEN,
        )?)
    };
    fit("0 a.map 4 2 0 1 3 0 1", 4)?;
    let error = fit("0 a.map 4 2 0 1 3 0 1", 5).unwrap_err().to_string();
    assert_eq!(error, "a.scen:1: this row is for a 4x2 map, but the map is 5x2");
    let error = fit("0 a.map 4 2 0 1 4 0 1", 4).unwrap_err().to_string();
    assert!(error.starts_with("a.scen:1: 4,0 is off the 4x2 map"), "{error}");
    Ok(())
}
