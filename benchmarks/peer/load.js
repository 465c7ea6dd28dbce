// Usage: node load.js PORT TABLES RATE WARM_UP SECONDS. Prints "go", and then the latencies.
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const game = require("./deeds");

const [port, tables, rate, warmUp, seconds] = process.argv.slice(2).map(Number);
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
let latencies = [];

async function play(number) {
  let wake = () => {};
  const seats = ["0", "1", "2", "3"].map((playerID) => {
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts: { transports: ["websocket"], forceNew: true } });
    const client = Client({ game, numPlayers: 4, matchID: `m${number}`, playerID, multiplayer, debug: false });
    client.subscribe(() => wake());
    return client;
  });
  const until = async (ready) => {
    while (!ready()) await new Promise((done) => (wake = done));
  };
  for (const client of seats) {
    client.start();
    await until(() => client.getState());
  }
  for (let due = performance.now() + (rate ? (1000 * number) / rate : 0); ; due += (1000 * tables) / rate) {
    if (rate) await sleep(due - performance.now());
    const { G, _stateID } = seats[0].getState();
    const sent = performance.now();
    const [seat] = G.due;
    if (seat) seats[seat].moves.play(seats[seat].getState().G.hands[seat][0]);
    else seats[0].moves[!G.goal ? "frame" : G.deck.length ? "mood" : "tally"]("Stop the tram");
    await until(() => seats.every((client) => client.getState()._stateID > _stateID));
    latencies.push((performance.now() - sent) / 1000);
  }
}

(async () => {
  for (let number = 0; number < tables; number++) play(number);
  await sleep(1000 * warmUp);
  latencies = [];
  console.log("go");
  await sleep(1000 * seconds);
  process.stdout.write(`${JSON.stringify(latencies)}\n`, () => process.exit(0));
})();
