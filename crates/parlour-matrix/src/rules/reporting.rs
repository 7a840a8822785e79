//! By the turn (M25): every submission thrown at once, and one report.

use super::{Play, Played};
use crate::v2::{
    check::{Checked, line, malformed, untimely},
    wire::{ArgumentId, Ask, REPORT_LIMIT, Report},
    world::{Circle, News, Remedy, Ruled},
};

/// The most private paragraphs in a report.
const PARAGRAPHS: usize = 100;

impl Play<'_> {
    pub(super) fn throw_all(&mut self) -> Played {
        if !self.truth().asks().contains(&Ask::ThrowAll) {
            return Ok(untimely("M25", "Submissions are thrown once they are all in, and some are rated.")?);
        }
        let thrown: Vec<ArgumentId> = self.truth().rated_submissions().map(|it| it.id).collect();
        let mut whole = Remedy::default();
        self.by_proxy = true;
        for &id in &thrown {
            self.throw_for(id)?;
            let remedy = self.state.last_ruling.as_ref().map(|last| last.remedy.clone()).unwrap_or_default();
            whole.shown.extend(remedy.shown);
            whole.cleared.extend(remedy.cleared);
            whole.stamps.extend(remedy.stamps);
        }
        self.remedy = whole;
        self.record(Ruled::ThrownAll(thrown), Circle::All, "the throw of the submissions".to_owned());
        Ok(())
    }

    pub(super) fn publish_report(&mut self, report: &Report) -> Checked<()> {
        let (truth, turn) = (self.truth(), self.clock().turn);
        if !truth.asks().contains(&Ask::Report) {
            return untimely("M25", "A turn's report comes once all its submissions are settled.");
        }
        let dockets = truth.common.made_in(turn).filter(|it| truth.common.is_sealed(it.number));
        let (sealed, show): (Vec<u32>, _) = (dockets.map(|it| it.number).collect(), report.show.iter().flatten());
        if let Some(number) = show.clone().find(|number| !sealed.contains(number)) {
            return malformed("show", format!("This turn has no submission {number} to show."));
        }
        let private = report.private.as_deref().unwrap_or_default();
        if private.len() > PARAGRAPHS {
            return malformed("private", format!("A report has at most {PARAGRAPHS} private paragraphs."));
        }
        let mut parts = vec![(None, &report.text)];
        for paragraph in private {
            self.require(!paragraph.to.is_empty(), "M25", "Say who reads each private paragraph.")?;
            parts.push((Some(truth.find_people("private", &paragraph.to)?), &paragraph.text));
        }

        self.forget_ruling();
        for (to, text) in parts {
            if let Some(text) = line("text", &Some(text.clone()), REPORT_LIMIT)? {
                self.report(&to.clone().map_or(Circle::All, Circle::Only), News::Report { turn, text, to });
            }
        }
        for number in sealed {
            self.bring_out(number, show.clone().any(|&it| it == number));
        }
        // What the table has just seen may bring an inject, even in the last turn.
        while self.release_due() {}
        self.next_turn();
        Ok(())
    }
}
