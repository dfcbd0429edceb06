// A stepper's number moves under the finger, marked as unconfirmed. The laptop's own number stays in the page beneath
// it, and shows again once it has arrived or the tap is refused.
(() => {
  // Longer than a screen takes to give up on a dead socket and ask over plain HTTP.
  const PUSH_PATIENCE = 5000;
  // After a push with another number, the one for this tap may still be on its way.
  const NEXT_PUSH_PATIENCE = 800;
  // By the offer's key: the number that its taps should lead to, and how many of them are unanswered.
  const expected = new Map();

  function numbersOf(offer) {
    const steppers = document.querySelectorAll(`[data-stepper][data-offer="${CSS.escape(offer)}"]`);
    return [...new Set([...steppers].map((button) => (button.closest(".gauge") ?? button).querySelector(".amount")))].filter(Boolean);
  }

  const confirmedOf = (number) => Number(number.firstElementChild.textContent);

  function forget(offer) {
    clearTimeout(expected.get(offer)?.timer);
    for (const number of expected.get(offer)?.numbers ?? []) delete number.dataset.expected;
    expected.delete(offer);
  }

  function show(offer) {
    const step = expected.get(offer);
    const numbers = numbersOf(offer).filter((number) => confirmedOf(number) !== step.value);
    if (!step.unanswered && !numbers.length) return forget(offer);
    for (const number of step.numbers) if (!numbers.includes(number)) delete number.dataset.expected;
    for (const number of numbers) if (number.dataset.expected !== String(step.value)) number.dataset.expected = step.value;
    step.numbers = numbers;
  }

  function giveUpIn(offer, patience) {
    const step = expected.get(offer);
    clearTimeout(step.timer);
    step.timer = setTimeout(forget, patience, offer);
  }

  gamenight.shownNumber = (offer) => expected.get(offer)?.value ?? numbersOf(offer).map(confirmedOf)[0];

  // Returns what to call with the laptop's answer.
  gamenight.expectStep = (offer, by) => {
    const [number] = numbersOf(offer);
    if (!number) return undefined;
    const step = expected.get(offer) ?? { value: confirmedOf(number), confirmed: confirmedOf(number), unanswered: 0, numbers: [] };
    clearTimeout(step.timer);
    step.value = Math.max(Number(number.dataset.least ?? 0), Math.min(step.value + by, Number(number.dataset.most ?? Infinity)));
    step.unanswered++;
    expected.set(offer, step);
    show(offer);
    return (isAccepted) => {
      if (expected.get(offer) !== step) return;
      if (!isAccepted) return forget(offer);
      // A rule or another player may have led to another number than the expected one.
      if (--step.unanswered === 0) giveUpIn(offer, step.pushed ? NEXT_PUSH_PATIENCE : PUSH_PATIENCE);
      step.pushed = false;
      show(offer);
    };
  };

  document.addEventListener("gamenight:pushed", () => {
    for (const [offer, step] of expected) {
      step.pushed = true;
      const [was, now] = [step.confirmed, numbersOf(offer).map(confirmedOf)[0]];
      step.confirmed = now;
      if (!step.unanswered && now !== was) giveUpIn(offer, NEXT_PUSH_PATIENCE);
      show(offer);
    }
  });
})();
