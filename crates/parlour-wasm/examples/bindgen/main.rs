//! `bindgen MODULE FOLDER [--pack]` writes a compiled module, and the JavaScript that loads it, into a folder. This is
//! the `wasm-bindgen` command, at the version in `Cargo.lock` and with nothing to install.

mod pack;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder, flags @ ..] = &env::args().collect::<Vec<_>>()[..] else {
        Err("usage: bindgen MODULE FOLDER [--pack]")?
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("host").web(true)?.omit_default_module_path(true).typescript(false);
    bindgen.remove_name_section(true).demangle(false).generate(folder)?;
    if flags == ["--pack"] {
        let written = Path::new(folder).join("host_bg.wasm");
        fs::write(&written, pack::pack(&fs::read(&written)?)?)?;
    }
    Ok(())
}
