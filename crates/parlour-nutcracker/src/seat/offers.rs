//! All that a seat may do, found by asking the rules.

use std::cmp::Reverse;

use parlour_core::Sorting;

use super::{Battery, Button, Idle, Offers, Seat, Stack, Target, Team, Teamwork};
use crate::v2::{
    Action, Cannon, Condition, FigureId, Gang, HelpUp, Liberty, Names, Order, Part, Position, Rescue, Sequence, Side,
    Sign, Square, Stage, Step, Task, rules::Foul,
};

impl Seat {
    /// With them comes each cannon that can be fired, if there are several.
    pub(super) fn offers(&self) -> (Offers, Vec<Battery>) {
        let (mut offers, mut batteries) = (Offers::default(), Vec::new());
        if self.position().affairs.step == Step::Combat {
            offers.buttons = self.combat_buttons();
        } else {
            let mut later = false;
            let finish = self.each_step(|position| {
                for part in Part::among(self.asked(position)) {
                    self.offer_step(position, part, later, &mut offers);
                }
                if position.affairs.step == Step::Cannon && self.asked(position).contains(Part::Soldiers.role()) {
                    let battery = |cannon: Cannon| Battery { from: cannon.at, targets: targets(position, cannon) };
                    batteries = position.loaded_cannons().map(battery).collect();
                }
                later |= !position.choosers(self.asked(position)).is_empty();
            });
            let ends_go = finish == (Action::End {}) && self.position().settings.sequence != Sequence::Phased;
            offers.finish = Some(self.button(if ends_go { "End turn" } else { "Done" }, finish, "N11"));
        }
        offers.idle = self.idle(&offers.stacks);
        offers.targets = batteries.first().map(|first| first.targets.clone()).unwrap_or_default();
        (offers, if self.position().cannons().count() > 1 { batteries } else { Vec::new() })
    }

    fn button(&self, label: &str, action: Action, rule: &'static str) -> Button {
        Button { label: self.names.say(label), action, rule }
    }

    fn offer_step(&self, position: &Position, part: Part, later: bool, offers: &mut Offers) {
        match position.affairs.step {
            Step::Principals => offers.stacks.extend(stacks(position, part, later)),
            Step::Rally => self.offer_rallying(position, part, &mut offers.buttons),
            Step::Orders => offers.buttons.push(self.button("Open the box", Action::OpenBox {}, "N6")),
            Step::Troops => {
                offers.stacks.extend(stacks(position, part, later));
                offers.teams = self.teams(position, part.side(), later);
                offers.orders = self.army_orders(position, part.side());
            }
            Step::Cannon | Step::Combat => {}
        }
    }

    fn offer_rallying(&self, position: &Position, part: Part, buttons: &mut Vec<Button>) {
        if part == Part::King {
            if position.rousable().next().is_some() {
                buttons.push(self.button("Rouse the stunned {mice}", Action::Rouse {}, "N33"));
            }
            if position.check_rally().is_ok() {
                buttons.push(self.button("Rally the fleeing {mice}", Action::Rally {}, "N33"));
            }
            return;
        }
        let by = if part == Part::Clara { FigureId::CLARA } else { FigureId::PRINCE };
        let mut down: Vec<FigureId> = position.helpable(by).collect();
        let everyone = position.settings.help_up == HelpUp::All && down.len() > 1;
        // One troop is as good as another of its kind.
        let sort =
            |id: &FigureId| (!everyone).then(|| (*id != FigureId::PRINCE, position.kind(*id).map(|kind| &kind.name)));
        down.order_by_key(sort);
        down.dedup_by_key(|id| sort(id));
        for figure in down {
            let whom = if everyone { "everyone".to_owned() } else { self.subject([figure]).words };
            let label = match figure == FigureId::PRINCE && position.is_prince_broken() && !everyone {
                true => "{clara} mends {prince}".to_owned(),
                false => format!("{} helps {whom} up", part.key()),
            };
            buttons.push(self.button(&label, Action::Help { by, figure }, "N32"));
        }
    }

    fn teams(&self, position: &Position, side: Side, later: bool) -> Vec<Team> {
        let haul = |cannon: Cannon| (Teamwork::Haul, "Haul the cannon", position.haulers_at(side, cannon.at));
        let mut gangs: Vec<_> = position.cannons().map(haul).collect();
        if side == Side::Mice {
            gangs.push((Teamwork::Drag, "Drag {clara}", position.draggers()));
            let carry = |mouse| (Teamwork::Carry, "Carry the stunned {mouse}", position.bearers(mouse));
            gangs.extend(position.troops_who_are(Condition::Stunned).map(carry));
        }
        let mut teams: Vec<Team> = Vec::new();
        for (kind, label, gang) in gangs {
            let Ok(gang @ Gang { from, .. }) = gang else { continue };
            let to: Vec<Square> = position.gang_steps(&gang).collect();
            if !to.is_empty() && teams.iter().all(|team| (team.kind, team.from) != (kind, from)) {
                teams.push(Team {
                    kind,
                    label: self.names.say(label),
                    from,
                    figures: gang.figures.to_vec(),
                    to,
                    later,
                });
            }
        }
        teams
    }

    fn army_orders(&self, position: &Position, side: Side) -> Vec<Button> {
        if position.ids(side.troops()).all(|id| position.check_ordered(side, id).is_err()) {
            return Vec::new();
        }
        let captive = position.affairs.clara == Liberty::Captive;
        let is_here = |id: FigureId| position[id].at.is_on_floor() && position[id].condition != Condition::Gone;
        let cannon = position.cannons().any(|cannon| cannon.at.is_on_floor());
        let free = !captive && is_here(FigureId::CLARA);
        let orders = match side {
            Side::Mice => [
                (free, "At {clara}!", Order::AtClara),
                (captive, "Guard {clara} and drag her home!", Order::GuardClara),
                (cannon, "At the cannon!", Order::AtCannon),
                (is_here(FigureId::PRINCE), "At {prince}!", Order::AtPrince),
                (is_here(FigureId::KING), "Follow {king}!", Order::AtKing),
                (true, "Hold!", Order::Hold),
            ],
            Side::Toys => [
                (free, "Guard {clara}!", Order::GuardClara),
                (captive, "Rescue {clara}!", Order::AtClara),
                (!position.floor.layout().doors.is_empty(), "To the door!", Order::AtDoor),
                (cannon, "To the cannon!", Order::AtCannon),
                (is_here(FigureId::KING), "At {king}!", Order::AtKing),
                (true, "Hold!", Order::Hold),
            ],
        };
        let usual = orders.into_iter().filter(|(fits, ..)| *fits).map(|(_, label, order)| (label.to_owned(), order));
        let all = goal_orders(position, side).into_iter().chain(usual);
        all.map(|(label, order)| self.button(&label, Action::Order { order, figures: None }, "N12")).collect()
    }

    fn combat_buttons(&self) -> Vec<Button> {
        let position = self.position();
        match position.affairs.fray.stage {
            Stage::Duel => {
                let signs = [
                    ("Cut", Some(Sign::Cut)),
                    ("Parry", Some(Sign::Parry)),
                    ("Thrust", Some(Sign::Thrust)),
                    ("Leave it to chance", None),
                ];
                signs.map(|(label, sign)| self.button(label, Action::Sign { sign }, "N28")).into()
            }
            Stage::Mercy => {
                let rescues = [
                    ("{soldiers} to the rescue!", Rescue::Soldiers),
                    ("Throw a shoe!", Rescue::Shoe),
                    ("Leave him to his fate", Rescue::Nobody),
                ];
                let open = rescues.into_iter().filter(|&(_, by)| position.check_rescue(by).is_ok());
                open.map(|(label, by)| self.button(label, Action::Rescue { by }, "N30")).collect()
            }
            _ => vec![self.button("Leave them all to chance", Action::Signs { bouts: Vec::new() }, "N26")],
        }
    }

    fn why_idle(&self, id: FigureId) -> Foul {
        let position = self.position();
        let (affairs, part) = (&position.affairs, position[id].part);
        match position.check_mover(id) {
            _ if !self.roles.contains(part.role()) => Foul::NotYours(part),
            Err(Foul::BoxShut) => self.why_shut(),
            Err(foul) => foul,
            _ if affairs.step == Step::Combat => Foul::FightFirst,
            _ if !affairs.go.contains(part.role()) => Foul::NotTheirGo(part),
            _ if affairs.step > part.moves_in() => Foul::TooLate(part),
            _ if position.can_move(id) => Foul::TooEarly(part),
            _ => Foul::NoRoom(position.settings.square_capacity),
        }
    }

    /// Too few of the enemy have come in, or else a partner has yet to finish an earlier step.
    fn why_shut(&self) -> Foul {
        let position = self.position();
        let is_partner = |part: &Part| part.side() == Side::Toys && !self.roles.contains(part.role());
        match (position.check_box(), Part::among(position.affairs.waiting).find(is_partner)) {
            (Err(foul @ Foul::TooFewIntruders(_)), _) => foul,
            (Ok(()), Some(partner)) if position.affairs.step < Step::Orders => Foul::BoxWaits(partner),
            _ => Foul::BoxShut,
        }
    }

    fn idle(&self, stacks: &[Stack]) -> Vec<Idle> {
        let mut can_move = vec![false; self.position().figures().len()];
        stacks.iter().flat_map(|stack| &stack.figures).for_each(|id| can_move[id.index()] = true);
        let mut groups: Vec<(Foul, Vec<FigureId>)> = Vec::new();
        for (id, _) in (0..).map(FigureId).zip(can_move).filter(|(_, can_move)| !can_move) {
            let foul = self.why_idle(id);
            match groups.iter_mut().find(|(known, _)| *known == foul) {
                Some((_, figures)) => figures.push(id),
                None => groups.push((foul, vec![id])),
            }
        }
        let idle = groups.into_iter().map(|(foul, figures)| {
            let (rule, words) = foul.explain();
            Idle { figures, why: self.names.say(&words), rule }
        });
        idle.collect()
    }
}

/// Orders to make for what the goals that decide the battle are about: a place, or a thing that is to be fetched.
fn goal_orders(position: &Position, side: Side) -> Vec<(String, Order)> {
    let mut orders: Vec<(String, Order)> = Vec::new();
    let script = position.script();
    for number in position.open_goals(side).chain(position.open_goals(side.other())) {
        let goal = &script.goals[number];
        let thing = goal.thing.and_then(|thing| Some((&script.things[thing].name, position.whereabouts(thing)?)));
        let is_fetched = |bearer: Option<FigureId>| bearer.is_some_and(|id| position[id].part.side() == goal.side);
        let middle = goal.at.iter().copied().min_by_key(|a| goal.at.iter().map(|&b| a.straight(b)).sum::<u32>());
        let (name, square) = match (thing, middle) {
            (Some((name, (at, bearer))), _) if !is_fetched(bearer) || goal.side != side => (name.clone(), at),
            (_, Some(at)) if goal.place.is_empty() => (at.to_string(), at),
            (_, Some(at)) if goal.side == side || goal.task != Task::Fetch => (goal.place.clone(), at),
            _ => continue,
        };
        let is_new = orders.iter().all(|&(_, order)| order != Order::To(square));
        if is_new && position.leads_to_win(number) && position.floor.open_to(side).contains(square) {
            orders.push((format!("To {}!", Names::literal(&name)), Order::To(square)));
        }
    }
    orders
}

fn stacks(position: &Position, part: Part, later: bool) -> Vec<Stack> {
    let mut movers: Vec<FigureId> = position.ids(part).filter(|&id| position.can_move(id)).collect();
    let stack = |id: FigureId| {
        let bearer = position.borne_by(id).next().map(|_| id);
        (position[id].at, Reverse(bearer), position.script().kind_of.get(id.index()))
    };
    movers.order_by_key(|&id| stack(id));
    let stacks = movers.chunk_by(|&a, &b| stack(a) == stack(b)).map(|figures| {
        let room = |to| if part.is_troops() { figures.len().min(position.room(part.side(), to).into()) } else { 1 };
        let to = position.destinations(figures[0]).into_iter().map(|to| (to, room(to))).collect();
        Stack { from: position[figures[0]].at, part, figures: figures.to_vec(), to, later }
    });
    stacks.collect()
}

fn targets(position: &Position, cannon: Cannon) -> Vec<Target> {
    let target = |square: Square| {
        let best = cannon.best_facing(square)?;
        let others = cannon.facings(square).filter(|&facing| facing != best);
        Some(Target { square, facings: [best].into_iter().chain(others).collect() })
    };
    position
        .floor
        .layout()
        .squares()
        .filter(|&square| position.in_range(cannon.at, square))
        .filter_map(target)
        .collect()
}
