use expect_test::expect_file;
use parlour_core::testing::TypeScript;

use crate::v2::{BattleFile, Detail, Preview, Reference, View};

#[test]
fn the_browsers_types_are_fresh() {
    let module = TypeScript::default()
        .with::<View>()
        .with::<Detail>()
        .with::<Preview>()
        .with::<BattleFile>()
        .with::<Reference>()
        .module();
    expect_file!["../../parlour/web/src/generated/nutcracker.ts"].assert_eq(&module);
}
