use crate::loading::{assert_refused, drawn, grids, load};
use crate::{saved, writers};

const ONE: &str = r#""walls":["1"]"#;
const COSTS: &str = r#""costs":true"#;

#[test]
fn every_separator_and_spelling_gives_the_same_grid() {
    let numpy = ["0.000000000000000000e+00", "1.000000000000000000e+00"];
    let spellings =
        [["0", "1"], ["0.0", "1.0"], ["\"0\"", "\"1\""], ["FALSE", "TRUE"], ["-1", "+1"], numpy];
    for grid in grids() {
        let mut files = vec![writers::json_rows(&grid), writers::table(&grid, ["0", "1"], "")];
        for separator in [",", ", ", ";", "\t", " ", "   ", "|"] {
            files.extend(spellings.map(|cells| writers::table(&grid, cells, separator)));
        }
        // One column has no separator to show, so only single digits can be told from a row.
        for file in files.iter().take(if grid.width() == 1 { 3 } else { usize::MAX }) {
            for (way, bytes) in saved::ways(file) {
                let read = load(bytes, ONE).unwrap_or_else(|error| panic!("{way} {file}: {error}"));
                assert_eq!(read.grid, grid, "{way}: {file}");
            }
        }
    }
}

#[test]
fn what_spreadsheets_and_scripts_put_around_a_map_is_left_out() {
    for file in [
        "0,1,0,\n0,0,1,\n",
        "0,1,0,\n0,0,1\n",
        "Level 1\n0,1,0\n0,0,1\n",
        "[Level 1]\n0,1,0\n0,0,1\n",
        "Width 3\n0,1,0\n0,0,1\n",
        "Level 1,,\nSaved 2027-01-04,,\n,,\n0,1,0\n0,0,1\n,,\n",
        "\"Cave, first\nfloor\"\n\n0,1,0\n\n0,0,1\n",
        "sep=;\n0;1;0\n0;0;1\n",
        "0,0;1,0;0,0\n0,0;0,0;1,0\n",
        ",,,,\n,0,1,0,\n,0,0,1,\n",
        "A,B,C\n0,1,0\n0,0,1\n",
        ",0,1,2\n0,0,1,0\n1,0,0,1\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n",
        "# Level 1\n0 1 0\n0 0 1\n",
        "My first level\n0 1 0\n0 0 1\n",
        "Level 10\n010\n001\n",
        "[[false,true,0],[0,0.0,\"1\"]]",
        "[\"010\",\"001\"]",
        "[\n  [0, 1, 0,],\n  [0, 0, 1],\n];\n",
        "[[False, True, False], ['0', '0', '1']]",
        "[0, 1, 0]\r\n[0, 0, 1]\r\n",
        "[[0. 1.\n  0.]\n [ 0  0  1]]\n",
        "{\"name\":\"cave\",\"size\":[3,2],\"grid\":[[0,1,0],[0,0,1]]}",
    ] {
        assert_eq!(drawn(load(file, ONE)), ".#. ..#", "{file}");
    }
}

#[test]
fn a_sheet_may_mark_its_walls_and_leave_the_floor_empty() {
    assert_eq!(drawn(load(",,\nX,,x\n,,\n", r#""walls":["x"]"#)), "... #.# ...");
    assert_eq!(drawn(load("1,1,1\n,,\n1,1,1\n", ONE)), "### ... ###");
    assert_eq!(drawn(load(",S,\n1,,1\n,G,\n", ONE)), ".S. #.# .G.");
    assert_eq!(drawn(load("[[1,null],[null,null]]", ONE)), "#. ..");
    assert_eq!(drawn(load("1,,1\n1,1,\n", r#""walls":["empty"]"#)), ".#. ..#");
}

#[test]
fn values_can_be_words_symbols_or_costs() {
    let words = "floor,wall,water\nWall,floor,floor\n";
    assert_eq!(drawn(load(words, r#""walls":["wall","water"]"#)), ".## #..");
    assert_eq!(drawn(load("S,.,#\n#,5,G\n", "")), "S.# #5G");
    assert_eq!(drawn(load("S . #\n# 5 G\n", "")), "S.# #5G");
    assert_eq!(drawn(load("[\"S.#\",\"#5G\"]", "")), "S.# #5G");
    assert_eq!(drawn(load("█████\n█   █\n██ ██\n", r#""walls":["█"]"#)), "##### #...# ##.##");
    assert_eq!(drawn(load("+-+\n|.|\n+-+\n", r#""walls":["+","-","|"]"#)), "### #.# ###");
    assert_eq!(drawn(load("S01\n10G\n", ONE)), "S.# #.G");
    assert_eq!(drawn(load("121\n131\n", r#""walls":["2","3"]"#)), ".#. .#.");
    assert_eq!(drawn(load("0,1,2,3,4\n9,1,1,1,1.0\n", COSTS)), "#.234 9....");
    assert_eq!(drawn(load("0,-1,2\n", r#""costs":true,"walls":["-1"]"#)), ".#2");
    assert_eq!(load("255,17\n", COSTS).unwrap().grid.as_bytes(), [255, 17]);
    let two = r#"{"floor":[[1,1]],"walls":[[0,1]]}"#;
    assert_eq!(drawn(load(two, r#""layers":["walls"],"walls":["1"]"#)), ".#");
    assert_refused(load(two, ONE), "\"floor\"  rows\n  \"walls\"  rows");
}

#[test]
fn which_value_is_the_wall_is_never_guessed() {
    for file in ["0,1\n1,1\n", "01\n11\n", "[[0,1],[1,1]]", "Cave\n01\n11\n", "0 1\n1 1\n"] {
        assert!(load(file, "").unwrap_err().is_undecided(), "{file}");
        assert_refused(
            load(file, ""),
            "`costs`\nvalues (`walls`):\n  \"0\"  1 cell\n  \"1\"  3 cells",
        );
    }
    assert!(load("1,2\n2,1\n", "").unwrap_err().is_undecided());
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (file, options, message) in [
        (
            "0,1,0\r\n\r\n0,1\r\n0,0,0",
            ONE,
            "map:3: this row has 2 cells, but the rows above have 3",
        ),
        ("ol0\n010\n", ONE, "map:1: the cell at 1,0 is \"l\""),
        ("010\n01\n", ONE, "map:2: this row has 2 cells"),
        ("[[0,1],\n[0]]", ONE, "map:2: this row has 1 cell"),
        ("0,1,0\n0,,1\n", ONE, "map:2: the cell at 1,1 is empty"),
        ("0,l,0\n0,0,1\n", ONE, "map:1: the cell at 1,0 is \"l\""),
        ("0,1\n0,\u{1b}[2J\n", ONE, "map:2: the cell at 1,1 is \"\\u{1b}[2J\""),
        ("1,1\n1,1.5\n", COSTS, "map:2: the cell at 1,1 is \"1.5\": a cost is a whole number"),
        ("1,256\n", COSTS, "\"256\""),
        ("0,1\n", r#""walls":["wall"]"#, "no value \"wall\"; the file has \"0\", \"1\""),
        ("0,1\n", r#""level":"a""#, "`level` does not apply to a table"),
        ("0,1,2,3,4\n0,1,0,0,1\n", ONE, "map:1: it looks as if this row only numbers the columns"),
        ("0,0\n1,1\n2,0\n3,0\n4,1\n", ONE, "the first column only numbers the rows"),
        ("[[0,1],\n[0,", ONE, "map:2: the JSON stops short"),
        ("[0,1,0]", ONE, "expected an array of rows"),
        ("[[0 1]\n [0]]", ONE, "map:2: this row has 1 cell"),
        ("[[0 1]\n [0 1]", ONE, "map:1: bad JSON"),
        ("[0, 1]\n[0, 1", ONE, "map:2: bad JSON"),
        ("[[0 1 ... 0]\n ...\n [0 1 ... 0]]", ONE, "map:1: bad JSON"),
        ("[[0,,1],[0,0,1],]", ONE, "map:1: the cell at 1,0 is empty"),
        ("[[[0 1]] [[0 1]]]", ONE, "map:1: bad JSON"),
        ("['010', '001']", ONE, "map:1: bad JSON"),
        ("[[[0]]]", ONE, "expected an array of rows"),
        ("// cave\n[[0,1],\n[1,0]]", ONE, "map:1: bad JSON at column 1"),
        ("```json\n{\n\"a\":[[1]]\n}", r#""walls":["x"]"#, "map:1: bad JSON at column 1"),
        ("floor,stone\n", r#""walls":["stoen"]"#, "no value \"stoen\""),
        (" \n", r#""layers":["a"]"#, "it is empty"),
        ("[]", ONE, "it is empty"),
        ("[[]]", ONE, "cannot be 0x1"),
        ("{\"a\":1}", ONE, "has no array of rows"),
        ("PK\x03\x04\0\0", ONE, "save a spreadsheet as CSV"),
        (&"0,".repeat(20_000), ONE, "map:1: a map has at most 16384 rows"),
        (&"0\n".repeat(16_385), ONE, "1x16385"),
    ] {
        assert_refused(load(file, options), message);
    }
}
