//! The certificates in a cluster: who renews each, and whether anything relies on it.

use std::time::Duration;

use mg_index::{Certificate, Object, decode_base64, pem_certificates};
use mg_logs::Time;
use mg_sort::Order;
use mg_yaml::Value;
use serde::Serialize;

use crate::cluster::Cluster;

/// The kinds that say which Secrets and ConfigMaps an administrator has put to use.
pub const CERTIFICATE_USERS: [&str; 6] = [
    "APIServer.config.openshift.io",
    "Image.config.openshift.io",
    "Ingress.config.openshift.io",
    "IngressController.operator.openshift.io",
    "OAuth.config.openshift.io",
    "Proxy",
];

const DAY: Duration = Duration::from_secs(86_400);
/// A certificate with more time left than this is nobody's worry.
const NOTICE: Duration = Duration::from_secs(30 * 86_400);
/// A certificate can be issued while the gather runs, by a clock that is a little ahead.
const CLOCK_SLACK: Duration = Duration::from_secs(5 * 60);
/// A bundle of more is a copy of the public authorities, some of which have always just expired.
const LARGEST_PRIVATE_BUNDLE: usize = 50;

/// Who renews a certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Renewer {
    /// The cluster never does.
    Administrator,
    /// An operator does, well before it expires.
    Platform,
    /// Whoever runs the application or add-on in its namespace.
    Application,
    /// It is a public authority, which comes with the operating system.
    OperatingSystem,
}

/// How a certificate stands at the time of the gather.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Validity {
    /// Nothing needs doing yet.
    Valid,
    /// The administrator must soon renew it.
    Expiring,
    /// The platform should have renewed it by now.
    Overdue,
    /// Its end has passed.
    Expired,
    /// Its start has not come.
    NotYetValid,
}

/// A certificate in one place.
#[derive(Clone, Debug)]
pub struct HeldCertificate<'a> {
    /// The certificate.
    pub certificate: Certificate,
    /// The Secret, ConfigMap or signing request that holds it.
    pub holder: &'a Object,
    /// The key under which it does.
    pub key: &'a str,
    /// The value under that key.
    pub field: Value<'a>,
    /// Where it starts in that value. 0 if the value is encoded.
    pub offset: usize,
    /// Who renews it.
    pub renewer: Renewer,
    /// Whether the administrator's configuration names its holder.
    pub is_custom: bool,
    /// False for a leftover, a copy, and an authority that is trusted beside others.
    pub is_in_use: bool,
    /// Whether its key holds no certificate that lasts longer.
    pub is_last: bool,
}

impl<'a> Cluster<'a> {
    /// The certificate that each Secret presents. Those after it in `tls.crt` only vouch for it.
    pub fn presented_certificates(&self) -> Vec<HeldCertificate<'a>> {
        self.presented.get_or_init(|| self.read_presented_certificates()).clone()
    }

    fn read_presented_certificates(&self) -> Vec<HeldCertificate<'a>> {
        let custom = self.custom_secrets();
        let presented = |secret: &'a Object| {
            let own = self.certificates_at(secret, "tls.crt", secret.get("data").get("tls.crt"));
            let own = own.into_iter().next()?;
            let is_custom = custom.iter().any(|known| std::ptr::eq(*known, secret));
            let renewer = if is_custom { Renewer::Administrator } else { own.renewer };
            let is_in_use = is_custom || !self.is_leftover(secret);
            Some(HeldCertificate { renewer, is_custom, is_in_use, ..own })
        };
        self.objects.of("Secret").iter().filter_map(presented).collect()
    }

    /// The authorities in the ConfigMaps that the administrator's configuration names.
    pub fn custom_authorities(&self) -> Vec<HeldCertificate<'a>> {
        let bundles = self.custom_bundles().into_iter();
        let keys = bundles.flat_map(|map| map.get("data").entries().map(move |own| (map, own)));
        keys.flat_map(|(map, (key, field))| self.authorities_in_use(map, key, field)).collect()
    }

    /// Every certificate in every place. One that is in use comes before its copies.
    pub fn certificates(&self) -> Vec<HeldCertificate<'a>> {
        let mut all = self.presented_certificates();
        all.extend(self.custom_authorities());
        let custom = self.custom_bundles();
        let maps = self.objects.of("ConfigMap").iter();
        let maps = maps.filter(|map| !custom.iter().any(|known| std::ptr::eq(*known, *map)));
        for holder in self.objects.of("Secret").iter().chain(maps) {
            let is_secret = &*holder.kind == "Secret";
            let entries = holder.get("data").entries();
            for (key, field) in entries.filter(|(key, _)| !is_secret || key.ends_with(".crt")) {
                let presented = usize::from(is_secret && key == "tls.crt");
                all.extend(self.certificates_at(holder, key, field).into_iter().skip(presented));
            }
        }
        for request in self.objects.of("CertificateSigningRequest") {
            all.extend(self.certificates_at(
                request,
                "certificate",
                request.get("status.certificate"),
            ));
        }
        all.order_by_key(|held| (!held.is_in_use, !held.is_custom));
        all
    }

    /// How a certificate stands.
    pub fn validity(&self, held: &HeldCertificate) -> Validity {
        let valid = held.certificate.valid;
        let left = valid.last.since(self.now);
        let (margin, state) = match held.renewer {
            // An issuer of short-lived certificates renews them when a third of their life is left.
            Renewer::Administrator if held.is_custom && &*held.holder.kind == "Secret" => {
                (valid.length() / 3, Validity::Expiring)
            }
            Renewer::Administrator => (NOTICE, Validity::Expiring),
            // The lifecycle manager renews on the last day.
            Renewer::Platform if held.holder.name.ends_with("-service-cert") => {
                (DAY / 2, Validity::Overdue)
            }
            // Operators renew when a fifth of the life is left, at the latest.
            Renewer::Platform if held.is_in_use => (valid.length() / 10, Validity::Overdue),
            _ => (Duration::ZERO, Validity::Valid),
        };
        if valid.last < self.now {
            Validity::Expired
        } else if valid.first > self.end + CLOCK_SLACK && self.end.has_year() {
            Validity::NotYetValid
        } else if left < margin.min(NOTICE) {
            state
        } else {
            Validity::Valid
        }
    }

    fn certificates_at(
        &self,
        holder: &'a Object,
        key: &'a str,
        field: Value<'a>,
    ) -> Vec<HeldCertificate<'a>> {
        let decoded = (&*holder.kind != "ConfigMap").then(|| decode_base64(field.str()));
        let text = decoded.as_ref().map_or(Some(field.str()), Option::as_deref);
        let found: Vec<_> = pem_certificates(text.unwrap_or_default()).collect();
        let is_public = found.len() > LARGEST_PRIVATE_BUNDLE;
        let last: Option<Time> = found.iter().map(|(_, own)| own.valid.last).max();
        let held = |(offset, certificate): (usize, Certificate)| HeldCertificate {
            renewer: match is_public {
                true => Renewer::OperatingSystem,
                false => self.renewer(holder, &certificate),
            },
            is_last: Some(certificate.valid.last) == last,
            offset: if decoded.is_some() { 0 } else { offset },
            is_custom: false,
            is_in_use: false,
            certificate,
            holder,
            key,
            field,
        };
        found.into_iter().map(held).collect()
    }

    /// An authority is in use unless the same bundle has its successor, or it is a public one.
    fn authorities_in_use(
        &self,
        map: &'a Object,
        key: &'a str,
        field: Value<'a>,
    ) -> Vec<HeldCertificate<'a>> {
        let all = self.certificates_at(map, key, field);
        let judge = |held: &HeldCertificate<'a>| {
            let is_private = held.renewer != Renewer::OperatingSystem;
            let succeeds = |other: &HeldCertificate| {
                other.certificate.valid.last > held.certificate.valid.last
                    && other.certificate.subject() == held.certificate.subject()
            };
            HeldCertificate {
                renewer: if is_private { Renewer::Administrator } else { held.renewer },
                is_custom: true,
                is_in_use: is_private && !all.iter().any(succeeds),
                ..held.clone()
            }
        };
        all.iter().map(judge).collect()
    }

    fn renewer(&self, holder: &Object, certificate: &Certificate) -> Renewer {
        let name = &*holder.name;
        match &*holder.namespace {
            // The ingress operator makes these once, for two years, and does not renew them.
            "openshift-ingress" if name.starts_with("router-certs-") => Renewer::Administrator,
            "openshift-ingress-operator" if name == "router-ca" => Renewer::Administrator,
            "openshift-config" if !name.starts_with("etcd-") && !name.starts_with("initial-") => {
                Renewer::Administrator
            }
            namespace if self.is_platform(namespace) => Renewer::Platform,
            // These are put into every namespace.
            _ if name == "kube-root-ca.crt" => Renewer::Platform,
            _ if certificate.issuer().starts_with("openshift-service-serving-signer") => {
                Renewer::Platform
            }
            _ => Renewer::Application,
        }
    }

    /// Whether nothing presents a Secret, unless it is one of the custom ones.
    fn is_leftover(&self, secret: &Object) -> bool {
        let name = &*secret.name;
        let routers = self.objects.of("IngressController.operator.openshift.io");
        let is_replaced = |router: &Object| router.get("spec.defaultCertificate.name").exists();
        match &*secret.namespace {
            // Each static-pod revision keeps its own copy, numbered.
            "openshift-etcd"
            | "openshift-kube-apiserver"
            | "openshift-kube-controller-manager"
            | "openshift-kube-scheduler" => {
                name.rsplit('-').next().is_some_and(|end| end.parse::<u32>().is_ok())
            }
            // Replaced custom certificates stay where they were put.
            "openshift-config" => !name.starts_with("etcd-"),
            "openshift-ingress" => match name.strip_prefix("router-certs-") {
                Some(router) => routers.iter().any(|own| *own.name == *router && is_replaced(own)),
                None => !name.starts_with("router-"),
            },
            "openshift-ingress-operator" if name == "router-ca" => {
                !routers.is_empty() && routers.iter().all(is_replaced)
            }
            // Made anew for each profiling run, and valid only for that.
            "openshift-operator-lifecycle-manager" => name == "pprof-cert",
            _ => false,
        }
    }

    /// The Secrets that an administrator gave to the routers, the API servers and the console.
    fn custom_secrets(&self) -> Vec<&'a Object> {
        let of = |kind| self.objects.of(kind).iter();
        let routers = of("IngressController.operator.openshift.io")
            .map(|own| ("openshift-ingress", own.get("spec.defaultCertificate.name")));
        let servers = of("APIServer.config.openshift.io")
            .flat_map(|own| own.get("spec.servingCerts.namedCertificates").items())
            .map(|named| named.path("servingCertificate.name"));
        let routes = of("Ingress.config.openshift.io")
            .flat_map(|own| own.get("spec.componentRoutes").items())
            .map(|route| route.path("servingCertKeyPairSecret.name"));
        let named = routers.chain(servers.chain(routes).map(|name| ("openshift-config", name)));
        named.filter_map(|(space, name)| self.objects.find("Secret", space, name.str())).collect()
    }

    /// The ConfigMaps of authorities for the proxy, registries, clients and identity providers.
    fn custom_bundles(&self) -> Vec<&'a Object> {
        let fields = [
            ("Proxy", "spec.trustedCA.name"),
            ("Image.config.openshift.io", "spec.additionalTrustedCA.name"),
            ("APIServer.config.openshift.io", "spec.clientCA.name"),
            ("IngressController.operator.openshift.io", "spec.clientTLS.clientCA.name"),
        ];
        let of = |kind| self.objects.of(kind).iter();
        let providers = of("OAuth.config.openshift.io")
            .flat_map(|own| own.get("spec.identityProviders").items())
            .flat_map(|provider| provider.entries().map(|(_, own)| own.path("ca.name")));
        let names = fields.into_iter().flat_map(|(kind, path)| of(kind).map(|own| own.get(path)));
        let names: Vec<&str> = names.chain(providers).map(Value::str).collect();
        let maps = self.objects.within("ConfigMap", "openshift-config").iter();
        maps.filter(|map| names.contains(&&*map.name)).collect()
    }
}
