//! etcd's members and alarms, from what `etcdctl` printed during the gather.

use mg_diagnosis::{EtcdMember, EtcdSummary};
use mg_index::Object;
use mg_sort::Order;
use mg_yaml::Value;

use crate::citation::Citation;
use crate::cluster::Cluster;

const USUAL_QUOTA: u64 = 8 << 30;

/// Ids have 64 bits, and logs write them in hexadecimal.
fn hexadecimal(id: Value) -> String {
    id.as_u64().map(|id| format!("{id:x}")).unwrap_or_default()
}

impl<'a> Cluster<'a> {
    /// `None` if neither the member list nor any member's status was collected.
    pub fn etcd_summary(&self) -> Option<EtcdSummary> {
        let statuses = self.etcd_entries("EtcdEndpointStatus", "");
        let id_of = |status: Value| hexadecimal(status.path("Status.header.member_id"));
        let listed = self.etcd_entries("EtcdMemberList", "members").map(|(list, member)| {
            let id = hexadecimal(member.get("ID"));
            let url = member.get("clientURLs").items().next().unwrap_or_default();
            let name = Some(member.get("name").str()).filter(|name| !name.is_empty());
            EtcdMember {
                learner: member.get("isLearner").as_bool() == Some(true),
                ..self.etcd_member(name.unwrap_or(&id), &id, url, self.cite(list, member))
            }
        });
        let mut members: Vec<EtcdMember> = listed.collect();
        for (object, entry) in statuses.clone() {
            let (id, url, status) = (id_of(entry), entry.get("Endpoint"), entry.get("Status"));
            let index = members.iter().position(|member| member.id == id).unwrap_or_else(|| {
                let host = url.str().rsplit('/').next().unwrap_or_default();
                let host = host.rsplit_once(':').map_or(host, |(host, _)| host);
                let node = self.index.node_names.resolve(host.trim_matches(['[', ']']));
                members.push(self.etcd_member(
                    node.unwrap_or(host),
                    &id,
                    url,
                    self.cite(object, url),
                ));
                members.len() - 1
            });
            let member = &mut members[index];
            member.version = status.get("version").str().to_owned();
            member.size_bytes = status.get("dbSize").as_u64();
            member.used_bytes = status.get("dbSizeInUse").as_u64();
            let Citation { path, line } = self.cite(object, status.get("dbSize"));
            (member.path, member.line) = (path, line);
        }
        // A member that is cut off still names the leader of an earlier term.
        let latest = statuses.clone().max_by_key(|(_, own)| own.path("Status.raftTerm").as_u64());
        let leader = latest.map(|(_, own)| hexadecimal(own.path("Status.leader")));
        members.iter_mut().for_each(|member| member.leader = Some(&member.id) == leader.as_ref());
        members.order_by(|a, b| a.name.cmp(&b.name));
        let alarms = self.etcd_entries("EtcdAlarmList", "alarms").map(|(_, alarm)| {
            let id = hexadecimal(alarm.get("memberID"));
            let member = members.iter().find(|member| member.id == id);
            let name = match alarm.get("alarm").str() {
                "1" => "NOSPACE",
                "2" => "CORRUPT",
                name => name,
            };
            format!("{name} on {}", member.map_or(&id, |member| &member.name))
        });
        let alarms = alarms.collect();
        let quota = statuses.filter_map(|(_, own)| own.path("Status.dbSizeQuota").as_u64()).max();
        let quota_bytes = quota.or_else(|| self.configured_etcd_quota()).filter(|&bytes| bytes > 0);
        let quota_bytes = quota_bytes.unwrap_or(USUAL_QUOTA);
        (!members.is_empty()).then_some(EtcdSummary { members, alarms, quota_bytes })
    }

    /// The entries of a file that is a list, or has one under `key`.
    fn etcd_entries(
        &self,
        kind: &str,
        key: &'static str,
    ) -> impl Iterator<Item = (&'a Object, Value<'a>)> + Clone + use<'a> {
        self.objects.of(kind).iter().flat_map(move |object| {
            let entries = object.value().items().chain(object.value().get(key).items());
            entries.map(move |entry| (object, entry))
        })
    }

    fn etcd_member(&self, name: &str, id: &str, url: Value, citation: Citation) -> EtcdMember {
        let mut checks = self.etcd_entries("EtcdEndpointHealth", "");
        let check = checks.find(|(_, check)| check.get("endpoint").str() == url.str());
        EtcdMember {
            name: name.to_owned(),
            id: id.to_owned(),
            address: url.str().to_owned(),
            healthy: check.and_then(|(_, check)| check.get("health").as_bool()),
            path: citation.path,
            line: citation.line,
            ..EtcdMember::default()
        }
    }

    /// Before etcd 3.6 the status omits the quota, and only the operator's setting has it.
    fn configured_etcd_quota(&self) -> Option<u64> {
        let etcd = self.objects.of("Etcd.operator.openshift.io").first()?;
        etcd.get("spec.backendQuotaGiB").as_u64()?.checked_mul(1 << 30)
    }
}
