//! `bindgen MODULE FOLDER` writes a compiled module, and the JavaScript that loads it, into a folder. This is the
//! `wasm-bindgen` command, at the version in `Cargo.lock` and with nothing to install.

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &env::args().collect::<Vec<_>>()[..] else { Err("usage: bindgen MODULE FOLDER")? };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("host").web(true)?.omit_default_module_path(true).typescript(false);
    bindgen.remove_name_section(true).demangle(false);
    Ok(bindgen.generate(folder)?)
}
