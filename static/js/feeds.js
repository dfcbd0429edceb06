// The two ways in which a screen's pushes arrive. Each calls `hear` with every message, and `end` once if it
// stops by itself. Both give back the same three functions.
(() => {
  gamenight.socketFeed = (table, query, hear, end) => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${table}/socket?${query}`);
    socket.onmessage = ({ data }) => hear(data);
    socket.onclose = socket.onerror = () => (close(), end());
    const send = (text) => socket.readyState === WebSocket.OPEN && socket.send(text);

    function close() {
      socket.onmessage = socket.onclose = socket.onerror = null;
      socket.close();
    }
    return { send, ping: () => send("ping"), close };
  };

  gamenight.httpFeed = (table, query, hear, end) => {
    const stop = new AbortController();
    let url;
    let sending = Promise.resolve();

    async function request(path, options) {
      const response = await fetch(path, { ...options, signal: stop.signal });
      if (!response.ok) throw new Error(`The laptop answered ${response.status}`);
      return response;
    }

    function close() {
      stop.abort();
      if (url) fetch(url, { method: "DELETE", keepalive: true }).catch(() => {});
    }

    function fail() {
      if (stop.signal.aborted) return;
      stop.abort();
      end();
    }

    async function poll() {
      let answer = await (await request(`${table}/polls?${query}`, { method: "POST" })).json();
      url = `${table}/polls/${answer.id}`;
      for (let count = 1; ; count++) {
        for (const message of answer.messages.length ? answer.messages : ["{}"]) stop.signal.aborted || hear(message);
        answer = await (await request(`${url}?after=${count}`)).json();
      }
    }
    poll().catch(fail);

    function send(body) {
      if (url) sending = sending.then(() => request(url, { method: "POST", body })).catch(fail);
    }
    // The laptop answers every poll soon, with news or without.
    return { send, ping() {}, close };
  };
})();
