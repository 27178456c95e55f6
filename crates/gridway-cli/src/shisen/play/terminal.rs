//! Taking the terminal over, and giving it back on every way out.

use std::io::{self, stdout};

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::{cursor, execute};

/// Restores the terminal when it is dropped: on return, on an error and in a panic.
pub struct Restore;

impl Drop for Restore {
    fn drop(&mut self) {
        // If the terminal has gone, there is nothing to restore and nobody to tell.
        let _ = execute!(stdout(), DisableMouseCapture, cursor::Show);
        let _ = ratatui::try_restore();
    }
}

pub fn take_over() -> io::Result<(DefaultTerminal, Restore)> {
    #[cfg(unix)]
    restore_on_signals()?;
    let restore = Restore;
    let terminal = ratatui::try_init()?;
    execute!(stdout(), EnableMouseCapture)?;
    Ok((terminal, restore))
}

/// A thread of its own does this, as the game's may be stuck reading a terminal that has closed.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            let _no_more_frames = stdout().lock();
            drop(Restore);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
