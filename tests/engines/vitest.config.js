// The checks that need Firefox and JavaScriptCore's shell, which `npm test` does without.
export default {
  test: {
    include: ["tests/engines/*.engines.ts"],
    testTimeout: 120_000,

    fileParallelism: false,
  },
};
