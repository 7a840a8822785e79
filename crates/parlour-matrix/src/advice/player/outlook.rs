//! What a player wants, and what it makes of the others from the arguments that it has read.

use parlour_core::Sorting;

use crate::v2::{
    advice::{
        judge::{Opposition, Scene, opposition, pushed, stride},
        level::Level,
    },
    scenario::Condition,
    wire::{Effect, Manner, Who},
    world::{Argument, Key, Kind, Mind, Sort},
};

/// The most goals that a player keeps in mind.
const STAKES: usize = 12;
/// How far ahead a player looks when the game has no last turn.
const HORIZON: u32 = 10;

/// A condition that bears on the player's chances.
#[derive(Clone, Copy)]
pub(super) struct Stake {
    pub when: Condition,
    /// Whether the player wants it to hold.
    pub wanted: bool,
    /// 1 for the player's best goal.
    pub worth: f32,
}

pub(super) struct Outlook<'a> {
    pub mind: &'a Mind<'a>,
    pub me: Who,
    pub level: Level,
    pub scene: Scene<'a>,
    pub stakes: Vec<Stake>,
    /// How sure the player is that each seat is against it, from 0 to 1, indexed by [`Who`].
    pub enmity: Vec<f32>,
    /// The characters that have a free move left, and how each makes it.
    pub movable: Vec<(Key, Option<Manner>)>,
    /// This one included.
    pub turns_left: u32,
    /// The recent arguments that it has read, oldest first.
    pub read: Vec<&'a Argument>,
}

fn stakes(mind: &Mind, me: Who) -> Vec<Stake> {
    let rivals = (mind.book.sides.len().max(mind.book.factions.len()).max(2) - 1) as f32;
    let seated = |id: &String| {
        let is_faction = mind.book.factions.iter().any(|it| it.id == *id);
        !is_faction || mind.common.players.iter().any(|it| mind.faction_id(it.who).as_ref() == Some(id))
    };
    let stakes = mind.aims().filter(|aim| seated(&aim.owner)).filter_map(|aim| {
        let (own, points) = (mind.stake(me, aim), aim.points as f32);
        Some(Stake {
            when: aim.when?,
            wanted: own == Some(true),
            worth: if own.is_some() { points } else { points / rivals },
        })
    });
    let mut stakes: Vec<Stake> = stakes.collect();
    stakes.order_by(|a, b| b.worth.total_cmp(&a.worth));
    stakes.truncate(STAKES);
    let best = stakes.first().map_or(1.0, |it| it.worth);
    stakes.iter_mut().for_each(|it| it.worth /= best);
    stakes
}

/// The player's characters that can still move for real this turn. In role-play, too, each moves once.
fn movable(mind: &Mind, me: Who) -> Vec<(Key, Option<Manner>)> {
    let own = mind.board.controlled_by(me).filter(|_| mind.may_move());
    let ways = own.filter_map(|key| Some((key, *mind.manners(key).first()?)));
    ways.filter(|&(key, manner)| !has_moved(mind, key, manner) && mind.free_to_move(key, manner).is_ok()).collect()
}

pub(super) fn has_moved(mind: &Mind, key: Key, manner: Option<Manner>) -> bool {
    mind.private.moved_turn == mind.common.clock.turn
        && mind.private.moved.contains(&(key, manner == Some(Manner::Unseen)))
}

impl<'a> Outlook<'a> {
    pub fn new(mind: &'a Mind<'a>, me: Who, level: Level) -> Self {
        let clock = &mind.common.clock;
        let fights =
            if mind.book.settings.refereed() { opposition(mind, Sort::Main, true) } else { Opposition::Hinders };
        let mut folders: Vec<_> = mind.lately_read().collect();
        folders.order_by_key(|it| it.number);
        let mut it = Self {
            mind,
            me,
            level,
            scene: Scene::new(mind, me, fights, None),
            stakes: stakes(mind, me),
            enmity: Vec::new(),
            movable: movable(mind, me),
            turns_left: clock.last_turn.map_or(HORIZON, |last| (last + 1).saturating_sub(clock.turn)),
            read: folders.into_iter().flat_map(|it| &it.parts).collect(),
        };
        it.enmity = (0..=mind.common.players.len() as u8).map(|who| it.suspect(Who(who))).collect();
        it
    }

    /// Whether sides are secret, so that there may be allies, and something to hide.
    pub fn has_sides(&self) -> bool {
        !self.mind.book.sides.is_empty()
    }

    /// The stakes in getting a card to a place, or in keeping it away.
    pub fn errands(&self, wanted: bool) -> impl Iterator<Item = (Key, Key, f32)> {
        self.stakes.iter().filter(move |it| it.wanted == wanted).filter_map(|it| match it.when {
            Condition::Reaches { card, place } => Some((card, place, it.worth)),
            Condition::Track { .. } => None,
        })
    }

    /// Whether the player has more to guard than to fetch.
    pub fn is_keeper(&self) -> bool {
        let [kept, fetched] = [false, true].map(|wanted| self.errands(wanted).map(|it| it.2).sum::<f32>());
        self.has_sides() && kept > fetched
    }

    pub fn enmity(&self, who: Who) -> f32 {
        self.enmity.get(usize::from(who.0)).copied().unwrap_or(0.5)
    }

    /// The recent arguments of one player that this seat has read.
    pub fn record(&self, who: Who) -> impl Iterator<Item = &'a Argument> {
        self.read.iter().copied().filter(move |it| it.by == who)
    }

    /// The last turn in which another player argued against this one, so far as it has read.
    pub fn last_crossed_by(&self, who: Who) -> Option<u32> {
        let last = self.record(who).filter(|it| it.against.contains(&self.me)).last()?;
        Some(self.mind.common.docket(last.id.number)?.turn)
    }

    /// Whether another player is known to have broken a deal with this one.
    pub fn cheated_by(&self, who: Who) -> bool {
        self.mind.deals_between(self.me, who).any(|deal| self.mind.breach(deal).is_some_and(|it| it.0 == who))
    }

    fn suspect(&self, who: Who) -> f32 {
        let mind = self.mind;
        let (ours, theirs) = (mind.board.side(self.me), mind.board.side(who));
        if who == self.me || theirs.is_some() && theirs == ours {
            return 0.0;
        } else if !self.has_sides() || theirs.is_some() {
            return if self.has_sides() || self.cheated_by(who) { 1.0 } else { 0.6 };
        }
        let leans = mind.seen().controlled_by(who).filter_map(|key| mind.book.extra(key)?.side);
        let looks: f32 = leans.map(|side| if Some(side) == ours { -0.05 } else { 0.1 }).sum();
        let deeds: f32 = self.record(who).map(|it| self.harm(mind, &it.plea.effects)).sum();
        // Police work is what keepers do, unless it is aimed at this player.
        let effects = self.record(who).flat_map(|it| &it.plea.effects);
        let policing = effects.filter(|effect| match **effect {
            Effect::Evidence { against: it, .. } | Effect::Arrest { suspect: it, .. } => !self.scene.is_ours(it),
            Effect::Steal { treasure, .. } => matches!(mind.board.kind(treasure), Some(Kind::Secret(_))),
            _ => false,
        });
        let policing = policing.count() as f32 * if self.is_keeper() { -0.15 } else { 0.15 };
        // Those with something to fetch have most to hide.
        let unread = mind.common.recent().filter(|it| it.by == who && !mind.has_read(it.number)).count();
        let furtive = unread.min(4) as f32 * if self.is_keeper() { 0.08 } else { -0.06 };
        let treachery = if self.cheated_by(who) { 0.4 } else { 0.0 };
        (0.5 + looks + 0.3 * deeds + policing + furtive + treachery).clamp(0.05, 1.0)
    }

    /// How much some effects would hurt the player, or below 0 help, going by `table`.
    pub fn harm(&self, table: &Mind, effects: &[Effect<Key>]) -> f32 {
        let ours = |key| table.board.controller(key) == Some(self.me);
        let reaches = || [false, true].into_iter().flat_map(|wanted| self.errands(wanted).map(move |it| (it, wanted)));
        let harm = |effect: &Effect<Key>| match *effect {
            Effect::Steal { treasure, .. } if table.board.carrier(treasure).is_some_and(ours) => 1.0,
            Effect::Steal { treasure, .. } if matches!(table.board.kind(treasure), Some(Kind::Secret(_))) => {
                if table.board.knowers(treasure).next().is_some_and(ours) { 0.4 } else { 0.0 }
            }
            Effect::Steal { treasure, .. } => {
                let prized = reaches().filter(|((card, ..), _)| *card == table.board.original(treasure));
                prized.map(|((.., worth), wanted)| if wanted && self.has_sides() { -worth } else { worth }).sum()
            }
            Effect::Move { character, to } => {
                let borne = reaches().filter(|((card, ..), _)| holders(table, *card).contains(&character));
                let arrives = |place| if table.board.outwards(to).any(|it| it == place) { 1.0 } else { -0.3 };
                let score: f32 =
                    borne.map(|((_, place, worth), wanted)| arrives(place) * if wanted { -worth } else { worth }).sum();
                score + if ours(character) { 0.5 } else { 0.0 }
            }
            Effect::Recruit { character: it }
            | Effect::Remove { character: it }
            | Effect::Arrest { suspect: it, .. }
                if ours(it) =>
            {
                1.0
            }
            Effect::Evidence { against, .. } if ours(against) => 0.5,
            Effect::Counter { counter, by: ..0, .. } if ours(counter) => 0.2,
            Effect::Release { character } if table.board.captor(character).is_some_and(ours) => 0.7,
            _ => pushed(table, effect).map_or(0.0, |(track, by)| -self.gain(table, track, by)),
        };
        effects.iter().map(harm).sum()
    }

    /// What the player gains if a track moves. A goal is worth less the further off it is, and a little more with a margin.
    pub fn gain(&self, table: &Mind, n: usize, by: i32) -> f32 {
        let track = table.track(n);
        let value = |at: i32| -> f32 {
            let stakes = self.stakes.iter().filter_map(|stake| match stake.when {
                Condition::Track { track: it, at_least, at_most } if it == n => {
                    let below = if at_least > track.min { at_least.saturating_sub(at) } else { i32::MIN };
                    let above = if at_most < track.max { at.saturating_sub(at_most) } else { i32::MIN };
                    let off = below.max(above) as f32 / stride(track) as f32;
                    let near =
                        if off > 0.0 { 0.8 * 0.75_f32.powi(off.ceil() as i32) } else { 1.0 - 0.12 * off.max(-2.0) };
                    Some(near * if stake.wanted { stake.worth } else { -stake.worth })
                }
                _ => None,
            });
            stakes.sum()
        };
        let now = table.board.track(n, track);
        value(now.saturating_add(by).clamp(track.min, track.max)) - value(now)
    }
}

/// The characters who are a card, or carry it or a copy, or know it.
pub(super) fn holders(mind: &Mind, card: Key) -> Vec<Key> {
    let holders = mind.bearers(card).into_iter().map(|it| mind.board.carrier(it).unwrap_or(it));
    holders.filter(|&it| mind.board.is(it, Kind::Character) && !mind.board.removed(it)).collect()
}
