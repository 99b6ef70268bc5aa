//! The runtime helpers. They are LLVM IR, so they are lowered like any other function: linked only
//! when called, given a static frame, and copied for the NMI.

const SOURCE: &str = include_str!("runtime.ll");

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Helper {
    pub name: &'static str,
    /// Zero for a helper that comes in one width only.
    pub bits: u32,
}

impl Helper {
    /// The dot keeps it apart from any name in the program.
    pub fn symbol(self) -> String {
        match self.bits {
            0 => format!("rt.{}", self.name),
            bits => format!("rt.{}{bits}", self.name),
        }
    }

    pub fn source(self) -> String {
        let text: String = SOURCE.replace("\r\n", "\n").replace("BITS", &self.bits.to_string());
        let heading = format!("@{}(", self.symbol());
        let defines = |item: &&str| {
            item.lines().any(|line| line.starts_with("define") && line.contains(&heading))
        };
        text.split("\n\n").filter(defines).collect()
    }
}
