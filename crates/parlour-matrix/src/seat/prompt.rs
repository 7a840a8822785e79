//! What a seat is asked, or whom it waits for.

use parlour_core::{Outcome, Roles, Status};

use crate::v2::{
    grammar::is_plural,
    scenario::{Adjudication, Switch},
    wire::{ArgumentId, Ask, Phase, Who},
    world::Mind,
};

impl Mind<'_> {
    pub fn status(&self) -> Status {
        if let Some(ending) = &self.common.ending {
            let winners = ending.score.standings.iter().filter(|it| it.won).map(|it| it.id.clone()).collect();
            let kind = if ending.overruled { "verdict" } else { "score" };
            return Status::Over(Outcome { winners, ending: kind.to_owned(), text: ending.text.clone() });
        }
        match self.asks().first() {
            Some(&ask) => Status::Asked { text: self.question(ask), topic: self.topic(ask) },
            None => Status::Waiting(self.waiting()),
        }
    }

    fn topic(&self, ask: Ask) -> u64 {
        let about = |id: ArgumentId| u64::from(id.number) << 16 | u64::from(id.part);
        let (kind, subject) = match ask {
            // A player choosing a side keeps that prompt when the pick of characters comes round.
            Ask::Pick { .. } => (0, 0),
            Ask::Move => (1, self.common.clock.turn.into()),
            Ask::Argue => (2, self.common.clock.turn.into()),
            Ask::Hear { player } => (13, (self.common.dockets.len() as u64) << 8 | u64::from(player.0)),
            Ask::ThrowAll => (14, self.common.clock.turn.into()),
            Ask::Report => (15, self.common.clock.turn.into()),
            Ask::Revise { argument } => (3, about(argument)),
            Ask::Answer { argument } => (4, about(argument)),
            Ask::Vote { argument } => (5, about(argument)),
            Ask::Throw { argument } => (6, about(argument)),
            Ask::Conflict { argument } => (7, about(argument) + self.parts(argument.number).len() as u64),
            Ask::Begin => (8, 0),
            Ask::Rate { argument } => (9, about(argument)),
            Ask::Leave => (10, 0),
            Ask::NextTurn => (11, self.common.clock.turn.into()),
            Ask::Verdict => (12, 0),
        };
        subject << 4 | kind
    }

    /// The players whom this seat can see are asked, and the first one's question.
    pub fn awaited(&self) -> (Roles, u64) {
        let asked = self.common.players.iter().filter_map(|it| Some((it.who, *self.asks_of(it.who).first()?)));
        let asked: Vec<(Who, Ask)> = asked.collect();
        (asked.iter().map(|it| self.book.role(it.0)).collect(), asked.first().map_or(0, |it| self.topic(it.1)))
    }

    /// "Ann's argument 3".
    fn whose(&self, id: ArgumentId) -> String {
        let Some(argument) = self.argument(id) else { return format!("argument {id}") };
        let kind = match (argument.plea.sealed && id.part == 0, argument.plea.secret && !argument.plea.sealed) {
            (true, _) => "submission",
            (_, true) => "secret argument",
            _ => "argument",
        };
        let owner =
            if is_plural(&self.person(argument.by)) && self.person(argument.by).ends_with('s') { "'" } else { "'s" };
        format!("{}{owner} {kind} {id}", self.person_mid(argument.by))
    }

    fn question(&self, ask: Ask) -> String {
        let settings = self.book.settings;
        let weighed = settings.adjudication == Adjudication::ProsAndCons;
        match ask {
            Ask::Pick { character: true, side: true } => "Pick your character, and your side in secret.".into(),
            Ask::Pick { character: true, .. } => "Pick your character.".into(),
            Ask::Pick { .. } => "Pick your side. Only the referee will know.".into(),
            Ask::Move => "Make your free moves, then say that you are ready.".into(),
            Ask::Argue if self.common.clock.phase == Phase::Scene => "Play the scene: what do you try?".into(),
            Ask::Argue if settings.by_the_turn() => "Submit your argument to the referee, or pass.".into(),
            Ask::Argue => "What happens next? Make your argument, or pass.".into(),
            Ask::Revise { .. } => "The referee sent your argument back. Try again, or pass.".into(),
            Ask::Answer { argument } => match (weighed, settings.counter_arguments == Switch::On) {
                (true, true) => format!("Give pros and cons for {}, counter it, or pass.", self.whose(argument)),
                (true, false) => format!("Give pros and cons for {}, or pass.", self.whose(argument)),
                _ => format!("Counter {} with what happens instead, or pass.", self.whose(argument)),
            },
            Ask::Vote { argument } => format!("How likely is {}? Vote in secret.", self.whose(argument)),
            Ask::Throw { argument } => {
                let needs = self.argument(argument).and_then(|it| it.trial(&self.book.procedure));
                let needs = needs.map(|trial| trial.described().needs);
                format!("Throw for your argument. You need {}.", needs.unwrap_or_default())
            }
            Ask::Conflict { argument } => {
                let conflict = self.argument(argument).and_then(|it| it.conflict.as_ref());
                if conflict.is_some_and(|conflict| conflict.saving) {
                    return format!("Make a saving argument against {}, or let it happen.", self.whose(argument));
                }
                let party = conflict.and_then(|conflict| conflict.parties.get(conflict.up)?.1);
                format!("Argue how the conflict ends for {}, or pass.", party.map_or("you".into(), |it| self.mid(it)))
            }
            Ask::Begin if self.book.sides.is_empty() && !self.book.factions.is_empty() => {
                "Begin the first turn when everyone is ready.".into()
            }
            Ask::Begin => "Everyone has picked. Begin the first turn.".into(),
            Ask::Rate { argument } if weighed => format!("Weigh the pros and cons of {}.", self.whose(argument)),
            Ask::Rate { argument } => format!("Rate {}.", self.whose(argument)),
            Ask::Hear { player } => format!("{} the floor.", self.acts(player, "have")),
            Ask::ThrowAll => "Throw for the submissions.".into(),
            Ask::Report => "Edit the turn's report, and publish it.".into(),
            Ask::Leave => "Grant or refuse leave.".into(),
            Ask::NextTurn => "Everyone has had a say. End the scene when it has run its course.".into(),
            Ask::Verdict => "Play has stopped. Give your verdict.".into(),
        }
    }

    /// Whether this seat can see that the table waits for `who`.
    pub fn awaits(&self, who: Who) -> bool {
        let unread = self.common.live().any(|it| it.by == who && !self.has_read(it.number));
        !self.asks_of(who).is_empty() || unread && !self.book.settings.by_the_turn()
    }
}
