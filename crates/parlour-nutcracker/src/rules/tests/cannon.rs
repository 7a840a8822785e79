use super::*;
use crate::v2::{Detail, Facing, Side, Step};

fn landing(scene: &Scene) -> Option<String> {
    let shot = scene.told.iter().find_map(|detail| if let Detail::Shot(shot) = detail { Some(shot) } else { None });
    shot.unwrap().landing.map(|square| square.to_string())
}

fn landings(scene: &Scene, shot: &Action) -> [String; 6] {
    [1, 2, 3, 4, 5, 6].map(|face| landing(&scene.clone().dice([face]).act(shot)).unwrap_or("lost".into()))
}

#[test]
fn n14_a_crew_of_three_hauls_the_cannon_one_square_and_it_faces_the_way_it_went() {
    let scene = Scene::new("G3S").toys_go();
    assert_eq!(scene.forbids(&haul("c1")), "N13");
    assert_eq!(scene.act(&haul("b2")).has("a1=. b2=G3S").cannon().facing, Facing::NE);
    assert_eq!(Scene::new("G2Ss").toys_go().forbids(&haul("b1")), "N14");
}

#[test]
fn n14_the_cannon_is_hauled_or_fired_but_not_both_even_by_a_second_crew() {
    let hauled = Scene::new("G3S 3S").set("square_capacity=8").toys_go().act(&haul("b1"));
    assert_eq!(hauled.forbids(&fire("d1")), "N14");
    assert_eq!(hauled.forbids(&haul("c1")), "N14");
}

#[test]
fn n14_the_cannon_leaves_the_box_by_being_hauled() {
    let scene = Scene::with_reserves(". B", "", "G4S").arrange(|position| position.affairs.box_open = true).toys_go();
    assert_eq!(scene.forbids(&fire("b3")), "N14");
    assert_eq!(scene.act(&haul("a2")).has("a2=G3S box=S").cannon().facing, Facing::NW);
}

#[test]
fn n14_the_cannon_turns_up_to_a_right_angle_and_n15_shoots_within_45_degrees() {
    let scene = Scene::new(". . G3S\n.\n.").toys_go();
    assert_eq!(scene.forbids(&fire("c1")), "N15");
    assert_eq!(scene.forbids(&fire("d1")), "N15");
    assert_eq!(scene.forbids(&Action::Fire { target: square("e4"), facing: Some(Facing::N) }), "N15");
    assert_eq!(scene.forbids(&Action::Fire { target: square("e1"), facing: Some(Facing::SE) }), "N15");
    assert_eq!(scene.dice([6]).act(&fire("e1")).cannon().facing, Facing::E);
}

#[test]
fn n15_firing_takes_three_who_have_not_moved_and_no_mouse_fighter_in_the_square() {
    assert_eq!(Scene::new("G2S S").toys_go().walk("S b1", "a1").forbids(&fire("a3")), "N14");
    assert_eq!(Scene::new("G3SE").toys_go().forbids(&fire("a3")), "N15");
    Scene::new("G3SKmF").toys_go().dice([6]).act(&fire("a3"));
}

#[test]
fn n15_the_target_is_from_one_square_to_cannon_range_away() {
    let scene = Scene::new("G3S").toys_go();
    assert_eq!([scene.forbids(&fire("a1")), scene.forbids(&fire("a6"))], ["N15", "N15"]);
    scene.clone().dice([6]).act(&fire("e5"));
    scene.clone().set("cannon_range=5").dice([6]).act(&fire("a6"));
    assert_eq!(scene.set("cannon_range=1").forbids(&fire("a3")), "N15");
}

#[test]
fn n15_cheese_is_lobbed_over_anything_and_never_harms_a_toy() {
    Scene::new("G3S # 4S 2SCP").toys_go().dice([6]).act(&fire("d1")).has("c1=4S d1=2SCP");
}

#[test]
fn n16_the_cross_scatter_is_seen_along_the_facing() {
    let scene = Scene::new(". . G3S\n.").toys_go();
    assert_eq!(landings(&scene, &fire("c4")), ["c3", "b4", "c5", "d4", "c4", "c4"]);
    assert_eq!(landings(&scene, &fire("e4")), ["d3", "d5", "f5", "f3", "e4", "e4"]);
    assert_eq!(landings(&scene, &fire("a2")), ["b2", "a1", "lost", "a3", "a2", "a2"]);
}

#[test]
fn scatter_may_be_a_line_or_six_offsets() {
    let scene = Scene::new(". . G3S").toys_go();
    assert_eq!(landings(&scene.clone().set("scatter=line"), &fire("c4")), ["c5", "c3", "c4", "c4", "c4", "c4"]);
    let custom = scene.set("scatter=[[2,0],[0,2],[-1,-1],[0,0],[127,-128],[1,1]]");
    assert_eq!(landings(&custom, &fire("c4")), ["c6", "e4", "b3", "c4", "lost", "d5"]);
}

#[test]
fn n16_cheese_off_the_board_is_lost_but_on_an_obstacle_it_still_tempts() {
    Scene::new("M\n.\nG3S").toys_go().dice([2]).act(&fire("a3")).has("a3=M");
    Scene::new("G3S . # M").toys_go().dice([6, 1]).act(&fire("c1")).has("d1=E");
}

#[test]
fn n17_half_the_second_die_rounded_down_is_stunned_and_never_the_king() {
    for (face, left) in [(1, "K4M"), (2, "K3Mm"), (3, "K3Mm"), (4, "K2M2m"), (5, "K2M2m"), (6, "KM3m")] {
        Scene::new("G3S . K4M").toys_go().dice([6, face]).act(&fire("c1")).has(&format!("c1={left}"));
    }
}

#[test]
fn n17_ready_mice_are_hit_first_then_the_rallied_the_feasting_and_the_fleeing() {
    let scene = Scene::new("G3S . FERM").start(Side::Toys.roles(), Step::Cannon, Side::Mice.roles());
    for (face, left) in [(2, "FERm"), (4, "FE2m"), (6, "F3m")] {
        scene.clone().dice([6, face]).act(&fire("c1")).has(&format!("c1={left}"));
    }
}

#[test]
fn n18_a_stunned_mouse_lies_there_until_two_ready_mice_carry_it_to_the_door() {
    let scene = Scene::new("D . m2M . mMR").mice_go();
    let carry = |mouse, to| Action::Carry { mouse, to: square(to) };
    let mouse = scene.one("m c1");
    assert_eq!(scene.forbids_walk("m c1", "b1"), "N18");
    assert_eq!(scene.forbids(&carry(scene.one("m e1"), "d1")), "N18");
    let scene = scene.act(&carry(mouse, "b1")).has("b1=m2M").act(&END).act(&END).has("b1=m2M e1=m2M");
    scene.act(&carry(mouse, "a1")).has("a1=R2M").act(&END).act(&END).has("a1=3M");
}

#[test]
fn n18_a_mouse_is_carried_once_a_turn_and_revives_in_the_kitchen_too() {
    let scene = Scene::new("Dm2M . 2M m2M").mice_go();
    let [at_door, afar] = ["m a1", "m d1"].map(|who| scene.one(who));
    let carried = scene.act(&Action::Carry { mouse: afar, to: square("c1") });
    assert_eq!(carried.forbids(&Action::Carry { mouse: afar, to: square("b1") }), "N11");
    carried.act(&Action::Carry { mouse: at_door, to: square("kitchen") }).has("kitchen=KR2M");
}

#[test]
fn n19_each_square_beside_the_cheese_feasts_for_its_own_die_shared_out_and_rounded_up() {
    let scene = Scene::new(". . . K3M .\nG3S . M MRm M").toys_go().dice([6, 1, 5, 4]).act(&fire("c1"));
    let scene = scene.has("c1=M d1=2Em d2=K3E e1=M");
    assert_eq!(["E d1", "E d2"].map(|who| scene.position()[scene.one(who)].feast), [3, 2]);
}

#[test]
fn n19_a_feast_ends_after_the_combat_that_follows_the_last_missed_move() {
    let scene = Scene::new("G3S . . M . M").toys_go().dice([6, 2]).act(&fire("c1"));
    assert_eq!(scene.forbids_walk("E d1", "d2"), "N19");
    let scene = scene.act(&END).has("d1=E").act(&END).act(&NEXT);
    assert_eq!(scene.forbids_walk("E d1", "d2"), "N19");
    scene.act(&END).has("d1=M");
}

#[test]
fn n19_feasting_mice_attack_nobody_but_can_be_attacked_and_defeat_ends_the_feast() {
    Scene::new("D . E S").dice([6]).combat().has("c1=E d1=S");
    Scene::new("D . E S").dice([3]).combat().has("b1=M");
}

#[test]
fn n19_the_king_frees_feasters_for_the_next_turn_by_ending_his_move_with_them() {
    let long_feast = |diagram| Scene::new(diagram).arrange(|position| position.figures[3].feast = 5).mice_go();
    let scene = long_feast("K E M").walk("K a1", "b1").has("b1=KR");
    assert_eq!(scene.forbids_walk("R b1", "b2"), "N33");
    scene.act(&END).act(&END).walk("M b1", "b2");
    long_feast("KE M").act(&NEXT).has("a1=KR");
    long_feast("# # #\nK E M").walk("K a1", "c1").act(&NEXT).has("b1=E");
}
