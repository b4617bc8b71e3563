//! The `life-kata` command.

/// So that `bench` can tell what each approach allocates.
#[global_allocator]
static ALLOCATOR: life_kata::internal::Counting = life_kata::internal::Counting;

fn main() -> std::process::ExitCode {
    life_kata::internal::main()
}
