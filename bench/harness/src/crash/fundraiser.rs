//! Works an event's door without a pause, across kills: sells a card, puts it on a phone by its key, and sends a picture.

use games::cards::Format;
use hall::{Command, Holder, Keys, Label, Printing, Problem};

use super::ledger::Ledger;
use crate::Result;
use crate::host::Host;
use crate::kermes::Kermes;
use crate::net::{Browser, FORM, Page};

/// After these, it sends only pictures.
const CARDS: u32 = 10_000;

pub struct Fundraiser {
    pub code: String,
    pub ledger: Ledger,
    host: Browser,
    guest: Browser,
    keys: Keys,
    /// It moves on only with an answer, so a request that a kill cut off is sent again, unchanged.
    step: u32,
    is_unanswered: bool,
}

impl Fundraiser {
    pub async fn set_up(hall: &Kermes) -> Result<Self> {
        let (code, mut host, store) = (hall.new_table().await?, hall.hosts_browser().await?, hall.store()?);
        let make = async {
            let draft = store.draft_series(Format::Balls75, Label::default(), vec![Holder::nobody(CARDS)]).await?;
            store.keep(&draft).await?;
            Ok((draft.series().id, store.keys(draft.series().id).await?))
        };
        let (series, keys) = make.await.map_err(|problem: Problem| format!("{problem:?}"))?;
        host.post_form(&format!("/table/{code}/cards/series"), &format!("series={series}")).await?;
        Host::at(hall, &code).await?.order(Command::Printing(Printing { key: true, ..Printing::default() })).await?;
        let guest = Browser::new(hall.address);
        Ok(Self { code, ledger: Ledger::default(), host, guest, keys, step: 0, is_unanswered: false })
    }

    /// An error means that the hall has gone.
    pub async fn make_a_move(&mut self) -> Result {
        let is_resent = std::mem::replace(&mut self.is_unanswered, true);
        let (page, facts) = self.send().await?;
        self.ledger.resent += usize::from(is_resent);
        match (page.is_refusal, is_resent) {
            (false, _) => self.ledger.acknowledge(facts),
            (true, true) => facts.into_iter().for_each(|fact| self.ledger.allow(fact)),
            (true, false) => return Err(format!("The hall refused {facts:?}.").into()),
        }
        (self.step, self.is_unanswered) = (self.step + 1, false);
        Ok(())
    }

    /// With what the hall must have stored, if it accepts.
    async fn send(&mut self) -> Result<(Page, Vec<String>)> {
        let (table, card) = (format!("/table/{}", self.code), self.step / 3 + 1);
        Ok(match self.step % 3 {
            0 if card <= CARDS => {
                let form = format!("sale=s{card}&numbers={card}&holder=Familia+{card}");
                let page = self.host.try_post(&format!("{table}/door"), FORM, form.as_bytes()).await?;
                (page, vec![format!("sale {card} Familia {card}")])
            }
            1 if card <= CARDS => {
                let form = format!("name=Invitada+{card}&key={}", self.keys.of(card));
                let page = self.guest.clone().try_post(&table, FORM, form.as_bytes()).await?;
                (page, vec![format!("seat Invitada {card}"), format!("key {card}")])
            }
            _ => {
                let page = self.host.try_post(&format!("{table}/pictures"), "image/gif", &pixel(self.step)).await?;
                let id = Some(&page.body).filter(|id| !id.is_empty()).ok_or("The answer was cut short.")?;
                let fact = format!("picture {id}");
                (page, vec![fact])
            }
        })
    }
}

/// A GIF of one pixel. Its colours are far enough apart to stay different in any format.
fn pixel(number: u32) -> Vec<u8> {
    let colour = [0, 6, 12].map(|shift| (number >> shift) as u8 % 64 * 4);
    [b"GIF89a\x01\0\x01\0\x80\0\0", &colour[..], b"\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;"].concat()
}
