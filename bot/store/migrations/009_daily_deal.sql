-- A day is counted from 1 January 1970, in UTC.

-- What is settled for a day when somebody first asks for its deal.
CREATE TABLE daily_deals (
    day    INTEGER PRIMARY KEY,
    rivals TEXT NOT NULL,  -- their keys, with spaces between
    par    INTEGER NOT NULL
);

CREATE TABLE daily_tries (
    user_id INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    par     INTEGER NOT NULL,  -- its own, since a restored backup deals the day anew
    credits INTEGER,           -- once it has been played to the end
    PRIMARY KEY (user_id, day)
);
CREATE INDEX daily_tries_by_day ON daily_tries (day);

CREATE TABLE daily_streaks (
    user_id  INTEGER PRIMARY KEY,
    last_day INTEGER NOT NULL,
    days     INTEGER NOT NULL,
    best     INTEGER NOT NULL
);

CREATE TABLE daily_shares (
    guild_id INTEGER NOT NULL,
    day      INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    credits  INTEGER NOT NULL,
    par      INTEGER NOT NULL,
    listed   INTEGER NOT NULL DEFAULT 1,  -- until an admin unranks them
    post_in  INTEGER,  -- the channel that it has yet to be posted in
    asked_at REAL,     -- and since when
    PRIMARY KEY (guild_id, day, user_id)
);
CREATE INDEX daily_shares_by_day ON daily_shares (day);
CREATE INDEX daily_shares_by_user ON daily_shares (user_id);
CREATE INDEX daily_shares_to_post ON daily_shares (asked_at) WHERE post_in NOT NULL;
