//! APIs that a later release removes, and who still calls them.

use mg_diagnosis::wording::list;
use mg_index::Object;
use mg_sort::SortedSet;
use mg_yaml::Value;

use super::release::Release;
use crate::cluster::Cluster;

/// Controllers that list every API there is, whichever user they run as.
const PLATFORM_AGENTS: [&str; 3] =
    ["cluster-policy-controller/", "kube-apiserver/", "kube-controller-manager/"];

/// An API that is still served, that a later release removes, and that is called from outside the
/// platform.
#[derive(Clone, Debug)]
pub struct RemovedApi<'a> {
    /// Its APIRequestCount, which is named after it.
    pub object: &'a Object,
    /// The first Kubernetes version without it.
    pub removed_in: Value<'a>,
    /// The users who called it in the last day. Empty if the count does not say.
    pub callers: SortedSet<&'a str>,
}

impl RemovedApi<'_> {
    /// Its callers, for a sentence.
    pub fn callers_in_words(&self) -> String {
        if self.callers.is_empty() { "unnamed clients".to_owned() } else { list(&self.callers, 4) }
    }
}

impl<'a> Cluster<'a> {
    /// The APIs whose callers a later update will break.
    pub fn removed_apis_in_use(&self) -> Vec<RemovedApi<'a>> {
        let kubelets = self.nodes().map(|node| node.0.get("status.nodeInfo.kubeletVersion").str());
        let running = kubelets.filter_map(Release::parse).map(|release| release.minor).max();
        let running = running.or_else(|| Release::parse(self.version.target)?.kubernetes());
        let judge = |object: &'a Object| {
            let removed_in = object.get("status.removedInRelease");
            let is_ahead = Some(Release::parse(removed_in.str())?.minor) > running;
            if !is_ahead || object.get("status.requestCount").as_u64()? == 0 {
                return None;
            }
            let hours =
                object.get("status.last24h").items().chain([object.get("status.currentHour")]);
            let nodes = hours.flat_map(|hour| hour.get("byNode").items());
            let users: Vec<Value> = nodes.flat_map(|node| node.get("byUser").items()).collect();
            let others = users.iter().filter(|&&user| !self.is_platform_caller(user));
            let callers: SortedSet<&str> = others.map(|user| user.get("username").str()).collect();
            (users.is_empty() || !callers.is_empty()).then_some(RemovedApi {
                object,
                removed_in,
                callers,
            })
        };
        self.objects.of("APIRequestCount").iter().filter_map(judge).collect()
    }

    /// The platform's own callers are updated with it.
    fn is_platform_caller(&self, user: Value) -> bool {
        let (name, agent) = (user.get("username").str(), user.get("userAgent").str());
        let account = name.strip_prefix("system:serviceaccount:");
        match account.and_then(|account| account.split_once(':')) {
            Some((namespace, _)) => self.is_platform(namespace),
            None => {
                name.starts_with("system:kube-")
                    || name.starts_with("system:node:")
                    || name == "system:apiserver"
                    || PLATFORM_AGENTS.iter().any(|own| agent.starts_with(own))
            }
        }
    }
}
