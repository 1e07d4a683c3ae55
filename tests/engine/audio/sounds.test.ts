import { describe, expect, test } from "vitest";
import { readSounds } from "#engine/audio/formats/sound-text";
import { renderSound } from "#engine/audio/synth/render-sound";
import { filter, peakOf, SAMPLE_RATE, sampleCount } from "#engine/audio/synth/signal";
import { assetFiles } from "./assets";
import { loudness } from "./loudness";

const read = (text: string) => readSounds({ path: "assets/sounds/duel.txt", text });
const render = (voices: string) => renderSound(read(`sound a\n${voices}`)[0]);

/** Counts upward zero crossings between two times. */
function pitchOf(samples: Float32Array, from: number, to: number) {
  const part = samples.subarray(sampleCount(from), sampleCount(to));
  return part.filter((sample, i) => sample > 0 && part[i - 1] <= 0).length / (to - from);
}

describe.each(assetFiles("sounds"))("$path", (file) => {
  test("every sound is heard, on a phone too, never startles or clips, and ends without a click", () => {
    for (const sound of readSounds(file)) {
      const samples = renderSound(sound);
      const { loudest } = loudness(samples);
      const onPhone = samples.slice();
      filter(onPhone, "high", () => 300);

      expect(loudest, `${sound.name} is too faint or too short to hear`).toBeGreaterThan(-40);
      // Only a great event, which its volume marks, may stand far above the music.
      expect(loudest, `${sound.name} is too loud`).toBeLessThan(sound.volume < 0.6 ? -14 : -10);
      if (!sound.name.startsWith("drums."))
        expect(loudest - loudness(onPhone).loudest, `${sound.name} is all bass`).toBeLessThan(8);
      expect(peakOf(samples), `${sound.name} clips`).toBeLessThanOrEqual(1);
      expect(peakOf(samples.subarray(-4)), `${sound.name} ends in a click`).toBeLessThan(0.02);
    }
  });
});

test("the meter reads a full-scale sine of 997 Hz as -3 LUFS, as the standard says", () => {
  const sine = Float32Array.from({ length: SAMPLE_RATE }, (_, i) =>
    Math.sin((2 * Math.PI * 997 * i) / SAMPLE_RATE),
  );
  expect(loudness(sine).loudest).toBeCloseTo(-3.01, 0.8);
});

test("a sound is named after its file, and is its own group unless it joins one", () => {
  const sounds = read("sound Shot\nsine 440\nsound bolt in enemy-shot volume 0.3\nsaw A3");
  expect(sounds).toMatchObject([
    { name: "duel.shot", group: "duel.shot", limit: 4 },
    { name: "duel.bolt", group: "enemy-shot", volume: 0.3, voices: [{ pitches: [220] }] },
  ]);
});

test("a sound's peak is its volume, however many voices it has", () => {
  expect(peakOf(render("saw 100\n".repeat(9)))).toBeCloseTo(0.5);
});

test("several pitches play one after another", () => {
  const samples = render("sine A4 880 every 0.6 hold 0.5 fade 0.05");
  expect(pitchOf(samples, 0, 0.5)).toBeCloseTo(440, -1);
  expect(pitchOf(samples, 0.6, 1.1)).toBeCloseTo(880, -1);
});

test("a slide ends on the pitch given by `to`", () => {
  expect(pitchOf(render("sine 2000 to 300 hold 3 fade 0.01"), 2.8, 3)).toBeCloseTo(302, -1);
});

test.each([
  ["sine 440", ':1: expected "sound"'],
  ["sound a", ":1: this sound has no voices"],
  ["sound a\nsine 440\nsound a\nsine 440", ":3: there is already a sound"],
  ["sound a\nsine 440 fad 1", ':2: unknown setting "fad": did you mean "fade"?'],
  ["sound a\nsine 440 fade 1 fade 2", ':2: "fade" is given twice'],
  ["sound a\nsine H4", ":2: the pitch must be a number"],
  ["sound a volume 2\nsine 440", ":1: volume must be at most 1"],
  ["sound a\nsine 440 tremolo 1", ':2: "tremolo" needs "repeat"'],
  ["sound a\nsine 440 at 4 hold 3", ":2: a voice must end within 5 seconds"],
])("%j is refused with its line and cause", (text, message) => {
  expect(() => read(text)).toThrow(`assets/sounds/duel.txt${message}`);
});
