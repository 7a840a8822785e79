//! Every route, once. The router and the OpenAPI description are both made from this list.

use super::{
    authoring, catalogue, founding, history, lab, live, openapi, play,
    route::{Query, Route},
    seats,
};

const EYES: Query =
    ("as", "A seat's number, or `public`: look through those eyes. A referee may, and anyone after the end.");

#[rustfmt::skip]
pub fn routes() -> Vec<Route> {
    vec![
        Route::get("/api/health", "health", catalogue::health, "Answers once the server is ready"),
        Route::get("/api/server", "server", catalogue::server, "The version, and how the server is reached"),
        Route::get("/api/openapi.json", "openapi", openapi::serve, "This description"),
        Route::get("/api/scenarios", "listScenarios", catalogue::scenarios, "Each scenario, with its settings, presets, roles and computer levels"),
        Route::post("/api/scenarios/describe", "describeScenario", catalogue::describe, "Checks a request for a table and describes it, making nothing"),
        Route::get("/api/scenarios/{name}", "scenarioFile", catalogue::scenario, "A scenario's file, in TOML"),
        Route::get("/api/rulebooks/{game}", "rulebook", catalogue::rulebook, "A game's rulebook, in Markdown"),

        Route::post("/api/tables", "makeTable", founding::create, "Makes a table, and gives its tokens for the only time"),
        Route::post("/api/records", "watchRecord", founding::import, "Makes a finished table from a record, to be watched"),
        Route::get("/api/tables/{id}", "page", play::page, "The table as this token sees it").query(&[EYES]),
        Route::delete("/api/tables/{id}", "deleteTable", founding::delete, "Deletes the table, for its host"),
        Route::post("/api/tables/{id}/actions", "act", play::act, "Plays an action once, and gives the page when it is on disk"),
        Route::get("/api/tables/{id}/hint", "hint", play::hint, "What the computer would do in this seat; 409 unless the seat is asked"),
        Route::post("/api/tables/{id}/preview", "preview", play::preview, "What an action would do, or its refusal. No die is thrown").query(&[EYES]),
        Route::get("/api/tables/{id}/live", "live", live::connect, "A WebSocket. Send `{token}` and then each Request; receive each changed Page, `{done: key}`, or a Complaint with `refused: key`"),

        Route::get("/api/tables/{id}/log", "log", history::log, "Older entries of the log")
            .query(&[EYES, ("before", "Only entries with a lower id."), ("limit", "How many, up to 200.")]),
        Route::get("/api/tables/{id}/replay", "replay", history::replay, "The viewer's pages from the start")
            .query(&[EYES, ("from", "The first page, counting from 0."), ("count", "How many, up to 200."), ("abridged", "1 to abridge each page after the first.")]),
        Route::get("/api/tables/{id}/record", "record", history::record, "The whole game with its secrets and seed, once it is over"),
        Route::get("/api/tables/{id}/luck", "luck", history::luck, "A finished game's dice, checked"),
        Route::get("/api/tables/{id}/scenario", "tableScenario", history::scenario, "The table's own copy of its scenario, for the referee, and anyone after the end"),

        Route::post("/api/tables/{id}/seats/{seat}/link", "reissueSeat", seats::reissue, "Gives a seat a new token and cuts off the old, for the host or referee"),
        Route::post("/api/tables/{id}/seats/{seat}/computer", "seatComputer", seats::computer, "Hands a seat to the computer, for the host or referee"),
        Route::post("/api/tables/{id}/roles/{role}", "moveRole", seats::move_role, "Moves a role to another seat, for the host or referee"),
        Route::post("/api/tables/{id}/watch", "inviteSpectator", seats::watch, "Gives another spectator's token, for the host or referee"),
        Route::post("/api/tables/{id}/timer", "setTimer", seats::timer, "Sets or clears the turn timer, for the host or referee"),

        Route::post("/api/drafts/read", "readDraft", authoring::read, "Reads a scenario file as plain values"),
        Route::post("/api/drafts/write", "writeDraft", authoring::write, "Writes plain values as a scenario file, and checks it"),
        Route::post("/api/drafts/cast", "importCast", authoring::cast, "Adds a spreadsheet's cast to a draft"),

        Route::post("/api/studies", "startStudy", lab::start, "Starts a study in the Lab"),
        Route::get("/api/studies/{id}", "study", lab::progress, "A study's results so far"),
        Route::get("/api/studies/{id}/csv", "studyCsv", lab::csv, "A study's results so far, as CSV"),
        Route::post("/api/studies/{id}/stop", "stopStudy", lab::stop, "Stops a study"),
        Route::post("/api/studies/{id}/watch", "watchStudyGame", lab::watch, "Makes a finished table of one of a study's games"),
    ]
}
