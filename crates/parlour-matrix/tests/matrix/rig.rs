//! A table with scripted dice, spoken to in JSON as a client would.

use std::sync::Arc;

use parlour_core::{
    AddressedEvent, Game, Knowledge, Refusal, Role, Roles, Status, Stop,
    dice::Scripted,
    scenario::{Options, Scenario, load},
};
use parlour_matrix::v2::{
    Event, Matrix, Seat, State,
    wire::{CharacterView, Content, Fate, Phase, TreasureView, View},
};
use serde_json::{Value, json};

pub const REFEREE: u8 = 0;
/// Plays Balbi, for Prussia.
pub const ANN: u8 = 1;
/// Plays Hesselbach, for Saxony.
pub const BO: u8 = 2;
/// Plays Lady Von Maxen, for Prussia.
pub const CY: u8 = 3;
pub const PUBLIC: u8 = 13;

pub const DRESDEN: &str = Matrix::SCENARIOS[0].1;

/// Factions and tracks, with no map, sides, cast or treasures.
pub const STRIKE: &str = r#"
game = "matrix"
format = 1
title = "The strike"
tracks = [{ name = "Wages", start = 5 }, { name = "Unrest", max = 3 }]

[[factions]]
name = "The union"
brief = "Wants more."
private_brief = "The strike fund is empty."
objectives = [
  { text = "Win a rise", public = true, when = { track = "wages", at_least = 7 } },
  { text = "Keep the leader in office", points = 2 },
]

[[factions]]
name = "The mill"
private_brief = "The order book is full."
objectives = [{ text = "Hold wages down", when = { track = "WAGES", at_most = 5 } }]

[[factions]]
name = "The mayor"
"#;

/// Every part of a procedure, for the end of a scenario's file. Its ratings throw alike, so a secret's dice are seen.
pub const PROCEDURE: &str = r#"
[procedure]
dice = "2d8"
ratings = [{ name = "Good", dice = "2d8kh1", needs = 2 }, { name = "Fair" }, { name = "Hopeless", fails = true }]
bands = [{ name = "Poor", from = 0 }, { name = "Fine", from = 8, earns = 1 }]
specials = [{ name = "Twist", on = "doubles", earns = -1 }]
arguments = 2
practice = true
joint = 1
bonus = { name = "Grit", start = 1, on_failure = true }
projects = 3
saving = true
"#;

/// A scenario with a `[procedure]` table's keys added to any that it has.
pub fn with_procedure(text: &str, table: &str) -> String {
    if text.contains("[procedure]\n") { text.replace("[procedure]\n", table) } else { format!("{text}{table}") }
}

/// Injects for the end of [`STRIKE`].
pub const UPHEAVALS: &str = r#"
[[injects]]
name = "Frost"
turn = 2
effects = [{ track = "Unrest", by = 1 }, { faction = "The mill", name = "The combine", bonus = 1 }]
[[injects]]
name = "Layoffs"
when = { track = "Wages", at_least = 7 }
effects = [{ track = "Wages", by = -2 }]
[[injects]]
name = "A tip"
to = ["The mill"]
effects = [{ track = "Wages", by = -1 }]
"#;

pub fn scenario(text: &str, settings: Value, players: &[&str]) -> Arc<Scenario<Matrix>> {
    let options: Options =
        serde_json::from_value(json!({ "settings": settings, "players": players })).expect("options");
    load(text, &options).unwrap_or_else(|problems| panic!("{problems}"))
}

pub struct Rig {
    scenario: Arc<Scenario<Matrix>>,
    state: State,
    /// What each possible seat, and last the public, has heard.
    seats: Vec<(Seat, Vec<String>)>,
}

impl Rig {
    pub fn new(text: &str, settings: Value, players: &[&str]) -> Self {
        let scenario = scenario(text, settings, players);
        let mut rig = Self { state: scenario.game.opening(), scenario, seats: Vec::new() };
        rig.seats =
            (0..=PUBLIC).map(|who| (rig.scenario.game.knowledge(&rig.state, rig.roles(who)), Vec::new())).collect();
        let mut events = Vec::new();
        rig.scenario.game.begin(&mut rig.state.clone(), &mut Scripted::default(), &mut events).expect("it begins");
        rig.absorb(&events);
        rig
    }

    /// Dresden at the start of its first turn.
    pub fn dresden_with(settings: Value) -> Self {
        Self::dresden_from(DRESDEN, settings)
    }

    /// The same, from a changed copy of the scenario.
    pub fn dresden_from(text: &str, settings: Value) -> Self {
        let mut rig = Self::new(text, settings, &["Ann", "Bo", "Cy"]);
        for (who, character, side) in
            [(ANN, "balbi", "prussia"), (BO, "hesselbach", "saxony"), (CY, "lady-maxen", "prussia")]
        {
            rig.act(who, json!({ "type": "pick", "character": character, "side": side }));
        }
        if rig.view(PUBLIC).phase == Phase::Picking {
            rig.act(REFEREE, json!({ "type": "begin" }));
        }
        rig
    }

    pub fn dresden() -> Self {
        Self::dresden_with(json!({}))
    }

    /// Dresden with the free moves over, and Ann to argue.
    pub fn arguing(settings: Value) -> Self {
        let mut rig = Self::dresden_with(settings);
        rig.ready();
        rig
    }

    /// Dresden as role-play, where anyone may move or argue at any time.
    pub fn scene() -> Self {
        Self::dresden_with(json!({ "style": "role-play" }))
    }

    fn roles(&self, who: u8) -> Roles {
        match who.checked_sub(u8::from(self.scenario.settings["referee"] == "none")) {
            Some(role) if who != PUBLIC => Roles::of(Role(role)),
            _ => Roles::NONE,
        }
    }

    fn absorb(&mut self, events: &[AddressedEvent<Event>]) {
        events.iter().for_each(|happening| self.scenario.game.fold(&mut self.state, happening));
        for who in 0..=PUBLIC {
            let roles = self.roles(who);
            let heard: Vec<&Event> =
                events.iter().filter(|it| it.audience.includes(roles)).map(|it| &it.event).collect();
            let (seat, log) = &mut self.seats[usize::from(who)];
            log.extend(seat.hear(&heard).into_iter().map(|line| line.text));
        }
    }

    /// Plays an action that must throw exactly `faces`.
    pub fn attempt(&mut self, who: u8, action: Value, faces: &[u8]) -> Result<(), Refusal> {
        let typed = serde_json::from_value(action.clone()).unwrap_or_else(|error| panic!("{action}: {error}"));
        let (mut state, mut dice, mut events) = (self.state.clone(), Scripted::new(faces.to_vec()), Vec::new());
        match self.scenario.game.act(&mut state, self.roles(who), &typed, &mut dice, &mut events) {
            Err(Stop::Refused(refusal)) => return Err(*refusal),
            Err(stop) => panic!("{action}: {stop}"),
            Ok(_) => assert_eq!(dice.left(), 0, "{action} left dice unthrown"),
        }
        self.absorb(&events);
        assert_eq!(self.state, state, "{action} folds to another state");
        Ok(())
    }

    #[track_caller]
    pub fn act(&mut self, who: u8, action: Value) {
        if let Err(refusal) = self.attempt(who, action.clone(), &[]) {
            panic!("{action}: {refusal}");
        }
    }

    /// Asserts that an action is refused under a rule, or for a field, and gives the reason.
    #[track_caller]
    pub fn refuses(&mut self, who: u8, action: Value, rule_or_field: &str) -> String {
        let refusal = self.attempt(who, action, &[]).expect_err("it is refused");
        assert_eq!(refusal.rule.as_deref().or(refusal.field.as_deref()), Some(rule_or_field), "{refusal}");
        refusal.message
    }

    #[track_caller]
    pub fn throw(&mut self, who: u8, faces: &[u8]) {
        self.attempt(who, json!({ "type": "throw" }), faces).expect("the throw is accepted");
    }

    pub fn ready(&mut self) {
        for who in self.view(PUBLIC).order {
            self.act(who.0, json!({ "type": "ready" }));
        }
    }

    pub fn pass(&mut self, players: &[u8]) {
        players.iter().for_each(|&who| self.act(who, json!({ "type": "pass" })));
    }

    #[track_caller]
    pub fn rate(&mut self, rating: &str) {
        self.act(REFEREE, json!({ "type": "rate", "rating": rating }));
    }

    /// Argues, is rated average, and throws `face`.
    #[track_caller]
    pub fn tries(&mut self, who: u8, argument: Value, face: u8) {
        self.act(who, argument);
        self.rate("average");
        self.throw(who, &[face]);
    }

    #[track_caller]
    pub fn wins(&mut self, who: u8, effects: Value) {
        self.tries(who, open(effects), 6);
    }

    #[track_caller]
    pub fn wins_secretly(&mut self, who: u8, effects: Value) {
        self.tries(who, secret(effects), 6);
    }

    #[track_caller]
    pub fn walk(&mut self, who: u8, character: &str, to: &str) {
        self.act(who, walk(character, to));
    }

    pub fn seat(&self, who: u8) -> &Seat {
        &self.seats[usize::from(who)].0
    }

    pub fn view(&self, who: u8) -> View {
        self.seat(who).view()
    }

    pub fn log(&self, who: u8) -> String {
        self.seats[usize::from(who)].1.join("\n")
    }

    /// Everything that a seat is shown, as text.
    pub fn everything(&self, who: u8) -> String {
        format!("{}\n{}\n{:?}", json!(self.view(who)), self.log(who), self.seat(who).status())
    }

    /// The seats that are asked something.
    pub fn asked(&self) -> Vec<u8> {
        (0..PUBLIC).filter(|&who| matches!(self.seat(who).status(), Status::Asked { .. })).collect()
    }

    pub fn character(&self, who: u8, id: &str) -> CharacterView {
        self.view(who).characters.into_iter().find(|it| it.card.id == id).expect("the character is known")
    }

    /// Where a seat believes a character to be.
    pub fn place(&self, who: u8, id: &str) -> String {
        let standing = self.character(who, id).standing;
        standing.place.unwrap_or_else(|| if standing.missing { "missing" } else { "nowhere" }.to_owned())
    }

    pub fn controller(&self, who: u8, id: &str) -> Option<u8> {
        self.character(who, id).standing.controller.map(|who| who.0)
    }

    pub fn treasure(&self, who: u8, id: &str) -> TreasureView {
        self.view(who).treasures.into_iter().find(|it| it.card.id == id).expect("the treasure is known")
    }

    /// Where a seat believes a treasure to be: its place or its holders, with spaces between.
    pub fn lies(&self, who: u8, id: &str) -> String {
        let lies = self.treasure(who, id).lies;
        let missing = lies.missing.then(|| "missing".to_owned());
        lies.place.into_iter().chain(lies.holders).chain(missing).collect::<Vec<_>>().join(" ")
    }

    pub fn content(&self, who: u8, id: &str) -> Option<Content> {
        self.view(who).arguments.into_iter().find(|it| it.id.to_string() == id).expect("the argument is listed").content
    }

    pub fn fate(&self, id: &str) -> Option<Fate> {
        self.content(REFEREE, id)?.fate
    }

    pub fn facts(&self, who: u8) -> Vec<u32> {
        self.view(who).facts.iter().map(|fact| fact.number).collect()
    }

    pub fn desk(&self) -> parlour_matrix::v2::wire::Desk {
        self.view(REFEREE).desk.expect("the referee has a desk")
    }
}

pub fn open(effects: Value) -> Value {
    json!({ "type": "argue", "text": "It happens.", "effects": effects })
}

pub fn secret(effects: Value) -> Value {
    json!({ "type": "argue", "text": "Hush.", "secret": true, "effects": effects })
}

pub fn says(text: &str) -> Value {
    json!({ "type": "argue", "text": text })
}

pub fn walk(character: &str, to: &str) -> Value {
    json!({ "type": "move", "character": character, "to": to })
}

pub fn go(character: &str, to: &str) -> Value {
    json!([{ "type": "move", "character": character, "to": to }])
}

pub fn recruit(character: &str) -> Value {
    json!([{ "type": "recruit", "character": character }])
}

pub fn steal(thief: &str, treasure: &str) -> Value {
    json!([{ "type": "steal", "thief": thief, "treasure": treasure }])
}

pub fn copy(thief: &str, treasure: &str) -> Value {
    json!([{ "type": "steal", "thief": thief, "treasure": treasure, "copy": true }])
}

pub fn arrest(officer: &str, suspect: &str) -> Value {
    json!([{ "type": "arrest", "officer": officer, "suspect": suspect }])
}

/// A crime, and evidence against someone.
pub fn frame(suspect: &str) -> Value {
    json!([{ "type": "crime", "text": "Spying" }, { "type": "evidence", "against": suspect, "text": "A letter" }])
}
