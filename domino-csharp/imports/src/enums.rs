//! The public enums, from the C constants and their comments.

use cbindgen::ir::{Documentation, Type, Typedef};
use heck::ToUpperCamelCase;

use crate::abi::{Abi, Family};
use crate::block;
use crate::types::literal;

const PUBLIC: [&str; 13] = [
    "domino_award_reason",
    "domino_closed",
    "domino_event_kind",
    "domino_face",
    "domino_outcome_reason",
    "domino_phase",
    "domino_round_end",
    "domino_tricks_award_reason",
    "domino_tricks_contract",
    "domino_tricks_event_kind",
    "domino_tricks_move_kind",
    "domino_tricks_round_end",
    "domino_tricks_stage",
];

pub fn namespace(abi: &Abi, family: Family) -> String {
    let (head, prefix) = match family {
        Family::Layout => ("namespace DominoEngine", "domino_"),
        Family::Tricks => ("namespace DominoEngine.Tricks", "domino_tricks_"),
    };
    let enums: Vec<_> = abi
        .typedefs
        .iter()
        .filter(|typedef| PUBLIC.contains(&typedef.export_name.as_str()))
        .filter(|typedef| Family::of(&typedef.export_name) == family)
        .map(|typedef| declaration(abi, typedef, prefix))
        .collect();
    block(head, &enums, "\n\n")
}

fn declaration(abi: &Abi, typedef: &Typedef, prefix: &str) -> String {
    let name = &typedef.export_name;
    let members: Vec<_> = abi
        .constants
        .iter()
        .filter(|constant| matches!(&constant.ty, Type::Path(path) if path.name() == name))
        .map(|constant| {
            let comment = summary(&comment(&constant.documentation));
            let member = constant.export_name[name.len()..].to_upper_camel_case();
            format!("{comment}\n{member} = {},", literal(&constant.value))
        })
        .collect();
    let in_c = format!("a `{}_` value", name.to_uppercase());
    let comment = summary(&comment(&typedef.documentation).replace(&in_c, "one of these"));
    let head = format!("{comment}\npublic enum {}", name[prefix.len()..].to_upper_camel_case());
    block(&head, &members, "\n\n")
}

fn comment(documentation: &Documentation) -> String {
    let lines: Vec<_> = documentation.doc_comment.iter().map(|line| line.trim()).collect();
    lines.join(" ")
}

/// A comment in C#'s words: names are spelt as properties, and pointers to C functions are gone.
fn summary(comment: &str) -> String {
    let comment =
        comment.replace("domino_tricks_client", "client").replace("domino_client", "client");
    let kept: String =
        comment.split_inclusive(". ").filter(|sentence| !sentence.contains("domino_")).collect();
    let mut text = String::new();
    for (index, piece) in kept.trim().split('`').enumerate() {
        let is_code = index % 2 == 1;
        let is_name = piece.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
        text += &match (is_code, is_name) {
            (true, true) => format!("<c>{}</c>", piece.to_upper_camel_case()),
            (true, false) => format!("<c>{piece}</c>"),
            (false, _) => piece.into(),
        };
    }
    format!("/// <summary>{text}</summary>")
}
