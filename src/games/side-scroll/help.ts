import type { Help } from "#games/presentation";

export const HELP: Help = {
  goal:
    "Outrun the serpent to each planet's portal, and stomp the boss that guards it. Jump twice, sprint for " +
    "long leaps, and roll through danger. Time and wounds eat the bonus that you bank at the portal.",
  things: [
    { sheet: "serpent/head", name: "The serpent", note: "Its touch costs a life" },
    { sheet: "side-scroll/checkpoint-lit", name: "Checkpoint", note: "Your next life starts here" },
    { sheet: "side-scroll/crystal", name: "Crystal", note: "10 points; 100 give a life" },
    { sheet: "side-scroll/relic", name: "Relic", note: "250 points; three a planet" },
    { sheet: "side-scroll/robot", name: "Robot", note: "Patrols. Stomp for 50" },
    { sheet: "side-scroll/soldier", name: "Soldier", note: "Fires a fan. Stomp for 100" },
    { sheet: "side-scroll/squid", name: "Squid", note: "Lasers below. Stomp for 100" },
    { sheet: "side-scroll/ufo", name: "UFO", note: "Gives chase. Stomp for 150" },
    { sheet: "side-scroll/bug", name: "Giant bug", note: "Spits. Too spiny to stomp" },
    { sheet: "side-scroll/health", name: "Health", note: "Heals 20; the heart heals all" },
    { sheet: "side-scroll/life", name: "Helmet", note: "An extra life" },
    { sheet: "side-scroll/shield", name: "Shield", note: "Invincible for 8 seconds" },
    { sheet: "side-scroll/boost", name: "Boost", note: "Endless sprint for 10 seconds" },
    { sheet: "side-scroll/toxin", name: "Toxin", note: "Costs 20 health" },
    { sheet: "side-scroll/brittle", name: "Cracked helmet", note: "Double damage for 10 seconds" },
    { sheet: "side-scroll/sludge", name: "Weight", note: "Slows you for 4 seconds" },
  ],
};
