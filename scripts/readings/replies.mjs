// Replies that a corpus gives without a dialogue, set in the model-written forms.
import { cuedActs } from "../../src/understanding/readings/training/logs.ts";

/** For each kind of reply: the situations in which it is said, how often, and the acts that it may be. */
const REPLIES = {
  yes: { situations: ["read-back", "read-back", "check", "yes-no"], times: 3, acts: () => ["yes"] },
  no: {
    situations: ["read-back", "check"],
    times: 1,
    acts: ({ cues }) => (cues.includes("NO") ? ["no"] : ["no", "inform", "other", "unclear", "undo"]),
  },
  doubt: { situations: ["read-back", "check"], times: 3, acts: () => ["doubt"] },
  stop: { situations: ["read-back", "asked"], times: 3, acts: () => ["cancel", "undo", "pause"] },
  aside: {
    situations: ["asked", "asked", "asked", "asked", "read-back", "read-back", "yes-no", "idle", "idle"],
    times: 1,
    acts: (analysis) => [
      "other",
      ...cuedActs(analysis).filter((act) => ["repeat", "help", "greet", "thanks", "bye"].includes(act)),
    ],
  },
};

/** Each reply, said in the middle of a model-written form. An aside that has a value is said in several. */
export function replyExamples(replies, writer) {
  return replies.flatMap(({ text, is, group }) => {
    const { situations, times, acts } = REPLIES[is];
    // The values in a no are corrections, for the form that it was said in.
    const tolerates = ({ move }) => is === "no" || move.type === "ask";
    // "I am going to Tokyo" is no aside in a form that asks for a place.
    const isTravel = ({ covers }) => covers.some((mention) => mention?.sort === "place" && mention.form === "listed");
    const label = (analysis) =>
      isTravel(analysis)
        ? undefined
        : { acts: [...acts(analysis), ...(is === "aside" ? ["inform"] : [])], wants: [], tolerates };
    return Array.from({ length: is === "aside" && writer.findsValue(text) ? 3 : times }, () => {
      let setting;
      while (!setting) setting = writer.setting(situations);
      return {
        resources: setting.form.resources,
        hypothesis: { text, probability: 1 },
        context: setting.context,
        label,
        domain: setting.form.task.id,
        group,
        is,
      };
    });
  });
}
