use super::*;
use crate::v2::{Detail, Fate, Part, Settings, Side, Step};

/// Who attacks whom, as (attacker, defender) ids.
fn attacks(scene: &Scene) -> Vec<(u16, u16)> {
    let mut attacks: Vec<_> = scene.position().attacks().iter().map(|attack| (attack.by.0, attack.on.0)).collect();
    attacks.sort_unstable();
    attacks
}

/// The worst score that a figure threw.
fn score_of(scene: &Scene, id: u16) -> u8 {
    let fights = scene
        .told
        .iter()
        .filter_map(|detail| if let Detail::Fight { defences, .. } = detail { Some(defences) } else { None });
    fights.flatten().find(|defence| defence.figure.0 == id).unwrap().score
}

#[test]
fn n24_figures_fight_in_the_same_square_or_across_an_edge_but_not_a_corner() {
    assert_eq!(attacks(&Scene::new("SM")), [(3, 4), (4, 3)]);
    assert_eq!(attacks(&Scene::new("S\nM")), [(3, 4), (4, 3)]);
    assert_eq!(attacks(&Scene::new("S .\n. M")), []);
}

#[test]
fn n24_only_fighters_attack_or_are_attacked() {
    assert_eq!(attacks(&Scene::new("SKmF . spM")), []);
    assert_eq!(attacks(&Scene::new("S R")), [(3, 4), (4, 3)]);
}

#[test]
fn n24_a_fighter_attacks_in_its_own_square_before_a_neighbouring_one() {
    assert_eq!(attacks(&Scene::new("E 2SE")), [(3, 6), (4, 6)]);
}

#[test]
fn n24_attacks_are_spread_over_the_fewest_attackers_troops_before_the_prince() {
    assert_eq!(attacks(&Scene::new("E 3S E")), [(3, 6), (4, 7), (5, 6)]);
    assert_eq!(attacks(&Scene::new("PS 3M"))[2..], [(4, 3), (5, 1), (6, 3)]);
}

#[test]
fn n24_all_dice_are_thrown_before_any_result_and_the_unattacked_throw_nothing() {
    Scene::new("S 2M").dice([1, 1, 4]).combat().has("a1=s b1=mM");
}

#[test]
fn n24_retirements_come_after_falls_stuns_and_flights() {
    Scene::new("# # #\nT M S").dice([3, 6]).combat().has("b1=M c1=S");
    Scene::new("# # #\nT M S").dice([3, 4]).combat().has("b1=mS");
}

#[test]
fn n25_the_table_gives_each_figure_its_fate() {
    use Fate::{Falls, Flees, Retires, Stunned, Unscathed};
    let column = |part| [1, 2, 3, 4, 5, 6].map(|score| Settings::default().fate(part, score));
    assert_eq!(column(Part::Prince), [Stunned, Retires, Unscathed, Unscathed, Unscathed, Unscathed]);
    assert_eq!(column(Part::Soldiers), [Falls, Falls, Retires, Unscathed, Unscathed, Unscathed]);
    assert_eq!(column(Part::King), [Flees, Flees, Retires, Unscathed, Unscathed, Unscathed]);
    assert_eq!(column(Part::Mice), [Flees, Flees, Retires, Stunned, Unscathed, Unscathed]);
    Scene::new("P M").dice([1, 6]).combat().has("a1=p");
}

#[test]
fn n25_a_figure_throws_a_die_for_each_attacker_less_one_for_each_extra_and_takes_the_worst() {
    assert_eq!(score_of(&Scene::new("S 3M").dice([6, 5, 6, 6]).combat(), 3), 3);
    assert_eq!(score_of(&Scene::new("S 3M").dice([6, 1, 6, 6]).combat(), 3), 1);
}

#[test]
fn outnumbering_rising_takes_more_off_each_die_in_turn() {
    let scene = Scene::new("S 3M").set("outnumbering=rising");
    assert_eq!(score_of(&scene.clone().dice([4, 5, 6, 6]).combat(), 3), 4);
    assert_eq!(score_of(&scene.dice([6, 5, 4, 6]).combat(), 3), 2);
}

#[test]
fn n25_the_princes_extra_one_comes_off_only_the_die_thrown_for_him() {
    assert_eq!(score_of(&Scene::new("PS E").dice([6, 6]).combat(), 4), 4);
    assert_eq!(score_of(&Scene::new("PS E").dice([6, 4]).combat(), 4), 3);
    assert_eq!(score_of(&Scene::new("PS E").set("outnumbering=rising").dice([6, 6]).combat(), 4), 5);
}

#[test]
fn mouse_three_flees_makes_a_mouse_run_on_a_three() {
    Scene::new("D . . M S").dice([6, 3]).combat().has("c1=M");
    Scene::new("D . . M S").set("mouse_three=flees").dice([6, 3]).combat().has("c1=F");
}

fn with_signs(diagram: &str) -> Scene {
    Scene::new(diagram).set("combat=cut-parry-thrust").combat()
}

#[test]
fn n26_thrust_beats_cut_cut_beats_parry_and_parry_beats_thrust() {
    for (better, worse) in [(THRUST, CUT), (CUT, PARRY), (PARRY, THRUST)] {
        let scene = with_signs("D . . M S").asks(&[Part::Soldiers, Part::Mice], Step::Combat);
        scene.clone().bouts(&[better], &[worse]).has("c1=F e1=S");
        scene.clone().bouts(&[worse], &[better]).has("d1=M e1=s");
        scene.bouts(&[better], &[better]).has("d1=M e1=S");
    }
}

#[test]
fn n26_more_rounds_won_wins_the_bout_and_level_changes_nothing() {
    let against_cuts = |signs| {
        with_signs("M S").act(&Action::Signs { bouts: vec![signs] }).act(&Action::Signs { bouts: vec![[CUT; 3]] })
    };
    against_cuts([PARRY, CUT, CUT]).has("b1=s");
    against_cuts([THRUST, PARRY, PARRY]).has("b1=s");
    against_cuts([THRUST, PARRY, CUT]).has("a1=M b1=S");
}

#[test]
fn n26_losing_any_bout_defeats_a_figure_and_stuns_the_prince() {
    with_signs("D . . 2M P").bouts(&[THRUST, PARRY], &[CUT, CUT]).has("c1=F d1=M e1=p");
}

#[test]
fn n26_a_feasting_mouses_win_harms_nobody() {
    with_signs("E S").bouts(&[PARRY], &[CUT]).has("a1=E b1=S");
}

#[test]
fn n26_any_sign_may_be_left_to_chance() {
    let scene = with_signs("M S").act(&Action::Signs { bouts: vec![[CUT, None, CUT]] });
    scene.lots([0, 1, 0, 0]).act(&Action::Signs { bouts: Vec::new() }).has("b1=s");
}

#[test]
fn n26_signs_are_secret_until_both_sides_have_chosen() {
    let scene = with_signs("M S");
    assert_eq!(scene.forbids(&Action::Signs { bouts: vec![[CUT; 3]; 2] }), "N26");
    assert_eq!(scene.forbids(&END), "N24");
    let [cut, parry] = [CUT, PARRY].map(|sign| scene.clone().act(&Action::Signs { bouts: vec![[sign; 3]] }));
    assert_eq!(cut.told, []);
    assert_eq!(cut.seat(Side::Mice.roles()), parry.seat(Side::Mice.roles()));
    assert_ne!(cut.seat(Side::Toys.roles()), parry.seat(Side::Toys.roles()));
}
