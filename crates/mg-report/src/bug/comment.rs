//! Fits a document into one comment by leaving out its least important parts.

use mg_sort::Order;

use super::markup::Markup;
use crate::words;

/// Room for the headings and for the note on what was left out.
const RESERVE: usize = 1200;

/// How readily a part is left out. Within one rank, later parts go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Essential,
    Main,
    Further,
    Background,
    Detail,
}

struct Part {
    section: &'static str,
    rank: Rank,
    /// Empty if it was not even worded, since it could not have fitted.
    text: String,
}

pub(crate) struct Comment {
    markup: Markup,
    section: &'static str,
    parts: Vec<Part>,
}

impl Comment {
    pub(crate) fn new(markup: Markup) -> Self {
        Self { markup, section: "", parts: Vec::new() }
    }

    /// The heading of the parts that follow. It shows only if one of them does.
    pub(crate) fn section(&mut self, heading: &'static str) {
        self.section = heading;
    }

    pub(crate) fn add(&mut self, rank: Rank, text: String) {
        if !text.is_empty() {
            self.parts.push(Part { section: self.section, rank, text });
        }
    }

    /// The first of `count` parts of a rank below `Main`. The others could not fit, and are only counted.
    pub(crate) fn add_all(&mut self, rank: Rank, mut first: Vec<String>, count: usize) {
        first.resize(count, String::new());
        let section = self.section;
        self.parts.extend(first.into_iter().map(|text| Part { section, rank, text }));
    }

    /// A list item that can be left out on its own.
    pub(crate) fn item(&mut self, rank: Rank, inline: String) {
        let mut text = self.markup.bullets([inline]);
        text.pop();
        self.add(rank, text);
    }

    pub(crate) fn finish(self, footer: &str) -> String {
        let (markup, footer) = (self.markup, self.markup.prose(footer));
        let mut order: Vec<_> = (0..self.parts.len()).collect();
        order.order_by_key(|&at| self.parts[at].rank);
        // Bytes are never fewer than characters, however a tracker counts those.
        let mut room = markup.limit().saturating_sub(RESERVE + footer.len());
        let mut kept = vec![false; order.len()];
        for at in order {
            match room.checked_sub(self.parts[at].text.len() + 1) {
                Some(left) => (room, kept[at]) = (left, true),
                None if self.parts[at].rank <= Rank::Main => {}
                None => break,
            }
        }
        let (mut out, mut section) = (String::new(), "");
        let mut left_out: Vec<(&str, usize)> = Vec::new();
        for (part, kept) in self.parts.iter().zip(kept) {
            match left_out.last_mut() {
                _ if kept => {
                    if !out.ends_with("\n\n") && part.text.ends_with("\n\n")
                        || section != part.section
                    {
                        end_block(&mut out);
                    }
                    if std::mem::replace(&mut section, part.section) != section {
                        out.push_str(&markup.heading(3, section));
                    }
                    out.push_str(&part.text);
                }
                Some((last, n)) if *last == part.section => *n += 1,
                _ => left_out.push((part.section, 1)),
            }
        }
        end_block(&mut out);
        if !left_out.is_empty() {
            let parts = left_out.iter().map(|&(section, n)| {
                format!(
                    "{} of \"{}\"",
                    words::count(n, "item"),
                    if section.is_empty() { "Summary" } else { section }
                )
            });
            let note = format!(
                "Left out to fit a comment: {}. The JSON report has everything.",
                words::join(parts, ", ")
            );
            out.push_str(&markup.paragraph(&markup.prose(&note)));
        }
        format!("{out}{footer}\n")
    }
}

fn end_block(out: &mut String) {
    if !out.is_empty() && !out.ends_with("\n\n") {
        out.push('\n');
    }
}
