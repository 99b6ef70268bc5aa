//! Times `nespick export` and `nespick explain` on ten selectors, once set up.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use tempfile::TempDir;

const RUNS: usize = 5;

const SPEC: &str = r#"[selectors]
die = { kind = "range", count = 6 }
target = { kind = "lru", items = 12, window = 8 }
wall = { kind = "ring-lru", items = 22, window = 4 }
pill = { kind = "no-repeat", count = 9 }
side = { kind = "balancer", max_run = 5 }
cell = { kind = "free-cells", width = 9, height = 9 }
piece = { kind = "bag", items = 7 }
tgm = { kind = "history", count = 7, depth = 4, rolls = 6 }
loot = { kind = "weighted", weights = [40, 25, 12, 10, 6, 4, 2, 1] }
drop = { kind = "pity", percent = 5 }
"#;

fn main() -> Result<()> {
    let folder = TempDir::new()?;
    fs::write(folder.path().join("ten.toml"), SPEC)?;
    for arguments in [&["export", "ten.toml", "--out", "."][..], &["explain", "ten.toml"]] {
        let mut nespick = Command::new(env!("CARGO_BIN_EXE_nespick"));
        nespick.current_dir(&folder).args(arguments).stdout(Stdio::null());
        let median: Duration = median_time(&mut nespick)?;
        println!("nespick {} of ten selectors: {median:.2?} (median of {RUNS})", arguments[0]);
    }
    Ok(())
}

fn median_time(command: &mut Command) -> Result<Duration> {
    let mut time = || -> Result<Duration> {
        let start = Instant::now();
        ensure!(command.status()?.success(), "{command:?} failed");
        Ok(start.elapsed())
    };
    // The first run may have to fill the cache.
    time()?;
    let mut times: Vec<Duration> = (0..RUNS).map(|_| time()).collect::<Result<_>>()?;
    times.sort();
    Ok(times[RUNS / 2])
}
