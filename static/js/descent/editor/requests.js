// What the editor asks of the server.
(() => {
  const { api } = document.body.dataset;

  async function request(method, path, query, body, headers) {
    const url = gamenight.inLanguage(`${api}/${path}?${new URLSearchParams(query)}`);
    const response = await fetch(url, { method, body, headers, cache: "no-store" }).catch(() => {
      throw new Error(gamenight._("The laptop did not answer. Try again."));
    });
    const answer = await response.json();
    if (!response.ok) throw Object.assign(new Error(answer.message), { code: answer.error });
    return { answer, version: response.headers.get("ETag") };
  }
  const ask = async (...what) => (await request(...what)).answer;

  async function fetchSaved(name) {
    const { answer, version } = await request("GET", "quest", { name });
    return { text: JSON.stringify(answer), name, version };
  }

  gamenight.editor.requests = { ask, fetchSaved };
})();
