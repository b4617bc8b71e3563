//! The `life-kata` command.

fn main() -> std::process::ExitCode {
    life_kata::internal::main()
}
