//! The OpenAPI description, made from the routes' handlers and the types that they take and give.

use parlour_core::{
    scenario::{Shape, Wire},
    table,
};
use schemars::{SchemaGenerator, generate::SchemaSettings};
use serde_json::{Map, Value, json};

use super::{
    reply::{Reply, json},
    request::Call,
    route::{Content, Credential, Route},
};
use crate::{Complaint, registry::GAMES};

const SCHEMAS: &str = "#/components/schemas/";
const ABOUT: &str = "Make a table, then repeat with a seat's token: get the page, and if it has a `prompt`, send an action \
    with that prompt's id and a fresh key. The page's `view` lists what may be done, and `hint` always gives a legal action. \
    The game is over when the page has a `result`. Each game's types are under its name, as in `nutcracker.Action`.";

pub async fn serve(call: Call, routes: fn() -> Vec<Route>) -> Reply<Value> {
    call.work(move |host| json(&document(&host.config.base_path, routes()))).await
}

fn document(base_path: &str, routes: Vec<Route>) -> Value {
    let (mut components, mut paths) = (Components::default(), json!({}));
    for route in routes {
        paths[route.path][route.method.to_lowercase()] = components.operation(&route);
    }
    components.add_games();
    json!({
        "openapi": "3.1.0",
        "info": { "title": "Parlour", "version": env!("CARGO_PKG_VERSION"), "description": ABOUT },
        "servers": [{ "url": if base_path.is_empty() { "/" } else { base_path } }],
        "paths": paths,
        "components": {
            "schemas": components.0,
            "securitySchemes": {
                "token": { "type": "http", "scheme": "bearer", "description": "A seat's, spectator's or host's token." },
                "key": { "type": "apiKey", "in": "header", "name": "X-Parlour-Key", "description": "The host's key, if one is set." },
            },
        },
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    In,
    Out,
}

/// The named schemas so far.
#[derive(Default)]
struct Components(Map<String, Value>);

impl Components {
    /// A type's schema. Those that it mentions are kept here, with `prefix` before their names.
    fn schema(&mut self, shape: Shape, way: Way, prefix: &str) -> Value {
        let settings = SchemaSettings::draft2020_12();
        let mut generator = if way == Way::In { settings } else { settings.for_serialize() }.into_generator();
        let mut schema = shape(&mut generator).to_value();
        for (name, mut definition) in generator.take_definitions(true) {
            repoint(&mut definition, prefix);
            // A type that goes both ways is described as it may be sent, which covers how it comes back.
            let kept = self.0.entry(format!("{prefix}{name}")).or_insert(Value::Null);
            debug_assert!(kept.is_null() || kept["description"] == definition["description"], "two types are {name}");
            if way == Way::In || kept.is_null() {
                *kept = definition;
            }
        }
        repoint(&mut schema, prefix);
        schema
    }

    fn content(&mut self, content: Content, way: Way) -> Value {
        match content {
            Content::Json(shape) => json!({ "application/json": { "schema": self.schema(shape, way, "") } }),
            Content::File => json!({ "application/octet-stream": {} }),
            Content::Text => json!({ "text/*": { "schema": { "type": "string" } } }),
        }
    }

    fn operation(&mut self, route: &Route) -> Value {
        let in_path = route.path.split('/').filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        let in_path =
            in_path.map(|name| json!({ "name": name, "in": "path", "required": true, "schema": { "type": "string" } }));
        let in_query = route.query.iter().map(|&(name, meaning)| {
            let kind = if name == "as" { "string" } else { "integer" };
            json!({ "name": name, "in": "query", "description": meaning, "schema": { "type": kind } })
        });
        let complaint = self.content(Content::Json(SchemaGenerator::subschema_for::<Complaint>), Way::Out);
        let mut operation = json!({
            "operationId": route.name,
            "summary": route.summary,
            "parameters": in_path.chain(in_query).collect::<Vec<_>>(),
            "responses": { "default": { "description": "A failure, which has changed nothing.", "content": complaint } },
        });
        match route.reply {
            Some(reply) => {
                operation["responses"]["200"] =
                    json!({ "description": "Done.", "content": self.content(reply, Way::Out) });
            }
            None => operation["responses"]["101"] = json!({ "description": "The socket is open." }),
        }
        if let Some(body) = route.body {
            operation["requestBody"] = json!({ "required": true, "content": self.content(body, Way::In) });
        }
        operation["security"] = match route.credential {
            Credential::Token => json!([{ "token": [] }]),
            Credential::Key => json!([{}, { "key": [] }]),
            Credential::None => json!([]),
        };
        operation
    }

    fn add_games(&mut self) {
        let mut of_each_game = |pick: fn(Wire) -> Shape, way| -> Vec<Value> {
            GAMES
                .iter()
                .map(|game| game.entry)
                .map(|game| self.schema(pick(game.wire), way, &format!("{}.", game.name)))
                .collect()
        };
        let (views, details) = (of_each_game(|wire| wire.view, Way::Out), of_each_game(|wire| wire.detail, Way::Out));
        let mut previews = of_each_game(|wire| wire.preview, Way::Out);
        previews.push(json!({ "type": "null" }));
        let mut actions = of_each_game(|wire| wire.action, Way::In);
        actions.push(self.schema(SchemaGenerator::subschema_for::<table::TableAction>, Way::In, ""));
        for (name, schemas) in [("View", views), ("Detail", details), ("Preview", previews), ("Action", actions)] {
            self.0.insert(name.to_owned(), json!({ "anyOf": schemas }));
        }
        // The core knows no game, so to it a request's action is any JSON.
        self.0["Request"]["properties"]["action"]["$ref"] = format!("{SCHEMAS}Action").into();
    }
}

/// Points references at the document's components.
fn repoint(schema: &mut Value, prefix: &str) {
    match schema {
        Value::String(text) => {
            if let Some(name) = text.strip_prefix("#/$defs/") {
                *text = format!("{SCHEMAS}{prefix}{name}");
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| repoint(item, prefix)),
        Value::Object(fields) => fields.values_mut().for_each(|field| repoint(field, prefix)),
        _ => {}
    }
}
