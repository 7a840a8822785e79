use super::*;
use crate::v2::{FigureId, Part, Side, Step};

fn help(scene: &Scene, by: FigureId, who: &str) -> Action {
    Action::Help { by, figure: scene.one(who) }
}

fn helped(scene: Scene, by: FigureId, who: &str) -> Scene {
    let action = help(&scene, by, who);
    scene.act(&action)
}

#[test]
fn n32_clara_or_the_prince_helps_up_a_soldier_in_the_same_square_who_may_not_move_that_turn() {
    let scene = Scene::new("C s P . S").toys_go();
    assert_eq!(scene.forbids(&help(&scene, FigureId::CLARA, "s b1")), "N32");
    assert_eq!(scene.forbids_walk("s b1", "b2"), "N32");
    for (by, who) in [(FigureId::CLARA, "C a1"), (FigureId::PRINCE, "P c1")] {
        let up = helped(scene.clone().walk(who, "b1"), by, "s b1");
        assert_eq!(up.forbids_walk("S b1", "b2"), "N32");
        up.act(&END).act(&END).walk("S b1", "b2");
    }
}

#[test]
fn n32_a_helper_must_be_unengaged() {
    for (diagram, by) in [("Cs M", FigureId::CLARA), ("Ps M", FigureId::PRINCE), ("Ps K", FigureId::PRINCE)] {
        let scene = Scene::new(diagram).toys_go();
        assert_eq!(scene.forbids(&help(&scene, by, "s a1")), "N32");
    }
    helped(Scene::new("Cs K").toys_go(), FigureId::CLARA, "s a1").has("a1=CS");
}

#[test]
fn n10_those_who_went_down_this_turn_wait_for_the_next() {
    let scene = Scene::new("CS M").dice([1, 4]).combat();
    assert_eq!(scene.forbids(&help(&scene, FigureId::CLARA, "s a1")), "N10");
    helped(scene.act(&END).act(&END), FigureId::CLARA, "s a1").has("a1=CS");

    let scene = Scene::new("S KM").dice([1, 4]).start(Side::Toys.roles(), Step::Combat, Side::Mice.roles());
    assert_eq!(scene.forbids(&Action::Rouse {}), "N33");
}

#[test]
fn help_up_says_how_many_each_helper_raises() {
    let scene = Scene::new("CP3s2S").toys_go();
    let one = helped(scene.clone(), FigureId::CLARA, "s a1").has("a1=CP2s3S");
    assert_eq!(one.forbids(&help(&one, FigureId::CLARA, "s a1")), "N32");
    helped(one, FigureId::PRINCE, "s a1").has("a1=CPs4S");
    helped(scene.set("help_up=all"), FigureId::CLARA, "s a1").has("a1=CP5S");
}

#[test]
fn n32_a_soldier_who_is_helped_up_can_serve_the_cannon() {
    let scene = Scene::new("G2SsC").toys_go();
    assert_eq!(scene.forbids(&fire("a3")), "N14");
    helped(scene, FigureId::CLARA, "s a1").dice([6]).act(&fire("a3"));
}

#[test]
fn n32_a_free_clara_can_help_the_prince_up() {
    let up = helped(Scene::new("Cp S").toys_go(), FigureId::CLARA, "p a1").has("a1=CP");
    assert!(!up.position()[FigureId::PRINCE].is_fresh());
    let captive = Scene::new("Cp3M . S").captive().start(Side::Toys.roles(), Step::Rally, Side::Mice.roles());
    captive.asks(&[Part::Soldiers], Step::Troops);
}

#[test]
fn n33_the_king_rouses_all_the_stunned_in_his_square_even_when_engaged() {
    let scene = Scene::new("K2m4M P m").mice_go().act(&Action::Rouse {}).has("a1=K2R4M c1=m");
    assert_eq!(scene.forbids_walk("R a1", "a2"), "N33");
}

#[test]
fn n33_half_a_die_rounded_up_of_the_fleeing_stop_and_go_forward_next_turn() {
    for (face, left) in [(1, "R"), (2, "R"), (3, "2R"), (4, "2R"), (5, "3R"), (6, "3R")] {
        Scene::new("D . K4F . M").mice_go().dice([face]).act(&Action::Rally {}).has(&format!("c1=K{left}"));
    }
    Scene::new("KF . M").mice_go().dice([1]).act(&Action::Rally {}).act(&END).act(&END).walk("M a1", "b1");
}

#[test]
fn n33_the_king_rouses_or_rallies_but_not_both_and_rallies_only_unengaged() {
    assert_eq!(Scene::new("KmF M").mice_go().act(&Action::Rouse {}).forbids(&Action::Rally {}), "N10");
    assert_eq!(Scene::new("KF P").mice_go().forbids(&Action::Rally {}), "N33");
    Scene::new("KF S . M").mice_go().dice([1]).act(&Action::Rally {});
}
