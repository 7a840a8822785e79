//! What the computer players do in positions with a clear answer, and in every seat.

use parlour_core::{
    AddressedEvent, Advice, Game, Knowledge, PlayerRng, Roles, Unheard,
    dice::Seeded,
    scenario::{Options, load},
};
use rand::SeedableRng;

use super::{
    advise,
    drill::{Chore, Drill, Goal},
    drilled::Drilled,
    study::{Contender, Idea},
};
use crate::v2::{
    Action, Battle, Cause, Detail, Event, FigureId, Gait, Level, Liberty, Names, Part, Position, Side, Sign, Stage,
    Step,
    rules::tests::scene::{Scene, square},
};

fn advice(player: Contender, position: &Position, roles: Roles, seed: u64) -> Advice<Action> {
    advise(player, position.clone(), &Names::default(), roles, true, &mut PlayerRng::seed_from_u64(seed)).unwrap()
}

/// The scene after the moves that `strong` makes for a side, short of any die; and its shot, if any.
fn after_strong(scene: &Scene, side: Side, seed: u64) -> (Scene, Option<Action>) {
    let action = advice(Contender::Strong(5), scene.position(), side.roles(), seed).action;
    let is_move = |action: &&Action| matches!(action, Action::Move { .. } | Action::Drag { .. } | Action::Haul { .. });
    let shot = action.parts().iter().find(|action| matches!(action, Action::Fire { .. })).cloned();
    (action.parts().iter().filter(is_move).fold(scene.clone(), |scene, action| scene.act(action)), shot)
}

#[test]
fn strong_drags_clara_through_the_door() {
    let scene = Scene::new("DC4M . S\n. . S").captive().mice_go();
    for seed in 0..3 {
        assert_eq!(after_strong(&scene, Side::Mice, seed).0.affairs().ending.unwrap().winner, Some(Side::Mice));
    }
}

#[test]
fn an_escort_too_large_for_any_square_sheds_mice_and_drags_on() {
    let scene = Scene::new("D . . . .\n. . . C7M .\n. . . . .\nS . . . .").captive().mice_go();
    for player in [Contender::Level(Level::Quick), Contender::Level(Level::Gentle), Contender::Strong(5)] {
        let action = advice(player, scene.position(), Side::Mice.roles(), 0).action;
        assert!(action.parts().iter().any(|action| matches!(action, Action::Drag { .. })), "{player}: {action:?}");
    }
}

#[test]
fn strong_seizes_an_unguarded_clara() {
    let scene = Scene::new("D . . . . . . . . .\n2M . . . . . . . . 4S\n2M C . . . . . . . 4S").mice_go();
    for seed in 0..3 {
        assert_eq!(after_strong(&scene, Side::Mice, seed).0.affairs().clara, Liberty::Captive);
    }
}

#[test]
fn strong_takes_clara_out_of_reach() {
    let scene = Scene::new("D 4M . . . . . . . .\n4M C . . . . . . . 4S\n4M . . . . . . . . 4S").toys_go();
    for seed in 0..3 {
        assert!(after_strong(&scene, Side::Toys, seed).0.position()[FigureId::CLARA].at.distance(square("b2")) == 2);
    }
}

#[test]
fn strong_seeks_the_duel_when_nothing_else_can_save_clara() {
    let scene = Scene::new("DC4M . . . . .\n4M . K . . P\n4M . . . . .").captive().toys_go();
    for seed in 0..3 {
        assert!(after_strong(&scene, Side::Toys, seed).0.position().is_duel_due());
    }
}

#[test]
fn strong_shuns_the_duel_when_it_is_winning_without() {
    let scene = Scene::new("D . . . . .\nC4M . . . . .\n4M 4M . KP . .").captive().mice_go();
    for seed in 0..3 {
        assert!(!after_strong(&scene, Side::Mice, seed).0.position().is_duel_due());
    }
}

#[test]
fn strong_shoots_at_an_escort_that_nobody_can_reach() {
    let scene = Scene::new("DC4M . . . . .\n. . . . . .\n. . . . . 4M\n. . G3S . . .").captive().toys_go();
    for seed in 0..3 {
        let (_, shot) = after_strong(&scene, Side::Toys, seed);
        let Some(Action::Fire { target, .. }) = shot else { panic!("no shot") };
        assert!(target.distance(square("a4")) <= 1, "shot at {target}");
    }
}

#[test]
fn strong_minds_the_clock() {
    let scene = Scene::new("D 4M 4M . . . . . . .\n4M 4M . . . . . . . .\n. . K . P . . . 4S 4SC").toys_go();
    for seed in 0..3 {
        let (last_turn, _) = after_strong(&scene.clone().set("turn_limit=2 dawn=draw"), Side::Toys, seed);
        assert!(last_turn.position().is_duel_due(), "only a duel can turn this draw into a win");
    }
    let scene = Scene::new("D . . . . .\n4M . . . . .\n4M 4M C . . .\n. . . . . 4S").mice_go().set("turn_limit=2");
    for seed in 0..3 {
        assert_eq!(after_strong(&scene, Side::Mice, seed).0.affairs().clara, Liberty::Captive, "it is now or never");
    }
}

#[test]
fn strong_and_quick_use_the_whole_game() {
    let battle = &load::<Battle>(Battle::SCENARIOS[0].1, &Options::default()).unwrap().game;
    type Sighting = fn(&Detail) -> bool;
    let wanted: [(&str, Sighting); 9] = [
        ("haul", |told| matches!(told, Detail::Moved { how: Gait::Haul, .. })),
        ("shot", |told| matches!(told, Detail::Shot(_))),
        ("capture", |told| matches!(told, Detail::Captured { .. })),
        ("drag", |told| matches!(told, Detail::Moved { how: Gait::Drag, .. })),
        ("escape", |told| matches!(told, Detail::Escaped)),
        ("help", |told| matches!(told, Detail::Became { cause: Cause::Clara | Cause::Prince, .. })),
        ("rousing", |told| matches!(told, Detail::Became { cause: Cause::Roused, .. })),
        ("rally", |told| matches!(told, Detail::Rally { .. })),
        ("duel", |told| matches!(told, Detail::DuelBegins)),
    ];
    for player in [Contender::Strong(1), Contender::Level(Level::Quick)] {
        let mut missing = wanted.to_vec();
        for seed in 0..100 {
            let mut events: Vec<AddressedEvent<Event>> = Vec::new();
            battle.play_between(seed, player, player, &mut events).unwrap();
            missing.retain(|(_, is)| !events.iter().any(|it| matches!(&it.event, Event::Told(told) if is(told))));
            if missing.is_empty() {
                break;
            }
        }
        assert!(missing.is_empty(), "{player} played no {}", missing[0].0);
    }
}

#[test]
fn mice_with_time_to_spare_carry_a_stunned_friend_to_the_door() {
    let scene = Scene::new("D 2Mm . . .").start(Side::Mice.roles(), Step::Troops, Side::Toys.roles());
    let porters = Drill { chore: Chore::Carry, ..Drill::march(Goal::Here) };
    let rng = &mut PlayerRng::seed_from_u64(0);
    let advice =
        advise(Drilled(Some(porters)), scene.position().clone(), &Names::default(), Part::Mice.roles(), true, rng);
    assert!(advice.unwrap().action.parts().contains(&Action::Carry { mouse: scene.one("m b1"), to: square("a1") }));
}

#[test]
fn no_level_has_a_pattern_in_its_signs_or_sees_the_other_sign() {
    let duel = Scene::new("PK").combat();
    assert_eq!(duel.affairs().fray.stage, Stage::Duel);
    let behind = duel.clone().round(Some(Sign::Cut), Some(Sign::Parry));
    for (level, scene) in Level::ALL.into_iter().flat_map(|level| [(level, &duel), (level, &behind)]) {
        let sign = |princes: Sign, seed| {
            let scene = scene.clone().act_as(Part::Prince.roles(), &Action::Sign { sign: Some(princes) });
            let king = scene.seat(Part::King.roles());
            king.advise(Some(level.choice().value), &mut PlayerRng::seed_from_u64(seed)).unwrap().action
        };
        let signs: Vec<_> = (0..300).map(|seed| sign(Sign::Cut, seed)).collect();
        assert_eq!(signs, (0..300).map(|seed| sign(Sign::Parry, seed)).collect::<Vec<_>>());
        let count = |sign| signs.iter().filter(|&action| *action == Action::Sign { sign }).count();
        let even = Sign::ALL.into_iter().all(|sign| (75..=125).contains(&count(Some(sign))));
        assert!(even || count(None) == 300, "{level:?} can be read");
    }
}

#[test]
fn every_level_leaves_the_signs_of_its_bouts_to_chance() {
    let scene = Scene::new("2S 2M").set("combat=cut-parry-thrust").combat();
    for (level, part) in Level::ALL.into_iter().flat_map(|level| [(level, Part::Soldiers), (level, Part::Mice)]) {
        let Advice { action, .. } = advice(Contender::Level(level), scene.position(), part.roles(), 0);
        assert_eq!(action, Action::Signs { bouts: Vec::new() });
    }
}

#[test]
fn five_separate_seats_finish_a_game_and_give_a_sentence_for_each_move() {
    let players = [Contender::Strong(1), Contender::Level(Level::Gentle), Contender::Idea(Idea::Hunt)];
    let ways =
        ["classic", "diced", "cards", "phased"].into_iter().zip(["dice", "cut-parry-thrust"].into_iter().cycle());
    for ((sequence, combat), first) in ways.zip(0..) {
        let options = Options::default().set("sequence", sequence).set("combat", combat).set("turn_limit", 8);
        let battle = &load::<Battle>(Battle::SCENARIOS[0].1, &options).unwrap().game;
        let (mut state, mut dice) = (battle.opening(), Seeded::new(first));
        battle.begin(&mut state, &mut dice, &mut Unheard).unwrap();
        for seed in first.. {
            // Either of two seats that are asked together may answer first.
            let asked: Vec<_> = Part::among(state.position().affairs().waiting).collect();
            let Some(part) = asked.get(seed as usize % asked.len().max(1)) else { break };
            let player = players[(seed as usize / 2) % players.len()];
            let Advice { action, why } = advice(player, state.position(), part.roles(), seed);
            assert!(why.starts_with(char::is_uppercase) && why.ends_with('.') && !why.contains('{'), "{why:?}");
            battle.act(&mut state, part.roles(), &action, &mut dice, &mut Unheard).unwrap();
        }
        assert!(state.position().affairs().ending.is_some());
    }
}
