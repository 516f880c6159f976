-- {"cookies": {"Ann": {"noughts_guest": "36678e706813c00ba5a7849f0cf0276c", "noughts_sign_in": "774df3b0929478c6402ba35c4250f1fb"}, "Zoë": {"noughts_guest": "d3e6c9ad6810758a2edd628408128be3", "noughts_sign_in": "8c8347ebc082c96a5dd7c20618d1aeb5"}, "guest": {"noughts_guest": "4e34b8c051af47b9f6047b94af01ba40"}}, "game": {"token": "f0648a81a84e763937805fca853f1ea3", "keys": ["545e3565-f7fd-496b-a90b-c8c0cc855847", "c43cfe8f-ac63-4996-af14-dd20eec4024d"]}, "rated": "e9df1bbf2202abfa24777cd48f723837", "cup": {"code": "9N4CAW", "key": "b30a0ac1-3005-46f6-bb94-fcb6c55e20ad", "keys": {"Ann": "ec581ebd-33b0-4259-b4d3-192ec3ebcca1", "Bob": "c665f791-e081-4e88-8d5d-ae735f48852a", "Cy": "d35ad22a-daf7-4437-978c-59d00a0604ff", "Dee": "fb7c5d52-46b3-4d9e-a20d-b65f6947e3b7"}}}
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
INSERT INTO "games" VALUES('d9e3172c90d116ba0ac9437a3d8aeb4a',14,'{"token":"d9e3172c90d116ba0ac9437a3d8aeb4a","seed":"988162d13053a948d484c13eac3bc964","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"match":{"tournament":"9N4CAW","best_of":3,"needs_winner":true,"came":[0,1],"efforts":[{"moves":6,"seconds":0.0741109848022461,"slowest":0.032396554946899414},{"moves":5,"seconds":0.08448076248168945,"slowest":0.051210880279541016}],"verdict":{"winner":0,"reason":"score"}},"created_at":1798673641.4477422,"touched_at":1798673645.6508677,"seats":[{"key":"c665f791-e081-4e88-8d5d-ae735f48852a","holder":{"id":"9N4CAW:2","name":"Bob"},"nodes":["56acea3b"],"wins":2},{"key":"d35ad22a-daf7-4437-978c-59d00a0604ff","holder":{"id":"9N4CAW:3","name":"Cy"},"nodes":["56acea3b"]}],"revision":12,"status":"ended","round":2,"x_seat":1,"position":{"board":"XX.OOO..X","moves":[0,3,1,4,8,5],"outcome":{"winner":"O","reason":"line","line":[3,4,5]}},"result":{"winner":"O","reason":"line","line":[3,4,5]},"round_id":"1a2c94dc052e3f618f3b04be","clocks":[599.9636743068695,599.926075220108],"turn_began":1798673645.648619}','ended',1.79867364565086770055e+09,NULL,NULL);
INSERT INTO "games" VALUES('dc907c56a5183c01eb4337cffe3e6a04',10,'{"token":"dc907c56a5183c01eb4337cffe3e6a04","seed":"a089c8f575c953ae79a711bb1380b40c","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"match":{"tournament":"9N4CAW","best_of":3,"needs_winner":true,"came":[0,1],"efforts":[{"moves":4,"seconds":0.0598752498626709,"slowest":0.03348565101623535},{"moves":3,"seconds":0.10237932205200195,"slowest":0.08667302131652832}]},"created_at":1798673641.4477422,"touched_at":1798673645.6797915,"seats":[{"key":"ec581ebd-33b0-4259-b4d3-192ec3ebcca1","holder":{"id":"9N4CAW:1","name":"Ann"},"nodes":["56acea3b"],"wins":1},{"key":"fb7c5d52-46b3-4d9e-a20d-b65f6947e3b7","holder":{"id":"9N4CAW:4","name":"Dee"},"nodes":["56acea3b"]}],"revision":8,"status":"playing","round":2,"x_seat":1,"position":{"board":"X..O.....","moves":[0,3],"outcome":null},"clocks":[599.983963727951,599.9133269786835],"turn_began":1798673645.6775427}','playing',1.79867364567979145053e+09,1.79867424559086966514e+09,NULL);
INSERT INTO "games" VALUES('f0648a81a84e763937805fca853f1ea3',14,'{"token":"f0648a81a84e763937805fca853f1ea3","seed":"a8f9067b95a8a0d7dc49308bb6eab62b","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":{"total":600},"spectators":true,"cpu":null},"created_at":1798673646.0813735,"touched_at":1798673646.3748946,"seats":[{"key":"545e3565-f7fd-496b-a90b-c8c0cc855847","holder":{"id":"5e05aeec5b7226ace21b91a0c59c1646","name":"Guest 🦊"},"nodes":["56acea3b"]},{"key":"c43cfe8f-ac63-4996-af14-dd20eec4024d","holder":{"id":"24c7f58bf195425bd65c8804284a5f8e","name":"Ann","account":true},"nodes":["56acea3b"]}],"draws":1,"revision":12,"status":"playing","round":2,"position":{"board":"X..O.....","moves":[0,3],"outcome":null},"clocks":[599.981148481369,599.978511095047],"turn_began":1798673646.3726459}','playing',1.798673646374894619e+09,1.79867424635379433628e+09,NULL);
INSERT INTO "games" VALUES('e9df1bbf2202abfa24777cd48f723837',11,'{"token":"e9df1bbf2202abfa24777cd48f723837","seed":"215aebdfb3c4ea42782361ab690991f0","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"random","clock":{"turn":20},"spectators":true,"cpu":null},"quick":true,"rated":true,"created_at":1798673646.5186262,"touched_at":1798673646.6755955,"seats":[{"key":"9e34bf60-78b2-48be-b165-659bfa39aabc","holder":{"id":"24c7f58bf195425bd65c8804284a5f8e","name":"Ann","account":true},"nodes":["56acea3b"],"wins":1},{"key":"f5c50db2-de60-459f-97bd-4dcc398b8cc0","holder":{"id":"8aa414f6f59e6d6ea11c545217466cb2","name":"Zoë","account":true},"nodes":["56acea3b"]}],"revision":8,"status":"playing","round":2,"x_seat":1,"position":{"board":"X..O.....","moves":[0,3],"outcome":null},"clocks":[20,20],"turn_began":1798673646.6733468}','playing',1.79867364667559552189e+09,1.79867366667334675788e+09,1.79867364651862621303e+09);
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
INSERT INTO "nodes" VALUES('56acea3b',1.79867364598242092128e+09);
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
INSERT INTO "players" VALUES('24c7f58bf195425bd65c8804284a5f8e','Ann','ann',NULL,'$argon2id$v=19$m=19456,t=2,p=1$UfLMHSJjjdpI6mQOfyINNQ$oJCKxBlFbg0yZY8qR6dxiYG7ICyyitrKFOlvhD9Q7IY',1.79867364118594288829e+09,1,1,0);
INSERT INTO "players" VALUES('8aa414f6f59e6d6ea11c545217466cb2','Zoë','zoë',NULL,'$argon2id$v=19$m=19456,t=2,p=1$51+Vb2FiUrHdJDf43W4YSw$7tMZ2qoRtRk6y0XnjoMDxjpeI8OM/01nqzVV0edM+hw',1.7986736413781342506e+09,0,0,1);
INSERT INTO "players" VALUES('5e05aeec5b7226ace21b91a0c59c1646','Guest 🦊',NULL,'guest 🦊',NULL,1.79867364139579415322e+09,0,0,0);
CREATE TABLE rating_changes (
	round TEXT NOT NULL, 
	player TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	"before" DOUBLE NOT NULL, 
	"after" DOUBLE NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (round, player)
);
INSERT INTO "rating_changes" VALUES('1a2c94dc42e2cad811e26f92','24c7f58bf195425bd65c8804284a5f8e','classic',1500.0,1.66231089503301700457e+03,1.79867364663830733295e+09);
INSERT INTO "rating_changes" VALUES('1a2c94dc42e2cad811e26f92','8aa414f6f59e6d6ea11c545217466cb2','classic',1500.0,1.33768910496698299544e+03,1.79867364663830733295e+09);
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
INSERT INTO "ratings" VALUES('24c7f58bf195425bd65c8804284a5f8e','classic',1.66231089503301700457e+03,2.90318962017917613152e+02,5.99996753723485362619e-02,0,1,1.79867364663830733295e+09);
INSERT INTO "ratings" VALUES('8aa414f6f59e6d6ea11c545217466cb2','classic',1.33768910496698299544e+03,2.90318962017917613152e+02,5.99996753723485362619e-02,0,1,1.79867364663830733295e+09);
CREATE TABLE rooms (
	name_key TEXT NOT NULL, 
	token TEXT NOT NULL, 
	PRIMARY KEY (name_key)
);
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
INSERT INTO "rounds" VALUES('1a2c94db044ca20b0fc1cc9f','{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null}','9N4CAW:2','9N4CAW:3','[0,3,1,4,2]','X','line',1.79867364154021072385e+09);
INSERT INTO "rounds" VALUES('1a2c94db0668f84d5492ebd1','{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null}','9N4CAW:1','9N4CAW:4','[0,3,1,4,2]','X','line',1.79867364157423663137e+09);
INSERT INTO "rounds" VALUES('1a2c94dc052e3f618f3b04be','{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null}','9N4CAW:3','9N4CAW:2','[0,3,1,4,8,5]','O','line',1.79867364565086770055e+09);
INSERT INTO "rounds" VALUES('1a2c94dc2ec7994a71642818','{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":{"total":600},"spectators":true,"cpu":null}','5e05aeec5b7226ace21b91a0c59c1646','24c7f58bf195425bd65c8804284a5f8e','[0,1,2,4,3,5,7,6,8]','draw','full',1.79867364631603407856e+09);
INSERT INTO "rounds" VALUES('1a2c94dc42e2cad811e26f92','{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"random","clock":{"turn":20},"spectators":true,"cpu":null}','24c7f58bf195425bd65c8804284a5f8e','8aa414f6f59e6d6ea11c545217466cb2','[0,3,1,4,2]','X','line',1.79867364663830733295e+09);
CREATE TABLE seats (
	token TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	player TEXT, 
	PRIMARY KEY (token, seat), 
	FOREIGN KEY(token) REFERENCES games (token) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES('d9e3172c90d116ba0ac9437a3d8aeb4a',0,'c665f791-e081-4e88-8d5d-ae735f48852a','9N4CAW:2');
INSERT INTO "seats" VALUES('d9e3172c90d116ba0ac9437a3d8aeb4a',1,'d35ad22a-daf7-4437-978c-59d00a0604ff','9N4CAW:3');
INSERT INTO "seats" VALUES('dc907c56a5183c01eb4337cffe3e6a04',0,'ec581ebd-33b0-4259-b4d3-192ec3ebcca1','9N4CAW:1');
INSERT INTO "seats" VALUES('dc907c56a5183c01eb4337cffe3e6a04',1,'fb7c5d52-46b3-4d9e-a20d-b65f6947e3b7','9N4CAW:4');
INSERT INTO "seats" VALUES('f0648a81a84e763937805fca853f1ea3',0,'545e3565-f7fd-496b-a90b-c8c0cc855847','5e05aeec5b7226ace21b91a0c59c1646');
INSERT INTO "seats" VALUES('f0648a81a84e763937805fca853f1ea3',1,'c43cfe8f-ac63-4996-af14-dd20eec4024d','24c7f58bf195425bd65c8804284a5f8e');
INSERT INTO "seats" VALUES('e9df1bbf2202abfa24777cd48f723837',0,'9e34bf60-78b2-48be-b165-659bfa39aabc','24c7f58bf195425bd65c8804284a5f8e');
INSERT INTO "seats" VALUES('e9df1bbf2202abfa24777cd48f723837',1,'f5c50db2-de60-459f-97bd-4dcc398b8cc0','8aa414f6f59e6d6ea11c545217466cb2');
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
INSERT INTO "sign_ins" VALUES('feffaae7017ee30825f23e7a1fb17c15','24c7f58bf195425bd65c8804284a5f8e',1.83020964119364523883e+09,'e8225053c65cf9368a7e3818fbd9665c');
INSERT INTO "sign_ins" VALUES('3db1039e8336a533a8502205ed1f3217','8aa414f6f59e6d6ea11c545217466cb2',1.83020964138169836997e+09,'b2db8ba8e45f313db8bb4e03674f4bc1');
CREATE TABLE tournaments (
	code TEXT NOT NULL, 
	version BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	touched_at DOUBLE NOT NULL, 
	deadline DOUBLE, maker TEXT, 
	PRIMARY KEY (code)
);
INSERT INTO "tournaments" VALUES('9N4CAW',6,'{"code":"9N4CAW","key":"b30a0ac1-3005-46f6-bb94-fcb6c55e20ad","seed":"079be501c56ede5cb5888af1aab4e4ee","name":"Friday cup","format":"knockout","best_of":3,"settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"entrants":{"1":{"name":"Ann","name_key":"ann","key":"ec581ebd-33b0-4259-b4d3-192ec3ebcca1"},"2":{"name":"Bob","name_key":"bob","key":"c665f791-e081-4e88-8d5d-ae735f48852a"},"3":{"name":"Cy","name_key":"cy","key":"d35ad22a-daf7-4437-978c-59d00a0604ff"},"4":{"name":"Dee","name_key":"dee","key":"fb7c5d52-46b3-4d9e-a20d-b65f6947e3b7"}},"last_id":4,"status":"playing","pairings":[{"stage":1,"entrants":[2,3],"token":"d9e3172c90d116ba0ac9437a3d8aeb4a","result":{"verdict":{"winner":0,"reason":"score"},"score":[2,0],"efforts":[{"moves":6,"seconds":0.0741109848022461,"slowest":0.032396554946899414},{"moves":5,"seconds":0.08448076248168945,"slowest":0.051210880279541016}]}},{"stage":1,"entrants":[1,4],"token":"dc907c56a5183c01eb4337cffe3e6a04"},{"stage":2,"entrants":[2,null]}],"stage":1}',1.79867364592496323588e+09,NULL,NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,1.79867364598466968539e+09,2.2487640380859375e-03);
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
