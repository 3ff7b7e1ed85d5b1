//! Writes pictures of letters as a BDF font.

use crate::canvas::Canvas;
use std::fmt::Write;

/// A font of 12 pixels. A letter advances by the width of its picture, whose last two rows hang below the line.
pub fn font(name: &str, letters: &[(char, Canvas)]) -> String {
    let mut text = format!(
        "STARTFONT 2.1\nFONT {name}\nSIZE 12 72 72\nFONTBOUNDINGBOX 12 12 0 -2\nSTARTPROPERTIES 3\nPIXEL_SIZE 12\n\
         CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS {}\n",
        letters.len()
    );
    for (letter, picture) in letters {
        let code = u32::from(*letter);
        let width = picture.width;
        let height = picture.height;
        let _ = writeln!(
            text,
            "STARTCHAR U+{code:04X}\nENCODING {code}\nSWIDTH {} 0\nDWIDTH {width} 0\nBBX {width} {height} 0 -2\nBITMAP",
            width * 1000 / 12
        );
        for y in 0..height {
            for left in (0..width).step_by(8) {
                let byte: u8 = (0..8).filter(|&x| picture.get(left + x, y) != '.').map(|x| 0x80 >> x).sum();
                let _ = write!(text, "{byte:02X}");
            }
            text += "\n";
        }
        text += "ENDCHAR\n";
    }
    text + "ENDFONT\n"
}
