//! Editor files, the listing of `info`, and `--picture`.

use std::fs::{self, File};
use std::path::Path;

use serde_json::json;

use crate::run::{ROOT, command, gridway};

#[test]
fn one_map_in_three_formats_gives_one_path() {
    let ways: [&[&str]; 3] = [
        &["maps/keep.tmx", "--property", "solid", "--cost-property", "cost"],
        &["maps/keep.ldtk", "--wall", "stone", "--costs"],
        &["maps/keep.csv", "--costs"],
    ];
    let answers =
        ways.map(|map| gridway(&[&["path", "--json"], map, &["1,8", "14,3"]].concat(), "").json());
    assert_eq!(answers[0]["status"], "found");
    assert_eq!([&answers[1], &answers[2]], [&answers[0]; 2]);
}

#[test]
fn info_lists_the_choices_and_counts_once_they_are_made() {
    let listed = gridway(&["info", "-", "--json"], "0,-1\n-1,2\n");
    let values = [("-1", "2 cells"), ("0", "1 cell"), ("2", "1 cell")];
    let values = values.map(|(name, about)| json!({"name": name, "about": about}));
    assert_eq!(listed.json(), json!({"status": "ok", "width": 2, "height": 2, "values": values}));
    let counted = gridway(&["info", "-", "--json", "--wall", "-1,7"], "0,-1\n-1,2\n").json();
    assert_eq!([&counted["open"], &counted["regions"]], [2, 2]);
    gridway(&["reach", "-", "0,0", "1,1"], "0,-1\n-1,2\n").assert_refused("with --wall, or");
    gridway(&["info", "-", "--cost-property", "a"], "0,1").assert_refused(
        "--cost-property does not apply to a table of values, which takes --wall, --costs",
    );
    gridway(&["info", "maps/keep.tmx", "--layer", "x"], "").assert_refused("\"Ground\", \"Walls\"");
}

#[test]
fn the_origin_is_told_and_names_stay_text() {
    let map = r#"<map width="1" height="1" tilewidth="8" tileheight="8" infinite="1">
        <layer name="&#27;[2J&#x202e;"><data encoding="csv">
        <chunk x="-2" y="4" width="2" height="1">0,0</chunk></data></layer></map>"#;
    let listed = gridway(&["info", "-"], map);
    assert!(listed.out.contains("0,0 here is -2,4") && listed.out.contains(r"\u{1b}[2J\u{202e}"));
    let ran = gridway(&["reach", "-", "0,0", "1,0", "--layer", "\u{1b}[2J\u{202e}"], map);
    assert_eq!((ran.status, &*ran.err), (0, "stdin: 0,0 here is -2,4 in the editor\n"));
}

#[test]
fn a_missing_tileset_is_named_when_it_is_needed() {
    let map = fs::read_to_string(Path::new(ROOT).join("maps/keep.tmx")).unwrap();
    gridway(&["info", "-"], &map).assert_refused("stdin: cannot read its tileset \"keep.tsx\"");
    gridway(&["info", "-", "--property", "solid"], &map).assert_refused("keep.tsx");
    assert_eq!(gridway(&["info", "-", "--layer", "Walls"], &map).status, 0);
    gridway(&["info", "-"], map.replace("keep.tsx", "maps")).assert_refused("not a plain file");
}

#[test]
fn a_picture_changes_no_answer_and_replaces_only_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let [out, alias, notes] =
        ["out.png", "alias.png", "notes"].map(|name| folder.path().join(name));
    let name = out.to_str().unwrap();
    let questions: [&[&str]; 6] =
        [&["path"], &["reach"], &["link"], &["range", "--budget", "2"], &["flow"], &["info"]];
    let mut last = Vec::new();
    for question in questions {
        let plain = gridway(&[question, &["-"]].concat(), "S.G\n");
        let drawn = gridway(&[question, &["-", "--picture", name]].concat(), "S.G\n");
        assert_eq!((drawn.status, drawn.out), (0, plain.out));
        let picture = fs::read(&out).unwrap();
        assert!(picture.starts_with(b"\x89PNG") && picture != last, "{question:?}");
        last = picture;
    }

    fs::hard_link(&out, &alias).unwrap();
    gridway(&["info", alias.to_str().unwrap(), "--picture", name], "").assert_refused("map itself");
    let mut redirected = command(&["info", "-", "--picture", name]);
    assert_eq!(
        redirected.stdin(File::open(&out).unwrap()).output().unwrap().status.code(),
        Some(2)
    );
    assert_eq!(fs::read(&out).unwrap(), last);

    let drawn = |path: &Path| gridway(&["info", "-", "--picture", path.to_str().unwrap()], ".");
    // Someone's tileset, as far as its first bytes show.
    let artwork = [&last[..33], b"\0\0\0\0IDAT"].concat();
    for old in [b"keep me".as_slice(), &artwork] {
        fs::write(&notes, old).unwrap();
        drawn(&notes).assert_refused("not a picture that gridway drew");
        assert_eq!(fs::read(&notes).unwrap(), old);
    }
    drawn(&out.with_extension("jpg")).assert_refused("end its name in .png");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
}
