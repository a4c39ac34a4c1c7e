//! Hunspell `.dic` files: a count, then `stem/FLAGS` lines, perhaps with `po:noun` fields after them.

use super::affixes::Affixes;
use super::fields::is_number;
use super::rows::Row;
use crate::dictionary::entries::Entries;
use crate::dictionary::note::NoteKind;
use crate::text::{is_blank, unquote};

fn stated_count(row: &Row) -> Option<usize> {
    row.content.split('#').next()?.trim_end().parse().ok()
}

/// Whether the first row about equals the number of the others.
pub(super) fn fits(sample: &[Row], row_count: usize) -> bool {
    let [first, entries @ ..] = sample else { return false };
    let count_fits = |count: usize| count.abs_diff(row_count - 1) <= (row_count / 10).max(2);
    if !stated_count(first).is_some_and(count_fits) {
        return false;
    }
    // A count also heads some tables, and a list of numbers starts with one by chance.
    let with_numbers =
        entries.iter().filter(|row| row.content.split([' ', '\t', ',', ';']).any(is_number));
    with_numbers.filter(|row| !row.content.contains('/')).count() * 2 < entries.len()
}

pub(super) fn read<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    affixes: Option<&Affixes>,
    entries: &mut Entries,
) {
    let mut rows = rows.peekable();
    rows.next_if(|row| stated_count(row).is_some());
    // A line that starts with a tab is a comment.
    for row in rows.filter(|row| !row.line.starts_with('\t')) {
        let stem = stem(row.content);
        let flags = row.content[stem.len()..]
            .trim_start()
            .strip_prefix('/')
            .and_then(|after| after.split(is_blank).next());
        if affixes.zip(flags).is_some_and(|(affixes, flags)| affixes.rule_out(flags)) {
            entries.note(NoteKind::NotAWord, Some(row.number), row.content);
        } else {
            entries.add(Some(row.number), &unquote(stem).replace("\\/", "/"));
        }
    }
}

fn stem(line: &str) -> &str {
    let starts_field = |rest: &str| rest.as_bytes().get(3) == Some(&b':');
    let end = line.char_indices().find(|&(index, c)| match c {
        '/' => !line[..index].ends_with('\\'),
        '\t' => true,
        ' ' => starts_field(&line[index..]),
        _ => false,
    });
    end.map_or(line, |(index, _)| &line[..index]).trim_matches(is_blank)
}
