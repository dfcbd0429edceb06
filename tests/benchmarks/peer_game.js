// The peer's game, for its server and its browsers. A move changes one number and logs a line, as ours does.
// Its undo stack is off, which spares it copies of the state.
module.exports = {
  name: "bench",
  disableUndo: true,
  turn: { activePlayers: { all: null } },
  moves: {
    adjust: {
      move({ G, playerID }, by) {
        G.pieces[0].health += by;
        G.log = [...G.log.slice(-4), `Player ${playerID}: health ${G.pieces[0].health}`];
      },
      ignoreStaleStateID: true,
    },
  },
};
