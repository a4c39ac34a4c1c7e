//! What a file of answers claims: ladders written by hand, or this program's own text, JSON or CSV.

use serde::Deserialize;
use wordladder::text::{excerpt, is_blank, is_comment};
use wordladder::{Dictionary, Move};

use crate::cli::queries::words;

#[derive(Debug, Default)]
pub struct ClaimedLadder {
    pub words: Vec<String>,
    pub cost: Option<u64>,
    pub step_costs: Vec<u64>,
    /// The pair that it is said to answer.
    pub ends: Option<[String; 2]>,
}

#[derive(Debug)]
pub enum Claim {
    Ladder(ClaimedLadder),
    NoLadder([String; 2]),
    Unreadable(String),
}

/// The keys of a `ladder` record, which are also the first columns of its CSV.
#[derive(Deserialize)]
struct LadderKeys {
    from: Option<String>,
    to: Option<String>,
    cost: Option<u64>,
    path: Vec<String>,
    #[serde(default)]
    step_costs: Vec<u64>,
}

impl From<LadderKeys> for Claim {
    fn from(LadderKeys { from, to, cost, path, step_costs }: LadderKeys) -> Self {
        match from.zip(to).map(<[String; 2]>::from) {
            Some(ends) if path.is_empty() && cost.is_none() => Self::NoLadder(ends),
            ends => Self::Ladder(ClaimedLadder { words: path, cost, step_costs, ends }),
        }
    }
}

/// Turns lines into claims, each with the number of the line it starts on.
pub struct ClaimReader {
    dictionary: Dictionary,
    /// A ladder of one word a line, as text output has it, that has not been closed yet.
    column: Option<(usize, ClaimedLadder)>,
    is_csv: bool,
}

impl ClaimReader {
    pub fn new(dictionary: Dictionary) -> Self {
        Self { dictionary, column: None, is_csv: false }
    }

    pub fn read(&mut self, number: usize, line: &str) -> Vec<(usize, Claim)> {
        let line = anstream::adapter::strip_str(line).to_string();
        let line = line.trim_matches(is_blank);
        if let Some((_, ladder)) = &mut self.column
            && let Some((word, cost)) = step_in(line)
        {
            ladder.words.push(word.to_owned());
            ladder.step_costs.push(cost);
            return Vec::new();
        }
        let (pair, verdict) = line.split_once(": ").unwrap_or((line, ""));
        let stated_ends = <[&str; 2]>::try_from(words(pair)).ok().map(|ends| ends.map(str::to_owned));
        let stated_cost = verdict.strip_prefix("cost ").and_then(|rest| rest.split([',', ' ']).next()?.parse().ok());
        if stated_cost.is_some()
            && stated_ends.is_some()
            && let Some((start, ladder)) = self.column.take()
        {
            return vec![(start, Claim::Ladder(ClaimedLadder { cost: stated_cost, ends: stated_ends, ..ladder }))];
        }

        let unclosed = self.finish();
        let claim = if line.starts_with("from,to,cost,path") {
            self.is_csv = true;
            None
        } else if line.starts_with('{') {
            json_claim(line)
        } else if words(line).is_empty() || is_comment(line) || is_other_output(line, verdict) {
            None
        } else if self.is_csv {
            Some(
                csv_claim(line)
                    .unwrap_or_else(|| Claim::Unreadable(format!("not a row of this table: {}", excerpt(line)))),
            )
        } else if let Some(ends) = stated_ends.filter(|_| verdict.starts_with("no ladder")) {
            Some(Claim::NoLadder(ends))
        } else if stated_cost.is_some() {
            Some(Claim::Ladder(ClaimedLadder { cost: stated_cost, ..self.written_ladder(pair) }))
        } else {
            let ladder = self.written_ladder(line);
            if ladder.words.len() == 1 && ladder.cost.is_none() {
                self.column = Some((number, ladder));
                None
            } else {
                Some(Claim::Ladder(ladder))
            }
        };
        unclosed.into_iter().chain(claim.map(|claim| (number, claim))).collect()
    }

    pub fn finish(&mut self) -> Option<(usize, Claim)> {
        self.column.take().map(|(start, ladder)| (start, Claim::Ladder(ladder)))
    }

    /// Words split by spaces, commas or arrows, perhaps numbered, in brackets, or followed by their cost.
    fn written_ladder(&self, line: &str) -> ClaimedLadder {
        let is_word = |field: &str| self.dictionary.find(field).is_some();
        let bare = |field: &str| {
            if is_word(field) { field } else { field.trim_matches(|c| "[]():=\"'".contains(c)) }.to_owned()
        };
        let mut fields = words(line);
        let is_numbering =
            |field: &str| field.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok());
        fields.drain(..usize::from(fields.first().is_some_and(|&field| is_numbering(field) && !is_word(field))));
        fields.retain(|field| !bare(field).is_empty());

        let cost = fields
            .last()
            .filter(|&&field| fields.len() > 1 && !is_word(field))
            .and_then(|field| bare(field).parse().ok());
        if cost.is_some() {
            fields.pop();
            // "cost" is also a word, but as one it is bare and a move from the word before it.
            if let [.., before, label] = fields[..]
                && bare(label).eq_ignore_ascii_case("cost")
                && (label.len() > "cost".len() || Move::between(&self.dictionary.normalize(before), "cost").is_none())
            {
                fields.pop();
            }
        }
        ClaimedLadder { words: fields.into_iter().map(bare).collect(), cost, ..ClaimedLadder::default() }
    }
}

/// A line such as `blond   e → o   1` or `blend   add l   5`.
fn step_in(line: &str) -> Option<(&str, u64)> {
    let is_letter = |field: &str| field.chars().count() == 1;
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        [word, "add" | "remove", letter, cost] | [word, _, "→", letter, cost] if is_letter(letter) => {
            Some((word, cost.parse().ok()?))
        }
        _ => None,
    }
}

/// The lines of text output that stand around ladders: the dictionary's, a count, the summary, prompts and notes.
fn is_other_output(line: &str, verdict: &str) -> bool {
    let is_count = |field: &str| field.replace(',', "").bytes().all(|byte| byte.is_ascii_digit());
    let is_summary =
        matches!(line.split(' ').collect::<Vec<_>>()[..], [count, "query" | "queries", ..] if is_count(count));
    let is_dictionary_line = (line.contains(": read ") || line.contains(": kept ")) && line.contains(", built ");
    let is_remark = ["ladder>", ":set ", "wordladder: "].iter().any(|start| line.starts_with(start));
    is_summary || is_dictionary_line || is_remark || verdict.contains(" cheapest ladder")
}

fn json_claim(line: &str) -> Option<Claim> {
    let keys = serde_json::from_str::<serde_json::Value>(line).and_then(|record| {
        let is_ladder = record.get("type").is_none_or(|kind| kind == "ladder");
        is_ladder.then(|| serde_json::from_value::<LadderKeys>(record)).transpose()
    });
    keys.map_or_else(
        |_| Some(Claim::Unreadable(format!("not a ladder in JSON: {}", excerpt(line)))),
        |keys| keys.map(Claim::from),
    )
}

fn csv_claim(line: &str) -> Option<Claim> {
    let row = csv::ReaderBuilder::new().has_headers(false).from_reader(line.as_bytes()).into_records().next()?.ok()?;
    let cell = |index| {
        row.get(index).map(|cell: &str| {
            cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell)
        })
    };
    let numbers = |index| {
        cell(index).unwrap_or("").split_whitespace().map(|number| number.parse().ok()).collect::<Option<Vec<u64>>>()
    };
    let keys = LadderKeys {
        from: cell(0).map(str::to_owned),
        to: cell(1).map(str::to_owned),
        cost: numbers(2)?.first().copied(),
        path: cell(3)?.split_whitespace().map(str::to_owned).collect(),
        step_costs: numbers(4)?,
    };
    Some(keys.into())
}
