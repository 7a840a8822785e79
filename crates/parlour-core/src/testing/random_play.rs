//! The one random-play harness that every game must pass.

use std::sync::Arc;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::json;

use crate::{
    Game, Knowledge, Outcome, PlayerRng, Roles, Status, Unheard,
    dice::Scripted,
    json::to_json,
    scenario::Scenario,
    table::{AnyTable, Setup, StepOf, Table, Viewer},
};

/// Plays a game to its end within `limit` actions, with `player` choosing among what a seat is offered.
///
/// At every step it checks that someone is asked; that what `player` chose is accepted; that folding the events
/// gives the state that the rules left, for the truth and for each viewer; that undo leads back exactly and never
/// past a die; and whatever `conserved` asserts. Stored steps and snapshots must open to the same pages, and
/// the rules must give each stored step again.
///
/// # Panics
/// When a check fails, with the step and the action.
pub fn random_play<G: Game>(
    scenario: &Arc<Scenario<G>>,
    setup: Setup,
    limit: usize,
    mut player: impl FnMut(&G::Knowledge, &mut PlayerRng) -> G::Action,
    mut conserved: impl FnMut(&G, &G::State),
) -> Outcome {
    let mut rng = PlayerRng::from_seed(setup.seed.commitment().0);
    let mut table = Table::new(Arc::clone(scenario), setup).expect("the seats are valid");
    let mut stored = vec![table.begin(None, 0).expect("the game begins").into_string()];
    let mut snapshot = (table.snapshot(), 1);

    for n in 0..limit {
        conserved(table.game(), table.state());
        let roles = seats_roles(&table);
        check_knowledge(&table, &roles, n);
        if let Some(outcome) = table.outcome() {
            check_reopening(&table, &stored, snapshot.0.get(), snapshot.1);
            return outcome.clone();
        }
        let asked: Vec<usize> = (0..roles.len()).filter(|&seat| table.prompt(seat).is_some()).collect();
        let &seat =
            asked.choose(&mut rng).unwrap_or_else(|| panic!("step {n}: nobody can act in {:#?}", table.state()));
        let action = player(table.knowledge(Viewer::Seat(seat)), &mut rng);
        let before = table.state().clone();
        let step = table
            .play(seat, &action)
            .unwrap_or_else(|refusal| panic!("step {n}: {action:?} was offered to seat {seat}, but: {refusal}"));
        stored.push(to_json(&step).get().to_owned());

        let played = replayed(table.game(), before.clone(), roles[seat], &action, &step);
        assert_eq!(table.state(), &played, "step {n}: the events of {action:?} (left) fold to another state");

        if rng.random_ratio(1, 10)
            && let Ok(undo) = table.play(seat, &json!({ "type": "undo" }))
        {
            assert!(step.draws.is_empty(), "step {n}: {action:?} was undone past a die");
            assert_eq!(table.state(), &before, "step {n}: undoing {action:?} leads elsewhere");
            stored.push(to_json(&undo).get().to_owned());
        }
        if rng.random_ratio(1, 40) {
            snapshot = (table.snapshot(), stored.len());
        }
    }
    panic!("the game did not end within {limit} actions");
}

fn seats_roles<G: Game>(table: &Table<G>) -> Vec<Roles> {
    let seats = table.info(Viewer::Public).seats;
    seats.iter().map(|seat| seat.roles.iter().filter_map(|id| table.role(id).ok()).collect()).collect()
}

fn viewers(seats: usize) -> impl Iterator<Item = Viewer> {
    (0..seats).map(Viewer::Seat).chain([Viewer::Public])
}

/// The state that the rules leave when nobody listens to their events, as in a simulation.
fn replayed<G: Game>(game: &G, mut state: G::State, roles: Roles, action: &G::Action, step: &StepOf<G>) -> G::State {
    let faces = step.draws.iter().flat_map(|draw| draw.dice.iter().copied());
    let mut dice = Scripted::new(faces).with_lots(step.draws.iter().filter_map(|draw| draw.lot));
    game.act(&mut state, roles, action, &mut dice, &mut Unheard).expect("an accepted action is accepted again");
    assert_eq!(dice.left(), 0, "{action:?} throws fewer dice unheard");
    state
}

fn check_knowledge<G: Game>(table: &Table<G>, roles: &[Roles], n: usize) {
    for (viewer, &roles) in viewers(roles.len()).zip(roles.iter().chain([&Roles::NONE])) {
        let heard = table.knowledge(viewer);
        let held = table.game().knowledge(table.state(), roles);
        assert_eq!(heard, &held, "step {n}: what {viewer:?} has heard (left) is not what the truth says it knows");
        let over = matches!(heard.status(), Status::Over(_));
        assert_eq!(over, table.outcome().is_some(), "step {n}: {viewer:?} disagrees on whether the game is over");
    }
}

fn check_reopening<G: Game>(table: &Table<G>, stored: &[String], snapshot: &str, taken_at: usize) {
    for (snapshot, steps) in [(None, stored), (Some(snapshot), &stored[taken_at..])] {
        let mut reopened = table.rewound().expect("the table is set up again");
        snapshot.into_iter().for_each(|snapshot| reopened.restore(snapshot).expect("a snapshot opens"));
        for step in steps {
            assert!(
                snapshot.is_some() || reopened.rehearse(step, false),
                "the rules do not give this step again: {step}"
            );
            reopened.absorb_stored(step).expect("a stored step opens");
        }
        for viewer in viewers(table.info(Viewer::Public).seats.len()) {
            assert_eq!(reopened.page(viewer), table.page(viewer), "{viewer:?} sees another page after reopening");
        }
    }
    let record = table.record(stored).expect("the steps are read").expect("a finished game has a record");
    record.verify(&table.game().dice()).expect("the record's dice follow from its seed");
}
