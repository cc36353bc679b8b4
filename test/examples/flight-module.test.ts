import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { probdial, root, scratch, shared, sharedTest } from "../support.ts";

const example = (name) => join(root, "examples", "flight-module", name);

function chat(domain, lines) {
  const cwd = scratch();
  const args = ["chat", "-d", domain, "--module", example("booking.mjs")];
  const { stdout, stderr } = probdial(args, { cwd, input: lines.join("\n") });
  const bookings = readdirSync(join(cwd, "bookings")).map((file) =>
    JSON.parse(readFileSync(join(cwd, "bookings", file), "utf8")),
  );
  return { stdout, stderr, bookings };
}

test("offers a fare from the settings, and books only a committed yes", () => {
  const lines = [
    "to Oslo",
    ":partial yes",
    ":replace yes but to Paris",
    ":commit",
    ":partial yes",
    ":append please",
    ":commit",
  ];
  const { stdout, bookings } = chat(example("flights.xml"), lines);
  expect(stdout).toContain("A flight to Oslo is 120 euros.");
  expect(bookings).toEqual([{ Destination: "Paris", TotalCost: "130" }]);
});

test("its test runs without it", () => {
  expect(probdial(["test", example("")])).toMatchObject({ status: 0, stderr: "" });
});

for (const [trip, answers, fare] of [
  ["one-way", ["no"], 140],
  ["round", ["yes", "on May 9"], 280],
]) {
  sharedTest(`completes a ${trip} trip in OpenDial's flight example`, () => {
    const domain = shared("conformance", "domains", "opendial", "examples", "example-flightbooking.xml");
    const { stdout, stderr, bookings } = chat(domain, [
      "to Oslo",
      "from Bergen",
      "on May 4",
      ...answers,
      "yes",
      "two tickets",
      "yes",
    ]);
    expect([stdout, stderr]).toEqual([expect.stringContaining(`cost ${fare} EUR`), ""]);
    expect(bookings).toMatchObject([{ Departure: "Bergen", Destination: "Oslo", TotalCost: `${2 * fare}` }]);
  });
}

test("two tries of one effect at the same time make one whole booking", async () => {
  const folder = scratch();
  vi.stubEnv("BOOKINGS", folder);
  const { default: booking } = await import("../../examples/flight-module/booking.mjs").finally(vi.unstubAllEnvs);
  await Promise.all(Array.from({ length: 20 }, () => booking.perform({ to: "Oslo" }, "ann/1")));
  expect(readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"))).toEqual(['{"to":"Oslo"}']);
});
