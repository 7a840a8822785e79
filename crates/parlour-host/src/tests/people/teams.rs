use super::*;

#[test]
fn the_captain_sends_unless_the_host_lets_anyone_and_another_leads_when_they_leave() {
    let (mut room, [ann, abe, bo, bea, referee]) = Room::class(json!({}), json!({}));
    refused(room.act(&abe, argue("Mine.")), 403, "Ann is your captain");
    room.play(&abe, json!({ "type": "say", "text": "Anyone may talk." }));
    let route = room.member(&abe);
    refused(room.post(&abe, &route, json!({ "captain": true })), 403, "host");
    done(room.post(&ann, &route, json!({ "captain": true })));
    done(room.rig.call(&format!("DELETE {route}"), Some(&referee), &Value::Null));
    room.play(&ann, json!({ "type": "pass" }));

    refused(room.act(&bea, argue("Mine.")), 403, "Bo is your captain");
    room.manage("/controls", json!({ "senders": "anyone" }));
    assert_eq!(room.play(&bea, argue("Mine."))["view"], room.rig.get(&bo, "")["view"]);
}

#[test]
fn two_who_write_at_once_both_keep_their_words_and_both_are_credited() {
    let (mut room, [ann, abe, bo, _, referee]) = Room::class(json!({}), json!({}));
    let write = |room: &mut Room, link, base: &str, text: &str| {
        let change = json!({ "name": "text", "base": base, "text": text, "key": text });
        done(room.post(link, "/team/draft", change))["drafts"]["text"].take()
    };
    write(&mut room, &ann, "", "Balbi creeps in.");
    write(&mut room, &ann, "Balbi creeps in.", "Old Balbi creeps in.");
    for _resend in 0..2 {
        let merged = write(&mut room, &abe, "Balbi creeps in.", "Balbi creeps in. Nobody hears.");
        assert_eq!(merged, "Old Balbi creeps in. Nobody hears.");
    }
    room.rig.restart();
    let text = room.people(&ann)["drafts"]["text"].take();
    assert_eq!(room.people(&bo)["drafts"], json!({}));
    room.play(&ann, argue(text.as_str().unwrap()));

    refused(room.look(&room.host.clone(), "/contributions"), 403, "before the game ends");
    let work = room.rig.get(&referee, "/contributions")["members"].take();
    assert_eq!(each(&work, "words"), [4, 2, 0, 0]);
    assert_eq!(each(&work, "sent"), [json!([text]), json!([]), json!([]), json!([])]);
    assert_eq!(each(&work, "drafted"), [json!([text]), json!([text]), json!([]), json!([])]);
}

#[test]
fn a_poll_counts_teams_or_people_as_the_host_chooses() {
    let vote = |percent: u8| json!({ "type": "vote", "percent": percent });
    for (polls, chance) in [("teams", "polled at 20%"), ("people", "polled at 30%")] {
        let (mut room, [ann, abe, bo, bea, _]) =
            Room::class(json!({ "adjudication": "poll" }), json!({ "polls": polls }));
        room.play(&ann, argue("It rains."));
        refused(room.act(&ann, json!({ "type": "votes", "percents": [99, 99, 99] })), 403, "Only the table");
        if polls == "people" {
            room.play(&abe, vote(1));
            room.play(&abe, vote(90));
            room.play(&bea, json!({ "type": "pass" }));
            assert_eq!(room.people(&ann)["voted"], json!([2]));
        } else {
            refused(room.act(&abe, vote(90)), 403, "captain");
        }
        room.play(&ann, vote(10));
        let page = room.play(&bo, vote(30)).to_string();
        assert!(page.contains(chance), "{page}");
    }
}

#[test]
fn votes_that_were_cast_count_when_the_captain_hands_them_in_or_time_runs_out() {
    let (mut room, [ann, abe, _, bea, _]) =
        Room::class(json!({ "adjudication": "poll" }), json!({ "polls": "people" }));
    room.play(&ann, argue("It rains."));
    room.manage("/timer", json!({ "turn_seconds": 60 }));
    refused(room.post(&ann, "/team/count", json!({})), 409, "Nobody");
    room.play(&abe, json!({ "type": "vote", "percent": 80 }));
    room.play(&bea, json!({ "type": "vote", "percent": 60 }));
    done(room.post(&ann, "/team/count", json!({})));
    room.rig.wait(60);
    assert!(room.rig.get(&ann, "").to_string().contains("polled at 70%"));
}

#[test]
fn muting_a_captain_leaves_the_team_a_voice() {
    let (mut room, [ann, abe, ..]) = Room::class(json!({}), json!({}));
    room.set(&ann, json!({ "muted": true }));
    refused(room.act(&ann, json!({ "type": "pass" })), 403, "Abe is your captain");
    let (third, route) = (room.join("Al", 1), room.member(&abe));
    room.manage("/admit", json!({}));
    done(room.rig.call(&format!("DELETE {route}"), Some(&abe), &Value::Null));
    room.play(&third, argue("It rains."));
}

#[test]
fn evening_up_moves_only_the_last_to_crowd_a_team() {
    let mut room = Room::new(json!({ "scenario": "river", "door": "open", "controls": { "gathering": true } }));
    for n in 0..28 {
        room.join(&format!("Pupil {n}"), [json!(1), json!(2), Value::Null][(n / 12).min(2)].clone());
    }
    let people = room.manage("/deal", json!({ "even": true }));
    let seats = each(&people["members"], "seat");
    assert_eq!((1..=7).map(|seat| seats.iter().filter(|it| **it == seat).count()).collect::<Vec<_>>(), [4; 7]);
    assert_eq!([&seats[..4], &seats[12..16]], [[1; 4], [2; 4]]);
    assert_eq!(people["dealable"], false);
    let mut room = Room::new(json!({ "scenario": "dresden", "door": "open", "controls": { "gathering": true } }));
    assert_eq!(room.people(&room.host.clone())["dealable"], true);
}

#[test]
fn the_referee_is_told_which_of_a_team_wrote_each_thing_and_data_in_a_draft_is_no_word() {
    let (mut room, [ann, abe, bo, bea, referee]) = Room::class(json!({}), json!({}));
    room.play(&abe, json!({ "type": "say", "text": "Sir smells." }));
    room.play(&referee, json!({ "type": "narrate", "text": "Night falls." }));
    room.play(&ann, argue("It rains."));
    done(room.post(&bea, "/team/talk", json!({ "text": "Ha!" })));
    room.rig.restart();
    let mut said = room.rig.get(&referee, "/said")["said"].take();
    said.as_array_mut().unwrap().sort_by_key(|it| it["text"].to_string());
    assert_eq!(each(&said, "member"), [json!(4), json!(1), Value::Null, json!(2)]);
    let to_host = room.rig.get(&room.host.clone(), "/said")["said"].take();
    assert_eq!(each(&to_host, "member"), [Value::Null, Value::Null, Value::Null]);

    done(room.post(&bo, "/team/draft", json!({ "name": "n", "base": "", "text": r#"[] {"a":1} one"#, "key": "k" })));
    assert_eq!(room.rig.get(&referee, "/contributions")["members"][2]["words"], 1);
}
