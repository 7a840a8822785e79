//! What a computer seat does with its units (M30).

use super::{
    outlook::Outlook,
    route::{Idea, Route},
};
use crate::v2::{
    advice::{
        judge::Scene,
        phrase::{Phrase, say},
    },
    wire::Effect,
    world::Key,
};

/// The most targets that are weighed.
const TARGETS: usize = 4;

impl Outlook<'_> {
    /// Presses rivals' units that stand with one of the player's own, and refits the player's that are worn.
    pub(super) fn manoeuvres(&self, ideas: &mut Vec<Idea>) {
        let (scene, board) = (&self.scene, &self.mind.board);
        let units = || board.counters().filter(|&it| board.strength(it).is_some() && !self.mind.is_hidden(it));
        let rival = |&it: &Key| board.controller(it).is_some_and(|who| who != self.me) && board.strength(it) > Some(0);
        let targets = units().filter(rival).filter(|&it| scene.strongest_against(it).is_some());
        let worn =
            units().filter(|&it| scene.is_ours(it) && board.strength(it) < board.token(it).and_then(|it| it.strength));
        let pushes = targets.take(TARGETS).map(|it| (it, -1)).chain(worn.take(TARGETS).map(|it| (it, 1)));
        for (counter, by) in pushes {
            let why = say(if by < 0 { &["{a} [is] within reach"] } else { &["{a} [is] under strength"] }, &[counter]);
            let route = Route::new(self).argue(&[Effect::Counter { counter, by, status: None }]);
            ideas.push(route.idea(0.12, 0.0, why));
        }
    }
}

/// The story of an effect on a counter.
pub(super) fn despatch(scene: &Scene, effect: &Effect<Key>) -> Option<Phrase> {
    Some(match *effect {
        Effect::Move { character, to } if scene.mind.board.token(character).is_some() => say(
            &[
                "{a} [moves] to {b} overnight",
                "orders go out at dawn, and {a} [makes] for {b}",
                "{a} [takes] up a new position at {b}",
                "with no announcement, {a} [deploys] to {b}",
            ],
            &[character, to],
        ),
        Effect::Counter { counter, by: 1.., .. } => say(
            &["replacements and stores reach {a}", "{a} [is] pulled back for a day, and refitted", "reserves join {a}"],
            &[counter],
        ),
        Effect::Counter { counter, .. } => say(
            &[
                "{a} [harries] {b}, which is the worse for it",
                "{a} [cuts] {b} off from supply",
                "after a sharp encounter with {a}, {b} [gives] ground",
            ],
            &[scene.strongest_against(counter)?, counter],
        ),
        _ => return None,
    })
}
