//! Timing two contenders against each other.

use std::time::Duration;

/// The turn with the median ratio. Taking turns lets a slow spell of the machine fall on both alike.
pub fn median_turn(
    turns: usize,
    mut turn: impl FnMut() -> (Duration, Duration),
) -> (Duration, Duration) {
    let mut times: Vec<_> = (0..turns).map(|_| turn()).collect();
    let ratio = |(ours, theirs): &(Duration, Duration)| theirs.div_duration_f64(*ours);
    times.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)));
    times[turns / 2]
}
