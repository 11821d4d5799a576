//! Players' names in a transcript, which can stand wherever a seat does.

use alloc::{borrow::Cow, format, string::String};

use crate::records::words::is_gap;

/// The line with each label such as `Ann:` turned into its seat's. `keywords` stay what they are.
pub fn with_seats<'a>(line: &'a str, names: &[String], keywords: &[&str]) -> Cow<'a, str> {
    if names.is_empty() {
        return line.into();
    }
    // A player named "hand 1" must not take the place of that line.
    let usable = |name: &str| {
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
        !keywords.iter().any(|word| word.eq_ignore_ascii_case(name))
    };
    let mut numbered = String::new();
    for piece in line.split_inclusive(':') {
        let labels = names.iter().enumerate().filter_map(|(seat, name)| {
            let before = piece.strip_suffix(':')?.trim_end().strip_suffix(name.as_str())?;
            let stands_alone = before.is_empty() || before.ends_with(is_gap);
            (stands_alone && usable(name)).then_some((before, seat))
        });
        // "Mary Ann" goes before "Ann".
        match labels.min_by_key(|(before, _)| before.len()) {
            Some((before, seat)) => numbered += &format!("{before}{seat}: "),
            None => numbered += piece,
        }
    }
    numbered.into()
}
