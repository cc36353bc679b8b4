// `probdial/store`: the embedded store and PostgreSQL, for a service in Node.
export { openStore } from "../node/serve/open-store.ts";
