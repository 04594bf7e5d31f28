CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    record   TEXT NOT NULL  -- its settings, as JSON
);
