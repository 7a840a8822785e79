//! Reading an argument's words as effects.

use parlour_core::{
    Knowledge, PlayerRng,
    scenario::{Options, load},
};
use parlour_matrix::v2::{Matrix, wire::Preview};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{corpus, rig::*, wild::typed};

fn preview(rig: &Rig, who: u8, action: Value) -> Preview {
    rig.seat(who).preview(&typed(action)).expect("it is not refused").expect("it has a preview")
}

/// The best reading's effects, or an empty list.
fn best(rig: &Rig, who: u8, text: &str) -> Value {
    preview(rig, who, says(text)).readings.first().map_or(json!([]), |reading| json!(reading.effects))
}

fn summary(rig: &Rig, who: u8, text: &str) -> String {
    preview(rig, who, says(text)).readings.first().map(|it| it.summary.clone()).unwrap_or_default()
}

#[test]
fn a_journey_and_a_theft_are_read_in_order_and_happen_only_if_they_are_sent() {
    let mut rig = Rig::scene();
    let text = "Balbi slips upstairs during the ball and steals the plans of the fortress";
    let read = "Move Colonel Balbi to the Palace; Have Colonel Balbi steal the plans of the fortress";
    assert_eq!(summary(&rig, ANN, text), read);
    let effects = best(&rig, ANN, text);
    rig.tries(ANN, says(text), 6);
    assert_eq!(rig.lies(PUBLIC, "fortress-plans"), "palace");
    rig.tries(ANN, json!({ "type": "argue", "text": text, "effects": effects }), 6);
    assert_eq!(rig.lies(PUBLIC, "fortress-plans"), "balbi");
}

#[test]
fn a_character_is_known_by_name_trade_nation_kin_pronoun_or_slip() {
    let rig = Rig::scene();
    for (text, character) in [
        ("I bribe Hans", "hans"),
        ("the mailman is on my payroll", "karl"),
        ("We win the Venetian over.", "dangelo"),
        ("Sir Fritz's wife agrees to spy for me", "lady-maxen"),
        ("Zorba is thirsty, so I hire him.", "zorba"),
        ("recriut SUDROVITCH", "sudrovich"),
        ("I recruit Kunagunda because Hesselbach never watches Karl.", "kunagunda"),
    ] {
        assert_eq!(best(&rig, ANN, text), recruit(character), "{text}");
    }
}

#[test]
fn wishes_boasts_questions_denials_and_idioms_are_only_colour() {
    let rig = Rig::scene();
    for text in [
        "I wish I could ride to Prussia.",
        "Balbi boasts that he has bribed Hans.",
        "Can I go to the Palace?",
        "I do not recruit Karl.",
        "If Zorba talks, I kill him.",
        "Balbi steals a glance at the plans.",
        "It rains on Dresden.",
        "The King of Prussia lands by balloon.",
        "A king lands by balloon with 40,000 men.",
    ] {
        let Preview { readings, obstacles, .. } = preview(&rig, ANN, says(text));
        assert_eq!((readings, obstacles), (vec![], vec![]), "{text}");
    }
}

/// The kinds of effect in the best reading, each with the card that it is about.
fn gist(rig: &Rig, who: u8, text: &str) -> String {
    let told = |it: &Value| {
        let about = ["against", "suspect", "treasure", "character"].iter().find_map(|key| it[key].as_str());
        format!("{} {}", it["type"].as_str().expect("a kind"), about.unwrap_or_default()).trim().to_owned()
    };
    best(rig, who, text).as_array().expect("a list").iter().map(told).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn reads(rig: &Rig, who: u8, cases: &[(&str, &str)]) {
    let read = cases.iter().map(|&(text, wanted)| (text, wanted, gist(rig, who, text)));
    let wrong: Vec<_> = read.filter(|it| it.1 != it.2).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_is_reported_caught_stopped_or_forbidden_is_not_the_speakers_deed() {
    let mut rig = Rig::scene();
    rig.walk(ANN, "balbi", "palace");
    let cases = [
        ("Somebody has stolen the plans of the fortress", "crime"),
        ("Somebody has stolen the plans of the fortress. It is a crime!", "crime"),
        ("A thief took the army list", "crime"),
        ("The plans have been stolen!", "crime"),
        ("Balbi stole the plans", "crime"),
        ("The army table was copied by Balbi", "crime"),
        ("I announce that the plans are missing", "crime"),
        ("I declare it a crime to sketch the walls", "crime"),
        ("I accuse Balbi of stealing the plans", "evidence balbi"),
        ("I catch Balbi copying the plans", "evidence balbi"),
        ("I stop Balbi stealing the plans", ""),
        ("I stop Balbi before he can take the plans", ""),
        ("I prevent Balbi from riding to Prussia", ""),
        ("I take the plans of the fortress", "steal fortress-plans"),
        ("I stop Balbi and take the army list", "steal army-table"),
    ];
    reads(&rig, BO, &cases);
    let cases = [
        ("The plans of the fortress are quietly pocketed", "steal fortress-plans"),
        ("Balbi stole the plans of the fortress", "steal fortress-plans"),
        ("Dawn finds Balbi riding to Prussia", "move balbi"),
    ];
    reads(&rig, ANN, &cases);
}

#[test]
fn roundabout_ways_of_telling_a_deed_are_read() {
    let mut rig = Rig::scene();
    rig.walk(ANN, "balbi", "palace");
    let cases = [
        ("The Pole has always missed his old master; a word from me and he is Frederick's again", "recruit sudrovich"),
        ("Hans is skint. I give him a thaler and he says he'll keep an eye out for me", "recruit hans"),
        ("I give Karl ten groschen to deliver my mail from now on", "recruit karl"),
        ("I give Hans a coin", ""),
        ("I steal both documents", "steal fortress-plans, steal army-table"),
        ("I have a few too many with Sir Fritz and wheedle out what the generals intend", "steal defence-plan"),
        ("I tell everyone about the time I went to Prussia", ""),
    ];
    reads(&rig, ANN, &cases);
    let cases = [
        ("My men turn over Balbi's lodgings and find a codebook under the mattress", "evidence balbi"),
        ("I search Balbi's room but find nothing", ""),
    ];
    reads(&rig, BO, &cases);
    assert_eq!(best(&rig, ANN, "He fails, and Hesselbach throws him out of the Palace"), go("balbi", "dresden"));
    let obstacles = preview(&rig, BO, says("You're nicked, Balbi")).obstacles;
    assert_eq!(obstacles.first().map(|it| &*it.why), Some("An arrest needs a crime: establish one first?"));
    rig.wins(BO, frame("balbi"));
    reads(&rig, BO, &[("I grab him before he gets to the door", "arrest balbi")]);
}

#[test]
fn a_blockade_or_a_convoy_moves_shipping() {
    let cases = [
        ("We blockade the channel", -1),
        ("We lift the blockade", 1),
        ("We escort the waiting ships through in convoy", 1),
    ];
    let lines = cases.map(|(text, by)| {
        let effects = json!([{ "type": "track", "track": "Shipping", "by": by }]);
        json!({ "scenario": "strait", "me": "Norvale", "text": text, "effects": effects }).to_string()
    });
    let marks = corpus::mark(lines.iter().map(String::as_str), true);
    assert_eq!(marks.first, cases.len(), "{}", marks.misses.join("\n"));
}

#[test]
fn a_doubtful_name_gives_each_reading() {
    let readings = preview(&Rig::scene(), ANN, says("I bribe the captain.")).readings;
    let mut read: Vec<&str> = readings.iter().map(|it| &*it.summary).collect();
    read.sort_unstable();
    assert_eq!(read, ["Recruit D'Angelo", "Recruit Herental", "Recruit Sudrovich"]);
}

#[test]
fn a_deed_that_is_not_possible_comes_with_its_reason_and_the_step_that_is() {
    let rig = Rig::scene();
    let Preview { readings, obstacles, .. } = preview(&rig, ANN, says("Balbi steals the plans of the fortress."));
    assert_eq!(readings, Vec::from_iter(obstacles[0].whole.clone()));
    assert_eq!(obstacles[0].why, "Colonel Balbi is not in the Palace: go there first?");
    assert_eq!(json!(obstacles[0].step.as_ref().map(|it| &it.effects)), go("balbi", "palace"));
    assert_eq!(obstacles[0].whole.as_ref().map(|it| it.effects.len()), Some(2));

    for (who, text, why) in [
        (ANN, "Zorba steals the army table.", "Zorba is not yours: recruit them first?"),
        (BO, "I arrest Balbi.", "An arrest needs a crime: establish one first?"),
        (ANN, "Balbi arrests Karl.", "Colonel Balbi is not among the authorities: recruit the Dragoons first?"),
    ] {
        let obstacles = preview(&rig, who, says(text)).obstacles;
        assert_eq!(obstacles.first().map(|it| &*it.why), Some(why), "{text}");
    }
}

#[test]
fn a_seat_reads_by_what_it_alone_knows() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, json!([{ "type": "add_character", "name": "Zebedee", "place": "dresden" }]));
    assert_eq!([ANN, BO].map(|who| summary(&rig, who, "I bribe Zebedee.").contains("Recruit Zebedee")), [true, false]);
}

#[test]
fn evidence_names_its_crime_when_the_words_do() {
    let mut rig = Rig::scene();
    rig.wins(CY, steal("lady-maxen", "army-table"));
    rig.wins(BO, json!([{ "type": "crime", "text": "Arson at the opera" }]));
    let effects = best(&rig, BO, "A glove ties Lady Von Maxen to the theft of the army's table of organisation.");
    assert_eq!(effects[0], json!({ "type": "crime", "text": "The theft of the army's table of organisation" }));
    assert_eq!(effects[1]["against"], "lady-maxen");
}

#[test]
fn an_arrest_is_for_the_crime_that_its_words_name() {
    let mut rig = Rig::scene();
    let crime = |text| json!({ "type": "crime", "text": text });
    rig.wins(BO, json!([crime("Arson"), { "type": "evidence", "against": "balbi", "text": "Soot" }]));
    rig.wins(BO, json!([crime("Poisoning")]));
    assert_eq!(best(&rig, BO, "I find evidence against Hans of the arson")[0], crime("Arson"));
    let arrests = |text| best(&rig, BO, text).as_array().unwrap().iter().any(|effect| effect["type"] == "arrest");
    assert!(arrests("I arrest Balbi for the arson"));
    assert!(!arrests("I arrest Balbi for the poisoning"));
}

#[test]
fn the_referee_is_offered_the_authors_readings_but_none_that_would_give_a_secret_away() {
    let offered = |rig: &Rig, who| preview(rig, who, json!({ "type": "amend", "effects": [] })).readings;
    let mut rig = Rig::scene();
    rig.act(ANN, says("I ride to Saxony."));
    assert_eq!(json!(offered(&rig, REFEREE)[0].effects), go("balbi", "saxony"));
    assert_eq!(offered(&rig, BO), []);

    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, go("balbi", "prussia"));
    rig.act(ANN, says("I ride to Saxony."));
    assert_eq!(offered(&rig, REFEREE), []);
}

#[test]
fn an_author_may_decline_what_the_referee_read_into_bare_words_but_may_not_add_to_it() {
    let amend = |effects: Value| json!({ "type": "amend", "effects": effects });
    let proposed = json!([recruit("hans")[0], go("balbi", "saxony")[0]]);
    let mut rig = Rig::scene();
    rig.act(ANN, says("Hans shows me the road."));
    rig.act(REFEREE, amend(proposed.clone()));
    rig.act(REFEREE, json!({ "type": "rate", "rating": "strong" }));
    assert_eq!(json!(preview(&rig, ANN, amend(json!([]))).readings[0].effects), proposed);
    rig.refuses(BO, amend(json!([])), "M11");
    rig.refuses(ANN, amend(recruit("karl")), "M5");
    rig.act(ANN, amend(recruit("hans")));
    rig.throw(ANN, &[6]);
    let standing =
        |id: &str| rig.seat(PUBLIC).view().characters.into_iter().find(|it| it.card.id == id).expect("a card").standing;
    assert_eq!(standing("hans").controller.map(|who| who.0), Some(ANN));
    assert_eq!(standing("balbi").place.as_deref(), Some("dresden"));

    // A change to effects that the author chose is a ruling, and stands.
    rig.act(ANN, open(recruit("karl")));
    rig.act(REFEREE, amend(recruit("zorba")));
    rig.act(REFEREE, json!({ "type": "rate", "rating": "strong" }));
    rig.refuses(ANN, amend(json!([])), "M11");
}

#[test]
fn a_scenario_may_give_aliases_to_anything_that_it_names() {
    let text = |owner: &str| format!("{DRESDEN}{owner} = [\"the Oat Goblin\"]\n");
    let named = |text: &str| {
        summary(&Rig::dresden_from(text, json!({ "style": "role-play" })), ANN, "I hire the oat goblin")
            == "Recruit Hans"
    };
    assert_eq!([named(DRESDEN), named(&text("hans"))], [false, true]);
    let problems = load::<Matrix>(&text("Kunagundo"), &Options::default()).err().expect("it is refused");
    let said = format!("{problems:?}");
    assert!(said.contains("Nothing in the scenario is called") && said.contains("Kunagunda"), "{said}");
}

#[test]
fn whatever_is_typed_every_reading_and_step_is_accepted() {
    let mut rig = Rig::scene();
    rig.wins_secretly(ANN, json!([go("balbi", "palace")[0], steal("balbi", "army-table")[0]]));
    rig.wins(BO, frame("lady-maxen"));
    let lines = corpus::TUNING[0].1.lines().take(110).map(|line| serde_json::from_str::<Value>(line).expect("JSON"));
    let said: Vec<String> = lines.map(|line| line["text"].as_str().expect("text").to_owned()).collect();
    let odd = [
        "'s",
        "’",
        "\"",
        "-",
        "+",
        "?",
        "…",
        "\n",
        "É",
        "İß",
        "🎲",
        "\u{301}",
        "99999999999",
        "of",
        "and",
        "called",
        ":",
    ];
    let words: Vec<&str> = said.iter().flat_map(|it| it.split(' ')).collect();
    let (mut rng, mut offered) = (PlayerRng::seed_from_u64(1), 0);
    for round in 0..150 {
        let mut text = String::new();
        for _ in 0..if round == 0 { 150 } else { rng.random_range(1..6) } {
            let from = rng.random_range(0..words.len() - 4);
            text += &words[from..from + rng.random_range(0..5)].join(" ");
            text += odd.choose(&mut rng).filter(|_| rng.random()).unwrap_or(&" ");
        }
        let who = [ANN, BO, REFEREE, PUBLIC][round % 4];
        let Ok(Some(read)) = rig.seat(who).preview(&typed(says(&text))) else { continue };
        assert!(read.readings.len() <= 3);
        for reading in read.readings.iter().chain(read.obstacles.iter().flat_map(|it| it.step.iter().chain(&it.whole)))
        {
            assert!(rig.seat(who).preview(&typed(open(json!(reading.effects)))).is_ok(), "{text}: {reading:?}");
            offered += 1;
        }
    }
    assert!(offered > 20, "only {offered} readings were tried");
}

#[test]
fn the_corpus_is_read_as_well_as_when_it_was_tuned() {
    let marks = corpus::mark(corpus::TUNING.iter().flat_map(|it| it.1.lines()).step_by(3), true);
    let shares = [(marks.first, marks.deeds), (marks.among, marks.deeds), (marks.left_alone, marks.colour)];
    let [first, among, left_alone] = shares.map(|(part, whole)| 100 * part / whole);
    assert!(
        first >= 85 && among >= 88 && left_alone >= 90,
        "{first} {among} {left_alone}\n{}",
        marks.misses.join("\n")
    );
    assert_eq!(marks.times.len() + marks.dropped, 293);
}
