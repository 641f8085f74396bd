//! Wraps and colours text for a terminal. All text is made printable here.

use anstyle::{AnsiColor, Style as Ink};
use mg_diagnosis::Evidence;
use mg_diagnosis::printable;
use mg_diagnosis::wording::abridge;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::format::Style;
use crate::printable::{clip, excerpt, one_line};
use crate::words::{self, Clock};

pub(crate) const PLAIN: Ink = Ink::new();
pub(crate) const BOLD: Ink = Ink::new().bold();
pub(crate) const DIM: Ink = Ink::new().dimmed();
pub(crate) const RED: Ink = AnsiColor::Red.on_default().bold();
pub(crate) const YELLOW: Ink = AnsiColor::Yellow.on_default().bold();
const PATH: Ink = AnsiColor::Cyan.on_default();

/// No limit on the lines of a paragraph.
pub(crate) const WHOLE: usize = usize::MAX;

/// The ink of a severity or a verdict, by its label.
pub(crate) fn class_ink(label: &str) -> Ink {
    match label {
        "critical" | "failing" => RED,
        "warning" | "degraded" => YELLOW,
        "healthy" => AnsiColor::Green.on_default().bold(),
        "info" => AnsiColor::Blue.on_default(),
        _ => BOLD,
    }
}

/// Text in one ink.
pub(crate) type Span<'a> = (Ink, &'a str);

pub(crate) struct Page {
    out: String,
    rows: usize,
    style: Style,
}

impl Page {
    pub(crate) fn new(style: &Style) -> Self {
        Self { out: String::new(), rows: 0, style: *style }
    }

    pub(crate) fn width(&self) -> usize {
        self.style.width.map_or(120, |width| width.clamp(20, 160))
    }

    /// The rows that the page takes, counting those that the terminal wraps.
    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    pub(crate) fn finish(mut self) -> String {
        self.out.truncate(self.out.trim_end().len());
        self.out + "\n"
    }

    pub(crate) fn blank(&mut self) {
        if !self.out.is_empty() && !self.out.ends_with("\n\n") {
            self.line(&[]);
        }
    }

    /// One line, however long: a path that the terminal wraps can still be copied whole.
    pub(crate) fn line(&mut self, spans: &[Span]) {
        let mut width = 0;
        for &(ink, text) in spans.iter().filter(|(_, text)| !text.is_empty()) {
            let (ink, text) = (if self.style.color { ink } else { PLAIN }, printable(text));
            width += text.width();
            self.out.push_str(&format!("{ink}{text}{ink:#}"));
        }
        self.out.truncate(self.out.trim_end_matches(' ').len());
        self.out.push('\n');
        self.rows += self.style.width.map_or(1, |columns| width.div_ceil(columns.max(20)).max(1));
    }

    /// `text` after `lead`, in at most `most` lines that hang under its start.
    pub(crate) fn paragraph(&mut self, lead: &[Span], text: Span, most: usize) {
        self.flow(lead, text, most, None);
    }

    /// As `paragraph`, but commands between backticks are never broken.
    pub(crate) fn advice(&mut self, lead: &[Span], text: &str, most: usize) {
        let text = one_line(text);
        let is_paired = text.matches('`').count().is_multiple_of(2);
        let mut open = false;
        let words = text.split(|c| {
            open ^= c == '`' && is_paired;
            c == ' ' && !open
        });
        let (first, hang) = self.margins(lead);
        let lines = wrap(words, [first, hang].map(|margin| self.width() - margin), most, true);
        self.write(lead, hang, PLAIN, &lines, None);
    }

    fn flow(&mut self, lead: &[Span], (ink, text): Span, most: usize, marked: Option<&str>) {
        let (first, hang) = self.margins(lead);
        let rooms = [first, hang].map(|margin| self.width() - margin);
        let lines = wrap(one_line(text).split(' '), rooms, most, false);
        self.write(lead, hang, ink, &lines, marked);
    }

    /// Where the first line's text starts, and where that of the others does.
    fn margins(&self, lead: &[Span]) -> (usize, usize) {
        let first = lead.iter().map(|(_, text)| text.width()).sum::<usize>().min(self.width());
        (first, if first * 3 <= self.width() || first + 50 <= self.width() { first } else { 5 })
    }

    fn write(
        &mut self,
        lead: &[Span],
        hang: usize,
        ink: Ink,
        lines: &[String],
        marked: Option<&str>,
    ) {
        let margin = " ".repeat(hang);
        for (n, line) in lines.iter().enumerate() {
            let mut spans = if n == 0 { lead.to_vec() } else { vec![(PLAIN, margin.as_str())] };
            match marked.and_then(|marked| Some((marked, line.split_once(marked)?))) {
                Some((hit, (before, after))) => {
                    spans.extend([(ink, before), (BOLD, hit), (ink, after)]);
                }
                None => spans.push((ink, line)),
            }
            self.line(&spans);
        }
    }

    /// As `paragraph`, with `tag` at the right edge if it fits there. Says whether it did.
    pub(crate) fn tagged(
        &mut self,
        lead: &[Span],
        (ink, text): Span,
        tag: &str,
        most: usize,
    ) -> bool {
        let text = one_line(text);
        let used = self.margins(lead).0 + text.width() + printable(tag).width();
        let fits = used + 2 <= self.width();
        if fits {
            let space = " ".repeat(self.width() - used);
            self.line(&[lead, &[(ink, &text), (PLAIN, &space), (DIM, tag)]].concat());
        } else {
            // Wrapping wastes the ends of lines.
            let room = (self.width() - self.margins(lead).0).saturating_mul(most);
            let room = room.saturating_sub(most.saturating_sub(1).min(8) * 16);
            self.paragraph(lead, (ink, &abridge(&text, room)), most);
        }
        fits
    }

    /// Facts two spaces apart, which move to the next line whole.
    pub(crate) fn facts(&mut self, indent: &str, facts: &[Span], most: usize) {
        let mut line = vec![(PLAIN, indent)];
        let mut used = indent.len();
        for &(ink, fact) in facts.iter().filter(|(_, fact)| !fact.is_empty()) {
            let width = printable(fact).width();
            if line.len() > 1 && used + width > self.width() {
                self.line(&line);
                line.truncate(1);
                used = indent.len();
            }
            if used + width > self.width() {
                self.paragraph(&line, (ink, fact), most);
            } else {
                line.extend([(ink, fact), (PLAIN, "  ")]);
                used += width + 2;
            }
        }
        if line.len() > 1 {
            self.line(&line);
        }
    }

    /// Rows of aligned cells. The last wraps, and moves to a line of its own where room is short.
    pub(crate) fn table(&mut self, rows: &[Vec<(Ink, String)>]) {
        let width = |column: usize| rows.iter().map(|row| row[column].1.width()).max().unwrap_or(0);
        let widths: Vec<_> = (0..rows.first().map_or(0, |row| row.len() - 1)).map(width).collect();
        for row in rows {
            let Some(((ink, last), cells)) = row.split_last() else { continue };
            let pad = |((ink, text), width): (&(Ink, String), &usize)| {
                (*ink, format!("{text}{}", " ".repeat(width - text.width() + 2)))
            };
            let cells: Vec<_> = cells.iter().zip(&widths).map(pad).collect();
            let mut lead = vec![(PLAIN, "  ")];
            lead.extend(cells.iter().map(|(ink, text)| (*ink, text.as_str())));
            if self.margins(&lead).0 + last.width().min(30) > self.width() {
                self.line(&lead);
                lead = vec![(PLAIN, "      ")];
            }
            self.paragraph(&lead, (*ink, last), WHOLE);
        }
    }

    pub(crate) fn place(&mut self, indent: &str, path: &str, line: u64) {
        if !path.is_empty() {
            // No real path is this long.
            let most = if self.style.width.is_some() { 320 } else { 4096 };
            self.line(&[(PLAIN, indent), (PATH, &words::place(&clip(path, most), line))]);
        }
    }

    /// Where it stands, then its text in at most `most` lines.
    pub(crate) fn evidence(
        &mut self,
        indent: &str,
        evidence: &Evidence,
        clock: Clock,
        most: usize,
    ) {
        self.place(indent, &evidence.path, evidence.line);
        let text =
            if most == WHOLE { &evidence.text } else { words::without_header(&evidence.text) };
        let caption = evidence.note.as_ref().map(|_| words::caption(evidence, clock));
        let caption = caption.map(|caption| format!("[{}] ", clip(&one_line(&caption), 100)));
        let (caption, text) = (caption.unwrap_or_default(), one_line(text));
        let matched = evidence.matched.as_deref().map(one_line).filter(|m| !m.is_empty());
        let room = self.width() - indent.len();
        let mut length = room.saturating_mul(most).saturating_sub(caption.width()).min(text.len());
        // Wrapping wastes the ends of lines, so shorten until the excerpt's own end is seen.
        let shown = loop {
            let shown = format!("{caption}{}", excerpt(&text, matched.as_deref(), length));
            if length <= 24 || wrap(shown.split(' '), [room; 2], WHOLE, false).len() <= most {
                break shown;
            }
            length -= 8;
        };
        self.flow(&[(PLAIN, indent)], (PLAIN, &shown), most, matched.as_deref());
    }
}

/// Fills at most `most` lines, the first `rooms[0]` columns wide and the others `rooms[1]`.
fn wrap<'a>(
    words: impl Iterator<Item = &'a str>,
    rooms: [usize; 2],
    most: usize,
    keep_words: bool,
) -> Vec<String> {
    let mut lines = Vec::new();
    let (mut line, mut used, mut room) = (String::new(), 0, rooms[0]);
    for mut word in words {
        loop {
            let (space, width) = (usize::from(used > 0), word.width());
            let is_long = width > rooms[1];
            if used + space + width <= room || is_long && keep_words && used == 0 {
                line.push_str(&" "[..space]);
                line.push_str(word);
                used += space + width;
                break;
            }
            let is_last = lines.len() + 1 >= most;
            if !keep_words && (is_long || is_last && used == 0) && used + space + 8 < room {
                let head = prefix(word, room - used - space);
                line.push_str(&" "[..space]);
                line.push_str(head);
                word = &word[head.len()..];
            }
            if is_last {
                // A command is kept whole, and may overflow.
                let is_whole = keep_words && (used < room || line.ends_with('`'));
                let kept = if is_whole { &line } else { prefix(&line, room.saturating_sub(1)) };
                lines.push(format!("{kept}…"));
                return lines;
            }
            lines.push(std::mem::take(&mut line));
            (used, room) = (0, rooms[1]);
        }
    }
    lines.push(line);
    lines
}

/// As much of `text` as fits in `columns`.
fn prefix(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let end = text.char_indices().find(|(_, c)| {
        used += c.width().unwrap_or(0);
        used > columns
    });
    &text[..end.map_or(text.len(), |(at, _)| at)]
}
