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
INSERT INTO "games" VALUES('9f81aa12a17452632938d4149d7b1310',11,'{"token":"9f81aa12a17452632938d4149d7b1310","seed":"8b69658568ed649c033cee419108ba48","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"match":{"tournament":"XC4KK9","best_of":1,"needs_winner":true,"came":[0,1],"efforts":[{"moves":5,"seconds":0.011795759201049805,"slowest":0.004145622253417969},{"moves":4,"seconds":0.008890390396118164,"slowest":0.0024611949920654297}],"verdict":{"winner":1,"reason":"lot"}},"created_at":1798191008.976089,"touched_at":1798191009.0260947,"seats":[{"key":"947ec0f2-6518-4e55-aea7-6858285f0ef6","holder":{"id":"XC4KK9:4","name":"Dee"},"nodes":["9f4a6d65"]},{"key":"d7a8dfe9-dff4-4628-957d-96ffb7878cea","holder":{"id":"XC4KK9:3","name":"Zoë"},"nodes":["9f4a6d65"]}],"draws":1,"revision":9,"status":"ended","position":{"board":"XOXXOOOXX","moves":[0,1,2,4,3,5,7,6,8],"outcome":{"winner":"draw","reason":"full","line":null}},"result":{"winner":"draw","reason":"full","line":null},"round_id":"1a2ac894d02a61ef881e1136","clocks":[599.988204240799,599.9911096096039],"turn_began":1798181735.4257147}','ended',1.79819100902609467504e+09,NULL,NULL);
INSERT INTO "games" VALUES('a5fe3fcf029f6479450d92c4275a48dc',6,'{"token":"a5fe3fcf029f6479450d92c4275a48dc","seed":"cece0b2be5628256b6f65d1a716aeb69","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"match":{"tournament":"XC4KK9","best_of":1,"needs_winner":true,"came":[0,1],"efforts":[{"moves":2,"seconds":0.01800847053527832,"slowest":0.014139413833618164},{"moves":2,"seconds":0.013220548629760742,"slowest":0.007985115051269531}]},"created_at":1798191008.976089,"touched_at":1798191010.0136395,"seats":[{"key":"e7504dae-a0a2-4972-b851-5c0ff2fbc4cd","holder":{"id":"XC4KK9:1","name":"Ann"},"nodes":["9f4a6d65"]},{"key":"6128b6ac-2352-447d-8ea5-d55848bb2954","holder":{"id":"XC4KK9:2","name":"Bob"},"nodes":["9f4a6d65"]}],"revision":4,"status":"playing","position":{"board":"XX.OO....","moves":[0,3,1,4],"outcome":null},"clocks":[599.9819915294647,599.9867794513702],"turn_began":1798181736.4132595}','playing',1.79819101001363945008e+09,1.79818233639525103563e+09,NULL);
CREATE TABLE makers (
	token TEXT NOT NULL, 
	maker TEXT NOT NULL, 
	PRIMARY KEY (token, maker), 
	FOREIGN KEY(token) REFERENCES games (token) ON DELETE CASCADE
);
INSERT INTO "makers" VALUES('9f81aa12a17452632938d4149d7b1310','12ca1');
INSERT INTO "makers" VALUES('a5fe3fcf029f6479450d92c4275a48dc','12ca1');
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
INSERT INTO "rounds" VALUES('1a2ac894d02a61ef881e1136','{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null}','XC4KK9:4','XC4KK9:3','[0,1,2,4,3,5,7,6,8]','draw','full',1.79819100902609467504e+09);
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
INSERT INTO "seats" VALUES('9f81aa12a17452632938d4149d7b1310',0,'947ec0f2-6518-4e55-aea7-6858285f0ef6','XC4KK9:4');
INSERT INTO "seats" VALUES('9f81aa12a17452632938d4149d7b1310',1,'d7a8dfe9-dff4-4628-957d-96ffb7878cea','XC4KK9:3');
INSERT INTO "seats" VALUES('a5fe3fcf029f6479450d92c4275a48dc',0,'e7504dae-a0a2-4972-b851-5c0ff2fbc4cd','XC4KK9:1');
INSERT INTO "seats" VALUES('a5fe3fcf029f6479450d92c4275a48dc',1,'6128b6ac-2352-447d-8ea5-d55848bb2954','XC4KK9:2');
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
INSERT INTO "tournaments" VALUES('XC4KK9',6,'{"code":"XC4KK9","key":"38d89360-6505-40f3-ba22-afc322f9116a","seed":"7c327213c9b460f3c989d24578b21bf9","name":"Café cup","format":"knockout","best_of":1,"settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"entrants":{"1":{"name":"Ann","name_key":"ann","key":"e7504dae-a0a2-4972-b851-5c0ff2fbc4cd"},"2":{"name":"Bob","name_key":"bob","key":"6128b6ac-2352-447d-8ea5-d55848bb2954"},"3":{"name":"Zoë","name_key":"zoë","key":"d7a8dfe9-dff4-4628-957d-96ffb7878cea"},"4":{"name":"Dee","name_key":"dee","key":"947ec0f2-6518-4e55-aea7-6858285f0ef6","nonce":"9f9f5111f7b27a781f1f1ddde5ebc2dd"}},"last_id":4,"status":"playing","pairings":[{"stage":1,"entrants":[4,3],"token":"9f81aa12a17452632938d4149d7b1310","result":{"verdict":{"winner":1,"reason":"lot"},"score":[0,0],"efforts":[{"moves":5,"seconds":0.011795759201049805,"slowest":0.004145622253417969},{"moves":4,"seconds":0.008890390396118164,"slowest":0.0024611949920654297}]}},{"stage":1,"entrants":[1,2],"token":"a5fe3fcf029f6479450d92c4275a48dc"},{"stage":2,"entrants":[3,null]}],"stage":1}',1.79819100991761922836e+09,NULL,'12ca1');
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79819100990335893628e+09,9.2736003799438476566e+03);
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
