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

-- The emoji that each application has for a tile, and a digest of the picture that it was given.
CREATE TABLE tiles (
    application_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    emoji_id BIGINT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (application_id, name)
);

-- Whether a result is on the boards, and whether the end of a round decided it.
ALTER TABLE results ADD COLUMN scored INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN cut_off INTEGER NOT NULL DEFAULT 0;
UPDATE results SET scored = 0 WHERE NOT EXISTS (
    SELECT 1 FROM placings p WHERE p.guild_id = results.guild_id AND p.number = results.number
        AND p.acted = 1 AND (results.computers > 0 OR p.outcome <> 'win')
);

-- 'resign' or 'forfeit', for a member who did not play to the end.
ALTER TABLE placings ADD COLUMN gave_up TEXT;

-- A tournament's trophy has its name for a title, and the number who played, or 0 if unknown.
-- A season's has its board, as measure/game.
ALTER TABLE trophies ADD COLUMN players INTEGER NOT NULL DEFAULT 0;
UPDATE trophies SET title = CASE
    WHEN title LIKE 'Champion,%' THEN 'score/overall'
    WHEN title LIKE 'Top rating,%' THEN 'rating/overall'
    WHEN title LIKE '3-2-1 Poker champion,%' THEN 'score/poker'
    WHEN title LIKE 'Defend the Bishop champion,%' THEN 'score/bishop'
    WHEN title LIKE 'Word Square champion,%' THEN 'score/wordsquare'
    WHEN title LIKE 'A Game for Four champion,%' THEN 'score/four'
    ELSE title
END WHERE kind = 'season';

-- A closed season lists those who were forgotten after it closed. Until now only a trophy
-- tells that, so the other forgotten members stay off its boards.
UPDATE standings SET merit = NULL WHERE span = 'season' AND user_id < 0
    AND term IN (SELECT season FROM closed_seasons c WHERE c.guild_id = standings.guild_id)
    AND NOT EXISTS (
        SELECT 1 FROM trophies t WHERE t.guild_id = standings.guild_id AND t.kind = 'season'
            AND t.subject = standings.term AND t.user_id = standings.user_id
    );
DELETE FROM merit_counts WHERE span = 'season';
INSERT INTO merit_counts SELECT guild_id, span, term, measure, game, merit, COUNT(*) FROM standings
    WHERE span = 'season' AND merit IS NOT NULL GROUP BY guild_id, span, term, measure, game, merit;

-- A job's place in the queue of work that is only catching up, or 0 if someone waits for it.
ALTER TABLE jobs ADD COLUMN behind DOUBLE PRECISION NOT NULL DEFAULT 0;
-- Since when every try has failed, or 0.
ALTER TABLE jobs ADD COLUMN failing DOUBLE PRECISION NOT NULL DEFAULT 0;
DROP INDEX jobs_by_due;
CREATE INDEX jobs_in_order ON jobs (behind, due);
DELETE FROM jobs WHERE kind = 'catch-up';

-- When Discord had one server unavailable. Without an end, it still has.
CREATE TABLE server_outages (
    guild_id BIGINT NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION,
    PRIMARY KEY (guild_id, began)
);

-- Recent calls to Discord, where several processes share its rate limits. A limit has a slot for
-- each call that it allows.
CREATE TABLE call_slots (
    bucket TEXT NOT NULL,
    slot INTEGER NOT NULL,
    free DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (bucket, slot)
);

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

-- The skill, from 0 to 1, that a matched computer plays a member at.
CREATE TABLE skills (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    skill DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game)
);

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
