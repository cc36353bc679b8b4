// A speech recogniser's errors. An utterance is a list of plain words and { slot, value } parts.
import { AIRLINES, CLASSES, HOURS, PLACE_GROUPS, sayValue } from "./trips.mjs";

const TOP_WRONG = 1 / 5;
const RIGHT_ABSENT = 1 / 4;
const HYPOTHESES = 3;

/** The opposite comes first, so a wrong top hypothesis always reverses the answer. */
const POLAR_RIVALS = { yes: ["no", "guess", "yet"], no: ["yes", "know", "now"] };

function nearbyDates(value) {
  const [month, day] = value.split("-");
  const days = [-10, -2, -1, 1, 2, 10].map((step) => Number(day) + step).filter((near) => near >= 1 && near <= 30);
  return days.map((near) => `${month}-${String(near).padStart(2, "0")}`);
}

function rivalsOf(slot, value, rng) {
  if (slot === "polar") return POLAR_RIVALS[value];
  if (slot === "time")
    return rng.shuffle(HOURS.filter((hour) => hour !== value.hour)).map((hour) => ({ ...value, hour }));
  const pool = slot.endsWith("_date")
    ? nearbyDates(value)
    : ({ passengers: [1, 2, 3, 4, 5, 6], airline: AIRLINES, seating_class: CLASSES }[slot] ??
      PLACE_GROUPS.find((group) => group.includes(value)));
  return rng.shuffle(pool.filter((other) => other !== value));
}

/** The value in each hypothesis, and the rank of the right one (-1 if it is absent). */
function mishear({ slot, value }, rng) {
  const heard = rivalsOf(slot, value, rng).slice(0, HYPOTHESES);
  let rank = 0;
  if (rng.uniform() < TOP_WRONG) rank = rng.uniform() < RIGHT_ABSENT ? -1 : rng.uniform() < 2 / 3 ? 1 : 2;
  if (rank >= 0) heard.splice(rank, 0, value);
  return { rank, words: heard.slice(0, HYPOTHESES).map((each) => sayValue(slot, each)) };
}

/** The top score lies between 0.4 and 0.95 whether it is right or wrong. It only tends to be higher when right. */
function drawScores(right, rng) {
  const top = 0.4 + 0.55 * (right ? Math.max : Math.min)(rng.uniform(), rng.uniform());
  const second = Math.min(top * 0.99, (1 - top) * (0.55 + 0.3 * rng.uniform()));
  return [top, second, 1 - top - second];
}

function sentence(words) {
  const text = words.join(" ").replaceAll(" ,", ",");
  return text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}

/** Each value is misheard on its own. An utterance without values is heard as it was said. */
export function recognise(parts, rng) {
  const heard = parts.map((part) => (typeof part === "string" ? undefined : mishear(part, rng)));
  const ranks = heard.filter(Boolean).map(({ rank }) => rank);
  const scores =
    ranks.length > 0
      ? drawScores(
          ranks.every((rank) => rank === 0),
          rng,
        )
      : [1];
  return {
    ranks,
    said: sentence(parts.map((part) => (typeof part === "string" ? part : sayValue(part.slot, part.value)))),
    hypotheses: scores.map((probability, i) => ({
      text: sentence(parts.map((part, at) => heard[at]?.words[i] ?? part)),
      probability,
    })),
  };
}
