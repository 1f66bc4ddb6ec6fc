// Dredd loads hooks with `require`, outside the test's module graph, so the test hands them over in a global.
globalThis.installDreddHooks(require("hooks"));
