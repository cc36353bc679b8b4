#!/usr/bin/env node
// Becomes dist/cli.cjs. It starts the bundle from the code cache that the build made, which halves the start-up.
// Another version of V8 rejects the cache, and compiles the bundle as usual.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

const filename = join(__dirname, "command.js");
const cachedData = readFileSync(join(__dirname, "command.cache"));
const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
script.runInThisContext()(require, pathToFileURL(filename).href, (name) => import(name));

module.exports = script;
