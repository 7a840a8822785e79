//! Taking back a skip (M11). A skip counts as a ruling, if all that came of it can be put back.

use parlour_core::Audience;

use super::Play;
use crate::v2::{
    wire::Who,
    world::{Circle, Happened, LastRuling, Player, Ruled, Skip},
};

/// Those of `before` that are no longer among `now`.
fn changed<T: PartialEq>(mut before: Vec<T>, now: &[T]) -> Vec<T> {
    before.retain(|it| !now.contains(it));
    before
}

impl Play<'_> {
    /// All that a skip might change, as it stands.
    pub(super) fn before_skip(&self) -> Skip {
        let (truth, common) = (self.truth(), &self.state.common);
        Skip {
            clock: Some(common.clock.clone()),
            players: common.players.clone(),
            dockets: common.live().cloned().collect(),
            arguments: common.live().flat_map(|docket| truth.parts(docket.number)).cloned().collect(),
        }
    }

    /// Records the skip that has just been played, unless it led to a throw, a pick or an argument being read out.
    pub(super) fn record_skip(&mut self, who: Who, before: Skip) {
        let same_picks = |it: &Player| {
            let picks = (it.who, it.needs_character, it.needs_side);
            before.players.iter().any(|was| (was.who, was.needs_character, was.needs_side) == picks)
        };
        let reversible = self.events.iter().all(|it| match &it.event.0 {
            Happened::Player(player) => same_picks(player),
            Happened::Docket(docket) => before.dockets.iter().any(|was| was.number == docket.number),
            Happened::OpenArgument(it) | Happened::SecretArgument(it) => {
                before.arguments.iter().any(|was| was.id == it.id)
            }
            event => matches!(
                event,
                Happened::Clock(_)
                    | Happened::News { .. }
                    | Happened::Written(_, None)
                    | Happened::LastRuling(None)
                    | Happened::LastRulingWords(None)
            ),
        });
        if !reversible {
            return self.let_skip_stand();
        }
        let secret = self.events.iter().any(|it| matches!(it.event.0, Happened::SecretArgument(_)));
        let common = &self.state.common;
        let (mut dockets, mut arguments) = (before.dockets, before.arguments);
        dockets.retain(|was| common.docket(was.number) != Some(was));
        arguments.retain(|was| self.truth().argument(was.id) != Some(was));
        let skip = Skip {
            clock: before.clock.filter(|clock| *clock != common.clock),
            players: changed(before.players, &common.players),
            dockets,
            arguments,
        };
        let name = common.player(who).map(|player| player.name.to_string()).unwrap_or_default();
        let circle = if secret { Circle::Only(vec![who]) } else { Circle::All };
        self.record(Ruled::Skipped(Box::new(skip)), circle, format!("the skipping of {name}"));
    }

    /// Forgets an earlier skip if this action has built on it.
    pub(super) fn let_skip_stand(&mut self) {
        let Some(LastRuling { ruled: Ruled::Skipped(skip), .. }) = self.state.last_ruling.as_deref() else { return };
        let moved_on = skip.clock.is_some();
        let built_on = self.events.iter().any(|it| match &it.event.0 {
            Happened::Clock(_) | Happened::Docket(_) => true,
            Happened::Player(player) => moved_on || skip.players.iter().any(|was| was.who == player.who),
            Happened::OpenArgument(_) | Happened::SecretArgument(_) => !skip.arguments.is_empty(),
            Happened::Written(who, _) => moved_on || skip.players.iter().any(|was| was.who == *who),
            Happened::MoveUsed { .. } => moved_on,
            _ => false,
        });
        if built_on {
            self.forget_ruling();
        }
    }

    pub(super) fn unskip(&mut self, skip: Skip) {
        let public = skip.clock.map(Happened::Clock).into_iter().chain(skip.players.into_iter().map(Happened::Player));
        public.chain(skip.dockets.into_iter().map(Happened::Docket)).for_each(|event| self.emit(Audience::All, event));
        skip.arguments.into_iter().for_each(|argument| self.store(argument));
    }
}
