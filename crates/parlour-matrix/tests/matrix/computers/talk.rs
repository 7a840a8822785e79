//! Computer players in conversation.

use parlour_core::{
    Knowledge, PlayerRng,
    table::{AnyTable, SeatPlan, Setup, Table, Viewer},
    testing::seeded,
};
use parlour_matrix::v2::wire::{
    Action,
    DealState::{Broken, Kept, Offered, Refused, Standing},
    Effect, Parley, Stance, Terms,
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::json;

use super::seated;
use crate::{
    deals::{finish, next_turn, parley, states},
    rig::*,
    wild::Wild,
};

/// Ann whispers to a computer, which answers.
#[track_caller]
fn ask(rig: &mut Rig, who: u8, text: &str) -> Parley {
    rig.act(ANN, json!({ "type": "say", "text": text, "to": [who] }));
    assert!(rig.seat(who).would_speak(), "{text}");
    let action = seated(rig, who, "quick");
    rig.act(who, json!(action));
    assert!(!rig.seat(who).would_speak() && !rig.seat(ANN).would_speak(), "{text} leaves nothing to answer");
    let Action::Parley(parley) = action else { panic!("{text}: {action:?}") };
    parley
}

fn reply(rig: &mut Rig, who: u8, text: &str) -> String {
    ask(rig, who, text).text.expect("it says something").to_string()
}

/// Lets a computer play on in role-play until it has argued, and gives that argument's effects.
fn plays(rig: &mut Rig, who: u8, level: &str) -> Vec<Effect> {
    for _ in 0..20 {
        let action = seated(rig, who, level);
        rig.act(who, json!(action));
        if let Action::Argue(case) = action {
            return case.effects;
        }
    }
    panic!("it never argues");
}

#[test]
fn a_computer_understands_offers_in_plain_words() {
    let offers = [
        ("Shall we be allies?", Some(Terms::Alliance)),
        ("lets team up against Cy", Some(Terms::Alliance)),
        ("Why not join forces?", Some(Terms::Alliance)),
        ("I'll trade you a secret", Some(Terms::Trade)),
        ("I'll show you mine if you show me yours", Some(Terms::Trade)),
        ("Please stand aside this turn.", Some(Terms::StandAside)),
        ("leave Balbi alone", Some(Terms::StandAside)),
        ("Don't arrest Balbi", Some(Terms::StandAside)),
        ("I will never ally with you.", None),
        ("Nice weather.", None),
        ("You scratch my back and I scratch yours", Some(Terms::Alliance)),
        ("Are you interested in an alliance?", Some(Terms::Alliance)),
        ("Is Cy your ally?", None),
        ("Are you allied with Cy?", None),
        ("Cy is my ally.", None),
    ];
    for (text, terms) in offers {
        assert_eq!(ask(&mut Rig::scene(), BO, text).terms, terms, "{text}");
    }
}

#[test]
fn a_computer_answers_questions_and_never_the_same_way_twice() {
    let rig = &mut Rig::scene();
    assert!(reply(rig, BO, "Where is Hans?").contains("Hans the stable boy is in Dresden"));
    assert!(reply(rig, BO, "Whose side are you on?").contains("Saxony"));
    rig.wins(CY, steal("lady-maxen", "army-table"));
    assert!(reply(rig, BO, "Who do you suspect?").contains("Cy"));
    let replies: std::collections::BTreeSet<String> = (0..12).map(|_| reply(rig, BO, "Blah.")).collect();
    assert_eq!(replies.len(), 12);
}

#[test]
fn a_computer_answers_what_was_said() {
    for (text, answer) in [
        ("Bo, where are the plans?", "the plans of the fortress are in the Palace"),
        ("Where is the postman?", "Karl der Postman is in Dresden"),
        ("Our deal is off", "promised you no such thing"),
        ("Are we allies?", "promised you no such thing"),
        ("Is Cy your ally?", "telling others about you"),
        ("I will never be your ally", "plain enough"),
    ] {
        let said = reply(&mut Rig::scene(), BO, text);
        assert!(said.contains(answer), "{text}: {said}");
    }
}

#[test]
fn a_refusal_is_not_repeated_with_only_its_turn_changed() {
    let rig = &mut Rig::scene();
    let refusals = [(); 4].map(|()| {
        rig.tries(ANN, open(frame("hesselbach")), 1);
        next_turn(rig);
        reply(rig, BO, "Allies?").replace(char::is_numeric, "")
    });
    assert_eq!(std::collections::BTreeSet::from(refusals.clone()).len(), 4, "{refusals:?}");
}

#[test]
fn talk_to_the_table_is_answered_by_whoever_it_is_for() {
    for (text, speakers) in [
        ("What a lovely ball.", &[][..]),
        ("Hello, Cy.", &[CY]),
        ("Cy, is Bo your ally?", &[CY]),
        ("Anyone want an alliance?", &[BO, CY]),
    ] {
        let rig = &mut Rig::scene();
        rig.act(ANN, json!({ "type": "say", "text": text }));
        assert_eq!(Vec::from_iter((0..4).filter(|&who| rig.seat(who).would_speak())), speakers, "{text}");
    }
}

#[test]
fn what_a_computer_tells_a_stranger_shows_neither_its_side_nor_its_secrets() {
    let (plain, plotted) = (&mut Rig::scene(), &mut Rig::scene());
    plotted.act(REFEREE, json!({ "type": "change", "edits": [{ "type": "side", "player": BO, "side": "prussia" }] }));
    plain.wins_secretly(BO, json!([]));
    plotted.wins_secretly(BO, steal("hesselbach", "fortress-plans"));
    for text in ["Where are the plans of the fortress?", "Are you for Prussia?", "What are you up to?"] {
        assert_eq!(ask(plain, BO, text), ask(plotted, BO, text), "{text}");
    }
}

#[test]
fn no_offer_or_answer_depends_on_a_secret_that_the_computer_has_not_read() {
    let (plain, plotted) = (&mut Rig::scene(), &mut Rig::scene());
    plain.wins_secretly(ANN, json!([]));
    plotted.wins_secretly(ANN, json!([frame("hesselbach")[1], recruit("lady-maxen")[0]]));
    for text in ["Trade secrets?", "Stand aside.", "Who do you suspect?", "Allies?"] {
        assert_eq!(ask(plain, BO, text), ask(plotted, BO, text), "{text}");
    }
    let mut offers = 0;
    for seed in 0..30 {
        [&mut *plain, plotted].into_iter().filter(|_| seed == 0).for_each(next_turn);
        let [one, other] = [&*plain, plotted].map(|rig| super::advised(rig, CY, Some("quick"), seed));
        assert_eq!(one, other);
        offers += usize::from(matches!(one, Action::Parley(_)));
    }
    assert!(offers > 0);
}

#[test]
fn a_computer_remembers_who_crossed_it() {
    let rig = &mut Rig::scene();
    rig.tries(ANN, open(frame("hesselbach")), 1);
    next_turn(rig);
    let answer = ask(rig, BO, "Allies?");
    assert_eq!(answer.stance, Some(Stance::Refuse));
    assert!(answer.text.is_some_and(|it| it.contains("turn 1")));
    assert_eq!(states(rig, ANN), [Refused]);
}

#[test]
fn a_gentle_ally_keeps_its_word_and_a_fair_one_betrays_a_thief_for_a_reason_that_shows_at_the_end() {
    for (level, state) in [("gentle", Kept), ("quick", Broken)] {
        let rig = &mut Rig::scene();
        assert_eq!(ask(rig, BO, "Allies?").stance, Some(Stance::Accept));
        rig.walk(ANN, "balbi", "palace");
        rig.wins(ANN, json!([steal("balbi", "army-table")[0], steal("balbi", "fortress-plans")[0]]));
        plays(rig, BO, level);
        assert!(rig.view(ANN).deals[0].motives.is_empty());
        finish(rig);
        let deal = rig.view(PUBLIC).deals.remove(0);
        let betrayal = deal.motives.iter().find(|it| it.stance == Stance::Betray);
        assert_eq!(
            (deal.state, betrayal.is_some_and(|it| it.text.contains("Ann was against me"))),
            (state, state == Broken),
            "{deal:?}"
        );
    }
}

#[test]
fn a_computer_that_stands_aside_does_not_fight() {
    let rig = &mut Rig::scene();
    rig.walk(ANN, "balbi", "palace");
    assert_eq!(ask(rig, BO, "Look the other way, will you?").stance, Some(Stance::Accept));
    rig.act(ANN, open(steal("balbi", "army-table")));
    rig.act(REFEREE, json!(seated(rig, REFEREE, "quick")));
    rig.throw(ANN, &[6]);
    assert_eq!(seated(rig, BO, "quick"), Action::Pass);
}

#[test]
fn a_computer_pays_for_a_secret_with_a_secret() {
    let rig = &mut Rig::scene();
    rig.wins_secretly(ANN, recruit("hans"));
    rig.wins_secretly(BO, recruit("karl"));
    rig.act(ANN, parley(BO, "trade", "offer"));
    assert_eq!(states(rig, ANN), [Offered]);
    rig.act(BO, json!(seated(rig, BO, "quick")));
    assert!(states(rig, ANN) == [Standing] && !rig.seat(BO).would_speak());
    rig.act(ANN, json!({ "type": "reveal", "secret": 1, "to": [BO] }));
    rig.act(BO, json!(seated(rig, BO, "quick")));
    assert_eq!((states(rig, ANN), rig.controller(ANN, "karl")), (vec![Kept], Some(BO)));
}

#[test]
fn at_a_table_computers_answer_out_of_turn_and_no_chatter_stops_the_game() {
    let chatter = ["Allies?", "Yes", "No", "Swap secrets?", "Stand aside", "Where are the plans?", "Bo, you fool", "?"];
    let mut unasked = 0;
    for seed in crate::random::seeds(2) {
        let style = if seed % 2 == 0 { "matrix" } else { "role-play" };
        let scenario = scenario(DRESDEN, json!({ "turns": 5, "style": style }), &["Ann", "Bo", "Cy"]);
        let seats = [("referee", Some("quick")), ("Ann", None), ("Bo", Some("strong")), ("Cy", Some("gentle"))];
        let seats =
            seats.map(|(name, level)| SeatPlan { name: name.into(), roles: None, computer: level.map(Into::into) });
        let mut table = Table::new(scenario, Setup { seats: seats.into(), ..seeded(seed) }).expect("a table");
        table.begin(None, 0).expect("it begins");
        let (ann, mut rng) = (usize::from(ANN), PlayerRng::seed_from_u64(seed));
        while table.outcome().is_none() {
            assert!(table.steps() < 2000, "seed {seed}: the talk never ends");
            if let Some(&seat) = table.computers_asked().first() {
                unasked += usize::from(table.prompt(seat).is_none());
                let job = table.thought(seat).expect("a computer that would act has a thought");
                let action = (job.think)().expect("advice").action;
                table.act_for(seat, job.prompt, &action, 0).unwrap_or_else(|refusal| panic!("{action}: {refusal}"));
            } else if rng.random() {
                let to = [None, Some([BO]), Some([CY])].choose(&mut rng);
                table.play(ann, &json!({ "type": "say", "text": chatter.choose(&mut rng), "to": to })).expect("talk");
            } else {
                let action = Wild::new(table.knowledge(Viewer::Seat(ann)), &mut rng).action();
                table.play(ann, &action).unwrap_or_else(|refusal| panic!("{action:?}: {refusal}"));
            }
        }
    }
    assert!(unasked > 10, "{unasked}");
}
