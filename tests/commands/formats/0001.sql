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
INSERT INTO "games" VALUES('32119fccbcd4ebea8801c7c9c20dcccb',8,'{"token":"32119fccbcd4ebea8801c7c9c20dcccb","seed":"72e6bdf0fc4b52db491f460a8bbba9a4","settings":{"variant":"classic","sides":"random","clock":{"turn":20},"spectators":true},"quick":true,"rated":true,"created_at":1798178192.6771414,"touched_at":1798178192.7097876,"seats":[{"key":"9d257015-0809-40e1-a268-b13faecdd6d0","holder":{"id":"7e5f88b761c46c8db3ce6d58e66ab3bf","name":"Ann","account":true},"nodes":["250cd68d"],"wins":1},{"key":"1cb01fbe-4112-4b0c-a20a-8dec5e0d00e0","holder":{"id":"7d2e9de701084ec7441c9c3fe2c54e75","name":"Zoë","account":true},"nodes":["250cd68d"]}],"revision":5,"status":"ended","position":{"board":"XXXOO....","moves":[0,3,1,4,2],"outcome":{"winner":"X","reason":"line","line":[0,1,2]}},"result":{"winner":"X","reason":"line","line":[0,1,2]},"round_id":"1a2abc5bd45d50e65e51ff6e","offer":0,"clocks":[20,20.0],"turn_began":1798178192.7097876}','ended',1.79817819270978760714e+09,NULL,NULL);
INSERT INTO "games" VALUES('1f573adda4fd97a8fdf73923ced5b94b',14,'{"token":"1f573adda4fd97a8fdf73923ced5b94b","seed":"3fa7077fab74c499fb2f93db05e42a9a","settings":{"variant":"classic","sides":"alternate","clock":{"total":600,"increment":5},"spectators":true},"created_at":1798178192.7427592,"touched_at":1798178192.7975488,"seats":[{"key":"f39aace4-9c84-4061-b756-dab57dbc8a9f","holder":{"id":"d345ddad2ad7323e0053c7ba7cb22da1","name":"Guest 🦊"},"nodes":["250cd68d"]},{"key":"5b49a14f-6771-4559-98e1-c7a69d68477f","holder":{"id":"7e5f88b761c46c8db3ce6d58e66ab3bf","name":"Ann","account":true},"nodes":["250cd68d"]}],"draws":1,"revision":12,"status":"playing","round":2,"x_seat":1,"position":{"board":"O...X....","moves":[4,0],"outcome":null},"clocks":[604.9980638027191,604.9976644515991],"turn_began":1798178192.7975488}','playing',1.79817819279754877092e+09,1.79817879779521322251e+09,NULL);
INSERT INTO "games" VALUES('57915370e2d35bffcf227fd4e091b742',1,'{"token":"57915370e2d35bffcf227fd4e091b742","seed":"5dc27778bccac49a33a9ddc938f20cdb","settings":{"variant":"classic","sides":"host","clock":null,"spectators":false},"room":"Café","created_at":1798178192.812408,"touched_at":1798178192.8186362,"seats":[{"key":"79a8addd-55de-4f83-ad9d-f2a20d555251","holder":{"id":"7e5f88b761c46c8db3ce6d58e66ab3bf","name":"Ann","account":true},"nodes":["250cd68d"]}],"position":{"board":".........","moves":[],"outcome":null}}','waiting',1.79817819281863617891e+09,NULL,NULL);
INSERT INTO "games" VALUES('c7d32a51229bf37bc814332bb011b4a9',0,'{"token":"c7d32a51229bf37bc814332bb011b4a9","seed":"d0887b484c72ee9e4351b4be5a8c3e0c","settings":{"variant":"classic","sides":"host","clock":null,"spectators":true},"created_at":1798178192.8263564,"touched_at":1798178192.8263564,"seats":[{"key":"a708ddc2-a911-48f1-8549-32950f3f2335","holder":{"id":"d345ddad2ad7323e0053c7ba7cb22da1","name":"Guest 🦊"}}],"position":{"board":".........","moves":[],"outcome":null}}','invited',1.79817819282635641105e+09,NULL,NULL);
CREATE TABLE noughts_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT noughts_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "noughts_version" VALUES('0001');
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
INSERT INTO "players" VALUES('7e5f88b761c46c8db3ce6d58e66ab3bf','Ann','ann',NULL,'$argon2id$v=19$m=19456,t=2,p=1$MWswWGoCQLu7HZFyMOVdeQ$9EbNdiBySfBxsNpi9TBm/tQP94LCzrlg9yooWsafmXQ',1.79817819254211354253e+09,1,1,0);
INSERT INTO "players" VALUES('7d2e9de701084ec7441c9c3fe2c54e75','Zoë','zoë',NULL,'$argon2id$v=19$m=19456,t=2,p=1$OrbN9lDWXzpShOaTmxCYcQ$KgsDwvQDxBrkbyBvjKw/7XOJnwdDADttPGqmRnAdsys',1.79817819262826180453e+09,0,0,1);
INSERT INTO "players" VALUES('d345ddad2ad7323e0053c7ba7cb22da1','Guest 🦊',NULL,'guest 🦊',NULL,1.79817819273559761049e+09,0,0,0);
CREATE TABLE rating_changes (
	round TEXT NOT NULL, 
	player TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	"before" DOUBLE NOT NULL, 
	"after" DOUBLE NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (round, player)
);
INSERT INTO "rating_changes" VALUES('1a2abc5bd45d50e65e51ff6e','7e5f88b761c46c8db3ce6d58e66ab3bf','classic',1500.0,1.66231089503301700457e+03,1.79817819270978760714e+09);
INSERT INTO "rating_changes" VALUES('1a2abc5bd45d50e65e51ff6e','7d2e9de701084ec7441c9c3fe2c54e75','classic',1500.0,1.33768910496698299544e+03,1.79817819270978760714e+09);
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
INSERT INTO "ratings" VALUES('7e5f88b761c46c8db3ce6d58e66ab3bf','classic',1.66231089503301700457e+03,2.90318962017917613152e+02,5.99996753723485362619e-02,0,1,1.79817819270978760714e+09);
INSERT INTO "ratings" VALUES('7d2e9de701084ec7441c9c3fe2c54e75','classic',1.33768910496698299544e+03,2.90318962017917613152e+02,5.99996753723485362619e-02,0,1,1.79817819270978760714e+09);
CREATE TABLE rooms (
	name_key TEXT NOT NULL, 
	token TEXT NOT NULL, 
	PRIMARY KEY (name_key)
);
INSERT INTO "rooms" VALUES('café','57915370e2d35bffcf227fd4e091b742');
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
INSERT INTO "rounds" VALUES('1a2abc5bd45d50e65e51ff6e','{"variant":"classic","sides":"random","clock":{"turn":20},"spectators":true}','7e5f88b761c46c8db3ce6d58e66ab3bf','7d2e9de701084ec7441c9c3fe2c54e75','[0,3,1,4,2]','X','line',1.79817819270978760714e+09);
INSERT INTO "rounds" VALUES('1a2abc5bd94011b4c4de26f3','{"variant":"classic","sides":"alternate","clock":{"total":600,"increment":5},"spectators":true}','d345ddad2ad7323e0053c7ba7cb22da1','7e5f88b761c46c8db3ce6d58e66ab3bf','[0,1,2,4,3,5,7,6,8]','draw','full',1.79817819278809261319e+09);
CREATE TABLE seats (
	token TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	player TEXT, 
	PRIMARY KEY (token, seat), 
	FOREIGN KEY(token) REFERENCES games (token) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('32119fccbcd4ebea8801c7c9c20dcccb',0,'9d257015-0809-40e1-a268-b13faecdd6d0','7e5f88b761c46c8db3ce6d58e66ab3bf');
INSERT INTO "seats" VALUES('32119fccbcd4ebea8801c7c9c20dcccb',1,'1cb01fbe-4112-4b0c-a20a-8dec5e0d00e0','7d2e9de701084ec7441c9c3fe2c54e75');
INSERT INTO "seats" VALUES('1f573adda4fd97a8fdf73923ced5b94b',0,'f39aace4-9c84-4061-b756-dab57dbc8a9f','d345ddad2ad7323e0053c7ba7cb22da1');
INSERT INTO "seats" VALUES('1f573adda4fd97a8fdf73923ced5b94b',1,'5b49a14f-6771-4559-98e1-c7a69d68477f','7e5f88b761c46c8db3ce6d58e66ab3bf');
INSERT INTO "seats" VALUES('57915370e2d35bffcf227fd4e091b742',0,'79a8addd-55de-4f83-ad9d-f2a20d555251','7e5f88b761c46c8db3ce6d58e66ab3bf');
INSERT INTO "seats" VALUES('c7d32a51229bf37bc814332bb011b4a9',0,'a708ddc2-a911-48f1-8549-32950f3f2335','d345ddad2ad7323e0053c7ba7cb22da1');
CREATE TABLE seekers (
	ticket TEXT NOT NULL, 
	node TEXT NOT NULL, 
	player TEXT, 
	browser TEXT, 
	variant TEXT NOT NULL, 
	rating DOUBLE NOT NULL, 
	since DOUBLE NOT NULL, 
	token TEXT, 
	"key" TEXT, 
	PRIMARY KEY (ticket)
);
CREATE TABLE sign_ins (
	fingerprint TEXT NOT NULL, 
	player TEXT, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (fingerprint)
);
INSERT INTO "sign_ins" VALUES('b2f2f3d9a8fc9bdba9385ff5b76b7cc2','7e5f88b761c46c8db3ce6d58e66ab3bf',1.82971419254764723783e+09);
INSERT INTO "sign_ins" VALUES('cedeabdfd99c75d56025f07cbfab43a5','7d2e9de701084ec7441c9c3fe2c54e75',1.8297141926307802201e+09);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.7981781924300734997e+09,0.0);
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
COMMIT;
