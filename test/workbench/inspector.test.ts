import { expect } from "vitest";
import { browserTest, example, focused, opened, openTab, press, say, texts } from "./support.ts";

const DRINKS = { "domain.xml": example("confirmation.xml") };

browserTest("a value leads to its explanation, a rule to why it did not fire, and a place to the source", async () => {
  const { page } = await opened(DRINKS);
  await say(page, "tea (0.6); coffee (0.4)");
  expect(await texts(page, ".why .heading b")).toEqual(["u_m", "a_m", "drink", "u_u"]);
  expect(await page.locator(".candidate.taken").textContent()).toMatch(/Confirm\(tea\)0.15.*\+0.30gains 0.5 × 0.60/);
  await say(page, "maybe");
  await page.locator('.belief[data-name="drink"] .bar', { hasText: "coffee" }).click();
  expect(await page.locator(".why .step").first().textContent()).toMatch(/^drink = coffee/);

  await page.getByRole("button", { name: "order", exact: true }).first().click();
  expect(await page.locator(".why .title").textContent()).toContain("Rule order fired in turn 1");
  expect(await focused(page)).toBe("Why");
  await press(page, "Next turn");

  await page.getByLabel("What to explain").fill("answer");
  await page.keyboard.press("Enter");
  expect(await page.locator(".why").textContent()).toMatch(/Case 1 fails.*yes\|yeah\|right.*maybe.*Case 3 holds/);
  await page.locator(".why .step .link").first().click();
  expect(await page.locator(".cm-activeLine").textContent()).toContain("(yes|yeah|right)");
  await press(page, "Explain");
  expect(await page.locator(".why .title").textContent()).toContain("Rule answer, case 1, did not fire");
});

browserTest("draws the turn's rules and the network, and a rule leads to its source", async () => {
  const { page } = await opened(DRINKS);
  await say(page, "tea (0.6); coffee (0.4)");
  await openTab(page, "Network");
  await page.locator(".network .node", { hasText: "drink" }).waitFor();
  expect(await page.locator(".network .edge").count()).toBe(2);
  await openTab(page, "Rules");
  await page.locator(".rules .node.utility", { hasText: "gains" }).click();
  expect(await page.locator(".cm-activeLine").textContent()).toContain('<rule id="gains">');
});

browserTest(
  "a graph holds its labels, keeps its zoom, and opens the update that is drawn, but not on a drag",
  async () => {
    const { page } = await opened(DRINKS);
    for (const line of ["tea (0.6); coffee (0.4)", "no"]) await say(page, line);
    await openTab(page, "Rules");
    const drink = page.locator(".rules .node", { hasText: "0.40 → 0.93" });
    expect(await drink.locator("title").textContent()).toContain("coffee  0.40 → 0.93");
    const overflowing = await page.locator(".rules .node").evaluateAll((nodes) => {
      const right = (element) => element.getBoundingClientRect().right;
      return nodes.filter((node) =>
        [...node.querySelectorAll("text")].some((text) => right(text) > right(node.querySelector("path, polygon"))),
      ).length;
    });
    expect(overflowing).toBe(0);

    await press(page, "Zoom out");
    const { x, y, width } = await drink.boundingBox();
    await page.mouse.move(x + 10, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 40, y + 10, { steps: 3 });
    await page.mouse.up();
    expect(await drink.isVisible()).toBe(true);

    await drink.press("Enter");
    expect(await page.locator(".why .step").first().textContent()).toMatch(/^drink = coffee 0.93/);
    await openTab(page, "Rules");
    await page.locator(".rules .node").first().waitFor();
    expect((await drink.boundingBox()).width).toBeCloseTo(width, 0);
  },
);
