// `probdial/service`: a domain as a `fetch` handler. It imports nothing of Node's.
export type { Input } from "../service/input.ts";
export type { ServiceOptions } from "../service/options.ts";
export { createService, type Service } from "../service/service.ts";
export type { Reply } from "../service/session.ts";
export {
  type Change,
  type Found,
  type Recording,
  type Store,
  type StoredDialogue,
  type StoredTurn,
  StoreError,
} from "../service/store.ts";
