//! The declarations of `domino.h`. Its generator writes them so evenly that splitting reads them.

pub struct Header {
    /// The names of the structs that have no fields there.
    pub handles: Vec<String>,
    /// The names of those that begin with `struct_size`.
    pub growable: Vec<String>,
    pub functions: Vec<Declaration>,
}

/// A function or a parameter.
pub struct Declaration {
    /// Without the word `struct`, as in `const domino_game *`.
    pub kind: String,
    pub name: String,
    pub parameters: Vec<Declaration>,
}

impl Declaration {
    fn parse(text: &str) -> Self {
        let (head, parameters) = text.split_once('(').unwrap_or((text, ""));
        let (kind, name) = head.split_at(head.rfind([' ', '*']).map_or(0, |place| place + 1));
        let parameters = parameters.trim_end_matches(')').split(',').map(str::trim);
        Self {
            kind: kind.replace("struct ", "").trim().into(),
            name: name.into(),
            parameters: parameters
                .filter(|text| !["", "void"].contains(text))
                .map(Self::parse)
                .collect(),
        }
    }
}

impl Header {
    pub fn parse(source: &str) -> Self {
        let mut header = Self { handles: Vec::new(), growable: Vec::new(), functions: Vec::new() };
        for statement in code_of(source).split(';') {
            let words: Vec<_> = statement.split_whitespace().collect();
            match words[..] {
                ["typedef", "struct", name, _] => header.handles.push(name.into()),
                ["typedef", "struct", name, "{", "size_t", "struct_size"] => {
                    header.growable.push(name.into());
                }
                _ if statement.contains('(') && !statement.contains("(*") => {
                    header.functions.push(Declaration::parse(&words.join(" ")));
                }
                _ => {}
            }
        }
        header
    }
}

/// The source without its comments, its directives and its wrapping for C++.
fn code_of(source: &str) -> String {
    let uncommented: String = source
        .split("/*")
        .map(|part| part.split_once("*/").map_or(part, |(_, code)| code))
        .collect();
    let joined = uncommented.replace("\\\n", "");
    let lines = joined.lines().map(|line| line.split("//").next().unwrap_or("").trim());
    let is_code = |line: &&str| !line.starts_with('#') && !line.starts_with("extern \"C\"");
    lines.filter(is_code).collect::<Vec<_>>().join(" ")
}
