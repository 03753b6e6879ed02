-- The skill, from 0 to 1, that a matched computer plays a member at.
CREATE TABLE skills (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    skill DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game)
);
