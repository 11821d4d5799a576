//! The round in a snapshot: what it is played with, its standing, its deal and its steps.

use super::bytes::{CHECKSUM, MAX_SNAPSHOT_SIZE, Reader, Writer};
use super::error::SnapshotError::{self, Invalid};
use super::rules::MAX_RULES_SIZE;
use crate::moves::Move;
use crate::play::log::MAX_STEPS;
use crate::play::{Match, Seated, Step, View};
use crate::round::{CustomParts, Deal, DealError, EarlyEnd, ManualDeal, Recall, Setup, Standing};
use crate::rules::Rules;
use crate::scoring::{Carry, TieCarry};
use crate::tiles::Tile;

const NO_LEADER: u8 = u8::MAX;
// A step starts with the low byte of its move's code, and only a placement needs the high byte.
// Rolls take low bytes that no move has.
const FIRST_ROLL: u8 = 192;
const LAST_ROLL: u8 = FIRST_ROLL + 35;
const _: () = assert!(2 * Tile::COUNT <= FIRST_ROLL as usize);
// 256 bytes are well above what the header, the standing and the scores take. A tile has a byte
// in the deal, one for its end, one if it is left out, and at most three in what is recalled.
const _: () = assert!(256 + MAX_RULES_SIZE + 6 * Tile::COUNT + MAX_STEPS <= MAX_SNAPSHOT_SIZE);

/// The flag after those of the custom parts. The checksum of the name follows it.
const NAMED_SCORER: u8 = 1 << 3;

const RESIGNED: u8 = 1;
const FORFEITED: u8 = 2;
const ABANDONED: u8 = 3;

fn flags(custom: CustomParts) -> u8 {
    u8::from(custom.set) | u8::from(custom.layout) << 1 | u8::from(custom.scorer) << 2
}

fn name_checksum<R: Seated>(game: &View<R>) -> Option<[u8; 4]> {
    game.scorer_name().map(|name| CHECKSUM.checksum(name.as_bytes()).to_le_bytes())
}

pub fn write<R: Seated>(game: &View<R>, out: &mut Writer<'_>) {
    let name = name_checksum(game);
    out.put([flags(game.custom_parts()) | name.map_or(0, |_| NAMED_SCORER)]);
    out.put(name.into_iter().flatten());
    out.tile_set(game.rules().tiles() - game.tiles());
    write_standing(game.rules(), &game.standing, out);
    out.put([game.is_dealt.into()]);
    if game.is_dealt {
        write_play(game, out);
    }
    // An older reader refuses a snapshot that goes on here.
    match game.early_end() {
        Some(EarlyEnd::Resigned(seat)) => out.put([RESIGNED, seat as u8]),
        Some(EarlyEnd::Forfeited(seat)) => out.put([FORFEITED, seat as u8]),
        Some(EarlyEnd::Abandoned) => out.put([ABANDONED]),
        None => {}
    }
}

fn write_play<R: Seated>(game: &View<R>, out: &mut Writer<'_>) {
    out.tiles(game.deal.order.into_iter().take(game.tiles().len()));
    out.put([game.deal.leader]);
    if let Some(recall) = game.standing.recall {
        out.put([recall.drawn].into_iter().chain(recall.drawers));
        out.put(game.tiles().iter().flat_map(|tile| recall.windows[tile.index()]));
    }
    out.put((game.steps().count() as u16).to_le_bytes());
    for step in game.steps() {
        match step {
            Step::Move(_, mv @ Move::Place(_)) => out.put(mv.code().to_le_bytes()),
            Step::Move(_, mv) => out.put([mv.code() as u8]),
            Step::Roll([a, b]) => out.put([FIRST_ROLL + (a - 1) * 6 + (b - 1)]),
            _ => {}
        }
    }
    out.put(game.scores().iter().flat_map(|score| score.to_le_bytes()));
}

/// What a later option adds is written only under that option, which an older reader refuses.
fn write_standing(rules: &Rules, standing: &Standing, out: &mut Writer<'_>) {
    // What is recalled follows the deal, against which it is checked.
    let Standing { pegs, carry, carried, rounds_played, leader, may_pass_lead, recall: _ } =
        *standing;
    let Carry { ties, is_playoff } = carry;
    out.put(pegs.scores[..rules.sides()].iter().flat_map(|score| score.to_le_bytes()));
    out.put(pegs.claims.to_le_bytes());
    out.put(carried.to_le_bytes());
    out.put(rounds_played.to_le_bytes());
    out.put([leader.unwrap_or(NO_LEADER)]);
    if rules.pass_lead() {
        out.put([may_pass_lead.into()]);
    }
    if rules.tie_carry() != TieCarry::None {
        out.put(ties.to_le_bytes());
    }
    if rules.one_all() {
        out.put([is_playoff.into()]);
    }
}

pub fn read<R: Seated + Clone>(
    game: &mut Match<R>,
    mut body: Reader<'_>,
) -> Result<(), SnapshotError> {
    let custom = body.byte()?;
    if custom & NAMED_SCORER != 0 && Some(body.take()?) != name_checksum(game) {
        return Err(SnapshotError::WrongEngine);
    }
    let left_out = body.tile_set()?;
    if custom & !NAMED_SCORER != flags(game.custom_parts())
        || left_out != game.rules().tiles() - game.tiles()
    {
        return Err(SnapshotError::WrongEngine);
    }
    let mut standing = read_standing(game.rules(), &mut body)?;
    let is_dealt = body.flag()?;
    game.setup().check_standing(&standing, is_dealt).map_err(Invalid)?;
    game.reset(standing);
    if is_dealt {
        let deal = read_deal(game, &mut body)?;
        if game.setup().recalls(&standing) {
            standing.recall = Some(read_recall(game.setup(), &deal, &mut body)?);
        }
        game.begin(standing, deal, &mut |_| {}).map_err(DealError::from)?;
        replay(game, &mut body)?;
        for &score in game.scores() {
            if score != body.number()? {
                return Err(Invalid("its moves do not give its scores"));
            }
        }
    }
    let end = match *body.0 {
        [] => return Ok(()),
        [RESIGNED, seat] => EarlyEnd::Resigned(seat.into()),
        [FORFEITED, seat] => EarlyEnd::Forfeited(seat.into()),
        [ABANDONED] => EarlyEnd::Abandoned,
        _ => return Err(Invalid("it goes on after its last part")),
    };
    game.0.end_early(end, &mut |_| {}).or(Err(Invalid("it cannot have been given up like that")))
}

fn read_standing(rules: &Rules, body: &mut Reader<'_>) -> Result<Standing, SnapshotError> {
    let mut standing = Standing::default();
    for score in &mut standing.pegs.scores[..rules.sides()] {
        *score = body.number()?;
    }
    standing.pegs.claims = u64::from_le_bytes(body.take()?);
    standing.carried = u64::from_le_bytes(body.take()?);
    standing.rounds_played = u16::from_le_bytes(body.take()?);
    standing.leader = Some(body.byte()?).filter(|&seat| seat != NO_LEADER);
    if rules.pass_lead() {
        standing.may_pass_lead = body.flag()?;
    }
    if rules.tie_carry() != TieCarry::None {
        standing.carry.ties = body.number()?;
    }
    if rules.one_all() {
        standing.carry.is_playoff = body.flag()?;
    }
    Ok(standing)
}

fn read_deal<R: Seated>(game: &View<R>, body: &mut Reader<'_>) -> Result<Deal, SnapshotError> {
    let mut unchecked = Deal::unshuffled(game.setup());
    for tile in &mut unchecked.order[..game.tiles().len()] {
        *tile = body.tile()?;
    }
    unchecked.leader = body.byte()?;
    Ok(game.setup().check_deal(&game.standing, &ManualDeal::from(&unchecked))?)
}

fn read_recall(setup: &Setup, deal: &Deal, body: &mut Reader<'_>) -> Result<Recall, SnapshotError> {
    let mut recall = Recall { drawn: body.byte()?, drawers: body.take()?, ..Recall::BLANK };
    for tile in setup.tiles {
        recall.windows[tile.index()] = body.take()?;
    }
    let wrong = Invalid("what it recalls of the last round is not true of its deal");
    (recall.suits(setup) && recall.allows(setup, deal)).then_some(recall).ok_or(wrong)
}

fn replay<R: Seated + Clone>(
    game: &mut Match<R>,
    body: &mut Reader<'_>,
) -> Result<(), SnapshotError> {
    let mut number = 1;
    for _ in 0..u16::from_le_bytes(body.take()?) {
        let low = body.byte()?;
        if let FIRST_ROLL..=LAST_ROLL = low {
            let dice = [(low - FIRST_ROLL) / 6 + 1, (low - FIRST_ROLL) % 6 + 1];
            game.roll(dice, |_| {}).map_err(|error| SnapshotError::Roll { number, error })?;
            continue;
        }
        let high = if low < FIRST_ROLL { body.byte()? } else { 0 };
        let mv = Move::from_code(u16::from_le_bytes([low, high]));
        let mv = mv.ok_or(Invalid("a move does not exist"))?;
        game.play(mv, |_| {}).map_err(|error| SnapshotError::Move { number, error })?;
        number += 1;
    }
    Ok(())
}
