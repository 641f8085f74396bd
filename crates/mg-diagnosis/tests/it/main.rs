//! Tests of masking and of saved reports.

mod load;
mod secrets;
