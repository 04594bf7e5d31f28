BEGIN TRANSACTION;
CREATE TABLE boards (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    record   TEXT
) WITHOUT ROWID;
INSERT INTO "boards" VALUES('1df8fd367843ec77','{"live_id":1456074695639040235,"shown":5,"posted":4,"sent":1,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"triangle:10 square:1 circle:-2 triangle:-3 triangle:8 total +6 (6 off target, 1 in suit)","message_id":1456074695639040237},"1":{"deal":1,"shows":"square:-8 square:7 circle:6 square:4 circle:3 total -8 (8 off target, 0 in suit)","message_id":1456074695639040239}}}');
INSERT INTO "boards" VALUES('35519f67e1b596e9','{"live_id":1456074695639040073,"shown":8,"posted":0,"sent":0,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"sand:2 blood:3 difference 1","message_id":1456074695639040082},"1":{"deal":1,"shows":"sand:6 blood:5 difference 1","message_id":1456074695639040084}}}');
INSERT INTO "boards" VALUES('3c61981967983e15','{"live_id":1456074695639040220,"shown":8,"posted":11,"sent":2,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"left-d8:5 right-d8:5 Sabacc (pair of 5s)","message_id":1456074695639040205},"1":{"deal":1,"shows":"left-d8:4 right-d8:2 difference 2","message_id":1456074695639040207}}}');
INSERT INTO "boards" VALUES('4615d7f603951561','{"live_id":1456074695639040267,"shown":5,"posted":0,"sent":0,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"sabers:12 coins:2 total +14","message_id":1456074695639040271},"1":{"deal":1,"shows":"face:-13 face:-17 Bomb out (total -30)","message_id":1456074695639040273}}}');
INSERT INTO "boards" VALUES('8645a82496c1ca09','{"live_id":1456074695639040321,"shown":6,"posted":0,"sent":0,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"sylop:0 circle:-1 total -1","message_id":1456074695639040334},"2":{"deal":1,"shows":"circle:8 circle:7 total +15","message_id":1456074695639040336}}}');
INSERT INTO "boards" VALUES('878cff82094a9768','{"live_id":1456074695639040356,"shown":1,"posted":0,"sent":1,"litter":[],"reminder_id":null,"reminded":[],"letters":{}}');
INSERT INTO "boards" VALUES('8abb4115f034d0e3','{"live_id":1456074695639040002,"shown":4,"posted":0,"sent":0,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"square:8 circle:-4 total +4","message_id":1456074695639040008},"1":{"deal":1,"shows":"square:5 circle:4 total +9","message_id":1456074695639040010}}}');
INSERT INTO "boards" VALUES('99dc1820d9bf9ae7','{"live_id":1456074695639040163,"shown":8,"posted":5,"sent":1,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"left-d6:6 right-d6:1 difference 5","message_id":1456074695639040166},"1":{"deal":1,"shows":"left-d6:3 right-d6:2 difference 1","message_id":1456074695639040168}}}');
INSERT INTO "boards" VALUES('cfe1e1956392e221','{"live_id":1456074695639040116,"shown":8,"posted":0,"sent":0,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"sand:4 blood:1 difference 3","message_id":1456074695639040130},"1":{"deal":1,"shows":"sand:2 blood:5 difference 3","message_id":1456074695639040132}}}');
INSERT INTO "boards" VALUES('d301b576d026d0a9','{"live_id":1456074695639040067,"shown":6,"posted":10,"sent":1,"litter":[],"reminder_id":null,"reminded":[],"letters":{"0":{"deal":1,"shows":"square:7 circle:2 total +9","message_id":1456074695639040036},"1":{"deal":1,"shows":"circle:-3 circle:-4 total -7","message_id":1456074695639040038}}}');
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
INSERT INTO "events" VALUES('1df8fd367843ec77',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 2."}');
INSERT INTO "events" VALUES('1df8fd367843ec77',2,0,'{"kind":"dealt","text":"You are dealt +7■, +6●, +4■, +3●, -8■.","to":1,"cards":["square:7","circle:6","square:4","circle:3","square:-8"]}');
INSERT INTO "events" VALUES('1df8fd367843ec77',3,0,'{"kind":"dealt","text":"You are dealt +10▲, +8▲, +1■, -2●, -3▲.","to":0,"cards":["triangle:10","triangle:8","square:1","circle:-2","triangle:-3"]}');
INSERT INTO "events" VALUES('1df8fd367843ec77',4,1,'{"kind":"roll","text":"The target is 0, in circles ●.","title":"Dice · Hand 1","dice":[{"face":"0","kind":"gold"},{"face":"circle","kind":"silver"}]}');
INSERT INTO "events" VALUES('1df8fd367843ec77',5,0,'{"kind":"ready","text":"{0} has chosen."}');
INSERT INTO "events" VALUES('1df8fd367843ec77',6,0,'{"kind":"ready","text":"{1} has chosen."}');
INSERT INTO "events" VALUES('1df8fd367843ec77',7,0,'{"kind":"check","text":"{1} checks."}');
INSERT INTO "events" VALUES('35519f67e1b596e9',1,0,'{"kind":"tokens","text":"You have General Audit, Immunity and Major Fraud.","to":0}');
INSERT INTO "events" VALUES('35519f67e1b596e9',2,0,'{"kind":"tokens","text":"You have Extra Refund, General Tariff and Target Audit.","to":1}');
INSERT INTO "events" VALUES('35519f67e1b596e9',3,0,'{"kind":"deal","text":"Round 1: {0} starts."}');
INSERT INTO "events" VALUES('35519f67e1b596e9',4,0,'{"kind":"dealt","text":"You hold Sand 1, Blood 3.","to":0,"cards":["sand:1","blood:3"]}');
INSERT INTO "events" VALUES('35519f67e1b596e9',5,0,'{"kind":"dealt","text":"You hold Sand 6, Blood 5.","to":1,"cards":["sand:6","blood:5"]}');
INSERT INTO "events" VALUES('35519f67e1b596e9',6,0,'{"kind":"take","text":"{0} takes Sand 2.","cards":["sand:2"]}');
INSERT INTO "events" VALUES('35519f67e1b596e9',7,0,'{"kind":"discard","text":"{0} discards Sand 1.","cards":["sand:1"]}');
INSERT INTO "events" VALUES('35519f67e1b596e9',8,0,'{"kind":"take","text":"{1} takes Blood 2.","cards":["blood:2"]}');
INSERT INTO "events" VALUES('35519f67e1b596e9',9,0,'{"kind":"discard","text":"{1} discards Blood 2.","cards":["blood:2"]}');
INSERT INTO "events" VALUES('35519f67e1b596e9',10,0,'{"kind":"draw","text":"{0} draws Sand."}');
INSERT INTO "events" VALUES('35519f67e1b596e9',11,0,'{"kind":"drawn","text":"You get Sand 5.","to":0,"cards":["sand:5"]}');
INSERT INTO "events" VALUES('3c61981967983e15',1,0,'{"kind":"tokens","text":"You have General Tariff and Cook the Books.","to":0}');
INSERT INTO "events" VALUES('3c61981967983e15',2,0,'{"kind":"ready","text":"{0} is ready."}');
INSERT INTO "events" VALUES('3c61981967983e15',3,0,'{"kind":"tokens","text":"You have General Tariff and Sylop Six.","to":1}');
INSERT INTO "events" VALUES('3c61981967983e15',4,0,'{"kind":"ready","text":"{1} is ready."}');
INSERT INTO "events" VALUES('3c61981967983e15',5,1,'{"kind":"declare","text":"Everyone declares their abilities.","title":"Abilities","details":["{1}: General Tariff and Sylop Six.","{0}: General Tariff and Cook the Books."]}');
INSERT INTO "events" VALUES('3c61981967983e15',6,0,'{"kind":"deal","text":"Round 1: {1} starts."}');
INSERT INTO "events" VALUES('3c61981967983e15',7,0,'{"kind":"dealt","text":"You hold Left 6, Right 2.","to":1,"cards":["left-d8:6","right-d8:2"]}');
INSERT INTO "events" VALUES('3c61981967983e15',8,0,'{"kind":"dealt","text":"You hold Left 5, Right 5.","to":0,"cards":["left-d8:5","right-d8:5"]}');
INSERT INTO "events" VALUES('3c61981967983e15',9,0,'{"kind":"take","text":"{1} takes Left 4.","cards":["left-d8:4"]}');
INSERT INTO "events" VALUES('3c61981967983e15',10,0,'{"kind":"discard","text":"{1} discards Left 6.","cards":["left-d8:6"]}');
INSERT INTO "events" VALUES('3c61981967983e15',11,1,'{"kind":"token","text":"{0} plays Cook the Books.","title":"Ability · Cook the Books","details":["High pairs beat low pairs this round."],"shifted":[1]}');
INSERT INTO "events" VALUES('3c61981967983e15',12,0,'{"kind":"stand","text":"{0} stands."}');
INSERT INTO "events" VALUES('4615d7f603951561',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 2."}');
INSERT INTO "events" VALUES('4615d7f603951561',2,0,'{"kind":"dealt","text":"You are dealt -13 Demise, -17 Star.","to":1,"cards":["face:-13","face:-17"]}');
INSERT INTO "events" VALUES('4615d7f603951561',3,0,'{"kind":"dealt","text":"You are dealt +12 Sabers, +2 Coins.","to":0,"cards":["sabers:12","coins:2"]}');
INSERT INTO "events" VALUES('4615d7f603951561',4,0,'{"kind":"bet","text":"{1} bets 2."}');
INSERT INTO "events" VALUES('4615d7f603951561',5,0,'{"kind":"raise","text":"{0} raises to 5."}');
INSERT INTO "events" VALUES('4615d7f603951561',6,0,'{"kind":"call","text":"{1} calls 3."}');
INSERT INTO "events" VALUES('8645a82496c1ca09',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 1."}');
INSERT INTO "events" VALUES('8645a82496c1ca09',2,0,'{"kind":"dealt","text":"You are dealt +1●, -9●.","to":1,"cards":["circle:1","circle:-9"]}');
INSERT INTO "events" VALUES('8645a82496c1ca09',3,0,'{"kind":"dealt","text":"You are dealt +8●, +7●.","to":2,"cards":["circle:8","circle:7"]}');
INSERT INTO "events" VALUES('8645a82496c1ca09',4,0,'{"kind":"dealt","text":"You are dealt Sylop (0), -1●.","to":0,"cards":["sylop:0","circle:-1"]}');
INSERT INTO "events" VALUES('8645a82496c1ca09',5,0,'{"kind":"check","text":"{1} checks."}');
INSERT INTO "events" VALUES('8645a82496c1ca09',6,0,'{"kind":"join","text":"{3} sits down for the next hand."}');
INSERT INTO "events" VALUES('8abb4115f034d0e3',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 1."}');
INSERT INTO "events" VALUES('8abb4115f034d0e3',2,0,'{"kind":"dealt","text":"You are dealt +5■, +4●.","to":1,"cards":["square:5","circle:4"]}');
INSERT INTO "events" VALUES('8abb4115f034d0e3',3,0,'{"kind":"dealt","text":"You are dealt +8■, -4●.","to":0,"cards":["square:8","circle:-4"]}');
INSERT INTO "events" VALUES('8abb4115f034d0e3',4,0,'{"kind":"bet","text":"{1} bets 2."}');
INSERT INTO "events" VALUES('8abb4115f034d0e3',5,0,'{"kind":"call","text":"{0} calls 2."}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',1,0,'{"kind":"tokens","text":"You have Free Draw and General Tariff.","to":0}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',2,0,'{"kind":"ready","text":"{0} is ready."}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',3,0,'{"kind":"tokens","text":"You have General Tariff and Cook the Books.","to":1}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',4,0,'{"kind":"ready","text":"{1} is ready."}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',5,1,'{"kind":"declare","text":"Everyone declares their abilities.","title":"Abilities","details":["{1}: General Tariff and Cook the Books.","{0}: Free Draw and General Tariff."]}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',6,0,'{"kind":"deal","text":"Round 1: {1} starts."}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',7,0,'{"kind":"dealt","text":"You hold Left 3, Right 2.","to":1,"cards":["left-d6:3","right-d6:2"]}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',8,0,'{"kind":"dealt","text":"You hold Left 6, Right 1.","to":0,"cards":["left-d6:6","right-d6:1"]}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',9,0,'{"kind":"stand","text":"{1} stands."}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',10,0,'{"kind":"draw","text":"{0} re-rolls Left."}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',11,0,'{"kind":"drawn","text":"You get Left 6.","to":0,"cards":["left-d6:6"]}');
INSERT INTO "events" VALUES('99dc1820d9bf9ae7',12,0,'{"kind":"discard","text":"{0} discards Left 6.","cards":["left-d6:6"]}');
INSERT INTO "events" VALUES('cd4d6045923aff2b',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 5."}');
INSERT INTO "events" VALUES('cd4d6045923aff2b',2,0,'{"kind":"dealt","text":"You are dealt +7■, -2■.","to":1,"cards":["square:7","square:-2"]}');
INSERT INTO "events" VALUES('cd4d6045923aff2b',3,0,'{"kind":"dealt","text":"You are dealt +8●, -5▲.","to":0,"cards":["circle:8","triangle:-5"]}');
INSERT INTO "events" VALUES('cd4d6045923aff2b',4,0,'{"kind":"leave","text":"{1} leaves the table."}');
INSERT INTO "events" VALUES('cd4d6045923aff2b',5,1,'{"kind":"walkover","text":"{0} is the last one in and takes the pot: 10 credits.","title":"No showdown · Hand 1"}');
INSERT INTO "events" VALUES('cfe1e1956392e221',1,0,'{"kind":"tokens","text":"You have Major Fraud, Cook the Books and Prime Sabacc.","to":0}');
INSERT INTO "events" VALUES('cfe1e1956392e221',2,0,'{"kind":"ready","text":"{0} is ready."}');
INSERT INTO "events" VALUES('cfe1e1956392e221',3,0,'{"kind":"tokens","text":"You have General Tariff, Embargo and Exhaustion.","to":1}');
INSERT INTO "events" VALUES('cfe1e1956392e221',4,0,'{"kind":"ready","text":"{1} is ready."}');
INSERT INTO "events" VALUES('cfe1e1956392e221',5,0,'{"kind":"deal","text":"Round 1: {0} starts."}');
INSERT INTO "events" VALUES('cfe1e1956392e221',6,0,'{"kind":"dealt","text":"You hold Sand 1, Blood 1.","to":0,"cards":["sand:1","blood:1"]}');
INSERT INTO "events" VALUES('cfe1e1956392e221',7,0,'{"kind":"dealt","text":"You hold Sand 2, Blood 5.","to":1,"cards":["sand:2","blood:5"]}');
INSERT INTO "events" VALUES('cfe1e1956392e221',8,0,'{"kind":"draw","text":"{0} draws Sand."}');
INSERT INTO "events" VALUES('cfe1e1956392e221',9,0,'{"kind":"drawn","text":"You get Sand 4.","to":0,"cards":["sand:4"]}');
INSERT INTO "events" VALUES('cfe1e1956392e221',10,0,'{"kind":"discard","text":"{0} discards Sand 1.","cards":["sand:1"]}');
INSERT INTO "events" VALUES('cfe1e1956392e221',11,0,'{"kind":"draw","text":"{1} draws Blood."}');
INSERT INTO "events" VALUES('cfe1e1956392e221',12,0,'{"kind":"drawn","text":"You get Blood 3.","to":1,"cards":["blood:3"]}');
INSERT INTO "events" VALUES('d301b576d026d0a9',1,0,'{"kind":"deal","text":"{0} deals hand 1. The ante is 3."}');
INSERT INTO "events" VALUES('d301b576d026d0a9',2,0,'{"kind":"dealt","text":"You are dealt +7■, -3●.","to":1,"cards":["square:7","circle:-3"]}');
INSERT INTO "events" VALUES('d301b576d026d0a9',3,0,'{"kind":"dealt","text":"You are dealt +2●, -7▲.","to":0,"cards":["circle:2","triangle:-7"]}');
INSERT INTO "events" VALUES('d301b576d026d0a9',4,0,'{"kind":"take","text":"{1} takes -4●.","cards":["circle:-4"]}');
INSERT INTO "events" VALUES('d301b576d026d0a9',5,0,'{"kind":"discard","text":"{1} discards +7■.","cards":["square:7"]}');
INSERT INTO "events" VALUES('d301b576d026d0a9',6,0,'{"kind":"take","text":"{0} takes +7■.","cards":["square:7"]}');
INSERT INTO "events" VALUES('d301b576d026d0a9',7,0,'{"kind":"discard","text":"{0} discards -7▲.","cards":["triangle:-7"]}');
INSERT INTO "events" VALUES('d301b576d026d0a9',8,0,'{"kind":"check","text":"{1} checks."}');
INSERT INTO "events" VALUES('d301b576d026d0a9',9,0,'{"kind":"check","text":"{0} checks."}');
INSERT INTO "events" VALUES('d301b576d026d0a9',10,1,'{"kind":"roll","text":"The dice show 5 and 4. No shift.","title":"Dice · Hand 1, round 1","dice":[{"face":"5"},{"face":"4"}]}');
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
INSERT INTO "members" VALUES(1456074443980800008,'1df8fd367843ec77');
INSERT INTO "members" VALUES(1456074443980800009,'1df8fd367843ec77');
INSERT INTO "members" VALUES(1456074443980800008,'35519f67e1b596e9');
INSERT INTO "members" VALUES(1456074443980800009,'35519f67e1b596e9');
INSERT INTO "members" VALUES(1456074443980800008,'3c61981967983e15');
INSERT INTO "members" VALUES(1456074443980800009,'3c61981967983e15');
INSERT INTO "members" VALUES(1456074443980800008,'4615d7f603951561');
INSERT INTO "members" VALUES(1456074443980800009,'4615d7f603951561');
INSERT INTO "members" VALUES(1456074443980800008,'8645a82496c1ca09');
INSERT INTO "members" VALUES(1456074443980800009,'8645a82496c1ca09');
INSERT INTO "members" VALUES(1456074443980800010,'8645a82496c1ca09');
INSERT INTO "members" VALUES(1456074443980800008,'878cff82094a9768');
INSERT INTO "members" VALUES(1456074443980800009,'878cff82094a9768');
INSERT INTO "members" VALUES(1456074443980800008,'8abb4115f034d0e3');
INSERT INTO "members" VALUES(1456074443980800009,'8abb4115f034d0e3');
INSERT INTO "members" VALUES(1456074443980800008,'99dc1820d9bf9ae7');
INSERT INTO "members" VALUES(1456074443980800009,'99dc1820d9bf9ae7');
INSERT INTO "members" VALUES(1456074443980800008,'cd4d6045923aff2b');
INSERT INTO "members" VALUES(1456074443980800009,'cd4d6045923aff2b');
INSERT INTO "members" VALUES(1456074443980800008,'cfe1e1956392e221');
INSERT INTO "members" VALUES(1456074443980800009,'cfe1e1956392e221');
INSERT INTO "members" VALUES(1456074443980800008,'d301b576d026d0a9');
INSERT INTO "members" VALUES(1456074443980800009,'d301b576d026d0a9');
CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "meta" VALUES('commands','7041e9a2ba9f6f7881d9bf111ef173e36ab843d74b137bfc2af30e457c0dbdea');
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
INSERT INTO "results" VALUES('cd4d6045923aff2b',1456074443980800008,1456074443980800004,'spike',1767225660.0,1,1);
INSERT INTO "results" VALUES('cd4d6045923aff2b',1456074443980800009,1456074443980800004,'spike',1767225660.0,2,1);
CREATE TABLE rolls (
    id        TEXT PRIMARY KEY,
    guild_id  INTEGER,
    user_id   INTEGER NOT NULL,
    rolled_at REAL NOT NULL,
    record    TEXT NOT NULL
);
INSERT INTO "rolls" VALUES('be83bae8177e2336',1456074443980800004,1456074443980800008,1767225660.0,'{"id":"be83bae8177e2336","user_id":1456074443980800008,"name":"Han","reason":"","test":{"chance":{"key":"c056b13999b208d08a52fd60bef4a796aa3156ee2092232bb546413b4dcd9f08","counter":2},"size":6,"dice":[1,1],"stamina":2,"trait":false,"spent":0,"pending":null},"rerolls":2,"prompt":0}');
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
INSERT INTO "tables" VALUES('8abb4115f034d0e3',1456074443980800004,1456074695639040000,1,1767225660.0,'{"id":"8abb4115f034d0e3","guild_id":1456074443980800004,"channel_id":1456074695639040000,"host_id":1456074443980800008,"rules":{"variant":"spike","changes":{"preset":"han-solo"},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":1,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":1,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":4,"events":5,"log":["{0} deals hand 1. The ante is 1.","{1} bets 2.","{0} calls 2."]}','{"format":1,"variant":"spike","options":{"betting":true,"credits":100,"ante":1,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":0,"open_table":false,"sabacc_ante":0,"preset":"han-solo","deck":"sabacc","ranking":"closest","positive_wins":true,"prime_sabacc":false,"first_actor":"dealer","bet_after_dice":false,"gain_fee":0,"swap_fee":0},"state":{"chance":{"key":"b90a79a0fcece83316907e2cd444b9096465979cf246589b6539c07a3954fbcf","counter":1},"result":null,"players":[{"stack":97,"bought":100,"cards":["square:8","circle:-4"],"known":[],"first_hand":1,"dealt_in_with":100,"paid":3,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":0},{"stack":97,"bought":100,"cards":["square:5","circle:4"],"known":[],"first_hand":1,"dealt_in_with":100,"paid":3,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0}],"piles":{"draw":["circle:2","triangle:-10","triangle:-1","square:10","circle:5","circle:-6","triangle:4","square:6","triangle:1","triangle:7","square:3","circle:-5","square:-4","circle:9","square:-6","sylop:0","circle:-2","triangle:-5","triangle:-2","triangle:2","triangle:9","circle:8","triangle:3","square:-3","square:-10","circle:10","square:7","square:1","triangle:-7","circle:-1","triangle:10","circle:7","circle:3","square:2","triangle:-9","triangle:5","triangle:-4","triangle:-8","triangle:-3","square:-2","square:-1","circle:-7","circle:1","square:-5","triangle:-6","square:-8","circle:-8","square:-7","square:4","triangle:6","triangle:8","square:-9","square:9","sylop:0","circle:-10","circle:6","circle:-3"],"discard":["circle:-9"],"hidden":[]},"fees":0,"sabacc_pot":0,"dealer":0,"deal":1,"step":2,"queue":[0,1],"bidding":null,"blinds_due":false,"last_hand":false,"dice":[],"fresh":null,"shifted":0}}');
INSERT INTO "tables" VALUES('d301b576d026d0a9',1456074443980800004,1456074695639040030,1,1767225660.0,'{"id":"d301b576d026d0a9","guild_id":1456074443980800004,"channel_id":1456074695639040030,"host_id":1456074443980800008,"rules":{"variant":"spike","changes":{"preset":"galaxys-edge"},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":2,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":6,"events":10,"log":["{1} discards +7■.","{0} takes +7■.","{0} discards -7▲.","{1} checks.","{0} checks.","The dice show 5 and 4. No shift."]}','{"format":1,"variant":"spike","options":{"betting":true,"credits":100,"ante":2,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":0,"open_table":false,"sabacc_ante":1,"preset":"galaxys-edge","deck":"sabacc","ranking":"named","positive_wins":true,"prime_sabacc":false,"first_actor":"left","bet_after_dice":false,"gain_fee":0,"swap_fee":0},"state":{"chance":{"key":"95f10e8809fcf1b3ac3761f86418feeb065ab0045e7f4632b104107982c2a3bd","counter":3},"result":null,"players":[{"stack":97,"bought":100,"cards":["square:7","circle:2"],"known":["square:7"],"first_hand":1,"dealt_in_with":100,"paid":2,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":0},{"stack":97,"bought":100,"cards":["circle:-3","circle:-4"],"known":["circle:-4"],"first_hand":1,"dealt_in_with":100,"paid":2,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0}],"piles":{"draw":["circle:-8","triangle:-10","square:3","circle:10","square:-5","triangle:-4","triangle:-2","circle:-9","circle:-1","square:1","square:-10","sylop:0","triangle:-3","triangle:5","triangle:6","square:2","triangle:1","square:4","circle:-7","circle:-5","triangle:-5","square:9","triangle:-9","square:-3","square:-9","square:10","triangle:3","circle:-2","triangle:7","circle:1","triangle:9","square:-8","triangle:10","square:-6","circle:4","circle:8","square:-2","circle:5","sylop:0","circle:7","square:-4","square:8","circle:-6","square:6","circle:9","triangle:4","triangle:-1","circle:6","square:5","triangle:8","square:-1","triangle:-6","square:-7","circle:3","triangle:-8","triangle:2","circle:-10"],"discard":["triangle:-7"],"hidden":[]},"fees":0,"sabacc_pot":2,"dealer":0,"deal":1,"step":4,"queue":[1,0],"bidding":null,"blinds_due":false,"last_hand":false,"dice":[{"face":"5","kind":"d6"},{"face":"4","kind":"d6"}],"fresh":null,"shifted":0}}');
INSERT INTO "tables" VALUES('35519f67e1b596e9',1456074443980800004,1456074695639040071,1,1767225660.0,'{"id":"35519f67e1b596e9","guild_id":1456074443980800004,"channel_id":1456074695639040071,"host_id":1456074443980800008,"rules":{"variant":"kessel","changes":{"preset":"tabletop","chips":3},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":3,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":8,"events":11,"log":["Round 1: {0} starts.","{0} takes Sand 2.","{0} discards Sand 1.","{1} takes Blood 2.","{1} discards Blood 2.","{0} draws Sand."]}','{"format":1,"variant":"kessel","options":{"chips":3,"losing_pair":"refund-one","early_end":false,"tokens":"random","token_tax":"destroyed","max_rounds":null,"preset":"tabletop","sylop_six":true},"state":{"chance":{"key":"e744a53fa1428f5dfa134d35bfe305b1041e4aa630caa69c1c0e11408ddfb4e0","counter":5},"result":null,"players":[{"stock":1,"tokens":["general-audit","immunity","major-fraud"],"hold":{"cards":["sand:2","blood:3"],"known":["sand:2",null],"rolled":[null,null],"pot":2,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]},{"stock":2,"tokens":["extra-refund","general-tariff","target-audit"],"hold":{"cards":["sand:6","blood:5"],"known":[null,null],"rolled":[null,null],"pot":1,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]}],"phase":"keep","piles":[{"draw":["sand:8","sand:1","sand:3","sand:2","sand:2","sand:3","sand:5","sand:4","sand:7","sand:4","sand:4","sand:7","sand:6","sand:5","sand:6","sand:3","sand:1","sand:7"],"discard":["sand:1"],"hidden":[]},{"draw":["blood:2","blood:2","blood:3","blood:1","blood:5","blood:1","blood:5","blood:7","blood:1","blood:4","blood:7","blood:8","blood:4","blood:6","blood:3","blood:4","blood:6","blood:7","blood:6"],"discard":["blood:2"],"hidden":[]}],"round":1,"turn":2,"starter":0,"queue":[0,1],"action":{"token":null,"side":0,"drawn":"sand:5","face_up":false},"effects":{"sylop":null,"fraud":false,"cooked":false,"prime":null},"dice":[]}}');
INSERT INTO "tables" VALUES('cfe1e1956392e221',1456074443980800004,1456074695639040114,1,1767225660.0,'{"id":"cfe1e1956392e221","guild_id":1456074443980800004,"channel_id":1456074695639040114,"host_id":1456074443980800008,"rules":{"variant":"kessel","changes":{"preset":"outlaws","chips":3},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":3,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":8,"events":12,"log":["{0} is ready.","{1} is ready.","Round 1: {0} starts.","{0} draws Sand.","{0} discards Sand 1.","{1} draws Blood."]}','{"format":1,"variant":"kessel","options":{"chips":3,"losing_pair":"tax-one","early_end":true,"tokens":"choose","token_tax":"destroyed","max_rounds":null,"preset":"outlaws","sylop_six":false},"state":{"chance":{"key":"a1f5a2eedb1bd4ced4ee3f8f1c325cf066b831955c1bae14844084994723a66c","counter":4},"result":null,"players":[{"stock":2,"tokens":["major-fraud","cook-the-books","prime-sabacc"],"hold":{"cards":["sand:4","blood:1"],"known":[null,null],"rolled":[null,null],"pot":1,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]},{"stock":2,"tokens":["general-tariff","embargo","exhaustion"],"hold":{"cards":["sand:2","blood:5"],"known":[null,null],"rolled":[null,null],"pot":1,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]}],"phase":"keep","piles":[{"draw":["sand:4","sand:7","sand:4","sand:2","sand:6","sand:3","sand:5","sand:7","sand:3","sand:1","sand:8","sand:5","sand:7","sand:6","sand:6","sand:2","sand:1","sand:3"],"discard":["sand:5","sand:1"],"hidden":[]},{"draw":["blood:6","blood:1","blood:4","blood:2","blood:5","blood:7","blood:7","blood:3","blood:2","blood:1","blood:6","blood:6","blood:8","blood:5","blood:3","blood:7","blood:4","blood:2"],"discard":["blood:4"],"hidden":[]}],"round":1,"turn":1,"starter":0,"queue":[1],"action":{"token":null,"side":1,"drawn":"blood:3","face_up":false},"effects":{"sylop":null,"fraud":false,"cooked":false,"prime":null},"dice":[]}}');
INSERT INTO "tables" VALUES('99dc1820d9bf9ae7',1456074443980800004,1456074695639040149,1,1767225660.0,'{"id":"99dc1820d9bf9ae7","guild_id":1456074443980800004,"channel_id":1456074695639040149,"host_id":1456074443980800008,"rules":{"variant":"kessel-d6","changes":{"preset":"tabletop","chips":3},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":3,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":8,"events":12,"log":["{1} is ready.","Everyone declares their abilities.","Round 1: {1} starts.","{1} stands.","{0} re-rolls Left.","{0} discards Left 6."]}','{"format":1,"variant":"kessel-d6","options":{"chips":3,"losing_pair":"refund-one","early_end":false,"tokens":"choose","token_tax":"destroyed","max_rounds":null,"preset":"tabletop"},"state":{"chance":{"key":"f637c5ca198e8fbf9c2e850553166bb661ab3a2029fbdbff02e1ddca939518ff","counter":9},"result":null,"players":[{"stock":2,"tokens":["free-draw","general-tariff"],"hold":{"cards":["left-d6:6","right-d6:1"],"known":[null,null],"rolled":[null,null],"pot":1,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]},{"stock":3,"tokens":["general-tariff","cook-the-books"],"hold":{"cards":["left-d6:3","right-d6:2"],"known":[null,null],"rolled":[null,null],"pot":0,"standing":true,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]}],"phase":"act","piles":[{"draw":[],"discard":["left-d6:1","left-d6:6"],"hidden":[]},{"draw":[],"discard":["right-d6:5"],"hidden":[]}],"round":1,"turn":2,"starter":1,"queue":[1,0],"action":{"token":null,"side":0,"drawn":null,"face_up":false},"effects":{"sylop":null,"fraud":false,"cooked":false,"prime":null},"dice":[]}}');
INSERT INTO "tables" VALUES('3c61981967983e15',1456074443980800004,1456074695639040188,1,1767225660.0,'{"id":"3c61981967983e15","guild_id":1456074443980800004,"channel_id":1456074695639040188,"host_id":1456074443980800008,"rules":{"variant":"kessel-d8","changes":{"preset":"tabletop","chips":3},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":3,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":1,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":8,"events":12,"log":["Everyone declares their abilities.","Round 1: {1} starts.","{1} takes Left 4.","{1} discards Left 6.","{0} plays Cook the Books.","{0} stands."]}','{"format":1,"variant":"kessel-d8","options":{"chips":3,"losing_pair":"refund-one","early_end":false,"tokens":"choose","token_tax":"destroyed","max_rounds":null,"preset":"tabletop"},"state":{"chance":{"key":"529fddad70283c851c5504000c98a47b88c6af2a901d48d45cbc8c9d812e3404","counter":8},"result":null,"players":[{"stock":3,"tokens":["general-tariff"],"hold":{"cards":["left-d8:5","right-d8:5"],"known":[null,null],"rolled":[null,null],"pot":0,"standing":true,"immune":false,"embargoed":false,"played_token":true,"standing_order":false},"left":false,"out_in":null,"out_with":[]},{"stock":2,"tokens":["general-tariff","sylop-six"],"hold":{"cards":["left-d8:4","right-d8:2"],"known":["left-d8:4",null],"rolled":[null,null],"pot":1,"standing":false,"immune":false,"embargoed":false,"played_token":false,"standing_order":false},"left":false,"out_in":null,"out_with":[]}],"phase":"act","piles":[{"draw":[],"discard":["left-d8:6"],"hidden":[]},{"draw":[],"discard":["right-d8:8"],"hidden":[]}],"round":1,"turn":2,"starter":1,"queue":[1,0],"action":{"token":null,"side":0,"drawn":null,"face_up":false},"effects":{"sylop":null,"fraud":false,"cooked":true,"prime":null},"dice":[]}}');
INSERT INTO "tables" VALUES('1df8fd367843ec77',1456074443980800004,1456074695639040229,1,1767225660.0,'{"id":"1df8fd367843ec77","guild_id":1456074443980800004,"channel_id":1456074695639040229,"host_id":1456074443980800008,"rules":{"variant":"coruscant-shift","changes":{},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":1,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":5,"events":7,"log":["{0} deals hand 1. The ante is 2.","The target is 0, in circles ●.","{0} has chosen.","{1} has chosen.","{1} checks."]}','{"format":1,"variant":"coruscant-shift","options":{"betting":true,"credits":100,"ante":2,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":0,"open_table":false},"state":{"chance":{"key":"40cdbb1b68e5393c2f5ef2a0fd41ec1fc26edda8087f3ada15091847ed27b0cf","counter":3},"result":null,"players":[{"stack":98,"bought":100,"cards":["triangle:10","square:1","circle:-2","triangle:-3","triangle:8"],"known":[],"first_hand":1,"dealt_in_with":100,"paid":2,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":0},{"stack":98,"bought":100,"cards":["square:-8","square:7","circle:6","square:4","circle:3"],"known":[],"first_hand":1,"dealt_in_with":100,"paid":2,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0}],"piles":{"draw":["square:10","circle:-1","circle:-6","circle:7","triangle:-9","triangle:9","triangle:-5","triangle:4","circle:-8","sylop:0","square:-1","triangle:-2","triangle:5","circle:-3","square:-6","square:3","triangle:-10","square:-5","square:2","circle:-7","square:-3","circle:1","triangle:7","circle:8","square:-9","sylop:0","circle:-10","circle:-4","circle:10","square:5","circle:-9","square:-4","square:9","square:6","triangle:3","square:-7","square:8","triangle:6","circle:2","triangle:2","circle:-5","circle:9","triangle:-6","circle:4","square:-2","square:-10","circle:5","triangle:-4","triangle:-1","triangle:-8","triangle:1","triangle:-7"],"discard":[],"hidden":[]},"fees":0,"sabacc_pot":0,"dealer":0,"deal":1,"step":2,"queue":[0],"bidding":{"level":0,"step":2,"full_bets":0,"acted":[1]},"blinds_due":false,"last_hand":false,"dice":[{"face":"0","kind":"gold"},{"face":"circle","kind":"silver"}],"target":0,"suit":"circle","locked":{"0":4,"1":1},"declared":{"1":1,"0":4}}}');
INSERT INTO "tables" VALUES('4615d7f603951561',1456074443980800004,1456074695639040265,1,1767225660.0,'{"id":"4615d7f603951561","guild_id":1456074443980800004,"channel_id":1456074695639040265,"host_id":1456074443980800008,"rules":{"variant":"traditional","changes":{},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":1,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":2,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":5,"events":6,"log":["{0} deals hand 1. The ante is 2.","{1} bets 2.","{0} raises to 5.","{1} calls 3."]}','{"format":1,"variant":"traditional","options":{"betting":true,"credits":100,"ante":1,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":0,"open_table":false,"sabacc_ante":1,"positive_wins":true,"fairy_empress":false,"first_call_round":1,"bomb_percent":100},"state":{"chance":{"key":"dbf5135957068defb4669c84801ea2256a5177ed4ae2cc7c97cbf6ef73ddc2d5","counter":1},"result":null,"players":[{"stack":93,"bought":100,"cards":["sabers:12","coins:2"],"known":[],"first_hand":1,"dealt_in_with":100,"paid":6,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":0},{"stack":93,"bought":100,"cards":["face:-13","face:-17"],"known":[],"first_hand":1,"dealt_in_with":100,"paid":6,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0}],"piles":{"draw":["coins:12","flasks:10","sabers:3","staves:4","face:-8","flasks:6","sabers:5","coins:14","coins:10","staves:14","face:-2","coins:11","face:-15","coins:1","coins:13","sabers:6","staves:9","sabers:4","sabers:15","sabers:14","face:-11","staves:12","face:-11","staves:13","face:-14","flasks:7","staves:1","face:-17","coins:9","sabers:11","face:-14","sabers:1","coins:15","coins:3","staves:7","sabers:9","face:0","flasks:14","flasks:8","staves:8","staves:10","coins:7","staves:6","staves:5","face:-15","face:-13","staves:3","flasks:1","flasks:2","coins:6","coins:5","flasks:3","flasks:15","flasks:12","flasks:13","flasks:9","staves:15","face:0","face:-8","sabers:2","coins:8","face:-2","flasks:4","sabers:7","staves:2","flasks:5","staves:11","sabers:8","coins:4","sabers:13","flasks:11","sabers:10"],"discard":[],"hidden":[]},"fees":0,"sabacc_pot":2,"dealer":0,"deal":1,"step":2,"queue":[1,0],"bidding":null,"blinds_due":false,"last_hand":false,"dice":[],"fresh":null,"shifted":0}}');
INSERT INTO "tables" VALUES('cd4d6045923aff2b',1456074443980800004,1456074695639040297,0,1767225660.0,'{"id":"cd4d6045923aff2b","guild_id":1456074443980800004,"channel_id":1456074695639040297,"host_id":1456074443980800008,"rules":{"variant":"spike","changes":{"ante":5},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":0,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":1,"deadline":null,"remind_at":null,"timeouts":0,"left":true,"forfeit":true,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"finished","reason":null,"barred":[],"ends_at":null,"booking":null,"version":4,"events":5,"log":["{0} deals hand 1. The ante is 5.","{1} leaves the table.","{0} is the last one in and takes the pot: 10 credits."]}','{"format":1,"variant":"spike","options":{"betting":true,"credits":100,"ante":5,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":0,"open_table":false,"sabacc_ante":0,"preset":"han-solo","deck":"sabacc","ranking":"closest","positive_wins":true,"prime_sabacc":false,"first_actor":"dealer","bet_after_dice":false,"gain_fee":0,"swap_fee":0},"state":{"chance":{"key":"d99de8a2bee764ece5e2be0639e5f6efeea82c1b566e6a72530ce663a96be475","counter":1},"result":{"places":[1,2],"notes":["105 credits","left"],"absent":[]},"players":[{"stack":105,"bought":100,"cards":["circle:8","triangle:-5"],"known":[],"first_hand":1,"dealt_in_with":100,"paid":0,"bet":0,"in_hand":false,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":1},{"stack":95,"bought":100,"cards":[],"known":[],"first_hand":1,"dealt_in_with":100,"paid":0,"bet":0,"in_hand":false,"in_match":false,"left":1,"arriving":false,"deals":0,"wins":0}],"piles":{"draw":["triangle:1","square:2","triangle:-2","square:1","circle:-1","square:-5","circle:3","square:-3","triangle:-7","triangle:8","triangle:2","circle:-2","circle:6","triangle:5","square:-7","triangle:6","square:-1","triangle:7","triangle:-6","circle:5","square:-4","triangle:-1","square:10","triangle:-4","circle:2","circle:-7","circle:7","triangle:4","triangle:-10","square:4","square:-8","square:5","triangle:-9","square:6","circle:1","square:9","circle:9","circle:-9","square:-10","circle:-10","triangle:-8","circle:10","sylop:0","square:3","triangle:9","circle:-5","circle:-8","triangle:-3","triangle:3","circle:-4","circle:-6","square:-6","square:-9","sylop:0","circle:-3","triangle:10","square:8"],"discard":["circle:4"],"hidden":["square:7","square:-2"]},"fees":0,"sabacc_pot":0,"dealer":0,"deal":1,"step":1,"queue":[],"bidding":null,"blinds_due":false,"last_hand":false,"dice":[],"fresh":null,"shifted":0}}');
INSERT INTO "tables" VALUES('8645a82496c1ca09',1456074443980800004,1456074695639040319,1,1767225660.0,'{"id":"8645a82496c1ca09","guild_id":1456074443980800004,"channel_id":1456074695639040319,"host_id":1456074443980800008,"rules":{"variant":"spike","changes":{"open_table":true,"rise_every":2},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":0,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":null,"name":"C4-RD","droid":"normal","prompt":1,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800009,"name":"Lando","droid":null,"prompt":0,"deadline":1767225750.0,"remind_at":1767225675.0,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]},{"user_id":1456074443980800010,"name":"Leia","droid":null,"prompt":0,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"playing","reason":null,"barred":[],"ends_at":null,"booking":null,"version":6,"events":6,"log":["{0} deals hand 1. The ante is 1.","{1} checks.","{3} sits down for the next hand."]}','{"format":1,"variant":"spike","options":{"betting":true,"credits":100,"ante":1,"small_blind":0,"big_blind":0,"max_raises":3,"deals_each":1,"rise_every":2,"open_table":true,"sabacc_ante":0,"preset":"han-solo","deck":"sabacc","ranking":"closest","positive_wins":true,"prime_sabacc":false,"first_actor":"dealer","bet_after_dice":false,"gain_fee":0,"swap_fee":0},"state":{"chance":{"key":"76166ddc25dd487160c272dfa9a69f078cea31aae01d86de797289d957a5f664","counter":1},"result":null,"players":[{"stack":99,"bought":100,"cards":["sylop:0","circle:-1"],"known":[],"first_hand":1,"dealt_in_with":100,"paid":1,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":1,"wins":0},{"stack":99,"bought":100,"cards":["circle:1","circle:-9"],"known":[],"first_hand":1,"dealt_in_with":100,"paid":1,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0},{"stack":99,"bought":100,"cards":["circle:8","circle:7"],"known":[],"first_hand":1,"dealt_in_with":100,"paid":1,"bet":0,"in_hand":true,"in_match":true,"left":0,"arriving":false,"deals":0,"wins":0},{"stack":100,"bought":100,"cards":[],"known":[],"first_hand":0,"dealt_in_with":0,"paid":0,"bet":0,"in_hand":false,"in_match":false,"left":0,"arriving":true,"deals":0,"wins":0}],"piles":{"draw":["circle:10","square:-2","triangle:1","triangle:6","square:-6","square:5","square:-10","triangle:-4","triangle:-9","circle:2","square:7","triangle:-5","circle:-3","square:4","square:-1","triangle:-8","circle:-8","triangle:2","circle:-10","square:2","square:-4","square:-9","triangle:5","square:-8","triangle:-2","circle:-2","triangle:-10","circle:3","triangle:-1","square:3","circle:4","triangle:-6","square:-3","triangle:9","triangle:-3","triangle:10","circle:-6","square:10","sylop:0","triangle:3","circle:-4","circle:5","triangle:4","triangle:8","square:1","triangle:7","square:-7","circle:9","square:-5","square:8","triangle:-7","circle:-5","circle:-7","circle:6","square:6"],"discard":["square:9"],"hidden":[]},"fees":0,"sabacc_pot":0,"dealer":0,"deal":1,"step":1,"queue":[2,0],"bidding":{"level":0,"step":1,"full_bets":0,"acted":[1]},"blinds_due":false,"last_hand":false,"dice":[],"fresh":null,"shifted":0}}');
INSERT INTO "tables" VALUES('878cff82094a9768',1456074443980800004,1456074695639040353,1,1767225660.0,'{"id":"878cff82094a9768","guild_id":1456074443980800004,"channel_id":1456074695639040353,"host_id":1456074443980800008,"rules":{"variant":"spike","changes":{},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"seats":[{"user_id":1456074443980800008,"name":"Han","droid":null,"prompt":0,"deadline":null,"remind_at":null,"timeouts":0,"left":false,"forfeit":false,"handed_over":null,"shifts":0,"best_hand":null,"best_merit":[]}],"since":1767225660.0,"phase":"lobby","reason":null,"barred":[],"ends_at":null,"booking":{"tournament_id":"247401001472a7a6","channel_id":1456074695639040347,"title":"Final","invited":[1456074443980800008,1456074443980800009],"advance":1,"earlier":[]},"version":1,"events":0,"log":[]}',NULL);
CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    guild_id   INTEGER NOT NULL,
    done       INTEGER NOT NULL,  -- over, and with nothing left to post
    changed_at REAL NOT NULL,
    record     TEXT NOT NULL
);
INSERT INTO "tournaments" VALUES('247401001472a7a6',1456074443980800004,0,1767225660.0,'{"id":"247401001472a7a6","guild_id":1456074443980800004,"channel_id":1456074695639040347,"host_id":1456074443980800008,"name":"Boonta Eve","rules":{"variant":"spike","changes":{},"table":{"turn_seconds":90,"hints":"solo","stand_in":"none","time_limit":0}},"table_size":6,"since":1767225660.0,"phase":"running","entrants":[{"user_id":1456074443980800008,"name":"Han"},{"user_id":1456074443980800009,"name":"Lando"}],"stages":[[{"players":[0,1],"advance":1,"table_id":"878cff82094a9768","thread_id":1456074695639040353,"lost":[],"places":null,"through":[],"cut":false}]],"message_id":1456074695639040357,"sent":3,"done":false}');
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
