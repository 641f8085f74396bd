//! Tells the output of programs from the prose around it.

use mg_logs::{Framing, shows_journal_fields};

use super::pasted_log::PastedLog;
use crate::attribution::Attribution;
use crate::loose::objects::Found;
use crate::loose::text::{
    EntryStyle, Line, Section, has_failure_word, is_message, is_prose, messages_in,
    names_controller, reports_output, split_entries, without_remark,
};

/// Markdown shows lines that are indented so far as code.
const CODE_INDENT: usize = 4;
/// Rust prints this below an error and an empty line.
const CAUSES: &str = "Caused by:";

/// Lines of one writer and framing, with no blank line between them.
pub(super) struct Stretch {
    pub(super) log: PastedLog,
    pub(super) follows_prose: bool,
}

/// The output in one section.
#[derive(Default)]
pub(super) struct Output {
    pub(super) stretches: Vec<Stretch>,
    /// Whether prose, an ellipsis or a filter shows that a person picked the lines.
    pub(super) is_edited: bool,
}

struct Reader<'a> {
    output: Output,
    found: &'a mut Found,
    /// Whether the text is too long to have been put together by hand.
    is_saved: bool,
    /// Whose log the command asked for.
    writer: Attribution,
    /// The framing of the entry that the next line may go on with.
    open: Option<Framing>,
    follows_blank: bool,
    follows_prose: bool,
    /// Whether a command stands above, with no blank line since its first output.
    is_below_command: bool,
    /// Whether the sentence above says that output follows.
    is_announced: bool,
}

/// Bare messages go to `found`, because nothing tells whose they are.
pub(super) fn read(
    section: &Section,
    lines: &[&Line],
    is_saved: bool,
    is_transcript: bool,
    found: &mut Found,
) -> Output {
    let mut reader = Reader {
        output: Output { is_edited: section.command.is_filtered, ..Output::default() },
        found,
        is_saved,
        writer: section.command.writer(),
        open: None,
        follows_blank: false,
        follows_prose: false,
        is_below_command: section.prompt.is_some(),
        is_announced: false,
    };
    let has_fields = lines.iter().any(|line| shows_journal_fields(line.text.as_bytes()));
    let is_entry = |line: &&Line| !line.stamp.is_empty() || EntryStyle::of(line.words()).is_some();
    // Blank lines between a command and its output do not end that output.
    let lines = &lines[section.lines.iter().take_while(|line| line.is_blank()).count()..];
    let last_entry = lines.iter().rposition(is_entry).unwrap_or(0);
    for (index, line) in lines.iter().enumerate() {
        let is_within_saved_log = is_saved && index < last_entry;
        if has_fields && (line.is_blank() || !is_prose(line.words())) {
            reader.push(line, Framing::Journal, line.text.clone());
        } else if line.is_blank() {
            reader.is_below_command = false;
            let causes_follow = lines.get(index + 1).is_some_and(|next| next.words() == CAUSES);
            reader.open.take_if(|_| !is_saved && !line.is_code && !causes_follow);
            reader.follows_blank = !causes_follow;
        } else if line.is_ellipsis() {
            reader.output.is_edited = true;
        } else if !explains_entry(line.words(), reader.open) && !reader.entries(line, is_transcript)
        {
            reader.other(line, is_within_saved_log);
        }
        reader.output.is_edited |= line.is_match || line.is_code;
    }
    reader.output
}

impl Reader<'_> {
    fn push(&mut self, line: &Line, framing: Framing, text: String) {
        let mut attribution = line.writer.as_deref().unwrap_or(&self.writer).clone();
        if attribution.namespace.is_empty() && !attribution.pod.is_empty() {
            attribution.namespace.clone_from(&self.writer.namespace);
        }
        let follows_prose = std::mem::take(&mut self.follows_prose);
        let follows_gap =
            std::mem::take(&mut self.follows_blank) && !self.is_saved || follows_prose;
        let is_same =
            |last: &Stretch| last.log.framing == framing && last.log.attribution == attribution;
        if follows_gap || !self.output.stretches.last().is_some_and(is_same) {
            let log = PastedLog::new(framing, attribution);
            self.output.stretches.push(Stretch { log, follows_prose });
        }
        if let Some(last) = self.output.stretches.last_mut() {
            last.log.lines.push((line.number, text));
        }
        (self.open, self.is_announced) = (Some(framing), false);
    }

    /// Adds the entries on a line, and tells whether it has any.
    fn entries(&mut self, line: &Line, is_transcript: bool) -> bool {
        let style = EntryStyle::of(line.words());
        let is_framed = matches!(style, Some(EntryStyle::Journal | EntryStyle::Kernel));
        let is_stamped =
            !line.stamp.is_empty() && !is_framed && (style.is_some() || !is_transcript);
        let whole = if is_stamped {
            format!("{}{}", line.stamp, line.text)
        } else {
            line.words().to_owned()
        };
        let (before, entries) = match style {
            _ if !self.is_saved => split_entries(&whole),
            None if !is_stamped => return false,
            _ => ("", vec![&*whole]),
        };
        // A message may quote a log, and so may the further lines of an entry.
        let is_heading = before.starts_with('#') && !line.is_code && !self.is_saved;
        if entries.is_empty()
            || is_heading && !entries[0].contains(": ")
            || names_controller(before)
            || is_message(before, false)
        {
            return false;
        }
        if is_prose(before) {
            self.note_prose();
        }
        for mut entry in entries {
            if let Some(mark) = before.chars().last().filter(|mark| "`\"'".contains(*mark)) {
                entry = entry.rsplit_once(mark).map_or(entry, |(quoted, _)| quoted);
            }
            let framing = match EntryStyle::of(entry) {
                Some(EntryStyle::Journal) => Framing::Journal,
                Some(EntryStyle::Kernel) => Framing::Kernel,
                _ => Framing::Program,
            };
            self.push(
                line,
                framing,
                if before.is_empty() { entry } else { without_remark(entry) }.to_owned(),
            );
        }
        true
    }

    /// Reads a line that starts no entry: a further line of one, a bare message, or prose.
    fn other(&mut self, line: &Line, is_within_saved_log: bool) {
        let words = line.words();
        if let Some(framing) = self.open.filter(|_| self.goes_on(line, is_within_saved_log)) {
            return self.push(line, framing, line.text.clone());
        }
        let is_own_error = self.open.take().is_some();
        let is_output = self.is_marked(line) && !is_sentence(line);
        let has_writer = line.writer.as_deref().unwrap_or(&self.writer) != &Attribution::default();
        if is_output && has_writer && !is_own_error || is_shell_trace(words) {
            self.push(line, Framing::Program, words.to_owned());
        } else if is_output && !is_tabular(words) {
            // No word of failure is needed, because a rule may know the line.
            if words.contains(' ') {
                self.found.add_message(line.number, words);
            }
            self.found.unread.extend((!has_failure_word(words)).then_some(line.number));
        } else {
            self.search_prose(line);
        }
    }

    /// Whether something besides its own words says that a line is output.
    fn is_marked(&self, line: &Line) -> bool {
        line.is_code || self.is_below_command || line.writer.is_some()
    }

    /// Whether a line without a header is a further line of the entry above it.
    fn goes_on(&self, line: &Line, is_within_saved_log: bool) -> bool {
        let words = line.words();
        if is_within_saved_log {
            return !(self.follows_blank && is_sentence(line));
        }
        if line.indent() > 0 && !self.follows_blank {
            return true;
        }
        // An error would go unnoticed as a part of an entry that reports none.
        let above = self.output.stretches.last().and_then(|last| last.log.lines.last());
        let is_own_error = is_message(words, false)
            && above
                .is_some_and(|(_, text)| EntryStyle::of(text).is_some() && !has_failure_word(text));
        let is_plain_words =
            words.starts_with(char::is_uppercase) && !words.contains([':', '=', '"', '/', '[']);
        !is_sentence(line) && !is_own_error && (self.is_marked(line) || !is_plain_words)
    }

    fn search_prose(&mut self, line: &Line) {
        let (words, is_marked) = (line.words(), self.is_marked(line));
        let messages =
            messages_in(words, self.is_announced || is_marked || line.indent() >= CODE_INDENT);
        messages.iter().for_each(|message| self.found.add_message(line.number, message));
        if messages.is_empty() {
            let may_be_output = is_marked || words.contains(": ") && has_failure_word(words);
            self.found.unread.extend((may_be_output && !is_sentence(line)).then_some(line.number));
            self.is_announced = words.trim_end_matches('*').ends_with(':') && reports_output(words);
        }
        self.note_prose();
    }

    fn note_prose(&mut self) {
        (self.follows_prose, self.output.is_edited, self.is_below_command) = (true, true, false);
    }
}

/// Whether a line is prose, or a heading such as "Kubelet log:".
fn is_sentence(line: &Line) -> bool {
    let words = line.words();
    let is_heading =
        words.ends_with(':') && words.starts_with(char::is_uppercase) && words != CAUSES;
    is_prose(words) || is_heading && !line.is_code && !has_failure_word(words)
}

/// What `set -x` prints.
fn is_shell_trace(line: &str) -> bool {
    line.starts_with("+ ") && line.contains('/')
}

/// What `journalctl -x` prints below an entry is from a catalogue, and the same on every host.
fn explains_entry(line: &str, open: Option<Framing>) -> bool {
    let has_dashes = line.starts_with("-- ") && !line.ends_with("--");
    line.starts_with('░') || has_dashes && open == Some(Framing::Journal)
}

/// The names in a listing may have any word in them.
fn is_tabular(line: &str) -> bool {
    line.contains("   ") && !line.contains(": ")
}
