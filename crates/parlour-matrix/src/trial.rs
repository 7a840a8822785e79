//! What an argument must throw under its scenario's procedure, and what a throw means (M5, M20).

use crate::v2::{
    formula::{Formula, Spread},
    scenario::{Omen, Procedure, PublicScenario, Rung, Upshot},
    wire::{Margin, OddsView, Rating, Test},
};

/// What one point added to a throw is worth in a poll, in per cent.
const POLL_POINT: i32 = 10;

#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    procedure: &'a Procedure,
    test: Test,
    /// The rating, if the test is one.
    rung: Option<&'a Rung>,
    spread: &'a Spread,
    /// What partners and bonuses add.
    help: i32,
    /// What pros and cons add.
    net: i32,
    /// The least total that succeeds; in a poll, the most.
    needs: i32,
}

impl PublicScenario {
    /// The dice that a secret is seen to be thrown with, whatever its chance (M10).
    pub fn usual_dice(&self) -> Formula {
        let test = match self.settings.weighs_points() {
            true => Test::ProsAndCons { pros: 0, cons: 0 },
            false => Test::Rated { rating: Rating::Average },
        };
        self.procedure.trial(test, 0).dice()
    }
}

impl Procedure {
    pub fn trial(&self, test: Test, help: i32) -> Trial<'_> {
        let (spread, needs, net) = match test {
            Test::Rated { rating } => (&self.rung(rating).spread, self.rung(rating).needs, 0),
            Test::ProsAndCons { pros, cons } => (&self.weighed.0, self.weighed.1, i32::from(pros) - i32::from(cons)),
            Test::Poll { percent } => (&self.polled, i32::from(percent) + POLL_POINT * help, 0),
        };
        let rung = if let Test::Rated { rating } = test { Some(self.rung(rating)) } else { None };
        Trial { procedure: self, test, rung, spread, help, net, needs }
    }

    /// The trial of each rating, strongest first.
    pub fn ladder(&self, help: i32) -> impl Iterator<Item = Trial<'_>> {
        self.rungs.iter().map(move |rung| Trial {
            rung: Some(rung),
            spread: &rung.spread,
            needs: rung.needs,
            ..self.trial(Test::Rated { rating: rung.rating }, help)
        })
    }
}

impl<'a> Trial<'a> {
    pub fn dice(self) -> Formula {
        self.spread.dice
    }

    fn is_poll(self) -> bool {
        matches!(self.test, Test::Poll { .. })
    }

    fn added(self) -> i32 {
        if self.is_poll() { 0 } else { self.net + self.help }
    }

    pub fn total(self, faces: &[u8]) -> i32 {
        self.dice().total(faces) + self.added()
    }

    /// By how much a throw beats what it needs; below 0, it fails.
    pub fn spare(self, faces: &[u8]) -> i32 {
        if self.is_poll() { self.needs - self.total(faces) } else { self.total(faces) - self.needs }
    }

    pub fn chance(self) -> f64 {
        if self.is_poll() { self.spread.at_most(self.needs) } else { self.spread.at_least(self.needs - self.added()) }
    }

    pub fn margin(self, faces: &[u8]) -> Margin {
        match self.spare(faces).div_euclid(self.spread.pip()) {
            2.. => Margin::YesAnd,
            1 => Margin::Yes,
            0 => Margin::YesBut,
            -1 => Margin::NoBut,
            -2 => Margin::No,
            _ => Margin::NoAnd,
        }
    }

    /// The band that a throw falls in, then its specials. A poll's die has neither.
    pub fn upshots(self, faces: &[u8]) -> Vec<&'a Upshot> {
        if self.is_poll() || faces.is_empty() {
            return Vec::new();
        }
        let (bands, kept) = (&self.procedure.bands, self.dice().kept(faces));
        let score = if self.procedure.relative { self.spare(faces) } else { self.total(faces) };
        let band = bands.iter().find(|band| score >= band.0).or(bands.last());
        let specials = self.procedure.specials.iter().filter(|special| match special.0 {
            Omen::Doubles => faces.len() > 1 && faces.iter().all(|&face| face == faces[0]),
            Omen::Highest => kept.iter().all(|&face| face == self.dice().sides),
            Omen::Lowest => kept.iter().all(|&face| face == 1),
        });
        band.map(|band| &band.1).into_iter().chain(specials.map(|special| &special.1)).collect()
    }

    pub fn described(self) -> OddsView {
        let mut said = self.test.described();
        if self.help == 0 && (!self.procedure.own_dice || self.is_poll()) {
            return said;
        }
        if let Some(rung) = self.rung {
            said.label = rung.name.to_string();
        }
        if self.help != 0 {
            said.label += &format!(", {:+} for help", self.help);
        }
        said.needs = match self.dice() {
            _ if self.is_poll() => format!("{} or less out of 100", self.needs),
            dice if dice.count == 0 => "no dice".to_owned(),
            dice => format!("{} or more on {}", self.needs - self.added(), dice.in_words()),
        };
        OddsView { chance: self.chance(), ..said }
    }
}
