//! The time that stands for "now": when the evidence was gathered, and never the wall clock.

use std::time::Duration;

use mg_logs::{Run, Time};

use crate::object::time_of;
use crate::objects::Objects;
use crate::views::Event;

/// No gather runs this long; older stamps are from an earlier run into the same directory.
const LONGEST_GATHER: Duration = Duration::from_secs(2 * 3600);

const HALF_A_YEAR: Duration = Duration::from_secs(182 * 86_400);

/// What `timestamp` files and objects tell of the time of a gather.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    stamped: Option<Run>,
    latest_in_objects: Option<Time>,
    has_events: bool,
}

impl Clock {
    /// `stamps` are the times in the gather's `timestamp` files.
    pub fn new(stamps: &[Time], objects: &Objects) -> Clock {
        let stamped = stamps.iter().max().and_then(|&last| {
            let first =
                stamps.iter().filter(|&&stamp| last.since(stamp) <= LONGEST_GATHER).min()?;
            Some(Run { first: *first, last })
        });
        Clock { stamped, ..Clock::default() }.with(objects)
    }

    /// Takes more objects into account.
    pub fn with(self, objects: &Objects) -> Clock {
        if self.is_stamped() {
            return self;
        }
        Clock {
            latest_in_objects: self.latest_in_objects.max(latest_in(objects)),
            has_events: self.has_events || !objects.of("Event").is_empty(),
            ..self
        }
    }

    /// Whether a `timestamp` file settles the matter.
    pub fn is_stamped(self) -> bool {
        self.stamped.is_some()
    }

    /// When the gather ran, by its `timestamp` files.
    pub(crate) fn stamped(self) -> Option<Run> {
        self.stamped
    }

    /// When the gather ran, or else the latest time in its objects and at the ends of its logs.
    pub fn gathered(self, log_ends: impl Iterator<Item = Time> + Clone) -> Option<Run> {
        self.stamped.or_else(|| self.latest(log_ends).map(|last| Run { first: last, last }))
    }

    /// The end of [`Clock::gathered`].
    pub fn now(self, log_ends: impl Iterator<Item = Time> + Clone) -> Option<Time> {
        self.gathered(log_ends).map(|run| run.last)
    }

    fn latest(self, ends: impl Iterator<Item = Time> + Clone) -> Option<Time> {
        let dated = ends.clone().filter(|time| time.has_year()).max();
        let Some(known) = dated.max(self.latest_in_objects) else {
            let any = ends.clone().max()?;
            return ends.map(|time| time.settle(any + HALF_A_YEAR)).max();
        };
        // Events and dated logs reach to the present. Other objects may have last changed long ago.
        let horizon = if self.has_events || dated.is_some() { known } else { known + HALF_A_YEAR };
        ends.map(|time| time.settle(horizon)).chain([known]).max()
    }
}

/// The newest time in the objects: the best guess at when they were fetched.
fn latest_in(objects: &Objects) -> Option<Time> {
    let events = objects.of("Event").iter().filter_map(|event| Event(event).last());
    let own = objects.iter().flat_map(|object| {
        let conditions =
            object.conditions().flat_map(|c| [c.since(), time_of(c.0.get("lastHeartbeatTime"))]);
        conditions.chain([object.created(), object.time("spec.renewTime")]).flatten()
    });
    events.chain(own).max()
}
