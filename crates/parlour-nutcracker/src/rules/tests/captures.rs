use super::*;
use crate::v2::{
    Condition, FigureId,
    Liberty::{Captive, Free, Running},
    Side,
};

fn in_mice_hands(diagram: &str) -> Scene {
    Scene::new(diagram).cannon_taken()
}

fn a_turn(scene: Scene) -> Scene {
    scene.act(&END).act(&END)
}

#[test]
fn n20_four_mice_take_the_cannon_at_their_second_turns_end_with_it() {
    let once = a_turn(Scene::new("G4M").mice_go());
    assert_eq!(once.forbids(&haul("b1")), "N20");
    assert_eq!(a_turn(once.clone()).cannon().owner, Side::Mice);
    let interrupted = a_turn(a_turn(once.walk("M a1", "b1")).walk("M b1", "a1"));
    assert_eq!(interrupted.cannon().owner, Side::Toys);
}

#[test]
fn n20_mice_who_are_engaged_or_not_ready_do_not_take_the_cannon() {
    let besieged =
        |diagram| Scene::new(diagram).arrange(|position| position.affairs.cannon.as_mut().unwrap().besieged = true);
    assert_eq!(besieged("G3MR").toys_go().act(&END).cannon().owner, Side::Toys);
    let engaged = besieged("G4M P").toys_go().dice([6; 5]).act(&END).has("a1=G4M b1=P");
    assert_eq!(engaged.cannon().owner, Side::Toys);
}

#[test]
fn n20_four_unengaged_mice_haul_the_cannon_and_in_the_kitchen_it_is_gone() {
    assert_eq!(in_mice_hands("G3M").mice_go().forbids(&haul("b1")), "N20");
    assert_eq!(in_mice_hands("G4M S").mice_go().forbids(&haul("a2")), "N20");
    let scene = in_mice_hands("DG4M . M").mice_go();
    assert_eq!(scene.forbids(&fire("a3")), "N1");
    let gone = a_turn(scene.act(&haul("kitchen"))).has("kitchen=GK4M");
    assert_eq!((gone.forbids(&haul("a1")).as_str(), gone.affairs().ending), ("N20", None));
}

#[test]
fn n20_the_cannon_is_the_toys_again_with_a_soldier_there_and_no_mouse_fighter() {
    assert_eq!(in_mice_hands("Gm S").toys_go().walk("S b1", "a1").cannon().owner, Side::Toys);
    let contested = in_mice_hands("GM S").toys_go().walk("S b1", "a1");
    assert_eq!(contested.cannon().owner, Side::Mice);
    assert_eq!(contested.dice([6, 4]).act(&END).cannon().owner, Side::Toys);
}

#[test]
fn n20_a_soldier_who_is_helped_up_at_the_cannon_wins_it_back() {
    let scene = in_mice_hands("GCs . S").toys_go();
    let help = Action::Help { by: FigureId::CLARA, figure: scene.one("s a1") };
    assert_eq!(scene.act(&help).cannon().owner, Side::Toys);
}

#[test]
fn n21_four_ready_mice_or_two_and_the_king_capture_clara() {
    Scene::new("C 4M").mice_go().walk("3M b1", "a1").clara_is(Free).walk("M b1", "a1").clara_is(Captive);
    Scene::new("CM K M").mice_go().walk("K b1", "a1").clara_is(Free);
    Scene::new("C2M K").mice_go().walk("K b1", "a1").clara_is(Captive);
    for weak in ["C3MR", "C3ME", "C2Mk"] {
        Scene::new(weak).combat().clara_is(Free);
    }
}

#[test]
fn n21_clara_is_safe_until_her_guards_are_knocked_down() {
    let scene = Scene::new("CS 4M").mice_go().walk("4M b1", "a1").clara_is(Free);
    scene.dice([1, 1, 1, 1, 6]).act(&END).clara_is(Captive);
    Scene::new("CP 4M").mice_go().walk("4M b1", "a1").clara_is(Free);
}

#[test]
fn n21_a_captive_clara_cannot_move() {
    assert_eq!(Scene::new("C4M").captive().toys_go().forbids_walk("C a1", "b1"), "N21");
}

#[test]
fn n22_the_escort_drags_her_one_square_from_the_turn_after_the_capture() {
    let scene = Scene::new("C2M K").mice_go().walk("K b1", "a1");
    assert_eq!(scene.forbids(&drag("a2")), "N22");
    let scene = a_turn(scene);
    assert_eq!(scene.forbids(&drag("a3")), "N13");
    let dragged = scene.act(&drag("a2")).has("a1=. a2=CK2M");
    assert_eq!(dragged.forbids(&drag("a3")), "N22");
    assert_eq!(Scene::new("C4M").mice_go().act(&NEXT).forbids(&drag("a2")), "N22");
}

#[test]
fn n22_a_drag_needs_the_full_strength_ready_and_unmoved() {
    assert_eq!(Scene::new("C3ME").captive().mice_go().forbids(&drag("a2")), "N22");
    let scene = Scene::new("C3M K").captive().mice_go().walk("K b1", "a1");
    assert_eq!(scene.forbids(&drag("a2")), "N22");
    Scene::new("C4M K").captive().mice_go().walk("K b1", "a1").act(&drag("a2")).has("a1=K a2=C4M");
}

#[test]
fn n22_contact_does_not_stop_a_drag() {
    Scene::new("C4MS S").captive().mice_go().act(&drag("b1")).has("b1=C4MS").clara_is(Captive);
}

#[test]
fn n23_she_escapes_when_two_of_her_escort_are_defeated_in_one_combat_and_runs_for_the_prince() {
    let scene = Scene::new("C5M 2S . . . P").set("square_capacity=8").captive();
    scene.clone().dice([6, 6, 6, 6, 6, 4, 6]).combat().has("a1=C4Mm").clara_is(Captive);
    scene.dice([6, 6, 6, 6, 6, 4, 4]).combat().has("a1=3M2m c1=C").clara_is(Running);
}

#[test]
fn n11_being_dragged_and_breaking_free_are_forced_moves_that_leave_clara_her_own() {
    let dragged = Scene::new("C4M . 2S . . . . . P").captive().mice_go().act(&drag("b1"));
    let escaped = dragged.dice([6, 6, 6, 6, 4, 4]).act(&END).has("d1=C").clara_is(Running);
    escaped.walk("C d1", "f1");
}

#[test]
fn n23_she_escapes_when_the_king_in_her_escort_is_defeated() {
    let scene = Scene::new("D . CK4R 5S . . P").set("square_capacity=8").captive();
    scene.dice([3, 6, 6, 6, 6, 6, 6, 6, 6, 6]).combat().has("b1=K c1=4R e1=C").clara_is(Running);
}

#[test]
fn n23_a_king_who_retires_from_a_duel_with_dice_lets_her_go() {
    let scene = Scene::new("D . CK4M .\n. . P").set("duel=dice").captive();
    scene.dice([6, 3]).combat().has("b2=K c2=4M c1=CP").clara_is(Free);
}

#[test]
fn n23_she_escapes_once_the_escort_is_weaker_than_three_mice_or_the_king_and_one() {
    Scene::new("C4M . . P")
        .captive()
        .mice_go()
        .walk("M a1", "a2")
        .clara_is(Captive)
        .walk("M a1", "a2")
        .has("c1=C")
        .clara_is(Free);
    Scene::new("CK2M").captive().mice_go().walk("M a1", "a2").clara_is(Captive).walk("M a1", "a2").clara_is(Running);
    Scene::new("G3S . C4M").captive().toys_go().dice([6, 4]).act(&fire("c1")).clara_is(Running);
}

#[test]
fn n23_capture_is_checked_again_where_she_stops() {
    let scene = Scene::new("# # # # # .\n. C3M 4M . . P").captive().mice_go();
    scene.walk("M b1", "a1").has("b1=2M c1=C4M").clara_is(Captive);
}

#[test]
fn n23_her_later_moves_must_bring_her_nearer_until_she_is_beside_him() {
    let scene = Scene::new(". . C . . . . P").arrange(|position| position.affairs.clara = Running).toys_go();
    assert_eq!([scene.forbids_walk("C c1", "b1"), scene.forbids_walk("C c1", "c2")], ["N23", "N23"]);
    let unbidden = scene.clone().act(&END).has("e1=C").act(&END).act(&END).has("g1=C").clara_is(Free);
    unbidden.act(&END).walk("C g1", "e1");
    scene.walk("C c1", "d2").clara_is(Running);
}

#[test]
fn n23_with_the_prince_dead_she_runs_once_toward_the_tree() {
    let scene = Scene::new("T . . . C3M")
        .captive()
        .arrange(|position| position.set_condition(FigureId::PRINCE, Condition::Gone));
    scene.mice_go().walk("M e1", "f1").has("c1=C").clara_is(Free);
}
