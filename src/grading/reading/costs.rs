//! Telling a claimed cost from the other numbers that programs print.

use super::tokens::{Token, Word};
use super::vocabulary::Sense;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Naming {
    /// It merely follows a ladder.
    Bare,
    /// It is called a total, which may also be one of the whole run.
    Total,
    Cost,
}

#[derive(Clone, Copy, Debug)]
pub struct StatedCost {
    pub value: f64,
    pub naming: Naming,
}

/// The first number that is called a cost, and its index. `ends` are the indices of a pair's words.
pub fn named_cost(tokens: &[Token], ends: &[usize]) -> Option<(usize, StatedCost)> {
    (0..tokens.len()).find_map(|index| {
        let value = result_of_sum(&tokens[index..]).or(tokens[index].number())?;
        let naming =
            name_before(tokens, index, ends).or_else(|| name_after(&tokens[index + 1..]))?;
        let counts_something = match unit_of(&tokens[index + 1..]) {
            Some(unit) => {
                unit.means(Sense::Time) || (unit.means(Sense::Count) && naming != Naming::Cost)
            }
            None => false,
        };
        (!counts_something).then_some((index, StatedCost { value, naming }))
    })
}

/// The 7 of `5 + 1 + 1 = 7`.
fn result_of_sum(mut tokens: &[Token]) -> Option<f64> {
    let mut is_sum = false;
    while let [Token::Number(_), Token::Sign('+'), later @ ..] = tokens {
        (tokens, is_sum) = (later, true);
    }
    let [Token::Number(_), Token::Sign('='), Token::Number(result), ..] = tokens else {
        return None;
    };
    is_sum.then_some(*result)
}

/// How a line such as `The cost is:` names the number on the next one.
pub fn open_cost_label(tokens: &[Token]) -> Option<Naming> {
    name_before(tokens, tokens.len(), &[])
}

/// The whole number that `tokens`, which follow a ladder, start with, unless it has a unit.
pub fn bare_cost(tokens: &[Token]) -> Option<StatedCost> {
    let index = tokens.iter().position(|token| !token.is_sign() || token.is_sign_in("#"))?;
    let value = tokens[index].number().filter(|value| value.fract() == 0.0)?;
    let after = &tokens[index + 1..];
    let has_unit = unit_of(after).is_some_and(|unit| {
        unit.means(Sense::Time) || unit.means(Sense::Count) || !unit.is_stock()
    });
    let is_part_of_figure = matches!(after, [sign, Token::Number(_), ..] if sign.is_sign_in(":/"))
        || after.first().is_some_and(|next| next.is_sign_in("%"));
    (!has_unit && !is_part_of_figure).then_some(StatedCost { value, naming: Naming::Bare })
}

/// The word right after a number, unless that is the label of the next one.
fn unit_of<'t>(after: &'t [Token]) -> Option<&'t Word<'t>> {
    let word = after.first()?.word()?;
    let is_label =
        after.get(1).is_some_and(|next| next.is_sign_in(":=") || next.number().is_some());
    let ends_line = after[1..].iter().all(Token::is_sign);
    (!is_label || ends_line).then_some(word)
}

fn name_before(tokens: &[Token], number: usize, ends: &[usize]) -> Option<Naming> {
    const MAX_TOKENS_BETWEEN: usize = 16;
    for index in (number.saturating_sub(MAX_TOKENS_BETWEEN)..number).rev() {
        let word = match &tokens[index] {
            Token::Word(word) if !ends.contains(&index) => word,
            Token::Number(_) => return None,
            _ => continue,
        };
        if word.means(Sense::Cost) {
            let qualifier = tokens[..index].iter().rfind(|token| !token.is_sign_in("_"));
            let is_of_another_thing = qualifier.is_some_and(|token| token.means(Sense::OtherCost));
            return (!is_of_another_thing).then(|| naming(word));
        }
        let is_adjective =
            ["cheapest", "shortest", "best", "optimal"].contains(&word.text.as_ref());
        let names_one_ladder = word.means(Sense::Ladder) && !word.means(Sense::Count);
        if !(word.means(Sense::Filler) || names_one_ladder || is_adjective) {
            return None;
        }
    }
    None
}

/// As in `3 total cost`.
fn name_after(after: &[Token]) -> Option<Naming> {
    let name = unit_of(after).filter(|word| word.means(Sense::Cost))?;
    let goes_on =
        after[1..].iter().find(|token| !token.means(Sense::Cost) && !token.is_sign_in(":="));
    goes_on.is_none_or(Token::is_sign).then(|| naming(name))
}

fn naming(name: &Word) -> Naming {
    if name.text.contains("cost") { Naming::Cost } else { Naming::Total }
}
