// Keeps the socket alive, and says plainly when it is not.
(() => {
  const PING_EVERY = 4000;
  const PATIENCE = 4000;
  const banner = document.getElementById("offline");
  let connection, deadline, refusal;
  let offline = false;
  let leaving = false;

  gamenight.showConnection = () => {
    const waiting = gamenight.tapsWaiting?.() ?? 0;
    const taps = waiting ? ` ${waiting} ${waiting === 1 ? "tap is" : "taps are"} waiting.` : "";
    banner.hidden = leaving || !(offline || waiting);
    banner.textContent = banner.hidden ? "" : (refusal ?? "Offline. Reconnecting…") + taps;
    document.body.classList.toggle("offline", !banner.hidden);
  };

  // A dead socket may never fire its close event, so we fire it, and hx-ws opens a new one.
  function giveUp() {
    heard();
    const socket = connection?.socket;
    if (leaving || !socket || socket.readyState === WebSocket.CLOSED) return;
    socket.dispatchEvent(new CloseEvent("close", { code: 1006 }));
    connection.socket = null;
    socket.close();
  }

  function ping() {
    const socket = connection?.socket;
    if (!socket || socket.readyState === WebSocket.CLOSED) return;
    if (socket.readyState === WebSocket.OPEN) socket.send("ping");
    deadline ??= setTimeout(giveUp, PATIENCE);
  }

  // A request has failed. A new socket either shows the red bar, or has the sheet ask again.
  gamenight.checkConnection = giveUp;

  // The server draws a sheet only while it is open.
  gamenight.reportSheet = () => {
    const socket = connection?.socket;
    const sheet = document.querySelector("#live dialog[open]");
    const forms = sheet?.id === "form-sheet" ? gamenight.opener.form : "";
    if (socket?.readyState === WebSocket.OPEN) socket.send(`sheet ${sheet?.id ?? ""} ${forms}`);
  };
  document.addEventListener("close", gamenight.reportSheet, true);
  document.addEventListener("htmx:ws:after:connection", gamenight.reportSheet);

  function heard() {
    clearTimeout(deadline);
    deadline = undefined;
  }

  document.addEventListener("htmx:ws:before:connection", (event) => {
    connection = event.detail.connection;
  });

  document.addEventListener("htmx:ws:close", () => {
    heard();
    offline = true;
    gamenight.showConnection();
  });

  document.addEventListener("htmx:ws:before:message:incoming", (event) => {
    const { data } = event.detail.message;
    const signal = data.startsWith("{") ? JSON.parse(data) : {};
    heard();
    refusal = signal.refused;
    if (!data.startsWith("{")) gamenight.beforeChange();
    if ("go" in signal) {
      leaving = true;
      location.replace(signal.go || location.pathname + location.search);
    }
    offline = Boolean(refusal);
    gamenight.showConnection();
  });

  document.addEventListener("htmx:ws:after:message:incoming", (event) => {
    if (event.detail.message.data.startsWith("{")) return;
    document.dispatchEvent(new Event("gamenight:pushed"));
    gamenight.afterChange();
  });

  setInterval(ping, PING_EVERY);
  document.addEventListener("visibilitychange", () => document.hidden || ping());
  addEventListener("online", ping);
  addEventListener("offline", giveUp);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
})();
