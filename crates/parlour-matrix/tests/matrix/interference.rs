//! Secrets do not interfere: two games that differ only in a secret look the same to every outsider.
//!
//! Both games are played at real tables with the same seed. Ann's side differs, and so do the text, effects, rating
//! and result of her secret arguments, what the referee does with them on the way, and her unseen moves. Everything else
//! is chosen from what an outsider knows and played at both. The referee overrides an outsider's clash, which must not
//! show. A rule discloses something when an outsider steals a secret, or searches or recruits a character that one
//! touched; the referee dooms those arguments. The games are played in turns and as role-play, and are rated, weighed
//! and polled, and one has its own dice, bonuses and injects. Outsiders also have their words read, about whatever a secret has touched.

use parlour_core::{
    Game, Knowledge, PlayerRng, Role, Roles, Stop, Unheard,
    dice::Scripted,
    table::{AnyTable, Json, Table, Viewer, frames},
    testing::seeded,
};
use parlour_matrix::v2::{
    Matrix,
    wire::{Ask, Effect, Manner, Phase, Stage, View},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    random::seeds,
    rig::{DRESDEN, PROCEDURE, STRIKE, UPHEAVALS, go, open, recruit, says, scenario, secret, steal, walk},
    wild::{Wild, typed},
};

const REFEREE: usize = 0;
const ANN: usize = 1;
const OUTSIDERS: [usize; 2] = [2, 3];

struct World {
    table: Table<Matrix>,
    steps: Vec<String>,
    /// Makes this world's secret choices.
    rng: PlayerRng,
}

fn raw(value: &Value) -> Json {
    serde_json::value::to_raw_value(value).expect("JSON")
}

impl World {
    fn view(&self, seat: usize) -> View {
        self.table.knowledge(Viewer::Seat(seat)).view()
    }

    fn play(&mut self, seat: usize, action: &Value) -> Result<(), parlour_core::Refusal> {
        let step = self.table.play(seat, action)?;
        self.steps.push(json!(step).to_string());
        Ok(())
    }

    /// Whether the throw that an outsider is about to make could lawfully disclose something.
    fn may_disclose(&self) -> bool {
        let view = self.view(REFEREE);
        let laden = |id: &String| {
            view.treasures
                .iter()
                .any(|it| it.card.veiled && it.seems.iter().chain([&it.lies]).any(|it| it.holders.contains(id)))
        };
        let hidden = |id: &String| view.characters.iter().any(|it| it.card.id == *id && it.card.veiled);
        let anns = |id: &String| view.arguments.iter().any(|it| it.by.0 == 1 && *id == format!("secret-{}", it.number));
        let live = view.arguments.iter().filter(|it| it.live).flat_map(|it| &it.content).flat_map(|it| &it.effects);
        live.flat_map(|it| &it.effect).any(|effect| match effect {
            Effect::Recruit { character } => hidden(character) || laden(character),
            Effect::Arrest { suspect, .. } => laden(suspect),
            Effect::Steal { treasure, .. } => anns(treasure),
            // The card may pass to a character whom Ann secretly controls.
            Effect::HandOver { treasure, to } => treasure.starts_with("secret") && hidden(to),
            Effect::Reveal { secret, .. } => anns(&format!("secret-{secret}")),
            _ => false,
        })
    }

    /// One of Ann's secret arguments. None is aimed at an outsider's ears.
    fn plot(&mut self) -> Value {
        let mut argument = Wild::new(self.table.knowledge(Viewer::Seat(ANN)), &mut self.rng).argue(true);
        let telling = |it: &Value| {
            it["type"] == "reveal"
                || !it["player"].is_null()
                || it["type"] == "hand_over" && it["treasure"].to_string().contains("secret")
        };
        if argument["effects"].as_array().is_some_and(|effects| effects.iter().any(telling)) {
            argument["effects"] = json!([]);
        }
        if let Some(meddling) = self.meddling().filter(|_| self.rng.random_ratio(2, 3)) {
            argument["effects"] = meddling;
        }
        argument["text"] = format!("Plot {}", self.rng.random::<u32>()).into();
        argument
    }

    /// Effects that carry off, win over or do away with a character that an outsider is playing.
    fn meddling(&mut self) -> Option<Value> {
        let view = self.view(ANN);
        let free = view.characters.iter().filter(|it| it.standing.captor.is_none() && !it.standing.removed);
        let theirs: Vec<_> = free.filter(|it| it.standing.controller.is_some_and(|who| who.0 > 1)).collect();
        let victim = &theirs.choose(&mut self.rng)?.card.id;
        let remove = json!([{ "type": "remove", "character": victim }]);
        [go(victim, "prussia"), recruit(victim), remove].choose(&mut self.rng).cloned()
    }

    /// A ruling that is sure to fail, or else likely to succeed, however this table judges.
    fn ruling(&self, likely: bool, on_clash: &str) -> Value {
        let mut ruling = json!({ "type": "rate", "on_clash": on_clash });
        match (self.table.info(Viewer::Public).settings["adjudication"] == "pros-and-cons", likely) {
            (true, _) => ruling[if likely { "pros" } else { "cons" }] = json!(vec!["So"; if likely { 3 } else { 16 }]),
            (false, _) => ruling["rating"] = if likely { "very_strong" } else { "stupid" }.into(),
        }
        ruling
    }

    /// The referee rules on Ann's secret, in this world's own way.
    fn judge(&mut self) {
        let mut actions = match self.rng.random_range(0..8) {
            0 => {
                self.play(REFEREE, &json!({ "type": "send_back" })).expect("it goes back");
                vec![(ANN, self.plot())]
            }
            1 => vec![(REFEREE, json!({ "type": "amend", "effects": [] }))],
            2 => vec![(REFEREE, self.ruling(false, "override")), (REFEREE, json!({ "type": "take_back" }))],
            _ => Vec::new(),
        };
        let (likely, on_clash) = (self.rng.random_ratio(3, 4), ["override", "discovered"][self.rng.random_range(0..2)]);
        let mut ruling = self.ruling(likely, on_clash);
        if self.rng.random_ratio(1, 6) {
            ruling["conflict"] = json!([{ "player": ANN }, { "player": REFEREE }]);
        }
        actions.push((REFEREE, ruling));
        actions.iter().for_each(|(seat, action)| self.play(*seat, action).expect("a ruling"));
    }

    /// Ends any conflict over Ann's secret. It takes no dice, so both worlds' later throws stay the same.
    fn break_up(&mut self) {
        let running = |stage: Option<Stage>| stage == Some(Stage::Conflict);
        for cause in self.view(REFEREE).arguments.iter().filter(|it| running(it.content.as_ref().map(|it| it.stage))) {
            self.play(ANN, &json!({ "type": "argue", "text": "Unhand me." })).expect("a free argument");
            self.play(REFEREE, &json!({ "type": "close_conflict", "argument": cause.id })).expect("it closes");
        }
    }

    fn sneak(&mut self) {
        for offer in self.view(ANN).may.moves.iter().filter(|offer| offer.manner == Some(Manner::Unseen)) {
            let action = json!({ "type": "move", "character": offer.character, "to": offer.to.choose(&mut self.rng) });
            self.play(ANN, &action).expect("an offered move is accepted");
        }
    }

    /// Everything that an outsider can get from the table.
    fn shown(&self, seat: usize) -> (String, Option<String>) {
        let hint = self.table.thought(seat).and_then(|hint| (hint.think)());
        (self.table.page(Viewer::Seat(seat)), hint.map(|advice| json!(advice).to_string()))
    }

    /// What a computer would do in a seat: its offers and answers, or its note and narration.
    fn computer(&self, seat: usize, seed: u64) -> Value {
        let advice =
            self.table.knowledge(Viewer::Seat(seat)).advise(Some("strong"), &mut PlayerRng::seed_from_u64(seed));
        json!(advice.map(|advice| advice.action))
    }

    /// Why the rules would refuse an action, if they would. Nothing is played.
    fn refusal(&self, seat: usize, action: &Value) -> Option<String> {
        let (mut state, roles) = (self.table.state().clone(), Roles::of(Role(seat as u8)));
        match self.table.game().act(&mut state, roles, &typed(action.clone()), &mut Scripted::default(), &mut Unheard) {
            Err(Stop::Refused(refusal)) => Some(format!("{refusal:?}")),
            _ => None,
        }
    }

    fn replay(&self, viewer: Viewer) -> Vec<String> {
        let mut table = self.table.rewound().expect("it rewinds");
        let replay = frames(&mut *table, &self.steps, viewer, 0..usize::MAX, false).expect("it replays");
        replay.frames.iter().map(|frame| frame.get().to_owned()).collect()
    }
}

/// Plays one action in both worlds. An outsider must get the same answer from each.
fn both(worlds: &mut [World; 2], seat: usize, action: &Value) {
    let previews = worlds.each_ref().map(|world| world.table.preview(Viewer::Seat(seat), &raw(action)));
    let [first, second] = worlds.each_mut().map(|world| world.play(seat, action));
    assert_eq!(first, second, "{action}");
    assert!(seat <= ANN || previews[0] == previews[1], "{action}");
}

/// Ann puts something to the table, and the outsiders answer as computers would. Gives the number of answers.
fn sound_out(worlds: &mut [World; 2], rng: &mut PlayerRng) -> usize {
    let asked =
        ["Allies?", "Stand aside!", "Swap secrets?", "Who do you suspect?", "Where is Munchausen?", "Which side?"];
    both(worlds, ANN, &json!({ "type": "say", "text": asked.choose(rng) }));
    let mut answers = 0;
    for seat in OUTSIDERS {
        while worlds[0].table.knowledge(Viewer::Seat(seat)).would_speak() {
            let [first, second] = worlds.each_ref().map(|world| world.computer(seat, 0));
            assert_eq!(first, second, "a computer in seat {seat} would tell");
            worlds.iter_mut().for_each(|world| world.play(seat, &first).expect("an answer is accepted"));
            answers += 1;
        }
    }
    answers
}

/// What a curious outsider might send about whatever a secret has touched, to learn from the answer.
fn probes(truth: &View) -> Vec<Value> {
    let mut probes = Vec::new();
    for id in truth.characters.iter().filter(|it| it.card.veiled).map(|it| &it.card.id) {
        probes.extend([open(recruit(id)), open(go(id, "saxony")), walk(id, "dresden")]);
        probes.push(json!({ "type": "ask_leave", "character": id, "place": "fortress" }));
        probes.push(json!({ "type": "say", "character": id, "text": "Hello?" }));
    }
    let treasures = truth.treasures.iter().filter(|it| it.card.veiled);
    probes.extend(treasures.map(|it| open(steal("hesselbach", &it.card.id))));
    probes.extend(truth.facts.iter().map(|fact| json!({ "type": "argue", "text": "So.", "cites": [fact.number] })));
    probes
}

/// What an outsider might type about whatever a secret has touched, to learn from the readings.
fn typings(truth: &View) -> Vec<Value> {
    let cast = truth.characters.iter().map(|it| &it.card).filter(|it| it.veiled);
    let cast = cast.map(|it| format!("I bribe {0}. Then {0} rides to Saxony, and I arrest {0}.", it.name));
    let treasures = truth.treasures.iter().map(|it| &it.card).filter(|it| it.veiled);
    let treasures = treasures.map(|it| format!("I steal {} and hand it to Karl.", it.name));
    let places = truth.places.iter().map(|it| &it.card).filter(|it| it.veiled);
    let texts = cast.chain(treasures).chain(places.map(|it| format!("I go to {}.", it.name)));
    let texts = texts.chain(["I free the prisoner and reveal the secret.".to_owned()]);
    texts.map(|text| says(&text)).collect()
}

/// The scenario's characters whose true whereabouts differ: any errand for one clashes with one truth or the other.
fn astray([first, second]: &[View; 2]) -> Vec<&str> {
    let pairs = first.characters.iter().zip(&second.characters).filter(|(one, _)| one.card.art.is_some());
    let apart = pairs.filter(|(one, other)| {
        (&one.standing.place, one.standing.removed) != (&other.standing.place, other.standing.removed)
    });
    apart.map(|(one, _)| &*one.card.id).collect()
}

/// How hard a comparison tried.
#[derive(Debug, Default)]
struct Trial {
    /// The actions played while the two truths differed.
    differing: usize,
    /// The outsiders' answers to Ann's offers and questions.
    answers: usize,
    /// The outsiders' arguments that clashed with one truth and not the other, and were given their chance.
    clashes: usize,
    /// The readings and obstacles that outsiders were given, the votes cast and the scenes ended.
    readings: usize,
    votes: usize,
    scenes: usize,
}

/// Plays both games, and says who could tell them apart, if anyone.
fn compare(seed: u64, allow_disclosure: bool, trial: &mut Trial) -> Result<(), String> {
    let own = format!("{STRIKE}{PROCEDURE}{UPHEAVALS}");
    let (text, mut settings) = match seed % 7 {
        0 => (DRESDEN, json!({})),
        1 => (DRESDEN, json!({ "order": "together", "secret_throw": "hidden" })),
        2 => (DRESDEN, json!({ "adjudication": "pros-and-cons", "counter_arguments": "on" })),
        3 => (STRIKE, json!({})),
        4 => (DRESDEN, json!({ "style": "role-play" })),
        5 => (DRESDEN, json!({ "adjudication": "poll" })),
        _ => (&*own, json!({ "order": "fixed" })),
    };
    settings["turns"] = if seed % 7 < 4 { 5 } else { 3 }.into();
    let scenario = scenario(text, settings, &["Ann", "Bo", "Cy"]);
    let mut rng = PlayerRng::seed_from_u64(seed);
    let mut typist = PlayerRng::seed_from_u64(seed);
    let mut worlds = [(); 2].map(|()| {
        let mut table = Table::new(scenario.clone(), seeded(seed)).expect("a table");
        let steps = vec![table.begin(None, 0).expect("it begins").into_string()];
        World { table, steps, rng: PlayerRng::seed_from_u64(rng.random()) }
    });
    if text == DRESDEN {
        for (world, side) in worlds.iter_mut().zip(["prussia", "saxony"]) {
            world.play(ANN, &json!({ "type": "pick", "character": "munchausen", "side": side })).expect("a pick");
        }
        both(&mut worlds, 2, &json!({ "type": "pick", "character": "hesselbach", "side": "saxony" }));
        both(&mut worlds, 3, &json!({ "type": "pick", "character": "dragoons", "side": "saxony" }));
    }
    both(&mut worlds, REFEREE, &json!({ "type": "begin" }));

    loop {
        for seat in OUTSIDERS {
            let [first, second] = worlds.each_ref().map(|world| world.shown(seat));
            if first != second {
                return Err(format!("seed {seed}: seat {seat} can tell\n{first:?}\nfrom\n{second:?}"));
            }
        }
        let truths = worlds.each_ref().map(|world| world.view(REFEREE));
        let tables = truths.each_ref().map(|truth| (&truth.characters, &truth.treasures, &truth.tracks));
        trial.differing += usize::from(tables[0] != tables[1]);
        let mut asked: Vec<usize> = (0..4).filter(|&seat| worlds[0].table.prompt(seat).is_some()).collect();
        let scene = truths[0].phase == Phase::Scene;
        if scene && truths[0].arguments.iter().any(|it| it.live) {
            // One argument at a time, so that the referee knows what its throw could disclose.
            asked.retain(|&seat| worlds[0].view(seat).asks[0] != Ask::Argue);
        }
        let &seat = asked.choose(&mut rng).expect("someone is asked");
        let ask = worlds[0].view(seat).asks[0];
        for probe in truths.iter().filter(|_| seat > ANN && matches!(ask, Ask::Move | Ask::Argue)).flat_map(probes) {
            assert_eq!(worlds[0].refusal(seat, &probe), worlds[1].refusal(seat, &probe), "seed {seed}: {probe}");
        }
        if seat > ANN && ask == Ask::Argue {
            let typings: Vec<Value> = truths.iter().flat_map(typings).collect();
            for typing in typings.sample(&mut typist, 3).map(|it| typed(it.clone())) {
                let [first, second] =
                    worlds.each_ref().map(|it| it.table.knowledge(Viewer::Seat(seat)).preview(&typing));
                assert_eq!(first, second, "seed {seed}: {typing:?}");
                trial.readings +=
                    first.iter().flatten().map(|it| it.readings.len() + it.obstacles.len()).sum::<usize>();
            }
        }
        let astray = astray(&truths);
        if seat > ANN && ask == Ask::Argue {
            let [first, second] = worlds.each_ref().map(|world| world.computer(seat, seed));
            assert_eq!(first, second, "seed {seed}: a computer in seat {seat} would tell");
            trial.answers += sound_out(&mut worlds, &mut rng);
        }
        let anns = |argument| truths[0].arguments.iter().any(|it| it.id == argument && it.by.0 == 1);
        match (seat, ask) {
            (_, Ask::Verdict) => break,
            (_, Ask::Argue) if scene && rng.random_ratio(1, 3) => {
                worlds.iter_mut().filter(|_| seat == ANN).for_each(World::sneak);
                both(&mut worlds, seat, &json!({ "type": "pass" }));
            }
            (_, Ask::NextTurn) => {
                trial.scenes += 1;
                both(&mut worlds, REFEREE, &json!({ "type": "next_turn" }));
            }
            (_, Ask::Vote { .. }) if !allow_disclosure && worlds.iter().any(World::may_disclose) => {
                let doom = worlds[0].ruling(false, "override");
                both(&mut worlds, REFEREE, &doom);
            }
            (_, Ask::Vote { .. }) => {
                if !allow_disclosure {
                    both(&mut worlds, REFEREE, &json!({ "type": "rate", "on_clash": "override" }));
                }
                trial.votes += 1;
                both(&mut worlds, seat, &json!({ "type": "vote", "percent": rng.random_range(50..=100) }));
            }
            (ANN, Ask::Move) => {
                worlds.iter_mut().for_each(World::sneak);
                both(&mut worlds, ANN, &json!({ "type": "ready" }));
            }
            (ANN, Ask::Argue | Ask::Revise { .. }) => worlds.iter_mut().for_each(|world| {
                let plot = world.plot();
                world.play(ANN, &plot).expect("a sound secret is accepted");
            }),
            (ANN, Ask::Answer { .. } | Ask::Conflict { .. }) => both(&mut worlds, ANN, &json!({ "type": "pass" })),
            (REFEREE, Ask::Rate { argument }) if anns(argument) => worlds.iter_mut().for_each(World::judge),
            (REFEREE, Ask::Rate { .. }) => {
                let items = truths.each_ref().map(|truth| &truth.desk.as_ref().expect("a desk").queue[0]);
                assert_eq!(items[0].suggestion, items[1].suggestion, "seed {seed}: a computer referee would tell");
                let [first, second] = worlds.each_ref().map(|world| world.computer(REFEREE, seed));
                assert_eq!(first, second, "seed {seed}: a computer referee's note or narration would tell");
                let likely = allow_disclosure || !worlds.iter().any(World::may_disclose);
                trial.clashes += usize::from(likely && items[0].clashes != items[1].clashes);
                let ruling = worlds[0].ruling(likely, if allow_disclosure { "discovered" } else { "override" });
                both(&mut worlds, REFEREE, &ruling);
            }
            (REFEREE, _) => {
                let asked = &truths[0].desk.as_ref().expect("a desk").leave[0];
                both(
                    &mut worlds,
                    REFEREE,
                    &json!({ "type": "leave", "character": asked.character, "place": asked.place, "grant": true }),
                );
            }
            (_, Ask::Throw { .. }) => {
                both(&mut worlds, seat, &json!({ "type": "throw" }));
                if seat == ANN {
                    worlds.iter_mut().for_each(World::break_up);
                } else if rng.random_ratio(1, 5) && worlds[0].view(REFEREE).arguments.iter().all(|it| !it.live) {
                    both(&mut worlds, REFEREE, &json!({ "type": "take_back" }));
                }
            }
            (_, Ask::Argue) if !astray.is_empty() && rng.random_ratio(3, 4) => {
                let who = astray.choose(&mut rng).expect("someone");
                let mut errand = if rng.random() { open(go(who, "palace")) } else { secret(go(who, "palace")) };
                errand["text"] = format!("{who} goes to the Palace, because {who} is in Prussia: see fact 1.").into();
                both(&mut worlds, seat, &errand);
            }
            _ => {
                // What Ann could say in one world is a probe in an outsider's mouth, and is mostly refused.
                let probe = Wild::new(worlds[0].table.knowledge(Viewer::Seat(ANN)), &mut rng).argue(false);
                let action = json!(Wild::new(worlds[0].table.knowledge(Viewer::Seat(seat)), &mut rng).action());
                both(&mut worlds, seat, if rng.random_ratio(1, 4) { &probe } else { &action });
            }
        }
    }
    // A replay holds every page that its viewer had, so this also covers the spectator during play.
    for viewer in [Viewer::Public, Viewer::Seat(OUTSIDERS[seed as usize % 2])] {
        assert!(worlds[0].replay(viewer) == worlds[1].replay(viewer), "seed {seed}: {viewer:?} has another replay");
    }
    Ok(())
}

#[test]
fn games_that_differ_only_in_secrets_give_outsiders_the_same_pages_hints_readings_refusals_and_replays() {
    let mut trial = Trial::default();
    seeds(7).for_each(|seed| compare(seed, false, &mut trial).unwrap_or_else(|leak| panic!("{leak}")));
    println!("{trial:?}");
    assert!(trial.answers > 30, "too little was said");
    assert!(trial.differing > 150 && trial.clashes > 2, "the games were too much alike");
    assert!(trial.readings > 50 && trial.votes > 5 && trial.scenes > 1, "too little was tried");
}

#[test]
fn the_comparison_notices_when_a_rule_does_disclose_a_secret() {
    assert!((0..4).any(|seed| compare(seed, true, &mut Trial::default()).is_err()));
}
