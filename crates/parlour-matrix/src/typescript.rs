use expect_test::expect_file;
use parlour_core::{Game, testing::TypeScript};

use crate::v2::{
    Matrix,
    tools::reference::Reference,
    wire::{Action, Detail, EffectForm, Preview, SYMBOLS, View},
};

#[test]
fn the_browsers_typescript_is_fresh() {
    let module = TypeScript::default()
        .with::<View>()
        .with::<Action>()
        .with::<Detail>()
        .with::<Preview>()
        .with::<Reference>()
        .with::<<Matrix as Game>::Draft>()
        .module();
    expect_file!["../../parlour/web/src/generated/matrix.ts"].assert_eq(&module);
}

#[test]
fn the_browsers_forms_of_effects_are_fresh() {
    let lines: String = EffectForm::ALL.iter().map(|form| format!("  {},\n", serde_json::json!(form))).collect();
    let module =
        format!("// Written from `EffectForm::ALL`. Do not edit.\nexport const EFFECT_FORMS = [\n{lines}] as const;\n");
    expect_file!["../../parlour/web/src/generated/effects.ts"].assert_eq(&module);
}

#[test]
fn the_browsers_symbols_are_fresh() {
    let lines: String = SYMBOLS.iter().map(|symbol| format!("  {},\n", serde_json::json!(symbol))).collect();
    let module = format!("// Written from `SYMBOLS`. Do not edit.\nexport const SYMBOLS = new Map([\n{lines}]);\n");
    expect_file!["../../parlour/web/src/generated/symbols.ts"].assert_eq(&module);
}
