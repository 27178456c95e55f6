//! Signs of life during long work. They are drawn only if standard error is a terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work on a map with fewer cells ends before anyone wonders.
const MANY_CELLS: usize = 1 << 24;

/// A bar for `total` pieces of work, which clears itself when it is dropped.
pub fn bar(task: &'static str, total: u64) -> ProgressBar {
    styled(ProgressBar::new(total), task, "{msg} {wide_bar} {percent}%, {eta} left")
}

/// A spinner that turns until it is dropped, if the work is on a large map.
pub fn spinner(task: &'static str, cells: usize) -> Option<ProgressBar> {
    (cells >= MANY_CELLS).then(|| {
        let spinner = styled(ProgressBar::new_spinner(), task, "{spinner} {msg} ({elapsed})");
        spinner.enable_steady_tick(Duration::from_millis(100));
        spinner
    })
}

fn styled(bar: ProgressBar, task: &'static str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    bar.with_style(style).with_message(task).with_finish(ProgressFinish::AndClear)
}
