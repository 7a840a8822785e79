//! Checking a record: its set-up against its seed, its dice against the seed, and its events against the rules.

mod seal;

use parlour_core::{
    Refusal,
    dice::Digest,
    record::{Record, Tampering, Verified},
    table::{Cause, Damage, Viewer},
};
use schemars::JsonSchema;
use seal::Seal;
pub(crate) use seal::sealed;
use serde::Serialize;
use ts_rs::TS;

use crate::{people::is_blotted, registry};

/// What checking a record found, when it found nothing false.
#[derive(Serialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Audit {
    /// Its dice.
    pub verified: Verified,
    /// How the game ended, as its steps tell it.
    pub ending: String,
    /// What could not be checked, in sentences.
    pub caveats: Vec<String>,
    /// A hash of the whole game, in hex. Any other record of it has another.
    pub fingerprint: String,
    /// Whether it departs from the rules that it was sealed under, after a step with hidden words. Those may be the
    /// cause, but anyone can make words look hidden.
    #[serde(skip)]
    #[ts(skip)]
    pub unproven: bool,
}

/// Why a record cannot be believed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains it")]
pub enum Discrepancy {
    #[error(transparent)]
    Dice(#[from] Tampering),
    #[error("its scenario, house rules, seats or kind of dice are not those that the commitment was made for")]
    Setup,
    #[error("step {0} is not what the rules give for its action and its dice")]
    Step(usize),
    #[error("its steps do not lead to its result")]
    Result,
    #[error("it cannot be opened ({0})")]
    Unreadable(String),
}

impl From<Refusal> for Discrepancy {
    fn from(refusal: Refusal) -> Self {
        Self::Unreadable(refusal.message)
    }
}

impl From<Damage> for Discrepancy {
    fn from(Damage(cause): Damage) -> Self {
        Self::Unreadable(cause)
    }
}

/// Checks a record of any game.
pub fn audit(record: &Record) -> Result<Audit, Discrepancy> {
    let game = registry::game_of(&record.scenario).map_err(Refusal::from)?.entry;
    let loaded = (game.load)(&record.scenario, &record.options);
    let own_dice = loaded.as_ref().map(|scenario| scenario.dice()).unwrap_or_default();
    let verified = record.verify(&[game.dice, &own_dice].concat())?;
    let seal = seal::read(&record.scenario, &record.options, &record.setup);
    if seal == Seal::Broken {
        return Err(Discrepancy::Setup);
    }
    let scenario = loaded.map_err(Refusal::from)?;
    let (mut table, mut departure) = (scenario.table(record.setup.clone())?, None);
    let mut blotted = false;
    for (n, step) in record.stored_steps().iter().enumerate() {
        blotted |= is_blotted(step);
        // The rules are never run on a position that they did not make.
        if departure.is_none() && !table.rehearse(step, seal != Seal::Current) {
            if seal == Seal::Current && !blotted {
                return Err(Discrepancy::Step(n));
            }
            departure = Some(n);
        }
        table.absorb_stored(step)?;
    }
    // The record's own words for its ending and its roles are only a convenience, and may have been edited.
    let outcome = table.outcome().filter(|outcome| outcome.agrees_with(&record.result)).ok_or(Discrepancy::Result)?;
    Ok(Audit {
        verified: Verified { luck: record.luck(&table.info(Viewer::Public).roles), ..verified },
        ending: outcome.text.clone(),
        caveats: caveats(record, seal, departure),
        fingerprint: fingerprint(record).to_string(),
        unproven: seal == Seal::Current && departure.is_some(),
    })
}

fn caveats(record: &Record, seal: Seal, departure: Option<usize>) -> Vec<String> {
    let unsealed = (seal == Seal::Absent && record.setup.simulated.is_none()).then(|| {
        "This game began in an older Parlour, whose commitment covered only the seed. Its scenario, house rules, seats \
         and use of real dice could not be checked, nor that no event has been left out."
            .to_owned()
    });
    let departed = departure.map(|n| {
        format!(
            "From step {n} on, what the record tells could not be checked: today's rules give something else there. \
             A rule has been mended since, or words that the rules read have been hidden, or the record has been edited."
        )
    });
    let brought_in = record.steps.iter().rposition(|step| matches!(step.cause, Cause::Begin)).filter(|&n| n > 0);
    let brought_in = brought_in.map(|n| {
        format!("This game was brought in from a file at step {n}. Whoever had the file knew the dice up to there.")
    });
    [departed, unsealed, brought_in].into_iter().flatten().collect()
}

/// Links that were replaced or opened after the end are left out, so that every copy of a record has the same.
fn fingerprint(record: &Record) -> Digest {
    let played =
        record.steps.iter().rposition(|step| !matches!(step.cause, Cause::Change(_))).map_or(0, |last| last + 1);
    let whole = serde_json::json!([record.scenario, record.options, record.setup, record.steps[..played]]);
    Digest::of(&[whole.to_string().as_bytes()])
}

/// What one who opens a record should be told of it.
pub(crate) fn warnings(record: &Record) -> Vec<String> {
    audit(record).map_or_else(|fault| vec![format!("This record cannot be believed: {fault}.")], |audit| audit.caveats)
}
