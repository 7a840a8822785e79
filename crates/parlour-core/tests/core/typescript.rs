use expect_test::expect_file;
use parlour_core::{
    Advice, Refusal,
    record::Verified,
    scenario::{About, Options, Problem, Setting},
    table::{Frames, LogEntry, Page, Request, SeatPlan},
    testing::TypeScript,
};

#[test]
fn the_typescript_types_are_fresh() {
    let types = TypeScript::default().with::<Frames<Page<(), LogEntry<()>>>>().with::<Request>().with::<Refusal>();
    let types = types.with::<About>().with::<Setting>().with::<Options>().with::<Problem>().with::<SeatPlan>();
    let types = types.with::<Advice<()>>().with::<Verified>();
    expect_file!["../../../parlour/web/src/generated/core.ts"].assert_eq(&types.module());
}
