//! What is shown of the passes, the search and a small hash table.

use std::collections::BTreeSet;

use proptest::prelude::*;
use wordladder::hashing::{Action, HashCode, Slot, SmallTable, Table};
use wordladder::{ResizeCost, Searcher};

use crate::oracle::worlds;

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn the_edges_shown_are_the_graphs(world in worlds(40)) {
        let ((graph, ids), steps) = (world.build(), world.steps());
        let listed: Vec<_> = graph.edges().map(|(a, b, cost)| (a, b, cost.get())).collect();
        let edge = |(a, b): (usize, usize)| Some((ids[a], ids[b], steps[a][b].filter(|_| a < b)?));
        prop_assert_eq!(&listed, &Vec::from_iter(world.pairs().filter_map(edge)));

        if world.anagram.is_some() { return Ok(()); }
        let mut shown = BTreeSet::new();
        for &word in ids.iter().filter(|&&word| !graph.avoids(word) && world.resize != ResizeCost::Off) {
            shown.extend(graph.deletions_of(word).iter().filter_map(|(_, hit)| Some(((*hit)?, word))));
        }
        for length in graph.dictionary().lengths() {
            for run in (0..length).flat_map(|position| graph.sorted_runs(length, position)) {
                for (index, &word) in run.iter().enumerate() {
                    shown.extend(run[index + 1..].iter().map(|&other| (word, other)));
                }
            }
        }
        prop_assert_eq!(shown, listed.iter().map(|&(a, b, _)| (a.min(b), a.max(b))).collect());
    }

    #[test]
    fn the_steps_shown_settle_each_word_at_its_cost(world in worlds(25)) {
        let ((graph, ids), costs) = (world.build(), world.floyd_warshall());
        let (mut searcher, place) = (Searcher::new(&graph), |id| ids.iter().position(|&other| other == id));
        for (from, to) in world.pairs().filter(|&(from, to)| !world.avoided[from] && !world.avoided[to]) {
            let seen = searcher.explain(ids[from], ids[to], usize::MAX);
            prop_assert!(seen.steps.is_sorted_by_key(|step| step.cost));
            prop_assert_eq!(seen.steps.len(), seen.one_way.settled);
            prop_assert_eq!(seen.steps.last().unwrap().word == ids[to], costs[from][to].is_some());
            for step in &seen.steps {
                prop_assert_eq!(Some(step.cost.get()), costs[from][place(step.word).unwrap()]);
                prop_assert!((1..step.heap.len()).all(|child| step.heap[(child - 1) / 2].cost <= step.heap[child].cost));
                let fresh: Vec<_> = step.heap.iter().filter(|entry| !entry.is_stale).map(|entry| entry.word).collect();
                prop_assert_eq!(fresh.len(), BTreeSet::from_iter(&fresh).len());
            }
        }
    }

    #[test]
    fn a_small_table_is_a_set_and_never_loops(
        table in prop::sample::select(vec![Table::Chaining, Table::Linear, Table::Double]),
        size in 1..9usize,
        load in prop::option::of(0.2..0.99),
        steps in prop::collection::vec((0..4usize, "[a-d]{1,2}"), 0..60),
    ) {
        let (mut small, mut model) = (SmallTable::new(table, HashCode::Sum, size, load).unwrap(), BTreeSet::new());
        for (action, word) in steps {
            let (action, size) = ([Action::Insert, Action::Insert, Action::Remove, Action::Find][action], small.slots().len());
            let probing = small.apply(action, &word);
            prop_assert_eq!(probing.probed[0].0, word.bytes().map(usize::from).sum::<usize>() % size);
            prop_assert_eq!(probing.is_found, model.contains(&word));
            match action {
                Action::Insert if probing.slot.is_some() => model.insert(word),
                Action::Remove => model.remove(&word),
                _ => false,
            };
        }
        let held = small.slots().iter().flat_map(|slot| if let Slot::Taken(words) = slot { words.clone() } else { vec![] });
        prop_assert_eq!(BTreeSet::from_iter(held), model);
    }
}
