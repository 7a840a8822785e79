//! Builds the browser client in `web/` for `http/assets.rs` to embed. All the work is done under `OUT_DIR`, so the sources stay
//! untouched and `cargo install` works.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

use flate2::{Compression, write::GzEncoder};

const SOURCES: [&str; 9] = [
    "src",
    "public",
    "index.html",
    ".npmrc",
    "package.json",
    "package-lock.json",
    "tsconfig.json",
    "vite.config.ts",
    "svelte.config.js",
];
const NO_NODE: &str = "Building Parlour needs Node.js 20.19, or 22.12 or later, with npm, from https://nodejs.org.";

fn main() -> ExitCode {
    if let Err(error) = build() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
    ExitCode::SUCCESS
}

fn build() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let web = out.join("web");
    // Linting Rust needs no client.
    if cfg!(clippy) {
        println!("cargo::rerun-if-changed=build.rs");
        return fs::create_dir_all(web.join("dist"));
    }
    check_node()?;
    fs::create_dir_all(&web)?;
    for name in SOURCES {
        let (source, target) = (Path::new("web").join(name), web.join(name));
        if target.is_dir() {
            fs::remove_dir_all(&target)?;
        }
        if source.exists() {
            println!("cargo::rerun-if-changed={}", source.display());
            copy(&source, &target)?;
        }
    }

    let (lock, installed) = (fs::read(web.join("package-lock.json"))?, web.join("node_modules/installed-from"));
    if fs::read(&installed).ok().as_ref() != Some(&lock) {
        npm(&web, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"])?;
        fs::write(installed, lock)?;
    }
    npm(&web, &["run", "build"])?;
    compress(&web.join("dist"))
}

fn check_node() -> io::Result<()> {
    let output = Command::new("node").arg("--version").output().map_err(|_| io::Error::other(NO_NODE))?;
    let version = String::from_utf8_lossy(&output.stdout);
    let numbers: Vec<u32> = version.trim().trim_start_matches('v').split('.').map_while(|n| n.parse().ok()).collect();
    // The versions that Vite runs on.
    if matches!(numbers[..], [20, (19..), ..] | [22, (12..), ..] | [(23..), ..]) {
        Ok(())
    } else {
        Err(io::Error::other(NO_NODE))
    }
}

fn npm(folder: &Path, arguments: &[&str]) -> io::Result<()> {
    let mut npm = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    npm.args(arguments).current_dir(folder).env_remove("PARLOUR_WEB_OUT").env("NO_COLOR", "1");
    let output = npm.output().map_err(|_| io::Error::other(NO_NODE))?;
    if output.status.success() {
        return Ok(());
    }
    let said = [output.stdout, output.stderr].concat();
    Err(io::Error::other(format!("`npm {}` failed:\n{}", arguments.join(" "), String::from_utf8_lossy(&said))))
}

fn copy(source: &Path, target: &Path) -> io::Result<()> {
    if !source.is_dir() {
        return fs::write(target, fs::read(source)?);
    }
    fs::create_dir_all(target)?;
    fs::read_dir(source)?.try_for_each(|entry| {
        let name = entry?.file_name();
        copy(&source.join(&name), &target.join(&name))
    })
}

/// Puts a gzipped copy beside each file under `path`.
fn compress(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        return fs::read_dir(path)?
            .collect::<io::Result<Vec<_>>>()?
            .iter()
            .try_for_each(|entry| compress(&entry.path()));
    }
    let mut encoder = GzEncoder::new(fs::File::create(path.with_added_extension("gz"))?, Compression::best());
    encoder.write_all(&fs::read(path)?)?;
    encoder.finish().map(drop)
}
