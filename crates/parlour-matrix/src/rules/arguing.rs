//! Making, revising, answering and passing arguments (M4, M13, M14, M15).

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    check::{Checked, Opening, illegal, lines, untimely},
    scenario::{Adjudication, Switch},
    wire::{Answer, ArgumentId, Ask, Case, Fate, Phase, Point, Rating, Stage, Test, Text, Who},
    world::{Argument, Docket, Happened, News, Plea, Sort, Step},
};

pub(super) fn points(by: Who, pro: bool, texts: Vec<Text>) -> impl Iterator<Item = Point> {
    texts.into_iter().map(move |text| Point { by, pro, text, accepted: true })
}

impl Play<'_> {
    pub(super) fn argue(&mut self, by: Who, case: &Case) -> Checked<()> {
        let mind = self.mind(by);
        let Some(opening) = mind.opening() else {
            return untimely("M4", format!("It is not your turn to argue. {}", mind.waiting()));
        };
        let plea = mind.plea(&mind.fitted(case, opening)?)?;
        match opening {
            Opening::Revise(id) => self.revise(self.argument(id)?, plea),
            Opening::Counter(id) => {
                self.add_part(id.number, Sort::Counter, by, plea);
                self.answered(id, by);
            }
            Opening::Conflict(id) => self.argue_outcome(&self.argument(id)?, by, plea),
            Opening::Write => self.write(by, Some(plea)),
            Opening::Floor => {
                self.use_argument(by);
                self.table(by, plea, None);
            }
        }
        Ok(())
    }

    /// Uses up one of a player's arguments for this turn.
    pub(super) fn use_argument(&mut self, by: Who) {
        let allowed = if self.clock().phase == Phase::Scene { 1 } else { self.game.book.procedure.arguments };
        self.set_player(by, |player| {
            (player.step, player.made) =
                if player.made + 1 < allowed { (Step::Ready, player.made + 1) } else { (Step::Done, 0) };
        });
    }

    /// Keeps an argument, or a pass, until its turn. The table cannot tell which.
    fn write(&mut self, by: Who, plea: Option<Plea>) {
        self.tell([by, Who::REFEREE], Happened::Written(by, plea));
        if self.truth().step(by) != Some(Step::Written) {
            self.set_player(by, |player| player.step = Step::Written);
            if self.state.common.player(by).is_some_and(|it| !it.away && !self.state.common.is_out(it)) {
                self.announce(News::Wrote(by));
            }
        }
    }

    /// Lays an argument on the table under the next number; already rated, if the referee called for it.
    pub(super) fn table(&mut self, by: Who, plea: Plea, rating: Option<Rating>) {
        let (number, turn) = (self.state.common.dockets.len() as u32 + 1, self.clock().turn);
        let secret = plea.secret && !plea.sealed;
        let docket = Docket { number, turn, by, secret, under: None, faces: Vec::new(), live: true };
        self.emit(Audience::All, Happened::Docket(docket));
        if plea.secret {
            self.tell([Who::REFEREE], Happened::Readers(number, vec![by]));
        }
        let settings = self.game.book.settings;
        let debated = settings.counter_arguments == Switch::On || settings.weighs_points();
        let mut argument = self.drafted(ArgumentId::main(number), Sort::Main, by, plea);
        let id = argument.id;
        self.add_riders(&mut argument);
        if let Some(rating) = rating {
            (argument.stage, argument.test) = (Stage::Throwing, Some(Test::Rated { rating }));
            self.store(argument);
        } else if debated && !argument.plea.secret {
            argument.awaiting = self.clock().order.iter().copied().filter(|&who| who != by).collect();
            self.store(argument);
        } else {
            self.submit(argument);
        }
        self.announce(News::Argued(id));
        if rating.is_some() {
            self.report_on(id, News::Rated(id));
        }
    }

    pub(super) fn drafted(&self, id: ArgumentId, sort: Sort, by: Who, plea: Plea) -> Argument {
        let weighed = self.game.book.settings.weighs_points();
        let points = points(by, true, plea.reasons.clone()).filter(|_| weighed).collect();
        let truth = self.truth();
        let mut against = truth.aimed_at(by, &plea.effects);
        // To answer an argument is to oppose its author, unless it is in self-defence.
        if let Some(main) = truth.argument(ArgumentId::main(id.number)).filter(|main| main.id != id && main.by != by) {
            against.retain(|&who| who != main.by);
            against.extend((!main.against.contains(&by)).then_some(main.by));
        }
        let (awaiting, test, note, rolls, conflict, fate, told, rider) = Default::default();
        let (stage, amended, waived, proposed) = (Stage::Answering, false, false, false);
        Argument {
            id,
            sort,
            by,
            plea,
            amended,
            waived,
            proposed,
            points,
            stage,
            awaiting,
            test,
            note,
            rolls,
            conflict,
            fate,
            against,
            told,
            rider,
        }
    }

    /// Adds a counter-argument or a free argument under a number.
    pub(super) fn add_part(&mut self, number: u32, sort: Sort, by: Who, plea: Plea) {
        let id = ArgumentId { number, part: self.truth().parts(number).len() as u16 };
        let argument = self.drafted(id, sort, by, plea);
        if sort == Sort::Counter {
            self.store(argument)
        } else {
            self.submit(argument)
        }
        self.report_on(id, News::Argued(id));
    }

    /// Passes an argument to whoever sets its chance.
    pub(super) fn submit(&mut self, mut argument: Argument) {
        let polled = self.game.book.settings.adjudication == Adjudication::Poll && !argument.plea.secret;
        argument.stage = if polled { Stage::Polling } else { Stage::Rating };
        argument.awaiting = if polled { self.clock().order.clone() } else { Vec::new() };
        (argument.test, argument.fate, argument.told) = Default::default();
        self.drop_narrations(argument.id);
        if polled {
            self.tell([Who::REFEREE], Happened::PollOpened(argument.id));
        }
        self.store(argument);
    }

    fn revise(&mut self, old: Argument, plea: Plea) {
        self.forget_ruling();
        if (plea.secret, plea.sealed) != (old.plea.secret, old.plea.sealed) && old.sort == Sort::Main {
            self.withdraw(&old);
            return self.table(old.by, plea, None);
        }
        let mut argument = self.drafted(old.id, old.sort, old.by, plea);
        argument.points.extend(old.points.into_iter().filter(|point| point.by != old.by && !point.by.is_referee()));
        argument.rolls = old.rolls;
        if old.sort == Sort::Main {
            self.add_riders(&mut argument);
            argument.rider.partners.clone_from(&old.rider.partners);
        }
        (argument.rider.spent, argument.rider.faction) = (old.rider.spent, old.rider.faction);
        self.submit(argument);
        self.report_on(old.id, News::Argued(old.id));
    }

    /// Ends an argument unthrown, and with it any under it.
    pub(super) fn withdraw(&mut self, argument: &Argument) {
        let id = argument.id;
        for part in
            self.parts(id.number).iter().filter(|it| it.stage != Stage::Settled && (id.part == 0 || it.id == id))
        {
            self.settle(part.id, Fate::Withdrawn);
            // A secret's bonus stays spent, or the table would learn that it was withdrawn.
            if self.state.common.is_open(id.number) {
                self.pay(part.by, part.rider.spent.into());
            }
        }
        if id.part == 0 {
            self.set_docket(id.number, |docket| docket.live = false);
        }
    }

    pub(super) fn answer(&mut self, by: Who, answer: &Answer) -> Checked<()> {
        let about = |ask| if let Ask::Answer { argument } = ask { Some(argument) } else { None };
        let id = self.asked_about(by, answer.argument, ("M14", "answer"), about)?.id;
        let (settings, mind) = (self.game.book.settings, self.mind(by));
        let pros = points(by, true, lines("pros", answer.pros.as_deref().unwrap_or_default())?);
        let cons = points(by, false, lines("cons", answer.cons.as_deref().unwrap_or_default())?);
        let raised: Vec<Point> = pros.chain(cons).collect();
        if !raised.is_empty() && !settings.weighs_points() {
            return illegal("M15", "This table does not weigh pros and cons.");
        }
        if let Some(case) = &answer.counter {
            self.require(settings.counter_arguments == Switch::On, "M14", "This table has no counter-arguments.")?;
            let plea = mind.plea(&mind.fitted(case, Opening::Counter(id))?)?;
            self.add_part(id.number, Sort::Counter, by, plea);
        }
        if !raised.is_empty() {
            self.set_argument(id, |argument| argument.points.extend(raised));
            self.announce(News::Points(id, by));
        }
        self.answered(id, by);
        Ok(())
    }

    fn answered(&mut self, id: ArgumentId, by: Who) {
        self.set_argument(id, |argument| argument.awaiting.retain(|&who| who != by));
        let parts = self.parts(id.number);
        if parts.iter().all(|part| part.awaiting.is_empty()) {
            parts.into_iter().for_each(|part| self.submit(part));
        }
    }

    pub(super) fn pass(&mut self, by: Who) -> Checked<()> {
        let mind = self.mind(by);
        let Some(ask) = mind.passable() else {
            return untimely("M4", "There is nothing for you to pass.");
        };
        match ask {
            Ask::Pick { character, side } => self.pick_for(by, character, side),
            Ask::Answer { argument } => self.answered(argument, by),
            Ask::Vote { argument } => self.vote(by, Some(argument), &[])?,
            Ask::Conflict { argument } => self.yield_go(argument.number, by),
            Ask::Revise { argument } => {
                let argument = self.argument(argument)?;
                self.forget_ruling();
                self.withdraw(&argument);
                match argument.sort {
                    Sort::Free(_) => self.yield_go(argument.id.number, by),
                    _ => self.announce(News::Passed(by)),
                }
            }
            _ if mind.writes_ahead() => self.write(by, None),
            _ => {
                self.set_player(by, |player| player.step = Step::Done);
                self.announce(News::Passed(by));
            }
        }
        Ok(())
    }
}
