// The peer's phone: one React component that draws the very elements of one of our phones, under our style sheets.
// The page brings them in a template, where `data-number` marks the one to change and `data-by` its buttons.
const { SocketIO } = require("boardgame.io/multiplayer");
const { Client } = require("boardgame.io/react");
const { createElement } = require("react");
const { createRoot } = require("react-dom/client");
const game = require("./peer_game.js");

(() => {
  const NAMES = { class: "className", for: "htmlFor", tabindex: "tabIndex", value: "defaultValue", checked: "defaultChecked" };

  function describe(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    const props = Object.fromEntries([...node.attributes].map(({ name, value }) => [NAMES[name] ?? name, name === "hidden" || value]));
    return { tag: node.localName, props, children: node.matches("textarea") ? [] : [...node.childNodes].map(describe) };
  }
  const screen = describe(document.querySelector("template").content.firstElementChild);

  function Board({ G, moves }) {
    function draw(node) {
      if (typeof node === "string") return node;
      const { tag, props, children } = node;
      if ("data-number" in props) return createElement(tag, props, G.pieces[0].health);
      if (props.id === "latest") return createElement(tag, props, G.log.at(-1) ?? "");
      const onClick = () => moves.adjust(Number(props["data-by"]));
      return createElement(tag, "data-by" in props ? { ...props, onClick } : props, ...children.map(draw));
    }
    return draw(screen);
  }

  const App = Client({ game, board: Board, numPlayers: 6, debug: false, multiplayer: SocketIO({ server: location.host }) });
  const query = Object.fromEntries(new URLSearchParams(location.search));
  createRoot(document.getElementById("live")).render(createElement(App, { matchID: query.match, playerID: query.player }));
})();
