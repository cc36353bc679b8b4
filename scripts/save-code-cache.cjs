// Preloaded into one run of the command. At its end, V8 has compiled all that such a run needs.
const { writeFileSync } = require("node:fs");

process.on("exit", () => writeFileSync("dist/command.cache", process.mainModule.exports.createCachedData()));
