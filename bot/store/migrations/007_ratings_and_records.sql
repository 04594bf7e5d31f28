-- A rating follows mu alone, so that it falls with a loss.
UPDATE players SET rating = round(1000 + 20 * (mu - 25)) WHERE rating NOT NULL;
ALTER TABLE players ADD COLUMN best_rating INTEGER NOT NULL DEFAULT 1000;
UPDATE players SET best_rating = rating WHERE rating > best_rating;

-- Running totals over all of a server's games. They outlive the results that they add up.
CREATE TABLE head_to_heads (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    rival_id INTEGER NOT NULL,
    ahead    INTEGER NOT NULL,  -- the rated matches in which the user beat the rival
    PRIMARY KEY (guild_id, user_id, rival_id)
);
CREATE INDEX head_to_heads_by_rival ON head_to_heads (guild_id, rival_id);
INSERT INTO head_to_heads
SELECT own.guild_id, own.user_id, rival.user_id, count(*)
FROM results AS own JOIN results AS rival USING (table_id)
WHERE own.rated AND own.place < rival.place
GROUP BY own.guild_id, own.user_id, rival.user_id;

CREATE TABLE streaks (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,  -- in rated matches, since the last that they lost
    PRIMARY KEY (guild_id, user_id)
);
-- A loss is stored as unrated if it would have raised the rating of whoever cut the match short.
INSERT INTO streaks
SELECT guild_id, user_id, count(*) FROM results LEFT JOIN (
    SELECT guild_id, user_id, max(ended_at) AS lost_at FROM results
    WHERE place > 1 AND table_id IN (SELECT table_id FROM results WHERE rated)
    GROUP BY guild_id, user_id
) USING (guild_id, user_id)
WHERE rated AND ended_at > coalesce(lost_at, 0)
GROUP BY guild_id, user_id;

-- A user's record of matches alone against droids, in every server. It is kept twice: with the
-- matches in DMs for the user's own eyes, and without them for anywhere that others can see.
CREATE TABLE alone_games (
    user_id    INTEGER NOT NULL,
    with_dms   INTEGER NOT NULL,
    variant    TEXT NOT NULL,
    matches    INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    best_merit TEXT,  -- of a hand, as in players
    PRIMARY KEY (user_id, with_dms, variant)
);

CREATE TABLE alone_rivals (
    user_id  INTEGER NOT NULL,
    with_dms INTEGER NOT NULL,
    persona  TEXT NOT NULL,
    ahead    INTEGER NOT NULL,
    behind   INTEGER NOT NULL,
    PRIMARY KEY (user_id, with_dms, persona)
);

CREATE TABLE alone_streaks (
    user_id  INTEGER NOT NULL,
    with_dms INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (user_id, with_dms)
);
