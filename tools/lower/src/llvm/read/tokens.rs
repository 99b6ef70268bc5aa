//! Splits IR text into tokens, and steps through them.

use winnow::combinator::{alt, delimited, opt, preceded};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, take_till, take_while};

use crate::error::{Error, Result, refuse};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// A keyword, number or label.
    Word(&'a str),
    Local(&'a str),
    Global(&'a str),
    Metadata(&'a str),
    /// `#3`, which names a group of attributes, or a debug record.
    Group(&'a str),
    Quoted(&'a str),
    Mark(char),
    End,
}

impl std::fmt::Display for Token<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (sigil, text): (&str, &str) = match *self {
            Self::Word(text) => ("", text),
            Self::Local(text) => ("%", text),
            Self::Global(text) => ("@", text),
            Self::Metadata(text) => ("!", text),
            Self::Group(text) => ("#", text),
            Self::Quoted(text) => return write!(out, "{text:.60?}"),
            Self::Mark(mark) => return write!(out, "{mark:?}"),
            Self::End => return write!(out, "the end of the text"),
        };
        write!(out, "`{sigil}{text:.60}`")
    }
}

type Lexed<T> = winnow::Result<T, EmptyError>;

fn word<'a>(text: &mut &'a str) -> Lexed<&'a str> {
    take_while(1.., ('a'..='z', 'A'..='Z', '0'..='9', ['_', '.', '$', '-'])).parse_next(text)
}

fn quoted<'a>(text: &mut &'a str) -> Lexed<&'a str> {
    delimited('"', take_till(0.., '"'), '"').parse_next(text)
}

fn token<'a>(text: &mut &'a str) -> Lexed<Token<'a>> {
    let token = alt((
        word.map(Token::Word),
        preceded('%', alt((word, quoted))).map(Token::Local),
        preceded('@', alt((word, quoted))).map(Token::Global),
        preceded('!', word).map(Token::Metadata),
        preceded('#', word).map(Token::Group),
        quoted.map(Token::Quoted),
        any.map(Token::Mark),
    ));
    let comment = (';', take_while(0.., |_| true));
    preceded((take_while(0.., [' ', '\t', '\r']), opt(comment)), token).parse_next(text)
}

pub struct Tokens<'a> {
    /// Each with its line number.
    tokens: Vec<(Token<'a>, usize)>,
    pub position: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Vec::new();
        for (index, mut line) in text.lines().enumerate() {
            while let Ok(found) = token(&mut line) {
                tokens.push((found, index + 1));
            }
        }
        Self { tokens, position: 0 }
    }

    pub fn ahead(&self, distance: usize) -> Token<'a> {
        self.tokens.get(self.position + distance).map_or(Token::End, |&(token, _)| token)
    }

    pub fn peek(&self) -> Token<'a> {
        self.ahead(0)
    }

    pub fn next(&mut self) -> Token<'a> {
        self.position += 1;
        self.tokens.get(self.position - 1).map_or(Token::End, |&(token, _)| token)
    }

    /// The line of the token last taken.
    fn line(&self) -> usize {
        let last = self.tokens.get(self.position.saturating_sub(1)).or(self.tokens.last());
        last.map_or(1, |&(_, line)| line)
    }

    pub fn line_continues(&self) -> bool {
        self.tokens.get(self.position).is_some_and(|&(_, line)| line == self.line())
    }

    /// The next token, and those after it on its line.
    pub fn rest_of_line(&self) -> impl Iterator<Item = Token<'a>> {
        let rest: &[(Token, usize)] = self.tokens.get(self.position..).unwrap_or_default();
        rest.iter().take_while(|(_, line)| *line == rest[0].1).map(|&(token, _)| token)
    }

    pub fn skip_line(&mut self) {
        while self.line_continues() {
            self.position += 1;
        }
    }

    pub fn take(&mut self, token: Token) -> bool {
        let found = self.peek() == token;
        self.position += usize::from(found);
        found
    }

    pub fn take_mark(&mut self, mark: char) -> bool {
        self.take(Token::Mark(mark))
    }

    pub fn take_word(&mut self, word: &str) -> bool {
        self.take(Token::Word(word))
    }

    /// Takes the next token if it is among the space-separated `words`.
    pub fn take_any(&mut self, words: &str) -> Option<&'a str> {
        let Token::Word(word) = self.peek() else { return None };
        let known = words.split_ascii_whitespace().any(|candidate| candidate == word);
        self.position += usize::from(known);
        known.then_some(word)
    }

    pub fn expect(&mut self, token: Token) -> Result<()> {
        if self.next() == token { Ok(()) } else { Err(self.unknown(&token.to_string())) }
    }

    pub fn mark(&mut self, mark: char) -> Result<()> {
        self.expect(Token::Mark(mark))
    }

    pub fn number(&mut self) -> Result<usize> {
        match self.next() {
            Token::Word(digits) => digits.parse().map_err(|_| self.unknown("a number")),
            _ => Err(self.unknown("a number")),
        }
    }

    pub fn quoted(&mut self) -> Result<&'a str> {
        match self.next() {
            Token::Quoted(text) => Ok(text),
            _ => Err(self.unknown("a string")),
        }
    }

    /// Skips the bracketed arguments of an attribute, if it has any.
    pub fn skip_arguments(&mut self) -> Result<()> {
        let mut depth = usize::from(self.take_mark('('));
        while depth > 0 {
            match self.next() {
                Token::Mark('(') => depth += 1,
                Token::Mark(')') => depth -= 1,
                Token::End => refuse!("a bracket is never closed"),
                _ => {}
            }
        }
        Ok(())
    }

    /// An error that names the token last taken.
    pub fn unknown(&self, expected: &str) -> Error {
        let found = self
            .tokens
            .get(self.position.saturating_sub(1))
            .map_or(Token::End, |&(token, _)| token);
        Error(format!(
            "line {} of the LLVM IR has {found}, which is not supported there (expected {expected})",
            self.line()
        ))
    }
}

/// The bytes of a string, in which `\\` and `\XX` are the only escapes.
pub fn unescape(text: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut rest = text.bytes();
    while let Some(byte) = rest.next() {
        if byte != b'\\' {
            bytes.push(byte);
            continue;
        }
        let digit = |byte: Option<u8>| char::from(byte?).to_digit(16);
        match rest.next() {
            Some(b'\\') => bytes.push(b'\\'),
            high => match (digit(high), digit(rest.next())) {
                (Some(high), Some(low)) => bytes.push((high * 16 + low) as u8),
                _ => refuse!("a string has a broken escape"),
            },
        }
    }
    Ok(bytes)
}
