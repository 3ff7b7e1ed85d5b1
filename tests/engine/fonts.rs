//! A game's own font, and the wrapping of text in wide letters.

use crate::kit::{Kit, assert_mentions, picture};
use crate::presentation::{difference, meadow, staged};
use tilewalk::Game;

const INK: [u8; 3] = [255, 0, 0];

/// Twelve pixels high, with a solid block of 5 by 7 for `A` and a frame of 11 by 10 for a wide letter.
fn bdf(charset: [&str; 2], wide: u32) -> String {
    let [registry, page] = charset;
    format!(
        "STARTFONT 2.1\nFONTBOUNDINGBOX 12 12 0 -2\nSTARTPROPERTIES 3\nPIXEL_SIZE 12\nCHARSET_REGISTRY \"{registry}\"\n\
         CHARSET_ENCODING \"{page}\"\nENDPROPERTIES\nCHARS 2\n\
         STARTCHAR A\nENCODING 65\nDWIDTH 6 0\nBBX 5 7 0 0\nBITMAP\n{}ENDCHAR\n\
         STARTCHAR wide\nENCODING {wide}\nDWIDTH 12 0\nBBX 11 10 0 -1\nBITMAP\nFFE0\n{}FFE0\nENDCHAR\nENDFONT\n",
        "F8\n".repeat(7),
        "8020\n".repeat(8),
    )
}

pub fn tiny() -> String {
    bdf(["ISO10646", "1"], '水' as u32)
}

/// A TrueType font of 1,000 units to the em, in which `A` is one polygon and advances 600.
fn ttf(corners: &[[i16; 2]]) -> Vec<u8> {
    ttf_with(corners, [0, 3, 65], Vec::new())
}

fn words(values: &[i16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_be_bytes()).collect()
}

/// `map` is the platform and the encoding of the character map, and the letter's code in it.
fn ttf_with(corners: &[[i16; 2]], map: [u16; 3], more: Vec<(&[u8; 4], Vec<u8>)>) -> Vec<u8> {
    let [platform, encoding, code] = map.map(u16::cast_signed);
    let most = |axis: usize| corners.iter().map(|corner| corner[axis]).max().unwrap();
    let mut glyph = words(&[1, 0, 0, most(0), most(1), corners.len() as i16 - 1, 0]);
    glyph.extend(vec![1; corners.len()]);
    for axis in 0..2 {
        let mut last = 0;
        for corner in corners {
            glyph.extend((corner[axis] - last).to_be_bytes());
            last = corner[axis];
        }
    }
    glyph.resize(glyph.len().next_multiple_of(2), 0);
    let mut head = [0; 27];
    let mut hhea = [0; 18];
    head[0] = 1;
    head[9] = 1000;
    hhea[..4].copy_from_slice(&[1, 0, 800, -200]);
    hhea[17] = 2;
    let mut tables = vec![
        (b"cmap", words(&[0, 1, platform, encoding, 0, 12, 6, 12, 0, code, 1, 1])),
        (b"glyf", glyph.clone()),
        (b"head", words(&head)),
        (b"hhea", words(&hhea)),
        (b"hmtx", words(&[600, 0, 600, 0])),
        (b"loca", words(&[0, 0, glyph.len() as i16 / 2])),
        (b"maxp", words(&[0, 0x5000, 2])),
    ];
    tables.extend(more);
    tables.sort();
    let mut file = words(&[1, 0, tables.len() as i16, 0, 0, 0]);
    let mut body = Vec::new();
    for (name, table) in &tables {
        file.extend(*name);
        file.extend(words(&[0, 0, 0, (12 + 16 * tables.len() + body.len()) as i16, 0, table.len() as i16]));
        body.extend(table);
    }
    [file, body].concat()
}

/// `more` goes on from `[ui]`.
fn written(font: impl AsRef<[u8]>, lines: &str, more: &str) -> Kit {
    let kit =
        staged(&meadow(&[]), &[], lines, &format!("[ui]\nfont = 'font'\ntext_color = 'ff0000'\n{more}"));
    kit.write("font", font);
    kit
}

/// Each pixel that is wholly in the colour of text.
fn inked(game: &Game) -> Vec<[u32; 2]> {
    let frame = picture(&game.frame());
    frame.enumerate_pixels().filter(|(.., pixel)| pixel.0[..3] == INK).map(|(x, y, _)| [x, y]).collect()
}

fn ink(font: impl AsRef<[u8]>, line: &str, more: &str) -> usize {
    inked(&written(font, line, more).after("wait*40")).len()
}

/// The letters on each row of the box, for text of only the wide letter.
fn rows(line: &str) -> [usize; 3] {
    let pixels = inked(&written(tiny(), line, "").after("wait*90"));
    // The top of each frame is 22 pixels wide.
    [0, 1, 2].map(|row| pixels.iter().filter(|[_, y]| *y == 384 + 26 * row).count() / 22)
}

fn pages(kit: &Kit) -> usize {
    let mut game = kit.after("wait");
    (1..).find(|_| game.play("wait*80 action").is_ok() && game.state().dialogue().is_none()).unwrap()
}

#[test]
fn a_bitmap_font_is_magnified_whole_and_stands_on_the_line() {
    let pixels = inked(&written(tiny(), "AA", "").after("wait*9"));
    assert_eq!((pixels.len(), pixels[0], pixels[279]), (2 * 10 * 14, [20, 388], [41, 401]));
    assert_eq!([ink(tiny(), "A", "font_size = 12"), ink(tiny(), "A", "font_size = 32")], [35, 9 * 35]);
}

#[test]
fn a_bitmap_font_reads_alike_however_it_was_saved() {
    let clean = ink(tiny(), "A水", "");
    assert_eq!(clean, 4 * (35 + 38));
    let utf16: Vec<u8> = format!("\u{feff}{}", tiny()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = [b"STARTFONT 2.1\nCOMMENT \xa9\n", &tiny().as_bytes()[14..]].concat();
    for font in [tiny().replace('\n', " \r\n").into(), format!("\u{feff}{}", tiny()).into(), utf16, latin1] {
        assert_eq!(ink(font, "A水", ""), clean);
    }
    assert_eq!(ink(bdf(["JISX0208.1983", "0"], 0x3f65), "水", ""), 4 * 38);
    assert_eq!(ink(bdf(["KOI8", "R"], 0xd6), "ж", ""), 4 * 38);
}

#[test]
fn an_outline_font_is_smooth_at_the_size_asked_for() {
    let kit = written(ttf(&[[0, 0], [0, 500], [500, 0]]), "A", "font_size = 20");
    let game = kit.after("wait*9");
    // Of a triangle ten pixels a side, those along the slope are half covered.
    assert_eq!(inked(&game).len(), 45);
    let frame = picture(&game.frame());
    assert!((0..10).all(|step| (100..180).contains(&frame.get_pixel(20 + step, 392 + step)[0])));
}

#[test]
fn an_outline_font_of_squares_gets_a_size_that_keeps_it_sharp() {
    let steps = [[0, 0], [0, 581], [83, 581], [83, 166], [415, 166], [415, 0]];
    // It is fifteen squares of 83 units, which is not quite a twelfth of the em.
    assert_eq!(ink(ttf(&steps), "A", ""), 4 * 15);
}

#[test]
fn a_letter_that_the_font_lacks_is_the_built_in_one() {
    let built_in = staged(&meadow(&[]), &[], "Bé ж", "[ui]\ntext_color = 'ff0000'").after("wait*9");
    for font in [tiny().into_bytes(), ttf(&[[0, 0], [0, 500], [500, 0]])] {
        assert_eq!(difference(&written(font, "Bé ж", "").after("wait*9"), &built_in), None);
    }
}

#[test]
fn the_font_is_that_of_choices_the_hud_bars_and_the_bag() {
    let block = 4 * 35;
    assert_eq!(ink(tiny(), "A\n+ [b]\n+ [AA]\n- ->END", ""), 3 * block);
    assert_eq!(ink(tiny(), ">>> wait 0", "hud = 'AAA'"), 3 * block);
    assert_eq!(ink(tiny(), ">>> spawn boss 1 1", "[kinds.boss]\nhealth = 1\nbar = 'AA'"), 2 * block);
    let bag = written(tiny(), "~ key = 1", "[items.key]\ntext = 'AAAA'").after("wait bag");
    assert_eq!(inked(&bag).len(), 4 * block);
}

#[test]
fn a_row_that_the_font_makes_too_wide_stays_in_the_box() {
    let game = written(tiny(), &"A".repeat(50), "font_size = 32").after("wait*40");
    let right = inked(&game).iter().map(|[x, _]| *x).max().unwrap();
    assert!((600..626).contains(&right), "{right}");
}

#[test]
fn wide_letters_count_two_columns_and_break_with_no_spaces() {
    assert_eq!(rows(&"水".repeat(60)), [25, 25, 10]);
    // A full stop does not begin a row, nor does an opening bracket end one.
    assert_eq!(rows(&format!("{}。水水", "水".repeat(25))), [24, 3, 0]);
    assert_eq!(rows(&format!("{}「水水", "水".repeat(24))), [24, 2, 0]);
    // An early space is not the only place to break, and a word of narrow letters stays whole.
    assert_eq!(rows(&format!("水 {}", "水".repeat(30))), [24, 7, 0]);
    assert_eq!(rows(&format!("{}-.-.-.水", "水".repeat(10))), [11, 0, 0]);
}

#[test]
fn paging_goes_by_the_width_of_letters_and_never_by_the_font() {
    let line = "水".repeat(100);
    let kit = staged(&meadow(&[]), &[], &line, "");
    assert_eq!([pages(&kit), pages(&written(tiny(), &line, "font_size = 6"))], [2, 2]);
    assert_eq!(pages(&kit.in_format_1()), 2);
}

#[test]
fn narrow_text_wraps_as_it_did_in_the_first_release() {
    let line =
        "A well-to-do café owner’s stock/inventory—déjà-vu—was long-forgotten, and/or re-counted twice over.";
    let kit = staged(&meadow(&[]), &[], line, "");
    let second = kit.after("wait*60");
    let old = kit.in_format_1();
    assert_eq!(difference(&second, &old.with(old.old_replay(1, "input wait*60"))), None);
}

#[test]
fn a_wide_colon_ends_a_name_but_not_a_sentence() {
    let speaker = |line: &str| {
        let state = written(tiny(), line, "").after("wait").state();
        state.dialogue().unwrap().speaker().map(str::to_owned)
    };
    assert_eq!([speaker("長老：水"), speaker("そして、言った：水")], [Some("長老".to_owned()), None]);
}

#[test]
fn a_font_that_is_no_font_is_refused_with_the_reason() {
    let whole = ttf(&[[0, 0], [0, 500], [500, 0]]);
    let cases: [(Vec<u8>, &str); 11] = [
        (Vec::new(), "not a font"),
        (b"Dear diary".into(), "not a font"),
        (b"wOF2....".into(), "packed for the web"),
        (b"\x01fcp....".into(), "pcf2bdf"),
        (b"version https://git-lfs.github.com/spec/v1".into(), "Git LFS"),
        (whole[..40].into(), "damaged"),
        (tiny().replace("ENDFONT", "").into(), "cut short"),
        (tiny().replace("F8\nENDCHAR", "ENDCHAR").into(), "font:20: the font is damaged"),
        (tiny().replace("8020", "oops").into(), "`oops`"),
        (tiny().replace("BBX 5", "BBX 5000").into(), "64 pixels"),
        (bdf(["Martian", "3"], 1).into(), "martian-3"),
    ];
    for (font, reason) in cases {
        assert_mentions(&written(font, "Hi.", "").refusal(), &["font", reason]);
    }
    assert_mentions(&written(tiny(), "Hi.", "font_size = 900").refusal(), &["`font_size`", "6 to 32"]);
}

#[test]
fn a_font_with_any_byte_damaged_is_drawn_or_refused() {
    let whole = ttf(&[[0, 0], [0, 500], [500, 0]]);
    let kit = staged("@", &[], "Hi.", "[ui]\nfont = 'font'\nhud = 'A'");
    let mut drawn = 0;
    let mut surface = tilewalk::Surface::new(64, 64);
    for at in (0..whole.len()).step_by(3) {
        let mut font = whole.clone();
        font[at] ^= 0x7f;
        kit.write("font", font);
        if let Ok(project) = tilewalk::Project::load(kit.dir()) {
            Game::new(&project, 0).draw(&mut surface);
            drawn += 1;
        }
    }
    assert!((20..whole.len() / 3).contains(&drawn), "{drawn}");
}

#[cfg(feature = "cli")]
#[test]
fn check_warns_of_letters_that_neither_font_has() {
    let (passes, said) = crate::presentation::check(&written(tiny(), "A é 水 火", ""));
    assert!(passes && said.contains("the font lacks `火` (U+706B)\n"), "{said}");
    let (passes, said) = crate::presentation::check(&staged("@", &[], "水", ""));
    assert!(!passes && said.contains("`font` under [ui]"), "{said}");
}

#[cfg(feature = "cli")]
#[test]
fn check_warns_once_of_a_script_that_needs_shaping_even_if_the_font_has_it() {
    let font = || bdf(["ISO10646", "1"], 0x5d0);
    let (passes, said) = crate::presentation::check(&written(font(), "\u{5d0}\nA \u{5d0}", ""));
    assert!(passes && said.matches("(U+05D0) is drawn incorrectly").count() == 1, "{said}");

    let kit = written(font(), "A", "");
    kit.write("lang/he.po", "msgid \"A\"\nmsgstr \"\u{5d0}\"\n");
    assert_mentions(&crate::presentation::check(&kit).1, &["(U+05D0) is drawn incorrectly", "he.po"]);
}

/// A letter that is an upright bar of this width.
fn stem(width: i16) -> [[i16; 2]; 4] {
    [[0, 0], [0, 700], [width, 700], [width, 0]]
}

#[test]
fn a_variable_font_is_drawn_at_the_nearest_weight_to_regular() {
    // The stem is 100 units wide at the default weight, which is the least, and 500 at the greatest.
    let variable = |least: i16, greatest: i16| {
        let axis = [b"wght".to_vec(), words(&[least, 0, least, 0, greatest, 0, 0, 256])].concat();
        let fvar = [words(&[1, 0, 16, 2, 1, 20, 0, 8]), axis].concat();
        let header =
            words(&[1, 0, 1, 0, 0, 26, 2, 0, 0, 26, 0, 0, 15, 1, 10, 19, 0xa000_u16.cast_signed(), 0x4000]);
        let gvar = [header, vec![0, 0x47], words(&[0, 0, 400, 400, 0, 0, 0, 0]), vec![0x87, 0]].concat();
        ttf_with(&stem(100), [0, 3, 65], vec![(b"fvar", fvar), (b"gvar", gvar)])
    };
    for (least, greatest, width) in [(100, 900, 250), (100, 300, 500), (500, 900, 100), (1, 3, 100)] {
        let expected = ink(ttf(&stem(width)), "A", "font_size = 20");
        assert_eq!(ink(variable(least, greatest), "A", "font_size = 20"), expected, "{least} to {greatest}");
    }
}

#[test]
fn a_symbol_or_mac_roman_character_map_is_read_and_another_is_named() {
    let expected = ink(ttf(&stem(500)), "A", "font_size = 20");
    let cases = [
        ([3, 0, 0xf041], "A"),
        ([3, 0, 0xf041], "\u{f041}"),
        ([3, 0, 0x41], "A"),
        ([3, 0, 0xf080], "€"),
        ([1, 0, 0x8e], "é"),
    ];
    for (map, letter) in cases {
        assert_eq!(ink(ttf_with(&stem(500), map, Vec::new()), letter, "font_size = 20"), expected, "{map:?}");
    }
    let shift_jis = written(ttf_with(&stem(500), [3, 2, 65], Vec::new()), "A", "");
    assert_mentions(&shift_jis.refusal(), &["character map"]);
}
