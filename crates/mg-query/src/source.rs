//! Where a query reads from and writes to.

use std::io::Write;

use mg_index::{Input, Problem, Settings};

const PROBLEMS_SHOWN: usize = 5;

/// The inputs of a query, which are all evidence about one cluster.
pub struct QueryInput<'a> {
    /// What to read.
    pub inputs: &'a [Input],
    /// How to read it.
    pub settings: &'a Settings<'a>,
}

impl QueryInput<'_> {
    /// Whether a second pass is possible, which it is not over a pipe.
    pub(crate) fn can_reread(&self) -> bool {
        self.inputs.iter().all(|input| match input {
            Input::Path(path) => path.is_file() || path.is_dir(),
            Input::Stdin => false,
            Input::Memory(_) => true,
        })
    }
}

/// The answer to a query, and the remarks that belong on standard error.
pub struct Output<'a> {
    /// Takes the answer.
    pub text: &'a mut dyn Write,
    /// One line each. They matter when the query fails too: damage may be why.
    pub notes: Vec<String>,
}

impl Output<'_> {
    /// Adds a remark, once.
    pub fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Notes the first few problems of an input, and counts the rest.
    pub fn warn_of(&mut self, problems: &[Problem]) {
        for Problem { path, message } in problems.iter().take(PROBLEMS_SHOWN) {
            self.note(format!("warning: {path}: {message}"));
        }
        if let more @ 1.. = problems.len().saturating_sub(PROBLEMS_SHOWN) {
            self.note(format!("warning: and {more} more problems with the input"));
        }
    }
}
