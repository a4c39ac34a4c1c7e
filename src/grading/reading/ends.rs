//! Finding the pair that a heading or a sentence names.

use super::setting::Setting;
use super::tokens::{Case, QUOTES, Token, Word, words_in};
use super::vocabulary::Sense;

/// No heading has more words than this.
const MAX_WORDS: usize = 40;

pub struct NamedEnds {
    /// The indices of their tokens.
    pub indices: [usize; 2],
    /// Whether no word stands between them.
    pub are_adjacent: bool,
    /// Whether they stand as a ladder would, with only signs between them and no label's words.
    pub are_bare: bool,
}

pub fn ends_in(tokens: &[Token], setting: &Setting) -> Option<NamedEnds> {
    let words: Vec<(usize, &Word)> = words_in(tokens).take(MAX_WORDS + 1).collect();
    if words.len() < 2 || words.len() > MAX_WORDS {
        return None;
    }
    let label_end = tokens.iter().position(|token| token.is_sign_in(":")).unwrap_or(0);
    let in_label = &words[..words.partition_point(|&(index, _)| index < label_end)];
    let indices = assigned_pair(tokens, &words, setting)
        .or_else(|| spelled_out(&words))
        .or_else(|| only_content(tokens, &words, setting))
        .or_else(|| only_content(tokens, in_label, setting))?;
    let [first, second] = indices;
    let are_adjacent = words_in(&tokens[first + 1..second]).next().is_none();
    let is_plain = |index: usize| {
        tokens[index]
            .word()
            .is_some_and(|word| word.is_listed || setting.is_assigned_end(&word.text))
    };
    let only_labels_cost = words.iter().all(|(index, word)| {
        indices.contains(index)
            || word.means(Sense::Cost)
            || (*index < first && word.means(Sense::Ladder))
    });
    let is_label = tokens.last().is_some_and(|last| last.is_sign_in(":?"));
    Some(NamedEnds {
        indices,
        are_adjacent,
        are_bare: are_adjacent
            && only_labels_cost
            && !is_label
            && is_plain(first)
            && is_plain(second),
    })
}

/// The closest assigned pair. Two stock words, such as `word ladder`, come last, and count only where
/// they stand together and in no sentence.
fn assigned_pair(
    tokens: &[Token],
    words: &[(usize, &Word)],
    setting: &Setting,
) -> Option<[usize; 2]> {
    let mut candidates = Vec::new();
    for (place, &(first, a)) in words.iter().enumerate() {
        let is_label = a.is_stock()
            && (is_key(tokens, first)
                || tokens.get(first + 1).is_some_and(|next| next.is_sign_in(":")));
        if is_label || !setting.is_assigned_end(&a.text) {
            continue;
        }
        for (apart, &(second, b)) in words[place + 1..].iter().enumerate() {
            let are_stock = a.is_stock() && b.is_stock();
            let is_in_sentence =
                tokens[..first].last().is_some_and(|before| before.word().is_some())
                    && second == first + 1;
            let stand_together = match apart {
                0 => !is_in_sentence && a.case != Case::Title,
                1 => words[place + 1].1.means(Sense::Connective) || tokens[second - 1].is_sign(),
                _ => false,
            };
            let is_label =
                b.is_stock() && (is_key(tokens, second) || tokens[second - 1].is_sign_in("("));
            if !is_label
                && setting.place_of(&a.text, &b.text).is_some()
                && (stand_together || !are_stock)
            {
                candidates.push((are_stock, apart, [first, second]));
            }
        }
    }
    candidates.into_iter().min().map(|(.., indices)| indices)
}

/// As in `path=` and `'path':`.
fn is_key(tokens: &[Token], index: usize) -> bool {
    match &tokens[index + 1..] {
        [Token::Sign('='), next, ..] => !next.is_sign_in(">"),
        [quote, Token::Sign(':'), ..] => quote.is_sign_in(QUOTES),
        _ => false,
    }
}

/// `from cat to dog` and `between cat and dog`.
fn spelled_out(words: &[(usize, &Word)]) -> Option<[usize; 2]> {
    words.windows(4).find_map(|window| {
        let [(_, opening), (first, a), (_, link), (second, b)] = *window else { return None };
        let is_phrase = matches!(
            (opening.text.as_ref(), link.text.as_ref()),
            ("from", "to") | ("between", "and")
        );
        let is_general = (a.is_stock() && b.is_stock())
            && !(a.is_listed && b.is_listed && a.means(Sense::Ladder));
        (is_phrase && !is_general).then_some([first, second])
    })
}

/// The only two words that are not stock words, if they are set off as a pair's ends are.
fn only_content(
    tokens: &[Token],
    words: &[(usize, &Word)],
    setting: &Setting,
) -> Option<[usize; 2]> {
    let is_content = |&&(index, word): &&(usize, &Word)| {
        let is_label = word.case == Case::Title && index == words[0].0 && words.len() > 2;
        let is_unknown_key = is_key(tokens, index) && !word.is_listed;
        !word.is_stock()
            && !is_label
            && !is_unknown_key
            && !setting.labels.contains(word.text.as_ref())
    };
    let content: Vec<_> = words.iter().filter(is_content).collect();
    let [&(first, a), &(second, b)] = content[..] else { return None };
    if a.case != b.case || a.case == Case::Title || !(a.is_listed || b.is_listed) {
        return None;
    }
    let before_second = tokens[first + 1..second].iter().rfind(|token| !token.is_sign_in(QUOTES));
    let is_set_off = |index: usize| tokens.get(index).is_none_or(|token| token.word().is_none());
    let is_pair = match before_second {
        Some(Token::Word(word)) => word.means(Sense::Connective) || word.text == "word",
        Some(Token::Number(_)) => false,
        Some(Token::Sign(_)) => true,
        None => is_set_off(second + 1) || tokens[second + 1].means(Sense::Negation),
    };
    is_pair.then_some([first, second])
}
