//! The first release's names. A failure here means that a released program no longer builds: undo the change, and give
//! the new shape a new name.
#![expect(deprecated, reason = "the old names are what is tested")]

use parlour_core::{
    Advice, Audience, Happening, Line, Reach, Refusal, Status, Stop, Whim,
    consult::{Lapse, Question},
    dice::{Draw, Throw},
    record::{Record, Tampering, Verified},
    scenario::{About, Edition, Options, Outline, Problem, Scenario, Setting, Wire},
    table::{
        Cause, Change, Frames, Inquiry, LogEntry, Page, Request, SeatPlan, Sender, Setup, Step, TableAction, Thought,
        Viewer,
    },
    testing::TypeScript,
};

#[test]
fn the_released_types_that_reach_a_page_keep_every_field_and_variant() {
    let types = TypeScript::default().with::<Frames<Page<(), LogEntry<()>>>>().with::<Request>().with::<Refusal>();
    let types = types.with::<About>().with::<Setting>().with::<Options>().with::<Problem>().with::<SeatPlan>();
    assert_eq!(types.with::<Advice<()>>().with::<Verified>().fingerprint(), 0xac79_1e9d_e976_b02a);
}

/// The others, in patterns with no `..` and no `_` arm.
#[allow(unused, clippy::no_effect, reason = "it need only compile")]
fn patterns(reach: Reach, status: Status, stop: Stop, lapse: Lapse, _: Whim) {
    let (Reach::Undoable | Reach::Final(_)) = reach;
    let (Status::Asked { text: _, topic: _ } | Status::Waiting(_) | Status::Over(_)) = status;
    let (Stop::Refused(_) | Stop::NeedThrow(_)) = stop;
    let (Lapse::Absent | Lapse::Unreachable | Lapse::Slow | Lapse::Busy | Lapse::Unusable) = lapse;
    |Happening { audience, event }: Happening<()>, Line { text, rule, detail }: Line<()>| ();
    |Question { name, instructions, material, schema, audience, reader }: Question<()>| ();
    |Scenario { game, text, options, settings }: Scenario<()>, Wire { action, view, detail, preview }| ();
    |Edition { name, rulebook, scenarios, consults, dice, settings, schema, wire, outline, load }| ();
    |Draw { index, range, purpose, audience, by, dice, lot, entered }| ();
    |Throw { sides, by, purpose, audience }| ();
    |Step { at, cause, entropy, draws, events }: Step<()>, Sender { seat, key, aside, late }| ();
    |Setup { seed, seats, real_dice, turn_seconds, simulated }, Outline { draft, left_out }| ();
    |Record { format, game, scenario, options, setup, commitment, roles, steps, result }| ();
    |Thought { prompt, think }, Inquiry { prompt: _, word }| ();
    |(Audience::All | Audience::Only(_) | Audience::Except(_)), (Viewer::Public | Viewer::Seat(_))| ();
    |(TableAction::Undo {} | TableAction::Faces { faces: _ })| ();
    |(Tampering::Seed | Tampering::Order(_) | Tampering::Altered(_, _) | Tampering::Entered(_))| ();
    |cause| match cause {
        Cause::Begin | Cause::Action { by: _, action: _, stands: _ } | Cause::Throwing(_, _) | Cause::Undo(_) => {}
        Cause::Change(Change::Computer(_, _) | Change::Opened(_, _) | Change::Reissued(_) | Change::Role(_, _)) => {}
        Cause::Change(Change::Timer(_) | Change::Unanswered(_, _)) => {}
    };
}
