//! Splits the name of a file, a layer or an animation into words.

#[derive(Clone, Copy, PartialEq)]
pub enum Digits {
    /// Digits only separate words, so `Walls2` is `Walls`.
    Dropped,
    /// A number is a word of its own, and so is a size such as `16x16`.
    Kept,
}

/// Splits at signs, spaces and capitals: `NPCWalk_left` gives `NPC`, `Walk` and `left`.
pub fn split(name: &str, digits: Digits) -> Vec<&str> {
    let letters: Vec<(usize, char)> = name.char_indices().collect();
    let mut words = Vec::new();
    let mut start = 0;
    for (index, &(offset, letter)) in letters.iter().enumerate() {
        let near =
            |by: isize| index.checked_add_signed(by).and_then(|at| letters.get(at)).map_or(' ', |own| own.1);
        let is_times =
            |by: isize| near(by) == 'x' && near(by - 1).is_ascii_digit() && near(by + 1).is_ascii_digit();
        let is_in_word = letter.is_alphabetic() || (digits == Digits::Kept && letter.is_numeric());
        let is_capital = letter.is_uppercase() && (near(-1).is_lowercase() || near(1).is_lowercase());
        let is_change = letter.is_ascii_digit() != near(-1).is_ascii_digit() && !is_times(0) && !is_times(-1);
        if !is_in_word || is_capital || is_change {
            words.push(&name[start..offset]);
            start = if is_in_word { offset } else { offset + letter.len_utf8() };
        }
    }
    words.push(&name[start..]);
    words.retain(|word| !word.is_empty());
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_split_at_signs_capitals_and_digits() {
        let name = "NPCWalk2_façade 16x16";
        assert_eq!(split(name, Digits::Kept), ["NPC", "Walk", "2", "façade", "16x16"]);
        assert_eq!(split(name, Digits::Dropped), ["NPC", "Walk", "façade", "x"]);
        assert!(split(" —_", Digits::Kept).is_empty());
    }
}
