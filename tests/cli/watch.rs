use std::fs::{self, File};
use std::process::{Child, Stdio};

use crate::support::{Desk, source, wait_until};

/// So that a failed assertion does not leave it watching.
struct Watching(Child);

impl Drop for Watching {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

#[test]
fn each_save_is_judged_however_it_is_made() {
    let desk = Desk::with("mine.rs", "fn");
    let mut command = desk.command("check mine.rs --watch");
    command.stdout(File::create(desk.path("log")).unwrap()).stderr(Stdio::null());
    let _watching = Watching(command.spawn().unwrap());
    let wait_for = |verdict: &str| wait_until(|| desk.read("log").contains(verdict));
    wait_for("compile error");

    for (file, verdict) in [
        ("pitfalls/missing_else", "(missing-else)"),
        ("pitfalls/wrong_rule", "(wrong-rule)"),
    ] {
        desk.write(".mine.swap", &source(&format!("src/{file}.rs")));
        fs::rename(desk.path(".mine.swap"), desk.path("mine.rs")).unwrap();
        wait_for(verdict);
    }
    desk.write("mine.rs", &source("src/approaches/board_copy.rs"));
    wait_for("accepted");
}
