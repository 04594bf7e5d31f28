BEGIN TRANSACTION;
CREATE TABLE boards (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    record   TEXT
) WITHOUT ROWID;
INSERT INTO "boards" VALUES('024065b64d57830e','{"live_id":1456074695639040222,"shown":8,"posted":11,"sent":2,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"left-d8:8 right-d8:1 Sabacc (pair of 1s)","message_id":1456074695639040207},"1":{"deal":1,"shows":"left-d8:3 right-d8:5 difference 2","message_id":1456074695639040209}}}');
INSERT INTO "boards" VALUES('1c0d9cc50b629465','{"live_id":1456074695639040118,"shown":8,"posted":0,"sent":0,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"sand:7 blood:6 left to the dice","message_id":1456074695639040132},"1":{"deal":1,"shows":"sand:8 blood:4 Sabacc (pair of 4s)","message_id":1456074695639040134}}}');
INSERT INTO "boards" VALUES('5f3f879d10e7b4c8','{"live_id":1456074695639040269,"shown":5,"posted":0,"sent":0,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"sabers:14 coins:4 total +18","message_id":1456074695639040273},"1":{"deal":1,"shows":"sabers:12 face:-13 total -1","message_id":1456074695639040275}}}');
INSERT INTO "boards" VALUES('61513ea84ca178ea','{"live_id":1456074695639040067,"shown":6,"posted":10,"sent":1,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"circle:9 triangle:3 total +12","message_id":1456074695639040036},"1":{"deal":1,"shows":"circle:1 triangle:-2 total -1","message_id":1456074695639040038}}}');
INSERT INTO "boards" VALUES('72aa546b6aed6245','{"live_id":1456074695639040237,"shown":5,"posted":4,"sent":1,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"circle:5 square:-4 triangle:-5 triangle:-8 triangle:-3 total -12 (12 off target, 2 in suit)","message_id":1456074695639040239},"1":{"deal":1,"shows":"triangle:-9 square:8 triangle:1 circle:-5 circle:-9 total -9 (9 off target, 1 in suit)","message_id":1456074695639040241}}}');
INSERT INTO "boards" VALUES('8b6c214c9e7d2b3d','{"live_id":1456074695639040323,"shown":6,"posted":0,"sent":0,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"square:-1 square:-5 total -6","message_id":1456074695639040336},"2":{"deal":1,"shows":"circle:2 square:-10 total -8","message_id":1456074695639040338}}}');
INSERT INTO "boards" VALUES('a78033168c014982','{"live_id":1456074695639040165,"shown":8,"posted":5,"sent":1,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"left-d6:4 right-d6:3 difference 1","message_id":1456074695639040168},"1":{"deal":1,"shows":"left-d6:3 right-d6:3 Sabacc (pair of 3s)","message_id":1456074695639040170}}}');
INSERT INTO "boards" VALUES('cc1c8f499438ec32','{"live_id":1456074695639040075,"shown":8,"posted":0,"sent":0,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"sand:8 blood:3 Sabacc (pair of 3s)","message_id":1456074695639040084},"1":{"deal":1,"shows":"sand:2 blood:4 difference 2","message_id":1456074695639040086}}}');
INSERT INTO "boards" VALUES('ce7982ae886f83d3','{"live_id":1456074695639040358,"shown":1,"posted":0,"sent":1,"litter":[],"reminder_id":null,"reminded":[],"letters":{}}');
INSERT INTO "boards" VALUES('dee640964ebd7a41','{"live_id":1456074695639040002,"shown":4,"posted":0,"sent":0,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"triangle:7 triangle:-4 total +3","message_id":1456074695639040008},"1":{"deal":1,"shows":"square:4 triangle:-7 total -3","message_id":1456074695639040010}}}');
CREATE TABLE damaged (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    told     INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE TABLE events (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    post     INTEGER NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "events" VALUES('024065b64d57830e',1,0,'{"kind":"tokens","text":"You have General Tariff and Cook the Books.","to":0}');
INSERT INTO "events" VALUES('024065b64d57830e',2,0,'{"kind":"ready","text":"{0} is ready."}');
INSERT INTO "events" VALUES('024065b64d57830e',3,0,'{"kind":"tokens","text":"You have General Tariff and Direct Transaction.","to":1}');
INSERT INTO "events" VALUES('024065b64d57830e',4,0,'{"kind":"ready","text":"{1} is ready."}');
INSERT INTO "events" VALUES('024065b64d57830e',5,1,'{"kind":"declare","text":"Everyone declares their abilities.","title":"Abilities","details":["{1}: General Tariff and Direct Transaction.","{0}: General Tariff and Cook the Books."]}');
INSERT INTO "events" VALUES('024065b64d57830e',6,0,'{"kind":"deal","text":"Round 1: {1} starts."}');
INSERT INTO "events" VALUES('024065b64d57830e',7,0,'{"kind":"dealt","text":"You hold Left 5, Right 5.","to":1,"cards":["left-d8:5","right-d8:5"]}');
INSERT INTO "events" VALUES('024065b64d57830e',8,0,'{"kind":"dealt","text":"You hold Left Sylop, Right 1.","to":0,"cards":["left-d8:8","right-d8:1"]}');
INSERT INTO "events" VALUES('024065b64d57830e',9,0,'{"kind":"take","text":"{1} takes Left 3.","cards":["left-d8:3"]}');
INSERT INTO "events" VALUES('024065b64d57830e',10,0,'{"kind":"discard","text":"{1} discards Left 5.","cards":["left-d8:5"]}');
INSERT INTO "events" VALUES('024065b64d57830e',11,1,'{"kind":"token","text":"{0} plays Cook the Books.","title":"Ability · Cook the Books","details":["High pairs beat low pairs this round."],"shifted":[1]}');
INSERT INTO "events" VALUES('024065b64d57830e',12,0,'{"kind":"stand","text":"{0} stands."}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',1,0,'{"kind":"tokens","text":"You have Major Fraud, Cook the Books and Prime Sabacc.","to":0}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',2,0,'{"kind":"ready","text":"{0} is ready."}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',3,0,'{"kind":"tokens","text":"You have Free Draw, Refund and Target Audit.","to":1}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',4,0,'{"kind":"ready","text":"{1} is ready."}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',5,0,'{"kind":"deal","text":"Round 1: {0} starts."}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',6,0,'{"kind":"dealt","text":"You hold Sand 1, Blood 6.","to":0,"cards":["sand:1","blood:6"]}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',7,0,'{"kind":"dealt","text":"You hold Sand Sylop, Blood 4.","to":1,"cards":["sand:8","blood:4"]}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',8,0,'{"kind":"draw","text":"{0} draws Sand."}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',9,0,'{"kind":"drawn","text":"You get Sand Imposter.","to":0,"cards":["sand:7"]}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',10,0,'{"kind":"discard","text":"{0} discards Sand 1.","cards":["sand:1"]}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',11,0,'{"kind":"draw","text":"{1} draws Blood."}');
INSERT INTO "events" VALUES('1c0d9cc50b629465',12,0,'{"kind":"drawn","text":"You get Blood 2.","to":1,"cards":["blood:2"]}');
INSERT INTO "events" VALUES('5f3f879d10e7b4c8',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 2."}');
INSERT INTO "events" VALUES('5f3f879d10e7b4c8',2,0,'{"kind":"dealt","text":"You are dealt +12 Sabers, -13 Demise.","to":1,"cards":["sabers:12","face:-13"]}');
INSERT INTO "events" VALUES('5f3f879d10e7b4c8',3,0,'{"kind":"dealt","text":"You are dealt +14 Sabers, +4 Coins.","to":0,"cards":["sabers:14","coins:4"]}');
INSERT INTO "events" VALUES('5f3f879d10e7b4c8',4,0,'{"kind":"bet","text":"{1} bets 2."}');
INSERT INTO "events" VALUES('5f3f879d10e7b4c8',5,0,'{"kind":"raise","text":"{0} raises to 5."}');
INSERT INTO "events" VALUES('5f3f879d10e7b4c8',6,0,'{"kind":"call","text":"{1} calls 3."}');
INSERT INTO "events" VALUES('61513ea84ca178ea',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 3."}');
INSERT INTO "events" VALUES('61513ea84ca178ea',2,0,'{"kind":"dealt","text":"You are dealt -1■, -2■.","to":1,"cards":["square:-1","square:-2"]}');
INSERT INTO "events" VALUES('61513ea84ca178ea',3,0,'{"kind":"dealt","text":"You are dealt +10●, -8●.","to":0,"cards":["circle:10","circle:-8"]}');
INSERT INTO "events" VALUES('61513ea84ca178ea',4,0,'{"kind":"take","text":"{1} takes -1●.","cards":["circle:-1"]}');
INSERT INTO "events" VALUES('61513ea84ca178ea',5,0,'{"kind":"discard","text":"{1} discards -1■.","cards":["square:-1"]}');
INSERT INTO "events" VALUES('61513ea84ca178ea',6,0,'{"kind":"take","text":"{0} takes -1■.","cards":["square:-1"]}');
INSERT INTO "events" VALUES('61513ea84ca178ea',7,0,'{"kind":"discard","text":"{0} discards -8●.","cards":["circle:-8"]}');
INSERT INTO "events" VALUES('61513ea84ca178ea',8,0,'{"kind":"check","text":"{1} checks."}');
INSERT INTO "events" VALUES('61513ea84ca178ea',9,0,'{"kind":"check","text":"{0} checks."}');
INSERT INTO "events" VALUES('61513ea84ca178ea',10,1,'{"kind":"shift","text":"The dice show 4 and 4. Shift! Every hand is dealt anew.","title":"Shift! · Hand 1, round 1","details":["{1} gives up -1●, -2■.","{0} gives up +10●, -1■."],"cards":["circle:-1","square:-2","circle:10","square:-1"],"dice":[{"face":"4"},{"face":"4"}],"shifted":[1,0]}');
INSERT INTO "events" VALUES('61513ea84ca178ea',11,0,'{"kind":"dealt","text":"You are dealt +1●, -2▲.","to":1,"cards":["circle:1","triangle:-2"]}');
INSERT INTO "events" VALUES('61513ea84ca178ea',12,0,'{"kind":"dealt","text":"You are dealt +9●, +3▲.","to":0,"cards":["circle:9","triangle:3"]}');
INSERT INTO "events" VALUES('72aa546b6aed6245',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 2."}');
INSERT INTO "events" VALUES('72aa546b6aed6245',2,0,'{"kind":"dealt","text":"You are dealt +8■, +1▲, -5●, -9●, -9▲.","to":1,"cards":["square:8","triangle:1","circle:-5","circle:-9","triangle:-9"]}');
INSERT INTO "events" VALUES('72aa546b6aed6245',3,0,'{"kind":"dealt","text":"You are dealt +5●, -3▲, -4■, -5▲, -8▲.","to":0,"cards":["circle:5","triangle:-3","square:-4","triangle:-5","triangle:-8"]}');
INSERT INTO "events" VALUES('72aa546b6aed6245',4,1,'{"kind":"roll","text":"The target is 0, in triangles ▲.","title":"Dice · Hand 1","dice":[{"face":"0","kind":"gold"},{"face":"triangle","kind":"silver"}]}');
INSERT INTO "events" VALUES('72aa546b6aed6245',5,0,'{"kind":"ready","text":"{0} has chosen."}');
INSERT INTO "events" VALUES('72aa546b6aed6245',6,0,'{"kind":"ready","text":"{1} has chosen."}');
INSERT INTO "events" VALUES('72aa546b6aed6245',7,0,'{"kind":"check","text":"{1} checks."}');
INSERT INTO "events" VALUES('8b6c214c9e7d2b3d',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 1."}');
INSERT INTO "events" VALUES('8b6c214c9e7d2b3d',2,0,'{"kind":"dealt","text":"You are dealt +8■, -3■.","to":1,"cards":["square:8","square:-3"]}');
INSERT INTO "events" VALUES('8b6c214c9e7d2b3d',3,0,'{"kind":"dealt","text":"You are dealt +2●, -10■.","to":2,"cards":["circle:2","square:-10"]}');
INSERT INTO "events" VALUES('8b6c214c9e7d2b3d',4,0,'{"kind":"dealt","text":"You are dealt -1■, -5■.","to":0,"cards":["square:-1","square:-5"]}');
INSERT INTO "events" VALUES('8b6c214c9e7d2b3d',5,0,'{"kind":"check","text":"{1} checks."}');
INSERT INTO "events" VALUES('8b6c214c9e7d2b3d',6,0,'{"kind":"join","text":"{3} sits down for the next hand."}');
INSERT INTO "events" VALUES('99c4a3a7f7f5b170',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 5."}');
INSERT INTO "events" VALUES('99c4a3a7f7f5b170',2,0,'{"kind":"dealt","text":"You are dealt +7■, +6■.","to":1,"cards":["square:7","square:6"]}');
INSERT INTO "events" VALUES('99c4a3a7f7f5b170',3,0,'{"kind":"dealt","text":"You are dealt +9▲, +3●.","to":0,"cards":["triangle:9","circle:3"]}');
INSERT INTO "events" VALUES('99c4a3a7f7f5b170',4,0,'{"kind":"leave","text":"{1} leaves the table."}');
INSERT INTO "events" VALUES('99c4a3a7f7f5b170',5,1,'{"kind":"walkover","text":"{0} is the last one in and takes the pot: 10 credits.","title":"No showdown · Hand 1"}');
INSERT INTO "events" VALUES('a78033168c014982',1,0,'{"kind":"tokens","text":"You have Free Draw and General Tariff.","to":0}');
INSERT INTO "events" VALUES('a78033168c014982',2,0,'{"kind":"ready","text":"{0} is ready."}');
INSERT INTO "events" VALUES('a78033168c014982',3,0,'{"kind":"tokens","text":"You have Free Draw and Cook the Books.","to":1}');
INSERT INTO "events" VALUES('a78033168c014982',4,0,'{"kind":"ready","text":"{1} is ready."}');
INSERT INTO "events" VALUES('a78033168c014982',5,1,'{"kind":"declare","text":"Everyone declares their abilities.","title":"Abilities","details":["{0}: Free Draw and General Tariff.","{1}: Free Draw and Cook the Books."]}');
INSERT INTO "events" VALUES('a78033168c014982',6,0,'{"kind":"deal","text":"Round 1: {0} starts."}');
INSERT INTO "events" VALUES('a78033168c014982',7,0,'{"kind":"dealt","text":"You hold Left 4, Right 3.","to":0,"cards":["left-d6:4","right-d6:3"]}');
INSERT INTO "events" VALUES('a78033168c014982',8,0,'{"kind":"dealt","text":"You hold Left 4, Right 3.","to":1,"cards":["left-d6:4","right-d6:3"]}');
INSERT INTO "events" VALUES('a78033168c014982',9,0,'{"kind":"stand","text":"{0} stands."}');
INSERT INTO "events" VALUES('a78033168c014982',10,0,'{"kind":"draw","text":"{1} re-rolls Left."}');
INSERT INTO "events" VALUES('a78033168c014982',11,0,'{"kind":"drawn","text":"You get Left 3.","to":1,"cards":["left-d6:3"]}');
INSERT INTO "events" VALUES('a78033168c014982',12,0,'{"kind":"discard","text":"{1} discards Left 4.","cards":["left-d6:4"]}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',1,0,'{"kind":"tokens","text":"You have Refund, General Tariff and Exhaustion.","to":0}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',2,0,'{"kind":"tokens","text":"You have Refund, Extra Refund and Target Tariff.","to":1}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',3,0,'{"kind":"deal","text":"Round 1: {0} starts."}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',4,0,'{"kind":"dealt","text":"You hold Sand 4, Blood 3.","to":0,"cards":["sand:4","blood:3"]}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',5,0,'{"kind":"dealt","text":"You hold Sand 2, Blood 4.","to":1,"cards":["sand:2","blood:4"]}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',6,0,'{"kind":"take","text":"{0} takes Sand Sylop.","cards":["sand:8"]}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',7,0,'{"kind":"discard","text":"{0} discards Sand 4.","cards":["sand:4"]}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',8,0,'{"kind":"take","text":"{1} takes Blood 2.","cards":["blood:2"]}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',9,0,'{"kind":"discard","text":"{1} discards Blood 2.","cards":["blood:2"]}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',10,0,'{"kind":"draw","text":"{0} draws Sand."}');
INSERT INTO "events" VALUES('cc1c8f499438ec32',11,0,'{"kind":"drawn","text":"You get Sand 6.","to":0,"cards":["sand:6"]}');
INSERT INTO "events" VALUES('dee640964ebd7a41',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 1."}');
INSERT INTO "events" VALUES('dee640964ebd7a41',2,0,'{"kind":"dealt","text":"You are dealt +4■, -7▲.","to":1,"cards":["square:4","triangle:-7"]}');
INSERT INTO "events" VALUES('dee640964ebd7a41',3,0,'{"kind":"dealt","text":"You are dealt +7▲, -4▲.","to":0,"cards":["triangle:7","triangle:-4"]}');
INSERT INTO "events" VALUES('dee640964ebd7a41',4,0,'{"kind":"bet","text":"{1} bets 2."}');
INSERT INTO "events" VALUES('dee640964ebd7a41',5,0,'{"kind":"call","text":"{0} calls 2."}');
CREATE TABLE inboxes (
    user_id    INTEGER PRIMARY KEY,
    state      TEXT NOT NULL,
    channel_id INTEGER
);
INSERT INTO "inboxes" VALUES(1456074443980800008,'off',1456074695639040006);
INSERT INTO "inboxes" VALUES(1456074443980800009,'on',1456074695639040007);
CREATE TABLE members (
    user_id  INTEGER NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1456074443980800008,'024065b64d57830e');
INSERT INTO "members" VALUES(1456074443980800009,'024065b64d57830e');
INSERT INTO "members" VALUES(1456074443980800008,'1c0d9cc50b629465');
INSERT INTO "members" VALUES(1456074443980800009,'1c0d9cc50b629465');
INSERT INTO "members" VALUES(1456074443980800008,'5f3f879d10e7b4c8');
INSERT INTO "members" VALUES(1456074443980800009,'5f3f879d10e7b4c8');
INSERT INTO "members" VALUES(1456074443980800008,'61513ea84ca178ea');
INSERT INTO "members" VALUES(1456074443980800009,'61513ea84ca178ea');
INSERT INTO "members" VALUES(1456074443980800008,'72aa546b6aed6245');
INSERT INTO "members" VALUES(1456074443980800009,'72aa546b6aed6245');
INSERT INTO "members" VALUES(1456074443980800008,'8b6c214c9e7d2b3d');
INSERT INTO "members" VALUES(1456074443980800009,'8b6c214c9e7d2b3d');
INSERT INTO "members" VALUES(1456074443980800010,'8b6c214c9e7d2b3d');
INSERT INTO "members" VALUES(1456074443980800008,'99c4a3a7f7f5b170');
INSERT INTO "members" VALUES(1456074443980800009,'99c4a3a7f7f5b170');
INSERT INTO "members" VALUES(1456074443980800008,'a78033168c014982');
INSERT INTO "members" VALUES(1456074443980800009,'a78033168c014982');
INSERT INTO "members" VALUES(1456074443980800008,'cc1c8f499438ec32');
INSERT INTO "members" VALUES(1456074443980800009,'cc1c8f499438ec32');
INSERT INTO "members" VALUES(1456074443980800008,'ce7982ae886f83d3');
INSERT INTO "members" VALUES(1456074443980800009,'ce7982ae886f83d3');
INSERT INTO "members" VALUES(1456074443980800008,'dee640964ebd7a41');
INSERT INTO "members" VALUES(1456074443980800009,'dee640964ebd7a41');
CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "meta" VALUES('commands','71dc59b505b1d411a23b36c1f876ebf3914f89d9bd98f7fbb0654669ef87496b');
CREATE TABLE months (
    guild_id INTEGER NOT NULL,
    variant  TEXT NOT NULL,
    month    TEXT NOT NULL,  -- 2026-12, in UTC
    user_id  INTEGER NOT NULL,
    matches  INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (guild_id, variant, month, user_id)
);
INSERT INTO "months" VALUES(1456074443980800004,'spike','2026-01',1456074443980800008,1,1);
INSERT INTO "months" VALUES(1456074443980800004,'spike','2026-01',1456074443980800009,1,0);
CREATE TABLE players (
    guild_id      INTEGER NOT NULL,
    variant       TEXT NOT NULL,
    user_id       INTEGER NOT NULL,
    name          TEXT NOT NULL,
    matches       INTEGER NOT NULL,
    wins          INTEGER NOT NULL,
    shifts        INTEGER NOT NULL,
    best_hand     TEXT,
    best_merit    TEXT,     -- a JSON list: the least is the best
    rated_matches INTEGER NOT NULL,
    rated_wins    INTEGER NOT NULL,
    mu            REAL NOT NULL,
    sigma         REAL NOT NULL,
    rating        INTEGER,  -- from the first rated match on
    PRIMARY KEY (guild_id, variant, user_id)
);
INSERT INTO "players" VALUES(1456074443980800004,'spike',1456074443980800008,'Han',1,1,0,NULL,NULL,1,1,2.76353894931404973087e+01,8.06590141354368,1138);
INSERT INTO "players" VALUES(1456074443980800004,'spike',1456074443980800009,'Lando',1,0,0,NULL,NULL,1,0,2.23646105068595026912e+01,8.06590141354368,927);
CREATE TABLE removals (
    guild_id   INTEGER PRIMARY KEY,
    removed_at REAL NOT NULL
);
CREATE TABLE results (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    variant  TEXT NOT NULL,
    ended_at REAL NOT NULL,
    place    INTEGER NOT NULL,
    rated    INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "results" VALUES('99c4a3a7f7f5b170',1456074443980800008,1456074443980800004,'spike',1767225660.0,1,1);
INSERT INTO "results" VALUES('99c4a3a7f7f5b170',1456074443980800009,1456074443980800004,'spike',1767225660.0,2,1);
CREATE TABLE rolls (
    id        TEXT PRIMARY KEY,
    guild_id  INTEGER,
    user_id   INTEGER NOT NULL,
    rolled_at REAL NOT NULL,
    record    TEXT NOT NULL
);
INSERT INTO "rolls" VALUES('6970aa250116dc8a',1456074443980800004,1456074443980800008,1767225660.0,'{"id":"6970aa250116dc8a","user_id":1456074443980800008,"name":"Han","reason":"","test":{"chance":{"key":"16e71430382db3de7313d975c63d62e033f62edeb017a5b747d3bdf687980430","counter":2},"size":6,"dice":[5,1],"stamina":2,"trait":false,"spent":0,"pending":null},"rerolls":2,"prompt":0}');
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    record   TEXT NOT NULL  -- its settings, as JSON
);
INSERT INTO "servers" VALUES(1456074443980800004,'{"pictures":true,"sets":{"High stakes":{"variant":"spike","changes":{"ante":5},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}}},"default":null,"channels":[]}');
CREATE TABLE tables (
    id         TEXT PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    live       INTEGER NOT NULL,  -- in its lobby, playing or paused
    changed_at REAL NOT NULL,
    record     TEXT NOT NULL,     -- seats, house rules and deadlines, as JSON
    game       TEXT               -- sabacc.dumps, from the deal on
);
INSERT INTO "tables" VALUES('dee640964ebd7a41',1456074443980800004,1456074695639040000,1,1767225660.0,'{"id":"dee640964ebd7a41","guild_id":1456074443980800004,"channel_id":1456074695639040000,"host_id":1456074443980800008,"rules":{"variant":"spike","changes":{"preset":"han-solo"},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":1,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":1,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":4,"events":5,"log":["{0} deals hand 1. The ante is 1.","{1} bets 2.","{0} calls 2."]}','{"format":1,"variant":"spike","options":{"betting":true,"credits":100,"ante":1,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":0,"open_table":false,"sabacc_ante":0,"preset":"han-solo","deck":"sabacc","ranking":"closest","positive_wins":true,"prime_sabacc":false,"first_actor":"dealer","bet_after_dice":false,"gain_fee":0,"swap_fee":0},"state":{"chance":{"key":"959f2e1ceaf89e19a185db4efd60910d14a2d94b815bf7f8146f982e250071c7","counter":1},"result":null,"players":[{"stack":97,"bought":100,"cards":["triangle:7","triangle:-4"],"known":[],"dealt_in_with":100,"paid":3,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":0},{"stack":97,"bought":100,"cards":["square:4","triangle:-7"],"known":[],"dealt_in_with":100,"paid":3,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0}],"piles":{"draw":["circle:-2","triangle:1","triangle:-6","sylop:0","square:-8","circle:7","square:2","square:8","triangle:3","square:-7","circle:9","triangle:6","triangle:4","square:-3","circle:8","circle:6","square:-9","triangle:-8","triangle:-9","square:-4","triangle:-1","square:-6","triangle:8","square:5","circle:-7","square:-5","circle:-6","circle:5","circle:10","circle:-9","square:10","triangle:-2","square:6","sylop:0","square:9","circle:-8","circle:-10","circle:4","triangle:-3","square:-2","triangle:10","circle:1","square:-10","square:7","triangle:-5","triangle:9","triangle:-10","square:3","triangle:2","circle:-4","triangle:5","square:-1","circle:-1","circle:-3","square:1","circle:3","circle:2"],"discard":["circle:-5"],"hidden":[]},"fees":0,"sabacc_pot":0,"dealer":0,"deal":1,"step":2,"queue":[0,1],"bidding":null,"blinds_due":false,"last_hand":false,"dice":[],"fresh":null,"shifted":0}}');
INSERT INTO "tables" VALUES('61513ea84ca178ea',1456074443980800004,1456074695639040030,1,1767225660.0,'{"id":"61513ea84ca178ea","guild_id":1456074443980800004,"channel_id":1456074695639040030,"host_id":1456074443980800008,"rules":{"variant":"spike","changes":{"preset":"galaxys-edge"},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":2,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":1,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"handed_over":null,"shifts":1,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":6,"events":12,"log":["{1} discards -1■.","{0} takes -1■.","{0} discards -8●.","{1} checks.","{0} checks.","The dice show 4 and 4. Shift! Every hand is dealt anew."]}','{"format":1,"variant":"spike","options":{"betting":true,"credits":100,"ante":2,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":0,"open_table":false,"sabacc_ante":1,"preset":"galaxys-edge","deck":"sabacc","ranking":"named","positive_wins":true,"prime_sabacc":false,"first_actor":"left","bet_after_dice":false,"gain_fee":0,"swap_fee":0},"state":{"chance":{"key":"3a036b7b3ce43dd97f678fcbfc5e5caada490616e25cde06d1768fc804e03032","counter":3},"result":null,"players":[{"stack":97,"bought":100,"cards":["circle:9","triangle:3"],"known":[],"dealt_in_with":100,"paid":2,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":0},{"stack":97,"bought":100,"cards":["circle:1","triangle:-2"],"known":[],"dealt_in_with":100,"paid":2,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0}],"piles":{"draw":["triangle:-8","circle:5","circle:4","square:9","square:6","square:-10","square:7","triangle:-9","square:1","triangle:6","triangle:10","circle:-4","triangle:1","circle:-9","triangle:-6","triangle:8","triangle:9","square:-3","circle:-7","triangle:2","circle:2","square:-7","triangle:7","triangle:-10","square:3","circle:3","triangle:-1","circle:7","circle:-5","square:-5","circle:-3","square:-4","square:-6","circle:-2","square:5","circle:6","triangle:-5","square:-9","square:8","square:2","circle:-10","triangle:-3","square:-8","circle:8","sylop:0","square:4","triangle:4","triangle:5","triangle:-4","triangle:-7","sylop:0","circle:-6"],"discard":["circle:-8","circle:-1","square:-2","circle:10","square:-1","square:10"],"hidden":[]},"fees":0,"sabacc_pot":2,"dealer":0,"deal":1,"step":4,"queue":[1,0],"bidding":null,"blinds_due":false,"last_hand":false,"dice":[{"face":"4","kind":"d6"},{"face":"4","kind":"d6"}],"fresh":null,"shifted":1}}');
INSERT INTO "tables" VALUES('cc1c8f499438ec32',1456074443980800004,1456074695639040073,1,1767225660.0,'{"id":"cc1c8f499438ec32","guild_id":1456074443980800004,"channel_id":1456074695639040073,"host_id":1456074443980800008,"rules":{"variant":"kessel","changes":{"preset":"tabletop","chips":3},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":3,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":8,"events":11,"log":["Round 1: {0} starts.","{0} takes Sand Sylop.","{0} discards Sand 4.","{1} takes Blood 2.","{1} discards Blood 2.","{0} draws Sand."]}','{"format":1,"variant":"kessel","options":{"chips":3,"losing_pair":"refund-one","early_end":false,"tokens":"random","token_tax":"destroyed","max_rounds":null,"preset":"tabletop","sylop_six":true},"state":{"chance":{"key":"991c1b7c273b85deda461a079bb84ed46713104df9efa2f18faf6dfa0c793c3f","counter":5},"result":null,"players":[{"stock":1,"tokens":["refund","general-tariff","exhaustion"],"hold":{"cards":["sand:8","blood:3"],"known":["sand:8",null],"rolled":[null,null],"pot":2,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]},{"stock":2,"tokens":["refund","extra-refund","target-tariff"],"hold":{"cards":["sand:2","blood:4"],"known":[null,null],"rolled":[null,null],"pot":1,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]}],"phase":"keep","piles":[{"draw":["sand:7","sand:3","sand:4","sand:3","sand:3","sand:1","sand:1","sand:4","sand:5","sand:7","sand:5","sand:6","sand:5","sand:7","sand:1","sand:2","sand:6","sand:2"],"discard":["sand:4"],"hidden":[]},{"draw":["blood:5","blood:8","blood:7","blood:7","blood:7","blood:4","blood:2","blood:1","blood:5","blood:6","blood:1","blood:3","blood:6","blood:6","blood:1","blood:2","blood:5","blood:3","blood:4"],"discard":["blood:2"],"hidden":[]}],"round":1,"turn":2,"starter":0,"queue":[0,1],"action":{"token":null,"side":0,"drawn":"sand:6","face_up":false},"effects":{"sylop":null,"fraud":false,"cooked":false,"prime":null},"dice":[]}}');
INSERT INTO "tables" VALUES('1c0d9cc50b629465',1456074443980800004,1456074695639040116,1,1767225660.0,'{"id":"1c0d9cc50b629465","guild_id":1456074443980800004,"channel_id":1456074695639040116,"host_id":1456074443980800008,"rules":{"variant":"kessel","changes":{"preset":"outlaws","chips":3},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":3,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":8,"events":12,"log":["{0} is ready.","{1} is ready.","Round 1: {0} starts.","{0} draws Sand.","{0} discards Sand 1.","{1} draws Blood."]}','{"format":1,"variant":"kessel","options":{"chips":3,"losing_pair":"tax-one","early_end":true,"tokens":"choose","token_tax":"destroyed","max_rounds":null,"preset":"outlaws","sylop_six":false},"state":{"chance":{"key":"2a8b02fbcd1513cb5610329d47dbeecd371e9c7735d2397586627327a7e7af94","counter":4},"result":null,"players":[{"stock":2,"tokens":["major-fraud","cook-the-books","prime-sabacc"],"hold":{"cards":["sand:7","blood:6"],"known":[null,null],"rolled":[null,null],"pot":1,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]},{"stock":2,"tokens":["free-draw","refund","target-audit"],"hold":{"cards":["sand:8","blood:4"],"known":[null,null],"rolled":[null,null],"pot":1,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]}],"phase":"keep","piles":[{"draw":["sand:3","sand:4","sand:6","sand:2","sand:6","sand:3","sand:7","sand:5","sand:1","sand:3","sand:4","sand:6","sand:4","sand:2","sand:2","sand:7","sand:5","sand:1"],"discard":["sand:5","sand:1"],"hidden":[]},{"draw":["blood:5","blood:7","blood:1","blood:6","blood:8","blood:1","blood:5","blood:3","blood:5","blood:6","blood:2","blood:4","blood:4","blood:7","blood:7","blood:2","blood:1","blood:3"],"discard":["blood:3"],"hidden":[]}],"round":1,"turn":1,"starter":0,"queue":[1],"action":{"token":null,"side":1,"drawn":"blood:2","face_up":false},"effects":{"sylop":null,"fraud":false,"cooked":false,"prime":null},"dice":[]}}');
INSERT INTO "tables" VALUES('a78033168c014982',1456074443980800004,1456074695639040151,1,1767225660.0,'{"id":"a78033168c014982","guild_id":1456074443980800004,"channel_id":1456074695639040151,"host_id":1456074443980800008,"rules":{"variant":"kessel-d6","changes":{"preset":"tabletop","chips":3},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":2,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":3,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":8,"events":12,"log":["{1} is ready.","Everyone declares their abilities.","Round 1: {0} starts.","{0} stands.","{1} re-rolls Left.","{1} discards Left 4."]}','{"format":1,"variant":"kessel-d6","options":{"chips":3,"losing_pair":"refund-one","early_end":false,"tokens":"choose","token_tax":"destroyed","max_rounds":null,"preset":"tabletop"},"state":{"chance":{"key":"18ec83dd9c86d01cc9844ce7c0311d8a48eebdcb41a82a227e98b6848d1144e4","counter":9},"result":null,"players":[{"stock":3,"tokens":["free-draw","general-tariff"],"hold":{"cards":["left-d6:4","right-d6:3"],"known":[null,null],"rolled":[null,null],"pot":0,"standing":true,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]},{"stock":2,"tokens":["free-draw","cook-the-books"],"hold":{"cards":["left-d6:3","right-d6:3"],"known":[null,null],"rolled":[null,null],"pot":1,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]}],"phase":"act","piles":[{"draw":[],"discard":["left-d6:4","left-d6:4"],"hidden":[]},{"draw":[],"discard":["right-d6:1"],"hidden":[]}],"round":1,"turn":2,"starter":0,"queue":[0,1],"action":{"token":null,"side":0,"drawn":null,"face_up":false},"effects":{"sylop":null,"fraud":false,"cooked":false,"prime":null},"dice":[]}}');
INSERT INTO "tables" VALUES('024065b64d57830e',1456074443980800004,1456074695639040190,1,1767225660.0,'{"id":"024065b64d57830e","guild_id":1456074443980800004,"channel_id":1456074695639040190,"host_id":1456074443980800008,"rules":{"variant":"kessel-d8","changes":{"preset":"tabletop","chips":3},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":3,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"handed_over":null,"shifts":1,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":8,"events":12,"log":["Everyone declares their abilities.","Round 1: {1} starts.","{1} takes Left 3.","{1} discards Left 5.","{0} plays Cook the Books.","{0} stands."]}','{"format":1,"variant":"kessel-d8","options":{"chips":3,"losing_pair":"refund-one","early_end":false,"tokens":"choose","token_tax":"destroyed","max_rounds":null,"preset":"tabletop"},"state":{"chance":{"key":"f3b851595feaa3fc206561cdbe731e9f9d7e20b9aafd997dbd0b8542bb6edf11","counter":8},"result":null,"players":[{"stock":3,"tokens":["general-tariff"],"hold":{"cards":["left-d8:8","right-d8:1"],"known":[null,null],"rolled":[null,null],"pot":0,"standing":true,"immune":false,"embargoed":false,"played_token":true,"standing_order":false},"left":false,"out_in":null,"out_with":[]},{"stock":2,"tokens":["general-tariff","direct-transaction"],"hold":{"cards":["left-d8:3","right-d8:5"],"known":["left-d8:3",null],"rolled":[null,null],"pot":1,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]}],"phase":"act","piles":[{"draw":[],"discard":["left-d8:5"],"hidden":[]},{"draw":[],"discard":["right-d8:4"],"hidden":[]}],"round":1,"turn":2,"starter":1,"queue":[1,0],"action":{"token":null,"side":0,"drawn":null,"face_up":false},"effects":{"sylop":null,"fraud":false,"cooked":true,"prime":null},"dice":[]}}');
INSERT INTO "tables" VALUES('72aa546b6aed6245',1456074443980800004,1456074695639040231,1,1767225660.0,'{"id":"72aa546b6aed6245","guild_id":1456074443980800004,"channel_id":1456074695639040231,"host_id":1456074443980800008,"rules":{"variant":"coruscant-shift","changes":{},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":1,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":5,"events":7,"log":["{0} deals hand 1. The ante is 2.","The target is 0, in triangles ▲.","{0} has chosen.","{1} has chosen.","{1} checks."]}','{"format":1,"variant":"coruscant-shift","options":{"betting":true,"credits":100,"ante":2,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":0,"open_table":false},"state":{"chance":{"key":"826dd1fa238e71feceda5ebd9c0855b208a4f64dd75b30889cc1642c78213811","counter":3},"result":null,"players":[{"stack":98,"bought":100,"cards":["circle:5","square:-4","triangle:-5","triangle:-8","triangle:-3"],"known":[],"dealt_in_with":100,"paid":2,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":0},{"stack":98,"bought":100,"cards":["triangle:-9","square:8","triangle:1","circle:-5","circle:-9"],"known":[],"dealt_in_with":100,"paid":2,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0}],"piles":{"draw":["triangle:-4","triangle:-6","circle:-7","triangle:-2","triangle:6","triangle:-10","triangle:-1","circle:4","square:-10","square:2","triangle:10","triangle:5","circle:-1","square:6","square:-6","square:-1","triangle:9","square:-2","triangle:3","circle:10","square:3","square:-9","square:5","circle:3","square:-7","circle:-10","square:-8","triangle:2","circle:-2","circle:-8","square:9","circle:-3","square:4","triangle:7","circle:-6","circle:9","circle:8","sylop:0","circle:-4","circle:2","square:1","sylop:0","circle:6","triangle:4","circle:1","triangle:-7","triangle:8","square:7","circle:7","square:-5","square:-3","square:10"],"discard":[],"hidden":[]},"fees":0,"sabacc_pot":0,"dealer":0,"deal":1,"step":2,"queue":[0],"bidding":{"level":0,"step":2,"full_bets":0,"acted":[1]},"blinds_due":false,"last_hand":false,"dice":[{"face":"0","kind":"gold"},{"face":"triangle","kind":"silver"}],"target":0,"suit":"triangle","locked":{"0":4,"1":1},"declared":{"1":1,"0":4}}}');
INSERT INTO "tables" VALUES('5f3f879d10e7b4c8',1456074443980800004,1456074695639040267,1,1767225660.0,'{"id":"5f3f879d10e7b4c8","guild_id":1456074443980800004,"channel_id":1456074695639040267,"host_id":1456074443980800008,"rules":{"variant":"traditional","changes":{},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":1,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":5,"events":6,"log":["{0} deals hand 1. The ante is 2.","{1} bets 2.","{0} raises to 5.","{1} calls 3."]}','{"format":1,"variant":"traditional","options":{"betting":true,"credits":100,"ante":1,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":0,"open_table":false,"sabacc_ante":1,"positive_wins":true,"fairy_empress":false,"first_call_round":1,"bomb_percent":100},"state":{"chance":{"key":"5ff06fe4185ad6d38743e02151e559d388b8ccfb9efa0896f638172f31d6caef","counter":1},"result":null,"players":[{"stack":93,"bought":100,"cards":["sabers:14","coins:4"],"known":[],"dealt_in_with":100,"paid":6,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":0},{"stack":93,"bought":100,"cards":["sabers:12","face:-13"],"known":[],"dealt_in_with":100,"paid":6,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0}],"piles":{"draw":["face:-8","staves:5","flasks:2","staves:2","sabers:2","sabers:8","staves:9","staves:15","flasks:14","sabers:5","face:-13","coins:1","staves:3","flasks:4","coins:14","face:-17","flasks:13","flasks:3","flasks:5","face:-14","sabers:7","face:-11","flasks:6","face:-15","coins:13","sabers:15","staves:6","staves:13","face:-15","flasks:11","staves:14","coins:11","coins:10","flasks:9","flasks:8","staves:8","face:-2","staves:7","face:-8","face:-14","staves:1","face:0","staves:10","sabers:4","sabers:3","staves:11","coins:8","sabers:9","coins:6","coins:5","staves:12","coins:15","face:-17","coins:7","sabers:13","sabers:11","face:-11","flasks:10","coins:12","flasks:7","flasks:12","staves:4","sabers:10","coins:9","coins:2","face:0","face:-2","coins:3","flasks:1","sabers:1","flasks:15","sabers:6"],"discard":[],"hidden":[]},"fees":0,"sabacc_pot":2,"dealer":0,"deal":1,"step":2,"queue":[1,0],"bidding":null,"blinds_due":false,"last_hand":false,"dice":[],"fresh":null,"shifted":0}}');
INSERT INTO "tables" VALUES('99c4a3a7f7f5b170',1456074443980800004,1456074695639040299,0,1767225660.0,'{"id":"99c4a3a7f7f5b170","guild_id":1456074443980800004,"channel_id":1456074695639040299,"host_id":1456074443980800008,"rules":{"variant":"spike","changes":{"ante":5},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":0,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":1,"deadline":null,"remind_at":null,"timeouts":0,"left":true,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"finished","reason":null,"barred":[],"ends_at":null,"booking":null,"version":4,"events":5,"log":["{0} deals hand 1. The ante is 5.","{1} leaves the table.","{0} is the last one in and takes the pot: 10 credits."]}','{"format":1,"variant":"spike","options":{"betting":true,"credits":100,"ante":5,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":0,"open_table":false,"sabacc_ante":0,"preset":"han-solo","deck":"sabacc","ranking":"closest","positive_wins":true,"prime_sabacc":false,"first_actor":"dealer","bet_after_dice":false,"gain_fee":0,"swap_fee":0},"state":{"chance":{"key":"caf552acced4b76ace2c8e6818f0fe995a6d8c490855512818650e7daa1b0b97","counter":1},"result":{"places":[1,2],"notes":["105 credits","left"],"absent":[]},"players":[{"stack":105,"bought":100,"cards":["triangle:9","circle:3"],"known":[],"dealt_in_with":100,"paid":0,"bet":0,"in_hand":false,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":1},{"stack":95,"bought":100,"cards":[],"known":[],"dealt_in_with":100,"paid":0,"bet":0,"in_hand":false,"in_match":false,"left":1,"arriving":false,"deals":0,"wins":0}],"piles":{"draw":["triangle:-9","circle:-7","circle:-2","triangle:6","circle:4","square:9","circle:-3","square:2","circle:2","triangle:-2","triangle:1","circle:7","circle:-5","triangle:-6","circle:-10","triangle:4","square:10","triangle:2","triangle:8","circle:-4","square:-4","circle:8","circle:1","square:-2","square:-9","square:3","triangle:-8","square:5","square:-5","triangle:3","square:-7","square:-1","triangle:5","square:8","triangle:-7","sylop:0","triangle:-10","circle:-8","square:4","circle:6","square:1","triangle:7","circle:-1","triangle:-1","circle:10","square:-6","triangle:-3","square:-3","circle:-6","square:-10","circle:-9","triangle:-5","triangle:10","sylop:0","square:-8","circle:5","circle:9"],"discard":["triangle:-4"],"hidden":["square:7","square:6"]},"fees":0,"sabacc_pot":0,"dealer":0,"deal":1,"step":1,"queue":[],"bidding":null,"blinds_due":false,"last_hand":false,"dice":[],"fresh":null,"shifted":0}}');
INSERT INTO "tables" VALUES('8b6c214c9e7d2b3d',1456074443980800004,1456074695639040321,1,1767225660.0,'{"id":"8b6c214c9e7d2b3d","guild_id":1456074443980800004,"channel_id":1456074695639040321,"host_id":1456074443980800008,"rules":{"variant":"spike","changes":{"open_table":true,"rise_every":2},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":0,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":null,"name":"C4-RD","droid":"normal","prompt":1,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":0,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800010,"name":"Leia","droid":null,"prompt":0,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":6,"events":6,"log":["{0} deals hand 1. The ante is 1.","{1} checks.","{3} sits down for the next hand."]}','{"format":1,"variant":"spike","options":{"betting":true,"credits":100,"ante":1,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":2,"open_table":true,"sabacc_ante":0,"preset":"han-solo","deck":"sabacc","ranking":"closest","positive_wins":true,"prime_sabacc":false,"first_actor":"dealer","bet_after_dice":false,"gain_fee":0,"swap_fee":0},"state":{"chance":{"key":"4006f496da2d13a5915ea32885af599212dc2d2ace97426a1c8acd1383a8b5b8","counter":1},"result":null,"players":[{"stack":99,"bought":100,"cards":["square:-1","square:-5"],"known":[],"dealt_in_with":100,"paid":1,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":0},{"stack":99,"bought":100,"cards":["square:8","square:-3"],"known":[],"dealt_in_with":100,"paid":1,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0},{"stack":99,"bought":100,"cards":["circle:2","square:-10"],"known":[],"dealt_in_with":100,"paid":1,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0},{"stack":100,"bought":100,"cards":[],"known":[],"dealt_in_with":0,"paid":0,"bet":0,"in_hand":false,"in_match":false,"left":0,"arriving":true,"deals":0,"wins":0}],"piles":{"draw":["circle:-4","square:-8","circle:9","circle:-8","square:9","square:10","circle:7","square:-6","circle:3","circle:-5","triangle:10","triangle:2","triangle:-9","circle:-2","circle:8","sylop:0","circle:6","sylop:0","triangle:-10","triangle:1","square:6","circle:-7","triangle:8","circle:1","circle:-1","triangle:-1","triangle:9","circle:-6","triangle:-8","triangle:-5","triangle:-2","square:5","triangle:-6","triangle:3","square:-7","circle:-10","triangle:4","triangle:-3","triangle:5","square:3","square:2","circle:-9","square:4","triangle:-7","square:-2","circle:10","circle:-3","square:-9","triangle:6","square:1","square:7","circle:4","square:-4","triangle:7","triangle:-4"],"discard":["circle:5"],"hidden":[]},"fees":0,"sabacc_pot":0,"dealer":0,"deal":1,"step":1,"queue":[2,0],"bidding":{"level":0,"step":1,"full_bets":0,"acted":[1]},"blinds_due":false,"last_hand":false,"dice":[],"fresh":null,"shifted":0}}');
INSERT INTO "tables" VALUES('ce7982ae886f83d3',1456074443980800004,1456074695639040355,1,1767225660.0,'{"id":"ce7982ae886f83d3","guild_id":1456074443980800004,"channel_id":1456074695639040355,"host_id":1456074443980800008,"rules":{"variant":"spike","changes":{},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":0,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"lobby","reason":null,"barred":[],"ends_at":null,"booking":{"tournament_id":"1e558d64735882db","channel_id":1456074695639040349,"title":"Final","invited":[1456074443980800009,1456074443980800008],"advance":1},"version":1,"events":0,"log":[]}',NULL);
CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    done       INTEGER NOT NULL,  -- over, and with nothing left to post
    changed_at REAL NOT NULL,
    record     TEXT NOT NULL
);
INSERT INTO "tournaments" VALUES('1e558d64735882db',1456074443980800004,0,1767225660.0,'{"id":"1e558d64735882db","guild_id":1456074443980800004,"channel_id":1456074695639040349,"host_id":1456074443980800008,"name":"Boonta Eve","rules":{"variant":"spike","changes":{},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"table_size":6,"since":1767225660.0,"phase":"running","entrants":[{"user_id":1456074443980800008,"name":"Han"},{"user_id":1456074443980800009,"name":"Lando"}],"stages":[[{"players":[1,0],"advance":1,"table_id":"ce7982ae886f83d3","thread_id":1456074695639040355,"lost":[],"places":null,"through":[],"cut":false}]],"message_id":1456074695639040359,"sent":3,"done":false}');
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE live;
CREATE INDEX tables_by_guild ON tables (guild_id);
CREATE INDEX tables_by_channel ON tables (channel_id, changed_at) WHERE NOT live;
CREATE INDEX old_tables ON tables (changed_at) WHERE NOT live;
CREATE INDEX members_by_table ON members (table_id);
CREATE INDEX rolls_by_user ON rolls (user_id);
CREATE INDEX players_by_rating ON players (guild_id, variant, rating DESC);
CREATE INDEX players_by_user ON players (user_id);
CREATE INDEX months_by_wins ON months (guild_id, variant, month, wins DESC, matches);
CREATE INDEX months_by_user ON months (user_id);
CREATE INDEX results_by_time ON results (guild_id, variant, ended_at) WHERE rated;
CREATE INDEX results_by_user ON results (user_id);
COMMIT;
PRAGMA user_version = 1;
