//! Free moves (M3): to where the best plans need each character, or else to where the prizes are.
//!
//! Where to go takes no chance, so that a character who stays put is not sent off when the seat is next asked.

use parlour_core::{Advice, PlayerRng, Sorting};
use rand::{RngExt, seq::IndexedRandom};

use super::outlook::{Outlook, has_moved};
use crate::v2::{
    advice::{
        because,
        level::Level,
        phrase::{Pen, Phrase, say},
        referee::leave_for,
    },
    wire::{Action, Effect, FreeMove, Manner, Who},
    world::{Key, Kind, Mind, Spot},
};

/// How many plans the free moves prepare for.
const PLANS: usize = 3;
/// What a plan must be worth to take a keeper away from the prizes.
const GUARD_DUTY: f32 = 0.1;

impl Outlook<'_> {
    /// Each place where something that scores can be got at, the richest first.
    fn posts(&self) -> Vec<(Key, Key)> {
        let prizes =
            self.errands(false).chain(self.errands(true)).filter(|it| !self.mind.board.is(it.0, Kind::Character));
        // A free move may be seen, so it goes by where the table thinks that they are.
        let seen = self.mind.seen();
        let places = prizes
            .filter_map(|(card, ..)| Some((seen.place_of(seen.knowers(card).next().unwrap_or(card)).key()?, card)));
        let mut posts: Vec<(Key, Key)> = places.collect();
        let all = posts.clone();
        posts.order_by_key(|post| std::cmp::Reverse(all.iter().filter(|it| it.0 == post.0).count()));
        posts
    }

    fn walk(
        &self,
        (character, manner): (Key, Option<Manner>),
        to: Key,
        why: &Phrase,
        rng: &mut PlayerRng,
    ) -> Option<Advice<Action>> {
        let mind = self.mind;
        let (open, closed) = mind.destinations(character, manner);
        let (id, place, why) = (mind.id(character), mind.id(to), Pen::formal(mind).plain(why));
        if open.contains(&to) {
            let spot = mind.book.extra(to).and_then(|extra| extra.spots.choose(rng).cloned());
            return Some(because(
                Action::Move(FreeMove { character: id, to: Some(place), near: None, spot, manner }),
                why,
            ));
        }
        // A refusal leaves no trace to remember, so leave is asked only now and then, and only where it is deserved.
        let asked = mind.private.petitions.iter().any(|it| it.character == character);
        let may_ask =
            closed.contains(&to) && !asked && mind.book.settings.refereed() && manner != Some(Manner::StandIn);
        let errands =
            &["{a} [has] a message to deliver", "{a} [is] expected, or [says] so", "{a} will not be five minutes"];
        let text = Some(Pen::familiar(mind).fresh(&say(errands, &[character]), rng).into());
        (may_ask && rng.random_ratio(7, 8) && leave_for(mind, self.me, character, to).0)
            .then(|| because(Action::AskLeave { character: id, place, text }, why))
    }

    /// Walks a stand-in away from other players, who could steal the secrets under it (M10b).
    fn decoy(&self, rng: &mut PlayerRng) -> Option<Advice<Action>> {
        let (mind, seen, manner) = (self.mind, self.mind.seen(), Some(Manner::StandIn));
        let watched = |at: Spot| {
            seen.all(Kind::Character)
                .any(|it| seen.at(it) == at && seen.controller(it).is_some_and(|who| who != self.me))
        };
        let stand_ins =
            seen.controlled_by(self.me).filter(|&it| mind.manners(it).contains(&manner) && watched(seen.at(it)));
        let mut idle = stand_ins.filter(|&it| !has_moved(mind, it, manner) && mind.free_to_move(it, manner).is_ok());
        idle.find_map(|key| {
            let quiet = mind.destinations(key, manner).0.into_iter().find(|&place| !watched(Spot::At(place)))?;
            self.walk((key, manner), quiet, &say(&["the stand-in for {a} will lead them a dance"], &[key]), rng)
        })
    }
}

/// The next free move worth making, if there is one.
pub(in crate::v2::advice) fn free_move(
    mind: &Mind,
    me: Who,
    level: Level,
    rng: &mut PlayerRng,
) -> Option<Advice<Action>> {
    let outlook = mind.may_move().then(|| Outlook::new(mind, me, level))?;
    let mut free = outlook.movable.clone();
    free.retain(|&(key, manner)| !outlook.is_posted(key) && mind.destinations(key, manner) != Default::default());
    let mut targets = Vec::new();
    let mut ideas = if free.is_empty() { Vec::new() } else { outlook.ideas() };
    ideas.retain(|it| it.score > GUARD_DUTY || !outlook.is_keeper());
    for idea in ideas {
        let mut needed: Vec<Key> = idea.effects.iter().flat_map(Effect::cards).collect();
        // One character is enough for each target, and only one argument can be made.
        if targets.contains(&needed.last().copied()) || targets.len() >= PLANS {
            continue;
        }
        targets.push(needed.last().copied().or(idea.walk.map(|it| it.0)));
        needed.extend(idea.effects.iter().filter_map(|effect| match *effect {
            Effect::Evidence { against, .. } => outlook.scene.watcher(against),
            _ => None,
        }));
        if let Some((character, to)) = idea.walk {
            let walker = free.iter().find(|it| it.0 == character);
            match walker.and_then(|&walker| outlook.walk(walker, to, &idea.why, rng)) {
                Some(advice) => return Some(advice),
                None => needed = vec![character],
            }
        }
        free.retain(|it| !needed.contains(&it.0));
    }
    let posts = outlook.posts();
    let to_post = free.into_iter().find_map(|walker| {
        let reached = |post: &&(Key, Key)| {
            mind.board.at(walker.0) == Spot::At(post.0) || mind.destinations(walker.0, walker.1).0.contains(&post.0)
        };
        let &(place, prize) = posts.iter().find(reached)?;
        outlook.walk(walker, place, &say(&["that is the place to keep an eye on {a}"], &[prize]), rng)
    });
    to_post.or_else(|| outlook.decoy(rng))
}
