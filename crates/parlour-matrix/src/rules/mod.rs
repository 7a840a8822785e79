//! The rules, in the order of play. They change the state only by emitting events and folding them.

mod aloud;
mod arguing;
mod conflict;
mod counters;
mod dealing;
mod debrief;
mod editing;
mod ending;
mod injects;
mod judging;
mod moving;
mod outcome;
mod picking;
mod referee;
mod reporting;
mod rewinding;
mod riders;
mod secrecy;
mod skipping;
mod take_back;
mod talk;
mod telling;
mod throwing;
mod turn;

use std::sync::LazyLock;

use parlour_core::{AddressedEvent, Audience, Fault, Refusal, Stop, dice::Dice};

use crate::v2::{
    check::{Checked, illegal, untimely},
    scenario::Matrix,
    wire::{Action, ArgumentId, Ask, Phase, Who},
    world::{
        Argument, Circle, Clock, Copied, Docket, Event, Happened, Mind, News, Player, Private, Remedy, Revision, State,
    },
};

type Played = Result<(), Stop>;

/// One action in progress.
pub(crate) struct Play<'a> {
    game: &'a Matrix,
    state: &'a mut State,
    dice: &'a mut dyn Dice,
    pub events: Vec<AddressedEvent<Event>>,
    /// What would undo the changes made to the table since the last ruling was recorded.
    remedy: Remedy,
    /// Whether the referee is acting for a player, and so holds the dice.
    by_proxy: bool,
}

impl<'a> Play<'a> {
    pub fn new(game: &'a Matrix, state: &'a mut State, dice: &'a mut dyn Dice) -> Self {
        Self { game, state, dice, events: Vec::new(), remedy: Remedy::default(), by_proxy: false }
    }

    pub fn act(&mut self, by: Who, action: &Action) -> Played {
        if !by.is_referee() && self.state.common.player(by).is_none() {
            return Err(Refusal::new(Fault::Forbidden, "This seat has no part in the game.").into());
        }
        let is_talk =
            matches!(action, Action::Say { .. } | Action::Assess { .. } | Action::Mark { .. } | Action::Unmark { .. });
        if self.clock().phase == Phase::Over && !is_talk {
            return Ok(untimely("M12", "The game is over.")?);
        }
        let skipped = if let Action::Skip { player } = action { Some((*player, self.before_skip())) } else { None };
        self.perform(by, action)?;
        self.carry_on()?;
        match skipped {
            Some((player, before)) => self.record_skip(player, before),
            None => self.let_skip_stand(),
        }
        self.copy_author_beliefs();
        Ok(())
    }

    /// Keeps the referee's copy of each waiting author's beliefs up to date.
    fn copy_author_beliefs(&mut self) {
        let authors: Vec<Who> = self.truth().unsettled().map(|argument| argument.by).collect();
        for who in self.everyone().skip(1) {
            let beliefs =
                (authors.contains(&who) || self.state.common.in_room(who)).then(|| &self.private(who).beliefs);
            if self.private(Who::REFEREE).author_beliefs.iter().find(|it| it.0 == who).map(|it| &it.1) != beliefs {
                let last = self.private(Who::REFEREE).revised(who).map_or(&[][..], |it| it);
                let copied = beliefs.map(|it| Copied::Revised(Revision::between(last, it)));
                self.tell([Who::REFEREE], Happened::AuthorBeliefs(who, copied));
            }
        }
    }

    fn perform(&mut self, by: Who, action: &Action) -> Played {
        Ok(match action {
            Action::Pick { character, side } => self.pick(by, character.as_deref(), side.as_deref()),
            Action::Move(wish) => self.free_move(by, wish),
            Action::TakeBack if !by.is_referee() => self.take_back_move(by),
            Action::Place { counter, position } => self.place(by, counter, *position),
            Action::Assess { goal, grade, text } => self.assess(by, goal, *grade, text),
            Action::AskLeave { character, place, text } => self.ask_leave(by, character, place, text),
            Action::Ready => self.ready(by),
            Action::Argue(case) => self.argue(by, case),
            Action::Pass => self.pass(by),
            Action::Answer(answer) => self.answer(by, answer),
            Action::Vote { percent, argument } => self.vote(by, *argument, &[*percent]),
            Action::Votes { percents, argument } => self.vote(by, *argument, percents),
            Action::Throw { argument } => return self.throw(by, *argument),
            Action::Reveal { secret, to } => self.reveal(by, *secret, to.as_deref()),
            Action::Say { text, to, character } => self.say(by, text, to.as_deref(), character.as_deref()),
            Action::Amend { argument, effects, .. } if self.mind(by).proposal(*argument).is_some() => {
                self.decline(by, *argument, effects)
            }
            Action::Parley(parley) => self.parley(by, parley),
            Action::Join { player } => self.join(by, *player),
            Action::Spend { argument } => self.spend(by, *argument),
            _ if by.is_referee() => return self.referee(action),
            _ => Err(Refusal { kind: Fault::Forbidden, ..Refusal::illegal("M11", "Only the referee may do that.") }),
        }?)
    }

    /// What one person alone knows. An altered file may name someone who is not there.
    fn private(&self, who: Who) -> &Private {
        static NOTHING: LazyLock<Private> = LazyLock::new(Private::default);
        self.state.private.get(usize::from(who.0)).unwrap_or_else(|| &NOTHING)
    }

    fn mind(&self, who: Who) -> Mind<'_> {
        Mind::new(&self.game.book, &self.state.common, self.private(who), Some(who))
    }

    fn truth(&self) -> Mind<'_> {
        self.mind(Who::REFEREE)
    }

    fn clock(&self) -> &Clock {
        &self.state.common.clock
    }

    /// The referee and every player.
    fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.state.private.len() as u8).map(Who)
    }

    fn emit(&mut self, audience: Audience, event: Happened) {
        self.state.fold(&self.game.book, audience, &event);
        self.events.push(AddressedEvent { audience, event: Event(event) });
    }

    /// Tells exactly these people, who need not include the referee.
    fn tell(&mut self, hearers: impl IntoIterator<Item = Who>, event: Happened) {
        let audience = self.game.book.only(hearers);
        if audience != Audience::NOBODY {
            self.emit(audience, event);
        }
    }

    /// Gives news to exactly these people.
    fn whisper(&mut self, hearers: impl IntoIterator<Item = Who>, news: News) {
        self.tell(hearers, Happened::News { news, private: true });
    }

    /// Those whom the referee has named in `to`, or else everyone.
    fn addressed(&self, to: Option<&[Who]>) -> Checked<Circle> {
        to.map_or(Ok(Circle::All), |to| self.truth().find_people("to", to).map(Circle::Only))
    }

    fn audience(&self, circle: &Circle) -> Audience {
        match circle {
            Circle::All => Audience::All,
            Circle::Only(players) => self.game.book.only(players.iter().copied().chain([Who::REFEREE])),
        }
    }

    fn report(&mut self, circle: &Circle, news: News) {
        self.emit(self.audience(circle), Happened::News { news, private: *circle != Circle::All });
    }

    fn announce(&mut self, news: News) {
        self.report(&Circle::All, news);
    }

    /// A fresh key or stamp.
    fn count(&mut self) -> u32 {
        self.emit(Audience::NOBODY, Happened::Counter(self.state.counter + 1));
        self.state.counter
    }

    fn set_clock(&mut self, change: impl FnOnce(&mut Clock)) {
        let mut clock = self.clock().clone();
        change(&mut clock);
        self.emit(Audience::All, Happened::Clock(clock));
    }

    fn set_player(&mut self, who: Who, change: impl FnOnce(&mut Player)) {
        let Some(mut player) = self.state.common.player(who).cloned() else { return };
        change(&mut player);
        if self.state.common.player(who) != Some(&player) {
            self.emit(Audience::All, Happened::Player(player));
        }
    }

    fn set_docket(&mut self, number: u32, change: impl FnOnce(&mut Docket)) {
        let Some(mut docket) = self.state.common.docket(number).cloned() else { return };
        change(&mut docket);
        if self.state.common.docket(number) != Some(&docket) {
            self.emit(Audience::All, Happened::Docket(docket));
        }
    }

    /// Who may read an argument.
    fn readers(&self, number: u32) -> Circle {
        let listed = self.private(Who::REFEREE).readers.get(number);
        listed.filter(|_| !self.state.common.is_open(number)).map_or(Circle::All, |entry| Circle::Only(entry.1.clone()))
    }

    fn store(&mut self, argument: Argument) {
        let (circle, argument) = (self.readers(argument.id.number), Box::new(argument));
        let event =
            if circle == Circle::All { Happened::OpenArgument(argument) } else { Happened::SecretArgument(argument) };
        self.emit(self.audience(&circle), event);
    }

    fn parts(&self, number: u32) -> Vec<Argument> {
        self.truth().parts(number).to_vec()
    }

    fn argument(&self, id: ArgumentId) -> Checked<Argument> {
        let found = self.truth().argument(id).cloned();
        found.ok_or_else(|| Refusal::malformed("action.argument", format!("There is no argument {id}.")))
    }

    fn set_argument(&mut self, id: ArgumentId, change: impl FnOnce(&mut Argument)) {
        if let Ok(mut argument) = self.argument(id) {
            change(&mut argument);
            self.store(argument);
        }
    }

    /// Tells an argument's readers some news of it.
    fn report_on(&mut self, id: ArgumentId, news: News) {
        self.report(&self.readers(id.number), news);
    }

    /// The argument, `wanted` or else the first, about which `by` is being asked to `verb`.
    fn asked_about(
        &self,
        by: Who,
        wanted: Option<ArgumentId>,
        (rule, verb): (&'static str, &str),
        about: impl Fn(Ask) -> Option<ArgumentId>,
    ) -> Checked<Argument> {
        let asked = self.mind(by).asks().into_iter().filter_map(about).find(|&id| wanted.is_none_or(|it| it == id));
        let which = wanted.map_or("No argument".to_owned(), |id| format!("No argument {id}"));
        self.argument(asked.map_or_else(|| untimely(rule, format!("{which} is waiting for you to {verb}.")), Ok)?)
    }

    fn require_play(&self, rule: &'static str, message: &str) -> Checked<()> {
        if self.truth().in_play() { Ok(()) } else { untimely(rule, message) }
    }

    fn require(&self, holds: bool, rule: &'static str, message: &str) -> Checked<()> {
        if holds { Ok(()) } else { illegal(rule, message) }
    }
}
