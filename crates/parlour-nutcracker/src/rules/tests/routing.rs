use parlour_core::PlayerRng;
use rand::{RngExt, SeedableRng, seq::SliceRandom};

use super::*;
use crate::v2::{Detail, FigureId, News, Part, Position, Side, Square};

fn is_stuck(scene: &Scene) -> bool {
    scene.told.iter().any(|detail| matches!(detail, Detail::News { news: News::NoWay { .. } }))
}

#[test]
fn n12_troops_go_round_their_own_cannon_when_a_present_shuts_the_straight_way() {
    let scene = Scene::new(". . . . . .\n. . . . # .\n. . . C G3S 4S\n. . . . T B").toys_go();
    let scene = scene.act(&army(Order::GuardClara)).has("f3=4S").act(&END).act(&END).act(&END).has("e4=4S");
    scene.act(&END).act(&END).has("d3=4S e2=G3S");
}

#[test]
fn n12_troops_say_so_when_every_way_is_full_and_go_on_when_one_opens() {
    let scene = Scene::new("# # # # #\nS G3S . . C").toys_go().act(&army(Order::GuardClara)).has("a1=S");
    assert!(is_stuck(&scene));
    let scene = scene.act(&haul("c1")).act(&END).has("b1=S");
    assert!(!is_stuck(&scene));
}

#[test]
fn n12_a_column_waits_behind_those_who_are_moving_and_takes_no_detour() {
    let scene = Scene::new(". . . . .\n. # # # .\n4S 4S . . . . C").toys_go().act(&army(Order::GuardClara));
    assert!(!is_stuck(&scene.has("b1=4S c1=4S")));
}

/// Whether a troop could get nearer to Clara by way of squares that have room, found by a plain search.
fn has_a_way_nearer(position: &Position, id: FigureId) -> bool {
    let route = position.floor.route(position[FigureId::CLARA].at);
    let mut reached = vec![position[id].at];
    for next in 0.. {
        let Some(&from) = reached.get(next) else { break };
        let onward: Vec<Square> =
            position.steps_with_room(Side::Toys, from, 1).filter(|to| !reached.contains(to)).collect();
        reached.extend(onward);
    }
    reached.iter().any(|&square| route.steps(square) < route.steps(position[id].at))
}

#[test]
fn n12_on_any_floor_an_army_comes_to_rest_and_only_where_nobody_has_a_way_nearer() {
    let rng = &mut PlayerRng::seed_from_u64(12);
    let (mut played, mut told) = (0, 0);
    while played < 120 {
        let mut words = vec!["."; 9 * 5];
        let marks = ["C", "G3S", "4S", "4S", "3S", "4S", "2S", "S", "B"].into_iter();
        marks
            .chain(std::iter::repeat_n("#", rng.random_range(4..17)))
            .zip(&mut words)
            .for_each(|(mark, word)| *word = mark);
        words.shuffle(rng);
        let diagram: Vec<String> = words.chunks(9).map(|row| row.join(" ")).collect();
        let mut scene = Scene::with_reserves(&diagram.join("\n"), "", "6S").set("turn_limit=none");
        let layout = scene.position().floor.layout();
        if !layout.is_whole() || !layout.is_approachable(&layout.toy_box) {
            continue;
        }
        played += 1;
        // Two full squares are left standing, besides the cannon's.
        scene = scene.arrange(|position| position.affairs.box_open = true).toys_go();
        let position = scene.position();
        let full = position
            .ids(Part::Soldiers)
            .map(|id| position[id].at)
            .filter(|&at| position.crowd(at).standing(Side::Toys) == 4);
        let staying = [full.clone().min(), full.max(), Some(scene.cannon().at)];
        let marching: Vec<FigureId> =
            position.those(Part::Soldiers, |soldier| !staying.contains(&Some(soldier.at))).collect();
        scene = scene.act(&Action::Order { order: Order::GuardClara, figures: Some(marching.clone()) }).act(&END);

        let places = |scene: &Scene| marching.iter().map(|&id| scene.position()[id].at).collect::<Vec<_>>();
        let comes_to_rest = (0..40).any(|_| {
            let before = places(&scene);
            scene = scene.clone().act(&END).act(&END);
            before == places(&scene)
        });
        let position = scene.position();
        assert!(comes_to_rest && !marching.iter().any(|&id| has_a_way_nearer(position, id)), "{diagram:#?}");
        let route = position.floor.route(position[FigureId::CLARA].at);
        assert_eq!(is_stuck(&scene), marching.iter().any(|&id| route.steps(position[id].at) > 1), "{diagram:#?}");
        told += usize::from(is_stuck(&scene));
    }
    assert!(told > 0);
}
