// A small Deeds: seat 0 is the GM, and three heroes hold hidden hands.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const SUITS = { C: [1, 0], S: [1, -1], D: [1, -2], H: [2, -1] };
const DECK = Object.keys(SUITS).flatMap((suit) => Array.from({ length: 13 }, (_, at) => `${at + 1}${suit}`));
const HEROES = ["1", "2", "3"];
const TRAITS = ["Mutant", "Duty", "Bruiser", "Nimble", "Wise", "Witty", "Ninja", "Working Class"];
const value = (card) => (parseInt(card) > 10 ? 1 : parseInt(card));
const each = (make) => Object.fromEntries(HEROES.map((seat) => [seat, make(seat)]));
const onServer = (move) => ({ move, client: false });

module.exports = {
  name: "deeds",
  disableUndo: true,
  turn: { activePlayers: ActivePlayers.ALL },
  setup: () => ({
    heroes: each(() => TRAITS.map((name, at) => ({ name, score: at ? 2 : 6, spent: false }))),
    hands: {}, deck: [], moods: [], due: [], progress: 0, goal: null, wins: 0,
  }),
  playerView: ({ G, playerID }) => ({ ...G, hands: { [playerID]: G.hands[playerID] }, deck: playerID === "0" ? G.deck : [] }),
  moves: {
    frame: onServer(({ G, playerID, random }, goal) => {
      if (playerID !== "0" || G.goal) return INVALID_MOVE;
      Object.assign(G, { goal, deck: [..."DDDCH"], moods: [], progress: 0, hands: each(() => random.Shuffle(DECK).slice(0, 5)) });
      Object.values(G.heroes).flat().forEach((trait) => (trait.spent = false));
    }),
    mood: onServer(({ G, playerID, random }) => {
      if (playerID !== "0" || G.due.length || !G.deck.length) return INVALID_MOVE;
      G.moods.push(...G.deck.splice(random.Die(G.deck.length) - 1, 1));
      G.due = [...HEROES];
    }),
    play: onServer(({ G, playerID }, card) => {
      if (!G.due.includes(playerID) || !G.hands[playerID].includes(card)) return INVALID_MOVE;
      const mood = G.moods.at(-1);
      const trait = card.endsWith(mood) ? {} : G.heroes[playerID].find((t) => !t.spent && t.score >= value(card));
      if (trait) trait.spent = true;
      G.progress += SUITS[mood][trait ? 0 : 1];
      G.hands[playerID] = G.hands[playerID].filter((held) => held !== card);
      G.due = G.due.filter((seat) => seat !== playerID);
    }),
    tally: onServer(({ G, playerID }) => {
      if (playerID !== "0" || G.due.length || G.moods.length < 5 || !G.goal) return INVALID_MOVE;
      G.wins += G.progress >= 6;
      G.goal = null;
    }),
  },
};
