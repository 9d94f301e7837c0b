//! The loop: draw, then wait for a key, a finished task or a signal.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use std::{io, thread};

use ratatui::crossterm::event::{self, Event};

use super::app::{App, Finish, Task};
use super::draw::{Theme, draw};
use super::terminal::{self, Screen};

/// A task that ends sooner than this is never announced, which would only flicker.
const QUIET_WAIT: Duration = Duration::from_millis(120);

enum News {
    Input(io::Result<Event>),
    Finished { number: u64, result: thread::Result<Finish> },
    Signal(i32),
}

/// Plays until the player leaves, or until a signal, which it returns.
pub fn run(app: &mut App, theme: Theme) -> io::Result<Option<i32>> {
    let (sender, inbox) = mpsc::channel();
    let signals = sender.clone();
    terminal::catch_signals(move |signal| _ = signals.send(News::Signal(signal)))?;
    let mut screen = Screen::take()?;
    // The first poll starts listening for resizes. One that came before it would be lost.
    event::poll(Duration::ZERO)?;
    // On its own thread, since reading never returns once the terminal has hung up.
    let input = sender.clone();
    thread::Builder::new()
        .spawn(move || while input.send(News::Input(event::read())).is_ok() {})?;

    let mut latest_task = 0;
    while !app.is_leaving {
        if let Some(task) = app.task.take() {
            latest_task += 1;
            spawn(task, latest_task, sender.clone())?;
        }
        let patience = if app.busy.is_some() { QUIET_WAIT } else { Duration::ZERO };
        let news = match inbox.recv_timeout(patience) {
            Ok(news) => news,
            Err(_) => {
                screen.draw(|frame| draw(frame, app, theme))?;
                inbox.recv().map_err(io::Error::other)?
            }
        };
        match news {
            News::Input(event) => app.handle(event?),
            News::Signal(signal) => return Ok(Some(signal)),
            News::Finished { result: Err(cause), .. } => panic::resume_unwind(cause),
            News::Finished { number, result: Ok(finish) } => {
                let was_cancelled = number != latest_task || app.busy.is_none();
                if !was_cancelled {
                    app.finish(finish);
                }
            }
        }
    }
    Ok(None)
}

fn spawn(task: Task, number: u64, sender: Sender<News>) -> io::Result<()> {
    let run = move || {
        let result = panic::catch_unwind(AssertUnwindSafe(task));
        _ = sender.send(News::Finished { number, result });
    };
    thread::Builder::new().spawn(run).map(drop)
}
