//! TOML as people write it, made fit for the parser. Every line keeps its number.

use alloc::{string::String, vec::Vec};

use toml::de::DeValue;
use toml_parser::Source;
use toml_parser::lexer::{Token, TokenKind};

use super::{LoadError, json, text};

/// Each level of brackets or dotted keys costs the parser some stack. A rules file needs one.
const DEEPEST: usize = 8;

/// The text with `change` made to every character that is not in a string.
pub fn outside_strings(toml: &str, change: fn(char) -> char) -> String {
    let mut changed = String::with_capacity(toml.len());
    for token in Source::new(toml).lex() {
        let piece = &toml[token.span().start()..token.span().end()];
        match token.kind() {
            TokenKind::BasicString
            | TokenKind::LiteralString
            | TokenKind::MlBasicString
            | TokenKind::MlLiteralString => changed.push_str(piece),
            _ => changed.extend(piece.chars().map(change)),
        }
    }
    changed
}

/// The text with quotes round its bare words, as in `variant = froggy` or `wild = [5-3, 6-1]`,
/// unless it is nested too deeply.
pub fn tidy(toml: &str) -> Result<String, LoadError> {
    let tokens = Source::new(toml).lex().into_vec();
    let mut tidied = String::with_capacity(toml.len());
    let mut is_in_value = false;
    let mut open_lists = 0_usize;
    let mut rest = &tokens[..];
    while let Some(first) = rest.first() {
        let is_bare = |token: &&Token| match token.kind() {
            TokenKind::Atom | TokenKind::Dot | TokenKind::Whitespace => true,
            TokenKind::Comma => open_lists == 0,
            _ => false,
        };
        let starts_bare = is_in_value && first.kind() == TokenKind::Atom;
        let count = if starts_bare { rest.iter().take_while(is_bare).count() } else { 1 };
        let piece = &toml[first.span().start()..rest[count - 1].span().end()];
        if starts_bare && !is_value(piece.trim_end()) {
            // JSON and TOML quote text alike.
            tidied.push_str(&json::compact(&piece.trim_end()));
        } else {
            tidied.push_str(piece);
        }
        match first.kind() {
            TokenKind::Equals => is_in_value = true,
            TokenKind::LeftSquareBracket => open_lists += 1,
            TokenKind::RightSquareBracket => open_lists = open_lists.saturating_sub(1),
            TokenKind::Newline if open_lists == 0 => is_in_value = false,
            TokenKind::LeftCurlyBracket | TokenKind::BasicString | TokenKind::LiteralString
                if open_lists == 0 =>
            {
                is_in_value = false
            }
            _ => {}
        }
        rest = &rest[count..];
    }
    check_depth(&tidied)?;
    Ok(tidied)
}

/// Whether TOML has a meaning for this word that an option can use.
fn is_value(word: &str) -> bool {
    DeValue::parse(word).is_ok_and(|value| !value.get_ref().is_datetime())
}

fn check_depth(toml: &str) -> Result<(), LoadError> {
    let mut awaited = Vec::new();
    let mut dots = 0;
    for token in Source::new(toml).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket => awaited.push(TokenKind::RightSquareBracket),
            TokenKind::LeftCurlyBracket => awaited.push(TokenKind::RightCurlyBracket),
            TokenKind::Dot => dots += 1,
            TokenKind::Comma | TokenKind::Equals | TokenKind::Newline => dots = 0,
            kind if awaited.last() == Some(&kind) => awaited.truncate(awaited.len() - 1),
            _ => {}
        }
        if awaited.len().max(dots) > DEEPEST {
            let error = format_args!("brackets or keys are nested more than {DEEPEST} deep");
            let line = text::line_after(&toml.as_bytes()[..token.span().start()]);
            return Err(LoadError::syntax(error).on_line(line));
        }
    }
    Ok(())
}
