//! The real gathers, as they are and with faults planted in them.

mod faults;
mod injected;
mod real;
mod unknown;
