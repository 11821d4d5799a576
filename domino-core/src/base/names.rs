//! Names as people type them: in any case, with any punctuation, and sometimes misspelt.

use arrayvec::ArrayVec;

/// No name is this long, so longer text is never compared in full.
const LONGEST: usize = 48;

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| c.is_alphanumeric()).map(plain)
}

/// In lower case and without its accent, for the alphabets of the games' names. Unicode's own
/// tables would take kilobytes of a bare build.
fn plain(letter: char) -> char {
    let lower = match letter {
        'À'..='Ü' | 'А'..='Я' => char::from_u32(u32::from(letter) + 32).unwrap_or(letter),
        _ => letter.to_ascii_lowercase(),
    };
    match lower {
        'à'..='å' => 'a',
        'ç' => 'c',
        'è'..='ë' => 'e',
        'ì'..='ï' => 'i',
        'ñ' => 'n',
        'ò'..='ö' => 'o',
        'ù'..='ü' => 'u',
        'Ё' | 'ё' => 'е',
        _ => lower,
    }
}

/// Whether two names differ only in case, accents, spaces and punctuation.
pub fn same_name(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// How unlike `name` the typed text is: the edit distance, where a swap of neighbours counts once.
pub fn distance(typed: &str, name: &str) -> usize {
    let typed: ArrayVec<char, LONGEST> = letters(typed).take(LONGEST).collect();
    let name: ArrayVec<char, LONGEST> = letters(name).take(LONGEST).collect();
    if typed.len() >= 3 && name.windows(typed.len()).any(|part| part == &typed[..]) {
        // Part of a name ("mexican") is nearer to it than any word that needs two edits.
        return usize::from(typed != name);
    }
    if name.len() >= 5
        && typed.len() > name.len() + 1
        && typed.windows(name.len()).any(|part| part == &name[..])
    {
        // A name with a word added, as in "target_score".
        return 2;
    }
    let mut above: [usize; LONGEST + 1] = core::array::from_fn(|column| column);
    let mut two_above = above;
    for (i, &a) in typed.iter().enumerate() {
        let mut row = [i + 1; LONGEST + 1];
        for (j, &b) in name.iter().enumerate() {
            row[j + 1] = (above[j] + usize::from(a != b)).min(above[j + 1] + 1).min(row[j] + 1);
            if i > 0 && j > 0 && a == name[j - 1] && b == typed[i - 1] {
                row[j + 1] = row[j + 1].min(two_above[j - 1] + 1);
            }
        }
        two_above = above;
        above = row;
    }
    above[name.len()]
}

/// Whether `typed` is like enough to `name` to be worth suggesting it: one slip in three letters.
pub fn is_close(typed: &str, name: &str) -> bool {
    distance(typed, name) <= letters(typed).take(LONGEST).count() / 3
}

/// The name that `typed` was most likely meant to be.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> &'a str {
    names.into_iter().min_by_key(|name| distance(typed, name)).unwrap_or_default()
}

/// Declares an open-ended enum whose values have fixed names, with `Display`, `FromStr` and serde.
/// A value's place in the list is its number in C and in snapshots, so new values go last.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* pub enum $type:ident($what:literal) {
        $($(#[$value_meta:meta])* $value:ident = $name:literal,)+
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$value_meta])* $value,)+
        }

        impl $type {
            /// Every value. Later releases may add more at the end.
            pub const ALL: &'static [Self] = &[$(Self::$value),+];
            pub(crate) const NAMES: &'static [&'static str] = &[$($name),+];

            /// The name used in files and in the other languages.
            pub const fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $crate::internal::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let named = |value: &Self| $crate::internal::same_name(text, value.name());
                Self::ALL.iter().copied().find(named).ok_or_else(|| Self::Err::UnknownName {
                    what: $what,
                    text: text.into(),
                    choices: Self::NAMES,
                })
            }
        }

        $crate::internal::serde_as_text!($type, $what);
    };
}
pub(crate) use named_enum;
