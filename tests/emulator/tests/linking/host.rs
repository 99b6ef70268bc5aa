//! The selectors of `every_kind.toml`, as a Rust game would write them.

use nespick::{
    Bag, Balancer, Counting, FreeCells, History, Lfsr, Lru, NoRepeat, Pity, RingLru, Source, Sweep,
    Weighted, below, list,
};

use crate::script::Machine;

list!(Walls = [5, 5, 9, 200, 0, 255, 7]);
list!(BarredPieces = [1, 4]);
list!(BarredTgm = [0]);
list!(Loot = [40, 25, 0, 12, 1]);

#[derive(Default)]
struct Selectors {
    target: Lru<12, 8>,
    wall: RingLru<7, 3, Walls>,
    pill: NoRepeat<9>,
    cell: FreeCells<6, 5, 30>,
    piece: Bag<7, Counting, true, BarredPieces>,
    tgm: History<7, 4, 6, BarredTgm>,
    loot: Weighted<5, Loot>,
    drop: Pity<5, 20>,
    tile: Sweep<300>,
}

pub struct Host {
    pub rng: Lfsr,
    selectors: Selectors,
    side: Balancer,
    toggle: Balancer,
    board: [u8; 30],
}

impl Host {
    pub fn new() -> Self {
        let (side, toggle) = (Balancer::new::<5>(), Balancer::new::<1>());
        Self { rng: Lfsr::new(0), selectors: Selectors::default(), side, toggle, board: [0; 30] }
    }
}

impl Machine for Host {
    fn call(&mut self, routine: &str, input: Option<u16>) -> u16 {
        let Self { rng, selectors, side, toggle, board } = self;
        let Selectors { target, wall, pill, cell, piece, tgm, loot, drop, tile } = selectors;
        let byte = input.unwrap_or_default() as u8;
        match routine {
            "rng_next" => return rng.next_byte().into(),
            "die_next" => return below::<6>(rng).into(),
            "target_next" => return target.next(rng).into(),
            "wall_next" => return wall.next(rng).into(),
            "pill_next" => return pill.next(rng).into(),
            "side_next" => return side.next(rng).into(),
            "toggle_next" => return toggle.next(rng).into(),
            "cell_next" => return cell.generate(board, |_| true).unwrap_or(255).into(),
            "cell_open" => return cell.fill_board_move(board, byte, rng).unwrap_or(255).into(),
            "piece_next" => return piece.next(rng).into(),
            "piece_peek" => return piece.peek().into(),
            "tgm_next" => return tgm.next(rng).into(),
            "loot_next" => return loot.next(rng).into(),
            "drop_next" => return drop.next(rng).into(),
            "tile_next" => return tile.next(),
            "tile_done" => return tile.is_done().into(),

            "rng_seed" => rng.seed(input.unwrap()),
            "rng_stir" => rng.stir(byte),
            "die_init" | "loot_init" => {}
            "target_init" => target.reset(),
            "wall_init" => wall.reset(),
            "pill_init" => pill.reset(rng),
            "side_init" => side.reset(5, rng),
            "side_reset" => side.reset(byte, rng),
            "toggle_init" => toggle.reset(1, rng),
            "toggle_reset" => toggle.reset(byte, rng),
            "cell_init" => cell.start(board, rng),
            "cell_filled" => cell.filled(byte),
            "cell_freed" => cell.freed(byte, rng),
            "piece_init" => piece.reset(rng),
            "tgm_init" => tgm.reset(),
            "drop_init" => drop.reset(),
            "tile_init" => tile.reset(rng),
            _ => panic!("no routine {routine}"),
        }
        0
    }

    fn board(&mut self) -> &mut [u8] {
        &mut self.board
    }
}
