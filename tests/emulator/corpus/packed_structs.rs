//! Fields at odd addresses.

use crate::{hide, put};

#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Record {
    tag: u8,
    word: u16,
    long: u32,
}

static mut RECORDS: [Record; 3] = [Record { tag: 1, word: 0x02FF, long: 0x03FF_FFFF }; 3];

pub fn run() {
    for i in [2, 0, 2] {
        let record: &mut Record = unsafe { &mut RECORDS[hide(i)] };
        record.word += 1;
        record.long += u32::from(record.tag);
        put((record.word, record.long));
    }
}
