//! N42: goals.

use parlour_nutcracker::v2::{Finale, Level, Progress, Rescue, Sign, Tally};

use super::*;

fn goal(side: &str, task: &str, more: &str) -> String {
    format!("[[goals]]\nside = '{side}'\ntask = '{task}'\n{more}\n")
}

#[test]
fn n42_reach_wins_the_moment_that_enough_stand_there() {
    let play =
        Play::new("soldiers a1, soldiers a2", &goal("toys", "reach", "at = 'b1-b3'\ncount = 2\nwho = 'soldiers'"))
            .walk("a1", "b1");
    assert_eq!(play.ending(), None);
    let won = play.walk("a2", "b3").says("Bring 2 Soldiers to b1 to b3.");
    assert_eq!(won.ending(), Some(Ending { finale: Finale::Goal, winner: Some(Side::Toys) }));
}

#[test]
fn n42_hold_counts_turns_running_and_an_enemy_in_the_place_starts_it_again() {
    let play = Play::new("soldiers a1, mice d1", &goal("toys", "hold", "at = 'a1-c1'\nturns = 2\nplace = 'the ford'"));
    let once = play.end().end().says("The Toys hold the ford: turn 1 of 2.");
    assert_eq!(once.clone().end().end().winner(), Some(Side::Toys));
    assert_eq!(once.walk("d1", "c1").end().end().says("no longer hold the ford").ending(), None);
}

#[test]
fn n42_an_escort_needs_its_guards_and_the_mice_escort_clara_only_as_a_captive() {
    let play = Play::new("clara a1, soldiers a2", &goal("toys", "escort", "at = 'c1'")).walk("a1", "c1");
    assert_eq!((play.ending(), play.walk("a2", "b2").winner()), (None, Some(Side::Toys)));

    let lair = goal("mice", "escort", "at = 'b1'");
    assert_eq!(Play::new("clara b1, mice c1", &lair).ending(), None);
    let dragged =
        Play::new("clara a1 start='captive', mice a1 count=4", &lair).act(&Action::Drag { to: square("b1") }, &[]);
    assert_eq!(dragged.winner(), Some(Side::Mice));
}

#[test]
fn n42_a_goal_may_wait_for_another_and_fails_after_its_turn() {
    let goals = goal("toys", "fetch", "name = 'key'\nthing = 'the key'\nprize = 'none'")
        + &goal("toys", "reach", "at = 'a1'\nafter = 'key'\nby_turn = 2");
    let play = Play::new("soldiers a1", &format!("things = [{{ name = 'the key', at = 'b1' }}]\n{goals}"));
    assert_eq!(play.position().progress(1), Progress::Waiting);
    let keyed = play.walk("a1", "b1").end();
    assert_eq!(keyed.clone().walk("b1", "a1").winner(), Some(Side::Toys));
    let late = keyed.end().walk("b1", "a1");
    assert_eq!((late.position().progress(1), late.ending()), (Progress::Failed, None));
}

#[test]
fn n42_to_survive_until_dawn_wins_before_the_dawn_rule_does() {
    let play = Play::new("soldiers a1", &format!("settings.turn_limit = 2\n{}", goal("mice", "survive", ""))).end();
    assert_eq!((play.ending(), play.end().winner()), (None, Some(Side::Mice)));
}

#[test]
fn n42_defeat_counts_different_figures_that_went_down_or_fled_but_not_those_that_retired() {
    let play = Play::new("soldiers a1, soldiers a3, mice b1, mice b3", &goal("toys", "defeat", ""));
    assert_eq!(play.clone().act(&END, &[6, 6, 4, 1]).winner(), Some(Side::Toys));
    let view = play.act(&END, &[6, 6, 4, 3]).seat().view();
    assert_eq!((view.script.goals[0].done, view.script.goals[0].needed), (1, 2));
}

#[test]
fn n42_a_deed_can_win_in_the_middle_of_a_combat() {
    let play =
        Play::new("clara a1, prince b1 start='down', king c1", &goal("toys", "do", "deed = 'save-prince'")).end();
    assert_eq!(play.act(&Action::Rescue { by: Rescue::Shoe }, &[6]).winner(), Some(Side::Toys));
}

#[test]
fn n42_a_beaten_king_only_runs_unless_that_ending_holds() {
    let mut play = Play::new("prince a1, king b1, mice g3", "").end();
    for _ in 0..3 {
        play =
            play.act(&Action::Sign { sign: Some(Sign::Cut) }, &[]).act(&Action::Sign { sign: Some(Sign::Parry) }, &[]);
    }
    assert_eq!(play.says("The King turns tail.").ending(), None);
}

#[test]
fn n42_stars_are_judged_at_the_end_and_go_only_to_the_winner() {
    let goals = goal("toys", "reach", "at = 'b1'")
        + &goal("toys", "win", "by_turn = 1\nprize = 'star'")
        + &goal("toys", "avoid", "deed = 'beat'\nprize = 'star'")
        + &goal("toys", "survive", "who = 'soldiers'\ncount = 2\nprize = 'star'")
        + &goal("mice", "reach", "at = 'g3'\nprize = 'star'");
    let play = Play::new("soldiers a1, soldiers f3, mice g3", &goals);
    let stars = |play: Play| [Side::Toys, Side::Mice].map(|side| play.position().stars(side));
    assert_eq!(stars(play.clone().act(&END, &[6, 6]).walk("a1", "b1")), [3, 0]);
    assert_eq!(stars(play.act(&END, &[1, 6]).walk("a1", "b1")), [1, 0]);
}

#[test]
fn following_its_errand_brings_a_goal_ever_nearer() {
    let mut play = Play::new(
        "soldiers a1",
        &format!(
            "things = [{{ name = 'the key', at = 'd3' }}]\n{}",
            goal("toys", "fetch", "thing = 'the key'\nat = 'g1'")
        ),
    );
    let mut nearness = vec![play.position().nearness_to_win(Side::Toys)];
    while play.ending().is_none() {
        let (position, id) = (play.position(), FigureId(3));
        let to = position.advance(id, position.errand(0, id).unwrap()).unwrap();
        play = play.act(&Action::Plan { actions: vec![Action::Move { figures: vec![id], to }, END] }, &[]);
        nearness.push(play.position().nearness_to_win(Side::Toys));
    }
    assert!(nearness.len() == 7 && nearness.is_sorted_by(|a, b| a < b) && nearness[6] == 1.0, "{nearness:?}");
}

#[test]
fn the_manuals_rescue_can_be_won() {
    let manual = include_str!("../../../../../docs/scenarios.md");
    let text = manual.split("```").find(|block| block.contains("Save Clara!")).unwrap().trim_start_matches("toml");
    let play = Play::of(text).act(&END, &[]).walk("a3", "b4").walk("b2", "b3");
    assert_eq!(play.act(&END, &[6, 6, 6, 6, 1, 1]).position().stars(Side::Toys), 1);
}

#[test]
fn a_study_counts_each_goal_and_only_the_rules_that_the_battle_has() {
    let things = "things = [{ name = 'the key', at = 'a1' }]\n";
    let goals = goal("toys", "fetch", "thing = 'the key'\nprize = 'star'")
        + &goal("mice", "reach", "at = 'a1'\nby_turn = 1\nprize = 'star'")
        + &goal("toys", "survive", "turns = 1");
    let text = file("soldiers a1, mice g3", &format!("{things}{goals}"));
    let battle = &load::<Battle>(&text, &Options::default()).unwrap().game;
    let mut tally = Tally::new(battle);
    battle.play(1, Level::Random, Level::Random, &mut tally).unwrap();
    let rules = Tally::rules(battle);
    let times = |id: &str| rules.iter().position(|rule| rule.0 == id).map(|place| tally.fired[place]);
    assert_eq!(["picked-up", "goal-1", "goal-2", "goal-3"].map(times), [1, 1, 0, 1].map(Some));
    assert_eq!(["shot", "captured", "duel", "arrived"].map(times), [None; 4]);
    assert_eq!(rules[rules.len() - 3].2, "A star for the Toys: Pick up the key.");
    assert_eq!(Tally::maps(battle).map(|(id, _)| id).collect::<Vec<_>>(), ["toys", "mice", "fights"]);
    assert_eq!(tally.heat.len(), 3 * 7 * 3);
}
