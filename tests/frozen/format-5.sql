BEGIN TRANSACTION;
CREATE TABLE closed_seasons (
    guild_id BIGINT NOT NULL,
    season INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    closed DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (guild_id, season)
);
CREATE TABLE counters (name TEXT PRIMARY KEY, value BIGINT NOT NULL);
INSERT INTO "counters" VALUES('tables',7);
INSERT INTO "counters" VALUES('tournaments',1);
CREATE TABLE daily_entries (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    user_id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    tries TEXT NOT NULL,
    score INTEGER NOT NULL,
    best_try INTEGER NOT NULL,
    scored DOUBLE PRECISION NOT NULL,
    streak INTEGER NOT NULL,
    gave_up INTEGER NOT NULL,
    shared INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
);
CREATE TABLE daily_puzzles (
    guild_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    game TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    words TEXT NOT NULL,
    PRIMARY KEY (guild_id, day)
);
CREATE TABLE events (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "events" VALUES(1,0,1456074443980800017,'* roll 3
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
INSERT INTO "events" VALUES(2,0,1456074443980800017,'* deck 4S 3D KC JC AC 9S 9H KS 9C 7H KH 8H 6C 6H AH 8D TD TH 5H 3S 4C JH 7S 2H TS QH AS 6S 6D 4H 8S QC 5D 3H 5S 2C KD 8C 3C 4D QD JS TC 5C JD QS 2S AD 9D 7C 7D 2D');
INSERT INTO "events" VALUES(2,1,1456074443980800017,'1 check');
INSERT INTO "events" VALUES(2,2,1456074443980800017,'2 bet');
INSERT INTO "events" VALUES(2,3,1456074443980800017,'1 call');
INSERT INTO "events" VALUES(3,0,1456074443980800017,'* roll 5');
INSERT INTO "events" VALUES(3,1,1456074443980800017,'* roll 3');
INSERT INTO "events" VALUES(3,2,1456074443980800017,'1 colour black');
INSERT INTO "events" VALUES(3,3,1456074443980800017,'* roll 6');
INSERT INTO "events" VALUES(3,4,1456074443980800017,'1 enter pawn');
INSERT INTO "events" VALUES(3,5,1456074443980800017,'* roll 6');
INSERT INTO "events" VALUES(3,6,1456074443980800017,'2 enter knight');
INSERT INTO "events" VALUES(3,7,1456074443980800017,'* roll 3');
INSERT INTO "events" VALUES(3,8,1456074443980800017,'1 enter bishop');
INSERT INTO "events" VALUES(3,9,1456074443980800017,'* roll 6');
INSERT INTO "events" VALUES(3,10,1456074443980800017,'2 move 6');
INSERT INTO "events" VALUES(3,11,1456074443980800017,'* roll 5');
INSERT INTO "events" VALUES(3,12,1456074443980800017,'1 enter pawn');
INSERT INTO "events" VALUES(3,13,1456074443980800017,'* roll 2');
INSERT INTO "events" VALUES(3,14,1456074443980800017,'2 enter pawn');
INSERT INTO "events" VALUES(3,15,1456074443980800017,'* roll 6');
INSERT INTO "events" VALUES(3,16,1456074443980800017,'1 enter knight');
INSERT INTO "events" VALUES(3,17,1456074443980800017,'* roll 3');
INSERT INTO "events" VALUES(4,0,1456074443980800017,'* board S T L A T H N D U C N S W O E H');
INSERT INTO "events" VALUES(4,1,1456074443980800017,'1 swap b2 b4');
INSERT INTO "events" VALUES(4,2,1456074443980800017,'2 swap c2 b3');
INSERT INTO "events" VALUES(4,3,1456074443980800017,'1 swap b2 b3');
INSERT INTO "events" VALUES(5,0,1456074443980800017,'* first 1');
INSERT INTO "events" VALUES(5,1,1456074443980800017,'1 move a4 b4');
INSERT INTO "events" VALUES(5,2,1456074443980800017,'1 move b2 a3');
INSERT INTO "events" VALUES(5,3,1456074443980800017,'2 move b4 a4');
INSERT INTO "events" VALUES(7,0,1456074443980800017,'* roll 2');
INSERT INTO "events" VALUES(7,1,1456074443980800017,'* roll 6');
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
INSERT INTO "heartbeats" VALUES(0,1767225600.0,1767225610.0);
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
INSERT INTO "jobs" VALUES('league',1456074443980800017,1456074443980800017,1769817600.0,1,0,NULL,0.0);
INSERT INTO "jobs" VALUES('clock',2,1456074443980800017,1767225720.0,4,0,NULL,0.0);
INSERT INTO "jobs" VALUES('clock',3,1456074443980800017,1767830400.0,1,0,NULL,0.0);
INSERT INTO "jobs" VALUES('clock',4,1456074443980800017,1767225720.0,4,0,NULL,0.0);
INSERT INTO "jobs" VALUES('clock',5,1456074443980800017,1767225720.0,5,0,NULL,0.0);
INSERT INTO "jobs" VALUES('clock',6,1456074443980800017,1767226500.0,1,0,NULL,0.0);
INSERT INTO "jobs" VALUES('clock',7,1456074443980800017,1767376800.0,1,0,NULL,0.0);
INSERT INTO "jobs" VALUES('tournament-table',7,1456074443980800017,1767729600.0,3986181045285923486,0,NULL,0.0);
CREATE TABLE leagues (
    guild_id BIGINT PRIMARY KEY,
    results BIGINT NOT NULL,
    season INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL
);
INSERT INTO "leagues" VALUES(1456074443980800017,1,1,1767225600.0);
CREATE TABLE members (
    guild_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "members" VALUES(1456074443980800017,1456074443980800021,'Ada');
INSERT INTO "members" VALUES(1456074443980800017,1456074443980800022,'Ben');
INSERT INTO "members" VALUES(1456074443980800017,1456074443980800023,'Cy');
INSERT INTO "members" VALUES(1456074443980800017,1456074443980800024,'Dee');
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
INSERT INTO "merit_counts" VALUES(1456074443980800017,'all',0,'score','bishop',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'all',0,'score','overall',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'all',0,'rating','bishop',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'all',0,'rating','overall',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'season',1,'score','bishop',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'season',1,'score','overall',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'season',1,'rating','bishop',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'season',1,'rating','overall',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'week',739614,'score','bishop',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'week',739614,'score','overall',3,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'week',739614,'rating','bishop',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'week',739614,'rating','overall',-998931,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'all',0,'score','bishop',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'all',0,'score','overall',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'all',0,'rating','bishop',-999037,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'all',0,'rating','overall',-999037,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'season',1,'score','bishop',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'season',1,'score','overall',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'season',1,'rating','bishop',-999037,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'season',1,'rating','overall',-999037,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'week',739614,'score','bishop',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'week',739614,'score','overall',0,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'week',739614,'rating','bishop',-999037,1);
INSERT INTO "merit_counts" VALUES(1456074443980800017,'week',739614,'rating','overall',-999037,1);
CREATE TABLE outages (
    shard INTEGER NOT NULL,
    began DOUBLE PRECISION NOT NULL,
    ended DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (shard, began)
);
INSERT INTO "outages" VALUES(0,1767225600.0,1767225600.0);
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
INSERT INTO "placings" VALUES(1456074443980800017,1,'bishop',1456074443980800021,1,'win',1,0,1069,69,25.0,8.33333333333333392545e+00,25.0,8.33333333333333392545e+00);
INSERT INTO "placings" VALUES(1456074443980800017,1,'bishop',1456074443980800022,2,'loss',1,0,963,-37,25.0,8.33333333333333392545e+00,25.0,8.33333333333333392545e+00);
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
INSERT INTO "posts" VALUES('board',1,0,1456074443980800017,1456074443980800020,1456074443980800026,'','',0.0);
INSERT INTO "posts" VALUES('board',2,0,1456074443980800017,1456074443980800020,1456074443980800037,'','',0.0);
INSERT INTO "posts" VALUES('hands',2,1,1456074443980800017,1456074443980800039,1456074443980800041,'1','a14479992d805cd5',1767225600.0);
INSERT INTO "posts" VALUES('hands',2,2,1456074443980800017,1456074443980800040,1456074443980800042,'1','92f06456a75c79e6',1767225600.0);
INSERT INTO "posts" VALUES('board',3,0,1456074443980800017,1456074443980800020,1456074443980800050,'','',0.0);
INSERT INTO "posts" VALUES('board',4,0,1456074443980800017,1456074443980800020,1456074443980800055,'','',0.0);
INSERT INTO "posts" VALUES('board',5,0,1456074443980800017,1456074443980800020,1456074443980800065,'','',0.0);
INSERT INTO "posts" VALUES('board',6,0,1456074443980800017,1456074443980800020,1456074443980800077,'','',0.0);
INSERT INTO "posts" VALUES('tournament-card',1,0,1456074443980800017,1456074443980800020,1456074443980800081,'','f9df0d0e93e5159f',1767225603.0);
INSERT INTO "posts" VALUES('board',7,0,1456074443980800017,1456074443980800089,1456074443980800091,'','4c76950025a4d70c',1767225600.0);
INSERT INTO "posts" VALUES('pings',7,2,1456074443980800017,1456074443980800089,1456074448175104000,'1/call','bcd1e3d9fd59a48e',1767225601.0);
CREATE TABLE preferences (
    user_id BIGINT PRIMARY KEY,
    pings INTEGER NOT NULL DEFAULT 1,
    dms INTEGER NOT NULL DEFAULT 1,
    text_view INTEGER NOT NULL DEFAULT 0,
    dm_channel_id BIGINT
);
INSERT INTO "preferences" VALUES(1456074443980800022,1,1,0,1456074443980800039);
INSERT INTO "preferences" VALUES(1456074443980800021,0,1,0,1456074443980800040);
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
INSERT INTO "ratings" VALUES(1456074443980800017,1456074443980800021,'bishop',2.76353894931404973087e+01,8.06590141354368,1,1);
INSERT INTO "ratings" VALUES(1456074443980800017,1456074443980800021,'overall',2.76353894931404973087e+01,8.06590141354368,1,1);
INSERT INTO "ratings" VALUES(1456074443980800017,1456074443980800022,'bishop',2.23646105068595026912e+01,8.06590141354368,1,1);
INSERT INTO "ratings" VALUES(1456074443980800017,1456074443980800022,'overall',2.23646105068595026912e+01,8.06590141354368,1,1);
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
INSERT INTO "results" VALUES(1,1456074443980800017,1,'bishop',1767225600.0,1,739614,0,0,0,0);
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
INSERT INTO "rivalries" VALUES(1456074443980800017,1456074443980800021,1456074443980800022,1,0,0,1);
INSERT INTO "rivalries" VALUES(1456074443980800017,1456074443980800022,1456074443980800021,0,0,1,1);
CREATE TABLE schema_version (version INTEGER NOT NULL);
INSERT INTO "schema_version" VALUES(5);
CREATE TABLE seats (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    role TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "seats" VALUES(1,1456074443980800022,1456074443980800017,'past');
INSERT INTO "seats" VALUES(1,1456074443980800021,1456074443980800017,'past');
INSERT INTO "seats" VALUES(2,1456074443980800022,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(2,1456074443980800021,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(3,1456074443980800023,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(4,1456074443980800022,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(4,1456074443980800021,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(5,1456074443980800023,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(5,1456074443980800024,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(5,1456074443980800022,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(5,1456074443980800021,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(6,1456074443980800024,1456074443980800017,'invited');
INSERT INTO "seats" VALUES(6,1456074443980800021,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(7,1456074443980800023,1456074443980800017,'seated');
INSERT INTO "seats" VALUES(7,1456074443980800024,1456074443980800017,'seated');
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
);
INSERT INTO "servers" VALUES(1456074443980800017,'classic',NULL,NULL,NULL);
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
INSERT INTO "standings" VALUES(1456074443980800017,'all',0,'score','bishop',1456074443980800021,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'all',0,'score','overall',1456074443980800021,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'all',0,'rating','bishop',1456074443980800021,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'all',0,'rating','overall',1456074443980800021,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'season',1,'score','bishop',1456074443980800021,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'season',1,'score','overall',1456074443980800021,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'season',1,'rating','bishop',1456074443980800021,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'season',1,'rating','overall',1456074443980800021,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'week',739614,'score','bishop',1456074443980800021,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'week',739614,'score','overall',1456074443980800021,3,3,0,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'week',739614,'rating','bishop',1456074443980800021,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'week',739614,'rating','overall',1456074443980800021,1069,-998931,1,1,0,0,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'all',0,'score','bishop',1456074443980800022,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'all',0,'score','overall',1456074443980800022,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'all',0,'rating','bishop',1456074443980800022,963,-999037,1,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'all',0,'rating','overall',1456074443980800022,963,-999037,1,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'season',1,'score','bishop',1456074443980800022,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'season',1,'score','overall',1456074443980800022,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'season',1,'rating','bishop',1456074443980800022,963,-999037,1,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'season',1,'rating','overall',1456074443980800022,963,-999037,1,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'week',739614,'score','bishop',1456074443980800022,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'week',739614,'score','overall',1456074443980800022,0,0,0,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'week',739614,'rating','bishop',1456074443980800022,963,-999037,1,0,0,1,0,1767225600.0);
INSERT INTO "standings" VALUES(1456074443980800017,'week',739614,'rating','overall',1456074443980800022,963,-999037,1,0,0,1,0,1767225600.0);
CREATE TABLE synced_commands (application_id BIGINT PRIMARY KEY, digest TEXT NOT NULL);
INSERT INTO "synced_commands" VALUES(1456074443980800000,'85bab26185380a60d1c2dfcadae5fccf8d37178cf4941377954c255d275f9867');
CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    is_open INTEGER NOT NULL,
    version INTEGER NOT NULL,
    snapshot TEXT NOT NULL,
    position TEXT
);
INSERT INTO "tables" VALUES(1,1456074443980800017,1456074443980800020,0,7,'{"id":1,"guild_id":1456074443980800017,"terms":{"game":"bishop","options":{"board":"half"},"pace":"live","rated":true,"size":null,"level":"medium","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null},"seats":[{"user_id":1456074443980800022,"name":"Ben","level":null,"prompt":null,"misses":0,"acted":true,"showed_up":true,"seen":1767225600.0,"used":0.0,"award":[0,963,-37]},{"user_id":1456074443980800021,"name":"Ada","level":null,"prompt":null,"misses":0,"acted":true,"showed_up":true,"seen":1767225600.0,"used":0.0,"award":[3,1069,69]}],"opener":1456074443980800021,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-0","format":2,"status":"over","invited":[],"lapses":null,"drawn":6,"words":null,"events":11,"prompts":5,"story":[[2,"event",["move 2"]],[0,"event",["roll 4"]],[1,"event",["resign"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"rematch":null}','[[{"board":"..N.n...........................","phase":"move","seat":1,"opening_rolls":[3,6],"white":2,"roll":4,"transported_to":null,"turns_done":3,"winner":null},[1],false],[{"board":".nN.............................","phase":"move","seat":2,"opening_rolls":[3,6],"white":2,"roll":3,"transported_to":null,"turns_done":2,"winner":null},[],false]]');
INSERT INTO "tables" VALUES(2,1456074443980800017,1456074443980800020,1,5,'{"id":2,"guild_id":1456074443980800017,"terms":{"game":"poker","options":{"decks":1,"betting":true},"pace":"relaxed","rated":true,"size":2,"level":"medium","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null},"seats":[{"user_id":1456074443980800022,"name":"Ben","level":null,"prompt":{"number":4,"began":1767225600.0,"deadline":1767398400.0,"call_at":1767225720.0,"warn_at":1767376800.0,"ping":null},"misses":0,"acted":true,"showed_up":true,"seen":1767225600.0,"used":0.0,"award":null},{"user_id":1456074443980800021,"name":"Ada","level":null,"prompt":{"number":5,"began":1767225600.0,"deadline":1767398400.0,"call_at":1767225720.0,"warn_at":1767376800.0,"ping":null},"misses":0,"acted":true,"showed_up":true,"seen":1767225600.0,"used":0.0,"award":null}],"opener":1456074443980800021,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-1","format":2,"status":"playing","invited":[],"lapses":null,"drawn":52,"words":null,"events":4,"prompts":5,"story":[[1,"event",["check"]],[2,"event",["bet"]],[1,"event",["call"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"rematch":null}','[[{"hands":[["4S","3D","KC","JC","AC"],["9S","9H","KS","9C","7H"]],"passing":[[],[]],"rounds_taken":[0,0],"deck_rounds_taken":[0,0],"decks_taken":[0,0],"best_hands":[[],[]],"chips":[-3,-3],"phase":"pass","round":1,"stock":["KH","8H","6C","6H","AH","8D","TD","TH","5H","3S","4C","JH","7S","2H","TS","QH","AS","6S","6D","4H","8S","QC","5D","3H","5S","2C","KD","8C","3C","4D","QD","JS","TC","5C","JD","QS","2S","AD","9D","7C","7D","2D"],"shown":[],"passes_done":0,"handovers":[],"folded":[],"pot":6,"betting":null,"showdown":null},[],false],[{"hands":[["4S","3D","KC","JC","AC"],["9S","9H","KS","9C","7H"]],"passing":[[],[]],"rounds_taken":[0,0],"deck_rounds_taken":[0,0],"decks_taken":[0,0],"best_hands":[[],[]],"chips":[-1,-1],"phase":"bet","round":1,"stock":["KH","8H","6C","6H","AH","8D","TD","TH","5H","3S","4C","JH","7S","2H","TS","QH","AS","6S","6D","4H","8S","QC","5D","3H","5S","2C","KD","8C","3C","4D","QD","JS","TC","5C","JD","QS","2S","AD","9D","7C","7D","2D"],"shown":[],"passes_done":0,"handovers":[],"folded":[],"pot":2,"betting":{"queue":[1,2],"paid":[0,0],"actions":[]},"showdown":null},[],false]]');
INSERT INTO "tables" VALUES(3,1456074443980800017,1456074443980800020,1,9,'{"id":3,"guild_id":1456074443980800017,"terms":{"game":"bishop","options":{"board":"half"},"pace":"relaxed","rated":false,"size":2,"level":"easy","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null},"seats":[{"user_id":null,"name":"","level":"easy","prompt":null,"misses":0,"acted":false,"showed_up":false,"seen":0.0,"used":0.0,"award":null},{"user_id":1456074443980800023,"name":"Cy","level":null,"prompt":{"number":9,"began":1767225600.0,"deadline":null,"call_at":null,"warn_at":null,"ping":null},"misses":0,"acted":true,"showed_up":true,"seen":1767225600.0,"used":0.0,"award":null}],"opener":1456074443980800023,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-2","format":2,"status":"playing","invited":[],"lapses":1767830400.0,"drawn":10,"words":null,"events":18,"prompts":9,"story":[[2,"event",["enter pawn"]],[0,"event",["roll 6"]],[1,"event",["enter knight"]],[0,"event",["roll 3"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"rematch":null}','[[{"board":".pB.PN.....n....................","phase":"move","seat":2,"opening_rolls":[5,3],"white":2,"roll":3,"transported_to":null,"turns_done":7,"winner":null},[],false],[{"board":"..B.P......n....................","phase":"move","seat":2,"opening_rolls":[5,3],"white":2,"roll":2,"transported_to":null,"turns_done":5,"winner":null},[],false]]');
INSERT INTO "tables" VALUES(4,1456074443980800017,1456074443980800020,1,5,'{"id":4,"guild_id":1456074443980800017,"terms":{"game":"wordsquare","options":{"goal":1,"turns":"five","boggle":true,"locked":false},"pace":"relaxed","rated":true,"size":null,"level":"medium","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null},"seats":[{"user_id":1456074443980800022,"name":"Ben","level":null,"prompt":null,"misses":0,"acted":true,"showed_up":true,"seen":1767225600.0,"used":0.0,"award":null},{"user_id":1456074443980800021,"name":"Ada","level":null,"prompt":{"number":4,"began":1767225600.0,"deadline":1767398400.0,"call_at":1767225720.0,"warn_at":1767376800.0,"ping":null},"misses":0,"acted":true,"showed_up":true,"seen":1767225600.0,"used":0.0,"award":null}],"opener":1456074443980800021,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-3","format":2,"status":"playing","invited":[],"lapses":null,"drawn":32,"words":{"digest":"8e6e91c82a8bb7af","added":[],"removed":[]},"events":4,"prompts":4,"story":[[1,"event",["swap b2 b4"]],[2,"event",["swap c2 b3"]],[1,"event",["swap b2 b3"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"rematch":null}','[[{"phase":"swap","round":1,"faces":"STLATNCDUONSWHEH","totals":[0,0],"last":null,"turns":3,"passed":false,"banned":[5,9],"seen":[],"entries":[[],[]],"done":[]},[],false],[{"phase":"swap","round":1,"faces":"STLATHNDUCNSWOEH","totals":[0,0],"last":null,"turns":0,"passed":false,"banned":null,"seen":[],"entries":[[],[]],"done":[]},[],false]]');
INSERT INTO "tables" VALUES(5,1456074443980800017,1456074443980800020,1,7,'{"id":5,"guild_id":1456074443980800017,"terms":{"game":"four","options":{"any_corners":false,"swaps":false,"two_moves":true,"turn_limit":20},"pace":"relaxed","rated":true,"size":null,"level":"medium","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null},"seats":[{"user_id":1456074443980800023,"name":"Cy","level":null,"prompt":null,"misses":0,"acted":true,"showed_up":true,"seen":1767225600.0,"used":0.0,"award":null},{"user_id":1456074443980800024,"name":"Dee","level":null,"prompt":{"number":4,"began":1767225600.0,"deadline":1767398400.0,"call_at":1767225720.0,"warn_at":1767376800.0,"ping":null},"misses":0,"acted":true,"showed_up":true,"seen":1767225600.0,"used":0.0,"award":null},{"user_id":1456074443980800022,"name":"Ben","level":null,"prompt":null,"misses":0,"acted":false,"showed_up":false,"seen":0.0,"used":0.0,"award":null},{"user_id":1456074443980800021,"name":"Ada","level":null,"prompt":null,"misses":0,"acted":false,"showed_up":false,"seen":0.0,"used":0.0,"award":null}],"opener":1456074443980800021,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-4","format":2,"status":"playing","invited":[],"lapses":null,"drawn":1,"words":null,"events":4,"prompts":4,"story":[[0,"event",["first 1"]],[1,"event",["move a4 b4"]],[1,"event",["move b2 a3"]],[2,"event",["move b4 a4"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"rematch":null}','[[{"board":"W..B..B.WBW.B..W","seat":2,"turns":1,"began":"W..B..B.WBW..B.W","last":[13,12,false],"winner":null},[],false],[{"board":"W..B.WB..BW.B..W","seat":0,"turns":0,"began":null,"last":null,"winner":null},[],false]]');
INSERT INTO "tables" VALUES(6,1456074443980800017,1456074443980800020,1,1,'{"id":6,"guild_id":1456074443980800017,"terms":{"game":"bishop","options":{},"pace":"live","rated":true,"size":2,"level":"medium","theme":"classic","tournament_id":null,"home_channel_id":null,"stage":null},"seats":[{"user_id":1456074443980800021,"name":"Ada","level":null,"prompt":null,"misses":0,"acted":false,"showed_up":false,"seen":0,"used":0,"award":null}],"opener":1456074443980800021,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-5","format":2,"status":"lobby","invited":[[1456074443980800024,"Dee"]],"lapses":1767226500.0,"drawn":0,"words":null,"events":0,"prompts":0,"story":[],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"rematch":null}',NULL);
INSERT INTO "tables" VALUES(7,1456074443980800017,1456074443980800089,1,1,'{"id":7,"guild_id":1456074443980800017,"terms":{"game":"bishop","options":{"board":"half"},"pace":"relaxed","rated":true,"size":2,"level":"medium","theme":"classic","tournament_id":1,"home_channel_id":1456074443980800020,"stage":["Frozen Cup",1,1,false]},"seats":[{"user_id":1456074443980800023,"name":"Cy","level":null,"prompt":null,"misses":0,"acted":false,"showed_up":false,"seen":0,"used":0,"award":null},{"user_id":1456074443980800024,"name":"Dee","level":null,"prompt":{"number":1,"began":1767225600.0,"deadline":1767398400.0,"call_at":null,"warn_at":1767376800.0,"ping":"call"},"misses":0,"acted":false,"showed_up":false,"seen":0,"used":0,"award":null}],"opener":null,"opened":1767225600.0,"clocked":1767225600.0,"seed":"seed-6","format":2,"status":"playing","invited":[],"lapses":null,"drawn":2,"words":null,"events":2,"prompts":1,"story":[[0,"event",["roll 2"]],[0,"event",["roll 6"]]],"waiting":null,"timer":null,"offer":null,"pause":null,"close_reason":null,"unrated_reason":null,"rematch":null}','[[{"board":"................................","phase":"colour","seat":2,"opening_rolls":[2,6],"white":null,"roll":null,"transported_to":null,"turns_done":0,"winner":null},[],false],[{"board":"................................","phase":"opening","seat":1,"opening_rolls":[],"white":null,"roll":null,"transported_to":null,"turns_done":0,"winner":null},[],false]]');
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
INSERT INTO "tournament_players" VALUES(1,1,1456074443980800017,1456074443980800023);
INSERT INTO "tournament_players" VALUES(1,2,1456074443980800017,1456074443980800024);
CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    guild_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    organiser_user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    status TEXT NOT NULL,
    snapshot TEXT NOT NULL);
INSERT INTO "tournaments" VALUES(1,1456074443980800017,1456074443980800020,1456074443980800021,'Frozen Cup','running','{"id":1,"guild_id":1456074443980800017,"plan":{"name":"Frozen Cup","game":"bishop","pace":"relaxed","round_seconds":604800,"format":"round-robin","rounds":1,"seats":null,"options":{},"rated":true},"created":1767225600.0,"clocked":1767225600.0,"lapses":1768435200.0,"starts":null,"status":"running","entrants":{"1":{"presence":"in","seed":1},"2":{"presence":"in","seed":2}},"joins":2,"schedule":[[[1,2]]],"rounds":[{"pairings":[{"players":[1,2],"label":1,"places":null,"how":"played","no_shows":[],"table_id":7,"ends":1767830400.0,"replayed":false,"beaten":[],"room":0}],"rooms":[{"message_id":1456074443980800089,"channel_id":1456074443980800089}],"next_opening":0.0}],"pause":null,"winners":[],"cancel_reason":null,"notices":1,"posted":1}');
CREATE TABLE trophies (
    guild_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    title TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    awarded DOUBLE PRECISION NOT NULL,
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
CREATE INDEX jobs_by_due ON jobs (due);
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
CREATE INDEX daily_entries_by_member ON daily_entries (user_id);
COMMIT;
