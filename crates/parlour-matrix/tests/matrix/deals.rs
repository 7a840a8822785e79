//! Deals (M18), and sides dealt so as to be even (M1).

use parlour_matrix::v2::wire::DealState::{self, Broken, Kept, Lapsed, Offered, Refused, Standing};
use serde_json::{Value, json};

use crate::rig::*;

pub fn parley(with: u8, terms: &str, stance: &str) -> Value {
    json!({ "type": "parley", "with": with, "terms": terms, "stance": stance })
}

pub fn states(rig: &Rig, who: u8) -> Vec<DealState> {
    rig.view(who).deals.iter().map(|deal| deal.state).collect()
}

fn agreed(terms: &str) -> Rig {
    let mut rig = Rig::scene();
    rig.act(ANN, parley(BO, terms, "offer"));
    assert_eq!(states(&rig, BO), [Offered]);
    rig.act(BO, parley(ANN, terms, "accept"));
    rig
}

pub fn next_turn(rig: &mut Rig) {
    rig.act(REFEREE, json!({ "type": "next_turn" }));
}

pub fn finish(rig: &mut Rig) {
    rig.act(REFEREE, json!({ "type": "end" }));
    rig.act(REFEREE, json!({ "type": "verdict" }));
}

#[test]
fn nobody_agrees_for_another_whose_words_do_not() {
    let rig = &mut Rig::scene();
    rig.act(ANN, parley(BO, "stand_aside", "offer"));
    rig.act(BO, json!({ "type": "say", "text": "Never. I refuse.", "to": [ANN] }));
    rig.refuses(ANN, parley(BO, "stand_aside", "accept"), "M18");
    rig.refuses(ANN, parley(BO, "alliance", "accept"), "M18");
    rig.act(BO, json!({ "type": "say", "text": "Very well.", "to": [ANN] }));
    rig.refuses(ANN, parley(BO, "alliance", "accept"), "M18");
    rig.act(ANN, parley(BO, "stand_aside", "accept"));
    assert_eq!(states(rig, BO), [Standing]);
}

#[test]
fn only_an_offer_can_be_answered_and_it_lapses_after_the_next_turn() {
    let rig = &mut Rig::scene();
    rig.refuses(BO, parley(ANN, "alliance", "accept"), "M18");
    rig.refuses(BO, parley(ANN, "alliance", "betray"), "M18");
    rig.refuses(BO, parley(BO, "alliance", "offer"), "M18");
    rig.refuses(REFEREE, parley(BO, "alliance", "offer"), "M18");
    rig.refuses(BO, json!({ "type": "parley", "with": ANN }), "action.terms");
    rig.act(ANN, parley(BO, "alliance", "offer"));
    rig.refuses(ANN, parley(BO, "alliance", "offer"), "M18");
    rig.refuses(ANN, parley(BO, "alliance", "accept"), "M18");
    rig.act(ANN, parley(BO, "trade", "offer"));
    rig.act(BO, parley(ANN, "trade", "refuse"));
    (0..2).for_each(|_| next_turn(rig));
    assert_eq!(states(rig, ANN), [Lapsed, Refused]);
}

#[test]
fn a_secret_betrayal_and_its_reason_show_only_at_the_end() {
    let (honest, false_friend) = (&mut agreed("alliance"), &mut agreed("alliance"));
    false_friend
        .act(BO, json!({ "type": "parley", "with": ANN, "terms": "alliance", "stance": "betray", "why": "Duty." }));
    false_friend.wins_secretly(BO, frame("balbi"));
    honest.wins_secretly(BO, frame("hans"));
    assert_eq!(honest.everything(ANN), false_friend.everything(ANN));
    assert_eq!([states(false_friend, ANN), states(false_friend, BO)], [[Standing], [Broken]]);

    [&mut *honest, false_friend].into_iter().for_each(finish);
    assert_eq!(states(honest, PUBLIC), [Kept]);
    let deal = false_friend.view(PUBLIC).deals.remove(0);
    assert_eq!(
        (&*deal.text, &*deal.motives[0].text),
        ("Ann and Bo made an alliance. Bo broke it with argument 1.", "Duty.")
    );
}

#[test]
fn no_third_player_learns_of_a_deal() {
    assert_eq!(Rig::scene().everything(CY), agreed("trade").everything(CY));
}

#[test]
fn standing_aside_binds_one_player_for_two_turns() {
    let rig = &mut agreed("stand_aside");
    rig.wins(ANN, frame("hesselbach"));
    (0..2).for_each(|_| next_turn(rig));
    rig.wins(BO, frame("balbi"));
    assert_eq!(states(rig, ANN), [Kept]);
}

#[test]
fn a_trade_is_kept_by_showing_a_secret_each_and_broken_by_the_one_who_does_not() {
    for (showers, state) in [(&[][..], Lapsed), (&[ANN], Broken), (&[ANN, BO], Kept)] {
        let rig = &mut agreed("trade");
        [ANN, BO].into_iter().for_each(|who| rig.wins_secretly(who, json!([])));
        showers
            .iter()
            .for_each(|&who| rig.act(who, json!({ "type": "reveal", "secret": who, "to": [ANN + BO - who] })));
        (0..2).for_each(|_| next_turn(rig));
        assert_eq!(states(rig, BO), [state]);
    }
}

#[test]
fn those_who_take_any_side_are_dealt_so_as_to_even_them_and_nobody_else_is_moved() {
    let mut rig = Rig::new(DRESDEN, json!({}), &["Ann", "Bo", "Cy", "Di"]);
    for (who, character, side) in
        [(1, "balbi", "any"), (2, "hans", "prussia"), (3, "karl", "prussia"), (4, "dog", "any")]
    {
        rig.act(who, json!({ "type": "pick", "character": character, "side": side }));
    }
    rig.act(REFEREE, json!({ "type": "begin" }));
    let sides: Vec<String> = rig.view(REFEREE).players.into_iter().filter_map(|it| it.side).collect();
    assert_eq!(sides, ["saxony", "prussia", "prussia", "saxony"]);
    assert!(rig.view(BO).players[0].side.is_none() && rig.view(ANN).players[0].side.is_some());
}
