//! Leaving and continuing outer loops, with a value.

use crate::{hide, put};

pub fn run() {
    let (rows, columns): (u8, u8) = (hide(9), hide(7));
    let mut sum: u16 = 0;
    'rows: for row in 0..rows {
        for column in 0..columns {
            if column > row {
                continue 'rows;
            }
            if row + column == hide(13) {
                break 'rows;
            }
            for step in column..row {
                sum += u16::from(step ^ row);
            }
            put(sum);
        }
    }
    let mut n: u16 = hide(27);
    let mut steps: u8 = 0;
    put(loop {
        if n == 1 {
            break steps;
        }
        n = if n % 2 == 0 { n / 2 } else { 3 * n + 1 };
        steps += 1;
    });
}
