// Jobs that any game has, as a Rust programmer would write them. ordinary.c has the same ones.
// Each is compiled alone, with `from` and `to` of `BYTES` bytes, behind an entry that calls it.

#[no_mangle]
static mut from: [u8; BYTES] = [0; BYTES];
#[no_mangle]
static mut to: [u8; BYTES] = [0; BYTES];

unsafe fn fill(value: u16) -> u16 {
    to.fill(value as u8);
    0
}

unsafe fn copy(_: u16) -> u16 {
    to.copy_from_slice(&from);
    0
}

unsafe fn copy_some(len: u16) -> u16 {
    let len = usize::from(len & 511);
    to[..len].copy_from_slice(&from[..len]);
    0
}

unsafe fn scroll(_: u16) -> u16 {
    to.copy_within(..to.len() - 32, 32);
    0
}

fn sixteenth(value: u16) -> u16 {
    (value as i16 / 16) as u16
}

fn product(both: u16) -> u16 {
    (both & 255) * (both >> 8)
}

fn quotient(value: u16) -> u16 {
    value / (value & 255 | 1)
}

unsafe fn digits(mut value: u16) -> u16 {
    for digit in to.iter_mut().rev() {
        *digit = (value % 10) as u8;
        value /= 10;
    }
    0
}

/// Pairs of a count and a byte, up to a count of 0.
unsafe fn run_lengths(_: u16) -> u16 {
    let (mut read, mut written) = (0, 0);
    while from[read] != 0 {
        for _ in 0..from[read] {
            to[written] = from[read + 1];
            written += 1;
        }
        read += 2;
    }
    written as u16
}

unsafe fn checksum(_: u16) -> u16 {
    from.iter().fold(0, |sum, &byte| sum.wrapping_add(byte.into()))
}

unsafe fn sort(_: u16) -> u16 {
    for next in 1..BYTES {
        let (value, mut slot) = (to[next], next);
        while slot > 0 && to[slot - 1] > value {
            to[slot] = to[slot - 1];
            slot -= 1;
        }
        to[slot] = value;
    }
    0
}

#[repr(C)]
struct Actor {
    x: u8,
    y: u8,
    dx: u8,
    dy: u8,
    alive: u8,
}

unsafe fn as_array<T, const N: usize>() -> &'static mut [T; N] {
    const { assert!(size_of::<[T; N]>() <= BYTES) };
    &mut *to.as_mut_ptr().cast()
}

unsafe fn move_actors(_: u16) -> u16 {
    for actor in as_array::<Actor, 16>().iter_mut().filter(|actor| actor.alive & 1 != 0) {
        actor.x = actor.x.wrapping_add(actor.dx);
        actor.y = actor.y.wrapping_add(actor.dy);
    }
    0
}

unsafe fn collisions(point: u16) -> u16 {
    let [x, y] = point.to_le_bytes();
    let touches = |actor: &&Actor| x.wrapping_sub(actor.x) < 64 && y.wrapping_sub(actor.y) < 64;
    as_array::<Actor, 16>().iter().filter(touches).count() as u16
}

#[repr(C)]
struct Enemy {
    x: u8,
    y: u8,
    health: u8,
    targets: nespick::Lru<12, 8>,
}

unsafe fn enemy_target<const N: usize>(enemy: u16) -> u16 {
    as_array::<Enemy, N>()[usize::from(enemy as u8) % N].targets.next(&mut rng_state).into()
}

unsafe fn enemies_8(enemy: u16) -> u16 {
    enemy_target::<8>(enemy)
}

unsafe fn enemies_32(enemy: u16) -> u16 {
    enemy_target::<32>(enemy)
}
