//! Setting an argument's chance: by rating (M5), pros and cons (M15) or poll (M16).

use super::{Play, arguing::points};
use crate::v2::{
    check::{Checked, illegal, line, lines, malformed, untimely},
    wire::{ArgumentId, Ask, Case, Effect, LIMITS, Phase, Rating, Ruling, Stage, Test, Text, Who},
    world::{Argument, Happened, News, Ruled, Sort, Step},
};

impl Play<'_> {
    /// The argument named, or else the first that is at a stage which `fits`.
    pub(super) fn on_desk(&self, id: Option<ArgumentId>, fits: fn(Stage) -> bool) -> Checked<Argument> {
        let truth = self.truth();
        let first = || truth.unsettled().filter(|it| fits(it.stage)).min_by_key(|it| it.stage != Stage::Rating);
        let Some(id) = id.or_else(|| first().map(|it| it.id)).filter(|_| truth.in_play()) else {
            return untimely("M5", "No argument is waiting for a ruling.");
        };
        let argument = self.argument(id)?;
        match argument.stage {
            stage if fits(stage) => Ok(argument),
            Stage::Throwing => untimely("M5", "Its rating is fixed. Take the ruling back to change it."),
            Stage::Answering => untimely("M14", "The other players are still answering it."),
            Stage::Returned => untimely("M5", "It is back with its author."),
            _ => untimely("M5", format!("Argument {id} has been thrown or withdrawn.")),
        }
    }

    pub(super) fn record_hearing(&mut self, before: Argument, what: &str) {
        let (circle, words) = (self.readers(before.id.number), format!("the {what} argument {}", before.id));
        self.record(Ruled::Judged(Box::new(before)), circle, words);
    }

    /// A change to an argument that is being polled cannot be taken back.
    pub(super) fn record_revision(&mut self, before: Argument, what: &str) {
        if before.stage == Stage::Polling { self.forget_ruling() } else { self.record_hearing(before, what) }
    }

    /// The usual name of the scenario's rating at this place.
    pub(super) fn rating_at(&self, rung: u8) -> Checked<Rating> {
        let rungs = &self.game.book.procedure.rungs;
        let missing = || malformed("rung", format!("The ratings count from 0 to {}.", rungs.len() - 1));
        rungs.get(usize::from(rung)).map_or_else(missing, |it| Ok(it.rating))
    }

    /// Gives the id of the argument ruled on.
    pub(super) fn rate(&mut self, ruling: &Ruling, rung: Option<u8>, colour: bool) -> Checked<ArgumentId> {
        let before = self.on_desk(ruling.argument, Stage::may_rate)?;
        let (mut argument, id) = (before.clone(), before.id);
        self.require(!colour || argument.plea.effects.is_empty(), "M5", "An argument with effects is not colour.")?;
        self.drop_narrations(id);
        (argument.told.colour, argument.rider.rung) = (colour, rung);
        argument.test = self.test_for(&mut argument, ruling)?;
        argument.note = line("note", &ruling.note, LIMITS.line)?;
        if let Some(parties) = ruling.conflict.as_deref() {
            self.require(argument.sort == Sort::Main, "M9", "Free and counter-arguments start no conflicts.")?;
            argument.conflict = Some(self.conflict_between(&argument, parties)?);
        } else if argument.test.is_some() && before.stage == Stage::Rating {
            argument.conflict = None;
        }
        if ruling.on_clash.is_some() || before.stage == Stage::Rating {
            self.tell([Who::REFEREE], Happened::OnClash(id, ruling.on_clash.unwrap_or_default()));
        }
        if argument.test.is_none() {
            // The poll runs on. The table hears nothing of a choice that is the referee's alone.
            if argument != before {
                self.store(argument);
            }
            return Ok(id);
        }
        (argument.stage, argument.awaiting) = (Stage::Throwing, Vec::new());
        self.store(argument);
        self.report_on(id, News::Rated(id));
        self.record_hearing(before, "rating of");
        Ok(id)
    }

    fn test_for(&self, argument: &mut Argument, ruling: &Ruling) -> Checked<Option<Test>> {
        if !self.game.book.settings.weighs_points() {
            if ruling.accept.is_some() || ruling.pros.is_some() || ruling.cons.is_some() {
                return illegal("M15", "This table does not weigh pros and cons.");
            } else if ruling.rating.is_none() && argument.stage == Stage::Rating {
                return malformed("rating", "Give it a rating, from Very strong to Stupid.");
            }
            return Ok(ruling.rating.map(|rating| Test::Rated { rating }));
        }
        self.require(ruling.rating.is_none(), "M15", "Under pros and cons, accept points instead of giving a rating.")?;
        if let Some(n) = ruling.accept.iter().flatten().find(|&&n| n >= argument.points.len()) {
            return malformed("accept", format!("The argument has no point {n}; they count from 0."));
        }
        for (n, point) in argument.points.iter_mut().enumerate() {
            point.accepted = ruling.accept.as_ref().is_none_or(|accepted| accepted.contains(&n));
        }
        for (field, pro, texts) in [("pros", true, &ruling.pros), ("cons", false, &ruling.cons)] {
            argument.points.extend(points(Who::REFEREE, pro, lines(field, texts.as_deref().unwrap_or_default())?));
        }
        let count = |pro| argument.points.iter().filter(|point| point.accepted && point.pro == pro).count();
        let [pros, cons] = [true, false].map(|pro| u8::try_from(count(pro)).unwrap_or(u8::MAX));
        Ok(Some(Test::ProsAndCons { pros, cons }))
    }

    /// Casts a seat's votes, or with none abstains.
    pub(super) fn vote(&mut self, by: Who, id: Option<ArgumentId>, percents: &[u8]) -> Checked<()> {
        let about = |ask| if let Ask::Vote { argument } = ask { Some(argument) } else { None };
        let mut argument = self.asked_about(by, id, ("M16", "vote"), about)?;
        let id = argument.id;
        if percents.iter().any(|&percent| percent > 100) {
            return malformed("percent", "A chance runs from 0 to 100.");
        }
        percents.iter().for_each(|&percent| self.tell([Who::REFEREE], Happened::Voted(id, percent)));
        argument.awaiting.retain(|&who| who != by);
        let closed = argument.awaiting.is_empty();
        if closed {
            let votes: Vec<u8> =
                self.private(Who::REFEREE).votes.iter().filter(|it| it.0 == id).map(|it| it.1).collect();
            (argument.stage, argument.test) = (Stage::Throwing, Some(Test::polled(&votes)));
        }
        self.store(argument);
        if closed {
            self.announce(News::Rated(id));
        }
        Ok(())
    }

    pub(super) fn send_back(&mut self, id: Option<ArgumentId>, note: &Option<Text>) -> Checked<()> {
        let before = self.on_desk(id, Stage::may_reconsider)?;
        let (id, note) = (before.id, line("note", note, LIMITS.line)?);
        self.store(Argument { stage: Stage::Returned, awaiting: Vec::new(), test: None, note, ..before.clone() });
        self.report_on(id, News::SentBack(id));
        self.record_hearing(before, "sending back of");
        Ok(())
    }

    pub(super) fn amend(&mut self, id: Option<ArgumentId>, effects: &[Effect], waive: bool) -> Checked<()> {
        let before = self.on_desk(id, Stage::may_reconsider)?;
        let proposed = before.plea.effects.is_empty() && !before.amended;
        let (mut argument, id) = (Argument { amended: true, waived: waive, proposed, ..before.clone() }, before.id);
        self.set_effects(&mut argument, self.truth().read_effects(effects)?);
        self.mind(argument.by).plan(&argument.plea.effects, waive)?;
        self.store(argument);
        self.report_on(id, News::Amended(id));
        self.record_revision(before, "amending of");
        Ok(())
    }

    /// An author keeps only some of the effects that the referee read into their words.
    pub(super) fn decline(&mut self, by: Who, id: Option<ArgumentId>, kept: &[Effect]) -> Checked<()> {
        let mind = self.mind(by);
        let Some(mut argument) = mind.proposal(id).cloned() else {
            return untimely("M5", "Nothing is proposed to you.");
        };
        let (kept, mut proposed) = (mind.read_effects(kept)?, argument.plea.effects.iter());
        if kept.len() >= proposed.len() || !kept.iter().all(|effect| proposed.any(|it| it == effect)) {
            return illegal(
                "M5",
                "You may leave out some of the effects that the referee proposed, but not change them.",
            );
        }
        mind.plan(&kept, argument.waived)?;
        if kept.is_empty() {
            argument.conflict = None;
        }
        self.set_effects(&mut argument, kept);
        let id = argument.id;
        self.store(argument);
        self.report_on(id, News::Declined(id));
        Ok(())
    }

    pub(super) fn call(&mut self, player: Who, case: &Case, rating: Rating) -> Checked<()> {
        let player = self.truth().find_player("player", player)?;
        let mind = self.mind(player);
        self.require_play("M13", "A throw is called for during play.")?;
        let plea = mind.plea(case)?;
        if self.clock().phase == Phase::Scene {
            self.set_player(player, |player| player.step = Step::Done);
        }
        self.table(player, plea, Some(rating));
        Ok(())
    }
}
