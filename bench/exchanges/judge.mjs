// Plays one exchange, and says what is wrong with the act, the QUD and the facts after it.

const TOLERANCE = 0.15;

const members = (value) => (value.startsWith("[") ? value.slice(1, -1).split(", ") : [value]);
const fits = (pattern, text) =>
  new RegExp(`^${pattern.replace(/[()]/g, "\\$&").replaceAll("*", ".*")}$`, "i").test(text);

/** The probability of each value, and of each member of a set, summed over the variables whose names match. */
function beliefs(dialogue, names) {
  const sums = new Map();
  for (const name of dialogue.names(true).filter((each) => names.test(each))) {
    for (const { value, probability } of dialogue.marginal(name)) {
      for (const member of members(value)) sums.set(member, (sums.get(member) ?? 0) + probability);
    }
  }
  return sums;
}

const believed = (sums) => [...sums].filter(([, probability]) => probability > 0.5).map(([value]) => value);

/** Issues are whole values, even where they have a set as an argument. */
const openIssues = (dialogue) => believed(beliefs(dialogue, /^qud\[\d+\]\.q$/));

function slots(dialogue) {
  const names = dialogue.names(true).filter((name) => name.startsWith("slot("));
  const likely = (name) => dialogue.marginal(name).find(({ probability }) => probability > 0.5)?.value ?? "";
  return Object.fromEntries(names.map((name) => [name.slice(5, -1), likely(name)]));
}

function judgeActs(dialogue, expected) {
  const values = dialogue.marginal("a_u");
  const none = 1 - values.reduce((sum, { probability }) => sum + probability, 0);
  const acts = values[0]?.probability > none ? members(values[0].value) : [];
  const right = acts.length === expected.length && expected.every((pattern) => acts.some((act) => fits(pattern, act)));
  return right ? [] : [`${acts.join(" ") || "None"}, not ${expected.join(" ")}`];
}

function judgeQud(dialogue, expected, raised, before) {
  const open = openIssues(dialogue);
  if (raised.length === 0) return open.join() === before.join() ? [] : [`${open}, not ${before}`];
  return raised.flatMap((issue, i) => {
    if (!issue) return ["the system's turn raised nothing"];
    return open.includes(issue) === (expected[i] === "open") ? [] : [`${issue} is not ${expected[i]}`];
  });
}

function judgeFacts(dialogue, expected, before) {
  const facts = believed(beliefs(dialogue, /^fact\(/));
  const after = slots(dialogue);
  const stated = Object.fromEntries(expected.filter((item) => item.includes("=")).map((item) => item.split("=")));
  const missing = expected.filter((item) => !item.includes("=") && !facts.some((fact) => fits(item, fact)));
  const wrong = Object.keys({ ...before, ...after, ...stated }).flatMap((slot) => {
    const wanted = stated[slot] ?? before[slot] ?? "";
    const [values, share] = wanted.split("@");
    const found = dialogue.marginal(`slot(${slot})`).find(({ value }) => value === values)?.probability ?? 0;
    const right = share ? Math.abs(found - share) <= TOLERANCE : values.split("|").includes(after[slot] ?? "");
    return right ? [] : [`${slot}=${share ? `${values}@${found.toFixed(2)}` : (after[slot] ?? "")}, not ${wanted}`];
  });
  return [...missing.map((fact) => `no ${fact}`), ...wrong];
}

/** `beforeFragment` runs once the context has been played. */
export async function judge(domain, exchange, beforeFragment) {
  const dialogue = await domain.start({ seed: 1, today: "2019-03-01", planner: false });
  let raised = [];
  for (const turn of exchange.context) {
    await dialogue.send(turn);
    const issue = /^(?:Ask|Assert)\((.*)\)$/.exec(dialogue.marginal("a_m")[0]?.value ?? "")?.[1];
    raised = turn.system ? [...raised, openIssues(dialogue).includes(issue) ? issue : undefined] : [];
  }
  const before = { slots: slots(dialogue), issues: openIssues(dialogue) };
  beforeFragment?.();
  await dialogue.send({ user: exchange.fragment });
  return {
    act: judgeActs(dialogue, exchange.acts),
    qud: judgeQud(dialogue, exchange.qud, raised, before.issues),
    facts: judgeFacts(dialogue, exchange.facts, before.slots),
  };
}
