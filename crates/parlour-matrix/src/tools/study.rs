//! A Matrix Game as the subject of a study. Its games are played at a table, with a computer in every seat.

use std::sync::Arc;

use parlour_core::{
    Game, Refusal, Unheard,
    pausing::Pausing,
    record::Record,
    scenario::{Options, Scenario, load, same_word},
    table::{AnyTable, SeatPlan, Table},
    tools::study::{Contender, EVERY_SIDE, Levels, Played, Shape, Subject, UNFINISHED, at_table},
};

use crate::v2::{Matrix, Tally};

const ENDINGS: [(&str, &str); 3] =
    [("score", "Ahead on points"), ("level", "All level on points"), ("shared", "The lead is shared")];

pub struct Arguments {
    scenario: Arc<Scenario<Matrix>>,
    seats: Vec<SeatPlan>,
    shape: Shape,
}

impl Arguments {
    pub fn new(text: &str, options: &Options, levels: &Levels) -> Result<Self, Refusal> {
        let scenario = load::<Matrix>(text, options)?;
        let (game, about) = (&scenario.game, scenario.game.about());
        if let Some(side) = levels.keys().find(|&side| side != EVERY_SIDE) {
            let message =
                format!("In a Matrix Game one `{EVERY_SIDE}` plays every seat, so none can be set for {side}.");
            return Err(Refusal::malformed("levels", message));
        }
        let (wanted, known) = (levels.get(EVERY_SIDE), about.levels.iter().map(|level| level.value));
        let level =
            known.clone().find(|level| wanted.is_none_or(|wanted| same_word(level, wanted))).ok_or_else(|| {
                let known = known.collect::<Vec<_>>().join(", ");
                Refusal::malformed("levels", format!("There is no such computer player; choose from {known}."))
            })?;
        let endless = || Refusal::malformed("settings.turns", "A study's games must end. Give them a number of turns.");
        let roles = game.roles(&game.opening());
        let mut camps = Tally::camps(game);
        if camps.is_empty() {
            camps.extend(roles.iter().filter(|role| !role.referee).map(|role| (role.id.clone(), role.title.clone())));
        }
        let mut shape = Shape::default();
        shape.title = about.title;
        shape.settings = scenario.settings.clone();
        shape.clock = Tally::last_turn(game).ok_or_else(endless)?;
        shape.sides = camps.into_iter().map(|(id, title)| Contender::new(id, title, level)).collect();
        shape.endings = ENDINGS.map(|(id, words)| (id, words.to_owned())).into();
        shape.rules = Tally::rules(game);
        let seats =
            roles.into_iter().map(|role| SeatPlan { name: role.seat, roles: None, computer: Some(level.into()) });
        Ok(Self { seats: seats.collect(), shape, scenario })
    }
}

impl Subject for Arguments {
    fn shape(&self) -> &Shape {
        &self.shape
    }

    fn play_pausing(&self, seed: u64, tallied: bool) -> Pausing<'_, Result<Played, Refusal>> {
        Box::pin(async move {
            let table = Table::simulate_pausing(Arc::clone(&self.scenario), self.seats.clone(), seed, |_| {}).await?;
            let Tally { turns, fired } = Tally::of(table.game(), table.state());
            let [(score, _), (level, _), (shared, _)] = ENDINGS;
            let (winner, ending) = match table.outcome().map(|outcome| &outcome.winners[..]) {
                Some([winner]) => (self.shape.sides.iter().position(|side| side.id == *winner), score),
                Some([]) => (None, level),
                Some(_) => (None, shared),
                None => (None, UNFINISHED),
            };
            let mut played = Played::new(winner, ending, turns);
            if tallied {
                played.counts.get_or_insert_default().fired = fired;
            }
            Ok(played)
        })
    }

    fn record(&self, seed: u64) -> Pausing<'_, Result<Record, Refusal>> {
        Box::pin(async move { Ok(at_table(&self.scenario, self.seats.clone(), seed, &mut Unheard).await?.1) })
    }
}
