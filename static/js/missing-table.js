// A screen whose table was deleted returns to it when the host brings it back.
(() => {
  const LOOK_EVERY = 2000;
  const REQUEST_LIFE = 5000;

  async function isBack() {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), REQUEST_LIFE);
    const answer = await fetch(location.href, { signal: stop.signal }).catch(() => undefined);
    return answer?.ok;
  }

  async function look() {
    if (!document.hidden && (await isBack())) location.reload();
    else setTimeout(look, LOOK_EVERY);
  }
  setTimeout(look, LOOK_EVERY);
})();
