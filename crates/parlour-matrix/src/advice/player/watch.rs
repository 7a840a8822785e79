//! Stopping the others: watch, find evidence and arrest; win people and things back; steal secrets and tell them.

use parlour_core::Sorting;

use super::{
    outlook::{Outlook, holders},
    route::{Idea, Route},
};
use crate::v2::{
    advice::phrase::say,
    check::theft_of,
    wire::{Effect, Text, Who},
    world::{Docket, Key, Kind, Spot},
};

/// How many suspects, and how many secrets, a player thinks about at once.
const ATTENTION: usize = 3;
/// The chance of doing police work in secret, so that a secret alone does not show a side.
const HUSH: f64 = 0.2;

/// The chance that a secret succeeded, going by the dice that the table saw.
fn promise(docket: &Docket) -> f32 {
    match docket.faces[..] {
        [face] => [0.0, 0.1, 0.3, 0.6, 0.85, 1.0].get(usize::from(face).saturating_sub(1)).copied().unwrap_or(0.5),
        [one, other] => ((f32::from(one) + f32::from(other) - 4.0) / 6.0).clamp(0.0, 1.0),
        _ => 0.5,
    }
}

impl Outlook<'_> {
    /// The effects that make a case against someone, for the theft of something that they hold if there is one. The
    /// words are left for the argument to fill in.
    pub fn accusation(&self, against: Key) -> Vec<Effect<Key>> {
        let mind = self.mind;
        let thefts =
            mind.common.recent().flat_map(|it| mind.common.arguments.parts(it.number)).flat_map(|it| it.deeds());
        let stolen = thefts.filter_map(|it| match it {
            Effect::Steal { thief, treasure, .. } if thief == against => {
                mind.crime_called(&theft_of(&mind.mid(treasure)))
            }
            _ => None,
        });
        let crime = Effect::Crime { text: stolen.last().map_or_else(Text::default, |it| mind.name(it).into()) };
        let needed = mind.book.procedure.charges || mind.board.all(Kind::Crime).next().is_none();
        [Effect::Evidence { against, text: Text::default() }].into_iter().chain(needed.then_some(crime)).collect()
    }

    /// The nearest place that is not in `place`.
    fn way_out(&self, place: Key) -> Option<Key> {
        let outside =
            self.mind.board.all(Kind::Place).filter(|&it| self.mind.board.outwards(it).all(|outer| outer != place));
        outside.min_by_key(|&it| self.scene.distance(Spot::At(place), Spot::At(it)))
    }

    pub fn watch(&self, ideas: &mut Vec<Idea>) {
        let (mind, scene) = (self.mind, &self.scene);
        let threats = scene.cast.iter().map(|it| {
            let enmity = it.controller.map_or(0.0, |who| self.enmity(who));
            let nuisance = if self.is_keeper() {
                0.7
            } else if it.authority && self.has_sides() {
                0.4
            } else {
                0.0
            };
            (it.key, nuisance * enmity * enmity)
        });
        let mut threats: Vec<(Key, f32)> = threats.collect();
        for (card, place, worth) in self.errands(false) {
            for holder in holders(mind, card) {
                let (Some(figure), arrived) = (scene.figure(holder), mind.within(holder, place)) else { continue };
                let danger = worth * figure.controller.map_or(0.25, |who| 1.3 * self.enmity(who).powi(2));
                let route = Route::new(self);
                if let Some(out) = self.way_out(place).filter(|_| arrived && !self.is_posted(holder)) {
                    let why = say(&["it scores against you while {a} [is] in {b}"], &[holder, place]);
                    let fetched = route.clone().enlist(holder).bring(holder, Spot::At(out));
                    ideas.push(fetched.idea(1.5 * worth, HUSH, why.clone()));
                    ideas.push(route.argue(&[Effect::Move { character: holder, to: out }]).idea(worth, HUSH, why));
                } else if !scene.is_ours(holder) && figure.captor.is_none() {
                    threats.iter_mut().filter(|it| it.0 == holder).for_each(|it| it.1 += danger);
                    let why = say(&["in other hands, {a} could end up in {b}"], &[holder, place]);
                    ideas.push(route.argue(&[Effect::Recruit { character: holder }]).idea(0.8 * danger, HUSH, why));
                }
            }
            self.recover(card, place, worth, ideas);
        }
        threats.retain(|&(key, threat)| {
            threat > 0.1
                && scene.figure(key).is_some_and(|it| {
                    it.captor.is_none() && it.at != Spot::Missing && it.controller.is_some_and(|who| who != self.me)
                })
        });
        threats.order_by(|a, b| b.1.total_cmp(&a.1));
        threats.into_iter().take(ATTENTION).for_each(|(suspect, threat)| self.pursue(suspect, threat, ideas));
    }

    /// Takes a thing back from a rival's hands, or from the place where it scores.
    fn recover(&self, card: Key, place: Key, worth: f32, ideas: &mut Vec<Idea>) {
        let board = &self.mind.board;
        for (treasure, at) in self.sources(card).into_iter().filter(|it| board.is(it.0, Kind::Thing)) {
            let (holder, arrived) =
                (board.carrier(treasure).and_then(|it| board.controller(it)), self.mind.within(treasure, place));
            let danger =
                if arrived && holder != Some(self.me) { 1.0 } else { holder.map_or(0.0, |who| self.enmity(who)) };
            for thief in self.agents(at, 0).into_iter().filter(|_| danger > 0.4) {
                let route = Route::new(self).enlist(thief).bring(thief, at).argue(&[Effect::Steal {
                    thief,
                    treasure,
                    copy: false,
                }]);
                let out = self.way_out(place).filter(|_| arrived).map_or(at, Spot::At);
                let why = say(&["{a} must be got back"], &[treasure]);
                ideas.push(route.bring(thief, out).idea(worth * danger, HUSH, why));
            }
        }
    }

    /// An officer, the evidence, and the arrest.
    fn pursue(&self, suspect: Key, threat: f32, ideas: &mut Vec<Idea>) {
        let at = self.scene.at(suspect);
        // An arrest moves nobody, so it is too late for someone who is already home.
        if self.errands(false).any(|(_, place, _)| self.mind.within(suspect, place)) {
            return;
        }
        let may_serve =
            |controller: Option<Who>| controller == Some(self.me) || controller.is_none() && self.movable.is_empty();
        let mut officers: Vec<_> =
            self.scene.cast.iter().filter(|it| it.authority && may_serve(it.controller)).collect();
        officers.order_by_key(|it| (it.controller.is_none(), self.scene.distance(it.at, at)));
        for officer in officers.into_iter().map(|it| it.key).filter(|&it| !self.is_posted(it)).take(ATTENTION + 1) {
            let mut route = Route::new(self).enlist(officer).bring(officer, at);
            let mut why = say(&["you know of a crime and have evidence, so {a} can arrest {b}"], &[officer, suspect]);
            if self.mind.cases_against(suspect).is_empty() {
                route = route.argue(&self.accusation(suspect));
                why = say(&["with evidence, {a} could arrest {b}"], &[officer, suspect]);
            }
            if !self.scene.is_ours(officer) {
                why = say(&["to arrest {b} you need one of the authorities, such as {a}"], &[officer, suspect]);
            }
            let route = route.argue(&[Effect::Arrest { officer, suspect }]);
            let hush = if route.is_last_step() { 0.0 } else { HUSH };
            ideas.push(route.idea(1.5 * threat, hush, why));
        }
    }

    pub fn pry(&self, ideas: &mut Vec<Idea>) {
        let (mind, turn) = (self.mind, self.mind.common.clock.turn);
        let lost =
            self.errands(true).any(|(card, ..)| !mind.board.is(card, Kind::Character) && self.sources(card).is_empty());
        let mut unread: Vec<(&Docket, f32)> = Vec::new();
        for docket in mind.common.recent().filter(|it| it.secret && !it.live && it.by != self.me) {
            if !mind.has_read(docket.number) {
                let need = if lost {
                    1.0
                } else if self.is_keeper() {
                    self.enmity(docket.by)
                } else {
                    0.15
                };
                unread.push((docket, need * promise(docket) * 0.8_f32.powi((turn - docket.turn).min(20) as i32)));
            } else if let Some(fact) = mind.fact(docket.number).filter(|_| !mind.common.is_open(docket.number)) {
                let worth = self.harm(mind, &fact.deeds()).min(1.0) * 0.25;
                let why = say(&["once secret {w} is out, anyone can act on it"], &[]).word(docket.number.to_string());
                let told = Route::new(self).argue(&[Effect::Reveal { secret: docket.number, to: None }]);
                ideas.push(told.idea(worth, 0.0, why));
            }
        }
        unread.order_by(|a, b| b.1.total_cmp(&a.1));
        // What is learned on the last turn comes too late.
        for (docket, worth) in unread.into_iter().take(ATTENTION).filter(|_| self.turns_left > 1) {
            let Some(treasure) = mind.secret_card(docket.number) else { continue };
            let why = say(&["{w} is up to something, and {a} may say what"], &[treasure]).word(mind.person(docket.by));
            let seen = mind.seen();
            let at = seen.at(seen.knowers(treasure).next().unwrap_or(treasure));
            for thief in self.agents(at, 0) {
                let route = Route::new(self).enlist(thief).bring(thief, at);
                ideas.push(route.argue(&[Effect::Steal { thief, treasure, copy: false }]).idea(
                    0.9 * worth,
                    1.5 * HUSH,
                    why.clone(),
                ));
            }
            if self.scene.cast.is_empty() {
                let told = Route::new(self).argue(&[Effect::Reveal { secret: docket.number, to: None }]);
                ideas.push(told.idea(worth, 0.0, why));
            }
        }
    }
}
