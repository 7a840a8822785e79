use super::*;
use crate::v2::{Finale, Part, Side};

fn ending(scene: &Scene) -> Option<(Finale, Option<Side>)> {
    scene.affairs().ending.map(|ending| (ending.finale, ending.winner))
}

/// The ending, if any, after the Toys' go of a turn.
fn after_turn(turn: u32, scene: Scene) -> Option<(Finale, Option<Side>)> {
    ending(&scene.arrange(|position| position.affairs.turn = turn).toys_go().act(&END))
}

#[test]
fn n34_the_mice_win_by_dragging_clara_through_the_door() {
    let scene = Scene::new("D C4M").captive().mice_go();
    assert_eq!(scene.forbids(&drag("kitchen")), "N13");
    let at_the_door = scene.act(&drag("a1"));
    assert_eq!(ending(&at_the_door), None);
    let over = at_the_door.act(&END).act(&END).act(&drag("kitchen"));
    assert_eq!(ending(&over), Some((Finale::CarriedOff, Some(Side::Mice))));
    assert_eq!(over.forbids_as(Side::Mice.roles(), &END), "N36");
}

#[test]
fn a_plan_that_wins_part_way_is_not_refused_for_the_rest() {
    let at_the_door = Scene::new("D C4M").captive().mice_go().act(&drag("a1")).act(&END).act(&END);
    let over = at_the_door.act(&Action::Plan { actions: vec![drag("kitchen"), END] });
    assert_eq!(ending(&over), Some((Finale::CarriedOff, Some(Side::Mice))));
}

#[test]
fn n35_the_toys_win_once_the_king_is_out_and_every_mouse_left_is_stunned() {
    assert_eq!(after_turn(5, Scene::with_reserves("3m", "9M", "")), Some((Finale::DrivenOff, Some(Side::Toys))));
    for diagram in ["2m", "3mF", "3mE", "3mk"] {
        assert_eq!(after_turn(5, Scene::new(diagram)), None, "{diagram}");
    }
}

#[test]
fn n36_a_free_clara_at_the_end_of_the_last_turn_wins_for_the_toys() {
    assert_eq!(after_turn(29, Scene::new("M")), None);
    assert_eq!(after_turn(30, Scene::new("M")), Some((Finale::Dawn, Some(Side::Toys))));
}

#[test]
fn turn_limit_moves_dawn_or_does_away_with_it() {
    assert_eq!(after_turn(3, Scene::new("M").set("turn_limit=3")), Some((Finale::Dawn, Some(Side::Toys))));
    assert_eq!(after_turn(500, Scene::new("M").set("turn_limit=none")), None);
}

#[test]
fn dawn_may_be_a_draw() {
    assert_eq!(after_turn(30, Scene::new("M").set("dawn=draw")), Some((Finale::Dawn, None)));
}

#[test]
fn n36_a_captive_clara_is_fought_over_for_ten_more_turns() {
    assert_eq!(after_turn(39, Scene::new("C4M").captive()), None);
    assert_eq!(after_turn(35, Scene::new("M")), Some((Finale::Dawn, Some(Side::Toys))));
    assert_eq!(after_turn(40, Scene::new("C4M").captive()), Some((Finale::Stalemate, None)));
}

#[test]
fn n36_the_prince_or_the_king_may_resign_at_any_time() {
    let scene = Scene::new("M").mice_go();
    assert_eq!(scene.forbids_as(Part::Clara.roles(), &Action::Resign {}), "N36");
    assert_eq!(
        ending(&scene.clone().act_as(Part::Prince.roles(), &Action::Resign {})),
        Some((Finale::Resigned, Some(Side::Mice)))
    );
    assert_eq!(
        ending(&scene.act_as(Part::King.roles(), &Action::Resign {})),
        Some((Finale::Resigned, Some(Side::Toys)))
    );
}
