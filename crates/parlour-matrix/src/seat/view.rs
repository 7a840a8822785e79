//! A seat's view, and a player's dossier.

use crate::v2::{
    grammar::capital,
    scenario::Subject,
    wire::{Brief, Case, Debrief, Dossier, FactionView, LIMITS, LeaveView, PlayerView, SideView, TrackView, View, Who},
    world::{Change, Kind, Mind, Plea, Slot, Step, role_id},
};

impl Mind<'_> {
    pub fn view(&self) -> View {
        self.view_with(false)
    }

    /// The view, perhaps with every picture `linked` by its route.
    pub fn view_with(&self, linked: bool) -> View {
        let numbers = || self.common.dockets.iter().map(|docket| docket.number);
        let charges = |kind| self.board.all(kind).map(|key| self.charge(key)).collect();
        let mut view = View {
            treasures: self.board.treasures().map(|key| self.treasure_view(key, linked)).collect(),
            crimes: charges(Kind::Crime),
            evidence: charges(Kind::Evidence),
            facts: numbers().filter_map(|number| self.fact_view(number)).collect(),
            arguments: numbers().flat_map(|number| self.argument_views(number)).collect(),
            deals: self.deal_views(),
            ..self.outline(linked)
        };
        view.may.reveal = self.common.secrets().filter(|&number| self.offers_to_reveal(number)).collect();
        if let Some(dossier) = &mut view.dossier {
            let listed = |own| self.common.secrets().filter(|&number| self.in_dossier(number) == Some(own)).collect();
            (dossier.secrets, dossier.learned) = (listed(true), listed(false));
        }
        if let Some(desk) = &mut view.desk {
            desk.readers = self.private.readers.iter().filter_map(|entry| self.readers_view(entry.0)).collect();
        }
        view
    }

    /// The view with nothing in the lists that grow with the game, which `rows.rs` names.
    pub fn outline(&self, linked: bool) -> View {
        let (book, clock) = (self.book, &self.common.clock);
        let side = |it: &crate::v2::scenario::Camp| SideView {
            id: it.id.clone(),
            name: it.name.clone(),
            brief: it.brief.clone(),
        };
        let of_sides = book.aims.iter().filter(|aim| book.sides.iter().any(|side| side.id == aim.owner));
        View {
            title: book.title.clone(),
            brief: book.brief.clone(),
            art: book.look.art.clone(),
            picture: book.look.shown(linked),
            geography: book.geography.clone(),
            settings: book.settings,
            limits: LIMITS,
            me: self.me,
            turn: clock.turn,
            turns: clock.last_turn,
            phase: clock.phase,
            players: self.player_views(),
            order: clock.order.clone(),
            sides: book.sides.iter().map(side).collect(),
            factions: self.faction_views(),
            tracks: self.track_views(),
            scoring: of_sides.map(|aim| self.goal(aim)).collect(),
            places: self.board.all(Kind::Place).map(|key| self.place_view(key, linked)).collect(),
            characters: self.character_views(linked),
            treasures: Vec::new(),
            crimes: Vec::new(),
            evidence: Vec::new(),
            facts: Vec::new(),
            arguments: Vec::new(),
            waived: clock.waived.clone(),
            asks: self.asks(),
            may: self.may(),
            dossier: self.me.and_then(|me| self.dossier(me)),
            desk: self.is_referee().then(|| self.desk()),
            debrief: self.debrief(),
            ending: self.common.ending.clone(),
            deals: Vec::new(),
            procedure: self.procedure_view(),
        }
    }

    fn debrief(&self) -> Debrief {
        let (notes, open) = (self.notes().clone(), self.is_referee() || self.common.ending.is_some());
        let questions = if open { self.book.questions.clone() } else { Vec::new() };
        Debrief { questions, moments: notes.moments, assessments: notes.assessments, to_assess: self.to_assess() }
    }

    fn player_views(&self) -> Vec<PlayerView> {
        let views = self.common.players.iter().map(|player| PlayerView {
            id: player.who,
            name: self.person(player.who).into(),
            role: role_id(player.who),
            faction: self.faction_id(player.who),
            side: self.side_id(player.who),
            awaited: self.awaits(player.who),
            argued: self.step(player.who) >= Some(Step::Written),
            away: player.away,
            in_room: player.in_room,
            bonuses: self.bonuses(player.who),
        });
        views.collect()
    }

    fn faction_views(&self) -> Vec<FactionView> {
        let views = self.book.factions.iter().enumerate().map(|(n, faction)| FactionView {
            id: faction.id.clone(),
            name: self.faction_name(n),
            out: self.seen().holds(Slot::Out(n)),
            brief: faction.brief.clone(),
            colour: faction.colour.clone(),
            player: self.common.players.iter().find(|player| player.faction == Some(n)).map(|player| player.who),
            private_brief: self.papers().iter().find(|it| it.of == Subject::Faction(n)).map(|it| it.text.clone()),
            objectives: self.aims().filter(|aim| aim.owner == faction.id).map(|aim| self.goal(aim)).collect(),
        });
        views.collect()
    }

    fn track_views(&self) -> Vec<TrackView> {
        let views = self.tracks().map(|(n, track)| {
            let value = self.board.track(n, track);
            TrackView {
                id: track.id.clone(),
                name: track.name.clone(),
                description: track.description.clone(),
                min: track.min,
                max: track.max,
                value,
                seems: Some(self.seen().track(n, track)).filter(|&seen| seen != value && !track.secret),
                steps: track.steps.clone(),
                faction: track.faction.map(|it| self.book.factions[it].id.clone()),
                secret: track.secret,
                offers: self.track_offers(track, value),
            }
        });
        views.collect()
    }

    pub(super) fn briefs(&self, wanted: impl Fn(Subject) -> bool) -> Vec<Brief> {
        let papers = self.papers().iter().filter(|paper| !paper.text.is_empty() && wanted(paper.of));
        papers.map(|paper| Brief { title: paper.title.clone(), text: paper.text.clone() }).collect()
    }

    pub(super) fn leave_views(&self) -> Vec<LeaveView> {
        let views = self.private.petitions.iter().map(|it| LeaveView {
            by: it.by,
            character: self.id(it.character),
            place: self.id(it.place),
            text: it.text.clone(),
        });
        views.collect()
    }

    /// Whether a secret is the player's own, if they have read it.
    pub(super) fn in_dossier(&self, number: u32) -> Option<bool> {
        let (me, docket) = (self.common.player(self.me?)?.who, self.common.docket(number)?);
        (docket.secret && self.has_read(number)).then_some(docket.by == me)
    }

    fn dossier(&self, me: Who) -> Option<Dossier> {
        self.common.player(me)?;
        let beliefs = &self.private.beliefs;
        let decisive =
            beliefs.iter().filter(|&it| self.belief(it.change.slot()).is_some_and(|last| std::ptr::eq(last, it)));
        let news = decisive.map(|belief| &belief.change).filter(|it| !self.board.agrees(self.seen(), it.slot()));
        let worth_telling = |it: &&Change| match it {
            Change::Card(_, card) => !card.kind.is_treasure() && card.token.is_none(),
            Change::Control(key, _) | Change::Status(key, _) => {
                self.seen().card(*key).is_some() || self.board.token(*key).is_none()
            }
            Change::Side(who, _) => *who != me,
            _ => true,
        };
        Some(Dossier {
            side: self.side_id(me),
            briefs: self.briefs(|of| self.private.papers.iter().any(|paper| paper.of == of)),
            objectives: self.aims().filter(|aim| self.stake(me, aim).is_some()).map(|aim| self.goal(aim)).collect(),
            characters: self.board.controlled_by(me).map(|key| self.id(key)).collect(),
            secrets: Vec::new(),
            learned: Vec::new(),
            knows: news.filter(worth_telling).map(|change| format!("{}.", capital(&self.told(change)))).collect(),
            written: self.private.written.first().map(|(_, plea)| self.case(plea)),
            leave: self.leave_views(),
        })
    }

    /// An argument as it could be sent again.
    fn case(&self, plea: &Plea) -> Case {
        Case {
            text: plea.text.clone(),
            secret: plea.secret && !plea.sealed,
            reasons: plea.reasons.clone(),
            cites: plea.cites.clone(),
            effects: plea.effects.iter().filter_map(|effect| self.write_effect(effect)).collect(),
            under: plea.under.map(|key| self.id(key)),
            disclose: false,
        }
    }
}
