//! Strings, characters and digits.

use crate::{hide, put};

#[inline(never)]
fn digits(mut n: u16, text: &mut [u8; 5]) -> &[u8] {
    let mut at: usize = 5;
    loop {
        at -= 1;
        text[at] = b'0' + (n % 10) as u8;
        n /= 10;
        if n == 0 {
            return &text[at..];
        }
    }
}

pub fn run() {
    for c in hide("Az 9é€😀").chars() {
        put(c.to_ascii_uppercase());
        put(c.to_digit(16));
        put(c.len_utf8());
    }
    for n in [0, 9, 10, 65_535] {
        put(digits(hide(n), &mut [0; 5]));
    }
    for text in ["123", "-128", "128", "x", ""] {
        put(hide(text).parse::<i8>().ok());
    }
}
