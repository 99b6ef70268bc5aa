//! Runs assemblers and compilers on an export.

use std::fs;
use std::process::{Command, Output};

use nespick_engine::export::File;
use tempfile::TempDir;

use crate::game::{ENTRY, RAM, ZERO_PAGE};

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[File]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        files.iter().for_each(|file| folder.write(file.name, &file.text));
        folder.write("game.cfg", &linker_config());
        folder
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn output(&self, program: &str, arguments: &str) -> Output {
        let path = match program {
            "asm6" | "nesasm" | "wla-6502" | "wlalink" | "nesfab" => {
                path_from(&program.to_uppercase().replace('-', "_"))
            }
            _ => program.into(),
        };
        let output = Command::new(path).args(arguments.split(' ')).current_dir(&self.0).output();
        output.unwrap_or_else(|error| panic!("cannot run {program}: {error}"))
    }

    /// Whether the program succeeded, and all that it printed.
    pub fn attempt(&self, program: &str, arguments: &str) -> (bool, String) {
        let output = self.output(program, arguments);
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        (output.status.success(), text)
    }

    /// Runs a program that must neither fail nor warn. NESASM says so only in words.
    pub fn run(&self, program: &str, arguments: &str) {
        let (succeeded, text) = self.attempt(program, arguments);
        let complains = ["warning", "error"].iter().any(|word| text.to_lowercase().contains(word));
        assert!(succeeded && !complains, "{program} {arguments}\n{text}");
    }
}

/// The path of an assembler that no registry has.
pub fn path_from(variable: &str) -> String {
    std::env::var(variable).unwrap_or_else(|_| panic!("set {variable} to the assembler's path"))
}

fn linker_config() -> String {
    format!(
        "MEMORY {{
            LOW: start = 0, size = {ZERO_PAGE}, file = \"\";
            ZP: start = {ZERO_PAGE}, size = $100 - {ZERO_PAGE}, file = \"\";
            RAM: start = {RAM}, size = $580, file = \"\";
            FIRST: start = $8000, size = {ENTRY} - $8000, fill = yes;
            SECOND: start = {ENTRY}, size = $10000 - {ENTRY}, fill = yes;
        }}
        SEGMENTS {{
            LOW: load = LOW, type = zp, optional = yes;
            ZEROPAGE: load = ZP, type = zp;
            BSS: load = RAM, type = bss;
            CODE: load = FIRST, type = ro;
            RODATA: load = FIRST, type = ro, align = $100;
            GAME: load = SECOND, type = ro;
            BANK3: load = SECOND, type = ro, optional = yes, start = $F800;
        }}"
    )
}
