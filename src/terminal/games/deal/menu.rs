//! Trato o no trato: its credits, sign-in and menu.

use games::Kind;
use hall::protocol::Request;
use hall::{ClassicGame, DealMenu, Settings, SignedIn};

use super::documentation::documentation;
use super::{art, board, records};
use crate::terminal::document::Block;
use crate::terminal::session::{Aside, Session};
use crate::terminal::step::{Step, Stop};
use crate::terminal::text::{Translated, game_name, items};
use crate::terminal::ui::{Choice, Field, Form, Menu, TitleArt};
use crate::words::Lang;

const BESIDE: [Aside; 2] = [
    Aside {
        key: 'r',
        label: "quick-title",
        open: |session| Box::pin(session.play_quick(Kind::Deal, None, board::find)),
    },
    Aside {
        key: 'd',
        label: "documentation",
        open: |session| session.ui.read(translated!("documentation"), &documentation),
    },
];

pub async fn run(session: &mut Session) -> Step {
    let player = welcome(session).await?;
    let menu = Menu::with_keys(game_name(Kind::Deal), &DealMenu::OPTIONS);
    let mut menu = Menu { art: Some(title_art()), intro: translated!("greeting", name = player.name.as_str()), ..menu };
    let how = |lang: Lang| vec![Block::Steps(items(&t!(lang, "deal-how")))];
    loop {
        let ended = match DealMenu::OPTIONS[session.choose(&mut menu, &BESIDE).await?].0 {
            DealMenu::Play => {
                let start = Request::Start(ClassicGame::Deal { player: player.pass.clone() });
                session.play(Kind::Deal.id(), start, std::slice::from_ref(&player), board::find).await
            }
            DealMenu::HowToPlay => session.ui.read(translated!("deal-menu-how"), &how).await,
            DealMenu::Records => session.show_records(translated!("menu-records"), &[records::section]).await,
            DealMenu::Leave => return Ok(()),
        };
        session.return_to_menu(ended)?;
    }
}

/// Shows the credits until someone has signed in or registered.
async fn welcome(session: &mut Session) -> Step<SignedIn> {
    let Settings { credits, .. } = session.hall.ask(Request::Settings).await?;
    let intro = Translated::new(|lang| {
        let credits = crate::words::deal::credits(lang, &credits);
        let lines = credits.iter().map(|(label, text)| format!("{label}: {}", text.as_deref().unwrap_or("—")));
        let hint = credits.iter().any(|(_, text)| text.is_none()).then(|| t!(lang, "credits-fill"));
        lines.chain(hint).collect::<Vec<_>>().join("\n")
    });
    let options = [
        Choice::detailed(translated!("sign-in"), translated!("deal-have-account")),
        Choice::detailed(translated!("register"), translated!("deal-new-player")),
        translated!("deal-menu-leave").into(),
    ];
    let mut menu = Menu { art: Some(title_art()), intro, ..Menu::new(game_name(Kind::Deal), options) };
    loop {
        let signed_in = match session.choose(&mut menu, &BESIDE).await? {
            chosen @ 0..2 => sign_in(session, chosen == 1).await,
            _ => return Err(Stop::Back),
        };
        match signed_in {
            Ok(player) => return Ok(player),
            Err(stop) => session.return_to_menu(Err(stop))?,
        }
    }
}

async fn sign_in(session: &mut Session, is_new: bool) -> Step<SignedIn> {
    let fields = [Field::visible(translated!("field-user-name")), Field::secret(translated!("field-password"))];
    let form = if is_new {
        Form { intro: translated!("terminal-password-rule"), ..Form::new(translated!("register"), fields) }
    } else {
        Form::new(translated!("sign-in"), fields)
    };
    let [name, password] = session.fill(form).await?;
    let request = if is_new { Request::Register { name, password } } else { Request::SignIn { name, password } };
    session.hall.ask(request).await
}

fn title_art() -> TitleArt {
    TitleArt::of_game(Kind::Deal, art::title_picture)
}
