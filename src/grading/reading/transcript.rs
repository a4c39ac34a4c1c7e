//! Reading a whole hand-in.

use foldhash::HashMap;

use super::claim::{Claim, Ends, Statement};
use super::claims::{Findings, assemble};
use super::events::{Event, Kind, TokenLine, events};
use super::own::{plain, recognize};
use super::pairing::settle;
use super::printed::Printed;
use super::setting::Setting;
use super::tokens::{Lexicon, Token, Word, words_in};
use crate::graph::Graph;
use crate::text::{Line, is_blank, is_comment};

pub struct Reading {
    /// In the order of their lines.
    pub claims: Vec<Claim>,
    /// The numbers of the lines that were passed over, blank ones aside.
    pub ignored: Vec<usize>,
    /// Those of them that look like an answer.
    pub doubtful: Vec<usize>,
}

pub fn read(lines: &[Line], lexicon: &mut Lexicon, graph: &Graph, assigned: &[Ends]) -> Reading {
    let texts: Vec<_> =
        lines.iter().map(|line| plain(line.text.as_deref().unwrap_or(""))).collect();
    let numbered: Vec<(usize, &str)> =
        lines.iter().zip(&texts).map(|(line, text)| (line.number, text.as_ref())).collect();
    let (mut own_claims, mut foreign) = (Vec::new(), Vec::new());
    for (&(number, text), printed) in numbered.iter().zip(recognize(&numbered)) {
        match printed {
            Some(Printed::Claim(claim)) => own_claims.push(claim),
            // `#3: cat cot` numbers an answer, where `# cat cot` is a comment.
            None if !is_comment(text)
                || text
                    .trim_start()
                    .trim_start_matches('#')
                    .starts_with(|c: char| c.is_ascii_digit()) =>
            {
                foreign.push((number, lexicon.tokens(text)));
            }
            _ => {}
        }
    }
    let token_lines: Vec<TokenLine> = foreign
        .iter()
        .flat_map(|(number, tokens)| {
            objects(tokens).map(|tokens| TokenLine { number: *number, tokens })
        })
        .collect();
    let mut setting = Setting::new(graph, assigned);
    let Findings { mut claims, cost_lines, doubtful_lines: mut doubtful } =
        find_claims(&token_lines, &mut setting);
    claims.append(&mut own_claims);
    for line in lines {
        if let Err(error) = line.text {
            claims.push(Claim {
                lines: line.number..=line.number,
                statement: Statement::Unreadable(error.to_string()),
            });
        }
    }
    claims.sort_by_key(|claim| *claim.lines.start());

    let mut used: Vec<usize> =
        claims.iter().flat_map(|claim| claim.lines.clone()).chain(cost_lines).collect();
    used.sort_unstable();
    let is_unused = |number: usize| used.binary_search(&number).is_err();
    doubtful.extend(
        token_lines
            .iter()
            .filter(|line| is_unused(line.number) && has_ladder_inside(line.tokens, &setting))
            .map(|line| line.number),
    );
    doubtful.retain(|&number| is_unused(number));
    doubtful.sort_unstable();
    doubtful.dedup();
    let ignored =
        numbered.iter().filter(|&&(number, text)| is_unused(number) && !text.chars().all(is_blank));
    Reading { claims, ignored: ignored.map(|&(number, _)| number).collect(), doubtful }
}

/// A list of objects on one line is read as a line for each.
fn objects<'t>(tokens: &'t [Token<'t>]) -> impl Iterator<Item = &'t [Token<'t>]> {
    let mut rest = Some(tokens);
    std::iter::from_fn(move || {
        let tokens = rest?;
        let is_between = |signs: &[Token]| {
            matches!(signs, [Token::Sign('}'), Token::Sign(','), Token::Sign('{')])
        };
        let cut = tokens.windows(3).position(is_between).map(|close| close + 2);
        rest = cut.map(|cut| &tokens[cut..]);
        Some(&tokens[..cut.unwrap_or(tokens.len())])
    })
}

/// A first reading shows the hand-in's headings and labels, which a second one can then rely on.
fn find_claims(lines: &[TokenLine], setting: &mut Setting) -> Findings {
    let mut settled = settle(events(lines, setting), setting);
    if learn_from(&settled, setting) {
        settled = settle(events(lines, setting), setting);
    }
    assemble(&settled, setting)
}

/// Says whether there was anything to learn.
fn learn_from(events: &[Event], setting: &mut Setting) -> bool {
    let mut strays: HashMap<&str, (usize, &Word)> = HashMap::default();
    let mut ladders: Vec<&[&Word]> = Vec::new();
    for event in events {
        match &event.kind {
            Kind::Heading([from, to])
                if setting.assigned.is_empty() && from.is_listed && to.is_listed =>
            {
                setting.named.entry(from.text.to_string()).or_default().push(to.text.to_string());
                setting.named.entry(to.text.to_string()).or_default().push(from.text.to_string());
            }
            Kind::Ladder(words) => ladders.push(words),
            _ => {}
        }
    }
    for words in &ladders {
        let is_move = |step: &[&Word]| setting.is_move(step[0], step[1]);
        let (Some(first), Some(last)) =
            (words.windows(2).position(is_move), words.windows(2).rposition(is_move))
        else {
            continue;
        };
        for &word in words[..first].iter().chain(&words[last + 2..]) {
            strays.entry(&word.text).or_insert((0, word)).0 += 1;
        }
    }
    // A word that stands beside every ladder, and is no end of a pair, is the program's own.
    let are_varied = ladders.iter().any(|words| {
        !words.iter().map(|word| &word.text).eq(ladders[0].iter().map(|word| &word.text))
    });
    for (text, (count, word)) in strays {
        let is_end = setting.is_assigned_end(text) || setting.named.contains_key(text);
        let is_sure = count > 2 || !word.is_listed || !setting.assigned.is_empty();
        if are_varied && count >= ladders.len() && is_sure && !is_end {
            setting.labels.insert(text.to_owned());
        }
    }
    !setting.named.is_empty() || !setting.labels.is_empty()
}

/// Whether three words of the line, other words aside, follow one another by moves.
fn has_ladder_inside(tokens: &[Token], setting: &Setting) -> bool {
    let words: Vec<&Word> =
        words_in(tokens).map(|(_, word)| word).filter(|word| !word.is_stock()).collect();
    words
        .windows(3)
        .any(|three| setting.is_move(three[0], three[1]) && setting.is_move(three[1], three[2]))
}
