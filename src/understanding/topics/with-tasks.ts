import type { Assistant } from "../../language/tasks/task.ts";
import type { Kind } from "../kinds/kind.ts";
import type { Language } from "../language.ts";
import type { Understander } from "../readings/reading.ts";
import { Catalogue, tasksToChoose } from "./catalogue.ts";
import { lexiconOf } from "./lexicon.ts";
import { withTasksOnOffer } from "./offers.ts";
import { Router } from "./router.ts";

/** Adds `start` moves to an understander of one task at a time. It learns the tasks from their examples. */
export async function withTasks(
  inner: Understander,
  assistant: Assistant,
  language: Language,
  kinds: ReadonlyMap<string, Kind> = language.kinds,
): Promise<Understander> {
  const tasks = tasksToChoose(assistant);
  if (tasks.length === 0) return inner;
  const lexicon = await lexiconOf(language);
  const router = new Router(inner, new Catalogue(tasks, language, lexicon, kinds), language, lexicon, kinds);
  return {
    async understand(hypotheses, context) {
      const withoutStart = await inner.understand(hypotheses, withTasksOnOffer(context));
      return Promise.all(hypotheses.map((hypothesis, at) => router.read(hypothesis, withoutStart[at], context)));
    },
  };
}
