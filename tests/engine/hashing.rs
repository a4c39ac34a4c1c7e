use std::collections::HashSet;

use proptest::prelude::*;
use wordladder::hashing::{HashCode, Lab, LabError, Table, WordSet};
use wordladder::{BuiltIn, Dictionary, Monitor, Reader};

const TABLES: [Table; 3] = [Table::Chaining, Table::Linear, Table::Double];
const CODES: [HashCode; 3] = [HashCode::Sum, HashCode::Polynomial, HashCode::Cyclic];

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn sets_behave_like_the_standard_one(operations in prop::collection::vec((0..4, "[a-d]{0,4}"), 0..600)) {
        for mut set in TABLES.into_iter().flat_map(|table| CODES.map(|code| WordSet::new(table, code))) {
            let mut model = HashSet::new();
            for (operation, word) in &operations {
                match operation {
                    0 => prop_assert_eq!(set.contains(word), model.contains(word)),
                    1 => prop_assert_eq!(set.remove(word), model.remove(word)),
                    _ => prop_assert_eq!(set.insert(word), model.insert(word)),
                }
                prop_assert_eq!(set.len(), model.len());
                prop_assert!(set.len() * 4 <= set.slot_count() * 3);
            }
            prop_assert!((2..set.slot_count()).all(|divisor| set.slot_count() % divisor != 0));
        }
    }
}

#[test]
fn a_set_grows_past_the_load_it_was_given() {
    let mut set = WordSet::with_max_load(Table::Chaining, HashCode::Cyclic, 2.0).unwrap();
    let sizes: Vec<usize> =
        (0..23).map(|number| (set.insert(&number.to_string()), set.slot_count()).1).collect();
    assert_eq!(sizes[21..], [11, 23]);
    assert!(WordSet::with_max_load(Table::Linear, HashCode::Cyclic, 1.0).is_none());
}

#[test]
fn tombstones_do_not_pile_up() {
    for table in [Table::Linear, Table::Double] {
        let mut set = WordSet::new(table, HashCode::Polynomial);
        assert!(
            (0..1000)
                .map(|number| number.to_string())
                .all(|word| set.insert(&word) && set.remove(&word))
        );
        assert_eq!(set.slot_count(), 11);
    }
}

#[test]
fn good_codes_meet_the_predictions_and_sums_do_not() {
    let lab = Lab::new(&Reader::new().read_built_in(BuiltIn::Common).unwrap().0);
    for (table, hit, miss) in
        [(Table::Chaining, 1.25, 0.5), (Table::Linear, 1.5, 2.5), (Table::Double, 1.386, 2.0)]
    {
        let good = lab.measure(table, HashCode::Polynomial, 0.5, &Monitor::new()).unwrap();
        assert!(
            (good.predicted_hit - hit).abs() < 0.001 && (good.predicted_miss - miss).abs() < 0.001
        );
        assert!(
            (good.hit / hit - 1.0).abs() < 0.1 && (good.miss / miss - 1.0).abs() < 0.1,
            "{good:?}"
        );
        let summed = lab.measure(table, HashCode::Sum, 0.5, &Monitor::new()).unwrap();
        assert!(summed.is_sample && summed.hit > 5.0 * hit, "{summed:?}");
    }
}

#[test]
fn odd_loads_and_tiny_lists_are_measured_or_refused() {
    let lab = Lab::new(&Dictionary::from_words(["a", "b", "c"]));
    let measure = |table, load| lab.measure(table, HashCode::Cyclic, load, &Monitor::new());
    assert_eq!(measure(Table::Linear, 1.0), Err(LabError::Load(0.99)));
    assert_eq!(measure(Table::Chaining, f64::NAN), Err(LabError::Load(100.0)));
    assert_eq!(measure(Table::Chaining, 50.0), Err(LabError::TooFewWords));
    assert_eq!(measure(Table::Double, 0.99).unwrap().words, 2);
}
