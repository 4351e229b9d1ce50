//! What the hall's own pages ask of each game. What the live screens ask is [`OnStage`](crate::web::live::OnStage).

use games::{Participant, Views};
use hall::{PastRound, Plan, Presentation, TableView};
use maud::{Markup, html};

use crate::web::ui::FormFields;
use crate::words::Lang;

/// A round in the programme, and the form that edits it.
pub trait InForm: Views {
    /// Whether there are any to leave out of it, for having won before.
    const HAS_WINNERS: bool = true;

    /// The form's values for a plan, whose options are `options`.
    fn fields(lang: Lang, options: &Self::Options, plan: &Plan) -> FormFields;

    fn form(lang: Lang, fields: &FormFields) -> Markup;

    fn read(fields: &FormFields) -> hall::Result<Plan>;

    /// What the fields would be saved as, for a form where that is not plain to see.
    fn preview(_lang: Lang, _fields: &FormFields) -> Option<Markup> {
        None
    }

    /// Fills some fields from others, when the form's button `fill` is pressed.
    fn fill(_lang: Lang, _fields: &mut FormFields) {}

    /// What a new round starts from, when the programme already has `last` of this game.
    fn another_like(last: &Plan) -> Plan {
        last.clone()
    }

    /// A few notes for its row in the programme.
    fn details(_lang: Lang, _options: &Self::Options, _presentation: &Presentation) -> Vec<String> {
        Vec::new()
    }

    /// How many balls a round should take with those now at the table: at the least, on average, and at the most.
    fn expected_balls(_options: &Self::Options, _table: &TableView) -> Option<[f64; 3]> {
        None
    }
}

/// A finished round's page.
pub trait InReview: Views {
    /// Anything more to show below its result and its receipt. It runs off the event loop.
    fn review(_lang: Lang, _round: &PastRound, _game: &Self::Public, _name: &dyn Fn(Participant) -> String) -> Markup {
        html! {}
    }
}
