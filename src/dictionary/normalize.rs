//! The one form in which words are compared: lower case and NFC, with or without accents.

use unicode_normalization::char::canonical_combining_class;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub(super) fn push_normalized(target: &mut String, word: &str, fold_accents: bool) {
    if word.is_ascii() {
        let start = target.len();
        target.push_str(word);
        target[start..].make_ascii_lowercase();
        return;
    }
    let lower = word.to_lowercase();
    if fold_accents {
        // Only the diacritics block: the marks of other scripts are vowels, or make another letter.
        target.extend(lower.nfd().filter(|c| !matches!(c, '\u{300}'..='\u{36f}')).nfc());
    } else if is_nfc_quick(lower.chars()) == IsNormalized::Yes {
        target.push_str(&lower);
    } else {
        target.extend(lower.nfc());
    }
}

pub(super) fn normalized(word: &str, fold_accents: bool) -> String {
    let mut normal = String::new();
    push_normalized(&mut normal, word, fold_accents);
    normal
}

/// The normal form of `c`, if that is one character and the same whatever stands beside it.
pub(super) fn normalized_alone(c: char, fold_accents: bool) -> Option<char> {
    let never_combines =
        |c| canonical_combining_class(c) == 0 && is_nfc_quick([c].into_iter()) == IsNormalized::Yes;
    let normal: char = normalized(c.encode_utf8(&mut [0; 4]), fold_accents).parse().ok()?;
    // Capital sigma has another lower case at the end of a word.
    (c != 'Σ' && never_combines(c) && never_combines(normal)).then_some(normal)
}
