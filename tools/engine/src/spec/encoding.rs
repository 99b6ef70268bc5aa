//! The text of a spec, as editors and shells leave it.

use super::table::Fault;

/// The first sign that `text` was decoded from something else than UTF-8 or marked UTF-16.
pub fn fault(text: &str) -> Option<Fault> {
    let (offset, sign) = text.match_indices(['\0', char::REPLACEMENT_CHARACTER]).next()?;
    let cause: &str = match sign {
        "\0" => "a zero byte, as UTF-16 does where it is appended or lacks its byte-order mark",
        _ => "a letter in another encoding, such as Windows-1252",
    };
    Some(Fault { offset, message: format!("the file has {cause}; save it as UTF-8") })
}

/// `text` with plain line ends and spaces, and without the marks that cannot be seen. Each line
/// keeps its number.
pub fn tidy(text: &str) -> String {
    let plain = |letter: char| match letter {
        '\u{FEFF}' | '\u{200B}' | '\u{2060}' => None,
        '\r' => Some('\n'),
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{3000}' => Some(' '),
        _ => Some(letter),
    };
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}
