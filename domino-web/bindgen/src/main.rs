//! `domino-bindgen MODULE UNPACKER FOLDER` writes the module's JavaScript bindings to the folder,
//! and both modules as text in `modules.js`.
//!
//! A module that is JavaScript needs no fetch, no `await` and no help from a bundler, so the package
//! loads in the same way everywhere.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::{env, fs, io};

use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

const TYPES: &str = "export const length: number;
export const packed: string;
export const unpacker: number[];
";

fn pack(module: &[u8]) -> io::Result<Vec<u8>> {
    let options = LzmaOptions {
        dict_size: 4 << 20,
        nice_len: 273,
        // Instructions are not aligned.
        lc: 4,
        pb: 0,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(module.len() as u64))?;
    writer.write_all(module)?;
    writer.finish()
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [module, unpacker, folder] = &arguments[..] else {
        return Err("give the module, the unpacker and the folder to write to".into());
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
    let module = fs::read(&processed)?;
    fs::remove_file(processed)?;
    fs::remove_file(folder.join("bindings_bg.wasm.d.ts"))?;

    let length = module.len();
    let packed = BASE64_STANDARD.encode(pack(&module)?);
    // Bytes that are not packed take less room as numbers than as Base64, once they are gzipped.
    let unpacker = format!("{:?}", fs::read(unpacker)?).replace(' ', "");
    let script = format!(
        "export const length = {length};\n\
         export const packed = \"{packed}\";\n\
         export const unpacker = {unpacker};\n"
    );
    fs::write(folder.join("modules.js"), script)?;
    fs::write(folder.join("modules.d.ts"), TYPES)?;
    Ok(())
}
