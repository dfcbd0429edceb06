// Sound for the big moments, on the TV or the laptop. Every effect is made here, with Web Audio.
(() => {
  const KEY = "sound-effects";
  let audio, noise;

  function envelope(at, seconds, loudness) {
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + Math.min(0.02 + seconds / 20, seconds / 2)).exponentialRampToValueAtTime(0.001, at + seconds);
    volume.connect(audio.destination);
    return volume;
  }

  function play(source, frequency, [from, to = from], at, seconds, output) {
    frequency.setValueAtTime(from, at).exponentialRampToValueAtTime(to, at + seconds);
    output();
    source.start(at);
    source.stop(at + seconds);
  }

  // `pitch` is one frequency, or the two between which it slides.
  function tone(at, pitch, seconds, type = "sine", loudness = 0.25) {
    const source = new OscillatorNode(audio, { type });
    play(source, source.frequency, [pitch].flat(), at, seconds, () => source.connect(envelope(at, seconds, loudness)));
  }

  function rush(at, pitch, seconds, loudness = 0.4) {
    const [source, filter] = [new AudioBufferSourceNode(audio, { buffer: noise, loop: true }), new BiquadFilterNode(audio)];
    play(source, filter.frequency, [pitch].flat(), at, seconds, () => source.connect(filter).connect(envelope(at, seconds, loudness)));
  }

  const notes = (at, pitches, gap, seconds, type) => pitches.forEach((pitch, n) => tone(at + n * gap, pitch, seconds, type, 0.16));

  // By the values of `Sound` in the engine.
  const EFFECTS = {
    step: (at) => notes(at, [147, 110], 0.22, 0.35, "triangle"),
    card: (at) => rush(at, [6000, 900], 0.2, 0.25),
    dice: (at) => [0, 0.07, 0.17, 0.31].forEach((later) => rush(at + later, 3500, 0.05)),
    blow: (at) => [tone(at, [160, 45], 0.35, "sine", 0.6), rush(at, [2500, 200], 0.2)],
    fire: (at) => [rush(at, [300, 2600], 1.8, 0.7), tone(at, [70, 45], 1.6, "sawtooth", 0.1)],
    rumble: (at) => [0, 0.3, 0.5, 0.9].forEach((later) => rush(at + later, [420, 70], 1, 0.8)),
    door: (at) => [tone(at, [70, 150], 0.9, "sawtooth", 0.07), tone(at + 0.9, [90, 40], 0.5, "sine", 0.5)],
    dread: (at) => notes(at, [55, 58, 82, 116.5], 0.08, 2.6, "sawtooth"),
    knell: (at) => [0, 1.2].forEach((later) => notes(at + later, [98, 196, 233, 392], 0, 2.4, "sine")),
    gain: (at) => notes(at, [784, 988, 1319], 0.09, 0.7, "sine"),
    triumph: (at) => notes(at, [262, 330, 392, 523, 659], 0.14, 1.4, "triangle"),
  };

  // A voice that is not the browser's own would send the text to its maker.
  function speak(text) {
    const { lang } = document.documentElement;
    const voice = window.speechSynthesis?.getVoices().find((each) => each.localService && each.lang.startsWith(lang.slice(0, 2)));
    if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  }

  const isOn = () => Boolean(sessionStorage.getItem(KEY)) && audio?.state === "running";

  gamenight.sound = ({ sound, parts = [], part_sound: partSound, story }, beat = 450) => {
    if (!isOn()) return;
    EFFECTS[sound]?.(audio.currentTime);
    for (const place of parts.keys()) EFFECTS[partSound]?.(audio.currentTime + ((place + 1) * beat) / 1000);
    if (story) speak(story);
  };

  function showState() {
    for (const button of document.querySelectorAll("[data-sound]")) button.setAttribute("aria-pressed", isOn());
  }

  function start() {
    audio ??= Object.assign(new AudioContext(), { onstatechange: showState });
    noise ??= new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    noise.copyToChannel(Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1), 0);
    window.speechSynthesis?.getVoices(); // The first call starts loading them.
    return audio.resume();
  }

  document.addEventListener("click", async ({ target }) => {
    if (!target.closest("[data-sound]")) return;
    const turnsOn = !isOn();
    sessionStorage.setItem(KEY, turnsOn ? "on" : "");
    if (turnsOn) await start();
    else window.speechSynthesis?.cancel();
    gamenight.sound({ sound: "gain" });
    showState();
  });

  // After a reload it stays on if the browser allows that without another tap.
  if (sessionStorage.getItem(KEY)) start();
  document.addEventListener("gamenight:pushed", showState);
  showState();
})();
