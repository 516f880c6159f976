BEGIN TRANSACTION;
CREATE TABLE games (
	token TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	phase TEXT NOT NULL, 
	since DOUBLE NOT NULL, 
	deadline DOUBLE, 
	live_since DOUBLE, 
	PRIMARY KEY (token)
);
INSERT INTO "games" VALUES('949eb2805b16c64bdb6942767a2f9686',8,'{"token":"949eb2805b16c64bdb6942767a2f9686","seed":"664aa584fdd46f97939ab48755000734","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"random","clock":{"turn":20},"spectators":true,"cpu":null},"quick":true,"rated":true,"created_at":1798181735.6549826,"touched_at":1798181735.6790156,"seats":[{"key":"af8ea7d0-de15-49ad-9140-9edd5a7374c1","holder":{"id":"f52866bfea327a10013731c9a4ef1cae","name":"Ann","account":true},"nodes":["e8db5da1"],"wins":1},{"key":"d5bd7bf6-e4ad-48b0-896e-7fca923e7aa2","holder":{"id":"607f7625dbe846e93a92dd835503ba3e","name":"Zoë","account":true},"nodes":["e8db5da1"]}],"revision":5,"status":"ended","position":{"board":"XXXOO....","moves":[0,3,1,4,2],"outcome":{"winner":"X","reason":"line","line":[0,1,2]}},"result":{"winner":"X","reason":"line","line":[0,1,2]},"round_id":"1a2abfbccff1b65df8dbc270","offer":0,"clocks":[20,20.0],"turn_began":1798181735.6753986}','ended',1.79818173567901563644e+09,NULL,NULL);
INSERT INTO "games" VALUES('617563e9cede59dcaff45a43555fe6ac',14,'{"token":"617563e9cede59dcaff45a43555fe6ac","seed":"6aa007b4f4d95f8c882354a4c9bb0fd9","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600,"increment":5},"spectators":true,"cpu":null},"created_at":1798181735.711026,"touched_at":1798181735.8281553,"seats":[{"key":"de8edb77-f614-45b2-9053-90269430c3d7","holder":{"id":"4181cb439a843585c9aa96b8aec5352c","name":"Guest 🦊"},"nodes":["e8db5da1"]},{"key":"46691d02-2bce-461d-9ffc-0065bbf5ac33","holder":{"id":"f52866bfea327a10013731c9a4ef1cae","name":"Ann","account":true},"nodes":["e8db5da1"]}],"draws":1,"revision":12,"status":"playing","round":2,"x_seat":1,"position":{"board":"O...X....","moves":[4,0],"outcome":null},"clocks":[604.9803304672241,604.996643781662],"turn_began":1798181735.8245382}','playing',1.79818173582815527909e+09,1.79818234082118201251e+09,NULL);
INSERT INTO "games" VALUES('349286ef7d526a04da426d8d9b0ecbe2',1,'{"token":"349286ef7d526a04da426d8d9b0ecbe2","seed":"ad8e241c9541b991e49ab06529e27efc","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":null,"spectators":false,"cpu":null},"room":"Café","created_at":1798181735.855503,"touched_at":1798181735.8723848,"seats":[{"key":"c82f39b4-f73a-4f27-ac0c-a0438c859774","holder":{"id":"f52866bfea327a10013731c9a4ef1cae","name":"Ann","account":true},"nodes":["e8db5da1"]}],"position":{"board":".........","moves":[],"outcome":null}}','waiting',1.79818173587238478664e+09,NULL,NULL);
INSERT INTO "games" VALUES('6d53ff79129a8780ab49960c56fe29ab',0,'{"token":"6d53ff79129a8780ab49960c56fe29ab","seed":"d129e2683f4928a1436ececf3c32c106","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":null,"spectators":true,"cpu":null},"created_at":1798181735.8873708,"touched_at":1798181735.8873708,"seats":[{"key":"17a74714-ab0d-4e98-8a2a-ab4026276b3d","holder":{"id":"4181cb439a843585c9aa96b8aec5352c","name":"Guest 🦊"}}],"position":{"board":".........","moves":[],"outcome":null}}','invited',1.79818173588737082475e+09,NULL,NULL);
INSERT INTO "games" VALUES('e578ffacc81f6f4e7b2d04604511347e',11,'{"token":"e578ffacc81f6f4e7b2d04604511347e","seed":"97ef2537f52bf5a4ebd6d2e01b3a11df","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"match":{"tournament":"JCYECF","best_of":1,"needs_winner":true,"came":[0,1],"efforts":[{"moves":5,"seconds":0.009078025817871094},{"moves":4,"seconds":0.0060956478118896484}],"verdict":{"winner":1,"reason":"lot"}},"created_at":1798190457.0296671,"touched_at":1798190457.0703614,"seats":[{"key":"ddbb69f7-8ac0-44ae-9c2a-8c3267dd75e2","holder":{"id":"JCYECF:2","name":"Bob"},"nodes":["ca147b24"]},{"key":"52ee3c6b-788d-42ef-8031-5044de9213b4","holder":{"id":"JCYECF:1","name":"Ann"},"nodes":["ca147b24"]}],"draws":1,"revision":9,"status":"ended","position":{"board":"XOXXOOOXX","moves":[0,1,2,4,3,5,7,6,8],"outcome":{"winner":"draw","reason":"full","line":null}},"result":{"winner":"draw","reason":"full","line":null},"round_id":"1a2ac80e0ee93790e157c229","clocks":[599.9909219741821,599.9939043521881],"turn_began":1798181735.3921933}','ended',1.79819045707036137583e+09,NULL,NULL);
INSERT INTO "games" VALUES('c6226e17215fed3ffc9923f2cb77e09a',6,'{"token":"c6226e17215fed3ffc9923f2cb77e09a","seed":"3baac020ea82c0d6cb04da0e535dec1a","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"match":{"tournament":"JCYECF","best_of":1,"needs_winner":true,"came":[0,1],"efforts":[{"moves":2,"seconds":0.010896444320678711},{"moves":2,"seconds":0.006819725036621094}]},"created_at":1798190457.0296671,"touched_at":1798190458.0600126,"seats":[{"key":"a5a59775-cb56-40b0-91a2-86ab042d8b34","holder":{"id":"JCYECF:3","name":"Zoë"},"nodes":["ca147b24"]},{"key":"2b6c3a78-3efe-46be-99c1-e8a7457ed581","holder":{"id":"JCYECF:4","name":"Dee"},"nodes":["ca147b24"]}],"revision":4,"status":"playing","position":{"board":"XX.OO....","moves":[0,3,1,4],"outcome":null},"clocks":[599.9891035556793,599.9931802749634],"turn_began":1798181736.3818445}','playing',1.79819045806001257892e+09,1.79818233637094807625e+09,NULL);
CREATE TABLE makers (
	token TEXT NOT NULL, 
	maker TEXT NOT NULL, 
	PRIMARY KEY (token, maker), 
	FOREIGN KEY(token) REFERENCES games (token) ON DELETE CASCADE
);
INSERT INTO "makers" VALUES('e578ffacc81f6f4e7b2d04604511347e','12ca1');
INSERT INTO "makers" VALUES('c6226e17215fed3ffc9923f2cb77e09a','12ca1');
CREATE TABLE nodes (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE noughts_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT noughts_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "noughts_version" VALUES('0005');
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	account_key TEXT, 
	guest_key TEXT, 
	password_hash TEXT, 
	created_at DOUBLE NOT NULL, 
	wins INTEGER NOT NULL, 
	draws INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('f52866bfea327a10013731c9a4ef1cae','Ann','ann',NULL,'$argon2id$v=19$m=19456,t=2,p=1$PDeiElSJQGQPd5gfhIIhAw$VgkVpaOndsWO+erEjmP/LAK5cRIpiyEye1+BoYDrE3U',1.79818173543186187748e+09,1,1,0);
INSERT INTO "players" VALUES('607f7625dbe846e93a92dd835503ba3e','Zoë','zoë',NULL,'$argon2id$v=19$m=19456,t=2,p=1$NlEHqqMBns+CkwZQdirHQg$ivcWguJRzGDZHmuh+WJdK4HM+RxzBhA+6LhPIhiXKHo',1.79818173560939335818e+09,0,0,1);
INSERT INTO "players" VALUES('4181cb439a843585c9aa96b8aec5352c','Guest 🦊',NULL,'guest 🦊',NULL,1.79818173569958782197e+09,0,0,0);
CREATE TABLE rating_changes (
	round TEXT NOT NULL, 
	player TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	"before" DOUBLE NOT NULL, 
	"after" DOUBLE NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (round, player)
);
INSERT INTO "rating_changes" VALUES('1a2abfbccff1b65df8dbc270','f52866bfea327a10013731c9a4ef1cae','classic',1500.0,1.66231089503301700457e+03,1.79818173567901563644e+09);
INSERT INTO "rating_changes" VALUES('1a2abfbccff1b65df8dbc270','607f7625dbe846e93a92dd835503ba3e','classic',1500.0,1.33768910496698299544e+03,1.79818173567901563644e+09);
CREATE TABLE ratings (
	player TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	deviation DOUBLE NOT NULL, 
	volatility DOUBLE NOT NULL, 
	settled BOOLEAN NOT NULL, 
	rounds INTEGER NOT NULL, 
	rated_at DOUBLE NOT NULL, 
	PRIMARY KEY (player, variant)
);
INSERT INTO "ratings" VALUES('f52866bfea327a10013731c9a4ef1cae','classic',1.66231089503301700457e+03,2.90318962017917613152e+02,5.99996753723485362619e-02,0,1,1.79818173567901563644e+09);
INSERT INTO "ratings" VALUES('607f7625dbe846e93a92dd835503ba3e','classic',1.33768910496698299544e+03,2.90318962017917613152e+02,5.99996753723485362619e-02,0,1,1.79818173567901563644e+09);
CREATE TABLE rooms (
	name_key TEXT NOT NULL, 
	token TEXT NOT NULL, 
	PRIMARY KEY (name_key)
);
INSERT INTO "rooms" VALUES('café','349286ef7d526a04da426d8d9b0ecbe2');
CREATE TABLE rounds (
	id TEXT NOT NULL, 
	settings TEXT NOT NULL, 
	x_player TEXT, 
	o_player TEXT, 
	moves TEXT NOT NULL, 
	winner TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rounds" VALUES('1a2abfbccff1b65df8dbc270','{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"random","clock":{"turn":20},"spectators":true,"cpu":null}','f52866bfea327a10013731c9a4ef1cae','607f7625dbe846e93a92dd835503ba3e','[0,3,1,4,2]','X','line',1.79818173567901563644e+09);
INSERT INTO "rounds" VALUES('1a2abfbcd740ffd38fceff54','{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600,"increment":5},"spectators":true,"cpu":null}','4181cb439a843585c9aa96b8aec5352c','f52866bfea327a10013731c9a4ef1cae','[0,1,2,4,3,5,7,6,8]','draw','full',1.79818173579680562024e+09);
INSERT INTO "rounds" VALUES('1a2ac80e0ee93790e157c229','{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null}','JCYECF:2','JCYECF:1','[0,1,2,4,3,5,7,6,8]','draw','full',1.79819045707036137583e+09);
CREATE TABLE seats (
	token TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	player TEXT, 
	PRIMARY KEY (token, seat), 
	FOREIGN KEY(token) REFERENCES games (token) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('949eb2805b16c64bdb6942767a2f9686',0,'af8ea7d0-de15-49ad-9140-9edd5a7374c1','f52866bfea327a10013731c9a4ef1cae');
INSERT INTO "seats" VALUES('949eb2805b16c64bdb6942767a2f9686',1,'d5bd7bf6-e4ad-48b0-896e-7fca923e7aa2','607f7625dbe846e93a92dd835503ba3e');
INSERT INTO "seats" VALUES('617563e9cede59dcaff45a43555fe6ac',0,'de8edb77-f614-45b2-9053-90269430c3d7','4181cb439a843585c9aa96b8aec5352c');
INSERT INTO "seats" VALUES('617563e9cede59dcaff45a43555fe6ac',1,'46691d02-2bce-461d-9ffc-0065bbf5ac33','f52866bfea327a10013731c9a4ef1cae');
INSERT INTO "seats" VALUES('349286ef7d526a04da426d8d9b0ecbe2',0,'c82f39b4-f73a-4f27-ac0c-a0438c859774','f52866bfea327a10013731c9a4ef1cae');
INSERT INTO "seats" VALUES('6d53ff79129a8780ab49960c56fe29ab',0,'17a74714-ab0d-4e98-8a2a-ab4026276b3d','4181cb439a843585c9aa96b8aec5352c');
INSERT INTO "seats" VALUES('e578ffacc81f6f4e7b2d04604511347e',0,'ddbb69f7-8ac0-44ae-9c2a-8c3267dd75e2','JCYECF:2');
INSERT INTO "seats" VALUES('e578ffacc81f6f4e7b2d04604511347e',1,'52ee3c6b-788d-42ef-8031-5044de9213b4','JCYECF:1');
INSERT INTO "seats" VALUES('c6226e17215fed3ffc9923f2cb77e09a',0,'a5a59775-cb56-40b0-91a2-86ab042d8b34','JCYECF:3');
INSERT INTO "seats" VALUES('c6226e17215fed3ffc9923f2cb77e09a',1,'2b6c3a78-3efe-46be-99c1-e8a7457ed581','JCYECF:4');
CREATE TABLE seekers (
	ticket TEXT NOT NULL, 
	node TEXT NOT NULL, 
	player TEXT, 
	browser TEXT, 
	variant TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	since DOUBLE NOT NULL, 
	token TEXT, 
	"key" TEXT, board_rows INTEGER, board_columns INTEGER, board_line INTEGER, maker TEXT, 
	PRIMARY KEY (ticket)
);
CREATE TABLE sign_ins (
	fingerprint TEXT NOT NULL, 
	player TEXT, 
	expires_at DOUBLE NOT NULL, browser TEXT, 
	PRIMARY KEY (fingerprint)
);
INSERT INTO "sign_ins" VALUES('fc052cf2d09d93e144e02388de501489','f52866bfea327a10013731c9a4ef1cae',1.82971773544323396687e+09,'3e1bc41d87eb98b092bd9a2474dc2a98');
INSERT INTO "sign_ins" VALUES('040c764d0bec5060ea76186d373badac','607f7625dbe846e93a92dd835503ba3e',1.8297177356111786365e+09,'d086a9f99d860f1b02d4cd689264590d');
CREATE TABLE tournaments (
	code TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	touched_at DOUBLE NOT NULL, 
	deadline DOUBLE, maker TEXT, 
	PRIMARY KEY (code)
);
INSERT INTO "tournaments" VALUES('JCYECF',6,'{"code":"JCYECF","key":"22b23fc5-ae5e-439d-a9ef-ed9828f461d2","seed":"a224bed01656d3b6290a68ac7e18927d","name":"Café cup","format":"knockout","best_of":1,"settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"entrants":{"1":{"name":"Ann","name_key":"ann","key":"52ee3c6b-788d-42ef-8031-5044de9213b4"},"2":{"name":"Bob","name_key":"bob","key":"ddbb69f7-8ac0-44ae-9c2a-8c3267dd75e2"},"3":{"name":"Zoë","name_key":"zoë","key":"a5a59775-cb56-40b0-91a2-86ab042d8b34"},"4":{"name":"Dee","name_key":"dee","key":"2b6c3a78-3efe-46be-99c1-e8a7457ed581","nonce":"9f9f5111f7b27a781f1f1ddde5ebc2dd"}},"last_id":4,"status":"playing","pairings":[{"stage":1,"entrants":[2,1],"token":"e578ffacc81f6f4e7b2d04604511347e","result":{"verdict":{"winner":1,"reason":"lot"},"score":[0,0],"efforts":[{"moves":5,"seconds":0.009078025817871094},{"moves":4,"seconds":0.0060956478118896484}]}},{"stage":1,"entrants":[3,4],"token":"c6226e17215fed3ffc9923f2cb77e09a"},{"stage":2,"entrants":[1,null]}],"stage":1}',1798190457.98759,NULL,'12ca1');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79819045796576189996e+09,8.72167816805839538583e+03);
CREATE TABLE verdicts (
	token TEXT NOT NULL, 
	tournament TEXT NOT NULL, 
	PRIMARY KEY (token)
);
CREATE INDEX games_by_phase ON games (phase, since);
CREATE INDEX seats_by_key ON seats ("key");
CREATE INDEX rooms_by_token ON rooms (token);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);
CREATE INDEX ratings_by_rank ON ratings (variant, settled, rating);
CREATE INDEX rating_changes_by_player ON rating_changes (player, variant, round);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_live_since ON games (live_since) WHERE live_since IS NOT NULL;
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;
CREATE INDEX rounds_by_x_player ON rounds (x_player, id) WHERE x_player IS NOT NULL;
CREATE INDEX rounds_by_o_player ON rounds (o_player, id) WHERE o_player IS NOT NULL;
CREATE UNIQUE INDEX players_by_account_key ON players (account_key) WHERE account_key IS NOT NULL;
CREATE INDEX players_by_guest_key ON players (guest_key) WHERE guest_key IS NOT NULL;
CREATE INDEX sign_ins_by_player ON sign_ins (player) WHERE player IS NOT NULL;
CREATE INDEX tournaments_by_touch ON tournaments (touched_at);
CREATE INDEX tournaments_by_deadline ON tournaments (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX makers_by_maker ON makers (maker, token);
COMMIT;
