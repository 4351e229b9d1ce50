//! A stored picture, ready to be drawn many times.

use hall::{Illustration, PictureId, Store};
use image::{DynamicImage, RgbaImage};
use resvg::usvg;
use tiny_skia::{Pixmap, Transform};

use crate::illustrations;

/// In pixels. A logo is at most two centimetres across, and a face five.
const LOGO: u32 = 320;
const FACE: u32 = 448;

pub struct Picture {
    pub pixels: RgbaImage,
    /// A PDF holds it once, however often it is drawn.
    pub for_pdf: krilla::image::Image,
}

impl Picture {
    /// One that cannot be read is left out, since the cards matter more than their logo.
    pub async fn load(store: &Store, id: Option<&PictureId>) -> Option<Self> {
        let bytes = store.picture(id?.clone()).await.ok()?;
        tokio::task::spawn_blocking(move || Some(Self::new(decode(&bytes, LOGO)?.into_rgba8()))).await.ok()?
    }

    /// The file that it is drawn from.
    pub(super) async fn file_of(store: &Store, illustration: &Illustration) -> Option<Vec<u8>> {
        match illustration {
            Illustration::Photo(id) => store.picture(id.clone()).await.ok(),
            Illustration::Art(art) => illustrations::svg(&illustrations::file_name(art)).map(Into::into),
        }
    }

    pub(super) fn of_face(illustration: &Illustration, file: &[u8]) -> Option<Self> {
        match illustration {
            Illustration::Art(_) => Some(Self::new(render(file)?)),
            Illustration::Photo(_) => {
                let picture = Self::new(decode(file, FACE)?.into_rgba8());
                // A JPEG goes into the PDF as it is, at a fraction of the size of its pixels.
                let jpeg = krilla::image::Image::from_jpeg(file.to_vec().into(), true).ok();
                Some(Self { for_pdf: jpeg.unwrap_or(picture.for_pdf), ..picture })
            }
        }
    }

    fn new(pixels: RgbaImage) -> Self {
        Self { for_pdf: krilla::image::Image::from_rgba8(pixels.to_vec(), pixels.width(), pixels.height()), pixels }
    }

    /// Its width over its height.
    pub fn shape(&self) -> f32 {
        self.pixels.width() as f32 / self.pixels.height() as f32
    }
}

fn decode(file: &[u8], largest: u32) -> Option<DynamicImage> {
    let whole = image::load_from_memory(file).ok()?;
    Some(if whole.width().max(whole.height()) > largest { whole.thumbnail(largest, largest) } else { whole })
}

fn render(svg: &[u8]) -> Option<RgbaImage> {
    let (tree, mut pixmap) = (
        usvg::Tree::from_data(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?,
        Pixmap::new(FACE, FACE)?,
    );
    let scale = FACE as f32 / tree.size().width().max(tree.size().height());
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    RgbaImage::from_raw(FACE, FACE, pixmap.take_demultiplied())
}
