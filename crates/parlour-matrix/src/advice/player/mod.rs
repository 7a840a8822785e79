//! The computer player. Each turn it thinks of every plan that it can, and argues the next step of the best.

mod fetch;
mod lines;
mod moves;
mod outlook;
mod replies;
mod route;
mod stories;
mod talk;
mod unasked;
mod units;
mod watch;
mod writing;

pub(super) use moves::free_move;
use parlour_core::{Advice, PlayerRng, Sorting};
use rand::{RngExt, seq::IndexedRandom};
pub(super) use replies::{answer, fight, revise, vote};
pub(super) use talk::speak;
pub(crate) use talk::stance_in;
pub(crate) use unasked::would_speak;
pub(super) use unasked::{spend, volunteer};

use self::{
    outlook::Outlook,
    route::{Idea, Route},
    writing::Setting,
};
use super::{
    because,
    judge::stride,
    level::Level,
    phrase::{Pen, say},
};
use crate::v2::{
    wire::{ANY_SIDE, Action, Effect, Fate, Who},
    world::{Kind, Mind, Slot, Sort},
};

/// Picks a useful character without regard to the side, so that the one says nothing of the other. A computer takes
/// whichever side is short of players.
pub(super) fn pick(mind: &Mind, character: bool, side: bool, level: Level, rng: &mut PlayerRng) -> Advice<Action> {
    let drawn = mind.book.sides.choose(rng).filter(|_| side);
    let side = drawn.map(|side| if level == Level::Hint { side.id.clone() } else { ANY_SIDE.to_owned() });
    let seen = mind.seen();
    let merit = |key| {
        let doors = seen.all(Kind::Place).filter(|&place| mind.lets_in(seen, key, place)).count();
        let gifts = mind.book.extra(key).map_or(0, |extra| extra.talents.iter().filter(|it| it.helps).count());
        doors + gifts.min(1) + usize::from(seen.holds(Slot::Authority(key)))
    };
    let free = seen.unpicked().filter(|_| character);
    let character =
        free.map(|key| (merit(key) as u32 * 100 + rng.random_range(0..600), key)).max().map(|it| mind.id(it.1));
    let why = if character.is_some() {
        "A character with talent or the run of the place has most to do."
    } else {
        "Any side can win."
    };
    because(Action::Pick { character, side }, why)
}

impl Outlook<'_> {
    /// Every plan, the best first.
    fn ideas(&self) -> Vec<Idea> {
        let mut ideas = Vec::new();
        self.fetch(&mut ideas);
        self.watch(&mut ideas);
        self.pry(&mut ideas);
        self.push(&mut ideas);
        self.manoeuvres(&mut ideas);
        // What has just failed is less tempting, and what was found to be gone is hardly worth another look.
        let turn = self.mind.common.clock.turn;
        for tried in self.record(self.me).filter(|it| it.sort == Sort::Main) {
            let recent = self.mind.common.docket(tried.id.number).is_some_and(|it| it.turn + 3 >= turn);
            let discount = match tried.fate {
                Some(Fate::Discovered) if recent => 0.1,
                Some(Fate::Withdrawn | Fate::Lapsed) if recent => 0.3,
                Some(Fate::Failed | Fate::Fought | Fate::Stalemate) if recent => 0.85,
                _ => continue,
            };
            ideas.iter_mut().filter(|it| it.effects == tried.plea.effects).for_each(|it| it.score *= discount);
        }
        for idea in &mut ideas {
            let revenge =
                self.mind.aimed_at(self.me, &idea.effects).into_iter().any(|who| self.last_crossed_by(who).is_some());
            idea.score *= if revenge { 1.2 } else { 1.0 };
            // A project goes on only as openly, or as secretly, as it began (M21).
            if let Some(secret) = self.mind.project_with(&idea.effects) {
                (idea.score, idea.hush) = (1.5 * idea.score, f64::from(u8::from(secret)));
            }
        }
        ideas.retain(|it| it.score > 0.0);
        ideas.order_by(|a, b| b.score.total_cmp(&a.score));
        ideas
    }

    fn push(&self, ideas: &mut Vec<Idea>) {
        for (n, track) in self.mind.tracks() {
            for by in [1, -1, 2, -2, 3, -3].map(|strides| strides * stride(track)) {
                let gain = self.gain(self.mind, n, by);
                if gain > 0.0 {
                    let why =
                        say(&["the score looks better for you with the {w} track {x}"], &[]).word(track.name.clone());
                    let route = Route::new(self).argue(&[Effect::Track { track: track.id.clone(), by }]);
                    let hush = if track.secret { 1.0 } else { 0.1 };
                    ideas.push(route.idea(gain, hush, why.word(if by > 0 { "higher" } else { "lower" })));
                }
            }
        }
    }

    /// What to do with a turn that no plan needs.
    fn pastimes(&self, rng: &mut PlayerRng) -> Vec<Idea> {
        let (scene, mut ideas) = (&self.scene, Vec::new());
        let hands = scene.cast.iter().filter(|it| it.controller == Some(self.me) && it.captor.is_none()).count();
        let idle: Vec<_> = scene
            .cast
            .iter()
            .filter(|it| it.controller.is_none() && it.captor.is_none() && self.mind.board.token(it.key).is_none())
            .collect();
        let officer = idle.iter().find(|it| it.authority && self.is_keeper());
        for it in idle.sample(rng, 3).chain(officer) {
            let worth = if it.authority && self.is_keeper() { 0.4 } else { 0.2 } / (1 + hands * hands) as f32;
            let route = Route::new(self).argue(&[Effect::Recruit { character: it.key }]);
            ideas.push(route.idea(worth, 0.1, say(&["another pair of hands will help"], &[])));
        }
        for it in scene.cast.iter().filter(|it| it.controller == Some(self.me) && it.captor.is_some()) {
            let why = say(&["{a} [is] no use to you in prison"], &[it.key]);
            ideas.push(Route::new(self).enlist(it.key).idea(0.2 / (1 + hands) as f32, 0.2, why));
        }
        ideas.push(Route::new(self).argue(&[]).idea(0.01, 0.0, say(&["nothing else is pressing"], &[])));
        ideas
    }
}

pub(super) fn argue(mind: &Mind, me: Who, level: Level, rng: &mut PlayerRng) -> Advice<Action> {
    // The free moves are over, even in role-play.
    let outlook = Outlook { movable: Vec::new(), ..Outlook::new(mind, me, level) };
    let mut ideas = outlook.ideas();
    ideas.retain(|it| !it.effects.is_empty());
    if level != Level::Hint {
        if let Some(advice) = outlook.temptation(&ideas).or_else(|| outlook.overture(rng)) {
            return advice;
        }
        ideas.retain(|it| outlook.broken_by(&it.effects).is_none());
    }
    ideas.extend(outlook.pastimes(rng));
    ideas.iter_mut().for_each(|it| it.score *= level.whim().powf(rng.random_range(-1.0..1.0)));
    ideas.order_by(|a, b| b.score.total_cmp(&a.score));
    let written = ideas.into_iter().find_map(|idea| {
        if idea.effects.is_empty() {
            return Some(outlook.groundwork(rng));
        }
        let case = outlook.write(&idea.effects, Setting::Turn { hush: rng.random_bool(idea.hush) }, rng)?;
        Some(because(Action::Argue(case), Pen::formal(mind).plain(&idea.why)))
    });
    written.unwrap_or_else(|| because(Action::Pass, "Nothing would help."))
}
