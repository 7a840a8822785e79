//! All that a seat may do, found by asking the rules.

use super::{Button, Idle, Offers, Seat, Stack, Target, Team, Teamwork};
use crate::{
    Action, Condition, FigureId, Gang, HelpUp, Liberty, Order, Part, Position, Rescue, Sequence, Side, Sign, Square,
    Stage, Step, rules::Foul,
};

impl Seat {
    pub(super) fn offers(&self) -> Offers {
        let mut offers = Offers::default();
        if self.position().affairs.step == Step::Combat {
            offers.buttons = self.combat_buttons();
        } else {
            let mut later = false;
            let finish = self.each_step(|position| {
                for part in Part::among(self.asked(position)) {
                    self.offer_step(position, part, later, &mut offers);
                }
                later |= !position.choosers(self.asked(position)).is_empty();
            });
            let ends_go = finish == (Action::End {}) && self.position().settings.sequence != Sequence::Phased;
            offers.finish = Some(self.button(if ends_go { "End turn" } else { "Done" }, finish, "N11"));
        }
        offers.idle = self.idle(&offers.stacks);
        offers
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
            Step::Cannon => offers.targets = targets(position),
            Step::Combat => {}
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
        // One Soldier is as good as another.
        down.dedup_by_key(|id| everyone || *id == FigureId::PRINCE);
        for figure in down {
            let whom = if everyone { "everyone" } else { position[figure].part.one() };
            buttons.push(self.button(&format!("{} helps {whom} up", part.key()), Action::Help { by, figure }, "N32"));
        }
    }

    fn teams(&self, position: &Position, side: Side, later: bool) -> Vec<Team> {
        let mut gangs = vec![(Teamwork::Haul, "Haul the cannon", position.haulers(side))];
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
        let cannon = position.affairs.cannon.is_some_and(|cannon| cannon.at.is_on_floor());
        let orders = match side {
            Side::Mice => [
                (!captive, "At {clara}!", Order::AtClara),
                (captive, "Guard {clara} and drag her home!", Order::GuardClara),
                (cannon, "At the cannon!", Order::AtCannon),
                (is_here(FigureId::PRINCE), "At {prince}!", Order::AtPrince),
                (is_here(FigureId::KING), "Follow {king}!", Order::AtKing),
                (true, "Hold!", Order::Hold),
            ],
            Side::Toys => [
                (!captive, "Guard {clara}!", Order::GuardClara),
                (captive, "Rescue {clara}!", Order::AtClara),
                (true, "To the door!", Order::AtDoor),
                (cannon, "To the cannon!", Order::AtCannon),
                (is_here(FigureId::KING), "At {king}!", Order::AtKing),
                (true, "Hold!", Order::Hold),
            ],
        };
        let fitting = orders.into_iter().filter(|(fits, ..)| *fits);
        fitting.map(|(_, label, order)| self.button(label, Action::Order { order, figures: None }, "N12")).collect()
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
            Err(foul) => foul,
            _ if affairs.step == Step::Combat => Foul::FightFirst,
            _ if !affairs.go.contains(part.role()) => Foul::NotTheirGo(part),
            _ if affairs.step > part.moves_in() => Foul::TooLate(part),
            _ if position.can_move(id) => Foul::TooEarly(part),
            _ => Foul::NoRoom(position.settings.square_capacity),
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

fn stacks(position: &Position, part: Part, later: bool) -> Vec<Stack> {
    let mut movers: Vec<FigureId> = position.ids(part).filter(|&id| position.can_move(id)).collect();
    movers.sort_by_key(|&id| position[id].at);
    let stacks = movers.chunk_by(|&a, &b| position[a].at == position[b].at).map(|figures| {
        let room = |to| if part.is_troops() { figures.len().min(position.room(part.side(), to).into()) } else { 1 };
        let to = position.destinations(figures[0]).into_iter().map(|to| (to, room(to))).collect();
        Stack { from: position[figures[0]].at, part, figures: figures.to_vec(), to, later }
    });
    stacks.collect()
}

fn targets(position: &Position) -> Vec<Target> {
    let Ok(cannon) = position.check_loaded() else { return Vec::new() };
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
