//! Marking moments and assessing objectives (M32). Both are private until the curtain.

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    check::{Checked, illegal, line, malformed, untimely},
    wire::{ArgumentId, Assessment, Grade, LIMITS, Moment, Phase, Text, Who},
    world::{Circle, Happened, Note},
};

/// The most moments that stay marked.
const MOMENTS: usize = 200;

impl Play<'_> {
    fn note(&mut self, by: Who, note: Note) {
        if self.clock().phase == Phase::Over {
            self.emit(Audience::All, Happened::OpenNote(note));
        } else {
            self.emit(self.audience(&Circle::Only(vec![by])), Happened::PrivateNote(note));
        }
    }

    /// Marking an argument again rewords its mark.
    pub(super) fn mark(&mut self, argument: Option<ArgumentId>, text: &Option<Text>) -> Checked<()> {
        let text = line("text", text, LIMITS.line)?;
        if argument.is_none() && text.is_none() {
            return malformed("text", "Name an `argument`, or say in `text` what the moment was.");
        }
        argument.map(|id| self.argument(id)).transpose()?;
        let moments = &self.truth().notes().moments;
        let earlier = moments.iter().find(|it| argument.is_some() && it.argument == argument).map(|it| it.number);
        if earlier.is_none() && moments.len() >= MOMENTS {
            return illegal("M32", format!("{MOMENTS} moments are marked already. Unmark one first."));
        }
        let number = earlier.unwrap_or(moments.iter().map(|it| it.number).max().unwrap_or(0) + 1);
        let turn = argument.and_then(|id| self.state.common.docket(id.number)).map_or(self.clock().turn, |it| it.turn);
        self.note(Who::REFEREE, Note::Marked(Moment { number, turn, argument, text: text.unwrap_or_default() }));
        Ok(())
    }

    pub(super) fn unmark(&mut self, moment: u32) -> Checked<()> {
        if self.truth().notes().moments.iter().all(|it| it.number != moment) {
            return malformed("moment", format!("There is no moment {moment}."));
        }
        self.note(Who::REFEREE, Note::Unmarked(moment));
        Ok(())
    }

    pub(super) fn assess(&mut self, by: Who, goal: &str, grade: Grade, text: &Option<Text>) -> Checked<()> {
        if !matches!(self.clock().phase, Phase::Verdict | Phase::Over) {
            return untimely("M32", "Objectives are assessed once play has stopped.");
        } else if !self.mind(by).to_assess().iter().any(|it| it == goal) {
            return illegal("M32", "A player assesses their own objectives, and that is not one of yours.");
        }
        let text = line("text", text, LIMITS.text)?.unwrap_or_default();
        self.note(by, Note::Assessed(Assessment { by, goal: goal.to_owned(), grade, text }));
        Ok(())
    }

    pub(super) fn publish_notes(&mut self) {
        let notes = self.private(Who::REFEREE).notes.clone();
        let all = notes.moments.into_iter().map(Note::Marked).chain(notes.assessments.into_iter().map(Note::Assessed));
        all.for_each(|note| self.emit(Audience::All, Happened::OpenNote(note)));
    }
}
