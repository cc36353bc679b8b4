// Preloaded into one run of the command. At its end, V8 has compiled all that such a run needs.
const { writeFileSync } = require("node:fs");

process.on("exit", () => {
  const { script, mark } = process.mainModule.exports;
  writeFileSync("dist/command.cache", Buffer.concat([mark, script.createCachedData()]));
});
