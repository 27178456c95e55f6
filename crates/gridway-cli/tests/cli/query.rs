//! `gridway query` as a stream: bad requests, odd input, and a program at the other end.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::run::{command, gridway, query};

const MAP: &str = "...\n...\n";
const REACH: &str = r#"{"op":"reach","from":[0,0],"to":[2,1]}"#;

/// On each line, words that the message must hold, and the request.
const BAD: &str = r#"a JSON object | reach 0,0 2,1
a JSON object | ["reach",[0,0],[2,1]]
not valid JSON at column 13 | {"op":"reach"
trailing characters | {"op":"info"} {"op":"info"}
missing field `op` | {}
unknown variant `fly` | {"op":"fly"}
unknown field `form` | {"op":"reach","form":[0,0],"to":[1,1]}
no field `smooth` | {"op":"reach","from":[0,0],"to":[1,1],"smooth":true}
no field `size` | {"op":"set","at":[0,0],"terrain":0,"size":2}
duplicate field `to` | {"op":"reach","from":[0,0],"to":[1,1],"to":[1,0]}
missing field `from` | {"op":"path","to":[1,1]}
missing field `to` | {"op":"path","from":[1,1]}
not both | {"op":"path","from":[0,0],"to":[1,1],"to_any":[[1,1]]}
from: invalid length 1 | {"op":"path","from":[0],"to":[1,1]}
to: too many numbers | {"op":"path","from":[0,0],"to":[1,1,1]}
from[1]: invalid value | {"op":"path","from":[0,0.5],"to":[1,1]}
from[0]: invalid value | {"op":"path","from":[4294967296,0],"to":[1,1]}
within: invalid value | {"op":"path","from":[0,0],"to":[1,1],"within":-1}
3,0 is off the 3x2 map | {"op":"reach","from":[0,0],"to":[3,0]}
-1,0 is off | {"op":"path","from":[-1,0],"to":[0,0]}
0,2 is off | {"op":"link","from":[0,0],"to":[0,2]}
0,2 is off | {"op":"range","from":[0,2],"budget":1}
0,2 is off | {"op":"flow","to":[0,0],"at":[[0,2]]}
0,2 is off | {"op":"flow","to":[0,2],"at":[[0,0]]}
0,2 is off | {"op":"line_of_sight","from":[0,0],"to":[0,2]}
0,2 is off | {"op":"first_blocked","path":[[0,1],[0,2]]}
0,2 is off | {"op":"region","at":[0,2]}
0,2 is off | {"op":"would_block","cells":[[0,2]],"from":[0,0],"to":[1,1]}
0,2 is off | {"op":"set","cells":[[0,0],[0,2]],"terrain":0}
0,2 is off | {"op":"set","edits":[[0,0,0],[0,2,0]]}
0,2 is off | {"op":"set","from":[0,0],"to":[0,2],"terrain":0}
from 0 to 255 | {"op":"set","at":[0,0],"terrain":256}
from 0 to 255 | {"op":"set","edits":[[0,0,0],[1,0,-1]]}
missing field `terrain` | {"op":"set","at":[0,0]}
`edits` alone | {"op":"set","edits":[[0,0,0]],"terrain":0}
one of `at`, `cells` | {"op":"set","at":[0,0],"cells":[[1,0]],"terrain":0}
one position | {"op":"set","at":[[0,0]],"terrain":0}
a list of positions | {"op":"flow","to":[0,0],"at":[1,1]}
goal | {"op":"path","from":[0,0],"to_any":[]}
goal | {"op":"flow","to_any":[],"at":[[0,0]]}
-1 | {"op":"range","from":[0,0],"budget":-1}
-1 | {"op":"path","from":[0,0],"to":[1,1],"bend_cost":-1}
out of range | {"op":"range","from":[0,0],"budget":1e999}
size | {"op":"mover","name":"tank","size":0}
-2 | {"op":"mover","name":"tank","costs":{"3":-2}}
a terrain from 0 to 255 | {"op":"mover","name":"tank","costs":{"300":1}}
a terrain from 0 to 255 | {"op":"mover","name":"tank","costs":{"mud":1}}
never, clear | {"op":"mover","name":"tank","diagonals":"sometimes"}
no mover is named "tank" | {"op":"reach","from":[0,0],"to":[1,1],"mover":"tank"}"#;

#[test]
fn a_bad_request_says_why_changes_nothing_and_the_stream_goes_on() {
    let (causes, bad): (Vec<_>, Vec<_>) =
        BAD.lines().map(|row| row.split_once(" | ").unwrap()).unzip();
    let (answers, ran) =
        query(MAP, &[], format!("{REACH}\n{}\n{{\"op\":\"info\"}}", bad.join("\n")));
    assert_eq!(answers.len(), bad.len() + 2);
    for ((cause, request), answer) in causes.iter().zip(&bad).zip(&answers[1..]) {
        let message = answer["message"].as_str().unwrap_or_default();
        assert!(answer["status"] == "error" && message.contains(cause), "{request} gave {answer}");
    }
    let untouched = json!({"status": "ok", "width": 3, "height": 2, "open": 6, "regions": 1});
    assert_eq!(answers.last(), Some(&untouched));
    ran.assert_refused("stdin:2: a request is a JSON object");
    ran.assert_refused(&format!("and {} more bad requests", bad.len() - 1));
}

#[test]
fn a_movers_name_is_bounded() {
    let define = |length| format!("{}\n", json!({"op": "mover", "name": "é".repeat(length)}));
    query(MAP, &[], define(255) + &define(256)).1.assert_refused("stdin:2: a mover's name has at");
}

#[test]
fn how_requests_were_saved_changes_nothing() {
    let text = format!("\u{feff}{REACH} \r\n\r\n  {REACH}\r\n\r\n");
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.clone().into_bytes(), utf16, format!("\n{REACH}\n{REACH}").into()] {
        let ran = query(MAP, &[], bytes).1;
        assert_eq!((ran.status, ran.out), (0, "{\"status\":\"found\"}\n".repeat(2)));
    }
}

#[test]
fn bytes_that_are_not_text_spoil_one_line() {
    let (answers, ran) = query(MAP, &[], [b"{\"op\":\"\xff\"}\n", REACH.as_bytes()].concat());
    ran.assert_refused("stdin:1: this request is not UTF-8 text");
    assert_eq!(answers[1]["status"], "found");
}

#[test]
fn lines_that_span_reads_are_answered_in_order() {
    let goal = |line: usize| line % 3;
    let ask = |line| format!("{{\"op\":\"path\",\"from\":[0,0],\"to\":[{},0]}}\n", goal(line));
    let (answers, _) = query(MAP, &[], (0..6000).map(ask).collect::<String>());
    let costs = answers.iter().map(|answer| answer["cost"].as_f64().unwrap() as usize);
    assert!(costs.eq((0..6000).map(goal)));
}

#[test]
fn an_overlong_line_gets_one_error() {
    let (answers, ran) = query(MAP, &[], format!("{REACH}\n{}\n{REACH}\n", "[".repeat(17 << 20)));
    let statuses: Vec<_> = answers.iter().map(|answer| &answer["status"]).collect();
    assert_eq!(statuses, ["found", "error", "found"]);
    ran.assert_refused("stdin:2: a request is one line of at most 16 MiB");
}

#[test]
#[cfg(unix)]
fn an_endless_line_ends_the_run() {
    let zeros = std::fs::File::open("/dev/zero").unwrap();
    let output = command(&["query", "maps/lane.txt"]).stdin(zeros).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.lines().count()), (Some(2), 1));
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains("stdin:1: this line goes on past 1024 MiB"), "{message}");
}

#[test]
fn a_program_can_wait_for_each_answer() {
    let mut child = command(&["query", "maps/lane.txt"]).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    thread::spawn(move || {
        BufReader::new(output).lines().try_for_each(|line| sender.send(line.unwrap()))
    });
    let and_a_half = format!("{REACH}\n{}", &REACH[..9]);
    let the_rest = format!("{}\n", &REACH[9..]);
    for (sent, status) in [("{\n", "error"), (&and_a_half, "found"), (&the_rest, "found")] {
        input.write_all(sent.as_bytes()).unwrap();
        let answer = answers.recv_timeout(Duration::from_secs(60)).expect("no answer came");
        assert!(answer.contains(status), "{answer}");
    }
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn more_flow_fields_than_are_kept_stay_right() {
    let goals = (0..20).chain(0..20);
    let ask = |x| format!("{{\"op\":\"flow\",\"to\":[{x},0],\"at\":[[0,0]]}}\n");
    let (answers, _) = query(&".".repeat(20), &[], goals.clone().map(ask).collect::<String>());
    assert!(
        answers.iter().map(|answer| answer["costs"][0].as_f64()).eq(goals.map(|x| Some(x.into())))
    );
}

#[test]
fn a_flow_field_may_stop_short_of_its_goal() {
    let ask = |within| {
        format!("{}\n", json!({"op": "flow", "to": [5, 0], "at": [[0, 0]], "within": within}))
    };
    let (answers, _) = query("......", &[], [0, 2, 0].map(ask).concat());
    assert!(answers.iter().map(|answer| &answer["costs"][0]).eq([5.0, 3.0, 5.0]));
}

#[test]
fn the_map_cannot_share_standard_input() {
    gridway(&["query", "-"], MAP).assert_refused("the map must be a file");
}
