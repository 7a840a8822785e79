use super::*;
use crate::api::Request;

#[test]
fn a_code_as_people_type_it_seats_them_with_no_step_and_outlasts_a_restart() {
    let mut room = Room::battle("open");
    let code = room.made["code"].as_str().unwrap().to_lowercase();
    let typed = format!(" {} {} ", &code[..3], &code[3..]);
    let door = room.rig.ok(&format!("GET /doors/{}", typed.replace(' ', "%20")), None, &Value::Null);
    assert_eq!(each(&door["seats"], "name"), ["toys", "mice"]);

    let joined = room.rig.ok("POST /join", None, &json!({ "code": typed, "name": " Zoë\u{202e} ", "seat": "Mice" }));
    let (zoe, sam) = (link(&joined, "/token"), room.join("Sam", 1));
    assert_eq!((room.seat_of(&zoe), room.seat_of(&sam), room.rig.steps(0)), (json!(1), json!(1), 1));
    room.rig.restart();
    assert_eq!(each(&room.people(&sam)["members"], "name"), ["Zoë", "Sam"]);
    room.play(&zoe, json!({ "type": "end" }));
    room.join("Late", Value::Null);
    refused(room.knock(" ", 0), 400, "name");
    refused(room.knock("Ida", 7), 400, "no such seat");
}

#[test]
fn a_table_made_the_released_way_has_no_way_in_until_its_host_makes_one() {
    let mut room = Room::new(json!({ "scenario": "nutcracker" }));
    assert_eq!((&room.made["code"].clone(), &room.people(&room.host.clone())["door"]), (&Value::Null, &json!("shut")));
    refused(room.rig.call("POST /join", None, &json!({ "code": "", "name": "Eve" })), 404, "code");
    refused(room.post(&link(&room.made, "/seats/0/token"), "/door", json!({ "door": "open" })), 403, "host");
    room.made["code"] = room.manage("/door", json!({ "door": "shut" }))["code"].take();
    refused(room.knock("Eve", 0), 403, "shut");
    room.manage("/door", json!({ "door": "open" }));
    room.join("Eve", 0);
}

#[test]
fn one_who_knocks_sees_nothing_until_admitted_and_then_has_a_page_at_once() {
    let mut room = Room::battle("knock");
    let (ann, bo) = (room.join("Ann", 0), room.join("Bo", 1));
    let heard = room.listen(&ann, None);
    refused(room.look(&ann, ""), 403, "waiting");
    assert_eq!(each(&room.people(&ann)["members"], "name"), ["Ann"]);
    assert!(lock(&heard).iter().all(|message| message["view"].is_null()));
    refused(room.post(&bo, "/admit", json!({})), 403, "waiting");
    room.manage("/admit", json!({}));
    assert_eq!(lock(&heard).last().unwrap()["table"]["you"], 0);
    assert_eq!(each(&room.people(&bo)["members"], "here"), [true, false]);
}

#[test]
fn the_code_never_gives_the_referees_seat_and_a_seat_with_a_secret_needs_approval() {
    let (mut room, [ann, abe, ..]) = Room::class(json!({}), json!({}));
    refused(room.knock("Eve", 0), 403, "referee");
    let route = room.member(&abe);
    refused(room.post(&room.host.clone(), &route, json!({ "seat": 0 })), 403, "referee");

    let eve = room.join("Eve", 1);
    done(room.post(&abe, &route, json!({ "seat": 2 })));
    assert_eq!([&eve, &abe].map(|link| room.seat_of(link)), [Value::Null, json!(1)]);
    room.set(&eve, json!({ "admit": false }));
    room.manage("/admit", json!({}));
    assert_eq!([&eve, &abe].map(|link| room.seat_of(link)), [Value::Null, json!(2)]);
    assert_eq!(room.people(&ann)["departed"], 1);
}

#[test]
fn while_a_class_gathers_anyone_may_change_teams_and_nobody_reads_a_brief() {
    let mut room = Room::new(json!({ "scenario": "strait", "door": "open", "controls": { "gathering": true } }));
    let (ann, watch) = (room.join("Ann", 1), link(&room.made, "/watch"));
    let route = room.member(&ann);
    done(room.post(&ann, &route, json!({ "seat": 2 })));
    assert_eq!(room.rig.get(&ann, ""), room.rig.get(&watch, ""));
    room.manage("/controls", json!({ "gathering": false }));
    let late = room.join("Late", 2);
    assert_eq!([&ann, &late].map(|link| room.seat_of(link)), [json!(2), Value::Null]);
}

#[test]
fn wrong_codes_are_slowed_and_sixty_right_ones_from_the_same_school_are_not() {
    let mut room = Room::new(json!({ "scenario": "dresden", "players": 24, "door": "open" }));
    let code = room.made["code"].clone();
    let from = |room: &mut Room, address: &str, code: &Value, name: String| {
        let mut request = Request::new("POST", "/api/join", json!({ "code": code, "name": name }).to_string().into());
        request.address = address.into();
        let api = Arc::clone(&room.rig.api);
        room.rig.start(async move { api.answer(request).await.status }).try_recv().unwrap().unwrap()
    };
    let guesses: Vec<u16> = (0..40).map(|_| from(&mut room, "guesser", &json!("CCCCCC"), "Eve".into())).collect();
    assert_eq!(guesses, [[404; 30].as_slice(), &[429; 10]].concat());
    assert_eq!(from(&mut room, "guesser", &code, "Eve".into()), 429, "a lucky guess is no different");
    for n in 0..60 {
        assert_eq!(from(&mut room, "school", &code, format!("Pupil {n}")), 200);
        from(&mut room, "school", &json!("TYPO"), "Pupil".into());
    }
    refused(room.knock("One more", Value::Null), 429, "60 people");

    let seats = each(&room.manage("/deal", json!({}))["members"], "seat");
    let sizes: Vec<usize> = (1..=24).map(|seat| seats.iter().filter(|it| **it == seat).count()).collect();
    assert!(sizes.iter().all(|size| (2..=3).contains(size)) && sizes.iter().sum::<usize>() == 60, "{sizes:?}");
    room.manage("/deal/parts", json!({}));
    let referee = link(&room.made, "/seats/0/token");
    room.play(&referee, json!({ "type": "deal_sides" }));
    room.play(&referee, json!({ "type": "begin" }));
    room.rig.follow_hints(&room.made.clone(), 40);
}

#[test]
fn a_code_ends_when_it_is_changed_and_with_its_game() {
    let mut room = Room::battle("open");
    let ann = room.join("Ann", 0);
    let new = room.manage("/door", json!({ "new_code": true }))["code"].take();
    refused(room.knock("Bo", 1), 404, "code");
    room.made["code"] = new;
    room.join("Bo", 1);
    room.play(&ann, json!({ "type": "resign" }));
    refused(room.knock("Cy", 1), 404, "code");
}

#[test]
fn one_who_lost_a_phone_comes_back_by_name_only_with_approval() {
    let mut room = Room::battle("open");
    let old = room.join("Ann", 0);
    let (new, other) = (room.join("ann", Value::Null), room.join("Ann", 1));
    room.manage("/admit", json!({}));
    refused(room.look(&new, ""), 403, "waiting");
    room.set(&new, json!({ "admit": true }));
    assert_eq!((room.seat_of(&new), room.look(&old, "").0), (json!(0), 401));
    let people = room.set(&other, json!({ "namesake": true, "admit": true }));
    assert_eq!(
        (each(&people["members"], "name"), room.seat_of(&other)),
        (vec![json!("Ann"), json!("Ann 2")], json!(1))
    );
}

#[test]
fn a_member_a_seat_link_and_a_spectators_link_are_each_revoked_at_once() {
    let mut room = Room::battle("open");
    for link in [room.join("Ann", 0), link(&room.made, "/seats/1/token"), link(&room.made, "/watch")] {
        let heard = room.listen(&link, None);
        refused(room.post(&link, "/revoke", json!({ "token": link.1 })), 403, "host");
        room.manage("/revoke", json!({ "token": link.1 }));
        assert_eq!(lock(&heard).last(), Some(&json!({ "closed": 401 })));
        room.rig.restart();
        assert_eq!(room.look(&link, "").0, 401);
    }
}

#[test]
fn devices_past_the_sixteenth_on_a_seats_link_commit_nothing() {
    let mut room = Room::battle("shut");
    let Link(id, token) = link(&room.made, "/seats/0/token");
    for device in (0..20).cycle().take(60) {
        let mut request = Request::new("GET", &format!("/api/tables/{id}"), Vec::new());
        (request.token, request.device) = (Some(token.clone()), Some(format!("tablet {device}")));
        let api = Arc::clone(&room.rig.api);
        drop(room.rig.start(async move { api.answer(request).await }));
    }
    assert_eq!(room.rig.steps(0), 17);
}

#[test]
fn a_host_in_a_browser_says_why_it_has_no_door() {
    let table = json!({ "scenario": "nutcracker", "door": "open" });
    refused(Rig::new(true).call("POST /tables", None, &table), 403, "No other device");
}

#[test]
fn a_name_can_be_seen_stays_on_its_line_and_cannot_pass_for_another() {
    let mut room = Room::battle("open");
    for blank in ["\u{200d}", "\u{301}", "\u{3164}\u{115f}", "\u{fe0f} \u{e0020}"] {
        refused(room.knock(blank, 0), 400, "name");
    }
    let kept = ["Mei Ling", "👩\u{200d}🚀", "Ọ\u{300}ṣun", "प्रिया"];
    for name in kept.into_iter().chain([&*format!("X{}", "\u{351}\u{200d}".repeat(30))]) {
        room.join(name, 0);
    }
    let names = each(&room.people(&room.host.clone())["members"], "name");
    assert_eq!(names[..4], kept);
    assert_eq!(names[4].as_str().unwrap().matches('\u{351}').count(), 2);
    for double in ["Mei Ling\u{200c}", "meiling"] {
        let double = room.join(double, 1);
        refused(room.look(&double, ""), 403, "waiting");
    }
}
