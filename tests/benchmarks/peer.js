// The peer's server: node peer.js PORT FOLDER STATE_BYTES, with NODE_PATH at its node_modules.
const { readFileSync } = require("node:fs");
const path = require("node:path");
const { PlayerView } = require("boardgame.io/core");
const { FlatFile, Origins, Server } = require("boardgame.io/server");
const rules = require("./peer_game.js");

const [port, dir, bytes] = process.argv.slice(2);

function setup({ ctx, random }) {
  const G = { log: [], pieces: [], players: Object.fromEntries(ctx.playOrder.map((id) => [id, { hand: [random.Die(99)] }])) };
  while (JSON.stringify(G).length < Number(bytes)) {
    G.pieces.push({ id: G.pieces.length, name: `Piece ${random.Die(9999)}`, health: random.Die(20), acted: false });
  }
  return G;
}

const game = { ...rules, setup, playerView: PlayerView.STRIP_SECRETS };
const server = Server({ games: [game], db: new FlatFile({ dir }), origins: [Origins.LOCALHOST] });

// The files of its browsers' pages, which the benchmark has put beside the store.
server.app.use((ctx) => {
  ctx.type = path.extname(ctx.path);
  ctx.body = readFileSync(path.join(dir, "../site", path.normalize(ctx.path)));
});

const listen = server.app.listen.bind(server.app);
server.app.listen = (at, ready) => listen(at, "127.0.0.1", ready);
server.run(Number(port), () => console.log("ready"));
