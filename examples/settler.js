// A TAMNA bot in JavaScript. It builds what it can, on the corners that produce most.
//
//     emptychair arena tamna "exec:node examples/settler.js" easy easy easy

const readline = require("node:readline");

const COSTS = {
  city: { tangerine: 2, basalt: 3 },
  settlement: { clay: 1, lumber: 1, horsehair: 1, tangerine: 1 },
};

/** How many cards a settlement at a corner would get in 36 rolls. */
function pips(view, corner) {
  const tiles = view.setup.tiles.filter((tile) => tile.number && tile.corners.includes(corner));
  return tiles.reduce((sum, tile) => sum + 6 - Math.abs(7 - tile.number), 0);
}

/** How much a move is worth, and why. */
function judge(move, view, me) {
  const [kind, first, second] = move.split(" ");
  if (kind === "city" || kind === "settle") {
    const worth = pips(view, Number(first));
    return [100 + worth, `The corner has ${worth} pips.`];
  }
  if (kind === "road" && me.sites.length === 0) {
    const ends = first.split("-").map((corner) => pips(view, Number(corner)));
    return [10 + Math.min(...ends), "There is nowhere to settle yet."];
  }
  if (kind === "bank") {
    const goal = me.settlements.length > 0 && me.sites.length === 0 ? "city" : "settlement";
    const spare = view.hand[first] - me.rates[first] >= (COSTS[goal][first] ?? 0);
    const needed = view.hand[second] < (COSTS[goal][second] ?? 0);
    if (spare && needed) return [5, `A ${goal} needs ${second}.`];
  }
  return [["end", "roll", "decline"].includes(kind) ? 1 : 0, null];
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const { version, seat, legal_moves: moves, view } = JSON.parse(line);
  if (version !== 1) throw new Error(`This bot reads version 1, not ${version}.`);
  const judged = moves.map((move) => [move, ...judge(move, view, view.players[seat])]);
  const [move, , why] = judged.reduce((best, next) => (next[1] > best[1] ? next : best));
  console.log(JSON.stringify({ move, why }));
});
