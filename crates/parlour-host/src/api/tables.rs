//! Making and deleting tables.

use parlour_core::{
    Refusal,
    scenario::Options,
    table::{SeatPlan, Setup, Viewer},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{
    reply::{Done, Reply, json},
    request::{Body, Call, Caller, Keyholder, Raw},
};
use crate::{
    Failure, Host, limits,
    people::{Controls, ControlsChange, Door, PrivateTalk, Roster},
    registry::Scenarios,
    tables::{Source, UnsavedTable},
    text,
};

/// A request for a table.
#[derive(Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct NewTable {
    /// The name of one of the server's scenarios.
    pub scenario: Option<String>,
    /// A scenario file's text, in place of a name.
    text: Option<String>,
    /// Settings that replace the scenario's.
    #[ts(optional, type = "Record<string, unknown>")]
    settings: Option<Map<String, Value>>,
    /// How many play, or their names.
    players: Option<Players>,
    /// Seats that differ from the usual ones.
    seats: Option<Vec<SeatPlan>>,
    /// Whether people throw their own dice.
    real_dice: Option<bool>,
    /// The time allowed for each prompt.
    turn_seconds: Option<u32>,
    /// The maker's own randomness, mixed into the dice.
    entropy: Option<String>,
    /// What the table's code does. Left out, the door is shut and there is no code.
    door: Option<Door>,
    /// Controls that differ from the usual. A table with a `door` keeps private talk private unless this says otherwise.
    controls: Option<ControlsChange>,
}

/// How many play, or their names.
#[derive(Deserialize, JsonSchema, TS)]
#[serde(untagged, expecting = "a number from 0 to 255, or a list of names")]
enum Players {
    Count(u8),
    Names(Vec<String>),
}

/// A new table's tokens, which the server does not keep.
#[derive(Serialize, JsonSchema, TS)]
pub struct MadeTable {
    /// The table's id.
    id: String,
    /// The host's token.
    host: String,
    /// A spectator's token.
    watch: String,
    /// What people type to join; null if no `door` was asked for.
    code: Option<String>,
    /// The seats, in order.
    seats: Vec<MadeSeat>,
    /// Whether it is a game in progress that was brought in from a file.
    brought_in: bool,
    /// What is doubtful about the record that it was made from.
    warnings: Vec<String>,
}

/// One seat of a new table.
#[derive(Serialize, JsonSchema, TS)]
struct MadeSeat {
    /// Its name.
    name: String,
    /// The ids of its roles.
    roles: Vec<String>,
    /// Its token; null for a computer's seat.
    token: Option<String>,
    /// The level of the computer that plays it.
    computer: Option<String>,
}

impl NewTable {
    /// The scenario's text, and the options to read it with.
    pub fn scenario<'a>(&'a self, scenarios: &'a Scenarios) -> Result<(&'a str, Options), Refusal> {
        let text = match (&self.scenario, &self.text) {
            (Some(name), None) => scenarios.text(name)?,
            (None, Some(text)) => text,
            _ => {
                return Err(Refusal::malformed(
                    "scenario",
                    "Send either `scenario`, a name, or `text`, a scenario file.",
                ));
            }
        };
        let players = match &self.players {
            Some(Players::Count(0)) => return Err(Refusal::malformed("players", "A table needs players.")),
            Some(Players::Count(count)) => (1..=*count).map(|n| format!("player{n}")).collect(),
            Some(Players::Names(names)) => names.iter().map(|name| text::name(name.trim())).collect(),
            None => Vec::new(),
        };
        Ok((text, Options { settings: self.settings.clone().unwrap_or_default(), players }))
    }

    async fn roster(&self, call: &Call) -> Result<Option<Roster>, Failure> {
        let (code, private_talk) = match self.door {
            Some(_) => (Some(call.host.new_code(&call.address).await?), PrivateTalk::Kept),
            None if self.controls.is_some() => (None, PrivateTalk::Revealed),
            None => return Ok(None),
        };
        let controls = Controls { private_talk, ..Controls::default() }.with(self.controls.unwrap_or_default());
        let (door, gathered) = (self.door.unwrap_or_default(), controls.gathering);
        Ok(Some(Roster { door, code, controls, gathered, ..Roster::default() }))
    }

    fn begin(self, host: &Host) -> Result<UnsavedTable, Refusal> {
        let (text, options) = self.scenario(&host.config.scenarios)?;
        let (scenario, real_dice) = (text.to_owned(), self.real_dice.unwrap_or(false));
        let mut seats = self.seats.unwrap_or_default();
        seats.iter_mut().for_each(|seat| seat.name = text::name(&seat.name));
        let setup = Setup { seed: host.seed(), seats, real_dice, turn_seconds: self.turn_seconds, simulated: None };
        UnsavedTable::begin(Source { scenario, options, setup }, host.entropy(self.entropy), host.runtime().now())
    }
}

pub async fn create(
    Keyholder(call): Keyholder,
    Body(table): Body<NewTable, { limits::SCENARIO_BODY }>,
) -> Reply<MadeTable> {
    for level in table.seats.iter().flatten().filter_map(|seat| seat.computer.as_deref()) {
        call.host.check_level("seats", level)?;
    }
    let roster = table.roster(&call).await?;
    add(&call, roster, call.work(move |host| Ok(table.begin(host)?))).await
}

pub async fn import(Keyholder(call): Keyholder, Raw(bytes): Raw<{ limits::RECORD_BODY }>) -> Reply<MadeTable> {
    let make = call.work(move |host| {
        Ok(UnsavedTable::from_file(&text::decode(&bytes, None)?.text, host.seed(), host.runtime().now())?)
    });
    add(&call, None, make).await
}

/// Makes a table if there is room for it, stores it, and replies with its tokens.
pub async fn add(
    Call { host, address, .. }: &Call,
    roster: Option<Roster>,
    make: impl Future<Output = Result<UnsavedTable, Failure>>,
) -> Reply<MadeTable> {
    host.check_room(address).await?;
    let code = roster.as_ref().and_then(|roster| roster.code.clone());
    let unsaved = make.await?;
    host.charge(address, &unsaved).await?;
    let (seats, brought_in) = (unsaved.table.info(Viewer::Public).seats, unsaved.is_brought_in());
    let warnings = unsaved.warnings.clone();
    let tokens = host.tables.add(unsaved, roster).await?;
    host.scheduler.note_visitor(&tokens.id, address);
    let seats = seats.into_iter().zip(tokens.seats);
    let seats =
        seats.map(|(seat, token)| MadeSeat { name: seat.name, roles: seat.roles, token, computer: seat.computer });
    json(&MadeTable {
        id: tokens.id,
        host: tokens.host,
        watch: tokens.watch,
        code,
        seats: seats.collect(),
        brought_in,
        warnings,
    })
}

pub async fn delete(caller: Caller, (): ()) -> Reply<Done> {
    caller.host.tables.delete(&caller.slot, caller.token).await?;
    caller.host.scheduler.set_alarm(&caller.slot, None);
    json(&Done {})
}
