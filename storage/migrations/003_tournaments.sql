-- A snapshot knows players by their number in tournament_players, so it holds no id or name.
CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    organiser_user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    snapshot TEXT NOT NULL,
    card_message_id BIGINT,
    card_digest TEXT NOT NULL DEFAULT '',
    card_shown DOUBLE PRECISION NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id, status);
CREATE INDEX running_tournaments ON tournaments (id) WHERE status = 'running';

CREATE TABLE tournament_players (
    tournament_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX tournament_players_by_member ON tournament_players (user_id);
CREATE INDEX tournament_players_by_server ON tournament_players (guild_id);

-- Announcements that have yet to be posted. The text writes a player as {number}.
CREATE TABLE tournament_notices (
    tournament_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    text TEXT NOT NULL,
    by_user_id BIGINT,
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX tournament_notices_by_server ON tournament_notices (guild_id);
