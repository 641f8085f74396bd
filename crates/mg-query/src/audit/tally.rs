//! Counts of requests, in an amount of memory that does not grow with the logs.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::AddAssign;
use std::sync::Arc;
use std::time::Duration;

use mg_logs::Time;
use mg_sort::Order;
use serde::Serialize;

use super::entry::{Dimension, Entry};

/// Kubernetes promises an answer about one object within a second.
pub(super) const SLOW: Duration = Duration::from_secs(1);
const SLOWEST_KEPT: usize = 5;
/// Beyond this many values of one dimension, the rarest are forgotten.
const MOST_KEYS: usize = 20_000;
const LONGEST_TEXT: usize = 300;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Counts {
    pub(super) requests: u64,
    /// 401 and 403.
    pub(super) denied: u64,
    /// 429.
    pub(super) throttled: u64,
    /// 500 and above.
    pub(super) server_errors: u64,
    pub(super) slow: u64,
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Counts) {
        self.requests += other.requests;
        self.denied += other.denied;
        self.throttled += other.throttled;
        self.server_errors += other.server_errors;
        self.slow += other.slow;
    }
}

/// When a request came, and where it is logged. Orders by time.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub(super) time: Time,
    pub(super) path: Arc<str>,
    pub(super) line: u64,
}

/// A request that is shown by itself.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Request {
    #[serde(skip)]
    pub(super) place: Place,
    pub(super) user: String,
    pub(super) acting_as: Option<String>,
    pub(super) verb: String,
    pub(super) resource: String,
    pub(super) subresource: String,
    pub(super) namespace: String,
    pub(super) name: String,
    pub(super) code: u16,
    pub(super) address: String,
    pub(super) agent: String,
    pub(super) milliseconds: Option<u64>,
}

impl Request {
    fn new(entry: &Entry, place: &Place, latency: Option<Duration>) -> Request {
        let text = |dimension| bounded(&entry.key(dimension)).to_owned();
        Request {
            place: place.clone(),
            user: text(Dimension::User),
            acting_as: entry
                .impersonated_user
                .as_ref()
                .map(|user| bounded(&user.username).to_owned()),
            verb: text(Dimension::Verb),
            resource: text(Dimension::Resource),
            subresource: bounded(&entry.object.subresource).to_owned(),
            namespace: text(Dimension::Namespace),
            name: bounded(&entry.object.name).to_owned(),
            code: entry.code(),
            address: text(Dimension::Address),
            agent: text(Dimension::Agent),
            milliseconds: latency.map(|latency| latency.as_millis() as u64),
        }
    }
}

fn bounded(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_TEXT)]
}

/// The counts of each value of one dimension, with its first request.
#[derive(Default)]
pub(super) struct Ranking {
    values: HashMap<String, (Counts, Place)>,
    /// Whether rare values were forgotten, so that counts may be too low.
    pub(super) is_approximate: bool,
}

impl Ranking {
    fn add(&mut self, key: &str, counts: Counts, place: &Place) {
        if let Some((total, first)) = self.values.get_mut(key) {
            *total += counts;
            if place < first {
                *first = place.clone();
            }
            return;
        }
        if self.values.len() >= MOST_KEYS {
            let mut sizes: Vec<u64> = self.values.values().map(|own| own.0.requests).collect();
            let median = *sizes.select_nth_unstable(MOST_KEYS / 2).1;
            self.values.retain(|_, own| own.0.requests > median);
            self.is_approximate = true;
        }
        self.values.insert(key.to_owned(), (counts, place.clone()));
    }

    /// The busiest first.
    pub(super) fn rows(&self) -> Vec<(&str, Counts, &Place)> {
        let mut rows: Vec<_> =
            self.values.iter().map(|(key, own)| (&**key, own.0, &own.1)).collect();
        rows.order_by_key(|(key, counts, _)| (std::cmp::Reverse(counts.requests), *key));
        rows
    }
}

/// The few requests with the greatest keys.
pub(super) struct Greatest<K> {
    most: usize,
    pub(super) requests: BTreeMap<K, Request>,
}

impl<K: Ord> Greatest<K> {
    fn new(most: usize) -> Self {
        Greatest { most, requests: BTreeMap::new() }
    }

    fn offer(&mut self, key: K, request: impl FnOnce() -> Request) {
        let is_full = self.requests.len() >= self.most;
        if !is_full || self.requests.first_key_value().is_some_and(|(least, _)| *least < key) {
            self.requests.insert(key, request());
            if is_full {
                self.requests.pop_first();
            }
        }
    }

    fn merge(&mut self, other: Self) {
        other.requests.into_iter().for_each(|(key, request)| self.offer(key, || request));
    }
}

/// All that is kept of the requests that a question is about.
pub(super) struct Tally {
    pub(super) total: Counts,
    pub(super) by_minute: BTreeMap<i64, Counts>,
    pub(super) rankings: Vec<(Dimension, Ranking)>,
    pub(super) slowest: Greatest<(Duration, Place)>,
    pub(super) latest: Greatest<Place>,
    pub(super) latest_success: Greatest<Place>,
    /// The users who are no part of the platform, for redaction.
    pub(super) people: BTreeSet<String>,
}

impl Tally {
    /// `listed` is how many of the latest requests to keep.
    pub(super) fn new(dimensions: &[Dimension], listed: usize) -> Tally {
        Tally {
            total: Counts::default(),
            by_minute: BTreeMap::new(),
            rankings: dimensions.iter().map(|&own| (own, Ranking::default())).collect(),
            slowest: Greatest::new(SLOWEST_KEPT),
            latest: Greatest::new(listed),
            latest_success: Greatest::new(listed.min(1)),
            people: BTreeSet::new(),
        }
    }

    pub(super) fn add(&mut self, entry: &Entry, place: &Place) {
        let (code, latency) = (entry.code(), entry.latency(place.time));
        let slow = latency.filter(|&latency| latency > SLOW);
        let counts = Counts {
            requests: 1,
            denied: matches!(code, 401 | 403).into(),
            throttled: (code == 429).into(),
            server_errors: (code >= 500).into(),
            slow: slow.is_some().into(),
        };
        self.total += counts;
        *self.by_minute.entry(place.time.minute()).or_default() += counts;
        for (dimension, ranking) in &mut self.rankings {
            ranking.add(bounded(&entry.key(*dimension)), counts, place);
        }
        let request = || Request::new(entry, place, latency);
        if let Some(latency) = slow {
            self.slowest.offer((latency, place.clone()), request);
        }
        self.latest.offer(place.clone(), request);
        if code < 400 {
            self.latest_success.offer(place.clone(), request);
        }
        for user in std::iter::once(&entry.user).chain(&entry.impersonated_user) {
            let name = bounded(&user.username);
            let is_person =
                !name.is_empty() && !name.starts_with("system:") && name != "kube:admin";
            if is_person && self.people.len() < MOST_KEYS && !self.people.contains(name) {
                self.people.insert(name.to_owned());
            }
        }
    }

    pub(super) fn merge(&mut self, other: Tally) {
        self.total += other.total;
        for (minute, counts) in other.by_minute {
            *self.by_minute.entry(minute).or_default() += counts;
        }
        for ((_, own), (_, other)) in self.rankings.iter_mut().zip(other.rankings) {
            other.rows().into_iter().for_each(|(key, counts, place)| own.add(key, counts, place));
            own.is_approximate |= other.is_approximate;
        }
        self.slowest.merge(other.slowest);
        self.latest.merge(other.latest);
        self.latest_success.merge(other.latest_success);
        self.people.extend(other.people);
    }
}
