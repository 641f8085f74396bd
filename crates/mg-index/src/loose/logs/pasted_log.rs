//! One program's lines in a text.

use std::time::Duration;

use mg_logs::{Envelope, Framing, Time, message_of};

use crate::attribution::Attribution;
use crate::log::INSTALLER;
use crate::loose::text::EntryStyle;

/// A log of fewer lines is not all that its program wrote.
const SHORTEST_WHOLE_LOG: usize = 30;
/// A larger step back in a log without years is a new year.
const LONGEST_STEP: Duration = Duration::from_secs(182 * 86_400);

#[derive(Debug)]
pub(crate) struct PastedLog {
    pub(crate) framing: Framing,
    pub(crate) attribution: Attribution,
    /// Each with its number in the file.
    pub(crate) lines: Vec<(u32, String)>,
    /// The line with the command above its first line.
    pub(super) prompt: Option<(u32, String)>,
    /// The later commands that printed parts of it.
    later_prompts: Vec<(u32, String)>,
    /// The program that its content shows, if any.
    pub(super) program: &'static str,
}

impl PastedLog {
    pub(crate) fn new(framing: Framing, attribution: Attribution) -> PastedLog {
        let (lines, later_prompts) = Default::default();
        PastedLog { framing, attribution, lines, prompt: None, later_prompts, program: "" }
    }

    pub(crate) fn is_installer(&self) -> bool {
        self.program == INSTALLER
    }

    /// The lines with the commands that printed them.
    pub(crate) fn prompts(&self) -> impl Iterator<Item = &(u32, String)> {
        self.prompt.iter().chain(&self.later_prompts)
    }

    pub(super) fn may_go_on_with(&self, next: &PastedLog) -> bool {
        self.program == next.program
            || self.program.is_empty() && !next.is_installer()
            || next.program.is_empty() && (!self.is_installer() || next.has_levels())
    }

    pub(super) fn append(&mut self, next: PastedLog) {
        if self.program.is_empty() {
            self.program = next.program;
        }
        let last = self.later_prompts.last().or(self.prompt.as_ref());
        let is_new = next.prompt.as_ref() != last;
        self.later_prompts.extend(next.prompt.filter(|_| is_new));
        self.lines.extend(next.lines);
    }

    /// Whether its first line is in one of the installer's styles.
    pub(super) fn has_levels(&self) -> bool {
        self.lines.first().is_some_and(|(_, text)| {
            let own = self.envelope(text).message;
            let style = EntryStyle::of(&text[text.len() - own.len()..]);
            style == Some(EntryStyle::Level)
                || style == Some(EntryStyle::Fields) && !own.starts_with(b"{")
        })
    }

    fn envelope<'a>(&self, line: &'a str) -> Envelope<'a> {
        Envelope::read(line.as_bytes(), self.framing)
    }

    /// Turns a log around that runs newest first. The lines of each entry keep their order.
    pub(super) fn put_oldest_first(&mut self) {
        let times: Vec<Option<Time>> =
            self.lines.iter().map(|(_, text)| self.envelope(text).outer_time()).collect();
        let dated: Vec<Time> = times.iter().copied().flatten().collect();
        let steps = |is_forward: bool| {
            let pairs = dated.windows(2).map(|pair| {
                if is_forward { pair[1].since(pair[0]) } else { pair[0].since(pair[1]) }
            });
            pairs.filter(|step| !step.is_zero() && *step < LONGEST_STEP).count()
        };
        if steps(false) <= 2 * steps(true) || self.is_installer() {
            return;
        }
        let mut reversed = Vec::with_capacity(self.lines.len());
        for start in (0..times.len()).rev().filter(|&at| at == 0 || times[at].is_some()) {
            reversed.extend(self.lines.drain(start..));
        }
        self.lines = reversed;
    }

    /// Drops a last line that is the start of an earlier one, cut off by a selection or a limit.
    pub(super) fn drop_cut_repeat(&mut self) {
        let mut messages = self.lines.iter().rev().map(|(_, text)| self.message(text));
        let Some(last) = messages.next().filter(|last| !last.is_empty()) else { return };
        if messages
            .take(SHORTEST_WHOLE_LOG)
            .any(|own| own.len() > last.len() && own.starts_with(last))
        {
            self.lines.pop();
        }
    }

    fn message<'a>(&self, line: &'a str) -> &'a str {
        message_of(&line[line.len() - self.envelope(line).message.len()..])
    }

    /// Whether it is short, or has one word in every message, as after `grep`.
    pub(super) fn looks_picked(&self) -> bool {
        let mut messages =
            self.lines.iter().map(|(_, text)| self.message(text).to_ascii_lowercase());
        let first = messages.next().unwrap_or_default();
        let words = first.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 3);
        let mut common: Vec<&str> = words.take(100).collect();
        let has_common_word = messages.all(|message| {
            common.retain(|word| message.contains(word));
            !common.is_empty()
        });
        self.lines.len() < SHORTEST_WHOLE_LOG || has_common_word
    }

    /// The command's word for the component stands, then the content's, then the pod's name.
    pub(super) fn name_component(&mut self) {
        let Attribution { component, pod, .. } = &mut self.attribution;
        if component.is_empty() {
            let is_generated = |part: &&str| {
                part.contains(|c: char| c.is_ascii_digit())
                    || !part.contains(['a', 'e', 'i', 'o', 'u']) && part.len() >= 5
            };
            let stem: Vec<&str> = pod.split('-').take_while(|part| !is_generated(part)).collect();
            *component =
                if self.program.is_empty() { stem.join("-") } else { self.program.to_owned() };
        }
        // The pods that roll out static pods have a container of the installer's name.
        if component == INSTALLER && !pod.is_empty() {
            component.clone_from(pod);
        }
    }
}
