BEGIN TRANSACTION;
CREATE TABLE bars (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
CREATE TABLE blocks (
    user_id BIGINT NOT NULL,
    blocked_user_id BIGINT NOT NULL, name TEXT, username TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (user_id, blocked_user_id)
);
INSERT INTO "blocks" VALUES(1456074443980800450,1456074443980800453,'Dee','user3');
CREATE TABLE call_slots (
    bucket TEXT NOT NULL,
    slot INTEGER NOT NULL,
    free DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (bucket, slot)
);
CREATE TABLE challenges (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    other_user_id BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, other_user_id)
);
INSERT INTO "challenges" VALUES(1456074443980800446,1456074443980800450,1456074443980800453,6);
CREATE TABLE champions (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, user_id, role_id)
);
CREATE TABLE closed_seasons (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    closed DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, season)
);
CREATE TABLE counters (name TEXT PRIMARY KEY, value BIGINT NOT NULL);
INSERT INTO "counters" VALUES('seeking',5);
INSERT INTO "counters" VALUES('tables',9);
INSERT INTO "counters" VALUES('tournaments',1);
INSERT INTO "counters" VALUES('parties',1);
INSERT INTO "counters" VALUES('nights',1);
CREATE TABLE daily_boards (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, game)
);
CREATE TABLE daily_players (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    played INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, day, user_id)
);
CREATE TABLE events (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "events" VALUES(1,0,1456074443980800446,'* roll 3
* roll 6
2 colour white
* roll 3
2 enter knight
* roll 3
1 enter knight
* roll 3
2 move 2
* roll 4
1 resign');
INSERT INTO "events" VALUES(2,0,1456074443980800446,'* deck 4S 3D KC JC AC 9S 9H KS 9C 7H KH 8H 6C 6H AH 8D TD TH 5H 3S 4C JH 7S 2H TS QH AS 6S 6D 4H 8S QC 5D 3H 5S 2C KD 8C 3C 4D QD JS TC 5C JD QS 2S AD 9D 7C 7D 2D');
INSERT INTO "events" VALUES(2,1,1456074443980800446,'1 check');
INSERT INTO "events" VALUES(2,2,1456074443980800446,'2 bet');
INSERT INTO "events" VALUES(2,3,1456074443980800446,'1 call');
INSERT INTO "events" VALUES(3,0,1456074443980800446,'* roll 5');
INSERT INTO "events" VALUES(3,1,1456074443980800446,'* roll 3');
INSERT INTO "events" VALUES(3,2,1456074443980800446,'1 colour black');
INSERT INTO "events" VALUES(3,3,1456074443980800446,'* roll 6');
INSERT INTO "events" VALUES(3,4,1456074443980800446,'1 enter pawn');
INSERT INTO "events" VALUES(3,5,1456074443980800446,'* roll 6');
INSERT INTO "events" VALUES(3,6,1456074443980800446,'2 enter knight');
INSERT INTO "events" VALUES(3,7,1456074443980800446,'* roll 3');
INSERT INTO "events" VALUES(3,8,1456074443980800446,'1 enter bishop');
INSERT INTO "events" VALUES(3,9,1456074443980800446,'* roll 6');
INSERT INTO "events" VALUES(3,10,1456074443980800446,'2 move 6');
INSERT INTO "events" VALUES(3,11,1456074443980800446,'* roll 5');
INSERT INTO "events" VALUES(3,12,1456074443980800446,'1 enter pawn');
INSERT INTO "events" VALUES(3,13,1456074443980800446,'* roll 2');
INSERT INTO "events" VALUES(3,14,1456074443980800446,'2 enter pawn');
INSERT INTO "events" VALUES(3,15,1456074443980800446,'* roll 6');
INSERT INTO "events" VALUES(3,16,1456074443980800446,'1 enter knight');
INSERT INTO "events" VALUES(3,17,1456074443980800446,'* roll 3');
INSERT INTO "events" VALUES(4,0,1456074443980800446,'* board S T L A T H N D U C N S W O E H');
INSERT INTO "events" VALUES(4,1,1456074443980800446,'1 swap b2 b4');
INSERT INTO "events" VALUES(4,2,1456074443980800446,'2 swap c2 b3');
INSERT INTO "events" VALUES(4,3,1456074443980800446,'1 swap b2 b3');
INSERT INTO "events" VALUES(5,0,1456074443980800446,'* first 1');
INSERT INTO "events" VALUES(5,1,1456074443980800446,'1 move a4 b4');
INSERT INTO "events" VALUES(5,2,1456074443980800446,'1 move b2 a3');
INSERT INTO "events" VALUES(5,3,1456074443980800446,'2 move b4 a4');
INSERT INTO "events" VALUES(7,0,1456074443980800446,'* roll 2');
INSERT INTO "events" VALUES(7,1,1456074443980800446,'* roll 6');
INSERT INTO "events" VALUES(8,0,1456074443980800446,'* first 1');
INSERT INTO "events" VALUES(8,1,1456074443980800446,'1 move d4 c4');
INSERT INTO "events" VALUES(9,0,1456074443980800446,'* first 4');
INSERT INTO "events" VALUES(9,1,1456074443980800446,'4 move a4 a3');
CREATE TABLE former_members (
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    stand_in BIGINT NOT NULL,
    forgotten DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, guild_id, stand_in)
);
CREATE TABLE game_channels (
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    PRIMARY KEY (guild_id, channel_id)
);
CREATE TABLE heartbeats (
    shard INTEGER PRIMARY KEY,
    beat DOUBLE PRECISION NOT NULL,
    promised DOUBLE PRECISION NOT NULL
);
INSERT INTO "heartbeats" VALUES(0,1767225610.0,1767225620.0);
CREATE TABLE holidays (
    user_id BIGINT NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ends DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, began)
);
INSERT INTO "holidays" VALUES(1456074443980800450,1767225604.0,1767484804.0);
CREATE TABLE introductions (
    user_id BIGINT NOT NULL,
    topic TEXT NOT NULL,
    PRIMARY KEY (user_id, topic)
);
CREATE TABLE invitations (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    sent DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (user_id, table_id)
);
CREATE TABLE jobs (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    due DOUBLE PRECISION NOT NULL,
    stamp BIGINT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    owner TEXT,
    lease DOUBLE PRECISION NOT NULL DEFAULT 0, behind DOUBLE PRECISION NOT NULL DEFAULT 0, failing DOUBLE PRECISION NOT NULL DEFAULT 0, turn BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (kind, subject)
);
INSERT INTO "jobs" VALUES('league',1456074443980800446,1456074443980800446,1769817600.0,1,0,NULL,0.0,0.0,0.0,0);
INSERT INTO "jobs" VALUES('clock',2,1456074443980800446,1767225660.0,4,0,NULL,0.0,0.0,0.0,0);
INSERT INTO "jobs" VALUES('clock',3,1456074443980800446,1767830400.0,1,0,NULL,0.0,0.0,0.0,0);
INSERT INTO "jobs" VALUES('clock',4,1456074443980800446,1767225660.0,4,0,NULL,0.0,0.0,0.0,0);
INSERT INTO "jobs" VALUES('clock',5,1456074443980800446,1767225660.0,1,0,NULL,0.0,0.0,0.0,0);
INSERT INTO "jobs" VALUES('clock',7,1456074443980800446,1767376800.0,1,0,NULL,0.0,0.0,0.0,0);
INSERT INTO "jobs" VALUES('clock',8,1456074443980800446,1767830400.0,1,0,NULL,0.0,0.0,0.0,0);
INSERT INTO "jobs" VALUES('party',1,1456074443980800446,1767225900.0,1740922872887063281,0,NULL,0.0,0.0,0.0,0);
INSERT INTO "jobs" VALUES('tokens',1456074443980800446,1456074443980800446,1767226480.0,1910344865485186705,0,NULL,0.0,0.0,0.0,0);
INSERT INTO "jobs" VALUES('clock',9,1456074443980800446,1767225630.0,2,0,NULL,0.0,0.0,0.0,0);
INSERT INTO "jobs" VALUES('night',1,1456074443980800446,1767383100.0,1842046869611235016,0,NULL,0.0,0.0,0.0,0);
CREATE TABLE leagues (
    guild_id BIGINT PRIMARY KEY,
    results BIGINT NOT NULL,
    season INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL
);
INSERT INTO "leagues" VALUES(1456074443980800446,1,1,1767225600.0);
CREATE TABLE manager_acts (
    guild_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    done DOUBLE PRECISION NOT NULL,
    by_user_id BIGINT NOT NULL,
    code TEXT NOT NULL,
    target_user_id BIGINT,
    detail TEXT NOT NULL, by_name TEXT NOT NULL DEFAULT '', target_name TEXT,
    PRIMARY KEY (guild_id, number)
);
CREATE TABLE members (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL, username TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "members" VALUES(1456074443980800446,1456074443980800450,'Ada','user0');
INSERT INTO "members" VALUES(1456074443980800446,1456074443980800451,'Ben','user1');
INSERT INTO "members" VALUES(1456074443980800446,1456074443980800452,'Cy','user2');
INSERT INTO "members" VALUES(1456074443980800446,1456074443980800453,'Dee','user3');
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
INSERT INTO "merit_counts" VALUES(1456074443980800446,'all',0,'score','bishop',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'all',0,'score','overall',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'all',0,'rating','bishop',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'all',0,'rating','overall',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'season',1,'score','bishop',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'season',1,'score','overall',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'season',1,'rating','bishop',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'season',1,'rating','overall',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'week',739614,'score','bishop',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'week',739614,'score','overall',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'week',739614,'rating','bishop',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'week',739614,'rating','overall',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'all',0,'score','bishop',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'all',0,'score','overall',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'all',0,'rating','bishop',-999037,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'all',0,'rating','overall',-999037,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'season',1,'score','bishop',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'season',1,'score','overall',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'season',1,'rating','bishop',-999037,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'season',1,'rating','overall',-999037,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'week',739614,'score','bishop',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'week',739614,'score','overall',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'week',739614,'rating','bishop',-999037,1);
INSERT INTO "merit_counts" VALUES(1456074443980800446,'week',739614,'rating','overall',-999037,1);
CREATE TABLE night_reminders (
    night_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    PRIMARY KEY (night_id, user_id)
);
CREATE TABLE nights (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    organiser_user_id BIGINT NOT NULL,
    is_open INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
INSERT INTO "nights" VALUES(1,1456074443980800446,1456074443980800450,1,'{"id":1,"guild_id":1456074443980800446,"channel_id":1456074443980800449,"created":1767225604.0,"starts":1767384000.0,"repeat":{"unit":"week","seconds":72000,"weekdays":[4],"nth":null,"interval":1,"zone":"Europe/London","since":0},"plan":null,"official":false,"zone":null,"ended":null,"signs_up":0,"reminded":0,"party_id":null,"tournament_id":null,"empty":0,"last_party_id":null,"moved_from":0,"skipped":0,"unshown":0}');
CREATE TABLE no_shows (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    games INTEGER NOT NULL,
    latest DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
CREATE TABLE outages (
    shard INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard, began)
);
INSERT INTO "outages" VALUES(0,1767225600.0,1767225600.0);
CREATE TABLE parties (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_open INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);
INSERT INTO "parties" VALUES(1,1456074443980800446,1456074443980800449,1,'{"id":1,"guild_id":1456074443980800446,"opened":1767225600.0,"clocked":1767225600.0,"is_open":true,"rounds":6,"present":{"1":true,"2":true},"expelled":[],"host":1,"host_until":1767225720.0,"games":[{"game":"four","players":[1,2],"round":1,"table_id":9,"race":null,"double":false,"places":null,"points":{}}],"began":1767225600.0,"ended":0.0,"idle_ends":1767226800.0,"chosen":null,"word_games":true,"starts":null,"held":false,"newcomers":[],"ready":[],"reading_ends":1767225660.0,"asked_to_end":[],"practice":{},"stage_moves":0}');
CREATE TABLE party_guests (
    party_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    won INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (party_id, number)
);
INSERT INTO "party_guests" VALUES(1,1,1456074443980800446,1456074443980800450,0);
INSERT INTO "party_guests" VALUES(1,2,1456074443980800446,1456074443980800451,0);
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
    overall_sigma DOUBLE PRECISION, gave_up TEXT,
    PRIMARY KEY (guild_id, number, user_id)
);
INSERT INTO "placings" VALUES(1456074443980800446,1,'bishop',1456074443980800450,1,'win',1,0,1069,69,25.0,8.33333333333333392545e+00,25.0,8.33333333333333392545e+00,NULL);
INSERT INTO "placings" VALUES(1456074443980800446,1,'bishop',1456074443980800451,2,'loss',1,0,963,-37,25.0,8.33333333333333392545e+00,25.0,8.33333333333333392545e+00,'resign');
CREATE TABLE post_tokens (
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    slot INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    secret TEXT NOT NULL,
    expires DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (kind, subject, slot)
);
INSERT INTO "post_tokens" VALUES('party-screens',1,1,1456074443980800446,1456074443980800450,'simcord_interaction_1456074443980800531',1767226480.0);
INSERT INTO "post_tokens" VALUES('party-screens',1,2,1456074443980800446,1456074443980800451,'simcord_interaction_1456074443980800526',1767226480.0);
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
INSERT INTO "posts" VALUES('board',1,0,1456074443980800446,1456074443980800449,1456074443980800455,'','',0.0);
INSERT INTO "posts" VALUES('board',2,0,1456074443980800446,1456074443980800449,1456074443980800466,'','',0.0);
INSERT INTO "posts" VALUES('hands',2,1,1456074443980800446,1456074443980800468,1456074443980800470,'1','7e6ce20fd466f363',1767225600.0);
INSERT INTO "posts" VALUES('hands',2,2,1456074443980800446,1456074443980800469,1456074443980800471,'1','0cf08c0423d04986',1767225604.0);
INSERT INTO "posts" VALUES('board',3,0,1456074443980800446,1456074443980800449,1456074443980800479,'','',0.0);
INSERT INTO "posts" VALUES('board',4,0,1456074443980800446,1456074443980800449,1456074443980800484,'','',0.0);
INSERT INTO "posts" VALUES('board',5,0,1456074443980800446,1456074443980800449,1456074443980800494,'','',0.0);
INSERT INTO "posts" VALUES('board',6,0,1456074443980800446,1456074443980800449,1456074443980800505,'','',0.0);
INSERT INTO "posts" VALUES('tournament-card',1,0,1456074443980800446,1456074443980800449,1456074443980800509,'','02cd157c25b6e4fb',1767225600.0);
INSERT INTO "posts" VALUES('board',7,0,1456074443980800446,1456074443980800517,1456074443980800519,'','5f02a69452a24ded',1767225600.0);
INSERT INTO "posts" VALUES('pings',7,2,1456074443980800446,1456074443980800517,1456074443980800520,'1/call','034a469c4c103879',1767225600.0);
INSERT INTO "posts" VALUES('board',8,0,1456074443980800446,1456074443980800449,1456074443980800522,'','',0.0);
INSERT INTO "posts" VALUES('party-screens',1,1,1456074443980800446,1456074443980800449,1456074443980800532,'1 PLAYING 2 None False|||','eba9b579928f8c5e',1767225600.0);
INSERT INTO "posts" VALUES('party-stage',1,0,1456074443980800446,1456074443980800449,1456074443980800525,'0','88b93483ba6111fc',1767225600.0);
INSERT INTO "posts" VALUES('party-screens',1,2,1456074443980800446,1456074443980800449,1456074443980800527,'0 RESTING None None False|||','0eb6ae73ff583b21',1767225600.0);
INSERT INTO "posts" VALUES('night-posts',1,0,1456074443980800446,1456074443980800449,1456074460758016001,'','dfcd3abf76e27f90',1767225604.0);
CREATE TABLE preferences (
    user_id BIGINT PRIMARY KEY,
    pings INTEGER NOT NULL DEFAULT 1,
    dms INTEGER NOT NULL DEFAULT 1,
    text_view INTEGER NOT NULL DEFAULT 0,
    dm_channel_id BIGINT
, invites INTEGER NOT NULL DEFAULT 0, dm_application_id BIGINT, language TEXT, seen_language TEXT);
INSERT INTO "preferences" VALUES(1456074443980800451,1,1,0,1456074443980800468,0,1456074443980800000,NULL,NULL);
INSERT INTO "preferences" VALUES(1456074443980800450,0,1,0,1456074443980800469,0,1456074443980800000,NULL,NULL);
CREATE TABLE puzzle_records (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    grade INTEGER NOT NULL,
    board TEXT NOT NULL,
    started INTEGER NOT NULL,
    run INTEGER NOT NULL,
    best_grade INTEGER NOT NULL,
    best_run INTEGER NOT NULL,
    PRIMARY KEY (user_id, game)
);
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
INSERT INTO "ratings" VALUES(1456074443980800446,1456074443980800450,'bishop',2.76353894931404973087e+01,8.06590141354368,1,1);
INSERT INTO "ratings" VALUES(1456074443980800446,1456074443980800450,'overall',2.76353894931404973087e+01,8.06590141354368,1,1);
INSERT INTO "ratings" VALUES(1456074443980800446,1456074443980800451,'bishop',2.23646105068595026912e+01,8.06590141354368,1,1);
INSERT INTO "ratings" VALUES(1456074443980800446,1456074443980800451,'overall',2.23646105068595026912e+01,8.06590141354368,1,1);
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
, scored INTEGER NOT NULL DEFAULT 1, cut_off INTEGER NOT NULL DEFAULT 0, in_party INTEGER NOT NULL DEFAULT 0, over_limit INTEGER NOT NULL DEFAULT 0, voided INTEGER NOT NULL DEFAULT 0);
INSERT INTO "results" VALUES(1,1456074443980800446,1,'bishop',1767225600.0,1,739614,0,0,0,0,1,0,0,0,0);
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
INSERT INTO "rivalries" VALUES(1456074443980800446,1456074443980800450,1456074443980800451,1,0,0,1);
INSERT INTO "rivalries" VALUES(1456074443980800446,1456074443980800451,1456074443980800450,0,0,1,1);
CREATE TABLE schema_version (version INTEGER NOT NULL);
INSERT INTO "schema_version" VALUES(6);
CREATE TABLE seats (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    role TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "seats" VALUES(1,1456074443980800451,1456074443980800446,'past');
INSERT INTO "seats" VALUES(1,1456074443980800450,1456074443980800446,'past');
INSERT INTO "seats" VALUES(2,1456074443980800451,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(2,1456074443980800450,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(3,1456074443980800452,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(4,1456074443980800451,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(4,1456074443980800450,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(5,1456074443980800452,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(5,1456074443980800453,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(5,1456074443980800451,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(5,1456074443980800450,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(7,1456074443980800452,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(7,1456074443980800453,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(8,1456074443980800453,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(9,1456074443980800450,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(9,1456074443980800451,1456074443980800446,'seated');
INSERT INTO "seats" VALUES(6,1456074443980800453,1456074443980800446,'past');
INSERT INTO "seats" VALUES(6,1456074443980800450,1456074443980800446,'past');
CREATE TABLE server_outages (
    guild_id BIGINT NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION,
    PRIMARY KEY (guild_id, began)
);
CREATE TABLE server_words (
    guild_id BIGINT NOT NULL,
    word TEXT NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (guild_id, word)
);
CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    theme TEXT NOT NULL DEFAULT 'classic',
    time_zone TEXT,
    organiser_role_id BIGINT,
    removed DOUBLE PRECISION
, hello_channel_id BIGINT, announce_channel_id BIGINT, announce_role_id BIGINT, champion_role_id BIGINT, season_ends DOUBLE PRECISION, season_to_announce INTEGER, mornings_since INTEGER, day_left INTEGER, day_reached INTEGER, language TEXT);
INSERT INTO "servers" VALUES(1456074443980800446,'classic',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE sittings (
    user_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    board TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    words TEXT NOT NULL,
    progress TEXT NOT NULL,
    grade INTEGER NOT NULL DEFAULT 0,
    points INTEGER NOT NULL DEFAULT 0,
    streak INTEGER NOT NULL DEFAULT 0,
    shared INTEGER NOT NULL DEFAULT 0,
    opened BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, day, game, board)
);
CREATE TABLE skills (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    skill DOUBLE PRECISION NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id, game)
);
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
INSERT INTO "standings" VALUES(1456074443980800446,'all',0,'score','bishop',1456074443980800450,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'all',0,'score','overall',1456074443980800450,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'all',0,'rating','bishop',1456074443980800450,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'all',0,'rating','overall',1456074443980800450,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'season',1,'score','bishop',1456074443980800450,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'season',1,'score','overall',1456074443980800450,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'season',1,'rating','bishop',1456074443980800450,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'season',1,'rating','overall',1456074443980800450,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'week',739614,'score','bishop',1456074443980800450,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'week',739614,'score','overall',1456074443980800450,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'week',739614,'rating','bishop',1456074443980800450,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'week',739614,'rating','overall',1456074443980800450,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'all',0,'score','bishop',1456074443980800451,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'all',0,'score','overall',1456074443980800451,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'all',0,'rating','bishop',1456074443980800451,963,-999037,1,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'all',0,'rating','overall',1456074443980800451,963,-999037,1,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'season',1,'score','bishop',1456074443980800451,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'season',1,'score','overall',1456074443980800451,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'season',1,'rating','bishop',1456074443980800451,963,-999037,1,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'season',1,'rating','overall',1456074443980800451,963,-999037,1,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'week',739614,'score','bishop',1456074443980800451,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'week',739614,'score','overall',1456074443980800451,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'week',739614,'rating','bishop',1456074443980800451,963,-999037,1,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800446,'week',739614,'rating','overall',1456074443980800451,963,-999037,1,0,0,1,0,1767225600.0);
CREATE TABLE synced_commands (application_id BIGINT PRIMARY KEY, digest TEXT NOT NULL);
INSERT INTO "synced_commands" VALUES(1456074443980800000,'9705a888dc551562419fbbbcd3f7754c10e3d47df7a6eb11fc413317714c0101');
CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_open INTEGER NOT NULL,
    version INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    position TEXT
);
INSERT INTO "tables" VALUES(1,1456074443980800446,1456074443980800449,0,7,'{"id":1,"guild_id":1456074443980800446,"terms":{"game":"bishop","options":{"board":"half","sprint":false},"pace":"live","rated":true,"size":null,"level":"medium","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null,"party_id":null,"visiting":false},"seats":[{"user_id":1456074443980800451,"name":"Ben","level":null,"prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":3,"seen":1767225600.0,"used":0.0,"award":[0,963,-37],"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user1"},{"user_id":1456074443980800450,"name":"Ada","level":null,"prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":3,"seen":1767225600.0,"used":0.0,"award":[3,1069,69],"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user0"}],"opener":1456074443980800450,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-0","format":2,"status":"over","invited":[],"lapses":null,"drawn":6,"words":null,"events":11,"prompts":5,"story":[[2,"event",["move 2"]],[0,"event",["roll 4"]],[1,"event",["resign"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"ruling":null,"cut_off":false,"forfeited_together":[],"panels_until":1767226500.0,"skill":0.2,"next_skill":null,"lonely_at":null,"lonely":false,"series":{},"rematch":null,"casual":false,"held":0.0}','[[{"board":"..N.n...........................","phase":"move","seat":1,"opening_rolls":[3,6],"white":2,"roll":4,"transported_to":null,"turns_done":3,"winner":null,"sprint":false},[1],false],[{"board":".nN.............................","phase":"move","seat":2,"opening_rolls":[3,6],"white":2,"roll":3,"transported_to":null,"turns_done":2,"winner":null,"sprint":false},[],false]]');
INSERT INTO "tables" VALUES(2,1456074443980800446,1456074443980800449,1,6,'{"id":2,"guild_id":1456074443980800446,"terms":{"game":"poker","options":{"decks":1,"betting":true},"pace":"relaxed","rated":true,"size":2,"level":"medium","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null,"party_id":null,"visiting":false},"seats":[{"user_id":1456074443980800451,"name":"Ben","level":null,"prompt":{"number":4,"began":1767225600.0,"deadline":1767398400.0,"call_at":1767225720.0,"warn_at":1767376800.0,"ping":null,"picked":"","writing":false,"shown":true},"misses":0,"timeouts":0,"covered":false,"presence":3,"seen":1767225600.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user1"},{"user_id":1456074443980800450,"name":"Ada","level":null,"prompt":{"number":5,"began":1767484800.0,"deadline":1767657600.0,"call_at":1767484920.0,"warn_at":1767636000.0,"ping":null,"picked":"","writing":false,"shown":true},"misses":0,"timeouts":0,"covered":false,"presence":3,"seen":1767225600.0,"used":0.0,"award":null,"holiday_ends":1767484804.0,"holiday_seconds":259200.0,"newcomer":false,"reads_until":0.0,"username":"user0"}],"opener":1456074443980800450,"opened":1767225600.0,"clocked":1767225604.0,"seed":"seed-1","format":2,"status":"playing","invited":[],"lapses":null,"drawn":52,"words":null,"events":4,"prompts":5,"story":[[1,"event",["check"]],[2,"event",["bet"]],[1,"event",["call"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"ruling":null,"cut_off":false,"forfeited_together":[],"panels_until":0.0,"skill":0.2,"next_skill":null,"lonely_at":null,"lonely":false,"series":{},"rematch":null,"casual":false,"held":0.0}','[[{"hands":[["4S","3D","KC","JC","AC"],["9S","9H","KS","9C","7H"]],"passing":[[],[]],"rounds_taken":[0,0],"deck_rounds_taken":[0,0],"decks_taken":[0,0],"best_hands":[[],[]],"chips":[-3,-3],"phase":"pass","round":1,"stock":["KH","8H","6C","6H","AH","8D","TD","TH","5H","3S","4C","JH","7S","2H","TS","QH","AS","6S","6D","4H","8S","QC","5D","3H","5S","2C","KD","8C","3C","4D","QD","JS","TC","5C","JD","QS","2S","AD","9D","7C","7D","2D"],"shown":[],"passes_done":0,"handovers":[],"folded":[],"pot":6,"betting":null,"showdown":null},[],false],[{"hands":[["4S","3D","KC","JC","AC"],["9S","9H","KS","9C","7H"]],"passing":[[],[]],"rounds_taken":[0,0],"deck_rounds_taken":[0,0],"decks_taken":[0,0],"best_hands":[[],[]],"chips":[-1,-1],"phase":"bet","round":1,"stock":["KH","8H","6C","6H","AH","8D","TD","TH","5H","3S","4C","JH","7S","2H","TS","QH","AS","6S","6D","4H","8S","QC","5D","3H","5S","2C","KD","8C","3C","4D","QD","JS","TC","5C","JD","QS","2S","AD","9D","7C","7D","2D"],"shown":[],"passes_done":0,"handovers":[],"folded":[],"pot":2,"betting":{"queue":[1,2],"paid":[0,0],"actions":[]},"showdown":null},[],false]]');
INSERT INTO "tables" VALUES(3,1456074443980800446,1456074443980800449,1,9,'{"id":3,"guild_id":1456074443980800446,"terms":{"game":"bishop","options":{"board":"half","sprint":false},"pace":"relaxed","rated":false,"size":2,"level":"easy","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null,"party_id":null,"visiting":false},"seats":[{"user_id":null,"name":"","level":"easy","prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":""},{"user_id":1456074443980800452,"name":"Cy","level":null,"prompt":{"number":9,"began":1767225600.0,"deadline":null,"call_at":null,"warn_at":null,"ping":null,"picked":"","writing":false,"shown":false},"misses":0,"timeouts":0,"covered":false,"presence":3,"seen":1767225600.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user2"}],"opener":1456074443980800452,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-2","format":2,"status":"playing","invited":[],"lapses":1767830400.0,"drawn":10,"words":null,"events":18,"prompts":9,"story":[[2,"event",["enter pawn"]],[0,"event",["roll 6"]],[1,"event",["enter knight"]],[0,"event",["roll 3"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"ruling":null,"cut_off":false,"forfeited_together":[],"panels_until":0.0,"skill":0.2,"next_skill":null,"lonely_at":null,"lonely":false,"series":{},"rematch":null,"casual":false,"held":0.0}','[[{"board":".pB.PN.....n....................","phase":"move","seat":2,"opening_rolls":[5,3],"white":2,"roll":3,"transported_to":null,"turns_done":7,"winner":null,"sprint":false},[],false],[{"board":"..B.P......n....................","phase":"move","seat":2,"opening_rolls":[5,3],"white":2,"roll":2,"transported_to":null,"turns_done":5,"winner":null,"sprint":false},[],false]]');
INSERT INTO "tables" VALUES(4,1456074443980800446,1456074443980800449,1,6,'{"id":4,"guild_id":1456074443980800446,"terms":{"game":"wordsquare","options":{"goal":1,"turns":"five","boggle":true,"locked":false,"rounds":null},"pace":"relaxed","rated":true,"size":null,"level":"medium","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null,"party_id":null,"visiting":false},"seats":[{"user_id":1456074443980800451,"name":"Ben","level":null,"prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":3,"seen":1767225600.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user1"},{"user_id":1456074443980800450,"name":"Ada","level":null,"prompt":{"number":4,"began":1767484800.0,"deadline":1767657600.0,"call_at":1767484920.0,"warn_at":1767636000.0,"ping":null,"picked":"","writing":false,"shown":true},"misses":0,"timeouts":0,"covered":false,"presence":3,"seen":1767225600.0,"used":0.0,"award":null,"holiday_ends":1767484804.0,"holiday_seconds":259200.0,"newcomer":false,"reads_until":0.0,"username":"user0"}],"opener":1456074443980800450,"opened":1767225600.0,"clocked":1767225604.0,"seed":"seed-3","format":2,"status":"playing","invited":[],"lapses":null,"drawn":32,"words":{"digest":"8e6e91c82a8bb7af","added":[],"removed":[]},"events":4,"prompts":4,"story":[[1,"event",["swap b2 b4"]],[2,"event",["swap c2 b3"]],[1,"event",["swap b2 b3"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"ruling":null,"cut_off":false,"forfeited_together":[],"panels_until":0.0,"skill":0.2,"next_skill":null,"lonely_at":null,"lonely":false,"series":{},"rematch":null,"casual":false,"held":0.0}','[[{"phase":"swap","round":1,"faces":"STLATNCDUONSWHEH","totals":[0,0],"last":null,"turns":3,"passed":false,"banned":[5,9],"seen":[],"entries":[[],[]],"done":[]},[],false],[{"phase":"swap","round":1,"faces":"STLATHNDUCNSWOEH","totals":[0,0],"last":null,"turns":0,"passed":false,"banned":null,"seen":[],"entries":[[],[]],"done":[]},[],false]]');
INSERT INTO "tables" VALUES(5,1456074443980800446,1456074443980800449,1,8,'{"id":5,"guild_id":1456074443980800446,"terms":{"game":"four","options":{"any_corners":false,"swaps":false,"two_moves":true,"turn_limit":20},"pace":"relaxed","rated":true,"size":null,"level":"medium","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null,"party_id":null,"visiting":false},"seats":[{"user_id":1456074443980800452,"name":"Cy","level":null,"prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":3,"seen":1767225600.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user2"},{"user_id":1456074443980800453,"name":"Dee","level":null,"prompt":{"number":4,"began":1767225600.0,"deadline":1767398400.0,"call_at":1767225720.0,"warn_at":1767376800.0,"ping":null,"picked":"","writing":false,"shown":true},"misses":0,"timeouts":0,"covered":false,"presence":3,"seen":1767225600.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user3"},{"user_id":1456074443980800451,"name":"Ben","level":null,"prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":1767225600.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user1"},{"user_id":1456074443980800450,"name":"Ada","level":null,"prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":1767484804.0,"holiday_seconds":259200.0,"newcomer":false,"reads_until":0.0,"username":"user0"}],"opener":1456074443980800450,"opened":1767225600.0,"clocked":1767225604.0,"seed":"seed-4","format":2,"status":"playing","invited":[],"lapses":null,"drawn":1,"words":null,"events":4,"prompts":4,"story":[[0,"event",["first 1"]],[1,"event",["move a4 b4"]],[1,"event",["move b2 a3"]],[2,"event",["move b4 a4"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"ruling":null,"cut_off":false,"forfeited_together":[],"panels_until":0.0,"skill":0.2,"next_skill":null,"lonely_at":null,"lonely":false,"series":{},"rematch":null,"casual":false,"held":0.0}','[[{"board":"W..B..B.WBW.B..W","seat":2,"turns":1,"began":"W..B..B.WBW..B.W","last":[13,12,false],"winner":null},[],false],[{"board":"W..B.WB..BW.B..W","seat":0,"turns":0,"began":null,"last":null,"winner":null},[],false]]');
INSERT INTO "tables" VALUES(6,1456074443980800446,1456074443980800449,0,2,'{"id":6,"guild_id":1456074443980800446,"terms":{"game":"bishop","options":{},"pace":"live","rated":true,"size":2,"level":"medium","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null,"party_id":null,"visiting":false},"seats":[{"user_id":1456074443980800450,"name":"Ada","level":null,"prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user0"}],"opener":1456074443980800450,"opened":1767225600.0,"clocked":1767225604.0,"seed":"seed-5","format":2,"status":"closed","invited":[[1456074443980800453,"Dee","user3"]],"lapses":null,"drawn":0,"words":null,"events":0,"prompts":0,"story":[],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":"withdrawn","unrated_reason":null,"ruling":null,"cut_off":false,"forfeited_together":[],"panels_until":0.0,"skill":0.2,"next_skill":null,"lonely_at":null,"lonely":false,"series":{},"rematch":null,"casual":false,"held":0.0}',NULL);
INSERT INTO "tables" VALUES(7,1456074443980800446,1456074443980800517,1,1,'{"id":7,"guild_id":1456074443980800446,"terms":{"game":"bishop","options":{"board":"half","sprint":false},"pace":"relaxed","rated":true,"size":2,"level":"medium","theme":"classic","tournament_id":1,"home_channel_id":1456074443980800449,"stage":["Frozen Cup",1,1,false,false,false],"party_id":null,"visiting":false},"seats":[{"user_id":1456074443980800452,"name":"Cy","level":null,"prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0,"used":0,"award":null,"holiday_ends":0,"holiday_seconds":0,"newcomer":false,"reads_until":0,"username":"user2"},{"user_id":1456074443980800453,"name":"Dee","level":null,"prompt":{"number":1,"began":1767225600.0,"deadline":1767398400.0,"call_at":null,"warn_at":1767376800.0,"ping":"call","picked":"","writing":false,"shown":false},"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0,"used":0,"award":null,"holiday_ends":0,"holiday_seconds":0,"newcomer":false,"reads_until":0,"username":"user3"}],"opener":null,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-6","format":2,"status":"playing","invited":[],"lapses":null,"drawn":2,"words":null,"events":2,"prompts":1,"story":[[0,"event",["roll 2"]],[0,"event",["roll 6"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"ruling":null,"cut_off":false,"forfeited_together":[],"panels_until":0,"skill":0.2,"next_skill":null,"lonely_at":null,"lonely":false,"series":{},"rematch":null,"casual":false,"held":0}','[[{"board":"................................","phase":"colour","seat":2,"opening_rolls":[2,6],"white":null,"roll":null,"transported_to":null,"turns_done":0,"winner":null,"sprint":false},[],false],[{"board":"................................","phase":"opening","seat":1,"opening_rolls":[],"white":null,"roll":null,"transported_to":null,"turns_done":0,"winner":null,"sprint":false},[],false]]');
INSERT INTO "tables" VALUES(8,1456074443980800446,1456074443980800449,1,2,'{"id":8,"guild_id":1456074443980800446,"terms":{"game":"four","options":{"any_corners":false,"swaps":false,"two_moves":false,"turn_limit":60},"pace":"live","rated":false,"size":4,"level":"matched","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null,"party_id":null,"visiting":false},"seats":[{"user_id":null,"name":"","level":"matched","prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":""},{"user_id":1456074443980800453,"name":"Dee","level":null,"prompt":{"number":2,"began":1767225600.0,"deadline":null,"call_at":null,"warn_at":null,"ping":null,"picked":"","writing":false,"shown":false},"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user3"},{"user_id":null,"name":"","level":"matched","prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":""},{"user_id":null,"name":"","level":"matched","prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":""}],"opener":1456074443980800453,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-7","format":2,"status":"playing","invited":[],"lapses":1767830400.0,"drawn":1,"words":null,"events":2,"prompts":2,"story":[[0,"event",["first 1"]],[1,"event",["move d4 c4"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"ruling":null,"cut_off":false,"forfeited_together":[],"panels_until":0.0,"skill":0.2,"next_skill":null,"lonely_at":null,"lonely":false,"series":{},"rematch":null,"casual":false,"held":0.0}','[[{"board":"W..B.WB..BW.B.W.","seat":2,"turns":1,"began":null,"last":[15,14,false],"winner":null},[],false],[{"board":"W..B.WB..BW.B..W","seat":0,"turns":0,"began":null,"last":null,"winner":null},[],false]]');
INSERT INTO "tables" VALUES(9,1456074443980800446,1456074443980800449,1,2,'{"id":9,"guild_id":1456074443980800446,"terms":{"game":"four","options":{"any_corners":false,"swaps":false,"two_moves":false,"turn_limit":32},"pace":"live","rated":false,"size":4,"level":"matched","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null,"party_id":1,"visiting":false},"seats":[{"user_id":1456074443980800450,"name":"Ada","level":null,"prompt":{"number":2,"began":1767225600.0,"deadline":1767225645.0,"call_at":null,"warn_at":1767225630.0,"ping":null,"picked":"","writing":false,"shown":false},"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user0"},{"user_id":null,"name":"","level":"matched","prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":""},{"user_id":1456074443980800451,"name":"Ben","level":null,"prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":"user1"},{"user_id":null,"name":"","level":"matched","prompt":null,"misses":0,"timeouts":0,"covered":false,"presence":0,"seen":0.0,"used":0.0,"award":null,"holiday_ends":0.0,"holiday_seconds":0.0,"newcomer":false,"reads_until":0.0,"username":""}],"opener":null,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-8","format":2,"status":"playing","invited":[],"lapses":null,"drawn":1,"words":null,"events":2,"prompts":2,"story":[[0,"event",["first 4"]],[4,"event",["move a4 a3"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"ruling":null,"cut_off":false,"forfeited_together":[],"panels_until":0.0,"skill":0.2,"next_skill":null,"lonely_at":null,"lonely":false,"series":{},"rematch":null,"casual":true,"held":0.0}','[[{"board":"W..B.WB.BBW....W","seat":1,"turns":1,"began":null,"last":[12,8,false],"winner":null},[],false],[{"board":"W..B.WB..BW.B..W","seat":0,"turns":0,"began":null,"last":null,"winner":null},[],false]]');
CREATE TABLE tiles (
    application_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    emoji_id BIGINT NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (application_id, name)
);
INSERT INTO "tiles" VALUES(1456074443980800000,'y_across',1456074443980800419,'fe1e51b8334d5b95');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_pawn_target',1456074443980800068,'e26a84378a881b59');
INSERT INTO "tiles" VALUES(1456074443980800000,'7_spades',1456074443980800029,'c8488c6c8e5715dd');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_h',1456074443980800153,'1425d98cfc9593db');
INSERT INTO "tiles" VALUES(1456074443980800000,'s_across',1456074443980800255,'fd9d415262759a60');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq26',1456074443980800280,'ecfd69cbca247509');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_9_hearts',1456074443980800217,'2d23a46e16779945');
INSERT INTO "tiles" VALUES(1456074443980800000,'seat_2_any_corners',1456074443980800261,'037b6767bfcb0a4d');
INSERT INTO "tiles" VALUES(1456074443980800000,'g_swapped',1456074443980800101,'6953d6a17195e7c0');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq35',1456074443980800288,'46a452cba090684f');
INSERT INTO "tiles" VALUES(1456074443980800000,'die_6',1456074443980800087,'4e6d2f041b0a9da9');
INSERT INTO "tiles" VALUES(1456074443980800000,'3_clubs',1456074443980800010,'a70e16049f3a528a');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice24',1456074443980800114,'0512eab4d45a6374');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_ace_hearts',1456074443980800221,'6335934a130302d9');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq47',1456074443980800299,'3f9a7a3cb7e7add3');
INSERT INTO "tiles" VALUES(1456074443980800000,'seat_4_any_corners',1456074443980800265,'ed61e7d97a377977');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_2_spades',1456074443980800190,'bf8a97f19fcfc4ee');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice48',1456074443980800120,'37c2f6410057e656');
INSERT INTO "tiles" VALUES(1456074443980800000,'o_swapped',1456074443980800238,'0d0f38c7a543cbbb');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_l',1456074443980800157,'ef23aa069c5ed55b');
INSERT INTO "tiles" VALUES(1456074443980800000,'w_across',1456074443980800390,'23d45eb755206efe');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_knight_dark',1456074443980800057,'3cc42fd17ca4fbc4');
INSERT INTO "tiles" VALUES(1456074443980800000,'l_down',1456074443980800144,'d5cdc09a255ac13c');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice17',1456074443980800113,'a665116ef7e79b48');
INSERT INTO "tiles" VALUES(1456074443980800000,'b_swapped',1456074443980800049,'45952264e8a721d9');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_10_hearts',1456074443980800185,'669a7dc55531c313');
INSERT INTO "tiles" VALUES(1456074443980800000,'m_down',1456074443980800176,'74cf1809fdd68667');
INSERT INTO "tiles" VALUES(1456074443980800000,'to50',1456074443980800364,'a9c5ef4fc99f90ae');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_t',1456074443980800165,'a71701257b531c40');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_queen_spades',1456074443980800234,'1b662b714667256c');
INSERT INTO "tiles" VALUES(1456074443980800000,'to17',1456074443980800327,'6bb075ef7b1d4368');
INSERT INTO "tiles" VALUES(1456074443980800000,'to20',1456074443980800331,'57e76da280519985');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq62',1456074443980800312,'aa13a665dd94d603');
INSERT INTO "tiles" VALUES(1456074443980800000,'light_target',1456074443980800173,'e96f76e88c3b8d56');
INSERT INTO "tiles" VALUES(1456074443980800000,'to47',1456074443980800360,'d11531dd5e628ee4');
INSERT INTO "tiles" VALUES(1456074443980800000,'to3',1456074443980800341,'9be3e5b9d12e871f');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_s',1456074443980800164,'3c5e8d1ce0a49c07');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_bishop_target',1456074443980800055,'8eaf49404503a8f9');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_pawn_dark',1456074443980800064,'190217c52889e9ae');
INSERT INTO "tiles" VALUES(1456074443980800000,'k_down',1456074443980800136,'9069add79af886fa');
INSERT INTO "tiles" VALUES(1456074443980800000,'y_both',1456074443980800420,'27e5a23a95efe902');
INSERT INTO "tiles" VALUES(1456074443980800000,'n_both',1456074443980800180,'0bc55f93ee4bf4fc');
INSERT INTO "tiles" VALUES(1456074443980800000,'n_across',1456074443980800179,'02189c140e5a405c');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_2_diamonds',1456074443980800188,'0e88e153eea246f5');
INSERT INTO "tiles" VALUES(1456074443980800000,'x_across',1456074443980800415,'8ce2ce3aa299eade');
INSERT INTO "tiles" VALUES(1456074443980800000,'m_swapped',1456074443980800177,'d48faa4aae136cfd');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq20',1456074443980800276,'9ff9508c689cf022');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_5_spades',1456074443980800202,'7be091321122ca9f');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq55',1456074443980800306,'961458aedf7896df');
INSERT INTO "tiles" VALUES(1456074443980800000,'8_hearts',1456074443980800032,'51d13e166ae2f193');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice9',1456074443980800125,'6dbd1b93a28cd58b');
INSERT INTO "tiles" VALUES(1456074443980800000,'corner',1456074443980800074,'dfd77579c471b0ff');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_c',1456074443980800148,'c1a70f1c7b3d3e76');
INSERT INTO "tiles" VALUES(1456074443980800000,'to43',1456074443980800356,'fa68693d2542c98c');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_9_clubs',1456074443980800215,'001ac2d848717e3b');
INSERT INTO "tiles" VALUES(1456074443980800000,'qu_both',1456074443980800244,'395052764008d6eb');
INSERT INTO "tiles" VALUES(1456074443980800000,'jack_diamonds',1456074443980800131,'9717ba270a9660a4');
INSERT INTO "tiles" VALUES(1456074443980800000,'v_across',1456074443980800386,'4c813e6b9e60fc6d');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_u',1456074443980800166,'40fa3b07941f33d1');
INSERT INTO "tiles" VALUES(1456074443980800000,'to23',1456074443980800334,'2c51b386a561d0f7');
INSERT INTO "tiles" VALUES(1456074443980800000,'to37',1456074443980800349,'91bdcd57d46a597c');
INSERT INTO "tiles" VALUES(1456074443980800000,'to44',1456074443980800357,'bf44c30709f91dcb');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice',1456074443980800110,'9f23de5e688573fb');
INSERT INTO "tiles" VALUES(1456074443980800000,'10_diamonds',1456074443980800003,'4ce906726c75ec96');
INSERT INTO "tiles" VALUES(1456074443980800000,'to8',1456074443980800380,'3458927bd6306bbf');
INSERT INTO "tiles" VALUES(1456074443980800000,'2_hearts',1456074443980800008,'e3aaebc9c481f498');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_4_diamonds',1456074443980800196,'4be1398a9d5181d9');
INSERT INTO "tiles" VALUES(1456074443980800000,'seat_3_corners',1456074443980800264,'4e1c7732fd853db9');
INSERT INTO "tiles" VALUES(1456074443980800000,'queen_clubs',1456074443980800247,'6499c7842e8c8069');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_p',1456074443980800161,'be6827724fdfc59a');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq12',1456074443980800269,'17479136d17a41bb');
INSERT INTO "tiles" VALUES(1456074443980800000,'to56',1456074443980800370,'d7751f2007658b67');
INSERT INTO "tiles" VALUES(1456074443980800000,'to30',1456074443980800342,'3901758f0ef71dbf');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq63',1456074443980800313,'79e712fc595e2690');
INSERT INTO "tiles" VALUES(1456074443980800000,'10_spades',1456074443980800005,'6ff99a323b49f034');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_king_diamonds',1456074443980800228,'73b7a265657793d6');
INSERT INTO "tiles" VALUES(1456074443980800000,'t_swapped',1456074443980800318,'fb137a8ad1e8ebbd');
INSERT INTO "tiles" VALUES(1456074443980800000,'9_diamonds',1456074443980800035,'575aa120df5672c1');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_jack_spades',1456074443980800226,'8caeafe2200b9f72');
INSERT INTO "tiles" VALUES(1456074443980800000,'to45',1456074443980800358,'403331b76830cc24');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq18',1456074443980800273,'f5adc17d1a41bcca');
INSERT INTO "tiles" VALUES(1456074443980800000,'2_diamonds',1456074443980800007,'2a3f21172d9e23ab');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice8',1456074443980800124,'8806a6913e31bbc4');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_z',1456074443980800171,'f51ac952cbbbd0d2');
INSERT INTO "tiles" VALUES(1456074443980800000,'i_down',1456074443980800108,'d8804f35d7d18b98');
INSERT INTO "tiles" VALUES(1456074443980800000,'i_both',1456074443980800107,'99689d4ad77e560d');
INSERT INTO "tiles" VALUES(1456074443980800000,'jack_spades',1456074443980800133,'254122208acca29c');
INSERT INTO "tiles" VALUES(1456074443980800000,'to6',1456074443980800374,'7a1532414d8f0302');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_knight_target',1456074443980800404,'e82b26276bc71c6d');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq46',1456074443980800298,'be51eaa33f6c3561');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq31',1456074443980800286,'2358a5fde2f057ca');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_bishop',1456074443980800394,'a0ddc4785a5f890d');
INSERT INTO "tiles" VALUES(1456074443980800000,'a_both',1456074443980800039,'009995d996f9caeb');
INSERT INTO "tiles" VALUES(1456074443980800000,'seat_2_corners',1456074443980800262,'1391dab1211402f4');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice1',1456074443980800111,'f8efe89daca39ac2');
INSERT INTO "tiles" VALUES(1456074443980800000,'ace_clubs',1456074443980800042,'1073b3db6e90fa5d');
INSERT INTO "tiles" VALUES(1456074443980800000,'to11',1456074443980800321,'f68478f5e20847e5');
INSERT INTO "tiles" VALUES(1456074443980800000,'4_hearts',1456074443980800016,'6fd9309dcfe86cbe');
INSERT INTO "tiles" VALUES(1456074443980800000,'g_both',1456074443980800099,'d941be129b180cd0');
INSERT INTO "tiles" VALUES(1456074443980800000,'a_swapped',1456074443980800041,'5152095a6a783d36');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_4_clubs',1456074443980800195,'c22ee57ffbff34b5');
INSERT INTO "tiles" VALUES(1456074443980800000,'c_both',1456074443980800070,'baabc07114f09b58');
INSERT INTO "tiles" VALUES(1456074443980800000,'j_both',1456074443980800127,'dc4f039a74c188a3');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_king_spades',1456074443980800230,'05192db3a8519708');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq2',1456074443980800275,'b368b0c435a053d1');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice25',1456074443980800115,'c2f575c0201b1050');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_knight',1456074443980800056,'a14673782a0c4203');
INSERT INTO "tiles" VALUES(1456074443980800000,'to49',1456074443980800362,'f2b4039b874d316f');
INSERT INTO "tiles" VALUES(1456074443980800000,'to13',1456074443980800323,'f5324cebaf907e8f');
INSERT INTO "tiles" VALUES(1456074443980800000,'6_spades',1456074443980800025,'e1b84689d862dfd4');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_pawn_moved',1456074443980800410,'80b02147268025bd');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice57',1456074443980800123,'aab7cdc9894c237d');
INSERT INTO "tiles" VALUES(1456074443980800000,'ace_diamonds',1456074443980800043,'5020fbd0a553c8c3');
INSERT INTO "tiles" VALUES(1456074443980800000,'4_clubs',1456074443980800014,'6ecaa39f0a229072');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_pawn_light',1456074443980800409,'a8d252faa59cb3e2');
INSERT INTO "tiles" VALUES(1456074443980800000,'f_both',1456074443980800093,'657c8f0458adc074');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq50',1456074443980800301,'6bcfee2cfc8981a0');
INSERT INTO "tiles" VALUES(1456074443980800000,'r_across',1456074443980800251,'0cfa8332c73487d7');
INSERT INTO "tiles" VALUES(1456074443980800000,'words_down',1456074443980800414,'28611d824351599c');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq53',1456074443980800304,'3cdb1c08ef92028c');
INSERT INTO "tiles" VALUES(1456074443980800000,'to46',1456074443980800359,'9bb2cf4162fb21cf');
INSERT INTO "tiles" VALUES(1456074443980800000,'z_down',1456074443980800425,'d1385a1c4d7846b8');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_10_clubs',1456074443980800183,'de92568e5504254e');
INSERT INTO "tiles" VALUES(1456074443980800000,'p_swapped',1456074443980800242,'fdca55e7786300be');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_pawn_light',1456074443980800065,'57d7bdbbc14f1b71');
INSERT INTO "tiles" VALUES(1456074443980800000,'m_across',1456074443980800174,'a949b183597bc747');
INSERT INTO "tiles" VALUES(1456074443980800000,'b_across',1456074443980800046,'8fbdb5095f229c0a');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_pawn_corner',1456074443980800406,'e1283ff96a080bd1');
INSERT INTO "tiles" VALUES(1456074443980800000,'to14',1456074443980800324,'e987f32e4893ac9a');
INSERT INTO "tiles" VALUES(1456074443980800000,'p_down',1456074443980800241,'588f059ad542bbc2');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_jack_diamonds',1456074443980800224,'4d5e1559de85fa08');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_r',1456074443980800163,'3e05f10e42294629');
INSERT INTO "tiles" VALUES(1456074443980800000,'to34',1456074443980800346,'29e1fea9ac9da599');
INSERT INTO "tiles" VALUES(1456074443980800000,'to1',1456074443980800319,'70ad0154b2d4eee6');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_4_hearts',1456074443980800197,'668120c4e6f09fc8');
INSERT INTO "tiles" VALUES(1456074443980800000,'9_hearts',1456074443980800036,'51cc6153e424837f');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq6',1456074443980800309,'b8a8d15b9921cc93');
INSERT INTO "tiles" VALUES(1456074443980800000,'b_down',1456074443980800048,'2ab67ad94eb50dea');
INSERT INTO "tiles" VALUES(1456074443980800000,'seat_1_any_corners',1456074443980800259,'59911d598daf7df1');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq4',1456074443980800293,'5414597ebaf26e83');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_4_spades',1456074443980800198,'0074ef9c18483c2f');
INSERT INTO "tiles" VALUES(1456074443980800000,'3_hearts',1456074443980800012,'a1a7e5816907bf1c');
INSERT INTO "tiles" VALUES(1456074443980800000,'king_spades',1456074443980800141,'94916bb85745525f');
INSERT INTO "tiles" VALUES(1456074443980800000,'to18',1456074443980800328,'2b43479505042190');
INSERT INTO "tiles" VALUES(1456074443980800000,'d_across',1456074443980800076,'35b210da5755dd52');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq19',1456074443980800274,'ebd7928025d830de');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq5',1456074443980800300,'e8b390c9f84822a5');
INSERT INTO "tiles" VALUES(1456074443980800000,'p_across',1456074443980800239,'3cec6ac13653325e');
INSERT INTO "tiles" VALUES(1456074443980800000,'8_diamonds',1456074443980800031,'2e4b3932d6bf244e');
INSERT INTO "tiles" VALUES(1456074443980800000,'to27',1456074443980800338,'362654e1fa966659');
INSERT INTO "tiles" VALUES(1456074443980800000,'l_both',1456074443980800143,'58b37cc9becc6b64');
INSERT INTO "tiles" VALUES(1456074443980800000,'e_swapped',1456074443980800091,'1af25beb8e9da607');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_2_clubs',1456074443980800187,'627c841bc9577c9d');
INSERT INTO "tiles" VALUES(1456074443980800000,'to39',1456074443980800351,'4bf27cd5a92af753');
INSERT INTO "tiles" VALUES(1456074443980800000,'to55',1456074443980800369,'e130159ae25c869f');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq38',1456074443980800291,'aea9d3b268811a82');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq45',1456074443980800297,'0e520aad013fd943');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_bishop_dark',1456074443980800395,'fd455446c08dd2c6');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_2_hearts',1456074443980800189,'a138cfe242aa0ea8');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq13',1456074443980800270,'a48debc5751687b7');
INSERT INTO "tiles" VALUES(1456074443980800000,'to32',1456074443980800344,'2c4aa254a8b61d2b');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_pawn_dark',1456074443980800408,'c7344c046e452eeb');
INSERT INTO "tiles" VALUES(1456074443980800000,'m_both',1456074443980800175,'9b4a05dbe4f13029');
INSERT INTO "tiles" VALUES(1456074443980800000,'f_swapped',1456074443980800095,'fbed00b24e797616');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_bishop_target',1456074443980800399,'d34cfff0d68e56b3');
INSERT INTO "tiles" VALUES(1456074443980800000,'6_hearts',1456074443980800024,'50b8b3a3ebfbe118');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_bishop_moved',1456074443980800054,'1dd4e30d10963abe');
INSERT INTO "tiles" VALUES(1456074443980800000,'queen_diamonds',1456074443980800248,'f76bc9cd281fdc27');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_9_spades',1456074443980800218,'6a3b4866169928f9');
INSERT INTO "tiles" VALUES(1456074443980800000,'to62',1456074443980800377,'dc865472143e0eb4');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq15',1456074443980800272,'01e8d8f251a861de');
INSERT INTO "tiles" VALUES(1456074443980800000,'8_clubs',1456074443980800030,'15cbdfbf124abd74');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_bishop_light',1456074443980800053,'04b57c9acd8acef3');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq51',1456074443980800302,'2031dcba17bcd758');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq36',1456074443980800289,'71dbe5d8110289c9');
INSERT INTO "tiles" VALUES(1456074443980800000,'2_clubs',1456074443980800006,'66cadaa27f0b35d6');
INSERT INTO "tiles" VALUES(1456074443980800000,'6_diamonds',1456074443980800023,'31d0f9b70d58f173');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq37',1456074443980800290,'617bb4f38807112a');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_y',1456074443980800170,'a28221512daca667');
INSERT INTO "tiles" VALUES(1456074443980800000,'j_down',1456074443980800128,'c35f24e18833e658');
INSERT INTO "tiles" VALUES(1456074443980800000,'to41',1456074443980800354,'5dbcc1cf18834a15');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_8_hearts',1456074443980800213,'cadb43885bca86fb');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_pawn_corner_moved',1456074443980800407,'db20d5440cc0f64f');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_qu',1456074443980800162,'7c6fa350ccf6c026');
INSERT INTO "tiles" VALUES(1456074443980800000,'to51',1456074443980800365,'1115a79de8a8fb30');
INSERT INTO "tiles" VALUES(1456074443980800000,'t_down',1456074443980800317,'947c52f407b20431');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_knight_light',1456074443980800402,'98e423d69c14eb0f');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_knight_moved',1456074443980800403,'144c6213801efaac');
INSERT INTO "tiles" VALUES(1456074443980800000,'l_swapped',1456074443980800145,'7e2379b57eb4990a');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_ace_diamonds',1456074443980800220,'6e9f023bf3b1a6e9');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_bishop',1456074443980800050,'cb89e2f5601bacdb');
INSERT INTO "tiles" VALUES(1456074443980800000,'x_down',1456074443980800417,'51a4acfb44741f16');
INSERT INTO "tiles" VALUES(1456074443980800000,'to5',1456074443980800363,'fbb1266b8cc420df');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_7_diamonds',1456074443980800208,'5d8b0bf0cb2fb5d1');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_pawn',1456074443980800061,'4e641fb65bda5383');
INSERT INTO "tiles" VALUES(1456074443980800000,'f_down',1456074443980800094,'7dde59a1848d74e4');
INSERT INTO "tiles" VALUES(1456074443980800000,'to52',1456074443980800366,'99f951eb3a5d5ab3');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_3_diamonds',1456074443980800192,'00e3fbb2a8b59cee');
INSERT INTO "tiles" VALUES(1456074443980800000,'d_both',1456074443980800077,'9fc514de771a3bc8');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq11',1456074443980800268,'f4125f413c9bd040');
INSERT INTO "tiles" VALUES(1456074443980800000,'to15',1456074443980800325,'57e62583aa89afee');
INSERT INTO "tiles" VALUES(1456074443980800000,'s_both',1456074443980800256,'e519243a50563edf');
INSERT INTO "tiles" VALUES(1456074443980800000,'k_across',1456074443980800134,'50ad0dead8c83df7');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_b',1456074443980800147,'5a93da5d2f3bb90a');
INSERT INTO "tiles" VALUES(1456074443980800000,'qu_swapped',1456074443980800246,'20e98981145c36ec');
INSERT INTO "tiles" VALUES(1456074443980800000,'card_back',1456074443980800073,'14e8e606826de3d0');
INSERT INTO "tiles" VALUES(1456074443980800000,'g_across',1456074443980800098,'c1aac14508a4d59f');
INSERT INTO "tiles" VALUES(1456074443980800000,'3_spades',1456074443980800013,'4638987165fde73a');
INSERT INTO "tiles" VALUES(1456074443980800000,'qu_down',1456074443980800245,'be9a75a4ade695aa');
INSERT INTO "tiles" VALUES(1456074443980800000,'k_swapped',1456074443980800137,'43280bfd5c9175db');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_bishop_finish',1456074443980800396,'f2afae62ba3ab1fe');
INSERT INTO "tiles" VALUES(1456074443980800000,'u_both',1456074443980800383,'4eb438a89e38b78e');
INSERT INTO "tiles" VALUES(1456074443980800000,'die_5',1456074443980800086,'60512a68baabf9b3');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_d',1456074443980800149,'b738732a84a6cae5');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_10_diamonds',1456074443980800184,'431062cd539384ec');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_7_clubs',1456074443980800207,'bf02995283a3da37');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_pawn_picked',1456074443980800067,'3a8d2a92fafed4f2');
INSERT INTO "tiles" VALUES(1456074443980800000,'to36',1456074443980800348,'d38be0b115cbe071');
INSERT INTO "tiles" VALUES(1456074443980800000,'die_4',1456074443980800085,'fd8946f397e364b5');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_g',1456074443980800152,'5e4fc9d0ea6ac711');
INSERT INTO "tiles" VALUES(1456074443980800000,'d_down',1456074443980800078,'609e2ec91d498145');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_bishop_finish',1456074443980800052,'ef15e59648a5d3d1');
INSERT INTO "tiles" VALUES(1456074443980800000,'corner_target',1456074443980800075,'7c30a6c910eb68f5');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq58',1456074443980800307,'f5497896966a145e');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq14',1456074443980800271,'81cbe27f878a8f9b');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_pawn_target',1456074443980800412,'a2576602324eef97');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_k',1456074443980800156,'45fb4ee5d6d48c03');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_8_diamonds',1456074443980800212,'b694128c8d608faa');
INSERT INTO "tiles" VALUES(1456074443980800000,'5_diamonds',1456074443980800019,'fdb218c3370c66dc');
INSERT INTO "tiles" VALUES(1456074443980800000,'2_spades',1456074443980800009,'7169d39a539d0a01');
INSERT INTO "tiles" VALUES(1456074443980800000,'5_spades',1456074443980800021,'b82bfe6672ea21a5');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq52',1456074443980800303,'edf69969df0ff8cc');
INSERT INTO "tiles" VALUES(1456074443980800000,'w_both',1456074443980800391,'24485352572b7fa9');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq7',1456074443980800314,'446dc6b84632f13e');
INSERT INTO "tiles" VALUES(1456074443980800000,'f_across',1456074443980800092,'49e6215b2a817c84');
INSERT INTO "tiles" VALUES(1456074443980800000,'to48',1456074443980800361,'a03bfbbd80119f2b');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_5_clubs',1456074443980800199,'6f86a602b755d060');
INSERT INTO "tiles" VALUES(1456074443980800000,'to38',1456074443980800350,'710466a920f6f4df');
INSERT INTO "tiles" VALUES(1456074443980800000,'l_across',1456074443980800142,'457fcf8fe3e6fa17');
INSERT INTO "tiles" VALUES(1456074443980800000,'s_down',1456074443980800257,'4353a81ae20fd8b8');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_7_hearts',1456074443980800209,'9313ae12d8d91b9b');
INSERT INTO "tiles" VALUES(1456074443980800000,'to26',1456074443980800337,'763cdd8b3ddf2308');
INSERT INTO "tiles" VALUES(1456074443980800000,'4_diamonds',1456074443980800015,'4f612a2c2e42f127');
INSERT INTO "tiles" VALUES(1456074443980800000,'to4',1456074443980800352,'ed52b397420cf094');
INSERT INTO "tiles" VALUES(1456074443980800000,'9_spades',1456074443980800037,'7ce6e43aa646e6d0');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq43',1456074443980800295,'e5b757de48f5711b');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice49',1456074443980800121,'82dac5b399e02b46');
INSERT INTO "tiles" VALUES(1456074443980800000,'e_across',1456074443980800088,'ccc8c06bc2ae95df');
INSERT INTO "tiles" VALUES(1456074443980800000,'a_across',1456074443980800038,'c6846d9793963851');
INSERT INTO "tiles" VALUES(1456074443980800000,'o_across',1456074443980800235,'f255a9954d1dde35');
INSERT INTO "tiles" VALUES(1456074443980800000,'e_both',1456074443980800089,'942c476b0f401d06');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_ace_clubs',1456074443980800219,'bbf2b9fdc7a5cb9a');
INSERT INTO "tiles" VALUES(1456074443980800000,'to59',1456074443980800373,'124490f9efce36cf');
INSERT INTO "tiles" VALUES(1456074443980800000,'die_3',1456074443980800084,'1e6fe397a65ee497');
INSERT INTO "tiles" VALUES(1456074443980800000,'u_swapped',1456074443980800385,'975907334b33184a');
INSERT INTO "tiles" VALUES(1456074443980800000,'v_down',1456074443980800388,'c676c353d97b914c');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq21',1456074443980800277,'7694f67c6588b34e');
INSERT INTO "tiles" VALUES(1456074443980800000,'w_swapped',1456074443980800393,'5b14e7d51b7e8e13');
INSERT INTO "tiles" VALUES(1456074443980800000,'to31',1456074443980800343,'385e0d3e73372c82');
INSERT INTO "tiles" VALUES(1456074443980800000,'to16',1456074443980800326,'43389854f52ea77f');
INSERT INTO "tiles" VALUES(1456074443980800000,'b_both',1456074443980800047,'6eeb629180d13927');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_ace_spades',1456074443980800222,'f53af2ab5078c07f');
INSERT INTO "tiles" VALUES(1456074443980800000,'ace_spades',1456074443980800045,'0817df73e89eaf33');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_king_hearts',1456074443980800229,'18b083fdf16a177f');
INSERT INTO "tiles" VALUES(1456074443980800000,'to60',1456074443980800375,'60e4e5b830582297');
INSERT INTO "tiles" VALUES(1456074443980800000,'to40',1456074443980800353,'3caca863200133d8');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice56',1456074443980800122,'37b82581d5f88223');
INSERT INTO "tiles" VALUES(1456074443980800000,'to9',1456074443980800381,'ca72a115efd29a50');
INSERT INTO "tiles" VALUES(1456074443980800000,'to42',1456074443980800355,'875f1960a531f0aa');
INSERT INTO "tiles" VALUES(1456074443980800000,'7_hearts',1456074443980800028,'078f5c2f458c54ac');
INSERT INTO "tiles" VALUES(1456074443980800000,'ace_hearts',1456074443980800044,'90a241f19597d1b4');
INSERT INTO "tiles" VALUES(1456074443980800000,'to58',1456074443980800372,'8223d75331a24060');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_10_spades',1456074443980800186,'004821adacac029c');
INSERT INTO "tiles" VALUES(1456074443980800000,'finish',1456074443980800096,'e19708565f71b837');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_9_diamonds',1456074443980800216,'dad28e51803488c9');
INSERT INTO "tiles" VALUES(1456074443980800000,'a_down',1456074443980800040,'59df9088a129a0e9');
INSERT INTO "tiles" VALUES(1456074443980800000,'to53',1456074443980800367,'e52947783ebbb26a');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_o',1456074443980800160,'420ac4a1795e266e');
INSERT INTO "tiles" VALUES(1456074443980800000,'moved_from',1456074443980800178,'504c10d3784ed134');
INSERT INTO "tiles" VALUES(1456074443980800000,'to7',1456074443980800379,'e9ed1c14a5588f50');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_pawn_corner',1456074443980800062,'5dbf572ff7d5180d');
INSERT INTO "tiles" VALUES(1456074443980800000,'7_clubs',1456074443980800026,'cb5723880c8edbdf');
INSERT INTO "tiles" VALUES(1456074443980800000,'j_swapped',1456074443980800129,'681c21050d7a3bb5');
INSERT INTO "tiles" VALUES(1456074443980800000,'light_square',1456074443980800172,'b428673f06b481a7');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_6_hearts',1456074443980800205,'d4a1b6019a31ef19');
INSERT INTO "tiles" VALUES(1456074443980800000,'queen_hearts',1456074443980800249,'85d02f282ed17d4e');
INSERT INTO "tiles" VALUES(1456074443980800000,'z_both',1456074443980800424,'e4672a4bda830d11');
INSERT INTO "tiles" VALUES(1456074443980800000,'v_swapped',1456074443980800389,'1cb0dad876336c5c');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_bishop_light',1456074443980800397,'dd2067f676094a2f');
INSERT INTO "tiles" VALUES(1456074443980800000,'z_swapped',1456074443980800426,'7606f9609d7eca18');
INSERT INTO "tiles" VALUES(1456074443980800000,'c_down',1456074443980800071,'5d21dc8aed7f7a1b');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq42',1456074443980800294,'9b1ab63b78f4bb41');
INSERT INTO "tiles" VALUES(1456074443980800000,'k_both',1456074443980800135,'6fbd2d1aa30d0e20');
INSERT INTO "tiles" VALUES(1456074443980800000,'h_across',1456074443980800102,'f9fd086f17b55693');
INSERT INTO "tiles" VALUES(1456074443980800000,'s_swapped',1456074443980800258,'22bb0ef1783b9791');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_pawn',1456074443980800405,'d97ec2ad82e06daa');
INSERT INTO "tiles" VALUES(1456074443980800000,'y_down',1456074443980800421,'3cf9804fb95fbc14');
INSERT INTO "tiles" VALUES(1456074443980800000,'queen_spades',1456074443980800250,'7b116a77449e626b');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_pawn_corner_moved',1456074443980800063,'65c56468212c38da');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_3_hearts',1456074443980800193,'a777a3afc106c9ed');
INSERT INTO "tiles" VALUES(1456074443980800000,'z_across',1456074443980800423,'d7ad9cdd49bbd385');
INSERT INTO "tiles" VALUES(1456074443980800000,'to54',1456074443980800368,'b8523fed44c040a8');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq30',1456074443980800285,'1705c162096a6ae8');
INSERT INTO "tiles" VALUES(1456074443980800000,'d_swapped',1456074443980800079,'20a72e17df60a5d3');
INSERT INTO "tiles" VALUES(1456074443980800000,'to10',1456074443980800320,'f9071ddbc7bfd3f6');
INSERT INTO "tiles" VALUES(1456074443980800000,'i_swapped',1456074443980800109,'1f0de49f90577921');
INSERT INTO "tiles" VALUES(1456074443980800000,'to61',1456074443980800376,'046a7654f5afcefe');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_3_clubs',1456074443980800191,'dab647f86b02e71e');
INSERT INTO "tiles" VALUES(1456074443980800000,'w_down',1456074443980800392,'bc1a104440751823');
INSERT INTO "tiles" VALUES(1456074443980800000,'to25',1456074443980800336,'fa1f709802e8ede2');
INSERT INTO "tiles" VALUES(1456074443980800000,'king_clubs',1456074443980800138,'efd9eec2f4d9a760');
INSERT INTO "tiles" VALUES(1456074443980800000,'to63',1456074443980800378,'ad3d6339bad5730d');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_w',1456074443980800168,'15c01de5f02f2b0d');
INSERT INTO "tiles" VALUES(1456074443980800000,'h_swapped',1456074443980800105,'46041d76fc46d89c');
INSERT INTO "tiles" VALUES(1456074443980800000,'to22',1456074443980800333,'27abbb4908f82858');
INSERT INTO "tiles" VALUES(1456074443980800000,'h_down',1456074443980800104,'7558b81db7fa7982');
INSERT INTO "tiles" VALUES(1456074443980800000,'dark_square',1456074443980800080,'35d384941b980783');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq27',1456074443980800281,'4d0e1b45e6c3cb89');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice32',1456074443980800116,'47d77104c6de403a');
INSERT INTO "tiles" VALUES(1456074443980800000,'p_both',1456074443980800240,'20b9b70f1bcdf68b');
INSERT INTO "tiles" VALUES(1456074443980800000,'h_both',1456074443980800103,'78b0a7c8fae2b027');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_6_clubs',1456074443980800203,'773221f38b5271bd');
INSERT INTO "tiles" VALUES(1456074443980800000,'u_down',1456074443980800384,'7193437ee5ef6533');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_knight_target',1456074443980800060,'f9b951b9a291d9ad');
INSERT INTO "tiles" VALUES(1456074443980800000,'6_clubs',1456074443980800022,'23414d21a31997d8');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_a',1456074443980800146,'c0b4f7bf34b0b3c4');
INSERT INTO "tiles" VALUES(1456074443980800000,'dark_target',1456074443980800081,'0b0997969fb3a3fe');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq59',1456074443980800308,'8921bd1f6ded39d0');
INSERT INTO "tiles" VALUES(1456074443980800000,'qu_across',1456074443980800243,'4f7799c1ade31d90');
INSERT INTO "tiles" VALUES(1456074443980800000,'o_both',1456074443980800236,'b265a7abf67e435e');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq23',1456074443980800279,'8f74334bf5837277');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq44',1456074443980800296,'9db36944f05bbb32');
INSERT INTO "tiles" VALUES(1456074443980800000,'seat_3_any_corners',1456074443980800263,'5793008d772c807d');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_f',1456074443980800151,'cba612881bb2031f');
INSERT INTO "tiles" VALUES(1456074443980800000,'i_across',1456074443980800106,'d894b8e679546d0c');
INSERT INTO "tiles" VALUES(1456074443980800000,'10_clubs',1456074443980800002,'1841c759d162ea65');
INSERT INTO "tiles" VALUES(1456074443980800000,'to2',1456074443980800330,'22378fdfa433318d');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq54',1456074443980800305,'ec2b8874cdd34efe');
INSERT INTO "tiles" VALUES(1456074443980800000,'to33',1456074443980800345,'816ca3bc383b7762');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_knight_light',1456074443980800058,'56ec7a4b55bdcef3');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_queen_hearts',1456074443980800233,'dc3f62c32c27e2d7');
INSERT INTO "tiles" VALUES(1456074443980800000,'king_diamonds',1456074443980800139,'78159f73ff28df67');
INSERT INTO "tiles" VALUES(1456074443980800000,'y_swapped',1456074443980800422,'afc620e64cb18652');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq29',1456074443980800283,'69d606de55b58f7b');
INSERT INTO "tiles" VALUES(1456074443980800000,'r_both',1456074443980800252,'25b96e3770ac6644');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq39',1456074443980800292,'5cc11728079e821a');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq60',1456074443980800310,'a7b956e5599a79f3');
INSERT INTO "tiles" VALUES(1456074443980800000,'to12',1456074443980800322,'87be2120ea584f24');
INSERT INTO "tiles" VALUES(1456074443980800000,'king_hearts',1456074443980800140,'7fbf3fbc23d9e3ba');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_6_spades',1456074443980800206,'30c5a666a15501fc');
INSERT INTO "tiles" VALUES(1456074443980800000,'die_2',1456074443980800083,'67c7d80eb8ced812');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_i',1456074443980800154,'df25c6c32eb029f0');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_5_hearts',1456074443980800201,'dcffe8f0dd547287');
INSERT INTO "tiles" VALUES(1456074443980800000,'seat_1_corners',1456074443980800260,'81877e98c20e67ab');
INSERT INTO "tiles" VALUES(1456074443980800000,'4_spades',1456074443980800017,'5884caf0958bde54');
INSERT INTO "tiles" VALUES(1456074443980800000,'e_down',1456074443980800090,'6686061480309564');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_bishop_moved',1456074443980800398,'deb0c21888743577');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_king_clubs',1456074443980800227,'3bc7f3baed2d972e');
INSERT INTO "tiles" VALUES(1456074443980800000,'to24',1456074443980800335,'077664e55d7423f2');
INSERT INTO "tiles" VALUES(1456074443980800000,'u_across',1456074443980800382,'9ff155281bccf97b');
INSERT INTO "tiles" VALUES(1456074443980800000,'5_clubs',1456074443980800018,'a11055c77adf120c');
INSERT INTO "tiles" VALUES(1456074443980800000,'to21',1456074443980800332,'d12dd58607b2bc80');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq22',1456074443980800278,'344c04ed2590f547');
INSERT INTO "tiles" VALUES(1456074443980800000,'die_1',1456074443980800082,'9460a1cfff9773fe');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_queen_diamonds',1456074443980800232,'1841a1d2669b9472');
INSERT INTO "tiles" VALUES(1456074443980800000,'3_diamonds',1456074443980800011,'5e0fa02379c2056e');
INSERT INTO "tiles" VALUES(1456074443980800000,'words_across',1456074443980800413,'0349af5c1fae3d53');
INSERT INTO "tiles" VALUES(1456074443980800000,'g_down',1456074443980800100,'d82ac4e233c4deb3');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_8_spades',1456074443980800214,'b9870d49cb0053da');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_6_diamonds',1456074443980800204,'ec5e7155cf3b56b7');
INSERT INTO "tiles" VALUES(1456074443980800000,'seat_4_corners',1456074443980800266,'57d2d27c1a9a3f93');
INSERT INTO "tiles" VALUES(1456074443980800000,'5_hearts',1456074443980800020,'d0e1c45ec2afa4e7');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_3_spades',1456074443980800194,'84c9023731002260');
INSERT INTO "tiles" VALUES(1456074443980800000,'c_across',1456074443980800069,'361da57f706cbe9f');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq28',1456074443980800282,'59d7ee1b499c13bc');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_knight',1456074443980800400,'c150e0e4b6442833');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_5_diamonds',1456074443980800200,'d9bc0033d18dc9be');
INSERT INTO "tiles" VALUES(1456074443980800000,'7_diamonds',1456074443980800027,'9cc014802a798748');
INSERT INTO "tiles" VALUES(1456074443980800000,'to57',1456074443980800371,'347057c4e86f23cf');
INSERT INTO "tiles" VALUES(1456074443980800000,'j_across',1456074443980800126,'4f4507c081ace780');
INSERT INTO "tiles" VALUES(1456074443980800000,'n_down',1456074443980800181,'bc7cc69b2ba8f134');
INSERT INTO "tiles" VALUES(1456074443980800000,'10_hearts',1456074443980800004,'5962d51a3f6f72d7');
INSERT INTO "tiles" VALUES(1456074443980800000,'9_clubs',1456074443980800034,'4a937ff73f274e5a');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq34',1456074443980800287,'92fb10f37811570d');
INSERT INTO "tiles" VALUES(1456074443980800000,'to35',1456074443980800347,'10372d3d7fe32891');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_8_clubs',1456074443980800211,'487cba78840cf345');
INSERT INTO "tiles" VALUES(1456074443980800000,'t_across',1456074443980800315,'36491df4be9f6739');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_queen_clubs',1456074443980800231,'0bc28e3f92f9a368');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_pawn_moved',1456074443980800066,'1514192a4f1b9b12');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice40',1456074443980800118,'746d3d04a142d914');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_m',1456074443980800158,'ce25e4fc49fc908e');
INSERT INTO "tiles" VALUES(1456074443980800000,'finish_target',1456074443980800097,'9406be0265719844');
INSERT INTO "tiles" VALUES(1456074443980800000,'to29',1456074443980800340,'6edd4eb8187cd365');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_n',1456074443980800159,'c891763b9eb1a64d');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_jack_hearts',1456074443980800225,'bc86787bb9070aa7');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq3',1456074443980800284,'ea99122bd6d17cba');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice41',1456074443980800119,'016c8e25468f0294');
INSERT INTO "tiles" VALUES(1456074443980800000,'o_down',1456074443980800237,'441c0456dac9a7bb');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_x',1456074443980800169,'078be42702f773e3');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq10',1456074443980800267,'4f0a3c84fa8ac862');
INSERT INTO "tiles" VALUES(1456074443980800000,'t_both',1456074443980800316,'4ce6d2515188505b');
INSERT INTO "tiles" VALUES(1456074443980800000,'r_swapped',1456074443980800254,'aabdecefdfa2c525');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_knight_dark',1456074443980800401,'c5540d79ff80864c');
INSERT INTO "tiles" VALUES(1456074443980800000,'r_down',1456074443980800253,'3ab8b65ce04bfbe7');
INSERT INTO "tiles" VALUES(1456074443980800000,'white_pawn_picked',1456074443980800411,'bbfb63c811334a56');
INSERT INTO "tiles" VALUES(1456074443980800000,'sq61',1456074443980800311,'386d5f8f21e981f0');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_e',1456074443980800150,'9bad112a98e9f52e');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_knight_moved',1456074443980800059,'da5f5860aa9c4d6a');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice16',1456074443980800112,'0fc3a7706446d890');
INSERT INTO "tiles" VALUES(1456074443980800000,'ice33',1456074443980800117,'a7596f8866a2955c');
INSERT INTO "tiles" VALUES(1456074443980800000,'black_bishop_dark',1456074443980800051,'dd454446bc2f77ae');
INSERT INTO "tiles" VALUES(1456074443980800000,'v_both',1456074443980800387,'20193e0b7a55928f');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_j',1456074443980800155,'074e2df16a9d580d');
INSERT INTO "tiles" VALUES(1456074443980800000,'c_swapped',1456074443980800072,'c04fafd87ec378ba');
INSERT INTO "tiles" VALUES(1456074443980800000,'letter_v',1456074443980800167,'146c2cd0e7bfe8dc');
INSERT INTO "tiles" VALUES(1456074443980800000,'to19',1456074443980800329,'4086caa264b09632');
INSERT INTO "tiles" VALUES(1456074443980800000,'x_both',1456074443980800416,'db6284d51fe57a2e');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_7_spades',1456074443980800210,'63433105f3f9c094');
INSERT INTO "tiles" VALUES(1456074443980800000,'new_jack_clubs',1456074443980800223,'979e88b303bf5641');
INSERT INTO "tiles" VALUES(1456074443980800000,'x_swapped',1456074443980800418,'11b9fcb1127ff559');
INSERT INTO "tiles" VALUES(1456074443980800000,'8_spades',1456074443980800033,'8a3c73d77f5e99b3');
INSERT INTO "tiles" VALUES(1456074443980800000,'n_swapped',1456074443980800182,'1878926b98c88f63');
INSERT INTO "tiles" VALUES(1456074443980800000,'to28',1456074443980800339,'108ec0a9418ffc4d');
INSERT INTO "tiles" VALUES(1456074443980800000,'jack_clubs',1456074443980800130,'eb5880a33085bf31');
INSERT INTO "tiles" VALUES(1456074443980800000,'jack_hearts',1456074443980800132,'bc6f6ee025d8aa9d');
CREATE TABLE tournament_notices (
    tournament_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    arguments TEXT NOT NULL,
    by_user_id BIGINT, code TEXT NOT NULL DEFAULT 'quoted',
    PRIMARY KEY (tournament_id, number)
);
CREATE TABLE tournament_players (
    tournament_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
INSERT INTO "tournament_players" VALUES(1,1,1456074443980800446,1456074443980800452);
INSERT INTO "tournament_players" VALUES(1,2,1456074443980800446,1456074443980800453);
CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    organiser_user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    snapshot TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(1,1456074443980800446,1456074443980800449,1456074443980800450,'Frozen Cup','running','{"id":1,"guild_id":1456074443980800446,"plan":{"name":"Frozen Cup","game":"bishop","pace":"relaxed","round_seconds":0,"format":"round-robin","rounds":1,"seats":null,"options":{},"rated":true,"rounds_at_once":1},"created":1767225600.0,"clocked":1767225600.0,"lapses":1768435200.0,"starts":null,"status":"running","entrants":{"1":{"presence":"in","seed":1},"2":{"presence":"in","seed":2}},"joins":2,"schedule":[[[1,2]]],"rounds":[{"pairings":[{"players":[1,2],"label":1,"places":null,"how":"played","no_shows":[],"withdrew":[],"idle":[],"table_id":7,"ends":null,"extension":0.0,"replayed":false,"voided":false,"beaten":[],"played_level":[],"room":0}],"rooms":[{"message_id":1456074443980800517,"channel_id":1456074443980800517}],"next_opening":0.0,"reminders":0}],"together":1,"pause":null,"winners":[],"trophies":null,"cancel_reason":null,"notices":1,"posted":1}');
CREATE TABLE trophies (
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    title TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    awarded DOUBLE PRECISION NOT NULL, players INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, kind, subject, title, user_id)
);
CREATE TABLE word_lists (digest TEXT PRIMARY KEY, words TEXT NOT NULL);
INSERT INTO "word_lists" VALUES('8e6e91c82a8bb7af','quite
tone
tons
');
CREATE INDEX tables_by_server ON tables (guild_id, is_open);
CREATE INDEX open_tables ON tables (id) WHERE is_open = 1;
CREATE INDEX seats_by_member ON seats (user_id, role);
CREATE INDEX members_by_user ON members (user_id);
CREATE UNIQUE INDEX results_by_server ON results (guild_id, number);
CREATE INDEX placings_by_member ON placings (guild_id, user_id, number);
CREATE INDEX placings_by_game ON placings (guild_id, user_id, game, number);
CREATE INDEX rated_placings ON placings (guild_id, user_id, number) WHERE rating IS NOT NULL;
CREATE INDEX standings_in_order
    ON standings (guild_id, span, term, measure, game, merit DESC, losses, user_id);
CREATE INDEX standings_of_the_forgotten
    ON standings (guild_id, span, term, measure, game, merit, user_id) WHERE user_id < 0;
CREATE INDEX listed_ratings
    ON standings (guild_id, span, term, played) WHERE measure = 'rating' AND merit IS NOT NULL;
CREATE INDEX empty_merit_counts ON merit_counts (guild_id) WHERE members = 0;
CREATE INDEX rivalries_by_games ON rivalries (guild_id, user_id, games DESC, other_user_id);
CREATE INDEX trophies_by_member ON trophies (guild_id, user_id, awarded);
CREATE INDEX tournaments_by_server ON tournaments (guild_id, status);
CREATE INDEX running_tournaments ON tournaments (id) WHERE status = 'running';
CREATE INDEX tournament_players_by_member ON tournament_players (user_id);
CREATE INDEX tournament_players_by_server ON tournament_players (guild_id);
CREATE INDEX tournament_notices_by_server ON tournament_notices (guild_id);
CREATE INDEX jobs_in_order ON jobs (behind, due);
CREATE INDEX parties_by_server ON parties (guild_id);
CREATE UNIQUE INDEX open_parties ON parties (channel_id) WHERE is_open = 1;
CREATE INDEX party_guests_by_member ON party_guests (user_id, guild_id);
CREATE INDEX party_guests_by_server ON party_guests (guild_id);
CREATE INDEX invitations_by_server ON invitations (guild_id, sent);
CREATE INDEX nights_by_server ON nights (guild_id, is_open);
CREATE INDEX night_reminders_by_member ON night_reminders (guild_id, user_id);
CREATE INDEX blocks_by_blocked ON blocks (blocked_user_id);
CREATE INDEX daily_players_by_member ON daily_players (user_id, day);
CREATE INDEX post_tokens_by_server ON post_tokens (guild_id, expires);
COMMIT;
