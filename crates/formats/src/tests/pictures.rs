//! Levels that are made of pictures.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use physics::collision::Cell;
use rules::level::{Rgb, Scale};

use super::*;
use crate::{PICTURE_COLUMNS, level_of_picture};

const WHITE: [u8; 4] = [255; 4];
const RED: [u8; 4] = [200, 30, 30, 255];
const CLEAR: [u8; 4] = [0, 255, 0, 0];

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new("../../tests/fixtures/pictures").join(name)).unwrap()
}

fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let picture = DynamicImage::from(RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y))));
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn imported(bytes: &[u8], columns: usize) -> Result<Level, String> {
    let folder = tempfile::tempdir().unwrap();
    // It goes by what the file holds, and not by its name.
    let file = folder.path().join("Picture.JPEG");
    fs::write(&file, bytes).unwrap();
    let level = level_of_picture(&file, columns).map_err(|problem| problem.cause.to_string())?;
    assert_survives_saving(&level);
    assert_eq!((level.tiles.columns(), level.warnings()), (columns, Vec::new()));
    Ok(level)
}

/// At these shares of the way across the picture and down it.
fn colour_at(level: &Level, across: f32, down: f32) -> Option<Rgb> {
    let cells = Vec::from_iter(
        level.bricks().filter(|(_, kind)| kind.spec().paint.is_some()).map(|it| it.0),
    );
    let between = |part: fn(&Cell) -> usize, share: f32| {
        let (first, last) =
            (cells.iter().map(part).min().unwrap(), cells.iter().map(part).max().unwrap());
        first + ((last - first) as f32 * share) as usize
    };
    let cell = Cell { row: between(|it| it.row, down), column: between(|it| it.column, across) };
    Some(level.palette.colour(level.tiles[cell].brick?.spec().paint?))
}

#[track_caller]
fn assert_like(found: Option<Rgb>, wanted: [u8; 3]) {
    assert!(found.is_some_and(|it| it.distance(Rgb(wanted)) < 9 * 30 * 30), "{found:?}");
}

#[test]
fn a_face_keeps_its_colours_and_loses_its_paper() {
    let face = imported(&sample("drawing.png"), 112).unwrap();
    assert_eq!((face.scale, &*face.name, face.counts().cages), (Scale::Four, "Picture", 48));
    assert_eq!([colour_at(&face, 0.02, 0.02), colour_at(&face, 0.98, 0.7)], [None; 2]);
    assert_like(colour_at(&face, 0.5, 0.05), [0x7a, 0x3b, 0x1c]);
    assert_like(colour_at(&face, 0.5, 0.3), [0xf0, 0xb8, 0x90]);
    assert_like(colour_at(&face, 0.5, 0.62), [0xd8, 0x40, 0x4a]);
    assert_like(colour_at(&face, 0.5, 0.92), [0x2f, 0x8f, 0x83]);
}

#[test]
fn a_photograph_that_is_stored_on_its_side_comes_out_whole_and_upright_with_two_hundred_birds() {
    let scene = imported(&sample("scene.jpg"), 112).unwrap();
    assert_eq!(scene.counts().bricks - scene.counts().cages, 79 * 68);
    assert_like(colour_at(&scene, 0.29, 0.57), [0xff, 0xfb, 0xe0]);
    assert_like(colour_at(&scene, 0.95, 0.02), [0x27, 0x30, 0x7a]);
    assert!((200..230).contains(&(scene.flock.total() + scene.counts().cages)));
}

#[test]
fn what_is_transparent_is_open_wherever_it_is_but_a_background_only_outside() {
    let ring = |ground| {
        move |x: u32, y: u32| {
            if (10..40).contains(&x.abs_diff(50).max(y.abs_diff(50))) { RED } else { ground }
        }
    };
    let [logo, drawing] =
        [CLEAR, WHITE].map(|ground| imported(&png(100, 100, ring(ground)), 56).unwrap());
    assert_eq!([&logo, &drawing].map(|it| colour_at(it, 0.5, 0.5)), [None, Some(Rgb([255; 3]))]);
    assert_eq!([&logo, &drawing].map(|it| colour_at(it, 0.0, 0.0)), [Some(Rgb([200, 30, 30])); 2]);
}

#[test]
fn thin_lines_in_black_ink_are_kept_and_can_be_seen() {
    let cross = png(900, 900, |x, y| if x == y || x + y == 899 { [0, 0, 0, 255] } else { WHITE });
    let level = imported(&cross, 112).unwrap();
    assert_eq!([0.0, 1.0].map(|end| colour_at(&level, end, end)), [Some(Rgb([255; 3])); 2]);
}

#[test]
fn shaded_paper_is_a_background_but_the_dark_of_a_scene_is_not() {
    let grey = |level: u32| [level as u8, level as u8, level as u8, 255];
    let paper = png(300, 300, |x, y| {
        if x.abs_diff(y) < 4 && (30..270).contains(&x) { grey(20) } else { grey(140 + x / 3) }
    });
    assert!(imported(&paper, 112).unwrap().counts().bricks < 400);
    let dusk = png(400, 200, |_, y| grey(250 - 2 * y.abs_diff(100)));
    assert_eq!(imported(&dusk, 112).unwrap().counts().bricks, 112 * 65 + 48);
}

#[test]
fn a_soft_face_stays_before_a_wall_that_is_as_light() {
    let portrait = png(200, 200, |x, y| {
        let from_middle = (x as f32 - 100.0).hypot(y as f32 - 100.0);
        let skin = ((62.0 - from_middle) / 4.0).clamp(0.0, 1.0);
        let mixed = |wall: f32, face: f32| (wall + (face - wall) * skin) as u8;
        let is_hair = from_middle < 70.0 && y < 60;
        if is_hair {
            [60, 40, 25, 255]
        } else {
            [mixed(202.0, 225.0), mixed(185.0, 180.0), mixed(165.0, 151.0), 255]
        }
    });
    let level = imported(&portrait, 112).unwrap();
    assert_eq!(colour_at(&level, 0.5, 0.7), Some(Rgb([225, 180, 151])));
    assert_eq!(colour_at(&level, 0.0, 1.0), None);
}

#[test]
fn any_shape_of_picture_at_any_width_makes_a_sound_level() {
    for (width, height) in [(1, 1), (3000, 1), (1, 3000), (7, 5)] {
        let bytes = png(width, height, |_, _| RED);
        for columns in PICTURE_COLUMNS.step_by(13) {
            assert!(imported(&bytes, columns).unwrap().counts().cages > 0);
        }
    }
}

#[test]
fn what_is_no_picture_or_too_large_is_refused() {
    let mut huge = sample("scene.jpg");
    let sides = huge.windows(4).position(|it| it == [0x0f, 0xa0, 0x0b, 0xb8]).unwrap();
    huge[sides..sides + 4].copy_from_slice(&[0x30, 0, 0x30, 0]);
    let [png_half, jpeg_half] =
        ["logo.png", "scene.jpg"].map(sample).map(|it| it[..it.len() / 2].to_vec());
    for (bytes, cause) in [
        (Vec::new(), "not a PNG or JPEG"),
        (b"GIF89a and so on".into(), "not a PNG or JPEG"),
        (png_half, "damaged or cut short"),
        (jpeg_half, "damaged or cut short"),
        (png(9, 9, |_, _| CLEAR), "all transparent"),
        (huge, "52 megapixels"),
        (vec![0; (32 << 20) + 1], "32768 KiB"),
    ] {
        let found = imported(&bytes, 112).map(|it| it.counts());
        assert!(found.as_ref().is_err_and(|it| it.contains(cause)), "{cause}: {found:?}");
    }
}

#[test]
fn a_damaged_picture_never_panics() {
    let mut random = physics::random::Random::new(physics::random::Seed(1));
    let mut jpeg = Cursor::new(Vec::new());
    let png = png(24, 16, |x, y| [10 * x as u8, 15 * y as u8, 99, 255]);
    image::load_from_memory(&png)
        .unwrap()
        .to_rgb8()
        .write_to(&mut jpeg, ImageFormat::Jpeg)
        .unwrap();
    let outcomes = [png, jpeg.into_inner()].into_iter().cycle().take(300).map(|mut bytes| {
        let at = random.within(0.0..bytes.len() as f32) as usize;
        bytes[at] = random.seed().0 as u8;
        imported(&bytes, 28).is_ok()
    });
    assert!((1..300).contains(&outcomes.filter(|&is_read| is_read).count()));
}
