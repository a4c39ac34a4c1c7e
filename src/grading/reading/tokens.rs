//! Cutting a line into words, numbers and signs.

use std::borrow::Cow;

use foldhash::HashMap;

use super::vocabulary::{Sense, Senses};
use crate::dictionary::{Dictionary, is_letter};
use crate::text::is_blank;

#[derive(Clone, Debug)]
pub enum Token<'a> {
    Word(Word<'a>),
    Number(f64),
    /// Any other character but a space. A tab is a sign.
    Sign(char),
}

#[derive(Clone, Debug)]
pub struct Word<'a> {
    /// Normalised.
    pub text: Cow<'a, str>,
    pub case: Case,
    pub is_listed: bool,
    senses: Senses,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Case {
    Lower,
    Title,
    Upper,
}

impl Word<'_> {
    pub fn means(&self, sense: Sense) -> bool {
        self.senses.has(sense)
    }

    /// Whether it is one of the words that programs print around their answers.
    pub fn is_stock(&self) -> bool {
        !self.senses.is_empty()
    }
}

impl<'a> Token<'a> {
    pub fn word(&self) -> Option<&Word<'a>> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn is_sign_in(&self, signs: &str) -> bool {
        matches!(self, Self::Sign(sign) if signs.contains(*sign))
    }

    pub fn is_sign(&self) -> bool {
        matches!(self, Self::Sign(_))
    }

    pub fn means(&self, sense: Sense) -> bool {
        self.word().is_some_and(|word| word.means(sense))
    }

    pub fn is_word(&self, text: &str) -> bool {
        self.word().is_some_and(|word| word.text == text)
    }
}

pub const OPENING: &str = "([{";
pub const CLOSING: &str = ")]}";
pub const QUOTES: &str = "\"'`“”‘’";

/// The words among `tokens`, each with its index.
pub fn words_in<'t, 'a>(
    tokens: &'t [Token<'a>],
) -> impl DoubleEndedIterator<Item = (usize, &'t Word<'a>)> + Clone {
    tokens.iter().enumerate().filter_map(|(index, token)| Some((index, token.word()?)))
}

/// The tokens with every number alike, and `W` for each word that `is_variable`. Lines that one
/// statement of a program printed have the same shape.
pub fn shape(tokens: &[Token], is_variable: impl Fn(&Word) -> bool) -> String {
    let mut shape = String::new();
    for token in tokens {
        match token {
            Token::Word(word) if is_variable(word) => shape.push('W'),
            Token::Word(word) => shape.push_str(&word.text),
            Token::Number(number) => shape.push(if *number < 0.0 { '-' } else { '0' }),
            Token::Sign(sign) => shape.push(*sign),
        }
    }
    shape
}

/// A dictionary, with a memory of the look-ups that a class repeats thousands of times.
#[derive(Clone, Debug)]
pub struct Lexicon {
    dictionary: Dictionary,
    /// Whether the words are mostly strings of digits, so that a number may be one.
    is_numeric: bool,
    /// For a normalised spelling: whether it is listed, and its senses.
    seen: HashMap<String, (bool, Senses)>,
}

impl Lexicon {
    const MAX_REMEMBERED: usize = 200_000;

    pub fn new(dictionary: &Dictionary) -> Self {
        let middle = dictionary.ids().nth(dictionary.len() / 2);
        let is_numeric = middle.is_some_and(|word| !dictionary.word(word).contains(is_letter));
        Self { dictionary: dictionary.clone(), is_numeric, seen: HashMap::default() }
    }

    pub fn tokens<'a>(&mut self, line: &'a str) -> Vec<Token<'a>> {
        let mut tokens = Vec::with_capacity(line.len() / 3);
        let mut rest = line;
        while let Some(first) = rest.chars().next() {
            let follows_word = line[..line.len() - rest.len()].ends_with(char::is_alphanumeric);
            let length = if let Some((word, length)) = self.word_at(rest) {
                tokens.push(Token::Word(word));
                length
            } else if let Some((number, length)) = number_at(rest, follows_word) {
                tokens.push(Token::Number(number));
                length
            } else {
                if first == '\t' || !is_blank(first) {
                    tokens.push(Token::Sign(first));
                }
                first.len_utf8()
            };
            rest = &rest[length..];
        }
        tokens
    }

    /// The word that `text` starts with, and its length. It keeps digits and signs, as in `x-ray`
    /// or `c++`, only if the dictionary lists it so.
    fn word_at<'a>(&mut self, text: &'a str) -> Option<(Word<'a>, usize)> {
        const MAX_SIGNED_BYTES: usize = 120;
        if !text.starts_with(|c: char| is_letter(c) || (self.is_numeric && c.is_numeric())) {
            return None;
        }
        let plain_length = letters_at(text);
        let ends_any_word = |c: char| is_blank(c) || ",;:|\"<>()[]{}→".contains(c);
        let mut length = plain_length;
        for c in text[plain_length..].chars().take_while(|&c| !ends_any_word(c)) {
            if length > MAX_SIGNED_BYTES {
                break;
            }
            length += c.len_utf8();
        }
        // The hyphen of an arrow is no part of a word.
        if text[length..].starts_with('>') {
            length = text[..length].trim_end_matches(['-', '=']).len();
        }
        for signed in [&text[..length], text[..length].trim_end_matches(['.', '!', '?', '\''])] {
            if signed.len() > plain_length {
                let word = self.word(signed);
                if word.is_listed {
                    return Some((word, signed.len()));
                }
            }
        }
        (plain_length > 0).then(|| (self.word(&text[..plain_length]), plain_length))
    }

    fn word<'a>(&mut self, written: &'a str) -> Word<'a> {
        let (text, case) = if written.bytes().all(|byte| byte.is_ascii_lowercase()) {
            (Cow::Borrowed(written), Case::Lower)
        } else {
            let case = match (
                written.starts_with(char::is_uppercase),
                written.contains(char::is_lowercase),
            ) {
                (false, _) => Case::Lower,
                (true, true) => Case::Title,
                (true, false) => Case::Upper,
            };
            (Cow::Owned(self.dictionary.normalize(written)), case)
        };
        let (is_listed, senses) = self.seen.get(text.as_ref()).copied().unwrap_or_else(|| {
            let facts = (self.dictionary.find(&text).is_some(), Senses::of(&text));
            if self.seen.len() < Self::MAX_REMEMBERED {
                self.seen.insert(text.to_string(), facts);
            }
            facts
        });
        Word { text, case, is_listed, senses }
    }
}

/// The length of the letters at the start of `text`, with the end of a contraction such as `can't`.
fn letters_at(text: &str) -> usize {
    let letters = |text: &str| text.find(|c| !is_letter(c)).unwrap_or(text.len());
    let length = letters(text);
    match text[length..].strip_prefix(['\'', '’']) {
        Some(after) if length > 0 && letters(after) == 1 => text.len() - after.len() + 1,
        _ => length,
    }
}

/// The number that `text` starts with, and its length. A hyphen right after a word is no minus.
fn number_at(text: &str, follows_word: bool) -> Option<(f64, usize)> {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let unsigned = text.strip_prefix(['-', '−']).filter(|_| !follows_word).unwrap_or(text);
    let mut length = digits(unsigned);
    if length == 0 {
        return None;
    }
    for mark in [".", "e-", "E-", "e+", "E+"] {
        if let Some(after) = unsigned[length..].strip_prefix(mark)
            && digits(after) > 0
        {
            length += mark.len() + digits(after);
        }
    }
    let size: f64 = unsigned[..length].parse().ok()?;
    let sign_length = text.len() - unsigned.len();
    Some((if sign_length > 0 { -size } else { size }, sign_length + length))
}
