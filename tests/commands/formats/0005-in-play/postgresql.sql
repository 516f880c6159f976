-- {"cookies": {"Ann": {"noughts_guest": "39e2308bd83ddf411380ce74a797205f", "noughts_sign_in": "a439c3aa9b660935a3cc651b64812dd0"}, "Zoë": {"noughts_guest": "52fcfcb1b16de4a0bb779fc35bfb1047", "noughts_sign_in": "fdf46a9e6eec42a82f6144e8242b5707"}, "guest": {"noughts_guest": "a8aee44e28bc4746e132964bfd1a78a9"}}, "game": {"token": "8ecd5d96250d91d740a784dc38e4bdf4", "keys": ["52374dd2-0fe0-4fd9-8cae-f3c563b1a20f", "b2f7013a-02cd-4a4a-9478-3855d47cebb4"]}, "rated": "c317d46baf61708c197253f0dd880ba5", "cup": {"code": "A997HH", "key": "3a932981-347a-4fac-9d4b-684aea273e83", "keys": {"Ann": "0ac33bbe-4512-42e4-b8ef-07bf5545963c", "Bob": "58017b16-c46f-4dff-8c83-bfbf46c60492", "Cy": "72449343-f0b3-4580-ad9e-af48f56ec533", "Dee": "85719879-bee9-4202-b383-7fee64e36c4c"}}}
SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.games (
    token text NOT NULL,
    version bigint NOT NULL,
    state text NOT NULL,
    phase text NOT NULL,
    since double precision NOT NULL,
    deadline double precision,
    live_since double precision
);
CREATE TABLE public.makers (
    token text NOT NULL,
    maker text NOT NULL
);
CREATE TABLE public.nodes (
    id text NOT NULL,
    seen_at double precision NOT NULL
);
CREATE TABLE public.noughts_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    account_key text,
    guest_key text,
    password_hash text,
    created_at double precision NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    losses integer NOT NULL
);
CREATE TABLE public.rating_changes (
    round text NOT NULL,
    player text NOT NULL,
    variant text NOT NULL,
    before double precision NOT NULL,
    after double precision NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.ratings (
    player text NOT NULL,
    variant text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    settled boolean NOT NULL,
    rounds integer NOT NULL,
    rated_at double precision NOT NULL
);
CREATE TABLE public.rooms (
    name_key text NOT NULL,
    token text NOT NULL
);
CREATE TABLE public.rounds (
    id text NOT NULL,
    settings text NOT NULL,
    x_player text,
    o_player text,
    moves text NOT NULL,
    winner text NOT NULL,
    reason text NOT NULL,
    ended_at double precision NOT NULL
);
CREATE TABLE public.seats (
    token text NOT NULL,
    seat integer NOT NULL,
    key text NOT NULL,
    player text
);
CREATE TABLE public.seekers (
    ticket text NOT NULL,
    node text NOT NULL,
    player text,
    browser text,
    variant text NOT NULL,
    rating double precision NOT NULL,
    since double precision NOT NULL,
    token text,
    key text,
    board_rows integer,
    board_columns integer,
    board_line integer,
    maker text
);
CREATE TABLE public.sign_ins (
    fingerprint text NOT NULL,
    player text,
    expires_at double precision NOT NULL,
    browser text
);
CREATE TABLE public.tournaments (
    code text NOT NULL,
    version bigint NOT NULL,
    state text NOT NULL,
    touched_at double precision NOT NULL,
    deadline double precision,
    maker text
);
CREATE TABLE public.uptime (
    id integer NOT NULL,
    seen_at double precision NOT NULL,
    downtime double precision NOT NULL
);
CREATE TABLE public.verdicts (
    token text NOT NULL,
    tournament text NOT NULL
);
INSERT INTO public.games VALUES ('41bedaee8d1c07b7884aaa5515005ef8', 14, '{"token":"41bedaee8d1c07b7884aaa5515005ef8","seed":"189d60f864d9f39af38dd21007f61dfe","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"match":{"tournament":"A997HH","best_of":3,"needs_winner":true,"came":[0,1],"efforts":[{"moves":6,"seconds":0.3856668472290039,"slowest":0.2047746181488037},{"moves":5,"seconds":0.14456582069396973,"slowest":0.07587909698486328}],"verdict":{"winner":0,"reason":"score"}},"created_at":1798673653.343542,"touched_at":1798673658.1744633,"seats":[{"key":"72449343-f0b3-4580-ad9e-af48f56ec533","holder":{"id":"A997HH:3","name":"Cy"},"nodes":["70765b73"],"wins":2},{"key":"58017b16-c46f-4dff-8c83-bfbf46c60492","holder":{"id":"A997HH:2","name":"Bob"},"nodes":["70765b73"]}],"revision":12,"status":"ended","round":2,"x_seat":1,"position":{"board":"XX.OOO..X","moves":[0,3,1,4,8,5],"outcome":{"winner":"O","reason":"line","line":[3,4,5]}},"result":{"winner":"O","reason":"line","line":[3,4,5]},"round_id":"1a2c94df13eb69e3b15a25af","clocks":[599.9300496578217,599.8863742351532],"turn_began":1798673658.1592262}', 'ended', 1798673658.1744633, NULL, NULL);
INSERT INTO public.games VALUES ('d6c2389e4dece8606692c289794a57af', 10, '{"token":"d6c2389e4dece8606692c289794a57af","seed":"8eea4edd27b8903e3e0b1c6109ca3cfb","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"match":{"tournament":"A997HH","best_of":3,"needs_winner":true,"came":[0,1],"efforts":[{"moves":4,"seconds":0.2675151824951172,"slowest":0.21400976181030273},{"moves":3,"seconds":0.18924236297607422,"slowest":0.17403769493103027}]},"created_at":1798673653.343542,"touched_at":1798673658.252242,"seats":[{"key":"0ac33bbe-4512-42e4-b8ef-07bf5545963c","holder":{"id":"A997HH:1","name":"Ann"},"nodes":["70765b73"],"wins":1},{"key":"85719879-bee9-4202-b383-7fee64e36c4c","holder":{"id":"A997HH:4","name":"Dee"},"nodes":["70765b73"]}],"revision":8,"status":"playing","round":2,"x_seat":1,"position":{"board":"X..O.....","moves":[0,3],"outcome":null},"clocks":[599.9718341827393,599.825962305069],"turn_began":1798673658.237005}', 'playing', 1798673658.252242, 1798674258.0629673, NULL);
INSERT INTO public.games VALUES ('8ecd5d96250d91d740a784dc38e4bdf4', 14, '{"token":"8ecd5d96250d91d740a784dc38e4bdf4","seed":"aae803924f0ff8e40ef625d341cd801a","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":{"total":600},"spectators":true,"cpu":null},"created_at":1798673658.8058386,"touched_at":1798673659.2760952,"seats":[{"key":"52374dd2-0fe0-4fd9-8cae-f3c563b1a20f","holder":{"id":"c6efa25f88164c10fa6c3222c695168a","name":"Guest 🦊"},"nodes":["70765b73"]},{"key":"b2f7013a-02cd-4a4a-9478-3855d47cebb4","holder":{"id":"b19e7c3d91d54afd068ca39894b33739","name":"Ann","account":true},"nodes":["70765b73"]}],"draws":1,"revision":12,"status":"playing","round":2,"position":{"board":"X..O.....","moves":[0,3],"outcome":null},"clocks":[599.9919884204865,599.9859175682068],"turn_began":1798673659.260858}', 'playing', 1798673659.2760952, 1798674259.2528465, NULL);
INSERT INTO public.games VALUES ('c317d46baf61708c197253f0dd880ba5', 12, '{"token":"c317d46baf61708c197253f0dd880ba5","seed":"b8b3d25f7c66f2d1acf54d66cb9a42ca","settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"random","clock":{"turn":20},"spectators":true,"cpu":null},"quick":true,"rated":true,"created_at":1798673659.4446952,"touched_at":1798673659.7863247,"seats":[{"key":"5de1cd2a-eb1a-481a-91cb-80e87d4d0397","holder":{"id":"b19e7c3d91d54afd068ca39894b33739","name":"Ann","account":true},"nodes":["70765b73"],"wins":1},{"key":"667a4a9f-450b-4a3a-bcea-abd53733d039","holder":{"id":"b312e46cff05e87d00ddb3f96033adfd","name":"Zoë","account":true},"nodes":["70765b73"]}],"revision":9,"status":"playing","round":2,"position":{"board":"X..O.....","moves":[0,3],"outcome":null},"clocks":[20,20],"turn_began":1798673659.7710876}', 'playing', 1798673659.7863247, 1798673679.7710876, 1798673659.4446952);
INSERT INTO public.nodes VALUES ('70765b73', 1798673659.011602);
INSERT INTO public.noughts_version VALUES ('0005');
INSERT INTO public.players VALUES ('c6efa25f88164c10fa6c3222c695168a', 'Guest 🦊', NULL, 'guest 🦊', NULL, 1798673653.0940175, 0, 0, 0);
INSERT INTO public.players VALUES ('b19e7c3d91d54afd068ca39894b33739', 'Ann', 'ann', NULL, '$argon2id$v=19$m=19456,t=2,p=1$vzUl1UpKRoegj//B3+sjRQ$AhZ7dosh2StGfx4GOa1DuNFvB+RgiXVDUYJgUKeHRmc', 1798673652.8875732, 1, 1, 0);
INSERT INTO public.players VALUES ('b312e46cff05e87d00ddb3f96033adfd', 'Zoë', 'zoë', NULL, '$argon2id$v=19$m=19456,t=2,p=1$AfA+uWJ+GzMz93VBECQ0WQ$XMyjRyZHCU4rXNPrYphlzVHSeqA566QlbtX6ORrNlSI', 1798673653.0483963, 0, 0, 1);
INSERT INTO public.rating_changes VALUES ('1a2c94df714603236989782e', 'b19e7c3d91d54afd068ca39894b33739', 'classic', 1500, 1662.310895033017, 1798673659.6686363);
INSERT INTO public.rating_changes VALUES ('1a2c94df714603236989782e', 'b312e46cff05e87d00ddb3f96033adfd', 'classic', 1500, 1337.689104966983, 1798673659.6686363);
INSERT INTO public.ratings VALUES ('b19e7c3d91d54afd068ca39894b33739', 'classic', 1662.310895033017, 290.3189620179176, 0.059999675372348536, false, 1, 1798673659.6686363);
INSERT INTO public.ratings VALUES ('b312e46cff05e87d00ddb3f96033adfd', 'classic', 1337.689104966983, 290.3189620179176, 0.059999675372348536, false, 1, 1798673659.6686363);
INSERT INTO public.rounds VALUES ('1a2c94de0e567192decb403e', '{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null}', 'A997HH:3', 'A997HH:2', '[0,3,1,4,2]', 'X', 'line', 1798673653.9896624);
INSERT INTO public.rounds VALUES ('1a2c94de11f4226ea5cb6d48', '{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null}', 'A997HH:1', 'A997HH:4', '[0,3,1,4,2]', 'X', 'line', 1798673654.0472755);
INSERT INTO public.rounds VALUES ('1a2c94df13eb69e3b15a25af', '{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null}', 'A997HH:2', 'A997HH:3', '[0,3,1,4,8,5]', 'O', 'line', 1798673658.1744633);
INSERT INTO public.rounds VALUES ('1a2c94df561413a30bc44ee9', '{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"host","clock":{"total":600},"spectators":true,"cpu":null}', 'c6efa25f88164c10fa6c3222c695168a', 'b19e7c3d91d54afd068ca39894b33739', '[0,1,2,4,3,5,7,6,8]', 'draw', 'full', 1798673659.23375);
INSERT INTO public.rounds VALUES ('1a2c94df714603236989782e', '{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"random","clock":{"turn":20},"spectators":true,"cpu":null}', 'b312e46cff05e87d00ddb3f96033adfd', 'b19e7c3d91d54afd068ca39894b33739', '[0,3,1,4,8,5]', 'O', 'line', 1798673659.6686363);
INSERT INTO public.seats VALUES ('41bedaee8d1c07b7884aaa5515005ef8', 0, '72449343-f0b3-4580-ad9e-af48f56ec533', 'A997HH:3');
INSERT INTO public.seats VALUES ('41bedaee8d1c07b7884aaa5515005ef8', 1, '58017b16-c46f-4dff-8c83-bfbf46c60492', 'A997HH:2');
INSERT INTO public.seats VALUES ('d6c2389e4dece8606692c289794a57af', 0, '0ac33bbe-4512-42e4-b8ef-07bf5545963c', 'A997HH:1');
INSERT INTO public.seats VALUES ('d6c2389e4dece8606692c289794a57af', 1, '85719879-bee9-4202-b383-7fee64e36c4c', 'A997HH:4');
INSERT INTO public.seats VALUES ('8ecd5d96250d91d740a784dc38e4bdf4', 0, '52374dd2-0fe0-4fd9-8cae-f3c563b1a20f', 'c6efa25f88164c10fa6c3222c695168a');
INSERT INTO public.seats VALUES ('8ecd5d96250d91d740a784dc38e4bdf4', 1, 'b2f7013a-02cd-4a4a-9478-3855d47cebb4', 'b19e7c3d91d54afd068ca39894b33739');
INSERT INTO public.seats VALUES ('c317d46baf61708c197253f0dd880ba5', 0, '5de1cd2a-eb1a-481a-91cb-80e87d4d0397', 'b19e7c3d91d54afd068ca39894b33739');
INSERT INTO public.seats VALUES ('c317d46baf61708c197253f0dd880ba5', 1, '667a4a9f-450b-4a3a-bcea-abd53733d039', 'b312e46cff05e87d00ddb3f96033adfd');
INSERT INTO public.sign_ins VALUES ('28c9effd0bc1914c7a70dac4a87ccbd6', 'b19e7c3d91d54afd068ca39894b33739', 1830209652.900277, 'df09a8ff46236988f4aa919aab0cb43c');
INSERT INTO public.sign_ins VALUES ('6fe1df2ef1659733c58ff8a85f4b5315', 'b312e46cff05e87d00ddb3f96033adfd', 1830209653.0559905, 'fc1da3a1f5e0d2ebcc8ecb1e6ff616fb');
INSERT INTO public.tournaments VALUES ('A997HH', 6, '{"code":"A997HH","key":"3a932981-347a-4fac-9d4b-684aea273e83","seed":"e942c5adf00ca777c4b2712318dfdefc","name":"Friday cup","format":"knockout","best_of":3,"settings":{"variant":"classic","rows":null,"columns":null,"line":null,"sides":"alternate","clock":{"total":600},"spectators":true,"cpu":null},"entrants":{"1":{"name":"Ann","name_key":"ann","key":"0ac33bbe-4512-42e4-b8ef-07bf5545963c"},"2":{"name":"Bob","name_key":"bob","key":"58017b16-c46f-4dff-8c83-bfbf46c60492"},"3":{"name":"Cy","name_key":"cy","key":"72449343-f0b3-4580-ad9e-af48f56ec533"},"4":{"name":"Dee","name_key":"dee","key":"85719879-bee9-4202-b383-7fee64e36c4c"}},"last_id":4,"status":"playing","pairings":[{"stage":1,"entrants":[3,2],"token":"41bedaee8d1c07b7884aaa5515005ef8","result":{"verdict":{"winner":0,"reason":"score"},"score":[2,0],"efforts":[{"moves":6,"seconds":0.3856668472290039,"slowest":0.2047746181488037},{"moves":5,"seconds":0.14456582069396973,"slowest":0.07587909698486328}]}},{"stage":1,"entrants":[1,4],"token":"d6c2389e4dece8606692c289794a57af"},{"stage":2,"entrants":[3,null]}],"stage":1}', 1798673658.6643045, NULL, NULL);
INSERT INTO public.uptime VALUES (1, 1798673659.026839, 0.015237092971801758);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (token);
ALTER TABLE ONLY public.makers
    ADD CONSTRAINT makers_pkey PRIMARY KEY (token, maker);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.noughts_version
    ADD CONSTRAINT noughts_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rating_changes
    ADD CONSTRAINT rating_changes_pkey PRIMARY KEY (round, player);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, variant);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (name_key);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (token, seat);
ALTER TABLE ONLY public.seekers
    ADD CONSTRAINT seekers_pkey PRIMARY KEY (ticket);
ALTER TABLE ONLY public.sign_ins
    ADD CONSTRAINT sign_ins_pkey PRIMARY KEY (fingerprint);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.verdicts
    ADD CONSTRAINT verdicts_pkey PRIMARY KEY (token);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX games_by_live_since ON public.games USING btree (live_since) WHERE (live_since IS NOT NULL);
CREATE INDEX games_by_phase ON public.games USING btree (phase, since);
CREATE INDEX makers_by_maker ON public.makers USING btree (maker, token);
CREATE UNIQUE INDEX players_by_account_key ON public.players USING btree (account_key) WHERE (account_key IS NOT NULL);
CREATE INDEX players_by_guest_key ON public.players USING btree (guest_key) WHERE (guest_key IS NOT NULL);
CREATE INDEX rating_changes_by_player ON public.rating_changes USING btree (player, variant, round);
CREATE INDEX ratings_by_rank ON public.ratings USING btree (variant, settled, rating);
CREATE INDEX rooms_by_token ON public.rooms USING btree (token);
CREATE INDEX rounds_by_o_player ON public.rounds USING btree (o_player, id) WHERE (o_player IS NOT NULL);
CREATE INDEX rounds_by_x_player ON public.rounds USING btree (x_player, id) WHERE (x_player IS NOT NULL);
CREATE INDEX seats_by_key ON public.seats USING btree (key);
CREATE INDEX seats_by_player ON public.seats USING btree (player) WHERE (player IS NOT NULL);
CREATE INDEX sign_ins_by_expiry ON public.sign_ins USING btree (expires_at);
CREATE INDEX sign_ins_by_player ON public.sign_ins USING btree (player) WHERE (player IS NOT NULL);
CREATE INDEX tournaments_by_deadline ON public.tournaments USING btree (deadline) WHERE (deadline IS NOT NULL);
CREATE INDEX tournaments_by_touch ON public.tournaments USING btree (touched_at);
ALTER TABLE ONLY public.makers
    ADD CONSTRAINT makers_token_fkey FOREIGN KEY (token) REFERENCES public.games(token) ON DELETE CASCADE;
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_token_fkey FOREIGN KEY (token) REFERENCES public.games(token) ON DELETE CASCADE;
