//! Users' pictures in pages, and the field that takes one.

use hall::{Backing, Label, PictureId, Presentation, Problem};
use maud::{Markup, html};

use super::FormFields;
use super::widgets::field;
use crate::import::picture::{Fault, MAX_BYTES};
use crate::words::Lang;

/// A page with a [`picture_field`] needs it.
pub const SCRIPT: &str = "pictures.js";

pub fn picture(id: Option<&PictureId>, class: &str, alt: &str) -> Markup {
    html! { @if let Some(id) = id { img class=(class) src={ "/pictures/" (id) } alt=(alt); } }
}

/// The script sends a picture as soon as it is chosen and puts its id in the field `name`, so a refused form keeps it.
pub fn picture_field(lang: Lang, label: &str, name: &str, id: &str) -> Markup {
    html! {
        .picture-field data-max=(MAX_BYTES) data-too-large=(Fault::TooLarge.in_words(lang)) data-failed=(t!(lang, "picture-failed")) {
            img alt="" hidden;
            label.button.small { (label) input.unseen type="file" accept="image/*"; }
            button.button.small type="button" hidden { (t!(lang, "picture-remove")) span.unseen { ": " (label) } }
            input type="hidden" name=(name) value=(id) data-draft;
            p.notice.bad role="alert" hidden {}
        }
    }
}

pub fn read_picture(fields: &FormFields, name: &str) -> hall::Result<Option<PictureId>> {
    let id = Some(fields.text(name)).filter(|id| !id.is_empty());
    id.map(|id| id.to_owned().try_into().map_err(|_| Problem::Malformed)).transpose()
}

/// The sponsor and the photo of the prize in the field `prize{index}`.
pub fn backing_fields(lang: Lang, fields: &FormFields, index: usize) -> Markup {
    let (sponsor, photo) = (format!("prize{index}-sponsor"), format!("prize{index}-photo"));
    html! {
        .backing {
            (field(&t!(lang, "prize-sponsor"), &sponsor, fields.text(&sponsor), false))
            (picture_field(lang, &t!(lang, "prize-photo"), &photo, fields.text(&photo)))
        }
    }
}

pub fn set_backing(fields: &mut FormFields, presentation: &Presentation) {
    for (index, Backing { photo, sponsor }) in presentation.backing.iter().enumerate() {
        fields.set(&format!("prize{index}-sponsor"), sponsor);
        photo.iter().for_each(|photo| fields.set(&format!("prize{index}-photo"), photo));
    }
}

/// Of the prizes in these places of the form, as far as any has one.
pub fn read_backing(fields: &FormFields, places: &[usize]) -> hall::Result<Vec<Backing>> {
    let read = |index: &usize| {
        let sponsor = Label::new(fields.text(&format!("prize{index}-sponsor")))?;
        Ok(Backing { photo: read_picture(fields, &format!("prize{index}-photo"))?, sponsor })
    };
    let mut all = places.iter().map(read).collect::<hall::Result<Vec<_>>>()?;
    while all.pop_if(|last| *last == Backing::default()).is_some() {}
    Ok(all)
}

pub fn prize_photo(presentation: &Presentation, index: usize) -> Markup {
    picture(presentation.backing.get(index).and_then(|backing| backing.photo.as_ref()), "prize-photo", "")
}
