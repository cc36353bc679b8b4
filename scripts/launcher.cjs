#!/usr/bin/env node
// Becomes dist/cli.cjs. It starts the bundle from the code cache that the build made, which halves the start-up.
const { readFileSync, statSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { setFlagsFromString } = require("node:v8");
const { Script } = require("node:vm");

// A turn runs through much code once, so V8's optimiser competes with it for seconds. With less inlining it is done sooner,
// and short runs gain 10 to 20%. The flag is part of the cache's checksum, so it must be set first.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");

// V8 accepts the cache of a Node with other patches to it, and then crashes. So the cache begins with its maker's mark.
const { platform, arch, versions, execPath } = process;
const build = [platform, arch, versions, statSync(execPath, { throwIfNoEntry: false })?.size];
const mark = Buffer.from(`${JSON.stringify(build)}\n`);
const cache = readFileSync(join(__dirname, "command.cache"));
const cachedData = cache.subarray(0, mark.length).equals(mark) ? cache.subarray(mark.length) : undefined;

const filename = join(__dirname, "command.js");
const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
script.runInThisContext()(require, pathToFileURL(filename).href, (name) => import(name));

module.exports = { script, mark };
