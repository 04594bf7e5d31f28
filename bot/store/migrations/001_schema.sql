CREATE TABLE tables (
    id         TEXT PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    live       INTEGER NOT NULL,  -- in its lobby, playing or paused
    changed_at REAL NOT NULL,
    record     TEXT NOT NULL,     -- seats, house rules and deadlines, as JSON
    game       TEXT               -- sabacc.dumps, from the deal on
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE live;
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE INDEX tables_by_channel ON tables (channel_id, changed_at) WHERE NOT live;
CREATE INDEX old_tables ON tables (changed_at) WHERE NOT live;

-- Which messages show a table. The row goes once its last message is up.
CREATE TABLE boards (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    record   TEXT
) WITHOUT ROWID;

CREATE TABLE events (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    post     INTEGER NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- Everyone whom a table's record names.
CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
CREATE INDEX members_by_table ON members (table_id);

CREATE TABLE inboxes (
    user_id    INTEGER PRIMARY KEY,
    state      TEXT NOT NULL,
    channel_id INTEGER
);

CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;

CREATE TABLE rolls (
    id        TEXT PRIMARY KEY,
    guild_id  INTEGER,
    user_id   INTEGER NOT NULL,
    rolled_at REAL NOT NULL,
    record    TEXT NOT NULL
);
CREATE INDEX rolls_by_user ON rolls (user_id);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    record   TEXT NOT NULL  -- its settings, as JSON
);

-- Servers that the bot is no longer in.
CREATE TABLE removals (
    guild_id   INTEGER PRIMARY KEY,
    removed_at REAL NOT NULL
);

-- Tables whose snapshots could not be read, kept as they were found.
CREATE TABLE damaged (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    told     INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- A player's record in one game of one server. It outlives the tables that made it.
CREATE TABLE players (
    guild_id      INTEGER NOT NULL,
    variant       TEXT NOT NULL,
    user_id       INTEGER NOT NULL,
    name          TEXT NOT NULL,
    matches       INTEGER NOT NULL,
    wins          INTEGER NOT NULL,
    shifts        INTEGER NOT NULL,
    best_hand     TEXT,
    best_merit    TEXT,     -- a JSON list: the least is the best
    rated_matches INTEGER NOT NULL,
    rated_wins    INTEGER NOT NULL,
    mu            REAL NOT NULL,
    sigma         REAL NOT NULL,
    rating        INTEGER,  -- from the first rated match on
    PRIMARY KEY (guild_id, variant, user_id)
);
CREATE INDEX players_by_rating ON players (guild_id, variant, rating DESC);
CREATE INDEX players_by_user ON players (user_id);

-- Rated matches, added up as they end, so that standings cost the same however many there are.
CREATE TABLE months (
    guild_id INTEGER NOT NULL,
    variant  TEXT NOT NULL,
    month    TEXT NOT NULL,  -- 2026-12, in UTC
    user_id  INTEGER NOT NULL,
    matches  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, variant, month, user_id)
);
CREATE INDEX months_by_wins ON months (guild_id, variant, month, wins DESC, matches);
CREATE INDEX months_by_user ON months (user_id);

-- The key refuses a second result for the same match.
CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    variant  TEXT NOT NULL,
    ended_at REAL NOT NULL,
    place    INTEGER NOT NULL,
    rated    INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX results_by_time ON results (guild_id, variant, ended_at) WHERE rated;
CREATE INDEX results_by_user ON results (user_id);

CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    done       INTEGER NOT NULL,  -- over, and with nothing left to post
    changed_at REAL NOT NULL,
    record     TEXT NOT NULL
);
