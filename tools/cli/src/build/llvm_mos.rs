//! A cartridge through llvm-mos. Our own lowering has read the program first, so both routes
//! refuse the same mistakes.

use anyhow::{Result, bail, ensure};
use nespick_link::{MOS_REGISTERS, Startup};
use nespick_lower::Assembly;

use super::cartridge::Cartridge;
use crate::toolchain::mos::ir::{self, Changes};
use crate::toolchain::mos::{Built, Program, Sdk, thunks};

const HANDLERS: [&str; 2] = ["nmi", "irq"];

/// Refuses the settings that mean nothing to the SDK.
pub fn check(cartridge: &Cartridge) -> Result<()> {
    ensure!(
        cartridge.settings.linker_file.is_none(),
        "`linker_file` is for ld65, so it needs --toolchain stock; llvm-mos builds only NROM"
    );
    if let Some(range) = cartridge.settings.reserved().find(|it| it.start < MOS_REGISTERS.end) {
        bail!(
            "`reserved_ram` has ${:04X}, but llvm-mos keeps its registers in $0000 to ${:04X}",
            range.start,
            MOS_REGISTERS.end - 1
        );
    }
    for object in &cartridge.objects {
        if let Some(part) = object.parts.iter().find(|part| part.segment.contains('_')) {
            bail!(
                "{} uses the segment {}, but llvm-mos links none with `_` in its name; make those \
                 variables Rust statics in \".cartridge_ram\"",
                object.path.display(),
                part.segment
            );
        }
    }
    Ok(())
}

/// `keep` is shown the IR that the SDK gets.
pub fn link(
    sdk: &Sdk,
    cartridge: &Cartridge,
    ir: &str,
    assembly: &Assembly,
    keep: impl FnOnce(&str) -> Result<()>,
) -> Result<Built> {
    let crossings = assembly.crossings.iter().filter(|it| !HANDLERS.contains(&&*it.name));
    let calls_back: bool = crossings.clone().any(|it| it.is_rust);
    let (mut changes, mut all_thunks) = (Changes::default(), String::new());
    for crossing in crossings {
        if let Some(thunk) = thunks::thunk(crossing)? {
            changes.renamed.push(&crossing.name);
            all_thunks += &thunk;
        }
        changes.leaves.extend((!calls_back).then_some(&*crossing.name));
    }
    let ir: String = ir::for_llvm_mos(ir, &changes)?;
    keep(&ir)?;

    let startup = Startup { calls_back, ..cartridge.startup(assembly)? };
    ensure!(
        !startup.mapper_init,
        "`mapper_init` needs --toolchain stock; llvm-mos builds only NROM"
    );
    let routines = assembly.routines.iter().filter(|it| it.exported).map(|it| &*it.name);
    let data = assembly.data.iter().filter(|it| it.exported).map(|it| &*it.name);
    sdk.link(&Program {
        source: ("game.ll", &ir),
        thunks: all_thunks,
        objects: &cartridge.objects,
        kept: routines.filter(|name| !HANDLERS.contains(name)).chain(data).collect(),
        startup,
        layout: cartridge.layout()?,
    })
}
