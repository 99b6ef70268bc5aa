//! One routine for each selector, as a game would have it: state at a fixed address, and the
//! generator inlined.

use nespick::{
    below, list, shuffle, Bag, Balancer, Board, Fair16, Fast, FreeCells, History, Lru, NoRepeat,
    Pity, Profile, RingLru, Small, Source, Sweep, Weighted,
};

use crate::random::Rng;

/// Makes one pick.
pub type Probe = extern "C" fn() -> u8;

pub const PROBES: usize = 14;
/// How many of them, from the first, use no selector.
pub const PLAIN_PROBES: u8 = 2;

/// In the order of the rows on the screen.
pub const fn all<P: Timed>() -> [Probe; PROBES] {
    [
        byte::<P>,
        modulo::<P>,
        range::<P>,
        lru::<P>,
        ring_lru::<P>,
        no_repeat::<P>,
        balancer::<P>,
        bag::<P>,
        history::<P>,
        weighted::<P>,
        pity::<P>,
        sweep::<P>,
        shuffle_four::<P>,
        free_cell::<P>,
    ]
}

/// A profile with a generator of its own.
pub trait Timed: Profile + Sized {
    fn generator() -> *mut Fair16<Self>;
}

impl Timed for Fast {
    fn generator() -> *mut Fair16<Self> {
        #[link_section = ".zp"]
        static mut FAST_GENERATOR: Fair16<Fast> = Fair16::new(1);
        &raw mut FAST_GENERATOR
    }
}

impl Timed for Small {
    fn generator() -> *mut Fair16<Self> {
        #[link_section = ".zp"]
        static mut SMALL_GENERATOR: Fair16<Small> = Fair16::new(1);
        &raw mut SMALL_GENERATOR
    }
}

/// Defines a probe from its state, which both profiles share, and its pick.
macro_rules! probe {
    ($name:ident: $type:ty = $opening:expr, |$state:pat_param, $rng:pat_param| $pick:expr) => {
        extern "C" fn $name<P: Timed>() -> u8 {
            static mut STATE: $type = $opening;
            let state: *mut $type = &raw mut STATE;
            // SAFETY: only probes use these statics, and no probe runs inside another.
            let ($state, $rng) = unsafe { (&mut *state, &mut *P::generator()) };
            $pick
        }
    };
}

list!(Weights = [40, 25, 12, 10, 6, 4, 2, 1]);

probe!(byte: () = (), |_, rng| rng.next_byte());
probe!(modulo: () = (), |_, rng| rng.next_byte() % 12);
probe!(range: () = (), |_, rng| below::<6>(rng));
probe!(lru: Lru<12, 8> = Lru::new(), |targets, rng| targets.next(rng));
probe!(ring_lru: RingLru<12, 8> = RingLru::new(), |targets, rng| targets.next(rng));
probe!(no_repeat: NoRepeat<9> = NoRepeat::new(), |pills, rng| pills.next(rng));
probe!(balancer: Balancer = Balancer::new::<5>(), |sides, rng| sides.next(rng).into());
probe!(bag: Bag<7> = Bag::new(), |pieces, rng| pieces.next(rng));
probe!(history: History<7, 4, 6> = History::new(), |pieces, rng| pieces.next(rng));
probe!(weighted: Weighted<8, Weights> = Weighted::new(), |items, rng| items.next(rng));
probe!(pity: Pity<10> = Pity::new(), |gems, rng| gems.next(rng).into());
probe!(sweep: Sweep<960> = Sweep::new(), |tiles, _| tiles.next() as u8);
probe!(shuffle_four: [u8; 4] = [0, 1, 2, 3], |cards, rng| {
    shuffle(rng, cards);
    cards[0]
});

// A token jumps to a free cell: one pick, one fill and one free.
probe!(free_cell: (FreeCells<4, 4, 16>, Token) = (FreeCells::new(), Token(0)), |(pool, token), rng| {
    if let Some(cell) = pool.generate(token, |_| true) {
        pool.filled(cell);
        pool.freed(core::mem::replace(&mut token.0, cell), rng);
    } else {
        start(pool, token);
    }
    token.0
});

/// A board with just this cell filled.
struct Token(u8);

impl Board for Token {
    fn is_empty(&self, cell: u8) -> bool {
        cell != self.0
    }
}

#[inline(never)]
fn start(pool: &mut FreeCells<4, 4, 16>, token: &Token) {
    pool.start(token, &mut Rng);
}
