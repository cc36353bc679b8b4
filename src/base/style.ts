export type Paint = (text: string) => string;

/** How text for people looks. Each paint also makes its text safe to print. */
export interface Style {
  readonly plain: Paint;
  readonly faint: Paint;
  readonly strong: Paint;
  readonly user: Paint;
  readonly system: Paint;
  readonly sentence: Paint;
  readonly good: Paint;
  readonly bad: Paint;
  /** In columns. */
  readonly width: number;
}

/** Without colour, each paint being `paint`. */
export function uniformStyle(paint: Paint, width: number): Style {
  return {
    plain: paint,
    faint: paint,
    strong: paint,
    user: paint,
    system: paint,
    sentence: paint,
    good: paint,
    bad: paint,
    width,
  };
}
