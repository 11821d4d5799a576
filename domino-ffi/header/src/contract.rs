//! Who owns what, and which threads may call: both follow from a function's signature, so they are
//! written into its comment from there, and cannot be forgotten or disagree with it.

const END_OF_COMMENT: &str = " */\n";

/// The header with the contract at the end of each function's comment.
pub fn add_to_functions(header: &str) -> String {
    let start = header.find("extern \"C\" {").unwrap_or(header.len());
    let (types, functions) = header.split_at(start);
    let mut pieces = functions.split(END_OF_COMMENT);
    let mut text = format!("{types}{}", pieces.next().unwrap_or_default());
    for declaration in pieces {
        text += " *\n";
        for line in contract(declaration, types) {
            text += &format!(" * {line}\n");
        }
        text += END_OF_COMMENT;
        text += declaration;
    }
    text
}

fn contract(declaration: &str, types: &str) -> Vec<String> {
    let parameters = declaration.split(['(', ')']).nth(1).unwrap_or_default();
    let mut lines = Vec::new();
    let mut changed = Vec::new();
    let mut read = Vec::new();
    for parameter in parameters.split(',').map(str::trim) {
        let Some((kind, name)) = parameter.trim_start_matches("const ").split_once(" *") else {
            continue;
        };
        let kind = kind.trim_start_matches("struct ");
        let is_handle = types.contains(&format!("typedef struct {kind} {kind};"));
        if !is_handle {
            continue;
        }
        match name.strip_prefix('*') {
            Some(out) if !out.starts_with("const") => {
                lines.push(format!("The caller owns `*{out}`, and frees it with {kind}_free."));
            }
            _ if parameter.starts_with("const ") => read.push(last_word(name)),
            _ => changed.push(last_word(name)),
        }
    }
    let changed = changed.join(" or ");
    let read = read.join(" or ");
    lines.push(match (changed.is_empty(), read.is_empty()) {
        (true, true) => "Threads: any.".into(),
        (true, false) => {
            format!("Threads: any number at once, while none changes or frees {read}.")
        }
        (false, true) => format!("Threads: any, while no other uses {changed}."),
        (false, false) => format!("Threads: any, while no other uses {changed} or changes {read}."),
    });
    lines
}

fn last_word(text: &str) -> String {
    format!("`{}`", text.rsplit(['*', ' ']).next().unwrap_or(text))
}
