//! Why reading stopped.

/// Where and why a text could not be read to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}; the text from there on was not read")]
pub struct Error {
    pub(crate) line: u32,
    pub(crate) fault: Fault,
}

impl Error {
    /// The 1-based line at which reading stopped.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// Whether a limit stopped the reading, not damage.
    pub fn is_limit(&self) -> bool {
        matches!(self.fault, Fault::Depth(_) | Fault::Aliases(_) | Fault::TooLarge)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    /// Outside what a fast reader knows; the general parser may still accept it.
    #[error("not valid YAML or JSON")]
    Unexpected,
    #[error("not valid YAML or JSON ({0})")]
    Syntax(Box<str>),
    #[error("the text is cut short")]
    Cut,
    #[error("a top-level key is repeated, as when a file is written over a longer one")]
    RepeatedKey,
    #[error("nesting passes the YAML depth limit of {0} (--raise-limits raises it)")]
    Depth(usize),
    #[error("aliases expand past the YAML alias limit of {0} values (--raise-limits raises it)")]
    Aliases(usize),
    #[error("the text passes the fixed size limit of 2 GiB")]
    TooLarge,
}
