//! Reads the text of a module. Whatever is not known is refused by name; only metadata and
//! attributes that merely permit optimisations are passed over.

mod body;
mod odds;
mod operations;
mod tokens;
mod values;

use rustc_hash::FxHashMap;
use tokens::{Token, Tokens};

use super::{Module, Type};
use crate::Memory;
use crate::error::{Result, refuse};
use crate::symbol::{Kind, SymbolId};

const PRIVATE_LINKAGES: &str = "private internal";
const MODIFIERS: &str = "dso_local hidden protected default unnamed_addr local_unnamed_addr weak weak_odr \
    linkonce linkonce_odr";
const HINTS: &str = "noundef nonnull noalias nocapture captures readonly readnone writeonly writable zeroext \
    signext returned dereferenceable dereferenceable_or_null range initializes sret immarg nofree inreg \
    dead_on_unwind dead_on_return elementtype allocalign allocptr fastcc coldcc ccc preserve_mostcc";

pub fn read(text: &str) -> Result<Module> {
    let mut module = Module::default();
    read_into(&mut module, text)?;
    Ok(module)
}

/// Adds the definitions in `text` to `module`.
pub fn read_into(module: &mut Module, text: &str) -> Result<()> {
    let mut reader = Reader {
        tokens: Tokens::new(text),
        module,
        type_positions: FxHashMap::default(),
        types: FxHashMap::default(),
        rare_arms: odds::RareArms::default(),
        body: body::Body::default(),
        function_positions: FxHashMap::default(),
        aliases: Vec::new(),
        depth: 0,
        constant_bytes: 0,
    };
    reader.look_ahead();
    while reader.tokens.peek() != Token::End {
        reader.item()?;
    }
    for alias in std::mem::take(&mut reader.aliases) {
        reader.copy_function(&alias).map_err(|error| error.within(alias.name))?;
    }
    Ok(())
}

/// Where a static goes, and the number that ends the name of its section.
fn memory_of(section: &str, constant: bool) -> Result<(Memory, u32)> {
    let end: usize = section.match_indices('.').nth(1).map_or(section.len(), |(at, _)| at);
    let (family, rest) = section.split_at(end);
    let memory = match family {
        ".chr_rom" => Memory::Chr,
        ".zp" => Memory::ZeroPage,
        ".cartridge_ram" => Memory::CartridgeRam,
        ".battery" if constant => refuse!("a static in `.battery` must be one that can change"),
        ".battery" => Memory::Battery,
        "" | ".bss" | ".data" | ".rodata" | ".noinit" if constant => Memory::Rom,
        "" | ".bss" | ".data" | ".rodata" | ".noinit" => Memory::Ram,
        _ => refuse!(
            "the section {section:?} is unknown; use \".zp\", \".chr_rom\", \".cartridge_ram\", \
             \".battery\" or none"
        ),
    };
    Ok((memory, rest.trim_start_matches('.').parse().unwrap_or(0)))
}

/// A second name that LLVM gave to a function on finding two alike.
struct Alias<'a> {
    name: &'a str,
    public: bool,
    original: &'a str,
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    module: &'a mut Module,
    /// Named types may be used before they are defined, so each is read when first needed.
    type_positions: FxHashMap<&'a str, usize>,
    types: FxHashMap<&'a str, Type>,
    rare_arms: odds::RareArms<'a>,
    body: body::Body<'a>,
    function_positions: FxHashMap<&'a str, usize>,
    aliases: Vec<Alias<'a>>,
    depth: usize,
    constant_bytes: usize,
}

impl<'a> Reader<'a> {
    /// Finds what may be used before it is defined.
    fn look_ahead(&mut self) {
        while self.tokens.peek() != Token::End {
            self.rare_arms.note(&self.tokens);
            if let (Token::Local(name), Token::Word("type")) =
                (self.tokens.next(), self.tokens.ahead(1))
            {
                self.type_positions.insert(name, self.tokens.position + 2);
            }
        }
        self.tokens.position = 0;
    }

    fn item(&mut self) -> Result<()> {
        match self.tokens.next() {
            Token::Word("define") => return self.function(),
            Token::Global(name) => return self.global(name).map_err(|error| error.within(name)),
            Token::Word("target") if self.tokens.take_word("datalayout") => {
                self.tokens.mark('=')?;
                let layout = self.tokens.quoted()?;
                if !layout.starts_with("e-m:e-p:16:16-i32:16-i64:16-") {
                    refuse!("the data layout {layout:?} is not that of msp430-none-elf");
                }
            }
            Token::Word("attributes") => {
                while self.tokens.line_continues() {
                    if let token @ (Token::Word("naked") | Token::Quoted("interrupt")) =
                        self.tokens.next()
                    {
                        refuse!("the function attribute {token} is not supported");
                    }
                }
            }
            Token::Word("module") => {
                refuse!("`global_asm!` is not supported, nor are naked functions")
            }
            // A call to something only declared is refused where it is made.
            Token::Word("source_filename" | "target" | "declare") | Token::Metadata(_) => {}
            Token::Local(_) if self.tokens.ahead(1) == Token::Word("type") => {}
            _ => return Err(self.tokens.unknown("a function, a static or a type")),
        }
        self.tokens.skip_line();
        Ok(())
    }

    /// Whether the symbol is public.
    fn linkage(&mut self) -> bool {
        let public = self.tokens.take_any(PRIVATE_LINKAGES).is_none();
        while self.tokens.take_any(MODIFIERS).is_some() {}
        public
    }

    fn hints(&mut self) -> Result<()> {
        loop {
            if self.tokens.take_word("align") {
                self.tokens.number()?;
            } else if self.tokens.take_any(HINTS).is_some() {
                self.tokens.skip_arguments()?;
            } else {
                return Ok(());
            }
        }
    }

    fn define(&mut self, name: &str, public: bool, kind: Kind) -> Result<SymbolId> {
        let id = self.module.symbols.named(name);
        let symbol = &mut self.module.symbols.all[id];
        if symbol.kind != Kind::Missing {
            refuse!("it is defined twice");
        }
        (symbol.public, symbol.kind) = (public, kind);
        Ok(id)
    }

    fn global(&mut self, name: &'a str) -> Result<()> {
        self.tokens.mark('=')?;
        // `llvm.used` needs no reading: every static in a named section is kept.
        if matches!(name, "llvm.used" | "llvm.compiler.used") || self.tokens.take_word("external") {
            self.tokens.skip_line();
            return Ok(());
        }
        let public = self.linkage();
        let constant = match self.tokens.next() {
            Token::Word("constant") => true,
            Token::Word("global") => false,
            Token::Word("alias") => {
                self.tokens.skip_line();
                self.tokens.position -= 1;
                let Token::Global(original) = self.tokens.next() else {
                    return Err(self.tokens.unknown("a function"));
                };
                self.aliases.push(Alias { name, public, original });
                return Ok(());
            }
            _ => return Err(self.tokens.unknown("`global` or `constant`")),
        };
        let Some(contents) = self.typed_value()?.constant_bytes() else {
            refuse!("its initial value is an expression that the linker cannot work out");
        };
        let (section, align) = self.placement()?;
        let (memory, position) = memory_of(section, constant)?;
        let size = contents.len();
        let id =
            self.define(name, public, Kind::Data { memory, contents, keep: !section.is_empty() })?;
        let symbol = &mut self.module.symbols.all[id];
        (symbol.size, symbol.align, symbol.notes.position) = (size, align, position);
        Ok(())
    }

    /// Reads the rest of a line, and gives the section and alignment named there.
    fn trailer(&mut self) -> Result<(&'a str, usize)> {
        let (mut section, mut align): (&str, usize) = ("", 1);
        while self.tokens.line_continues() && self.tokens.peek() != Token::Mark('{') {
            if self.tokens.take_any(MODIFIERS).is_some() {
                continue;
            }
            match self.tokens.next() {
                Token::Mark(',') | Token::Group(_) | Token::Metadata(_) => {}
                Token::Word("section") => section = self.tokens.quoted()?,
                Token::Word("align") => align = self.tokens.number()?,
                // Nothing unwinds, so it is never called.
                Token::Word("personality") => drop(self.typed_value()?),
                _ => return Err(self.tokens.unknown("the end of the line")),
            }
        }
        Ok((section, align))
    }

    /// The trailer of something that takes up memory.
    fn placement(&mut self) -> Result<(&'a str, usize)> {
        let (section, align) = self.trailer()?;
        if !align.is_power_of_two() || align > 256 {
            refuse!("an alignment of {align} is not supported; the most is 256");
        }
        Ok((section, align))
    }

    /// Reads items separated by commas, up to and including `close`.
    fn list<T>(
        &mut self,
        close: char,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        while !self.tokens.take_mark(close) {
            if !items.is_empty() {
                self.tokens.mark(',')?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Keeps recursion from overflowing the stack.
    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == 64 {
            refuse!("a type or constant is nested too deeply");
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }
}
