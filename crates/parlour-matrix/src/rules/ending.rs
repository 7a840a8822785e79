//! The verdict, and the curtain that rises on every secret (M12).

use parlour_core::{Audience, Sorting};

use super::Play;
use crate::v2::{
    check::{Checked, untimely},
    wire::{Ending, Phase, Stage, Verdict},
    world::{Circle, Happened, News, Ruled, Slot},
};

impl Play<'_> {
    pub(super) fn end(&mut self) -> Checked<()> {
        self.require_play("M12", "Only a game in play can be stopped.")?;
        let phase = self.clock().phase;
        self.stop();
        self.record(Ruled::Stopped(phase), Circle::All, "the ending of play".to_owned());
        Ok(())
    }

    pub(super) fn verdict(&mut self, verdict: &Verdict) -> Checked<()> {
        if self.clock().phase != Phase::Verdict {
            return untimely("M12", "The verdict comes once play has stopped. Stop play first.");
        }
        self.raise_curtain(self.truth().ending(verdict)?);
        Ok(())
    }

    pub(super) fn raise_curtain(&mut self, ending: Ending) {
        self.forget_ruling();
        for number in self.state.common.live().map(|docket| docket.number).collect::<Vec<_>>() {
            match self.parts(number).first() {
                Some(cause) if cause.stage == Stage::Conflict => self.stalemate(number),
                Some(argument) => self.withdraw(argument),
                None => {}
            }
        }
        let unread = self.state.common.dockets.iter().map(|it| it.number).filter(|&it| !self.state.common.is_open(it));
        unread.collect::<Vec<_>>().into_iter().for_each(|number| self.publish(number));

        let beliefs = self.state.private.iter().flat_map(|private| private.beliefs.iter());
        let mut slots: Vec<Slot> = beliefs.map(|belief| belief.change.slot()).collect();
        slots.order();
        slots.dedup();
        let truth = self.truth().board.into_owned();
        self.emit(Audience::All, Happened::Shown(slots.iter().map(|&slot| truth.value(slot)).collect()));
        for slot in slots {
            self.clear(slot, u32::MAX, self.everyone().collect());
        }
        self.show_dealings();
        self.set_clock(|clock| clock.phase = Phase::Over);
        self.emit(Audience::All, Happened::Ended(Box::new(ending), self.game.papers.clone()));
        self.publish_notes();
        self.announce(News::Curtain);
    }
}
