//! One line of an audit log.

use std::borrow::Cow;
use std::time::Duration;

use mg_logs::Time;
use serde::{Deserialize, Serialize};

/// The subresources whose requests stay open for as long as the client likes.
const STREAMS: [&str; 5] = ["attach", "exec", "log", "portforward", "proxy"];

/// What requests can be ranked by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Dimension {
    /// Who was authenticated.
    User,
    /// The plural, or the path of a request that is for no resource.
    Resource,
    /// Such as `list` or `delete`.
    Verb,
    /// The client's `User-Agent`.
    Agent,
    /// The HTTP status.
    Code,
    /// The namespace of the object.
    Namespace,
    /// The client's address.
    Address,
}

impl Dimension {
    /// Those of an overview.
    pub(super) const ALL: [Dimension; 5] =
        [Self::User, Self::Resource, Self::Verb, Self::Agent, Self::Code];

    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// The fields that are used of an `audit.k8s.io` Event. They borrow from the line.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Entry<'a> {
    #[serde(borrow, rename = "auditID")]
    pub(super) id: Cow<'a, str>,
    #[serde(borrow)]
    pub(super) stage: Cow<'a, str>,
    #[serde(borrow, rename = "requestURI")]
    pub(super) uri: Cow<'a, str>,
    #[serde(borrow)]
    pub(super) verb: Cow<'a, str>,
    #[serde(borrow)]
    pub(super) user: User<'a>,
    #[serde(borrow)]
    pub(super) impersonated_user: Option<User<'a>>,
    #[serde(borrow, rename = "sourceIPs")]
    source_addresses: Vec<Address<'a>>,
    #[serde(borrow)]
    pub(super) user_agent: Cow<'a, str>,
    #[serde(borrow, rename = "objectRef")]
    pub(super) object: Target<'a>,
    response_status: Status,
    request_received_timestamp: &'a str,
    stage_timestamp: &'a str,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct User<'a> {
    #[serde(borrow)]
    pub(super) username: Cow<'a, str>,
}

#[derive(Deserialize)]
struct Address<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Target<'a> {
    #[serde(borrow)]
    pub(super) resource: Cow<'a, str>,
    #[serde(borrow)]
    pub(super) subresource: Cow<'a, str>,
    #[serde(borrow)]
    pub(super) api_group: Cow<'a, str>,
    #[serde(borrow)]
    pub(super) namespace: Cow<'a, str>,
    #[serde(borrow)]
    pub(super) name: Cow<'a, str>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Status {
    code: u16,
}

impl<'a> Entry<'a> {
    /// `oc adm node-logs` puts the node's name before the JSON.
    pub(super) fn parse(line: &'a str) -> Option<Entry<'a>> {
        let entry: Entry = serde_json::from_str(&line[line.find('{')?..]).ok()?;
        (!entry.id.is_empty()).then_some(entry)
    }

    pub(super) fn received(&self) -> Option<Time> {
        Time::parse(self.request_received_timestamp).or_else(|| Time::parse(self.stage_timestamp))
    }

    /// Zero if the log does not say.
    pub(super) fn code(&self) -> u16 {
        self.response_status.code
    }

    /// Whether it is meant to stay open. Such a request is logged at its start and at its end.
    pub(super) fn is_stream(&self) -> bool {
        ["watch", "proxy"].contains(&&*self.verb)
            || STREAMS.contains(&&*self.object.subresource)
            || self.stage == "ResponseStarted"
    }

    /// How long the answer took. That means nothing for a stream.
    pub(super) fn latency(&self, received: Time) -> Option<Duration> {
        Some(Time::parse(self.stage_timestamp).filter(|_| !self.is_stream())?.since(received))
    }

    pub(super) fn key(&self, dimension: Dimension) -> Cow<'_, str> {
        Cow::Borrowed(match dimension {
            Dimension::User => &self.user.username,
            Dimension::Resource if self.object.resource.is_empty() => self.path(),
            Dimension::Resource => &self.object.resource,
            Dimension::Verb => &self.verb,
            Dimension::Agent => &self.user_agent,
            Dimension::Code => return self.code().to_string().into(),
            Dimension::Namespace => &self.object.namespace,
            // Proxies add themselves after the client.
            Dimension::Address => self.source_addresses.first().map_or("", |address| &address.0),
        })
    }

    pub(super) fn path(&self) -> &str {
        self.uri.split('?').next().unwrap_or_default()
    }
}
