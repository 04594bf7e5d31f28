-- The steps of the ladder that each user has passed.
CREATE TABLE ladder (
    user_id INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (user_id, step)
);
