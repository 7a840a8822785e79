//! The first release's names. If a type here no longer fits, a released program no longer builds: leave the type as it
//! was, by freezing a copy in `src/v1`.

use parlour_core::{
    Game, Knowledge,
    scenario::{Options, load},
    testing::{TypeScript, random_play, seeded},
};
use parlour_matrix::{
    Matrix, Seat, Tally,
    scenario::{Draft, Order},
    wire::{Action, Ask, Detail, Preview, View},
};
use serde_json::json;

#[test]
fn the_released_types_keep_every_field_and_variant() {
    let types = TypeScript::default().with::<View>().with::<Action>().with::<Detail>().with::<Preview>();
    assert_eq!(types.with::<Draft>().fingerprint(), 0x4a7d_36eb_2dd8_be48);
}

/// A new name must not be one that another released module has, or a program that imports both whole is ambiguous.
#[allow(unused, reason = "it need only compile")]
mod imported_whole {
    use parlour_core::{consult::*, scenario::*, *};
    use parlour_matrix::wire::*;

    fn names(_: Reader<Nature>) {}
}

/// Follows advice, as a released program that matches every question would.
fn advised(seat: &Seat, rng: &mut parlour_core::PlayerRng) -> Action {
    let View { asks, settings, .. } = seat.view();
    let (Order::Rotating | Order::Together) = settings.order;
    let action = seat.advise(Some("quick"), rng).expect("advice").action;
    match asks[0] {
        Ask::Rate { argument: _ } => assert!(matches!(action, Action::Rate(_) | Action::SendBack { .. }), "{action:?}"),
        Ask::Pick { character: _, side: _ } | Ask::Move | Ask::Argue | Ask::Revise { argument: _ } => {}
        Ask::Answer { argument: _ } | Ask::Vote { argument: _ } | Ask::Throw { argument: _ } => {}
        Ask::Conflict { argument: _ } | Ask::Begin | Ask::Leave | Ask::NextTurn | Ask::Verdict => {}
    }
    action
}

#[test]
fn advice_finishes_each_released_scenario_under_each_preset() {
    let scenario = |n: usize, options: &Options| load::<Matrix>(Matrix::SCENARIOS[n % 2].1, options).expect("it loads");
    let presets = scenario(0, &Options::default()).game.about().presets;
    assert_eq!(presets.len(), 5);
    for (n, preset) in presets.into_iter().enumerate() {
        let options = Options { settings: preset.settings, ..Options::default() }.set("turns", 2);
        let mut last = None;
        random_play(&scenario(n, &options), seeded(n as u64), 2000, advised, |game, state| {
            last = Some(Tally::of(game, state));
        });
        let Tally { turns, fired } = last.expect("a tally");
        assert!(turns == 2 && fired[0] > 0, "{}: {turns} turns, {fired:?}", preset.title);
    }
}

#[test]
fn an_argument_or_a_rating_of_the_next_in_line_goes_stale_and_talk_does_not() {
    let asides = [
        json!({ "type": "argue", "text": "Too late." }),
        json!({ "type": "rate", "rating": "strong" }),
        json!({ "type": "say", "text": "Still here." }),
    ];
    let stale = asides.map(|aside| Matrix::goes_stale(&serde_json::from_value(aside).expect("an action")));
    assert_eq!(stale, [true, true, false]);
}

#[test]
fn what_the_released_types_cannot_say_is_refused_by_name() {
    let refusal = |text: &str, options: Options| load::<Matrix>(text, &options).err().expect("problems").to_string();
    assert!(refusal(Matrix::SCENARIOS[0].1, Options::default().set("order", "by-the-turn")).contains("order"));
    assert!(refusal(&format!("{}\n[aliases]\n", Matrix::SCENARIOS[0].1), Options::default()).contains("aliases"));
}
