//! A folder to work in, with `nespick` on the path.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

pub const NESPICK: &str = env!("CARGO_BIN_EXE_nespick");

pub fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).expect(name)
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, program: &str) -> Command {
        let inherited = env::var_os("PATH").unwrap();
        let folders = Path::new(NESPICK)
            .parent()
            .map(PathBuf::from)
            .into_iter()
            .chain(env::split_paths(&inherited));
        let mut command = Command::new(program);
        command.current_dir(&self.0).env("PATH", env::join_paths(folders).unwrap());
        command
    }

    pub fn shell(&self, script: &str) -> Command {
        let mut shell = self.command("sh");
        shell.args(["-ec", script]);
        shell
    }

    /// Runs a script that must succeed with no warning, and gives what it printed.
    pub fn run(&self, script: &str) -> String {
        succeed(&mut self.shell(script))
    }

    /// Runs a script that must end with nespick's own failure, and gives the complaint.
    pub fn fail(&self, script: &str) -> String {
        fail(&mut self.shell(script))
    }

    /// Looks a symbol up in a debug file of ld65's.
    pub fn address(&self, debug_file: &str, symbol: &str) -> u16 {
        let text = self.text(debug_file);
        let mut lines = text.lines().filter(|line| line.contains(&format!("name=\"{symbol}\"")));
        let value = lines.find_map(|line| line.split_once("val=0x")).expect(symbol).1;
        u16::from_str_radix(value.split(',').next().unwrap(), 16).unwrap()
    }
}

pub fn succeed(command: &mut Command) -> String {
    // The first use on a machine builds `core`, and that is not what any test is about.
    nespick_cli::toolchain::Toolchain::get().unwrap();
    let output = command.output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.success() && !complaints.to_lowercase().contains("warning"),
        "{command:?}\n{complaints}"
    );
    String::from_utf8(output.stdout).unwrap()
}

pub fn fail(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{command:?}\n{complaint}");
    complaint
}

#[track_caller]
pub fn assert_mentions(text: &str, wanted: &[&str]) {
    for part in wanted {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
