use crate::loading::{assert_refused, drawn, grids, load};
use crate::writers::{PngKind, png, png_of_lines};

const RGBA: PngKind = PngKind { colour: 6, depth: 8, interlaced: false };

#[test]
fn every_colour_type_and_depth_gives_the_same_grid() {
    let depths: [(u8, &[u8]); 5] =
        [(0, &[1, 2, 4, 8, 16]), (2, &[8, 16]), (3, &[1, 2, 4, 8]), (4, &[8, 16]), (6, &[8, 16])];
    let kinds = depths.into_iter().flat_map(|(colour, all)| all.iter().map(move |&d| (colour, d)));
    for ((colour, depth), interlaced) in kinds.flat_map(|kind| [(kind, false), (kind, true)]) {
        let full = u16::MAX >> (16 - depth);
        let (light, dark) = (full / 2 + 1, full / 2);
        // Where there is alpha, an open cell is black but clear.
        let [open, wall]: [&[u16]; 2] = match colour {
            0 => [&[light], &[dark]],
            2 => [&[light; 3], &[dark; 3]],
            3 => [&[0], &[1]],
            4 => [&[0, dark], &[dark, light]],
            _ => [&[0, 0, 0, dark], &[dark, dark, dark, light]],
        };
        let palette: &[_] =
            if colour == 3 { &[(b"PLTE", &[255, 255, 0, 0, 0, 255][..])] } else { &[] };
        for grid in grids() {
            let is_wall = |x, y| grid.as_bytes()[(y * grid.width() + x) as usize] == 0;
            let (size, kind) =
                ([grid.width(), grid.height()], PngKind { colour, depth, interlaced });
            let file = png(size, kind, palette, |x, y| if is_wall(x, y) { wall } else { open });
            assert_eq!(load(file, "").unwrap().grid, grid, "{kind:?}");
        }
    }
}

#[test]
fn a_colour_that_is_marked_clear_is_open() {
    let pixel = |x, _| [&[0_u16][..], &[1], &[2]][x as usize];
    let kind = PngKind { colour: 3, ..RGBA };
    let chunks = [(b"PLTE", &[0, 0, 0, 0, 0, 0, 255, 255, 255][..]), (b"tRNS", &[0])];
    assert_eq!(drawn(load(png([3, 1], kind, &chunks, pixel), "")), ".#.");
    let grey = png([3, 1], PngKind { colour: 0, ..RGBA }, &[(b"tRNS", &[0, 1])], pixel);
    assert_eq!(drawn(load(grey, "")), "#.#");
    let kind = PngKind { colour: 0, depth: 2, ..RGBA };
    assert_eq!(drawn(load(png([3, 1], kind, &[(b"tRNS", &[0, 1])], pixel), "")), "#..");
}

#[test]
fn a_damaged_or_oversized_png_is_refused() {
    let file = png([9, 9], RGBA, &[], |_, _| &[0, 0, 0, 255]);
    for length in 4..file.len() {
        assert_refused(load(&file[..length], ""), "the PNG is cut off");
    }
    let mut changed = file.clone();
    changed[45] ^= 1;
    assert_refused(load(changed, ""), "the PNG is damaged");
    assert_refused(load(png_of_lines([100_000; 2], RGBA, &[], &[0]), ""), "100000x100000");
    assert_refused(
        load(png_of_lines([16_384; 2], RGBA, &[], &[0]), ""),
        "too short for 16384x16384",
    );
    assert_refused(load(&file, r#""walls":["0"]"#), "`walls` does not apply to a PNG");
    assert_refused(load(b"\xff\xd8\xff\xe0\0\x10JFIF", ""), "not a PNG");
}
