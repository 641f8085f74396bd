//! The `mg-analyze` command.

mod cli;

use std::process::ExitCode;

// Workers allocate many small trees at once, which the system allocators do slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cli::main()
}
