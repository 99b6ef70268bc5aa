//! The pool's own work over whole Go playouts, which are recorded on the host and replayed.

use anyhow::{Context, Result, ensure};
use nespick::go::{Position, VetoBalancer};
use nespick::{FreeCells, Rng, Source};

use crate::bench::Bench;
use crate::cases::Job;
use crate::setting::{self, Form};
use crate::{Figures, Row, by_hand, c, code_of, rust};

const SOURCE: &str = include_str!("../baselines/free_cells.rs");
/// Playouts on each board.
const GAMES: u16 = 8;

/// One way of finding moves.
#[derive(Debug, Clone, Copy)]
struct Work {
    /// Starting on an empty board.
    start: Figures,
    /// Finding a move, and noting its stone and its captures.
    per_move: Figures,
}

struct Game {
    first_state: u16,
    moves: Vec<Move>,
}

struct Move {
    /// The empty cells that the filter turned down.
    rejected: Vec<u8>,
    played: Option<u8>,
    captured: Vec<u8>,
}

/// For each board, the rows `start` and `move`, and `scan` for listing the acceptable cells afresh
/// on every move, as plain C does too.
pub(crate) fn run(form: Form, with_c: bool) -> Result<Vec<Row>> {
    let board = |side: usize, record: fn(u16) -> Result<Game>| -> Result<[Row; 3]> {
        let games: Vec<Game> = (0..GAMES).map(record).collect::<Result<_>>()?;
        let replay = |bench: &mut Bench, finder: Finder| replay(bench, finder, side * side, &games);
        let (assembly, mut compiled) = rust::compile(form, ("SIDE", side), SOURCE)?;
        let ours: Work = replay(&mut compiled, Finder::Pool)?;
        let mut written: Bench = written_by_hand(form, side)?;
        let by_hand: Work = replay(&mut written, Finder::Pool).context("by hand")?;
        let in_c = || -> Result<[Figures; 2]> {
            let job = Job::new("free_cells", &[("ITEMS", (side * side) as u32)]).in_c_too(1);
            let mut plain: Bench = c::compile(form, &job, 2, c::PLAIN)?;
            plain.call("pick_init", 0)?;
            let tuned: Work = replay(&mut c::compile(form, &job, 2, c::TUNED)?, Finder::Pool)?;
            Ok([tuned.per_move, replay(&mut plain, Finder::Scan("pick_next"))?.per_move])
        };
        let row = |routine, symbol: &str, of: fn(&Work) -> Figures, c| -> Result<Row> {
            Ok(Row {
                form,
                options: setting::PLAIN,
                job: format!("playouts {side}×{side}"),
                routine,
                ours: of(&ours).with_memory(&assembly, symbol),
                by_hand: Some(Figures { rom: written.size(symbol)?, ..of(&by_hand) }),
                c,
                code: code_of(&assembly, symbol),
            })
        };
        let scan: Figures = replay(&mut compiled, Finder::Scan("scan_next"))?.per_move;
        let c: Option<[Figures; 2]> = with_c.then(in_c).transpose().context("in C")?;
        let per_move: Row = row("move", "pick_next", |work| work.per_move, c)?;
        Ok([
            row("start", "pick_init", |work| work.start, None)?,
            per_move.clone(),
            Row { routine: "scan", ours: scan, by_hand: None, c: None, ..per_move },
        ])
    };
    let boards =
        [board(9, record::<9, 81>)?, board(13, record::<13, 169>)?, board(15, record::<15, 225>)?];
    Ok(boards.concat())
}

fn written_by_hand(form: Form, side: usize) -> Result<Bench> {
    const NAMES: &str =
        "state = ::pick_state\ncounts = ::pick_counts\narray = ::pick_board\nINSTANCES = 0\n";
    let job = Job::new("free_cells", &[("WIDTH", side as u32), ("HEIGHT", side as u32)]);
    let mut text: String = by_hand::variable("pick_counts", 2, true);
    for (name, boards) in [("pick_state", 2), ("pick_board", 1), ("pick_rejected", 1)] {
        text += &by_hand::variable(name, boards * side * side, false);
    }
    for (verb, body) in
        [("init", "init"), ("next", "filter"), ("filled", "filled"), ("freed", "freed")]
    {
        text +=
            &by_hand::routine(&format!("pick_{verb}"), &format!("free_cells_{body}"), &job, NAMES);
    }
    by_hand::with_generator(form, &text)
}

fn record<const SIDE: usize, const AREA: usize>(seed: u16) -> Result<Game> {
    let generator = Rng::new(seed);
    Ok(Game { first_state: generator.state(), moves: play::<SIDE, AREA>(generator)? })
}

fn play<const SIDE: usize, const AREA: usize>(mut generator: impl Source) -> Result<Vec<Move>> {
    let (mut position, mut pool) =
        (Position::<SIDE, SIDE, AREA>::new(), FreeCells::<SIDE, SIDE, AREA>::new());
    let (mut veto, mut moves): (VetoBalancer, Vec<Move>) = (VetoBalancer::new(), Vec::new());
    pool.start(&position, &mut generator);
    let mut passes: u8 = 0;
    while passes < 2 && moves.len() < 3 * AREA {
        let (mut rejected, mut captured): (Vec<u8>, Vec<u8>) = Default::default();
        let played: Option<u8> = pool.generate(&position, |cell| {
            let accepted: bool = position.accepts(cell, &mut veto);
            rejected.extend((!accepted).then_some(cell));
            accepted
        });
        if let Some(cell) = played {
            position.play(cell)?;
            pool.filled(cell);
            captured = position.captured().into();
            captured.iter().for_each(|&cell| pool.freed(cell, &mut generator));
            passes = 0;
        } else {
            position.pass();
            passes += 1;
        }
        moves.push(Move { rejected, played, captured });
    }
    Ok(moves)
}

#[derive(Clone, Copy, PartialEq)]
enum Finder {
    /// It must find the very moves that the host did.
    Pool,
    /// This routine keeps no state, and may find any acceptable move.
    Scan(&'static str),
}

fn replay(bench: &mut Bench, finder: Finder, area: usize, games: &[Game]) -> Result<Work> {
    let (mut starts, mut moves): (Vec<u32>, Vec<u32>) = Default::default();
    for game in games {
        let mut board: Vec<u8> = vec![0; area];
        bench.write("pick_board", &board)?;
        if finder == Finder::Pool {
            bench.write("rng_state", &game.first_state.to_le_bytes())?;
        }
        starts.push(if finder == Finder::Pool { bench.call("pick_init", 0)?.cycles } else { 0 });
        for Move { rejected, played, captured } in &game.moves {
            let mut filter: Vec<u8> = vec![0; area];
            rejected.iter().for_each(|&cell| filter[usize::from(cell)] = 1);
            bench.write("pick_rejected", &filter)?;
            let found = bench
                .call(if let Finder::Scan(symbol) = finder { symbol } else { "pick_next" }, 0)?;
            let (cell, mut cycles): (u8, u32) = (found.registers.a, found.cycles);
            let is_right: bool = match (finder, played) {
                (Finder::Scan(_), Some(_)) => {
                    board.get(usize::from(cell)) == Some(&0) && !rejected.contains(&cell)
                }
                _ => cell == played.unwrap_or(255),
            };
            ensure!(is_right, "it found {cell} where the host played {played:?}");
            played.iter().for_each(|&cell| board[usize::from(cell)] = 1);
            captured.iter().for_each(|&cell| board[usize::from(cell)] = 0);
            bench.write("pick_board", &board)?;
            if finder == Finder::Pool {
                let freed = captured.iter().map(|&cell| ("pick_freed", cell));
                for (symbol, cell) in
                    played.map(|cell| ("pick_filled", cell)).into_iter().chain(freed)
                {
                    cycles += bench.call(symbol, cell.into())?.cycles;
                }
            }
            moves.push(cycles);
        }
    }
    Ok(Work { start: Figures::observed(&starts), per_move: Figures::observed(&moves) })
}
