//! Runs the demo cartridge with no window: what `make` shows, and the README's pictures.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use nespick_demo::{Cost, Page, Run, Session, measure_costs};
use nespick_harness::{Buttons, Setup};

/// The wait on the title, and so the seed.
const TITLE_FRAMES: u32 = 20;
const PICKS_PRINTED: usize = 20;
const PICTURE_SCALE: usize = 2;

/// The rounds to play on each page, and who picks in a round, in order.
const TOUR: [(Page, usize, &[&str]); 6] = [
    (Page::Targets, 40, &["plain", "lru", "ring-lru"]),
    (Page::Pills, 118, &["plain", "no-repeat"]),
    (Page::Runner, 40, &["plain", "balancer"]),
    (Page::Pieces, 71, &["plain", "bag", "history"]),
    (Page::Loot, 222, &["plain item", "plain gem", "weighted", "pity"]),
    (Page::Go, 88, &["free-cells"]),
];

/// Runs nespick's demo cartridge with no window.
#[derive(Parser)]
struct Args {
    /// The cartridge
    #[arg(value_name = "FILE.nes")]
    rom: PathBuf,
    #[command(subcommand)]
    action: Action,
}

#[derive(Subcommand)]
enum Action {
    /// Print what each selector picked and what it cost, and save a screenshot
    Report {
        #[arg(value_name = "FILE.png")]
        screenshot: PathBuf,
    },
    /// Save a picture of every page
    Pictures { folder: PathBuf },
}

fn main() -> Result<()> {
    let Args { rom, action } = Args::parse();
    let image: Vec<u8> =
        fs::read(&rom).with_context(|| format!("cannot read {}", rom.display()))?;
    let mut session = Session::boot(&image, Setup::default())
        .with_context(|| format!("cannot run {}", rom.display()))?;
    session.frames(TITLE_FRAMES)?;
    match action {
        Action::Report { screenshot } => report(&mut session, &screenshot),
        Action::Pictures { folder } => pictures(&mut session, &folder),
    }
}

fn report(session: &mut Session, screenshot: &Path) -> Result<()> {
    println!("The first {PICKS_PRINTED} picks on each page, made by the 6502 with fair16:");
    for (page, _, pickers) in TOUR {
        play(session, page, PICKS_PRINTED * pickers.len())?;
        print_picks(session.run(), pickers);
        if page == Page::Targets {
            save(session, screenshot)?;
        }
    }
    println!("\nCycles per pick in the fast profile, with the call. A frame has 29,780.");
    println!("  {:<12} {:>14} {:>22}", "", "by the console", "by the emulator");
    println!("  {:<12} {:>14} {:>10} {:>5} {:>5}", "", "mean", "mean", "min", "max");
    for cost in measure_costs(session, 0)? {
        let Cost { name, shown, calls } = &cost;
        let (least, most) = (calls.iter().min().unwrap_or(&0), calls.iter().max().unwrap_or(&0));
        println!("  {name:<12} {shown:>14} {:>10.1} {least:>5} {most:>5}", cost.mean());
    }
    println!("\nSaved {}", screenshot.display());
    Ok(())
}

fn pictures(session: &mut Session, folder: &Path) -> Result<()> {
    let path = |page: Page| folder.join(format!("{page:?}.png").to_lowercase());
    save(session, &path(Page::Title))?;
    for (page, rounds, pickers) in TOUR {
        play(session, page, rounds * pickers.len())?;
        save(session, &path(page))?;
    }
    measure_costs(session, 0)?;
    session.press(Buttons::B)?;
    save(session, &path(Page::Cycles))?;
    println!("Saved {} pictures in {}", Page::ALL.len(), folder.display());
    Ok(())
}

/// Stops in the middle of the round that makes the last of `picks`.
fn play(session: &mut Session, page: Page, picks: usize) -> Result<()> {
    session.turn_to(page)?;
    session.hurry()?;
    for count in 1..=picks {
        session.wait_until("a pick", |session| session.run().picks.len() >= count)?;
    }
    session.frames(if page == Page::Targets { 5 } else { 2 })
}

fn print_picks(run: &Run, pickers: &[&str]) {
    println!("\n{:?}, seed {}", run.page, run.seed);
    for (index, picker) in pickers.iter().enumerate() {
        let own = run.picks.iter().skip(index).step_by(pickers.len()).take(PICKS_PRINTED);
        println!("  {picker:<12}{}", own.map(|pick| format!("{pick:>3}")).collect::<String>());
    }
}

fn save(session: &mut Session, path: &Path) -> Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    session.photograph()?.save_png(path, PICTURE_SCALE)
}
