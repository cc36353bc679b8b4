// The update cycle and the planner over an explicit list of worlds. It shares no code with the engine, and is slow.
import { match } from "./patterns.ts";
import { draws, isUtility, proposals, resolve, utility } from "./rules.ts";
import { distinct, merged, NONE, product, sum } from "./values.ts";
import {
  below,
  branch,
  completed,
  jointOf,
  marginalOf,
  namesOf,
  pendingIn,
  reduced,
  Undecided,
  without,
  withUpdates,
} from "./worlds.ts";

const mapValues = (object, change) => Object.fromEntries(Object.entries(object).map(([k, v]) => [k, change(v)]));
const updated = (worlds, written) => branch(worlds, (world) => withUpdates(world, mapValues(written, completed)));

/** The variables that some effect of the rules has a chance to set. */
const targets = (rules, worlds) =>
  distinct(
    worlds.flatMap(([world]) =>
      rules.flatMap((rule) => draws(rule, world).flat()).flatMap(([{ sets }]) => sets.map(({ name }) => name)),
    ),
  );

function applied(rules, worlds) {
  const names = targets(rules, worlds);
  const kept = targets(
    rules.filter(({ keep }) => keep),
    worlds,
  );
  return branch(worlds, (world) => {
    const lotteries = rules.flatMap((rule) => draws(rule, world));
    if (lotteries.reduce((size, { length }) => size * length, 1) > 100) throw new Undecided("too many draws");
    return product(lotteries).flatMap((drawn) => {
      const outcomes = names.map((name) => {
        const sets = drawn.flatMap(([effect]) => effect.sets).filter((set) => set.name === name);
        return [name, sets.length === 0 && kept.includes(name) ? [[world[name] ?? NONE, 1]] : resolve(sets)];
      });
      const weighed = drawn.reduce((total, [{ likelihood }]) => total * likelihood, 1);
      const chance = drawn.reduce((total, [, p]) => total * p, 1);
      return withUpdates({ ...world, weighed }, Object.fromEntries(outcomes)).map(([next, p]) => [next, p * chance]);
    });
  });
}

function choices(rules, worlds) {
  const sets = worlds.flatMap(([world]) => rules.flatMap((rule) => proposals(rule, world)));
  const candidates = distinct(sets.map(({ name }) => name)).map((action) => {
    const named = sets.filter(({ name, value, negated }) => name === action && !negated && !value.includes("*"));
    return distinct([NONE, ...named.map(({ value }) => value)]).map((value) => [action, value]);
  });
  return candidates.length === 0 ? [] : product(candidates).map(Object.fromEntries);
}

export class Enumerator {
  worlds = [[{}, 1]];
  /** Of the latest turn: for each thing said, the values that were likeliest, and each decision's options. */
  said = [];
  decisions = [];

  constructor(domain) {
    this.domain = domain;
    this.settings = { horizon: 1, discount: 1, ...domain.settings };
  }

  /** `written` maps names to values or distributions. `pick` chooses among equally good choices. */
  send(written, pick = ([first]) => first) {
    this.said = [];
    this.decisions = [];
    this.worlds = this.run(updated(this.worlds, written), (options) => {
      const top = Math.max(...options.map(([, value]) => value));
      const best = options.filter(([, value]) => value > top - 1e-9).map(([choice]) => choice);
      this.decisions.push(options);
      return below(top, 0.001) ? mapValues(best[0], () => NONE) : pick(best, this.decisions.length - 1);
    });
  }

  joint(names) {
    return jointOf(this.worlds, names);
  }

  names() {
    return namesOf(this.worlds);
  }

  triggered(names) {
    return this.domain.models.filter(({ triggers }) => triggers.some((each) => names.some((n) => match(each, n))));
  }

  /** Steps 1 and 3 of a round. */
  round(start) {
    const names = pendingIn(start);
    const worlds = reduced(start);
    const [chance, value] = [[], []];
    for (const { rules, blocking } of this.triggered(names)) {
      for (const rule of rules) (isUtility(rule) ? value : chance).push(rule);
      if (blocking && targets(chance, worlds).length + choices(value, worlds).length > 0) break;
    }
    return { names, worlds, next: applied(chance, worlds), rules: value };
  }

  /** Runs rounds until nothing is pending. Without `decide` it only looks ahead: no decisions, and nothing said. */
  run(start, decide) {
    let state = start;
    while (pendingIn(state).length > 0 || state.some(([{ weighed = 1 }]) => weighed !== 1)) {
      const { names, worlds, next, rules } = this.round(state);
      state = next;
      if (!decide) continue;
      if (names.includes("u_m")) this.say(marginalOf(worlds, "u_m"));
      const options = this.options(rules, next, this.settings.horizon);
      if (options.length > 0) state = updated(next, decide(options));
    }
    return without(state, (name) => name === "weighed" || /\^[to]$/.test(name));
  }

  say(marginal) {
    const [[value, top], [, second] = []] = marginal.toSorted(([, p], [, q]) => q - p);
    if (top - second < 1e-9) throw new Undecided("two likeliest utterances");
    if (value !== NONE) this.said.push(value);
  }

  options(rules, worlds, horizon) {
    return choices(rules, worlds).map((choice) => {
      const now = sum(worlds.map(([world, p]) => p * sum(rules.map((rule) => utility(rule, world, choice)))));
      const acts = Object.values(choice).some((value) => value !== NONE);
      const looks = horizon > 1 && acts && this.triggered(Object.keys(choice)).length > 0;
      return [choice, now + (looks ? this.settings.discount * this.future(updated(worlds, choice), horizon - 1) : 0)];
    });
  }

  /** Assumes that no prediction depends on another. */
  future(chosen, horizon) {
    const worlds = this.run(chosen);
    const predictions = namesOf(worlds).filter((name) => name.endsWith("^p"));
    const likely = merged(jointOf(worlds, predictions))
      .filter(([, p]) => predictions.length > 0 && !below(p, 0.1))
      .sort(([, p], [, q]) => q - p);
    if (likely[2]?.[1] - likely[3]?.[1] < 1e-9) throw new Undecided("two third likeliest observations");
    const earned = likely.slice(0, 3).map(([values, p]) => {
      let state = updated(worlds, Object.fromEntries(predictions.map((name, i) => [name.slice(0, -2), values[i]])));
      while (pendingIn(state).length > 0) {
        const { next, rules } = this.round(state);
        const options = this.options(rules, next, horizon);
        if (options.length > 0) return p * Math.max(...options.map(([, value]) => value));
        state = next;
      }
      return 0;
    });
    return sum(earned);
  }
}
