//! Juego de Memoria: its menu, enrolment, sign-in and practice.

use games::memory::Size;
use games::{Kind, Skill};
use hall::protocol::Request;
use hall::{ClassicGame, Enrolment, MemoryMenu, PRACTICE, Player, Settings, SignedIn};

use super::documentation::documentation;
use super::{art, board, records};
use crate::terminal::session::{Aside, Session};
use crate::terminal::step::Step;
use crate::terminal::text::Translated;
use crate::terminal::ui::{Choice, Field, Form, Menu, Notice, TitleArt};
use crate::words::{Lang, skill_name};

const QUICK: Aside = Aside {
    key: 'r',
    label: "quick-title",
    open: |session| Box::pin(session.play_quick(Kind::Memory, None, board::find)),
};

const WITH_DECK: Aside = Aside { key: 'm', label: "terminal-with-deck", open: |session| Box::pin(play_deck(session)) };

pub async fn run(session: &mut Session) -> Step {
    let art = Some(TitleArt::of_game(Kind::Memory, art::title_picture));
    let mut menu = Menu { art, ..Menu::with_keys(translated!("memory-title"), &MemoryMenu::OPTIONS) };
    loop {
        let ended = match MemoryMenu::OPTIONS[session.choose(&mut menu, &[QUICK, WITH_DECK]).await?].0 {
            MemoryMenu::Documentation => {
                session.ui.read(translated!("memory-menu-documentation"), &documentation).await
            }
            MemoryMenu::Enrol => enrol(session).await,
            MemoryMenu::Play => play(session).await,
            MemoryMenu::Record => session.show_records(translated!("memory-menu-record"), &[records::section]).await,
            MemoryMenu::Leave => return Ok(()),
        };
        session.return_to_menu(ended)?;
    }
}

async fn enrol(session: &mut Session) -> Step {
    let Settings { enrolment, .. } = session.hall.ask(Request::Settings).await?;
    let players: Vec<Player> = session.hall.ask(Request::Players).await?;
    let enrolled: Vec<&str> = players.iter().filter(|player| player.enrolled).map(|player| &*player.name).collect();
    let so_far = |lang: Lang| match enrolled[..] {
        [] => t!(lang, "memory-nobody-enrolled"),
        _ => t!(lang, "memory-enrolled-so-far", names = lang.list(&enrolled)),
    };
    let intro = Translated::new(|lang| format!("{}\n{}", so_far(lang), t!(lang, "terminal-password-rule")));
    let fields = [
        Field::visible(translated!("field-user-name")),
        Field::visible(translated!(if enrolment == Enrolment::Open {
            "field-cedula-optional"
        } else {
            "field-cedula"
        })),
        Field::secret(translated!("field-password")),
    ];
    let [name, cedula, password] =
        session.fill(Form { intro, ..Form::new(translated!("memory-menu-enrol"), fields) }).await?;
    let name: String = session.hall.ask(Request::Enrol { name, cedula, password }).await?;
    session.ui.notify(Notice::Good(translated!("memory-enrolled", name = name.as_str())));
    Ok(())
}

async fn play(session: &mut Session) -> Step {
    let () = session.hall.ask(Request::RequireTwoEnrolled).await?;
    let Settings { enrolment, .. } = session.hall.ask(Request::Settings).await?;
    let first = sign_in(session, enrolment, 1).await?;
    session.ui.notify(Notice::Good(translated!("greeting", name = first.name.as_str())));
    let second = sign_in(session, enrolment, 2).await?;
    let players = [first.pass.clone(), second.pass.clone()];
    // The hall checks this only when it deals a new game, so it would go unchecked if an unfinished one were resumed.
    if first.id == second.id {
        return Err(hall::Problem::SamePlayerTwice.into());
    }
    session.ui.notify(Notice::Good(translated!("greeting", name = second.name.as_str())));
    session
        .play(Kind::Memory.id(), Request::Start(ClassicGame::Memory { players }), &[first, second], board::find)
        .await
}

async fn play_deck(session: &mut Session) -> Step {
    let (deck, choice) = session.choose_deck(Size::FourByThree.pairs()).await?;
    let sizes: Vec<Size> = Size::ALL.into_iter().filter(|size| size.pairs() <= deck.faces.len()).collect();
    let name = |size: &Size| {
        Choice::detailed(
            Translated::verbatim(&format!("{}×{}", size.rows(), size.columns())),
            translated!("deck-pairs", count = size.pairs()),
        )
    };
    let size = sizes[session.ui.choose(&Menu::new(translated!("plan-size"), sizes.iter().map(name))).await?];
    session.play_quick(Kind::Memory, Some((choice, size)), board::find).await
}

/// A game against the computer, which needs no enrolment and counts for no record.
pub async fn practise(session: &mut Session) -> Step {
    let rival = |skill: Skill| {
        Choice::detailed(
            Translated::new(|lang| skill_name(lang, skill)),
            translated!(format!("skill-{}-detail", skill.id())),
        )
    };
    let menu = Menu {
        intro: translated!("practice-no-record"),
        ..Menu::new(translated!("practice-rival"), Skill::ALL.map(rival))
    };
    let skill = Skill::ALL[session.ui.choose(&menu).await?];
    let form = Form::new(translated!("practice-title"), [Field::visible(translated!("join-name"))]);
    let [name] = session.fill(Form { check: ClassicGame::check_names, ..form }).await?;
    let start = Request::Practise { name, rival: t!(session.ui.lang(), "computer-name"), skill };
    session.play(PRACTICE, start, &[], board::find).await
}

async fn sign_in(session: &mut Session, enrolment: Enrolment, number: u8) -> Step<SignedIn> {
    let title = translated!("memory-player", number = number);
    let password = Field::secret(translated!("memory-password-of", number = number));
    let [name, password] = match enrolment {
        Enrolment::Classic => session.fill(Form::new(title, [password])).await.map(|[typed]| [String::new(), typed])?,
        Enrolment::Open => {
            session
                .fill(Form::new(title, [Field::visible(translated!("memory-name-of", number = number)), password]))
                .await?
        }
    };
    session.hall.ask(Request::SignInToMemory { name, password }).await
}
