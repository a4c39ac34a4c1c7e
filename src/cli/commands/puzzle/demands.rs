//! What can be demanded of a puzzle, in `puzzle` and in `play`.

use anyhow::{Result, ensure};
use chrono::NaiveDate;
use clap::Args;
use wordladder::puzzle::Difficulty;
use wordladder::{BuiltIn, ChangeCost, ResizeCost};

use crate::cli::commands::parsers::one_of;
use crate::cli::context::Context;
use crate::cli::settings::Prefer;
use crate::cli::word_list::WordList;

const RISING: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
const LEVELS: &[(&str, &[Difficulty])] = &[
    ("easy", &[Difficulty::Easy]),
    ("medium", &[Difficulty::Medium]),
    ("hard", &[Difficulty::Hard]),
    ("rising", &RISING),
];

#[derive(Args, Debug)]
pub struct DemandArguments {
    /// The same seed gives the same puzzles; one is drawn and printed if none is given
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Classic puzzles in plain words, by how far the solution must stray
    #[arg(long, value_name = "LEVEL", value_parser = one_of(LEVELS))]
    pub difficulty: Option<&'static [Difficulty]>,
    /// Today's classic puzzle, or that of a date: the same for everyone
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date, conflicts_with = "seed")]
    pub daily: Option<Option<NaiveDate>>,
    /// Both ends have this many letters
    #[arg(long, value_name = "L")]
    pub length: Option<usize>,
    /// The cost of the cheapest ladder
    #[arg(long, value_name = "P", value_parser = clap::value_parser!(u64).range(1..1 << 59))]
    pub par: Option<u64>,
    /// There is exactly one cheapest ladder
    #[arg(long)]
    pub unique: bool,
    /// The word to reach
    #[arg(long = "to", value_name = "WORD")]
    pub target: Option<String>,
}

impl DemandArguments {
    /// Does `work` under the rules that the demands imply.
    pub fn under_their_rules<T>(
        &self,
        context: &mut Context,
        work: impl FnOnce(&mut Context) -> Result<T>,
    ) -> Result<T> {
        let option = match (self.daily, self.difficulty) {
            (None, None) => return work(context),
            (None, Some(_)) => "--difficulty",
            (Some(_), _) => "--daily",
        };
        ensure!(
            self.daily.is_none() || self.difficulty != Some(&RISING),
            "a date has one puzzle at each level, so --daily does not go with --difficulty rising"
        );
        let mut settings = context.settings().clone();
        let rules = &mut settings.rules;
        ensure!(
            !matches!(rules.resize_cost, ResizeCost::Flat(_))
                && rules.change_cost == ChangeCost::One
                && rules.anagram_cost.is_none(),
            "{option} makes classic puzzles, so it does not go with other moves or costs"
        );
        rules.resize_cost = ResizeCost::Off;
        if settings.search.prefer == Prefer::Auto
            && settings.words.source.list.path().is_some()
            && context.dictionary().looks_english()
        {
            settings.search.prefer = Prefer::List(WordList::BuiltIn(BuiltIn::Common));
        }
        context.under(settings, work)
    }
}

fn parse_date(text: &str) -> Result<NaiveDate, &'static str> {
    let has_plain_year = text.split('-').next().is_some_and(|year| year.len() == 4);
    text.parse().ok().filter(|_| has_plain_year).ok_or("expected a date such as 2027-01-31")
}
