//! The same cartridge on FCEUX, a desktop emulator that people debug with.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::Buttons;

const SCRIPT: &str = include_str!("fceux.lua");
const SECONDS_ALLOWED: &str = "120";
const INSTALL: &str = "On Debian or Ubuntu: sudo apt-get install fceux xvfb xauth";

/// Runs a frame for each of `buttons` in FCEUX, under Xvfb, and gives the bytes at `addresses`
/// after each. `scratch` is an empty folder, given by its full path.
pub fn run_in_fceux(
    rom: &[u8],
    buttons: &[Buttons],
    addresses: Range<u16>,
    scratch: &Path,
) -> Result<Vec<Vec<u8>>> {
    let [rom_path, script, input, output]: [PathBuf; 4] =
        ["cartridge.nes", "script.lua", "input", "output"].map(|name| scratch.join(name));
    fs::write(&rom_path, rom)?;
    fs::write(&script, SCRIPT)?;
    fs::write(&input, buttons.iter().map(|held| held.0).collect::<Vec<u8>>())?;

    let run: Output = Command::new(find("xvfb-run")?)
        .args(["--auto-servernum", "timeout", "--kill-after=2", SECONDS_ALLOWED])
        .arg(find("fceux")?)
        .args(["--no-config", "1", "--sound", "0", "--loadlua"])
        .args([&script, &rom_path])
        .envs([("HOME", scratch), ("INPUT", &input), ("OUTPUT", &output)])
        .env("SDL_AUDIODRIVER", "dummy")
        .env("FIRST_ADDRESS", addresses.start.to_string())
        .env("LENGTH", addresses.len().to_string())
        .current_dir(scratch)
        .output()
        .context("cannot start xvfb-run")?;

    // FCEUX often crashes as it exits, so its status says nothing. The output's length does.
    let bytes: Vec<u8> = fs::read(&output).unwrap_or_default();
    ensure!(
        !bytes.is_empty() && bytes.len() == buttons.len() * addresses.len(),
        "FCEUX stopped before the last frame:\n{}{}",
        String::from_utf8_lossy(&run.stdout),
        String::from_utf8_lossy(&run.stderr)
    );
    Ok(bytes.chunks(addresses.len()).map(<[u8]>::to_vec).collect())
}

fn find(program: &str) -> Result<PathBuf> {
    // Debian keeps games in a folder that is often not on PATH.
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .chain([PathBuf::from("/usr/games")])
        .map(|folder| folder.join(program))
        .find(|path| path.is_file())
        .with_context(|| format!("{program} is not installed. {INSTALL}"))
}
