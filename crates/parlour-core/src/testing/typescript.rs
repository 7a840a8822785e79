//! Writes Rust types as one TypeScript module, which a test compares with the committed file.

use std::{
    any::TypeId,
    collections::{BTreeMap, HashSet},
};

use ts_rs::{Config, TS, TypeVisitor};

use crate::dice::Digest;

/// A TypeScript module in the making.
///
/// ```
/// use parlour_core::{Outcome, testing::TypeScript};
/// assert!(TypeScript::default().with::<Outcome>().module().contains("export type Outcome = {"));
/// ```
#[derive(Default)]
pub struct TypeScript {
    visited: HashSet<TypeId>,
    declarations: BTreeMap<String, String>,
}

impl TypeScript {
    /// Adds `T` and every type that it mentions.
    pub fn with<T: TS + 'static>(mut self) -> Self {
        self.visit::<T>();
        self
    }

    /// The module's text.
    pub fn module(self) -> String {
        let heading =
            "// Generated from the Rust types. To refresh: UPDATE_EXPECT=1 cargo test --workspace typescript\n"
                .to_owned();
        self.declarations.into_values().fold(heading, |text, declaration| format!("{text}\n{declaration}\n"))
    }

    /// A number that changes with any name, field or variant of the types, and not with their comments.
    pub fn fingerprint(self) -> u64 {
        let text: String = self.declarations.into_values().collect();
        let code = text.split("/**").map(|part| part.split_once("*/").map_or(part, |(_, code)| code));
        let letters: String = code.flat_map(str::chars).filter(|letter| letter.is_alphanumeric()).collect();
        Digest::of(&[letters.as_bytes()]).short()
    }
}

impl TypeVisitor for TypeScript {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        // Our counters and times all fit a JavaScript number.
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() {
            let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config));
            let name = T::ident(&config);
            let earlier = self.declarations.insert(name.clone(), declaration.clone());
            assert!(earlier.is_none_or(|earlier| earlier == declaration), "two types are called {name}");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}
