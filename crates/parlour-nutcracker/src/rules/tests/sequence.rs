use super::*;
use crate::v2::{
    Detail,
    Part::{self, Clara, King, Mice, Prince, Soldiers},
    Step::{self, Cannon, Combat, Orders, Principals, Rally, Troops},
};

const APART: &str = "S . . . M";

#[test]
fn n7_classic_gives_the_mice_their_go_and_then_the_toys() {
    let scene = Scene::new(APART).begin().asks(&[King], Principals).act(&NEXT).asks(&[Mice], Troops).act(&NEXT);
    let scene = scene.asks(&[Clara, Prince], Principals).act(&NEXT).asks(&[Soldiers], Troops).act(&NEXT);
    assert_eq!(scene.asks(&[King], Principals).affairs().turn, 2);
}

#[test]
fn n8_diced_lets_the_higher_die_lead_and_throws_again_on_a_tie() {
    let scene = Scene::new(APART).set("sequence=diced").lots([0, 5]).begin().asks(&[King], Principals).act(&END);
    let scene = scene.dice([3, 3, 5, 2]).act(&END).asks(&[Clara, Prince], Principals);
    scene.act(&END).asks(&[King], Principals);
}

#[test]
fn n9_cards_give_each_part_one_go_in_the_order_drawn() {
    let scene = Scene::new(APART).set("sequence=cards").lots([4]).begin().asks(&[Mice], Troops);
    let scene = scene.lots([0]).act(&END).asks(&[Clara], Principals);
    assert_eq!(scene.forbids_walk("P l2", "k2"), "N11");
    let scene = scene.lots([2]).act(&END).asks(&[King], Principals).lots([1]).act(&END).asks(&[Soldiers], Troops);
    let scene = scene.act(&END).asks(&[Prince], Principals).lots([3]).act(&END).asks(&[King], Principals);
    assert_eq!(scene.affairs().turn, 2);
}

#[test]
fn n10_phased_takes_six_steps_with_the_toys_first_in_each() {
    let scene = Scene::with_reserves("G3S . Cs . . Km 2M B", "", "S").set("sequence=phased").begin();
    assert_eq!(scene.forbids_walk("S a1", "a2"), "N10");
    let order: [(&[Part], Step); 8] = [
        (&[Clara, Prince], Principals),
        (&[King], Principals),
        (&[Clara], Rally),
        (&[King], Rally),
        (&[Prince], Orders),
        (&[Soldiers], Troops),
        (&[Mice], Troops),
        (&[Soldiers], Cannon),
    ];
    let scene = order.into_iter().fold(scene, |scene, (parts, step)| scene.asks(parts, step).act(&END));
    assert_eq!(scene.affairs().turn, 2);
}

#[test]
fn n10_phased_has_one_combat_at_the_end_of_the_turn() {
    let scene = Scene::new("S M").set("sequence=phased").begin().act(&END).act(&END).act(&END).asks(&[Mice], Troops);
    scene.dice([1, 6]).act(&END).has("a1=s b1=M");
}

#[test]
fn n11_each_sides_go_ends_in_a_combat_for_both_sides() {
    Scene::new("S M").mice_go().dice([6, 6]).act(&END).dice([1, 4]).act(&END).has("a1=s b1=m");
}

#[test]
fn n11_a_figure_moves_once_a_turn() {
    let scene = Scene::new("2S").toys_go().walk("S a1", "b1");
    assert_eq!(scene.forbids_walk("S b1", "c1"), "N11");
    scene.act(&END).act(&END).walk("S b1", "c1");
}

#[test]
fn n11_moving_troops_passes_the_principals_step() {
    assert_eq!(Scene::new(APART).toys_go().walk("S a1", "a2").forbids_walk("C l3", "k3"), "N10");
}

#[test]
fn n11_a_seat_moves_only_its_own_parts_and_cannot_pass_a_partners_step() {
    let scene = Scene::new(APART).toys_go();
    let march = Action::Move { figures: scene.who("S a1"), to: square("a2") };
    let both = Prince.roles().union(Soldiers.roles());
    assert_eq!(scene.forbids_as(Clara.roles(), &march), "N1");
    assert_eq!(scene.forbids_as(both, &march), "N10");
    assert_eq!(scene.forbids_as(Mice.roles(), &END), "N11");
    scene.act_as(Clara.roles(), &END).asks(&[Prince], Principals).act_as(both, &march).has("a2=S");
}

fn card(scene: Scene, card: Part) -> Scene {
    let next = if card == Clara { King } else { Clara };
    scene.set("sequence=cards").start(card.roles(), Combat, next.roles())
}

#[test]
fn n11_a_troops_card_fights_everything_but_the_duel_and_mercy() {
    for troops in [Soldiers, Mice] {
        card(Scene::new("P K M . S M").dice([1, 6]), troops).has("a1=P e1=s").asks(&[Clara], Principals);
        card(Scene::new("p K"), troops).has("a1=p");
    }
}

#[test]
fn n11_the_princes_card_fights_his_duel_or_else_only_his_fights() {
    card(Scene::new("P M . S M").dice([6, 5]), Prince).has("a1=P b1=m d1=S e1=M");
    let duel = card(Scene::new("M P K").set("duel=dice").dice([6, 6]), Prince);
    assert!(duel.told.contains(&Detail::DuelBegins));
    card(Scene::new("p K"), Prince).has("a1=p");
}

#[test]
fn n11_the_kings_card_fights_only_his_duel_or_mercy_and_claras_nothing() {
    card(Scene::new("P K . S M"), King).asks(&[Prince, King], Combat);
    card(Scene::new("p K . S M"), King).has("a1=. d1=S e1=M");
    card(Scene::new("P K . S M"), Clara).asks(&[King], Principals);
}

#[test]
fn steps_with_no_choice_pass_by_themselves() {
    let scene = Scene::new("p . k . C3M").captive();
    scene.mice_go().asks(&[Mice], Troops).act(&END).asks(&[King], Principals);
}
