use std::sync::Arc;

use parlour_core::{
    AddressedEvent, Game, Knowledge, PlayerRng, Roles, Unheard,
    dice::Seeded,
    scenario::{Options, Scenario, load},
    table::Setup,
    testing::{random_play, seeded},
};
use parlour_nutcracker::v2::{
    Battle, CannonView, Condition, Detail, Event, FigureId, Level, Liberty, News, Part, Side, Square, State,
    UnsavedPrince, View,
};
use rand::SeedableRng;

use crate::{chooser, invented, usual};

/// Every sequence with every kind of combat and duel, and random other settings.
fn every_way(rng: &mut PlayerRng) -> Vec<Options> {
    let fights = ["dice", "cut-parry-thrust"];
    let ways = ["classic", "diced", "cards", "phased"]
        .map(|sequence| fights.map(|combat| fights.map(|duel| (sequence, combat, duel))));
    let options = |(sequence, combat, duel)| {
        chooser::other_settings(rng).set("sequence", sequence).set("combat", combat).set("duel", duel)
    };
    ways.into_iter().flatten().flatten().map(options).collect()
}

fn odd_board(options: &Options, rng: &mut PlayerRng) -> Arc<Scenario<Battle>> {
    std::iter::repeat_with(|| load(&chooser::scenario(rng), options)).find_map(Result::ok).unwrap()
}

fn conserved(battle: &Battle, state: &State) {
    let (opening, position) = (battle.opening(), state.position());
    let parts = |state: &State| state.position().figures().iter().map(|figure| figure.part).collect::<Vec<_>>();
    assert_eq!(parts(state), parts(&opening));
    for figure in position.figures() {
        let indoors = if figure.part.side() == Side::Toys { Square::BOX } else { Square::KITCHEN };
        let carried_off = figure.part == Part::Clara && position.affairs().ending.is_some();
        assert!(position.floor().is_open(figure.at) || figure.at == indoors || carried_off, "{figure:?} is nowhere");
        let possible: &[Condition] = match figure.part {
            Part::Clara => &[],
            Part::Prince if position.script().unsaved_prince == UnsavedPrince::Breaks => {
                &[Condition::Stunned, Condition::Fallen]
            }
            Part::Prince => &[Condition::Stunned, Condition::Gone],
            Part::Soldiers => &[Condition::Fallen],
            Part::King => &[Condition::Stunned, Condition::Fleeing],
            Part::Mice => {
                &[Condition::Rallied, Condition::Feasting, Condition::Fleeing, Condition::Stunned, Condition::Gone]
            }
        };
        let is_away = !position.is_plain() && figure.condition == Condition::Gone && figure.at == indoors;
        assert!(is_away || figure.condition == Condition::Ready || possible.contains(&figure.condition), "{figure:?}");
        let side = figure.part.side();
        let terrain = position.floor().terrain(figure.at);
        assert!(terrain.is_none_or(|terrain| terrain.only != Some(side.other())), "{figure:?} is on closed ground");
        let standing = position.those(side.troops(), |other| other.at == figure.at && other.condition.is_standing());
        assert_eq!(usize::from(position.crowd(figure.at).standing(side)), standing.len());
    }
    if position.affairs().clara == Liberty::Captive && position.affairs().step != parlour_nutcracker::v2::Step::Combat {
        let escort = position.ids(Part::Mice).filter(|&id| position.is_escort(id)).count();
        assert!(escort + 2 * usize::from(position.is_escort(FigureId::KING)) >= 3, "a weak escort still holds Clara");
    }
}

fn play_through(scenario: &Arc<Scenario<Battle>>, seed: u64, rng: &mut PlayerRng) {
    random_play(scenario, Setup { seats: chooser::seats(rng), ..seeded(seed) }, 5000, chooser::choose, conserved);
}

/// Raise this to search harder.
fn rounds() -> u64 {
    std::env::var("PARLOUR_ROUNDS").ok().and_then(|rounds| rounds.parse().ok()).unwrap_or(1)
}

#[test]
fn random_play_holds_for_every_sequence_combat_and_duel() {
    let rng = &mut PlayerRng::seed_from_u64(1);
    for round in 0..rounds() {
        for (options, seed) in every_way(rng).iter().zip(100 * round..) {
            play_through(&usual(options), seed, rng);
        }
    }
}

#[test]
fn random_play_holds_on_any_board() {
    let rng = &mut PlayerRng::seed_from_u64(2);
    for round in 0..3 * rounds() {
        for (options, seed) in every_way(rng).iter().zip(100 * round..) {
            play_through(&odd_board(options, rng), seed, rng);
        }
    }
}

fn scripted(options: &Options, rng: &mut PlayerRng) -> Arc<Scenario<Battle>> {
    load(&invented::scenario(rng), options).unwrap()
}

#[test]
fn random_play_holds_under_any_script() {
    let rng = &mut PlayerRng::seed_from_u64(6);
    for round in 0..2 * rounds() {
        for (options, seed) in every_way(rng).iter().zip(100 * round..) {
            let scenario = scripted(options, rng);
            play_through(&scenario, seed, rng);
            assert!(scenario.game.play(seed, Level::Quick, Level::Random, &mut Unheard).unwrap().ending.is_some());
        }
    }
    for (_, text) in &Battle::SCENARIOS[1..] {
        play_through(&load(text, &Options::default().set("turn_limit", 8)).unwrap(), 1, rng);
    }
}

#[test]
fn computer_players_finish_games_under_any_rules_on_any_board() {
    let rng = &mut PlayerRng::seed_from_u64(3);
    for round in 0..4 * rounds() {
        for options in every_way(rng) {
            let scenario = if round % 4 == 0 { usual(&options) } else { odd_board(&options, rng) };
            for (toys, mice) in
                [(Level::Quick, Level::Quick), (Level::Quick, Level::Random), (Level::Random, Level::Quick)]
            {
                assert!(scenario.game.play(round, toys, mice, &mut Unheard).unwrap().ending.is_some());
            }
        }
    }
}

fn cannon_at(view: &mut View, square: Square) -> &mut CannonView {
    view.cannon.iter_mut().chain(&mut view.script.more_cannon).find(|cannon| cannon.at == square).unwrap()
}

/// Does to a view what a page's animation does.
fn animate(view: &mut View, detail: Detail) {
    let (arrows, cannon) = match detail {
        Detail::Moved { arrows, cannon, .. } => (arrows, cannon),
        Detail::Became { figures, condition, .. } => {
            return figures.iter().for_each(|id| view.figures[id.index()].condition = condition);
        }
        Detail::Shot(shot) => return cannon_at(view, shot.from).facing = shot.facing,
        Detail::News { news: News::Arrived { figures, .. } } => {
            for (id, at) in figures {
                (view.figures[id.index()].at, view.figures[id.index()].condition) = (at, Condition::Ready);
            }
            return;
        }
        _ => return,
    };
    for arrow in arrows {
        assert_eq!(std::mem::replace(&mut view.figures[arrow.figure.index()].at, arrow.to), arrow.from);
    }
    if let Some(moved) = cannon {
        let cannon = cannon_at(view, moved.from);
        (cannon.at, cannon.facing) = (moved.to, moved.facing);
    }
}

#[test]
fn details_lead_from_each_view_to_the_next_and_are_told_in_whole_sentences() {
    let rng = &mut PlayerRng::seed_from_u64(4);
    let picture = |view: &View| {
        let figures: Vec<_> = view.figures.iter().map(|figure| (figure.at, figure.condition)).collect();
        let cannon = view.cannon.iter().chain(&view.script.more_cannon);
        (figures, cannon.map(|cannon| (cannon.at, cannon.facing)).collect::<Vec<_>>())
    };
    for (options, seed) in every_way(rng).iter().cycle().zip(0..32 * rounds()) {
        let battle = &if seed < 16 { usual(options) } else { scripted(options, rng) }.game;
        let (mut state, mut dice) = (battle.opening(), Seeded::new(seed));
        battle.begin(&mut state, &mut dice, &mut Unheard).unwrap();
        while let Some(side) = Side::of(state.position().affairs().waiting) {
            let mut watcher = battle.knowledge(&state, Roles::NONE);
            let action = chooser::choose(&battle.knowledge(&state, side.roles()), rng);
            let mut events: Vec<AddressedEvent<Event>> = Vec::new();
            battle.act(&mut state, side.roles(), &action, &mut dice, &mut events).unwrap();
            let mut view = watcher.view();
            let public: Vec<_> =
                events.iter().filter(|told| told.audience.includes(Roles::NONE)).map(|told| &told.event).collect();
            for line in watcher.hear(&public) {
                let text = &line.text;
                let whole =
                    !text.starts_with(char::is_lowercase) && text.ends_with(['.', '!']) && !text.contains(['{', '}']);
                assert!(text.is_empty() || whole && !text.contains("  ") && !text.contains(" ."), "{text:?}");
                animate(&mut view, line.detail.unwrap());
            }
            assert_eq!(picture(&view), picture(&watcher.view()), "after {action:?}");
        }
    }
}
