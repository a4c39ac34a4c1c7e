//! Ladders, and the lines that open and close a hand-in.

use unicode_width::UnicodeWidthStr;
use wordladder::Move;
use wordladder::text::printable;

use super::layout::*;
use crate::cli::output::{Count, DictionaryLine, LadderAnswer, Neighbors, Refusal, Summary};

pub fn dictionary(line: &DictionaryLine, look: Look) -> String {
    let rules =
        if line.rules.is_empty() { String::new() } else { format!(" ({})", line.rules.join(" ")) };
    let (words, edges) = (counted(line.words, "word"), counted(line.edges, "edge"));
    let figures = match line.read_ms.zip(line.build_ms) {
        // Nothing was read anew: only the rules have changed.
        Some((0.0, build)) => format!("kept {words}, built {edges} in {}", millis(build)),
        Some((read, build)) => {
            format!(
                "read {words} in {}, built {edges} in {} ({} in all)",
                millis(read),
                millis(build),
                millis(read + build)
            )
        }
        None => format!("read {words}, built {edges}"),
    };
    if look.is_narrow() {
        return look.wrap_prose(&format!("{}{rules}: {figures}", line.source)).join("\n");
    }
    format!("{}{}: {figures}", look.paint(STRONG, printable(&line.source)), printable(&rules))
}

pub fn summary(summary: &Summary) -> String {
    let time = summary.ms.map_or(String::new(), |ms| format!(" in {}", millis(ms)));
    format!("{}{time}", counted(summary.queries, "query"))
}

/// A word a line, each with the move that made it and its cost; then the ends and the total.
pub fn step_by_step(answer: &LadderAnswer, look: Look) -> Vec<String> {
    let word_width = answer.path.iter().map(|word| shown(word).width()).max().unwrap_or(0);
    let cost_width = answer.step_costs.iter().max().map_or(0, |cost| cost.to_string().len());
    let mut lines: Vec<String> =
        answer.path.first().map(|word| format!("  {}", shown(word))).into_iter().collect();
    for (pair, cost) in answer.path.windows(2).zip(&answer.step_costs) {
        let step = Move::between(&pair[0], &pair[1]);
        let description =
            step.map_or(String::new(), |step| printable(&step.to_string()).into_owned());
        let (word, gap) =
            (highlighted(&pair[1], step, look), padding(&shown(&pair[1]), word_width));
        // A removed letter is not in the new word, so it is the move that takes the colour.
        let style = if matches!(step, Some(Move::Remove { .. })) { CHANGED } else { FAINT };
        let description =
            look.paint(style, &description) + &padding(&description, "remove x".len());
        lines.push(format!("  {word}{gap}   {description}  {cost:>cost_width$}"));
    }
    lines.push(format!("{}: {}", ends(&answer.from, &answer.to, look), verdict(answer, look)));
    lines
}

pub fn on_one_line(answer: &LadderAnswer, look: Look) -> String {
    format!("{}: {}", along_one_line(&answer.path, look), verdict(answer, look))
}

/// The words with arrows between them, and each new letter in colour.
pub fn along_one_line(path: &[String], look: Look) -> String {
    let steps =
        path.windows(2).map(|pair| highlighted(&pair[1], Move::between(&pair[0], &pair[1]), look));
    path.first()
        .map(|word| shown(word).into_owned())
        .into_iter()
        .chain(steps)
        .collect::<Vec<_>>()
        .join(" → ")
}

pub fn count(count: &Count, look: Look) -> String {
    let verdict = match (&count.refusal, count.cost) {
        (None, Some(cost)) => {
            let digits = count.count.get();
            let is_cut = count.listed > 0 && digits != count.listed.to_string();
            let listed = if is_cut {
                format!(" (listing the first {})", grouped(count.listed))
            } else {
                String::new()
            };
            format!("{} at cost {cost}{listed}", counted(digits, "cheapest ladder"))
        }
        (refusal, _) => no_ladder(refusal.as_ref(), look),
    };
    format!("{}: {verdict}{}", ends(&count.from, &count.to, look), closing_time(count.ms, look))
}

pub fn neighbors(answer: &Neighbors, look: Look) -> Vec<String> {
    if let Some(refusal) = &answer.refusal {
        return vec![printable(&refusal.message).into_owned()];
    }
    let mut lines = vec![format!(
        "{}: {}",
        look.paint(STRONG, shown(&answer.word)),
        counted(answer.neighbors.len(), "neighbor")
    )];
    for alike in answer.neighbors.chunk_by(|a, b| a.cost == b.cost) {
        lines.extend(look.wrap(
            &format!("  cost {}  ", alike[0].cost),
            alike.iter().map(|neighbor| shown(&neighbor.word)),
        ));
    }
    lines
}

pub fn ends(from: &str, to: &str, look: Look) -> String {
    look.paint(STRONG, format!("{} → {}", shown(from), shown(to)))
}

fn verdict(answer: &LadderAnswer, look: Look) -> String {
    let outcome = match answer.cost {
        Some(cost) => format!("cost {cost}, {}", counted(answer.step_costs.len(), "step")),
        None => no_ladder(answer.refusal.as_ref(), look),
    };
    outcome + &closing_time(answer.ms, look)
}

fn no_ladder(refusal: Option<&Refusal>, look: Look) -> String {
    look.paint(BAD, "no ladder")
        + &refusal.map_or(String::new(), |refusal| format!(": {}", printable(&refusal.message)))
}

fn highlighted(word: &str, step: Option<Move>, look: Look) -> String {
    let new_letter = step.filter(|step| !matches!(step, Move::Remove { .. })).map(Move::position);
    match new_letter.and_then(|position| word.char_indices().nth(position)) {
        Some((start, letter)) if look.has_color => {
            let (before, rest) = word.split_at(start);
            let (letter, after) = rest.split_at(letter.len_utf8());
            format!(
                "{}{}{}",
                printable(before),
                look.paint(CHANGED, printable(letter)),
                printable(after)
            )
        }
        _ => shown(word).into_owned(),
    }
}
