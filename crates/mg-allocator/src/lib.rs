//! The command's memory allocator. It has a crate of its own because an install does not optimize
//! the command, and the library face must leave the choice to its user.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

// Workers allocate many small trees at once, which the system allocators do slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// With fewer, what judging leaves behind is small, and returning it costs a fiftieth of a run.
const MANY_ITEMS: usize = 20_000;

/// Reading needs the same buffers again and again, so the allocator keeps what is freed for a second.
pub fn keep_freed_memory() {
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 1000);
}

/// In judging many objects or silences, that would keep each stage's results beside those of the next.
pub fn return_freed_memory(items: usize) {
    if items >= MANY_ITEMS {
        mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
        mimalloc::collect(true);
    }
}
