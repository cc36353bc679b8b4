import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { readXml } from "../../../src/language/syntax/xml.ts";
import { probdial, root } from "../../support.ts";
import { CAFE, cafe, TILL } from "./support.ts";

test("the bundled domains pass their tests", () => {
  const { stdout, stderr, status } = probdial(["test", "domains"], { cwd: root });
  expect([status, stderr, stdout]).toEqual([0, "", expect.stringMatching(/\d+ tests passed/)]);
});

test("init writes a domain whose tests reach all of it, and never writes over one", () => {
  const folder = cafe();
  expect(folder.run("init new/cafe").status).toBe(0);
  expect(folder.run("test new --coverage").stdout).toContain("4 of 4 rules and 7 of 7 cases.\n\n3 tests passed.");
  expect(folder.run("init")).toMatchObject({ status: 1, stderr: expect.stringContaining("cafe.xml is already there") });
  expect(existsSync(folder.path("cafe.test.txt"))).toBe(false);
});

test("a failure shows its place, its input and both sides", () => {
  const { stdout, status } = cafe({
    "cafe.test.txt": "== Doubt\nU: tea (0.6)\n? a_u = Order(tea) (0.7..1)\nM: One *",
  }).run("test");
  expect(status).toBe(1);
  expect(stdout).toContain(`FAIL  cafe.test.txt  1 of 1 test

  Doubt
    cafe.test.txt:3:1
      U: tea (0.6)
    - ? a_u = Order(tea) (0.7..1)
    + ? a_u = Order(tea) (0.60)
      a_u is Order(tea) (0.60); Other (0.40).

    cafe.test.txt:4:1
      U: tea (0.6)
    - M: One *
    + M: Sorry, was that coffee, tea or cocoa?
`);
});

test("--update rewrites only what fails, and fills in a test that expects nothing", () => {
  const before = "# Mine\n== A\n  U: tea\n  M: Two\n     teas.\n  ? a_u =\n  ? a_m = Serve(*)\n\n== B\nU: cocoa\n";
  const after =
    "# Mine\n== A\n  U: tea\n  M: One tea, coming up.\n  ? a_u = Order(tea)\n  ? a_m = Serve(*)\n\n" +
    "== B\nM: Hello! What would you like?\nU: cocoa\nM: One cocoa, coming up.\n";
  const folder = cafe({ "cafe.test.txt": before.replaceAll("\n", "\r\n") });
  expect(folder.run("test").stdout).toContain("This test expects nothing");
  expect(folder.run("test --update").status).toBe(0);
  expect(folder.read("cafe.test.txt")).toBe(after.replaceAll("\n", "\r\n"));
});

test("--update leaves a failed denial to a person", () => {
  const text = "U: tea\n? a_u != Order(tea)\n";
  const folder = cafe({ "cafe.test.txt": text });
  expect([folder.run("test --update").status, folder.read("cafe.test.txt")]).toEqual([1, text]);
});

test("--coverage pools the files, on any number of threads, and names what none reached", () => {
  const unused = '<model trigger="never"><rule id="idle"><case><effect><clear var="x"/></effect></case></rule></model>';
  const tests = { "a.test.txt": "domain: d.xml\nU: tea\nM: One *", "sub/b.test.txt": "domain: ..\\d.xml\nM: Hello*" };
  const { stdout } = cafe({ ...tests, "d.xml": CAFE.replace("</domain>", `${unused}</domain>`) }).run(
    "test --coverage --jobs 2",
  );
  expect(stdout).toContain("The tests reach 4 of 5 rules and 5 of 8 cases.");
  expect(stdout.match(/(?<=d\.xml:\d+:\d+ {2}).*/g)).toEqual([
    'case 2 of rule "understand"',
    'case 3 of rule "speak"',
    'rule "idle"',
  ]);
});

test("--junit counts failures and errors, and keeps utterances as text", () => {
  const folder = cafe({
    "cafe.test.txt": '== <a> "b"\nU: <script>]]>\x07\nM: "];\n== Fine\nM: Hello*',
    "bad.test.txt": "what?",
  });
  expect(folder.run("test --junit out.xml").status).toBe(1);
  const suites = readXml(folder.read("out.xml"), "out.xml");
  expect(suites.attributes).toMatchObject({ tests: "3", failures: "1", errors: "1" });
  const [failed] = suites.children[1].children;
  expect([failed.attributes.name, failed.children[0].text]).toEqual([
    '<a> "b"',
    expect.stringContaining("U: <script>]]>"),
  ]);
});

test("a stand-in takes a module's place, and a real module's effects are not performed", () => {
  const text = `== Real
U: tea
M: One tea, coming up.
== Stood in for
module till: a_m = Serve(*) -> stock = full
module till: a_m = Serve(cocoa) -> stock = low (0.8)
U: cocoa
? stock = low (0.8)
U: tea
? stock = full`;
  const folder = cafe({ "cafe.test.txt": text, "till.ts": TILL });
  expect(folder.run("test --module till.ts").stdout).toContain("2 tests passed");
  expect(existsSync(folder.path("till.log"))).toBe(false);
});

test("running no test is a failure", () => {
  expect(cafe().run("test")).toMatchObject({ status: 1, stderr: expect.stringContaining("There are no tests") });
  const folder = cafe({ "cafe.test.txt": "== Greets\nM: Hello*" });
  expect([folder.run("test --only greet").status, folder.run("test --only leaves").status]).toEqual([0, 1]);
});
