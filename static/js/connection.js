// Keeps the screen live: on a socket if one works, over plain HTTP if not, and with a red bar while neither does.
(() => {
  const QUIET = 1500;
  const PATIENCE = 1000;
  const LOOK_EVERY = 700;
  const SOCKET_PATIENCE = 10000;
  const SOCKET_PAUSES = [0, 1000, 3000, 7000, 15000];
  const STEADY = 30000;
  const live = document.getElementById("live");
  const banner = document.getElementById("offline");
  let feed; // The one that the screen follows.
  let candidate; // A socket that takes over at its first message.
  let timer, socketTimer, search, refusal;
  let patience = PATIENCE;
  let socketFailures = 0;
  let offline = false;
  let leaving = false;
  let unanswered = false;
  let swapping = Promise.resolve();

  gamenight.showConnection = () => {
    const waiting = gamenight.tapsWaiting?.() ?? 0;
    const sentences = [refusal ?? gamenight._("Offline. Reconnecting…")];
    if (waiting) sentences.push(gamenight.ngettext("{count} tap is waiting.", "{count} taps are waiting.", waiting));
    banner.hidden = leaving || !(offline || refusal || waiting);
    banner.textContent = banner.hidden ? "" : sentences.join(" ");
    document.body.classList.toggle("offline", !banner.hidden);
  };

  function showOffline() {
    offline = true;
    gamenight.showConnection();
  }

  function later(step, delay) {
    clearTimeout(timer);
    if (!leaving) timer = setTimeout(step, delay);
  }

  // The server draws a dialog only while it is open.
  function openDialog() {
    const dialog = document.querySelector("#live dialog[open]");
    return `${dialog?.id ?? ""} ${dialog?.id === "form-sheet" ? gamenight.opener.form : ""}`;
  }
  gamenight.reportDialog = () => feed?.send(`sheet ${openDialog()}`);
  document.addEventListener("close", gamenight.reportDialog, true);

  function open(transport, ended) {
    const dialog = openDialog();
    const hear = (message) => {
      const signal = message.startsWith("{") ? JSON.parse(message) : undefined;
      if (signal?.refused) return turnedAway(opened, signal.refused, ended);
      if (!opened.since) follow(opened, dialog);
      take(message, signal);
    };
    const start = transport === "socket" ? gamenight.socketFeed : gamenight.httpFeed;
    const opened = { transport, ...start(live.dataset.table, `${live.dataset.query}&sheet=${encodeURIComponent(dialog)}`, hear, () => ended(opened)) };
    return opened;
  }

  function follow(opened, dialog) {
    if (opened === candidate) {
      clearTimeout(socketTimer);
      feed?.close();
      [feed, candidate] = [opened, undefined];
    }
    opened.since = Date.now();
    document.body.dataset.transport = opened.transport;
    if (dialog !== openDialog()) gamenight.reportDialog();
    if (opened.transport === "http" && !candidate) planSocket();
    if (offline || unanswered) document.dispatchEvent(new Event("gamenight:reconnected"));
    unanswered = false;
  }

  function turnedAway(opened, reason, ended) {
    // A socket may find the table full only because this screen is there already, over HTTP.
    if (opened === feed || !feed) refusal = reason;
    gamenight.showConnection();
    opened.close();
    ended(opened);
  }

  function take(message, signal) {
    if (!signal) swapping = swapping.then(() => swap(message)).catch(reportError);
    else if ("go" in signal) {
      leave();
      location.replace(signal.go || location.pathname + location.search);
    }
    endSearch();
    [offline, refusal, patience] = [false, undefined, PATIENCE];
    later(ask, QUIET);
    gamenight.showConnection();
  }

  async function swap(text) {
    gamenight.beforeChange();
    const hasMorphed = await gamenight.applyPush(live, text);
    document.dispatchEvent(new Event("gamenight:pushed"));
    if (hasMorphed) gamenight.afterChange();
    else gamenight.afterPaint();
  }

  // A feed can die without a sign, so a quiet one is asked whether it still works.
  function ask() {
    if (search) return;
    feed?.ping();
    later(lookForLaptop, patience);
  }

  function lookForLaptop() {
    later(lookForLaptop, LOOK_EVERY);
    search ??= gamenight.newSearch(startPolling, () => {
      socketFailures = 0;
      showOffline();
    });
    search.look();
  }

  function endSearch() {
    search?.end();
    search = undefined;
  }

  gamenight.isLaptopAway = () => Boolean(search);

  function startPolling() {
    if (feed?.transport === "socket") countDeath(feed);
    // The network may only be slow, so a feed that has had no time to speak leaves the next one more.
    if (feed && !feed.since) patience *= 2;
    unanswered ||= Boolean(feed);
    feed?.close();
    endSearch();
    feed = open("http", ({ since }) => {
      feed = undefined;
      if (!since) showOffline();
      later(lookForLaptop, refusal ? QUIET : LOOK_EVERY);
    });
    later(lookForLaptop, QUIET + patience);
  }

  const countDeath = ({ since }) => (socketFailures = since && Date.now() - since > STEADY ? 0 : socketFailures + 1);

  function planSocket() {
    clearTimeout(socketTimer);
    socketTimer = setTimeout(trySocket, SOCKET_PAUSES[socketFailures] ?? SOCKET_PAUSES.at(-1));
  }

  function trySocket() {
    if (search) return (socketTimer = setTimeout(trySocket, QUIET));
    try {
      candidate = open("socket", socketEnded);
    } catch {
      return; // The browser forbids sockets outright.
    }
    socketTimer = setTimeout(() => (candidate.close(), socketEnded(candidate)), SOCKET_PATIENCE);
  }

  function socketEnded(socket) {
    countDeath(socket);
    clearTimeout(socketTimer);
    if (socket === candidate) candidate = undefined;
    else feed = undefined;
    if (feed) planSocket();
    else later(lookForLaptop, refusal ? QUIET : 0);
  }

  function leave() {
    leaving = true;
    endSearch();
    for (const each of [timer, socketTimer]) clearTimeout(each);
    for (const each of [feed, candidate]) each?.close();
    feed = candidate = undefined;
  }

  // A request has failed. A new feed either shows the red bar, or has the dialog ask again.
  gamenight.checkConnection = () => {
    unanswered = true;
    feed?.close();
    feed = undefined;
    later(lookForLaptop, LOOK_EVERY);
  };

  document.addEventListener("visibilitychange", () => document.hidden || ask());
  addEventListener("online", ask);
  addEventListener("offline", gamenight.checkConnection);
  addEventListener("pagehide", leave);
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  // The other scripts must be listening before the first push.
  addEventListener("DOMContentLoaded", () => {
    trySocket();
    later(lookForLaptop, QUIET);
  });
})();
