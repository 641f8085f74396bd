//! The real gathers, as they are and with faults planted in them.

mod faults;
mod injected;
mod planted;
mod real;
mod unknown;
