/** A map that forgets its oldest entries. */
export class Recent<T> extends Map<string, T> {
  constructor(private readonly most: number) {
    super();
  }

  override set(key: string, value: T): this {
    if (this.size >= this.most) this.delete(this.keys().next().value as string);
    return super.set(key, value);
  }
}
