-- A database as the first release wrote it. Every later release must open it: never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE changes (
	room TEXT NOT NULL, 
	serial INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, serial), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',1,'{"deal":{"record":{"format":"emptychair/1","game":"tamna","options":{"target":8,"dokkaebi":true,"unlimited_pieces":false,"hidden_points":true,"dice":"fair","offers":true},"seats":[{"name":"","bot":null},{"name":"","bot":"easy"}],"setup":{"tiles":[{"resource":"tangerine","number":8,"corners":[0,4,8,12,7,3]},{"resource":"basalt","number":4,"corners":[1,5,9,13,8,4]},{"resource":"tangerine","number":3,"corners":[2,6,10,14,9,5]},{"resource":"clay","number":3,"corners":[7,12,17,22,16,11]},{"resource":"horsehair","number":11,"corners":[8,13,18,23,17,12]},{"resource":"horsehair","number":4,"corners":[9,14,19,24,18,13]},{"resource":"lumber","number":8,"corners":[10,15,20,25,19,14]},{"resource":"horsehair","number":12,"corners":[16,22,28,33,27,21]},{"resource":"basalt","number":6,"corners":[17,23,29,34,28,22]},{"resource":"tangerine","number":9,"corners":[18,24,30,35,29,23]},{"resource":"tangerine","number":10,"corners":[19,25,31,36,30,24]},{"resource":"horsehair","number":5,"corners":[20,26,32,37,31,25]},{"resource":null,"number":null,"corners":[28,34,39,43,38,33]},{"resource":"lumber","number":11,"corners":[29,35,40,44,39,34]},{"resource":"clay","number":9,"corners":[30,36,41,45,40,35]},{"resource":"basalt","number":10,"corners":[31,37,42,46,41,36]},{"resource":"lumber","number":5,"corners":[39,44,48,51,47,43]},{"resource":"lumber","number":2,"corners":[40,45,49,52,48,44]},{"resource":"clay","number":6,"corners":[41,46,50,53,49,45]}],"naru":[{"resource":"clay","corners":[0,3]},{"resource":null,"corners":[1,5]},{"resource":"tangerine","corners":[10,15]},{"resource":null,"corners":[26,32]},{"resource":"basalt","corners":[42,46]},{"resource":"horsehair","corners":[49,52]},{"resource":"lumber","corners":[47,51]},{"resource":null,"corners":[33,38]},{"resource":null,"corners":[11,16]}]},"moves":[],"result":null},"secret":"5594aa6b342f5d0a3a5e4842fab428f762e6e282e5c1657c78c3a967b36711eb"},"state":true}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',2,'{"entry":{"seat":0,"move":"settle 25"},"request":"0 c1692f7a9db34cd7937124b8deb789d0"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',3,'{"entry":{"seat":0,"move":"road 25-31"},"request":"0 a1d0974a68fb40fba3ab8c498ec2a3e3"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',4,'{"entry":{"seat":1,"move":"settle 26","why":"It picks what to build, and where, at random.","reason":{"full":{"key":"tamna.why.any_place","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',5,'{"entry":{"seat":1,"move":"road 26-32","why":"It picks what to build, and where, at random.","reason":{"full":{"key":"tamna.why.any_place","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',6,'{"entry":{"seat":1,"move":"settle 51","why":"It picks what to build, and where, at random.","reason":{"full":{"key":"tamna.why.any_place","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',7,'{"entry":{"seat":1,"move":"road 48-51","why":"It picks what to build, and where, at random.","reason":{"full":{"key":"tamna.why.any_place","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',8,'{"entry":{"seat":0,"move":"settle 41"},"request":"0 07b7850c617748f49015dae41f29ba38"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',9,'{"entry":{"seat":0,"move":"road 36-41"},"request":"0 a342509bad454b40bc57af9e89d16b9d"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',10,'{"entry":{"seat":0,"move":"roll","outcome":"1 6"},"request":"0 8b20a82c2cf34d01accc1e3c5e59ae02"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',11,'{"entry":{"seat":0,"move":"dokkaebi 16 1","outcome":"lumber"},"request":"0 2b20aa5e38334f9aa134fd441939661f"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',12,'{"entry":{"seat":0,"move":"road 30-36"},"request":"0 66a43154264043739a6b1d3278b266f1"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',13,'{"entry":{"seat":0,"move":"end"},"request":"0 af83e3e431494edbbd022e5a30c1c867"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',14,'{"entry":{"seat":1,"move":"roll","outcome":"6 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',15,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',16,'{"entry":{"seat":0,"move":"roll","outcome":"3 6"},"request":"0 26624e4ebeaf4874935ee8fb736dac1c"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',17,'{"entry":{"seat":0,"move":"end"},"request":"0 37e0406433584ce3946cb02938dbedfe"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',18,'{"entry":{"seat":1,"move":"roll","outcome":"5 4","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',19,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',20,'{"entry":{"seat":0,"move":"roll","outcome":"3 5"},"request":"0 7b48293862b1471ab9fcf1802a47e4d9"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',21,'{"entry":{"seat":0,"move":"road 24-30"},"request":"0 490392d3028d4fbbbc4ced22d30cbaad"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',22,'{"entry":{"seat":0,"move":"end"},"request":"0 ef17dce2096a401cbc45c29c955d65d1"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',23,'{"entry":{"seat":1,"move":"roll","outcome":"2 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',24,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',25,'{"entry":{"seat":0,"move":"roll","outcome":"6 6"},"request":"0 42b6a5329a574524acc2df4a728ea99c"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',26,'{"entry":{"seat":0,"move":"road 30-35"},"request":"0 b385869b031f4f7d980dd822c81ebd2a"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',27,'{"entry":{"seat":0,"move":"end"},"request":"0 eef0acde658842df9816cd71ddd2dc11"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',28,'{"entry":{"seat":1,"move":"roll","outcome":"5 4","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',29,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',30,'{"entry":{"seat":0,"move":"roll","outcome":"5 1"},"request":"0 4b375b5e4c0749d185f7c69b1070b15b"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',31,'{"entry":{"seat":0,"move":"end"},"request":"0 dfb5f2db086c40be82382f52ac801929"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',32,'{"entry":{"seat":1,"move":"roll","outcome":"2 4","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',33,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',34,'{"entry":{"seat":0,"move":"roll","outcome":"4 6"},"request":"0 6201267a1576474b8cd786f3e85e862d"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',35,'{"entry":{"seat":0,"move":"end"},"request":"0 8f634ea5ac24441b8ebd969cd0667cc5"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',36,'{"entry":{"seat":1,"move":"roll","outcome":"1 3","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',37,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',38,'{"entry":{"seat":0,"move":"roll","outcome":"4 3"},"request":"0 8890b43a6ebc42a1a217ff23b5ca3b6a"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',39,'{"entry":{"seat":0,"move":"dokkaebi 0"},"request":"0 6eed7371b4164cd38f489ae9aca7691c"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',40,'{"entry":{"seat":0,"move":"end"},"request":"0 45e4afcd99d24a68a97a32b9d4a0c73a"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',41,'{"entry":{"seat":1,"move":"roll","outcome":"3 5","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',42,'{"entry":{"seat":1,"move":"end","why":"It idled, as it does on 15% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":15}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',43,'{"entry":{"seat":0,"move":"roll","outcome":"3 5"},"request":"0 5bebb029a91f42b3a4213e66ff4c1288"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',44,'{"entry":{"seat":0,"move":"road 29-35"},"request":"0 184d74069eb3498b9935313388bd3757"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',45,'{"entry":{"seat":0,"move":"road 23-29"},"request":"0 f3ee9b1fc9134f2299b97f38069e2da1"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',46,'{"entry":{"seat":0,"move":"end"},"request":"0 8337484087ef4c8fa9e8aaf4d218758a"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',47,'{"entry":{"seat":1,"move":"roll","outcome":"5 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',48,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',49,'{"entry":{"seat":0,"move":"roll","outcome":"1 1"},"request":"0 dcd379bdf8774c66b1ad31d9c9387857"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',50,'{"entry":{"seat":0,"move":"end"},"request":"0 c47eae34a1d44c9da5efc5c33b3b752b"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',51,'{"entry":{"seat":1,"move":"roll","outcome":"3 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',52,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',53,'{"entry":{"seat":0,"move":"roll","outcome":"3 6"},"request":"0 a068a762f61440dc89c5c3b74a67b369"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',54,'{"entry":{"seat":0,"move":"end"},"request":"0 7c22b31b0c504b16a63629dc7812efd1"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',55,'{"entry":{"seat":1,"move":"roll","outcome":"1 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',56,'{"entry":{"seat":1,"move":"dokkaebi 8","why":"It picks the tile and the victim at random.","reason":{"full":{"key":"tamna.why.any_tile","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',57,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',58,'{"entry":{"seat":0,"move":"roll","outcome":"5 1"},"request":"0 1effd8abb59a41eaba060b6315c26995"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',59,'{"entry":{"seat":0,"move":"bank clay lumber"},"request":"0 78fb9a01fcb547d290f1e6148dcd34b9"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',60,'{"entry":{"seat":0,"move":"road 17-23"},"request":"0 cf6eb8828a514c6496ba259709042bb0"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',61,'{"entry":{"seat":0,"move":"end"},"request":"0 83586154f0bd4e02a50737905d9fe1e1"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',62,'{"entry":{"seat":1,"move":"roll","outcome":"5 4","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',63,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',64,'{"entry":{"seat":0,"move":"roll","outcome":"3 5"},"request":"0 0965b059f02f4bf99daff040dd33625d"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',65,'{"entry":{"seat":0,"move":"road 12-17"},"request":"0 af7ae0be62b34909903da278c2adf6c6"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',66,'{"entry":{"seat":0,"move":"end"},"request":"0 96837ad8132545f5978dfabbb429fda1"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',67,'{"entry":{"seat":1,"move":"roll","outcome":"1 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',68,'{"entry":{"seat":1,"move":"dokkaebi 5","why":"It picks the tile and the victim at random.","reason":{"full":{"key":"tamna.why.any_tile","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',69,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',70,'{"entry":{"seat":0,"move":"roll","outcome":"4 6"},"request":"0 9f9615cc5ee3419baa7b59562fdb1350"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',71,'{"entry":{"seat":0,"move":"city 25"},"request":"0 c55538e19b144876b0ec48b5e8f2c437"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',72,'{"entry":{"seat":0,"move":"end"},"request":"0 924984b0ce0d4c639dbf96929503468a"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',73,'{"entry":{"seat":1,"move":"roll","outcome":"3 2","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',74,'{"entry":{"seat":1,"move":"end","why":"It idled, as it does on 15% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":15}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',75,'{"entry":{"seat":0,"move":"roll","outcome":"2 4"},"request":"0 9a1612859b2f41bd85157afbb2638a8c"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',76,'{"entry":{"seat":0,"move":"end"},"request":"0 2bfa20cb0b0d475898347982865b93a3"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',77,'{"entry":{"seat":1,"move":"roll","outcome":"3 3","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',78,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',79,'{"entry":{"seat":0,"move":"roll","outcome":"5 4"},"request":"0 45ba08fc7fa94f41a2f2f0c0d82fcbd3"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',80,'{"entry":{"seat":0,"move":"end"},"request":"0 3099491f438947a084d41768f607fa26"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',81,'{"entry":{"seat":1,"move":"roll","outcome":"1 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',82,'{"entry":{"seat":1,"move":"dokkaebi 13","why":"It picks the tile and the victim at random.","reason":{"full":{"key":"tamna.why.any_tile","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',83,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',84,'{"entry":{"seat":0,"move":"roll","outcome":"4 3"},"request":"0 ceb4ae2184834aadbfd21677532d73fa"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',85,'{"entry":{"seat":0,"move":"dokkaebi 16 1","outcome":"horsehair"},"request":"0 79aa3b0d27ea432ba1794cbba98bdcef"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',86,'{"entry":{"seat":0,"move":"end"},"request":"0 5979ad0147ef40f4a02d8672dba24aa1"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',87,'{"entry":{"seat":1,"move":"roll","outcome":"2 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',88,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',89,'{"entry":{"seat":0,"move":"roll","outcome":"4 5"},"request":"0 24be408ba9934aed92e27f8d8ad49442"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',90,'{"entry":{"seat":0,"move":"road 8-12"},"request":"0 fc935922d26140babcb76e6a12151b0b"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',91,'{"entry":{"seat":0,"move":"road 18-23"},"request":"0 a3dbe2b040164faf89a7d9207e1e7e08"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',92,'{"entry":{"seat":0,"move":"end"},"request":"0 63b0c19fb32c45b6b21e3625a1a48704"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',93,'{"entry":{"seat":1,"move":"roll","outcome":"6 2","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',94,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',95,'{"entry":{"seat":0,"move":"roll","outcome":"4 3"},"request":"0 d273c9bbbd2c45efbeb423b0a207d716"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',96,'{"entry":{"seat":0,"move":"dokkaebi 0"},"request":"0 e837ce6069ee41db8aad9dc3c668320a"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',97,'{"entry":{"seat":0,"move":"road 4-8"},"request":"0 8db885dd96974251bad9d442f5aed6e0"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',98,'{"entry":{"seat":0,"move":"road 8-13"},"request":"0 1a32b3408fcc41e69da1055d9cf36649"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',99,'{"entry":{"seat":0,"move":"end"},"request":"0 d79f27c4d7ce4fc796004476793b440a"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',100,'{"entry":{"seat":1,"move":"roll","outcome":"4 5","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',101,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',102,'{"entry":{"seat":0,"move":"roll","outcome":"1 1"},"request":"0 cfa731c77c9e45bd928095a7cbeaaaa1"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',103,'{"entry":{"seat":0,"move":"end"},"request":"0 fc508a90b6e743d097ddd027735ba77f"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',104,'{"entry":{"seat":1,"move":"roll","outcome":"3 3","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',105,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',106,'{"entry":{"seat":0,"move":"roll","outcome":"5 6"},"request":"0 d732296f36fc4da5b131babd308b16db"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',107,'{"entry":{"seat":0,"move":"end"},"request":"0 a9ad2adff79343f3b97f739d3f37a804"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',108,'{"entry":{"seat":1,"move":"roll","outcome":"5 3","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',109,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',110,'{"entry":{"seat":0,"move":"roll","outcome":"2 4"},"request":"0 52d6a0533b154628b4d57ea2a639d436"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',111,'{"entry":{"seat":0,"move":"road 9-13"},"request":"0 2ac992ee6c8b473baa614e213a23f1d8"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',112,'{"entry":{"seat":0,"move":"road 9-14"},"request":"0 43db4ad676ea413fb3e8387609c24a83"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',113,'{"entry":{"seat":0,"move":"end"},"request":"0 70b7cd9a806c4a9b9996676b5d6b8d3c"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',114,'{"entry":{"seat":1,"move":"roll","outcome":"4 3","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',115,'{"entry":{"seat":1,"move":"dokkaebi 11 0","outcome":"horsehair","why":"It picks the tile and the victim at random.","reason":{"full":{"key":"tamna.why.any_tile","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',116,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',117,'{"entry":{"seat":0,"move":"roll","outcome":"1 1"},"request":"0 b9687f45fb9f476a84beb31ef345288d"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',118,'{"entry":{"seat":0,"move":"end"},"request":"0 940b9d4338d44a64a9538f69edf4c493"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',119,'{"entry":{"seat":1,"move":"roll","outcome":"5 1","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',120,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',121,'{"entry":{"seat":0,"move":"roll","outcome":"5 4"},"request":"0 cbb3e0fbdbe24019b67f870ffe37d338"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',122,'{"entry":{"seat":0,"move":"end"},"request":"0 cc72f99bd3874a3889dd039aa3388b9c"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',123,'{"entry":{"seat":1,"move":"roll","outcome":"6 1","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',124,'{"entry":{"seat":1,"move":"dokkaebi 18 0","outcome":"clay","why":"It picks the tile and the victim at random.","reason":{"full":{"key":"tamna.why.any_tile","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',125,'{"entry":{"seat":1,"move":"road 32-37","why":"It picks what to build, and where, at random.","reason":{"full":{"key":"tamna.why.any_place","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',126,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',127,'{"entry":{"seat":0,"move":"roll","outcome":"1 4"},"request":"0 8867e81434f4406b962400bdb4a40221"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',128,'{"entry":{"seat":0,"move":"end"},"request":"0 c52d041eb92a4f4d918203589260e1c6"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',129,'{"entry":{"seat":1,"move":"roll","outcome":"6 5","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',130,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',131,'{"entry":{"seat":0,"move":"roll","outcome":"2 5"},"request":"0 741613f1a03240c482c7a59bee8f9a1f"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',132,'{"entry":{"seat":0,"move":"dokkaebi 16 1","outcome":"horsehair"},"request":"0 c3fcb65f4fa64d9985079eef49981ef6"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',133,'{"entry":{"seat":0,"move":"bank horsehair lumber"},"request":"0 d3ee14dabe5f4d908654c0da7a1f4e2a"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',134,'{"entry":{"seat":0,"move":"end"},"request":"0 49e91956d575477bbff2f036972c3619"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',135,'{"entry":{"seat":1,"move":"roll","outcome":"6 1","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',136,'{"entry":{"seat":1,"move":"dokkaebi 7","why":"It picks the tile and the victim at random.","reason":{"full":{"key":"tamna.why.any_tile","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',137,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',138,'{"entry":{"seat":0,"move":"roll","outcome":"6 6"},"request":"0 9215b0a228534b25a1c2ff06e4b20bc6"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',139,'{"entry":{"seat":0,"move":"end"},"request":"0 427648fac11042068f4c232f74e9c310"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',140,'{"entry":{"seat":1,"move":"roll","outcome":"6 4","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',141,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',142,'{"entry":{"seat":0,"move":"roll","outcome":"6 6"},"request":"0 82245ba1ca49466a8f6b3df4b5227dbe"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',143,'{"entry":{"seat":0,"move":"settle 23"},"request":"0 606ec90b67424433b2abca3c7e28ea18"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',144,'{"entry":{"seat":0,"move":"end"},"request":"0 7a8c2bab0d1e4e55b8911af3ff751440"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',145,'{"entry":{"seat":1,"move":"roll","outcome":"3 5","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',146,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',147,'{"entry":{"seat":0,"move":"roll","outcome":"4 4"},"request":"0 762f87c32b3049b6a8d841190edca2ae"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',148,'{"entry":{"seat":0,"move":"end"},"request":"0 ba4601aa3daa403d8fd6d204b9cd6494"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',149,'{"entry":{"seat":1,"move":"roll","outcome":"3 2","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',150,'{"entry":{"seat":1,"move":"end","why":"It idled, as it does on 15% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":15}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',151,'{"entry":{"seat":0,"move":"roll","outcome":"1 6"},"request":"0 9eab765d575d4c23809a0881aff1cd23"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',152,'{"entry":{"seat":0,"move":"discard lumber lumber lumber horsehair"},"request":"0 2a31290848a846b4931f1cfac88b945f"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',153,'{"entry":{"seat":0,"move":"dokkaebi 16 1","outcome":"horsehair"},"request":"0 2578e1b7c67048cc9321b729558c68ba"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',154,'{"entry":{"seat":0,"move":"settle 30"},"request":"0 d92b98dc444e47d0973a09a474b6eb38"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',155,'{"entry":{"seat":0,"move":"end"},"request":"0 4f68107b19fd4533a0f9c00c708ee803"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',156,'{"entry":{"seat":1,"move":"roll","outcome":"1 4","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',157,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',158,'{"entry":{"seat":0,"move":"roll","outcome":"5 1"},"request":"0 6d418896d88445b69aca24f0e8e43722"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',159,'{"entry":{"seat":0,"move":"end"},"request":"0 c8ea16ac65844bb2bbb4f5b3c4f678b9"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',160,'{"entry":{"seat":1,"move":"roll","outcome":"5 1","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',161,'{"entry":{"seat":1,"move":"end","why":"It idled, as it does on 15% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":15}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',162,'{"entry":{"seat":0,"move":"roll","outcome":"5 5"},"request":"0 cab7b45d7bdf4aeaada666295fdb1a09"}');
INSERT INTO "changes" VALUES('7cyuv5g80fiqCtIK',163,'{"entry":{"seat":0,"move":"city 41"},"request":"0 f543ce3d65f74edf9a1388623e332d73","state":true}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',1,'{"deal":{"record":{"format":"emptychair/1","game":"tamna","options":{"target":8,"dokkaebi":true,"unlimited_pieces":false,"hidden_points":true,"dice":"deck","offers":true},"seats":[{"name":"","bot":null},{"name":"","bot":"hard"},{"name":"","bot":"mid"}],"setup":{"tiles":[{"resource":"clay","number":8,"corners":[0,4,8,12,7,3]},{"resource":"clay","number":4,"corners":[1,5,9,13,8,4]},{"resource":"tangerine","number":8,"corners":[2,6,10,14,9,5]},{"resource":"horsehair","number":9,"corners":[7,12,17,22,16,11]},{"resource":"basalt","number":11,"corners":[8,13,18,23,17,12]},{"resource":"lumber","number":10,"corners":[9,14,19,24,18,13]},{"resource":"clay","number":3,"corners":[10,15,20,25,19,14]},{"resource":"tangerine","number":11,"corners":[16,22,28,33,27,21]},{"resource":null,"number":null,"corners":[17,23,29,34,28,22]},{"resource":"lumber","number":5,"corners":[18,24,30,35,29,23]},{"resource":"horsehair","number":4,"corners":[19,25,31,36,30,24]},{"resource":"basalt","number":9,"corners":[20,26,32,37,31,25]},{"resource":"basalt","number":12,"corners":[28,34,39,43,38,33]},{"resource":"tangerine","number":3,"corners":[29,35,40,44,39,34]},{"resource":"tangerine","number":2,"corners":[30,36,41,45,40,35]},{"resource":"horsehair","number":6,"corners":[31,37,42,46,41,36]},{"resource":"lumber","number":10,"corners":[39,44,48,51,47,43]},{"resource":"lumber","number":6,"corners":[40,45,49,52,48,44]},{"resource":"horsehair","number":5,"corners":[41,46,50,53,49,45]}],"naru":[{"resource":"clay","corners":[0,3]},{"resource":"basalt","corners":[1,5]},{"resource":null,"corners":[10,15]},{"resource":null,"corners":[26,32]},{"resource":null,"corners":[42,46]},{"resource":null,"corners":[49,52]},{"resource":"tangerine","corners":[47,51]},{"resource":"lumber","corners":[33,38]},{"resource":"horsehair","corners":[11,16]}]},"moves":[],"result":null},"secret":"0442027aaf1fa95b7f86589578df43e413167ae8d9dceb37762833811a71a723"},"state":true}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',2,'{"entry":{"seat":0,"move":"settle 8"},"request":"0 f1e60ec6f0754fd0b1dc0d4129e15cce"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',3,'{"entry":{"seat":0,"move":"road 8-13"},"request":"0 832cfab1bc5d4949b8fefb118c6305f4"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',4,'{"entry":{"seat":1,"move":"settle 9","why":"This corner has the highest value, 33, counting pips, new resources and a fitting Naru.","reason":{"full":{"key":"tamna.why.best_corner","args":{"figure":33}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',5,'{"entry":{"seat":1,"move":"road 9-13","why":"This edge leads to the best place to settle within two roads, worth 20.","reason":{"full":{"key":"tamna.why.best_edge","args":{"figure":20}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',6,'{"entry":{"seat":2,"move":"settle 31","why":"This corner has the most pips of those it could take: 12.","reason":{"full":{"key":"tamna.why.most_pips","args":{"figure":12}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',7,'{"entry":{"seat":2,"move":"road 25-31","why":"It takes the first legal edge, wherever that leads.","reason":{"full":{"key":"tamna.why.first_edge","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',8,'{"entry":{"seat":2,"move":"settle 24","why":"This corner has the most pips of those it could take: 10.","reason":{"full":{"key":"tamna.why.most_pips","args":{"figure":10}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',9,'{"entry":{"seat":2,"move":"road 18-24","why":"It takes the first legal edge, wherever that leads.","reason":{"full":{"key":"tamna.why.first_edge","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',10,'{"entry":{"seat":1,"move":"settle 41","why":"This corner has the highest value, 25, counting pips, new resources and a fitting Naru.","reason":{"full":{"key":"tamna.why.best_corner","args":{"figure":25}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',11,'{"entry":{"seat":1,"move":"road 41-45","why":"This edge leads to the best place to settle within two roads, worth 18.","reason":{"full":{"key":"tamna.why.best_edge","args":{"figure":18}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',12,'{"entry":{"seat":0,"move":"settle 6"},"request":"0 c5aaa757ee3047748a36b4c485af6424"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',13,'{"entry":{"seat":0,"move":"road 6-10"},"request":"0 a4020d5c87fe48318a897090e3c7dd47"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',14,'{"entry":{"seat":0,"move":"roll","outcome":"2 1"},"request":"0 182498a901ba4d29811d4f4e3f3c323b"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',15,'{"entry":{"seat":0,"move":"end"},"request":"0 4725ec44704546cc9808a84244d1f022"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',16,'{"entry":{"seat":1,"move":"roll","outcome":"6 5","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',17,'{"entry":{"seat":1,"move":"offer horsehair for clay to 0","why":"Its cheapest goal, a road, lacked clay, lumber. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay","lumber"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',18,'{"entry":{"seat":0,"move":"decline"},"request":"0 6c9df6b9d44849e4b14bd152ab60de77"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',19,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',20,'{"entry":{"seat":2,"move":"roll","outcome":"1 1","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',21,'{"entry":{"seat":2,"move":"end","why":"It idled, as it does on 45% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":45}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',22,'{"entry":{"seat":0,"move":"roll","outcome":"4 3"},"request":"0 f244c45ef2f14e5097324b9d517c1df3"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',23,'{"entry":{"seat":0,"move":"dokkaebi 12"},"request":"0 bc2cdcf3f75d4c649ab1c79286629dad"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',24,'{"entry":{"seat":0,"move":"end"},"request":"0 9d192777c65841f29fef5e87f0e5f5e9"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',25,'{"entry":{"seat":1,"move":"roll","outcome":"5 3","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',26,'{"entry":{"seat":1,"move":"offer tangerine for clay to 0","why":"Its cheapest goal, a road, lacked clay, lumber. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay","lumber"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',27,'{"entry":{"seat":0,"move":"accept"},"request":"0 9a13a9b24e4d49709280b6ad20159eba"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',28,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',29,'{"entry":{"seat":2,"move":"roll","outcome":"4 2","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',30,'{"entry":{"seat":2,"move":"offer lumber for clay to 0","why":"Its cheapest goal, a road, lacked clay. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',31,'{"entry":{"seat":0,"move":"decline"},"request":"0 990d1b140fdf41c3920f37863269cc86"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',32,'{"entry":{"seat":2,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',33,'{"entry":{"seat":0,"move":"roll","outcome":"5 1"},"request":"0 c8d748d7968045b5a57426604c9e3517"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',34,'{"entry":{"seat":0,"move":"end"},"request":"0 3b26930a4a0e4b528e941357dedc783b"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',35,'{"entry":{"seat":1,"move":"roll","outcome":"2 5","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',36,'{"entry":{"seat":1,"move":"dokkaebi 10 2","outcome":"lumber","why":"This tile scores highest, 6: its pips times the opponents'' buildings, less twice its own. It robs whoever there holds the most cards.","reason":{"full":{"key":"tamna.why.block","args":{"figure":6}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',37,'{"entry":{"seat":1,"move":"road 45-49","why":"This edge leads to the best place to settle within two roads, worth 36.","reason":{"full":{"key":"tamna.why.best_edge","args":{"figure":36}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',38,'{"entry":{"seat":1,"move":"offer horsehair for clay to 0","why":"Its cheapest goal, a settlement, lacked clay, lumber. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay","lumber"],"goal":"settlement"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',39,'{"entry":{"seat":0,"move":"decline"},"request":"0 0c0b9131314442888f71eeb3d0ab5999"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',40,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',41,'{"entry":{"seat":2,"move":"roll","outcome":"6 3","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',42,'{"entry":{"seat":2,"move":"offer horsehair for clay to 0","why":"Its cheapest goal, a road, lacked clay. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',43,'{"entry":{"seat":0,"move":"decline"},"request":"0 01e376fb2cdd4e038a04212ab24f6e6b"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',44,'{"entry":{"seat":2,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',45,'{"entry":{"seat":0,"move":"roll","outcome":"3 4"},"request":"0 c2c28693486c42dea3308543b277abd6"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',46,'{"entry":{"seat":0,"move":"dokkaebi 7"},"request":"0 4080ea051fa149ea9e28dcb8ca44b7e3"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',47,'{"entry":{"seat":0,"move":"end"},"request":"0 21d71799df344610ab55dbbfa1d6b667"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',48,'{"entry":{"seat":1,"move":"roll","outcome":"4 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',49,'{"entry":{"seat":1,"move":"offer horsehair for clay to 0","why":"Its cheapest goal, a settlement, lacked clay. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay"],"goal":"settlement"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',50,'{"entry":{"seat":0,"move":"decline"},"request":"0 e0a3bd5728e04c79828cc105eb586351"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',51,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',52,'{"entry":{"seat":2,"move":"roll","outcome":"3 2","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',53,'{"entry":{"seat":2,"move":"end","why":"It idled, as it does on 45% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":45}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',54,'{"entry":{"seat":0,"move":"roll","outcome":"2 6"},"request":"0 749cf8cdb56c445bb1d01ba784040c3e"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',55,'{"entry":{"seat":0,"move":"bank tangerine clay"},"request":"0 10e5551aecc54e48876cfc266774e23c"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',56,'{"entry":{"seat":0,"move":"end"},"request":"0 cafb890415304465998407137f2d5f73"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',57,'{"entry":{"seat":1,"move":"roll","outcome":"2 4","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',58,'{"entry":{"seat":1,"move":"bank horsehair clay","why":"Its cheapest goal, a settlement, lacked clay, and it had spare cards to pay the bank.","reason":{"full":{"key":"tamna.why.bank.full","args":{"cards":["clay"],"goal":"settlement"}},"public":{"key":"tamna.why.bank","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',59,'{"entry":{"seat":1,"move":"settle 49","why":"This corner has the highest value, 18, counting pips, new resources and a fitting Naru.","reason":{"full":{"key":"tamna.why.best_corner","args":{"figure":18}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',60,'{"entry":{"seat":1,"move":"offer tangerine for clay to 0","why":"Its cheapest goal, a road, lacked clay, lumber. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay","lumber"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',61,'{"entry":{"seat":0,"move":"accept"},"request":"0 79eaf35d47c441c7ba9f3d2cff256e64"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',62,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',63,'{"entry":{"seat":2,"move":"roll","outcome":"3 1","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',64,'{"entry":{"seat":2,"move":"end","why":"It idled, as it does on 45% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":45}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',65,'{"entry":{"seat":0,"move":"roll","outcome":"4 4"},"request":"0 1b1ade3196784031909c6a8736e7c213"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',66,'{"entry":{"seat":0,"move":"end"},"request":"0 80dc5389eb59448f9b6f435299f7612c"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',67,'{"entry":{"seat":1,"move":"roll","outcome":"6 2","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',68,'{"entry":{"seat":1,"move":"bank tangerine lumber","why":"Its cheapest goal, a road, lacked lumber, and it had spare cards to pay the bank.","reason":{"full":{"key":"tamna.why.bank.full","args":{"cards":["lumber"],"goal":"road"}},"public":{"key":"tamna.why.bank","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',69,'{"entry":{"seat":1,"move":"road 40-45","why":"This edge leads to the best place to settle within two roads, worth 32.","reason":{"full":{"key":"tamna.why.best_edge","args":{"figure":32}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',70,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',71,'{"entry":{"seat":2,"move":"roll","outcome":"6 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',72,'{"entry":{"seat":2,"move":"bank horsehair clay","why":"Its cheapest goal, a road, lacked clay, and it had spare cards to pay the bank.","reason":{"full":{"key":"tamna.why.bank.full","args":{"cards":["clay"],"goal":"road"}},"public":{"key":"tamna.why.bank","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',73,'{"entry":{"seat":2,"move":"road 13-18","why":"It takes the first legal edge, wherever that leads.","reason":{"full":{"key":"tamna.why.first_edge","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',74,'{"entry":{"seat":2,"move":"offer lumber for clay to 0","why":"Its cheapest goal, a road, lacked clay. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',75,'{"entry":{"seat":0,"move":"accept"},"request":"0 b7f48538404945d99757ab3e15bb209d"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',76,'{"entry":{"seat":2,"move":"road 18-23","why":"It takes the first legal edge, wherever that leads.","reason":{"full":{"key":"tamna.why.first_edge","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',77,'{"entry":{"seat":2,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',78,'{"entry":{"seat":0,"move":"roll","outcome":"1 6"},"request":"0 16371bd8e9d54ffc963efa5b18ea6d23"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',79,'{"entry":{"seat":0,"move":"discard clay clay lumber tangerine"},"request":"0 23245ef9cefa41f8a6463ab621298db7"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',80,'{"entry":{"seat":0,"move":"dokkaebi 15 1","outcome":"clay"},"request":"0 4a4200b5802f4e46be0d32d6f037cb4a"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',81,'{"entry":{"seat":0,"move":"end"},"request":"0 5b31b7cfe60e4a2da64280ad64b5dddf"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',82,'{"entry":{"seat":1,"move":"roll","outcome":"5 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',83,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',84,'{"entry":{"seat":2,"move":"roll","outcome":"1 2","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',85,'{"entry":{"seat":2,"move":"end","why":"It idled, as it does on 45% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":45}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',86,'{"entry":{"seat":0,"move":"roll","outcome":"1 4"},"request":"0 1cf39e66ed6e4cb8bea66df0d7288e18"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',87,'{"entry":{"seat":0,"move":"end"},"request":"0 98b6a66237e848bb89ff4bd2df2c88ff"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',88,'{"entry":{"seat":1,"move":"roll","outcome":"4 1","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',89,'{"entry":{"seat":1,"move":"bank horsehair clay","why":"Its cheapest goal, a road, lacked clay, lumber, and it had spare cards to pay the bank.","reason":{"full":{"key":"tamna.why.bank.full","args":{"cards":["clay","lumber"],"goal":"road"}},"public":{"key":"tamna.why.bank","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',90,'{"entry":{"seat":1,"move":"offer horsehair for lumber to 0","why":"Its cheapest goal, a road, lacked lumber. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["lumber"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',91,'{"entry":{"seat":0,"move":"decline"},"request":"0 4aa4b0c51d524178afc4e3810b0f0914"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',92,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',93,'{"entry":{"seat":2,"move":"roll","outcome":"3 5","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',94,'{"entry":{"seat":2,"move":"end","why":"It idled, as it does on 45% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":45}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',95,'{"entry":{"seat":0,"move":"roll","outcome":"1 5"},"request":"0 d2ae68d891c74202b746a8d75bcd6010"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',96,'{"entry":{"seat":0,"move":"end"},"request":"0 b6198b6d5599453db6c56fe162338d9f"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',97,'{"entry":{"seat":1,"move":"roll","outcome":"4 5","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',98,'{"entry":{"seat":1,"move":"settle 40","why":"This corner has the highest value, 16, counting pips, new resources and a fitting Naru.","reason":{"full":{"key":"tamna.why.best_corner","args":{"figure":16}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',99,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',100,'{"entry":{"seat":2,"move":"roll","outcome":"6 4","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',101,'{"entry":{"seat":2,"move":"end","why":"It idled, as it does on 45% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":45}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',102,'{"entry":{"seat":0,"move":"roll","outcome":"2 2"},"request":"0 4a576c518bf944ba8beea551decfec24"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',103,'{"entry":{"seat":0,"move":"bank clay basalt"},"request":"0 11368f0d73484b598fca1b13413c7775"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',104,'{"entry":{"seat":0,"move":"city 6"},"request":"0 d91d42aa3ea342208ef82d8288bcb359"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',105,'{"entry":{"seat":0,"move":"end"},"request":"0 386ab9dfd387429183010092bb29b2ec"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',106,'{"entry":{"seat":1,"move":"roll","outcome":"1 3","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',107,'{"entry":{"seat":1,"move":"road 40-44","why":"This edge leads to the best place to settle within two roads, worth 16.","reason":{"full":{"key":"tamna.why.best_edge","args":{"figure":16}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',108,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',109,'{"entry":{"seat":2,"move":"roll","outcome":"5 2","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',110,'{"entry":{"seat":2,"move":"discard lumber horsehair horsehair horsehair horsehair","why":"It gave up its most plentiful resource, card by card, from lumber \u00d73, horsehair \u00d76, basalt \u00d72.","reason":{"full":{"key":"tamna.why.discard.full","args":{"cards":["lumber","lumber","lumber","horsehair","horsehair","horsehair","horsehair","horsehair","horsehair","basalt","basalt"]}},"public":{"key":"tamna.why.discard","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',111,'{"entry":{"seat":2,"move":"dokkaebi 2 0","outcome":"clay","why":"This tile scores highest, 15: its pips times the opponents'' buildings, less twice its own. It robs whoever there holds the most cards.","reason":{"full":{"key":"tamna.why.block","args":{"figure":15}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',112,'{"entry":{"seat":2,"move":"end","why":"It idled, as it does on 45% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":45}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',113,'{"entry":{"seat":0,"move":"roll","outcome":"3 3"},"request":"0 fa3605c8c07a4d47ac126daae8bce079"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',114,'{"entry":{"seat":0,"move":"end"},"request":"0 f02495767653478384f48bcd387207fc"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',115,'{"entry":{"seat":1,"move":"roll","outcome":"3 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',116,'{"entry":{"seat":1,"move":"road 44-48","why":"This edge leads to the best place to settle within two roads, worth 32.","reason":{"full":{"key":"tamna.why.best_edge","args":{"figure":32}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',117,'{"entry":{"seat":1,"move":"offer horsehair for clay to 0","why":"Its cheapest goal, a road, lacked clay. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',118,'{"entry":{"seat":0,"move":"decline"},"request":"0 222f7e9bb7474f9299407327a6768905"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',119,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',120,'{"entry":{"seat":2,"move":"roll","outcome":"2 3","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',121,'{"entry":{"seat":2,"move":"road 17-23","why":"It takes the first legal edge, wherever that leads.","reason":{"full":{"key":"tamna.why.first_edge","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',122,'{"entry":{"seat":2,"move":"offer horsehair for clay to 0","why":"Its cheapest goal, a road, lacked clay. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',123,'{"entry":{"seat":0,"move":"decline"},"request":"0 a3edb4e44c154d1881237e84598bc21c"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',124,'{"entry":{"seat":2,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',125,'{"entry":{"seat":0,"move":"roll","outcome":"6 1"},"request":"0 f918c619f04743cf9b7bfac8c7b1f7da"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',126,'{"entry":{"seat":2,"move":"discard lumber horsehair horsehair basalt","why":"It gave up its most plentiful resource, card by card, from lumber \u00d72, horsehair \u00d73, basalt \u00d73.","reason":{"full":{"key":"tamna.why.discard.full","args":{"cards":["lumber","lumber","horsehair","horsehair","horsehair","basalt","basalt","basalt"]}},"public":{"key":"tamna.why.discard","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',127,'{"entry":{"seat":0,"move":"dokkaebi 9 2","outcome":"lumber"},"request":"0 2631f97ccb4e4856beaa0c610322f11a"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',128,'{"entry":{"seat":0,"move":"end"},"request":"0 5578b1a7084d4786a9243a630a02985c"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',129,'{"entry":{"seat":1,"move":"roll","outcome":"5 5","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',130,'{"entry":{"seat":1,"move":"bank horsehair clay","why":"Its cheapest goal, a road, lacked clay, and it had spare cards to pay the bank.","reason":{"full":{"key":"tamna.why.bank.full","args":{"cards":["clay"],"goal":"road"}},"public":{"key":"tamna.why.bank","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',131,'{"entry":{"seat":1,"move":"road 39-44","why":"This edge leads to the best place to settle within two roads, worth 26.","reason":{"full":{"key":"tamna.why.best_edge","args":{"figure":26}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',132,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',133,'{"entry":{"seat":2,"move":"roll","outcome":"5 4","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',134,'{"entry":{"seat":2,"move":"end","why":"It idled, as it does on 45% of its turns, and skipped the rest of its playbook.","reason":{"full":{"key":"tamna.why.end.idle","args":{"percent":45}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',135,'{"entry":{"seat":0,"move":"roll","outcome":"2 5"},"request":"0 d8e2bc8f1dd4497d96d07d0a66de8d8b"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',136,'{"entry":{"seat":0,"move":"dokkaebi 15 2","outcome":"basalt"},"request":"0 c52b100eb1e44ad9b5a855f41217fbe5"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',137,'{"entry":{"seat":0,"move":"end"},"request":"0 39cefd5a3ec8456e9cc5db4db1478444"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',138,'{"entry":{"seat":1,"move":"roll","outcome":"1 6","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',139,'{"entry":{"seat":1,"move":"dokkaebi 10 2","outcome":"horsehair","why":"This tile scores highest, 6: its pips times the opponents'' buildings, less twice its own. It robs whoever there holds the most cards.","reason":{"full":{"key":"tamna.why.block","args":{"figure":6}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',140,'{"entry":{"seat":1,"move":"offer horsehair for clay to 0","why":"Its cheapest goal, a road, lacked clay. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',141,'{"entry":{"seat":0,"move":"decline"},"request":"0 0efe4ee14a884a50a39ff24c62c561d6"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',142,'{"entry":{"seat":1,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',143,'{"entry":{"seat":2,"move":"roll","outcome":"5 3","why":"It always rolls first.","reason":{"full":{"key":"tamna.why.roll","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',144,'{"entry":{"seat":2,"move":"offer basalt for clay to 0","why":"Its cheapest goal, a road, lacked clay. It offered its most plentiful other resource.","reason":{"full":{"key":"tamna.why.offer.full","args":{"cards":["clay"],"goal":"road"}},"public":{"key":"tamna.why.offer","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',145,'{"entry":{"seat":0,"move":"decline"},"request":"0 c33c864eaba14c2fb9bd2da614128a3d"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',146,'{"entry":{"seat":2,"move":"end","why":"No step of its playbook applied, so it ended its turn.","reason":{"full":{"key":"tamna.why.end.done","args":{}},"public":{"key":"tamna.why.end","args":{}}}}}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',147,'{"entry":{"seat":0,"move":"roll","outcome":"1 4"},"request":"0 ad8f6c5732854be78e0d63007369d87b"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',148,'{"chat":{"name":"\ud55c\ub77c","seat":0,"text":"\uc88b\uc740 \uac8c\uc784!"},"request":"k1uUlJZYG2GzJx11 f4d320df29084418b3a2484e3c3440cb"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',149,'{"entry":{"seat":0,"move":"road 2-6"},"request":"0 01e4a437ba4b4be7815e09a93597ff7b"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',150,'{"undo":true,"request":"0 58ed59b39218475b85376bba8f699d35"}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',151,'{"request":"k1uUlJZYG2GzJx11 76b9b2b32a91423191f26fcf8ff14df9","state":true}');
INSERT INTO "changes" VALUES('wvPTiQhxXcNYoane',152,'{"entry":{"seat":0,"move":"road 2-6"},"request":"0 882595c69cde4894ac7bd86006cfe5be"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',1,'{"deal":{"record":{"format":"emptychair/1","game":"vale","options":{"solo":true,"change":true,"bonus":0,"zones":"fire earth water wind dragon"},"seats":[{"name":"","bot":null},{"name":"","bot":"automa"}],"setup":{"first":0},"moves":[],"result":null},"secret":"3c6e4d9ea1a5a5ccf72e2140c304bdfc6a21e5e81217568835d497fb212b86b4"},"state":true}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',2,'{"entry":{"seat":0,"move":"mark firefox"},"request":"0 5116e01d4166468a8e3d1dc63188fb0d"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',3,'{"entry":{"seat":1,"move":"walk","outcome":"nessie","why":"It turns a decision card, starts in that family''s zone, and walks clockwise as many cards as the cost.","reason":{"full":{"key":"vale.why.walk","args":{}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',4,'{"entry":{"seat":1,"move":"walk","outcome":"surtr","why":"It turns a decision card, starts in that family''s zone, and walks clockwise as many cards as the cost.","reason":{"full":{"key":"vale.why.walk","args":{}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',5,'{"entry":{"seat":0,"move":"mark mimic"},"request":"0 3095573db5ef4f14a6f834c61a15fe38"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',6,'{"entry":{"seat":0,"move":"sell firefox"},"request":"0 a038f490106e4e37bc7b94e294d8d25b"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',7,'{"entry":{"seat":0,"move":"tame mimic"},"request":"0 455805ee5a2f48fb956850170f88f49a"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',8,'{"entry":{"seat":0,"move":"end"},"request":"0 14f9081d6a074f4f85bb61d510a324c6"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',9,'{"entry":{"seat":1,"move":"sell gi_rin","why":"Under 30 points it aims for its cheapest card, Dragon Egg at 3. Its stones make 0, so it sells Gi-rin from the other end of its hand.","reason":{"full":{"key":"vale.why.sell","args":{"aim":"cheapest","target":"dragon_egg","cost":3,"worth":0,"card":"gi_rin"}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',10,'{"entry":{"seat":1,"move":"summon dragon_egg blue","why":"Under 30 points it aims for its cheapest card, Dragon Egg at 3. Its stones make 4, which is enough.","reason":{"full":{"key":"vale.why.summon","args":{"aim":"cheapest","target":"dragon_egg","cost":3,"worth":4,"card":"dragon_egg"}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',11,'{"entry":{"seat":1,"move":"end","why":"Its hand is empty.","reason":{"full":{"key":"vale.why.empty_hand","args":{}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',12,'{"entry":{"seat":1,"move":"resolve","outcome":"behemoth valkyrie odin sylph ifrit imp","why":"It scores 1 for each summoned card, and has 1.","reason":{"full":{"key":"vale.why.upkeep","args":{"cards":1}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',13,'{"entry":{"seat":1,"move":"walk","outcome":"genie","why":"It turns a decision card, starts in that family''s zone, and walks clockwise as many cards as the cost.","reason":{"full":{"key":"vale.why.walk","args":{}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',14,'{"entry":{"seat":0,"move":"mark valkyrie"},"request":"0 19056cf4ba5d45819a3138c288c683b8"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',15,'{"entry":{"seat":0,"move":"mark odin"},"request":"0 3662f722e34244448a9a6f6d1a0729da"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',16,'{"entry":{"seat":1,"move":"walk","outcome":"eternity","why":"It turns a decision card, starts in that family''s zone, and walks clockwise as many cards as the cost.","reason":{"full":{"key":"vale.why.walk","args":{}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',17,'{"entry":{"seat":1,"move":"summon imp","why":"Under 30 points it aims for its cheapest card, Imp at 0. Its stones make 1, which is enough.","reason":{"full":{"key":"vale.why.summon","args":{"aim":"cheapest","target":"imp","cost":0,"worth":1,"card":"imp"}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',18,'{"entry":{"seat":1,"move":"end","why":"Under 30 points it aims for its cheapest card, Ifrit at 2. Selling all else would make only 1, so it waits.","reason":{"full":{"key":"vale.why.short","args":{"aim":"cheapest","target":"ifrit","cost":2,"means":1}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',19,'{"entry":{"seat":0,"move":"tame odin"},"request":"0 f4075db941dc43b08e5c94b93ae0e8e0"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',20,'{"entry":{"seat":0,"move":"tame valkyrie"},"request":"0 6c8c2a54a2f74d77af918924ea2cc614"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',21,'{"entry":{"seat":0,"move":"end"},"request":"0 2d266abe8cd94d339232b944259f5b09"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',22,'{"entry":{"seat":1,"move":"resolve","outcome":"triton boreas hippogriff agni phoenix leviathan","why":"It scores 1 for each summoned card, and has 2.","reason":{"full":{"key":"vale.why.upkeep","args":{"cards":2}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',23,'{"entry":{"seat":0,"move":"mark phoenix"},"request":"0 8727a418a64f4597a752a007f0b109bb"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',24,'{"entry":{"seat":1,"move":"walk","outcome":"young_forest_spirit","why":"It turns a decision card, starts in that family''s zone, and walks clockwise as many cards as the cost.","reason":{"full":{"key":"vale.why.walk","args":{}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',25,'{"entry":{"seat":1,"move":"walk","outcome":"asmodeus","why":"It turns a decision card, starts in that family''s zone, and walks clockwise as many cards as the cost.","reason":{"full":{"key":"vale.why.walk","args":{}}}}}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',26,'{"entry":{"seat":0,"move":"mark leviathan"},"request":"0 604ba9a0b74d482eb85fb28a7c36f6ed"}');
INSERT INTO "changes" VALUES('6ej81OGeBSsA8r1h',27,'{"entry":{"seat":0,"move":"sell phoenix"},"request":"0 f8a9f7f4f1e245719332d2f66bf81220"}');
CREATE TABLE companions (
	id TEXT NOT NULL, 
	visitor TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	level TEXT NOT NULL, 
	outcome TEXT, 
	scores TEXT NOT NULL, 
	touched DOUBLE NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(visitor) REFERENCES visitors (id) ON DELETE CASCADE
);
INSERT INTO "companions" VALUES('rmpYOrIMIsv44Ybw','k1uUlJZYG2GzJx11',4,'vale','standard',NULL,'[4, 2]',1.79818865247460317607e+09,'{"record": {"format": "emptychair-companion/1", "game": "vale", "options": {"change": true, "bonus": 0, "zones": "fire earth water wind dragon"}, "steps": ["take imp", "take hestia", "score 4", "end"], "result": null}, "ids": ["s0", "s1", "s2", "s3"]}');
CREATE TABLE players (
	room TEXT NOT NULL, 
	visitor TEXT NOT NULL, 
	active BOOLEAN NOT NULL, 
	level TEXT NOT NULL, 
	counted BOOLEAN NOT NULL, 
	outcome TEXT, 
	PRIMARY KEY (room, visitor), 
	FOREIGN KEY(room) REFERENCES rooms (id) ON DELETE CASCADE
);
INSERT INTO "players" VALUES('7cyuv5g80fiqCtIK','k1uUlJZYG2GzJx11',0,'easy',1,'won');
INSERT INTO "players" VALUES('wvPTiQhxXcNYoane','k1uUlJZYG2GzJx11',1,'mixed',0,NULL);
INSERT INTO "players" VALUES('6ej81OGeBSsA8r1h','k1uUlJZYG2GzJx11',1,'standard',0,NULL);
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	serial INTEGER NOT NULL, 
	game TEXT NOT NULL, 
	status TEXT NOT NULL, 
	public BOOLEAN NOT NULL, 
	recorded BOOLEAN NOT NULL, 
	free_seats INTEGER NOT NULL, 
	touched DOUBLE NOT NULL, 
	state TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('7cyuv5g80fiqCtIK',163,'tamna','finished',0,1,0,1.79818864942671036719e+09,'{"game":"tamna","kind":"standard","status":"finished","host":"k1uUlJZYG2GzJx11","options":{"target":8,"dokkaebi":true,"unlimited_pieces":false,"hidden_points":true,"dice":"fair","offers":true},"places":[{"kind":"person","visitor":"k1uUlJZYG2GzJx11","name":"한라","bot":null,"picked":false,"resigned":false,"decline_offers":false},{"kind":"bot","visitor":null,"name":null,"bot":"easy","picked":true,"resigned":false,"decline_offers":false}],"default_bot":"mid","public":false,"shuffle":false,"timer":0,"pace":"normal","removed":[],"result":{"ending":"target","winners":[0],"scores":[8,2],"turns":61},"counted_win":1,"rematch":null}');
INSERT INTO "rooms" VALUES('wvPTiQhxXcNYoane',151,'tamna','playing',0,1,0,1.79818865151743841166e+09,'{"game":"tamna","kind":"standard","status":"playing","host":"k1uUlJZYG2GzJx11","options":{"target":8,"dokkaebi":true,"unlimited_pieces":false,"hidden_points":true,"dice":"deck","offers":true},"places":[{"kind":"person","visitor":"k1uUlJZYG2GzJx11","name":"한라","bot":null,"picked":false,"resigned":false,"decline_offers":false},{"kind":"bot","visitor":null,"name":null,"bot":"hard","picked":true,"resigned":false,"decline_offers":false},{"kind":"bot","visitor":null,"name":null,"bot":"mid","picked":false,"resigned":false,"decline_offers":false}],"default_bot":"mid","public":false,"shuffle":false,"timer":0,"pace":"instant","removed":[],"result":null,"counted_win":null,"rematch":null}');
INSERT INTO "rooms" VALUES('6ej81OGeBSsA8r1h',1,'vale','playing',0,1,0,1.79818865181735396381e+09,'{"game":"vale","kind":"standard","status":"playing","host":"k1uUlJZYG2GzJx11","options":{"solo":true,"change":true,"bonus":0,"zones":"fire earth water wind dragon"},"places":[{"kind":"person","visitor":"k1uUlJZYG2GzJx11","name":"한라","bot":null,"picked":false,"resigned":false,"decline_offers":false},{"kind":"bot","visitor":null,"name":null,"bot":"automa","picked":true,"resigned":false,"decline_offers":false}],"default_bot":"greedy","public":false,"shuffle":false,"timer":0,"pace":"normal","removed":[],"result":null,"counted_win":null,"rematch":null}');
CREATE TABLE sessions (
	token_hash TEXT NOT NULL, 
	visitor TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (token_hash), 
	FOREIGN KEY(visitor) REFERENCES visitors (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('d461f2e1664212640a264da5a322cdc678bbb136cb4e9dcb273f5c03894b4c1c','k1uUlJZYG2GzJx11',1798188646.57896);
CREATE TABLE visitors (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	seen DOUBLE NOT NULL, 
	account TEXT, 
	account_key TEXT, 
	password_hash TEXT, 
	PRIMARY KEY (id), 
	UNIQUE (account_key)
);
INSERT INTO "visitors" VALUES('k1uUlJZYG2GzJx11','한라',1.79818864595208787911e+09,'한라','한라','$argon2id$v=19$m=65536,t=3,p=4$MzKtqOeqeqfhK6oO4DEo2w$H34Y6T72zvEZwnm4CvV2R8qKbPi+sw2NiXHWhPctWds');
CREATE INDEX rooms_by_age ON rooms (status, recorded, touched);
CREATE INDEX sessions_by_visitor ON sessions (visitor);
CREATE INDEX players_by_visitor ON players (visitor);
CREATE INDEX companions_by_visitor ON companions (visitor);
COMMIT;
