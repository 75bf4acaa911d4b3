interface Named { readonly name: string; greet?(): void }
abstract class Animal<T extends object = {}> implements Named, Iterable<T> {
  static #count = 0
  private static readonly kinds: string[] = []
  declare ghost: number;
  abstract legs: number
  [key: string]: unknown;
  optional?: string
  sure!: number
  get = 1
  private ["computed"] = 2
  protected constructor(public readonly name: string, private age = 3, plain?: number) { Animal.#count++ }
  abstract speak(): string;
  abstract get size(): number;
  public *[Symbol.iterator](): Iterator<T> {}
  static get count(): number { return Animal.#count }
  static { Animal.kinds.push("any") }
  readonly() { return "a method" }
  async load<U>(this: Animal, value: U): Promise<U> { return value }
}
class Dog extends Animal<{ a: 1 }> {
  legs = 4;
  constructor(name: string);
  constructor(name: string, tricks: string[]);
  constructor(name: string, protected tricks: string[] = []) {
    const loud = name.toUpperCase()
    super(loud)
    console.log(this.tricks)
  }
  override speak(): string;
  override speak(times?: number): string { return "woof" }
  get size() { return 1 }
  maybe?(): void
}
const dog = new Dog("rex", ["sit"]);
console.log(dog, Dog.count, dog.speak(), dog.readonly(), "ghost" in dog, "maybe" in dog);
class Point { constructor(public x: number, public y: number) {} }
console.log(new Point(1, 2), new (class<T> extends Point { constructor(readonly z: T) { super(0, 0); } })<string>("z").z);
dog.load<number>(5).then(console.log);
