import { encode } from "uqr";
import { BadLink } from "#engine/formats/bad-link";
import { cleanName, type LevelText, type Pack, printPack, safeName } from "#engine/formats/level-pack";
import { zipTexts } from "#engine/formats/zip";
import { readLevelLink, writeLevelLink } from "#games/level-link";
import { findGame } from "#games/registry";
import { findMyLevel, type LevelRecord } from "#storage/level-records";
import { NICKNAME } from "#storage/settings";
import { onBack } from "#ui/commands";
import { div, element, fill } from "#ui/element";
import { counted } from "#ui/format";
import { button, toggle } from "#ui/widgets";
import { shareLink } from "../components/share-link";
import type { Services } from "../services";
import { formatTime } from "./level-facts";
import { nameField } from "./name-field";
import { keepLevel, packOf } from "./own-levels";

/** A phone's camera cannot read a denser code from a screen. */
const LONGEST_IN_QR = 1500;
const TYPING_MS = 200;

/** A panel that sends a level, or its pack, as a link, a QR code, one text file or a zip. Esc calls `close`. */
export function sharePanel(services: Services, level: LevelRecord, close: () => void): HTMLElement {
  const siblings = packOf(services, level);
  let author = level.author || (level.isReceived ? "" : services.profile.get(NICKNAME));
  let isWholePack = siblings.length > 1;
  let typing: ReturnType<typeof setTimeout> | undefined;

  const signed = (one: LevelRecord): LevelText => (one.isReceived ? one : { ...one, author });
  const pack = (): Pack =>
    isWholePack
      ? { name: level.pack?.name ?? "", levels: siblings.map(signed) }
      : { name: "", levels: [signed(level)] };
  const keepAuthor = (): void => {
    const kept = findMyLevel(services.profile, level.id);
    if (kept && !kept.isReceived && kept.author !== author) keepLevel(services, { ...kept, author }, kept);
  };

  const preview = div("link-preview");
  const address = element("input", {
    type: "text",
    readonly: true,
    "aria-label": "Link",
    onfocus: (): void => address.select(),
  });
  const copy = button("", () => void copyLink(), {
    class: "offer",
    "data-first": true,
    "aria-live": "polite",
  });

  function showLink(): void {
    try {
      const link = writeLevelLink(location.href, pack());
      // What the friend's game would refuse is better refused here.
      readLevelLink(new URL(link).hash);
      address.value = link;
      const size = counted(link.length, "character");
      const fits = link.length <= LONGEST_IN_QR;
      fill(
        preview,
        fits && qrCode(link),
        address,
        element("p", { class: "hint" }, fits ? size : `${size}: too long for a QR code`),
      );
    } catch (error) {
      if (!(error instanceof BadLink)) throw error;
      address.value = "";
      fill(preview, element("p", { class: "trouble" }, error.message));
    }
    fill(copy, "Copy link");
    copy.disabled = address.value === "";
    copy.dataset.link = address.value;
  }

  async function copyLink(): Promise<void> {
    keepAuthor();
    showLink();
    // The button says so, since a notice would lie over the QR code.
    await shareLink(address.value, () => fill(copy, "Link copied"), address);
  }

  const save = (extension: string, content: (sent: Pack) => BlobPart): void => {
    keepAuthor();
    download(`${safeName(pack().name || level.name)}.${extension}`, content(pack()));
  };
  const sign = (text: string): void => {
    author = cleanName(text);
    clearTimeout(typing);
    typing = setTimeout(showLink, TYPING_MS);
  };
  const leave = (): void => {
    keepAuthor();
    close();
  };
  const time = level.timeToBeat
    ? `Time to beat: ${formatTime(level.timeToBeat)}.`
    : "Finish it to set a time to beat.";

  const panel = element(
    "div",
    { class: "panel share-panel", role: "group", "aria-label": "Share" },
    div("head", element("h2", {}, "Share ", element("bdi", {}, level.name)), button("Back", leave)),
    div(
      "share-body",
      div(
        "list",
        !level.isReceived && nameField("Your name", author, sign, () => copy.focus()),
        (level.timeToBeat || !level.isReceived) && element("p", { class: "hint" }, time),
        siblings.length > 1 &&
          toggle(`All ${siblings.length} levels`, isWholePack, (isOn) => {
            isWholePack = isOn;
            showLink();
          }),
        copy,
        button("Save as one file", () => save("txt", printPack)),
        button("Save as zip", () => save("zip", zipOf)),
        element("p", { class: "hint" }, "The link holds the whole level. Nothing is uploaded."),
      ),
      preview,
    ),
  );
  onBack(panel, leave);
  showLink();
  return panel;
}

function qrCode(link: string): HTMLCanvasElement {
  const { size, data } = encode(link, { ecc: "L", border: 3 });
  const canvas = element("canvas", {
    class: "qr-code",
    width: size,
    height: size,
    role: "img",
    "aria-label": "The link as a QR code",
  });
  const grey = Uint8ClampedArray.from(
    data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255])),
  );
  canvas.getContext("2d")?.putImageData(new ImageData(grey, size), 0, 0);
  return canvas;
}

/** Laid out as `assets/levels/<game>/` is, and numbered to keep a pack's order. */
function zipOf({ levels }: Pack): BlobPart {
  const files = levels.flatMap(({ mode, name, files }, place) => {
    const stem = `${levels.length > 1 ? `${place + 1} ` : ""}${safeName(name)}`;
    return files.map(({ path, text }) => ({
      path: findGame(mode)?.format.isFolder ? `${stem}/${path}` : `${stem}.txt`,
      text,
    }));
  });
  return zipTexts(files) as Uint8Array<ArrayBuffer>;
}

function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
