//! How likely a change to a counter is (M30).

use super::{Appraisal, Scene};
use crate::v2::{advice::phrase::say, world::Key};

/// The symbols of units that attack nobody.
const UNARMED: [&str; 6] = ["supply", "medical", "transport-aircraft", "merchant", "tanker", "fishing"];

impl Scene<'_> {
    /// The arguer's strongest fighting unit in the same place as another's, of those that the table can see.
    pub fn strongest_against(&self, target: Key) -> Option<Key> {
        let seen = self.mind.seen();
        let near = |&it: &Key| it != target && self.is_ours(it) && seen.at(it).meets(seen.at(target));
        let fights = |&it: &Key| {
            seen.strength(it) > Some(0)
                && seen.token(it).is_some_and(|it| !it.marker && !UNARMED.contains(&&*it.symbol))
        };
        seen.counters().filter(near).filter(fights).max_by_key(|&it| seen.strength(it))
    }

    pub(super) fn attrition(&self, counter: Key, by: i32, it: &mut Appraisal) {
        let seen = self.mind.seen();
        let step = seen.token(counter).and_then(|it| it.strength).map_or(1, |full| (full / 4).max(1));
        let steps = by.unsigned_abs().div_ceil(step.unsigned_abs()).clamp(1, 9) as i32;
        it.add(1 - steps, say(&["that is a great change in the strength of {a}"], &[counter]));
        if self.is_ours(counter) {
            return it.add(i32::from(by <= 0), say(&["{a} [is] under the arguer's own orders"], &[counter]));
        }
        match self.strongest_against(counter) {
            None => it.add(-1, say(&["the arguer has no unit near {a}"], &[counter])),
            Some(ours) if seen.strength(ours) > seen.strength(counter) => {
                it.add(1, say(&["{a} [is] stronger than {b}"], &[ours, counter]));
            }
            Some(ours) => {
                let weaker = seen.strength(ours) < seen.strength(counter);
                it.add(-i32::from(weaker), say(&["{a} [is] weaker than {b}"], &[ours, counter]));
            }
        }
    }
}
