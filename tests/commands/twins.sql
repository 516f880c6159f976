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
INSERT INTO "games" VALUES('d6ac5ef1565637de4a15e0380224ba54',2,'{"token":"d6ac5ef1565637de4a15e0380224ba54","seed":"8f579954b4a339dc1c50f983d995493c","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":null,"spectators":false,"cpu":null},"room":"O’Dell room","created_at":1798218207.632127,"touched_at":1798218207.7003548,"seats":[{"key":"1d561273-b804-4f35-baa8-2451e284518f","holder":{"id":"de338d841cb59bd75dcc755d23abae75","name":"O’Dell","account":true}}],"position":{"board":".........","moves":[],"outcome":null}}','waiting',1.7982182077003548145e+09,NULL,NULL);
INSERT INTO "games" VALUES('31c285b9f18181b0504f83062116711d',2,'{"token":"31c285b9f18181b0504f83062116711d","seed":"57b26a897e0381a45c37bb741ed70f93","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":null,"spectators":false,"cpu":null},"room":"O''Dell room","created_at":1798218207.7395947,"touched_at":1798218207.755323,"seats":[{"key":"0e35f15d-4d73-4fe2-b96d-1eafaef731fd","holder":{"id":"1a30712d1a501c9961f1b5ade1a8c39e","name":"O''Dell","account":true}}],"position":{"board":".........","moves":[],"outcome":null}}','waiting',1.79821820775532293323e+09,NULL,NULL);
INSERT INTO "games" VALUES('38d61b8a04535b8ce7d728eded2fe6bd',2,'{"token":"38d61b8a04535b8ce7d728eded2fe6bd","seed":"6424271e6ec9c5552962ed4bb21c8ed2","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":null,"spectators":false,"cpu":null},"room":"İpek room","created_at":1798218207.8038116,"touched_at":1798218207.821138,"seats":[{"key":"4769007e-ca5c-42fd-ae1f-d55e2703a680","holder":{"id":"81fee7242860d3eb21852e16ada6368f","name":"İpek","account":true}}],"position":{"board":".........","moves":[],"outcome":null}}','waiting',1.79821820782113790506e+09,NULL,NULL);
INSERT INTO "games" VALUES('e0732d7f18397b20ee0324f08e424b94',2,'{"token":"e0732d7f18397b20ee0324f08e424b94","seed":"c6d6f0be1dc488ea241314f82d05443f","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":null,"spectators":false,"cpu":null},"room":"ipek room","created_at":1798218207.8540795,"touched_at":1798218207.862729,"seats":[{"key":"d6c5e7c6-7313-4867-b85f-146e8725c6a6","holder":{"id":"4b20a06169c230019e4a2e6c7b370130","name":"ipek","account":true}}],"position":{"board":".........","moves":[],"outcome":null}}','waiting',1.79821820786272907255e+09,NULL,NULL);
INSERT INTO "games" VALUES('672eb0307181340ec1c79048e1790b45',2,'{"token":"672eb0307181340ec1c79048e1790b45","seed":"6593f2c78dfaaa5a052a567880a5a872","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":null,"spectators":false,"cpu":null},"room":"D’Arcy room","created_at":1798218207.8834856,"touched_at":1798218207.8915353,"seats":[{"key":"298cd2dc-fd6d-4e03-96ef-86681f0a3c89","holder":{"id":"0d2f1ab7471b6f818d21a9273f31a0b2","name":"D’Arcy","account":true}}],"position":{"board":".........","moves":[],"outcome":null}}','waiting',1.79821820789153528213e+09,NULL,NULL);
INSERT INTO "games" VALUES('792c527c3962cb71eab06cd601d9ce89',8,'{"token":"792c527c3962cb71eab06cd601d9ce89","seed":"f321e27b9ec39fbbd2391a0b9cdf171a","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":null,"spectators":true,"cpu":null},"created_at":1798218207.9518573,"touched_at":1798218208.0340366,"seats":[{"key":"e8dcfa9d-e323-4098-b88e-e19d00c1f3ef","holder":{"id":"8a83665f3798727f14f92ad0e6c99fda","name":"D‘Arcy"},"wins":1},{"key":"47c616f7-f81d-4bcd-bf69-8b6c54cf4078","holder":{"id":"1a30712d1a501c9961f1b5ade1a8c39e","name":"O''Dell","account":true},"nodes":["d1638415"]}],"revision":5,"status":"ended","position":{"board":"XXXOO....","moves":[0,3,1,4,2],"outcome":{"winner":"X","reason":"line","line":[0,1,2]}},"result":{"winner":"X","reason":"line","line":[0,1,2]},"round_id":"1a2ae285322120f687e39571","turn_began":1798218208.0239904}','ended',1.79821820803403663638e+09,NULL,NULL);
CREATE TABLE makers (
	token TEXT NOT NULL, 
	maker TEXT NOT NULL, 
	PRIMARY KEY (token, maker), 
	FOREIGN KEY(token) REFERENCES games (token) ON DELETE CASCADE
);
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
INSERT INTO "players" VALUES('de338d841cb59bd75dcc755d23abae75','O’Dell','o’dell',NULL,'$argon2id$v=19$m=19456,t=2,p=1$3huZKLZy1ZkQeEKt2DVGBQ$TFi1gjwaIg7vZOAIfdcCaPKPCrUzdl14ZwDXN9DSYnE',1.79821820702576947205e+09,0,0,0);
INSERT INTO "players" VALUES('1a30712d1a501c9961f1b5ade1a8c39e','O''Dell','o''dell',NULL,'$argon2id$v=19$m=19456,t=2,p=1$4nFRfM2oDU9R1iAGoBFOmA$p3LZmAwupno/m61Ap3lWEUW98hKvrCmFT4z0o7WlQt0',1.7982182072540380955e+09,0,0,1);
INSERT INTO "players" VALUES('81fee7242860d3eb21852e16ada6368f','İpek','i̇pek',NULL,'$argon2id$v=19$m=19456,t=2,p=1$XRtH3CNkiDeEZ+GWYy7wLg$lRSOZcKDcfKRTrQswCkf1GW5CNyJNqoBp3o9KOn+a10',1.79821820737792563435e+09,0,0,0);
INSERT INTO "players" VALUES('4b20a06169c230019e4a2e6c7b370130','ipek','ipek',NULL,'$argon2id$v=19$m=19456,t=2,p=1$YCGKptzSnH8Y94jWJL1TaA$bnLAGIEG0ArtymiUBx3Tx8/uGsWTLjBfNGp5twkuWq4',1.79821820748167014118e+09,0,0,0);
INSERT INTO "players" VALUES('0d2f1ab7471b6f818d21a9273f31a0b2','D’Arcy','d’arcy',NULL,'$argon2id$v=19$m=19456,t=2,p=1$1DIiM06uEs9CWHGDT597rA$36TdDLdIZOtyT4NNpCr6e3pdD1bPuxCFr+kC3RQznTs',1.79821820757760190969e+09,0,0,0);
INSERT INTO "players" VALUES('8a83665f3798727f14f92ad0e6c99fda','D‘Arcy',NULL,'d‘arcy',NULL,1.79821820791942858699e+09,0,0,0);
CREATE TABLE rating_changes (
	round TEXT NOT NULL, 
	player TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	"before" DOUBLE NOT NULL, 
	"after" DOUBLE NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (round, player)
);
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
CREATE TABLE rooms (
	name_key TEXT NOT NULL, 
	token TEXT NOT NULL, 
	PRIMARY KEY (name_key)
);
INSERT INTO "rooms" VALUES('o’dell room','d6ac5ef1565637de4a15e0380224ba54');
INSERT INTO "rooms" VALUES('o''dell room','31c285b9f18181b0504f83062116711d');
INSERT INTO "rooms" VALUES('i̇pek room','38d61b8a04535b8ce7d728eded2fe6bd');
INSERT INTO "rooms" VALUES('ipek room','e0732d7f18397b20ee0324f08e424b94');
INSERT INTO "rooms" VALUES('d’arcy room','672eb0307181340ec1c79048e1790b45');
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
INSERT INTO "rounds" VALUES('1a2ae285322120f687e39571','{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":null,"spectators":true,"cpu":null}','8a83665f3798727f14f92ad0e6c99fda','1a30712d1a501c9961f1b5ade1a8c39e','[0,3,1,4,2]','X','line',1.79821820803403663638e+09);
CREATE TABLE seats (
	token TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	player TEXT, 
	PRIMARY KEY (token, seat), 
	FOREIGN KEY(token) REFERENCES games (token) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('d6ac5ef1565637de4a15e0380224ba54',0,'1d561273-b804-4f35-baa8-2451e284518f','de338d841cb59bd75dcc755d23abae75');
INSERT INTO "seats" VALUES('31c285b9f18181b0504f83062116711d',0,'0e35f15d-4d73-4fe2-b96d-1eafaef731fd','1a30712d1a501c9961f1b5ade1a8c39e');
INSERT INTO "seats" VALUES('38d61b8a04535b8ce7d728eded2fe6bd',0,'4769007e-ca5c-42fd-ae1f-d55e2703a680','81fee7242860d3eb21852e16ada6368f');
INSERT INTO "seats" VALUES('e0732d7f18397b20ee0324f08e424b94',0,'d6c5e7c6-7313-4867-b85f-146e8725c6a6','4b20a06169c230019e4a2e6c7b370130');
INSERT INTO "seats" VALUES('672eb0307181340ec1c79048e1790b45',0,'298cd2dc-fd6d-4e03-96ef-86681f0a3c89','0d2f1ab7471b6f818d21a9273f31a0b2');
INSERT INTO "seats" VALUES('792c527c3962cb71eab06cd601d9ce89',0,'e8dcfa9d-e323-4098-b88e-e19d00c1f3ef','8a83665f3798727f14f92ad0e6c99fda');
INSERT INTO "seats" VALUES('792c527c3962cb71eab06cd601d9ce89',1,'47c616f7-f81d-4bcd-bf69-8b6c54cf4078','1a30712d1a501c9961f1b5ade1a8c39e');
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
INSERT INTO "sign_ins" VALUES('de6cab00cec72e5aa5ee40baea9df1e2','de338d841cb59bd75dcc755d23abae75',1.82975420704860401157e+09,'4cae9b673d8f6c0e286d0ebacad9cc56');
INSERT INTO "sign_ins" VALUES('100baf368b6c4f9110fe446b612acbf3','1a30712d1a501c9961f1b5ade1a8c39e',1.82975420728313446045e+09,'ba525df23d1bcf8e6597075dfe5221ff');
INSERT INTO "sign_ins" VALUES('6b7924b37acadd88eb6667654e13a2ea','81fee7242860d3eb21852e16ada6368f',1.82975420738026070596e+09,'c0dd04c6db4c2fcd651c120ac42e09fc');
INSERT INTO "sign_ins" VALUES('c9577105b26d0c90ed7f7c36c08703a0','4b20a06169c230019e4a2e6c7b370130',1.8297542074874732494e+09,'44a0176dc0768ee27ddb4bbbdd31d6f4');
INSERT INTO "sign_ins" VALUES('e3029b0558cc6de0542c2f6c63debdc6','0d2f1ab7471b6f818d21a9273f31a0b2',1829754207.58284,'a628ffc776f7e5a28d4b72c1cafce089');
CREATE TABLE tournaments (
	code TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	touched_at DOUBLE NOT NULL, 
	deadline DOUBLE, maker TEXT, 
	PRIMARY KEY (code)
);
INSERT INTO "tournaments" VALUES('7DAM9P',5,'{"code":"7DAM9P","key":"7dca2ea9-00dd-444f-8185-e41e592c2055","seed":"a80bbc5b509697e184fca7e1831eb0d1","name":"Friday cup","format":"round-robin","best_of":1,"settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"turn":20},"spectators":true,"cpu":null},"entrants":{"1":{"name":"O’Dell","name_key":"o’dell","key":"a1c01f51-0923-413d-b638-c17b4517cdb7"},"2":{"name":"O''Dell","name_key":"o''dell","key":"b2be0ba1-b457-47f8-a32e-6a9ff7e55bef"},"3":{"name":"İpek","name_key":"i̇pek","key":"172c0626-4b17-4d50-8732-b53742f7b280"},"4":{"name":"ipek","name_key":"ipek","key":"0b7ab8f3-94f9-46d6-a7ff-f0de4cf89c96"},"5":{"name":"D’Arcy","name_key":"d’arcy","key":"61f77883-ec6f-44e4-8c35-fd58025e538c"}},"last_id":5}',1.79821820814596533772e+09,NULL,NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79821820783511900901e+09,1.00462436676025390625e-02);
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
