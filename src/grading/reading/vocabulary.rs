//! The English that programs print around their answers.
//!
//! Any of these words may also be a rung. Knowing them only settles where a ladder starts and ends,
//! and what a number beside it means.

use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy)]
pub enum Sense {
    /// Names a ladder's cost.
    Cost,
    /// May stand between the name of a cost and its number.
    Filler,
    /// Names a ladder, or the answer.
    Ladder,
    /// A unit of time.
    Time,
    /// What else programs count.
    Count,
    /// Ahead of a cost's name, makes it the cost of something else.
    OtherCost,
    /// Stands between the two ends of a pair.
    Connective,
    Negation,
    /// Denied, it says that there is no ladder.
    Achievement,
    /// Says so on its own.
    Denial,
    /// What programs print for a missing value.
    Nothing,
    /// Shows that a denial is not about the answer.
    Digression,
    /// Shows that the line reports a crash, and no answer.
    Crash,
    /// Labels a value that is not the answer.
    Side,
    /// Closes a printed list.
    Terminator,
    /// The rest of what programs say.
    Prose,
}

const WORDS: &[(Sense, &str)] = &[
    (Sense::Cost, "cost costs costing total weight distance dist price totalcost pathcost"),
    (
        Sense::Filler,
        "a an the this that it its is was be of for from to and between with at equals equal \
         just only here now found value",
    ),
    (
        Sense::Ladder,
        "ladder ladders path paths route routes chain chains sequence solution solutions answer \
         answers result results way connection transformation doublet link",
    ),
    (
        Sense::Time,
        "ms msec msecs millis millisecond milliseconds s sec secs second seconds us µs μs \
         microsecond microseconds micros ns nanos nanosecond nanoseconds min minute minutes",
    ),
    (
        Sense::Count,
        "step steps rung rungs move moves hop hops word words letter letters edge edges node \
         nodes vertex vertices change changes edits transformations operations iterations query \
         queries pair pairs test tests case cases ladders paths solutions neighbors neighbours \
         long visited explored expanded mb kb bytes",
    ),
    (
        Sense::OtherCost,
        "time step edge edit hamming levenshtein average avg mean max maximum expected memory \
         substitution substitute insertion insert deletion delete add remove change replace \
         swap grand running cumulative heuristic estimated limit",
    ),
    (Sense::Connective, "to into and from with"),
    (
        Sense::Negation,
        "no not never without cannot can't cant couldn't unable doesn't don't didn't isn't \
         aren't wasn't won't",
    ),
    (
        Sense::Achievement,
        "possible found find exist exists reach reached reachable connect connected convert \
         converted transform transformed solve solved solvable get go make made turn turned \
         change changed link linked done build available dictionary valid",
    ),
    (
        Sense::Denial,
        "impossible unreachable unsolvable disconnected unconnected nopath noladder notfound",
    ),
    (
        Sense::Nothing,
        "none null nil nothing nan inf infinity infinite undefined false empty na fail failed \
         failure",
    ),
    (
        Sense::Digression,
        "if when quit exit file files open load cache cached invoke usage shorter cheaper \
         better other more further argument arguments",
    ),
    (Sense::Crash, "exception traceback panicked"),
    (
        Sense::Side,
        "error errors warning warnings reason message note previous prev parent debug verbose",
    ),
    (Sense::Terminator, "end done stop finish finished goal null nil none"),
    (
        Sense::Prose,
        "about after again all also am any are as been before best bfs bidirectional but by bye \
         can cheapest check checking complete completed compute computed computing converts \
         correct could count current destination dfs dict did dijkstra direction do does \
         duration each elapsed enter entered final first following follows forward backward \
         back gives going good goodbye got graph has have hello how i in index initial input \
         last length len level line list loaded loading looking lowest me minimal minimum my n \
         name next number ok okay on one optimal or order origin our out output over overall \
         please position press printing processing program read reading ready rank reverse \
         reversed run runtime search searched searching second shortest size so solving sorry \
         source start started starting ending begin status success successful such take taken \
         takes target thanks than then there these they through took try trying two type \
         unknown invalid using uses via we welcome were what where which while will would yes \
         you your building built added removed inserted deleted replaced substituted sub ins \
         del becomes different components",
    ),
];

/// Whether `word` is one letter of an alphabet. From U+0800 on, one character may be a syllable or
/// a whole word.
pub fn is_single_letter(word: &str) -> bool {
    let mut characters = word.chars();
    characters.next().is_some_and(|first| first < '\u{800}') && characters.next().is_none()
}

/// The senses that one word has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Senses(u32);

impl Senses {
    pub fn of(word: &str) -> Self {
        static TABLE: LazyLock<HashMap<&str, Senses>> = LazyLock::new(|| {
            let mut table: HashMap<&str, Senses> = HashMap::new();
            for &(sense, words) in WORDS {
                for word in words.split(' ') {
                    table.entry(word).or_default().add(sense);
                }
            }
            table
        });
        let mut senses = TABLE.get(word.replace('’', "'").as_str()).copied().unwrap_or_default();
        // A single letter describes a move, and NullPointerException or KeyError a crash.
        if is_single_letter(word) {
            senses.add(Sense::Prose);
        } else if word.len() > 7 && (word.ends_with("exception") || word.ends_with("error")) {
            senses.add(Sense::Crash);
        }
        senses
    }

    pub fn has(self, sense: Sense) -> bool {
        self.0 & 1 << sense as u32 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn add(&mut self, sense: Sense) {
        self.0 |= 1 << sense as u32;
    }
}
