//! The shapes of what a table sends and takes, whatever its game.

use std::borrow::Cow;

use parlour_core::table::{self, LogEntry};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

/// Stand-ins for whichever game a table plays. The OpenAPI description says what each may be.
macro_rules! of_any_game {
    ($($name:ident)*) => {$(
        pub struct $name;

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({})
            }
        }
    )*};
}
of_any_game!(Action View Detail Preview);

pub type Entry = LogEntry<Detail>;
pub type Page = table::Page<View, Entry>;
