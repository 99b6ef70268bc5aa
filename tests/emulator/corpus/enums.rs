//! Enums with data, niches and `?`.

use crate::{emit, hide, put};

#[derive(Clone, Copy)]
enum Command {
    Wait,
    Move(i8, i8),
    Score(u32),
    Say(&'static str),
    Both { flag: bool, count: u16 },
}

#[derive(Clone, Copy)]
enum Fault {
    Empty = 3,
    Unknown = 200,
}

#[inline(never)]
fn decode(bytes: &[u8]) -> Result<Command, Fault> {
    Ok(match *bytes.first().ok_or(Fault::Empty)? {
        0 => Command::Wait,
        1 => Command::Move(-1, bytes.len() as i8),
        2 => Command::Score(70_000),
        3 => Command::Say("hello"),
        4 => Command::Both { flag: true, count: 513 },
        _ => return Err(Fault::Unknown),
    })
}

#[inline(never)]
fn show(command: Command) {
    match command {
        Command::Wait => emit(0),
        Command::Move(x, y) => put((x, y)),
        Command::Score(points) => put(points),
        Command::Say(text) => put(text.as_bytes()),
        Command::Both { flag, count } => put((flag, count)),
    }
}

pub fn run() {
    let script: &[u8] = hide(&[4, 3, 9, 2, 1, 0]);
    for start in 0..=script.len() {
        match decode(&script[start..]) {
            Ok(command) => show(command),
            Err(fault) => put(fault as u8),
        }
    }
    for nested in [None, Some(None), Some(Some(false)), Some(Some(true))] {
        put(hide(nested));
    }
    put(core::num::NonZeroU16::new(hide(256)).map(|n| n.get()));
}
