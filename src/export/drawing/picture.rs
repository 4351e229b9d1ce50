//! A stored picture, ready to be drawn many times.

use hall::{PictureId, Store};
use image::RgbaImage;

/// In pixels. A logo is at most two centimetres across.
const LARGEST: u32 = 320;

pub struct Picture {
    pub pixels: RgbaImage,
    /// A PDF holds it once, however often it is drawn.
    pub for_pdf: krilla::image::Image,
}

impl Picture {
    /// One that cannot be read is left out, since the cards matter more than their logo.
    pub async fn load(store: &Store, id: Option<&PictureId>) -> Option<Self> {
        let bytes = store.picture(id?.clone()).await.ok()?;
        let decode = move || {
            let whole = image::load_from_memory(&bytes).ok()?;
            let pixels =
                if whole.width().max(whole.height()) > LARGEST { whole.thumbnail(LARGEST, LARGEST) } else { whole }
                    .into_rgba8();
            Some(Self {
                for_pdf: krilla::image::Image::from_rgba8(pixels.to_vec(), pixels.width(), pixels.height()),
                pixels,
            })
        };
        tokio::task::spawn_blocking(decode).await.ok()?
    }

    /// Its width over its height.
    pub fn shape(&self) -> f32 {
        self.pixels.width() as f32 / self.pixels.height() as f32
    }
}
