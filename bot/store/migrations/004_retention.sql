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

CREATE INDEX old_tables ON tables (changed_at) WHERE NOT live;
CREATE INDEX rolls_by_user ON rolls (user_id);
