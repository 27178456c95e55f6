//! The examples in the manual and in `--help`, run by a shell.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::run::ROOT;

/// In these pages' `console` blocks, a line after `$ ` is a command, lines after `> ` go on with
/// it, and the others are what it prints. An expected line that ends in `...` may end in anything.
const PAGES: &[&str] =
    &["docs/command-line.md", "docs/shisen.md", "docs/map-files.md", "docs/prepared-maps.md"];

const COMMANDS: &[&str] = &[
    "reach",
    "path",
    "link",
    "range",
    "flow",
    "info",
    "generate",
    "query",
    "prepare",
    "scen",
    "completions",
    "shisen",
    "shisen deal",
    "shisen moves",
    "shisen solve",
];

#[test]
fn the_manual_shows_what_commands_print() {
    for page in PAGES {
        let (folder, text) =
            (folder_with_maps(), fs::read_to_string(Path::new(ROOT).join(page)).unwrap());
        let blocks =
            text.split("```console").skip(1).map(|block| block.split_once("```").unwrap().0);
        let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
        assert!(!examples.is_empty(), "{page}");
        for example in examples {
            let length =
                1 + example.lines().skip(1).take_while(|line| line.starts_with("> ")).count();
            let lines: Vec<_> = example.lines().collect();
            let script = lines[..length].join("\n").replace("\n> ", "\n");
            let (_, printed) = shell(&script, &folder);
            let same = |(printed, shown): (&str, &&str)| match shown.strip_suffix(" ...") {
                Some(start) => printed.starts_with(start),
                None => printed.trim_end() == *shown,
            };
            let shown = &lines[length..];
            let right =
                printed.lines().count() == shown.len() && printed.lines().zip(shown).all(same);
            assert!(right, "{page}: `{script}` printed:\n{printed}");
        }
    }
}

#[test]
fn every_help_has_examples_that_run_as_wrapped_at_80_columns() {
    let folder = folder_with_maps();
    for command in COMMANDS.iter().chain(&["--help"]) {
        let (_, help) = shell(&format!("COLUMNS=80 gridway {command} --help"), &folder);
        let after = help.split_once("Examples:\n").unwrap_or_else(|| panic!("{command}")).1;
        for example in after.lines().take_while(|line| !line.is_empty()) {
            let (status, printed) = shell(example, &folder);
            assert!(status < 2, "`{example}` printed:\n{printed}");
        }
    }
}

fn folder_with_maps() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("maps")).unwrap();
    for map in fs::read_dir(Path::new(ROOT).join("maps")).unwrap().map(Result::unwrap) {
        fs::copy(map.path(), folder.path().join("maps").join(map.file_name())).unwrap();
    }
    folder
}

/// The exit status, and both streams together.
fn shell(script: &str, folder: &TempDir) -> (i32, String) {
    let programs = Path::new(env!("CARGO_BIN_EXE_gridway")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{script}")])
        .env("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap()))
        .env_remove("CLICOLOR_FORCE")
        .current_dir(folder)
        .stdin(Stdio::null())
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}
