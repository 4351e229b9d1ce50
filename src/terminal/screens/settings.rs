//! "Ajustes": enrolment, Deal's credits, and the host's changes to a player.

use hall::protocol::Request;
use hall::{Credits, Enrolment, Label, Name, Player, Settings};

use super::Visit;
use crate::terminal::face::{Choice, Field, Form, Menu, Notice};
use crate::terminal::words::Words;
use crate::terminal::{Face, Step, Stop};

impl<F: Face> Visit<F> {
    pub(super) async fn settings(&mut self) -> Step {
        loop {
            let Settings { enrolment, credits } = self.link.ask(Request::Settings).await?;
            let options = [
                Choice::detailed(words!("settings-enrolment"), words!(enrolment_id(enrolment))),
                words!("settings-credits").into(),
                words!("settings-players").into(),
                words!("back").into(),
            ];
            let ended = match self.face.choose(&Menu::new(words!("menu-settings"), options)).await? {
                0 => self.choose_enrolment().await,
                1 => self.write_credits(credits).await,
                2 => self.manage_player().await,
                _ => return Ok(()),
            };
            self.back_from(ended)?;
        }
    }

    async fn choose_enrolment(&mut self) -> Step {
        let kinds = [Enrolment::Classic, Enrolment::Open];
        let options = kinds.map(enrolment_id).map(|id| Choice::detailed(words!(id), words!(format!("{id}-detail"))));
        let chosen = self.choose_or_go_back(words!("settings-enrolment"), options).await?;
        self.save(Request::SetEnrolment(kinds[chosen]), "saved").await
    }

    async fn write_credits(&mut self, Credits { institution, subject, project, team }: Credits) -> Step {
        let fields = [("institution", institution), ("subject", subject), ("project", project), ("team", team)]
            .map(|(id, text)| Field { usual: Words::verbatim(&text), ..Field::open(words!(format!("credits-{id}"))) });
        let form = Form {
            intro: words!("terminal-credits-intro"),
            check: |answers| answers.iter().try_for_each(|answer| Label::new(answer).map(drop)),
            ..Form::new(words!("settings-credits"), fields)
        };
        let label = |answer: String| Label::new(if answer.trim() == "-" { "" } else { &answer });
        let [institution, subject, project, team] = self.fill(form).await?.map(label);
        let credits = Credits { institution: institution?, subject: subject?, project: project?, team: team? };
        self.save(Request::SetCredits(credits), "saved").await
    }

    async fn manage_player(&mut self) -> Step {
        let players: Vec<Player> = self.link.ask(Request::Players).await?;
        if players.is_empty() {
            self.face.tell(Notice::Bad(words!("settings-no-players")));
            return Ok(());
        }
        let chosen = self.choose_or_go_back(words!("settings-players"), players.iter().map(listed)).await?;
        let Player { id: player, ref name, enrolled, .. } = players[chosen];
        let deeds = ["settings-rename", "settings-reset-password", "settings-erase"].map(|id| words!(id).into());
        let withdraw =
            enrolled.then(|| Choice::detailed(words!("settings-unenrol"), words!("settings-unenrol-detail")));
        match self.choose_or_go_back(Words::verbatim(name), deeds.into_iter().chain(withdraw)).await? {
            0 => {
                let field = Field { usual: Words::verbatim(name), ..Field::open(words!("field-user-name")) };
                let check = |answers: &[String]| answers.iter().try_for_each(|answer| Name::new(answer).map(drop));
                let [name] = self.fill(Form { check, ..Form::new(words!("settings-rename"), [field]) }).await?;
                self.save(Request::Rename { player, name }, "saved").await
            }
            1 => {
                let form =
                    Form::new(words!("settings-reset-password"), [Field::secret(words!("settings-new-password"))]);
                let [password] = self.fill(Form { intro: words!("field-password-rule"), ..form }).await?;
                self.save(Request::ResetPassword { player, password }, "saved").await
            }
            2 => {
                self.confirm(words!("settings-erase"), words!("settings-erase-question", name = name.as_str())).await?;
                self.save(Request::Erase { player }, "settings-erased").await
            }
            _ => self.save(Request::Unenrol { player }, "saved").await,
        }
    }

    async fn choose_or_go_back(&mut self, title: Words, options: impl IntoIterator<Item = Choice>) -> Step<usize> {
        let menu = Menu::new(title, options.into_iter().chain([words!("back").into()]));
        Some(self.face.choose(&menu).await?).filter(|chosen| chosen + 1 < menu.options.len()).ok_or(Stop::Back)
    }

    /// Makes a change, and says so with the message `done`.
    pub(super) async fn save(&mut self, change: Request, done: &str) -> Step {
        let () = self.link.ask(change).await?;
        self.face.tell(Notice::Good(words!(done)));
        Ok(())
    }
}

fn enrolment_id(enrolment: Enrolment) -> &'static str {
    match enrolment {
        Enrolment::Classic => "settings-enrolment-classic",
        Enrolment::Open => "settings-enrolment-open",
    }
}

fn listed(player: &Player) -> Choice {
    let detail = Words::new(|lang| {
        let facts = player.cedula.clone().into_iter().chain(player.enrolled.then(|| t!(lang, "settings-enrolled")));
        facts.collect::<Vec<_>>().join(" · ")
    });
    Choice::detailed(Words::verbatim(&player.name), detail)
}
