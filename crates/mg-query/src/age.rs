//! Ages as `oc` prints them.

use std::time::Duration;

use mg_logs::Time;

/// How long before `now` a time was, as `oc` writes it.
pub fn age(time: Option<Time>, now: Option<Time>) -> String {
    match time.zip(now) {
        None => "<unknown>".to_owned(),
        Some((time, now)) if time.since(now).as_secs() >= 2 => "<invalid>".to_owned(),
        Some((time, now)) => human(now.since(time)),
    }
}

/// A duration as `oc` writes it.
pub fn human(duration: Duration) -> String {
    let pair = |large, unit, small, small_unit| match small {
        0 => format!("{large}{unit}"),
        _ => format!("{large}{unit}{small}{small_unit}"),
    };
    let seconds = duration.as_secs();
    let (minutes, hours, days) = (seconds / 60, seconds / 3600, seconds / 86_400);
    match (minutes, hours, days) {
        (..2, ..) => format!("{seconds}s"),
        (..10, ..) => pair(minutes, 'm', seconds % 60, 's'),
        (_, ..3, _) => format!("{minutes}m"),
        (_, ..8, _) => pair(hours, 'h', minutes % 60, 'm'),
        (.., ..2) => format!("{hours}h"),
        (.., ..8) => pair(days, 'd', hours % 24, 'h'),
        (.., ..730) => format!("{days}d"),
        (.., ..2920) => pair(days / 365, 'y', days % 365, 'd'),
        _ => format!("{}y", days / 365),
    }
}
