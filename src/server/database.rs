//! The boards in SQLite. An entry is on the disk before it is acknowledged.

use std::collections::btree_map::{BTreeMap, Entry};
use std::error::Error;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, ErrorCode, MAIN_DB, OptionalExtension, Row, TransactionBehavior, params};

use super::error::ApiError;
use super::ranking::{Merit, Ranking};
use crate::daily::Day;
use crate::daily::protocol::{Placing, Reason};
use crate::sim::{self, Outcome, Summary};

/// `ADLV`, which tells our file from another program's.
const APPLICATION_ID: i32 = 0x4144_4c56;

/// The schema's version is how many of these have run. Add to the end, and never change one that has been released.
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
        UNIQUE (mode, day, rules, player)
    ) STRICT;
    -- The id of an entry that was taken down is never given out again.
    INSERT INTO sqlite_sequence SELECT 'entries', seq FROM sqlite_sequence WHERE name = 'entries_1';
    INSERT INTO entries
        SELECT id, mode, day, 1, player, end_hash, name, won, score, depth, level, ticks, entered_at, replay
        FROM entries_1;
    DROP TABLE entries_1;
    CREATE INDEX standings ON entries (mode, day, rules, score DESC, depth DESC, ticks, id);
    CREATE INDEX endings ON entries (mode, day, rules, end_hash);
",
];

const COLUMNS: &str = "id, rules, name, won, score, depth, level, ticks";
const READ_ONLY: &str = "it is read-only; the server must be able to write to it and to its folder";

/// The hash of a token, so that a leaked database poses as nobody.
pub type TokenHash = [u8; 32];

/// Names a board. Runs of two editions never share one, since their scores do not compare.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardKey {
    pub mode: &'static str,
    pub day: Day,
    pub rules: u32,
}

pub struct VerifiedRun {
    /// As the game would write it.
    pub replay: Vec<u8>,
    pub end: Summary,
    /// Nobody else could have ended in this state by playing, so another that does is a copy.
    pub is_unrepeatable: bool,
}

pub struct Database(Mutex<(Connection, Rankings)>);

/// Those of the boards that have been asked for, at 24 bytes an entry.
#[derive(Default)]
struct Rankings {
    boards: BTreeMap<BoardKey, Ranking>,
    /// SQLite changes this when another program writes, as the host does to take an entry down.
    data_version: i64,
}

pub struct BoardPage {
    pub total: u32,
    pub entries: Vec<Placing>,
    pub you: Option<Placing>,
}

impl Database {
    /// A file that is not ours, or is newer than we are, is left untouched.
    pub fn open(path: &Path) -> Result<Self, Box<dyn Error>> {
        // As a relative path, a name such as `:memory:` would mean something else to SQLite.
        let mut connection = Connection::open(std::path::absolute(path)?)?;
        // Asked before any reading, which would leave read-only files of SQLite's own beside it.
        if connection.is_readonly(MAIN_DB)? {
            return Err(READ_ONLY.into());
        }
        set_up(&mut connection).map_err(|error| {
            match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
                Some(ErrorCode::ReadOnly) => READ_ONLY.into(),
                _ => error,
            }
        })?;
        Ok(Self(Mutex::new((connection, Rankings::default()))))
    }

    /// A panic under the lock rolls its transaction back, so the connection is still sound.
    fn lock(&self) -> MutexGuard<'_, (Connection, Rankings)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the entry, and whether it is new. It is not when a player sends again what never got its answer.
    pub fn enter(
        &self,
        board: BoardKey,
        player: TokenHash,
        name: &str,
        run: &VerifiedRun,
    ) -> Result<(Placing, bool), ApiError> {
        let (connection, rankings) = &mut *self.lock();
        let (day, end, end_hash) = (board.day.to_string(), &run.end, run.end.hash.to_be_bytes());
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
        let is_new = own_hash.is_none();
        if is_new && run.is_unrepeatable && has_ending(&entering, board, end_hash)? {
            return Err(Reason::Duplicate.because("the very same run is on this board already"));
        }
        let ranking = rankings.of(&entering, board)?;
        if is_new {
            let (won, score) = (end.outcome == Outcome::Won, i64::try_from(end.score).unwrap_or(i64::MAX));
            entering.execute(
                "INSERT INTO entries (mode, day, rules, player, end_hash, name, won, score, depth, level, ticks, replay)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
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
                    run.replay
                ],
            )?;
        }
        let own =
            placing_of(&entering, board, player, ranking)?.ok_or_else(|| ApiError::internal("an entry vanished"))?;
        entering.commit()?;
        if is_new {
            ranking.insert(Merit::new(own.score, own.depth, sim::ticks(end.seconds)), own.id);
        }
        Ok((own, is_new))
    }

    /// Best first: by score, then the deeper, then the faster. It reads only the rows that it returns.
    pub fn page(
        &self,
        board: BoardKey,
        offset: u32,
        limit: u32,
        player: Option<TokenHash>,
    ) -> rusqlite::Result<BoardPage> {
        let (connection, rankings) = &mut *self.lock();
        let reading = connection.transaction()?;
        let ranking = rankings.of(&reading, board)?;
        let mut by_id = reading.prepare(&format!("SELECT {COLUMNS} FROM entries WHERE id = ?"))?;
        let entries = ranking.ids(offset, limit).map(|id| by_id.query_row([id], |row| placing(row, ranking)));
        let page = BoardPage {
            entries: entries.collect::<Result<_, _>>()?,
            total: ranking.total(),
            you: player.map(|player| placing_of(&reading, board, player, ranking)).transpose()?.flatten(),
        };
        // Anyone can ask for any day.
        if page.total == 0 {
            rankings.boards.remove(&board);
        }
        Ok(page)
    }

    pub fn replay(&self, id: i64) -> rusqlite::Result<Option<Vec<u8>>> {
        self.lock().0.query_row("SELECT replay FROM entries WHERE id = ?", [id], |row| row.get(0)).optional()
    }

    /// How many instructions SQLite runs for some work.
    #[cfg(test)]
    pub fn instructions_for(&self, work: impl FnOnce()) -> usize {
        let (sender, instructions) = std::sync::mpsc::channel();
        self.lock().0.progress_handler(1, Some(move || sender.send(()).is_err())).unwrap();
        work();
        self.lock().0.progress_handler(0, None::<fn() -> bool>).unwrap();
        instructions.try_iter().count()
    }
}

impl Rankings {
    /// Call it inside a transaction, so that the ranking and the rows agree.
    fn of(&mut self, connection: &Connection, board: BoardKey) -> rusqlite::Result<&mut Ranking> {
        let data_version = connection.pragma_query_value(None, "data_version", |row| row.get(0))?;
        if std::mem::replace(&mut self.data_version, data_version) != data_version {
            self.boards.clear();
        }
        Ok(match self.boards.entry(board) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(unknown) => unknown.insert(read_ranking(connection, board)?),
        })
    }
}

fn set_up(connection: &mut Connection) -> Result<(), Box<dyn Error>> {
    let setup = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let pragma = |name| setup.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    let (owner, version) = (pragma("application_id")?, pragma("user_version")?);
    let tables: u32 = setup.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    if owner != APPLICATION_ID && (owner, version, tables) != (0, 0, 0) {
        return Err("it belongs to another program".into());
    }
    let known = MIGRATIONS.len() as i32;
    let due = usize::try_from(version).ok().and_then(|done| MIGRATIONS.get(done..));
    let due = due
        .ok_or_else(|| format!("its schema is version {version}, and this server knows {known}; update the server"))?;
    due.iter().try_for_each(|migration| setup.execute_batch(migration))?;
    // Written even if nothing was due, since only a write proves that entries can be stored.
    setup.pragma_update(None, "application_id", APPLICATION_ID)?;
    setup.pragma_update(None, "user_version", known)?;
    setup.commit()?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    Ok(connection.pragma_update(None, "synchronous", "FULL")?)
}

fn read_ranking(connection: &Connection, board: BoardKey) -> rusqlite::Result<Ranking> {
    let mut all =
        connection.prepare("SELECT id, score, depth, ticks FROM entries WHERE mode = ? AND day = ? AND rules = ?")?;
    let entries = all
        .query_map(params![board.mode, board.day.to_string(), board.rules], |row| Ok((merit(row)?, row.get("id")?)))?;
    Ok(Ranking::new(entries.collect::<Result<_, _>>()?))
}

fn has_ending(connection: &Connection, board: BoardKey, end_hash: [u8; 8]) -> rusqlite::Result<bool> {
    connection
        .prepare("SELECT 1 FROM entries WHERE mode = ? AND day = ? AND rules = ? AND end_hash = ?")?
        .exists(params![board.mode, board.day.to_string(), board.rules, end_hash])
}

fn placing_of(
    connection: &Connection,
    board: BoardKey,
    player: TokenHash,
    ranking: &Ranking,
) -> rusqlite::Result<Option<Placing>> {
    let query = format!("SELECT {COLUMNS} FROM entries WHERE mode = ? AND day = ? AND rules = ? AND player = ?");
    connection
        .query_row(&query, params![board.mode, board.day.to_string(), board.rules, player], |row| placing(row, ranking))
        .optional()
}

fn score(row: &Row<'_>) -> rusqlite::Result<u64> {
    row.get("score").map(i64::unsigned_abs)
}

fn merit(row: &Row<'_>) -> rusqlite::Result<Merit> {
    Ok(Merit::new(score(row)?, row.get("depth")?, row.get("ticks")?))
}

fn placing(row: &Row<'_>, ranking: &Ranking) -> rusqlite::Result<Placing> {
    Ok(Placing {
        id: row.get("id")?,
        rank: ranking.rank(merit(row)?),
        rules: row.get("rules")?,
        name: row.get("name")?,
        outcome: if row.get("won")? { Outcome::Won } else { Outcome::Dead },
        score: score(row)?,
        depth: row.get("depth")?,
        level: row.get("level")?,
        seconds: sim::seconds(row.get("ticks")?),
    })
}
