//! Finding the ladders within one line.
//!
//! A ladder grows from a step that is a move, over further moves and over any step that is written
//! with the same separator. Only what reads as a label or a remark is then cut from its ends, so a
//! bad word stays in the ladder and makes it invalid.

use std::ops::Range;

use super::links::{Item, are_alike, asides, items};
use super::setting::Setting;
use super::tokens::{Case, Token, Word};
use super::vocabulary::{Sense, is_single_letter};

pub struct Run<'t> {
    /// Each word with the index of its token.
    pub words: Vec<(usize, &'t Word<'t>)>,
    /// The tokens that it takes up, with a note on its last step.
    pub span: Range<usize>,
    /// Whether numbers stand between the words, so that one after the last is no total.
    pub has_numbered_steps: bool,
    pub is_joined_by_words: bool,
}

pub fn runs_in<'t>(tokens: &'t [Token<'t>], setting: &Setting) -> Vec<Run<'t>> {
    let is_aside = asides(tokens, setting);
    let line = Line { items: items(tokens, &is_aside, setting), tokens, setting };
    let (mut runs, mut free) = (Vec::new(), 0);
    while let Some(found) = line.next_run(free) {
        free = found.end;
        let items = &line.items[found];
        let mut span = items[0].index..items[items.len() - 1].index + 1;
        // `from cat to cot` names a pair, which is for `ends` to read.
        if items.len() == 2
            && items[1].link == "to"
            && tokens[..span.start].last().is_some_and(|before| before.is_word("from"))
        {
            continue;
        }
        if let Some(next) = line.items.get(free)
            && next.word.means(Sense::Terminator)
            && next.link.contains('>')
            && next.link == items[1].link
        {
            span.end = next.index + 1;
            free += 1;
        }
        while is_aside.get(span.end) == Some(&true) {
            span.end += 1;
        }
        runs.push(Run {
            words: items.iter().map(|item| (item.index, item.word)).collect(),
            span,
            has_numbered_steps: items[items.len() - 1].link.contains('0'),
            is_joined_by_words: items[1].link.contains(char::is_alphabetic),
        });
    }
    runs
}

fn starts_with_value(tokens: &[Token]) -> bool {
    matches!(tokens, [sign, Token::Number(_), ..] if sign.is_sign_in(":="))
}

struct Line<'t, 's> {
    tokens: &'t [Token<'t>],
    items: Vec<Item<'t>>,
    setting: &'s Setting<'s>,
}

impl Line<'_, '_> {
    /// The first ladder among the items from `free` on.
    fn next_run(&self, free: usize) -> Option<Range<usize>> {
        let mut step = free + 1;
        while step < self.items.len() {
            let chain = self.chain_around(step, free);
            if let Some(run) = self.run_in(chain.clone()) {
                return Some(run);
            }
            step = chain.end.max(step + 1);
        }
        None
    }

    /// The items that hang together with the step to item `step`.
    fn chain_around(&self, step: usize, free: usize) -> Range<usize> {
        let link = &self.items[step].link;
        let holds =
            |item: &Item| !item.is_break && are_alike(&item.link, link) || item.link == *link;
        let (mut start, mut end) = (step - 1, step + 1);
        while start > free && holds(&self.items[start]) {
            start -= 1;
        }
        while self.items.get(end).is_some_and(holds) {
            end += 1;
        }
        start..end
    }

    /// The ladder in a chain of words with one separator, which may go on past it over other ones.
    fn run_in(&self, chain: Range<usize>) -> Option<Range<usize>> {
        let Some(core) = self.core(chain.clone()) else { return self.run_without_moves(chain) };
        let items = &self.items;
        // A colon or a full stop joins words only if it does so again and again.
        if items[core.start + 1].is_break && chain.len() < 3 && !self.is_whole_line(&chain) {
            return None;
        }
        let case = items[core.start + 1].word.case;
        let mut run = self.with_bad_ends(core.clone(), chain.clone(), case);
        let has_word_of = |run: Range<usize>, item: &Item| {
            items[run].iter().any(|earlier| earlier.word.text == item.word.text)
        };
        while run.end >= chain.end
            && let Some(next) = items.get(run.end).filter(|next| next.is_move && !next.is_break)
        {
            // In `cat | cot | cat > cot` the ladder starts where the ends have been named.
            if run.len() > 2 && has_word_of(run.start..run.end - 1, &items[run.end - 1]) {
                run.end -= 1;
                break;
            }
            if has_word_of(run.clone(), next) || self.setting.is_label(next.word, case) {
                break;
            }
            run.end += 1;
        }
        let run = self.as_pairs_suggest(run, chain);
        self.is_ladder(&run).then_some(run)
    }

    /// From the first move of the chain to the last that no remark parts from it.
    fn core(&self, chain: Range<usize>) -> Option<Range<usize>> {
        let items = &self.items;
        let steps = chain.start + 1..chain.end;
        let is_telling = |&step: &usize| {
            let (before, item) = (items[step - 1].word, &items[step]);
            item.is_move && !(before.is_stock() && item.word.is_stock())
        };
        let first = steps
            .clone()
            .find(is_telling)
            .or_else(|| steps.clone().find(|&step| items[step].is_move))?;
        let (case, is_spaced) = (items[first].word.case, items[first].link.is_empty());
        let mut core = first - 1..first + 1;
        while core.start > chain.start && items[core.start].is_move {
            core.start -= 1;
        }
        for step in core.end..chain.end {
            let word = items[step].word;
            let bridges = || {
                items[..chain.end].get(step + 1).is_some_and(|after| {
                    !after.word.is_stock()
                        && self.setting.is_near(items[step - 1].word, after.word)
                        && after.word.text != items[core.start].word.text
                })
            };
            if items[step].is_move && (core.end == step || is_telling(&step)) {
                core.end = step + 1;
            } else if is_spaced && self.setting.is_label(word, case) && !bridges() {
                break;
            }
        }
        if core.len() > 2 && self.is_move_by_chance(core.start, core.start + 1, case) {
            core.start += 1;
        }
        if core.len() > 2 && self.is_move_by_chance(core.end - 1, core.end - 2, case) {
            core.end -= 1;
        }
        Some(core)
    }

    /// Whether the `outer` word of a ladder is a stock word that only happens to be a move from the `inner`
    /// one, as in `Path bath`, `coat cost: 5` and `cat at cost 3`.
    fn is_move_by_chance(&self, outer: usize, inner: usize, case: Case) -> bool {
        let item = &self.items[outer];
        let has_value = |item: &Item| starts_with_value(&self.tokens[item.index + 1..]);
        let beyond = if outer > inner { item.index + 1 } else { item.index.wrapping_sub(1) };
        let is_in_sentence = self.items[outer.max(inner)].link.is_empty()
            && self.tokens.get(beyond).and_then(Token::word).is_some_and(Word::is_stock);
        item.word.is_stock()
            && (item.word.case != case
                || (item.word.means(Sense::Cost)
                    && has_value(item)
                    && !has_value(&self.items[inner]))
                || (item.word.means(Sense::Filler) && is_in_sentence))
    }

    /// The core, and the words on either side of it that are no label and no remark.
    fn with_bad_ends(&self, core: Range<usize>, chain: Range<usize>, case: Case) -> Range<usize> {
        let (items, setting) = (&self.items, self.setting);
        let is_spaced = items[core.start + 1].link.is_empty();
        let mut run = core;
        while run.start > chain.start {
            let word = items[run.start - 1].word;
            // The `dog` of `from cat to dog cat cot cog dog`.
            let ends_heading = run.start >= 3
                && items[run.start - 2].word.means(Sense::Connective)
                && items[run.start - 3..run.start]
                    .iter()
                    .any(|item| item.word.text == items[run.start].word.text);
            let is_capitalized_rung =
                !word.is_stock() && setting.is_near(word, items[run.start].word);
            if ends_heading || (setting.is_label(word, case) && !is_capitalized_rung) {
                break;
            }
            run.start -= 1;
        }
        while run.end < chain.end {
            let item = &items[run.end];
            let after = items[..chain.end].get(run.end + 1);
            let is_bridged = after.is_some_and(|after| {
                !after.word.is_stock() && setting.is_near(items[run.end - 1].word, after.word)
            });
            let following = &self.tokens[item.index + 1..];
            let names_value = starts_with_value(following)
                && !setting.is_assigned_end(&item.word.text)
                && !setting.is_near(items[run.end - 1].word, item.word);
            // After a visible separator, a stock word is a remark only if it goes on to say something.
            let says_more = following
                .iter()
                .find(|token| !token.is_sign_in(":=\"'"))
                .is_some_and(|token| !token.is_sign());
            let is_remark = setting.is_label(item.word, case)
                && (is_spaced
                    || says_more
                    || !item.word.is_listed
                    || item.word.case != case
                    || item.word.means(Sense::Terminator));
            if names_value || (is_remark && !is_bridged) {
                break;
            }
            run.end += 1;
        }
        run
    }

    /// A known pair decides whether a stock word at an end is a rung.
    fn as_pairs_suggest(&self, run: Range<usize>, chain: Range<usize>) -> Range<usize> {
        const REACH: usize = 2;
        let items = &self.items;
        if self.joins_pair(&run) {
            return run;
        }
        let is_stock = |range: Range<usize>| items[range].iter().all(|item| item.word.is_stock());
        for start in run.start.saturating_sub(REACH).max(chain.start)..=run.start + 1 {
            for end in (run.end - 1..=(run.end + REACH).min(chain.end.max(run.end))).rev() {
                let cuts_only_stock = is_stock(run.start..start.max(run.start))
                    && is_stock(end.min(run.end)..run.end);
                if end >= start + 2 && cuts_only_stock && self.joins_pair(&(start..end)) {
                    return start..end;
                }
            }
        }
        run
    }

    fn is_ladder(&self, run: &Range<usize>) -> bool {
        let items = &self.items[run.clone()];
        let (steps, moves) =
            (items.len() - 1, items[1..].iter().filter(|item| item.is_move).count());
        // `Step 2: steep`, `add ad +2` and `most (cost 1)` each show one rung.
        let is_note =
            items[1].link.starts_with(['0', '(']) && items.iter().any(|item| item.word.is_stock());
        let names_move = items[1].link.is_empty() && items[0].word.means(Sense::OtherCost);
        if steps == 1 && (is_note || names_move) && !self.joins_pair(run) {
            return false;
        }
        // `from zebra to cat`.
        if steps == 2 && moves < 2 && items[1].word.means(Sense::Connective) {
            return false;
        }
        if self.joins_pair(run)
            || (self.is_whole_line(run)
                && (items.len() > 2 || items.iter().all(|item| item.word.is_listed)))
        {
            return true;
        }
        let is_set_off =
            items[0].is_break && self.items.get(run.end).is_none_or(|next| !next.link.is_empty());
        let is_spaced = items[1].link.is_empty();
        if items.iter().all(|item| item.word.is_stock()) {
            let are_letters = items.iter().all(|item| is_single_letter(&item.word.text));
            let is_drawn = items[1].link.contains(['>', '→', ',']) || (is_spaced && steps > 1);
            return moves == steps
                && (is_set_off || items[1].link.contains('>'))
                && is_drawn
                && !are_letters
                && items.iter().all(|item| item.word.is_listed);
        }
        if steps == 1 {
            let are_alike =
                items[0].word.case == items[1].word.case && !items[1].link.contains('0');
            let is_plain = !items.iter().any(|item| item.word.is_stock());
            return items.iter().any(|item| item.word.is_listed)
                && (is_set_off || (are_alike && (is_plain || !is_spaced)));
        }
        moves * 2 >= steps || is_set_off || !is_spaced
    }

    /// Three or more words that join a known pair, or that have the line to themselves.
    fn run_without_moves(&self, chain: Range<usize>) -> Option<Range<usize>> {
        let items = &self.items;
        let is_content = |&index: &usize| !items[index].word.is_stock();
        let content = chain.clone().find(is_content)?..chain.clone().rfind(is_content)? + 1;
        if content.len() < 3
            || items[content.start + 1].is_break
            || !content.clone().all(|index| is_content(&index))
        {
            return None;
        }
        let is_plain = |item: &Item| item.word.is_listed && item.word.case == Case::Lower;
        let is_bare = self.is_whole_line(&content) && items.iter().all(is_plain);
        (self.joins_pair(&content) || is_bare).then_some(content)
    }

    fn joins_pair(&self, run: &Range<usize>) -> bool {
        self.setting.is_pair(self.items[run.start].word, self.items[run.end - 1].word)
    }

    fn is_whole_line(&self, run: &Range<usize>) -> bool {
        run.len() == self.items.len()
    }
}
