//! Play by post: one deadline for each turn, and a standing action for whoever misses it.
//!
//! A seat that misses a deadline is absent until the next turn: all that it is asked meanwhile is answered at once. So
//! it costs the table one wait a turn at most. Times are milliseconds since 1970.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
    sync::Arc,
};

use parlour_core::{
    Refusal,
    table::{AnyTable, Json, Viewer},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{People, update};
use crate::failure::untimely;

const DAY: u64 = 86_400_000;
/// The shortest and longest turn, in seconds.
const PERIOD: RangeInclusive<u32> = 60..=60 * 86_400;
/// The most set times.
const TIMES: usize = 800;
/// How far ahead a set time may be.
const HORIZON: u64 = 3660 * DAY;

/// What is done for a seat that misses a deadline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum StandingAction {
    /// It passes, as when a timer runs out.
    #[default]
    Pass,
    /// The computer plays as it would hint, knowing only what the seat knows.
    Computer,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Schedule {
    pub seconds: u32,
    pub times: Vec<u64>,
    pub standing: StandingAction,
}

/// What to change of a table's schedule. Times are milliseconds since 1970.
#[derive(Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct ScheduleChange {
    /// How long each turn has, from a minute to 60 days. Giving it starts this turn's time afresh.
    seconds: Option<u32>,
    /// With `seconds`: the times at which turns are due, in rising order, such as each Friday at 20:00 in some zone.
    /// After the last they go on `seconds` apart.
    times: Option<Vec<u64>>,
    /// A new deadline for this turn alone.
    due: Option<u64>,
    /// What is done for a seat that has not chosen for itself.
    standing: Option<StandingAction>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Clocks {
    /// None while no deadline runs.
    turn: Option<Turn>,
    /// Each seat's own choice.
    standing: BTreeMap<usize, StandingAction>,
    /// When each seat last missed a deadline.
    pub missed: BTreeMap<usize, u64>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Turn {
    /// As [`AnyTable::turn`] gives it.
    name: (u64, u64),
    /// When the schedule has it due.
    scheduled: u64,
    /// The same, unless it has been moved.
    due: u64,
    /// The seats that are being timed: the id of each one's prompt, and when it was put.
    asked: BTreeMap<usize, (u64, u64)>,
    absent: BTreeSet<usize>,
}

/// The seats in which people play, apart from the referee's.
pub fn players(table: &dyn AnyTable) -> Vec<usize> {
    let seats = table.info(Viewer::Public).seats.into_iter().enumerate();
    let played = seats.filter(|(seat, it)| it.computer.is_none() && !it.roles.is_empty() && !table.is_referee(*seat));
    played.map(|(seat, _)| seat).collect()
}

impl Schedule {
    fn new(seconds: u32, times: Vec<u64>, now: u64) -> Result<Self, Refusal> {
        if !PERIOD.contains(&seconds) {
            return Err(Refusal::malformed("seconds", "A turn has from a minute to 60 days."));
        }
        if times.len() > TIMES || !times.is_sorted_by(|a, b| a < b) {
            return Err(Refusal::malformed("times", format!("Give at most {TIMES} times, each later than the last.")));
        }
        times.last().map_or(Ok(()), |&last| check_time("times", last, now))?;
        Ok(Self { seconds, times, standing: StandingAction::default() })
    }

    fn period(&self) -> u64 {
        u64::from(self.seconds) * 1000
    }

    /// The least time that anyone has to answer, so that nobody misses a turn for having been kept waiting.
    pub fn margin(&self) -> u64 {
        (self.period() / 4).min(DAY)
    }

    /// The deadline of a turn that begins `now`.
    fn due(&self, now: u64) -> u64 {
        let (earliest, period) = (now + self.margin(), self.period());
        match (self.times.iter().find(|&&time| time >= earliest), self.times.last()) {
            (Some(&time), _) => time,
            (None, Some(last)) => last + (earliest - last).next_multiple_of(period),
            (None, None) => now + period,
        }
    }
}

fn check_time(field: &str, time: u64, now: u64) -> Result<(), Refusal> {
    if (now + 1..=now + HORIZON).contains(&time) {
        return Ok(());
    }
    Err(Refusal::malformed(field, "A deadline must be in the future, and within ten years."))
}

impl Clocks {
    pub fn scheduled(&self) -> Option<u64> {
        self.turn.as_ref().map(|turn| turn.scheduled)
    }

    pub fn due(&self) -> Option<u64> {
        self.turn.as_ref().map(|turn| turn.due)
    }
}

impl People {
    pub fn set_schedule(&mut self, table: &dyn AnyTable, change: ScheduleChange, now: u64) -> Result<(), Refusal> {
        if table.outcome().is_some() || table.turn().is_none() {
            return Err(untimely("This game has no turns left to time."));
        }
        let mut schedule = match (change.seconds, change.times, &*self.schedule) {
            (Some(seconds), times, _) => Schedule::new(seconds, times.unwrap_or_default(), now)?,
            (None, None, Some(schedule)) => schedule.clone(),
            (None, ..) => return Err(Refusal::malformed("seconds", "Say in `seconds` how long each turn has.")),
        };
        let before = (*self.schedule).as_ref().map(|before| before.standing);
        schedule.standing = change.standing.or(before).unwrap_or_default();
        self.schedule = Arc::new(Some(schedule));
        Arc::make_mut(&mut self.clocks).turn.take_if(|_| change.seconds.is_some());
        let Some(due) = change.due else { return Ok(()) };
        check_time("due", due, now)?;
        self.follow_turn(table, now);
        let turn = Arc::make_mut(&mut self.clocks).turn.as_mut();
        let turn = turn.ok_or_else(|| untimely("No deadline runs while the table is stopped."))?;
        // More time is more time for everyone.
        turn.absent.retain(|_| due <= turn.due);
        turn.due = due;
        Ok(())
    }

    pub fn end_schedule(&mut self) {
        self.schedule = Arc::default();
    }

    /// Brings the clocks up to date with the table. Every commit ends with it.
    pub fn follow_turn(&mut self, table: &dyn AnyTable, now: u64) {
        let running = table.outcome().is_none() && !self.roster.controls.is_stopped();
        let schedule = (*self.schedule).as_ref().filter(|_| running);
        if schedule.is_none() && self.clocks.turn.is_none() {
            return;
        }
        let before = self.clocks.turn.as_ref();
        let turn = schedule.zip(table.turn()).map(|(schedule, name)| {
            let same_go = before.filter(|before| before.name == name);
            let is_timed = |seat: usize| table.forfeit(seat).is_some() && !self.awaits_approval(table, seat);
            let ask = |seat| {
                let prompt = table.prompt(seat).filter(|_| is_timed(seat))?.id;
                let earlier = same_go.and_then(|before| before.asked.get(&seat)).filter(|it| it.0 == prompt);
                Some((seat, earlier.copied().unwrap_or((prompt, now))))
            };
            let scheduled = same_go.map_or_else(|| schedule.due(now), |before| before.scheduled);
            Turn {
                name,
                scheduled,
                due: same_go.map_or(scheduled, |before| before.due),
                asked: players(table).into_iter().filter_map(ask).collect(),
                absent: before.filter(|it| it.name.0 == name.0).map(|it| it.absent.clone()).unwrap_or_default(),
            }
        });
        let clocks = Clocks { turn, ..(*self.clocks).clone() };
        update(&mut self.clocks, clocks);
    }

    pub fn is_absent(&self, seat: usize) -> bool {
        self.clocks.turn.as_ref().is_some_and(|turn| turn.absent.contains(&seat))
    }

    pub fn standing(&self, seat: usize) -> StandingAction {
        let usual = (*self.schedule).as_ref().map(|schedule| schedule.standing);
        self.clocks.standing.get(&seat).copied().or(usual).unwrap_or_default()
    }

    pub fn set_standing(&mut self, seat: usize, standing: StandingAction) {
        Arc::make_mut(&mut self.clocks).standing.insert(seat, standing);
    }

    /// Has the table wait for a seat again.
    pub fn come_back(&mut self, seat: usize) {
        if let Some(turn) = &mut Arc::make_mut(&mut self.clocks).turn
            && turn.absent.remove(&seat)
        {
            turn.asked.remove(&seat);
        }
    }

    /// When a seat that is waited for was asked, its deadline, and the schedule's margin.
    fn clock(&self, seat: usize) -> Option<(u64, u64, u64)> {
        let (turn, margin) = (self.clocks.turn.as_ref()?, (*self.schedule).as_ref()?.margin());
        let &(_, since) = turn.asked.get(&seat).filter(|_| !turn.absent.contains(&seat))?;
        Some((since, turn.due.max(since + margin), margin))
    }

    pub fn deadline(&self, seat: usize) -> Option<u64> {
        self.clock(seat).map(|(_, deadline, _)| deadline)
    }

    /// There is none for a seat that would only just have been asked.
    pub fn reminder(&self, seat: usize) -> Option<u64> {
        let (since, deadline, margin) = self.clock(seat)?;
        Some(deadline - margin).filter(|&time| time > since + margin / 2)
    }

    /// When a standing action is next due, and for which seat.
    pub fn next_stand_in(&self) -> Option<(u64, usize)> {
        let asked = &self.clocks.turn.as_ref()?.asked;
        asked.iter().map(|(&seat, &(_, since))| (self.deadline(seat).unwrap_or(since), seat)).min()
    }

    /// Answers `prompt` for a seat whose time is up: with the votes that its team has cast, or else with the computer's
    /// `advice`, or else with a pass. Nothing is done if the seat has been given more time meanwhile.
    pub fn stand_in(
        &mut self,
        table: &mut dyn AnyTable,
        (seat, prompt): (usize, u64),
        advice: Option<Json>,
        now: u64,
    ) -> Result<Option<Box<str>>, Refusal> {
        let asked = self.clocks.turn.as_ref().and_then(|turn| turn.asked.get(&seat));
        if asked.is_none_or(|asked| asked.0 != prompt) || self.deadline(seat).is_some_and(|time| time > now) {
            return Ok(None);
        }
        if let Ok(Some(votes)) = self.count(table, seat, None, now) {
            return Ok(Some(votes));
        }
        let (late, pass) = (!self.is_absent(seat), table.forfeit(seat).ok_or_else(|| untimely("It is not asked."))?);
        let advised = advice.and_then(|action| table.stand_in(seat, prompt, &action, late, now).ok());
        let step = advised.map_or_else(|| table.stand_in(seat, prompt, &pass, late, now), Ok)?;
        if late {
            let clocks = Arc::make_mut(&mut self.clocks);
            clocks.missed.insert(seat, now);
            clocks.turn.iter_mut().for_each(|turn| turn.absent.extend([seat]));
        }
        Ok(Some(step))
    }
}
