//! The world acts (M23): opening facts, injects, and dice thrown for no argument.

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    check::{Checked, Deed, line, malformed, untimely},
    formula::Formula,
    scenario::{Condition, Inject, Script, Shock},
    wire::{ArgumentId, Fate, LIMITS, Stage, Text, Who},
    world::{Change, Circle, Docket, Happened, Key, Mind, News, Plea, Private, Ruled, Sort},
};

impl Play<'_> {
    /// Gives the referee the script, and lays out the facts that stand from the start.
    pub(super) fn set_the_scene(&mut self) {
        if self.game.script != Script::default() {
            self.tell([Who::REFEREE], Happened::Script(Box::new(self.game.script.clone())));
        }
        for (text, number) in self.game.facts.iter().cloned().zip(1..) {
            let (by, (reasons, cites, effects, faces)) = (Who::REFEREE, Default::default());
            let docket = Docket { number, turn: 0, by, secret: false, under: None, faces, live: false };
            self.emit(Audience::All, Happened::Docket(docket));
            let plea = Plea { text, secret: false, reasons, cites, effects, under: None, sealed: false };
            let mut fact = self.drafted(ArgumentId::main(number), Sort::Main, by, plea);
            (fact.stage, fact.fate, fact.rider.given) = (Stage::Settled, Some(Fate::Succeeded), true);
            self.store(fact);
        }
    }

    /// Releases the first inject that is due, if any is. It goes by what the table sees, so it betrays no secret;
    /// but an inject that is written for a secret track goes by that.
    pub(super) fn release_due(&mut self) -> bool {
        let (turn, nothing) = (self.clock().turn, Private::default());
        let table = Mind::new(&self.game.book, &self.state.common, &nothing, None);
        let holds = |when| match when {
            Condition::Track { track, .. } if table.track(track).secret => self.truth().holds(when),
            _ => table.holds(when),
        };
        let due = |it: &Inject| {
            (it.turn.is_some() || it.when.is_some())
                && turn >= it.turn.unwrap_or(1)
                && it.when.as_ref().is_none_or(|when| holds(when.0))
        };
        let (injects, released) = (&self.game.script.injects, &self.private(Who::REFEREE).released);
        let found = (0..injects.len()).find(|n| table.in_play() && !released.contains(n) && due(&injects[*n]));
        let Some(number) = found else { return false };
        self.release(number);
        true
    }

    pub(super) fn release_by_hand(&mut self, number: usize) -> Checked<()> {
        let Some(inject) = self.game.script.injects.get(number) else {
            return malformed("inject", format!("There is no inject {number}."));
        };
        self.require_play("M23", "The world acts during play.")?;
        if self.private(Who::REFEREE).released.contains(&number) {
            return untimely("M23", format!("“{}” has already been released.", inject.name));
        }
        let circle = self.release(number);
        self.record(Ruled::Released(number), circle, format!("the release of “{}”", inject.name));
        Ok(())
    }

    /// Gives those who hear of it.
    fn release(&mut self, number: usize) -> Circle {
        let Inject { name, text, to, shocks, .. } = &self.game.script.injects[number];
        let players = self.state.common.players.clone();
        let leader = |faction: usize| players.iter().find(|it| it.faction == Some(faction)).map(|it| it.who);
        let to: Option<Vec<Who>> = (!to.is_empty()).then(|| to.iter().filter_map(|&it| leader(it)).collect());
        let circle = to.clone().map_or(Circle::All, Circle::Only);
        let released = self.private(Who::REFEREE).released.iter().copied().chain([number]).collect();
        self.tell([Who::REFEREE], Happened::Released(released));
        self.report(&circle, News::Inject { number, name: name.clone(), text: text.clone(), to });

        let mut changes = Vec::new();
        for shock in shocks {
            changes.extend(match *shock {
                Shock::Change(ref change) => Some(change.clone()),
                Shock::Push { track, by } => Some(Change::Shift(Key(self.count()), track, by)),
                Shock::Strength { counter, by } => Some(Change::Strength(counter, Key(self.count()), by)),
                Shock::Control { character, faction } => Some(Change::Control(character, leader(faction))),
                Shock::Bonus { faction, by } => leader(faction).map(|who| Change::Bonus(Key(self.count()), who, by)),
            });
        }
        let (open, rest): (Vec<_>, Vec<_>) = changes.into_iter().partition(Change::is_always_open);
        for (circle, changes) in [(&circle, rest), (&Circle::All, open)] {
            let won = |it: &Change| if let Change::Control(key, _) = *it { Some(Deed::Debrief(key)) } else { None };
            let deeds = changes.iter().cloned().map(Deed::Change).chain(changes.iter().filter_map(won));
            self.carry_out(circle, Who::REFEREE, deeds.collect(), None);
        }
        circle
    }

    /// These dice are drawn as lots: they may be of any size, and wait for nobody.
    pub(super) fn roll_freely(&mut self, dice: &str, text: &Option<Text>, to: Option<&[Who]>) -> Checked<()> {
        let dice: Formula = dice.parse().or_else(|why: String| malformed("dice", why))?;
        self.require(dice.count > 0, "M23", "Name some dice to throw.")?;
        let circle = self.addressed(to)?;
        let (text, audience) = (line("text", text, LIMITS.line)?, self.audience(&circle));
        let die = |_| self.dice.lot(dice.sides.into(), format_args!("the referee's {dice}"), audience) as u8 + 1;
        let faces = (0..dice.count).map(die).collect();
        self.report(&circle, News::Rolled { dice: dice.to_string(), faces, text });
        Ok(())
    }
}
