// boardgame.io with its in-memory store, on loopback. Prints its port.
const { Server } = require("boardgame.io/server");

Server({ games: [require("./deeds")], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`port ${appServer.address().port}`));
