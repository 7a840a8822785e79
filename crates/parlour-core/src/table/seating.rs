//! Who holds which roles.

use serde::{Deserialize, Serialize};

use super::{Change, SeatInfo, SeatPlan};
use crate::{
    Fault, Refusal, Role, RoleCard, Roles, Sorting,
    consult::MODEL,
    file::{Choice, check_name, either, excerpt},
};

/// The most seats that a table may ever have, counting emptied ones.
pub(super) const SEAT_LIMIT: usize = 48;
/// How many of a seat's devices are remembered.
pub(super) const DEVICE_LIMIT: usize = 16;
/// The shortest and longest time for a prompt: five seconds, and 60 days.
const TIMER: std::ops::RangeInclusive<u32> = 5..=60 * 86_400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub name: String,
    pub roles: Roles,
    pub computer: Option<String>,
    pub devices: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seating {
    pub seats: Vec<Seat>,
    pub cards: Vec<RoleCard>,
    pub turn_seconds: Option<u32>,
    /// Counts changes that show in [`TableInfo`](super::TableInfo).
    pub arrangement: u64,
}

impl Seat {
    fn new(name: &str) -> Self {
        Self { name: name.to_owned(), roles: Roles::NONE, computer: None, devices: Vec::new() }
    }

    fn joined(&self) -> bool {
        self.devices.iter().any(|&device| device != 0)
    }
}

impl Seating {
    pub fn new(
        cards: Vec<RoleCard>,
        plans: &[SeatPlan],
        turn_seconds: Option<u32>,
        levels: &[Choice],
    ) -> Result<Self, Refusal> {
        let mut seating = Self { seats: Vec::new(), cards, turn_seconds, arrangement: 0 };
        seating.check(&Change::Timer(turn_seconds), levels)?;
        for (n, plan) in plans.iter().enumerate() {
            seating.plan(plan, levels).map_err(|message| Refusal::malformed(format!("seats[{n}]"), message))?;
        }
        for role in seating.unseated().iter() {
            let name = seating.cards[role.index()].seat.clone();
            match plans.iter().find(|plan| plan.name == name) {
                Some(SeatPlan { roles: Some(_), .. }) => seating.seat_apart(role),
                _ => seating.give(role, &name),
            }
        }
        if let Some(empty) = seating.seats.iter().position(|seat| seat.roles.is_empty()) {
            let mut usual: Vec<&str> = seating.cards.iter().map(|card| card.seat.as_str()).collect();
            usual.dedup();
            let message = format!("This seat has no role. List its `roles`, or call it {}.", either(usual));
            return Err(Refusal::malformed(format!("seats[{empty}]"), message));
        }
        seating.seats.order_by_key(|seat| seat.roles.iter().next());
        Ok(seating)
    }

    fn plan(&mut self, plan: &SeatPlan, levels: &[Choice]) -> Result<(), String> {
        check_name(&plan.name)?;
        if self.named(&plan.name).is_some() || self.seats.len() == SEAT_LIMIT {
            return Err(format!("A table has at most {SEAT_LIMIT} seats, each with its own name."));
        }
        plan.computer.iter().try_for_each(|level| check_level(level, levels))?;
        self.seats.push(Seat { computer: plan.computer.clone(), ..Seat::new(&plan.name) });
        for id in plan.roles.iter().flatten() {
            let role = self.role(id)?;
            if self.holder(role).is_some() {
                return Err(format!("The role \"{id}\" is given twice."));
            }
            self.check_team(role, &plan.name)?;
            self.give(role, &plan.name);
        }
        Ok(())
    }

    pub fn role(&self, id: &str) -> Result<Role, String> {
        let index = self.cards.iter().position(|card| card.id == id);
        index.map(|index| Role(index as u8)).ok_or_else(|| {
            format!("There is no role \"{}\". Choose {}.", excerpt(id), either(self.cards.iter().map(|card| &card.id)))
        })
    }

    fn cards_of(&self, roles: Roles) -> impl Iterator<Item = &RoleCard> {
        roles.iter().map_while(|role| self.cards.get(role.index()))
    }

    fn check_team(&self, role: Role, name: &str) -> Result<(), String> {
        let card = self.cards.get(role.index()).ok_or("There is no such role.")?;
        let held = self.named(name).map_or(Roles::NONE, |seat| self.seats[seat].roles);
        match self.cards_of(held).find(|other| other.team != card.team) {
            Some(other) => Err(format!("{} and {} cannot share a seat.", other.title, card.title)),
            None => Ok(()),
        }
    }

    fn named(&self, name: &str) -> Option<usize> {
        self.seats.iter().position(|seat| seat.name == name)
    }

    pub fn holder(&self, role: Role) -> Option<usize> {
        self.seats.iter().position(|seat| seat.roles.contains(role))
    }

    pub fn seat(&self, seat: usize) -> Result<&Seat, Refusal> {
        let missing = || Refusal::malformed("seat", format!("The seats are numbered 0 to {}.", self.seats.len() - 1));
        self.seats.get(seat).ok_or_else(missing)
    }

    pub fn is_referee(&self, seat: usize) -> bool {
        self.seats.get(seat).is_some_and(|seat| self.cards_of(seat.roles).any(|card| card.referee))
    }

    /// The roles that people hold.
    pub fn people(&self) -> Roles {
        self.seats.iter().filter(|seat| seat.computer.is_none()).fold(Roles::NONE, |all, seat| all.union(seat.roles))
    }

    fn unseated(&self) -> Roles {
        (0..self.cards.len()).map(|index| Role(index as u8)).filter(|&role| self.holder(role).is_none()).collect()
    }

    fn give(&mut self, role: Role, name: &str) {
        if self.named(name).is_none() {
            self.seats.push(Seat::new(name));
        }
        for seat in &mut self.seats {
            seat.roles = if seat.name == name { seat.roles.with(role) } else { seat.roles.without(role) };
        }
    }

    /// Gives a role a new seat, under its usual seat's name or one like it.
    fn seat_apart(&mut self, role: Role) {
        let usual = &self.cards[role.index()].seat;
        let mut names = std::iter::once(usual.clone()).chain((2..).map(|n| format!("{usual} {n}")));
        let name = names.find(|name| self.named(name).is_none()).unwrap_or_default();
        self.give(role, &name);
    }

    /// Follows the game's roles, seating each latecomer apart.
    pub fn follow(&mut self, cards: Vec<RoleCard>) {
        if cards != self.cards {
            self.cards = cards;
            self.unseated().iter().for_each(|role| self.seat_apart(role));
            self.arrangement += 1;
        }
    }

    pub fn check(&self, change: &Change, levels: &[Choice]) -> Result<(), Refusal> {
        match change {
            Change::Reissued(seat) | Change::Opened(seat, _) => self.seat(*seat).map(drop),
            Change::Computer(seat, level) => {
                self.seat(*seat)?;
                check_level(level, levels).map_err(|message| Refusal::malformed("level", message))
            }
            Change::Role(_, name) if self.named(name).is_none() && self.seats.len() >= SEAT_LIMIT => {
                Err(Refusal::new(Fault::Illegal, format!("A table has at most {SEAT_LIMIT} seats.")))
            }
            Change::Role(role, name) => check_name(name)
                .and_then(|()| self.check_team(*role, name))
                .map_err(|message| Refusal::malformed("seat", message)),
            Change::Timer(Some(seconds)) if !TIMER.contains(seconds) => {
                Err(Refusal::malformed("turn_seconds", "A timer runs from 5 seconds to 60 days."))
            }
            Change::Timer(_) | Change::Unanswered(..) => Ok(()),
        }
    }

    /// What announcements call a seat. One that nobody named has its role's id, which means nothing to people.
    pub fn title(&self, seat: usize) -> Option<String> {
        let Seat { name, roles, .. } = self.seats.get(seat)?;
        let mut cards = self.cards_of(*roles);
        let only = cards.next().filter(|card| card.id == *name && cards.next().is_none());
        Some(only.map_or(name, |card| &card.title).clone())
    }

    /// Makes a change that has passed [`check`](Self::check), and gives its announcement.
    pub fn apply(&mut self, change: &Change) -> Option<String> {
        let before = self.infos();
        let notice = match *change {
            Change::Reissued(seat) | Change::Computer(seat, _) => {
                let title = self.title(seat)?;
                let seat = self.seats.get_mut(seat)?;
                seat.devices.clear();
                seat.computer = if let Change::Computer(_, level) = change { Some(level.clone()) } else { None };
                Some(match &seat.computer {
                    Some(level) if level == MODEL.value => {
                        format!("A language model has taken the seat “{title}”. Arguments will be sent to it.")
                    }
                    Some(_) => format!("The computer has taken the seat “{title}”."),
                    None => format!("The seat “{title}” has a new link. The old one no longer works."),
                })
            }
            Change::Role(role, ref name) => {
                let title = self.cards.get(role.index())?.title.clone();
                self.give(role, name);
                Some(format!("The seat “{name}” now plays {title}."))
            }
            Change::Opened(seat, device) => {
                let title = self.title(seat)?;
                let seat = self.seats.get_mut(seat)?;
                seat.devices.insert(0, device);
                seat.devices.truncate(DEVICE_LIMIT);
                (seat.devices.len() > 1).then(|| format!("The seat “{title}” was opened on a new device."))
            }
            Change::Timer(seconds) => {
                self.turn_seconds = seconds;
                self.arrangement += 1;
                Some(seconds.map_or("The timer is off.".to_owned(), |seconds| {
                    format!("Each choice now has {}; a player who runs out of time passes.", duration(seconds))
                }))
            }
            Change::Unanswered(_, lapse) => Some(lapse.notice()),
        };
        self.arrangement += u64::from(before != self.infos());
        notice
    }

    /// Nobody has opened the links of a table in a new home.
    pub fn forget_devices(&mut self) {
        self.seats.iter_mut().for_each(|seat| seat.devices.clear());
        self.arrangement += 1;
    }

    pub fn infos(&self) -> Vec<SeatInfo> {
        let infos = self.seats.iter().map(|seat| SeatInfo {
            name: seat.name.clone(),
            roles: self.cards_of(seat.roles).map(|card| card.id.clone()).collect(),
            computer: seat.computer.clone(),
            joined: seat.joined(),
        });
        infos.collect()
    }
}

fn check_level(level: &str, levels: &[Choice]) -> Result<(), String> {
    if levels.iter().any(|choice| choice.value == level) {
        return Ok(());
    }
    Err(format!(
        "No computer player is called \"{}\". Choose {}.",
        excerpt(level),
        either(levels.iter().map(|c| c.value))
    ))
}

fn duration(seconds: u32) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let (size, unit) = units.into_iter().find(|&(size, _)| seconds.is_multiple_of(size)).unwrap_or((1, "second"));
    format!("{} {unit}{}", seconds / size, if seconds == size { "" } else { "s" })
}
