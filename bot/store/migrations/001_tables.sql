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
