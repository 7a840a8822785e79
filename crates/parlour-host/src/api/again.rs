//! Playing again: one new table, which every token of the old one opens.

use parlour_core::{
    RoleCard,
    scenario::check_name,
    table::{SeatPlan, Setup, TableInfo, Viewer},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    reply::{Reply, json},
    request::{Body, Caller},
};
use crate::{
    Failure,
    access::{Holder, Pass, Right},
    failure::{forbidden, untimely},
    people::{Door, Next},
    registry,
    tables::{Commit, Source, UnsavedTable},
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Again {
    /// True for two sides to change over, or in a larger game for every player to move along one seat.
    #[serde(default)]
    swap: bool,
    /// The asker's own randomness, mixed into the dice.
    entropy: Option<String>,
}

/// A seat at the new table, and the old seat whose people or computer take it.
struct Chair {
    name: String,
    roles: Vec<String>,
    from: usize,
}

fn chairs(info: &TableInfo, swap: bool) -> Vec<Chair> {
    let played = info.seats.iter().enumerate().filter(|(_, seat)| !seat.roles.is_empty());
    let mut chairs: Vec<Chair> =
        played.map(|(from, seat)| Chair { name: seat.name.clone(), roles: seat.roles.clone(), from }).collect();
    let refereed = |chair: &Chair| info.roles.iter().any(|role| role.referee && chair.roles.contains(&role.id));
    let (ours, theirs): (Vec<_>, Vec<_>) = info.roles.iter().partition(|role| role.seat == info.roles[0].seat);
    let two_sides = theirs.first().is_some_and(|first| theirs.iter().all(|role| role.seat == first.seat));
    if swap && two_sides && !chairs.iter().any(refereed) {
        return changed_over(&chairs, [ours, theirs]);
    }
    if swap {
        let mut moving: Vec<&mut Chair> = chairs.iter_mut().filter(|chair| !refereed(chair)).collect();
        let sitters: Vec<usize> = moving.iter().map(|chair| chair.from).collect();
        moving.iter_mut().zip(sitters.iter().cycle().skip(1)).for_each(|(chair, &from)| chair.from = from);
    }
    chairs
}

/// Each side's seats share out the other's roles, the last taking all that are left. Any with no role stay behind.
fn changed_over(chairs: &[Chair], sides: [Vec<&RoleCard>; 2]) -> Vec<Chair> {
    let sitters = |side: &[&RoleCard]| -> Vec<usize> {
        let on_side = chairs.iter().filter(|chair| side.iter().any(|role| chair.roles.contains(&role.id)));
        on_side.map(|chair| chair.from).collect()
    };
    let mut arriving = [sitters(&sides[1]), sitters(&sides[0])];
    for n in 0..2 {
        let extra = arriving[n].split_off(sides[n].len().min(arriving[n].len()));
        arriving[1 - n].extend(extra);
    }
    let mut changed = Vec::new();
    for (side, sitters) in sides.iter().zip(arriving) {
        for (n, &from) in sitters.iter().enumerate() {
            let roles = &side[n..if n + 1 == sitters.len() { side.len() } else { n + 1 }];
            let titles = roles.iter().map(|role| role.title.as_str()).collect::<Vec<_>>().join(", ");
            let name = match check_name(&titles) {
                _ if sitters.len() == 1 => roles[0].seat.clone(),
                Ok(()) if changed.iter().all(|chair: &Chair| chair.name != titles) => titles,
                _ => roles[0].id.clone(),
            };
            changed.push(Chair { name, roles: roles.iter().map(|role| role.id.clone()).collect(), from });
        }
    }
    changed
}

/// The old table is held throughout, so whoever asks second is given the table that the first made.
pub async fn again(caller: Caller, Body(Again { swap, entropy }): Body<Again>) -> Reply<Next> {
    let (host, (guard, holder)) = (&caller.host, caller.arrive().await?);
    let roster = &guard.people().roster;
    if let Some(next) = &roster.next {
        match host.tables.find(&next.id).await {
            Err(Failure::Missing(_)) => {}
            found => return found.and_then(|_| json(next)),
        }
    }
    if guard.table().outcome().is_none() {
        return Err(untimely("This game is not over yet.").into());
    }
    if holder == Holder::Watcher {
        return Err(forbidden("A player or the host must be the first to play again.").into());
    }
    // The room's screen follows at once, so no pupil may take it from the class's debrief.
    if roster.gathered && holder.check(Right::Manage, guard.table()).is_err() {
        return Err(forbidden("The host will start the next game.").into());
    }
    caller.check_key()?;
    host.check_room(&caller.address).await?;

    let info = guard.table().info(Viewer::Public);
    let (chairs, old_seats) = (chairs(&info, swap), info.seats.len());
    let computer = |chair: &Chair| info.seats[chair.from].computer.clone();
    let plan = |it: &Chair| SeatPlan { name: it.name.clone(), roles: Some(it.roles.clone()), computer: computer(it) };
    let (real_dice, turn_seconds, seats) = (info.real_dice, info.turn_seconds, chairs.iter().map(plan).collect());
    let setup = Setup { seed: host.seed(), seats, real_dice, turn_seconds, simulated: None };
    let mut source = Source { setup, ..Source::read(&host.platform, caller.slot.number).await? };
    let begun = caller.work(move |host| {
        // Those who came late play from the start.
        if registry::load(&source.scenario, &source.options)?.roles().len() < info.roles.len() {
            source.options.players =
                info.roles.into_iter().filter(|role| !role.referee).map(|role| role.seat).collect();
        }
        Ok(UnsavedTable::begin(source, host.entropy(entropy), host.runtime().now())?)
    });
    let unsaved = begun.await?;
    host.charge(&caller.address, &unsaved).await?;

    let new_seats = unsaved.table.info(Viewer::Public).seats;
    let follow = |old| {
        let chair = chairs.iter().find(|chair| chair.from == old)?;
        new_seats.iter().position(|seat| seat.name == chair.name)
    };
    let seats: Vec<Option<usize>> = (0..old_seats).map(follow).collect();
    let carry = |pass: Pass| match pass.holder {
        Holder::Seat(old) => {
            Pass { holder: seats.get(old).copied().flatten().map_or(Holder::Watcher, Holder::Seat), ..pass }
        }
        _ => pass,
    };
    let passes = guard.keyring().passes().map(carry).collect();
    let has_door = roster.door != Door::Shut || !roster.members.is_empty();
    let code = if has_door { Some(host.new_code(&caller.address).await?) } else { None };
    let carried = roster.carried(&seats, &*unsaved.table, code);
    let next = Next { id: host.tables.store(unsaved, passes, Some(carried)).await?, seats };
    host.scheduler.note_visitor(&next.id, &caller.address);
    if let Some(carry) = guard.people().post_for_next() {
        let slot = host.tables.find(&next.id).await?;
        let begun = slot.lock().await?.commit_with(|_, people, _| {
            carry(people);
            Ok(Commit::default())
        });
        begun.await?;
    }
    let noted = guard.commit_with(|_, people, _| {
        people.roster_mut().next = Some(next.clone());
        Ok(Commit::default())
    });
    noted.await?;
    json(&next)
}
