//! Which story an effect calls for, and the people, places and motives that go into it.

use parlour_core::PlayerRng;
use rand::seq::IndexedRandom;

use super::lines::*;
use crate::v2::{
    advice::{
        judge::{Scene, pushed},
        phrase::{Pen, Phrase, least_worn, say},
    },
    grammar::is_plural,
    wire::{Effect, Text},
    world::{Key, Kind, Sort, Spot},
};

/// Where in its place a character is: one of the place's spots, or else just the place.
fn setting(scene: &Scene, key: Key, rng: &mut PlayerRng) -> Text {
    let Spot::At(place) = scene.at(key) else { return Text::default() };
    if scene.mind.board.captor(key).is_some() {
        return "in the cells".into();
    }
    let spots = scene.mind.book.extra(place).map_or(&[][..], |extra| &extra.spots);
    least_worn(scene.mind, spots, |it| it, rng)
        .map_or_else(|| format!("in {}", scene.mind.mid(place)).into(), |it| it.0.clone())
}

/// A secret as the story knows it, and not by its number. The story may have `named` its keeper already.
fn affair(scene: &Scene, number: u32, named: bool) -> String {
    let Some(docket) = scene.mind.common.docket(number) else { return String::new() };
    if named {
        return format!("what really went on in turn {}", docket.turn);
    }
    let host = docket.under.filter(|&it| scene.mind.board.is(it, Kind::Character));
    let (who, were) = host.map_or_else(
        || (scene.mind.person(docket.by), false),
        |it| (Pen::familiar(scene.mind).clause(&say(&["{a}"], &[it])), is_plural(scene.mind.name(it))),
    );
    format!("what {who} {} up to in turn {}", if were { "were" } else { "was" }, docket.turn)
}

fn motive<'a>(scene: &Scene<'a>, key: Key) -> &'a [Text] {
    scene.mind.book.extra(key).map_or(&[], |extra| &extra.motives)
}

/// The story of an effect. `clue` is the evidence, if it finds any.
pub(super) fn tell(scene: &Scene, effect: &Effect<Key>, sort: Sort, clue: Text, rng: &mut PlayerRng) -> Phrase {
    if let Some(story) = super::units::despatch(scene, effect) {
        return story;
    }
    let board = &scene.mind.board;
    match *effect {
        Effect::Recruit { character } if scene.is_ours(character) => say(SENT_FOR, &[character]),
        Effect::Recruit { character } => {
            let envoy = scene.envoy(character);
            let lure = envoy.and_then(|it| scene.shared_motive(it, character)).or(motive(scene, character).choose(rng));
            let story = match envoy {
                Some(envoy) if lure.is_some() && scene.at(envoy) != scene.at(character) => {
                    say(OFFER_AFAR, &[envoy, character])
                }
                Some(envoy) => say(if lure.is_some() { OFFER } else { PLAIN_OFFER }, &[envoy, character]),
                None => say(if lure.is_some() { LETTER } else { PLAIN_LETTER }, &[character]),
            };
            story.word(setting(scene, character, rng)).word(lure.cloned().unwrap_or_default())
        }
        Effect::Steal { thief, treasure, copy } => {
            let near = |&it: &Key| it != thief && scene.mind.seen().at(it).meets(scene.at(thief));
            let holder = board.carrier(treasure).or(scene.mind.seen().knowers(treasure).find(near));
            let forms = match (board.kind(treasure), holder) {
                (Some(Kind::Secret(_)), Some(_)) => PRY,
                (Some(Kind::Secret(_)), None) => FIND_OUT,
                (Some(Kind::Knowledge), Some(_)) => OVERHEAR,
                (Some(Kind::Knowledge), None) => LEARN,
                _ if copy => COPY,
                (_, Some(_)) => SNATCH,
                (_, None) => TAKE,
            };
            let story = say(forms, &[thief, treasure, holder.unwrap_or(thief)]).word(setting(
                scene,
                holder.unwrap_or(thief),
                rng,
            ));
            match board.kind(treasure) {
                Some(Kind::Secret(number)) => story.word(affair(scene, number, holder.is_some())),
                _ => story,
            }
        }
        Effect::Move { character, to } => {
            let forms = match scene.distance(scene.at(character), Spot::At(to)) {
                _ if !scene.is_ours(character) => LURE,
                0 => STEP,
                _ if scene.is_prize(character) => TRIP,
                _ => JOURNEY,
            };
            say(forms, &[character, to])
        }
        Effect::Evidence { against, .. } => {
            let story = match scene.watcher(against) {
                Some(watcher) => say(if sort == Sort::Main { SEARCH } else { CAUGHT }, &[watcher, against]),
                None => say(TIP_OFF, &[against]),
            };
            story.word(setting(scene, against, rng)).word(clue)
        }
        Effect::Arrest { officer, suspect } => say(ARREST, &[officer, suspect]).word(setting(scene, suspect, rng)),
        Effect::Release { character } => match scene.rescuer(character) {
            Some((friend, _)) => say(RESCUE, &[friend, character]),
            None => say(ESCAPE, &[character]),
        },
        Effect::Reveal { secret, .. } => say(EXPOSE, &[]).word(affair(scene, secret, false)),
        _ => match pushed(scene.mind, effect) {
            Some((track, by)) => push(scene, track, by, rng),
            None => say(&["{w}"], &[]).word(scene.mind.effect_words(effect)),
        },
    }
}

fn push(scene: &Scene, n: usize, by: i32, rng: &mut PlayerRng) -> Phrase {
    let (mind, track) = (scene.mind, scene.mind.track(n));
    let own = if by > 0 { &track.raised_by } else { &track.lowered_by };
    let ways: Vec<&str> = if own.is_empty() { EFFORTS.to_vec() } else { own.iter().map(|it| &**it).collect() };
    let way = least_worn(mind, &ways, |it| it, rng).map_or("", |it| it.0);
    let crew: Vec<Key> = scene.crew().map(|it| it.key).collect();
    let forms = if !own.is_empty() {
        ACTS
    } else if by > 0 {
        RAISE
    } else {
        LOWER
    };
    let story = match scene.expert(track).map(|it| it.0).or(crew.choose(rng).copied()) {
        Some(actor) => say(forms, &[actor]),
        None => say(forms, &[]).by(patron(scene)),
    };
    story.word(track.name.clone()).word(way)
}

/// The player's faction, or else the player, to stand for `{a}` when there is no character.
fn patron(scene: &Scene) -> Text {
    let faction = scene.mind.common.player(scene.by).and_then(|it| scene.mind.book.factions.get(it.faction?));
    faction.map_or_else(|| scene.mind.person(scene.by).into(), |it| it.name.clone())
}

/// Something that sounds well and cannot be checked, for an argument that has no better reason.
pub(super) fn basis(scene: &Scene, effect: &Effect<Key>) -> Option<Phrase> {
    Some(match *effect {
        Effect::Recruit { character } => say(
            &[
                "{a} [has] nothing to lose by listening",
                "nobody else has made {a} an offer today",
                "everybody has a price, even {a}",
                "{a} could do with a friend",
            ],
            &[character],
        ),
        Effect::Steal { thief, .. } => say(
            &[
                "{a} [has] only to wait for the moment",
                "nobody can be careful all day, and {a} can wait",
                "{a} [has] thought this through",
                "luck owes {a} something",
            ],
            &[thief],
        ),
        Effect::Move { character, .. } if !scene.is_ours(character) => {
            say(&["{a} will hardly ignore an official letter", "{a} [hates] a fuss"], &[character])
        }
        Effect::Move { character, to } => say(
            &[
                "{a} [has] urgent business in {b}",
                "{a} [has] nothing to gain by staying",
                "people go to {b} every day, and why not {a}?",
                "{a} [travels] light",
            ],
            &[character, to],
        ),
        Effect::Evidence { against, .. } => say(
            &[
                "{a} cannot be careful for ever",
                "somebody always talks, and {a} [has] neighbours",
                "{a} [has] been seen in odd company",
                "nobody has looked closely at {a} before",
            ],
            &[against],
        ),
        Effect::Arrest { suspect, .. } => say(
            &["{a} [has] nowhere to run", "{a} [does] not expect it today", "the warrant for {a} is signed"],
            &[suspect],
        ),
        Effect::Release { character } => {
            say(&["{a} [has] not been tried yet", "nobody has been told to take special care of {a}"], &[character])
        }
        _ => {
            let (n, _) = pushed(scene.mind, effect)?;
            let track = scene.mind.track(n);
            let forms = &[
                "the {w} track stands at {x}, and has room to move",
                "with the {w} track at {x}, somebody has to act",
            ];
            say(forms, &[]).word(track.name.clone()).word(scene.mind.seen().track(n, track).to_string())
        }
    })
}

/// Works towards an objective that only a person can judge.
pub(super) fn lobby(scene: &Scene, objective: Text) -> Phrase {
    let forms = &[
        "after much quiet work, {a} [gets] what was wanted: “{w}”",
        "{a} [calls] in a debt, and one aim is met: “{w}”",
    ];
    say(forms, &[]).by(patron(scene)).word(objective)
}

/// Passes the time.
pub(super) fn idle(scene: &Scene, actor: Option<Key>, rng: &mut PlayerRng) -> Phrase {
    let forms = &[
        "{a} [spends] the day {w} being agreeable, and [makes] some useful friends",
        "{a} [learns] who comes and goes {w}, and at what hours",
        "{a} [does] somebody a kindness {w}, which will be remembered",
        "{a} [keeps] quiet, [listens] hard, and [ends] the day better informed than anyone",
        "{a} [lets] a flattering rumour go round, and [is] careful not to deny it",
    ];
    match actor {
        Some(actor) => say(forms, &[actor]).word(setting(scene, actor, rng)),
        None => say(forms, &[]).by(patron(scene)),
    }
}
