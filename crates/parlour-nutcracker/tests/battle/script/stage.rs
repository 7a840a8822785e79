//! N40 and N41: things, arrivals, several cannon, and battles with parts of the usual cast left out.

use parlour_nutcracker::v2::{Finale, Liberty, Order};

use super::*;

const KEY: &str = "[[things]]\nname = 'the {key}'\nat = 'b1'\n";

#[test]
fn n40_a_thing_is_picked_up_carried_and_dropped_by_one_who_falls() {
    let play = Play::new("soldiers a1, mice e1", KEY).end().walk("a1", "b1").says("One Soldier picks up the {key}!");
    let play = play.end().walk("e1", "d1").end().walk("b1", "c1");
    assert_eq!(play.position().whereabouts(0), Some((square("c1"), Some(FigureId(3)))));
    let play = play.act(&END, &[1, 6]).says("The {key} falls on c1.").walk("d1", "c1");
    assert_eq!(play.position().whereabouts(0), Some((square("c1"), Some(FigureId(4)))));
}

#[test]
fn n40_nobody_picks_a_thing_up_from_under_the_enemy_or_if_it_is_not_for_their_side() {
    let lying = Some((square("b1"), None));
    assert_eq!(Play::new("soldiers b1, mice b1", KEY).position().whereabouts(0), lying);
    assert_eq!(Play::new("mice b1", &format!("{KEY}only = 'toys'")).position().whereabouts(0), lying);
}

#[test]
fn n40_undo_puts_a_thing_back() {
    let before = Play::new("soldiers a1", KEY);
    let (battle, mut state) = (&before.scenario.game, before.clone().walk("a1", "b1").state);
    let mut events = Vec::new();
    battle.undo(&state, &battle.keepsake(&before.state), &mut events);
    events.iter().for_each(|event| battle.fold(&mut state, event));
    assert_eq!(state, before.state);
}

#[test]
fn n41_figures_arrive_on_their_turn_or_in_the_turn_after_a_goal_is_met() {
    let alarm = "[[goals]]\nname = 'alarm'\nside = 'toys'\ntask = 'reach'\nat = 'b1'\nprize = 'none'";
    let play = Play::new("soldiers a1, soldiers a3 turn=2 count=2, mice g3 after='alarm' text='Squeak!'", alarm);
    assert_eq!(play.forbids(&Action::Move { figures: vec![FigureId(4)], to: square("a2") }), "N41");
    let play = play.end().says("2 Soldiers arrive on a3.").walk("a1", "b1");
    assert!(play.on("g3").is_empty());
    assert_eq!(play.end().says("Squeak! One Mouse arrives on g3.").asked(), Side::Mice);
}

#[test]
fn n41_each_of_several_cannon_is_hauled_or_fired_by_its_own_crew() {
    let cannon = "cannon = [{ at = 'a1', facing = 'e' }, { at = 'a3', facing = 'e' }]";
    let play = Play::new("soldiers a1 count=3, soldiers a3 count=3", cannon);
    let hauled = play.clone().act(&Action::HaulFrom { from: square("a3"), to: square("b2") }, &[]);
    assert_eq!(hauled.position().cannons().map(|cannon| cannon.at).collect::<Vec<_>>(), ["a1", "b2"].map(square));
    assert_eq!(play.seat().view().script.batteries.len(), 2);
    let once = play.act(&Action::FireFrom { from: square("a3"), target: square("c2"), facing: None }, &[6]);
    assert_eq!(once.position().affairs().turn, 1);
    assert_eq!(once.act(&Action::Fire { target: square("c2"), facing: None }, &[6]).position().affairs().turn, 2);
}

#[test]
fn n15_the_cannon_falls_silent_when_the_last_cheese_is_fired() {
    let shot = Action::Fire { target: square("c1"), facing: None };
    let play = Play::new("soldiers a1 count=3", "settings.cheeses = 1\ncannon = [{ at = 'a1', facing = 'e' }]")
        .act(&shot, &[6]);
    assert_eq!((play.seat().view().script.cheeses, play.forbids(&shot).as_str()), (Some(0), "N15"));
}

#[test]
fn n41_figures_may_start_down_or_captive_and_a_cannon_in_enemy_hands() {
    let play = Play::new(
        "clara a1 start='captive', mice a1 count=4, soldiers g1 start='down', soldiers f3",
        "cannon = [{ at = 'g3', side = 'mice' }]",
    );
    assert_eq!((play.position().affairs().clara, play.condition("g1")), (Liberty::Captive, Condition::Fallen));
    play.act(&Action::Drag { to: square("b1") }, &[]).end().walk("f3", "g3").says("win back their cannon");
}

#[test]
fn n41_with_no_door_a_mouse_that_flees_is_gone_and_nobody_is_sent_after_those_left_out() {
    let play = Play::new("soldiers a1, mice b1", "").act(&END, &[6, 1]).says("One Mouse bolts out of sight.");
    assert_eq!(play.position()[FigureId(4)].condition, Condition::Gone);
    for order in [Order::AtClara, Order::AtKing, Order::AtDoor] {
        assert_eq!(play.forbids(&Action::Order { order, figures: None }), "N41");
    }
}

#[test]
fn n41_with_no_tree_a_side_retires_toward_where_its_first_figure_began() {
    let play = Play::new("prince g3, soldiers b1, mice a1", "").act(&END, &[3, 6]);
    assert_eq!(play.on("c2").len(), 1);
}

#[test]
fn n41_no_die_is_thrown_before_anyone_has_had_a_choice() {
    let play = Play::new("prince a1, mice b1 start='down', mice a1 turn=2", "settings.sequence = 'cards'");
    assert_eq!(play.position().affairs().turn, 1);
}

#[test]
fn n36_a_battle_in_which_nobody_can_move_again_is_a_draw_even_with_no_clock() {
    let play = Play::new("soldiers a1, mice b1", "settings.turn_limit = 'none'").act(&END, &[1, 4]);
    assert_eq!(
        play.says("Neither side can do any more.").ending(),
        Some(Ending { finale: Finale::Stalemate, winner: None })
    );
}

#[test]
fn n30_under_the_family_rule_the_prince_lies_broken_until_clara_mends_him() {
    let beaten = |rule: &str| {
        let figures = "prince d2 start='down', king e2, clara a2";
        Play::new(figures, &format!("settings.unsaved_prince = '{rule}'")).end()
    };
    assert_eq!(beaten("dies").position()[FigureId::PRINCE].condition, Condition::Gone);

    let mend = Action::Help { by: FigureId::CLARA, figure: FigureId::PRINCE };
    // Neither time nor the King, who stays beside him, changes anything.
    let play = beaten("breaks").says("Prince is broken").end().end().end().end();
    assert!(play.position().is_prince_broken());
    assert_eq!(play.forbids(&mend), "N32");
    let play = play.walk("a2", "c2").end().end().walk("c2", "d2");
    let labels: Vec<_> = play.seat().view().offers.unwrap().buttons.into_iter().map(|button| button.label).collect();
    assert_eq!(labels, ["Clara mends the Prince"]);
    assert_eq!(play.act(&mend, &[]).position()[FigureId::PRINCE].condition, Condition::Ready);
}
