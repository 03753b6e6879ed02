-- Whether a party seated a game, whether it came after the day's limit, and whether a manager
-- has taken it back.
ALTER TABLE results ADD COLUMN in_party INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN over_limit INTEGER NOT NULL DEFAULT 0;
ALTER TABLE results ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;

CREATE TABLE bars (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

-- Like preferences, blocks and holidays hold in every server.
CREATE TABLE blocks (
    user_id BIGINT NOT NULL,
    blocked_user_id BIGINT NOT NULL,
    PRIMARY KEY (user_id, blocked_user_id)
);
CREATE INDEX blocks_by_blocked ON blocks (blocked_user_id);

CREATE TABLE holidays (
    user_id BIGINT NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ends DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, began)
);

-- The latest challenge from one member to another.
CREATE TABLE challenges (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    other_user_id BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, other_user_id)
);

-- How many games in a row a member has left without a move, and when the last of them ended.
CREATE TABLE no_shows (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    games INTEGER NOT NULL,
    latest DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);

CREATE TABLE manager_acts (
    guild_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    done DOUBLE PRECISION NOT NULL,
    by_user_id BIGINT NOT NULL,
    code TEXT NOT NULL,
    target_user_id BIGINT,
    detail TEXT NOT NULL,
    PRIMARY KEY (guild_id, number)
);
