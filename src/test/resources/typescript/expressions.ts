type Pair<A, B = A> = [first: A, second?: B];
type Getters<T> = { [K in keyof T as `get${Capitalize<string & K>}`]-?: () => T[K] };
type Inner<T> = T extends Promise<infer U extends string> ? U : T extends (...a: any[]) => infer R ? R : never
type Make = abstract new <T>(a: T) => readonly T[]
const id = <T,>(x: T): T => x, wait = async <
  T
>(x: T): Promise<{
  x: T
}> => ({ x });
const a = 1, b = 2, c = 3;
console.log(a < b, b > c, a < b || c > a, id<number>(4), id<Array<Array<number>>>([[1]]), (id<string>)("s"), 8 >> 1 >>> 1, a << b);
const pick = a ? (b) : c, arrow = a ? (x: number): number => x + 1 : null, odd = a ? (b) : (x: number) => x;
console.log(pick, arrow!(1), odd, a ? (c) : x => x);
let maybe: { n?: { m: number } } | undefined = { n: { m: 1 } }, later!: number;
maybe!.n!.m++;
(maybe as any).z = <number>(<unknown>"5");
const object = () => <Pair<number>>[1], config = { port: 80 } as const satisfies { port: number };
console.log(maybe, object(), config, maybe?.n!.m, `${a as number}:${`${b!}`}`, /[/<]T>/.test("<T>"), a! / 2 / 1);
const text = "x" as string
(function () { console.log("a statement of its own") })()
function isText(value: unknown): value is string { return typeof value === "string" }
function check(value: unknown, ...rest: number[]): asserts value {}
function sum(this: void, { x, y = 2 }: { x: number; y?: number }, [z]: number[] = [3], f?: (n: number) => void) { return x + y + z }
for (const [key, value] of Object.entries<number>({ k: 1 }) as [string, number][]) console.log(key, value);
for (let i: number = 0; i < 1; i++) type: for (const type in { declare: 1 }) { console.log(type); continue type }
let type = 1, declare = 2, namespace = 3, abstract = 4, as = 5, satisfies = 6;
type = declare + namespace
type
as
if (a) type X = 1; else console.log("never");
try { throw new Error("e") } catch (error: unknown) { console.log((error as Error).message) }
const tag = <T>(parts: TemplateStringsArray) => parts[0], table = new Map<string, Set<number>>, methods = { async *m<T>(x: T) {}, get g(): number { return 1 } };
console.log(isText(text), sum({ x: 1 }), type, abstract, tag<number>`t`, table, methods.g, id?.<number>(1));
declare global { interface Window { app: unknown } }
declare function external(a: number): void
declare module "m" { export default 1 }
new Promise<void>(resolve => resolve()).then(() => wait<string>("w")).then(console.log);
