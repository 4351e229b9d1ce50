//! Any game in progress: show the table, then wait for the player, the hall or the clock.

use std::sync::Arc;
use std::time::Duration;

use hall::protocol::Request;
use hall::{Command, Problem, SignedIn, TableView};
use tokio::time::{Instant, sleep_until};

use super::Session;
use crate::terminal::board::{FindBoard, GameView};
use crate::terminal::step::{Step, Stop};
use crate::terminal::text::Translated;
use crate::terminal::ui::{Field, Form, Menu, Notice};
use crate::words::Scene;

/// A game that has just ended. It stays on its table until the next menu is answered, for "Otra vez".
pub(super) struct Finished {
    pub table: Arc<TableView>,
    pub find_board: FindBoard,
}

impl Session {
    /// Plays at the table with this code until the game is over or the player goes back. `start` is the request that
    /// deals a new game, which is not sent if the player resumes an unfinished one. `signed_in` is empty for a game that
    /// takes no account.
    pub async fn play(&mut self, code: &str, start: Request, signed_in: &[SignedIn], find_board: FindBoard) -> Step {
        let table = self.start_or_resume(code, start, signed_in).await?;
        self.play_at(table, find_board).await
    }

    /// Plays the round that is on the table.
    pub async fn play_at(&mut self, mut table: Arc<TableView>, find_board: FindBoard) -> Step {
        let ended = self.take_turns(&mut table, find_board).await;
        if matches!(ended, Err(Stop::Quit | Stop::Lost(_))) {
            return ended;
        }
        if table.unfinished().is_some() {
            self.ui.notify(Notice::Good(translated!("terminal-game-saved")));
        } else if table.round.is_some() {
            self.finished = Some(Finished { table, find_board });
        }
        self.stop_watching().await.and(ended)
    }

    /// Otherwise a timed round would go on while the player is in the menus. It pauses once nobody watches it.
    pub async fn stop_watching(&mut self) -> Step {
        self.hall.ask(Request::Unwatch).await
    }

    async fn start_or_resume(&mut self, code: &str, start: Request, signed_in: &[SignedIn]) -> Step<Arc<TableView>> {
        let table = self.hall.watch(code).await?;
        self.stop_watching().await?;
        if let Some(round) = table.unfinished() {
            let options = ["unfinished-resume", "unfinished-abandon", "back"].map(|id| translated!(id));
            let intro = Translated::new(|lang| Scene::new(lang, &table, round).unfinished());
            let players = if signed_in.is_empty() { Vec::new() } else { table.unfinished_players() };
            let absent: Vec<&str> =
                players.iter().copied().filter(|&name| signed_in.iter().all(|it| it.name != name)).collect();
            match self.ui.choose(&Menu { intro, ..Menu::new(translated!("unfinished-title"), options) }).await? {
                0 => {
                    for name in absent {
                        self.ask_password_of_any(&[name]).await?;
                    }
                    return self.hall.watch(code).await;
                }
                1 => {
                    if !absent.is_empty() && absent == players {
                        self.ask_password_of_any(&absent).await?;
                    }
                    self.hall.command(&table, Command::Leave).await?;
                }
                _ => return Err(Stop::Back),
            }
        } else if let Some(problem) = &table.problem {
            self.ui.notify(Notice::problem(problem));
        }
        let fingerprint =
            Translated::new(|lang| format!("{} {}", t!(lang, "fair-fingerprint"), table.next_fingerprint));
        self.ui.notify(Notice::Good(fingerprint));
        self.hall.ask(start).await
    }

    /// A game that counts for a record is its players' to go on with or to abandon.
    async fn ask_password_of_any(&mut self, names: &[&str]) -> Step {
        let label = Translated::new(|lang| t!(lang, "unfinished-password", name = names.join(" / ")));
        let form = Form::new(translated!("unfinished-title"), [Field::secret(label)]);
        let [password] = self.fill(Form { intro: translated!("unfinished-ask-host"), ..form }).await?;
        for name in names {
            match self
                .hall
                .ask::<SignedIn>(Request::SignIn { name: name.to_string(), password: password.clone() })
                .await
            {
                Err(Stop::Refused(Problem::WrongNameOrPassword)) => {}
                signed_in => return signed_in.map(drop),
            }
        }
        Err(Problem::WrongPasswordFor { name: names.join(" / ") }.into())
    }

    async fn take_turns(&mut self, table: &mut Arc<TableView>, find_board: FindBoard) -> Step {
        let (mut decision, mut since) = (table.decision, Instant::now());
        loop {
            let game = GameView::of(table, find_board).ok_or(Problem::NoRound)?;
            if decision != table.decision {
                (decision, since) = (table.decision, Instant::now());
            }
            self.ui.show(game)?;
            let wait = self.own_wait(game);
            // If the hall's wait is the shorter, its next view is left unread until the terminal's wait has ended too.
            let outlasts_hall =
                wait.zip(game.round.wait_ms).is_some_and(|(own, halls)| own > Duration::from_millis(halls));
            let command = tokio::select! {
                biased;
                () = async {}, if wait == Some(Duration::ZERO) => Command::Advance,
                command = self.ui.next_move(game) => command?,
                () = sleep_until(since + wait.unwrap_or_default()), if wait.is_some() => Command::Advance,
                change = self.hall.change(), if !outlasts_hall => {
                    *table = match change {
                        Some(view) => view,
                        None => self.hall.watch(&table.code).await?,
                    };
                    continue;
                }
            };
            let command = match self.with_name(command).await {
                Err(Stop::Back) => continue,
                command => command?,
            };
            let skips_wait = command == Command::Advance;
            *table = match self.hall.command(table, command).await {
                Err(Stop::Refused(Problem::Stale)) if skips_wait => self.hall.watch(&table.code).await?,
                Err(Stop::Refused(problem)) => {
                    self.ui.notify(Notice::problem(&problem));
                    self.hall.watch(&table.code).await?
                }
                answer => answer?,
            };
        }
    }

    /// Asks who holds a card that is being accepted.
    async fn with_name(&mut self, command: Command) -> Step<Command> {
        let Command::Accept { card, .. } = command else { return Ok(command) };
        let [name] =
            self.fill(Form::new(translated!("outside-accept"), [Field::visible(translated!("outside-name"))])).await?;
        Ok(Command::Accept { card, name })
    }

    /// How long the current wait lasts, if `--pace` has the terminal time it in place of the hall.
    fn own_wait(&self, game: GameView) -> Option<Duration> {
        let pace = if game.awaits_draw() { self.pace_below_minimum() } else { self.pace };
        pace.filter(|_| game.is_timer_running())
    }
}
