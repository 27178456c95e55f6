//! The commands that ask one question of a map.

use std::io::Write;

use serde_json::json;

use crate::run::{command, gridway};

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

#[test]
fn json_is_the_answer_to_the_matching_request() {
    let pairs = [
        ("reach", r#""op":"reach","from":[1,1],"to":[33,3]"#),
        ("reach 1,1 34,9 --within 1", r#""op":"reach","from":[1,1],"to":[34,9],"within":1"#),
        ("path 1,1 39,0 0,11", r#""op":"path","from":[1,1],"to_any":[[39,0],[0,11]]"#),
        ("path (1,1) [34,9] --closest", r#""op":"path","from":[1,1],"to":[34,9],"closest":true"#),
        (
            "path --avoid 24,7 --smooth",
            r#""op":"path","from":[1,1],"to":[33,3],"avoid":[[24,7]],"smooth":true"#,
        ),
        (
            "path --max-bends 5 --bend-cost 2",
            r#""op":"path","from":[1,1],"to":[33,3],"max_bends":5,"bend_cost":2"#,
        ),
        (
            "range --budget 6 --max-bends 1 --bend-cost 2",
            r#""op":"range","from":[1,1],"budget":6,"max_bends":1,"bend_cost":2"#,
        ),
        (
            "path 1,1 38,0 --size 2 --cost 9=1,3=0",
            r#""op":"path","from":[1,1],"to":[38,0],"mover":"tank""#,
        ),
        (
            "link --max-bends 4 --outside",
            r#""op":"link","from":[1,1],"to":[33,3],"max_bends":4,"outside":true"#,
        ),
        ("range --budget 3 --avoid 2,1", r#""op":"range","from":[1,1],"budget":3,"avoid":[[2,1]]"#),
        ("flow", r#""op":"flow","to_any":[[33,3]],"at":[[1,1]]"#),
        ("flow --within 2", r#""op":"flow","to_any":[[33,3]],"at":[[1,1]],"within":2"#),
        ("flow 0,0 9,9 --at 5,5", r#""op":"flow","to_any":[[0,0],[9,9]],"at":[[5,5]]"#),
    ];
    let tank = r#"{"op":"mover","name":"tank","size":2,"costs":{"9":1,"3":0}}"#;
    let requests = pairs.map(|(_, fields)| format!("{{{fields}}}")).join("\n");
    let answers = gridway(&["query", "maps/village.txt"], format!("{tank}\n{requests}"));
    assert_eq!((answers.status, answers.out.lines().count()), (0, pairs.len() + 1), "{answers:?}");
    for ((line, _), answer) in pairs.iter().zip(answers.out.lines().skip(1)) {
        let mut arguments = words(line);
        arguments.splice(1..1, ["maps/village.txt", "--json"]);
        assert_eq!(gridway(&arguments, "").out.trim_end(), answer, "{line}");
    }
}

#[test]
fn the_exit_status_says_whether_there_is_a_way() {
    for (line, status, code) in [
        ("reach -", "unreachable", 1),
        ("reach - --diagonals always", "found", 0),
        ("path - --diagonals=ONE-SIDE", "unreachable", 1),
        ("path - --closest", "closest", 1),
        ("path - 1,0 0,1", "start_blocked", 1),
        ("path - 0,0 0,1", "goal_blocked", 1),
        ("link -", "unreachable", 1),
        ("link - 0,0 1,0", "found", 0),
        ("range - --budget 1", "found", 0),
        ("range - 1,0 --budget 1", "start_blocked", 1),
        ("flow -", "ok", 0),
    ] {
        let ran = gridway(&words(line), "S#\n#G\n");
        assert!(ran.status == code && ran.out.contains(&format!("{status}: ")), "{line}: {ran:?}");
        assert_eq!(ran.err, "");
    }
}

#[test]
fn every_generated_map_has_a_path_from_s_to_g() {
    for kind in ["maze", "caves", "rooms", "noise"] {
        for size in ["1x1", "1x2", "130x70"] {
            let map = gridway(&["generate", kind, "--size", size], "").out;
            let ran = gridway(&words("path - --diagonals never"), map);
            assert_eq!(ran.status, 0, "{kind} {size}: {ran:?}");
        }
    }
}

#[test]
fn a_map_too_wide_for_the_page_is_not_drawn() {
    let ran = gridway(&words("path - 0,0 99,0"), ".".repeat(100));
    assert_eq!(ran.out, "found: cost 99, 99 steps, 0 bends\ncorners: 0,0 99,0\n");
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    for (line, map, message) in [
        ("path -", "S..\n.G\n", "stdin:2: this row has 2 cells, but the rows above have 3"),
        ("path -", "..G", "stdin: the map marks no S, so give FROM"),
        ("reach -", "S..", "stdin: the map marks no G, so give TO"),
        ("path - 0,0", "S.G", "<TO>"),
        ("path - 0,0 3,0", "...", "stdin: 3,0 is off the 3x1 map"),
        ("flow - 0,0 --at 3,0", "...", "stdin: 3,0 is off the 3x1 map"),
        ("path - 0,0 -1,0", "...", "cannot be negative"),
        ("path - 0 0", "...", "such as 12,3"),
        ("path - --size 0", "S.G", "size"),
        ("path - --cost 3", "S.G", "such as 3=1.5"),
        ("range - --budget NaN", "S.G", "NaN"),
        ("range - --budget -1", "S.G", "cannot be negative"),
        ("info maps/none.txt", "", "maps/none.txt: cannot read it"),
        ("info maps", "", "maps: cannot read it"),
        ("info maps/\x1b[2J", "", r"maps/\u{1b}[2J: cannot read it"),
    ] {
        let ran = gridway(&words(line), map);
        ran.assert_refused(message);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn with_json_an_error_is_an_object_too() {
    let ran = gridway(&words("info - --json"), "..\n.");
    ran.assert_refused("stdin:2:");
    assert_eq!(ran.json(), json!({"status": "error", "message": ran.err.trim_end()}));
}

#[test]
fn with_json_a_bad_argument_is_an_object_too() {
    for (line, message) in [
        ("info --json", "the following required arguments were not provided: <MAP>"),
        ("--json path - --fast", "unexpected argument '--fast' found"),
    ] {
        let ran = gridway(&words(line), "");
        assert_eq!((ran.status, ran.json()), (2, json!({"status": "error", "message": message})));
    }
    assert!(gridway(&words("info --json --help"), "").out.starts_with("Describe a map"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named_as_the_cause() {
    for line in ["generate maze", "query maps/lane.txt"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let mut child = command(&words(line)).stdout(full).spawn().unwrap();
        child.stdin.take().unwrap().write_all(b"{\"op\":\"info\"}\n").ok();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(output.stderr.starts_with(b"stdout: cannot write it: "), "{output:?}");
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly_with_the_status_of_its_answer() {
    for (line, status) in [
        ("generate noise", 0),
        ("path -", 1),
        ("path - --json", 1),
        ("query maps/lane.txt", 0),
        ("completions bash", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut child = command(&words(line)).stdout(writer).spawn().unwrap();
        let input = if line.starts_with("query") { "{\"op\":\"info\"}\n" } else { "S#G" };
        // Some of these never read their input.
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(status), &b""[..]), "{line}");
    }
}

#[test]
fn completions_know_the_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(gridway(&["completions", shell], "").out.contains("max-bends"), "{shell}");
    }
}
