//! Lists the case files to embed. `include_dir!` would do, but for stopping the build at the
//! dangling links that some editors keep beside an open file.

use std::error::Error;
use std::path::{self, Path};
use std::{env, fs};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    // This also rebuilds the tests, whose `#[files]` would not notice a new file.
    println!("cargo::rerun-if-changed=cases");

    let walk = WalkDir::new("cases").sort_by_file_name().into_iter();
    let mut list = String::new();
    for entry in walk.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        let file = entry?.into_path();
        if file.is_file() {
            list += &format!("({file:?}, include_bytes!({:?})),\n", path::absolute(&file)?);
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("cases.rs"), format!("&[{list}]"))?)
}
