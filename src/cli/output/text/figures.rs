//! Bar charts and tables: `stats`, `reduce` and `hashing`.

use wordladder::text::printable;

use super::layout::*;
use crate::cli::output::{HashingRow, LengthRow, Reducible, Reduction, Stats};

pub fn stats(stats: &Stats, look: Look) -> Vec<String> {
    let components = format!(
        "{}: the largest has {}, and {} isolated",
        counted(stats.components, "component"),
        counted(stats.largest_component, "word"),
        grouped(stats.isolated) + if stats.isolated == 1 { " word is" } else { " words are" },
    );
    let mut lines = vec![look.paint(
        STRONG,
        format!("{}, {}", counted(stats.words, "word"), counted(stats.edges, "edge")),
    )];
    lines.extend(look.wrap_prose(&components));
    lines.push(String::new());
    lines.extend(chart(&stats.by_length, look));
    if !stats.best_connected.is_empty() {
        lines.push(String::new());
        let hubs = stats
            .best_connected
            .iter()
            .map(|hub| format!("{} ({})", shown(&hub.word), hub.neighbors));
        lines.extend(look.wrap("most neighbors: ", hubs));
    }
    lines
}

pub fn reduction(reduction: &Reduction, look: Look) -> String {
    match &reduction.refusal {
        Some(refusal) => look.wrap_prose(&printable(&refusal.message)).join("\n"),
        None => joined_by_arrows(&reduction.chain),
    }
}

pub fn reducible(reducible: &Reducible, look: Look) -> Vec<String> {
    let total = look.paint(STRONG, counted(reducible.count, "reducible word"));
    let mut lines = vec![total + &closing_time(reducible.ms, look), String::new()];
    lines.extend(chart(&reducible.by_length, look));
    lines.extend([String::new(), "longest:".to_owned()]);
    lines.extend(reducible.chains.iter().map(|chain| format!("  {}", joined_by_arrows(chain))));
    lines
}

/// A row for each length, with a bar for its words and, where they are counted, one for its edges.
fn chart(rows: &[LengthRow], look: Look) -> Vec<String> {
    const LABEL_WIDTH: usize = "length".len();
    let words: Vec<usize> = rows.iter().map(|row| row.words).collect();
    let edges: Vec<usize> = rows.iter().filter_map(|row| row.edges).collect();
    let series: Vec<_> = [("words", words), ("edges", edges)]
        .into_iter()
        .filter(|(_, counts)| !counts.is_empty())
        .collect();

    let mut lines = vec!["length".to_owned()];
    lines.extend(rows.iter().map(|row| format!("{:>LABEL_WIDTH$}", row.length)));
    for (name, counts) in &series {
        let most = counts.iter().copied().max().unwrap_or(0).max(1);
        let number_width = grouped(most).len().max(name.len());
        let bar_width = (look.width.saturating_sub(LABEL_WIDTH) / series.len())
            .saturating_sub(number_width + 3)
            .min(24);
        lines[0] += &format!("  {name:>number_width$} {:bar_width$}", "");
        for (line, &count) in lines[1..].iter_mut().zip(counts) {
            let bar = "█".repeat((count * bar_width + most / 2) / most);
            *line += &format!("  {:>number_width$} {bar:bar_width$}", grouped(count));
        }
    }
    lines.into_iter().map(|line| line.trim_end().to_owned()).collect()
}

pub fn hashing(row: &HashingRow, look: Look) -> Vec<String> {
    let line = |[
        table,
        hash,
        load,
        words,
        hit,
        predicted_hit,
        miss,
        predicted_miss,
        longest,
        empty,
    ]: [&str; 10]| {
        if look.is_narrow() {
            let table = table.trim_end_matches("ing");
            return format!(
                "{table:<7}{hash:<4.4}{load:>5} {hit:>5} {predicted_hit:>5} {miss:>5} {predicted_miss:>5}"
            );
        }
        format!(
            "{table:<9}{hash:<10}{load:>5}{words:>8}{hit:>8}{predicted_hit:>7}{miss:>9}{predicted_miss:>8}{longest:>8}{empty:>6}"
        )
    };
    let header = line([
        "table", "hash", "load", "words", "hit", "ideal", "miss", "ideal", "longest", "empty",
    ]);
    let [hit, predicted_hit, miss, predicted_miss] =
        [row.hit, row.predicted_hit, row.miss, row.predicted_miss]
            .map(|probes| format!("{probes:.2}"));
    let (load, words, longest) = (row.load.to_string(), grouped(row.words), grouped(row.longest));
    let empty = format!("{:.0}%", row.empty_share * 100.0);
    let figures = line([
        row.table,
        row.hash,
        &load,
        &words,
        &hit,
        &predicted_hit,
        &miss,
        &predicted_miss,
        &longest,
        &empty,
    ]);
    row.is_first.then(|| look.paint(STRONG, header)).into_iter().chain([figures]).collect()
}
