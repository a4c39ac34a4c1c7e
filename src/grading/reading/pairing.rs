//! Deciding what two words are: a heading, a ladder of one step, or a step of a longer one.

use foldhash::HashSet;

use super::claim::are_same_pair;
use super::costs::Naming;
use super::events::{Event, Events, Kind, Style, TwoWords};
use super::setting::Setting;
use super::tokens::Word;

/// The events, with ladders that span lines joined, and no [`Kind::TwoWords`] left.
pub fn settle<'t>(events: Events<'t>, setting: &Setting) -> Vec<Event<'t>> {
    let Events { all, ladder_styles, ladder_leads } = events;
    let has_ladder_style = |two: &TwoWords| match two.style {
        Style::Signs => true,
        Style::Labelled => !two.lead.is_empty() && ladder_leads.contains(&two.lead),
        style => ladder_styles.contains(&style),
    };
    let is_led_unlike_ladders = |two: &TwoWords| {
        !ladder_leads.is_empty() && !two.lead.is_empty() && !ladder_leads.contains(&two.lead)
    };
    let mut events = join_lines(all, setting);
    join_replies(&mut events, setting);
    if !setting.assigned.is_empty() {
        events.retain(|event| !matches!(event.kind, Kind::LoneWord(word) if !setting.is_assigned_end(&word.text)));
    }
    put_pairs_before_denials(&mut events);

    let mut heading_shapes = HashSet::default();
    for (index, event) in events.iter().enumerate() {
        if let Kind::TwoWords(two) = &event.kind
            && !setting.is_move(two.words[0], two.words[1])
            && next_answer(&events, index)
                .is_some_and(|next| answers(next, two) || matches!(next.kind, Kind::Denial(..)))
        {
            heading_shapes.insert(two.shape.clone());
        }
    }
    let is_only_queries = is_only_queries(&events, setting);

    let mut previous: Option<(bool, [&Word; 2])> = None;
    for index in 0..events.len() {
        if let Kind::TwoWords(two) = &events[index].kind {
            let repeats = |was_heading| {
                previous.is_some_and(|(is_heading, ends)| {
                    is_heading == was_heading && have_same_ends(ends, two.words)
                })
            };
            let next = next_answer(&events, index);
            let is_on_same_line =
                next.is_some_and(|next| next.lines.start() == events[index].lines.end());
            let is_move = setting.is_move(two.words[0], two.words[1]);
            let is_denied = next.is_some_and(|next| matches!(next.kind, Kind::Denial(..)))
                && (is_on_same_line || !is_move || (is_led_unlike_ladders(two) && !repeats(true)));
            let is_answered = next.is_some_and(|next| match &next.kind {
                Kind::TwoWords(later) => {
                    answers(next, two) && has_ladder_style(later) && !repeats(true)
                }
                Kind::Ladder(_) => answers(next, two) || is_on_same_line,
                _ => answers(next, two),
            });

            let is_heading = !has_ladder_style(two)
                || is_only_queries
                || is_denied
                || is_answered
                || two.words[0].text == two.words[1].text
                || (repeats(false) && !is_move)
                || (heading_shapes.contains(&two.shape) && !repeats(true));
            events[index].kind = if is_heading {
                Kind::Heading(two.words)
            } else {
                Kind::Ladder(two.words.to_vec())
            };
        }
        match &events[index].kind {
            Kind::Heading(ends) => previous = Some((true, *ends)),
            Kind::Ladder(words) => previous = Some((false, [words[0], words[words.len() - 1]])),
            _ => {}
        }
    }
    events
}

/// In `no path from cat to cot`, as in `cat to cot: no path`, the pair heads the denial.
fn put_pairs_before_denials(events: &mut [Event]) {
    for index in 1..events.len() {
        let is_first_on_line = index == 1 || events[index - 2].lines != events[index].lines;
        if let [
            Event { kind: Kind::Denial(..), lines },
            Event { kind: Kind::TwoWords(_), lines: later },
        ] = &events[index - 1..=index]
            && lines == later
            && is_first_on_line
        {
            events.swap(index - 1, index);
        }
    }
}

/// Two words that each stand alone under a prompt are a heading.
fn join_replies(events: &mut Vec<Event>, setting: &Setting) {
    events.dedup_by(|second, first| {
        let (&Kind::LoneWord(from), &Kind::LoneWord(to)) = (&first.kind, &second.kind) else {
            return false;
        };
        let is_heading =
            first.lines.end() + 2 == *second.lines.start() && setting.is_pair(from, to);
        if is_heading {
            *first = Event { lines: second.lines.clone(), kind: Kind::Heading([from, to]) };
        }
        is_heading
    });
}

fn have_same_ends(a: [&Word; 2], b: [&Word; 2]) -> bool {
    are_same_pair(a.map(|word| word.text.as_ref()), b.map(|word| word.text.as_ref()))
}

fn next_answer<'e, 't>(events: &'e [Event<'t>], index: usize) -> Option<&'e Event<'t>> {
    const MAX_COSTS_BETWEEN: usize = 8;
    events[index + 1..]
        .iter()
        .take(MAX_COSTS_BETWEEN)
        .find(|event| !matches!(event.kind, Kind::Cost(_)))
}

/// Whether `event` may be a ladder for the two words.
fn answers(event: &Event, two: &TwoWords) -> bool {
    match &event.kind {
        Kind::Ladder(words) => have_same_ends(two.words, [words[0], words[words.len() - 1]]),
        Kind::TwoWords(later) => have_same_ends(two.words, later.words),
        Kind::LoneWord(word) => have_same_ends(two.words, [word, word]),
        _ => false,
    }
}

/// Whether the hand-in only repeats the questions, some of which may happen to be moves.
fn is_only_queries(events: &[Event], setting: &Setting) -> bool {
    let (mut move_count, mut other_count) = (0, 0);
    for event in events {
        let Kind::TwoWords(TwoWords { words: [from, to], .. }) = event.kind else { return false };
        if setting.place_of(&from.text, &to.text).is_none() {
            return false;
        }
        if setting.is_move(from, to) { move_count += 1 } else { other_count += 1 }
    }
    other_count > 0 && move_count + other_count == setting.assigned.len().max(2)
}

/// Joins a ladder that is wrapped over several lines, or printed a step a line.
fn join_lines<'t>(events: Vec<Event<'t>>, setting: &Setting) -> Vec<Event<'t>> {
    let mut joined: Vec<Event> = Vec::with_capacity(events.len());
    let mut events = std::collections::VecDeque::from(events);
    while !events.is_empty() {
        match longer_ladder(events.make_contiguous(), setting) {
            Some((count, words)) => {
                let lines = *events[0].lines.start()..=*events[count - 1].lines.end();
                events.drain(..count);
                joined.push(Event { lines, kind: Kind::Ladder(words) });
            }
            None => joined.extend(events.pop_front()),
        }
    }
    joined
}

fn words_of<'e, 't>(event: &'e Event<'t>) -> Option<&'e [&'t Word<'t>]> {
    match &event.kind {
        Kind::Ladder(words) => Some(words),
        Kind::TwoWords(two) => Some(&two.words),
        Kind::LoneWord(word) => Some(std::slice::from_ref(word)),
        _ => None,
    }
}

/// The ladder that the first few `events` make together, and how many those are.
fn longer_ladder<'t>(
    events: &[Event<'t>],
    setting: &Setting,
) -> Option<(usize, Vec<&'t Word<'t>>)> {
    const MAX_PARTS: usize = 200;
    const WORDS_THAT_FILL_A_LINE: usize = 6;
    let first = words_of(&events[0])?;
    let joins_pair = |words: &[&Word]| setting.is_pair(words[0], words[words.len() - 1]);
    let is_step = first.len() == 2;
    let mut are_steps = first.len() == 2 && setting.is_move(first[0], first[1]);
    let (mut words, mut last_line) = (first.to_vec(), *events[0].lines.end());
    let (mut count, mut part_count, mut known_count) = (1, 1, usize::from(joins_pair(first)));
    for (index, event) in events.iter().enumerate().skip(1).take(MAX_PARTS) {
        let Some(part) = words_of(event) else {
            // Each step may have its own cost.
            if is_step && matches!(event.kind, Kind::Cost(_)) && *event.lines.start() == last_line {
                count = index + 1;
                continue;
            }
            break;
        };
        let last = words[words.len() - 1];
        let continues_steps = is_step && part.len() == 2 && part[0].text == last.text;
        let new_words = if continues_steps { &part[1..] } else { part };
        let continues = continues_steps
            || (setting.is_move(last, part[0]) && (part.len() == 1 || !joins_pair(part)));
        let repeats = new_words.iter().any(|new| words.iter().any(|old| old.text == new.text));
        let is_complete = part_count > 1 && joins_pair(&words);
        let is_next = *event.lines.start() == last_line + 1
            || (continues_steps && *event.lines.start() == last_line);
        if !is_next || !continues || repeats || is_complete {
            break;
        }
        words.extend(new_words);
        known_count += usize::from(joins_pair(part));
        are_steps &= continues_steps;
        (count, part_count, last_line) = (index + 1, part_count + 1, *event.lines.end());
    }
    let has_total = matches!(events.get(count), Some(Event { kind: Kind::Cost(cost), .. }) if cost.naming != Naming::Bare);
    let is_wrapped = first.len() >= WORDS_THAT_FILL_A_LINE && has_total;
    let looks_whole =
        known_count == 0 && (is_wrapped || (are_steps && (part_count > 2 || has_total)));
    let starts_with_heading = is_step && joins_pair(first) && !setting.is_move(first[0], first[1]);
    let is_known = joins_pair(&words) && known_count < part_count && !starts_with_heading;
    (part_count > 1 && (is_known || looks_whole)).then_some((count, words))
}
