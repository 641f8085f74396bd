//! The `mg-analyze` command.

mod cli;

use std::process::ExitCode;

// Workers allocate many small trees at once, which the system allocators do slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    // Each stage frees much, and the default keeps that for a second, beside what the next one needs.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 100);
    cli::main()
}
