-- Where the hello is owed. It is set only as a server is first joined.
ALTER TABLE servers ADD COLUMN hello_channel_id BIGINT;
ALTER TABLE servers ADD COLUMN announce_channel_id BIGINT;
ALTER TABLE servers ADD COLUMN announce_role_id BIGINT;
ALTER TABLE servers ADD COLUMN champion_role_id BIGINT;
-- When the season next closes by itself, and the closed one whose winners are to be announced.
ALTER TABLE servers ADD COLUMN season_ends DOUBLE PRECISION;
ALTER TABLE servers ADD COLUMN season_to_announce INTEGER;

-- Whom the bot has given a champion's role. It takes a role from nobody else.
CREATE TABLE champions (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
);

CREATE TABLE nights (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    organiser_user_id BIGINT NOT NULL,
    is_open INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE INDEX nights_by_server ON nights (guild_id, is_open);

CREATE TABLE night_reminders (
    night_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    PRIMARY KEY (night_id, user_id)
);
CREATE INDEX night_reminders_by_member ON night_reminders (guild_id, user_id);
