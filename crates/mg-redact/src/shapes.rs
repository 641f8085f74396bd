//! Replaces LDAP names, the analyst's folders, and words that could be credentials.

use mg_diagnosis::{MASK, looks_random};
use mg_sort::Order;
use regex::bytes::Regex;

use super::matching::{pattern, replace_matches, words_of};
use super::placeholders::{Kind, Placeholders, holds_placeholder};

/// The least length of a word that is masked for looking random.
const LONG: usize = 20;

/// Endings of the words that announce a digest or an id.
const BEFORE_AN_ID: &str = "id ids uid sha digest hash commit revision container sandbox cri crio \
    containerd pod image layer blob checksum fingerprint version serial trace member md git";

pub(super) struct Shapes {
    distinguished_name: Regex,
    long_word: Regex,
    /// The longest first.
    folders: Vec<String>,
}

impl Shapes {
    pub(super) fn new(folders: &[String]) -> Self {
        const PART: &str = "(?:cn|ou|dc|uid|o|l|st|c)=";
        let whole = format!(r#"\b(?:{PART}[^,="\\\n]{{1,64}}, ?)+{PART}[\w.-]*\w"#);
        let filter = r"\((?:uid|cn|samaccountname|userprincipalname|memberuid)=[\w. -]+\)";
        let mut folders = folders.to_vec();
        folders
            .retain(|folder| folder.contains(char::is_alphanumeric) && !holds_placeholder(folder));
        folders.order_by_key(|folder| std::cmp::Reverse(folder.len()));
        Self {
            distinguished_name: pattern(&format!("{whole}|{filter}")),
            long_word: pattern(&format!(r"[\w+-]{{{LONG},}}=*")),
            folders,
        }
    }

    pub(super) fn replace_folders(&self, text: &mut String, given: &mut Placeholders) {
        for folder in &self.folders {
            let matches = text.match_indices(folder.as_str()).map(|(at, _)| at..at + folder.len());
            let matches = matches.collect();
            replace_matches(text, matches, |before, _, after| {
                let is_edge = |c: Option<char>| c.is_none_or(|c| " \"'`=:(),".contains(c));
                // Without a slash in or after it, the name of a folder could be any word.
                let is_argument =
                    before.ends_with("--from ") || before.is_empty() && after.is_empty();
                let is_whole =
                    is_edge(after.chars().next()) && (is_argument || folder.contains(['/', '\\']));
                (is_edge(before.chars().last()) && (after.starts_with(['/', '\\']) || is_whole))
                    .then(|| given.of(Kind::Folder, folder))
            });
        }
    }

    pub(super) fn replace_ldap_names(&self, text: &mut String, given: &mut Placeholders) {
        replace_matches(text, words_of(&self.distinguished_name, text), |_, name, _| {
            // The subjects of the cluster's own certificates are written alike.
            let lower = name.to_ascii_lowercase();
            let is_platforms =
                ["=openshift", "=system:", "=kube"].iter().any(|s| lower.contains(s));
            (lower.contains("dc=") || !is_platforms).then(|| given.of(Kind::Ldap, name))
        });
    }

    /// A credential that has neither a telling shape nor a telling word before it.
    pub(super) fn mask_random_words(&self, text: &mut String) {
        replace_matches(text, words_of(&self.long_word, text), |before, word, _| {
            let parts = || word.split(|c: char| !c.is_ascii_alphanumeric());
            let is_hex = |part: &str| part.bytes().all(|b| b.is_ascii_hexdigit());
            let is_random = |part: &str| part.len() >= LONG && looks_random(part);
            let is_secret = if is_hex(word) {
                is_random(word) && !announces_id(before)
            } else {
                // Names with dashes have one case. A digest within a name is part of that name.
                let has_both_cases = parts().any(|part| {
                    part.len() >= 8
                        && part.contains(char::is_uppercase)
                        && part.contains(char::is_lowercase)
                        && looks_random(part)
                });
                has_both_cases && !holds_placeholder(word) && looks_random(word)
                    || parts().any(|part| !is_hex(part) && is_random(part))
            };
            is_secret.then(|| MASK.to_owned())
        });
    }
}

fn announces_id(before: &str) -> bool {
    let near =
        before[before.ceil_char_boundary(before.len().saturating_sub(40))..].to_ascii_lowercase();
    let mut words =
        near.rsplit(|c: char| !c.is_ascii_alphabetic()).filter(|word| word.len() > 1).take(3);
    let is_telling = |word: &str| {
        word != "invalid" && BEFORE_AN_ID.split(' ').any(|ending| word.ends_with(ending))
    };
    // The kubelet writes a pod as `name_namespace(uid)`.
    let follows_name =
        before.strip_suffix('(').is_some_and(|name| name.ends_with(char::is_alphanumeric));
    follows_name || before.ends_with(['/', '.']) || words.any(is_telling)
}
