-- A day is a date's ordinal in the server's time zone. The puzzle and its word list are kept as
-- they were first set, so that no upgrade or word change alters a day that has begun.
CREATE TABLE daily_puzzles (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);

-- One member's go at it. Until a try is over, best_try and streak are 0.
CREATE TABLE daily_entries (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    tries TEXT NOT NULL,
    score INTEGER NOT NULL,
    best_try INTEGER NOT NULL,
    scored DOUBLE PRECISION NOT NULL,
    streak INTEGER NOT NULL,
    gave_up INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
);
CREATE INDEX daily_entries_by_member ON daily_entries (user_id);
