import Phaser from "phaser";
import "./ui/styles/index.css";
import { BadLink } from "#engine/formats/bad-link";
import { learnLayout } from "#engine/input/key-names";
import { bootPhaser } from "#engine/render/boot";
import { keepPixelsWhole } from "#engine/render/scale";
import { loadGame } from "#games/load";
import type { StartRequest } from "#games/start-request";
import { SceneController } from "#scenes/controller";
import { lastCard } from "#scenes/last-chosen";
import { loadRest, tellOfFailedLoad, withNotice } from "#scenes/loading";
import { Logo } from "#scenes/logo";
import { Menu } from "#scenes/menu/menu";
import { loadSettings } from "#scenes/page/apply-settings";
import { followBackButton } from "#scenes/page/back-button";
import { takeDroppedLevels } from "#scenes/page/dropped-levels";
import { rememberFullscreen } from "#scenes/page/fullscreen";
import { paintAhead } from "#scenes/page/paint-ahead";
import { setPlayNow } from "#scenes/page/play-now";
import { publishProbe } from "#scenes/page/probe";
import { rememberRun, runBeforeReload } from "#scenes/page/return-to-run";
import { explainLockedSound, listenForMuteKey } from "#scenes/page/sound-switch";
import { showStrayPresses } from "#scenes/page/stray-hint";
import { keepOffline } from "#scenes/page/updates";
import { Services } from "#scenes/services";
import { layer } from "#ui/element";
import { fitToWindow } from "#ui/fit";
import { notify } from "#ui/notices";

/** Background work waits for this long after the first game has come, so that it never slows the way to the menu. */
const SETTLING_MS = 400;

fitToWindow();
learnLayout();
addEventListener("vite:preloadError", tellOfFailedLoad);

const formerRun: string | undefined = runBeforeReload();
// These lead past the menu, so they need all that it can do without, and the sooner the better.
if (formerRun || hasLink()) loadRest().catch(() => {});

const services: Services = new Services();
const settings: Promise<void> = loadSettings(services);
// It is on its way while Phaser starts, so that the menu can play it before the others have come.
const likeliestGame: Promise<unknown> = settings
  .then(() => loadGame(lastCard(services.profile)))
  .catch(console.error);
const game: Phaser.Game = bootPhaser(
  layer("stage"),
  services.atlas,
  () => void settings.then(start),
  (error) =>
    controller.guard(() => {
      throw error;
    }),
);
const controller: SceneController = new SceneController(game.scene, services);
publishProbe(services, controller);

async function start(): Promise<void> {
  controller.add([Logo, Menu]);
  game.events.on(Phaser.Core.Events.PRE_STEP, () => services.devices.poll());
  for (const task of [
    followBackButton(controller),
    showStrayPresses(services.devices.strays),
    explainLockedSound(services),
    rememberRun(services),
  ])
    game.events.on(Phaser.Core.Events.POST_STEP, task);
  listenForMuteKey(services, controller);
  keepPixelsWhole(game.scale);
  rememberFullscreen(services, game.scale);
  setPlayNow(play);
  takeDroppedLevels(services);

  services.runs.onTaken = (): void => {
    controller.show("Menu");
    notify("Another tab has continued or ended this run.", "trouble");
  };

  let badLink = (await returnToRun()) ? undefined : await followLink();
  if (badLink) {
    controller.show("Menu");
    notify(badLink, "trouble");
  }

  // A link that differs only after its "#" does not load the page anew. Unlike Back, it comes with no state.
  addEventListener("popstate", async ({ state }) => {
    const problem = location.hash && state === null && (await followLink());
    if (problem) notify(problem, "trouble");
  });

  document.getElementById("start-failure")?.remove();
  likeliestGame.then(() => controller.load("Gameplay")).catch(console.error);

  if (import.meta.env.DEV) {
    // A link to a level that is broken, or not written yet, starts as soon as that level is saved whole.
    const retryLink = async (): Promise<void> => {
      if (badLink && controller.current === "Menu") badLink = await followLink();
    };
    (await import("#scenes/page/hot-reload")).followEdits(services, controller, retryLink);
    await retryLink();
  }

  await likeliestGame;
  setTimeout(() => {
    services.audio.prepare();
    keepOffline();
    game.events.on(Phaser.Core.Events.POST_STEP, paintAhead(services));
  }, SETTLING_MS);
}

/** After a reload: goes back to the run that was being played, if there was one. */
async function returnToRun(): Promise<boolean> {
  if (!formerRun) return false;

  await withNotice(loadRest());
  await services.profile.load().catch(() => {});
  const match = services.runs.saved.find(formerRun) && (await services.runs.open(formerRun));
  if (!match) return false;

  services.enter(match);
  controller.show("Gameplay");
  return true;
}

/** Hosts and social sites add parameters of their own, which must not hold up the menu. */
function hasLink(): boolean {
  const query = new URLSearchParams(location.search);
  return location.hash !== "" || ["mode", "difficulty", "edit"].some((name) => query.has(name));
}

/** Starts what the page's link asks for, or else the logo. Returns what is wrong with a bad link. */
async function followLink(): Promise<string | undefined> {
  try {
    const link = hasLink() ? (await withNotice(loadRest())).readPageLink(services) : undefined;
    if (link?.edit) services.editing = link.edit;
    if (link?.play) play(link.play);
    else controller.show(link?.edit ? "Editor" : "Logo");
    return undefined;
  } catch (error) {
    if (error instanceof BadLink) return error.message;
    throw error;
  }
}

function play(request: StartRequest): void {
  controller.guard(() => {
    services.begin(request);
    controller.show("Gameplay");
  });
}
