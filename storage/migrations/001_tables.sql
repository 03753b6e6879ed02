-- Times are seconds since 1970 in UTC. Switches are 0 or 1.

CREATE TABLE schema_version (version INTEGER NOT NULL);
INSERT INTO schema_version VALUES (0);

-- Ids come from here, because the two databases spell auto-increment differently.
CREATE TABLE counters (name TEXT PRIMARY KEY, value BIGINT NOT NULL);

CREATE TABLE synced_commands (application_id BIGINT PRIMARY KEY, digest TEXT NOT NULL);

CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    is_open INTEGER NOT NULL,
    version INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    position TEXT
);
CREATE INDEX tables_by_server ON tables (guild_id, is_open);
CREATE INDEX open_tables ON tables (id) WHERE is_open = 1;

CREATE TABLE events (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    event TEXT NOT NULL,
    told TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- Finds a member's tables. The role is 'seated', 'invited' or 'past'.
CREATE TABLE seats (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    role TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX seats_by_member ON seats (user_id, role);

-- A seat's hand or ping, as last shown. Without a message id, it could not be sent.
CREATE TABLE seat_messages (
    table_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    seat INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    topic TEXT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, seat)
);

CREATE TABLE jobs (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    due DOUBLE PRECISION NOT NULL,
    stamp BIGINT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    owner TEXT,
    lease DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
);
CREATE INDEX jobs_by_due ON jobs (due);

CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    beat DOUBLE PRECISION NOT NULL,
    promised DOUBLE PRECISION NOT NULL
);

CREATE TABLE outages (
    shard INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard, began)
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    theme TEXT NOT NULL DEFAULT 'classic',
    time_zone TEXT,
    organiser_role_id BIGINT,
    removed DOUBLE PRECISION
);

-- Where games may be opened. A server with no rows allows every channel.
CREATE TABLE game_channels (
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);

CREATE TABLE server_words (
    guild_id BIGINT NOT NULL,
    word TEXT NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, word)
);

-- Every base list that a table has started with, so that changing WORD_LIST changes no game.
CREATE TABLE word_lists (digest TEXT PRIMARY KEY, words TEXT NOT NULL);

CREATE TABLE members (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
CREATE INDEX members_by_user ON members (user_id);

CREATE TABLE preferences (
    user_id BIGINT PRIMARY KEY,
    pings INTEGER NOT NULL DEFAULT 1,
    dms INTEGER NOT NULL DEFAULT 1,
    text_view INTEGER NOT NULL DEFAULT 0,
    dm_channel_id BIGINT
);
