//! Putting headings, ladders, costs and denials together into answers.

use super::claim::{Claim, are_same_pair};
use super::costs::{Naming, StatedCost};
use super::denials::Denial;
use super::events::{Event, Kind, TwoWords};
use super::placing::{Answer, place};
use super::setting::Setting;
use super::tokens::Word;

/// A cost on a line of its own belongs to a ladder that is at most this many lines away.
const NEAR_LINES: usize = 6;

pub struct Findings {
    pub claims: Vec<Claim>,
    /// Lines that hold a claim's cost, apart from the claim.
    pub cost_lines: Vec<usize>,
    /// Lines that look like an answer and could not be placed.
    pub doubtful_lines: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Heading<'t> {
    ends: [&'t Word<'t>; 2],
    line: usize,
}

pub fn assemble<'t>(events: &'t [Event<'t>], setting: &Setting) -> Findings {
    let mut assembly = Assembly {
        setting,
        costs_come_first: costs_come_first(events),
        answers: Vec::new(),
        heading: None,
        waiting_cost: None,
        cost_lines: Vec::new(),
        doubtful_lines: Vec::new(),
    };
    for index in 0..events.len() {
        assembly.take(&events[index], &events[index + 1..]);
    }
    let (claims, unplaced_lines) = place(&assembly.answers, setting);
    Findings {
        claims,
        cost_lines: assembly.cost_lines,
        doubtful_lines: [assembly.doubtful_lines, unplaced_lines].concat(),
    }
}

fn is_answer(event: &Event) -> bool {
    matches!(event.kind, Kind::Ladder(_) | Kind::Denial(..))
}

/// Whether a cost stands just before the first answer, and none after the last ladder.
fn costs_come_first(events: &[Event]) -> bool {
    let is_cost = |event: &Event| matches!(event.kind, Kind::Cost(_));
    let is_ladder = |event: &Event| matches!(event.kind, Kind::Ladder(_));
    let (Some(first), Some(last)) =
        (events.iter().position(is_ladder), events.iter().rposition(is_ladder))
    else {
        return false;
    };
    let is_near = |before: &Event| before.lines.end() + NEAR_LINES >= *events[first].lines.start();
    let is_closed_by_cost = match &events[last + 1..] {
        [_, Event { kind: Kind::Denial(..) | Kind::LoneWord(_), .. }, ..] | [] => false,
        [next, ..] => is_cost(next),
    };
    // A cost of 0 or −1 may still be that of an earlier answer without steps.
    let is_opened_by_cost = events[..first].last().is_some_and(|before| {
        is_near(before) && matches!(before.kind, Kind::Cost(cost) if cost.value > 0.0)
    });
    is_opened_by_cost && !is_closed_by_cost
}

fn texts<'w>(ends: [&'w Word; 2]) -> [&'w str; 2] {
    ends.map(|word| word.text.as_ref())
}

struct Assembly<'t, 's> {
    setting: &'s Setting<'s>,
    costs_come_first: bool,
    answers: Vec<Answer<'t>>,
    /// The latest heading, until it is answered.
    heading: Option<Heading<'t>>,
    /// A cost for the next ladder, and its line.
    waiting_cost: Option<(StatedCost, usize)>,
    cost_lines: Vec<usize>,
    doubtful_lines: Vec<usize>,
}

impl<'t> Assembly<'t, '_> {
    fn take(&mut self, event: &'t Event<'t>, later: &'t [Event<'t>]) {
        let line = *event.lines.start();
        match &event.kind {
            Kind::Heading(ends) | Kind::TwoWords(TwoWords { words: ends, .. }) => {
                self.take_heading(Heading { ends: *ends, line }, later)
            }
            Kind::Ladder(words) => self.add(event, words.clone()),
            Kind::LoneWord(word) => {
                let is_own_pair = match self.heading {
                    Some(heading) => texts(heading.ends) == [&word.text, &word.text],
                    None => self.setting.is_pair(word, word),
                };
                let costs_nothing = later.first().is_some_and(|next| {
                    *next.lines.start() <= line + 1
                        && matches!(next.kind, Kind::Cost(cost) if cost.value == 0.0)
                });
                if is_own_pair
                    || (costs_nothing && self.heading.is_none() && self.setting.assigned.is_empty())
                {
                    self.add(event, vec![word]);
                } else if self.setting.is_assigned_end(&word.text)
                    && !later.first().is_some_and(is_answer)
                {
                    self.doubtful_lines.push(line);
                }
            }
            Kind::Cost(cost) => self.take_cost(*cost, event, later),
            Kind::Denial(denial, words, shape) => {
                self.take_denial(event, (*denial, shape), words, later)
            }
        }
    }

    /// Two ends after their ladder only repeat it, unless another answer follows them.
    fn take_heading(&mut self, heading: Heading<'t>, later: &[Event]) {
        let is_answered_here = later
            .first()
            .is_some_and(|next| is_answer(next) && *next.lines.start() == heading.line);
        let repeats_last = self.answers.last().is_some_and(|last| match last.words[..] {
            [first, .., end] | [first @ end] => {
                are_same_pair(texts([first, end]), texts(heading.ends))
            }
            [] => false,
        });
        let is_denied = later.first().is_some_and(|next| matches!(next.kind, Kind::Denial(..)));
        let is_unassigned = !self.setting.assigned.is_empty()
            && !self.setting.is_pair(heading.ends[0], heading.ends[1]);
        let is_prose =
            is_unassigned && !(is_denied && heading.ends.iter().all(|word| word.is_listed));
        if is_answered_here || !(is_prose || (repeats_last && self.heading.is_none())) {
            self.heading = Some(heading);
            self.waiting_cost = self.waiting_cost.filter(|&(_, line)| line == heading.line);
        }
    }

    fn take_cost(&mut self, cost: StatedCost, event: &Event, later: &[Event]) {
        let line = *event.lines.start();
        let next = later
            .iter()
            .take(3)
            .find(|next| !matches!(next.kind, Kind::Heading(_) | Kind::Cost(_)));
        let has_ladder_ahead = next.is_some_and(|next| {
            matches!(next.kind, Kind::Ladder(_) | Kind::LoneWord(_)) && *next.lines.start() == line
        });
        let answer_count = self.answers.len();
        let have_costs = self.answers.iter().rev().take(3).any(|answer| answer.cost.is_some());
        let last = self.answers.last_mut().filter(|last| last.lines.end() + NEAR_LINES >= line);
        let is_on_last_line = last.as_ref().is_some_and(|last| *last.lines.end() == line);
        let is_for_next = self.heading.is_some()
            || (self.costs_come_first && !is_on_last_line)
            || (has_ladder_ahead && !is_on_last_line);
        let is_grand_total =
            cost.naming == Naming::Total && later.is_empty() && answer_count > 1 && !have_costs;

        if let Some(last) = last.filter(|_| !is_for_next)
            && (is_on_last_line || !is_grand_total)
        {
            let is_adjacent = last.lines.end() + 1 >= line;
            let is_better_named = |known: StatedCost| {
                known.naming < cost.naming && (is_on_last_line || known.naming == Naming::Bare)
            };
            // What stands beside a single step may be that step's cost, with the total below.
            let sums_one_step = last.words.len() == 2
                && last.lines.end() + 1 == line
                && cost.naming == Naming::Cost
                && cost.value > 0.0;
            let is_near_enough = is_adjacent || cost.naming != Naming::Bare;
            if is_near_enough && (sums_one_step || last.cost.is_none_or(is_better_named)) {
                last.cost = Some(cost);
                self.cost_lines.push(line);
                return;
            }
        }
        if cost.value == 0.0 && !has_ladder_ahead && self.take_own_pair(event, cost, next) {
            return;
        }
        if cost.naming != Naming::Bare && is_for_next {
            self.waiting_cost = Some((cost, line));
        }
        let is_unused = !next.is_some_and(is_answer)
            && self
                .heading
                .is_some_and(|heading| self.setting.is_pair(heading.ends[0], heading.ends[1]));
        if is_unused && cost.naming != Naming::Bare && cost.value > 0.0 {
            self.doubtful_lines.push(line);
        }
    }

    /// A cost of 0 answers a word that is paired with itself. Says whether it did.
    fn take_own_pair(&mut self, event: &Event, cost: StatedCost, next: Option<&Event>) -> bool {
        if next.is_some_and(|next| matches!(next.kind, Kind::LoneWord(_))) && self.costs_come_first
        {
            return false;
        }
        match self.heading {
            Some(Heading { ends: [from, to], .. }) if from.text == to.text => {
                self.add(event, vec![from])
            }
            None => self.add(event, Vec::new()),
            Some(_) => return false,
        }
        if let Some(answer) = self.answers.last_mut() {
            answer.cost = Some(cost);
        }
        true
    }

    fn take_denial(
        &mut self,
        event: &Event,
        denial: (Denial, &'t str),
        words: &[&'t Word<'t>],
        later: &[Event],
    ) {
        let line = *event.lines.start();
        let is_named = self.heading.is_some_and(|heading| heading.line == line);
        // Something said on the way to a ladder.
        if let Some(Event { kind: Kind::Ladder(ladder), lines }) =
            later.iter().take(3).find(|next| !matches!(next.kind, Kind::Cost(_)))
        {
            let ends = texts([ladder[0], ladder[ladder.len() - 1]]);
            if *lines.start() == line
                || (!is_named
                    && self.heading.is_some_and(|heading| are_same_pair(texts(heading.ends), ends)))
            {
                return;
            }
        }
        if let Some(last) = self
            .answers
            .last_mut()
            .filter(|last| self.heading.is_none() && last.lines.end() + 2 >= line)
        {
            let is_its_cost = last.cost.is_some_and(|cost| cost.value < 0.0)
                && self.cost_lines.last() == Some(&line);
            if !last.words.is_empty() && (*last.lines.end() == line || is_its_cost) {
                return;
            }
            // `No path`, `[]` and `Cost: -1` may all be one answer.
            let is_new_way = last.denials.iter().all(|earlier| earlier.1 != denial.1);
            let goes_together = last.ends.is_some()
                || denial.0 == Denial::Value
                || last.denials.iter().all(|earlier| earlier.0 == Denial::Value);
            if last.words.is_empty() && (*last.lines.end() == line || (is_new_way && goes_together))
            {
                last.denials.push(denial);
                last.lines = *last.lines.start()..=line;
                return;
            }
        }
        self.add(event, Vec::new());
        if let Some(answer) = self.answers.last_mut() {
            answer.denials.push(denial);
            answer.mentions = words.to_vec();
        }
    }

    fn add(&mut self, event: &Event, words: Vec<&'t Word<'t>>) {
        let line = *event.lines.start();
        let open_heading = self.heading.take();
        let heading = open_heading.filter(|heading| self.heads(heading, &words, line));
        // A cost under a heading that got no answer is not this ladder's.
        let may_be_its_own = self.costs_come_first || heading.is_some() || open_heading.is_none();
        let cost = self.waiting_cost.take().filter(|&(_, cost_line)| {
            cost_line == line || (may_be_its_own && cost_line + NEAR_LINES >= line)
        });
        self.cost_lines.extend(cost.map(|(_, cost_line)| cost_line));
        self.answers.push(Answer {
            lines: event.lines.clone(),
            words,
            ends: heading.map(|heading| heading.ends),
            cost: cost.map(|(cost, _)| cost),
            denials: Vec::new(),
            mentions: Vec::new(),
        });
    }

    /// A ladder that joins an assigned pair, or has nothing in common with a heading, is not its answer.
    fn heads(&self, heading: &Heading, words: &[&Word], line: usize) -> bool {
        let ([from, to], setting) = (heading.ends, self.setting);
        let is_assigned = setting.place_of(&from.text, &to.text).is_some();
        let (Some(&first), Some(&last)) = (words.first(), words.last()) else {
            return is_assigned
                || heading.line == line
                || (setting.assigned.is_empty() && heading.line + 2 >= line);
        };
        let shares_an_end =
            texts([first, last]).iter().any(|end| texts(heading.ends).contains(end));
        let answers_another =
            setting.place_of(&first.text, &last.text).is_some() && heading.line != line;
        !answers_another && (is_assigned || (shares_an_end && from.is_listed && to.is_listed))
    }
}
