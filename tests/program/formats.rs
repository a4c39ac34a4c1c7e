//! Users' text stays text in every format.

use serde_json::json;

use crate::support::{Folder, WORDS};

#[test]
fn control_characters_never_come_out_raw() {
    let folder = Folder::with_words("c\x1bt c\u{9b}t c\u{202e}t cat at");
    folder.save("ladders", "cat c\x07t\n");
    let input = "c\x1bt c\u{9b}t\n:neighbors cat\n:stats\n:all c\x1bt at --dot\n\x1b[2J x y\nc\x07t cat\n:\x1b\n:best cat at --\x1b\n\
                 :check ladders\n:set avoid \x1b\n:set\n:reduce c\x1bt\n:play c\x1bt c\u{202e}t\n:hint\n:hint\n:give-up\n:load \x1b\n";
    for format in ["text", "json", "csv"] {
        let run = folder.pipe(&format!("--format {format}"), input);
        assert!(!(run.out + &run.err).contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{format}");
    }
    assert_eq!(
        folder.json("", "c\x1bt c\u{9b}t").values("ladder", "path"),
        json!([["c\x1bt", "c\u{9b}t"]])
    );
}

#[test]
fn csv_is_one_table_without_formulas() {
    let run = Folder::with_words("=a +a a\"a").pipe("--format csv", "=a +a\nx y z\n@b a\"a\n");
    let rows: Vec<Vec<String>> =
        csv::Reader::from_reader(run.out.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert!(run.out.starts_with("from,to,cost,path,step_costs,ms,reason\n"));
    assert_eq!(rows.len(), 2);
    assert_eq!(rows[0][..5], ["'=a", "'+a", "1", "'=a +a", "1"]);
    assert_eq!([&rows[1][0], &rows[1][1], &rows[1][6]], ["'@b", "a\"a", "unknown-word"]);
    assert!(run.err.contains("read 3 words") && run.err.contains("3 queries"));
}

#[test]
fn a_picture_has_each_step_once_and_nothing_else_beside_it() {
    let run = Folder::with_words(WORDS).run("all cat dog --dot");
    let steps: Vec<&str> =
        run.out.lines().filter(|line| line.contains("->")).map(|line| line[..16].trim()).collect();
    assert_eq!(
        steps,
        [
            r#""cat" -> "cot""#,
            r#""cot" -> "cog""#,
            r#""cot" -> "dot""#,
            r#""cog" -> "dog""#,
            r#""dot" -> "dog""#
        ]
    );
    assert!(run.out.starts_with("digraph") && run.out.ends_with("}\n"));
    assert!(
        Folder::with_words(r#"a"b a\b"#)
            .run(r#"all a"b a\b --dot"#)
            .out
            .contains(r#""a\"b" -> "a\\b""#)
    );
}

#[test]
fn a_pipe_gets_colour_only_on_request() {
    let folder = Folder::with_words(WORDS);
    assert!(!folder.run("cat cot").out.contains('\x1b'));
    assert!(folder.run("cat cot --color always").out.contains("c\x1b[1m\x1b[33mo\x1b[0mt"));
}

#[test]
fn usage_errors_and_direction_marks_are_escaped() {
    let folder = Folder::with_words("c\u{200f}t c\u{61c}t");
    for arguments in
        ["--\u{9b}2J", "--search \x1b[2J\u{202e}", "best a b -k \x07", "c\u{200f}t c\u{61c}t"]
    {
        let run = folder.run(arguments);
        let shown = run.out + &run.err;
        assert!(
            !shown.is_empty() && shown.chars().all(|c| matches!(c, '\n' | ' '..='~' | '→')),
            "{shown}"
        );
    }
}

#[test]
fn a_semicolon_starts_no_formula() {
    let folder = Folder::with_words(WORDS);
    let run = folder.save("x;=1+1", "cat cot").run("check x;=1+1 --format csv");
    assert!(run.out.contains("x;'=1+1,1,true"), "{}", run.out);
}

#[test]
fn a_picture_labels_the_names_that_graphviz_would_number() {
    let out = Folder::with_words("%a %b cb").run("all %a cb --dot").out;
    assert!(out.contains(r#""%a" [label="%a"]"#) && out.contains(r#""%b" [label="%b"]"#), "{out}");
}
