use super::*;
use crate::v2::{Condition, FigureId};

#[test]
fn n13_principals_move_up_to_two_squares_and_troops_one_in_any_direction() {
    let scene = Scene::new(". . .\n. . CPS\n. . .\n. . .").toys_go();
    let reach = |who| scene.position().destinations(scene.one(who)).len();
    assert_eq!([reach("C c3"), reach("P c3"), reach("S c3")], [24, 24, 8]);
    assert_eq!(scene.forbids_walk("C c3", "f3"), "N13");
    assert_eq!(scene.forbids_walk("S c3", "e3"), "N13");
    scene.walk("C c3", "a1").walk("P c3", "d3").walk("S c3", "d4").has("a1=C d3=P d4=S");
    assert_eq!(Scene::new("K").mice_go().forbids_walk("K a1", "d1"), "N13");
}

#[test]
fn n13_a_two_square_move_ends_on_an_enemy_fighter_or_standing_leader() {
    for enemy in ["M", "R", "E", "K"] {
        let scene = Scene::new(&format!("# # #\nP {enemy} .")).toys_go();
        assert_eq!(scene.forbids_walk("P a1", "c1"), "N13");
        scene.walk("P a1", "b1");
    }
    for enemy in ["S", "P"] {
        assert_eq!(Scene::new(&format!("# # #\nK {enemy} .")).mice_go().forbids_walk("K a1", "c1"), "N13");
    }
}

#[test]
fn n13_clara_the_fallen_and_the_fleeing_block_nobody() {
    Scene::new("# # #\nK Csp .").mice_go().walk("K a1", "c1");
    Scene::new("# # #\nP kmF .").toys_go().walk("P a1", "c1");
}

#[test]
fn n13_anyone_may_leave_contact() {
    Scene::new("SM").toys_go().walk("S a1", "b2").act(&END).has("b2=S a1=M");
}

#[test]
fn n27_a_figure_retires_to_the_square_nearest_home() {
    Scene::new(". . . D\n. . . .\n. . SM .\n. . . .\nT . . .").dice([3, 3]).combat().has("b2=S d4=M");
}

#[test]
fn n27_ties_go_to_the_nearest_in_a_straight_line_and_then_the_lowest_row_and_column() {
    Scene::new(". D .\n. . .\n. SM .").dice([6, 3]).combat().has("b2=M");
    Scene::new(". D .\n. # .\n. SM .").dice([6, 3]).combat().has("a2=M");
    Scene::new(". . .\nD # SM\n. . .").dice([6, 3]).combat().has("b1=M");
}

#[test]
fn n27_nobody_retires_into_a_full_square_an_enemy_or_away_from_home() {
    Scene::new("# # # #\nT 4S SM .").dice([3, 6, 6, 6, 6, 6]).combat().has("c1=S");
    Scene::new("# # # #\nT E SM .").dice([3, 6]).combat().has("c1=SM");
}

#[test]
fn n27_a_mouse_retires_from_the_door_into_the_kitchen() {
    Scene::new("DM S").set("fled_mice=stay").dice([6, 3]).combat().has("kitchen=KM");
}

#[test]
fn n27_a_mouse_flees_a_step_at_once_and_then_one_in_each_move_through_anyone() {
    let scene = Scene::new("# # # # #\nD 4S . . SM").dice([6, 2]).combat().has("d1=F");
    let scene = scene.act(&END).act(&END).has("c1=F").act(&END).act(&END).has("b1=4SF");
    scene.act(&END).act(&END).has("a1=F");
}

#[test]
fn n27_the_fleeing_king_runs_two_squares_and_does_nothing_else() {
    let scene = Scene::new("D . Pm . f M").mice_go().has("c1=Pmf");
    assert_eq!(scene.forbids_walk("f c1", "c2"), "N27");
    scene.act(&END).has("c1=Pmf");
}

#[test]
fn n27_in_the_kitchen_a_mouse_is_ready_and_may_enter_from_the_next_turn() {
    let scene = Scene::new("DF M").mice_go().act(&NEXT).has("kitchen=KM");
    assert_eq!(scene.forbids_walk("M kitchen", "a1"), "N11");
    scene.act(&END).act(&END).walk("M kitchen", "a1");
}

#[test]
fn fled_mice_stay_keeps_a_mouse_out_for_good_but_only_with_dice_and_never_the_king() {
    let scene = Scene::new("DFf M").set("fled_mice=stay");
    let fled = scene.clone().mice_go();
    assert_eq!([3, 2].map(|id| fled.position()[FigureId(id)].condition), [Condition::Gone, Condition::Ready]);
    scene.set("combat=cut-parry-thrust").mice_go().has("kitchen=KM");
}
