//! Each example runs to its end. They assert what they claim.

#[path = "../../examples/colony.rs"]
mod colony;
#[path = "../../examples/crowd.rs"]
mod crowd;
#[path = "../../examples/first_path.rs"]
mod first_path;
#[path = "../../examples/tactics.rs"]
mod tactics;
#[path = "../../examples/tower_defence.rs"]
mod tower_defence;

#[test]
fn every_example_runs() {
    for main in [first_path::main, tower_defence::main, colony::main, tactics::main, crowd::main] {
        main().unwrap();
    }
}
