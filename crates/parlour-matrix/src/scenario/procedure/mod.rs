//! A scenario's own procedure, checked (M20 to M22). One that states none has the usual.

mod draft;

pub use draft::*;

use parlour_core::Sorting;

use super::{TURN_LIMIT, names::Faults};
use crate::v2::{
    formula::{Formula, Spread},
    wire::{BonusView, Cue, LIMITS, Labels, Rating, Text},
};

/// The furthest from 0 that any of its numbers may be.
const BOUND: i32 = 1000;
/// The most ratings: each has a digit on the referee's keyboard.
const RATING_LIMIT: usize = 9;

#[derive(Debug, PartialEq)]
pub(crate) struct Procedure {
    /// Whether its dice or ratings are not the usual ones.
    pub own_dice: bool,
    /// Strongest first, and never empty.
    pub rungs: Vec<Rung>,
    /// For pros and cons: the dice, and what they need.
    pub weighed: (Spread, i32),
    pub polled: Spread,
    /// Highest first.
    pub bands: Vec<(i32, Upshot)>,
    /// Whether the bands go by the margin, and not the total.
    pub relative: bool,
    pub specials: Vec<(Omen, Upshot)>,
    pub labels: Labels,
    pub arguments: u8,
    pub practice: bool,
    pub dates: Vec<Text>,
    pub joint: Option<i32>,
    pub bonus: Option<BonusView>,
    pub projects: Option<u8>,
    pub saving: bool,
    pub charges: bool,
    pub colour: bool,
}

/// A rating, and what it throws. The scenario's ratings are spread over the usual six, which name them in actions.
/// Past six they share those names, and are told apart by their places.
#[derive(Debug, PartialEq)]
pub(crate) struct Rung {
    pub rating: Rating,
    pub name: Text,
    pub spread: Spread,
    pub needs: i32,
}

/// A band or a special.
#[derive(Debug, PartialEq)]
pub(crate) struct Upshot {
    pub cue: Cue,
    pub earns: i32,
}

impl Faults {
    pub(super) fn within(&mut self, path: &str, number: Option<i32>, least: i32, most: i32) -> Option<i32> {
        if number.is_some_and(|number| !(least..=most).contains(&number)) {
            self.add(path, format!("This runs from {least} to {most}."));
        }
        number.map(|number| number.clamp(least, most))
    }

    fn dice(&mut self, path: String, written: &Option<String>) -> Option<Spread> {
        written.as_ref()?.parse().map(Formula::spread).map_err(|why: String| self.add(path, why)).ok()
    }

    fn upshot(&mut self, at: &str, (name, prompt, earns): (&str, &str, Option<i32>), has_bonus: bool) -> Upshot {
        if earns.is_some() && !has_bonus {
            self.add(format!("{at}.earns"), "There is no bonus to earn. Name one in the procedure.");
        }
        let name = self.name(format!("{at}.name"), name);
        let cue = Cue { name, prompt: self.text(format!("{at}.prompt"), prompt, LIMITS.line) };
        Upshot { cue, earns: self.within(&format!("{at}.earns"), earns, -9, 9).unwrap_or(0) }
    }
}

impl Procedure {
    pub(super) fn read(draft: &ProcedureDraft, faults: &mut Faults) -> Self {
        let sizes = [
            ("ratings", draft.ratings.len(), RATING_LIMIT),
            ("bands", draft.bands.len(), 12),
            ("specials", draft.specials.len(), 6),
            ("dates", draft.dates.len(), TURN_LIMIT as usize),
        ];
        if let Some((key, count, limit)) = sizes.into_iter().find(|it| it.1 > it.2) {
            faults.add(format!("procedure.{key}"), format!("There are {count} {key}; the limit is {limit}."));
            return Self::read(&ProcedureDraft::default(), faults);
        }
        let dice = faults.dice("procedure.dice".into(), &draft.dice);
        let needs = faults.within("procedure.needs", draft.needs, -BOUND, BOUND);
        let weighed = dice.clone().unwrap_or_else(|| Formula::plain(2, 6).spread());
        let even = needs.unwrap_or_else(|| weighed.needed_for(0.5));

        let has_bonus = draft.bonus.is_some();
        let specials = draft.specials.iter().enumerate().map(|(n, it)| {
            (it.on, faults.upshot(&format!("procedure.specials[{n}]"), (&it.name, &it.prompt, it.earns), has_bonus))
        });
        let specials = specials.collect();
        let labels = draft.labels.clone().unwrap_or_default();
        let [action, outcome, reason] =
            [("action", labels.action), ("outcome", labels.outcome), ("reason", labels.reason)]
                .map(|(key, label)| label.map(|label| faults.name(format!("procedure.labels.{key}"), &label)));
        let bonus = draft.bonus.as_ref().map(|it| {
            let most = faults.within("procedure.bonus.most", it.most, 1, 99).unwrap_or(3);
            BonusView {
                name: faults.name("procedure.bonus.name".into(), &it.name),
                worth: faults.within("procedure.bonus.worth", it.worth, 1, BOUND).unwrap_or(1),
                start: faults.within("procedure.bonus.start", it.start, 0, most).unwrap_or(0),
                most,
                on_failure: it.on_failure,
            }
        });
        let mut small = |path, number: Option<u8>, least| faults.within(path, number.map(i32::from), least, 6);
        let (arguments, projects) =
            (small("procedure.arguments", draft.arguments, 1), small("procedure.projects", draft.projects, 2));
        Self {
            own_dice: dice.is_some() || needs.is_some() || !draft.ratings.is_empty(),
            rungs: read_ratings(draft, dice, needs, faults),
            weighed: (weighed, even),
            polled: Formula::plain(1, 100).spread(),
            bands: read_bands(draft, faults),
            relative: draft.bands.iter().any(|band| band.margin.is_some()),
            specials,
            labels: Labels { action, outcome, reason },
            arguments: arguments.unwrap_or(1) as u8,
            practice: draft.practice,
            dates: faults.words("procedure.dates", &draft.dates),
            joint: faults.within("procedure.joint", draft.joint, 0, BOUND),
            bonus,
            projects: projects.map(|most| most as u8),
            saving: draft.saving,
            charges: draft.charges,
            colour: draft.colour,
        }
    }

    /// The scenario's rating that is nearest to one of the usual six; of two as near, the stronger.
    pub fn rung(&self, rating: Rating) -> &Rung {
        let nearest = self.rungs.iter().min_by_key(|rung| (rung.rating as u8).abs_diff(rating as u8));
        nearest.expect("there is always a rating")
    }

    /// Whether every rating throws the same dice, so that seeing a secret's says nothing of its rating (M10a).
    pub fn dice_look_alike(&self) -> bool {
        let look = |rung: &Rung| (rung.spread.dice.count, rung.spread.dice.sides);
        self.rungs.iter().all(|rung| look(rung) == look(&self.rungs[0]))
    }

    pub fn date(&self, turn: u32) -> Option<&Text> {
        self.dates.get((turn as usize).checked_sub(1)?)
    }
}

fn read_ratings(draft: &ProcedureDraft, dice: Option<Spread>, needs: Option<i32>, faults: &mut Faults) -> Vec<Rung> {
    let dice = dice.unwrap_or_else(|| Formula::plain(1, 6).spread());
    // A last rating that always fails stands for stupid, and the rest are spread as if it were not there.
    let hopeless = draft.ratings.len() > 1 && draft.ratings.last().is_some_and(|it| it.fails);
    let places: &[usize] = match draft.ratings.len() - usize::from(hopeless) {
        0 if dice.dice.count == 0 => {
            let rung = |rating, name: &str, needs| Rung { rating, name: name.into(), spread: dice.clone(), needs };
            return vec![rung(Rating::Strong, "it happens", 0), rung(Rating::Weak, "it fails", 1)];
        }
        0 => {
            let usual = |rating: Rating| {
                let needs = dice.needed_for(f64::from(7 - rating.needs()) / 6.0);
                Rung { rating, name: rating.label().into(), spread: dice.clone(), needs }
            };
            return Rating::ALL.map(usual).into();
        }
        1 => &[2],
        2 => &[1, 3],
        3 => &[1, 2, 3],
        4 => &[0, 1, 3, 4],
        5 => &[0, 1, 2, 3, 4],
        6 if hopeless => &[0, 1, 2, 2, 3, 4],
        6 => &[0, 1, 2, 3, 4, 5],
        7 => &[0, 1, 1, 2, 3, 3, 4],
        8 => &[0, 1, 1, 2, 2, 3, 3, 4],
        _ => &[0, 0, 1, 1, 2, 3, 3, 4, 4],
    };
    // Where only the ratings name dice, an even chance is reckoned on the middle one's.
    let thrown = draft.ratings.iter().filter(|it| !it.fails).filter_map(|it| match &it.dice {
        Some(written) => written.parse().ok(),
        None => Some(dice.dice),
    });
    let thrown: Vec<Formula> = thrown.filter(|it| it.count > 0).collect();
    let middle = thrown.get(thrown.len() / 2).filter(|_| draft.dice.is_none() || dice.dice.count == 0);
    let even = middle.map_or_else(|| dice.needed_for(0.5), |it| it.spread().needed_for(0.5));
    let rungs = draft.ratings.iter().zip(places.iter().chain(&[5])).enumerate().map(|(n, (it, &place))| {
        let at = format!("procedure.ratings[{n}]");
        let spread = faults.dice(format!("{at}.dice"), &it.dice).unwrap_or_else(|| dice.clone());
        let own = faults.within(&format!("{at}.needs"), it.needs, -BOUND, BOUND);
        let needs = match own.or(needs) {
            _ if it.fails => spread.needed_for(0.0),
            _ if spread.dice.count == 0 => 0,
            needs => needs.unwrap_or(even),
        };
        Rung { rating: Rating::ALL[place], name: faults.name(format!("{at}.name"), &it.name), spread, needs }
    });
    rungs.collect()
}

fn read_bands(draft: &ProcedureDraft, faults: &mut Faults) -> Vec<(i32, Upshot)> {
    let (relative, mut bands) = (draft.bands.iter().any(|band| band.margin.is_some()), Vec::<(i32, Upshot)>::new());
    for (n, band) in draft.bands.iter().enumerate() {
        let (at, least) = (format!("procedure.bands[{n}]"), band.margin.or(band.from).unwrap_or(i32::MIN));
        if relative && band.from.is_some() {
            faults.add(format!("{at}.from"), "The bands go either by the total or by the margin, not by both.");
        } else if let Some((_, other)) = bands.iter().find(|other| other.0 == least) {
            faults.add(&at, format!("This band starts where \"{}\" does.", other.cue.name));
        }
        bands.push((least, faults.upshot(&at, (&band.name, &band.prompt, band.earns), draft.bonus.is_some())));
    }
    bands.order_by_key(|band| std::cmp::Reverse(band.0));
    bands
}
