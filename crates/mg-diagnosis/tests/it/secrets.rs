use mg_diagnosis::{ContextLine, Diagnosis, Evidence, Finding, mask_secrets, secret_examples};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Lines beside the patterns' own. Each credential stands between « and ».
const MORE_SECRETS: &[&str] = &[
    "Authorization: Bearer «abc123def456»",
    r#"{"Authorization":["Bearer «a1b2c3d4e5f6»"]}"#,
    "Login to the console with user: kubeadmin, password: «aB3de-fGh4j-Km5np-Qr6st»",
    "kubeadmin user password: «abcde-fghij-kmnpq-rstuv»",
    r#"{\\\"auth\\\":\\\"«dXNlcjpwYXNz»\\\"}"#,
    r#"{"auth": "«dXNlcjpw»"#,
    "auth: «dXNlcjpwYXNzMQ==»",
    "password: «hunter»",
    "client-key-data: «a1B2c3»",
    "azure_client_secret: «abc8Q~defghijklmnopqrstuvwxyz0123456789»",
    r#"spec.httpSecret="«ffcb00ab»""#,
];

const ORDINARY: &[&str] = &[
    r#"secret "foo" not found"#,
    r#"oauth2: cannot fetch token: Post "https://oauth2.googleapis.com/token": dial tcp: timeout"#,
    "oauth2: cannot fetch token: 400 Bad Request",
    "[invalid bearer token, service account token has been invalidated]",
    r#""Syncing" secret="ns/name" other secret=gcp-credentials"#,
    "failed to watch *v1.Secret: failed to list *v1.Secret: Unauthorized",
    "unable to retrieve auth token: invalid username/password: unauthorized: incorrect",
    "failed to read password: secret not found",
    "docker://registry.example:5000/ocp/release@sha256:3f1c9a7be2d04c5a8b6e7f90123456789abcdef0123456789abcdef012345678",
    "uid 0b5c1f0e-7a52-4c1d-9e3b-5d2f8a6c4e10",
    "--client-cert-auth=true --token=false --tls-private-key=/etc/tls/tls.key",
    "AutomountServiceAccountToken:*false,Tolerations:[]Toleration{}",
    r#"{"secret":{"secretName":"console"},"token":""}"#,
    "AWSEBSCSIDriverOperatorCRAvailableAWSEBSDriverNodeServiceControllerAvailable",
    "CrashLoopBackOff",
    "basic authentication is off; Fetching Kubeadmin Password...",
    "https://[fd00::1]:6443/apis and https://api.example:6443/users/a@b",
    "-----BEGIN RSA PRIVATE KEY-----",
    "password=[mas…",
    "password=<*> token=<hex>",
    r#"secretName: v4-0-config tokenPath=/var/run/t topologyKey="kubernetes.io/hostname" key="Pod/a/b-1""#,
    "RouterSecretsDegraded: v4-0-Config missing; PasswordAuthentication=no; bypass=1; cookie=0xdeff105a",
    "authorization: failed to check; the --password flag is required; login --password-stdin quay.io",
    "mysql -P 3306 -p shop; mkdir -p /run/x; ssh core@10.0.0.1:22; curl -v http://a:80/b",
    r#"MountVolume.SetUp failed for volume "default-token-x7k2p": token default-token-x7k2p gone"#,
    "quay.io/a/b:4.18@sha256:3f1c9a7b disk-pressure-x7k2p-1234 /webhooks/validate-v1-machine",
];

/// A complaint, unless exactly the marked parts are masked.
fn mistake(marked: &str) -> Option<String> {
    let parts = marked.split(['«', '»']).enumerate();
    let expected: String = parts.map(|(n, s)| if n % 2 == 1 { "[masked]" } else { s }).collect();
    let masked = mask_secrets(&marked.replace(['«', '»', '·'], "")).into_owned();
    (masked != expected || mask_secrets(&expected) != expected)
        .then(|| format!("{marked} became {masked}\n"))
}

#[test]
fn each_kind_of_secret_is_masked_and_nothing_around_it() {
    let long = format!("password=«{}» next", "é!".repeat(400));
    let lines = secret_examples().chain(MORE_SECRETS.iter().copied());
    assert_eq!(lines.filter_map(mistake).chain(mistake(&long)).collect::<String>(), "");
}

#[test]
fn a_random_secret_is_masked_in_each_patterns_place() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut mistakes = String::new();
    for example in secret_examples().flat_map(|example| [example; 10]) {
        let mut line = String::new();
        for (n, part) in example.split_inclusive(['«', '»']).enumerate() {
            let fixed = if n % 2 == 0 { part.len() } else { part.find('·').unwrap_or(0) };
            line.push_str(&part[..fixed]);
            line.extend(part[fixed..].chars().map(|c| match c {
                // `hunter2` stands for any password, and other secrets keep their shape.
                'u' | 'n' | 't' | 'e' if part == "hunter2»" => {
                    char::from(*random.choice(b"aZ7!#%*+-_~^").unwrap())
                }
                'a'..='z' => random.lowercase(),
                'A'..='Z' => random.uppercase(),
                '0'..='9' => random.digit(10),
                _ => c,
            }));
        }
        mistakes.extend(mistake(&line));
    }
    assert_eq!(mistakes, "");
}

#[test]
fn a_value_is_masked_by_the_name_on_the_line_before_it() {
    let lines = ["value: first1", "- name: DB_HOST", "value: db", "- name: DB_PASSWORD"];
    let context =
        lines.iter().zip(1..).map(|(&text, line)| ContextLine { line, text: text.into() });
    let text = "  value: hunter2".to_owned();
    let evidence = Evidence { line: 5, text, context: context.collect(), ..Evidence::default() };
    let title = "It died of value: hunter2".to_owned();
    let findings = vec![Finding { title, evidence: vec![evidence], ..Finding::default() }];
    let mut diagnosis = Diagnosis { findings, ..Diagnosis::default() };
    diagnosis.mask_secrets();
    let json = serde_json::to_string(&diagnosis).unwrap();
    assert!(!json.contains("hunter2") && !json.contains("first1"), "{json}");
    assert!(json.contains("value: db"), "{json}");
}

#[test]
fn ordinary_messages_are_left_alone() {
    assert_eq!(ORDINARY.iter().copied().filter_map(mistake).collect::<String>(), "");
}

fn fragment() -> impl Strategy<Value = String> {
    (
        prop::sample::select(secret_examples().chain(ORDINARY.iter().copied()).collect::<Vec<_>>()),
        0..60usize,
        0..90usize,
    )
        .prop_map(|(text, skip, take)| {
            text.replace(['«', '»', '·'], "").chars().skip(skip / 2).take(take).collect()
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn masking_twice_is_masking_once(fragments in prop::collection::vec(fragment(), 1..4)) {
        let once = mask_secrets(&fragments.concat()).into_owned();
        prop_assert_eq!(mask_secrets(&once), once.as_str());
    }
}
