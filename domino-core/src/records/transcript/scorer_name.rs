//! A scorer's name on a line of a transcript, where what has a meaning of its own is written `%23`.

use alloc::{format, string::String, vec::Vec};

pub fn escaped(name: &str) -> String {
    let mut text = String::new();
    for (place, c) in name.char_indices() {
        let is_inner_space = c == ' ' && place > 0 && place + 1 < name.len();
        if c.is_alphanumeric() || is_inner_space || "-_.()+/".contains(c) {
            text.push(c);
        } else {
            text.extend(c.encode_utf8(&mut [0; 4]).bytes().map(|byte| format!("%{byte:02X}")));
        }
    }
    text
}

/// None if a `%` is not followed by the hexadecimal digits of a character.
pub fn unescaped(text: &str) -> Option<String> {
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next()?);
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}
