import { expect, test } from "vitest";
import { cases, mark } from "../../../kinds/support.ts";

const anyCase = cases(`
  from Columbus Ohio to Phoenix, AZ => from place(Columbus) to place(Phoenix)
  Chi-town to NYC => place(Chicago) to place(New York)
  St. Louis, Missouri, USA => place(Saint Louis)
  Seattle, Washington => place(Seattle)
  Washington, D.C. => place(Washington)
  Boston, New York => place(Boston) place(New York)
  from Portland, OR on Monday => from place(Portland) on date(2019-03-04)
  Portland or Denver => place(Portland) or place(Denver)
  Portland, Maine => place(Portland Maine)
  Paris in Texas => place(Paris Texas)
  Paris in France => place(Paris)
  London, Ontario, Canada => place(London Ontario)
  London, UK => place(London)
  Toronto, Canada => place(Toronto)
  Berlin, DE => place(Berlin DE)
  Sao Paulo => place(São Paulo)
  to Ohio => to place(Ohio)
  to Nice => to place(Nice)
  Nice, two of us => nice number(2) of us
  to Zorbia tomorrow => to place(Zorbia) date(2019-03-02)
  leaving Velmar Tosk for Port Quill => leaving place(Velmar Tosk) for place(Port Quill)
  out of Marrow Falls => out of place(Marrow Falls)
  from New London => from place(New London)
  from Zorbia Airport => from place(Zorbia) airport
  Zorbia, Texas => place(Zorbia)
  Zorbia to Velmar => place(Zorbia) to place(Velmar)
  Zorbia. => name(Zorbia)
  My name is John Baker => my name is name(John Baker)
  under Brown => under name(Brown)
  under the window => under the window
  I want to leave => i want to leave
  to a different city => to a different city`);

test.each(anyCase)("%s", (utterance, marked) => expect(mark(utterance)).toBe(marked));

test.each(anyCase)("%s, in lower case without punctuation", (utterance, marked) =>
  expect(mark(utterance.toLowerCase().replace(/[^\w ]/g, ""))).toBe(marked),
);

test.each(
  cases(`
  from Hope to Winston-Salem => from place(Hope) to place(Winston-Salem)
  I WANT TO GO TO ZORBIA => i want to go to place(ZORBIA)
  I Need To Book From Boston => i need to book from place(Boston)
  from Sault Ste. Marie to Coeur d'Alene => from place(Sault Ste Marie) to place(Coeur d'Alene)
  Walla Walla, Washington => place(Walla Walla)
  Boston's fine => place(Boston) fine
  i want to travle => i want to name(Travle)`),
)("%s", (utterance, marked) => expect(mark(utterance)).toBe(marked));
