//! Running the two passes over every length, and assembling what they find.

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::adjacency::{Adjacency, Edge, GroupEdges};
use super::components::{Components, UnionFind};
use super::deletions::{self, Deletion};
use super::substitutions::{self, Cliques};
use super::{ResizeCost, Rules};
use crate::dictionary::{Dictionary, Group};
use crate::{Interrupted, Workers};

/// At 8 bytes an edge, the largest graph stays under 1 GiB.
const MAX_EDGES: u64 = 100_000_000;

/// Why a graph was not built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The dictionary has more words than a graph can number.
    #[error("it is past the limit of {} words", Edge::MAX_WORDS)]
    TooManyWords,
    /// The graph would have too many edges. This is found before memory is spent on them.
    #[error("its graph is past the limit of {} million edges", MAX_EDGES / 1_000_000)]
    TooManyEdges,
    /// The build was interrupted.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
}

/// What the passes find in one group. Different threads may set the two results.
struct Findings<'a> {
    group: &'a Group,
    cliques: OnceLock<Cliques>,
    deletions: OnceLock<Vec<Deletion>>,
}

#[derive(Clone, Copy)]
enum Pass<'a> {
    Substitutions,
    Deletions { shorter: &'a Group },
}

pub(super) fn build(
    dictionary: &Dictionary,
    rules: &Rules,
    workers: &Workers,
) -> Result<(Adjacency, Components), BuildError> {
    if dictionary.len() > Edge::MAX_WORDS {
        return Err(BuildError::TooManyWords);
    }
    let findings: Vec<Findings> = (dictionary.groups())
        .map(|group| Findings { group, cliques: OnceLock::new(), deletions: OnceLock::new() })
        .collect();
    let edge_count = run_passes(dictionary, &findings, rules, workers)?;
    let deletions_of = |index: usize| findings.get(index).and_then(|found| found.deletions.get());
    let groups: Vec<GroupEdges> = (findings.iter().enumerate())
        .map(|(index, found)| GroupEdges {
            group: found.group,
            cliques: found.cliques.get_or_init(Cliques::default),
            to_shorter: deletions_of(index).map_or(&[], Vec::as_slice),
            from_longer: deletions_of(index + 1).map_or(&[], Vec::as_slice),
        })
        .collect();

    // Finding the components is one long job, so it goes first and the sections are filled beside it.
    let mut adjacency = Adjacency::with_room(dictionary.len(), edge_count);
    let jobs =
        [None].into_iter().chain(adjacency.sections(&groups).into_iter().map(Some)).collect();
    let results = workers.map(jobs, |section| match section {
        None => Some(components(dictionary, &groups)),
        Some(section) => {
            section.fill();
            None
        }
    });
    Ok((
        adjacency,
        results.into_iter().flatten().next().expect("the first job finds the components"),
    ))
}

/// Fills in the findings, and counts their edges.
fn run_passes(
    dictionary: &Dictionary,
    findings: &[Findings],
    rules: &Rules,
    workers: &Workers,
) -> Result<usize, BuildError> {
    let mut jobs = Vec::new();
    for found in findings {
        let shorter = dictionary
            .group(found.group.layout.length - 1)
            .filter(|_| rules.resize_cost != ResizeCost::Off);
        jobs.push((found, Pass::Substitutions));
        jobs.extend(shorter.map(|shorter| (found, Pass::Deletions { shorter })));
    }
    // Largest first, so that the threads finish together.
    let letter_count = |found: &Findings| found.group.len() * found.group.layout.length;
    jobs.sort_by_key(|(found, _)| Reverse(letter_count(found)));
    let monitor = workers.monitor();
    monitor.begin(jobs.iter().map(|(found, _)| letter_count(found)).sum());

    let edge_count = AtomicU64::new(0);
    let within_limit = || {
        Some(edge_count.load(Relaxed)).filter(|&n| n <= MAX_EDGES).ok_or(BuildError::TooManyEdges)
    };
    let outcomes = workers.map(jobs, |(found, pass)| {
        within_limit()?;
        let new_edges = match pass {
            Pass::Substitutions => {
                let cliques = allowed_cliques(substitutions::find(found.group, monitor)?, rules);
                found.cliques.get_or_init(|| cliques).edge_count()
            }
            Pass::Deletions { shorter } => {
                let mut deletions = deletions::find(found.group, shorter, monitor)?;
                deletions.retain(|deletion| {
                    rules.allows(deletion.longer) && rules.allows(deletion.shorter)
                });
                found.deletions.get_or_init(|| deletions).len() as u64
            }
        };
        edge_count.fetch_add(new_edges, Relaxed);
        Ok(())
    });
    outcomes.into_iter().collect::<Result<(), BuildError>>()?;
    Ok(within_limit()? as usize)
}

fn allowed_cliques(cliques: Cliques, rules: &Rules) -> Cliques {
    if rules.avoided.is_empty() {
        return cliques;
    }
    let mut allowed = Cliques::default();
    cliques
        .iter()
        .for_each(|clique| allowed.push(clique.iter().copied().filter(|&word| rules.allows(word))));
    allowed
}

fn components(dictionary: &Dictionary, groups: &[GroupEdges]) -> Components {
    let mut sets = UnionFind::new(dictionary.ids());
    for found in groups {
        found.to_shorter.iter().for_each(|deletion| sets.join(deletion.longer, deletion.shorter));
        found
            .cliques
            .iter()
            .flat_map(|clique| clique.windows(2))
            .for_each(|pair| sets.join(pair[0], pair[1]));
    }
    sets.finish()
}
