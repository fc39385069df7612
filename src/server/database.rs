//! The boards in SQLite. An entry is on the disk before it is acknowledged.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, OptionalExtension, Row, TransactionBehavior, params};

use super::error::ApiError;
use crate::daily::Day;
use crate::daily::protocol::{Placing, Reason};
use crate::sim::{self, Outcome, Summary};

/// `ADLV`, which tells our file from another program's.
const APPLICATION_ID: i32 = 0x4144_4c56;

/// The schema's version is how many of these have run. Add to the end, and never change one.
const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        mode TEXT NOT NULL,
        day TEXT NOT NULL,
        player BLOB NOT NULL,
        end_hash BLOB NOT NULL,
        name TEXT NOT NULL,
        won INTEGER NOT NULL,
        score INTEGER NOT NULL,
        depth INTEGER NOT NULL,
        level INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        entered_at INTEGER NOT NULL DEFAULT (unixepoch()),
        replay BLOB NOT NULL,
        UNIQUE (mode, day, player),
        UNIQUE (mode, day, end_hash)
    ) STRICT;
    CREATE INDEX standings ON entries (mode, day, score DESC, depth DESC, ticks, id);
",
    "
    ALTER TABLE entries RENAME TO entries_1;
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        mode TEXT NOT NULL,
        day TEXT NOT NULL,
        rules INTEGER NOT NULL,
        player BLOB NOT NULL,
        end_hash BLOB NOT NULL,
        name TEXT NOT NULL,
        won INTEGER NOT NULL,
        score INTEGER NOT NULL,
        depth INTEGER NOT NULL,
        level INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        entered_at INTEGER NOT NULL DEFAULT (unixepoch()),
        replay BLOB NOT NULL,
        UNIQUE (mode, day, rules, player),
        UNIQUE (mode, day, rules, end_hash)
    ) STRICT;
    -- The id of an entry that was taken down is never given out again.
    INSERT INTO sqlite_sequence SELECT 'entries', seq FROM sqlite_sequence WHERE name = 'entries_1';
    INSERT INTO entries
        SELECT id, mode, day, 1, player, end_hash, name, won, score, depth, level, ticks, entered_at, replay
        FROM entries_1;
    DROP TABLE entries_1;
    CREATE INDEX standings ON entries (mode, day, rules, score DESC, depth DESC, ticks, id);
",
];

const COLUMNS: &str = "id, rules, name, won, score, depth, level, ticks";

/// The hash of a token, so that a leaked database poses as nobody.
pub type TokenHash = [u8; 32];

/// Names a board. Runs of two editions never share one, since their scores do not compare.
#[derive(Clone, Copy)]
pub struct BoardKey {
    pub mode: &'static str,
    pub day: Day,
    pub rules: u32,
}

pub struct Database(Mutex<Connection>);

pub struct BoardPage {
    pub total: u32,
    pub entries: Vec<Placing>,
    pub you: Option<Placing>,
}

impl Database {
    /// A file that is not ours, or is newer than we are, is left untouched.
    pub fn open(path: &Path) -> Result<Self, Box<dyn std::error::Error>> {
        // As a relative path, a name such as `:memory:` would mean something else to SQLite.
        let mut connection = Connection::open(std::path::absolute(path)?)?;
        let setup = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let pragma = |name| setup.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        let (owner, version) = (pragma("application_id")?, pragma("user_version")?);
        let tables: u32 = setup.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
        if owner != APPLICATION_ID && (owner, version, tables) != (0, 0, 0) {
            return Err("it belongs to another program".into());
        }
        let known = MIGRATIONS.len() as i32;
        let due = usize::try_from(version).ok().and_then(|done| MIGRATIONS.get(done..));
        let due = due.ok_or_else(|| {
            format!("its schema is version {version}, and this server knows {known}; update the server")
        })?;
        if !due.is_empty() {
            due.iter().try_for_each(|migration| setup.execute_batch(migration))?;
            setup.pragma_update(None, "application_id", APPLICATION_ID)?;
            setup.pragma_update(None, "user_version", known)?;
        }
        setup.commit()?;
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        Ok(Self(Mutex::new(connection)))
    }

    /// A panic under the lock rolls its transaction back, so the connection is still sound.
    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the entry, and whether it is new. It is not when a player sends again what never got its answer.
    pub fn enter(
        &self,
        board: BoardKey,
        player: TokenHash,
        name: &str,
        replay: &[u8],
        end: &Summary,
    ) -> Result<(Placing, bool), ApiError> {
        let (mut connection, day, end_hash) = (self.connection(), board.day.to_string(), end.hash.to_be_bytes());
        let entering = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let own_hash: Option<[u8; 8]> = entering
            .query_row(
                "SELECT end_hash FROM entries WHERE mode = ? AND day = ? AND rules = ? AND player = ?",
                params![board.mode, day, board.rules, player],
                |row| row.get(0),
            )
            .optional()?;
        if own_hash.is_some_and(|own| own != end_hash) {
            return Err(Reason::AlreadyEntered.because("you already have another run on this board"));
        }
        if own_hash.is_none() {
            let (won, score) = (end.outcome == Outcome::Won, i64::try_from(end.score).unwrap_or(i64::MAX));
            let added = entering.execute(
                "INSERT INTO entries (mode, day, rules, player, end_hash, name, won, score, depth, level, ticks, replay)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                params![
                    board.mode,
                    day,
                    board.rules,
                    player,
                    end_hash,
                    name,
                    won,
                    score,
                    end.depth,
                    end.level,
                    sim::ticks(end.seconds),
                    replay
                ],
            )?;
            if added == 0 {
                return Err(Reason::Duplicate.because("the very same run is on this board already"));
            }
        }
        let placing = placing_of(&entering, board, player)?.ok_or_else(|| ApiError::internal("an entry vanished"))?;
        entering.commit()?;
        Ok((placing, own_hash.is_none()))
    }

    /// Best first: by score, then the deeper, the faster, and the earlier to arrive.
    pub fn page(
        &self,
        board: BoardKey,
        offset: u32,
        limit: u32,
        player: Option<TokenHash>,
    ) -> rusqlite::Result<BoardPage> {
        let (connection, day) = (self.connection(), board.day.to_string());
        let mut best_first = connection.prepare(&format!(
            "SELECT {COLUMNS} FROM entries WHERE mode = ? AND day = ? AND rules = ? ORDER BY score DESC, depth DESC, ticks, id LIMIT ? OFFSET ?"
        ))?;
        let mut rank = offset;
        let entries = best_first.query_map(params![board.mode, day, board.rules, limit, offset], |row| {
            rank += 1;
            placing(row, rank)
        })?;
        Ok(BoardPage {
            entries: entries.collect::<Result<_, _>>()?,
            total: connection.query_row(
                "SELECT count(*) FROM entries WHERE mode = ? AND day = ? AND rules = ?",
                params![board.mode, day, board.rules],
                |row| row.get(0),
            )?,
            you: player.map(|player| placing_of(&connection, board, player)).transpose()?.flatten(),
        })
    }

    pub fn replay(&self, id: i64) -> rusqlite::Result<Option<Vec<u8>>> {
        self.connection().query_row("SELECT replay FROM entries WHERE id = ?", [id], |row| row.get(0)).optional()
    }
}

fn placing_of(connection: &Connection, board: BoardKey, player: TokenHash) -> rusqlite::Result<Option<Placing>> {
    let query = format!(
        "SELECT {COLUMNS}, (
            SELECT count(*) FROM entries AS other
            WHERE other.mode = own.mode AND other.day = own.day AND other.rules = own.rules
            AND other.score >= own.score AND (other.score, other.depth, -other.ticks, -other.id) >= (own.score, own.depth, -own.ticks, -own.id)
         ) AS rank FROM entries AS own WHERE mode = ? AND day = ? AND rules = ? AND player = ?"
    );
    connection
        .query_row(&query, params![board.mode, board.day.to_string(), board.rules, player], |row| {
            placing(row, row.get("rank")?)
        })
        .optional()
}

fn placing(row: &Row<'_>, rank: u32) -> rusqlite::Result<Placing> {
    Ok(Placing {
        id: row.get("id")?,
        rank,
        rules: row.get("rules")?,
        name: row.get("name")?,
        outcome: if row.get("won")? { Outcome::Won } else { Outcome::Dead },
        score: row.get::<_, i64>("score")?.unsigned_abs(),
        depth: row.get("depth")?,
        level: row.get("level")?,
        seconds: sim::seconds(row.get("ticks")?),
    })
}
