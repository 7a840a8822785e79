use super::*;
use crate::v2::{Condition, Detail, Ending, FigureId, Finale, Part, Side, Stage, Step};

const KING_BEATEN: Option<Ending> = Some(Ending { finale: Finale::KingBeaten, winner: Some(Side::Toys) });

fn prince(scene: &Scene) -> Condition {
    scene.position()[FigureId::PRINCE].condition
}

#[test]
fn n28_the_duel_is_three_rounds_each_shown_before_the_next_and_level_decides_nothing() {
    let scene = Scene::new("P K").combat().asks(&[Part::Prince, Part::King], Step::Combat).round(CUT, PARRY);
    assert!(matches!(scene.told[..], [Detail::DuelRound { number: 1, round }] if round.winner == Some(Side::Toys)));
    let level =
        scene.round(CUT, THRUST).round(CUT, CUT).has("a1=P b1=K").asks(&[Part::Clara, Part::Prince], Step::Principals);
    level.act(&END).asks(&[Part::Prince, Part::King], Step::Combat);
}

#[test]
fn n28_the_duel_comes_first_and_the_duellists_take_no_part_in_other_fights() {
    let scene = Scene::new("PM KS").combat().round(CUT, CUT).round(CUT, CUT).act(&Action::Sign { sign: CUT });
    scene.dice([1, 4]).act(&Action::Sign { sign: CUT }).has("a1=Pm b1=Ks");
}

#[test]
fn n28_the_king_does_not_fight_soldiers_nor_duel_across_a_corner() {
    Scene::new("P .\nS KS").combat().asks(&[Part::Clara, Part::Prince], Step::Principals);
}

#[test]
fn duel_by_dice_beats_the_king_on_flees_and_the_prince_on_stunned_and_the_king_if_both() {
    let scene = Scene::new("T . P K . D").set("duel=dice");
    assert_eq!(scene.clone().dice([6, 2]).combat().affairs().ending, KING_BEATEN);
    assert_eq!(scene.clone().dice([1, 1]).combat().affairs().ending, KING_BEATEN);
    assert_eq!(prince(&scene.clone().dice([1, 3]).combat()), Condition::Gone);
    assert_eq!(scene.dice([2, 3]).combat().has("b1=P e1=K").affairs().ending, None);
}

#[test]
fn n29_if_the_king_is_beaten_all_the_mice_flee_and_the_toys_win() {
    let scene = Scene::new("P K . Mm").combat().round(CUT, PARRY).round(CUT, CUT).round(CUT, CUT).has("b1=f d1=2F");
    assert_eq!(scene.affairs().ending, KING_BEATEN);
}

#[test]
fn n30_a_beaten_prince_with_nobody_to_save_him_dies_and_the_game_goes_on() {
    let scene = Scene::new("P K").combat().round(PARRY, CUT).round(CUT, CUT).round(CUT, CUT);
    assert_eq!(prince(&scene.asks(&[Part::Clara], Step::Principals)), Condition::Gone);
}

#[test]
fn n30_soldiers_step_in_and_any_defeat_drives_the_king_off() {
    let scene = Scene::new("S . . .\n. pS K . D").combat().asks(&[Part::Prince], Step::Combat);
    let saved = scene.clone().dice([4, 6, 3]).act(&rescue(Rescue::Soldiers)).has("b1=pSs d1=K");
    assert_eq!(prince(&saved), Condition::Stunned);
    assert_eq!(prince(&scene.dice([5, 5, 6]).act(&rescue(Rescue::Soldiers))), Condition::Gone);
}

#[test]
fn n30_only_unengaged_soldiers_at_hand_come_and_only_as_room_allows() {
    let scene = Scene::new("3S . .\np2S K .").combat().dice([6, 6, 6, 6, 6]).act(&rescue(Rescue::Soldiers));
    scene.has("a2=S a1=p4S");
    assert_eq!(prince(&Scene::new("E .\nS .\np K S").dice([6]).combat()), Condition::Gone);
}

#[test]
fn n30_rescuers_have_not_used_their_move() {
    Scene::new("S . .\np K . D").combat().dice([3, 6]).act(&rescue(Rescue::Soldiers)).walk("S a1", "a2");
}

#[test]
fn n30_with_signs_the_rescue_is_a_bout_for_each_soldier() {
    let scene = Scene::new("p2S K . D").set("combat=cut-parry-thrust").combat().act(&rescue(Rescue::Soldiers));
    scene.asks(&[Part::Soldiers, Part::King], Step::Combat).bouts(&[PARRY, THRUST], &[CUT, CUT]).has("a1=pSs c1=f");
}

#[test]
fn n30_claras_shoe_stuns_the_king_on_a_six() {
    let scene = Scene::new("p K . C").combat();
    assert_eq!(scene.clone().dice([6]).act(&rescue(Rescue::Shoe)).has("a1=p b1=k").affairs().shoes, 1);
    assert_eq!(prince(&scene.dice([5]).act(&rescue(Rescue::Shoe))), Condition::Gone);
}

#[test]
fn n30_clara_must_be_free_within_two_squares_and_have_one_of_her_two_shoes() {
    assert_eq!(Scene::new("p K . C").affairs().shoes, 2);
    let barefoot = Scene::new("pS K . C").arrange(|position| position.affairs.shoes = 0);
    for scene in [Scene::new("pS K . . C"), Scene::new("pS K . C4M").captive(), barefoot] {
        assert_eq!(scene.combat().forbids(&rescue(Rescue::Shoe)), "N30");
    }
}

#[test]
fn n30_each_rescue_may_be_tried_once_in_either_order() {
    let scene = Scene::new("pS K . C").combat();
    let shoe_first = scene.clone().dice([1]).act(&rescue(Rescue::Shoe));
    assert_eq!(shoe_first.forbids(&rescue(Rescue::Shoe)), "N30");
    assert_eq!(prince(&shoe_first.dice([1, 6]).act(&rescue(Rescue::Soldiers))), Condition::Stunned);
    let soldiers_first = scene.dice([6, 6]).act(&rescue(Rescue::Soldiers));
    assert_eq!(
        (soldiers_first.forbids(&rescue(Rescue::Soldiers)).as_str(), soldiers_first.affairs().fray.stage),
        ("N30", Stage::Mercy)
    );
    assert_eq!(prince(&soldiers_first.act(&rescue(Rescue::Nobody))), Condition::Gone);
}

#[test]
fn n31_the_king_fights_soldiers_while_he_escorts_clara_and_defeat_does_not_end_the_game() {
    let scene = Scene::new("D . CKE 2S").captive().dice([2, 3, 6]).combat().has("b1=f d1=Ss");
    assert_eq!(scene.affairs().ending, None);
}

#[test]
fn n31_a_stunned_leader_gets_up_at_the_end_of_the_next_turn() {
    let scene = Scene::new("p K . C . M").combat().dice([6]).act(&rescue(Rescue::Shoe));
    let scene = scene.act(&END).has("a1=P b1=k").walk("M f1", "f2").act(&END).walk("P a1", "a3").has("b1=k");
    scene.act(&END).has("b1=K");
}
