use super::*;
use crate::v2::{Detail, Part, Step};

#[test]
fn n1_clara_neither_attacks_nor_is_attacked() {
    Scene::new("CM M").combat().has("a1=CM b1=M");
}

#[test]
fn n3_the_pot_the_box_and_presents_cannot_be_entered() {
    let scene = Scene::new("T # B\n. S .").toys_go();
    for obstacle in ["a2", "b2", "c2"] {
        assert_eq!(scene.forbids_walk("S b1", obstacle), "N3");
    }
}

#[test]
fn n4_nobody_may_choose_to_overfill_a_square() {
    let scene = Scene::new("3S 2S").toys_go();
    assert_eq!(scene.forbids_walk("2S b1", "a1"), "N4");
    scene.walk("S b1", "a1").has("a1=4S");
}

#[test]
fn square_capacity_lets_more_troops_in() {
    let scene = Scene::new("4M 3M").set("square_capacity=6").mice_go();
    assert_eq!(scene.forbids_walk("3M b1", "a1"), "N4");
    scene.walk("2M b1", "a1").has("a1=6M");
}

#[test]
fn n4_the_cannon_takes_a_soldiers_place_and_never_a_mouses() {
    assert_eq!(Scene::new("G3S S").toys_go().forbids_walk("S b1", "a1"), "N4");
    Scene::new("G 4M").mice_go().walk("4M b1", "a1").has("a1=G4M");
}

#[test]
fn n4_principals_the_fallen_the_fleeing_and_enemies_take_no_room() {
    Scene::new("CP2s4M 4S").toys_go().walk("4S b1", "a1").has("a1=CP2s4S4M");
    Scene::new("K2m4S 4M\nF . .").mice_go().walk("4M b2", "a2").has("a2=K2m4S4MF");
    Scene::new("4S CP").toys_go().walk("CP b1", "a1").has("a1=4SCP");
}

#[test]
fn n4_a_crew_needs_room_for_all_three_and_the_cannon() {
    assert_eq!(Scene::new("G3S S").toys_go().forbids(&haul("b1")), "N4");
}

#[test]
fn n5_the_door_is_the_only_way_between_the_kitchen_and_the_room() {
    let scene = Scene::with_reserves("D . M", "2M", "").mice_go();
    assert_eq!(scene.forbids_walk("M kitchen", "b1"), "N13");
    assert_eq!(scene.forbids_walk("M c1", "kitchen"), "N13");
    scene.walk("K kitchen", "b1").walk("M kitchen", "a1").has("a1=M b1=K kitchen=M");
}

#[test]
fn n5_toys_never_enter_the_kitchen_and_nobody_goes_back_into_the_box() {
    let scene = Scene::new("DCS B").toys_go();
    assert_eq!(scene.forbids_walk("C a1", "kitchen"), "N5");
    assert_eq!(scene.forbids_walk("S a1", "kitchen"), "N5");
    assert_eq!(scene.forbids_walk("S a1", "box"), "N5");
}

#[test]
fn n5_the_kitchen_and_the_box_are_in_contact_with_nothing() {
    Scene::with_reserves("DS . BM M", "9M", "9S")
        .arrange(|position| position.affairs.intruders = 0)
        .combat()
        .has("a1=S d1=M box=9S");
}

#[test]
fn n6_the_box_stays_shut_until_three_of_the_enemy_have_come_in() {
    let scene = Scene::with_reserves("D . . . B", "2M", "2S").mice_go();
    let two = scene.clone().walk("2M kitchen", "a1").act(&END);
    assert_eq!(two.forbids(&Action::OpenBox {}), "N6");
    assert_eq!(two.forbids_walk("S box", "d1"), "N6");

    let three =
        scene.walk("K kitchen", "a1").walk("2M kitchen", "a1").act(&END).act(&NEXT).asks(&[Part::Prince], Step::Orders);
    assert_eq!(three.forbids_walk("S box", "d1"), "N6");
    let open = three.act(&Action::OpenBox {});
    assert_eq!(open.forbids_walk("S box", "c1"), "N13");
    open.walk("S box", "d1").has("d1=S box=S");
}

#[test]
fn n6_one_mouse_coming_in_twice_counts_once() {
    let scene = Scene::with_reserves("D2M . . B", "", "S").mice_go().walk("M a1", "kitchen").act(&END).act(&END);
    assert_eq!(scene.walk("M kitchen", "a1").act(&END).forbids(&Action::OpenBox {}), "N6");
}

#[test]
fn n6_the_soldiers_come_out_unordered_if_the_prince_is_down() {
    let scene = Scene::with_reserves("3M . p . B", "", "S").toys_go().act(&NEXT);
    assert_eq!(scene.told, [Detail::BoxOpened { ordered: false }]);
    scene.walk("S box", "d1");
}

#[test]
fn n6_even_unordered_the_box_opens_in_the_toys_go_and_not_the_mices() {
    let scene = Scene::with_reserves("3M . p . B", "", "S").mice_go().act(&NEXT).asks(&[Part::Mice], Step::Troops);
    assert!(!scene.affairs().box_open);
    assert!(scene.act(&END).act(&NEXT).affairs().box_open);
}
