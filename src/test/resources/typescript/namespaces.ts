namespace Shapes {
  export const sides = 4, { corners } = { corners: 8 };
  export let drawn = 0
  const hidden = "h";
  export function draw(): number { return ++drawn }
  export function pick(a: string): string;
  export function pick(a: number): number;
  export function pick(a: unknown) { return a; }
  export class Square { size = sides }
  export enum Kind { Flat, Solid }
  export const enum Quick { Yes = 1 }
  export interface Shape { area(): number }
  export type Id = string
  export declare const absent: number;
  export namespace Inner { export const depth = hidden + 2; }
}
namespace Shapes { export const twice = sides * 2; }
namespace A.B.C { export const value = 1; }
namespace A.B { export const other = C.value + 1; }
namespace OnlyTypes { export type T = 1; export namespace Deeper { export interface I {} } }
function greet() { return greet.word; }
namespace greet { export const word = "hi"; }
class Album {}
namespace Album { export class Label {} }
import Alias = A.B.C;
declare namespace Ambient { const x: number; function f(): void; }
Shapes.draw();
Shapes.drawn += 10;
console.log(Shapes.draw(), Shapes.drawn, Shapes.corners, Shapes.twice, new Shapes.Square(), Shapes.Kind, Shapes.Inner);
console.log(A, typeof OnlyTypes, greet(), Album.Label, Alias.value, Shapes.pick(2), "hidden" in Shapes, "absent" in Shapes);
