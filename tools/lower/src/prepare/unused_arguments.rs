//! Stops passing what the callee ignores. LLVM leaves these on `core`'s panic functions, so every
//! bounds check would still load its index and length.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Calls;
use crate::llvm::{Module, Op, Value};
use crate::symbol::SymbolId;

pub fn drop_unused_arguments(module: &mut Module, calls: &Calls) {
    let mut wanted: FxHashMap<SymbolId, Vec<bool>> = FxHashMap::default();
    for &index in &calls.order {
        let function = &mut module.functions[index];
        for call in function
            .blocks
            .iter_mut()
            .flat_map(|block| &mut block.instructions)
            .filter(|each| each.op == Op::Call)
        {
            if let Some(flags) = call.callee().and_then(|callee| wanted.get(&callee)) {
                let mut flags = [true].iter().chain(flags);
                call.operands.retain(|_| flags.next() == Some(&true));
            }
        }
        if !calls.open.contains(&index) {
            let used: FxHashSet<usize> = function.operands().filter_map(Value::as_local).collect();
            wanted.insert(
                function.symbol,
                function.parameters.iter().map(|parameter| used.contains(parameter)).collect(),
            );
            function.parameters.retain(|parameter| used.contains(parameter));
        }
    }
}
