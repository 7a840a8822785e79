use super::*;

#[test]
fn two_who_play_again_at_once_make_one_table_and_everyone_can_follow() {
    let mut room = Room::battle("open");
    let (ann, bo, television) = (room.join("Ann", "mice"), room.join("Bo", "toys"), room.television());
    let (heard, by_link) = (room.listen(&television, None), link(&room.made, "/seats/0/token"));
    refused(room.post(&ann, "/again", json!({})), 409, "not over");
    room.play(&ann, json!({ "type": "resign" }));
    refused(room.post(&television, "/again", json!({})), 403, "first");

    lock(&room.rig.machine.0).held = Some(Vec::new());
    let taps = [&ann, &bo].map(|link| room.rig.begin("POST /again", Some(link), &json!({ "swap": true })));
    lock(&room.rig.machine.0).held = None;
    room.rig.settle();
    let [next, second] = taps.map(|mut tap| done(tap.try_recv().unwrap().unwrap()));
    assert_eq!((&next, lock(&room.rig.machine.0).tables.len()), (&second, 2));
    assert_eq!(lock(&heard).last().unwrap()["people"]["next"], next);

    room.rig.restart();
    assert_eq!(done(room.post(&by_link, "/again", json!({}))), next);
    let follow = |link: &Link| Link(next["id"].as_str().unwrap().into(), link.1.clone());
    let seats = [&ann, &bo, &by_link, &television].map(|link| room.seat_of(&follow(link)));
    assert_eq!(seats, [json!(0), json!(1), json!(1), Value::Null]);
    room.made["code"] = room.people(&follow(&television))["code"].take();
    assert_eq!(room.join("Cy", 0).0, next["id"]);
}

#[test]
fn a_side_that_was_shared_out_changes_over_together_as_far_as_there_are_roles() {
    let seats = json!([
        { "name": "a", "roles": ["clara"] },
        { "name": "b", "roles": ["prince"] },
        { "name": "c", "roles": ["soldiers"] },
        { "name": "mice", "computer": "random" },
    ]);
    let mut room = Room::new(json!({ "scenario": "nutcracker", "seats": seats }));
    let links = ["a", "b", "c"].map(|name| {
        let seat = each(&room.made["seats"], "name").iter().position(|it| it == name).unwrap();
        link(&room.made, &format!("/seats/{seat}/token"))
    });
    room.play(&links[1], json!({ "type": "resign" }));
    let id = room.manage("/again", json!({ "swap": true }))["id"].as_str().unwrap().to_owned();
    let mut roles = links.map(|link| {
        let table = room.rig.get(&Link(id.clone(), link.1), "")["table"].take();
        table["seats"][table["you"].as_u64().unwrap() as usize]["roles"].to_string()
    });
    roles.sort();
    assert!(roles.contains(&r#"["king"]"#.into()) && roles.contains(&r#"["mice"]"#.into()), "{roles:?}");
}

#[test]
fn a_latecomer_has_a_seat_from_the_start_of_the_next_game() {
    let (mut room, [.., referee]) = Room::class(json!({}), json!({}));
    room.play(&referee, json!({ "type": "add_player", "name": "Owls" }));
    let late = room.join("Late", "Owls");
    room.manage("/admit", json!({}));
    room.finish(&referee);
    let id = done(room.post(&late, "/again", json!({})))["id"].as_str().unwrap().to_owned();
    let page = room.rig.get(&Link(id.clone(), late.1), "");
    assert_eq!((&page["table"]["you"], &page["table"]["seats"][3]["name"]), (&json!(3), &json!("Owls")));
    assert_eq!(room.seat_of(&Link(id, referee.1)), 0);
}

#[test]
fn no_pupil_takes_a_class_to_the_next_game_before_its_teacher() {
    let mut room = Room::new(json!({ "scenario": "nutcracker", "door": "open", "controls": { "gathering": true } }));
    let ann = room.join("Ann", 0);
    room.manage("/controls", json!({ "gathering": false }));
    room.play(&ann, json!({ "type": "resign" }));
    refused(room.post(&ann, "/again", json!({})), 403, "The host will");
    let next = room.manage("/again", json!({}));
    assert_eq!(done(room.post(&ann, "/again", json!({}))), next);
}
