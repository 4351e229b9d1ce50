//! A table of Kermés, with its host and its phones.

use games::bingo::{self, Pattern};
use hall::{Cast, Command, Pace};

use crate::crowd::Crowd;
use crate::host::Host;
use crate::kermes::Kermes;
use crate::net::Browser;
use crate::phone::{Phone, Place};
use crate::{Result, between};

pub struct Party {
    pub host: Host,
    pub crowd: Crowd,
    /// The TV and the host's remote, which the hall must keep drawing.
    _screens: [Phone; 2],
}

impl Party {
    pub async fn gather(hall: &Kermes, phones: usize) -> Result<Self> {
        Self::gather_at(hall, hall.new_table().await?, phones).await
    }

    /// Each phone follows the QR code, gives a name, and opens its page's socket.
    pub async fn gather_at(hall: &Kermes, code: String, phones: usize) -> Result<Self> {
        let (page, browser) = (format!("/table/{code}"), hall.hosts_browser().await?);
        let tv = open(browser.clone(), format!("{page}/tv")).await?;
        let invited = format!("{page}?i={}", between(&tv.socket, "&i=", '&').ok_or("The TV has no invitation.")?);
        let remote = open(browser, format!("{page}/remote")).await?;
        let screens = [Phone::connect(tv).await?, Phone::connect(remote).await?];
        let join = async |index| {
            let mut browser = Browser::new(hall.address);
            browser.get(&invited).await?;
            browser.post_form(&invited, &format!("name=Invitada+{index}")).await?;
            open(browser, page.clone()).await
        };
        let crowd = Crowd::gather(phones, join).await?;
        Ok(Self { host: Host::at(hall, &code).await?, crowd, _screens: screens })
    }

    pub async fn deal_bingo(&mut self, options: bingo::Options) -> Result {
        self.host.plan(options).await?;
        self.deal().await
    }

    /// Deals what is planned, to be drawn by hand, and returns once every phone holds its cards.
    pub async fn deal(&mut self) -> Result {
        self.host.order(Command::start(Cast::Everyone)).await?;
        self.host.order(Command::Pace(Pace::Manual)).await?;
        let dealt = self.host.round()?.fingerprint.to_string();
        self.crowd.until("the cards", |_, seen| seen.screen.hand.as_ref().is_some_and(|hand| hand.1 == dealt)).await
    }
}

/// Nobody can win it in fewer than 24 balls.
pub fn full_card() -> bingo::Options {
    bingo::Options { stages: vec![Pattern::Full], ..bingo::Options::default() }
}

async fn open(mut browser: Browser, page: String) -> Result<Place> {
    let socket = browser.get(&page).await?.socket_path()?;
    Ok(Place { browser, socket, page: Some(page) })
}
