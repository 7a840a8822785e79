use super::*;

const SECRET: &str = "marzipan at midnight";

#[test]
fn what_a_team_does_in_private_changes_no_byte_for_anyone_else() {
    let seen = [false, true].map(|busy| {
        let (mut room, [ann, abe, bo, _, referee]) = Room::class(json!({}), json!({ "hold": true }));
        let outsiders = [bo, room.television(), room.join("Watcher", Value::Null), room.host.clone()];
        let sockets = outsiders.each_ref().map(|link| room.listen(link, None));
        if busy {
            done(room.post(&abe, "/team/talk", json!({ "text": SECRET })));
            done(room.post(&abe, "/team/draft", json!({ "name": "text", "base": "", "text": SECRET, "key": "k" })));
            room.play(&ann, json!({ "type": "say", "text": SECRET, "to": [0] }));
            let held = format!("/held/{}", room.people(&referee)["held"][0]["id"]);
            refused(room.post(&room.host.clone(), &held, json!({ "approve": true })), 404, "held");
            done(room.post(&referee, &held, json!({ "approve": true })));
            room.play(&ann, json!({ "type": "argue", "text": SECRET, "secret": true }));
            assert!([&ann, &referee].iter().all(|link| room.everything(link).contains(SECRET)));
            refused(room.post(&room.host.clone(), "/hide", json!({ "text": SECRET })), 404, "text");
            done(room.post(&referee, "/hide", json!({ "text": SECRET })));
        }
        (outsiders.each_ref().map(|link| room.everything(link)), sockets.map(|heard| lock(&heard).clone()))
    });
    assert!(seen[0] == seen[1]);
}

#[test]
fn one_who_is_moved_has_the_new_teams_page_and_neither_teams_earlier_talk() {
    let (mut room, [ann, abe, bo, ..]) = Room::class(json!({}), json!({}));
    done(room.post(&bo, "/team/talk", json!({ "text": "Before." })));
    done(room.post(&ann, "/team/talk", json!({ "text": "Ours." })));
    let heard = room.listen(&abe, None);
    room.set(&abe, json!({ "seat": 2 }));
    assert_eq!(lock(&heard).last(), Some(&room.rig.get(&bo, "")));
    done(room.post(&bo, "/team/talk", json!({ "text": "After." })));
    assert_eq!(each(&room.people(&abe)["talk"], "text"), ["After."]);
}

#[test]
fn private_talk_stays_private_after_the_game_unless_the_table_was_told_otherwise() {
    let tables = [
        (json!({ "door": "open" }), false),
        (json!({ "door": "open", "controls": { "private_talk": "revealed" } }), true),
        (json!({}), true),
    ];
    for (mut table, revealed) in tables {
        (table["scenario"], table["players"]) = (json!("dresden"), json!(3));
        let mut room = Room::new(table);
        let [referee, ann, bo, cy] = [0, 1, 2, 3].map(|seat| link(&room.made, &format!("/seats/{seat}/token")));
        room.manage("/deal/parts", json!({}));
        room.play(&referee, json!({ "type": "deal_sides" }));
        room.play(&referee, json!({ "type": "begin" }));
        room.play(&ann, json!({ "type": "say", "text": SECRET, "to": [2] }));
        let offer =
            json!({ "type": "parley", "with": 1, "terms": "alliance", "stance": "offer", "text": "Yes, marzipan." });
        room.play(&bo, offer);
        room.play(&referee, json!({ "type": "whisper", "text": "More marzipan.", "to": [1] }));
        if !revealed {
            refused(room.post(&referee, "/controls", json!({ "private_talk": "revealed" })), 409, "stays private");
        }
        room.finish(&referee);
        for link in [&cy, &link(&room.made, "/watch"), &room.host.clone()] {
            let pushed = json!(*lock(&room.listen(link, Some(0)))).to_string();
            assert_eq!([room.everything(link), pushed].map(|seen| seen.contains("marzipan")), [revealed; 2]);
            assert_eq!(room.rig.get(link, "/luck")["caveats"], json!([]));
        }
        assert!(room.rig.get(&bo, "/replay?as=0").to_string().contains(SECRET));
    }
}
