#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from "commander";
import { SKILLS } from "#engine/bot/skill";
import { ParseError } from "#engine/formats/errors";
import { DIFFICULTIES } from "#engine/model/setup";
import { GAMES } from "#games/registry";
import { description, version } from "../../package.json";
import { checkLevels } from "./level";
import { serve } from "./serve";
import { AN_HOUR, simulate } from "./simulate";
import { UsageError } from "./usage-error";

const program: Command = new Command("farside-arcade")
  .description(description)
  .version(version)
  .showHelpAfterError("Run with --help to see how to use it.");

program
  .command("serve", { isDefault: true })
  .description("serve the game on this computer (the default)")
  .option("--port <N>", "the port; 0 takes any free one (default: 4173)", wholeUpTo(65535))
  .argument("[command]")
  .usage("[options]")
  .action((stray: string | undefined, { port }: { port?: number }) => {
    if (stray) throw new UsageError(`unknown command "${stray}": the commands are serve, simulate and level`);
    return serve(port);
  });

program
  .command("simulate")
  .description("let the autopilot play with no browser, and print the result as JSON")
  .addOption(new Option("--mode <M>", "the game").choices(GAMES.map(({ id }) => id)).makeOptionMandatory())
  .option("--level <L>", "play just this level")
  .addOption(difficultyOption())
  .addOption(new Option("--skill <K>", "how well the bot plays").choices(SKILLS).default("expert"))
  .option("--variant <V>", "another way to play the game, as in a link")
  .option("--ship <H>", "the ship, in Bullet Hell")
  .option("--players <P>", "1 or 2, in Invaders and Duel")
  .option("--seed <S>", "any text", "1")
  .option("--ticks <N>", "stop after this many ticks, 60 to a second", wholeUpTo(100 * AN_HOUR), AN_HOUR)
  .action(simulate);

program
  .command("level")
  .description("check and draw levels of any game")
  .argument("<paths...>", "a level's folder or files, a one-file level or pack, a zip, or a folder of levels")
  .option("--json", "print JSON, one line for each level")
  .option("--solve", "let the autopilot try each level")
  .addOption(difficultyOption())
  .addOption(
    new Option("--map", "print the terrain alone, as a map.txt").conflicts(["json", "solve", "pack", "link"]),
  )
  .addOption(new Option("--pack", "print the levels as one text file").conflicts(["json", "solve", "link"]))
  .addOption(
    new Option("--link <site address>", "print a link that plays the levels in the game at that address")
      .argParser(siteAddress)
      .conflicts(["json", "solve"]),
  )
  .action(checkLevels);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof ParseError || error instanceof UsageError)) throw error;
  console.error(error instanceof UsageError ? `error: ${error.message}` : error.message);
  process.exitCode = 1;
}

function difficultyOption(): Option {
  return new Option("--difficulty <D>", "how hard").choices(DIFFICULTIES).default("classic");
}

function siteAddress(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).href;
  throw new InvalidArgumentError("It must start with http:// or https://, as in http://127.0.0.1:4173/.");
}

function wholeUpTo(max: number): (text: string) => number {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${max}.`);
  };
}
