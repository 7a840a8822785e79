use parlour_core::{scenario::Outline, testing::TypeScript};

use super::{catalogue, founding, history, reply};
use crate::authoring;

#[test]
fn the_typescript_types_are_fresh() {
    let types = TypeScript::default().with::<catalogue::ServerInfo>().with::<catalogue::ScenarioEntry>();
    let types = types.with::<founding::NewTable>().with::<founding::MadeTable>();
    let types = types.with::<history::Fortune>().with::<reply::Complaint>();
    let types = types.with::<Outline>().with::<authoring::Written>().with::<authoring::Imported>();
    expect_test::expect_file!["../../web/src/generated/server.ts"].assert_eq(&types.module());
}
