use std::collections::HashSet;

use wordladder::{BuiltIn, Dictionary, Reader};

fn english() -> Dictionary {
    Reader::new().read_built_in(BuiltIn::English).unwrap().0
}

#[test]
fn the_lists_are_plain_words_without_the_excluded_ones() {
    let english: HashSet<&str> = include_str!("../../dicts/english.txt").lines().collect();
    let common: HashSet<&str> = include_str!("../../dicts/common.txt").lines().collect();
    let listed = |text: &'static str| {
        text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
    };
    assert_eq!(self::english().len(), english.len());
    for left_out in [
        include_str!("../../dicts/excluded/oddities.txt"),
        include_str!("../../dicts/excluded/not-for-class.txt"),
    ] {
        assert!(listed(left_out).all(|word| !common.contains(word)));
    }
    assert!(
        listed(include_str!("../../dicts/added-to-common.txt")).all(|word| common.contains(word))
    );
    assert!(common.is_subset(&english) && english.contains("colour") && english.contains("color"));
    assert!(english.iter().all(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())));
    assert!(english.iter().all(|&word| word.len() > 1 || word == "a" || word == "i"));
    assert!(
        listed(include_str!("../../dicts/excluded/not-words.txt"))
            .all(|word| !english.contains(word))
    );
    assert!(
        listed(include_str!("../../dicts/excluded/slurs.txt")).all(|word| !english.contains(word))
    );
    assert!(
        listed(include_str!("../../dicts/excluded/obscenities.txt"))
            .all(|word| !common.contains(word))
    );
}

#[test]
fn slips_get_suggestions() {
    let english = english();
    let first = |typed| english.suggestions(typed, 1).first().map(|&id| english.word(id));
    for (typed, meant) in [
        ("wrod", "word"),
        ("BLEEED", "bleed"),
        ("laddr", "ladder"),
        ("dictionarie", "dictionaries"),
        ("elephamd", "elephant"),
    ] {
        assert_eq!(first(typed).as_deref(), Some(meant));
    }
    assert_eq!(first("qqqqqqq"), None);
}

#[test]
fn words_are_found_by_their_start() {
    let english = english();
    for start in ["blee", "zz", "a", "é", "electroencephalogra"] {
        let found: Vec<String> = english.starting_with(start).map(|id| english.word(id)).collect();
        let expected: Vec<String> = english
            .ids()
            .map(|id| english.word(id))
            .filter(|word| word.starts_with(start))
            .collect();
        assert_eq!(found, expected);
    }
}

/// Answer keys depend on them.
#[test]
fn the_words_of_english_stay_as_they_are() {
    let mut checksum = flate2::Crc::new();
    checksum.update(include_bytes!("../../dicts/english.txt"));
    assert_eq!(checksum.sum(), 2744454917);
}
