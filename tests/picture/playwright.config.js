import base from "../../playwright.config.js";

export default { ...base, projects: [{}], workers: 1, testDir: "." };
