//! Replaces host names that no list holds, by their shape.

use std::collections::HashSet;

use regex::bytes::Regex;

use super::matching::{pattern, replace_matches, words_of};
use super::placeholders::{Kind, Placeholders, holds_placeholder};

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

/// Endings that make a dotted word a host name, beside those of countries. Most are for private
/// networks, and so on no public list.
const ENDINGS: &str = "com net org edu gov mil biz cloud dev tech internal local localdomain lan \
    corp intra intranet home lab example test testing invalid arpa";

/// Public suffixes that are more often file types, fields or units. They count only where a host
/// must stand.
const DOUBTFUL_ENDINGS: &str = "sh py rs so md id cc mk ml ms am ac pm gc do is to map java name \
    target link host data network storage services security health info live new run watch build \
    save prod next now open read select search total one zone group global work app dns";

/// The first labels of paths to a field or a kernel setting.
const FIELD_ROOTS: [&str; 8] = ["spec", "status", "metadata", "object", "data", "net", "org", "io"];

const FILE_TYPES: &str = "yaml yml json log txt gz crt key pem conf tar tgz zip";

pub(super) struct Domains {
    dotted: Regex,
    /// The clusters' own, in lower case.
    own: HashSet<String>,
}

impl Domains {
    pub(super) fn new(own: &[String]) -> Self {
        Self {
            dotted: pattern(r"\w[\w-]*(?:\.[\w-]*\w)+"),
            own: own.iter().map(|domain| domain.to_ascii_lowercase()).collect(),
        }
    }

    pub(super) fn replace(&self, text: &mut String, given: &mut Placeholders) {
        replace_matches(text, words_of(&self.dotted, text), |before, word, after| {
            let name = without_file_types(word);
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
        let label_starts = std::iter::once(0).chain(lower.match_indices('.').map(|(at, _)| at + 1));
        let own = label_starts.into_iter().find(|&at| self.own.contains(&lower[at..]));
        if own.is_none() && (!is_host(name, must_be_host) || is_public(&lower)) {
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

pub(super) fn without_file_types(mut name: &str) -> &str {
    while let Some((stem, ending)) = name.rsplit_once('.')
        && is_among(ending, FILE_TYPES)
    {
        name = stem;
    }
    name
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Whether a dotted word is a host name, by the public suffix list.
fn is_host(name: &str, must_be_host: bool) -> bool {
    let lower = name.to_ascii_lowercase().replace('_', "-");
    let Some((_, ending)) = lower.rsplit_once('.') else { return false };
    let has_three_labels = lower.matches('.').count() > 1;
    // `config.Local` and `System.IO` are code.
    let has_one_case = name.ends_with(ending) || !name.contains(char::is_lowercase);
    let suffix = psl2::lookup(&lower).filter(psl2::Domain::is_known).map(|found| found.suffix());
    match suffix {
        _ if must_be_host => ending.bytes().all(|b| b.is_ascii_alphabetic()),
        _ if is_among(ending, ENDINGS) => has_one_case || has_three_labels && ending == "com",
        Some(suffix) if suffix.contains('.') => has_one_case,
        Some(_) if has_one_case && !is_among(ending, DOUBTFUL_ENDINGS) => {
            let is_field = FIELD_ROOTS.contains(&lower.split('.').next().unwrap_or_default());
            ending.len() == 2 || has_three_labels && !is_field
        }
        _ => false,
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
