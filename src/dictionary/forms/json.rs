//! JSON word lists. They are streamed, since a tree of values would take many times the file's size.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::dictionary::entries::Entries;
use crate::dictionary::error::ReadError;
use crate::dictionary::note::NoteKind;
use crate::text::{excerpt, is_blank, is_comment};

/// The text without the comments and Markdown fences around it, and the number of lines that were cut from its top.
fn body(text: &str) -> (usize, &str) {
    let mut rest = text.trim_matches(is_blank);
    while let Some((first, below)) = rest.split_once(['\n', '\r'])
        && (is_comment(first) || first.starts_with("//"))
    {
        rest = below.trim_start_matches(is_blank);
    }
    let above = &text[..text.trim_end_matches(is_blank).len() - rest.len()];
    (above.matches('\n').count(), rest.trim_end_matches('`'))
}

/// `[` and `{` also start titles such as `[nouns]`; JSON goes on with a string or a bracket.
pub(super) fn starts_like_json(text: &str) -> bool {
    let Some(rest) = body(text).1.strip_prefix(['[', '{']) else { return false };
    let rest = rest.trim_start_matches(is_blank);
    rest.is_empty() || rest.starts_with(['"', '\'', '[', ']', '{', '}', '/'])
}

/// Whether `text` is something else than JSON, as opposed to JSON that is whole or cut off.
pub(super) fn has_broken_syntax(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(body(text).1).is_err_and(|error| !error.is_eof())
}

/// An object with several arrays of words may be a thesaurus or several lists; `trusts_keys` takes it as the first.
pub(super) fn read(text: &str, trusts_keys: bool, entries: &mut Entries) -> Result<(), ReadError> {
    let (lines_above, text) = body(text);
    let explain = |error: serde_json::Error| {
        let cause = if error.is_eof() {
            "it is cut off"
        } else if error.to_string().starts_with("recursion limit") {
            "it is nested past the limit of 127 levels"
        } else {
            "its syntax is broken"
        };
        ReadError::Json(format!(
            "{cause} at line {}, column {}",
            lines_above + error.line(),
            error.column()
        ))
    };
    let words = match serde_json::from_str(text).map_err(explain)? {
        Value::Strings(words) => words,
        Value::Object(object) => words_of(*object, trusts_keys)?,
        Value::Scalar | Value::Text(_) | Value::Other => {
            let expected = "expected an array of words or of objects with a \"word\" key, an object \
                            keyed by word, or an object holding one array of words";
            return Err(ReadError::Json(format!("{expected}, found {}", excerpt(text))));
        }
    };
    if words.has_objects && !trusts_keys {
        entries.note(NoteKind::WordKeys, None, words.iter().next().unwrap_or(""));
    }
    for word in words.iter() {
        entries.add(None, word);
    }
    Ok(())
}

fn words_of(object: Object, trusts_keys: bool) -> Result<Strings, ReadError> {
    const MAX_WRAPPER_KEYS: usize = 16;
    let Object {
        keys, word_array_count, last_word_array, phrase_array_count, nested_count, ..
    } = object;
    let is_wrapper = keys.count <= MAX_WRAPPER_KEYS;
    match last_word_array {
        Some(words)
            if word_array_count == 1
                && is_wrapper
                && words.count >= phrase_array_count * MAX_WRAPPER_KEYS =>
        {
            Ok(words)
        }
        _ if trusts_keys => Ok(keys),
        _ if (word_array_count > 1 && (is_wrapper || word_array_count == keys.count))
            || (nested_count > 0 && keys.count <= 3) =>
        {
            let key = excerpt(keys.iter().next().unwrap_or(""));
            Err(ReadError::Ambiguous(format!(
                "keys such as {key} may be the words, or the names of lists"
            )))
        }
        _ => Ok(keys),
    }
}

/// Many strings in one allocation.
#[derive(Default)]
struct Strings {
    joined: String,
    count: usize,
    phrase_count: usize,
    /// Whether any was the `word` of an object.
    has_objects: bool,
}

impl Strings {
    fn push(&mut self, text: &str) {
        let text = text.trim_matches(is_blank);
        self.joined.extend(text.chars().map(|c| if c == '\n' { ' ' } else { c }).chain(['\n']));
        self.count += 1;
        self.phrase_count += usize::from(text.contains(is_blank));
    }

    fn iter(&self) -> impl Iterator<Item = &str> {
        self.joined.split_terminator('\n')
    }
}

#[derive(Default)]
struct Object {
    keys: Strings,
    /// The value of its `word` key.
    word: Option<String>,
    word_array_count: usize,
    last_word_array: Option<Strings>,
    /// Arrays of definitions or notes.
    phrase_array_count: usize,
    /// Values that are objects, or arrays of something else than strings.
    nested_count: usize,
}

/// As much of a JSON value as tells where the words are.
enum Value {
    /// A number, a boolean or null.
    Scalar,
    Text(String),
    Strings(Strings),
    Object(Box<Object>),
    Other,
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

macro_rules! visit_scalars {
    ($($method:ident: $scalar:ty),*) => {
        $(fn $method<E: de::Error>(self, _: $scalar) -> Result<Value, E> {
            Ok(Value::Scalar)
        })*
    };
}

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON value")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64);

    fn visit_unit<E: de::Error>(self) -> Result<Value, E> {
        Ok(Value::Scalar)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut strings = Strings::default();
        while let Some(item) = items.next_element()? {
            match item {
                Value::Scalar => {}
                Value::Text(text) => strings.push(&text),
                Value::Object(object) if object.word.is_some() => {
                    strings.push(&object.word.unwrap_or_default());
                    strings.has_objects = true;
                }
                _ => {
                    while items.next_element::<IgnoredAny>()?.is_some() {}
                    return Ok(Value::Other);
                }
            }
        }
        Ok(Value::Strings(strings))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let mut object = Object::default();
        while let Some((key, value)) = members.next_entry::<String, Value>()? {
            object.keys.push(&key);
            match value {
                Value::Text(word) if key.eq_ignore_ascii_case("word") => object.word = Some(word),
                Value::Strings(words) if words.phrase_count * 2 < words.count => {
                    object.word_array_count += 1;
                    object.last_word_array = Some(words);
                }
                Value::Strings(phrases) if phrases.count > 0 => object.phrase_array_count += 1,
                Value::Object(inner) if inner.word_array_count > 0 || inner.keys.count > 8 => {
                    object.nested_count += 1
                }
                Value::Other => object.nested_count += 1,
                _ => {}
            }
        }
        Ok(Value::Object(Box::new(object)))
    }
}
