//! Every route, once. The router and the OpenAPI description are both made from this list.

use super::{
    authoring, catalogue, history, lab, openapi, play,
    request::Call,
    route::{Query, Route},
    seats, tables,
};

const EYES: Query =
    ("as", "A seat's number, or `public`: look through those eyes. A referee may, and anyone after the end.");

#[rustfmt::skip]
pub fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /api/health", "health", catalogue::health, "Answers while the server is ready and can write to its disk"),
        Route::new("GET /api/server", "server", catalogue::server, "The version, and how the server is reached"),
        Route::new("GET /api/openapi.json", "openapi", |call: Call, ()| openapi::serve(call, routes), "This description"),
        Route::new("GET /api/scenarios", "listScenarios", catalogue::scenarios, "Each scenario, with its settings, presets, roles and computer levels"),
        Route::new("POST /api/scenarios/describe", "describeScenario", catalogue::describe, "Checks a request for a table and describes it, making nothing"),
        Route::new("GET /api/scenarios/{name}", "scenarioFile", catalogue::scenario, "A scenario's file, in TOML"),
        Route::new("GET /api/rulebooks/{game}", "rulebook", catalogue::rulebook, "A game's rulebook, in Markdown"),

        Route::new("POST /api/tables", "makeTable", tables::create, "Makes a table, and gives its tokens for the only time"),
        Route::new("POST /api/records", "watchRecord", tables::import, "Makes a finished table from a record, to be watched, or takes up a saved game"),
        Route::new("GET /api/tables/{id}", "page", play::page, "The table as this token sees it").query(&[EYES]),
        Route::new("DELETE /api/tables/{id}", "deleteTable", tables::delete, "Deletes the table, for its host"),
        Route::new("POST /api/tables/{id}/actions", "act", play::act, "Plays an action once, and gives the page when it is on disk"),
        Route::new("GET /api/tables/{id}/hint", "hint", play::hint, "What the computer would do in this seat; 409 unless the seat is asked"),
        Route::new("POST /api/tables/{id}/preview", "preview", play::preview, "What an action would do, or its refusal. No die is thrown").query(&[EYES]),
        Route::new("GET /api/tables/{id}/live", "live", play::not_a_socket, "A WebSocket. Send `{token}` and then each Request; receive each changed Page, `{done: key}`, or a Complaint with `refused: key`").socket(),

        Route::new("GET /api/tables/{id}/log", "log", history::log, "Older entries of the log")
            .query(&[EYES, ("before", "Only entries with a lower id."), ("limit", "How many, up to 200.")]),
        Route::new("GET /api/tables/{id}/replay", "replay", history::replay, "The viewer's pages from the start")
            .query(&[EYES, ("from", "The first page, counting from 0."), ("count", "How many, up to 200."), ("abridged", "1 to abridge each page after the first.")]),
        Route::new("GET /api/tables/{id}/record", "record", history::record, "The whole game with its secrets and seed, once it is over"),
        Route::new("GET /api/tables/{id}/save", "saveGame", history::save, "A game in progress with its secrets and seed, for its host, in the offline edition"),
        Route::new("GET /api/tables/{id}/luck", "luck", history::luck, "A finished game's dice, checked"),
        Route::new("GET /api/tables/{id}/scenario", "tableScenario", history::scenario, "The table's own copy of its scenario, for the referee, and anyone after the end"),

        Route::new("POST /api/tables/{id}/seats/{seat}/link", "reissueSeat", seats::reissue, "Gives a seat a new token and cuts off the old, for the host or referee"),
        Route::new("POST /api/tables/{id}/seats/{seat}/computer", "seatComputer", seats::computer, "Hands a seat to the computer, for the host or referee"),
        Route::new("POST /api/tables/{id}/roles/{role}", "moveRole", seats::move_role, "Moves a role to another seat, for the host or referee"),
        Route::new("POST /api/tables/{id}/watch", "inviteSpectator", seats::watch, "Gives another spectator's token, for the host or referee"),
        Route::new("POST /api/tables/{id}/timer", "setTimer", seats::timer, "Sets or clears the turn timer, for the host or referee"),

        Route::new("POST /api/drafts/read", "readDraft", authoring::read, "Reads a scenario file as plain values"),
        Route::new("POST /api/drafts/write", "writeDraft", authoring::write, "Writes plain values as a scenario file, and checks it"),
        Route::new("POST /api/drafts/reference", "draftReference", authoring::reference, "A draft's rules in brief, for printing"),
        Route::new("POST /api/drafts/cast", "importCast", authoring::cast, "Adds a spreadsheet's cast to a draft"),

        Route::new("POST /api/studies", "startStudy", lab::start, "Starts a study in the Lab"),
        Route::new("GET /api/studies/{id}", "study", lab::progress, "A study's results so far"),
        Route::new("GET /api/studies/{id}/csv", "studyCsv", lab::csv, "A study's results so far, as CSV"),
        Route::new("POST /api/studies/{id}/stop", "stopStudy", lab::stop, "Stops a study"),
        Route::new("POST /api/studies/{id}/watch", "watchStudyGame", lab::watch, "Makes a finished table of one of a study's games"),
    ]
}
