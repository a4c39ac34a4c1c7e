//! Programs that really have each fault, written on strings, and breaking ties at random.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
use wordladder::grading::{Corner, Grader, ProgramFault, Verdict, test_pairs};
use wordladder::{Dictionary, Graph, Monitor, Searcher};

struct Program<'a> {
    fault: Option<ProgramFault>,
    edges: HashMap<&'a str, Vec<(&'a str, u64)>>,
}

impl<'a> Program<'a> {
    fn new(words: &[&'a str], fault: Option<ProgramFault>) -> Self {
        use ProgramFault::*;
        let mut edges: HashMap<&str, Vec<_>> =
            words.iter().map(|&word| (word, Vec::new())).collect();
        let mut cliques: BTreeMap<String, Vec<&str>> = BTreeMap::new();
        for &word in words {
            for gap in 0..word.len() {
                let (before, after) = (&word[..gap], &word[gap + 1..]);
                let is_skipped = (fault == Some(SkipsFirst) && gap == 0)
                    || (fault == Some(SkipsLast) && after.is_empty());
                if !is_skipped {
                    cliques.entry(format!("{before}?{after}")).or_default().push(word);
                }
                let shorter = edges
                    .get_key_value(format!("{before}{after}").as_str())
                    .map(|(&shorter, _)| shorter);
                if let Some(shorter) = shorter.filter(|_| fault != Some(NoResizing)) {
                    let cost = if fault == Some(ShorterLength) { shorter.len() } else { word.len() }
                        as u64;
                    edges.get_mut(word).unwrap().push((shorter, cost));
                    if fault != Some(NoAdding) {
                        edges.get_mut(shorter).unwrap().push((word, cost));
                    }
                }
            }
        }
        for clique in cliques.values() {
            for (index, &word) in clique.iter().enumerate() {
                for &other in clique[index + 1..].iter().take(if fault == Some(ChainedCliques) {
                    1
                } else {
                    usize::MAX
                }) {
                    edges.get_mut(word).unwrap().push((other, 1));
                    edges.get_mut(other).unwrap().push((word, 1));
                }
            }
        }
        Self { fault, edges }
    }

    fn answer(&self, from: &'a str, to: &str, random: &mut Pcg64Mcg) -> String {
        let mut heap = BinaryHeap::from([Reverse((0, 0, 0, vec![from]))]);
        let mut settled = HashSet::new();
        let printed =
            |path: &[&str], cost: u64| format!("Path: {}\nCost: {cost}\n", path.join(" -> "));
        while let Some(Reverse((rank, _, cost, path))) = heap.pop() {
            let word = path[path.len() - 1];
            if word == to {
                return printed(&path, cost);
            }
            if !settled.insert(word) {
                continue;
            }
            for &(next, step) in self.edges[word].iter().filter(|(next, _)| !settled.contains(next))
            {
                let longer = [path.as_slice(), &[next]].concat();
                if next == to && self.fault == Some(ProgramFault::StopsEarly) {
                    return printed(&longer, cost + step);
                }
                let rank =
                    rank + if self.fault == Some(ProgramFault::FewestSteps) { 1 } else { step };
                heap.push(Reverse((rank, random.next_u64(), cost + step, longer)));
            }
        }
        "No path\n".to_owned()
    }
}

#[test]
fn test_pairs_catch_each_faulty_program_and_name_its_fault_alone() {
    let words: Vec<&str> =
        include_str!("../../../dicts/common.txt").lines().filter(|word| word.len() <= 4).collect();
    let graph = Graph::build(&Dictionary::from_words(&words)).unwrap();
    let faults = ProgramFault::ALL.iter().copied().map(Some).chain([None]);
    let programs: Vec<Program> = faults.map(|fault| Program::new(&words, fault)).collect();
    for seed in 0..3 {
        let pairs = test_pairs(Searcher::new(&graph), 20, seed, &Monitor::new()).unwrap();
        let ends: Vec<_> = pairs
            .iter()
            .map(|pair| [pair.from, pair.to].map(|end| graph.dictionary().word(end)))
            .collect();
        let mut grader = Grader::new(Searcher::new(&graph));
        for [from, to] in &ends {
            grader.assign(from, to);
        }
        assert_eq!(grader.assigned().len(), 20);
        assert!(
            Corner::ALL.iter().all(|corner| pairs.iter().any(|pair| pair.corners.contains(corner)))
        );

        let mut random = Pcg64Mcg::seed_from_u64(seed);
        for program in programs.iter().cycle().take(3 * programs.len()) {
            let text: String =
                ends.iter().map(|[from, to]| program.answer(from, to, &mut random)).collect();
            let report = grader.grade_text(&text, &Monitor::new()).unwrap();
            assert_eq!(report.faults, Vec::from_iter(program.fault), "seed {seed}\n{text}");
            let Some(fault) = program.fault else {
                assert_eq!(report.verdicts, [Verdict::Right; 20]);
                continue;
            };
            let exposing =
                pairs.iter().zip(&report.verdicts).filter(|(pair, _)| pair.faults.contains(&fault));
            let verdicts: Vec<Verdict> = exposing.map(|(_, &verdict)| verdict).collect();
            assert!(
                verdicts.len() >= 2 && verdicts.iter().all(|&verdict| verdict < Verdict::Right),
                "{fault}"
            );
        }
    }
}

#[test]
fn no_fault_is_named_for_answers_that_none_would_give() {
    let graph =
        Graph::build(&Dictionary::from_words(["fan", "far", "fat", "fit", "fin", "an"])).unwrap();
    for text in ["fan fin fit fat far", "fan fat (cost 9)", "fan fit"] {
        let report = Grader::new(Searcher::new(&graph)).grade_text(text, &Monitor::new()).unwrap();
        assert!(report.checks[0].verdict != Verdict::Right && report.faults.is_empty(), "{text}");
    }
}
