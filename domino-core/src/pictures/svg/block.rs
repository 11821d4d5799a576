//! Boxes of SVG, and ways to put them together.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

pub(super) const FELT: &str = "#1f6048";
#[doc(hidden)]
pub const CHALK: &str = "#f3efe2";
#[doc(hidden)]
pub const FAINT: &str = "#a9c9bb";
#[doc(hidden)]
pub const GOLD: &str = "#ffd45e";
pub(super) const TWINE: &str = "#f08c1a";
pub(super) const INK: &str = "#22201c";
/// The colour of each seat, and so of each side.
const COLOURS: [&str; 8] =
    ["#e5484d", "#3d8bfd", "#f5a623", "#b072e8", "#2cc9c0", "#f583bd", "#a5d646", "#c9c9c9"];
const UNITS_PER_PIXEL: i32 = 3;
/// The felt around a picture.
pub(super) const MARGIN: i32 = 60;

pub(super) fn colour(seat: usize) -> &'static str {
    COLOURS[seat % COLOURS.len()]
}

/// Adds formatted markup to a block.
macro_rules! put {
    ($block:expr, $($format:tt)*) => { $block.push(format_args!($($format)*)) };
}
pub(super) use put;

/// Markup that lies between the origin and its width and height.
#[derive(Clone, Default)]
#[doc(hidden)]
pub struct Block {
    pub width: i32,
    pub height: i32,
    markup: String,
}

impl Block {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, markup: String::new() }
    }

    /// One line of text. The font is the reader's, so its width is a generous guess.
    pub fn label(text: &str, size: i32, fill: &str) -> Self {
        let broad = text.chars().filter(|c| "MWmw@%".contains(*c) || !c.is_ascii()).count();
        let capitals = text.chars().filter(char::is_ascii_uppercase).count();
        let hundredths = 57 * text.width() + 36 * broad + 14 * capitals;
        let mut block = Self::new(hundredths as i32 * size / 100, size * 5 / 4);
        let y = size * 97 / 100;
        let text = Escaped(text);
        put!(block, r#"<text y="{y}" font-size="{size}" fill="{fill}">{text}</text>"#);
        block
    }

    pub fn push(&mut self, markup: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let written = self.markup.write_fmt(markup);
        debug_assert!(written.is_ok());
    }

    /// Text centred on a point.
    pub fn write(&mut self, [x, y]: [i32; 2], size: i32, fill: &str, text: impl fmt::Display) {
        let y = y + size * 36 / 100;
        let text = format!("{text}");
        put!(self, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}" "#);
        put!(self, r#"text-anchor="middle">{}</text>"#, Escaped(&text));
    }

    pub fn rect(&mut self, [x, y, width, height]: [i32; 4], radius: i32, paint: impl fmt::Display) {
        put!(self, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" "#);
        put!(self, r#"rx="{radius}" {paint}/>"#);
    }

    pub fn disc(&mut self, [x, y]: [i32; 2], radius: i32, fill: &str, rim: &str) {
        put!(self, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{rim}"/>"#);
    }

    /// Round dots, as strokes of almost no length: far shorter than a circle each.
    pub fn dots(&mut self, at: impl IntoIterator<Item = [i32; 2]>, size: i32, colour: &str) {
        let path: String = at.into_iter().map(|[x, y]| format!("M{x} {y}h.1")).collect();
        if !path.is_empty() {
            put!(self, r#"<path d="{path}" stroke="{colour}" stroke-width="{size}"/>"#);
        }
    }

    pub fn place(&mut self, [x, y]: [i32; 2], part: &Self) {
        match (x, y) {
            (0, 0) => self.markup.push_str(&part.markup),
            _ => put!(self, r#"<g transform="translate({x} {y})">{}</g>"#, part.markup),
        }
    }

    pub fn scaled(self, percent: i32) -> Self {
        let mut block = Self::new(self.width * percent / 100, self.height * percent / 100);
        put!(block, r#"<g transform="scale({percent}e-2)">{}</g>"#, self.markup);
        block
    }

    /// Side by side, centred on one level.
    pub fn row(parts: impl IntoIterator<Item = Self>, gap: i32) -> Self {
        let parts: Vec<_> = parts.into_iter().filter(|part| part.width > 0).collect();
        let mut row = Self::new(0, parts.iter().map(|part| part.height).max().unwrap_or(0));
        for part in &parts {
            let x = if row.width == 0 { 0 } else { row.width + gap };
            row.place([x, (row.height - part.height) / 2], part);
            row.width = x + part.width;
        }
        row
    }

    /// One above another, centred or else flush left.
    pub fn column(parts: impl IntoIterator<Item = Self>, gap: i32, centred: bool) -> Self {
        let parts: Vec<_> = parts.into_iter().filter(|part| part.height > 0).collect();
        let mut column = Self::new(parts.iter().map(|part| part.width).max().unwrap_or(0), 0);
        for part in &parts {
            let y = if column.height == 0 { 0 } else { column.height + gap };
            column.place([i32::from(centred) * (column.width - part.width) / 2, y], part);
            column.height = y + part.height;
        }
        column
    }

    /// In as many centred rows as it takes to keep within `width`.
    pub fn flow(parts: impl IntoIterator<Item = Self>, gaps: [i32; 2], width: i32) -> Self {
        let mut rows = Vec::<Vec<Self>>::new();
        let mut used = 0;
        for part in parts.into_iter().filter(|part| part.width > 0) {
            used += gaps[0] + part.width;
            match rows.last_mut().filter(|_| used <= width) {
                Some(row) => row.push(part),
                None => {
                    used = part.width;
                    rows.push(Vec::from([part]));
                }
            }
        }
        Self::column(rows.into_iter().map(|row| Self::row(row, gaps[0])), gaps[1], true)
    }

    /// In the middle of a box of at least this size.
    pub fn at_least(self, width: i32, height: i32) -> Self {
        let mut block = Self::new(width.max(self.width), height.max(self.height));
        block.place([(block.width - self.width) / 2, (block.height - self.height) / 2], &self);
        block
    }

    pub fn on_felt(self) -> Self {
        let mut block = Self::new(self.width + 2 * MARGIN, self.height + 2 * MARGIN);
        block.rect([0, 0, block.width, block.height], 36, format_args!(r#"fill="{FELT}""#));
        block.place([MARGIN, MARGIN], &self);
        block
    }

    pub fn document(self, title: &str) -> String {
        let pixels = [self.width, self.height].map(|units| (units / UNITS_PER_PIXEL).max(1));
        self.document_of_size(title, pixels)
    }

    pub fn document_of_size(self, title: &str, pixels: [i32; 2]) -> String {
        let width = self.width.max(UNITS_PER_PIXEL);
        let height = self.height.max(UNITS_PER_PIXEL);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"sans-serif\" \
             stroke-linecap=\"round\" stroke-width=\"4\"><title>{}</title>{}</svg>\n",
            pixels[0],
            pixels[1],
            Escaped(title),
            self.markup
        )
    }
}

struct Escaped<'a>(&'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            c => f.write_char(c),
        })
    }
}
