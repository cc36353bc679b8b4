import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { validateXML } from "xmllint-wasm";
import { inspectDomain } from "../../src/api/load.ts";
import { readXmlText } from "../../src/node/files.ts";
import { root, shared, sharedTest } from "../support.ts";

const schema = readFileSync(join(root, "schemas", "domain.xsd"), "utf8");

/** What the reader says of a file's shape, which is all that a schema can know. */
const OF_SHAPE =
  /^(unknown-(element|attribute|relation)|missing-attribute|bad-(attribute|number|setting)|stray-text|second-condition|recording-as-domain|malformed-xml)$/;

const EVERYTHING = `<domain language="en-GB" namespace="mine" match="terms">
<import href="other.xml"/>
<function name="negate">probdial:negate</function>
<array name="qud"/>
<summary name="facts" of="fact(*)"/>
<settings><user>in</user><system>out</system><floor>turn</floor><horizon>2</horizon><discount>0.5</discount><samples>100</samples><budget>64</budget><learning>offline</learning><modules/><monitor>a</monitor><hide>b</hide><inputs>c</inputs><mine>1</mine></settings>
<initialstate><variable id="a"><value prob="0.5">x</value></variable></initialstate>
<parameters learning="offline">
<variable id="g"><distrib type="gaussian"><mean>[1,2]</mean><variance>[1,1]</variance></distrib></variable>
<variable id="b"><distrib type="beta"><alpha>1</alpha><alpha>2</alpha><min>0</min><max>2</max></distrib></variable>
</parameters>
<task id="first"><record id="caller" file="callers.csv"/><done>Done.</done>
<question id="pin" kind="digits" length="4"><ask>PIN?</ask></question><question id="ref" kind="code" shape="A9"><ask>Code?</ask></question></task>
<task id="book" needs="first" confirm="false">
<example>book</example><called>a booking</called><confirm>Right?</confirm><failed>Sorry.</failed>
<question id="size" kind="number" optional="true" many="false" asked="true" min="1" max="9" weekday="ignored" currency="EUR" individual="I" sort="s" limit="l" proposition="p"><ask>How many?</ask></question>
<question id="day" kind="date" only-if="size" depends-on="size"><ask>When?</ask><check>So?</check><why>To plan.</why><help>Say a day.</help><invalid>No.</invalid><means>Then.</means><denial>Not then.</denial><indifferent>any day</indifferent></question>
<group id="both" of="size day"><ask>Yes?</ask></group>
</task>
<handover after="3">One moment.</handover>
<wording id="greeting">Hello.</wording>
<public>in</public>
<declare>kind(day,date)</declare>
<define head="dated({Q})"><holds value="kind({Q},date)"/></define>
<model trigger="in">
<rule match="terms" each="slot({Q})" weight="1">
<condition><none/><first/><optional/><likeliest var="V" of="a" probability="P" except="[]"/></condition>
<effect><add var="all" value="1"/></effect>
</rule>
</model>
<model id="m" match="text" trigger="in" blocking="true" keep="true">
<rule id="r" priority="2" keep="false" bindings="alternatives">
<case weight="2">
<condition operator="or">
<if var="a" relation="&lt;" var2="c"/><and/><or/><not/><neg/>
<let var="L" value="1"/>
<collect var="C" value="{X}"><if var="a" relation="contains" value="{X}"/></collect>
</condition>
<effect prob="0.5"><set var="x" value="1" relation="!=" exclusive="false"/><set var="z" var2="a"/><clear var="y"/><weigh likelihood="0.5"/></effect>
</case>
</rule>
<rule><case><effect util="g[0]"/><condition/></case></rule>
</model>
</domain>`;

/** The titles of the texts on which the reader and the schema disagree, and how many the schema accepts. */
async function compare(texts) {
  const entries = [...texts];
  const xml = entries.map(([, contents], i) => ({ fileName: `${i}.xml`, contents }));
  const { rawOutput } = await validateXML({ xml, schema, maxMemoryPages: 4096 });
  const valid = new Set(rawOutput.match(/^\d+(?=\.xml validates)/gm));
  const differing = [];
  for (const [i, [title, text]] of entries.entries()) {
    const tidy = !(await inspectDomain(text)).diagnostics.some(({ code }) => OF_SHAPE.test(code));
    if (tidy !== valid.has(`${i}`)) differing.push(`${title}: only the ${tidy ? "reader" : "schema"} accepts it`);
  }
  return { differing, valid: valid.size };
}

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".xml"));
  return names.map((name) => [name, readXmlText(join(folder, name)).replace(/^<\?xml.*?\?>/, "")]);
}

test("accepts every element and attribute, and all our domains", async () => {
  const texts = [["everything", EVERYTHING], ...filesIn(join(root, "domains"))];
  expect(await compare(texts)).toEqual({ differing: [], valid: texts.length });
});

test("declares nothing that the example of everything lacks", () => {
  const declared = [...schema.matchAll(/<xs:(element|attribute) name="([\w-]+)"/g)];
  const missing = declared.filter(
    ([, kind, name]) => !EVERYTHING.includes(kind === "element" ? `<${name}` : ` ${name}=`),
  );
  expect(missing.map(([, , name]) => name)).toEqual([]);
});

test("agrees with the reader when any one attribute, tag or setting is changed", async () => {
  // Tasks bring in the library, which is slow to read, so they stay only where they are what has changed.
  const [tasks] = EVERYTHING.match(/<task.*<\/task>/s);
  const changed = (pattern, what, change) =>
    [...EVERYTHING.matchAll(pattern)].map(({ 0: found, index }) => [
      `${found.trim()} ${what}`,
      (EVERYTHING.slice(0, index) + change(found) + EVERYTHING.slice(index + found.length)).replace(tasks, ""),
    ]);
  const attribute = / [\w-]+="[^"]*"/g;
  const { differing, valid } = await compare([
    ...changed(attribute, "left out", () => ""),
    ...changed(attribute, "misspelt", (found) => found.replace("=", "x=")),
    ...changed(attribute, "with another value", (found) => found.replace(/".*"/, '"other"')),
    ...changed(/<\w+(?=[^<>]*\/>)/g, "misspelt", (found) => `${found}x`),
    ...changed(/<\/(?!settings)\w+>/g, "after a stranger", (found) => `<stranger/>${found}`).filter(([title]) =>
      /domain|state|parameters|variable|distrib|model|rule|case|condition|collect|effect|task|question|group|define/.test(
        title,
      ),
    ),
    ...changed(/<(horizon|discount|samples|budget|learning)>[^<]*/g, "out of range", (found) =>
      found.replace(/>.*/, ">-1"),
    ),
    ["two conditions", EVERYTHING.replace("<condition/>", "<condition/><condition/>")],
  ]);
  // XSD 1.0 cannot ask for one of two attributes, nor let an attribute allow a child.
  expect(differing).toEqual([
    'namespace="mine" left out: only the schema accepts it',
    'var2="c" left out: only the schema accepts it',
    'value="{X}" left out: only the schema accepts it',
  ]);
  expect(valid).toBeGreaterThan(30);
});

sharedTest("agrees with the reader on the conformance domains", async () => {
  const texts = filesIn(shared("conformance", "domains"));
  const { differing, valid } = await compare(texts);
  expect(differing).toEqual([]);
  expect(valid).toBeGreaterThan(texts.length / 2);
});
