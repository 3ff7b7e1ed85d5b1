//! What the dialogue box shows: choices, the speaker, and letters.

use crate::kit::{Kit, picture};
use image::RgbaImage;
use std::collections::HashMap;

fn talk(lines: &str, keys: &str) -> RgbaImage {
    let kit = Kit::game("@A", &["A sign script=k solid=true"], &format!("=== k\n{lines}"));
    picture(&kit.after(&format!("right action wait*60 {keys}")).frame())
}

fn list(items: std::ops::Range<u8>) -> String {
    let choices: String = items.map(|item| format!("+ [Item {}]\n", char::from(b'A' + item))).collect();
    format!("Pick.\n{choices}")
}

/// The first and last row of pixels in which two frames differ.
fn differing_rows(a: &RgbaImage, b: &RgbaImage) -> [u32; 2] {
    let differs = |y: &u32| (0..a.width()).any(|x| a.get_pixel(x, *y) != b.get_pixel(x, *y));
    [(0..a.height()).find(differs).unwrap(), (0..a.height()).rfind(differs).unwrap()]
}

#[test]
fn a_long_list_is_marked_at_the_end_where_it_goes_on() {
    let [top, _] = differing_rows(&talk(&list(0..9), ""), &talk(&list(0..12), ""));
    assert!(top > 340, "only the foot of the list differs, not row {top}");
    let to_last = |count: usize| "down wait ".repeat(count - 1);
    let [_, bottom] = differing_rows(&talk(&list(3..12), &to_last(9)), &talk(&list(0..12), &to_last(12)));
    assert!(bottom < 150, "only the head of the list differs, not row {bottom}");
}

#[test]
fn choices_of_any_width_leave_the_whole_name_in_sight() {
    let name = |choice: &str| {
        let frame = talk(&format!("Keeper of the Gate: Well?\n+ [{choice}]\n+ [No]"), "");
        image::imageops::crop_imm(&frame, 20, 336, 200, 28).to_image()
    };
    let alone = name("Yes");
    for letters in [28, 30, 32, 48, 200] {
        assert!(name(&"m".repeat(letters)) == alone, "{letters}");
    }
}

#[test]
fn each_letter_of_an_alphabet_has_a_shape_of_its_own() {
    let vietnamese = "aàáảãạăằắẳẵặâầấẩẫậdđeèéẻẽẹêềếểễệiìíỉĩịoòóỏõọôồốổỗộơờớởỡợuùúủũụưừứửữựyỳýỷỹỵ";
    let cyrillic = "гґғєеіїийӣкқҡнңҥоөӧуўүұӯхҳһжҗчҷзҙәӑ";
    for alphabet in [vietnamese, cyrillic, "əeǎǐǒǔǖǘǚǜṣṭḥḍṛṇɛɔɓɗƙ"] {
        let mut shapes = HashMap::new();
        // The first is a letter that the font lacks.
        for letter in format!("水{alphabet}{}", alphabet.to_uppercase()).chars() {
            let twin = shapes.insert(talk(&format!("x{letter}"), "").into_raw(), letter);
            assert_eq!(twin, None, "{letter}");
        }
    }
}
