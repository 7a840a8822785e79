//! Every route, once. The router and the OpenAPI description are both made from this list.

use super::{
    again, authoring, catalogue, door, history, lab, members, moderation, network, openapi, play, post,
    request::Call,
    route::{Query, Route},
    seats, tables, teams,
};

const EYES: Query =
    ("as", "A seat's number, or `public`: look through those eyes. A referee may, and anyone after the end.");
const LINKED: Query = ("linked", "1 to give each picture as its route, `pictures/NAME`.");

pub fn routes() -> Vec<Route> {
    let mut routes = everywhere();
    if !parlour_core::OFFLINE {
        routes.extend(on_a_server());
    }
    routes
}

#[rustfmt::skip]
fn everywhere() -> Vec<Route> {
    vec![
        Route::new("GET /api/health", "health", catalogue::health, "Answers while the server is ready and can write to its disk"),
        Route::new("GET /api/server", "server", catalogue::server, "The version, and how the server is reached"),
        Route::new("GET /api/scenarios", "listScenarios", catalogue::scenarios, "Each scenario, with its settings, presets, roles and computer levels"),
        Route::new("POST /api/scenarios/describe", "describeScenario", catalogue::describe, "Checks a request for a table and describes it, making nothing"),
        Route::new("GET /api/scenarios/{name}", "scenarioFile", catalogue::scenario, "A scenario's file, in TOML"),
        Route::new("GET /api/rulebooks/{game}", "rulebook", catalogue::rulebook, "A game's rulebook, in Markdown"),

        Route::new("POST /api/tables", "makeTable", tables::create, "Makes a table, and gives its tokens for the only time"),
        Route::new("POST /api/records", "watchRecord", tables::import, "Makes a finished table from a record, to be watched, or takes up a saved game"),
        Route::new("GET /api/tables/{id}", "page", play::page, "The table as this token sees it").query(&[EYES, LINKED]),
        Route::new("GET /api/tables/{id}/pictures/{name}", "picture", play::picture, "A picture that a view links to, as a `data:` URL. It never changes"),
        Route::new("DELETE /api/tables/{id}", "deleteTable", tables::delete, "Deletes the table, for its host"),
        Route::new("POST /api/tables/{id}/actions", "act", play::act, "Plays an action once, and gives the page when it is on disk")
            .query(&[("brief", "1 for a page whose `view` is null, which does not grow with the game.")]),
        Route::new("GET /api/tables/{id}/hint", "hint", play::hint, "What the computer would do in this seat; 409 unless the seat is asked"),
        Route::new("POST /api/tables/{id}/preview", "preview", play::preview, "What an action would do, or its refusal. No die is thrown").query(&[EYES]),
        Route::new("GET /api/tables/{id}/live", "live", play::not_a_socket, "A WebSocket. Send `{token}` and then each Request; receive each changed Page, `{done: key}`, or a Complaint with `refused: key`").socket(),

        Route::new("GET /api/tables/{id}/log", "log", history::log, "Older entries of the log")
            .query(&[EYES, ("before", "Only entries with a lower id."), ("limit", "How many, up to 200.")]),
        Route::new("GET /api/tables/{id}/replay", "replay", history::replay, "The viewer's pages from the start")
            .query(&[EYES, ("from", "The first page, counting from 0."), ("count", "How many, up to 200."), ("abridged", "1 to abridge each page after the first; 2 to give a JSON Patch, as `patch`, in place of a view that grows."), LINKED]),
        Route::new("GET /api/tables/{id}/record", "record", history::record, "The whole game with its secrets and seed, once it is over"),
        Route::new("GET /api/tables/{id}/save", "saveGame", history::save, "A game in progress with its secrets and seed, for its host, in the offline edition"),
        Route::new("GET /api/tables/{id}/luck", "luck", history::luck, "A finished game's dice, checked"),
        Route::new("GET /api/tables/{id}/scenario", "tableScenario", history::scenario, "The table's own copy of its scenario, for the referee, and anyone after the end"),

        Route::new("POST /api/tables/{id}/seats/{seat}/link", "reissueSeat", seats::reissue, "Gives a seat a new token and cuts off the old, for the host or referee"),
        Route::new("POST /api/tables/{id}/seats/{seat}/computer", "seatComputer", seats::computer, "Hands a seat to the computer, for the host or referee"),
        Route::new("POST /api/tables/{id}/roles/{role}", "moveRole", seats::move_role, "Moves a role to another seat, for the host or referee"),
        Route::new("POST /api/tables/{id}/watch", "inviteSpectator", seats::watch, "Gives another spectator's token, for the host or referee"),
        Route::new("POST /api/tables/{id}/timer", "setTimer", seats::timer, "Sets or clears the turn timer, for the host or referee"),
        Route::new("POST /api/tables/{id}/again", "playAgain", again::again, "Makes the one table that follows a finished game, which every token of this one opens"),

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

/// The routes that are of use only where other devices can connect.
#[rustfmt::skip]
fn on_a_server() -> Vec<Route> {
    vec![
        Route::new("GET /api/network", "network", network::look, "Whether other devices may join, and this machine's addresses, for someone at it"),
        Route::new("POST /api/network", "setNetwork", network::set, "Lets other devices join or shuts them out, or chooses the address, for someone at the server's machine"),
        Route::new("GET /api/openapi.json", "openapi", |call: Call, ()| openapi::serve(call, routes), "This description"),
        Route::new("DELETE /api/tables/{id}/watch", "revokeSpectators", members::revoke_spectators, "Cuts off every spectator's link, for the host or referee"),
        Route::new("POST /api/tables/{id}/revoke", "revokeToken", members::revoke, "Cuts off one member's, seat's or spectator's token, for the host or referee"),

        Route::new("GET /api/doors/{code}", "doorway", door::look, "The table that a code names, and its seats. Wrong codes are slowed"),
        Route::new("POST /api/join", "join", door::join, "Comes in by a table's code as a named member, and gives their token for the only time"),
        Route::new("POST /api/screens", "joinAsScreen", door::screen, "Comes in by a table's code as a television"),
        Route::new("POST /api/tables/{id}/door", "setDoor", door::set, "Opens or shuts the door, or changes the code, for the host or referee"),
        Route::new("GET /api/tables/{id}/people", "people", members::people, "The members, the controls and this token's team"),
        Route::new("POST /api/tables/{id}/members/{member}", "setMember", members::set, "Admits, moves, renames or mutes a member, for the host or referee; or chooses one's own seat"),
        Route::new("DELETE /api/tables/{id}/members/{member}", "removeMember", members::remove, "Cuts off a member, for the host, the referee or themselves"),
        Route::new("POST /api/tables/{id}/admit", "admitAll", members::admit_all, "Grants every knock and every seat asked for, for the host or referee"),
        Route::new("POST /api/tables/{id}/deal", "dealTeams", members::deal, "Deals members evenly into teams, for the host or referee"),
        Route::new("POST /api/tables/{id}/deal/parts", "dealParts", members::deal_parts, "Deals by lot what seats have yet to pick, such as characters, for the host or referee"),
        Route::new("POST /api/tables/{id}/team/talk", "talkToTeam", teams::talk, "Says something that only the member's team and the referee read"),
        Route::new("POST /api/tables/{id}/team/draft", "changeDraft", teams::draft, "Merges a member's change into a draft of their team's"),
        Route::new("POST /api/tables/{id}/team/count", "countVotes", teams::count, "Hands in the votes that a team has cast so far, for its captain"),
        Route::new("POST /api/tables/{id}/controls", "setControls", moderation::set, "Starts or pauses play, or sets who sends, who votes and what is held, for the host or referee"),
        Route::new("POST /api/tables/{id}/held/{held}", "judgeHeld", moderation::judge, "Approves or returns words that were held, for the host or referee"),
        Route::new("DELETE /api/tables/{id}/held/{held}", "withdrawHeld", moderation::withdraw, "Takes back a seat's own held words"),
        Route::new("GET /api/tables/{id}/said", "said", moderation::said, "Every typed text that the host or referee has been shown"),
        Route::new("POST /api/tables/{id}/hide", "hide", moderation::hide, "Hides one of those from every page, log, replay and record, for good"),
        Route::new("GET /api/tables/{id}/contributions", "contributions", moderation::contributions, "Who did what, for the referee, and the host after the end"),

        Route::new("POST /api/tables/{id}/schedule", "setSchedule", post::schedule, "Gives each turn one deadline, or moves this turn's, for the host or referee"),
        Route::new("DELETE /api/tables/{id}/schedule", "endSchedule", post::unschedule, "Takes the turns' deadlines away, for the host or referee"),
        Route::new("POST /api/tables/{id}/standing", "setStanding", post::standing, "Chooses what is done for this seat when it misses a deadline, or says that it is back"),
        Route::new("POST /api/tables/{id}/notices", "subscribe", post::subscribe, "Gives this token a topic of its own on the host's ntfy server, and sends a notice to try it"),
        Route::new("DELETE /api/tables/{id}/notices", "unsubscribe", post::unsubscribe, "Stops this token's notices, and forgets its topic"),
    ]
}
