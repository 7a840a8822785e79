use expect_test::expect_file;
use parlour_core::testing::TypeScript;
use parlour_nutcracker::v2::{BattleFile, Detail, Preview, View};

#[test]
fn the_browsers_types_are_fresh() {
    let module = TypeScript::default()
        .with::<View>()
        .with::<Detail>()
        .with::<Preview>()
        .with::<BattleFile>()
        .with::<parlour_nutcracker::v2::Reference>()
        .module();
    expect_file!["../../../parlour/web/src/generated/nutcracker.ts"].assert_eq(&module);
}
