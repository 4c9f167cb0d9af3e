BEGIN TRANSACTION;
CREATE TABLE accounts (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	balance BIGINT NOT NULL, 
	entries BIGINT NOT NULL, 
	net BIGINT NOT NULL, 
	words BIGINT NOT NULL, 
	erased BOOLEAN NOT NULL, 
	player_id TEXT, 
	credential TEXT, 
	name TEXT, 
	group_name TEXT, 
	user_name TEXT, 
	bonus_at BIGINT, season BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT never_overdrawn CHECK (balance >= 0)
);
INSERT INTO "accounts" VALUES(1,947,6,-6,0,0,'XgSPG0Rg9t3oybnV','10940ef9690fc0343fc28fc2d7bb6c2bf8a44c5e0f40ee0ba4ac5d7db9ac51f0','fay','den','fay',NULL,0);
INSERT INTO "accounts" VALUES(2,90,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE banded_boards (
	group_name TEXT NOT NULL, 
	figure TEXT NOT NULL, 
	period INTEGER NOT NULL, 
	edition TEXT NOT NULL, 
	PRIMARY KEY (group_name, figure, period)
);
CREATE TABLE bands (
	group_name TEXT NOT NULL, 
	figure TEXT NOT NULL, 
	period INTEGER NOT NULL, 
	floor BIGINT NOT NULL, 
	players BIGINT NOT NULL, 
	PRIMARY KEY (group_name, figure, period, floor)
)
 WITHOUT ROWID

;
CREATE TABLE events (
	table_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	size INTEGER NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "events" VALUES('SJBYY5GQV8',1,1800000000,321,'{"kind":"opened","message":["The table is open."],"state":{"last_drawn":null},"draws":0,"draws_at":null,"commitment":"0abfb349c5334c420e77674f37a0e4013bb0bf3321c3166776d5ce54600c3095","seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('SJBYY5GQV8',2,1800000000,484,'{"kind":"joined","message":[1," sits down."],"state":{"last_drawn":null},"draws":0,"draws_at":null,"commitment":"0abfb349c5334c420e77674f37a0e4013bb0bf3321c3166776d5ce54600c3095","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('SJBYY5GQV8',3,1800000000,537,'{"kind":"moved","message":[1," bets $1 on triple."],"state":{"last_drawn":null},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"0abfb349c5334c420e77674f37a0e4013bb0bf3321c3166776d5ce54600c3095","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"bets":[{"type":"triple","amount":1}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('SJBYY5GQV8',4,1800000000,842,'{"kind":"drawn","message":["The dice show 1, 1 and 5."],"state":{"last_drawn":[1,1,5]},"draws":1,"draws_at":null,"commitment":"23c0a77218c79f100ddc7ea171dfdf9222901388c954d807c7a0ee9728490ca6","seats":[{"number":1,"status":"active","net":-1,"wins":0,"losses":1,"bets":[]}],"results":[[1,-1]],"proof":{"commitment":"0abfb349c5334c420e77674f37a0e4013bb0bf3321c3166776d5ce54600c3095","server_seed":"b867b3a0e9a23b6a77a090edd9ec68230a2e519e77bb211b8613b73c3fe691e6","nonce":1},"result":{"drawn":[1,1,5]},"outcome":null,"fates":[[1," loses $1."]]}');
INSERT INTO "events" VALUES('SJBYY5GQV8',5,1800000000,535,'{"kind":"moved","message":[1," bets $7 on six."],"state":{"last_drawn":[1,1,5]},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":"23c0a77218c79f100ddc7ea171dfdf9222901388c954d807c7a0ee9728490ca6","seats":[{"number":1,"status":"active","net":-1,"wins":0,"losses":1,"bets":[{"type":"six","amount":7}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('TF4YBKXNJY',1,1800000000,247,'{"kind":"opened","message":["The table is open."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('TF4YBKXNJY',2,1800000000,410,'{"kind":"joined","message":[1," sits down."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"bets":[]}],"results":[],"proof":null}');
CREATE TABLE groups (
	name TEXT NOT NULL, 
	starting_chips BIGINT, 
	bonus_chips BIGINT, 
	bonus_hours DOUBLE, 
	money TEXT, 
	table_seconds INTEGER, 
	options TEXT NOT NULL, 
	revision BIGINT NOT NULL, 
	changed TEXT NOT NULL, 
	season BIGINT NOT NULL, 
	season_chips BIGINT NOT NULL, 
	job TEXT, timezone TEXT, 
	PRIMARY KEY (name)
);
CREATE TABLE idempotency_keys (
	id INTEGER NOT NULL, 
	slot BLOB NOT NULL, 
	fingerprint BLOB NOT NULL, 
	answer BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "idempotency_keys" VALUES(1,X'313A6B657074',X'543F0B1469440E0A92CE40D1C83ACBA9',X'7B226E756D626572223A332C22616374696F6E223A226465616C73222C2272657175657374223A7B22636C69656E745F73656564223A226D696E65222C22616D6F756E74223A33307D2C226E6F6E6365223A322C22636C69656E745F73656564223A226D696E65222C22726573756C74223A6E756C6C2C226F7574636F6D65223A6E756C6C2C227374616B65223A33302C227061796F7574223A302C226E6574223A302C2262616C616E6365223A3935352C226D657373616765223A22596F7572206361726420697320392E2053746179206F7220646F75626C653F222C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C2273657373696F6E223A7B226964223A226333376233303233396334383939376133313466343033613263336632373338222C2267616D65223A22686967682D63617264222C22737461747573223A22616374697665222C22656E645F726561736F6E223A6E756C6C2C2276657273696F6E223A332C2262616C616E6365223A3935352C2277696E73223A302C226C6F73736573223A312C22707573686573223A302C226D657373616765223A22596F7572206361726420697320392E2053746179206F7220646F75626C653F222C226F7074696F6E73223A7B226D696E5F626574223A312C226D61785F626574223A313030303030303030307D2C227374617465223A7B22796F75725F63617264223A392C226465616C6572735F63617264223A6E756C6C2C22626574223A33307D2C22616374696F6E73223A5B226465636973696F6E73222C2271756974225D2C226368616E6365223A7B226D6F6465223A2266616972222C22636F6D6D69746D656E74223A2238323631373735333234626536356561613536653539326630663462636466653037626362613362396536336631343038383937363331393836643837343235222C22636C69656E745F73656564223A226D696E65222C226E6F6E6365223A322C227365727665725F73656564223A6E756C6C7D2C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C22757064617465645F6174223A22323032372D30312D31355430383A30303A30305A222C227461626C65223A6E756C6C7D7D',1800000000);
CREATE TABLE installation (
	id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'f099ac88a4ebd2ffb1eb53a5be6a056a9e30d0017d95641c7b108eaf5b69ca77');
CREATE TABLE ledger (
	account_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	balance BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	game TEXT, 
	session_id TEXT, 
	move BIGINT, 
	reason TEXT, 
	counterparty_id BIGINT, 
	PRIMARY KEY (account_id, number), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
)
 WITHOUT ROWID

;
INSERT INTO "ledger" VALUES(1,1,'opening',1000,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(1,2,'move',-10,990,1800000000,'blackjack','104c71c5b4a937a0c4042e4541197543',1,NULL,NULL);
INSERT INTO "ledger" VALUES(1,3,'move',-5,985,1800000000,'high-card','c37b30239c48997a314f403a2c3f2738',1,NULL,NULL);
INSERT INTO "ledger" VALUES(1,4,'move',-30,955,1800000000,'high-card','c37b30239c48997a314f403a2c3f2738',3,NULL,NULL);
INSERT INTO "ledger" VALUES(1,5,'move',-1,954,1800000000,'chuck-a-luck','SJBYY5GQV8-1c8511ee68af9106e8f00aa32cef8ec7',1,NULL,NULL);
INSERT INTO "ledger" VALUES(1,6,'move',-7,947,1800000000,'chuck-a-luck','SJBYY5GQV8-1c8511ee68af9106e8f00aa32cef8ec7',3,NULL,NULL);
CREATE TABLE moves (
	session_pk BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (session_pk, number), 
	FOREIGN KEY(session_pk) REFERENCES sessions (pk)
);
INSERT INTO "moves" VALUES(1,1,'{"number":1,"action":"deals","request":{"amount":10},"nonce":1,"client_seed":"","result":{"drawn":["2D","9S","9D",null],"hands":[{"cards":["2D","9D"],"total":11,"soft":false,"amount":10,"outcome":null,"net":null}],"playing":0,"dealer":{"cards":["9S"],"total":9}},"outcome":null,"stake":10,"payout":0,"net":0,"balance":990,"message":"You have 2♦ 9♦ (11). The dealer shows 9♠. Hit, stand or double?","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(2,1,'{"number":1,"action":"deals","request":{"amount":5},"nonce":1,"client_seed":"","result":null,"outcome":null,"stake":5,"payout":0,"net":0,"balance":985,"message":"Your card is 7. Stay or double?","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(2,2,'{"number":2,"action":"decisions","request":{"choice":"stay"},"nonce":null,"client_seed":"","result":null,"outcome":"lose","stake":0,"payout":0,"net":-5,"balance":985,"message":"The dealer has 12. You lose, and now have $985.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(2,3,'{"number":3,"action":"deals","request":{"client_seed":"mine","amount":30},"nonce":2,"client_seed":"mine","result":null,"outcome":null,"stake":30,"payout":0,"net":0,"balance":955,"message":"Your card is 9. Stay or double?","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(3,1,'{"number":1,"action":"bets","request":{"bets":[{"type":"triple","amount":1}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":1,"payout":0,"net":0,"balance":954,"message":"Your bets are up. You have $1 on the table and $954 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(3,2,'{"number":2,"action":"rolls","request":{},"nonce":1,"client_seed":"","result":{"drawn":[1,1,5],"settlements":[{"type":"triple","amount":1,"outcome":"lose","net":-1}]},"outcome":"lose","stake":0,"payout":0,"net":-1,"balance":954,"message":"The dice show 1, 1 and 5. You lose $1. You now have $954.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(3,3,'{"number":3,"action":"bets","request":{"bets":[{"type":"six","amount":7}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":7,"payout":0,"net":0,"balance":947,"message":"Your bets are up. You have $7 on the table and $947 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(4,1,'{"number":1,"action":"deals","request":{"amount":10},"nonce":1,"client_seed":"","result":null,"outcome":null,"stake":10,"payout":0,"net":0,"balance":90,"message":"Your card is 9. Stay or double?","created_at":"2027-01-15T08:00:00Z"}');
CREATE TABLE period_scores (
	account_id BIGINT NOT NULL, 
	period INTEGER NOT NULL, 
	figure TEXT NOT NULL, 
	group_name TEXT NOT NULL, 
	value BIGINT NOT NULL, 
	PRIMARY KEY (account_id, period, figure), 
	FOREIGN KEY(account_id) REFERENCES accounts (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "period_scores" VALUES(1,10020833,'blackjack','den',0);
INSERT INTO "period_scores" VALUES(1,10020833,'chuck-a-luck','den',-1);
INSERT INTO "period_scores" VALUES(1,10020833,'high-card','den',-5);
INSERT INTO "period_scores" VALUES(1,10020833,'net','den',-6);
INSERT INTO "period_scores" VALUES(1,20002976,'blackjack','den',0);
INSERT INTO "period_scores" VALUES(1,20002976,'chuck-a-luck','den',-1);
INSERT INTO "period_scores" VALUES(1,20002976,'high-card','den',-5);
INSERT INTO "period_scores" VALUES(1,20002976,'net','den',-6);
INSERT INTO "period_scores" VALUES(1,30000684,'blackjack','den',0);
INSERT INTO "period_scores" VALUES(1,30000684,'chuck-a-luck','den',-1);
INSERT INTO "period_scores" VALUES(1,30000684,'high-card','den',-5);
INSERT INTO "period_scores" VALUES(1,30000684,'net','den',-6);
CREATE TABLE probes (
	id INTEGER NOT NULL, 
	ballast BLOB NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE results (
	table_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	seat BIGINT, 
	outcome TEXT, 
	net BIGINT NOT NULL, 
	word TEXT, 
	wrong TEXT, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('SJBYY5GQV8',1,1,'lose',-1,NULL,NULL,1800000000);
CREATE TABLE script_parts (
	owner TEXT NOT NULL, 
	part INTEGER NOT NULL, 
	outcomes TEXT NOT NULL, 
	PRIMARY KEY (owner, part)
);
INSERT INTO "script_parts" VALUES('TF4YBKXNJY',0,'[9,4]');
CREATE TABLE seats (
	table_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	session_id TEXT, 
	account_id BIGINT, 
	name TEXT, 
	user_name TEXT, 
	played_at BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	listed BOOLEAN NOT NULL, 
	net BIGINT NOT NULL, 
	round_net BIGINT NOT NULL, 
	wins BIGINT NOT NULL, 
	losses BIGINT NOT NULL, 
	bets TEXT NOT NULL, person TEXT DEFAULT '' NOT NULL, finished BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('SJBYY5GQV8',1,'SJBYY5GQV8-1c8511ee68af9106e8f00aa32cef8ec7',1,'fay','fay',1800000000,'active',1,-1,0,0,1,'[{"type":"six","amount":7}]','player 1',0);
INSERT INTO "seats" VALUES('TF4YBKXNJY',1,'TF4YBKXNJY-c533cc24e53588a26422085039d82c97',2,'Gus',NULL,1800000000,'active',1,0,0,0,0,'[]','seat 1',0);
CREATE TABLE sessions (
	pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	account_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	options TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	server_seed TEXT, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	state_version INTEGER NOT NULL, 
	message TEXT NOT NULL, 
	client_seed TEXT NOT NULL, 
	nonce BIGINT NOT NULL, 
	version BIGINT NOT NULL, 
	wins BIGINT NOT NULL, 
	losses BIGINT NOT NULL, 
	pushes BIGINT NOT NULL, 
	end_reason TEXT, seat BIGINT, play TEXT, revision BIGINT DEFAULT '0' NOT NULL, ranked BOOLEAN DEFAULT 0 NOT NULL, outcomes_used BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (pk), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "sessions" VALUES(1,'104c71c5b4a937a0c4042e4541197543',1,'blackjack','{"min_bet":1,"max_bet":1000000000,"dealer_hits_soft_17":false,"blackjack_pays":"3:2"}','fair','e5c4057342c4230e5b0ff959bab796f6886193bf9215bb8c66da937f0fdd0e5d',1800000000,1800000000,'[[[["2D","9D"],10]],["9S","6C"],0]',1,'You have 2♦ 9♦ (11). The dealer shows 9♠. Hit, stand or double?','',1,1,0,0,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "sessions" VALUES(2,'c37b30239c48997a314f403a2c3f2738',1,'high-card','{"min_bet":1,"max_bet":1000000000}','fair','e1bc916fe04b620c50cdb60a28349e2f8dd493b302e7447b45bbece92c1734d6',1800000000,1800000000,'[9,8,30]',1,'Your card is 9. Stay or double?','mine',2,3,0,1,0,NULL,NULL,NULL,0,0,0);
INSERT INTO "sessions" VALUES(3,'SJBYY5GQV8-1c8511ee68af9106e8f00aa32cef8ec7',1,'chuck-a-luck','{"min_bet":1,"max_bet":1000000000}','fair',NULL,1800000000,1800000000,'[[1,1,5],[["six",7]]]',1,'Your bets are up. You have $7 on the table and $947 in hand.','',0,3,0,1,0,NULL,1,'together',0,0,0);
INSERT INTO "sessions" VALUES(4,'TF4YBKXNJY-c533cc24e53588a26422085039d82c97',2,'high-card','{"min_bet":1,"max_bet":1000000000}','scripted',NULL,1800000000,1800000000,'[9,4,10]',1,'Your card is 9. Stay or double?','',1,1,0,0,0,NULL,1,'apart',0,0,2);
CREATE TABLE stats (
	account_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	group_name TEXT NOT NULL, 
	wins BIGINT NOT NULL, 
	losses BIGINT NOT NULL, 
	pushes BIGINT NOT NULL, 
	staked BIGINT NOT NULL, 
	net BIGINT NOT NULL, 
	biggest_win BIGINT NOT NULL, 
	streak BIGINT NOT NULL, 
	best_streak BIGINT NOT NULL, 
	PRIMARY KEY (account_id, game), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "stats" VALUES(1,'blackjack','den',0,0,0,0,0,0,0,0);
INSERT INTO "stats" VALUES(1,'high-card','den',0,1,0,5,-5,0,0,0);
INSERT INTO "stats" VALUES(1,'chuck-a-luck','den',0,1,0,1,-1,0,0,0);
CREATE TABLE table_moves (
	table_id TEXT NOT NULL, 
	number BIGINT NOT NULL, 
	seat BIGINT NOT NULL, 
	move BIGINT NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "table_moves" VALUES('SJBYY5GQV8',1,1,1);
INSERT INTO "table_moves" VALUES('SJBYY5GQV8',2,1,2);
INSERT INTO "table_moves" VALUES('SJBYY5GQV8',3,1,3);
INSERT INTO "table_moves" VALUES('TF4YBKXNJY',1,1,1);
CREATE TABLE tables (
	pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	play TEXT NOT NULL, 
	name TEXT, 
	group_name TEXT, 
	host_key_hash TEXT NOT NULL, 
	options TEXT NOT NULL, 
	mode TEXT NOT NULL, 
	server_seed TEXT, 
	script_length INTEGER, 
	bankroll BIGINT, 
	seconds INTEGER, 
	state TEXT NOT NULL, 
	state_version INTEGER NOT NULL, 
	revision BIGINT NOT NULL, 
	ranked BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, 
	played_at BIGINT NOT NULL, 
	nonce BIGINT NOT NULL, 
	version BIGINT NOT NULL, 
	seats_taken BIGINT NOT NULL, 
	rounds BIGINT NOT NULL, 
	draws_at BIGINT, 
	stage TEXT NOT NULL, 
	closing_rolls INTEGER NOT NULL, draws BIGINT DEFAULT '0' NOT NULL, unique_names BOOLEAN DEFAULT 0 NOT NULL, locked BOOLEAN DEFAULT 0 NOT NULL, rounds_per_seat INTEGER, names_version BIGINT DEFAULT '0' NOT NULL, unasked_draws_left INTEGER DEFAULT '100' NOT NULL, moves BIGINT DEFAULT '0' NOT NULL, outcomes_used BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (pk), 
	UNIQUE (id)
);
INSERT INTO "tables" VALUES(1,'SJBYY5GQV8','chuck-a-luck','together',NULL,'den','ea9c2396321ae5f9949e43531b067c4a36b01547d125821793a34a50b02f1d83','{"min_bet":1,"max_bet":1000000000}','fair','2ab663c79068df3c6ad9326c63a60d60138e5a148f877823e6e87202f1ae78df',NULL,NULL,30,'[[1,1,5],[]]',1,0,0,1800000000,1800000000,1800000000,1,5,1,1,1800000030,'open',0,1,0,0,NULL,0,100,3,0);
INSERT INTO "tables" VALUES(2,'TF4YBKXNJY','high-card','apart',NULL,NULL,'fa664881eb87f08516ba27f76f9f5a44023d4371a0cae2c2f7810871e5e95347','{"min_bet":1,"max_bet":1000000000}','scripted',NULL,2,100,NULL,'[0,0,0]',1,0,0,1800000000,1800000000,1800000000,0,2,1,0,NULL,'open',0,0,0,0,1,0,100,1,0);
CREATE TABLE word_lists (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	count_by_length TEXT NOT NULL, 
	bytes BIGINT NOT NULL, 
	ready BOOLEAN NOT NULL, 
	used_at BIGINT NOT NULL
, language TEXT, key_hash TEXT);
CREATE TABLE words (
	list_pk BIGINT NOT NULL, 
	position INTEGER NOT NULL, 
	word TEXT NOT NULL, clue TEXT, 
	PRIMARY KEY (list_pk, position), 
	FOREIGN KEY(list_pk) REFERENCES word_lists (pk)
)
 WITHOUT ROWID

;
CREATE UNIQUE INDEX accounts_by_credential ON accounts (credential);
CREATE UNIQUE INDEX keys_by_slot ON idempotency_keys (slot);
CREATE UNIQUE INDEX word_lists_by_id ON word_lists (id);
CREATE INDEX active_sessions ON sessions (account_id) WHERE end_reason IS NULL;
CREATE INDEX sessions_by_account ON sessions (account_id, pk);
CREATE UNIQUE INDEX sessions_by_id ON sessions (id);
CREATE INDEX board_balance ON accounts (group_name, balance DESC, id) WHERE name IS NOT NULL;
CREATE INDEX board_net ON accounts (group_name, net DESC, id) WHERE name IS NOT NULL;
CREATE INDEX board_words ON accounts (group_name, words DESC, id) WHERE name IS NOT NULL;
CREATE INDEX board_game_net ON stats (group_name, game, net DESC, account_id);
CREATE INDEX tables_by_name ON tables (group_name, name, game);
CREATE INDEX seats_by_account ON seats (account_id, table_id);
CREATE INDEX listed_seats ON seats (table_id, listed);
CREATE INDEX members ON accounts (group_name, id) WHERE user_name IS NOT NULL;
CREATE INDEX unfinished_groups ON groups (job) WHERE job IS NOT NULL;
CREATE INDEX board_period ON period_scores (period, group_name, figure, value DESC, account_id);
CREATE INDEX timers ON tables (draws_at) WHERE draws_at IS NOT NULL AND unasked_draws_left > 0;
CREATE INDEX seats_by_person ON seats (table_id, person);
CREATE INDEX players_by_id ON accounts (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX signed_up ON accounts (id) WHERE group_name = '';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',2);
COMMIT;
