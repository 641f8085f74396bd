//! Points in time as logs write them, with or without a year.

use std::ops::{Add, Sub};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

const MICROS: i64 = 1_000_000;
/// Stands in for a year that a log leaves out. It is a leap year, so that every day fits.
const NO_YEAR: i64 = 1972;
const DAY: Duration = Duration::from_secs(86_400);

/// A point in time, in microseconds of UTC.
///
/// A log that states no year gives times in 1972, which [`Time::settle`] moves once the time of
/// the gather is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(i64);

impl Time {
    /// The time of a line in a log that tells none.
    pub const UNDATED: Time = Time(0);

    /// Reads a whole RFC 3339 time. A space may stand for the `T`, and no zone means UTC.
    pub fn parse(text: &str) -> Option<Time> {
        let (time, length) = full_date(text.as_bytes())?;
        (length == text.len()).then_some(time)
    }

    /// From seconds since 1970, if that is a year with four digits.
    pub fn from_epoch(seconds: f64) -> Option<Time> {
        (0.0..2.5e11).contains(&seconds).then_some(Time((seconds * 1e6) as i64))
    }

    /// From microseconds since 1970, if that is a year with four digits.
    pub(crate) fn from_micros(micros: i64) -> Option<Time> {
        (0..250_000_000_000 * MICROS).contains(&micros).then_some(Time(micros))
    }

    /// Reads a time as `oc describe` prints it: `Tue, 05 Mar 2024 10:20:07 +0100`.
    pub fn parse_rfc2822(text: &str) -> Option<Time> {
        Timestamp::strptime("%a, %d %b %Y %H:%M:%S %z", text).ok().map(Time::from)
    }

    /// Whether the log told a time at all.
    pub fn is_dated(self) -> bool {
        self != Time::UNDATED
    }

    /// Whether the year is a real one.
    pub fn has_year(self) -> bool {
        self.0 >= days_from_civil(NO_YEAR + 2, 1, 1) * 86_400 * MICROS
    }

    /// Gives a time without a year the latest year that puts it at most a day after `now`.
    pub fn settle(self, now: Time) -> Time {
        if self.has_year() || !self.is_dated() {
            return self;
        }
        let (this, year) = (self.civil(), now.civil().year());
        let of_day = self.0.rem_euclid(86_400 * MICROS);
        (year - 8..=year.saturating_add(1))
            .rev()
            .filter(|&year| Date::new(year, this.month(), this.day()).is_ok())
            .map(|year| days_from_civil(year.into(), this.month().into(), this.day().into()))
            .map(|days| Time(days * 86_400 * MICROS + of_day))
            .find(|&time| time <= now + DAY)
            .unwrap_or(self)
    }

    /// The "now" for logs whose year nothing tells, given the stretches in which they spoke.
    ///
    /// Most years go from 28 February to 1 March, so a leap year is kept only for a line on its day.
    pub fn in_likeliest_year(self, mut spoke: impl Iterator<Item = (Time, Time)>) -> Time {
        let leap_day = Time(days_from_civil(NO_YEAR, 2, 29) * 86_400 * MICROS);
        let is_past_it = (leap_day + DAY..leap_day + DAY * 307).contains(&self);
        let is_on_it = |(first, last)| first < leap_day + DAY && last >= leap_day;
        if is_past_it && !spoke.any(is_on_it) { self + DAY * 365 } else { self }
    }

    /// The time so many seconds later, or earlier if they are negative.
    pub(crate) fn shifted(self, seconds: i64) -> Time {
        Time(self.0.saturating_add(seconds * MICROS))
    }

    /// The whole seconds by which it is after a time nearby. Either may lack its year.
    pub(crate) fn seconds_ahead_of(self, other: Time) -> i64 {
        let now = if self.has_year() || other.has_year() { self.max(other) } else { other };
        (self.settle(now).0 - other.settle(now).0) / MICROS
    }

    /// How long after `earlier` this is; zero if it is not after it.
    pub fn since(self, earlier: Time) -> Duration {
        Duration::from_micros(self.0.saturating_sub(earlier.0).max(0) as u64)
    }

    /// Whole minutes since 1970.
    pub fn minute(self) -> i64 {
        self.0.div_euclid(60 * MICROS)
    }

    /// The same time as the rest of the world has it.
    pub fn timestamp(self) -> Timestamp {
        Timestamp::from_microsecond(self.0).unwrap_or(Timestamp::MAX)
    }

    /// The time of day in UTC, such as `13:10:05`.
    pub fn clock(self) -> String {
        self.timestamp().strftime("%H:%M:%S").to_string()
    }

    fn civil(self) -> DateTime {
        Offset::UTC.to_datetime(self.timestamp())
    }
}

impl From<Timestamp> for Time {
    fn from(timestamp: Timestamp) -> Time {
        Time(timestamp.as_microsecond())
    }
}

impl Add<Duration> for Time {
    type Output = Time;
    fn add(self, span: Duration) -> Time {
        Time(self.0.saturating_add(i64::try_from(span.as_micros()).unwrap_or(i64::MAX)))
    }
}

impl Sub<Duration> for Time {
    type Output = Time;
    fn sub(self, span: Duration) -> Time {
        Time(self.0.saturating_sub(i64::try_from(span.as_micros()).unwrap_or(i64::MAX)))
    }
}

/// Reads a Go duration such as `1m30.5s` or `212ms`. `d` for days is accepted too.
pub fn parse_duration(text: &str) -> Option<Duration> {
    let is_number = |c: char| c.is_ascii_digit() || c == '.';
    let (mut rest, mut seconds) = (text, 0.0);
    loop {
        let (number, tail) = rest.split_at(rest.find(|c| !is_number(c))?);
        let (unit, tail) = tail.split_at(tail.find(is_number).unwrap_or(tail.len()));
        let scale = match unit {
            "ns" => 1e-9,
            "us" | "µs" | "μs" => 1e-6,
            "ms" => 1e-3,
            "s" => 1.0,
            "m" => 60.0,
            "h" => 3600.0,
            "d" => 86_400.0,
            _ => return None,
        };
        seconds += number.parse::<f64>().ok()? * scale;
        if tail.is_empty() {
            return Duration::try_from_secs_f64(seconds).ok();
        }
        rest = tail;
    }
}

/// Reads the date and time at the start of `text`, such as Go's `2024-03-05 11:20:07.48 +0100 CET`.
pub fn parse_time_prefix(text: &[u8]) -> Option<Time> {
    full_date(text).map(|(time, _)| time)
}

// Every log line starts with a time, so the readers below work on bytes at fixed offsets. Each
// returns the time and how many bytes it took.

/// `2024-03-05T10:20:07.482Z`, also with a space, slashes, an offset or no zone.
pub(crate) fn full_date(text: &[u8]) -> Option<(Time, usize)> {
    let head = text.first_chunk::<11>()?;
    if !matches!((head[4], head[7], head[10]), (b'-', b'-', b'T' | b' ') | (b'/', b'/', b' ')) {
        return None;
    }
    let date = digits_in(head, b"0000?00?")?;
    let year = i64::from(date[0]) * 100 + i64::from(date[2]);
    let (time, end) = on_day(year, date[5].into(), two_digits(head, 8)?, text, 11)?;
    let (offset, end) = zone(text, end);
    Some((Time(time.0 - offset * MICROS), end))
}

/// The journal's `Mar 05 10:20:07.482139`.
pub(crate) fn month_name(text: &[u8]) -> Option<(Time, usize)> {
    const MONTHS: [&[u8]; 12] = [
        b"Jan ", b"Feb ", b"Mar ", b"Apr ", b"May ", b"Jun ", b"Jul ", b"Aug ", b"Sep ", b"Oct ",
        b"Nov ", b"Dec ",
    ];
    let head = text.first_chunk::<4>()?;
    let month = MONTHS.iter().position(|name| head == name)? as i64 + 1;
    day_of_month(month, &text[4..]).map(|(time, length)| (time, 4 + length))
}

/// What follows the name of a month: `05 10:20:07`, also with a space or nothing for the zero.
pub(crate) fn day_of_month(month: i64, text: &[u8]) -> Option<(Time, usize)> {
    let (digits, at) = match *text.first_chunk::<3>()? {
        [b' ', ones, b' '] => ([b'0', ones], 3),
        [tens, ones, b' '] => ([tens, ones], 3),
        [ones, b' ', _] => ([b'0', ones], 2),
        _ => return None,
    };
    on_day(NO_YEAR, month, two_digits(&digits, 0)?, text, at)
}

/// klog's `0305 10:20:07.482139`, or a CI system's `03-05 10:20:07.482`.
pub(crate) fn month_number(text: &[u8]) -> Option<(Time, usize)> {
    let day_at = if *text.get(2)? == b'-' { 3 } else { 2 };
    if *text.get(day_at + 2)? != b' ' {
        return None;
    }
    on_day(NO_YEAR, two_digits(text, 0)?, two_digits(text, day_at)?, text, day_at + 3)
}

/// Reads the start of `text` if it is like `shape`, in which `0` stands for any digit and `?` for
/// any byte. Each byte of the result is the number that the two digits from there on make.
///
/// All eight are done at once: a byte that is too far from the shape's overflows into its top bit.
#[inline(always)]
fn digits_in(text: &[u8], shape: &[u8; 8]) -> Option<[u8; 8]> {
    let word = |byte: fn(u8) -> u8| u64::from_le_bytes(shape.map(byte));
    let read = u64::from_le_bytes(*text.first_chunk()?) ^ u64::from_le_bytes(*shape);
    let digits = read & word(|byte| if byte == b'?' { 0 } else { 0xff });
    let raised = digits.wrapping_add(word(|byte| if byte == b'0' { 0x7f - 9 } else { 0x7f }));
    ((digits | raised) & word(|_| 0x80) == 0).then(|| (digits * 10 + (digits >> 8)).to_le_bytes())
}

#[inline(always)]
fn on_day(year: i64, month: i64, day: i64, text: &[u8], at: usize) -> Option<(Time, usize)> {
    let clock = digits_in(text.get(at..)?, b"00:00:00")?;
    let [hour, minute, second] = [clock[0], clock[3], clock[6]].map(i64::from);
    let valid = (1..=12).contains(&month) && (1..=31).contains(&day) && hour < 24 && minute < 60;
    if !valid || second > 60 || !(1971..9000).contains(&year) {
        return None;
    }
    let (micros, length) = fraction(&text[at + 8..]);
    let end = at + 8 + length;
    let seconds = days_from_civil(year, month, day) * 86_400 + hour * 3600 + minute * 60 + second;
    Some((Time(seconds * MICROS + micros), end))
}

/// The microseconds of `.482139` or `,48`, and its length.
#[inline(always)]
fn fraction(text: &[u8]) -> (i64, usize) {
    let [b'.' | b',', digits @ ..] = text else { return (0, 0) };
    let count = |from: usize| digits[from..].iter().take_while(|b| b.is_ascii_digit()).count();
    // Nearly every line has six digits or more.
    if let Some(six) = digits_in(text, b"?000000?") {
        let [first, second, third] = [six[1], six[3], six[5]].map(i64::from);
        return (first * 10_000 + second * 100 + third, 7 + count(6));
    }
    let few = &digits[..count(0)];
    let number = few.iter().fold(0, |number, digit| number * 10 + i64::from(digit - b'0'));
    (number * 10_i64.pow(6 - few.len() as u32), if few.is_empty() { 0 } else { 1 + few.len() })
}

/// The offset in seconds of `Z`, `+01:00`, `+0100` or Go's ` +0100`, and where it ends.
fn zone(text: &[u8], at: usize) -> (i64, usize) {
    if text.get(at) == Some(&b'Z') {
        return (0, at + 1);
    }
    let start = at + usize::from(text.get(at) == Some(&b' '));
    let offset = || {
        let sign = match text.get(start)? {
            b'+' => 1,
            b'-' => -1,
            _ => return None,
        };
        let minutes_at = start + 3 + usize::from(text.get(start + 3) == Some(&b':'));
        let seconds = two_digits(text, start + 1)? * 3600 + two_digits(text, minutes_at)? * 60;
        Some((sign * seconds, minutes_at + 2))
    };
    offset().unwrap_or((0, at))
}

#[inline]
pub(crate) fn two_digits(text: &[u8], at: usize) -> Option<i64> {
    let (tens, ones) = (text.get(at)?.wrapping_sub(b'0'), text.get(at + 1)?.wrapping_sub(b'0'));
    (tens < 10 && ones < 10).then(|| i64::from(tens * 10 + ones))
}

/// Days since 1970. Years are counted from March, which puts the leap day last.
const fn days_from_civil(year: i64, month: i64, day: i64) -> i64 {
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day - 719_469
}
