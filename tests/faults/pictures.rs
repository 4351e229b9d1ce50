//! The pictures that users bring.

use std::io::Cursor;

use image::{GenericImageView, ImageEncoder, ImageFormat, Rgb, RgbImage};

use crate::open_hall::OpenHall;

/// As the hall then serves it, or why it was refused.
fn kept(hall: &OpenHall, file: &[u8]) -> Result<Vec<u8>, String> {
    let page = hall.fetch(&hall.host, &hall.event_page("pictures"), "POST", "image/png", file);
    if page.status == 200 { Ok(hall.get("", &format!("/pictures/{}", page.text)).bytes) } else { Err(page.text) }
}

/// Red on its left half, and blue on its right.
fn flag(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| Rgb(if x < width / 2 { [255, 0, 0] } else { [0, 0, 255] }))
}

fn saved(format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    flag(1000, 100).write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn each_format_is_scaled_down() {
    let hall = OpenHall::new();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        let kept = image::load_from_memory(&kept(&hall, &saved(format)).unwrap()).unwrap();
        assert!(kept.dimensions() == (800, 80) && kept.get_pixel(9, 9).0[0] > 240, "{format:?}");
    }
}

#[test]
fn a_photo_is_turned_upright_and_loses_what_its_camera_wrote() {
    let turned_a_quarter = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0 taken at home";
    let mut photo = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(turned_a_quarter.to_vec()).unwrap();
    flag(64, 32).write_with_encoder(encoder).unwrap();

    let kept = kept(&OpenHall::new(), &photo).unwrap();
    let upright = image::load_from_memory(&kept).unwrap();
    assert!(upright.dimensions() == (32, 64) && upright.get_pixel(16, 4).0[0] > 240);
    assert_eq!([photo, kept].map(|file| file.windows(7).any(|bytes| bytes == b"at home")), [true, false]);
}

#[test]
fn a_bad_picture_gets_its_cause_in_little_memory_and_is_not_kept() {
    let (hall, png) = (OpenHall::new().capped(128), saved(ImageFormat::Png));
    // Its header alone says that it is 20,000 pixels square.
    let mut vast = saved(ImageFormat::Gif);
    vast[6..10].copy_from_slice(&[0x20, 0x4e, 0x20, 0x4e]);
    for (file, cause) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0"[..], "HEIC"),
        (b"<?xml version='1.0'?><svg/>", "SVG"),
        (b"%PDF-1.7", "no es PNG"),
        (b"", "no es PNG"),
        (&png[..png.len() / 2], "dañada"),
        (&vast, "60 megapíxeles"),
        (&vec![0; 25_000_001], "25 MB"),
    ] {
        let refusal = kept(&hall, file).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(hall.data.database().query_row("SELECT count(*) FROM pictures", [], |row| row.get(0)), Ok(0));
}
