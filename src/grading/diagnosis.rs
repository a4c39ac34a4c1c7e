//! Which faults could have produced a hand-in's answers.

use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use super::fault::ProgramFault;
use super::faulty_graph::FaultyGraph;
use crate::dictionary::WordId;
use crate::graph::{Cost, Graph};
use crate::monitor::{Interrupted, Monitor};
use crate::search::{KnownCosts, Ladder};

/// An answer to a pair that has a ladder.
pub struct Symptom {
    /// In the direction in which the pair was asked.
    pub ends: [WordId; 2],
    pub best: Cost,
    /// In either direction. `None` for a claim that there is none.
    pub ladder: Option<Ladder>,
    pub claimed_cost: Option<f64>,
}

#[derive(Clone, Debug)]
pub struct Diagnosis {
    graph: Graph,
    /// Made for the first hand-in with a wrong answer, and shared by all threads.
    faulty: Arc<OnceLock<FaultyGraph>>,
    costs: Option<KnownCosts>,
    least_weights: HashMap<(ProgramFault, [WordId; 2]), Option<Cost>>,
}

impl Diagnosis {
    pub fn new(graph: &Graph) -> Self {
        Self {
            graph: graph.clone(),
            faulty: Arc::default(),
            costs: None,
            least_weights: HashMap::default(),
        }
    }

    /// Each fault that could alone have produced all of `symptoms`.
    pub fn faults(
        &mut self,
        symptoms: &[Symptom],
        monitor: &Monitor,
    ) -> Result<Vec<ProgramFault>, Interrupted> {
        let shared = Arc::clone(&self.faulty);
        let faulty = match shared.get() {
            Some(faulty) => faulty,
            None => {
                let made = FaultyGraph::new(&self.graph, monitor)?;
                shared.get_or_init(|| made)
            }
        };
        let mut faults = ProgramFault::ALL.to_vec();
        for symptom in symptoms {
            monitor.check()?;
            faults.retain(|&fault| self.could_produce(faulty, fault, symptom));
        }
        Ok(faults)
    }

    fn could_produce(
        &mut self,
        faulty: &FaultyGraph,
        fault: ProgramFault,
        symptom: &Symptom,
    ) -> bool {
        let [from, to] = symptom.ends;
        let program = faulty.program(fault, to);
        let mut least_weight = || {
            let costs = self.costs.get_or_insert_with(|| KnownCosts::new(&self.graph));
            *self
                .least_weights
                .entry((fault, symptom.ends))
                .or_insert_with(|| program.least_weight(from, costs))
        };
        let Some(ladder) = &symptom.ladder else {
            return program.only_lacks_edges() && least_weight().is_none();
        };

        let is_reversed = ladder.start() != from;
        let weight_of = |step: &[WordId]| {
            if is_reversed {
                program.weight(step[1], step[0])
            } else {
                program.weight(step[0], step[1])
            }
        };
        let Some(weight) = ladder.words().windows(2).map(weight_of).sum::<Option<Cost>>() else {
            return false;
        };
        let printed_costs = match fault {
            // It may count its steps, or add up what they really cost.
            ProgramFault::FewestSteps => [weight, ladder.cost()],
            ProgramFault::ShorterLength => [weight; 2],
            _ => [ladder.cost(); 2],
        };
        if symptom
            .claimed_cost
            .is_some_and(|claimed| printed_costs.iter().all(|cost| cost.get() as f64 != claimed))
        {
            return false;
        }
        (program.only_lacks_edges() && weight == symptom.best) || least_weight() == Some(weight)
    }
}
