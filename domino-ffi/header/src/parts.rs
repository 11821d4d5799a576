//! The optional parts. A host that defines `DOMINO_NO_PUZZLES` or the like sees none of that part's
//! functions. Its types and constants stay, since they cost nothing.

const START_OF_GUARD: &str = "#if defined(";

/// The header with one guard around each run of a part's functions, where cbindgen put one around
/// every item.
pub fn guard_functions(header: &str) -> String {
    let start = header.find("extern \"C\" {").unwrap_or(header.len());
    let (types, functions) = header.split_at(start);
    let mut text: String = paragraphs(types).map(|(_, item)| item).collect();
    let mut open = None;
    for (part, item) in paragraphs(functions) {
        if part != open {
            text.extend(open.map(|part| format!("#endif // DOMINO_NO_{part}\n\n")));
            text.extend(part.map(|part| format!("#ifndef DOMINO_NO_{part}\n\n")));
            open = part;
        }
        text += &item;
    }
    text
}

/// Each item with the blank line after it but without its guard, and the part that the guard named.
fn paragraphs(text: &str) -> impl Iterator<Item = (Option<&str>, String)> {
    text.split_inclusive("\n\n").map(|paragraph| {
        match paragraph.strip_prefix(START_OF_GUARD).and_then(|rest| rest.split_once(")\n")) {
            Some((part, item)) => (Some(part), item.replace("#endif\n", "")),
            None => (None, paragraph.into()),
        }
    })
}
