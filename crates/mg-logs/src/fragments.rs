//! The container runtime writes a long line as several fragments, and these are joined again.

use crate::envelope::Envelope;

/// The unfinished lines of standard output and standard error, whose fragments may alternate.
///
/// `Start` is what the caller remembers of a line's first fragment, such as its number and time.
pub struct Fragments<Start> {
    unfinished: [Option<(Start, Vec<u8>)>; 2],
    longest: usize,
}

impl<Start> Fragments<Start> {
    /// A line that reaches `longest` bytes ends with that fragment.
    pub fn new(longest: usize) -> Self {
        Fragments { unfinished: [None, None], longest }
    }

    /// Whether a line is only a part of what its program wrote.
    pub fn is_part(&self, line: &Envelope) -> bool {
        line.partial || self.unfinished[usize::from(line.is_stderr)].is_some()
    }

    /// Takes one line of the file, and returns the message that it completes.
    pub fn join(&mut self, line: &Envelope, start: Start) -> Option<(Start, Vec<u8>)> {
        let slot = &mut self.unfinished[usize::from(line.is_stderr)];
        slot.get_or_insert((start, Vec::new())).1.extend_from_slice(line.message);
        slot.take_if(|(_, message)| !line.partial || message.len() >= self.longest)
    }

    /// A message whose end the file lacks.
    pub fn take_unfinished(&mut self) -> Option<(Start, Vec<u8>)> {
        self.unfinished.iter_mut().find_map(Option::take)
    }
}
