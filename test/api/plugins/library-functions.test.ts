import { expect, test } from "vitest";
import { loadDomain } from "../../../src/api/load.ts";
import * as propositions from "../../../src/api/plugins/propositions.ts";
import * as sets from "../../../src/api/plugins/sets.ts";
import * as wording from "../../../src/api/plugins/wording.ts";
import { readValue } from "../../../src/base/read-value.ts";

const FUNCTIONS = { ...propositions, ...sets, ...wording };
const TRIP = "[origin(Oslo), day(2027-03-09), hour(before 18:00), party(1), return(no), airline(any)]";

test.each([
  ["affirm", ["Neg(go)(a,b)"], "go(a,b)"],
  ["affirm", ["go(Neg(a)(b))"], "go(Neg(a)(b))"],
  ["termOf", ["all", "[p(X1), q(X1)]"], "all(p(X1),q(X1))"],
  ["termOf", ["all", "[p(X1)]"], "p(X1)"],
  ["variablesOf", ["p(X2,q(X1),Xanadu,X2)"], "[X2, X1]"],
  ["newVariable", ["p(X1,X9)"], "X10"],
  ["fieldOf", ["[kind(date), ask(When, then?)]", "ask"], "When, then?"],
  ["fieldOf", ["None", "ask"], "None"],
  ["firstOf", ["[]", "None", "[b, c]", "d"], "b"],
  ["lastOf", ["[1,2,3]"], "3"],
  ["memberAt", ["[a, b]", "3"], "None"],
  ["sizeOf", ["to place(New York) please"], "3"],
  ["oneOrAll", ["[a]"], "a"],
  ["oneOrAll", ["[]"], "None"],
  ["joined", ["None", "[a, b]", "c"], "a b c"],
  ["cueOf", ["leave soon and come back on date(03-09)", "date(03-09)", "[leave]", "[back]"], "back"],
  ["cueOf", ["back on date(03-09) or date(03-10)", "date(03-10)", "[back]"], "None"],
  ["cueOf", ["the return leaves date(03-09)", "date(03-09)", "[leaves, return leaves]"], "return leaves"],
])("%s(%j) is %s", (name, args, result) => {
  expect(FUNCTIONS[name].call(args.map(readValue)).text).toBe(result);
});

test.each([
  ["phrase", ["from @origin, room @room.", "room(B 10-12)", TRIP], "From Oslo, room B 10-12."],
  ["phrase", ["@party seat(s)[ on @airline][@return=no, one way][@return=yes, and back]", TRIP], "1 seat, one way"],
  ["phrase", ["to @destination", TRIP], "None"],
  ["phrase", ["to @name", "name($& @origin)", TRIP], "To $& @origin"],
  ["draft", ["Is it true that @clause?", "I go from @origin to @to", TRIP], "Is it true that I go from Oslo to @to?"],
])("%s(%j) is %s", async (name, args, result) => {
  const given = args.map(
    (arg, at) => `<variable id="a${at}"><value>${arg.replaceAll("&", "&amp;")}</value></variable>`,
  );
  const domain = await loadDomain(`<domain>
    <function name="f">probdial:${name}</function>
    <initialstate>${given.join("")}</initialstate>
    <model trigger="u_u"><rule><case><effect>
      <set var="x" value="f(${args.map((_, at) => `{a${at}}`)})"/>
    </effect></case></rule></model>
  </domain>`);
  const dialogue = await domain.start({ today: "2027-03-01" });
  await dialogue.send({ user: "go" });
  expect(dialogue.marginal("x")[0]?.value ?? "None").toBe(result);
});
