import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { validate } from "../../../src/generated/check-report.js";
import { probdial, root, scratch, shared, sharedTest } from "../../support.ts";

const UNTIDY = `<domain>\r\n\t<model trigger="u_u">\r\n\t\t<rule><case><effect><set var="u_m" value="Hi {Name}\u009b"/></effect></case></rule>\r\n\t</model>\r\n</domain>`;

function report(args, options?) {
  const parsed = JSON.parse(probdial(["check", "--json", ...args], options).stdout);
  expect(validate(parsed), JSON.stringify(validate.errors)).toBe(true);
  return parsed;
}

test("prints the place, the source, the hint and the code, and a warning fails only with --strict", () => {
  const cwd = scratch({ "d.xml": UNTIDY });
  const { stdout, stderr, status } = probdial(["check", "d.xml"], { cwd });
  expect(stdout).toBe(`d.xml:3:23: warning: Nothing binds {Name} here, and no variable has that name.
    3 | <rule><case><effect><set var="u_m" value="Hi {Name}\\u009b"/></effect></case></rule>
      |                     ${"^".repeat(35)}
      = Bind it in the condition of this case. [unbound-slot]

`);
  expect([stderr, status]).toEqual(["0 errors, 1 warning.\n", 0]);
  expect(probdial(["check", "--strict", "d.xml"], { cwd }).status).toBe(1);
});

test("goes on past a file that cannot be read, and exits with 1", () => {
  const cwd = scratch({ "d.xml": UNTIDY, "long.xml": `<domain>${" ".repeat(5000)}<modle/></domain>` });
  const { errors, warnings, problems } = report(["gone.xml", "d.xml", "long.xml"], { cwd });
  expect([errors, warnings, ...problems.map(({ code }) => code)]).toEqual([
    2,
    1,
    "file",
    "unbound-slot",
    "unknown-element",
  ]);
  const { excerpt, excerptColumn, column } = problems[2];
  expect(excerpt.slice(column - excerptColumn)).toBe("<modle/></domain>");
  expect(probdial(["check", "long.xml"], { cwd }).status).toBe(1);
});

test("our own domains give no warning", () => {
  const roots = readdirSync(join(root, "domains"), { recursive: true }).filter((file) =>
    /^(examples[\\/].*|starter[\\/].*|([\w-]+)[\\/]\2)\.xml$/.test(file),
  );
  expect(roots.length).toBeGreaterThan(7);
  expect(report(roots, { cwd: join(root, "domains") }).problems).toEqual([]);
});

sharedTest("each of OpenDial's files loads, or gets a located error that names the cause", () => {
  const cwd = shared("conformance", "domains", "opendial");
  const files = readdirSync(cwd, { recursive: true }).filter((file) => file.endsWith(".xml"));
  const errors = report(files.sort(), { cwd }).problems.filter(({ severity }) => severity === "error");
  const partial = '"partial" is not a valid relation for <if>. Write "contains" to match a part.';
  const recording =
    "This is a recorded dialogue, not a domain. Replay it with a domain: probdial replay FILE --domain DOMAIN.";
  expect(
    errors.map(({ file, line, message, hint = "" }) => `${file.replace("\\", "/")}:${line} ${message} ${hint}`.trim()),
  ).toEqual([
    `examples/woz-dialogue.xml:2 ${recording}`,
    `tests/basicfulltest.xml:9 ${partial}`,
    "tests/basicfulltest.xml:52 <rule> cannot hold <quantifier>. Remove it: every slot, such as {X}, is quantified already.",
    `tests/basicplanningtest.xml:9 ${partial}`,
    `tests/basictest.xml:9 ${partial}`,
    `tests/dialogue.xml:2 ${recording}`,
    "tests/domain-demo-importstate.xml:2 A domain file cannot start with <state>. Write <initialstate> instead.",
    'tests/domain6.xml:10 The "trigger" of <model> is empty.',
    "tests/hritest.xml:15 The tag <if> has no end. Close it with > or />.",
    `tests/woz-dialogue.xml:2 ${recording}`,
  ]);
});

test("a folder stands for its domains, less their parts and the recordings", () => {
  const cwd = scratch({
    "main.xml":
      '<domain><import href="part.xml"/><initialstate><variable id="mood"><value>calm</value></variable></initialstate></domain>',
    "part.xml":
      '<model trigger="mood"><rule><case><effect><set var="u_m" value="Hello"/></effect></case></rule></model>',
    "log.xml": "<interaction/>",
  });
  expect(probdial(["check", "part.xml", "--strict"], { cwd }).status).toBe(1);
  expect(probdial(["check", ".", "--strict"], { cwd })).toMatchObject({ status: 0, stdout: "" });

  const loop = scratch({
    "a.xml": '<domain><import href="b.xml"/></domain>',
    "b.xml": '<domain><import href="a.xml"/></domain>',
  });
  expect(probdial(["check", loop]).stdout).toContain("import each other");
});
