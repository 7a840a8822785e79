//! Which facts an argument can build on. One helps if it concerns the same people or things, until it has led to a
//! success of the same player's.

use parlour_core::Sorting;

use super::{Ground, pushed};
use crate::v2::{
    advice::{
        names::{Names, mentions},
        phrase::{Forms, say},
    },
    wire::{Effect, Fate, Who},
    world::{Argument, Key, Kind, Mind, Sort, Topic},
};

/// A fact, boiled down to what it can help with.
pub(super) struct Fact {
    number: u32,
    /// The cards that the arguer's own fact was about, what it makes easier for each, and how to say so.
    prepares: Vec<(Key, Step, Forms)>,
    /// Those whom it shows in a bad light, whoever argued it.
    accuses: Vec<Key>,
    /// The tracks that the arguer pushed, and whether upwards. Free text may have gone either way.
    pushes: Vec<(usize, Option<bool>)>,
}

const ACCUSED: Forms = &["fact {w} points to {a}", "{a} [has] some explaining to do, after fact {w}"];
const PUSHED: Forms =
    &["it follows up fact {w}", "fact {w} has already set things moving", "it worked before, in fact {w}"];
const NAMED: Forms = &["fact {w} has already brought in {a}", "the ground was prepared in fact {w}"];

/// What a fact may prepare for.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Theft,
    Journey,
    Arrest,
    Offer,
    Anything,
}

fn prepares(mind: &Mind, effect: &Effect<Key>) -> Vec<(Key, Step, Forms)> {
    const WON: Forms =
        &["{a} [has] been won over already, as fact {w} tells", "{a} [has] been eager to please since fact {w}"];
    const OPENED: Forms = &["fact {w} opened the door for {a}"];
    match *effect {
        Effect::Recruit { character } => {
            [Step::Theft, Step::Journey, Step::Arrest].map(|step| (character, step, WON)).into()
        }
        Effect::Steal { treasure, .. } if matches!(mind.board.kind(treasure), Some(Kind::Secret(_))) => Vec::new(),
        Effect::Steal { thief, .. } => vec![
            (thief, Step::Theft, &["{a} [has] done it before, in fact {w}", "fact {w} shows that {a} [has] the nerve"]),
            (
                thief,
                Step::Journey,
                &["{a} [has] been ready to leave since fact {w}", "after fact {w}, {a} [has] every reason to hurry"],
            ),
        ],
        Effect::Move { character, .. } => {
            vec![(character, Step::Theft, &["{a} [has] had time to look about since fact {w}"])]
        }
        Effect::Release { character } => vec![(character, Step::Journey, &["fact {w} gave {a} a head start"])],
        Effect::Admit { character, .. } => vec![(character, Step::Theft, OPENED)],
        Effect::HandOver { to, .. } => vec![(to, Step::Journey, NAMED)],
        Effect::Evidence { against, .. } => vec![(against, Step::Offer, &["fact {w} gives a hold over {a}"])],
        _ => Vec::new(),
    }
}

impl Fact {
    pub fn all(mind: &Mind, by: Who, cites: Option<&[u32]>) -> Vec<Self> {
        let mut numbers = cites.map_or_else(|| mind.common.recent().map(|it| it.number).collect(), <[u32]>::to_vec);
        numbers.order();
        numbers.dedup();
        let known = |number: u32| mind.fact(number).filter(|_| mind.may_read(number));
        let spent = |number: u32| {
            let mut later = mind.on(Topic::BuiltOn(number)).filter_map(known);
            later.any(|it| it.by == by && it.fate == Some(Fate::Succeeded) && it.plea.cites.contains(&number))
        };
        let usable = numbers.into_iter().rev().filter_map(known).filter(|it| !spent(it.id.number));
        usable.map(|it| Self::of(mind, it, by)).collect()
    }

    fn of(mind: &Mind, fact: &Argument, by: Who) -> Self {
        let (effects, text) = (&fact.deeds(), fact.wording());
        let accuses = effects.iter().filter_map(|effect| match *effect {
            Effect::Evidence { against: it, .. } | Effect::Steal { thief: it, .. } => Some(it),
            _ => None,
        });
        let mut it =
            Self { number: fact.id.number, prepares: Vec::new(), accuses: accuses.collect(), pushes: Vec::new() };
        if fact.by == by && effects.is_empty() && fact.sort == Sort::Main {
            let cards =
                Names::new(mind).find(text).into_iter().map(|it| it.0).filter(|&it| !mind.board.is(it, Kind::Place));
            it.prepares.extend(cards.map(|card| (card, Step::Anything, NAMED)));
            let tracks = mind.tracks().filter(|(_, track)| mentions(text, &track.name));
            it.pushes.extend(tracks.map(|(n, _)| (n, None)));
        } else if fact.by == by {
            it.prepares.extend(effects.iter().flat_map(|effect| prepares(mind, effect)));
            it.pushes.extend(effects.iter().filter_map(|effect| pushed(mind, effect)).map(|(n, by)| (n, Some(by > 0))));
        }
        it
    }

    /// Its number, and what it does for an effect.
    pub fn help(&self, mind: &Mind, effect: &Effect<Key>) -> Option<(u32, Ground)> {
        let phrase = match *effect {
            Effect::Evidence { against: it, .. } | Effect::Arrest { suspect: it, .. } if self.accuses.contains(&it) => {
                say(ACCUSED, &[it])
            }
            Effect::Track { .. } => {
                let (track, by) = pushed(mind, effect)?;
                self.pushes.iter().find(|(n, up)| *n == track && up.is_none_or(|up| up == (by > 0)))?;
                say(PUSHED, &[])
            }
            _ => {
                let step = match *effect {
                    Effect::Steal { thief, .. } => Some((thief, Step::Theft)),
                    Effect::Move { character, .. } => Some((character, Step::Journey)),
                    Effect::Arrest { officer, .. } => Some((officer, Step::Arrest)),
                    Effect::Recruit { character } => Some((character, Step::Offer)),
                    _ => None,
                };
                let fits = |card, prepared| {
                    step == Some((card, prepared)) || prepared == Step::Anything && effect.cards().contains(&card)
                };
                self.prepares.iter().find(|it| fits(it.0, it.1)).map(|&(card, _, forms)| say(forms, &[card]))?
            }
        };
        Some((self.number, Ground { weight: 1, phrase: phrase.word(self.number.to_string()) }))
    }
}
