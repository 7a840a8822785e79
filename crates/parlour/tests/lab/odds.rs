use super::{json, printed, refused};

/// Asserts the chances under `group`; any that are not listed must be nil.
#[track_caller]
fn gives(question: &str, group: &str, expected: &[(&str, f64)]) {
    let answer = json(&format!("odds {question}"));
    let chances = answer[group].as_object().unwrap();
    assert!(expected.iter().all(|(name, _)| chances.contains_key(*name)), "{answer}");
    for (name, chance) in chances {
        let due = expected.iter().find(|(other, _)| other == name).map_or(0.0, |&(_, chance)| chance);
        assert!((chance.as_f64().unwrap() - due).abs() < 1e-12, "{question}: {name} in {answer}");
    }
}

#[test]
fn a_scenarios_kinds_and_terrain_change_the_odds() {
    let forest = |options: &str, expected: &[(&str, f64)]| {
        gives(&format!("melee --scenario forest --defender {options}"), "outcomes", expected);
    };
    let sixth = 1.0 / 6.0;
    forest("gingerbread-man", &[("unscathed", 0.5), ("retires", 2.0 * sixth), ("falls", sixth)]);
    forest("hussar --by rat", &[("unscathed", 2.0 * sixth), ("retires", sixth), ("falls", 0.5)]);
    forest(
        "hussar --by slinger --shooting --attackers 2 --cover the-firs",
        &[("unscathed", 25.0 / 36.0), ("retires", 11.0 / 36.0)],
    );
}

#[test]
fn a_fight_has_the_odds_of_the_published_table() {
    let melee =
        |options: &str, expected: &[(&str, f64)]| gives(&format!("melee --defender {options}"), "outcomes", expected);
    melee("soldier --attackers 2", &[("unscathed", 4.0 / 36.0), ("retires", 5.0 / 36.0), ("falls", 27.0 / 36.0)]);
    melee("prince --attackers 1", &[("unscathed", 4.0 / 6.0), ("retires", 1.0 / 6.0), ("stunned", 1.0 / 6.0)]);
    melee("king --attackers 5", &[("flees", 1.0)]);
    let sixth = 1.0 / 6.0;
    melee(
        "mouse --attackers 1 --leader",
        &[("unscathed", sixth), ("stunned", sixth), ("retires", sixth), ("flees", 0.5)],
    );
    melee("mouse --set mouse_three=flees", &[("unscathed", 2.0 * sixth), ("stunned", sixth), ("flees", 0.5)]);
    melee("soldier --set combat=cut-parry-thrust", &[("unscathed", 17.0 / 27.0), ("falls", 10.0 / 27.0)]);
}

#[test]
fn a_shot_and_a_duel_have_theirs() {
    gives("cannon --set scatter=line", "outcomes", &[("on_target", 4.0 / 6.0), ("wide", 2.0 / 6.0)]);
    gives("cannon --mice 1", "stunned", &[("0", 26.0 / 36.0), ("1", 10.0 / 36.0)]);
    gives("cannon --mice 3", "feast_turns", &[("0", 1.0 / 3.0), ("1", 1.0 / 3.0), ("2", 1.0 / 3.0)]);
    gives("duel", "outcomes", &[("king_beaten", 10.0 / 27.0), ("prince_beaten", 10.0 / 27.0), ("level", 7.0 / 27.0)]);
}

#[test]
fn an_argument_has_its_odds_however_it_is_judged() {
    let argument = |options: &str, chance: f64| {
        gives(&format!("argument {options}"), "outcomes", &[("succeeds", chance), ("fails", 1.0 - chance)]);
    };
    argument("--rating very-weak", 1.0 / 6.0);
    argument("--pros 2 --cons 1", 26.0 / 36.0);
    argument("--poll 10,90,60", 0.6);
    gives("argument --rating strong --against weak", "outcomes", &[("succeeds", 0.8), ("counter_1_succeeds", 0.2)]);
    gives("argument --rating stupid --against stupid", "outcomes", &[("none_succeeds", 1.0)]);
    assert_eq!(json("odds argument")["ratings"]["average"], 0.5);
}

#[test]
fn people_get_per_cent_and_only_what_can_happen() {
    let words = printed("odds melee --defender soldier --attackers 2");
    assert!(words.contains("75.00%") && !words.contains("flees"), "{words}");
}

#[test]
fn a_bad_value_exits_with_2_as_any_misuse_does_and_another_failure_with_1() {
    let many = format!("argument --rating weak --against {}", ["weak"; 12].join(","));
    let cases = [
        ("melee --defender clara", 2),
        ("melee", 2),
        ("cannon --mice 0", 2),
        ("argument --rating weak --pros 1", 2),
        ("throw 2d6+", 2),
        ("duel --set duel=pistols", 1),
        (&many, 1),
    ];
    for (question, code) in cases {
        let words: Vec<&str> = ["odds"].into_iter().chain(question.split(' ')).collect();
        assert_eq!(crate::support::parlour(&words).status.code(), Some(code), "{question}");
    }
}

#[test]
fn a_throw_has_the_chance_of_each_total() {
    let outcomes = json("odds throw 2d4kl1+1")["outcomes"].clone();
    assert_eq!(outcomes, serde_json::json!({ "2": 7.0 / 16.0, "3": 5.0 / 16.0, "4": 3.0 / 16.0, "5": 1.0 / 16.0 }));
    gives("throw 2d6>=5", "outcomes", &[("0", 4.0 / 9.0), ("1", 4.0 / 9.0), ("2", 1.0 / 9.0)]);
}

#[test]
fn a_bad_question_names_the_valid_ones() {
    refused("odds melee --defender clara", "prince, soldier, king, mouse");
    refused("odds melee --defender king --attackers 0", "1..=500");
    refused("odds duel --set duel=pistols", "dice or cut-parry-thrust");
    refused("odds argument --rating superb", "very-strong, strong");
    refused("odds argument --poll 50,101", "101");
    refused(&format!("odds argument --rating weak --against {}", ["weak"; 12].join(",")), "at most 12");
}
