// Model-written examples of each construction.
import { describe, expect, test } from "vitest";
import { corpus, english, situation } from "../../../kinds/support.ts";

const times = (table, changes = {}) => corpus("time", changes, table);
const found = (text, changes = {}) => english.kinds.get("time").find(text, { ...situation, ...changes });

describe("by the clock", () =>
  times(`
  3pm | 3 P.M. | 3 p m | three pm | 3p | 15:00 | 15:00:00 | 15h | 15h00 | 1500 hours | fifteen hundred hours | at 1500 | 3 o'clock | at three | @3 | threeish | 3-ish | 03:00 PM => 15:00
  3 in the afternoon | three o'clock in the afternoon | afternoon at 3 | this afternoon at 3 | 3 this afternoon | 15:00 pm | 3pm sharp => 15:00
  3am | 3 in the morning | 3 at night | 03:00 | oh three hundred | 0300 hrs | 3:00a => 03:00
  2:05 pm | two oh five p.m. | five past two | 5 past 2 | 205pm | 2.05pm | 14:05 | 14h05 | five minutes after two | at fourteen oh five => 14:05
  2-30 pm | 2;30 pm | 2h30 | 2:30 in the pm | half past two | half two | two thirty | two-thirty | 2:30 | 2.30 | 2 30 | 230 pm | half past 2 in the afternoon | 2:30ish => 14:30
  a quarter to 1 in the afternoon | quarter to one | twelve forty five | 15 minutes to 1 pm | a quarter till 1 => 12:45
  quarter to 12 in the morning | quarter to noon | 15 minutes before noon => 11:45
  three quarters past five | 15 minutes before the 6pm show => 17:45
  six o five | six oh five => 18:05
  ten to six | at 10 to 6 | ten before six pm => 17:50
  twenty five to six | 25 to 6 => 17:35
  noon | midday | 12 noon | 12 pm | at twelve | twelve in the afternoon => 12:00
  midnight | 12 a.m. | 12 midnight | 24:00 | 00:00 | twelve at night => 00:00
  12:30 am | half past midnight | half past twelve at night => 00:30
  eight at night | evening 8 | 8 tonight | tonight at 8 | dinner at eight | tomorrow evening at 8 | 8 tomorrow night | Friday night for my wife at 8 => 20:00
  tomorrow morning at six | 6 tomorrow morning | breakfast at 6 => 06:00
  2027-03-05T14:30:00 | March 5 at 2:30 | 3/5 14:30 => 14:30
  an hour before noon | half an hour after 10:30 | 2 hours after 9 am => 11:00
  an hour and a half after noon => 13:30`));

describe("bounds and ranges", () =>
  times(`
  before 6 pm | before six | no later than six | earlier than 18:00 | not after 6 | 6 pm at the latest | 6 or earlier => before 18:00
  after 10 am | not before ten | no earlier than 10 | 10 am or later | from 10 onwards => after 10:00
  9-11am | 9 to 11 am | between 9 and 11 in the morning | from nine until eleven | 9:00 - 11:00 | 9am-11 => 09:00, 11:00
  11-2pm | from 11 to 2 => 11:00, 14:00
  8-10pm | 8 or 10 pm | from 8pm to 10 => 20:00, 22:00
  from five to seven | 5 to 7 pm => 17:00, 19:00
  10pm to 2 => 22:00, 02:00
  7pm, no, 8 => 19:00, 20:00`));

describe("no value", () =>
  times(`
  25:00 | 7:75 | 15:00 am | 19:00 in the morning | 32 pm => impossible
  in 2 hours | in half an hour | 20 minutes from now | an hour later | a few minutes after noon | in the evening | lunchtime | 3pm EST | 14:30Z | 16:00 +0200 | 16:00-0500 | 8:00 GMT+1 | eleven five => vague
  March 3rd | 4 people | party of six | $7 | for 2 nights | good morning | the last one | two hundred | 3/9/27 | in 3 days | tonight => none`));

describe("with a topic", () =>
  times(
    `
  make it 8 | an hour later => 20:00
  half an hour earlier => 18:30`,
    { topic: "19:00" },
  ));

describe("when the day starts at 11", () => times("at eight, or at 11:30 => 20:00, 11:30", { dayStarts: 11 }));

test("a time without its half of the day has both", () => {
  expect(found("at 8").map(({ value, probability, form }) => [value, probability, form])).toEqual([
    ["08:00", 0.55, "cued-hour"],
    ["20:00", expect.closeTo(0.45), "cued-hour"],
  ]);
  expect(found("9-11am").map(({ form }) => form)).toEqual(["range-start", "range-start", "range-end"]);
});

test("a time is read back as it was said", () => {
  const { say } = english.kinds.get("time");
  expect(["14:05", "12:00", "before 18:00", "1405"].map((value) => say(value, situation))).toEqual([
    "2:05 p.m.",
    "noon",
    "before 6 p.m.",
    "1405",
  ]);
  for (let minutes = 0; minutes < 1440; minutes += 5) {
    const time = new Date(minutes * 60_000).toISOString().slice(11, 16);
    for (const value of [time, `after ${time}`])
      expect(found(say(value, situation))).toMatchObject([{ value, probability: 1 }]);
  }
});
