use expect_test::expect_file;
use parlour_core::{Game, testing::TypeScript};
use parlour_matrix::{
    Matrix,
    wire::{Action, Detail, Preview, View},
};

#[test]
fn the_browsers_typescript_is_fresh() {
    let module = TypeScript::default()
        .with::<View>()
        .with::<Action>()
        .with::<Detail>()
        .with::<Preview>()
        .with::<<Matrix as Game>::Draft>()
        .module();
    expect_file!["../../../parlour/web/src/generated/matrix.ts"].assert_eq(&module);
}
