//! Times as the `etcd` view writes them.

use jiff::Timestamp;
use mg_logs::Time;
use mg_query::Answer;

/// A long log has thousands of rows. The JSON has them all.
const MOST_ROWS: usize = 48;

/// With the year only if the input states one.
pub(super) fn moment(time: Timestamp) -> String {
    let format = if Time::from(time).has_year() { "%Y-%m-%d %H:%M:%S" } else { "%b %d %H:%M:%S" };
    time.strftime(format).to_string()
}

/// Such as `from 2024-10-24 13:15:50 to 13:18:49`.
pub(super) fn span(start: Timestamp, end: Option<Timestamp>) -> String {
    let day = |time: Timestamp| time.as_second().div_euclid(86_400);
    match end.filter(|end| end.as_second() > start.as_second()) {
        None => format!("at {}", moment(start)),
        Some(end) if day(end) == day(start) => {
            format!("from {} to {}", moment(start), end.strftime("%H:%M:%S"))
        }
        Some(end) => format!("from {} to {}", moment(start), moment(end)),
    }
}

/// Begins a section of rows in time order, unless there are none, and returns those that fit.
pub(super) fn latest<'r, T>(answer: &mut Answer, heading: &str, rows: &'r [T]) -> &'r [T] {
    let (earlier, latest) = rows.split_at(rows.len().saturating_sub(MOST_ROWS));
    if !rows.is_empty() {
        answer.heading(heading);
    }
    if !earlier.is_empty() {
        answer.line(format!("After {} earlier ones, which -f json lists:", earlier.len()));
    }
    latest
}
