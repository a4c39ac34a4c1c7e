//! The record of a ladder, alone or in a list.

use std::time::Instant;

use anyhow::Result;
use serde::Serialize;
use wordladder::{Dictionary, Ladder, Preference, SpelledLadder};

use super::path::Path;
use super::refusal::Refusal;
use crate::cli::context::Context;
use crate::cli::output::look::{CHANGED, Look};
use crate::cli::output::phrases::{closing_time, counted, ends, shown};
use crate::cli::output::{List, Record, Row};

#[derive(Serialize)]
#[serde(tag = "type", rename = "ladder")]
pub struct Answer {
    from: String,
    to: String,
    cost: Option<u64>,
    path: Path,
    step_costs: Vec<u64>,
    /// With a `--prefer` list, the inner words that are not in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    rare: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ms: Option<f64>,
    #[serde(flatten)]
    refusal: Option<Refusal>,
}

impl Answer {
    pub fn found(ladder: &Ladder, context: &mut Context, ms: Option<f64>) -> Result<Self> {
        let ladder = SpelledLadder::of(ladder, &context.graph()?);
        Ok(Self::spelled(&ladder, &context.dictionary(), context.preference().as_ref(), ms))
    }

    pub fn spelled(
        ladder: &SpelledLadder,
        dictionary: &Dictionary,
        preference: Option<&Preference>,
        ms: Option<f64>,
    ) -> Self {
        let words = ladder.words();
        let inner = words.get(1..words.len() - 1).unwrap_or_default();
        let outside = |list: &Preference| {
            let is_rare =
                |word: &&String| dictionary.find(word).is_some_and(|word| !list.contains(word));
            inner.iter().filter(is_rare).cloned().collect()
        };
        Self {
            from: words[0].clone(),
            to: words[words.len() - 1].clone(),
            cost: Some(ladder.cost().get()),
            path: Path::spelled(ladder),
            step_costs: ladder.steps().iter().map(|(_, cost)| cost.get()).collect(),
            rare: preference.map(outside),
            ms,
            refusal: None,
        }
    }

    pub fn refused(
        dictionary: &Dictionary,
        ends: [&str; 2],
        refusal: Refusal,
        ms: Option<f64>,
    ) -> Self {
        let [from, to] = ends.map(|word| dictionary.normalize(word));
        Self {
            from,
            to,
            cost: None,
            path: Path::default(),
            step_costs: Vec::new(),
            rare: None,
            ms,
            refusal: Some(refusal),
        }
    }

    fn outcome(&self, look: Look) -> String {
        let outcome = match &self.refusal {
            Some(refusal) => refusal.as_no_ladder(look),
            None => {
                let cost: u64 = self.step_costs.iter().sum();
                format!("cost {cost}, {}", counted(self.step_costs.len(), "step"))
            }
        };
        outcome + &closing_time(self.ms, look)
    }
}

impl Record for Answer {
    fn text(&self, look: Look) -> Vec<String> {
        let mut lines = self.path.step_by_step(&self.step_costs, look);
        for (line, word) in lines.iter_mut().zip(&self.path.words).skip(1) {
            if self.rare.as_ref().is_some_and(|rare| rare.contains(word)) {
                *line += &format!("  {}", look.paint(CHANGED, "(rare)"));
            }
        }
        lines.push(format!("{}: {}", ends(&self.from, &self.to, look), self.outcome(look)));
        lines
    }

    fn row(&self) -> Option<Row> {
        let reason = self.refusal.as_ref().map(|refusal| refusal.reason);
        Some(Row::of(self, "from,to,cost,path,step_costs,ms").with("reason", reason))
    }

    fn failure(&self) -> Option<&str> {
        self.refusal.as_ref()?.failure()
    }
}

/// One of several ladders, which takes one line.
#[derive(Serialize)]
struct Listed(Answer);

impl Record for Listed {
    fn text(&self, look: Look) -> Vec<String> {
        let mut line = format!("{}: {}", self.0.path.on_one_line(look), self.0.outcome(look));
        if let Some(rare) = self.0.rare.as_ref().filter(|rare| !rare.is_empty()) {
            let words: Vec<_> = rare.iter().map(|word| shown(word)).collect();
            line += &format!(" {}", look.paint(CHANGED, format!("(rare: {})", words.join(" "))));
        }
        vec![line]
    }

    fn list(&self, _: Look) -> Option<List> {
        Some(List::named("ladders"))
    }

    fn row(&self) -> Option<Row> {
        self.0.row()
    }
}

/// Writes each ladder with the time that it took to find after the one before.
pub fn list(
    context: &mut Context,
    mut since: Instant,
    ladders: impl Iterator<Item = Result<Ladder>>,
) -> Result<()> {
    let (graph, monitor, preference) = (context.graph()?, context.monitor(), context.preference());
    for ladder in ladders {
        monitor.check()?;
        let ms = context.millis_since(since);
        let ladder = SpelledLadder::of(&ladder?, &graph);
        context.emit(&Listed(Answer::spelled(
            &ladder,
            graph.dictionary(),
            preference.as_ref(),
            ms,
        )))?;
        since = Instant::now();
    }
    Ok(())
}
