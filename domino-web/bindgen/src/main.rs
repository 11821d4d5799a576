//! `domino-bindgen MODULE FOLDER` writes the module's JavaScript bindings to the folder, and the
//! module itself as a string in `bytes.js`.
//!
//! A module that is JavaScript needs no fetch, no `await` and no help from a bundler, so the package
//! loads in the same way everywhere.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

/// One character for each byte. That compresses far better than Base64.
fn as_literal(bytes: &[u8]) -> String {
    let mut literal = String::new();
    for &byte in bytes {
        match byte {
            b'\n' | b'\r' | b'"' | b'\\' => literal.extend(char::from(byte).escape_default()),
            _ => literal.push(byte.into()),
        }
    }
    literal
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("give the module and the folder to write to".into());
    };
    let folder = Path::new(folder);
    Bindgen::new()
        .input_path(module)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;

    let processed = folder.join("bindings_bg.wasm");
    let literal = as_literal(&fs::read(&processed)?);
    fs::write(folder.join("bytes.js"), format!("export default \"{literal}\";\n"))?;
    fs::write(folder.join("bytes.d.ts"), "declare const bytes: string;\nexport default bytes;\n")?;
    fs::remove_file(processed)?;
    fs::remove_file(folder.join("bindings_bg.wasm.d.ts"))?;
    Ok(())
}
