// The command and its worker threads run from one bundle, so both start from its code cache.
import { AS_THREAD } from "./package-root.ts";

void (process.argv[2] === AS_THREAD ? import("./worker.ts") : import("./cli.ts"));
