//! Runaway code gets a verdict, and leaves nothing behind.

use rstest::rstest;

use crate::languages::solution;
use crate::support::{Desk, lacks};

#[rstest]
#[case::endless_loop_rs("rs", "loop {}")]
#[case::endless_loop_py("py", "while True: pass")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case::endless_loop_cpp("cpp", "for (volatile int i = 0;;) i = 1;")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case::endless_loop_java("java", "while (true) {}")]
#[case::endless_loop_js("js", "for (;;) {}")]
#[case::flood_rs("rs", "loop { println!(\"done\"); eprintln!(\"done\"); }")]
#[case::flood_py("py", "while True: print('done' * 999); print('done', file=sys.stderr)")]
#[case::flood_js("js", "for (;;) { console.log('done'); console.error('done'); }")]
#[case::stdin_rs("rs", "std::io::stdin().read_line(&mut String::new());")]
#[case::stdin_py("py", "input()")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case::stdin_cpp("cpp", "int n; cin >> n;")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case::stdin_java("java", "new Scanner(System.in).nextLine();")]
#[case::stdin_js("js", "require('fs').readFileSync(0);")]
fn it_times_out(#[case] extension: &str, #[case] body: &str) {
    assert_verdict(extension, body, "0.3", "timeout");
}

#[rstest]
#[case::recursion_rs("rs", "Self::game_of_life(board); board.clear();")]
#[case::recursion_py("py", "self.gameOfLife(board)")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case::recursion_cpp("cpp", "gameOfLife(board); board.clear();")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case::recursion_java("java", "gameOfLife(board);")]
#[case::recursion_js("js", "gameOfLife(board);")]
#[case::segfault_rs("rs", "unsafe { (8 as *mut i32).write_volatile(1) }")]
#[ignore = "slow to restart; .ci/run runs it"]
#[case::segfault_py("py", "import ctypes; ctypes.string_at(8)")]
#[case::exit_rs("rs", "std::process::exit(0);")]
#[case::exit_py("py", "sys.exit(0)")]
#[ignore = "slow to restart; .ci/run runs it"]
#[case::hard_exit_py("py", "import os; os._exit(0)")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case::exit_cpp("cpp", "exit(0);")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case::exit_java("java", "System.exit(0);")]
#[case::exit_js("js", "process.exit(0);")]
fn it_crashes(#[case] extension: &str, #[case] body: &str) {
    assert_verdict(extension, body, "30", "crash");
}

/// Each stops by itself at about 2 GB, so that a broken limit fails the test and not the machine.
#[cfg(target_os = "linux")]
#[rstest]
#[case::rs("rs", "let all: Vec<_> = (0..200).map(|_| vec![1u8; 10_000_000]).collect(); loop {}")]
#[case::py("py", "all = [b'1' * 10_000_000 for _ in range(200)]; input()")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case::cpp("cpp", "vector<string> all(200, string(10'000'000, 'x')); getchar();")]
#[ignore = "slow to compile; .ci/run runs it"]
#[case::java("java", "byte[][] all = new byte[200][10_000_000]; System.in.read();")]
#[case::js("js", "const all = Array.from({length: 200}, () => Buffer.alloc(1e7, 1)); for (;;) {}")]
#[case::disk("py", "open('big', 'wb').write(b'1' * 100_000_000); input()")]
fn a_hog_meets_its_limit(#[case] extension: &str, #[case] body: &str) {
    assert_verdict(extension, body, "30", "crash");
}

#[track_caller]
fn assert_verdict(extension: &str, body: &str, timeout: &str, verdict: &str) {
    if lacks(extension) {
        return;
    }
    let desk = Desk::with(&format!("mine.{extension}"), &solution(extension, body));
    let result = desk
        .run(&format!("check mine.{extension} --timeout {timeout} --json"))
        .exits(1)
        .submission();
    assert_eq!(result["verdict"], verdict, "{result}");
    assert!(
        result["counterexample"]["got"].is_null() && result["diagnosis"][0].is_null(),
        "{result}"
    );
}

#[cfg(unix)]
#[rstest]
#[case::timeout("2", None, 1)]
#[case::ctrl_c("600", Some("-INT"), 130)]
#[case::terminated("600", Some("-TERM"), 130)]
fn no_process_survives(#[case] timeout: &str, #[case] signal: Option<&str>, #[case] status: i32) {
    use std::process::{Command, Stdio};

    use crate::support::wait_until;

    if lacks("py") {
        return;
    }
    let desk = Desk::with("pids", "");
    let body = format!(
        "import os, signal, subprocess, time; signal.signal(signal.SIGTERM, signal.SIG_IGN); \
         print(os.getpid(), subprocess.Popen(['sleep', '90']).pid, file=open({:?}, 'a'), flush=True); \
         time.sleep(90)",
        desk.path("pids")
    );
    desk.write("mine.py", &solution("py", &body));
    let mut judge = desk
        .command(&format!("check mine.py --timeout {timeout}"))
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| !desk.read("pids").is_empty());
    if let Some(signal) = signal {
        Command::new("kill").args([signal, &judge.id().to_string()]).status().unwrap();
    }
    assert_eq!(judge.wait().unwrap().code(), Some(status));
    desk.assert_no_temporary_files();
    for pid in desk.read("pids").split_whitespace() {
        let state = || Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        // A zombie has ended, and waits only to be collected.
        wait_until(|| matches!(state().trim_ascii(), [] | [b'Z', ..]));
    }
}
