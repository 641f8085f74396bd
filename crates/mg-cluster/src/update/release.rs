//! The numbers of a version.

/// The numbers of an OpenShift or Kubernetes version, without what follows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release {
    /// Such as `(4, 18)`.
    pub minor: (u32, u32),
    /// 0 if the version has none.
    pub patch: u32,
}

impl Release {
    /// Reads `4.18`, `4.18.9`, `4.18.0-rc.1` or `v1.31.1+a1b2c3`.
    pub fn parse(version: &str) -> Option<Release> {
        let mut numbers = version.trim_start_matches('v').split(['-', '+']).next()?.split('.');
        let minor = (numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?);
        let patch = numbers.next().map_or(Some(0), |patch| patch.parse().ok())?;
        numbers.next().is_none().then_some(Release { minor, patch })
    }

    /// The first release of the next minor version.
    pub fn next_minor(self) -> Release {
        Release { minor: (self.minor.0, self.minor.1.saturating_add(1)), patch: 0 }
    }

    /// The minor version of Kubernetes that this release of OpenShift 4 is built on.
    pub fn kubernetes(self) -> Option<(u32, u32)> {
        (self.minor.0 == 4).then_some((1, self.minor.1.saturating_add(13)))
    }
}
