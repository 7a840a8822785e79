use super::*;

const HOUR: u64 = 3600;
const TWO_DAYS: u64 = 48 * HOUR;

impl Room {
    fn schedule(&mut self, link: &Link) -> Value {
        self.people(link)["schedule"].take()
    }

    /// In hours since the clock began.
    fn due(&mut self) -> f64 {
        self.schedule(&self.host.clone())["due"].as_f64().unwrap() / 3.6e6
    }

    fn is_asked(&mut self, link: &Link) -> bool {
        self.rig.get(link, "")["prompt"].is_object()
    }

    /// Answers all that these seats are asked, by their hints.
    fn attend(&mut self, links: &[&Link]) {
        while let Some(link) = links.iter().find(|link| self.is_asked(link)) {
            let action = self.rig.get(link, "/hint")["action"].take();
            self.play(link, action);
        }
    }

    fn subscribe(&mut self, link: &Link) -> String {
        let topic = done(self.post(link, "/notices", Value::Null))["topic"].as_str().unwrap().to_owned();
        self.rig.wait(2);
        assert_eq!(self.letters(&topic), ["Your notices from this table will come here."]);
        topic
    }

    /// Takes the letters that have been sent to a topic.
    fn letters(&mut self, topic: &str) -> Vec<String> {
        let mut parts = lock(&self.rig.machine.0);
        parts.letters.extract_if(.., |(_, letter)| letter.topic == topic).map(|(_, letter)| letter.text).collect()
    }
}

#[test]
fn an_absent_player_costs_one_period_a_turn_in_every_order_of_play() {
    let orders = [
        json!({}),
        json!({ "order": "together" }),
        json!({ "adjudication": "pros-and-cons" }),
        json!({ "style": "role-play" }),
    ];
    for (settings, standing) in orders.into_iter().zip(["pass", "computer", "pass", "pass"]) {
        let (mut room, [ann, _, bo, _, referee]) = Room::class_at_moves(settings.clone());
        room.manage("/schedule", json!({ "seconds": TWO_DAYS, "standing": standing }));
        for turn in 1..=3 {
            room.attend(&[&ann, &referee]);
            room.rig.wait(TWO_DAYS - 1);
            assert!(room.due() == f64::from(48 * turn) && room.is_asked(&bo), "turn {turn} of {settings}");
            room.rig.restart();
            room.rig.wait(1);
        }
        let late = room.rig.get(&bo, "/log?limit=200").to_string().matches("ran out of time").count();
        assert_eq!((late, room.rig.get(&ann, "/log").to_string().contains("ran out")), (3, false), "{settings}");
    }
}

#[test]
fn in_the_battle_each_go_has_its_deadline_and_an_absent_side_is_waited_for_once_a_turn() {
    for standing in ["pass", "computer"] {
        let mut room = Room::battle("open");
        let (mice, toys) = (room.join("Ann", "mice"), room.join("Bo", "toys"));
        room.manage("/schedule", json!({ "seconds": TWO_DAYS }));
        done(room.post(&toys, "/standing", json!({ "standing": standing })));
        room.rig.wait(HOUR);
        assert_eq!(room.due(), 48.0);
        room.attend(&[&mice]);
        assert_eq!(room.due(), 49.0);
        let before = room.rig.steps(0);
        room.rig.wait(TWO_DAYS);
        assert!(room.is_asked(&mice) && room.due() == 97.0);
        assert_eq!(room.rig.steps(0) > before + 2, standing == "computer");
        let clock = room.schedule(&toys)["seats"][0].take();
        assert_eq!((&clock["missed"], &clock["absent"]), (&json!(49 * HOUR * 1000), &json!(false)));
    }
}

#[test]
fn one_who_was_kept_waiting_has_time_and_one_who_comes_back_is_waited_for() {
    let (mut room, [ann, abe, bo, _, referee]) = Room::class(json!({}), json!({}));
    room.manage("/schedule", json!({ "seconds": TWO_DAYS }));
    room.rig.wait(TWO_DAYS);
    let seats = room.schedule(&referee)["seats"].take();
    assert_eq!(each(&seats, "absent"), [true, false]);
    assert_eq!(each(&seats, "deadline"), [Value::Null, json!(60 * HOUR * 1000)]);
    assert_eq!(each(&room.schedule(&bo)["seats"], "seat"), [2]);
    assert_eq!(room.schedule(&room.host.clone())["seats"], json!([]));
    refused(room.post(&abe, "/standing", json!({ "standing": "computer" })), 403, "captain");
    done(room.post(&abe, "/standing", json!({ "back": true })));
    assert_eq!(room.schedule(&ann)["seats"][0]["absent"], false);
}

#[test]
fn set_times_are_kept_across_a_change_of_the_clocks_and_go_on_after_the_last() {
    let (mut room, [ann, _, bo, _, referee]) = Room::class_at_moves(json!({}));
    // The first is too soon to be fair, and the week before the last is an hour short.
    let times = [10, 178, 345].map(|hours| hours * HOUR * 1000);
    room.manage("/schedule", json!({ "seconds": 168 * HOUR, "times": times }));
    for (due, wait) in [(178.0, 178), (345.0, 167), (513.0, 0)] {
        room.attend(&[&ann, &referee]);
        assert!(room.due() == due && room.is_asked(&bo), "{} for {due}", room.due());
        room.rig.wait(wait * HOUR);
    }
    room.manage("/schedule", json!({ "due": 600 * HOUR * 1000 }));
    assert_eq!(room.due(), 600.0);
    for (body, cause) in [
        (json!({ "seconds": 5 }), "a minute"),
        (json!({ "times": times }), "`seconds`"),
        (json!({ "seconds": 60, "times": [2, 1] }), "later than the last"),
        (json!({ "seconds": 60, "times": [u64::MAX] }), "ten years"),
        (json!({ "seconds": 60, "due": 1 }), "future"),
    ] {
        refused(room.post(&referee, "/schedule", body), 400, cause);
    }
    refused(room.post(&ann, "/schedule", json!({ "seconds": 60 })), 403, "host");
    assert_eq!(room.due(), 600.0);
}

#[test]
fn no_deadline_runs_in_a_pause_or_for_an_argument_that_awaits_approval_or_once_it_is_ended() {
    let (mut room, [ann, .., referee]) = Room::class(json!({}), json!({ "paused": true, "hold": true }));
    room.manage("/schedule", json!({ "seconds": TWO_DAYS }));
    let steps = room.rig.steps(0);
    room.rig.wait(100 * HOUR);
    room.manage("/controls", json!({ "paused": false }));
    assert_eq!(room.due(), 148.0);
    room.play(&ann, argue("It rains."));
    room.rig.wait(100 * HOUR);
    let held = format!("/held/{}", room.people(&referee)["held"][0]["id"]);
    done(room.post(&referee, &held, json!({ "approve": false })));
    assert_eq!(room.schedule(&ann)["seats"][0]["deadline"], 212 * HOUR * 1000);
    room.rig.ok("DELETE /schedule", Some(&referee), &Value::Null);
    room.rig.wait(100 * HOUR);
    assert_eq!((room.rig.steps(0), room.schedule(&ann)), (steps, Value::Null));
}

#[test]
fn words_that_await_approval_are_not_chased_and_their_seat_is_told_when_they_come_back() {
    let (mut room, [ann, _, bo, _, referee]) =
        Room::class(json!({ "adjudication": "pros-and-cons" }), json!({ "hold": true }));
    room.manage("/schedule", json!({ "seconds": TWO_DAYS }));
    let judge = |room: &mut Room, approve: bool| {
        let held = format!("/held/{}", room.people(&referee)["held"][0]["id"]);
        done(room.post(&referee, &held, json!({ "approve": approve })));
    };
    let anns = room.subscribe(&ann);
    room.play(&ann, argue("It rains."));
    room.rig.wait(60);
    assert!(room.letters(&anns).is_empty());
    judge(&mut room, false);
    room.rig.wait(60);
    assert_eq!(room.letters(&anns), ["It is your turn. You have 47 hours."]);

    room.play(&ann, argue("It pours."));
    judge(&mut room, true);
    room.play(&bo, json!({ "type": "say", "text": "Let me think." }));
    assert_eq!(room.schedule(&bo)["seats"][0]["deadline"], TWO_DAYS * 1000);
    room.play(&bo, json!({ "type": "answer", "cons": ["It is August."] }));
    assert!(room.schedule(&bo)["seats"][0]["deadline"].is_null());
}

#[test]
fn an_argument_that_was_never_judged_excuses_its_seat_from_no_later_deadline() {
    let (mut room, [ann, _, bo, ..]) = Room::class(json!({}), json!({ "hold": true }));
    room.manage("/schedule", json!({ "seconds": TWO_DAYS }));
    room.play(&ann, argue("It rains."));
    room.play(&ann, json!({ "type": "pass" }));
    room.play(&bo, json!({ "type": "pass" }));
    assert_eq!(each(&room.people(&ann)["held"], "words"), [json!(["It rains."])]);
    assert_eq!(room.schedule(&ann)["seats"][0]["deadline"], TWO_DAYS * 1000);
}

#[test]
fn each_person_is_told_of_their_own_turn_reminded_once_and_told_what_they_missed() {
    let (mut room, [ann, _, bo, _, referee]) = Room::class(json!({}), json!({}));
    room.manage("/schedule", json!({ "seconds": TWO_DAYS }));
    let [anns, bos, referees] = [&ann, &bo, &referee].map(|link| room.subscribe(link));
    assert!(anns != bos && anns.len() == 40 && !room.everything(&referee).contains(&anns));
    room.rig.wait(60);
    assert_eq!((room.letters(&anns), room.letters(&bos)), (vec!["It is your turn. You have 47 hours.".into()], vec![]));
    room.rig.restart();
    room.rig.wait(36 * HOUR - 66);
    assert_eq!(room.letters(&anns), ["The table is still waiting for you. You have 12 hours."]);
    room.rig.wait(12 * HOUR);
    assert_eq!(room.letters(&anns), ["You missed the deadline, so your standing action was taken."]);

    // Bo answers within the minute, and so is not told.
    room.play(&bo, json!({ "type": "argue", "text": "Marzipan is hidden.", "secret": true }));
    room.rig.wait(60);
    assert_eq!((room.letters(&referees), room.letters(&bos)), (vec!["It is your turn.".into()], vec![]));
    room.finish(&referee);
    room.rig.wait(60);
    assert_eq!(room.letters(&bos), ["The game is over."]);

    let next = Link(room.manage("/again", json!({}))["id"].as_str().unwrap().to_owned(), ann.1);
    let people = room.people(&next);
    assert_eq!((&people["topic"], &people["schedule"]["seconds"]), (&json!(anns), &json!(TWO_DAYS)));
}

#[test]
fn a_letter_is_tried_until_it_arrives_and_none_goes_to_one_who_is_cut_off() {
    let (mut room, [ann, abe, ..]) = Room::class(json!({}), json!({}));
    let seat_link = link(&room.made, "/seats/1/token");
    let [removed, abes, reissued] = [&ann, &abe, &seat_link].map(|link| room.subscribe(link));
    lock(&room.rig.machine.0).post_is_down = true;
    for seconds in [60, 14, 1, 29, 1] {
        room.rig.wait(seconds);
    }
    assert_eq!([&removed, &abes, &reissued].map(|topic| room.letters(topic).len()), [3; 3]);
    room.manage("/revoke", json!({ "token": ann.1 }));
    room.manage("/seats/1/link", json!({}));
    lock(&room.rig.machine.0).post_is_down = false;
    room.rig.restart();
    room.rig.wait(HOUR);
    room.rig.wait(HOUR);
    assert_eq!([&removed, &abes, &reissued].map(|topic| room.letters(topic).len()), [0, 1, 0]);

    assert!(room.rig.ok("DELETE /notices", Some(&abe), &Value::Null)["topic"].is_null());
    assert_ne!(room.subscribe(&abe), abes);
    for watcher in [link(&room.made, "/watch"), room.television()] {
        refused(room.post(&watcher, "/notices", Value::Null), 403, "watches");
    }
}

#[test]
fn trial_notices_run_out_for_a_link_and_for_an_address_but_anyone_may_still_subscribe() {
    let mut room = Room::battle("open");
    let ann = room.join("Ann", 0);
    for _ in 0..5 {
        room.subscribe(&ann);
    }
    refused(room.post(&ann, "/notices", Value::Null), 429, "Try again in 60 minutes");
    room.rig.ok("DELETE /notices", Some(&ann), &Value::Null);
    let topic = done(room.post(&ann, "/notices", Value::Null))["topic"].as_str().unwrap().to_owned();
    room.rig.wait(2);
    assert!(room.letters(&topic).is_empty(), "stopping and starting again is no way round");

    for n in 0..11 {
        let pupil = room.join(&format!("Pupil {n}"), Value::Null);
        (0..5).for_each(|_| drop(room.subscribe(&pupil)));
    }
    let bo = room.join("Bo", 0);
    assert!(done(room.post(&bo, "/notices", Value::Null))["topic"].is_string());
    refused(room.post(&bo, "/notices", Value::Null), 429, "enough tests");
    room.rig.address = "home";
    room.subscribe(&bo);
    room.rig.wait(HOUR);
    room.subscribe(&ann);
}

#[test]
fn notices_and_standing_actions_change_no_byte_for_anyone_else() {
    let seen = [false, true].map(|busy| {
        let (mut room, [ann, _, bo, ..]) = Room::class(json!({}), json!({}));
        room.manage("/schedule", json!({ "seconds": TWO_DAYS }));
        let outsiders = [bo, room.television(), room.host.clone()];
        let sockets = outsiders.each_ref().map(|link| room.listen(link, None));
        if busy {
            room.subscribe(&ann);
            done(room.post(&ann, "/standing", json!({ "standing": "computer" })));
        }
        room.rig.wait(40 * HOUR);
        (outsiders.each_ref().map(|link| room.everything(link)), sockets.map(|heard| lock(&heard).clone()))
    });
    assert!(seen[0] == seen[1]);
}
