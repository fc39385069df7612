//! The system's ways of asking a program to end, apart from closing its window.

use std::io;
use std::time::Duration;

/// A game that has not ended by now has hung, and must still be stoppable. A second signal cannot serve for that,
/// since a closing terminal sends two.
const GRACE: Duration = Duration::from_secs(20);

/// From now on such a request calls `quit`, on another thread, in place of ending the process at once.
pub fn on_quit_signal(quit: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let mut wait = listen()?;
    let watch = move || {
        wait();
        quit();
        std::thread::sleep(GRACE);
        std::process::exit(1);
    };
    std::thread::Builder::new().name("signals".into()).spawn(watch).map(drop)
}

#[cfg(unix)]
fn listen() -> io::Result<impl FnMut() + Send> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    Ok(move || _ = signals.forever().next())
}

/// Windows ends a process as soon as the handler of its console's closing returns, so tokio's never does.
#[cfg(windows)]
fn listen() -> io::Result<impl FnMut() + Send> {
    use std::task::Poll;

    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    let (mut interrupt, mut stop, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(move || {
        pollster::block_on(std::future::poll_fn(|waker| {
            let polled = [interrupt.poll_recv(waker), stop.poll_recv(waker), close.poll_recv(waker)];
            if polled.iter().any(Poll::is_ready) { Poll::Ready(()) } else { Poll::Pending }
        }))
    })
}
