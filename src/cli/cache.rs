//! Keeping what is costly to make, under the settings that it was made from.

use anyhow::Result;

/// Holds the value for the standing settings, and the latest one for any others. So options on a
/// command neither throw the standing value away nor pile up.
pub struct Cache<K, V> {
    standing_key: Option<K>,
    entries: Vec<(K, V)>,
}

impl<K, V> Default for Cache<K, V> {
    fn default() -> Self {
        Self { standing_key: None, entries: Vec::new() }
    }
}

impl<K: PartialEq, V> Cache<K, V> {
    pub fn get(&mut self, key: &K) -> Option<&mut V> {
        self.entries.iter_mut().find(|(held, _)| held == key).map(|(_, value)| value)
    }

    pub fn get_or_make(&mut self, key: K, make: impl FnOnce() -> Result<V>) -> Result<&mut V> {
        if let Some(index) = self.entries.iter().position(|(held, _)| *held == key) {
            return Ok(&mut self.entries[index].1);
        }
        self.drop_all_but_standing();
        Ok(&mut self.entries.push_mut((key, make()?)).1)
    }

    pub fn make_standing(&mut self, key: K) {
        self.standing_key = Some(key);
        self.drop_all_but_standing();
    }

    fn drop_all_but_standing(&mut self) {
        self.entries.retain(|(held, _)| Some(held) == self.standing_key.as_ref());
    }
}
