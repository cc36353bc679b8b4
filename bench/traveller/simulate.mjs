import { fileURLToPath } from "node:url";
import { Rng } from "../../src/base/rng.ts";
import { Recogniser } from "./recogniser.mjs";
import { Traveller } from "./traveller.mjs";
import { drawTrip, TODAY } from "./trips.mjs";

export const MOST_TURNS = 30;
export const OUTCOMES = ["right trip", "wrong trip", "not booked"];
export const DOMAIN = fileURLToPath(new URL("../../domains/flights/flights.xml", import.meta.url));

/** The judge, unlike the traveller, reads what was booked from the state. */
function wrongSlots(dialogue, trip) {
  const booked = (slot) => {
    const [best] = dialogue.marginal(`slot(${slot})`);
    return best?.probability > 0.5 ? best.value.toLowerCase().replace(/ (airlines|class)$|^\d{4}-/, "") : undefined;
  };
  const { time: _, airline, ...required } = trip;
  return Object.entries(airline ? { ...required, airline } : required)
    .filter(
      ([slot, value]) =>
        (booked(slot) ?? (slot === "seating_class" ? "economy" : undefined)) !== value?.toString().toLowerCase(),
    )
    .map(([slot]) => slot);
}

/** One dialogue. The seed fixes the trip and the traveller's habits, so every system meets the same travellers. */
export async function simulate(domain, mishearings, seed, { topOnly = false } = {}) {
  const rng = Rng.seeded(seed);
  const traveller = new Traveller(drawTrip(rng), rng);
  const recogniser = new Recogniser(mishearings, Rng.seeded(rng.below(2 ** 30)));
  const dialogue = await domain.start({ seed, today: TODAY });
  const log = [];
  for (let turns = 0; ; turns++) {
    const words = dialogue.last.said.join(" ");
    log.push(`M: ${words}`);
    const parts = traveller.answer(words);
    if (!parts) {
      const wrong = [...wrongSlots(dialogue, traveller.trip), ...(traveller.timeSuits ? [] : ["time"])];
      return { outcome: wrong.length > 0 ? "wrong trip" : "right trip", wrong, turns, trip: traveller.trip, log };
    }
    if (turns === MOST_TURNS) return { outcome: "not booked", wrong: [], turns, trip: traveller.trip, log };
    const { said, hypotheses } = recogniser.recognise(parts);
    log.push(`U: ${said}   [${hypotheses.join(" | ")}]`);
    await dialogue.send({ user: topOnly ? hypotheses[0] : hypotheses });
  }
}
