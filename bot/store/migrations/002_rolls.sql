CREATE TABLE rolls (
    id        TEXT PRIMARY KEY,
    guild_id  INTEGER,
    user_id   INTEGER NOT NULL,
    rolled_at REAL NOT NULL,
    record    TEXT NOT NULL
);
