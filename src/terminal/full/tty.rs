//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event, MouseEventKind};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use tokio::sync::mpsc;

const HANG_UP_CHECK: Duration = Duration::from_secs(2);

static TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Tty {
    /// Never dropped: that only shows the cursor, as `give_back` does, and panics if the terminal has hung up.
    pub terminal: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    /// Closes when the terminal goes away.
    pub events: mpsc::Receiver<Event>,
}

impl Tty {
    pub fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        // First, or the report would vanish with the alternate screen.
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let (sender, events) = mpsc::channel(64);
        let terminal = ratatui::Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())))?;
        let tty = Self { terminal: ManuallyDrop::new(terminal), events };
        TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        std::thread::spawn(move || forward_events(&sender));
        Ok(tty)
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        give_back();
    }
}

/// crossterm takes a terminal that has hung up for a silent one, and would go on asking it at full speed. That
/// matters when the hang-up signal is ignored or never sent.
fn forward_events(sender: &mpsc::Sender<Event>) -> io::Result<()> {
    while io::stdin().is_terminal() {
        if event::poll(HANG_UP_CHECK)? {
            let event = event::read()?;
            if matters(&event) && sender.blocking_send(event).is_err() {
                break;
            }
        }
    }
    Ok(())
}

/// A mouse that merely passes over the window is no reason to draw.
fn matters(event: &Event) -> bool {
    use MouseEventKind::{Down, ScrollDown, ScrollUp};
    match event {
        Event::Mouse(mouse) => matches!(mouse.kind, Down(_) | ScrollUp | ScrollDown),
        Event::Key(key) => !key.is_release(),
        _ => true,
    }
}

/// Only once: leaving the alternate screen again would move the cursor back over a panic's report.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// Nothing a player does can panic, so the test runs itself in a pseudo-terminal and panics there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_report() {
        if std::env::var_os("KERMES_PANIC").is_some() {
            std::mem::forget(super::Tty::take().unwrap());
            panic!("the tent fell down");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let before = pty.master.get_termios().unwrap().local_flags;
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env("KERMES_PANIC", "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        child.wait().unwrap();

        let (during, after) = output.split_once("\x1b[?1049l").unwrap();
        assert!(during.contains("\x1b[?1049h") && during.contains("\x1b[?1000l"));
        assert!(after.contains("the tent fell down"));
        assert_eq!(pty.master.get_termios().unwrap().local_flags, before);
    }
}
