//! A scenario's own procedure and its script, as a seat sees them.

use crate::v2::{
    grammar::capital,
    scenario::{Adjudication, Inject, Shock},
    wire::{Ask, Fate, InjectView, ProcedureView, ProjectView, Rating, Riders, Running, Test},
    world::{Argument, Mind},
};

impl Mind<'_> {
    pub(super) fn procedure_view(&self) -> ProcedureView {
        let it = &self.book.procedure;
        ProcedureView {
            own_dice: it.own_dice,
            sides: self.secret_sides(),
            labels: it.labels.clone(),
            arguments: it.arguments,
            practice: it.practice,
            dates: it.dates.clone(),
            joint: it.joint,
            bonus: it.bonus.clone(),
            projects: it.projects,
            saving: it.saving,
            may_join: self.may_join(),
            may_spend: self.may_spend(),
        }
    }

    pub(super) fn secret_sides(&self) -> u8 {
        let test = match self.book.settings.adjudication {
            Adjudication::ProsAndCons => Test::ProsAndCons { pros: 0, cons: 0 },
            _ => Test::Rated { rating: Rating::Average },
        };
        self.book.procedure.trial(test, 0).dice().sides
    }

    pub(super) fn riders(&self, argument: &Argument) -> Riders {
        let (rider, trial) = (&argument.rider, argument.trial(&self.book.procedure));
        let thrown = trial.zip(argument.rolls.last().filter(|it| !argument.is_unthrown() && !it.faces.is_empty()));
        let project = rider.project.map(|it| {
            let latest = self.stages_done(it.of, self.common.is_open(argument.id.number)) == it.stage;
            let open = argument.is_groundwork() && argument.fate == Some(Fate::Succeeded) && latest;
            ProjectView { stage: it.stage.min(it.stages), stages: it.stages, open }
        });
        let shown = self.book.procedure.own_dice || rider.spent > 0 || !rider.partners.is_empty();
        Riders {
            faction: rider.faction.map(|faction| self.faction_name(faction)),
            given: rider.given,
            partners: rider.partners.clone(),
            spent: rider.spent,
            project,
            saves: rider.saves.clone(),
            saving: argument.conflict.as_ref().is_some_and(|conflict| conflict.saving),
            sides: trial.map_or_else(|| self.secret_sides(), |trial| trial.dice().sides),
            total: thrown.and_then(|(trial, roll)| {
                Some(trial.total(&roll.faces))
                    .filter(|&total| shown && (roll.faces.len() > 1 || total != i32::from(roll.faces[0])))
            }),
            cues: thrown.iter().flat_map(|(trial, roll)| trial.upshots(&roll.faces)).map(|it| it.cue.clone()).collect(),
        }
    }

    pub fn running(&self, asks: &[Ask]) -> Running {
        let script = &self.private.script;
        Running {
            notes: script.notes.clone(),
            injects: script.injects.iter().enumerate().map(|(number, it)| self.inject_view(number, it)).collect(),
            throw_all: asks.contains(&Ask::ThrowAll),
            report: asks.contains(&Ask::Report).then(|| crate::v2::advice::drafted_report(self)),
        }
    }

    fn inject_view(&self, number: usize, inject: &Inject) -> InjectView {
        let trigger = match (inject.turn, &inject.when) {
            (None, None) => "By hand".to_owned(),
            (Some(turn), None) => format!("Turn {turn}"),
            (None, Some((_, words))) => words.clone(),
            (Some(turn), Some((_, words))) => format!("{words}, from turn {turn}"),
        };
        let effects = inject.shocks.iter().map(|shock| match *shock {
            Shock::Change(ref change) => capital(&self.told(change)),
            Shock::Push { track, by } => format!("{} {by:+}", self.track(track).name),
            Shock::Strength { counter, by } => format!("{}: strength {by:+}", self.name(counter)),
            Shock::Control { character, faction } => {
                format!("{}: to {}", self.name(character), self.faction_name(faction))
            }
            Shock::Bonus { faction, by } => format!("{}: bonus {by:+}", self.faction_name(faction)),
        });
        InjectView {
            number,
            name: inject.name.clone(),
            text: inject.text.clone(),
            to: inject.to.iter().map(|&faction| self.faction_name(faction)).collect(),
            trigger,
            effects: effects.collect(),
            released: self.private.released.contains(&number),
        }
    }
}
