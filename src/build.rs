//! `include_dir!` and rstest's `#[files]` do not notice a new file, so Cargo is told to watch.

fn main() {
    println!("cargo::rerun-if-changed=cases");
}
