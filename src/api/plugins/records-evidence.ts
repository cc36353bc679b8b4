// The evidence from speech for each of a task's answers, before any record is looked up.
import { atom, numberValue, term, type Value } from "../../base/value.ts";
import type { ModuleContext } from "../../engine/dialogue/module.ts";
import type { Question, Task } from "../../language/tasks/task.ts";
import type { Attempt } from "../../understanding/readings/reading.ts";
import type { Detail } from "../../understanding/records/match.ts";
import { isSpoken } from "../../understanding/speech/kinds.ts";
import { repairOf } from "../../understanding/speech/repair.ts";
import { isSpelt } from "../../understanding/speech/spelling.ts";
import { keyOf } from "../../understanding/speech/transcription.ts";
import { isCertain } from "../../understanding/speech/with-speech.ts";
import type { Vocabulary } from "../../understanding/vocabulary.ts";
import { own } from "./state.ts";
import { attemptsIn } from "./understanding/memory.ts";

export interface Evidence extends Detail {
  /** `doubt(Q, Chance, Repair, Tries)`. */
  readonly doubt: Value;
}

const SURE = 0.9;

export function isHeard({ kind, many }: Question, { kinds, language }: Vocabulary): boolean {
  return language.hearing !== undefined && !many && (kind === "name" || isSpoken(kinds.get(kind)));
}

export async function evidenceOf(module: ModuleContext, task: Task, vocabulary: Vocabulary): Promise<Evidence[]> {
  const { hearing, tag } = vocabulary.language;
  if (!hearing) return [];
  const attempts = attemptsIn(module, task);
  const isSpeech = (attempt: Attempt) => !isCertain(attempt) || isSpelt(attempt.hypotheses[0].text, hearing.vocabulary);
  const isFromSpeech = [...attempts.values()].some(({ heard }) => heard.some(isSpeech));
  const evidence: Evidence[] = [];
  for (const question of task.questions.filter((each) => isHeard(each, vocabulary))) {
    const kind = vocabulary.kinds.get(question.kind);
    const { heard = [], denied = [] } = attempts.get(question.id) ?? {};
    const [held] = module.marginal(own(`answer(${task.id},${question.id})`));
    const isSure = held?.probability >= SURE;
    const needsRepair = isFromSpeech && !isSure && heard.length > 0;
    if (!kind || !(needsRepair || (task.record && (held || isFromSpeech)))) continue;
    const situation = { today: module.today, language: tag, question, isExpected: true };
    let pooled = await hearing.pool(kind, situation, { heard, denied });
    // An answer that was given unasked, or put right later, is in no attempt.
    if (held && (heard.length === 0 || (isSure && keyOf(held.value) !== keyOf(pooled.values[0]?.value ?? "")))) {
      const hypotheses = [{ text: kind.say(held.value, situation), probability: 1 }];
      pooled = await hearing.pool(kind, situation, { heard: [{ prompt: "", hypotheses }], denied });
    }
    if (pooled.values.length === 0) continue;
    const asked = hearing.vocabulary.partAsked(question.ask);
    const family = isSpoken(kind) ? kind.code(situation).family : "name";
    const repair = repairOf(pooled.values, family, asked !== "first" && asked !== "last");
    // The details that identify a record are never read back, so their doubt comes from the pooled attempts.
    const chance = !isFromSpeech ? 0 : 1 - ((task.record ? pooled.values[0] : held)?.probability ?? 0);
    const doubt = term("doubt", [
      atom(question.id),
      numberValue(chance),
      atom(repair),
      numberValue(Math.max(1, heard.length)),
    ]);
    evidence.push({ column: question.id, pooled, doubt });
  }
  return evidence;
}
