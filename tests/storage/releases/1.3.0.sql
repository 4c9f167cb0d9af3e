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
	bonus_at BIGINT, season BIGINT DEFAULT '0' NOT NULL, token_series BIGINT DEFAULT '0' NOT NULL, 
	CONSTRAINT never_overdrawn CHECK (balance >= 0)
);
INSERT INTO "accounts" VALUES(1,102,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(2,100,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(3,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(4,1000,1,0,0,0,'jFGUcnUUabzZIkJw','e934cac55ef2877cc844d88ce77306b0076425c0fb3a5acfe9ab4d2c57433b56','pat','site','pat',NULL,0,8744031902145);
INSERT INTO "accounts" VALUES(5,995,2,-5,0,0,'E0ZtP80wSJ5xfVTa','51410793f93016147ff040531f93fe919bae8376d7fb6dbe9968b549d1adec49','Änn','',NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(6,142,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(7,99,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(8,1095,5,7,0,0,'yhxzWTeV6XDKjZ_S','b8fe184e1c4cdafe392f3b47527c521a25139e46439c86c40d7ec67afadb620f','bob','guild','bob',1800000000,0,0);
INSERT INTO "accounts" VALUES(9,100,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(10,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(11,1009,2,0,0,0,'u3XYHSGYNcb1_IL3','432be1eb1fe3c582b73ef0fe98bae35ecccf56e36d4ee24c313fcced1cfcbfea','cy','guild','cy',NULL,0,0);
INSERT INTO "accounts" VALUES(12,1000,5,0,0,0,'fco55MRVnxxB3SFb','6cf8261a00890009097334f69370b603312e11f82dde89b5104d273abc8ed75f','di','club','di',NULL,1800000000,0);
INSERT INTO "accounts" VALUES(13,100,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(14,98,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(15,100,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(16,94,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(17,100,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(18,88,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(19,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(20,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(21,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(22,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(23,80,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(24,95,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(25,101,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(26,0,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(27,75,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(28,1001,2,1,0,0,'L1Zx01M5fd0eEv20','53a7a1d31961d5dbe7e0b6af6843745b9dbde3903acc1e6b12f561a5537b2ced','eve','site','eve',NULL,0,0);
INSERT INTO "accounts" VALUES(29,957,7,-43,0,0,'o8bA0I39f5EQVgwc','10940ef9690fc0343fc28fc2d7bb6c2bf8a44c5e0f40ee0ba4ac5d7db9ac51f0','fay','den','fay',NULL,0,0);
INSERT INTO "accounts" VALUES(30,90,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(31,965,4,-35,0,0,'FPsdiUoAHtbe46Of','38c399eb4de0481ba9dc1b80954624a7eb926bd7a56f21aa454de4389f5e3e97','hal','inn','hal',NULL,0,0);
INSERT INTO "accounts" VALUES(32,955,3,-45,0,0,'t7WxwdcjpMYcGzLx','577214bc7bf4f47e038959b002ce380fb791f7f61b1f5986d7df4978265cd1cd','ida','inn','ida',NULL,0,0);
INSERT INTO "accounts" VALUES(33,85,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(34,75,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
INSERT INTO "accounts" VALUES(35,91,0,0,0,0,NULL,NULL,NULL,NULL,NULL,NULL,0,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
CREATE TABLE awaited_games (
	game TEXT NOT NULL, 
	missed_at BIGINT NOT NULL, 
	PRIMARY KEY (game)
);
INSERT INTO "awaited_games" VALUES('chuck-a-luck',1800000000);
INSERT INTO "awaited_games" VALUES('high-card',1800000000);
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
INSERT INTO "events" VALUES('N3PJ73DQ2B',1,1799999980,260,'{"kind":"opened","message":["The table is open."],"state":{"last_number":null},"draws":0,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('N3PJ73DQ2B',2,1799999980,452,'{"kind":"joined","message":[1," sits down."],"state":{"last_number":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('N3PJ73DQ2B',3,1799999980,499,'{"kind":"moved","message":[1," bets $2 on red."],"state":{"last_number":null},"draws":0,"draws_at":"2027-01-15T08:00:00Z","commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"red","amount":2}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('N3PJ73DQ2B',4,1800000000,641,'{"kind":"drawn","message":["The ball lands on 3 red."],"state":{"last_number":3},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":2,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[]}],"results":[[1,2]],"proof":null,"result":{"number":3,"color":"red"},"outcome":null,"fates":[[1," wins $2."]]}');
INSERT INTO "events" VALUES('JWCR2BK2Y8',1,1800000000,247,'{"kind":"opened","message":["The table is open."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('JWCR2BK2Y8',2,1800000000,439,'{"kind":"joined","message":[1," sits down."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('23BY8RZJKP',1,1800000000,382,'{"kind":"opened","message":["The table is open. The word is __ with 10 turns left."],"state":{"masked":"__","length":2,"turns":10,"turns_left":10,"guessed":[],"wrong":[],"round":"playing","word":null},"draws":1,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('23BY8RZJKP',2,1800000000,539,'{"kind":"joined","message":[1," sits down."],"state":{"masked":"__","length":2,"turns":10,"turns_left":10,"guessed":[],"wrong":[],"round":"playing","word":null},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('23BY8RZJKP',3,1800000000,586,'{"kind":"moved","message":[1," tries \"z\". Wrong. The word is __ with 9 turns left."],"state":{"masked":"__","length":2,"turns":10,"turns_left":9,"guessed":["z"],"wrong":["z"],"round":"playing","word":null},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('23BY8RZJKP',4,1800000000,590,'{"kind":"moved","message":[1," tries \"o\". Right. The word is o_ with 8 turns left."],"state":{"masked":"o_","length":2,"turns":10,"turns_left":8,"guessed":["z","o"],"wrong":["z"],"round":"playing","word":null},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('23BY8RZJKP',5,1800000000,563,'{"kind":"moved","message":[1," finds the word! It was ox."],"state":{"masked":"ox","length":2,"turns":10,"turns_left":7,"guessed":["z","o","x"],"wrong":["z"],"round":"won","word":"ox"},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('23BY8RZJKP',6,1800000000,583,'{"kind":"moved","message":[1," starts a new word. The word is ___ with 10 turns left."],"state":{"masked":"___","length":3,"turns":10,"turns_left":10,"guessed":[],"wrong":[],"round":"playing","word":null},"draws":2,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('23BY8RZJKP',7,1800000000,588,'{"kind":"moved","message":[1," tries \"q\". Wrong. The word is ___ with 9 turns left."],"state":{"masked":"___","length":3,"turns":10,"turns_left":9,"guessed":["q"],"wrong":["q"],"round":"playing","word":null},"draws":2,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('8SY6EJY0YE',1,1800000000,333,'{"kind":"opened","message":["The table is open."],"state":{"point":null,"last_dice":null},"draws":0,"draws_at":null,"commitment":"6e5a39858bcf29b7e225e7cabe2e907da84c3d420c927a7fc4bcec98311b9eac","seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('8SY6EJY0YE',2,1800000000,525,'{"kind":"joined","message":[1," sits down."],"state":{"point":null,"last_dice":null},"draws":0,"draws_at":null,"commitment":"6e5a39858bcf29b7e225e7cabe2e907da84c3d420c927a7fc4bcec98311b9eac","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('8SY6EJY0YE',3,1800000000,578,'{"kind":"moved","message":[1," bets 5 gold on pass."],"state":{"point":null,"last_dice":null},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"6e5a39858bcf29b7e225e7cabe2e907da84c3d420c927a7fc4bcec98311b9eac","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"pass","amount":5}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('4B7WDANM0P',1,1800000000,260,'{"kind":"opened","message":["The table is open."],"state":{"last_number":null},"draws":0,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('DTX53EJ7D3',1,1800000000,258,'{"kind":"opened","message":["The table is open."],"state":{"last_dice":null},"draws":0,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('48KEPEH94T',1,1800000000,271,'{"kind":"opened","message":["The table is open."],"state":{"point":null,"last_dice":null},"draws":0,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('PZ2RED0Y5E',1,1800000000,550,'{"kind":"opened","message":["The table is open. The word is _____ with 2 turns left. Clue: It spins"],"state":{"masked":"_____","length":5,"turns":2,"turns_left":2,"guessed":[],"wrong":[],"round":"playing","word":null,"clue":"It spins","words_left":1,"keys":["a","b","c","d","e","f","g","h","i","j","k","l","m","n","ñ","o","p","q","r","s","t","u","v","w","x","y","z"]},"draws":1,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('Z8KX7BEKAC',1,1800000000,247,'{"kind":"opened","message":["The table is open."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('4B7WDANM0P',2,1800000000,452,'{"kind":"joined","message":[1," sits down."],"state":{"last_number":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('4B7WDANM0P',3,1800000000,458,'{"kind":"left","message":[1," leaves the table."],"state":{"last_number":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"ended","net":0,"wins":0,"losses":0,"played":0,"end_reason":"quit","bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('4B7WDANM0P',4,1800000000,452,'{"kind":"joined","message":[2," sits down."],"state":{"last_number":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('4B7WDANM0P',5,1800000000,562,'{"kind":"moved","message":[2," bets $2 on red and $1 on straight 0."],"state":{"last_number":null},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"red","amount":2},{"type":"straight","amount":1,"number":0}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('4B7WDANM0P',6,1800000000,641,'{"kind":"drawn","message":["The ball lands on 3 red."],"state":{"last_number":3},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":2,"status":"active","net":1,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[]}],"results":[[2,1]],"proof":null,"result":{"number":3,"color":"red"},"outcome":null,"fates":[[2," wins $1."]]}');
INSERT INTO "events" VALUES('4B7WDANM0P',7,1800000000,559,'{"kind":"moved","message":[2," bets $2 on red and $1 on straight 0."],"state":{"last_number":3},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":2,"status":"active","net":1,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[{"type":"red","amount":2},{"type":"straight","amount":1,"number":0}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('DTX53EJ7D3',2,1800000000,450,'{"kind":"joined","message":[1," sits down."],"state":{"last_dice":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('DTX53EJ7D3',3,1800000000,456,'{"kind":"left","message":[1," leaves the table."],"state":{"last_dice":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"ended","net":0,"wins":0,"losses":0,"played":0,"end_reason":"quit","bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('DTX53EJ7D3',4,1800000000,450,'{"kind":"joined","message":[2," sits down."],"state":{"last_dice":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('DTX53EJ7D3',5,1800000000,501,'{"kind":"moved","message":[2," bets $3 on over 7."],"state":{"last_dice":null},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"over","amount":3}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('DTX53EJ7D3',6,1800000000,648,'{"kind":"drawn","message":["The dice show 5 and 2 for 7."],"state":{"last_dice":[5,2]},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":2,"status":"active","net":-3,"wins":0,"losses":1,"played":1,"end_reason":null,"bets":[]}],"results":[[2,-3]],"proof":null,"result":{"dice":[5,2],"total":7},"outcome":null,"fates":[[2," loses $3."]]}');
INSERT INTO "events" VALUES('DTX53EJ7D3',7,1800000000,503,'{"kind":"moved","message":[2," bets $3 on over 7."],"state":{"last_dice":[5,2]},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":2,"status":"active","net":-3,"wins":0,"losses":1,"played":1,"end_reason":null,"bets":[{"type":"over","amount":3}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('48KEPEH94T',2,1800000000,463,'{"kind":"joined","message":[1," sits down."],"state":{"point":null,"last_dice":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('48KEPEH94T',3,1800000000,469,'{"kind":"left","message":[1," leaves the table."],"state":{"point":null,"last_dice":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"ended","net":0,"wins":0,"losses":0,"played":0,"end_reason":"quit","bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('48KEPEH94T',4,1800000000,463,'{"kind":"joined","message":[2," sits down."],"state":{"point":null,"last_dice":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('48KEPEH94T',5,1800000000,527,'{"kind":"moved","message":[2," bets $6 on place 6."],"state":{"point":null,"last_dice":null},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"place","number":6,"amount":6}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('48KEPEH94T',6,1800000000,628,'{"kind":"drawn","message":["The dice show 5 and 2 for 7. The pass line wins."],"state":{"point":null,"last_dice":[5,2]},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[{"type":"place","number":6,"amount":6}]}],"results":[],"proof":null,"result":{"dice":[5,2],"total":7,"point":null},"outcome":"win","fates":[]}');
INSERT INTO "events" VALUES('48KEPEH94T',7,1800000000,529,'{"kind":"moved","message":[2," bets $6 on place 6."],"state":{"point":null,"last_dice":[5,2]},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[{"type":"place","number":6,"amount":12}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('PZ2RED0Y5E',2,1800000000,690,'{"kind":"joined","message":[1," sits down."],"state":{"masked":"_____","length":5,"turns":2,"turns_left":2,"guessed":[],"wrong":[],"round":"playing","word":null,"clue":"It spins","words_left":1,"keys":["a","b","c","d","e","f","g","h","i","j","k","l","m","n","ñ","o","p","q","r","s","t","u","v","w","x","y","z"]},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('PZ2RED0Y5E',3,1800000000,696,'{"kind":"left","message":[1," leaves the table."],"state":{"masked":"_____","length":5,"turns":2,"turns_left":2,"guessed":[],"wrong":[],"round":"playing","word":null,"clue":"It spins","words_left":1,"keys":["a","b","c","d","e","f","g","h","i","j","k","l","m","n","ñ","o","p","q","r","s","t","u","v","w","x","y","z"]},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"ended","net":0,"wins":0,"losses":0,"played":0,"end_reason":"quit","bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('PZ2RED0Y5E',4,1800000000,690,'{"kind":"joined","message":[2," sits down."],"state":{"masked":"_____","length":5,"turns":2,"turns_left":2,"guessed":[],"wrong":[],"round":"playing","word":null,"clue":"It spins","words_left":1,"keys":["a","b","c","d","e","f","g","h","i","j","k","l","m","n","ñ","o","p","q","r","s","t","u","v","w","x","y","z"]},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('PZ2RED0Y5E',5,1800000000,740,'{"kind":"moved","message":[2," tries \"n\". Wrong. The word is _____ with 1 turn left."],"state":{"masked":"_____","length":5,"turns":2,"turns_left":1,"guessed":["n"],"wrong":["n"],"round":"playing","word":null,"clue":"It spins","words_left":1,"keys":["a","b","c","d","e","f","g","h","i","j","k","l","m","n","ñ","o","p","q","r","s","t","u","v","w","x","y","z"]},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('Z8KX7BEKAC',2,1800000000,439,'{"kind":"joined","message":[1," sits down."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('Z8KX7BEKAC',3,1800000000,445,'{"kind":"left","message":[1," leaves the table."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"ended","net":0,"wins":0,"losses":0,"played":0,"end_reason":"quit","bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('Z8KX7BEKAC',4,1800000000,439,'{"kind":"joined","message":[2," sits down."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('PY3AMYAF6N',1,1800000000,259,'{"kind":"opened","message":["The table is open."],"state":{"last_drawn":null},"draws":0,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('PY3AMYAF6N',2,1800000000,451,'{"kind":"joined","message":[1," sits down."],"state":{"last_drawn":null},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('PY3AMYAF6N',3,1800000000,500,'{"kind":"moved","message":[1," bets $5 on line."],"state":{"last_drawn":null},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"line","amount":5}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('240WTXJJM5',1,1800000000,247,'{"kind":"opened","message":["The table is open."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('240WTXJJM5',2,1800000000,439,'{"kind":"joined","message":[1," sits down."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('240WTXJJM5',3,1800000000,451,'{"kind":"moved","message":[1," has 1 win and 0 losses."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":1,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('62XR1RNKB9',1,1800000000,321,'{"kind":"opened","message":["The table is open."],"state":{"last_drawn":null},"draws":0,"draws_at":null,"commitment":"86b010ab0fd3a67972a25f06ee8840dc9dd993e4ecd7b88b65f2bf79d9747bbe","seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('62XR1RNKB9',2,1800000000,513,'{"kind":"joined","message":[1," sits down."],"state":{"last_drawn":null},"draws":0,"draws_at":null,"commitment":"86b010ab0fd3a67972a25f06ee8840dc9dd993e4ecd7b88b65f2bf79d9747bbe","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('62XR1RNKB9',3,1800000000,566,'{"kind":"moved","message":[1," bets $1 on triple."],"state":{"last_drawn":null},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"86b010ab0fd3a67972a25f06ee8840dc9dd993e4ecd7b88b65f2bf79d9747bbe","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"triple","amount":1}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('62XR1RNKB9',4,1800000000,871,'{"kind":"drawn","message":["The dice show 2, 4 and 4."],"state":{"last_drawn":[2,4,4]},"draws":1,"draws_at":null,"commitment":"66629b945d9f5863ab00c15a49213c12e17d79457e6337250a8b563fefd5c267","seats":[{"number":1,"status":"active","net":-1,"wins":0,"losses":1,"played":1,"end_reason":null,"bets":[]}],"results":[[1,-1]],"proof":{"commitment":"86b010ab0fd3a67972a25f06ee8840dc9dd993e4ecd7b88b65f2bf79d9747bbe","server_seed":"0e01b0c9a418f8cc427e02395b537593607397fd0acb889a1ca8fd32dd8fcc74","nonce":1},"result":{"drawn":[2,4,4]},"outcome":null,"fates":[[1," loses $1."]]}');
INSERT INTO "events" VALUES('62XR1RNKB9',5,1800000000,564,'{"kind":"moved","message":[1," bets $7 on six."],"state":{"last_drawn":[2,4,4]},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":"66629b945d9f5863ab00c15a49213c12e17d79457e6337250a8b563fefd5c267","seats":[{"number":1,"status":"active","net":-1,"wins":0,"losses":1,"played":1,"end_reason":null,"bets":[{"type":"six","amount":7}]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('P9HEVK75SF',1,1800000000,247,'{"kind":"opened","message":["The table is open."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null}');
INSERT INTO "events" VALUES('P9HEVK75SF',2,1800000000,439,'{"kind":"joined","message":[1," sits down."],"state":null,"draws":null,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',1,1800000000,381,'{"kind":"opened","message":["The table is open."],"state":null,"draws":0,"draws_at":null,"commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[],"results":[],"proof":null,"match":{"status":"waiting","amount":null,"pot":0,"sides":[],"to_move":[]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',2,1800000000,573,'{"kind":"joined","message":[1," sits down."],"state":null,"draws":0,"draws_at":null,"commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null,"match":{"status":"waiting","amount":null,"pot":0,"sides":[],"to_move":[]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',3,1800000000,573,'{"kind":"joined","message":[2," sits down."],"state":null,"draws":0,"draws_at":null,"commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null,"match":{"status":"waiting","amount":null,"pot":0,"sides":[],"to_move":[]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',4,1800000000,601,'{"kind":"moved","message":[1," enters for $5."],"state":null,"draws":0,"draws_at":null,"commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"waiting","amount":5,"pot":5,"sides":[1],"to_move":[]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',5,1800000000,622,'{"kind":"moved","message":[2," enters for $5."],"state":null,"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"waiting","amount":5,"pot":10,"sides":[1,2],"to_move":[]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',6,1800000000,448,'{"kind":"moved","message":["The match begins."],"state":{"scores":[0,0],"turn":0,"points":0,"last_roll":null},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[2,1],"to_move":[0]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',7,1800000000,762,'{"kind":"moved","message":[2," rolls a 2, for 2 this turn."],"state":{"scores":[0,0],"turn":0,"points":2,"last_roll":2},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[2,1],"to_move":[0]},"secret":{"side":0,"action":"rolls","body":{},"autoplay":false,"place":[3,2,2]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',8,1800000000,762,'{"kind":"moved","message":[2," rolls a 2, for 4 this turn."],"state":{"scores":[0,0],"turn":0,"points":4,"last_roll":2},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[2,1],"to_move":[0]},"secret":{"side":0,"action":"rolls","body":{},"autoplay":false,"place":[4,2,3]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',9,1800000000,762,'{"kind":"moved","message":[2," rolls a 4, for 8 this turn."],"state":{"scores":[0,0],"turn":0,"points":8,"last_roll":4},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[2,1],"to_move":[0]},"secret":{"side":0,"action":"rolls","body":{},"autoplay":false,"place":[5,2,4]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',10,1800000000,765,'{"kind":"moved","message":[2," rolls a 1, and loses the turn."],"state":{"scores":[0,0],"turn":1,"points":0,"last_roll":1},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[2,1],"to_move":[1]},"secret":{"side":0,"action":"rolls","body":{},"autoplay":false,"place":[6,2,5]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',11,1800000000,762,'{"kind":"moved","message":[1," rolls a 4, for 4 this turn."],"state":{"scores":[0,0],"turn":1,"points":4,"last_roll":4},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[2,1],"to_move":[1]},"secret":{"side":1,"action":"rolls","body":{},"autoplay":false,"place":[7,1,2]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',12,1800000000,762,'{"kind":"moved","message":[1," rolls a 2, for 6 this turn."],"state":{"scores":[0,0],"turn":1,"points":6,"last_roll":2},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[2,1],"to_move":[1]},"secret":{"side":1,"action":"rolls","body":{},"autoplay":false,"place":[8,1,3]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',13,1800000000,764,'{"kind":"moved","message":[1," rolls a 6, for 12 this turn."],"state":{"scores":[0,0],"turn":1,"points":12,"last_roll":6},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[2,1],"to_move":[1]},"secret":{"side":1,"action":"rolls","body":{},"autoplay":false,"place":[9,1,4]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',14,1800000000,743,'{"kind":"moved","message":[1," holds, and has 12 points."],"state":{"scores":[0,12],"turn":1,"points":0,"last_roll":6},"draws":0,"draws_at":null,"commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[2,1],"to_move":[]},"secret":{"side":1,"action":"holds","body":{},"autoplay":false,"place":[10,1,5]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',15,1800000000,1915,'{"kind":"drawn","message":["The match is over."],"state":{"scores":[0,12],"turn":1,"points":0,"last_roll":6},"draws":1,"draws_at":null,"commitment":"076415695902b68dc0ba20cd5b8d273a73589cb9c802d4b85db72f8a231e69eb","seats":[{"number":2,"status":"active","net":-5,"wins":0,"losses":1,"played":1,"end_reason":null,"bets":[]},{"number":1,"status":"active","net":5,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[]}],"results":[[2,-5],[1,5]],"proof":{"commitment":"79e222bb9463ce7be67231ca3749485f5ee31f83f96c88fbd9be5b1f1e8b921f","server_seed":"db6dc6ed3327e7e67622f51c40cf0ab300c7dac20ea99831bbd2a53ddfeb7a3a","nonce":10},"result":null,"outcome":null,"fates":[[1," wins $5."],[2," loses $5."]],"replay":{"amount":5,"entries":[1,2],"sides":[2,1],"first_event":6,"nonce":0,"moves":[{"event":7,"autoplay":false,"side":0,"action":"rolls","body":{}},{"event":8,"autoplay":false,"side":0,"action":"rolls","body":{}},{"event":9,"autoplay":false,"side":0,"action":"rolls","body":{}},{"event":10,"autoplay":false,"side":0,"action":"rolls","body":{}},{"event":11,"autoplay":false,"side":1,"action":"rolls","body":{}},{"event":12,"autoplay":false,"side":1,"action":"rolls","body":{}},{"event":13,"autoplay":false,"side":1,"action":"rolls","body":{}},{"event":14,"autoplay":false,"side":1,"action":"holds","body":{}}],"winners":[1],"void":null},"match":{"status":"waiting","amount":null,"pot":0,"sides":[],"to_move":[]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',16,1800000000,652,'{"kind":"moved","message":[1," enters for $40."],"state":{"scores":[0,12],"turn":1,"points":0,"last_roll":6},"draws":1,"draws_at":null,"commitment":"076415695902b68dc0ba20cd5b8d273a73589cb9c802d4b85db72f8a231e69eb","seats":[{"number":1,"status":"active","net":5,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[{"type":"entry","amount":40}]}],"results":[],"proof":null,"match":{"status":"waiting","amount":40,"pot":40,"sides":[1],"to_move":[]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',17,1800000000,673,'{"kind":"moved","message":[2," enters for $40."],"state":{"scores":[0,12],"turn":1,"points":0,"last_roll":6},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":"076415695902b68dc0ba20cd5b8d273a73589cb9c802d4b85db72f8a231e69eb","seats":[{"number":2,"status":"active","net":-5,"wins":0,"losses":1,"played":1,"end_reason":null,"bets":[{"type":"entry","amount":40}]}],"results":[],"proof":null,"match":{"status":"waiting","amount":40,"pot":80,"sides":[1,2],"to_move":[]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',18,1800000000,449,'{"kind":"moved","message":["The match begins."],"state":{"scores":[0,0],"turn":0,"points":0,"last_roll":null},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":"076415695902b68dc0ba20cd5b8d273a73589cb9c802d4b85db72f8a231e69eb","seats":[],"results":[],"proof":null,"match":{"status":"playing","amount":40,"pot":80,"sides":[2,1],"to_move":[0]}}');
INSERT INTO "events" VALUES('4BFBWGZ1Q7',19,1800000000,766,'{"kind":"moved","message":[2," rolls a 5, for 5 this turn."],"state":{"scores":[0,0],"turn":0,"points":5,"last_roll":5},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":"076415695902b68dc0ba20cd5b8d273a73589cb9c802d4b85db72f8a231e69eb","seats":[{"number":2,"status":"active","net":-5,"wins":0,"losses":1,"played":1,"end_reason":null,"bets":[{"type":"entry","amount":40}]}],"results":[],"proof":null,"match":{"status":"playing","amount":40,"pot":80,"sides":[2,1],"to_move":[0]},"secret":{"side":0,"action":"rolls","body":{},"autoplay":false,"place":[15,2,8]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',1,1800000000,319,'{"kind":"opened","message":["The table is open."],"state":null,"draws":0,"draws_at":null,"commitment":null,"seats":[],"results":[],"proof":null,"match":{"status":"waiting","amount":null,"pot":0,"sides":[],"to_move":[]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',2,1800000000,511,'{"kind":"joined","message":[1," sits down."],"state":null,"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null,"match":{"status":"waiting","amount":null,"pot":0,"sides":[],"to_move":[]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',3,1800000000,511,'{"kind":"joined","message":[2," sits down."],"state":null,"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null,"match":{"status":"waiting","amount":null,"pot":0,"sides":[],"to_move":[]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',4,1800000000,539,'{"kind":"moved","message":[1," enters for $5."],"state":null,"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"waiting","amount":5,"pot":5,"sides":[1],"to_move":[]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',5,1800000000,560,'{"kind":"moved","message":[2," enters for $5."],"state":null,"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":2,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"waiting","amount":5,"pot":10,"sides":[1,2],"to_move":[]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',6,1800000000,386,'{"kind":"moved","message":["The match begins."],"state":{"scores":[0,0],"turn":0,"points":0,"last_roll":null},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[1,2],"to_move":[0]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',7,1800000000,700,'{"kind":"moved","message":[1," rolls a 6, for 6 this turn."],"state":{"scores":[0,0],"turn":0,"points":6,"last_roll":6},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[1,2],"to_move":[0]},"secret":{"side":0,"action":"rolls","body":{},"autoplay":false,"place":[3,1,2]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',8,1800000000,702,'{"kind":"moved","message":[1," rolls a 5, for 11 this turn."],"state":{"scores":[0,0],"turn":0,"points":11,"last_roll":5},"draws":0,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[1,2],"to_move":[0]},"secret":{"side":0,"action":"rolls","body":{},"autoplay":false,"place":[4,1,3]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',9,1800000000,680,'{"kind":"moved","message":[1," holds, and has 11 points."],"state":{"scores":[11,0],"turn":0,"points":0,"last_roll":5},"draws":0,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":5}]}],"results":[],"proof":null,"match":{"status":"playing","amount":5,"pot":10,"sides":[1,2],"to_move":[]},"secret":{"side":0,"action":"holds","body":{},"autoplay":false,"place":[5,1,4]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',10,1800000000,1354,'{"kind":"drawn","message":["The match is over."],"state":{"scores":[11,0],"turn":0,"points":0,"last_roll":5},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":5,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[]},{"number":2,"status":"active","net":-5,"wins":0,"losses":1,"played":1,"end_reason":null,"bets":[]}],"results":[[1,5],[2,-5]],"proof":null,"result":null,"outcome":null,"fates":[[1," wins $5."],[2," loses $5."]],"replay":{"amount":5,"entries":[1,2],"sides":[1,2],"first_event":6,"nonce":0,"moves":[{"event":7,"autoplay":false,"side":0,"action":"rolls","body":{}},{"event":8,"autoplay":false,"side":0,"action":"rolls","body":{}},{"event":9,"autoplay":false,"side":0,"action":"holds","body":{}}],"winners":[0],"void":null},"match":{"status":"waiting","amount":null,"pot":0,"sides":[],"to_move":[]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',11,1800000000,590,'{"kind":"moved","message":[1," enters for $20."],"state":{"scores":[11,0],"turn":0,"points":0,"last_roll":5},"draws":1,"draws_at":null,"commitment":null,"seats":[{"number":1,"status":"active","net":5,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[{"type":"entry","amount":20}]}],"results":[],"proof":null,"match":{"status":"waiting","amount":20,"pot":20,"sides":[1],"to_move":[]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',12,1800000000,611,'{"kind":"moved","message":[2," enters for $20."],"state":{"scores":[11,0],"turn":0,"points":0,"last_roll":5},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":2,"status":"active","net":-5,"wins":0,"losses":1,"played":1,"end_reason":null,"bets":[{"type":"entry","amount":20}]}],"results":[],"proof":null,"match":{"status":"waiting","amount":20,"pot":40,"sides":[1,2],"to_move":[]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',13,1800000000,387,'{"kind":"moved","message":["The match begins."],"state":{"scores":[0,0],"turn":0,"points":0,"last_roll":null},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[],"results":[],"proof":null,"match":{"status":"playing","amount":20,"pot":40,"sides":[1,2],"to_move":[0]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',14,1800000000,703,'{"kind":"moved","message":[1," rolls a 3, for 3 this turn."],"state":{"scores":[0,0],"turn":0,"points":3,"last_roll":3},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":1,"status":"active","net":5,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[{"type":"entry","amount":20}]}],"results":[],"proof":null,"match":{"status":"playing","amount":20,"pot":40,"sides":[1,2],"to_move":[0]},"secret":{"side":0,"action":"rolls","body":{},"autoplay":false,"place":[10,1,7]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',15,1800000000,706,'{"kind":"moved","message":[1," rolls a 1, and loses the turn."],"state":{"scores":[0,0],"turn":1,"points":0,"last_roll":1},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":1,"status":"active","net":5,"wins":1,"losses":0,"played":1,"end_reason":null,"bets":[{"type":"entry","amount":20}]}],"results":[],"proof":null,"match":{"status":"playing","amount":20,"pot":40,"sides":[1,2],"to_move":[1]},"secret":{"side":0,"action":"rolls","body":{},"autoplay":false,"place":[11,1,8]}}');
INSERT INTO "events" VALUES('ZPBGA4PFHE',16,1800000000,704,'{"kind":"moved","message":[2," rolls a 4, for 4 this turn."],"state":{"scores":[0,0],"turn":1,"points":4,"last_roll":4},"draws":1,"draws_at":"2027-01-15T08:00:30Z","commitment":null,"seats":[{"number":2,"status":"active","net":-5,"wins":0,"losses":1,"played":1,"end_reason":null,"bets":[{"type":"entry","amount":20}]}],"results":[],"proof":null,"match":{"status":"playing","amount":20,"pot":40,"sides":[1,2],"to_move":[1]},"secret":{"side":1,"action":"rolls","body":{},"autoplay":false,"place":[12,2,4]}}');
INSERT INTO "events" VALUES('YN55R9Z98B',1,1800000000,381,'{"kind":"opened","message":["The table is open."],"state":null,"draws":0,"draws_at":null,"commitment":"2498018b0a697806603ba464e0f753c77277e2f595e1d41e3c71d9d05ed2ea43","seats":[],"results":[],"proof":null,"match":{"status":"waiting","amount":null,"pot":0,"sides":[],"to_move":[]}}');
INSERT INTO "events" VALUES('YN55R9Z98B',2,1800000000,573,'{"kind":"joined","message":[1," sits down."],"state":null,"draws":0,"draws_at":null,"commitment":"2498018b0a697806603ba464e0f753c77277e2f595e1d41e3c71d9d05ed2ea43","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[]}],"results":[],"proof":null,"match":{"status":"waiting","amount":null,"pot":0,"sides":[],"to_move":[]}}');
INSERT INTO "events" VALUES('YN55R9Z98B',3,1800000000,601,'{"kind":"moved","message":[1," enters for $9."],"state":null,"draws":0,"draws_at":null,"commitment":"2498018b0a697806603ba464e0f753c77277e2f595e1d41e3c71d9d05ed2ea43","seats":[{"number":1,"status":"active","net":0,"wins":0,"losses":0,"played":0,"end_reason":null,"bets":[{"type":"entry","amount":9}]}],"results":[],"proof":null,"match":{"status":"waiting","amount":9,"pot":9,"sides":[1],"to_move":[]}}');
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
	job TEXT, timezone TEXT, max_stake BIGINT, 
	PRIMARY KEY (name)
);
INSERT INTO "groups" VALUES('club',NULL,NULL,NULL,'{amount} gold',NULL,'{"craps": {"max_bet": 50}}',1,'{"craps": 1}',1800000000,1000,NULL,NULL,NULL);
INSERT INTO "groups" VALUES('site',NULL,NULL,NULL,NULL,NULL,'{}',1,'{}',0,0,NULL,'Asia/Tokyo',NULL);
INSERT INTO "groups" VALUES('inn',NULL,NULL,NULL,NULL,NULL,'{}',1,'{}',0,0,NULL,NULL,40);
CREATE TABLE idempotency_keys (
	id INTEGER NOT NULL, 
	slot BLOB NOT NULL, 
	fingerprint BLOB NOT NULL, 
	answer BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "idempotency_keys" VALUES(1,X'363A6B657074',X'1EC5251CA667D88B322F830F49F45F5B',X'7B226E756D626572223A342C22616374696F6E223A22726F6C6C73222C2272657175657374223A7B7D2C226E6F6E6365223A332C22636C69656E745F73656564223A22222C22726573756C74223A7B2264696365223A5B322C325D2C22746F74616C223A342C22706F696E74223A6E756C6C2C22736574746C656D656E7473223A5B7B2274797065223A2270617373222C22616D6F756E74223A352C226F7574636F6D65223A2277696E222C226E6574223A352C227374617973223A66616C73657D2C7B2274797065223A22706173735F6F646473222C22616D6F756E74223A31302C226F7574636F6D65223A2277696E222C226E6574223A32302C227374617973223A66616C73657D2C7B2274797065223A22686F70222C2264696365223A5B322C325D2C22616D6F756E74223A312C226F7574636F6D65223A2277696E222C226E6574223A33302C227374617973223A66616C73657D5D7D2C226F7574636F6D65223A2277696E222C227374616B65223A302C227061796F7574223A37312C226E6574223A35352C2262616C616E6365223A3134322C226D657373616765223A22596F7520726F6C6C6564203220616E64203220666F7220342E20596F7520776F6E2120596F7572206265747320776F6E202435352E20596F75206E6F77206861766520243134322E222C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C2273657373696F6E223A7B226964223A226335303035326163643137383936656239346233373061663837306162616433222C2267616D65223A226372617073222C22737461747573223A22616374697665222C22656E645F726561736F6E223A6E756C6C2C2276657273696F6E223A342C2262616C616E6365223A3134322C2277696E73223A312C226C6F73736573223A302C22707573686573223A302C226D657373616765223A22596F7520726F6C6C6564203220616E64203220666F7220342E20596F7520776F6E2120596F7572206265747320776F6E202435352E20596F75206E6F77206861766520243134322E222C226F7074696F6E73223A7B226669656C645F7477656C7665223A322C22636F6D6D697373696F6E223A226578616374222C226D696E5F626574223A312C226D61785F626574223A313030303030303030302C226D61785F6F646473223A322C226D696E5F736964655F626574223A6E756C6C7D2C227374617465223A7B22706F696E74223A6E756C6C2C226C6173745F64696365223A5B322C325D2C2262657473223A5B7B2274797065223A2266697265222C22616D6F756E74223A312C22776F726B696E67223A747275652C226C6F636B6564223A747275652C2270726F6772657373223A5B345D7D2C7B2274797065223A22616C6C5F736D616C6C222C22616D6F756E74223A312C22776F726B696E67223A747275652C226C6F636B6564223A747275652C2270726F6772657373223A5B342C365D7D2C7B2274797065223A22706C616365222C226E756D626572223A382C22616D6F756E74223A362C22776F726B696E67223A747275652C226C6F636B6564223A66616C73657D2C7B2274797065223A22636F6D65222C226E756D626572223A362C22616D6F756E74223A352C22776F726B696E67223A747275652C226C6F636B6564223A747275657D5D2C22616C6C6F7765645F62657473223A5B7B2274797065223A2270617373222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22646F6E745F70617373222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22636F6D655F6F646473222C226E756D62657273223A5B365D2C226D696E223A352C226D6178223A31302C22756E6974223A357D2C7B2274797065223A22706C616365222C226E756D62657273223A5B342C352C392C31305D2C226D696E223A352C226D6178223A313030303030303030302C22756E6974223A357D2C7B2274797065223A22706C616365222C226E756D62657273223A5B365D2C226D696E223A362C226D6178223A3939393939393939362C22756E6974223A367D2C7B2274797065223A22706C616365222C226E756D62657273223A5B385D2C226D696E223A362C226D6178223A3939393939393939302C22756E6974223A367D2C7B2274797065223A22627579222C226E756D62657273223A5B342C352C362C382C392C31305D2C226D696E223A32302C226D6178223A313030303030303030302C22756E6974223A32307D2C7B2274797065223A226C6179222C226E756D62657273223A5B342C31305D2C226D696E223A34302C226D6178223A313030303030303030302C22756E6974223A34307D2C7B2274797065223A226C6179222C226E756D62657273223A5B352C395D2C226D696E223A33302C226D6178223A3939393939393939302C22756E6974223A33307D2C7B2274797065223A226C6179222C226E756D62657273223A5B362C385D2C226D696E223A32342C226D6178223A3939393939393938342C22756E6974223A32347D2C7B2274797065223A2268617264776179222C226E756D62657273223A5B342C362C382C31305D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A226269675F736978222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A226269675F6569676874222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A226669656C64222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22616E795F736576656E222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22616E795F6372617073222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A2274776F222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A227468726565222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22656C6576656E222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A227477656C7665222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22686F70222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A312C2264696365223A5B5B312C315D2C5B312C325D2C5B312C335D2C5B312C345D2C5B312C355D2C5B312C365D2C5B322C325D2C5B322C335D2C5B322C345D2C5B322C355D2C5B322C365D2C5B332C335D2C5B332C345D2C5B332C355D2C5B332C365D2C5B342C345D2C5B342C355D2C5B342C365D2C5B352C355D2C5B352C365D2C5B362C365D5D7D2C7B2274797065223A22686F726E222C226E756D62657273223A5B5D2C226D696E223A342C226D6178223A313030303030303030302C22756E6974223A347D2C7B2274797065223A22776F726C64222C226E756D62657273223A5B5D2C226D696E223A352C226D6178223A313030303030303030302C22756E6974223A357D2C7B2274797065223A22635F616E645F65222C226E756D62657273223A5B5D2C226D696E223A322C226D6178223A313030303030303030302C22756E6974223A327D5D7D2C22616374696F6E73223A5B22726F6C6C73222C2262657473222C2274616B65646F776E73222C2271756974225D2C226368616E6365223A7B226D6F6465223A227363726970746564222C22636F6D6D69746D656E74223A6E756C6C2C22636C69656E745F73656564223A22222C226E6F6E6365223A332C227365727665725F73656564223A6E756C6C7D2C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C22757064617465645F6174223A22323032372D30312D31355430383A30303A30305A222C227461626C65223A6E756C6C7D7D',1800000000);
INSERT INTO "idempotency_keys" VALUES(2,X'373A6B657074',X'22887FC7BAC4005F9ABA52C4E56A0FD1',X'7B226E756D626572223A312C22616374696F6E223A227370696E73222C2272657175657374223A7B2262657473223A5B7B2274797065223A22726564222C22616D6F756E74223A327D5D7D2C226E6F6E6365223A312C22636C69656E745F73656564223A22222C22726573756C74223A7B226E756D626572223A223030222C22636F6C6F72223A22677265656E222C22736574746C656D656E7473223A5B7B2274797065223A22726564222C22616D6F756E74223A322C226F7574636F6D65223A226C6F7365222C226E6574223A2D317D5D7D2C226F7574636F6D65223A226C6F7365222C227374616B65223A322C227061796F7574223A312C226E6574223A2D312C2262616C616E6365223A39392C226D657373616765223A225468652062616C6C206C616E6473206F6E20303020677265656E2E20596F75206C6F73652024312E20596F75206E6F772068617665202439392E222C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C2273657373696F6E223A7B226964223A223464623437336239386535363764613530316137353761626662353635396639222C2267616D65223A22726F756C65747465222C22737461747573223A22616374697665222C22656E645F726561736F6E223A6E756C6C2C2276657273696F6E223A312C2262616C616E6365223A39392C2277696E73223A302C226C6F73736573223A312C22707573686573223A302C226D657373616765223A225468652062616C6C206C616E6473206F6E20303020677265656E2E20596F75206C6F73652024312E20596F75206E6F772068617665202439392E222C226F7074696F6E73223A7B22776865656C223A22616D65726963616E222C226C615F70617274616765223A747275652C226D696E5F626574223A312C226D61785F626574223A313030303030303030307D2C227374617465223A7B226C6173745F6E756D626572223A223030227D2C22616374696F6E73223A5B227370696E73222C2271756974225D2C226368616E6365223A7B226D6F6465223A227363726970746564222C22636F6D6D69746D656E74223A6E756C6C2C22636C69656E745F73656564223A22222C226E6F6E6365223A312C227365727665725F73656564223A6E756C6C7D2C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C22757064617465645F6174223A22323032372D30312D31355430383A30303A30305A222C227461626C65223A6E756C6C7D7D',1800000000);
INSERT INTO "idempotency_keys" VALUES(3,X'353A6B657074',X'AC63D707E304AB0434BAA75FE73F73E9',X'7B226E756D626572223A312C22616374696F6E223A227370696E73222C2272657175657374223A7B22636C69656E745F73656564223A22C3A9222C22626574223A226576656E227D2C226E6F6E6365223A312C22636C69656E745F73656564223A22C3A9222C22726573756C74223A7B22626574223A226576656E222C226E756D626572223A31337D2C226F7574636F6D65223A226C6F7365222C227374616B65223A352C227061796F7574223A302C226E6574223A2D352C2262616C616E6365223A3939352C226D657373616765223A2254686520776865656C20636F6D65732075702031332E20536F7272792C20796F75206C6F73652E20596F75206E6F77206861766520243939352E222C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C2273657373696F6E223A7B226964223A226537633130323863343061343737353436303832393137373333656131313133222C2267616D65223A2273696D706C652D726F756C65747465222C22737461747573223A22616374697665222C22656E645F726561736F6E223A6E756C6C2C2276657273696F6E223A312C2262616C616E6365223A3939352C2277696E73223A302C226C6F73736573223A312C22707573686573223A302C226D657373616765223A2254686520776865656C20636F6D65732075702031332E20536F7272792C20796F75206C6F73652E20596F75206E6F77206861766520243939352E222C226F7074696F6E73223A7B7D2C227374617465223A7B226C6173745F6E756D626572223A31337D2C22616374696F6E73223A5B227370696E73222C2271756974225D2C226368616E6365223A7B226D6F6465223A2266616972222C22636F6D6D69746D656E74223A2236383762626637343036373465653839663530353338383664346564356464363164346266396232666434666138643337663136386265373036303039313962222C22636C69656E745F73656564223A22C3A9222C226E6F6E6365223A312C227365727665725F73656564223A6E756C6C7D2C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C22757064617465645F6174223A22323032372D30312D31355430383A30303A30305A222C227461626C65223A6E756C6C7D7D',1800000000);
INSERT INTO "idempotency_keys" VALUES(4,X'383A6B657074',X'5872CEF6C06BAFD55F048F4A44B7B230',X'7B226E756D626572223A312C22616374696F6E223A22726F6C6C73222C2272657175657374223A7B22626574223A226F766572222C22616D6F756E74223A377D2C226E6F6E6365223A312C22636C69656E745F73656564223A22222C22726573756C74223A7B22626574223A226F766572222C2264696365223A5B342C365D2C22746F74616C223A31307D2C226F7574636F6D65223A2277696E222C227374616B65223A372C227061796F7574223A31342C226E6574223A372C2262616C616E6365223A313030372C226D657373616765223A22596F7520626574202437206F6E206F76657220372C20616E6420746865206469636520746F74616C2031302E20596F752077696E2024372E20596F75206E6F7720686176652024312C3030372E222C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C2273657373696F6E223A7B226964223A223263383065663938633239646466623264313031303432613663613936313463222C2267616D65223A226F7665722D756E646572222C22737461747573223A22616374697665222C22656E645F726561736F6E223A6E756C6C2C2276657273696F6E223A312C2262616C616E6365223A313030372C2277696E73223A312C226C6F73736573223A302C22707573686573223A302C226D657373616765223A22596F7520626574202437206F6E206F76657220372C20616E6420746865206469636520746F74616C2031302E20596F752077696E2024372E20596F75206E6F7720686176652024312C3030372E222C226F7074696F6E73223A7B226D696E5F626574223A312C226D61785F626574223A313030303030303030307D2C227374617465223A7B226C6173745F64696365223A5B342C365D7D2C22616374696F6E73223A5B22726F6C6C73222C2271756974225D2C226368616E6365223A7B226D6F6465223A2266616972222C22636F6D6D69746D656E74223A2236663033353533393634613164326465633033666539633461393435346230653130663263383164663361363837333335323639343036613063313863393038222C22636C69656E745F73656564223A22222C226E6F6E6365223A312C227365727665725F73656564223A6E756C6C7D2C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C22757064617465645F6174223A22323032372D30312D31355430383A30303A30305A222C227461626C65223A6E756C6C7D7D',1800000000);
INSERT INTO "idempotency_keys" VALUES(5,X'393A6B657074',X'D88A00B8CF379872A28761B9D4911DEC',X'7B226E756D626572223A312C22616374696F6E223A22726F6C6C73222C2272657175657374223A7B7D2C226E6F6E6365223A312C22636C69656E745F73656564223A22222C22726573756C74223A7B2264696365223A5B352C325D2C22746F74616C223A372C22706F696E74223A6E756C6C2C22736574746C656D656E7473223A5B5D7D2C226F7574636F6D65223A2277696E222C227374616B65223A302C227061796F7574223A302C226E6574223A302C2262616C616E6365223A3130302C226D657373616765223A22596F7520726F6C6C6564203520616E64203220666F7220372E20596F7520776F6E21222C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C2273657373696F6E223A7B226964223A226466613361343164393436636232343338633436353965323064656462336131222C2267616D65223A226372617073222C22737461747573223A22616374697665222C22656E645F726561736F6E223A6E756C6C2C2276657273696F6E223A312C2262616C616E6365223A3130302C2277696E73223A312C226C6F73736573223A302C22707573686573223A302C226D657373616765223A22596F7520726F6C6C6564203520616E64203220666F7220372E20596F7520776F6E21222C226F7074696F6E73223A7B226669656C645F7477656C7665223A322C22636F6D6D697373696F6E223A226578616374222C226D696E5F626574223A312C226D61785F626574223A313030303030303030302C226D61785F6F646473223A22332D342D35222C226D696E5F736964655F626574223A6E756C6C7D2C227374617465223A7B22706F696E74223A6E756C6C2C226C6173745F64696365223A5B352C325D2C2262657473223A5B5D2C22616C6C6F7765645F62657473223A5B7B2274797065223A2270617373222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22646F6E745F70617373222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22706C616365222C226E756D62657273223A5B342C352C392C31305D2C226D696E223A352C226D6178223A313030303030303030302C22756E6974223A357D2C7B2274797065223A22706C616365222C226E756D62657273223A5B362C385D2C226D696E223A362C226D6178223A3939393939393939362C22756E6974223A367D2C7B2274797065223A22627579222C226E756D62657273223A5B342C352C362C382C392C31305D2C226D696E223A32302C226D6178223A313030303030303030302C22756E6974223A32307D2C7B2274797065223A226C6179222C226E756D62657273223A5B342C31305D2C226D696E223A34302C226D6178223A313030303030303030302C22756E6974223A34307D2C7B2274797065223A226C6179222C226E756D62657273223A5B352C395D2C226D696E223A33302C226D6178223A3939393939393939302C22756E6974223A33307D2C7B2274797065223A226C6179222C226E756D62657273223A5B362C385D2C226D696E223A32342C226D6178223A3939393939393938342C22756E6974223A32347D2C7B2274797065223A2268617264776179222C226E756D62657273223A5B342C362C382C31305D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A226269675F736978222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A226269675F6569676874222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A226669656C64222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22616E795F736576656E222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22616E795F6372617073222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A2274776F222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A227468726565222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22656C6576656E222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A227477656C7665222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22686F70222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A312C2264696365223A5B5B312C315D2C5B312C325D2C5B312C335D2C5B312C345D2C5B312C355D2C5B312C365D2C5B322C325D2C5B322C335D2C5B322C345D2C5B322C355D2C5B322C365D2C5B332C335D2C5B332C345D2C5B332C355D2C5B332C365D2C5B342C345D2C5B342C355D2C5B342C365D2C5B352C355D2C5B352C365D2C5B362C365D5D7D2C7B2274797065223A22686F726E222C226E756D62657273223A5B5D2C226D696E223A342C226D6178223A313030303030303030302C22756E6974223A347D2C7B2274797065223A22776F726C64222C226E756D62657273223A5B5D2C226D696E223A352C226D6178223A313030303030303030302C22756E6974223A357D2C7B2274797065223A22635F616E645F65222C226E756D62657273223A5B5D2C226D696E223A322C226D6178223A313030303030303030302C22756E6974223A327D2C7B2274797065223A22616C6C5F736D616C6C222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22616C6C5F74616C6C222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D2C7B2274797065223A22616C6C5F6E756D62657273222C226E756D62657273223A5B5D2C226D696E223A312C226D6178223A313030303030303030302C22756E6974223A317D5D7D2C22616374696F6E73223A5B22726F6C6C73222C2262657473222C2271756974225D2C226368616E6365223A7B226D6F6465223A22736565646564222C22636F6D6D69746D656E74223A6E756C6C2C22636C69656E745F73656564223A22222C226E6F6E6365223A312C227365727665725F73656564223A6E756C6C7D2C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C22757064617465645F6174223A22323032372D30312D31355430383A30303A30305A222C227461626C65223A6E756C6C7D7D',1800000000);
INSERT INTO "idempotency_keys" VALUES(6,X'67726F75702D636332353835646637346563646238623433653364396631663739336565396363643231643631376134396538653536393863623565303532633435336461633A6B657074',X'5AEE866EEF8EE5404E37F3106DE14EFC',X'7B226964223A22636C7562222C22706C6179657273223A312C227374617274696E675F6368697073223A313030302C22626F6E75735F6368697073223A3130302C22626F6E75735F686F757273223A32342E302C226D6F6E6579223A227B616D6F756E747D20676F6C64222C227461626C655F7365636F6E6473223A33302C2274696D657A6F6E65223A22555443222C226D61785F7374616B65223A302C226F7074696F6E73223A7B226372617073223A7B226D61785F626574223A35307D7D7D',1800000000);
INSERT INTO "idempotency_keys" VALUES(7,X'7461626C65203442375744414E4D30503A6B657074',X'BE91D16AA6189B825E812B1F310B3F59',X'36',1800000000);
INSERT INTO "idempotency_keys" VALUES(8,X'7461626C65204454583533454A3744333A6B657074',X'8562C87AC2A47E3EE3B3D90A62B8799E',X'36',1800000000);
INSERT INTO "idempotency_keys" VALUES(9,X'7461626C652034384B455045483934543A6B657074',X'46D8EAB025C51BAE6678D9D5C39185E0',X'36',1800000000);
INSERT INTO "idempotency_keys" VALUES(10,X'32393A6B657074',X'EEFB45275C72406242F1FCF9C10EBB5B',X'7B226E756D626572223A332C22616374696F6E223A226465616C73222C2272657175657374223A7B22636C69656E745F73656564223A226D696E65222C22616D6F756E74223A33307D2C226E6F6E6365223A322C22636C69656E745F73656564223A226D696E65222C22726573756C74223A6E756C6C2C226F7574636F6D65223A6E756C6C2C227374616B65223A33302C227061796F7574223A302C226E6574223A302C2262616C616E6365223A3936352C226D657373616765223A22596F7572206361726420697320362E2053746179206F7220646F75626C653F222C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C2273657373696F6E223A7B226964223A223263626138646137356365323061623261383330303237646162373233383831222C2267616D65223A22686967682D63617264222C22737461747573223A22616374697665222C22656E645F726561736F6E223A6E756C6C2C2276657273696F6E223A332C2262616C616E6365223A3936352C2277696E73223A312C226C6F73736573223A302C22707573686573223A302C226D657373616765223A22596F7572206361726420697320362E2053746179206F7220646F75626C653F222C226F7074696F6E73223A7B226D696E5F626574223A312C226D61785F626574223A313030303030303030307D2C227374617465223A7B22796F75725F63617264223A362C226465616C6572735F63617264223A6E756C6C2C22626574223A33307D2C22616374696F6E73223A5B226465636973696F6E73222C2271756974225D2C226368616E6365223A7B226D6F6465223A2266616972222C22636F6D6D69746D656E74223A2235373435346230383463656166613439646132373933663965386461653165653134323338633934356131346439313734333931623339306138356337323566222C22636C69656E745F73656564223A226D696E65222C226E6F6E6365223A322C227365727665725F73656564223A6E756C6C7D2C22637265617465645F6174223A22323032372D30312D31355430383A30303A30305A222C22757064617465645F6174223A22323032372D30312D31355430383A30303A30305A222C227461626C65223A6E756C6C7D7D',1800000000);
CREATE TABLE installation (
	id INTEGER NOT NULL, 
	secret TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "installation" VALUES(1,'3d92b3e5ad57eaae72f9f2426e6bf1a44935f0403cde0b9d2a7b72259b3ae79e');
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
INSERT INTO "ledger" VALUES(4,1,'opening',1000,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(5,1,'opening',1000,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(5,2,'move',-5,995,1800000000,'simple-roulette','e7c1028c40a477546082917733ea1113',1,NULL,NULL);
INSERT INTO "ledger" VALUES(8,1,'opening',1000,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(8,2,'move',7,1007,1800000000,'over-under','2c80ef98c29ddfb2d101042a6ca9614c',1,NULL,NULL);
INSERT INTO "ledger" VALUES(8,3,'bonus',100,1107,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(8,4,'adjustment',-3,1104,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(8,5,'transfer',-9,1095,1800000000,NULL,NULL,NULL,NULL,11);
INSERT INTO "ledger" VALUES(11,1,'opening',1000,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(11,2,'transfer',9,1009,1800000000,NULL,NULL,NULL,NULL,8);
INSERT INTO "ledger" VALUES(12,1,'opening',1000,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(12,2,'move',5,1005,1800000000,'over-under','8ed116477e6bf45140eab486ab2fa29c',1,NULL,NULL);
INSERT INTO "ledger" VALUES(12,3,'reset',-5,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(12,4,'move',5,1005,1800000000,'over-under','fe1cb38dfe31bea4edc98f5d872a0a88',1,NULL,NULL);
INSERT INTO "ledger" VALUES(12,5,'move',-5,1000,1800000000,'craps','8SY6EJY0YE-e4939991235d8528366523d1e8b7b9ce',1,NULL,NULL);
INSERT INTO "ledger" VALUES(28,1,'opening',1000,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(28,2,'move',1,1001,1800000000,'slots','bc432ff4c246cd1df5b967a262af146b',1,NULL,NULL);
INSERT INTO "ledger" VALUES(29,1,'opening',1000,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(29,2,'move',-10,990,1800000000,'blackjack','a871b560603caf705a3b44b754863742',1,NULL,NULL);
INSERT INTO "ledger" VALUES(29,3,'move',-5,985,1800000000,'high-card','2cba8da75ce20ab2a830027dab723881',1,NULL,NULL);
INSERT INTO "ledger" VALUES(29,4,'move',10,995,1800000000,'high-card','2cba8da75ce20ab2a830027dab723881',2,NULL,NULL);
INSERT INTO "ledger" VALUES(29,5,'move',-30,965,1800000000,'high-card','2cba8da75ce20ab2a830027dab723881',3,NULL,NULL);
INSERT INTO "ledger" VALUES(29,6,'move',-1,964,1800000000,'chuck-a-luck','62XR1RNKB9-afbcc2338a11028598b6b26a8466511f',1,NULL,NULL);
INSERT INTO "ledger" VALUES(29,7,'move',-7,957,1800000000,'chuck-a-luck','62XR1RNKB9-afbcc2338a11028598b6b26a8466511f',3,NULL,NULL);
INSERT INTO "ledger" VALUES(31,1,'opening',1000,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(31,2,'move',-5,995,1800000000,'pig','4BFBWGZ1Q7-fdd04558665498edd2b231ca324c72dd',1,NULL,NULL);
INSERT INTO "ledger" VALUES(31,3,'move',10,1005,1800000000,'pig','4BFBWGZ1Q7-fdd04558665498edd2b231ca324c72dd',6,NULL,NULL);
INSERT INTO "ledger" VALUES(31,4,'move',-40,965,1800000000,'pig','4BFBWGZ1Q7-fdd04558665498edd2b231ca324c72dd',7,NULL,NULL);
INSERT INTO "ledger" VALUES(32,1,'opening',1000,1000,1800000000,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "ledger" VALUES(32,2,'move',-5,995,1800000000,'pig','4BFBWGZ1Q7-6e5c69e178ccc0cfb1d78b102303fe88',1,NULL,NULL);
INSERT INTO "ledger" VALUES(32,3,'move',-40,955,1800000000,'pig','4BFBWGZ1Q7-6e5c69e178ccc0cfb1d78b102303fe88',7,NULL,NULL);
CREATE TABLE moves (
	session_pk BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	move TEXT NOT NULL, 
	PRIMARY KEY (session_pk, number), 
	FOREIGN KEY(session_pk) REFERENCES sessions (pk)
);
INSERT INTO "moves" VALUES(1,1,'{"number":1,"action":"bets","request":{"bets":[{"type":"red","amount":2}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":2,"payout":0,"net":0,"balance":98,"message":"Your bets are up. You have $2 on the table and $98 in hand.","created_at":"2027-01-15T07:59:40Z"}');
INSERT INTO "moves" VALUES(1,2,'{"number":2,"action":"spins","request":{},"nonce":1,"client_seed":"","result":{"number":3,"color":"red","settlements":[{"type":"red","amount":2,"outcome":"win","net":2}]},"outcome":"win","stake":0,"payout":4,"net":2,"balance":102,"message":"The ball lands on 3 red. You win $2. You now have $102.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(3,1,'{"number":1,"action":"guesses","request":{"guess":"z"},"nonce":null,"client_seed":"","result":{"guess":"z","correct":false,"positions":[],"word":null},"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"Wrong guess: __ with 9 turns left.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(3,2,'{"number":2,"action":"guesses","request":{"guess":"o"},"nonce":null,"client_seed":"","result":{"guess":"o","correct":true,"positions":[0],"word":null},"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"Right guess: o_ with 8 turns left.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(3,3,'{"number":3,"action":"guesses","request":{"guess":"x"},"nonce":null,"client_seed":"","result":{"guess":"x","correct":true,"positions":[1],"word":"ox"},"outcome":"win","stake":0,"payout":0,"net":0,"balance":null,"message":"Right guess: ox with 7 turns left. Congratulations! You won. The word was ox.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(3,4,'{"number":4,"action":"words","request":{},"nonce":2,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"You have 10 turns to find a word of 3 letters: ___ Guess a letter or the whole word. Every guess costs a turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(3,5,'{"number":5,"action":"guesses","request":{"guess":"q"},"nonce":null,"client_seed":"","result":{"guess":"q","correct":false,"positions":[],"word":null},"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"Wrong guess: ___ with 9 turns left.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(4,1,'{"number":1,"action":"rolls","request":{"bets":[{"type":"pass","amount":5},{"type":"fire","amount":1},{"type":"all_small","amount":1},{"type":"place","number":8,"amount":6,"working":true}]},"nonce":1,"client_seed":"","result":{"dice":[2,2],"total":4,"point":4,"settlements":[]},"outcome":null,"stake":13,"payout":0,"net":0,"balance":87,"message":"You rolled 2 and 2 for 4. The point is 4, so keep rolling.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(4,2,'{"number":2,"action":"rolls","request":{"bets":[{"type":"come","amount":5},{"type":"pass_odds","amount":10}]},"nonce":2,"client_seed":"","result":{"dice":[3,3],"total":6,"point":4,"settlements":[]},"outcome":null,"stake":15,"payout":0,"net":0,"balance":72,"message":"You rolled 3 and 3 for 6. The point is 4, so keep rolling.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(4,3,'{"number":3,"action":"bets","request":{"bets":[{"type":"hop","dice":[2,2],"amount":1}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":1,"payout":0,"net":0,"balance":71,"message":"Your bets are up. You have $29 on the table and $71 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(4,4,'{"number":4,"action":"rolls","request":{},"nonce":3,"client_seed":"","result":{"dice":[2,2],"total":4,"point":null,"settlements":[{"type":"pass","amount":5,"outcome":"win","net":5,"stays":false},{"type":"pass_odds","amount":10,"outcome":"win","net":20,"stays":false},{"type":"hop","dice":[2,2],"amount":1,"outcome":"win","net":30,"stays":false}]},"outcome":"win","stake":0,"payout":71,"net":55,"balance":142,"message":"You rolled 2 and 2 for 4. You won! Your bets won $55. You now have $142.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(5,1,'{"number":1,"action":"spins","request":{"bets":[{"type":"red","amount":2}]},"nonce":1,"client_seed":"","result":{"number":"00","color":"green","settlements":[{"type":"red","amount":2,"outcome":"lose","net":-1}]},"outcome":"lose","stake":2,"payout":1,"net":-1,"balance":99,"message":"The ball lands on 00 green. You lose $1. You now have $99.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(6,1,'{"number":1,"action":"spins","request":{"client_seed":"é","bet":"even"},"nonce":1,"client_seed":"é","result":{"bet":"even","number":13},"outcome":"lose","stake":5,"payout":0,"net":-5,"balance":995,"message":"The wheel comes up 13. Sorry, you lose. You now have $995.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(7,1,'{"number":1,"action":"rolls","request":{"bet":"over","amount":7},"nonce":1,"client_seed":"","result":{"bet":"over","dice":[4,6],"total":10},"outcome":"win","stake":7,"payout":14,"net":7,"balance":1007,"message":"You bet $7 on over 7, and the dice total 10. You win $7. You now have $1,007.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(8,1,'{"number":1,"action":"rolls","request":{},"nonce":1,"client_seed":"","result":{"dice":[5,2],"total":7,"point":null,"settlements":[]},"outcome":"win","stake":0,"payout":0,"net":0,"balance":100,"message":"You rolled 5 and 2 for 7. You won!","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(9,1,'{"number":1,"action":"guesses","request":{"guess":"z"},"nonce":null,"client_seed":"","result":{"guess":"z","correct":false,"positions":[],"word":null},"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"Wrong guess: ___ with 1 turn left.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(10,1,'{"number":1,"action":"quit","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"The word was inculpates. You leave after 0 wins and 0 losses. Thank you for playing.","created_at":"2027-01-15T08:00:00Z","word":"inculpates"}');
INSERT INTO "moves" VALUES(11,1,'{"number":1,"action":"rolls","request":{"bet":"under","amount":5},"nonce":1,"client_seed":"","result":{"bet":"under","dice":[4,2],"total":6},"outcome":"win","stake":5,"payout":10,"net":5,"balance":1005,"message":"You bet 5 gold on under 7, and the dice total 6. You win 5 gold. You now have 1,005 gold.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(11,2,'{"number":2,"action":"quit","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":1005,"message":"A new season has begun. You leave with 1,005 gold, after 1 win and 0 losses. Thank you for playing.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(12,1,'{"number":1,"action":"rolls","request":{"bet":"under","amount":5},"nonce":1,"client_seed":"","result":{"bet":"under","dice":[2,3],"total":5},"outcome":"win","stake":5,"payout":10,"net":5,"balance":1005,"message":"You bet 5 gold on under 7, and the dice total 5. You win 5 gold. You now have 1,005 gold.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(13,1,'{"number":1,"action":"bets","request":{"bets":[{"type":"pass","amount":5}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":5,"payout":0,"net":0,"balance":1000,"message":"Your bets are up. You have 5 gold on the table and 1,000 gold in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(14,1,'{"number":1,"action":"quit","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":100,"message":"You leave with $100, after 0 wins and 0 losses. Thank you for playing.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(15,1,'{"number":1,"action":"bets","request":{"bets":[{"type":"red","amount":2},{"type":"straight","number":0,"amount":1}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":3,"payout":0,"net":0,"balance":97,"message":"Your bets are up. You have $3 on the table and $97 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(15,2,'{"number":2,"action":"spins","request":{},"nonce":1,"client_seed":"","result":{"number":3,"color":"red","settlements":[{"type":"red","amount":2,"outcome":"win","net":2},{"type":"straight","amount":1,"number":0,"outcome":"lose","net":-1}]},"outcome":"win","stake":0,"payout":4,"net":1,"balance":101,"message":"The ball lands on 3 red. You win $1. You now have $101.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(15,3,'{"number":3,"action":"bets","request":{"bets":[{"type":"red","amount":2},{"type":"straight","number":0,"amount":1}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":3,"payout":0,"net":0,"balance":98,"message":"Your bets are up. You have $3 on the table and $98 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(16,1,'{"number":1,"action":"quit","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":100,"message":"You leave with $100, after 0 wins and 0 losses. Thank you for playing.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(17,1,'{"number":1,"action":"bets","request":{"bet":"over","amount":3},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":3,"payout":0,"net":0,"balance":97,"message":"Your bets are up. You have $3 on the table and $97 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(17,2,'{"number":2,"action":"rolls","request":{},"nonce":1,"client_seed":"","result":{"bet":"over","dice":[5,2],"total":7},"outcome":"lose","stake":0,"payout":0,"net":-3,"balance":97,"message":"You bet $3 on over 7, and the dice total 7. You lose $3. You now have $97.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(17,3,'{"number":3,"action":"bets","request":{"bet":"over","amount":3},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":3,"payout":0,"net":0,"balance":94,"message":"Your bets are up. You have $3 on the table and $94 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(18,1,'{"number":1,"action":"quit","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":100,"message":"You leave with $100, after 0 wins and 0 losses. Thank you for playing.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(19,1,'{"number":1,"action":"bets","request":{"bets":[{"type":"place","number":6,"amount":6}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":6,"payout":0,"net":0,"balance":94,"message":"Your bets are up. You have $6 on the table and $94 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(19,2,'{"number":2,"action":"rolls","request":{},"nonce":1,"client_seed":"","result":{"dice":[5,2],"total":7,"point":null,"settlements":[]},"outcome":"win","stake":0,"payout":0,"net":0,"balance":94,"message":"The dice show 5 and 2 for 7. The pass line wins.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(19,3,'{"number":3,"action":"bets","request":{"bets":[{"type":"place","number":6,"amount":6}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":6,"payout":0,"net":0,"balance":88,"message":"Your bets are up. You have $12 on the table and $88 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(20,1,'{"number":1,"action":"quit","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"You leave after finding 0 words. Thank you for playing.","created_at":"2027-01-15T08:00:00Z","word":null}');
INSERT INTO "moves" VALUES(21,1,'{"number":1,"action":"guesses","request":{"guess":"n"},"nonce":null,"client_seed":"","result":{"guess":"n","correct":false,"positions":[],"word":null},"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"Wrong guess: _____ with 1 turn left.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(22,1,'{"number":1,"action":"quit","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"The word was año. You leave after 0 wins and 0 losses. Thank you for playing.","created_at":"2027-01-15T08:00:00Z","word":"año"}');
INSERT INTO "moves" VALUES(23,1,'{"number":1,"action":"guesses","request":{"guess":"x"},"nonce":null,"client_seed":"","result":{"guess":"x","correct":false,"positions":[],"word":null},"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"Wrong guess: ___ with 1 turn left.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(24,1,'{"number":1,"action":"deals","request":{"amount":10},"nonce":1,"client_seed":"","result":{"drawn":["8H","6S","8D",null],"hands":[{"cards":["8H","8D"],"total":16,"soft":false,"amount":10,"outcome":null,"net":null}],"playing":0,"dealer":{"cards":["6S"],"total":6}},"outcome":null,"stake":10,"payout":0,"net":0,"balance":90,"message":"You have 8♥ 8♦ (16). The dealer shows 6♠. Hit, stand, double or split?","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(24,2,'{"number":2,"action":"splits","request":{},"nonce":2,"client_seed":"","result":{"drawn":["3C","TH"],"hands":[{"cards":["8H","3C"],"total":11,"soft":false,"amount":10,"outcome":null,"net":null},{"cards":["8D","TH"],"total":18,"soft":false,"amount":10,"outcome":null,"net":null}],"playing":0,"dealer":{"cards":["6S"],"total":6}},"outcome":null,"stake":10,"payout":0,"net":0,"balance":80,"message":"Hand 1 has 8♥ 3♣ (11). Hand 2 has 8♦ 10♥ (18). The dealer shows 6♠. For hand 1: hit, stand or double?","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(25,1,'{"number":1,"action":"bets","request":{"bets":[{"type":"line","amount":5}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":5,"payout":0,"net":0,"balance":95,"message":"Your bets are up. You have $5 on the table and $95 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(26,1,'{"number":1,"action":"rolls","request":{"bet":"under","amount":1},"nonce":1,"client_seed":"","result":{"bet":"under","dice":[1,2],"total":3},"outcome":"win","stake":1,"payout":2,"net":1,"balance":101,"message":"You bet $1 on under 7, and the dice total 3. You win $1. You now have $101.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(27,1,'{"number":1,"action":"guesses","request":{"guess":"a"},"nonce":null,"client_seed":"","result":{"guess":"a","correct":true,"positions":[1],"word":null},"outcome":null,"stake":0,"payout":0,"net":0,"balance":null,"message":"Right guess: _a__ with 9 turns left.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(28,1,'{"number":1,"action":"rolls","request":{"bets":[{"type":"buy","number":4,"amount":25}]},"nonce":1,"client_seed":"","result":{"dice":[3,3],"total":6,"point":6,"settlements":[]},"outcome":null,"stake":25,"payout":0,"net":0,"balance":75,"message":"You rolled 3 and 3 for 6. The point is 6, so keep rolling.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(29,1,'{"number":1,"action":"spins","request":{"bets":[{"type":"line","amount":1}]},"nonce":1,"client_seed":"","result":{"drawn":["🔔","🍒","🍒"],"settlements":[{"type":"line","amount":1,"outcome":"win","net":1}]},"outcome":"win","stake":1,"payout":2,"net":1,"balance":1001,"message":"The reels show 🔔 🍒 🍒. Two cherries pay 1:1. You win $1. You now have $1,001.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(30,1,'{"number":1,"action":"deals","request":{"amount":10},"nonce":1,"client_seed":"","result":{"drawn":["8D","AS","KC",null],"hands":[{"cards":["8D","KC"],"total":18,"soft":false,"amount":10,"outcome":null,"net":null}],"playing":0,"dealer":{"cards":["AS"],"total":11}},"outcome":null,"stake":10,"payout":0,"net":0,"balance":990,"message":"You have 8♦ K♣ (18). The dealer shows A♠. Hit, stand or double?","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(31,1,'{"number":1,"action":"deals","request":{"amount":5},"nonce":1,"client_seed":"","result":null,"outcome":null,"stake":5,"payout":0,"net":0,"balance":985,"message":"Your card is 5. Stay or double?","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(31,2,'{"number":2,"action":"decisions","request":{"choice":"stay"},"nonce":null,"client_seed":"","result":null,"outcome":"win","stake":0,"payout":10,"net":5,"balance":995,"message":"The dealer has 5. You win, and now have $995.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(31,3,'{"number":3,"action":"deals","request":{"client_seed":"mine","amount":30},"nonce":2,"client_seed":"mine","result":null,"outcome":null,"stake":30,"payout":0,"net":0,"balance":965,"message":"Your card is 6. Stay or double?","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(32,1,'{"number":1,"action":"bets","request":{"bets":[{"type":"triple","amount":1}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":1,"payout":0,"net":0,"balance":964,"message":"Your bets are up. You have $1 on the table and $964 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(32,2,'{"number":2,"action":"rolls","request":{},"nonce":1,"client_seed":"","result":{"drawn":[2,4,4],"settlements":[{"type":"triple","amount":1,"outcome":"lose","net":-1}]},"outcome":"lose","stake":0,"payout":0,"net":-1,"balance":964,"message":"The dice show 2, 4 and 4. You lose $1. You now have $964.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(32,3,'{"number":3,"action":"bets","request":{"bets":[{"type":"six","amount":7}]},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":7,"payout":0,"net":0,"balance":957,"message":"Your bets are up. You have $7 on the table and $957 in hand.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(33,1,'{"number":1,"action":"deals","request":{"amount":10},"nonce":1,"client_seed":"","result":null,"outcome":null,"stake":10,"payout":0,"net":0,"balance":90,"message":"Your card is 9. Stay or double?","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(34,1,'{"number":1,"action":"entries","request":{"amount":5},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":5,"payout":0,"net":0,"balance":995,"message":"You are in for $5.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(35,1,'{"number":1,"action":"entries","request":{"amount":5},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":5,"payout":0,"net":0,"balance":995,"message":"You are in for $5.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(35,2,'{"number":2,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":995,"message":"ida rolls a 2, for 2 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(35,3,'{"number":3,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":995,"message":"ida rolls a 2, for 4 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(35,4,'{"number":4,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":995,"message":"ida rolls a 4, for 8 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(35,5,'{"number":5,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":995,"message":"ida rolls a 1, and loses the turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(34,2,'{"number":2,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":995,"message":"hal rolls a 4, for 4 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(34,3,'{"number":3,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":995,"message":"hal rolls a 2, for 6 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(34,4,'{"number":4,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":995,"message":"hal rolls a 6, for 12 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(34,5,'{"number":5,"action":"holds","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":995,"message":"hal holds, and has 12 points.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(35,6,'{"number":6,"action":"finish","request":{},"nonce":null,"client_seed":"","result":null,"outcome":"lose","stake":0,"payout":0,"net":-5,"balance":995,"message":"You lose the match. You lose $5. You now have $995.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(34,6,'{"number":6,"action":"finish","request":{},"nonce":null,"client_seed":"","result":null,"outcome":"win","stake":0,"payout":10,"net":5,"balance":1005,"message":"You win the match. You win $5. You now have $1,005.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(34,7,'{"number":7,"action":"entries","request":{"amount":40},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":40,"payout":0,"net":0,"balance":965,"message":"You are in for $40.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(35,7,'{"number":7,"action":"entries","request":{"amount":40},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":40,"payout":0,"net":0,"balance":955,"message":"You are in for $40.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(35,8,'{"number":8,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":955,"message":"ida rolls a 5, for 5 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(36,1,'{"number":1,"action":"entries","request":{"amount":5},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":5,"payout":0,"net":0,"balance":95,"message":"You are in for $5.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(37,1,'{"number":1,"action":"entries","request":{"amount":5},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":5,"payout":0,"net":0,"balance":95,"message":"You are in for $5.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(36,2,'{"number":2,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":95,"message":"Jo rolls a 6, for 6 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(36,3,'{"number":3,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":95,"message":"Jo rolls a 5, for 11 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(36,4,'{"number":4,"action":"holds","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":95,"message":"Jo holds, and has 11 points.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(36,5,'{"number":5,"action":"finish","request":{},"nonce":null,"client_seed":"","result":null,"outcome":"win","stake":0,"payout":10,"net":5,"balance":105,"message":"You win the match. You win $5. You now have $105.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(37,2,'{"number":2,"action":"finish","request":{},"nonce":null,"client_seed":"","result":null,"outcome":"lose","stake":0,"payout":0,"net":-5,"balance":95,"message":"You lose the match. You lose $5. You now have $95.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(36,6,'{"number":6,"action":"entries","request":{"amount":20},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":20,"payout":0,"net":0,"balance":85,"message":"You are in for $20.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(37,3,'{"number":3,"action":"entries","request":{"amount":20},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":20,"payout":0,"net":0,"balance":75,"message":"You are in for $20.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(36,7,'{"number":7,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":85,"message":"Jo rolls a 3, for 3 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(36,8,'{"number":8,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":85,"message":"Jo rolls a 1, and loses the turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(37,4,'{"number":4,"action":"rolls","request":{},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":0,"payout":0,"net":0,"balance":75,"message":"Kim rolls a 4, for 4 this turn.","created_at":"2027-01-15T08:00:00Z"}');
INSERT INTO "moves" VALUES(38,1,'{"number":1,"action":"entries","request":{"amount":9},"nonce":null,"client_seed":"","result":null,"outcome":null,"stake":9,"payout":0,"net":0,"balance":91,"message":"You are in for $9.","created_at":"2027-01-15T08:00:00Z"}');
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
INSERT INTO "period_scores" VALUES(5,10020833,'net','',-5);
INSERT INTO "period_scores" VALUES(5,10020833,'simple-roulette','',-5);
INSERT INTO "period_scores" VALUES(12,10020833,'craps','club',-5);
INSERT INTO "period_scores" VALUES(12,10020833,'net','club',0);
INSERT INTO "period_scores" VALUES(12,10020833,'over-under','club',5);
INSERT INTO "period_scores" VALUES(29,10020833,'blackjack','den',-10);
INSERT INTO "period_scores" VALUES(29,10020833,'chuck-a-luck','den',-8);
INSERT INTO "period_scores" VALUES(29,10020833,'high-card','den',-25);
INSERT INTO "period_scores" VALUES(29,10020833,'net','den',-43);
INSERT INTO "period_scores" VALUES(8,10020833,'net','guild',7);
INSERT INTO "period_scores" VALUES(8,10020833,'over-under','guild',7);
INSERT INTO "period_scores" VALUES(31,10020833,'net','inn',-35);
INSERT INTO "period_scores" VALUES(32,10020833,'net','inn',-45);
INSERT INTO "period_scores" VALUES(31,10020833,'pig','inn',-35);
INSERT INTO "period_scores" VALUES(32,10020833,'pig','inn',-45);
INSERT INTO "period_scores" VALUES(28,10020833,'net','site',1);
INSERT INTO "period_scores" VALUES(28,10020833,'slots','site',1);
INSERT INTO "period_scores" VALUES(5,20002976,'net','',-5);
INSERT INTO "period_scores" VALUES(5,20002976,'simple-roulette','',-5);
INSERT INTO "period_scores" VALUES(12,20002976,'craps','club',-5);
INSERT INTO "period_scores" VALUES(12,20002976,'net','club',0);
INSERT INTO "period_scores" VALUES(12,20002976,'over-under','club',5);
INSERT INTO "period_scores" VALUES(29,20002976,'blackjack','den',-10);
INSERT INTO "period_scores" VALUES(29,20002976,'chuck-a-luck','den',-8);
INSERT INTO "period_scores" VALUES(29,20002976,'high-card','den',-25);
INSERT INTO "period_scores" VALUES(29,20002976,'net','den',-43);
INSERT INTO "period_scores" VALUES(8,20002976,'net','guild',7);
INSERT INTO "period_scores" VALUES(8,20002976,'over-under','guild',7);
INSERT INTO "period_scores" VALUES(31,20002976,'net','inn',-35);
INSERT INTO "period_scores" VALUES(32,20002976,'net','inn',-45);
INSERT INTO "period_scores" VALUES(31,20002976,'pig','inn',-35);
INSERT INTO "period_scores" VALUES(32,20002976,'pig','inn',-45);
INSERT INTO "period_scores" VALUES(28,20002976,'net','site',1);
INSERT INTO "period_scores" VALUES(28,20002976,'slots','site',1);
INSERT INTO "period_scores" VALUES(5,30000684,'net','',-5);
INSERT INTO "period_scores" VALUES(5,30000684,'simple-roulette','',-5);
INSERT INTO "period_scores" VALUES(12,30000684,'craps','club',-5);
INSERT INTO "period_scores" VALUES(12,30000684,'net','club',0);
INSERT INTO "period_scores" VALUES(12,30000684,'over-under','club',5);
INSERT INTO "period_scores" VALUES(29,30000684,'blackjack','den',-10);
INSERT INTO "period_scores" VALUES(29,30000684,'chuck-a-luck','den',-8);
INSERT INTO "period_scores" VALUES(29,30000684,'high-card','den',-25);
INSERT INTO "period_scores" VALUES(29,30000684,'net','den',-43);
INSERT INTO "period_scores" VALUES(8,30000684,'net','guild',7);
INSERT INTO "period_scores" VALUES(8,30000684,'over-under','guild',7);
INSERT INTO "period_scores" VALUES(31,30000684,'net','inn',-35);
INSERT INTO "period_scores" VALUES(32,30000684,'net','inn',-45);
INSERT INTO "period_scores" VALUES(31,30000684,'pig','inn',-35);
INSERT INTO "period_scores" VALUES(32,30000684,'pig','inn',-45);
INSERT INTO "period_scores" VALUES(28,30000684,'net','site',1);
INSERT INTO "period_scores" VALUES(28,30000684,'slots','site',1);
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
	created_at BIGINT NOT NULL, wrong_by TEXT, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES('23BY8RZJKP',1,1,'win',0,'ox','["z"]',1800000000,'{"z":1}');
INSERT INTO "results" VALUES('240WTXJJM5',1,1,'win',1,NULL,NULL,1800000000,NULL);
INSERT INTO "results" VALUES('48KEPEH94T',1,2,'win',0,NULL,NULL,1800000000,NULL);
INSERT INTO "results" VALUES('4B7WDANM0P',1,2,'win',1,NULL,NULL,1800000000,NULL);
INSERT INTO "results" VALUES('4BFBWGZ1Q7',1,2,'lose',-5,NULL,NULL,1800000000,NULL);
INSERT INTO "results" VALUES('4BFBWGZ1Q7',2,1,'win',5,NULL,NULL,1800000000,NULL);
INSERT INTO "results" VALUES('62XR1RNKB9',1,1,'lose',-1,NULL,NULL,1800000000,NULL);
INSERT INTO "results" VALUES('DTX53EJ7D3',1,2,'lose',-3,NULL,NULL,1800000000,NULL);
INSERT INTO "results" VALUES('N3PJ73DQ2B',1,1,'win',2,NULL,NULL,1800000000,NULL);
INSERT INTO "results" VALUES('ZPBGA4PFHE',1,1,'win',5,NULL,NULL,1800000000,NULL);
INSERT INTO "results" VALUES('ZPBGA4PFHE',2,2,'lose',-5,NULL,NULL,1800000000,NULL);
CREATE TABLE script_parts (
	owner TEXT NOT NULL, 
	part INTEGER NOT NULL, 
	outcomes TEXT NOT NULL, 
	PRIMARY KEY (owner, part)
);
INSERT INTO "script_parts" VALUES('N3PJ73DQ2B',0,'[3,4]');
INSERT INTO "script_parts" VALUES('JWCR2BK2Y8',0,'[[1,2]]');
INSERT INTO "script_parts" VALUES('23BY8RZJKP',0,'["ox","emu"]');
INSERT INTO "script_parts" VALUES('c50052acd17896eb94b370af870abad3',0,'[[2,2],[3,3],[2,2],[3,4]]');
INSERT INTO "script_parts" VALUES('4db473b98e567da501a757abfb5659f9',0,'["00",1]');
INSERT INTO "script_parts" VALUES('4B7WDANM0P',0,'[3,0]');
INSERT INTO "script_parts" VALUES('ec4050b732f00142f7095139771c9c85',0,'["8H","6S","8D","TC","3C","TH","9S","5D"]');
INSERT INTO "script_parts" VALUES('240WTXJJM5',0,'[[1,2],[6,6]]');
INSERT INTO "script_parts" VALUES('49a56d078ccaf0b9d57b3591a0bdd733',0,'["papá"]');
INSERT INTO "script_parts" VALUES('57348e654318421817bb84c18a73259a',0,'[[3,3],[2,2]]');
INSERT INTO "script_parts" VALUES('P9HEVK75SF',0,'[9,4]');
INSERT INTO "script_parts" VALUES('ZPBGA4PFHE',0,'[6,5,3,1,4,6]');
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
	bets TEXT NOT NULL, person TEXT DEFAULT '' NOT NULL, finished BOOLEAN DEFAULT 0 NOT NULL, played BIGINT DEFAULT '0' NOT NULL, end_reason TEXT, readmitted BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('N3PJ73DQ2B',1,'N3PJ73DQ2B-d5ecaad5b16cfc9aeb784b008606a058',1,'Max',NULL,1800000000,'active',1,2,0,1,0,'[]','seat 1',0,1,NULL,0);
INSERT INTO "seats" VALUES('JWCR2BK2Y8',1,'JWCR2BK2Y8-7143fcedad4f15ed23b4b3a160d3f5fd',2,'Nia',NULL,1800000000,'active',1,0,0,0,0,'[]','seat 1',0,0,NULL,1);
INSERT INTO "seats" VALUES('23BY8RZJKP',1,'23BY8RZJKP-15795279ddea3dbde290a1ee90308dc5',3,'Oz',NULL,1800000000,'active',1,0,0,1,0,'[]','seat 1',0,1,NULL,0);
INSERT INTO "seats" VALUES('8SY6EJY0YE',1,'8SY6EJY0YE-e4939991235d8528366523d1e8b7b9ce',12,'di','di',1800000000,'active',1,0,0,0,0,'[{"type":"pass","amount":5}]','player 12',0,0,NULL,0);
INSERT INTO "seats" VALUES('4B7WDANM0P',1,'4B7WDANM0P-a5ade184f0424b37a4c30760d3c52be4',13,'Gone',NULL,1800000000,'ended',0,0,0,0,0,'[]','seat 1',0,0,'quit',0);
INSERT INTO "seats" VALUES('4B7WDANM0P',2,'4B7WDANM0P-d122f550b0baba50ed7ba98f83b1729d',14,'Zoë',NULL,1800000000,'active',1,1,0,1,0,'[{"type":"red","amount":2},{"type":"straight","amount":1,"number":0}]','seat 2',0,1,NULL,0);
INSERT INTO "seats" VALUES('DTX53EJ7D3',1,'DTX53EJ7D3-c053c46a86a2e9b4a4093553d0c8bdac',15,'Gone',NULL,1800000000,'ended',0,0,0,0,0,'[]','seat 1',0,0,'quit',0);
INSERT INTO "seats" VALUES('DTX53EJ7D3',2,'DTX53EJ7D3-13fc5dcaa237efaa704d00f9735cecf6',16,'Zoë',NULL,1800000000,'active',1,-3,0,0,1,'[{"type":"over","amount":3}]','seat 2',0,1,NULL,0);
INSERT INTO "seats" VALUES('48KEPEH94T',1,'48KEPEH94T-84f00d0070ff2f26cf5d15ddb7ff2583',17,'Gone',NULL,1800000000,'ended',0,0,0,0,0,'[]','seat 1',0,0,'quit',0);
INSERT INTO "seats" VALUES('48KEPEH94T',2,'48KEPEH94T-394f6f6e9448453a78a5e8607f923035',18,'Zoë',NULL,1800000000,'active',1,0,0,1,0,'[{"type":"place","number":6,"amount":12}]','seat 2',0,1,NULL,0);
INSERT INTO "seats" VALUES('PZ2RED0Y5E',1,'PZ2RED0Y5E-0bd5c13274b0cea814627574147490df',19,'Gone',NULL,1800000000,'ended',0,0,0,0,0,'[]','seat 1',0,0,'quit',0);
INSERT INTO "seats" VALUES('PZ2RED0Y5E',2,'PZ2RED0Y5E-22602e95148e4f33b35524e1cc0cac50',20,'Zoë',NULL,1800000000,'active',1,0,0,0,0,'[]','seat 2',0,0,NULL,0);
INSERT INTO "seats" VALUES('Z8KX7BEKAC',1,'Z8KX7BEKAC-803fd8f9f756fe6204f0acb120849f37',21,'Gone',NULL,1800000000,'ended',1,0,0,0,0,'[]','seat 1',0,0,'quit',0);
INSERT INTO "seats" VALUES('Z8KX7BEKAC',2,'Z8KX7BEKAC-1549252bc101c2e0192b8783ba383f44',22,'Zoë',NULL,1800000000,'active',1,0,0,0,0,'[]','seat 2',0,0,NULL,0);
INSERT INTO "seats" VALUES('PY3AMYAF6N',1,'PY3AMYAF6N-6dacc86e763ade7d7320071917ad768c',24,'Zoë',NULL,1800000000,'active',1,0,0,0,0,'[{"type":"line","amount":5}]','name zoë',0,0,NULL,0);
INSERT INTO "seats" VALUES('240WTXJJM5',1,'240WTXJJM5-2f7babd1a31cd06ad02ed3796538a1d4',25,'Ann',NULL,1800000000,'active',1,1,0,1,0,'[]','name ann',0,1,NULL,0);
INSERT INTO "seats" VALUES('62XR1RNKB9',1,'62XR1RNKB9-afbcc2338a11028598b6b26a8466511f',29,'fay','fay',1800000000,'active',1,-1,0,0,1,'[{"type":"six","amount":7}]','player 29',0,1,NULL,0);
INSERT INTO "seats" VALUES('P9HEVK75SF',1,'P9HEVK75SF-f7b00f8dd29d70fc65e12187e5007e74',30,'Gus',NULL,1800000000,'active',1,0,0,0,0,'[]','seat 1',0,0,NULL,0);
INSERT INTO "seats" VALUES('4BFBWGZ1Q7',1,'4BFBWGZ1Q7-fdd04558665498edd2b231ca324c72dd',31,'hal','hal',1800000000,'active',1,5,0,1,0,'[{"type":"entry","amount":40}]','player 31',0,1,NULL,0);
INSERT INTO "seats" VALUES('4BFBWGZ1Q7',2,'4BFBWGZ1Q7-6e5c69e178ccc0cfb1d78b102303fe88',32,'ida','ida',1800000000,'active',1,-5,0,0,1,'[{"type":"entry","amount":40}]','player 32',0,1,NULL,0);
INSERT INTO "seats" VALUES('ZPBGA4PFHE',1,'ZPBGA4PFHE-be53a18084b38a6adb270d601da8d18b',33,'Jo',NULL,1800000000,'active',1,5,0,1,0,'[{"type":"entry","amount":20}]','seat 1',0,1,NULL,0);
INSERT INTO "seats" VALUES('ZPBGA4PFHE',2,'ZPBGA4PFHE-6b0b64935819ba3ca102024dbef96723',34,'Kim',NULL,1800000000,'active',1,-5,0,0,1,'[{"type":"entry","amount":20}]','seat 2',0,1,NULL,0);
INSERT INTO "seats" VALUES('YN55R9Z98B',1,'YN55R9Z98B-29ddc625e48eec6a9f6a94a1114abd24',35,'Lu',NULL,1800000000,'active',1,0,0,0,0,'[{"type":"entry","amount":9}]','seat 1',0,0,NULL,0);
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
	end_reason TEXT, seat BIGINT, play TEXT, revision BIGINT DEFAULT '0' NOT NULL, ranked BOOLEAN DEFAULT 0 NOT NULL, outcomes_used BIGINT DEFAULT '0' NOT NULL, riding BIGINT, charged_day INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (pk), 
	FOREIGN KEY(account_id) REFERENCES accounts (id)
);
INSERT INTO "sessions" VALUES(1,'N3PJ73DQ2B-d5ecaad5b16cfc9aeb784b008606a058',1,'roulette','{"wheel":"european","la_partage":false,"min_bet":1,"max_bet":1000000000}','scripted',NULL,1799999980,1800000000,'[3,[]]',2,'The ball lands on 3 red. You win $2. You now have $102.','',0,2,1,0,0,NULL,1,'together',0,0,0,0,0);
INSERT INTO "sessions" VALUES(2,'JWCR2BK2Y8-7143fcedad4f15ed23b4b3a160d3f5fd',2,'over-under','{"min_bet":1,"max_bet":1000000000}','scripted',NULL,1800000000,1800000000,'[null]',2,'Welcome to over/under 7! You have $100. Bet on the total of two dice: under 7 (1), over 7 (2) or exactly seven (3). Under and over pay 1:1 and lose on a 7. Seven pays 4:1.','',0,0,0,0,0,NULL,1,'apart',0,0,0,0,0);
INSERT INTO "sessions" VALUES(3,'23BY8RZJKP-15795279ddea3dbde290a1ee90308dc5',3,'hangman','{"word_list":"english","min_length":null,"max_length":null,"lives":null,"language":null,"word_count":null,"clues":null,"accents":"ignored"}','scripted',NULL,1800000000,1800000000,'[["ox","emu"],["q"],"playing",null,null]',2,'Wrong guess: ___ with 9 turns left.','',0,5,1,0,0,NULL,1,'together',0,0,0,0,0);
INSERT INTO "sessions" VALUES(4,'c50052acd17896eb94b370af870abad3',6,'craps','{"field_twelve":2,"commission":"exact","min_bet":1,"max_bet":1000000000,"max_odds":2,"min_side_bet":null}','scripted',NULL,1800000000,1800000000,'[null,[[["fire",null,null],1,true,[4]],[["all_small",null,null],1,true,[4,6]],[["place",8,null],6,true,[]],[["come",6,null],5,true,[]]],[2,2],false,false]',2,'You rolled 2 and 2 for 4. You won! Your bets won $55. You now have $142.','',3,4,1,0,0,NULL,NULL,NULL,0,0,3,13,0);
INSERT INTO "sessions" VALUES(5,'4db473b98e567da501a757abfb5659f9',7,'roulette','{"wheel":"american","la_partage":true,"min_bet":1,"max_bet":1000000000}','scripted',NULL,1800000000,1800000000,'["00"]',2,'The ball lands on 00 green. You lose $1. You now have $99.','',1,1,0,1,0,NULL,NULL,NULL,0,0,1,0,0);
INSERT INTO "sessions" VALUES(6,'e7c1028c40a477546082917733ea1113',5,'simple-roulette','{}','fair','50854bac4fb7ff8333e91185e482d1510a097d055852e2b065e17f0597b4e33a',1800000000,1800000000,'[13]',2,'The wheel comes up 13. Sorry, you lose. You now have $995.','é',1,1,0,1,0,NULL,NULL,NULL,0,0,0,0,10020833);
INSERT INTO "sessions" VALUES(7,'2c80ef98c29ddfb2d101042a6ca9614c',8,'over-under','{"min_bet":1,"max_bet":1000000000}','fair','036f04c6bbaa5ce6346dbaf9c3483519356a004cefcc61510a2285d636e967d9',1800000000,1800000000,'[[4,6]]',2,'You bet $7 on over 7, and the dice total 10. You win $7. You now have $1,007.','',1,1,1,0,0,NULL,NULL,NULL,0,0,0,0,10020833);
INSERT INTO "sessions" VALUES(8,'dfa3a41d946cb2438c4659e20dedb3a1',9,'craps','{"field_twelve":2,"commission":"exact","min_bet":1,"max_bet":1000000000,"max_odds":"3-4-5","min_side_bet":null}','seeded','a',1800000000,1800000000,'[null,[],[5,2],false,false]',2,'You rolled 5 and 2 for 7. You won!','',1,1,1,0,0,NULL,NULL,NULL,0,0,0,0,0);
INSERT INTO "sessions" VALUES(9,'f0c4fee3a8992adf8296bdb4367a0e5c',10,'hangman','{"word_list":"2e46fc1d381f1d4070a368ba69706308","min_length":null,"max_length":null,"lives":2,"language":null,"word_count":null,"clues":null,"accents":"ignored"}','fair','28a684936f174c7f89c701ed0573b551158d244b9b92938933ae061edb16d9b8',1800000000,1800000000,'[["cat"],["z"],"playing",null,null]',2,'Wrong guess: ___ with 1 turn left.','',1,1,0,0,0,NULL,NULL,NULL,0,0,0,0,0);
INSERT INTO "sessions" VALUES(10,'896d1465be5863b1151192c505bc6ebd',8,'hangman','{"word_list":"english","min_length":null,"max_length":null,"lives":null,"language":null,"word_count":null,"clues":null,"accents":"ignored"}','fair','d8b19e6da7f33c7e4bde98379388ac78936ede17b13f97ee2115814e18a091d9',1800000000,1800000000,'[["inculpates"],[],"lost",null,null]',2,'The word was inculpates. You leave after 0 wins and 0 losses. Thank you for playing.','',1,1,0,0,0,'quit',NULL,NULL,0,0,0,0,0);
INSERT INTO "sessions" VALUES(11,'8ed116477e6bf45140eab486ab2fa29c',12,'over-under','{"min_bet":1,"max_bet":1000000000}','fair','c715fbb8818cecc0fad3bd1a44b8cdd1b6f9969c8f80448f3f452bfc717e8da8',1800000000,1800000000,'[[4,2]]',2,'A new season has begun. You leave with 1,005 gold, after 1 win and 0 losses. Thank you for playing.','',1,2,1,0,0,'quit',NULL,NULL,1,0,0,0,10020833);
INSERT INTO "sessions" VALUES(12,'fe1cb38dfe31bea4edc98f5d872a0a88',12,'over-under','{"min_bet":1,"max_bet":1000000000}','fair','23edce67b0b0b3165810dbc24ca295bc1c7e7aef54b4b9e8551b8e77bf7ac555',1800000000,1800000000,'[[2,3]]',2,'You bet 5 gold on under 7, and the dice total 5. You win 5 gold. You now have 1,005 gold.','',1,1,1,0,0,NULL,NULL,NULL,1,0,0,0,10020833);
INSERT INTO "sessions" VALUES(13,'8SY6EJY0YE-e4939991235d8528366523d1e8b7b9ce',12,'craps','{"field_twelve":2,"commission":"exact","min_bet":1,"max_bet":50,"max_odds":"3-4-5","min_side_bet":null}','fair',NULL,1800000000,1800000000,'[null,[[["pass",null,null],5,true,[]]],null,true,false]',2,'Your bets are up. You have 5 gold on the table and 1,000 gold in hand.','',0,1,0,0,0,NULL,1,'together',1,1,0,5,10020833);
INSERT INTO "sessions" VALUES(14,'4B7WDANM0P-a5ade184f0424b37a4c30760d3c52be4',13,'roulette','{"wheel":"european","la_partage":false,"min_bet":1,"max_bet":1000000000}','scripted',NULL,1800000000,1800000000,'[null,[]]',2,'You leave with $100, after 0 wins and 0 losses. Thank you for playing.','',0,1,0,0,0,'quit',1,'together',0,0,0,0,0);
INSERT INTO "sessions" VALUES(15,'4B7WDANM0P-d122f550b0baba50ed7ba98f83b1729d',14,'roulette','{"wheel":"european","la_partage":false,"min_bet":1,"max_bet":1000000000}','scripted',NULL,1800000000,1800000000,'[3,[["red",2,null,null],["straight",1,0,null]]]',2,'Your bets are up. You have $3 on the table and $98 in hand.','',0,3,1,0,0,NULL,2,'together',0,0,0,3,0);
INSERT INTO "sessions" VALUES(16,'DTX53EJ7D3-c053c46a86a2e9b4a4093553d0c8bdac',15,'over-under','{"min_bet":1,"max_bet":1000000000}','seeded',NULL,1800000000,1800000000,'[null,null]',2,'You leave with $100, after 0 wins and 0 losses. Thank you for playing.','',0,1,0,0,0,'quit',1,'together',0,0,0,0,0);
INSERT INTO "sessions" VALUES(17,'DTX53EJ7D3-13fc5dcaa237efaa704d00f9735cecf6',16,'over-under','{"min_bet":1,"max_bet":1000000000}','seeded',NULL,1800000000,1800000000,'[[5,2],["over",3]]',2,'Your bets are up. You have $3 on the table and $94 in hand.','',0,3,0,1,0,NULL,2,'together',0,0,0,3,0);
INSERT INTO "sessions" VALUES(18,'48KEPEH94T-84f00d0070ff2f26cf5d15ddb7ff2583',17,'craps','{"field_twelve":2,"commission":"exact","min_bet":1,"max_bet":1000000000,"max_odds":"3-4-5","min_side_bet":null}','seeded',NULL,1800000000,1800000000,'[null,[],null,true,true]',2,'You leave with $100, after 0 wins and 0 losses. Thank you for playing.','',0,1,0,0,0,'quit',1,'together',0,0,0,0,0);
INSERT INTO "sessions" VALUES(19,'48KEPEH94T-394f6f6e9448453a78a5e8607f923035',18,'craps','{"field_twelve":2,"commission":"exact","min_bet":1,"max_bet":1000000000,"max_odds":"3-4-5","min_side_bet":null}','seeded',NULL,1800000000,1800000000,'[null,[[["place",6,null],12,false,[]]],[5,2],false,false]',2,'Your bets are up. You have $12 on the table and $88 in hand.','',0,3,1,0,0,NULL,2,'together',0,0,0,12,0);
INSERT INTO "sessions" VALUES(20,'PZ2RED0Y5E-0bd5c13274b0cea814627574147490df',19,'hangman','{"word_list":"28d2ede23f18ebeb11961f0321d06364","min_length":null,"max_length":null,"lives":2,"language":"es","word_count":2,"clues":null,"accents":"ignored"}','seeded',NULL,1800000000,1800000000,'[["araña"],[],"playing","It spins",1]',2,'You leave after finding 0 words. Thank you for playing.','',1,1,0,0,0,'quit',1,'together',0,0,0,0,0);
INSERT INTO "sessions" VALUES(21,'PZ2RED0Y5E-22602e95148e4f33b35524e1cc0cac50',20,'hangman','{"word_list":"28d2ede23f18ebeb11961f0321d06364","min_length":null,"max_length":null,"lives":2,"language":"es","word_count":2,"clues":null,"accents":"ignored"}','seeded',NULL,1800000000,1800000000,'[["araña"],["n"],"playing","It spins",1]',2,'Wrong guess: _____ with 1 turn left.','',0,1,0,0,0,NULL,2,'together',0,0,0,0,0);
INSERT INTO "sessions" VALUES(22,'Z8KX7BEKAC-803fd8f9f756fe6204f0acb120849f37',21,'hangman','{"word_list":"28d2ede23f18ebeb11961f0321d06364","min_length":null,"max_length":null,"lives":2,"language":"es","word_count":2,"clues":null,"accents":"ignored"}','fair','21bb1d1f8f71ea9cc08ade88e66cb8c15416627c516144a69538e9bf32270fc9',1800000000,1800000000,'[["año"],[],"lost","Twelve months",1]',2,'The word was año. You leave after 0 wins and 0 losses. Thank you for playing.','',1,1,0,0,0,'quit',1,'apart',0,0,0,0,0);
INSERT INTO "sessions" VALUES(23,'Z8KX7BEKAC-1549252bc101c2e0192b8783ba383f44',22,'hangman','{"word_list":"28d2ede23f18ebeb11961f0321d06364","min_length":null,"max_length":null,"lives":2,"language":"es","word_count":2,"clues":null,"accents":"ignored"}','fair','1c7b4fe66667e16063efcf8779e13fbe7e322cae8c815721c48ebd12ab65695f',1800000000,1800000000,'[["año"],["x"],"playing","Twelve months",1]',2,'Wrong guess: ___ with 1 turn left.','',1,1,0,0,0,NULL,2,'apart',0,0,0,0,0);
INSERT INTO "sessions" VALUES(24,'ec4050b732f00142f7095139771c9c85',23,'blackjack','{"min_bet":1,"max_bet":1000000000,"dealer_hits_soft_17":false,"blackjack_pays":"3:2"}','scripted',NULL,1800000000,1800000000,'[[[["8H","3C"],10],[["8D","TH"],10]],["6S","TC"],0]',2,'Hand 1 has 8♥ 3♣ (11). Hand 2 has 8♦ 10♥ (18). The dealer shows 6♠. For hand 1: hit, stand or double?','',2,2,0,0,0,NULL,NULL,NULL,0,0,6,20,0);
INSERT INTO "sessions" VALUES(25,'PY3AMYAF6N-6dacc86e763ade7d7320071917ad768c',24,'slots','{"min_bet":1,"max_bet":1000000000}','seeded',NULL,1800000000,1800000000,'[null,[["line",5]]]',2,'Your bets are up. You have $5 on the table and $95 in hand.','',0,1,0,0,0,NULL,1,'together',0,0,0,5,0);
INSERT INTO "sessions" VALUES(26,'240WTXJJM5-2f7babd1a31cd06ad02ed3796538a1d4',25,'over-under','{"min_bet":1,"max_bet":1000000000}','scripted',NULL,1800000000,1800000000,'[[1,2]]',2,'You bet $1 on under 7, and the dice total 3. You win $1. You now have $101.','',1,1,1,0,0,NULL,1,'apart',0,0,1,0,0);
INSERT INTO "sessions" VALUES(27,'49a56d078ccaf0b9d57b3591a0bdd733',26,'hangman','{"word_list":"english","min_length":null,"max_length":null,"lives":null,"language":"es","word_count":null,"clues":null,"accents":"exact"}','scripted',NULL,1800000000,1800000000,'[["papá"],["a"],"playing",null,null]',2,'Right guess: _a__ with 9 turns left.','',1,1,0,0,0,NULL,NULL,NULL,0,0,1,0,0);
INSERT INTO "sessions" VALUES(28,'57348e654318421817bb84c18a73259a',27,'craps','{"field_twelve":2,"commission":"rounded","min_bet":15,"max_bet":1000000000,"max_odds":"3-4-5","min_side_bet":1}','scripted',NULL,1800000000,1800000000,'[6,[[["buy",4,null],25,false,[]]],[3,3],false,false]',2,'You rolled 3 and 3 for 6. The point is 6, so keep rolling.','',1,1,0,0,0,NULL,NULL,NULL,0,0,1,25,0);
INSERT INTO "sessions" VALUES(29,'bc432ff4c246cd1df5b967a262af146b',28,'slots','{"min_bet":1,"max_bet":1000000000}','fair','ac5bc5c641ee0f3181620e46642564cd48e06359109a23aef4736f32c7f8befb',1800000000,1800000000,'[["🔔","🍒","🍒"]]',2,'The reels show 🔔 🍒 🍒. Two cherries pay 1:1. You win $1. You now have $1,001.','',1,1,1,0,0,NULL,NULL,NULL,1,0,0,0,10020833);
INSERT INTO "sessions" VALUES(30,'a871b560603caf705a3b44b754863742',29,'blackjack','{"min_bet":1,"max_bet":1000000000,"dealer_hits_soft_17":false,"blackjack_pays":"3:2"}','fair','93fc976bdd4d37dfa01e4561ebc910a54a2e548fd7eff4030281f28880833c64',1800000000,1800000000,'[[[["8D","KC"],10]],["AS","5C"],0]',2,'You have 8♦ K♣ (18). The dealer shows A♠. Hit, stand or double?','',1,1,0,0,0,NULL,NULL,NULL,0,0,0,10,10020833);
INSERT INTO "sessions" VALUES(31,'2cba8da75ce20ab2a830027dab723881',29,'high-card','{"min_bet":1,"max_bet":1000000000}','fair','3a487e83ae8e91cd5972d321cac5583960b041449103811bec132f51d027d01b',1800000000,1800000000,'{"yours":6,"dealers":8,"bet":30}',2,'Your card is 6. Stay or double?','mine',2,3,1,0,0,NULL,NULL,NULL,0,0,0,30,10020833);
INSERT INTO "sessions" VALUES(32,'62XR1RNKB9-afbcc2338a11028598b6b26a8466511f',29,'chuck-a-luck','{"min_bet":1,"max_bet":1000000000}','fair',NULL,1800000000,1800000000,'[[2,4,4],[["six",7]]]',2,'Your bets are up. You have $7 on the table and $957 in hand.','',0,3,0,1,0,NULL,1,'together',0,0,0,7,10020833);
INSERT INTO "sessions" VALUES(33,'P9HEVK75SF-f7b00f8dd29d70fc65e12187e5007e74',30,'high-card','{"min_bet":1,"max_bet":1000000000}','scripted',NULL,1800000000,1800000000,'{"yours":9,"dealers":4,"bet":10}',2,'Your card is 9. Stay or double?','',1,1,0,0,0,NULL,1,'apart',0,0,2,10,0);
INSERT INTO "sessions" VALUES(34,'4BFBWGZ1Q7-fdd04558665498edd2b231ca324c72dd',31,'pig','{"min_bet":1,"max_bet":1000000000,"target":10}','fair',NULL,1800000000,1800000000,'',2,'You are in for $40.','',0,7,1,0,0,NULL,1,'against',1,0,0,40,10020833);
INSERT INTO "sessions" VALUES(35,'4BFBWGZ1Q7-6e5c69e178ccc0cfb1d78b102303fe88',32,'pig','{"min_bet":1,"max_bet":1000000000,"target":10}','fair',NULL,1800000000,1800000000,'',2,'ida rolls a 5, for 5 this turn.','',0,8,0,1,0,NULL,2,'against',1,0,0,40,10020833);
INSERT INTO "sessions" VALUES(36,'ZPBGA4PFHE-be53a18084b38a6adb270d601da8d18b',33,'pig','{"min_bet":1,"max_bet":1000000000,"target":10}','scripted',NULL,1800000000,1800000000,'',2,'Jo rolls a 1, and loses the turn.','',0,8,1,0,0,NULL,1,'against',0,0,0,20,0);
INSERT INTO "sessions" VALUES(37,'ZPBGA4PFHE-6b0b64935819ba3ca102024dbef96723',34,'pig','{"min_bet":1,"max_bet":1000000000,"target":10}','scripted',NULL,1800000000,1800000000,'',2,'Kim rolls a 4, for 4 this turn.','',0,4,0,1,0,NULL,2,'against',0,0,0,20,0);
INSERT INTO "sessions" VALUES(38,'YN55R9Z98B-29ddc625e48eec6a9f6a94a1114abd24',35,'pig','{"min_bet":1,"max_bet":1000000000,"target":100}','fair',NULL,1800000000,1800000000,'',2,'You are in for $9.','',0,1,0,0,0,NULL,1,'against',0,0,0,9,0);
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
INSERT INTO "stats" VALUES(5,'simple-roulette','',0,1,0,5,-5,0,0,0);
INSERT INTO "stats" VALUES(8,'over-under','guild',1,0,0,7,7,7,1,1);
INSERT INTO "stats" VALUES(8,'hangman','guild',0,0,0,0,0,0,0,0);
INSERT INTO "stats" VALUES(12,'over-under','club',1,0,0,5,5,5,1,1);
INSERT INTO "stats" VALUES(12,'craps','club',0,0,0,0,-5,0,0,0);
INSERT INTO "stats" VALUES(28,'slots','site',1,0,0,1,1,1,1,1);
INSERT INTO "stats" VALUES(29,'blackjack','den',0,0,0,0,-10,0,0,0);
INSERT INTO "stats" VALUES(29,'high-card','den',1,0,0,5,-25,5,1,1);
INSERT INTO "stats" VALUES(29,'chuck-a-luck','den',0,1,0,1,-8,0,0,0);
INSERT INTO "stats" VALUES(31,'pig','inn',1,0,0,5,-35,5,1,1);
INSERT INTO "stats" VALUES(32,'pig','inn',0,1,0,5,-45,0,0,0);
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
INSERT INTO "table_moves" VALUES('23BY8RZJKP',1,1,1);
INSERT INTO "table_moves" VALUES('23BY8RZJKP',2,1,2);
INSERT INTO "table_moves" VALUES('23BY8RZJKP',3,1,3);
INSERT INTO "table_moves" VALUES('23BY8RZJKP',4,1,4);
INSERT INTO "table_moves" VALUES('23BY8RZJKP',5,1,5);
INSERT INTO "table_moves" VALUES('240WTXJJM5',1,1,1);
INSERT INTO "table_moves" VALUES('48KEPEH94T',1,1,1);
INSERT INTO "table_moves" VALUES('48KEPEH94T',2,2,1);
INSERT INTO "table_moves" VALUES('48KEPEH94T',3,2,2);
INSERT INTO "table_moves" VALUES('48KEPEH94T',4,2,3);
INSERT INTO "table_moves" VALUES('4B7WDANM0P',1,1,1);
INSERT INTO "table_moves" VALUES('4B7WDANM0P',2,2,1);
INSERT INTO "table_moves" VALUES('4B7WDANM0P',3,2,2);
INSERT INTO "table_moves" VALUES('4B7WDANM0P',4,2,3);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',1,1,1);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',2,2,1);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',3,2,2);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',4,2,3);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',5,2,4);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',6,2,5);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',7,1,2);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',8,1,3);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',9,1,4);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',10,1,5);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',11,2,6);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',12,1,6);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',13,1,7);
INSERT INTO "table_moves" VALUES('4BFBWGZ1Q7',14,2,7);
INSERT INTO "table_moves" VALUES('62XR1RNKB9',1,1,1);
INSERT INTO "table_moves" VALUES('62XR1RNKB9',2,1,2);
INSERT INTO "table_moves" VALUES('62XR1RNKB9',3,1,3);
INSERT INTO "table_moves" VALUES('8SY6EJY0YE',1,1,1);
INSERT INTO "table_moves" VALUES('DTX53EJ7D3',1,1,1);
INSERT INTO "table_moves" VALUES('DTX53EJ7D3',2,2,1);
INSERT INTO "table_moves" VALUES('DTX53EJ7D3',3,2,2);
INSERT INTO "table_moves" VALUES('DTX53EJ7D3',4,2,3);
INSERT INTO "table_moves" VALUES('N3PJ73DQ2B',1,1,1);
INSERT INTO "table_moves" VALUES('N3PJ73DQ2B',2,1,2);
INSERT INTO "table_moves" VALUES('P9HEVK75SF',1,1,1);
INSERT INTO "table_moves" VALUES('PY3AMYAF6N',1,1,1);
INSERT INTO "table_moves" VALUES('PZ2RED0Y5E',1,1,1);
INSERT INTO "table_moves" VALUES('PZ2RED0Y5E',2,2,1);
INSERT INTO "table_moves" VALUES('YN55R9Z98B',1,1,1);
INSERT INTO "table_moves" VALUES('Z8KX7BEKAC',1,1,1);
INSERT INTO "table_moves" VALUES('Z8KX7BEKAC',2,2,1);
INSERT INTO "table_moves" VALUES('ZPBGA4PFHE',1,1,1);
INSERT INTO "table_moves" VALUES('ZPBGA4PFHE',2,2,1);
INSERT INTO "table_moves" VALUES('ZPBGA4PFHE',3,1,2);
INSERT INTO "table_moves" VALUES('ZPBGA4PFHE',4,1,3);
INSERT INTO "table_moves" VALUES('ZPBGA4PFHE',5,1,4);
INSERT INTO "table_moves" VALUES('ZPBGA4PFHE',6,1,5);
INSERT INTO "table_moves" VALUES('ZPBGA4PFHE',7,2,2);
INSERT INTO "table_moves" VALUES('ZPBGA4PFHE',8,1,6);
INSERT INTO "table_moves" VALUES('ZPBGA4PFHE',9,2,3);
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
	closing_rolls INTEGER NOT NULL, draws BIGINT DEFAULT '0' NOT NULL, unique_names BOOLEAN DEFAULT 0 NOT NULL, locked BOOLEAN DEFAULT 0 NOT NULL, rounds_per_seat INTEGER, names_version BIGINT DEFAULT '0' NOT NULL, unasked_draws_left INTEGER DEFAULT '100' NOT NULL, moves BIGINT DEFAULT '0' NOT NULL, outcomes_used BIGINT DEFAULT '0' NOT NULL, started BOOLEAN DEFAULT 1 NOT NULL, length INTEGER, wrong_by TEXT, away_seconds INTEGER, host_is_away BOOLEAN DEFAULT 0 NOT NULL, lineup TEXT, match_from BIGINT, 
	PRIMARY KEY (pk), 
	UNIQUE (id)
);
INSERT INTO "tables" VALUES(1,'N3PJ73DQ2B','roulette','together',NULL,NULL,'9fe710bdfce7100ec658d65c8ec5ef545f7ecef7e55947431f249d8418f835e4','{"wheel":"european","la_partage":false,"min_bet":1,"max_bet":1000000000}','scripted',NULL,2,100,20,'[3,[]]',2,0,0,1799999980,1800000000,1800000000,1,4,1,1,NULL,'open',0,1,0,0,NULL,0,99,2,1,1,NULL,NULL,5,1,NULL,NULL);
INSERT INTO "tables" VALUES(2,'JWCR2BK2Y8','over-under','apart',NULL,NULL,'9c8cb570e67740c21856b5b55947170e1bf79b4744304b90133da43c7b5aa663','{"min_bet":1,"max_bet":1000000000}','scripted',NULL,1,100,NULL,'[null]',2,0,0,1800000000,1800000000,1800000000,0,2,1,0,NULL,'open',0,0,0,0,1,0,0,0,0,0,1,NULL,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(3,'23BY8RZJKP','hangman','together',NULL,NULL,'d781314cb87c109fa60fa2787c4cda5729ac086e9ae881545ecc2aa9e1dc8dd0','{"word_list":"english","min_length":null,"max_length":null,"lives":null,"language":null,"word_count":null,"clues":null,"accents":"ignored"}','scripted',NULL,2,NULL,NULL,'[["ox","emu"],["q"],"playing",null,null]',2,0,0,1800000000,1800000000,1800000000,2,7,1,1,NULL,'open',0,2,0,0,NULL,0,100,5,2,1,NULL,'{"q":1}',NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(4,'8SY6EJY0YE','craps','together','general','club','-','{"field_twelve":2,"commission":"exact","min_bet":1,"max_bet":50,"max_odds":"3-4-5","min_side_bet":null}','fair','67b4aca1e772e9a2322eef39241464e811c1b94c836713f26ed719f11cf9c537',NULL,NULL,30,'[null,[],null,true,false]',2,1,1,1800000000,1800000000,1800000000,0,3,1,0,1800000030,'open',0,0,0,0,NULL,0,100,1,0,1,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(5,'4B7WDANM0P','roulette','together',NULL,NULL,'b67fd96ecc731ff271d4b9625e0cf714f31c30a17a0b10e2b3560eeb6d5be53a','{"wheel":"european","la_partage":false,"min_bet":1,"max_bet":1000000000}','scripted',NULL,2,100,30,'[3,[]]',2,0,0,1800000000,1800000000,1800000000,1,7,2,1,1800000030,'open',0,1,0,0,NULL,0,100,4,1,1,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(6,'DTX53EJ7D3','over-under','together',NULL,NULL,'c6b712dc4c27033caa1c9a2ef6a6b107ce8f3131be9ed9b5a5a09ddd23842862','{"min_bet":1,"max_bet":1000000000}','seeded','a',NULL,100,30,'[[5,2],null]',2,0,0,1800000000,1800000000,1800000000,1,7,2,1,1800000030,'open',0,1,0,0,NULL,0,100,4,0,1,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(7,'48KEPEH94T','craps','together',NULL,NULL,'b15e4790b015a8276d69a3f41e6c915757c5e4cf12bcd443b7919ac45d86ae74','{"field_twelve":2,"commission":"exact","min_bet":1,"max_bet":1000000000,"max_odds":"3-4-5","min_side_bet":null}','seeded','a',NULL,100,30,'[null,[],[5,2],false,false]',2,0,0,1800000000,1800000000,1800000000,1,7,2,1,1800000030,'open',0,1,0,0,NULL,0,100,4,0,1,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(8,'PZ2RED0Y5E','hangman','together',NULL,NULL,'adfac627dc9f9d8f14562a2a0a4e55150536c605e6cb37b6cdef1322a7690725','{"word_list":"28d2ede23f18ebeb11961f0321d06364","min_length":null,"max_length":null,"lives":2,"language":"es","word_count":2,"clues":null,"accents":"ignored"}','seeded','a',NULL,NULL,NULL,'[["araña"],["n"],"playing","It spins",1]',2,0,0,1800000000,1800000000,1800000000,1,5,2,0,NULL,'open',0,1,0,0,NULL,0,100,2,0,1,2,'{"n":2}',NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(9,'Z8KX7BEKAC','hangman','apart',NULL,NULL,'32ef107b28aeed07bbdc6e5714636474bcad2c88ae4934e22f9e052b3a5361fb','{"word_list":"28d2ede23f18ebeb11961f0321d06364","min_length":null,"max_length":null,"lives":2,"language":"es","word_count":2,"clues":null,"accents":"ignored"}','fair',NULL,NULL,NULL,NULL,'[[],[],"lost",null,null]',2,0,0,1800000000,1800000000,1800000000,0,4,2,0,NULL,'open',0,0,0,0,NULL,0,0,2,0,1,2,NULL,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(10,'PY3AMYAF6N','slots','together',NULL,NULL,'5acf648744d0d3376f25576b06e937bb914cf2d87d3b09e0126eadc22e7d3e0f','{"min_bet":1,"max_bet":1000000000}','seeded','a',NULL,100,30,'[null,[]]',2,0,0,1800000000,1800000000,1800000000,0,3,1,0,1800000030,'open',0,0,1,0,NULL,0,100,1,0,1,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(11,'240WTXJJM5','over-under','apart',NULL,NULL,'0561fe039842a51dd6bff5a829aff8e1eeae93b41ed439ae8860e88ae770db21','{"min_bet":1,"max_bet":1000000000}','scripted',NULL,2,100,NULL,'[null]',2,0,0,1800000000,1800000000,1800000000,0,3,1,1,NULL,'open',0,0,1,1,2,0,0,1,0,1,2,NULL,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(12,'62XR1RNKB9','chuck-a-luck','together',NULL,'den','54d9d6f3c9fdc081ed5a659b4bf106bc4013847b97f884fdb2b520d1b4017aa4','{"min_bet":1,"max_bet":1000000000}','fair','f39fc7fcc4d30e987ae717a1cc457e39947ec18f4df6c42e47c41e9e1083eaac',NULL,NULL,30,'[[2,4,4],[]]',2,0,0,1800000000,1800000000,1800000000,1,5,1,1,1800000030,'open',0,1,0,0,NULL,0,100,3,0,1,NULL,NULL,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(13,'P9HEVK75SF','high-card','apart',NULL,NULL,'1f2b8637c8f69f9522d55576597c438d43ee3667fd17483222cda4b5d2c9bf69','{"min_bet":1,"max_bet":1000000000}','scripted',NULL,2,100,NULL,'{"yours":0,"dealers":0,"bet":0}',2,0,0,1800000000,1800000000,1800000000,0,2,1,0,NULL,'open',0,0,0,0,1,0,0,1,0,1,1,NULL,NULL,0,NULL,NULL);
INSERT INTO "tables" VALUES(14,'4BFBWGZ1Q7','pig','against',NULL,'inn','8b6d5b736d356fccd5dffc22cfec004f5304455d81d8ffc738dae9094f55d0be','{"min_bet":1,"max_bet":1000000000,"target":10}','fair','048cb7d301f3072817f590b62b3947fdca6bb9b9c4ba3948ec52468a81fe1e7c',NULL,NULL,30,'[[0,0],0,5,5]',2,1,0,1800000000,1800000000,1800000000,10,19,2,2,1800000030,'open',0,1,0,0,NULL,0,100,15,0,1,NULL,NULL,NULL,0,'{"amount":40,"sides":[2,1],"entries":[1,2],"progress":{"sides":2,"to_move":[0],"out":[],"moves":1,"last_mover":0,"in_a_row":1},"clocks":[1800000030,null],"moves_before":14,"last":[2,1]}',18);
INSERT INTO "tables" VALUES(15,'ZPBGA4PFHE','pig','against',NULL,NULL,'53f6e6c351ad995e70d2c67ed07b03ba3c412c57ba9337b04be8a6693328338a','{"min_bet":1,"max_bet":1000000000,"target":10}','scripted',NULL,6,100,30,'[[0,0],1,4,4]',2,0,0,1800000000,1800000000,1800000000,5,16,2,2,1800000030,'open',0,1,0,0,NULL,0,100,12,5,1,NULL,NULL,NULL,0,'{"amount":20,"sides":[1,2],"entries":[1,2],"progress":{"sides":2,"to_move":[1],"out":[],"moves":3,"last_mover":1,"in_a_row":1},"clocks":[null,1800000030],"moves_before":9,"last":[1,2]}',13);
INSERT INTO "tables" VALUES(16,'YN55R9Z98B','pig','against',NULL,NULL,'8c300f6ff9aef4d3395caef7150f7008662c8d27f11e17e53c5fc9e49721028a','{"min_bet":1,"max_bet":1000000000,"target":100}','fair','f4dfd7bd766eac574c70899e9c631ab7982d0a89dd0c248240746fec16ea866f',NULL,100,30,'',2,0,0,1800000000,1800000000,1800000000,0,3,1,0,1800000300,'open',0,0,0,0,NULL,0,100,1,0,1,NULL,NULL,NULL,0,'{"amount":9,"sides":[1],"lapses_at":1800000300,"progress":{"sides":0,"to_move":[],"out":[],"moves":0,"last_mover":0,"in_a_row":0}}',NULL);
CREATE TABLE word_lists (
	pk INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	count_by_length TEXT NOT NULL, 
	bytes BIGINT NOT NULL, 
	ready BOOLEAN NOT NULL, 
	used_at BIGINT NOT NULL
, language TEXT, key_hash TEXT);
INSERT INTO "word_lists" VALUES(1,'2e46fc1d381f1d4070a368ba69706308','Pets','{"3": 1, "4": 1, "7": 1}',308,1,1800000000,NULL,'a3b5adcc1e0c9e84705db70dc69668869bc3986e2bfb5cdbb165d87e708fed13');
INSERT INTO "word_lists" VALUES(2,'28d2ede23f18ebeb11961f0321d06364','Untitled','{"3": 1, "5": 1}',311,1,1800000000,'es','f9228395022220f7b7454bd26fa1b853b0b719c79d25965ba89c35690fffdb2c');
CREATE TABLE words (
	list_pk BIGINT NOT NULL, 
	position INTEGER NOT NULL, 
	word TEXT NOT NULL, clue TEXT, 
	PRIMARY KEY (list_pk, position), 
	FOREIGN KEY(list_pk) REFERENCES word_lists (pk)
)
 WITHOUT ROWID

;
INSERT INTO "words" VALUES(1,0,'cat',NULL);
INSERT INTO "words" VALUES(1,1,'Élan',NULL);
INSERT INTO "words" VALUES(1,2,'sea lion',NULL);
INSERT INTO "words" VALUES(2,0,'año','Twelve months');
INSERT INTO "words" VALUES(2,1,'araña','It spins');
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
INSERT INTO "sqlite_sequence" VALUES('accounts',35);
INSERT INTO "sqlite_sequence" VALUES('word_lists',2);
COMMIT;
