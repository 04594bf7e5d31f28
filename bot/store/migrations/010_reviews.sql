-- A match alone, which its player may review.
CREATE TABLE reviews (
    table_id   TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    user_id    INTEGER NOT NULL,
    decisions  INTEGER NOT NULL,  -- how many were made. Only the latest are kept.
    decided_at REAL NOT NULL      -- the last of them
);
CREATE INDEX reviews_by_user ON reviews (user_id);
CREATE INDEX old_reviews ON reviews (decided_at);

CREATE TABLE decisions (
    table_id TEXT NOT NULL REFERENCES reviews ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    game     TEXT NOT NULL,  -- sabacc.dumps, just before the move
    seat     INTEGER NOT NULL,
    move     TEXT NOT NULL,  -- its key
    picks    TEXT NOT NULL,  -- with spaces between them
    amount   INTEGER,
    PRIMARY KEY (table_id, number)
);
