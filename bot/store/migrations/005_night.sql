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

CREATE INDEX tables_by_channel ON tables (channel_id, changed_at) WHERE NOT live;

CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    done       INTEGER NOT NULL,  -- over, and with nothing left to post
    changed_at REAL NOT NULL,
    record     TEXT NOT NULL
);
