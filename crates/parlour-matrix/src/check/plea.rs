//! Checking an argument as a whole (M4), and what it would give away (M10f).

use parlour_core::Sorting;

use super::{Checked, Plan, Wanted, illegal, lines, list, malformed, words};
use crate::v2::{
    wire::{Case, Effect, Fate, LIMITS, Who},
    world::{Belief, Key, Kind, Mind, Plea, Slot},
};

/// The private knowledge that an argument builds on.
#[derive(Default)]
pub(crate) struct Reliance {
    pub secrets: Vec<u32>,
    pub beliefs: Vec<Belief>,
}

impl Mind<'_> {
    /// Where a secret's card may lie (M10a), the default first. The table sees it laid, so only characters that are
    /// openly this seat's count. A faction with none has no place that is its own, and lays the card on the table.
    pub fn hiding_places(&self) -> Vec<Key> {
        let Some(me) = self.me else { return Vec::new() };
        let own: Vec<Key> = self.seen().controlled_by(me).collect();
        if own.is_empty() && self.faction_id(me).is_none() { self.seen().all(Kind::Place).collect() } else { own }
    }

    /// Reads an argument, and gives the warnings that go with it.
    pub fn weigh(&self, case: &Case) -> Checked<(Plea, Vec<String>)> {
        let text = words("text", &case.text, LIMITS.text)?;
        if case.secret && !self.book.settings.refereed() {
            return illegal("M16", "With no referee, there are no secret arguments.");
        }
        let mut cites = list("cites", &case.cites)?.to_vec();
        cites.order();
        cites.dedup();
        if let Some(&number) = cites.iter().find(|&&number| self.fact(number).is_none()) {
            if self.parts(number).iter().any(|it| it.is_colour() && it.fate == Some(Fate::Succeeded)) {
                return malformed("cites", format!("Argument {number} is only colour, and cannot be cited as a fact."));
            }
            return malformed("cites", format!("You know of no fact {number}."));
        }
        let under = if case.secret { self.hiding_place(case.under.as_deref())? } else { None };
        let (reasons, effects) = (lines("reasons", &case.reasons)?, self.read_effects(&case.effects)?);
        let sealed = self.book.settings.by_the_turn() && !case.secret && !self.is_referee() && !self.answers_openly();
        let plea = Plea { text, secret: case.secret || sealed, reasons, cites, effects, under, sealed };
        let warnings = self.warnings(&plea, &self.plan(&plea.effects, false)?);
        Ok((plea, warnings))
    }

    /// Whether an argument sent now would go under one that the table can read.
    fn answers_openly(&self) -> bool {
        self.opening().and_then(|opening| self.parent(opening)).is_some_and(|number| self.common.is_open(number))
    }

    /// Reads an argument whose author has accepted any warnings.
    pub fn plea(&self, case: &Case) -> Checked<Plea> {
        let (plea, warnings) = self.weigh(case)?;
        if !warnings.is_empty() && !case.disclose {
            let advice = "Choose to disclose that, or make it a secret argument.";
            return illegal("M10", format!("{} {advice}", warnings.join(" ")));
        }
        Ok(plea)
    }

    fn hiding_place(&self, chosen: Option<&str>) -> Checked<Option<Key>> {
        let places = self.hiding_places();
        let Some(id) = chosen else { return Ok(places.first().copied()) };
        let key = self.find("under", id, Wanted::CharacterOrPlace)?;
        if !(places.contains(&key) || places.is_empty() && self.seen().is(key, Kind::Place)) {
            return illegal(
                "M10",
                "A secret's card lies under a character that is openly yours, or at a place if you have none.",
            );
        }
        Ok(Some(key))
    }

    /// For the referee: the slots that a plan counts on and that are not as its author believes (M10d).
    pub fn clashes(&self, author: &Mind, plan: &Plan) -> Vec<Slot> {
        plan.reads.iter().copied().filter(|&slot| !self.board.agrees(&author.board, slot)).collect()
    }

    /// The other players whom some effects of `by`'s are aimed at, going by what the table sees (M18).
    pub fn aimed_at(&self, by: Who, effects: &[Effect<Key>]) -> Vec<Who> {
        let seen = self.seen();
        let victim = |effect: &Effect<Key>| match *effect {
            Effect::Move { character, .. } | Effect::Recruit { character } | Effect::Remove { character } => {
                seen.controller(character)
            }
            Effect::Evidence { against: it, .. } | Effect::Arrest { suspect: it, .. } => seen.controller(it),
            Effect::Counter { counter, by, ref status } if by < 0 || by == 0 && status.is_some() => {
                seen.controller(counter)
            }
            Effect::Steal { treasure, .. } => match seen.kind(treasure)? {
                Kind::Secret(number) => Some(self.common.docket(number)?.by),
                _ => seen.controller(seen.carrier(treasure)?),
            },
            Effect::Reveal { secret, .. } => Some(self.common.docket(secret)?.by),
            _ => None,
        };
        let mut victims: Vec<Who> = effects.iter().filter_map(victim).filter(|&who| who != by).collect();
        victims.order();
        victims.dedup();
        victims
    }

    pub fn reliance(&self, plea: &Plea, plan: &Plan) -> Reliance {
        if plea.secret && !plea.sealed {
            return Reliance::default();
        }
        let named = plea.effects.iter().flat_map(|effect| effect.cards()).map(Slot::Card);
        let mut slots: Vec<Slot> = named.chain(plan.reads.iter().copied()).collect();
        slots.order();
        slots.dedup();
        let differing = slots.into_iter().filter(|&slot| !self.board.agrees(self.seen(), slot));
        // What a submission did comes out with the report in any case, and its words never do.
        let lasting = |belief: &Belief| belief.secret.is_none_or(|number| !self.common.is_sealed(number));
        let beliefs: Vec<Belief> = differing.filter_map(|slot| self.belief(slot).cloned()).filter(lasting).collect();
        let mut secrets: Vec<u32> =
            beliefs.iter().filter_map(|belief| belief.secret).chain(plea.cites.clone()).collect();
        secrets.retain(|&number| !self.common.is_open(number) && !self.common.is_sealed(number));
        secrets.order();
        secrets.dedup();
        Reliance { secrets, beliefs }
    }

    /// Whether an argument could have these effects instead, and give away no more than its author agreed to.
    pub fn risks_no_more(&self, plea: &Plea, effects: &[Effect<Key>]) -> bool {
        let warnings = |plea: &Plea| self.plan(&plea.effects, false).map(|plan| self.warnings(plea, &plan)).ok();
        let agreed = warnings(plea).unwrap_or_default();
        warnings(&Plea { effects: effects.to_vec(), ..plea.clone() })
            .is_some_and(|now| now.iter().all(|it| agreed.contains(it)))
    }

    pub fn warnings(&self, plea: &Plea, plan: &Plan) -> Vec<String> {
        let Reliance { secrets, beliefs } = self.reliance(plea, plan);
        let loose = beliefs.iter().filter(|belief| belief.secret.is_none_or(|number| !secrets.contains(&number)));
        let loose = loose.map(|belief| {
            format!("This relies on something that the table will learn if it succeeds: {}.", self.told(&belief.change))
        });
        let secrets =
            secrets.iter().map(|n| format!("This relies on secret {n}, which everyone will read if it succeeds."));
        secrets.chain(loose).collect()
    }
}
