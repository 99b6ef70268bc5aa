//! Specialises the library's generic code to a spec, and lowers it.

use anyhow::{Result, ensure};
use nespick_kernels::{self as kernels, GENERIC_IR, Settings};
use nespick_lower::recipe::Recipe;
use nespick_lower::{Assembly, Generic, Options, Target, Usage};

use crate::clashes;
use crate::spec::{ROM_BYTES, Spec, ZEROPAGE_BYTES};
use crate::unit::{Array, Field, Routine, Unit};

/// The 6502 code and data of `spec`, or the reason why the console cannot hold them.
pub fn compile(spec: &Spec) -> Result<Assembly> {
    let options = Options {
        segments: spec.segments.clone(),
        prefix: spec.prefix.clone(),
        align_tables: spec.align_tables,
        preserve: spec.preserve,
        flags_results: true,
        ..Options::new(Target::Library)
    };
    let recipe: Recipe = recipe(spec);
    clashes::in_recipe(spec, &recipe)?;
    let assembly: Assembly = Generic::parse(GENERIC_IR)?.lower(&recipe, &options)?;
    clashes::in_assembly(spec, &assembly)?;
    let Usage { code, rodata, ram, zeropage } = assembly.usage();
    for (memory, used, size, remedy) in [
        ("zero page", zeropage, ZEROPAGE_BYTES, "set zeropage = false on a selector"),
        ("RAM", ram, spec.ram_limit(), "use fewer or smaller selectors"),
        ("ROM", code + rodata, ROM_BYTES, "use fewer selectors"),
    ] {
        ensure!(
            used <= size,
            "the routines need {used} bytes of {memory}, but there are {size}; {remedy}"
        );
    }
    Ok(assembly)
}

fn recipe(spec: &Spec) -> Recipe {
    let settings =
        Settings { generator: spec.generator, profile: spec.profile, inline: spec.inline };
    let units: Vec<kernels::Unit> = spec.units().iter().map(|it| for_kernels(spec, it)).collect();
    kernels::recipe(&settings, &units)
}

fn for_kernels(spec: &Spec, unit: &Unit) -> kernels::Unit {
    let field =
        |field: &Field| kernels::Field { name: field.name.into(), bytes: field.bytes as u16 };
    let exported = unit.routines.iter().filter(|routine| spec.exports(unit, routine.verb));
    let routine = |Routine { verb, call, .. }: &Routine| kernels::Routine {
        verb: verb.name().into(),
        call: call.clone(),
    };
    kernels::Unit {
        name: unit.name.clone(),
        fields: unit.fields.iter().map(field).collect(),
        zeropage: unit.zeropage,
        instances: unit.instances,
        array: unit.array.as_ref().map(|array| match array {
            Array::Board { bytes } => kernels::Array::Board { bytes: *bytes as u16 },
            Array::Outside { symbol, .. } => kernels::Array::Outside(symbol.clone()),
        }),
        routines: exported.map(routine).collect(),
    }
}
