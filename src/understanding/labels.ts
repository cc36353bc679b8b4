/** The 15 classes of Fernández, Ginzburg and Lappin (2007), in order of frequency in their corpus. */
export const CLASSES = [
  "Ack",
  "ShortAns",
  "AffAns",
  "RepAck",
  "CE",
  "Reject",
  "RepAffAns",
  "FactMod",
  "Sluice",
  "HelpReject",
  "Filler",
  "CheckQu",
  "BareModPh",
  "PropMod",
  "Conj",
] as const;
export const LABELS = [...CLASSES, "NoNsu"] as const;
export const READINGS = ["Direct", "Reprise", "Clarification", "WhAnaphor"] as const;

export type NsuClass = (typeof CLASSES)[number];
export type Label = (typeof LABELS)[number];
export type Reading = (typeof READINGS)[number];

/** How often each of `CLASSES` occurs in the British National Corpus sample: Dragone (2015), table 3.1. */
export const NATURAL_COUNTS: readonly number[] = [582, 105, 100, 80, 66, 48, 25, 23, 20, 18, 16, 15, 10, 10, 5];
