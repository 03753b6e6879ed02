-- A snapshot knows guests by their number in party_guests, so it holds no id or name.
CREATE TABLE parties (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_open INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
CREATE INDEX parties_by_server ON parties (guild_id);
CREATE UNIQUE INDEX open_parties ON parties (channel_id) WHERE is_open = 1;

CREATE TABLE party_guests (
    party_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    won INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (party_id, number)
);
CREATE INDEX party_guests_by_member ON party_guests (user_id, guild_id);
CREATE INDEX party_guests_by_server ON party_guests (guild_id);

-- Who is told when someone waits for an opponent, and the pings that they have had lately.
ALTER TABLE preferences ADD COLUMN invites INTEGER NOT NULL DEFAULT 0;
CREATE TABLE invitations (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    sent DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, table_id)
);
CREATE INDEX invitations_by_server ON invitations (guild_id, sent);
