-- From here on a guild_id of 0 means no server, as at a table in the bot's DM.

-- A message that is kept current. The kind is its job's, the subject is a table or the like, and
-- the slot is a seat or 0. Without a message id, it could not be sent.
CREATE TABLE posts (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    slot INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    topic TEXT NOT NULL,
    digest TEXT NOT NULL,
    shown DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (kind, subject, slot)
);

INSERT INTO posts SELECT 'board', id, 0, guild_id, channel_id, message_id, '', '', 0
    FROM tables WHERE message_id IS NOT NULL;
INSERT INTO posts SELECT kind || 's', table_id, seat, guild_id, channel_id, message_id, topic, digest, 0
    FROM seat_messages;
INSERT INTO posts SELECT 'tournament-card', id, 0, guild_id, channel_id, card_message_id, '', card_digest, card_shown
    FROM tournaments WHERE card_message_id IS NOT NULL;

DROP TABLE seat_messages;
ALTER TABLE tables DROP COLUMN message_id;
ALTER TABLE tournaments DROP COLUMN card_message_id;
ALTER TABLE tournaments DROP COLUMN card_digest;
ALTER TABLE tournaments DROP COLUMN card_shown;

-- Events and notices are worded when they are shown.
ALTER TABLE events DROP COLUMN told;
ALTER TABLE tournament_notices RENAME COLUMN text TO arguments;
ALTER TABLE tournament_notices ADD COLUMN code TEXT NOT NULL DEFAULT 'quoted';
