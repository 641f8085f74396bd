//! Divides the lines of a text at its prompts and fences.

use super::command::{Command, command};
use super::line::Line;

/// The script in a pod's description is indented further than a block of code in Markdown.
const DEEPEST_PROMPT: usize = 4;

/// The output of one command, a block of code, or the text between those.
#[derive(Debug)]
pub(crate) struct Section<'a> {
    pub(crate) lines: &'a [Line],
    /// The command that printed it. Where none is known, this one says nothing.
    pub(crate) command: Command,
    /// The line on which the command was typed.
    pub(crate) prompt: Option<&'a Line>,
}

pub(crate) fn sections(lines: &[Line]) -> Vec<Section<'_>> {
    let mut sections = Vec::new();
    let mut open = Section { lines: &[], command: Command::default(), prompt: None };
    let (mut start, mut margin) = (0, 0);
    for (index, line) in lines.iter().enumerate() {
        if index == 0 || line.follows_fence || lines[index - 1].is_blank() {
            margin = line.indent().min(DEEPEST_PROMPT);
        }
        let typed =
            command(line.words()).filter(|_| line.indent() <= margin + 1 && !line.is_in_scalar);
        if typed.is_none() && !line.follows_fence {
            continue;
        }
        open.lines = &lines[start..index];
        let last = open.lines.iter().rfind(|line| !line.is_blank());
        let (command, prompt) = match (typed, last) {
            (Some(typed), _) => (Command::parse(typed), Some(line)),
            // A command may stand above the block that has its output.
            (None, None) => (open.command.clone(), open.prompt),
            (None, Some(last)) => {
                let mentioned = Command::mentioned_in(last.words()).filter(|_| !last.is_code);
                (mentioned.unwrap_or_default(), None)
            }
        };
        let ended = std::mem::replace(&mut open, Section { lines: &[], command, prompt });
        sections.extend(last.map(|_| ended));
        start = index + usize::from(typed.is_some());
    }
    sections.push(Section { lines: &lines[start..], ..open });
    sections
}
