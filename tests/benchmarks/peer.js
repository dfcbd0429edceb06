// The peer's side of peer.py: node peer.js PORT FOLDER STATE_BYTES, with NODE_PATH at its node_modules.
// A move changes one number and logs a line, as ours does. Its undo stack is off, which spares it copies of the state.
const { ActivePlayers, PlayerView } = require("boardgame.io/core");
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const [port, dir, bytes] = process.argv.slice(2);

function setup({ ctx, random }) {
  const G = { log: [], pieces: [], players: Object.fromEntries(ctx.playOrder.map((id) => [id, { hand: [random.Die(99)] }])) };
  while (JSON.stringify(G).length < Number(bytes)) {
    G.pieces.push({ id: G.pieces.length, name: `Piece ${random.Die(9999)}`, health: random.Die(20), acted: false });
  }
  return G;
}

function adjust({ G, playerID }, by) {
  G.pieces[0].health += by;
  G.log = [...G.log.slice(-4), `Player ${playerID}: health ${G.pieces[0].health}`];
}

const game = {
  name: "bench",
  setup,
  disableUndo: true,
  playerView: PlayerView.STRIP_SECRETS,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { adjust: { move: adjust, ignoreStaleStateID: true } },
};

const server = Server({ games: [game], db: new FlatFile({ dir }), origins: [Origins.LOCALHOST] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (at, ready) => listen(at, "127.0.0.1", ready);
server.run(Number(port), () => console.log("ready"));
