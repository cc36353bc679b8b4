import { lexisOf } from "../../api/lexis.ts";
import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import type { Definition } from "../../language/rules/read-domain.ts";

const MOST_QUOTED = 3;

export async function checkConfusableTasks({ assistant, settings }: Definition): Promise<Diagnostic[]> {
  if (assistant.tasks.length < 2) return [];
  const { language, kinds } = lexisOf(settings);
  const { confusionsOf } = await import("../../understanding/topics/confusions.ts");
  return (await confusionsOf(assistant, language, kinds)).map(({ task, rival, examples }) => {
    const quoted = examples.slice(0, MOST_QUOTED).map((text) => `"${text}"`);
    const message = `The task "${task.id}" can be taken for "${rival.id}" in ${quoted.join(", ")}.`;
    const hint = "Give each task examples with words of its own, or make them one task with a question.";
    return warning("confusable-tasks", message, task.span, hint);
  });
}
