-- A server's present season. Whatever changes its standings writes this row first, as a lock.
CREATE TABLE leagues (
    guild_id BIGINT PRIMARY KEY,
    results BIGINT NOT NULL,
    season INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL
);

CREATE TABLE closed_seasons (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    closed DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, season)
);

-- One row for each finished game, numbered within its server in the order of ending.
CREATE TABLE results (
    table_id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    ended DOUBLE PRECISION NOT NULL,
    season INTEGER NOT NULL,
    week INTEGER NOT NULL,
    computers INTEGER NOT NULL,
    in_tournament INTEGER NOT NULL,
    ruled INTEGER NOT NULL,
    stopped INTEGER NOT NULL
);
CREATE UNIQUE INDEX results_by_server ON results (guild_id, number);

-- A member's part in a result. In a rated game, mu and sigma are as they stood before it.
CREATE TABLE placings (
    guild_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    place INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    acted INTEGER NOT NULL,
    tally INTEGER NOT NULL,
    rating INTEGER,
    rating_change INTEGER,
    mu DOUBLE PRECISION,
    sigma DOUBLE PRECISION,
    overall_mu DOUBLE PRECISION,
    overall_sigma DOUBLE PRECISION,
    PRIMARY KEY (guild_id, number, user_id)
);
CREATE INDEX placings_by_member ON placings (guild_id, user_id, number);
CREATE INDEX placings_by_game ON placings (guild_id, user_id, game, number);
CREATE INDEX rated_placings ON placings (guild_id, user_id, number) WHERE rating IS NOT NULL;

-- Here and below, the game is a game's key or 'overall'.
CREATE TABLE ratings (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    provisional INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game)
);

-- A member's line on a leaderboard. The span is 'all', 'season' or 'week', and the term says
-- which. Lines are ranked by merit, and one without merit is not listed.
CREATE TABLE standings (
    guild_id BIGINT NOT NULL,
    span TEXT NOT NULL,
    term INTEGER NOT NULL,
    measure TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    score INTEGER NOT NULL,
    merit INTEGER,
    provisional INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    tally INTEGER NOT NULL,
    played DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id, span, term, measure, game)
);
CREATE INDEX standings_in_order
    ON standings (guild_id, span, term, measure, game, merit DESC, losses, user_id);
CREATE INDEX standings_of_the_forgotten
    ON standings (guild_id, span, term, measure, game, merit, user_id) WHERE user_id < 0;
CREATE INDEX listed_ratings
    ON standings (guild_id, span, term, played) WHERE measure = 'rating' AND merit IS NOT NULL;

-- How many lines of a leaderboard have each merit, so that finding a rank counts no members.
CREATE TABLE merit_counts (
    guild_id BIGINT NOT NULL,
    span TEXT NOT NULL,
    term INTEGER NOT NULL,
    measure TEXT NOT NULL,
    game TEXT NOT NULL,
    merit INTEGER NOT NULL,
    members INTEGER NOT NULL,
    PRIMARY KEY (guild_id, span, term, measure, game, merit)
);
CREATE INDEX empty_merit_counts ON merit_counts (guild_id) WHERE members = 0;

CREATE TABLE rivalries (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    other_user_id BIGINT NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, other_user_id, user_id)
);
CREATE INDEX rivalries_by_games ON rivalries (guild_id, user_id, games DESC, other_user_id);

-- The kind is 'season' or 'tournament', and the subject is its number or id.
CREATE TABLE trophies (
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    title TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    awarded DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, kind, subject, title, user_id)
);
CREATE INDEX trophies_by_member ON trophies (guild_id, user_id, awarded);
