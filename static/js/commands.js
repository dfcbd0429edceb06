// Turns a tap into a command and sees it through. Taps wait in order in an outbox that outlives a reload,
// and are sent again under the same id until the server answers.
(() => {
  const RETRY = 500;
  const TIMEOUT = 8000;
  const storageKey = `outbox:${document.body.dataset.identity}`;
  const outbox = JSON.parse(sessionStorage.getItem(storageKey) ?? "[]");
  const buttons = new Map();
  const whenAnswered = new Map();
  let sending = false;
  let stuck = false;

  gamenight.tapsWaiting = () => (stuck ? outbox.length : 0);

  // crypto.randomUUID needs a secure context, which plain http is not.
  const newId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(36)).join("");

  function valuesOf(source, button) {
    const values = JSON.parse(source.dataset.values ?? "{}");
    if ("targeted" in source.dataset) values.target = gamenight.opener.target;
    for (const field of source.dataset.fields?.split(" ") ?? []) {
      const [name, type] = field.split(":");
      const given = button.name === name ? button.value : new FormData(button.form).get(name);
      values[name] = type === "many" ? gamenight.ticked(button.form, name) : type === "number" ? Number(given) : given;
    }
    return values;
  }

  // A request that went into an outage may hang long after its end.
  let attempt;
  document.addEventListener("gamenight:reconnected", () => attempt?.abort("again"));

  async function post(tap) {
    const abort = (attempt = new AbortController());
    const timer = setTimeout(() => abort.abort(), TIMEOUT);
    try {
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(tap.url, { method: "POST", headers, body: tap.body, signal: abort.signal });
      if (response.status === 500) return { error: "crashed", message: gamenight._("The laptop could not handle that tap.") };
      return response.status === 429 || response.status > 500 ? undefined : await response.json();
    } catch {
      return abort.signal.reason === "again" ? post(tap) : undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  // The phone has lost its cookie. Its taps wait in the outbox while it asks for its seat at the door.
  function askForSeat() {
    sessionStorage.setItem("parting", gamenight._("This phone has forgotten its seat. Ask for it, and your tap will be sent."));
    location.reload();
  }

  // Requests into an outage would use up the few connections that a browser allows.
  async function pause() {
    do await new Promise((resolve) => setTimeout(resolve, RETRY));
    while (gamenight.isLaptopAway());
  }

  async function drain() {
    sessionStorage.setItem(storageKey, JSON.stringify(outbox));
    gamenight.showConnection();
    if (sending) return;
    sending = true;
    while (outbox.length) {
      const answer = await post(outbox[0]);
      if (answer?.error === "no_token") return askForSeat();
      stuck = !answer;
      if (answer) {
        const { id } = outbox.shift();
        sessionStorage.setItem(storageKey, JSON.stringify(outbox));
        const button = buttons.get(id);
        buttons.delete(id);
        if (button) delete button.dataset.busy;
        if (answer.error) gamenight.notify(answer.message);
        whenAnswered.get(id)?.(!answer.error);
        whenAnswered.delete(id);
      }
      gamenight.showConnection();
      if (stuck) await pause();
    }
    sending = false;
  }

  // A dialog stays open while another of its forms holds something that has not been sent.
  const touched = new WeakSet();
  document.addEventListener("input", ({ target }) => target.closest("#form-sheet") && target.name && touched.add(target.form));

  document.addEventListener("click", async (event) => {
    const button = event.target.closest("button");
    const source = button?.closest("[data-offer], [data-aimed]");
    if (!source) return;
    event.preventDefault();
    if (source.dataset.blocked) return gamenight.notify(source.dataset.blocked, "news");
    if (source.dataset.fields && !button.form.reportValidity()) return;

    // Fixed before the question is asked: the button may mean something else by the time it is answered.
    const id = newId();
    const { seat, aimed } = source.dataset;
    const [offer, confirm] = aimed ? JSON.parse(gamenight.opener.aim)[aimed] : [source.dataset.offer, source.dataset.confirm];
    const values = valuesOf(source, button);
    const body = JSON.stringify({ id, offer, values });
    const url = gamenight.inLanguage(document.body.dataset.commands + (seat ? `&seat=${seat}` : ""));
    const dialog = button.closest("[data-closes]")?.closest("dialog");
    const asks = confirm && !(gamenight.shownNumber(offer) > Number(source.dataset.asksAt));
    if (asks && !(await gamenight.confirm(confirm, source.dataset.answer ?? (source === button ? button.innerText : gamenight._("Yes"))))) return;
    const { form } = button;
    const { opener } = gamenight;
    const finish = () => {
      touched.delete(form);
      if (dialog && opener === gamenight.opener && ![...dialog.querySelectorAll("form")].some((each) => touched.has(each))) dialog.close();
    };
    // What was filled in stays until it is accepted, so a refusal costs no retyping.
    if (dialog && source.dataset.fields && form.matches(".offer")) {
      if ("busy" in button.dataset) return;
      whenAnswered.set(id, (isAccepted) => isAccepted && finish());
    } else finish();
    if (source.matches("form[data-resets]")) source.reset();
    outbox.push({ id, url, body });
    drain();
    const settleStep = button.matches("[data-stepper]") && values.by && gamenight.expectStep(offer, values.by);
    if (settleStep) return whenAnswered.set(id, settleStep);
    button.dataset.busy = "";
    buttons.set(id, button);
  });

  drain();
})();
