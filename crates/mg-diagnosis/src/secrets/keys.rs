//! What the name of a field, flag or variable says about its value.

/// How sure a key makes it that its value is a credential.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    /// Any value is one.
    Password,
    /// Any value but a file's path is one.
    Credential,
    /// The word also ends many error wrappers, as in `cannot fetch token: Post ...`.
    Token,
    /// The value is more often the name of a Secret.
    Secret,
    /// Only a value that reads like no word and no name is one.
    Doubtful,
}

/// Endings of keys, in lower case and without punctuation. The first that fits decides.
const ENDINGS: [(Key, &str); 5] = [
    (Key::Password, "password passwd passphrase passcode"),
    (
        Key::Credential,
        "pwd pw psk creds clientsecret keysecret httpsecret cookiesecret sessionsecret jwtsecret \
         appsecret apisecret webhooksecret sharedsecret signingsecret consumersecret secretkey \
         accesskey accesskeyid accountkey apikey privatekey privatekeyid encryptionkey routingkey \
         signingkey licensekey masterkey sharedkey clientkey authkey appkey adminkey hmackey \
         integrationkey subscriptionkey storagekey unsealkey amzsignature googsignature \
         accesssignature amzcredential",
    ),
    (Key::Token, "token credentialsecret dockerconfigjson dockercfg sessionid"),
    (Key::Secret, "secret credential credentials"),
    (Key::Doubtful, "salt"),
];

/// Last words that leave a key's meaning as it is, as in `SECRET_KEY_BASE`.
const FILLERS: &str = "b base value val data encoded plain plaintext text str string hash bytes";

/// Last words that make a key say something about a credential, as in `secretName`.
const ABOUT: &str = "name names namespace ref file path dir url uri endpoint type kind id uid \
    length len count size ttl timeout age expiration expiry expires seconds time at enabled \
    required mode policy version source provider controller available degraded progressing review \
    request error err failure failed stdin reason status user userid username";

/// How sure `key` makes it that its value is a credential, if at all.
pub(super) fn classify(key: &str, is_in_query: bool) -> Option<Key> {
    let mut words = words(key);
    while words.len() > 1 && words.last().is_some_and(|last| is_among(last, FILLERS)) {
        words.pop();
    }
    // An environment variable holds the thing itself.
    let is_variable = key.contains('_') && !key.contains(char::is_lowercase);
    match by_ending(&words) {
        Some(Key::Secret) if is_variable => Some(Key::Credential),
        Some(class) => Some(class),
        None if key.eq_ignore_ascii_case("key") => is_in_query.then_some(Key::Doubtful),
        None if words == ["key"] => Some(Key::Doubtful),
        None if is_among(words.last()?, ABOUT) => None,
        None if words.concat().contains("password") => Some(Key::Password),
        None => match (1..words.len()).rev().find_map(|end| by_ending(&words[..end]))? {
            Key::Doubtful => Some(Key::Doubtful),
            _ => Some(if is_variable { Key::Credential } else { Key::Doubtful }),
        },
    }
}

fn by_ending(words: &[String]) -> Option<Key> {
    let (joined, last) = (words.concat(), words.last()?.as_str());
    let fits = |endings: &str| endings.split(' ').any(|ending| joined.ends_with(ending));
    match ENDINGS.iter().find(|(_, endings)| fits(endings)) {
        Some(&(class, _)) => Some(class),
        None if joined == "pass" || ["auth", "pat"].contains(&last) => Some(Key::Token),
        None if joined == "sig" || fits("pass") && !fits("bypass compass") => Some(Key::Credential),
        None => (last == "key" && words.len() > 1).then_some(Key::Doubtful),
    }
}

/// The words of `dbPass`, `DB_PASS_1` or `db-pass`, in lower case.
fn words(key: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for c in key.chars() {
        spaced.extend((follows_lower_case && c.is_ascii_uppercase()).then_some(' '));
        spaced.push(if c.is_ascii_alphabetic() { c.to_ascii_lowercase() } else { ' ' });
        follows_lower_case = c.is_ascii_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}
