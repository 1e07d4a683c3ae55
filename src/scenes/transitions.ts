export type SceneName =
  | "Logo"
  | "Menu"
  | "Options"
  | "Gameplay"
  | "Pause"
  | "Ending"
  | "HighScore"
  | "Help"
  | "Winner"
  | "Logbook"
  | "Editor";

/** What a scene can say has happened. */
export type Report =
  | "done"
  | "play"
  | "pause"
  | "interrupted"
  | "resume"
  | "options"
  | "scores"
  | "help"
  | "logbook"
  | "edit"
  | "quit"
  | "won"
  | "lost";

/** The one table of which scene follows which. "back" is the scene that led to this one. */
export const TRANSITIONS: Readonly<Record<SceneName, Partial<Record<Report, SceneName | "back">>>> = {
  Logo: { done: "Menu" },
  Menu: {
    play: "Gameplay",
    options: "Options",
    scores: "HighScore",
    help: "Help",
    logbook: "Logbook",
    edit: "Editor",
  },
  Options: { done: "back" },
  Gameplay: { pause: "Pause", interrupted: "Pause", won: "Winner", lost: "Ending" },
  Pause: { edit: "Editor", resume: "Gameplay", play: "Gameplay", options: "Options", quit: "Menu" },
  Ending: { edit: "Editor", play: "Gameplay", scores: "HighScore", quit: "Menu" },
  Winner: { edit: "Editor", play: "Gameplay", scores: "HighScore", quit: "Menu" },
  HighScore: { done: "back", play: "Gameplay", quit: "Menu" },
  Help: { quit: "Menu" },
  Logbook: { play: "Gameplay", quit: "Menu" },
  Editor: { play: "Gameplay", quit: "Menu" },
};
