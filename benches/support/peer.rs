//! The same graph in petgraph.

use petgraph::graph::{NodeIndex, UnGraph};
use wordladder::Graph;

/// A word's node has the index of its id.
pub struct Peer(pub UnGraph<(), u32>);

impl Peer {
    pub fn new(graph: &Graph) -> Self {
        let mut peer = UnGraph::default();
        for word in graph.dictionary().ids() {
            let node = peer.add_node(());
            for (other, cost) in graph.neighbors(word).filter(|&(other, _)| other < word) {
                peer.add_edge(node, NodeIndex::new(other.index()), cost.get() as u32);
            }
        }
        Self(peer)
    }

    pub fn two_way(&self, from: usize, to: usize) -> Option<u32> {
        // petgraph finds no way from a node to itself but out and back.
        if from == to {
            return Some(0);
        }
        let [from, to] = [from, to].map(NodeIndex::new);
        petgraph::algo::bidirectional_dijkstra(&self.0, from, to, |edge| *edge.weight())
    }
}
