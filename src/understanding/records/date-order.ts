/** Reads a column of dates such as 3/9/1961 in one order of day and month, and notes whether any bears that order out. */
export class DateOrder {
  private hasAmbiguous = false;
  private isProved = false;

  constructor(readonly isMonthFirst: boolean) {}

  /** Every date would fit the other order too, and some would then be other days. */
  get isGuessed(): boolean {
    return this.hasAmbiguous && !this.isProved;
  }

  /** Undefined for a date that fits only the other order, which shows that the file's other dates would be misread. */
  read(first: string, second: string, year: string): string | undefined {
    const [month, day] = (this.isMonthFirst ? [first, second] : [second, first]).map((part) => part.padStart(2, "0"));
    if (month > "12" || day > "31") return undefined;
    if (day > "12") this.isProved = true;
    else if (day !== month) this.hasAmbiguous = true;
    return `${year}-${month}-${day}`;
  }
}
