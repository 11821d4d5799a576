//! For each function of the header, C that calls it with arguments from `c/arguments.h`.

use crate::header::{Declaration, Header};

/// These play thousands of rounds whatever they are given, so they are called seldom.
const SLOW: [&str; 4] =
    ["domino_equity_table_new", "domino_advice_search_new", "domino_review_new", "domino_compare"];

/// The C around one call. An argument is a variable of its own, so that they are drawn in order.
#[derive(Default)]
struct Call {
    before: Vec<String>,
    on_success: Vec<String>,
    on_failure: Vec<String>,
}

pub fn write(header: &Header) -> String {
    let mut lines = Vec::new();
    for handle in &header.handles {
        lines.push(format!("static {handle} *held_{handle};"));
    }
    lines.extend(header.functions.iter().map(|function| write_call(header, function)));
    lines.push("static void (*const every_function[])(void) = {".into());
    lines.extend(header.functions.iter().map(|function| format!("    call_{},", function.name)));
    lines.push("};\nstatic void free_handles(void) {".into());
    let frees = header.functions.iter().filter(|function| function.name.ends_with("_free"));
    lines.extend(frees.map(|function| format!("    call_{}();", function.name)));
    lines.push("}\n".into());
    lines.join("\n")
}

fn write_call(header: &Header, function: &Declaration) -> String {
    let mut call = Call::default();
    if SLOW.contains(&function.name.as_str()) {
        call.before.push("if (byte() != 255) return;".into());
    }
    for (place, parameter) in function.parameters.iter().enumerate() {
        let value = argument(header, function, place, &mut call);
        call.before.push(format!("{} {} = {value};", parameter.kind, parameter.name));
    }
    let Declaration { name, parameters, kind } = function;
    let names: Vec<_> = parameters.iter().map(|parameter| parameter.name.as_str()).collect();
    let made = format!("{name}({})", names.join(", "));
    let checked = match kind.as_str() {
        "domino_status" => format!("ok({made})"),
        "const char *" => format!("read_text({made})"),
        _ => format!("({made}, true)"),
    };
    if let Some(handle) = name.strip_suffix("_free") {
        call.on_success.push(format!("held_{handle} = NULL;"));
    }
    let [before, on_success, on_failure] =
        [call.before, call.on_success, call.on_failure].map(|lines| lines.join("\n    "));
    format!(
        "static void call_{name}(void) {{\n    {before}\n    \
         if ({checked}) {{ {on_success} }} else {{ {on_failure} }}\n}}"
    )
}

/// The value of a parameter. A type that `arguments.h` does not know fails the build.
fn argument(header: &Header, function: &Declaration, place: usize, call: &mut Call) -> String {
    let Declaration { kind, name, .. } = &function.parameters[place];
    let is_array = |place: usize| {
        let next = function.parameters.get(place + 1);
        let has_size = next.is_some_and(is_size);
        has_size && function.parameters[place].kind.ends_with('*')
    };
    let item = kind.strip_prefix("const ").unwrap_or(kind).trim_end_matches([' ', '*']);
    let is_handle = header.handles.iter().any(|handle| handle == item);
    let is_input = kind.starts_with("const ") && !kind.ends_with("**");
    match kind.as_str() {
        _ if is_handle && kind.ends_with("**") => {
            call.before.push(format!("{item} *made_{name} = NULL;"));
            call.on_success.push(format!("KEEP({item}, made_{name});"));
            call.on_failure.push(format!("require(!made_{name}, \"a failure writes no handle\");"));
            format!("&made_{name}")
        }
        _ if is_handle => format!("held_{item}"),
        "const char *" => "some_text()".into(),
        "const char *const *" => "some_texts()".into(),
        "size_t" if place > 0 && is_array(place - 1) => "last_size".into(),
        _ if is_array(place) && is_input => format!("array_of_{item}()"),
        _ if is_array(place) => {
            if item == "char" && !kind.ends_with("**") {
                call.on_success.push(format!("keep_text({name});"));
            } else if ["domino_move", "domino_tricks_move"].contains(&item) {
                call.on_success.push(format!("keep_moves((const int32_t *){name}, *length);"));
            }
            format!("room(sizeof *{name})")
        }
        _ if is_input => format!("some_{item}()"),
        _ if header.growable.iter().any(|growable| growable == item) => {
            format!("growable(sizeof *{name})")
        }
        _ if kind.ends_with('*') => format!("scratch(sizeof *{name})"),
        "bool" => "byte() & 1".into(),
        "domino_cell" | "domino_square_placement" => format!("some_{item}()"),
        "domino_move" | "domino_tricks_move" => "some_move()".into(),
        // A call is allowed to take as long as these say.
        _ if ["nodes", "deals", "effort", "games"].contains(&name.as_str()) => "byte() % 9".into(),
        _ => "some_number()".into(),
    }
}

fn is_size(parameter: &Declaration) -> bool {
    let is_named_so =
        ["capacity", "count", "length"].iter().any(|end| parameter.name.ends_with(end));
    parameter.kind == "size_t" && is_named_so
}
