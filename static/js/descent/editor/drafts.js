// The editor's drafts, as this browser keeps them. Each has a place of its own, so none overwrites another.
// A draft is { id, text, name, version, unsaved }: `name` and `version` are those of the saved quest that it came from.
// While `text` holds typing that the server has not accepted, `accepted` is the last text that it did.
gamenight.editor.Drafts = class {
  constructor(prefix) {
    this.prefix = prefix;
    // Where the browser had a single draft, it lay under the bare prefix.
    const single = JSON.parse(localStorage.getItem(prefix));
    if (single?.draft) this.write({ id: this.newId(), text: single.draft, name: single.name, unsaved: single.draft !== single.saved });
    localStorage.removeItem(prefix);
  }

  newId() {
    return crypto.getRandomValues(new Uint32Array(2)).join("-");
  }

  read(id) {
    return JSON.parse(localStorage.getItem(`${this.prefix}/${id}`));
  }

  // Returns the draft as it is kept, or nothing if the browser has no room for it.
  write(draft) {
    const kept = { ...draft, at: Date.now(), revision: this.newId() };
    try {
      localStorage.setItem(`${this.prefix}/${draft.id}`, JSON.stringify(kept));
      return kept;
    } catch {
      return undefined;
    }
  }

  remove(id) {
    localStorage.removeItem(`${this.prefix}/${id}`);
  }

  // The newest first.
  get all() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${this.prefix}/`));
    return keys.map((key) => JSON.parse(localStorage.getItem(key))).sort((a, b) => b.at - a.at);
  }

  // The one that this tab had before a reload, and for a new tab the newest.
  get current() {
    return this.read(sessionStorage.getItem(this.prefix)) ?? this.all[0];
  }

  set current({ id }) {
    sessionStorage.setItem(this.prefix, id);
  }
};
