//! What a pasted text says of a log in it.

/// Whose a loose log is, by the command above it or the prefix of its lines. Unknown parts are empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Attribution {
    /// The container, unit or program.
    pub component: String,
    /// The pod's namespace.
    pub namespace: String,
    /// The pod.
    pub pod: String,
    /// The node.
    pub node: String,
    /// Whether a person picked its lines, so that a silence in it means nothing.
    pub is_excerpt: bool,
}
