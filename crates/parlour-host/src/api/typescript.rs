use expect_test::expect_file;
use parlour_core::{scenario::Outline, testing::TypeScript, tools::Imported};

use super::{catalogue, door, history, lab, members, moderation, tables};
use crate::{
    Complaint, Reach,
    authoring::Written,
    lab::Progress,
    people::{PeopleView, ScheduleChange},
};

#[test]
fn the_typescript_types_are_fresh() {
    let types = TypeScript::default().with::<catalogue::ServerInfo>().with::<catalogue::ScenarioEntry>();
    let types = types.with::<tables::NewTable>().with::<tables::MadeTable>();
    let types = types.with::<history::Fortune>().with::<Complaint>();
    let types =
        types.with::<PeopleView>().with::<door::Doorway>().with::<door::Joined>().with::<members::MemberChange>();
    let types = types.with::<moderation::Said>().with::<moderation::Contributions>();
    let types = types.with::<ScheduleChange>().with::<Reach>();
    let types = types.with::<Outline>().with::<Written>().with::<Imported>();
    expect_file!["../../../parlour/web/src/generated/server.ts"].assert_eq(&types.module());
}

#[test]
fn the_labs_typescript_types_are_fresh() {
    let types = TypeScript::default().with::<lab::NewStudy>().with::<lab::StudyGame>().with::<Progress>();
    expect_file!["../../../parlour/web/src/generated/lab.ts"].assert_eq(&types.module());
}
