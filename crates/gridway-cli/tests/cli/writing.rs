//! Pictures and indexes when the disk fills, a writer is killed, or several write at once.

use std::fs;
use std::process::Command;

use crate::run::{ROOT, command, gridway};

const WRITERS: [[&str; 3]; 2] =
    [["path", "maps/village.txt", "--picture"], ["prepare", "maps/rooms.map", "--out"]];

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_old_file_and_nothing_else() {
    for writer in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("out");
        let arguments = [&writer[..], &[out.to_str().unwrap()]].concat();
        assert_eq!(gridway(&arguments, "").status, 0);
        let old = fs::read(&out).unwrap();

        let mut cramped = Command::new("sh");
        cramped.args(["-c", r#"ulimit -f 1; exec "$0" "$@""#, env!("CARGO_BIN_EXE_gridway")]);
        let output = cramped.args(&arguments).current_dir(ROOT).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("out: cannot write it"));
        assert!(fs::read(&out).unwrap() == old);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn writers_clear_a_killed_ones_draft_and_take_turns() {
    for writer in WRITERS {
        let folder = tempfile::tempdir().unwrap();
        let [out, alone] = ["out", "alone"].map(|name| folder.path().join(name));
        fs::write(folder.path().join(".out.gridway-draft"), "half of it").unwrap();
        let start = |path| command(&writer).arg(path).spawn().unwrap();
        for child in [&out, &out, &out, &out, &alone].map(start) {
            let output = child.wait_with_output().unwrap();
            assert!(output.status.success(), "{output:?}");
        }
        assert!(fs::read(&out).unwrap() == fs::read(&alone).unwrap());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
