//! A plan: the arguments that lead to a goal, each weighed as the referee would weigh it.

use super::outlook::Outlook;
use crate::v2::{
    advice::{judge::Scene, phrase::Phrase},
    wire::Effect,
    world::{Key, Spot},
};

/// The share of conflicts that go the way of the one who starts them.
const PREVAILS: f32 = 0.55;

/// The next step of a plan, and what the plan is worth for each turn that it should take.
pub(super) struct Idea {
    /// Empty for an argument that is only words, or a plan that needs only its free move.
    pub effects: Vec<Effect<Key>>,
    /// The free move that must come first: a character and a place.
    pub walk: Option<(Key, Key)>,
    pub score: f32,
    /// The chance of making it in secret, where it need not be.
    pub hush: f64,
    pub why: Phrase,
}

#[derive(Clone)]
pub(super) struct Route<'o, 'a> {
    outlook: &'o Outlook<'a>,
    /// The table once the steps so far have succeeded.
    pub scene: Scene<'a>,
    first: Vec<Effect<Key>>,
    walk: Option<(Key, Key)>,
    steps: u32,
    turns: f32,
}

impl<'o, 'a> Route<'o, 'a> {
    pub fn new(outlook: &'o Outlook<'a>) -> Self {
        Self { outlook, scene: outlook.scene.clone(), first: Vec::new(), walk: None, steps: 0, turns: 0.0 }
    }

    /// Adds an argument, to be made again until it succeeds.
    pub fn argue(mut self, effects: &[Effect<Key>]) -> Self {
        let appraisal = self.scene.weigh(effects);
        self.turns += 1.0
            / (self.scene.chance_with(&appraisal, self.outlook.level.reasons(self.scene.headroom(&appraisal)).min(1))
                * if appraisal.fight.is_some() { PREVAILS } else { 1.0 });
        effects.iter().for_each(|effect| self.scene.suppose(effect));
        if self.steps == 0 {
            self.first = effects.to_vec();
        }
        self.steps += 1;
        self
    }

    /// Makes a character the player's own, and free. Recruiting also finds one who has gone missing.
    pub fn enlist(mut self, character: Key) -> Self {
        if !self.scene.is_ours(character) || self.scene.at(character) == Spot::Missing {
            self = self.argue(&[Effect::Recruit { character }]);
        }
        let held = self.scene.figure(character).is_some_and(|it| it.captor.is_some());
        if held { self.argue(&[Effect::Release { character }]) } else { self }
    }

    /// Takes one of the player's characters to a spot, by a free move if one will do.
    pub fn bring(mut self, character: Key, spot: Spot) -> Self {
        let (from, Some(to)) = (self.scene.at(character), spot.key()) else { return self };
        if from == spot {
            return self;
        }
        let (mind, journey) = (self.outlook.mind, Effect::Move { character, to });
        let welcome = || mind.book.settings.refereed() && self.scene.welcome(character, to).steps > 0;
        let near = self.scene.distance(from, spot) == 0 && (mind.lets_in(&mind.board, character, to) || welcome());
        let in_time = self.steps > 0 || self.walk.is_none() && self.outlook.movable.iter().any(|it| it.0 == character);
        if !(near && in_time) {
            // It is a poor use of an argument to go where the next free move would.
            self.turns += if near { 4.0 } else { 0.0 };
            return self.argue(&[journey]);
        }
        self.walk = self.walk.or((self.steps == 0).then_some((character, to)));
        self.scene.suppose(&journey);
        self
    }

    /// Whether the next argument is the last.
    pub fn is_last_step(&self) -> bool {
        self.steps == 1
    }

    /// `worth` is what the whole plan gains. One that the clock leaves no room for is hardly worth starting.
    pub fn idea(self, worth: f32, hush: f64, why: Phrase) -> Idea {
        let hope = if self.steps > self.outlook.turns_left { 0.05 } else { 1.0 };
        Idea { effects: self.first, walk: self.walk, score: worth * hope / self.turns.max(0.5), hush, why }
    }
}
