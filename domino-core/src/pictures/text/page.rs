//! Lines that keep within the terminal's width.

use alloc::{format, string::String, vec::Vec};
use core::mem;

use unicode_width::UnicodeWidthStr;

use crate::pictures::Options;
use crate::pictures::captions::Caption;
use crate::tiles::Tile;

#[doc(hidden)]
pub struct Page<'a> {
    pub options: &'a Options,
    text: String,
}

/// A piece of a strip that is three lines high.
pub type Piece = [String; 3];

impl<'a> Page<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options, text: String::new() }
    }

    pub fn line(&mut self, line: &str) {
        self.text.push_str(&clipped(line.trim_end(), self.options.columns));
        self.text.push('\n');
    }

    pub fn sentence(&mut self, text: &str) {
        self.wrap("", text.split(' ').map(String::from), " ");
    }

    /// A caption to put before some items. It is cut so as to leave them half the line.
    pub fn label(&self, caption: Caption) -> String {
        clipped(&self.options.word(caption), self.options.columns / 2) + " "
    }

    /// The items after `label`, going on below the first of them when the line is full.
    pub fn wrap(&mut self, label: &str, items: impl IntoIterator<Item = String>, gap: &str) {
        self.hang([label, &" ".repeat(label.width())], items, gap);
    }

    /// As `wrap`, with the start of the later lines given too.
    pub fn hang(&mut self, starts: [&str; 2], items: impl IntoIterator<Item = String>, gap: &str) {
        let mut line = String::from(starts[0]);
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 && line.width() + gap.width() + item.width() > self.options.columns {
                self.line(&mem::replace(&mut line, starts[1].into()));
            } else if index > 0 {
                line.push_str(gap);
            }
            line.push_str(&item);
        }
        self.line(&line);
    }

    /// Pieces side by side. An ellipsis shows where the strip breaks and goes on.
    pub fn strip(&mut self, pieces: impl IntoIterator<Item = Piece>) {
        let mut lines = Piece::default();
        let mut used = 0;
        for piece in pieces {
            let width = piece.iter().map(|part| part.width()).max().unwrap_or(0);
            if used > 0 && used + width + 2 > self.options.columns {
                lines[1].push_str(" …");
                self.filled_lines(&lines);
                lines = ["  ", "… ", "  "].map(String::from);
                used = 2;
            }
            for (line, part) in lines.iter_mut().zip(&piece) {
                *line += &padded(part, width);
            }
            used += width;
        }
        self.filled_lines(&lines);
    }

    pub fn filled_lines(&mut self, lines: &[String]) {
        for line in lines.iter().filter(|line| !line.trim().is_empty()) {
            self.line(line);
        }
    }

    /// Names cut and padded to one width, which leaves most of the line for what follows.
    pub fn aligned(&self, names: impl Iterator<Item = String>) -> Vec<String> {
        let names: Vec<_> =
            names.map(|name| clipped(&name, self.options.columns * 2 / 5)).collect();
        let width = names.iter().map(|name| name.width()).max().unwrap_or(0);
        names.iter().map(|name| padded(name, width)).collect()
    }

    pub fn finish(self) -> String {
        if self.options.ascii { self.text.chars().flat_map(plain).collect() } else { self.text }
    }
}

/// ASCII of the same width.
fn plain(c: char) -> impl Iterator<Item = char> {
    let plain = match c {
        c if c.is_ascii() => c,
        '─' => '-',
        '│' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '…' => '~',
        '·' => '.',
        '●' => 'O',
        _ => '?',
    };
    core::iter::repeat_n(plain, unicode_width::UnicodeWidthChar::width(c).unwrap_or(1))
}

pub(super) fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let starts = text.char_indices().map(|(at, _)| &text[..at]);
    format!("{}…", starts.take_while(|start| start.width() < width).last().unwrap_or_default())
}

pub(super) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub(super) fn halves([left, right]: [u8; 2]) -> String {
    format!("[{left}|{right}]")
}

#[doc(hidden)]
pub fn flat(tile: Tile) -> String {
    halves([tile.high(), tile.low()])
}
