// The host's half of the prelude. It prints one line for each program: `LINE:BYTE` for every byte
// of output, then `finished` or `panicked`.

thread_local! {
    static OUTPUT: std::cell::RefCell<String> = std::cell::RefCell::default();
    static NMI: std::cell::Cell<fn()> = std::cell::Cell::new(|| ());
}

/// Adds a byte to the program's output. The host has no interrupts, so `nmi` runs here.
#[track_caller]
pub fn emit(byte: u8) {
    NMI.get()();
    let line: u32 = std::panic::Location::caller().line();
    OUTPUT.with_borrow_mut(|output| *output += &format!("{line}:{byte} "));
}

fn report(run: fn(), nmi: fn()) {
    std::panic::set_hook(Box::new(|_| ()));
    NMI.set(nmi);
    let ending: &str = if std::panic::catch_unwind(run).is_ok() { "finished" } else { "panicked" };
    println!("{}{ending}", OUTPUT.take());
}
