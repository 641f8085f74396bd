//! etcd as it stood at the time of the gather.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// etcd's members and alarms, as `etcdctl` listed them during the gather.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct EtcdSummary {
    /// The members, by name.
    pub members: Vec<EtcdMember>,
    /// Such as "NOSPACE on master-0".
    pub alarms: Vec<String>,
    /// The size at which a database refuses writes. OpenShift's 8 GiB, unless the input says.
    pub quota_bytes: u64,
}

/// One member of etcd. What a member that did not answer would have said is null or empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct EtcdMember {
    /// Its name, which is that of its node.
    pub name: String,
    /// Its id in hexadecimal, as etcd's logs write it.
    pub id: String,
    /// The URL at which it serves clients.
    pub address: String,
    /// Whether it is the leader.
    pub leader: bool,
    /// Whether it has no vote yet.
    pub learner: bool,
    /// Whether it passed the health check.
    pub healthy: Option<bool>,
    /// Its release of etcd.
    pub version: String,
    /// The size of its database file.
    pub size_bytes: Option<u64>,
    /// How much of that holds data. The rest is what a defragmentation would free.
    pub used_bytes: Option<u64>,
    /// The file that lists it.
    pub path: String,
    /// The line that does.
    pub line: u64,
}
