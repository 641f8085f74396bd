//! What counts as a credential: one table, each pattern with the lines that test it.
//!
//! A pattern is blind to case, and may use the [`PARTS`]. The credential is its group `secret`.
//! Without that group it is the value, quoted or not, that starts at the group `quote` or else
//! after the match. Where there is a group `key`, `keys.rs` judges it.
//!
//! In an example, each credential stands between « and ». A `·` ends the part of it that is the
//! same in all of its kind.

use super::values::{is_opaque, is_opaque_word, is_plain_word, is_random_base64};

pub(super) struct Pattern {
    /// Without it, the pattern is neither compiled nor run.
    pub(super) clue: Clue,
    pub(super) regex: &'static str,
    /// What the credential must also be.
    pub(super) check: fn(&str) -> bool,
    examples: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub(super) enum Clue {
    /// Literals, with `|` between them.
    AnyOf(&'static str),
    /// For a credential that has no literal.
    Test(fn(&str) -> bool),
}

const fn pattern(
    clue: &'static str,
    regex: &'static str,
    examples: &'static [&'static str],
) -> Pattern {
    Pattern { clue: Clue::AnyOf(clue), regex, check: |_| true, examples }
}

impl Pattern {
    const fn only_if(self, check: fn(&str) -> bool) -> Self {
        Self { check, ..self }
    }
}

/// Names for what several patterns share. Each may use those below it.
pub(super) const PARTS: [(&str, &str); 8] = [
    // A name with a telling word in it.
    (
        "{KEY}",
        r"(?:(?:api|access|secret|private|license) )?[\w.-]*(?:pass|pw|psk|secret|token|key|cred|auth|sig|salt|session|dockerc|_pat)[\w.-]*",
    ),
    // Between a key and its value.
    ("{IS}", r"{Q}?\]? *(?:=>|:=|[=:]|%3D|\\u003d)[ \t]*"),
    // What Python, Go and others print before a string's opening quote.
    ("{TYPE}", r"(?:(?:\(string\) \(len=\d+\) |[a-z]*\(|[bur\[])?(?<quote>{Q}))?"),
    // The earlier arguments of one command, and the space after a flag. Both may be a printed list.
    ("{ARGS}", r#"\b[^\n|;]*?[ "']"#),
    ("{THEN}", r"(?:{Q}, ?| +)"),
    // The start of a word, which can follow `\n` or `%3D`.
    ("{START}", r"(?:^|[^a-z0-9]|\\[ntr]|%[23][0-9a-f])"),
    // A byte of a value without quotes.
    ("{BARE}", r#"[^\s"'\\`]"#),
    // A quote, however often it was escaped.
    ("{Q}", r#"(?:\\*["'])"#),
];

const KEY_CLUES: &str = "pass|pw|psk|secret|token|key|cred|auth|sig|salt|session|dockerc|_pat";

pub(super) const PATTERNS: &[Pattern] = &[
    // A key and its value.
    pattern(
        KEY_CLUES,
        r"(?<key>{KEY}){IS}(?:[|>]-?(?:\n|\\+n)\s*)?{TYPE}",
        &[
            "password=«hunter2» user=bob",
            "password: «hunter2»",
            "db_password = «p&ss,w0rd»",
            "dbPass=«hunter2» DB_PASSWORD_1=«hunter2» PGPASSWORD=«hunter2» bindpw=«hunter2»",
            "SECRET_KEY_BASE=«3f9c1e07ab52» routing_key: «R0a1b2c3d4»",
            "API_TOKEN_STAGING=«abcdefgh» STRIPE_KEY=«a1B2c3D4e5» API key: «a1B2c3D4e5»",
            r#""Login failed" password="«two ·words»" user="bob""#,
            r#"{\"password\":\"«a\\\"·b»\",\"user\":\"bob\"}"#,
            r#"{:password=>"«hunter2»", "api_key" => "«hunter2»"} ENV["DB_PASS"] = "«hunter2»""#,
            "{'password': '«hunter2»', 'token': b'«hunter2»'} Login(password=SecretStr('«hunter2»'))",
            "&{User:bob Password:«hunter» Host:db}",
            r#"main.Login{Password:"«hunter2»"} Password: (string) (len=7) "«hunter2»""#,
            r#"<login user="bob" password="«hunter2»"/>"#,
            r"GITHUB_PAT=«a1B2c3D4e5» password\u003d«hunter2»",
            "password: |\n  «hunter2»",
            r"password: |-\n  «hunter2»",
            "GET /x?access_token=«abcdef»&sig=«a%2Fb»&key=«a1B2c3D4e5»&page=2",
            "AccountName=a;AccountKey=«c2VjcmV0==»;EndpointSuffix=core.windows.net",
            r#"{"auths":{"quay.io":{"auth":"«dXNlcjpwYXNz»","email":"a@b.example"}}}"#,
            r#"msg="user: \"kubeadmin\", and password: \"«plain»\"""#,
            "aws_secret_access_key = «abcdefghijklmnop»",
            "secret=«s3cr3tvalue» token: «abcdef.0123456789abcdef»",
        ],
    ),
    // The bytes of one, as Go prints them.
    pattern(
        ":[",
        r"(?<key>{KEY}):(?:\[\]\w+\{)?(?<secret>\[\d[\d ]+\]?|0x[0-9a-fx, ]+)",
        &["{Password:«[104 117 110]·» Port:1}", "Password:[]uint8{«0x68, 0x75·»}"],
    ),
    // An XML element that is named like a key, or whose attribute is.
    pattern(
        "</",
        r#"<(?:\w+:|\w+ (?:name|key)={Q})?(?<key>{KEY})(?:[ "'\\][^<>]*)?>\s*(?:<!\[CDATA\[)?(?<secret>[^<\s][^<]*?)(?:\]\]>)?\s*</"#,
        &[
            "<password>«hunter2»</password>",
            r#"<wsse:Password Type="text">«hunter2»</wsse:Password>"#,
            "<apiKey><![CDATA[«hunter2»]]></apiKey>",
            r#"<entry key="db.password">«hunter2»</entry>"#,
        ],
    ),
    // A name in one field and its value in the next.
    pattern(
        "value",
        r#"(?<key>{KEY})(?:[\s,"'\\+]|\\n)+value{IS}{TYPE}"#,
        &[
            r#"{"name":"DB_PASSWORD","value":"«hunter2»"}"#,
            "- name: DB_PASSWORD\n  value: «hunter2»",
            r"- name: DB_PASSWORD\n  value: «hunter2»",
            "EnvVar{Name:API_TOKEN,Value:«abcd1234efgh»,ValueFrom:nil,}",
            r#"<property name="password" value="«hunter2»"/>"#,
        ],
    ),
    pattern(
        "<value>",
        r"(?<key>{KEY})</\w+>\s*<value>(?<secret>[^<]+)",
        &["<name>db.password</name><value>«hunter2»</value>"],
    ),
    pattern(
        "('|(\"",
        r"\({Q}(?<key>{KEY}){Q}, ?[bu]?(?<quote>{Q})",
        &["[('user', 'bob'), ('password', '«hunter2»')]"],
    ),
    pattern(
        "&quot;",
        r"(?<key>{KEY})(?:&quot;)? ?[:=] ?&quot;(?<secret>[^&]+)",
        &["&quot;password&quot;:&quot;«hunter2»&quot;"],
    ),
    // Sentences, SQL and configuration files.
    pattern(
        "password |identified by",
        r"\b(?:password(?: is)?|identified by) (?<quote>{Q})",
        &["CREATE USER bob IDENTIFIED BY '«hunter2»'", r#"with password "«hunter2»" failed"#],
    ),
    pattern(
        "pass |password |passphrase |token |api key |vault login ",
        r"(?:pass(?:word|phrase)?|token|api key|vault login)(?: is)? (?:{Q}|\()?(?<secret>[\w!@#$%^&*+~-]{8,})",
        &["requirepass «a1B2c3D4e5»", "machine db login bob password «hunter2x9»", r#"token "«a1B2c3D4e5»" has expired"#],
    )
    .only_if(is_opaque_word),
    // Flags.
    pattern(
        " -|'-|\"-|--",
        r#"(?:^|[\s"'\[])(?<key>-{KEY}){THEN}"#,
        &[
            "run --password «hunter2» --token=«abcdef» -v",
            "skopeo copy --src-creds «bob:hunter2» --creds=«bob:hunter2» a b",
            "keytool -list -storepass «hunter2» -keypass «hunter2»",
            "['tool', '--password', '«hunter2»']",
        ],
    ),
    pattern(
        "curl|etcdctl|smbclient",
        r#"\b(?:curl|etcdctl|smbclient){ARGS}(?:-[a-z]*u|--(?:proxy-)?user)(?:=|{THEN})?{Q}?[^\s"':%]*[:%](?<secret>{BARE}+)"#,
        &["curl -sk -u bob:«hunter2» https://a", "curl --user 'bob:«hunter2»'"],
    ),
    pattern(
        "login|sshpass|mongo|racadm",
        r"\b(?:login|sshpass|mongo[a-z]*|racadm){ARGS}(?-i:-p){THEN}",
        &["when 'oc login -u kubeadmin -p «hunter2»' succeeds", "sshpass -p '«hunter2»' ssh a"],
    ),
    pattern(
        "mysql|mariadb",
        r"\b(?:mysql|mariadb)[a-z]*{ARGS}(?-i:-p){Q}?(?<secret>{BARE}+)",
        &["mysql -h db -P3306 -u root -p«hunter2» shop"],
    ),
    pattern(
        "ipmitool|sqlcmd|mosquitto",
        r"\b(?:ipmitool|sqlcmd|mosquitto_[a-z]+){ARGS}(?-i:-P){THEN}?",
        &["ipmitool -p 623 -U root -P «hunter2» power on", "['ipmitool', '-P', '«hunter2»']"],
    ),
    pattern("ldap", r"\bldap[a-z]+{ARGS}(?-i:-w){THEN}", &["ldapsearch -x -w «hunter2» -b a"]),
    pattern("snmp", r"\bsnmp[a-z]+{ARGS}(?-i:-[cAX]){THEN}", &["snmpwalk -v2c -c «hunter2» sw1"]),
    pattern("redis-cli", r"\bredis-cli{ARGS}-a{THEN}", &["redis-cli -h db -a «hunter2» ping"]),
    pattern(
        "htpasswd ",
        r"\bhtpasswd (?:-[a-z]+ )*?(?-i:-[a-zA-Z]*b[a-zA-Z]*) (?:-[a-z]+ )*\S+ \S+ ",
        &["htpasswd -c -B -b users bob «hunter2»"],
    ),
    // HTTP headers.
    pattern(
        "authorization",
        r#"authorization{IS}\[?{Q}?(?:bearer|basic|token|negotiate|ntlm|apikey) +(?<secret>[^\s"'\\\],;]+)"#,
        &[
            "Authorization: Basic «dXNlcjpwYXNz» sent",
            "map[Authorization:[Bearer «opaque»]]",
            r#"{"Proxy-Authorization":["Negotiate «opaque»"]}"#,
        ],
    ),
    pattern(
        "authorization",
        r#"authorization{IS}\[?{Q}?(?<secret>[^\s"'\\\],;]{8,})"#,
        &["authorization=«a1B2c3D4e5»"],
    )
    .only_if(|token| is_opaque(token) && !token.contains("-SHA")),
    pattern(
        "authorization",
        r#"authorization{IS}\[?{Q}?[a-z][\w-]* +(?<secret>[^\s"'\\\],;]{8,})"#,
        &["Authorization: SSWS «00a1B2c3D4e5»", "Authorization: SharedKey «acme:a1B2c3D4e5»"],
    )
    .only_if(is_opaque),
    pattern(
        "authorization",
        r#"authorization{IS}\[?{Q}?[a-z][\w-]* +(?<secret>(?:\w+=(?:{Q}[^"\\]*{Q}|[^\s,"\\]+)(?:, ?)?)+)"#,
        &[r#"Authorization: Digest «username="bob", response="·6629fae4"» sent"#, "Authorization: AWS4-HMAC-SHA256 «Credential=·a1/b2, Signature=c3d4»"],
    ),
    pattern("bearer |basic ", r"\b(?:bearer|basic) (?<secret>[\w+/~.=-]{7,}[\w=])", &[
        "sent bearer «abc123def456».",
    ])
    .only_if(|token| !token.split(['-', '/']).all(is_plain_word)),
    pattern(
        "cookie",
        r#"(?:cookies?{IS}|--cookie )\[?{Q}?(?<secret>[\w.-]+=[^\s;"'\\\]]+(?:; ?[\w.-]+=[^\s;"'\\\]]*)*)"#,
        &["Cookie: «a=·hunter2; b=hunter3» sent", r#"{"Set-Cookie":["«id=·hunter2»; Secure"]}"#],
    ),
    // URLs and connection strings.
    pattern(
        "@",
        r#"://[^\s:/\["'\\]*:(?<secret>[^\s/"'\\`]+|\d*[^\s\d/<@"'\\][^\s@:"'\\]*)@"#,
        &[
            "proxy http://bob:«p@ss:·w0rd»@proxy.example:3128/a@b failed",
            "https://bob:«pa/ss»@proxy.example redis://:«hunter2»@db",
        ],
    ),
    pattern("@", r"://(?<secret>[\w.~%+=-]{12,})(?::[^\s@/]*)?@", &[
        "https://«a1B2c3D4e5F6»@git.example/a.git",
    ])
    .only_if(is_opaque),
    pattern(
        "@",
        r#"(?:^|[\s="'])[\w.-]+:(?<secret>[^\s/"'\\]{BARE}*)@(?:(?:tcp|unix)?\(|[\w.-]+:\d{2,5}(?:$|[\s/"'\\]))"#,
        &["dial bob:«p@ss/w0rd»@tcp(db:3306)/shop", "HTTPS_PROXY=bob:«hunter2»@proxy.example:3128"],
    ),
    pattern("proxy=", r#"proxy={Q}?[\w.-]+:(?<secret>[^\s/"'\\]+)@"#, &[
        "no_proxy=a http_proxy=bob:«hunter2»@proxy",
    ]),
    pattern(
        "@//|@(",
        r#"\w/(?<secret>[^\s/"'\\]+)@(?://|\(description)"#,
        &["connect scott/«hunter2»@//db:1521/shop"],
    ),
    pattern(
        "sqlplus|oracle:",
        r#"(?:sqlplus (?:-\w+ )*|oracle:\w+:)\w+/(?<secret>[^\s/"'\\]+)@"#,
        &["sqlplus -S scott/«hunter2»@shop", "jdbc:oracle:thin:scott/«hunter2»@db:1521:shop"],
    ),
    // Webhooks and bots, whose address is the credential.
    pattern(
        "hooks.|/webhook|pagerduty.com|nosnch.in|hc-ping.com",
        r"(?:hooks\.(?:slack|zapier)\.com/\w+|discord(?:app)?\.com/api/webhooks|office(?:365)?\.com/webhook\w*|pagerduty\.com/integration|nosnch\.in|hc-ping\.com)/(?<secret>[\w/@-]+)",
        &[
            "https://hooks.slack.com/services/«T01/B02/a1B2c3D4e5»: 404",
            "https://discord.com/api/webhooks/«1234/a1B2-c3D4e5»",
            "https://acme.webhook.office.com/webhookb2/«a1-b2@c3-d4/IncomingWebhook/e5f6»",
        ],
    ),
    pattern("/webhooks/", r"/webhooks/(?<secret>[^\s/]+)/(?:generic|git(?:hub|lab)|bitbucket)\b", &[
        "POST /buildconfigs/shop/webhooks/«hunter2»/generic",
    ]),
    pattern("hook/|hooks/", r"/(?:web)?hooks?/(?<secret>[\w-]{16,})", &[
        "https://chat.example/hooks/«a1B2c3D4e5F6g7H8»",
    ])
    .only_if(is_opaque_word),
    pattern("/bot", r"/bot(?<secret>\d{5,}(?::|%3A)[\w-]+)", &[
        "https://api.telegram.org/bot«123456:a1B2-c3D4e5»/sendMessage",
    ]),
    // Tokens that say what they are. `eyJ` is JSON in base64: a JWT or a pull secret.
    pattern(
        "eyJ|sha256~|AKIA|ASIA|AIza|ya29.|GOCSPX-|LTAI",
        r"{START}(?<secret>(?-i:(?:eyJ|ya29\.|GOCSPX-|LTAI|AIza)[\w+/~.=-]{10,}[\w=-]|sha256~[\w-]{5,}|A[KS]IA[A-Z0-9]{12,}))",
        &[
            "got «eyJ·hbGciOiJSUzI1NiJ9.eyJzdWIiOiJ4In0.c2ln-bmF0_dXJl». Next",
            r"first\n«eyJ·hbGciOiJSUzI1NiJ9.eyJzdW»",
            "DELETE oauthaccesstokens/«sha256~·Zm9vYmFyLWJhel9xdXV4»: refused",
            "as «AKIA·ABCDEFGHIJKLMNOP»",
        ],
    ),
    pattern(
        "ghp_|gho_|ghs_|ghu_|ghr_|_pat_|glpat-|xox|hvs.|k_live_|npm_|hf_|sk-",
        r"{START}(?<secret>(?-i:gh[posur]_|github_pat_|dckr_pat_|glpat-|xox[abprs]-|hvs\.|[sr]k_live_|npm_|hf_|sk-)[\w-]{12,})",
        &["with «ghp_·a1B2c3D4e5F6g7H8» and «xoxb-·1234-5678-a1B2c3D4»"],
    )
    .only_if(is_opaque),
    // An Azure client secret.
    pattern("7Q~|8Q~", r"(?<secret>[\w.~-]{3}[78]Q~[\w.~-]{24,})", &[
        "with «a.c8Q~·defghijklmnopqrstuvwxyz0123456789»",
    ]),
    // The hash of a password.
    pattern("$2|$5$|$6$|$apr1$", r"(?<secret>\$(?:2[aby]|5|6|apr1)\$[\w$./=]{20,})", &[
        "bob:«$2y$·05$a1B2c3D4e5F6g7H8i9J0k1»",
    ]),
    // The body of a private key, of which either end may be cut off.
    pattern(
        "PRIVATE KEY",
        r"(?s)-BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-+(?<secret>[^-].*?)(?:-+END |$)",
        &[
            "-----BEGIN RSA PRIVATE KEY-----«\nabc\ndef\n»-----END RSA PRIVATE KEY----- done",
            r"-----BEGIN PRIVATE KEY-----«\n·MIIEvQ»",
        ],
    )
    .only_if(|body| body.contains(char::is_alphanumeric)),
    pattern("PRIVATE KEY", r"(?<secret>[a-z0-9+/=\\\r\n]+)-+END [A-Z ]*PRIVATE KEY", &[
        "«abc\ndef=\n»-----END EC PRIVATE KEY-----",
    ]),
    // A cloud's key, or a line of a PEM block.
    Pattern {
        clue: Clue::Test(has_long_base64_run),
        regex: r"(?:\\[ntr]|%[23][0-9a-f])?(?<secret>[a-z0-9+/]{40,}=*)",
        check: is_key_material,
        examples: &[
            "and «wJa1rXUtnFEmI/K7MdENG/bPxRfiCYzXAmPLeKEy»",
            "+ \t«q7Zk2LmP0xVb9TnR4sYw+Hd8GfJc1AeU6oKi/3NtBvXz5MhQyWr7DgLp2SaE0uCj»",
        ],
    },
    // The last line of a PEM block is short, and stands alone.
    Pattern {
        clue: Clue::Test(|text| text.lines().any(|line| is_last_pem_line(line.trim()))),
        regex: r"(?m)^[ \t]*(?<secret>[a-z0-9+/]+=*)\r?$",
        check: is_last_pem_line,
        examples: &["  «x9Tq2w==»"],
    },
    // The kubeadmin password: four groups of five letters and digits.
    Pattern {
        clue: Clue::Test(has_kubeadmin_password),
        regex: r"(?:^|[^a-z0-9-]|\\[ntr])(?<secret>[a-z0-9]{5}(?:-[a-z0-9]{5}){3})(?:$|[^a-z0-9-])",
        check: |word| is_kubeadmin_password(word.as_bytes()) && !word.split('-').all(is_plain_word),
        examples: &["«aB3de-fGh4j-Km5np-Qr6st»"],
    },
];

/// The test lines of all patterns, for the tests of each output.
#[doc(hidden)]
pub fn secret_examples() -> impl Iterator<Item = &'static str> {
    PATTERNS.iter().flat_map(|pattern| pattern.examples).copied()
}

fn is_base64(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/')
}

fn has_long_base64_run(text: &str) -> bool {
    // Any run of 40 holds one of every fortieth byte.
    let (bytes, mut at) = (text.as_bytes(), 39);
    while at < bytes.len() {
        let end = at + bytes[at..].iter().take_while(|byte| is_base64(byte)).count();
        let start = at - bytes[..at].iter().rev().take_while(|byte| is_base64(byte)).count();
        if end > at && is_key_material(&text[start..end]) {
            return true;
        }
        at = end + 40;
    }
    false
}

fn is_key_material(run: &str) -> bool {
    // DER, PEM and OpenSSH keys in base64.
    const STARTS: [&str; 3] = ["MII", "LS0tLS1CRUdJT", "b3BlbnNzaC1rZXk"];
    run.len() >= 40 && (is_random_base64(run) || STARTS.iter().any(|start| run.contains(start)))
}

fn is_last_pem_line(line: &str) -> bool {
    let body = line.trim_end_matches('=');
    let is_mixed =
        || body.len() >= 12 && is_random_base64(body) && !body.chars().all(char::is_alphabetic);
    (1..40).contains(&body.len())
        && line.len().is_multiple_of(4)
        && body.as_bytes().iter().all(is_base64)
        && (is_mixed() || body != line && !is_plain_word(body))
}

fn has_kubeadmin_password(text: &str) -> bool {
    let word = |dash: usize| text.as_bytes().get(dash.checked_sub(5)?..dash + 18);
    memchr::memchr_iter(b'-', text.as_bytes()).filter_map(word).any(is_kubeadmin_password)
}

fn is_kubeadmin_password(word: &[u8]) -> bool {
    [5, 11, 17].iter().all(|&at| word[at] == b'-') && word.iter().any(u8::is_ascii_uppercase)
}
