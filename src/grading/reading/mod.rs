//! From whatever a program printed to what it claims.
//!
//! `transcript` runs these stages. `own` takes this program's output, whose layout is known.
//! `tokens` cuts the other lines into words, numbers and signs. `runs` finds the ladders within a
//! line and `columns` those of a word a line; `ends`, `costs` and `denials` read what is said around
//! them, and `events` puts all that in order. `pairing` tells headings from ladders, `claims`
//! decides what belongs to which answer, and `placing` finds the pairs that are not named.

mod claim;
mod claims;
mod columns;
mod costs;
mod denials;
mod ends;
mod events;
mod links;
mod own;
mod own_text;
mod pairing;
mod pieces;
mod placing;
mod printed;
mod runs;
mod setting;
mod table;
mod tokens;
mod transcript;
mod vocabulary;

pub(super) use claim::{ClaimedLadder, Ends, Statement};
pub use own::as_queries;
pub(super) use tokens::Lexicon;
pub(super) use transcript::read;
pub(super) use vocabulary::Senses;
