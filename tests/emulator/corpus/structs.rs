//! Structs that are nested, copied, returned and kept in arrays.

use crate::{hide, put};

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
struct Point {
    x: i16,
    y: i8,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Actor {
    at: Point,
    speed: Point,
    score: u32,
    tiles: [u8; 3],
    alive: bool,
}

#[inline(never)]
fn spawn(n: u8) -> Actor {
    Actor {
        at: Point { x: i16::from(n) * 100, y: -(n as i8) },
        speed: Point { x: -70, y: 3 },
        score: 0xFFFF,
        tiles: [n; 3],
        alive: n != 2,
    }
}

#[inline(never)]
fn step(actor: &mut Actor) {
    actor.at.x += actor.speed.x;
    actor.at.y += actor.speed.y;
    actor.score += 1;
    actor.tiles[1] ^= 0x10;
}

pub fn run() {
    let mut actors = [Actor::default(); 5];
    for n in 0..hide(5) {
        actors[usize::from(n)] = spawn(n);
    }
    let before: Actor = actors[hide(3)];
    actors.iter_mut().filter(|actor| actor.alive).for_each(step);
    actors.swap(hide(0), hide(4));
    for actor in &actors {
        put((actor.at.x, actor.at.y));
        put(actor.score);
        put(&actor.tiles[..]);
        put(*actor == before);
        put(actor.at < before.at);
    }
}
