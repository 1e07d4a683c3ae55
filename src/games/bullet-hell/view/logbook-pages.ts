import type { Painter } from "#engine/render/painter";
import type { Figures } from "#games/logbook-figures";
import type { Card, Day, LogPage, Section } from "#games/logbook-pages";
import { today } from "#games/seed";
import { counted, formatPoints } from "#ui/format";
import { attackFiles } from "../attack-files";
import { attemptsId, capturesId, hasMet } from "../attack-record";
import { dailyScores, daysAfter, streaksOf } from "../daily-record";
import type { Attack } from "../model/attack";
import { BOSS_NAMES, BOSSES } from "../model/bosses";
import { drawAttack, drawUnknownAttack } from "./attack-picture";
import { buildSections } from "./logbook-builds";
import { onslaughtSections } from "./onslaught/logbook-page";

const WEEKS_SHOWN = 4;

export const pages: readonly LogPage[] = [
  { title: "Attacks", sections: attackSections },
  { title: "Builds", sections: buildSections },
  { title: "Onslaught", sections: onslaughtSections },
  { title: "Daily", sections: dailySections },
];

function attackSections(figures: Figures): Section[] {
  return BOSS_NAMES.map((boss) => ({
    heading: BOSSES[boss].title,
    cards: attackFiles.value
      .filter((attack) => attack.boss === boss)
      .map((attack) => attackCard(attack, figures)),
  }));
}

function attackCard(attack: Attack, figures: Figures): Card {
  if (!hasMet(attack.id, figures))
    return {
      title: "Not met yet",
      isUnknown: true,
      picture: (painter: Painter): void => drawUnknownAttack(painter, attack),
    };

  const captures = figures.count(capturesId(attack.id));
  return {
    title: attack.title,
    isComplete: captures > 0,
    picture: (painter: Painter): void => drawAttack(painter, attack),
    tokens: [
      {
        sheet: "logbook/star-small",
        label: captures > 0 ? `${captures} captured` : "No capture",
        isWon: captures > 0,
      },
    ],
    facts: [["Attempts", formatPoints(figures.count(attemptsId(attack.id)))]],
  };
}

function dailySections(figures: Figures): Section[] {
  const scores = dailyScores(figures);
  const now = today();
  const { present, longest } = streaksOf(scores, now);
  const flame = (title: string, days: number): Card => ({
    title,
    tokens: [{ sheet: "logbook/flame", label: counted(days, "day"), isWon: days > 0 }],
  });

  const summary: Section = {
    text: scores.has(now)
      ? "Today counts. New maps come at midnight, UTC."
      : "Today's maps are waiting. One kill in the Daily makes the day count.",
    cards: [flame("Streak", present), flame("Longest streak", longest), flame("Played", scores.size)],
    calendar: calendarOf(scores, now),
  };
  const best = Math.max(...scores.values());
  const history = [...scores].map(
    ([date, score]): Card => ({
      title: date,
      isComplete: score === best,
      facts: [["Best", formatPoints(score)]],
    }),
  );
  return history.length > 0 ? [summary, { heading: "History", cards: history }] : [summary];
}

function calendarOf(scores: ReadonlyMap<string, number>, now: string): Day[] {
  const sinceMonday = (new Date(now).getUTCDay() + 6) % 7;
  const first = daysAfter(now, -sinceMonday - 7 * (WEEKS_SHOWN - 1));

  return Array.from({ length: 7 * WEEKS_SHOWN }, (_, index): Day => {
    const date = daysAfter(first, index);
    if (scores.has(date)) return { date, state: "played" };
    return { date, state: date === now ? "today" : date < now ? "missed" : "to-come" };
  });
}
