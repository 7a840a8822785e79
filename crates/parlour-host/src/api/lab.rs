//! The Lab's routes: start a study, follow it, stop it, and watch one of its games.

use std::collections::BTreeMap;

use parlour_core::{Refusal, scenario::Options};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{
    reply::{Reply, Response, json},
    request::{Body, Keyholder},
    tables::{self, MadeTable},
};
use crate::{
    Failure,
    lab::{self, Design, Progress, Study, Sweep},
    limits,
    registry::Scenarios,
    tables::UnsavedTable,
};

/// The most games of each variant.
const GAMES: u64 = 1_000_000;
/// The most variants.
const VARIANTS: usize = 12;
/// The longest clock, in turns. A game in hand takes memory in proportion.
const TURNS: u32 = 1000;

/// A request for a study.
#[derive(Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct NewStudy {
    /// The name of one of the server's scenarios.
    scenario: Option<String>,
    /// A scenario file's text, in place of a name.
    text: Option<String>,
    /// Settings that replace the scenario's.
    #[ts(optional, type = "Record<string, unknown>")]
    settings: Option<Map<String, Value>>,
    /// Each side's computer player; `level` stands for every side.
    #[ts(optional, type = "Record<string, string>")]
    levels: Option<BTreeMap<String, String>>,
    /// What to compare.
    sweeps: Option<Vec<Sweep>>,
    /// How many games each variant plays.
    games: u64,
    /// The number that every game follows from; 1 by default.
    seed: Option<u32>,
}

impl NewStudy {
    fn check(self, scenarios: &Scenarios) -> Result<Study, Refusal> {
        let text = match (self.scenario, self.text) {
            (Some(name), None) => scenarios.text(&name)?.to_owned(),
            (None, Some(text)) => text,
            _ => return Err(Refusal::malformed("scenario", "Name a `scenario` to study, or send one as `text`.")),
        };
        let beyond = |field, limit: String| {
            Err(Refusal::malformed(field, format!("A study here may have {limit}. `parlour sim` runs larger ones.")))
        };
        if !(1..=GAMES).contains(&self.games) {
            return beyond("games", format!("from 1 to {GAMES} games"));
        }
        let sweeps = self.sweeps.unwrap_or_default();
        if sweeps.iter().fold(1, |variants: usize, sweep| variants.saturating_mul(sweep.values.len().max(1))) > VARIANTS
        {
            return beyond("sweeps", format!("up to {VARIANTS} variants"));
        }
        let study = Study::new(&Design {
            text,
            options: Options { settings: self.settings.unwrap_or_default(), players: Vec::new() },
            levels: self.levels.unwrap_or_default(),
            sweeps,
            games: self.games,
            tallied: self.games,
            seed: self.seed.map_or(Design::SEED, u64::from),
        })?;
        if study.longest_clock() > TURNS {
            return beyond("settings", format!("games of up to {TURNS} turns"));
        }
        Ok(study)
    }
}

pub async fn start(
    Keyholder(call): Keyholder,
    Body(study): Body<NewStudy, { limits::SCENARIO_BODY }>,
) -> Reply<Progress> {
    let study =
        call.work(|host| host.check_room_to_study().and_then(|()| Ok(study.check(&host.config.scenarios)?))).await?;
    json(&call.host.lab.start(study, &call.address)?.progress(call.host.runtime().now()))
}

pub async fn progress(Keyholder(call): Keyholder, (): ()) -> Reply<Progress> {
    let job = call.host.lab.job(call.params.text("id"))?;
    call.work(move |host| json(&job.progress(host.runtime().now()))).await
}

pub async fn csv(Keyholder(call): Keyholder, (): ()) -> Result<Response, Failure> {
    let job = call.host.lab.job(call.params.text("id"))?;
    let csv = call.work(move |_| lab::csv(&job.study.reports()).map_err(|_| Failure::Bug)).await?;
    Ok(Response::text("text/csv; charset=utf-8", String::from_utf8(csv).map_err(|_| Failure::Bug)?))
}

pub async fn stop(keyholder: Keyholder, (): ()) -> Reply<Progress> {
    let Keyholder(call) = &keyholder;
    call.host.lab.job(call.params.text("id"))?.end(call.host.runtime().now(), None);
    progress(keyholder, ()).await
}

/// One game of a study.
#[derive(Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
pub struct StudyGame {
    /// Its variant, from 0.
    #[serde(default)]
    variant: usize,
    /// Its number, from 1.
    game: u64,
}

/// Plays the game again at a table, which is stored like any other finished one.
pub async fn watch(Keyholder(call): Keyholder, Body(which): Body<StudyGame>) -> Reply<MadeTable> {
    let job = call.host.lab.job(call.params.text("id"))?;
    if !(1..=job.study.games()).contains(&which.game) {
        return Err(Refusal::malformed("game", format!("Choose a game from 1 to {}.", job.study.games())).into());
    }
    let make = async {
        let record = call.host.lab.record(job, which.variant, which.game).await?;
        call.work(move |_| Ok(UnsavedTable::from_record(record)?)).await
    };
    tables::add(&call, None, make).await
}
