//! Mistakes that other pathfinders and games have made: a map, requests, and what the answers hold.

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::run::query;

#[derive(Deserialize)]
struct Case {
    case: String,
    map: Vec<String>,
    diagonals: String,
    steps: Vec<Step>,
}

#[derive(Deserialize)]
struct Step {
    ask: Value,
    answer: Map<String, Value>,
}

#[test]
fn field_reports() {
    check(include_str!("cases/field-reports.jsonl"));
}

#[test]
fn links() {
    check(include_str!("cases/links.jsonl"));
}

#[test]
fn every_op_and_field() {
    check(include_str!("cases/ops.jsonl"));
}

fn check(cases: &str) {
    for line in cases.lines() {
        let Case { case, map, diagonals, steps } = serde_json::from_str(line).unwrap();
        let requests: String = steps.iter().map(|step| format!("{}\n", step.ask)).collect();
        let (answers, ran) = query(&map.join("\n"), &["--diagonals", &diagonals], requests);
        assert_eq!((ran.status, answers.len()), (0, steps.len()), "{case}: {ran:?}");
        for (step, answer) in steps.iter().zip(answers) {
            for (field, expected) in &step.answer {
                let right = answer.get(field).is_some_and(|found| same(found, expected));
                assert!(right, "{case}: {} gave {answer}, but {field} is {expected}", step.ask);
            }
        }
    }
}

/// Equal, but for the last digits of a cost.
fn same(a: &Value, b: &Value) -> bool {
    match (a, b, a.as_f64().zip(b.as_f64())) {
        (_, _, Some((a, b))) => (a - b).abs() <= 1e-8 * b.abs(),
        (Value::Array(a), Value::Array(b), _) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
        }
        _ => a == b,
    }
}
