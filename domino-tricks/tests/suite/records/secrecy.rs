//! No byte for a seat or a spectator changes when tiles that are hidden from it are swapped.

use std::collections::BTreeSet;

use domino_core::FastRng;
use domino_tricks::pictures::{self, Options};
use domino_tricks::{Event, Game, Group, Move, Observer, RoundRecord, Split, Tile, TileBag};

use super::{below, course, listed, tables};

/// Some tiles of a round that lie together.
#[derive(Clone)]
struct Pile {
    what: &'static str,
    seat: Option<usize>,
    /// The move that used them.
    mv: Option<Move>,
    tiles: Vec<Tile>,
}

impl Pile {
    fn is_hidden_from(&self, observer: Observer) -> bool {
        let is_own = self.seat.is_some_and(|seat| observer == Observer::Seat(seat));
        self.what != "shown" && !is_own && !self.tiles.is_empty()
    }

    fn mv(&self) -> Option<Move> {
        match (self.mv?, &self.tiles[..]) {
            (Move::Down(_), tiles) => Group::new(tiles).map(Move::Down),
            (Move::Split(_), &[a, b, c, d]) => Split::new([[a, b], [c, d]]).map(Move::Split),
            (mv, _) => Some(mv),
        }
    }
}

fn widow_taken(round: &RoundRecord<'_>) -> Option<(usize, Tile)> {
    round.events().iter().find_map(|event| match *event {
        Event::WidowTaken { seat, tile, .. } => Some((seat, tile?)),
        _ => None,
    })
}

/// Where each tile of the set is, worked out from the referee's record and from no view.
fn piles(round: &RoundRecord<'_>, set: TileBag) -> Vec<Pile> {
    let is_revealed = round.events().iter().any(|event| event.kind() == "revealed");
    let mut hands = round.hands().to_vec();
    if let Some((seat, widow)) = widow_taken(round) {
        hands[seat] += widow.into();
    }
    let rest = hands.iter().fold(set, |rest, &hand| rest - hand);
    let mut piles = vec![Pile { what: "undealt", seat: None, mv: None, tiles: listed(rest) }];
    for (seat, mv) in round.moves() {
        hands[seat] -= mv.tiles();
        let (what, tiles) = match mv {
            Move::Down(tiles) => ("down", tiles.to_vec()),
            Move::Split(split) if is_revealed => ("shown", split.hands().concat()),
            Move::Split(split) => ("split", split.hands().concat()),
            _ => ("shown", listed(mv.tiles())),
        };
        piles.push(Pile { what, seat: Some(seat), mv: Some(mv), tiles });
    }
    for (seat, hand) in hands.into_iter().enumerate() {
        piles.push(Pile { what: "hand", seat: Some(seat), mv: None, tiles: listed(hand) });
    }
    piles
}

/// The game with two hidden tiles swapped in each round, if it can go the same way.
fn swapped(
    game: &Game,
    observer: Observer,
    rng: &mut FastRng,
    kinds: &mut BTreeSet<&'static str>,
) -> Option<Game> {
    let rules = game.rules();
    let mut other = Game::builder(rules).scores(game.starting_scores()).build().unwrap();
    for round in game.rounds() {
        let mut piles = piles(&round, rules.tiles());
        let hidden = (0..piles.len()).filter(|&place| piles[place].is_hidden_from(observer));
        let hidden: Vec<_> = hidden.collect();
        if !hidden.is_empty() {
            let [a, b] = [(); 2].map(|()| hidden[below(rng, hidden.len())]);
            let [i, j] = [a, b].map(|pile| below(rng, piles[pile].tiles.len()));
            let (first, second) = (piles[a].tiles[i], piles[b].tiles[j]);
            piles[a].tiles[i] = second;
            piles[b].tiles[j] = first;
            kinds.extend([piles[a].what, piles[b].what].iter().filter(|_| first != second));
        }
        let tiles_of = |seat| {
            let own = piles.iter().filter(|pile| pile.seat == Some(seat));
            own.flat_map(|pile| pile.tiles.clone()).collect::<Vec<_>>()
        };
        let mut hands: Vec<_> = (0..rules.players()).map(tiles_of).collect();
        if let Some((seat, widow)) = widow_taken(&round) {
            // To the others, any of the bidder's eight tiles may have been the widow.
            let known = hands[seat].iter().position(|&tile| tile == widow);
            let known = known.filter(|_| observer == Observer::Seat(seat));
            let new_widow = hands[seat].remove(known.unwrap_or(below(rng, 8)));
            kinds.extend((new_widow != widow).then_some("widow"));
        }
        other.deal(&hands, Some(round.leader())).unwrap();
        for mv in piles.iter().filter_map(Pile::mv) {
            other.play(mv).ok()?;
        }
        (other.scores() == round.scores()).then_some(())?;
    }
    Some(other)
}

fn all_that_is_sent(game: &Game, observer: Observer) -> Vec<String> {
    let view = game.view(observer).unwrap();
    let mut sent = vec![view.to_json(), format!("{view:?}"), game.to_scoresheet(observer).unwrap()];
    sent.extend([pictures::text, pictures::svg].map(|draw| draw(&view, &Options::new())));
    for event in game.events().iter().map(|event| event.seen_by(observer)) {
        sent.extend([serde_json::to_string(&event).unwrap(), event.to_string()]);
    }
    for since in [0, 1, game.revision() / 2, game.revision() - 1] {
        sent.push(game.delta_since(since, observer).unwrap());
    }
    sent
}

#[test]
fn hidden_tiles_change_no_byte() {
    let mut rng = FastRng::new(1);
    let mut compared = BTreeSet::new();
    for rules in tables() {
        // Even seeds give manual games, whose deals the test can choose.
        for game in [0, 2, 4].iter().flat_map(|&seed| course(&rules, seed)).step_by(2) {
            for observer in [below(&mut rng, rules.players()).into(), Observer::Spectator] {
                let mut kinds = BTreeSet::new();
                let Some(other) = swapped(&game, observer, &mut rng, &mut kinds) else { continue };
                assert_eq!(all_that_is_sent(&game, observer), all_that_is_sent(&other, observer));
                if other != game {
                    compared.extend(kinds.iter().map(|kind| format!("{} {kind}", rules.variant())));
                }
            }
        }
    }
    let expected = "moon down, moon hand, moon undealt, moon widow, pai-gow hand, pai-gow split, \
                    pai-gow undealt, texas-42 hand, tien-gow down, tien-gow hand";
    assert_eq!(Vec::from_iter(compared).join(", "), expected);
}

#[test]
fn nothing_sent_holds_the_key_or_the_hosts_data() {
    let dealer = domino_tricks::Dealer::from_key([0xAB; 32]);
    let mut game = Game::builder(&tables()[0]).dealer(dealer).build().unwrap();
    game.set_host_data("password").unwrap();
    for observer in super::observers(&game) {
        let sent = all_that_is_sent(&game, observer).concat();
        assert!(!sent.contains("abab") && !sent.contains("password"));
    }
}
