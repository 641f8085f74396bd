//! The one-line formats of `journalctl`: a time, the host, the writer and the message.

use memchr::memchr;

use crate::time::{self, Time};

/// The start of a journal's line, in any format, zone and language.
#[derive(Clone, Copy, Debug)]
pub(crate) struct JournalLine<'a> {
    /// `None` where the line counts from the boot, or its month is in an unknown language.
    pub(crate) time: Option<Time>,
    /// Whether the line says how its time relates to UTC.
    pub(crate) has_zone: bool,
    /// Empty after `--no-hostname`.
    pub(crate) host: &'a [u8],
    pub(crate) program: &'a [u8],
    pub(crate) pid: &'a [u8],
    pub(crate) message: &'a [u8],
}

impl<'a> JournalLine<'a> {
    pub(crate) fn read(line: &'a [u8]) -> Option<JournalLine<'a>> {
        let stamp = Stamp::read(line)?;
        let (first, rest) = word(line[stamp.length..].strip_prefix(b" ")?);
        let (host, (writer, message)) =
            if first.ends_with(b":") { (&first[..0], (first, rest)) } else { (first, word(rest)) };
        let writer = writer.strip_suffix(b":")?;
        let (program, pid) =
            writer.split_at(writer.iter().position(|&b| b == b'[').unwrap_or(writer.len()));
        // `<time> word word:` is also an ordinary pod log line, which has no process id.
        // The API server numbers its traces in the same way.
        let is_plausible = pid.get(1).is_some_and(u8::is_ascii_digit) && program != b"Trace"
            || program == b"kernel"
            || line[0].is_ascii_alphabetic() && stamp.time.is_some() && !host.is_empty();
        // People put `<host>` or `***` where they would rather not say.
        let is_host = host.first().is_none_or(|b| b.is_ascii_alphanumeric() || b"<*".contains(b));
        let Stamp { time, has_zone, .. } = stamp;
        (is_plausible && is_host && !program.is_empty()).then_some(JournalLine {
            time,
            has_zone,
            host,
            program,
            pid,
            message,
        })
    }
}

/// The first word, and what follows the space behind it.
fn word(text: &[u8]) -> (&[u8], &[u8]) {
    memchr(b' ', text).map_or((text, &[]), |at| (&text[..at], &text[at + 1..]))
}

/// The time at the start of a line.
pub(crate) struct Stamp {
    pub(crate) time: Option<Time>,
    has_zone: bool,
    pub(crate) length: usize,
}

impl Stamp {
    fn read(line: &[u8]) -> Option<Stamp> {
        let local = |(time, length)| Stamp { time: Some(time), has_zone: false, length };
        let zoned = |(time, length)| Stamp { time: Some(time), has_zone: true, length };
        time::month_name(line)
            .map(local)
            .or_else(|| time::full_date(line).map(zoned))
            .or_else(|| Stamp::with_weekday(line))
            .or_else(|| Stamp::of_epoch(line))
            .or_else(|| Stamp::since_boot(line))
            .or_else(|| Stamp::in_another_language(line))
    }

    /// `Tue 2024-03-05 10:20:07 UTC`. Abbreviations such as CST are ambiguous, and tell no zone.
    pub(crate) fn with_weekday(line: &[u8]) -> Option<Stamp> {
        let weekday = word(line.get(..12)?).0;
        if weekday.iter().any(u8::is_ascii_digit) || weekday.first()?.is_ascii_punctuation() {
            return None;
        }
        let (mut time, length) = time::full_date(line.get(weekday.len() + 1..)?)?;
        let end = weekday.len() + 1 + length;
        let zone = word(line.get(end + 1..)?).0;
        let (has_zone, length) = match zone {
            b"UTC" | b"GMT" => (true, end + 4),
            &[sign @ (b'+' | b'-'), _, _] => {
                let hours = time::two_digits(zone, 1)?;
                time = time.shifted(if sign == b'+' { -hours } else { hours } * 3600);
                (true, end + 4)
            }
            [_, _, ..] if zone.iter().all(u8::is_ascii_uppercase) => (false, end + 1 + zone.len()),
            _ => (true, end),
        };
        Some(Stamp { time: Some(time), has_zone, length })
    }

    /// `1709634007.482139`
    fn of_epoch(line: &[u8]) -> Option<Stamp> {
        let text = line.get(..17).filter(|text| text[10] == b'.' && text[0].is_ascii_digit())?;
        let micros = str::from_utf8(text).ok()?.replace('.', "").parse().ok()?;
        Some(Stamp { time: Time::from_micros(micros), has_zone: true, length: text.len() })
    }

    /// `[ 3600.482139]`, or `[ 3600.482139 <    0.000012 >]`.
    fn since_boot(line: &[u8]) -> Option<Stamp> {
        let inner = line.strip_prefix(b"[")?;
        let end = inner.iter().position(|b| !b.is_ascii_digit() && !b" .<>*".contains(b))?;
        (inner[end] == b']' && end > 6).then_some(Stamp {
            time: None,
            has_zone: false,
            length: end + 2,
        })
    }

    /// `juin 05 10:20:07`, or `3月 05 10:20:07`.
    fn in_another_language(line: &[u8]) -> Option<Stamp> {
        let name = word(&line[..line.len().min(16)]).0;
        let start = name.len() + 1;
        let at_month = |month| time::day_of_month(month, line.get(start..)?);
        let (_, length) = at_month(1)?;
        let time = str::from_utf8(name).ok().and_then(month_named).and_then(at_month);
        Some(Stamp { time: time.map(|(time, _)| time), has_zone: false, length: start + length })
    }
}

/// How each month starts in the Latin and Cyrillic locales that hosts are most often set to.
const MONTHS: [&str; 12] = [
    "jan jän ene gen sty oca янв",
    "feb fév fev lut şub фев",
    "mar mär mrz mrt maa мар",
    "apr avr abr kwi nis апр",
    "may mai mag mei maj ма",
    "jun juin giu cze haz июн",
    "jul juil lug lip tem июл",
    "aug aoû ago sie ağu авг",
    "sep set wrz eyl сен",
    "oct okt ott out paź eki окт",
    "nov lis kas ноя",
    "dec déc dez dic des gru ara дек",
];

fn month_named(name: &str) -> Option<i64> {
    if let Some(number) = name.strip_suffix(['月', '월']) {
        return number.parse().ok();
    }
    let name = name.to_lowercase();
    let is_it = |starts: &&str| starts.split(' ').any(|start| name.starts_with(start));
    MONTHS.iter().position(is_it).map(|index| index as i64 + 1)
}
