//! Taking over the terminal, and giving it back however the game ends.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute};
use ratatui::{Frame, Terminal};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub struct Screen {
    /// Its own `Drop` prints, and so panics, when the terminal has hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
}

impl Screen {
    pub fn take() -> io::Result<Screen> {
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let screen = Screen { terminal };
        // Before the message is printed, or it would vanish with the alternate screen.
        let print_message = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            print_message(info);
        }));
        enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen)?;
        // An old Windows console has no such mode, and is playable without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(screen)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // The lock keeps another thread's panic from restoring the terminal in mid-frame.
        let _stdout = io::stdout().lock();
        if IS_TAKEN.load(Ordering::SeqCst) {
            self.terminal.draw(render)?;
        }
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

/// Tries every step, since nothing more can be done about one that fails.
fn restore() {
    let mut stdout = io::stdout().lock();
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout, DisableBracketedPaste);
        let _ = execute!(stdout, LeaveAlternateScreen, cursor::Show);
        let _ = disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use pty_process::blocking::{Command, open};

    /// Runs itself in a pseudo-terminal, as the child that panics.
    #[test]
    fn a_panic_restores_the_terminal_before_its_message() {
        const CHILD: &str = "ZK_SUDOKU_TEST_PANIC";
        if std::env::var_os(CHILD).is_some() {
            let _screen = super::Screen::take().unwrap();
            panic!("on purpose");
        }
        let (mut pty, pts) = open().unwrap();
        let command = Command::new(std::env::current_exe().unwrap()).env(CHILD, "1");
        let mut child = command.args(["a_panic_restores", "--nocapture"]).spawn(pts).unwrap();
        let mut bytes = Vec::new();
        // Linux reports the other end's closing as an error.
        let _ = pty.read_to_end(&mut bytes);
        assert!(!child.wait().unwrap().success());

        let text = String::from_utf8_lossy(&bytes);
        let (_, after) = text.split_once("\x1b[?1049l").expect("the alternate screen is left");
        // Only a terminal that is no longer raw adds the carriage return.
        assert!(after.contains("on purpose\r\n"), "{text:?}");
    }
}
