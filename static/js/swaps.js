// Applies a push. Most only change some words or add a line, and htmx's morph would have the browser restyle the page
// for that. So such parts are applied here, to the same effect, and htmx gets the rest.
(() => {
  const PART = /<hx-partial id="([^"]*)" hx-swap="(\w+)">(.*?)<\/hx-partial>/gs;
  const FOR_HTMX = "input, select, textarea, template, script, [hx-get], [hx-post], [hx-morph-skip-children]";
  const parser = document.createElement("template");
  const isKept = (name) => htmx.config.morphIgnore.some((kept) => name.startsWith(kept));

  // Adds to `edits` what turns the old node into the new one. False if they differ in more than words and attributes.
  function compare(old, fresh, edits) {
    if (old.isEqualNode(fresh)) return true;
    if (old.nodeName !== fresh.nodeName) return false;
    if (old.nodeType !== Node.ELEMENT_NODE) return edits.push(() => (old.data = fresh.data));
    if (old.id !== fresh.id || old.childNodes.length !== fresh.childNodes.length || old.matches(FOR_HTMX)) return false;
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      const value = fresh.getAttribute(name);
      if (value === old.getAttribute(name) || isKept(name)) continue;
      if (name.startsWith("hx-")) return false;
      edits.push(() => (value === null ? old.removeAttribute(name) : old.setAttribute(name, value)));
    }
    return [...old.childNodes].every((child, place) => compare(child, fresh.childNodes[place], edits));
  }

  // Undefined if the part is for htmx.
  function editsFor(id, how, html) {
    const target = document.getElementById(id);
    if (!target || html.includes(" hx-")) return undefined;
    if (how === "delete") return [() => target.remove()];
    if (how !== "outerMorph") return [() => target.insertAdjacentHTML(how, html)];
    parser.innerHTML = html;
    const edits = [];
    return parser.content.childElementCount === 1 && compare(target, parser.content.firstElementChild, edits) ? edits : undefined;
  }

  // Whether htmx was needed.
  gamenight.applyPush = async (live, text) => {
    let rest = "";
    for (const [part, id, how, html] of text.matchAll(PART)) {
      // What follows a part for htmx may rest on it.
      const edits = rest && how !== "outerMorph" ? undefined : editsFor(id, how, html);
      if (edits) for (const edit of edits) edit();
      else rest += part;
    }
    if (rest) await htmx.swap({ sourceElement: live, target: live, swap: "innerHTML swapEmpty:false", text: rest, transition: false });
    return Boolean(rest);
  };
})();
