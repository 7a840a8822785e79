//! Getting something somewhere: recruit someone with access, steal it, and carry it home.

use parlour_core::Sorting;

use super::{
    outlook::{Outlook, holders},
    route::{Idea, Route},
};
use crate::v2::{
    advice::{judge::Figure, level::Level, phrase::say},
    scenario::{Condition, Skill},
    wire::Effect,
    world::{Key, Kind, Spot},
};

/// How many outsiders are considered for one theft.
const SHORTLIST: usize = 4;

impl Outlook<'_> {
    /// Whether a character is scoring where it stands, and so should stay there.
    pub fn is_posted(&self, key: Key) -> bool {
        self.errands(true)
            .any(|(card, place, _)| self.mind.within(key, place) && holders(self.mind, card).contains(&key))
    }

    /// The player's characters who can be spared, and those outsiders who could best get at a spot.
    pub fn agents(&self, at: Spot, outsiders: usize) -> Vec<Key> {
        let (scene, mind) = (&self.scene, self.mind);
        let (ours, mut others): (Vec<&Figure>, Vec<&Figure>) =
            scene.cast.iter().partition(|it| it.controller == Some(self.me));
        others.retain(|it| {
            outsiders > 0 && it.controller.is_none() && it.captor.is_none() && mind.board.token(it.key).is_none()
        });
        others.order_by_cached_key(|it| {
            let barred = at.key().is_some_and(|place| !mind.lets_in(&mind.board, it.key, place));
            let knack = scene.skill(it.key, Skill::Stealth) - scene.skill(it.key, Skill::Loyalty);
            2 * (scene.distance(it.at, at) + i32::from(barred)) - knack
        });
        let ours = ours.into_iter().filter(|it| !self.is_posted(it.key));
        ours.chain(others.into_iter().take(outsiders)).map(|it| it.key).collect()
    }

    /// The things and knowledge that count as a card, each with every spot where it can be got at.
    pub fn sources(&self, card: Key) -> Vec<(Key, Spot)> {
        let board = &self.mind.board;
        let spots = self.mind.bearers(card).into_iter().filter_map(|it| match board.kind(it)? {
            Kind::Character => (it != card).then(|| (card, board.at(it))),
            Kind::Knowledge if board.at(it) == Spot::Nowhere && board.knowers(it).next().is_some() => None,
            _ => Some((it, board.place_of(it))),
        });
        spots.filter(|it| it.1 != Spot::Missing).collect()
    }

    pub fn fetch(&self, ideas: &mut Vec<Idea>) {
        let mind = self.mind;
        let (done, open): (Vec<_>, Vec<_>) =
            self.errands(true).partition(|&(card, place, _)| mind.holds(Condition::Reaches { card, place }));
        let open: Vec<(Key, Key, f32, Vec<Key>)> =
            open.into_iter().map(|(card, place, worth)| (card, place, worth, holders(mind, card))).collect();
        let scored: f32 = done.iter().map(|it| it.2).sum();
        let total = scored + open.iter().map(|it| it.2).sum::<f32>();
        let load = |key: Key, to: Key| -> f32 {
            open.iter().filter(|it| it.1 == to && it.3.contains(&key)).map(|it| it.2).sum()
        };
        let hush = if self.has_sides() { 1.0 } else { 0.3 };
        // A computer has few secrets to spend, and keeps them for what matters.
        let hush_early = if self.level == Level::Hint { hush / 2.0 } else { 0.0 };
        // Nobody is recruited until the free moves are over.
        let outsiders = if self.movable.is_empty() { SHORTLIST } else { 0 };

        let mut hauling = Vec::new();
        let in_hand = |&key: &Key| self.scene.is_ours(key) && mind.board.captor(key).is_none();
        for &(card, place, worth, ref holders) in open.iter().filter(|it| !it.3.iter().any(in_hand)) {
            for (treasure, at) in self.sources(card) {
                // A copy leaves the original for an ally; between factions it is better to leave nothing.
                let copy = self.has_sides() && mind.board.carrier(treasure).is_none();
                for thief in self.agents(at, outsiders).into_iter().filter(|it| !holders.contains(it)) {
                    let route = Route::new(self).enlist(thief).bring(thief, at).argue(&[Effect::Steal {
                        thief,
                        treasure,
                        copy,
                    }]);
                    let (ready, laden) = (route.is_last_step(), load(thief, place) > 0.0);
                    hauling.extend((ready && laden).then_some(thief));
                    let why = match ready {
                        true => say(&["{a} can reach {b}, and you need that in {c}"], &[thief, card, place]),
                        false => say(&["the plan is for {a} to get at {b} and make for {c}"], &[thief, card, place]),
                    };
                    // One journey serves for all that a character carries.
                    let route = if laden { route } else { route.bring(thief, Spot::At(place)) };
                    ideas.push(route.idea(worth, if ready { hush } else { hush_early }, why));
                }
            }
        }
        for &(card, place, _, ref holders) in &open {
            for &holder in holders.iter().filter(|&&it| !self.is_posted(it)) {
                let (route, load) =
                    (Route::new(self).enlist(holder).bring(holder, Spot::At(place)), load(holder, place));
                let wins = 2.0 * (scored + load) > total;
                let early = !wins && self.turns_left > 3 && hauling.contains(&holder);
                // It may well be an ally who has it.
                let ours_to_take =
                    mind.board.controller(holder).filter(|&who| who != self.me).map_or(1.0, |who| self.enmity(who));
                let worth = load
                    * ours_to_take
                    * if wins {
                        2.0
                    } else if early {
                        0.2
                    } else {
                        1.0
                    };
                let why = match holder == card {
                    true => say(&["you score once {a} [is] in {b}"], &[holder, place]),
                    false => say(&["you score once {a} [brings] {b} to {c}"], &[holder, card, place]),
                };
                let hush = if holder == card {
                    0.0
                } else if route.is_last_step() {
                    hush
                } else {
                    hush_early
                };
                ideas.push(route.idea(worth, hush, why));
            }
        }
    }
}
