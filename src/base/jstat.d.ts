// jstat ships no types. These are the parts that we use.
declare module "jstat" {
  const jStat: {
    readonly normal: { inv(probability: number, mean: number, deviation: number): number };
    readonly studentt: { cdf(t: number, degrees: number): number; inv(p: number, degrees: number): number };
  };
  export default jStat;
}
