//! Compiled by `build.rs` alone: bakes every file in `puzzles/`.

use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::path::PathBuf;

use super::rules::Cast;
use super::search::Distances;
use super::source::source;

const FOLDER: &str = "src/cast/puzzles";

/// A `static` for each puzzle, and the list of them all.
pub fn casts() -> Result<String, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let paths = fs::read_dir(FOLDER)?.map(|entry| entry.map(|entry| entry.path()));
    let mut paths: Vec<PathBuf> = paths.collect::<Result<_, _>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let (mut statics, mut list) = (String::new(), String::new());
    for path in &paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let (table, file) = (name.to_uppercase().replace('-', "_"), fs::read_to_string(path)?);
        let cast = Cast::parse(&file).map_err(|error| format!("{}: {error}", path.display()))?;
        let distances = Distances::search(&cast, None, &mut |_| ())?;
        writeln!(statics, "#[doc = {:?}]", format!("{}.", cast.title()))?;
        statics += &source(&table, &cast, &distances).ok_or("too large to bake")?;
        write!(list, "BuiltIn {{ name: {name:?}, file: {file:?}, table: &{table} }},")?;
    }
    Ok(format!(
        "{statics}/// Every built-in puzzle, in order of name.\n\
         pub static BUILT_IN: &[BuiltIn] = &[{list}];\n"
    ))
}
