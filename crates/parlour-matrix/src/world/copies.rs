//! The referee's copy of what an author believes (M10d), told so that it does not grow with the game.

use serde::{Deserialize, Serialize};

use super::{Belief, Beliefs};

/// All that an author believes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Copied {
    /// As format 1 has it.
    Whole(Vec<Belief>),
    Revised(Revision),
}

/// How some beliefs differ from those that the author's last revision led to, or else from none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Revision {
    /// Places in the old list, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    gone: Vec<usize>,
    /// With places in the new list, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    added: Vec<(usize, Belief)>,
    /// What it leads to, if the rules have just made it.
    #[serde(skip)]
    result: Option<Beliefs>,
}

impl Revision {
    pub fn between(old: &[Belief], new: &Beliefs) -> Self {
        let (mut revision, mut next) = (Self { result: Some(new.clone()), ..Self::default() }, 0);
        for (place, belief) in new.iter().enumerate() {
            match old[next..].iter().take_while(|it| it.stamp <= belief.stamp).position(|it| it == belief) {
                Some(skipped) => {
                    revision.gone.extend(next..next + skipped);
                    next += skipped + 1;
                }
                None => revision.added.push((place, belief.clone())),
            }
        }
        revision.gone.extend(next..old.len());
        revision
    }

    pub fn apply(&self, beliefs: &mut Beliefs) {
        if self.gone.is_empty() && self.added.is_empty() {
            return;
        }
        beliefs.edit(|list| {
            let mut places = 0..;
            list.retain(|_| places.next().is_some_and(|place| self.gone.binary_search(&place).is_err()));
            for (place, belief) in &self.added {
                list.insert(list.len().min(*place), belief.clone());
            }
        });
    }
}

/// A record is checked by comparing its events with those that the rules give, so the two forms may be equal.
impl PartialEq for Copied {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Whole(one), Self::Whole(other)) => one == other,
            (Self::Revised(one), Self::Revised(other)) => one.gone == other.gone && one.added == other.added,
            (Self::Whole(whole), Self::Revised(revision)) | (Self::Revised(revision), Self::Whole(whole)) => {
                revision.result.as_deref() == Some(&whole[..])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::PlayerRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::v2::world::{Change, Key};

    #[test]
    fn a_stored_revision_leads_to_the_new_beliefs_and_holds_only_what_changed() {
        let (mut held, mut copy, mut rng) = (Beliefs::default(), Beliefs::default(), PlayerRng::seed_from_u64(1));
        for n in 0..200 {
            let (stamp, dropped) = (rng.random_range(0..50), rng.random_range(0..200));
            let belief = Belief { change: Change::Removed(Key(n), true), stamp, secret: None };
            held.edit(|list| {
                list.retain(|it| it.change != Change::Removed(Key(dropped), true));
                list.insert(list.partition_point(|it| it.stamp <= stamp), belief);
            });
            let made = Copied::Revised(Revision::between(&copy, &held));
            let stored = serde_json::to_string(&made).unwrap();
            assert!(stored.len() < 120, "{stored}");
            assert!(made == Copied::Whole(held.to_vec()) && made != Copied::Whole(copy.to_vec()));
            let Copied::Revised(revision) = serde_json::from_str(&stored).unwrap() else { panic!("{stored}") };
            revision.apply(&mut copy);
            assert_eq!(copy, held);
        }
        assert!(held.len() > 100);
    }
}
