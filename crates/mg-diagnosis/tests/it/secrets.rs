use mg_diagnosis::mask_secrets;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const PEM_LINE: &str = "q7Zk2LmP0xVb9TnR4sYw+Hd8GfJc1AeU6oKi/3NtBvXz5MhQyWr7DgLp2SaE0uCj";

/// Each credential stands between « and ».
const SECRETS: &[&str] = &[
    "Authorization: Bearer «abc123def456»",
    "Authorization: Basic «dXNlcjpwYXNz» sent",
    r#"map[Authorization:[Bearer «opaque»]]"#,
    r#"{"Authorization":["Bearer «a1b2c3d4e5f6»"]}"#,
    "got «eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJ4In0.c2ln-bmF0_dXJl». Next",
    r"first\n«eyJhbGciOiJSUzI1NiJ9.eyJzdW»",
    "DELETE oauthaccesstokens/«sha256~Zm9vYmFyLWJhel9xdXV4»: refused",
    r#"msg="Login to the console with user: \"kubeadmin\", and password: \"«aB3de-fGh4j-Km5np-Qr6st»\"""#,
    r#"INFO Login to the console with user: "kubeadmin", and password: "«plain»""#,
    "Login to the console with user: kubeadmin, password: «aB3de-fGh4j-Km5np-Qr6st»",
    "kubeadmin user password: «abcde-fghij-kmnpq-rstuv»",
    "available when 'oc login -u kubeadmin -p «abcde-fghij-kmnpq-rstuv»' succeeds",
    "«aB3de-fGh4j-Km5np-Qr6st»",
    r#"{"auths":{"quay.io":{"auth":"«dXNlcjpwYXNz»","email":"a@b.example"}}}"#,
    r#"{\\\"auth\\\":\\\"«dXNlcjpwYXNz»\\\"}"#,
    r#"{"auth": "«dXNlcjpw»"#,
    "auth: «dXNlcjpwYXNzMQ==»",
    "proxy http://bob:«p@ss:w0rd»@proxy.example:3128/a@b failed",
    "https://bob:«pa/ss»@proxy.example",
    "HTTPS_PROXY=bob:«hunter2»@proxy.example:3128",
    "password=«hunter» user=bob",
    "password: «hunter»",
    "db_password = «p&ss,w0rd»",
    r#""Login failed" password="«two \" words»" user="bob""#,
    r#"{\"password\":\"«a\\\"b»\",\"user\":\"bob\"}"#,
    "run --password «hunter2» --token=«abcdef» -v",
    "GET /x?access_token=«abcdef»&sig=«a%2Fb»&page=2",
    r#"{"name":"DB_PASSWORD","value":"«hunter2»"}"#,
    "EnvVar{Name:API_TOKEN,Value:«abcd1234efgh»,ValueFrom:nil,}",
    "aws_secret_access_key = «abcdefghijklmnop»",
    "key «AKIAABCDEFGHIJKLMNOP» and «wJa1rXUtnFEmI/K7MdENG/bPxRfiCYzXAmPLeKEy»",
    "AccountName=a;AccountKey=«c2VjcmV0==»;EndpointSuffix=core.windows.net",
    "azure_client_secret: «abc8Q~defghijklmnopqrstuvwxyz0123456789»",
    "with «a.c8Q~defghijklmnopqrstuvwxyz0123456789»",
    r#"spec.httpSecret="«ffcb00ab»""#,
    "secret=«s3cr3tvalue»",
    "token: «abcdef.0123456789abcdef»",
    "-----BEGIN RSA PRIVATE KEY-----«\nabc\ndef\n»-----END RSA PRIVATE KEY----- done",
    r"-----BEGIN PRIVATE KEY-----«\nMIIEvQ»",
    "«abc\ndef=\n»-----END EC PRIVATE KEY-----",
    "  «x9Tq2w==»",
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
];

#[test]
fn each_kind_of_secret_is_masked_and_nothing_around_it() {
    let lone_line = format!("+ \t«{PEM_LINE}»");
    let long = format!("password=«{}» next", "é!".repeat(400));
    for marked in SECRETS.iter().copied().chain([lone_line.as_str(), &long]) {
        let parts = marked.split(['«', '»']).enumerate();
        let expected: String =
            parts.map(|(n, s)| if n % 2 == 1 { "[masked]" } else { s }).collect();
        assert_eq!(mask_secrets(&marked.replace(['«', '»'], "")), expected);
        assert_eq!(mask_secrets(&expected), expected);
    }
}

#[test]
fn ordinary_messages_are_left_alone() {
    for text in ORDINARY {
        assert_eq!(mask_secrets(text), *text);
    }
}

fn fragment() -> impl Strategy<Value = String> {
    (prop::sample::select([SECRETS, ORDINARY].concat()), 0..60usize, 0..90usize)
        .prop_map(|(text, skip, take)| text.chars().skip(skip / 2).take(take).collect())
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
