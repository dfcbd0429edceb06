// Finds out when a laptop that has stopped answering is back. Looks overlap, because one that was sent into an
// outage may hang long after its end.
gamenight.newSearch = (found, missed) => {
  const REQUEST_LIFE = 2800;
  const SOCKET_LIFE = 6000;
  let ended = false;
  let hangs = false;

  async function request(credentials) {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), REQUEST_LIFE);
    // Each has an address of its own, or a browser's cache would hold it back until the one before has ended.
    const answer = await fetch(`/healthz?at=${Date.now()}`, { credentials, redirect: "manual", signal: stop.signal }).catch(() => undefined);
    hangs = stop.signal.aborted;
    // A proxy may want the password or cookie that was left out.
    if (answer?.ok === false && credentials === "omit") return request("same-origin");
    if (!ended) (answer?.ok ? found : missed)();
  }

  // Where packets vanish, Chromium keeps six abandoned attempts to connect for minutes, and makes no seventh.
  // It counts those without cookies apart, and it does drop a socket's. The laptop refuses this one when it is back.
  // Firefox is the other way round: it drops requests, and its abandoned sockets would hold up all the rest.
  const isChromium = navigator.vendor === "Google Inc.";
  function trySocket() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/healthz`);
    socket.onerror = () => ended || request("same-origin");
    setTimeout(() => {
      socket.onerror = null;
      socket.close();
    }, SOCKET_LIFE);
  }

  return {
    look() {
      request("omit");
      if (hangs && isChromium) trySocket();
    },
    end: () => (ended = true),
  };
};
