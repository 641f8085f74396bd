//! Which kinds of evidence a cluster can have at all.

use crate::cluster::Cluster;

/// Words that belong to some platforms only.
const OF_PLATFORMS: [(&str, &[&str]); 13] = [
    ("aws", &["AWS"]),
    ("azure", &["Azure"]),
    ("gcp", &["GCP"]),
    ("alibaba", &["AlibabaCloud"]),
    ("ibm", &["IBMCloud", "PowerVS"]),
    ("nutanix", &["Nutanix"]),
    ("openstack", &["OpenStack"]),
    ("ovirt", &["oVirt"]),
    ("vsphere", &["VSphere"]),
    ("baremetal", &["BareMetal"]),
    ("baremetalhost", &["BareMetal"]),
    ("ironic", &["BareMetal"]),
    ("keepalived", &["BareMetal", "Nutanix", "OpenStack", "oVirt", "VSphere"]),
];

/// What only the installer and its bootstrap host write.
const OF_THE_INSTALL: [&str; 5] =
    ["installer", "bootkube", "release-image", "BootstrapService", "FailedUnit"];

impl Cluster<'_> {
    /// Whether a name, such as `machine-azure-quota` or `keepalived log`, is that of something
    /// which this cluster's platform does not have.
    pub fn is_of_another_platform(&self, name: &str) -> bool {
        let platform = self.version.platform;
        let is_foreign = |word: &str| {
            OF_PLATFORMS.iter().any(|(known, platforms)| {
                word.eq_ignore_ascii_case(known) && !platforms.contains(&platform)
            })
        };
        !platform.is_empty() && name.split(['-', '.', ' ']).any(is_foreign)
    }

    /// Whether a source, such as `bootkube log`, could only tell of an install that has completed.
    pub fn is_of_a_past_install(&self, source: &str) -> bool {
        self.version.completed.is_some() && source.split(' ').any(|w| OF_THE_INSTALL.contains(&w))
    }
}
