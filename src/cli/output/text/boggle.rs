//! A Boggle board, its words, and the path of one of them.

use std::cmp::Reverse;

use unicode_width::UnicodeWidthStr;

use super::layout::*;
use crate::cli::output::{BoardWord, SolvedBoard};

pub fn board(board: &SolvedBoard, look: Look) -> Vec<String> {
    let total = format!("{}, {}", counted(board.count, "word"), counted(board.score, "point"));
    let time = closing_time(board.ms, look);
    let Some(grid) = &board.grid else { return vec![format!("{}: {total}{time}", board.board)] };

    let mut lines = draw(grid, &[], look);
    let mut words: Vec<&BoardWord> = board.words.iter().flatten().collect();
    words.sort_by_key(|word| (Reverse(word.points), &word.word));
    lines.push(String::new());
    for alike in words.chunk_by(|a, b| a.points == b.points) {
        let label = format!(
            "{:>2} {:<8}",
            alike[0].points,
            if alike[0].points == 1 { "point" } else { "points" }
        );
        lines.extend(look.wrap(&label, alike.iter().map(|word| shown(&word.word))));
    }
    lines.extend((!words.is_empty()).then(String::new));
    lines.push(look.paint(STRONG, total) + &time);
    if let Some(BoardWord { word, points, cells }) = &board.shown {
        lines.extend([String::new(), format!("{}, {}:", shown(word), counted(points, "point"))]);
        lines.extend(draw(grid, cells, look));
    }
    lines
}

/// The grid. With a path, its cells are numbered in order and the others fade to dots.
fn draw(grid: &[Vec<String>], path: &[(usize, usize)], look: Look) -> Vec<String> {
    let face = |row: usize, column: usize| {
        let letters = capitalized(&grid[row][column]);
        match path.iter().position(|&cell| cell == (row, column)) {
            Some(index) => (format!("{letters}{}", index + 1), CHANGED),
            None if path.is_empty() => (letters, STRONG),
            None => ("·".to_owned(), FAINT),
        }
    };
    let faces: Vec<Vec<_>> = (0..grid.len())
        .map(|row| (0..grid[row].len()).map(|column| face(row, column)).collect())
        .collect();
    let width = faces.iter().flatten().map(|(text, _)| text.width()).max().unwrap_or(0) + 1;
    let line = |row: &Vec<(String, _)>| {
        let cells: String = row
            .iter()
            .map(|(text, style)| look.paint(*style, text) + &padding(text, width))
            .collect();
        format!("  {}", cells.trim_end())
    };
    faces.iter().map(line).collect()
}

/// `qu` as `Qu`. A letter whose capital is several letters, such as ß, stays as it is.
fn capitalized(cell: &str) -> String {
    let capital = |c: char| c.to_uppercase().to_string().parse().unwrap_or(c);
    cell.chars().enumerate().map(|(index, c)| if index == 0 { capital(c) } else { c }).collect()
}
