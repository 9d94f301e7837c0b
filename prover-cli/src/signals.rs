//! The signals that ask the process to end, held back until files are whole and the terminal is
//! restored.

#[cfg(not(unix))]
pub use elsewhere::{catch, obey, postpone};
#[cfg(unix)]
pub use unix::{catch, obey, postpone};

#[cfg(unix)]
mod unix {
    use std::ffi::c_int;
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::sync::{Arc, OnceLock};
    use std::{io, thread};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    const SIGNALS: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

    /// The latest signal since [`postpone`], or 0.
    static PENDING: OnceLock<Arc<AtomicUsize>> = OnceLock::new();

    /// From now on a signal waits for [`obey`], so only quick work may follow.
    pub fn postpone() {
        PENDING.get_or_init(|| {
            let pending = Arc::new(AtomicUsize::new(0));
            for signal in SIGNALS {
                signal_hook::flag::register_usize(signal, pending.clone(), signal as usize)
                    .expect("these signals can be caught");
            }
            pending
        });
    }

    /// As [`postpone`], and calls `notify` on a thread of its own when a signal comes.
    pub fn catch(notify: impl Fn() + Send + 'static) -> io::Result<()> {
        postpone();
        let mut signals = Signals::new(SIGNALS)?;
        thread::Builder::new().spawn(move || signals.forever().for_each(|_| notify())).map(drop)
    }

    /// Ends the process as a postponed signal would have, so that the shell can tell.
    pub fn obey() {
        if let Some(signal @ 1..) = PENDING.get().map(|pending| pending.load(Ordering::SeqCst)) {
            let _ = signal_hook::low_level::emulate_default_handler(signal as c_int);
        }
    }
}

#[cfg(not(unix))]
mod elsewhere {
    pub fn postpone() {}

    pub fn catch(_notify: impl Fn() + Send + 'static) -> std::io::Result<()> {
        Ok(())
    }

    pub fn obey() {}
}
