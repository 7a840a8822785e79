use super::*;

const RUDE: &str = "Mr Gradgrind smells of turnips";

#[test]
fn held_words_reach_nobody_until_approved_and_come_back_if_they_are_not() {
    let (mut room, [ann, abe, bo, _, referee]) = Room::class(json!({}), json!({ "hold": true }));
    let television = room.television();
    room.play(&abe, json!({ "type": "say", "text": RUDE }));
    room.play(&ann, argue("It rains."));
    room.rig.restart();
    for link in [&bo, &television] {
        let seen = room.everything(link);
        assert!(!seen.contains(RUDE) && !seen.contains("It rains."));
    }
    let held = room.people(&referee)["held"].take();
    assert_eq!(each(&held, "words"), [json!([RUDE]), json!(["It rains."])]);
    let [talk, argument] = [0, 1].map(|n| format!("/held/{}", held[n]["id"]));
    refused(room.post(&ann, &argument, json!({ "approve": true })), 403, "host");
    done(room.post(&referee, &talk, json!({ "approve": false, "note": "Manners." })));
    done(room.post(&referee, &argument, json!({ "approve": true })));
    let seen = room.everything(&television);
    assert!(!seen.contains(RUDE) && seen.contains("It rains."));
    assert_eq!(each(&room.people(&abe)["held"], "returned"), ["It was not approved: Manners."]);
}

#[test]
fn hidden_words_leave_every_screen_replay_and_report_and_the_record_still_checks() {
    let (mut room, [ann, abe, bo, _, referee]) = Room::class(json!({}), json!({}));
    let television = room.television();
    let texts = ["talk", "claim", "reason", "name", "look", "crime", "note", "aside"].map(|it| format!("Turnip {it}"));
    let [talk, claim, reason, name, look, crime, note, aside] = &texts;
    room.play(&abe, json!({ "type": "say", "text": talk }));
    done(room.post(&abe, "/team/talk", json!({ "text": aside })));
    let effects =
        json!([{ "type": "add_character", "name": name, "description": look }, { "type": "crime", "text": crime }]);
    room.play(&ann, json!({ "type": "argue", "text": claim, "reasons": [reason], "effects": effects }));
    room.play(&referee, json!({ "type": "rate", "rating": "strong", "note": note }));
    room.play(&referee, json!({ "type": "allow" }));
    let heard = room.listen(&television, None);

    refused(room.post(&bo, "/hide", json!({ "text": talk })), 403, "host");
    refused(room.post(&referee, "/hide", json!({ "text": "Never said" })), 404, "text");
    for text in &texts {
        assert!(each(&room.rig.get(&referee, "/said")["said"], "text").contains(&json!(text)), "{text}");
        done(room.post(&referee, "/hide", json!({ "text": text })));
    }
    let pushed = lock(&heard).iter().rfind(|it| it["table"].is_object()).unwrap().to_string();
    assert!(pushed.contains("[hidden]") && !pushed.contains("Turnip"), "{pushed}");
    room.play(&bo, json!({ "type": "pass" }));
    room.finish(&referee);
    lock(&room.rig.machine.0).tables.get_mut(&0).unwrap().snapshot = None;
    room.rig.restart();
    for link in [&ann, &bo, &television, &referee] {
        let seen = room.everything(link);
        assert_eq!(seen.find("Turnip").map(|at| &seen[at.saturating_sub(200)..at + 20]), None);
    }
    done(room.look(&television, "/luck"));
    let record = room.rig.get(&television, "/record");
    room.rig.ok("POST /records", None, &record);
}

#[test]
fn a_muted_member_can_send_no_words_and_a_renamed_one_is_renamed_for_all() {
    let (mut room, [ann, _, bo, ..]) = Room::class(json!({}), json!({ "senders": "anyone" }));
    room.set(&ann, json!({ "muted": true, "name": "Annabel" }));
    refused(room.act(&ann, argue(RUDE)), 403, "muted");
    refused(room.post(&ann, "/team/talk", json!({ "text": RUDE })), 403, "muted");
    refused(room.post(&ann, "/team/draft", json!({ "name": "a", "base": "", "text": RUDE, "key": "k" })), 403, "muted");
    let route = room.member(&ann);
    refused(room.post(&ann, &route, json!({ "muted": false })), 403, "host");
    room.play(&ann, json!({ "type": "pass" }));
    let other = &room.people(&bo)["members"][0];
    assert_eq!((&other["name"], &other["muted"]), (&json!("Annabel"), &json!(false)));
}

#[test]
fn a_pause_stops_players_computers_and_clocks_and_gives_the_whole_time_back() {
    let seats = json!([{ "name": "toys", "computer": "random" }]);
    let mut room = Room::new(json!({ "scenario": "nutcracker", "door": "open", "seats": seats, "turn_seconds": 60 }));
    let (ann, television) = (room.join("Ann", "mice"), room.television());
    assert_eq!(room.rig.get(&ann, "")["prompt"]["deadline"], 60_000);
    assert_eq!(room.people(&television)["deadline"], 60_000);
    room.rig.wait(50);
    room.manage("/controls", json!({ "paused": true }));
    let steps = room.rig.steps(0);
    refused(room.act(&ann, json!({ "type": "end" })), 409, "paused");
    room.rig.restart();
    room.rig.wait(950);
    assert_eq!((room.rig.steps(0), room.people(&television)["deadline"].take()), (steps, Value::Null));
    room.manage("/controls", json!({ "paused": false }));
    assert_eq!(room.people(&television)["deadline"], 1_060_000);
    room.rig.wait(60);
    assert!(room.rig.get(&ann, "/log").to_string().contains("ran out of time"));
}

#[test]
fn an_assessment_after_the_game_is_held_for_the_host_and_can_be_muted_and_hidden() {
    let (mut room, [ann, _, bo, _, referee]) = Room::class(json!({}), json!({ "hold": true }));
    let (television, host) = (room.television(), room.host.clone());
    room.finish(&referee);
    let assess = |room: &mut Room, link: &Link| {
        let goal = room.rig.get(link, "")["view"]["debrief"]["to_assess"][0].take();
        room.act(link, json!({ "type": "assess", "goal": goal, "grade": "missed", "text": RUDE }))
    };
    room.set(&bo, json!({ "muted": true }));
    refused(assess(&mut room, &bo), 403, "muted");
    done(assess(&mut room, &ann));
    assert!(!room.everything(&television).contains(RUDE));
    let held = format!("/held/{}", room.people(&host)["held"][0]["id"]);
    room.manage(&held, json!({ "approve": true }));
    assert!(room.everything(&television).contains(RUDE));
    room.manage("/hide", json!({ "text": RUDE }));
    assert!(!room.everything(&television).contains(RUDE));
}

#[test]
fn a_hidden_name_is_gone_from_the_talk_that_was_spoken_in_it() {
    let (mut room, [ann, _, bo, _, referee]) = Room::class(json!({}), json!({}));
    let effects = json!([{ "type": "add_character", "name": "Turnip", "mine": true }]);
    room.play(&ann, json!({ "type": "argue", "text": "A stranger arrives.", "effects": effects }));
    room.play(&referee, json!({ "type": "allow" }));
    let voices = room.rig.get(&ann, "")["view"]["may"]["speak_as"].take();
    let voice = voices.as_array().unwrap().last().unwrap();
    room.play(&ann, json!({ "type": "say", "text": "Good evening.", "character": voice }));
    assert!(room.rig.get(&bo, "/log").to_string().contains(r#""voice":"Turnip""#));
    room.manage("/hide", json!({ "text": "Turnip" }));
    assert!(!room.everything(&bo).contains("Turnip"));
}
