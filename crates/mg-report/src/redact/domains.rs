//! Replaces host names that no list holds, by their shape.

use std::collections::HashSet;

use regex::Regex;

use super::placeholders::{Kind, Placeholders, holds_placeholder};
use super::{pattern, replace_matches, words_of};

/// Domains under which every name is a public service, an API group or internal to any cluster.
const PUBLIC: &str = "k8s.io x-k8s.io kubernetes.io openshift.io coreos.com redhat.com redhat.io \
    quay.io docker.io docker.com gcr.io ghcr.io github.com githubusercontent.com golang.org go.dev \
    gopkg.in uber.org etcd.io cncf.io metal3.io ovn.org okd.io cri-o.io coredns.io prometheus.io \
    istio.io knative.dev tekton.dev kubevirt.io cert-manager.io operatorframework.io gke.io \
    open-cluster-management.io freedesktop.org kernel.org fedoraproject.org ntp.org ietf.org \
    w3.org microsoft.com microsoftonline.com google.com google.internal aws.amazon.com aws.com \
    api.openshift.com cloud.openshift.com docs.openshift.com mirror.openshift.com ci.openshift.org \
    management.azure.com csi.azure.com login.windows.net management.core.windows.net \
    csi.vsphere.vmware.com openstack.org cloud.ibm.com terraform.io svc cluster.local";

/// Domains whose public services are `service.DOMAIN` or `service.region.DOMAIN`. Longer names
/// belong to customers.
const CLOUDS: [&str; 3] = ["amazonaws.com", "googleapis.com", "aliyuncs.com"];

/// Endings that make a dotted word a host name. Those that are also file types or common fields,
/// such as `go`, `sh` and `id`, count only where a host must stand.
const ENDINGS: &str = "com net org io edu gov mil biz cloud dev tech internal local localdomain \
    lan corp intra intranet home lab example test testing invalid arpa ae ar at au be br ca ch cl \
    cn co cz de dk es eu fi fr hk hu ie il it jp kr mx my nl no nz pt ro ru sa se sg sk tr tw ua \
    uk us za";

const FILE_TYPES: &str = "yaml yml json log txt gz crt key pem conf tar tgz zip";

pub(super) struct Domains {
    dotted: Regex,
    /// The clusters' own, in lower case.
    own: HashSet<String>,
    endings: HashSet<&'static str>,
}

impl Domains {
    pub(super) fn new(own: &[String]) -> Self {
        Self {
            dotted: pattern(r"\w[\w-]*(?:\.[\w-]*\w)+"),
            own: own.iter().map(|domain| domain.to_ascii_lowercase()).collect(),
            endings: ENDINGS.split(' ').collect(),
        }
    }

    pub(super) fn replace(&self, text: &mut String, given: &mut Placeholders) {
        replace_matches(text, words_of(&self.dotted, text), |before, word, after| {
            let mut name = word;
            while let Some((stem, ending)) = name.rsplit_once('.')
                && FILE_TYPES.split(' ').any(|known| known == ending)
            {
                name = stem;
            }
            let has_port = after.strip_prefix(':').is_some_and(|port| {
                let port = port.split(|c: char| !c.is_ascii_digit()).next();
                matches!(port, Some("443" | "6443" | "5000" | "8443" | "3128" | "8080"))
            });
            let is_go_file = name.ends_with(".go");
            let must_be_host =
                before.ends_with("://") || before.ends_with("lookup ") || has_port && !is_go_file;
            Some(self.placeholder(name, must_be_host, given)? + &word[name.len()..])
        });
    }

    fn placeholder(
        &self,
        name: &str,
        must_be_host: bool,
        given: &mut Placeholders,
    ) -> Option<String> {
        let lower = name.to_ascii_lowercase();
        let ending = name.rsplit_once('.')?.1;
        let label_starts = std::iter::once(0).chain(lower.match_indices('.').map(|(at, _)| at + 1));
        let own = label_starts.into_iter().find(|&at| self.own.contains(&lower[at..]));
        let is_host = self.endings.contains(ending)
            || must_be_host && ending.bytes().all(|b| b.is_ascii_lowercase());
        if own.is_none() && (!is_host || is_public(&lower)) {
            return None;
        }
        // A known host with a domain after it is still that host.
        if let Some(label) = name.split('.').find(|label| holds_placeholder(label)) {
            return Some(name[..name.find(label)? + label.len()].to_owned());
        }
        let is_standard = |front: &str| {
            matches!(front, "" | "api." | "api-int." | "apps.")
                || front.ends_with(".apps.")
                    && (front.contains("openshift") || front == "test.apps.")
        };
        Some(match own {
            Some(at) if is_standard(&lower[..at]) => {
                format!("{}{}", &name[..at], given.of(Kind::Domain, &lower[at..]))
            }
            // A resolver tried a public name under the cluster's search domain.
            Some(at) if is_public(&lower[..at - 1]) => {
                format!("{}{}", &name[..at], given.of(Kind::Domain, &lower[at..]))
            }
            _ => given.of(Kind::Host, name),
        })
    }
}

/// Whether this name says nothing about who owns a cluster.
pub(super) fn is_public(name: &str) -> bool {
    let under = |domain: &str| match name.strip_suffix(domain)? {
        "" => Some(""),
        front => front.strip_suffix('.'),
    };
    let is_region = |label: &str| label.contains('-') && !label.starts_with("s3");
    PUBLIC.split(' ').any(|domain| under(domain).is_some())
        || CLOUDS.iter().filter_map(|cloud| under(cloud)).any(|front| {
            front.split_once('.').is_none_or(|(service, rest)| {
                is_region(rest) && !rest.contains('.') && !service.contains('-')
            })
        })
}
