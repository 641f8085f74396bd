//! The telling part of an error, fit for a report.

use mg_diagnosis::wording::safe;
use mg_logs::ErrorChain;

const LONGEST: usize = 240;

/// Credentials are masked first, since half of one would no longer be recognised.
pub(crate) fn inner_error(line: &str) -> ErrorChain {
    let chain = ErrorChain::parse(&safe(line, usize::MAX));
    ErrorChain { telling: safe(&chain.telling, LONGEST), ..chain }
}
