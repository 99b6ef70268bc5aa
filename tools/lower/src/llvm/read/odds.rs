//! Reads which arm of a branch the source calls cold, and marks that arm.

use rustc_hash::FxHashMap;

use super::tokens::{Token, Tokens};
use crate::llvm::{Block, Exit, Function, Op, Type};

/// An arm is rare if the other is this many times as likely.
const RARE: u64 = 8;

/// For each piece of metadata that makes one arm of a branch rare: 0 for the first, 1 for the second.
#[derive(Default)]
pub struct RareArms<'a>(FxHashMap<&'a str, usize>);

impl<'a> RareArms<'a> {
    /// Notes the metadata that `tokens` is about to define, if it is such.
    pub fn note(&mut self, tokens: &Tokens<'a>) {
        let (Token::Metadata(name), Token::Quoted("branch_weights")) =
            (tokens.peek(), tokens.ahead(5))
        else {
            return;
        };
        let weights = tokens.rest_of_line().filter_map(|token| match token {
            Token::Word(digits) => digits.parse::<u32>().ok().map(u64::from),
            _ => None,
        });
        match weights.collect::<Vec<u64>>()[..] {
            [yes, no] if yes * RARE <= no => self.0.insert(name, 0),
            [yes, no] if no * RARE <= yes => self.0.insert(name, 1),
            _ => None,
        };
    }

    /// The rare arm of the branch that `tokens` is about to read.
    pub fn of_branch(&self, tokens: &Tokens<'a>) -> Option<usize> {
        if tokens.peek() != Token::Word("br") {
            return None;
        }
        match tokens.rest_of_line().skip_while(|token| *token != Token::Metadata("prof")).nth(1)? {
            Token::Metadata(name) => self.0.get(name).copied(),
            _ => None,
        }
    }
}

/// Puts a block with [`Op::Rare`] on that arm. A panic needs none, since it never returns.
pub fn mark_rare(function: &mut Function, source: usize, arm: usize) {
    let Exit::Branch(_, yes, no) = function.blocks[source].exit else { return };
    let (target, marked) = ([yes, no][arm], function.blocks.len());
    if yes == no || matches!(function.blocks[target].exit, Exit::Unreachable) {
        return;
    }
    let mut instructions = Vec::new();
    function.push(&mut instructions, &Type::Void, Op::Rare, Vec::new());
    function.blocks.push(Block { instructions, exit: Exit::Jump(target) });
    function.blocks[source].exit.retarget(|old| if old == target { marked } else { old });
    function.take_over_edges(marked, source);
}
