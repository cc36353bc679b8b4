// Seeded inputs for the feature benchmark: a shop with as many goods as asked for, and dialogues with it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export const SIZES = {
  small: { goods: 20, turns: 100, utterances: 100, items: 200 },
  large: { goods: 2000, turns: 5000, utterances: 20_000, items: 1000 },
};

export const range = (count) => Array.from({ length: count }, (_, i) => i);
export const rule = (tests, effects) => `<rule><case><condition>${tests}</condition>${effects}</case></rule>\n`;
export const test = (name, value, relation = "=") => `<if var="${name}" relation="${relation}" value="${value}"/>`;
export const effect = (weight, name, value, more = "") =>
  `<effect ${weight}><set var="${name}" value="${value}" ${more}/></effect>`;
export const model = (trigger, ...rules) => `<model trigger="${trigger}">${rules.join("")}</model>\n`;

export function dice(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (count) => uniformInt(generator, 0, count - 1);
}

const good = (i) => `ware${i.toString(36)}x`;

function shop(goods) {
  const order = (i) =>
    rule(test("u_u", `(a|one|some) (fresh)? ${good(i)}(es)?`, "contains"), effect("", "a_u", `Order(${i})`));
  return `<domain><parameters>
    <variable id="ask"><distrib type="gaussian"><mean>0.1</mean><variance>1</variance></distrib></variable>
    <variable id="same"><distrib type="dirichlet"><alpha>2</alpha><alpha>1</alpha></distrib></variable></parameters>
    ${model("u_u", ...range(goods).map(order))}
    ${model("a_u", rule(test("a_u", "Order({X})"), effect('util="3"', "a_m", "Serve({X})")), rule("", effect('util="-2"', "a_m", "Serve(*)") + effect('util="ask"', "a_m", "Ask")))}
    ${model("a_m", rule(test("a_m", "Serve({X})"), effect("", "u_m", "Here is number {X}.")), rule(test("a_m", "Ask"), effect("", "u_m", "Pardon?")), rule(test("a_m", "Ask"), effect('prob="same[0]"', "a_u^p", "{a_u}")))}
  </domain>`;
}

function customer() {
  const wishes = range(4).map((i) => effect('prob="0.25"', "wish", i));
  const heard = effect('prob="0.7"', "u_u^o", "one ware{wish}x") + effect('prob="0.2"', "u_u^o", `one ${good(9)}`);
  return `<domain>${model("u_m", rule(test("u_m", "Here is number {wish}."), '<effect util="1"/>'), rule("", wishes.join("")))}
    ${model("wish", rule("", heard))}</domain>`;
}

/** Writes the inputs of one size into `folder`. Returns their paths, and the same things as data. */
export function writeInputs(folder, size, seed) {
  const { goods, turns: count, utterances, items } = SIZES[size];
  const below = dice(seed);
  const orders = range(count).map(() => [below(goods), below(goods), 0.45 + below(50) / 100]);
  const turns = orders.map(([first, second, score]) => ({
    user: {
      [`may I have a ${good(first)} number ${below(1e6)}`]: score,
      [`then some ${good(second)}es`]: 0.95 - score,
    },
  }));
  const wizard = turns
    .slice(0, count / 5)
    .map((turn, i) => ({ ...turn, wizard: { a_m: orders[i][2] > 0.75 ? `Serve(${orders[i][0]})` : "Ask" } }));
  const written = readFileSync("data/nsu-model-written.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const talk = range(utterances).map((id) => ({ ...written[below(written.length)], id: String(id) }));
  const dialogueTest = ([first], i) =>
    `== order ${i}\nU: one ${good(first)}\n? a_u = Order(${first})\nM: Here is number ${first}.\n`;

  const lines = (list) => list.map((each) => `${JSON.stringify(each)}\n`).join("");
  const texts = {
    "shop.xml": shop(goods),
    "customer.xml": customer(),
    "empty.jsonl": "",
    "turns.jsonl": lines(turns),
    "wizard.jsonl": lines(wizard),
    "talk.jsonl": lines(talk),
    "items.jsonl": lines(written.slice(0, items)),
    "shop.test.txt": `domain: shop.xml\n\n${orders.map(dialogueTest).join("\n")}`,
  };
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(folder, name), text);
  return { folder, texts, turns, wizard, talk, items };
}
